//! What is drawn behind a component's content.

use crate::toolkit::{Canvas, Colour, Ink, Rect, Ruler, Spacing};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    Plain,
    /// A dark plate with a quiet edge.
    Plate,
    Success,
    Failure,
    /// A dark plate with an edge of this colour.
    Edged(Colour),
    /// A small plate of one colour, such as a key cap.
    Chip(Colour),
    /// One colour from edge to edge, with square corners.
    Band(Colour),
    Button,
    /// The button that Enter presses.
    ObviousButton,
    SelectedButton,
    DisabledButton,
}

impl Style {
    pub(super) fn radius(self, bounds: Rect, ruler: Ruler) -> f32 {
        let radius = match self {
            Self::Plain | Self::Band(_) => 0.0,
            Self::Plate | Self::Success | Self::Failure | Self::Edged(_) => 0.75,
            Self::Chip(_) => 0.35,
            _ => 0.45,
        };
        ruler.pixels(radius).min(bounds.short_side() / 2.0)
    }

    /// Returns the colour to write on it, if that differs from what is behind it.
    pub(super) fn paint(self, canvas: &mut Canvas, bounds: Rect, ruler: Ruler) -> Option<Colour> {
        let theme = canvas.theme;
        let mut plate = Plate {
            canvas,
            bounds: bounds.snapped(),
            radius: self.radius(bounds, ruler),
            line: match theme.is_high_contrast {
                true => ruler
                    .pixels(0.14)
                    .clamp(2.0, ruler.space(Spacing::Small).max(2.0)),
                false => ruler.pixels(0.09).max(1.0),
            },
        };
        let ink = match self {
            Self::Plain => return None,
            Self::Plate => plate.edged(theme.edge, theme.panel),
            Self::Success => plate.edged(theme.good, theme.panel),
            Self::Failure => plate.edged(theme.bad, theme.panel),
            Self::Edged(edge) => plate.edged(edge, theme.panel),
            Self::Chip(colour) | Self::Band(colour) => plate.flat(colour),

            Self::Button => plate.raised(theme.button),
            Self::ObviousButton => plate.raised(theme.accent),
            Self::SelectedButton => plate.raised(theme.selected),
            Self::DisabledButton => {
                plate.edged(theme.button, theme.bar);
                theme.disabled
            }
        };
        Some(ink)
    }
}

/// Each way of drawing it returns the colour to write on it.
struct Plate<'a> {
    canvas: &'a mut Canvas,
    bounds: Rect,
    radius: f32,
    line: f32,
}

impl Plate<'_> {
    fn edged(&mut self, edge: Colour, face: Colour) -> Colour {
        self.canvas.rounded(self.bounds, self.radius, edge);
        let inside = self.bounds.inset(self.line);
        self.canvas.rounded(inside, self.radius - self.line, face);
        self.ink_on(face)
    }

    fn flat(&mut self, face: Colour) -> Colour {
        if self.radius == 0.0 {
            self.canvas.block(self.bounds, face);
        } else {
            self.canvas.rounded(self.bounds, self.radius, face);
        }
        self.ink_on(face)
    }

    fn raised(&mut self, face: Colour) -> Colour {
        if self.canvas.theme.is_high_contrast {
            return self.edged(self.canvas.theme.edge, face);
        }
        let shine = Ink::Vertical(face.lighter(0.07), face);
        let depth = self.line + 1.0;
        self.canvas
            .raised(self.bounds, self.radius, depth, shine, face.darker(0.45));
        self.ink_on(face)
    }

    fn ink_on(&self, face: Colour) -> Colour {
        let light = self.canvas.theme.text;
        match face.contrast(light) >= face.contrast(Colour::BLACK) {
            true => light,
            false => Colour::BLACK,
        }
    }
}
