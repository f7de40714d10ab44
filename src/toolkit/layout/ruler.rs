//! The units of layout.

/// A length in multiples of the size of ordinary text.
pub(crate) type Ems = f32;

/// Turns the units of layout into pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ruler {
    /// The size of ordinary text, in pixels.
    pub em: f32,
    pub scale_factor: f32,
    /// The pixels that a button needs for a finger, or 0.
    pub finger: f32,
}

impl Ruler {
    /// Whole pixels, so that edges stay sharp.
    pub(crate) fn pixels(self, length: Ems) -> f32 {
        (length * self.em).round()
    }

    pub(crate) fn space(self, spacing: Spacing) -> f32 {
        self.pixels(match spacing {
            Spacing::None => 0.0,
            Spacing::Tiny => 0.15,
            Spacing::Small => 0.35,
            Spacing::Medium => 0.7,
            Spacing::Large => 1.3,
        })
    }

    /// How high and wide a button is at least, as a rule.
    pub(crate) fn target(self) -> f32 {
        const USUAL: Ems = 1.9;
        self.pixels(USUAL).max(self.least_target()).max(self.finger)
    }

    /// No button is smaller than this.
    pub(crate) fn least_target(self) -> f32 {
        const LOGICAL_PIXELS: f32 = 24.0;
        (LOGICAL_PIXELS * self.scale_factor).ceil()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Spacing {
    #[default]
    None,
    Tiny,
    Small,
    Medium,
    Large,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Align {
    Start,
    #[default]
    Centre,
    End,
}

impl Align {
    /// How much of the `spare` room goes before the thing aligned, in whole pixels.
    pub(crate) fn offset(self, spare: f32) -> f32 {
        let before = match self {
            Self::Start => 0.0,
            Self::Centre => spare / 2.0,
            Self::End => spare,
        };
        before.max(0.0).floor()
    }
}

/// An amount of room, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Extent {
    pub width: f32,
    pub height: f32,
}

impl Extent {
    pub(crate) fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }

    /// The least that holds any one of them.
    pub(crate) fn largest(extents: &[Self]) -> Self {
        let mut largest = Self::default();
        for extent in extents {
            largest.width = largest.width.max(extent.width);
            largest.height = largest.height.max(extent.height);
        }
        largest
    }
}
