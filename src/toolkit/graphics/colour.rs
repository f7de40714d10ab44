//! sRGB colours with opacity.

use std::sync::LazyLock;

/// How much light each value of a channel gives.
static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|channel| match channel as f32 / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    })
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
    pub alpha: u8,
}

impl Colour {
    pub(crate) const BLACK: Self = Self::hex(0x000000);
    pub(crate) const WHITE: Self = Self::hex(0xFFFFFF);

    pub(crate) const fn hex(rgb: u32) -> Self {
        Self {
            red: (rgb >> 16) as u8,
            green: (rgb >> 8) as u8,
            blue: rgb as u8,
            alpha: u8::MAX,
        }
    }

    /// As the window's buffer holds it: `0x00RRGGBB`.
    pub(crate) fn pixel(self) -> u32 {
        u32::from_be_bytes([0, self.red, self.green, self.blue])
    }

    /// Translucent colours cost several times as much to paint, so keep them to small shapes.
    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self {
            alpha: (opacity * 255.0) as u8,
            ..self
        }
    }

    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        let mix = |from: u8, to: u8| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * share + 0.5) as u8
        };
        Self {
            red: mix(self.red, other.red),
            green: mix(self.green, other.green),
            blue: mix(self.blue, other.blue),
            alpha: mix(self.alpha, other.alpha),
        }
    }

    pub(crate) fn lighter(self, share: f32) -> Self {
        self.mix(Self::WHITE, share)
    }

    pub(crate) fn darker(self, share: f32) -> Self {
        self.mix(Self::BLACK, share)
    }

    /// The contrast ratio of WCAG 2, from 1 to 21.
    pub(crate) fn contrast(self, other: Self) -> f32 {
        let own = self.luminance() + 0.05;
        let others = other.luminance() + 0.05;
        own.max(others) / own.min(others)
    }

    /// White if that reaches 4.5:1 on this colour. If it does not, black does.
    pub(crate) fn legible_ink(self) -> Self {
        if self.contrast(Self::WHITE) >= 4.5 {
            Self::WHITE
        } else {
            Self::BLACK
        }
    }

    fn luminance(self) -> f32 {
        let linear = |channel: u8| LINEAR[usize::from(channel)];
        0.2126 * linear(self.red) + 0.7152 * linear(self.green) + 0.0722 * linear(self.blue)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn black_on_white_is_21_to_1() {
        assert!((Colour::BLACK.contrast(Colour::WHITE) - 21.0).abs() < 0.01);
    }

    #[test]
    fn every_colour_has_a_legible_ink() {
        for colour in (0..0xFFFFFF).step_by(997).map(Colour::hex) {
            assert!(colour.contrast(colour.legible_ink()) >= 4.5, "{colour:?}");
        }
    }
}
