//! A button is one value that feeds painting, hit-testing and keyboard focus.

use super::{Canvas, Colour, Font, Ink, Path, Rect, Shortcut, Text, theme};

#[derive(Clone, Debug)]
pub(crate) struct Button<Action> {
    /// Its label, and its identity from one view to the next.
    pub name: String,
    pub action: Action,
    /// Just this shape takes clicks.
    pub outline: Path,
    pub keys: Vec<Shortcut>,
    pub traits: Traits,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Traits {
    pub disabled: bool,
    /// It acts on going down and reports its release, where others act on release inside them.
    pub instant: bool,
    /// It is the chosen one of a set.
    pub selected: bool,
    /// The arrow keys move the focus ring among the buttons of one grid.
    pub grid: Option<&'static str>,
    pub obvious: Option<Obvious>,
}

/// What Enter and Space do to a button when there is no focus ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obvious {
    Press,
    Focus,
}

/// What a push button shows. Icons are artwork for [`Canvas::icon`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum Caption {
    Label,
    Icon(&'static str),
    Both(&'static str),
}

impl<Action> Button<Action> {
    pub(crate) fn new(name: impl Into<String>, action: Action) -> Self {
        Self {
            name: name.into(),
            action,
            outline: Path::default(),
            keys: Vec::new(),
            traits: Traits::default(),
        }
    }

    pub(crate) fn shaped(self, outline: Path) -> Self {
        Self { outline, ..self }
    }

    pub(crate) fn keys(mut self, keys: impl IntoIterator<Item = Shortcut>) -> Self {
        self.keys.extend(keys);
        self
    }

    pub(crate) fn enabled(mut self, enabled: bool) -> Self {
        self.traits.disabled = !enabled;
        self
    }

    pub(crate) fn instant(mut self) -> Self {
        self.traits.instant = true;
        self
    }

    pub(crate) fn selected(mut self, selected: bool) -> Self {
        self.traits.selected = selected;
        self
    }

    pub(crate) fn in_grid(mut self, grid: &'static str) -> Self {
        self.traits.grid = Some(grid);
        self
    }

    pub(crate) fn obvious(mut self, effect: Obvious) -> Self {
        self.traits.obvious = Some(effect);
        self
    }

    pub(crate) fn is_enabled(&self) -> bool {
        !self.traits.disabled
    }

    pub(crate) fn bounds(&self) -> Rect {
        self.outline.bounds()
    }

    pub(crate) fn map<Other>(self, change: impl Fn(Action) -> Other) -> Button<Other> {
        let Self {
            name,
            action,
            outline,
            keys,
            traits,
        } = self;
        Button {
            name,
            action: change(action),
            outline,
            keys,
            traits,
        }
    }

    /// Draws it as a push button in `place`, and gives it that shape.
    pub(super) fn drawn(
        self,
        canvas: &mut Canvas,
        place: Rect,
        caption: Caption,
        font: Font,
    ) -> Self {
        let place = place.snapped();
        let radius = place.short_side() * 0.24;
        let ink = self.draw_plate(canvas, place, radius);
        let label = Text::new(&self.name, font, label_size(place.height, font)).colour(ink);
        let mut inside = place.rows(0.0, 0.96).padded(place.short_side() * 0.16, 0.0);
        let icon_size = place.short_side() * 0.56;
        match caption {
            Caption::Label => canvas.text(label, inside),
            Caption::Icon(icon) => canvas.icon(
                icon,
                Rect::around(inside.centre(), icon_size, icon_size),
                ink,
            ),
            Caption::Both(icon) => {
                inside = Rect::around(
                    inside.centre(),
                    inside.width.min(icon_size * 1.2 + label.width()),
                    inside.height,
                );
                canvas.icon(
                    icon,
                    inside.cut_left(icon_size * 1.2).columns(0.0, 0.75),
                    ink,
                );
                canvas.text(label, inside);
            }
        }
        self.shaped(Path::rounded(place, radius))
    }

    /// Returns the colour to write on it.
    fn draw_plate(&self, canvas: &mut Canvas, place: Rect, radius: f32) -> Colour {
        let (face, ink) = match self.traits {
            Traits { disabled: true, .. } => {
                canvas.rounded(place, radius, theme::EDGE.darker(0.2));
                canvas.rounded(place.inset(1.0), (radius - 1.0).max(0.0), theme::BAR);
                return theme::DISABLED;
            }
            Traits { selected: true, .. } => (Colour::hex(0xD5DCEA), Colour::BLACK),
            Traits {
                obvious: Some(Obvious::Press),
                ..
            } => (theme::ACCENT, Colour::BLACK),
            _ => (theme::BUTTON, theme::TEXT),
        };
        canvas.raised(
            place,
            radius,
            place.height * 0.06,
            Ink::Vertical(face.lighter(0.07), face),
            face.darker(0.45),
        );
        ink
    }
}

impl Caption {
    /// How wide a push button of this `height` must be to show the caption at full size.
    pub(crate) fn width(self, name: &str, height: f32, font: Font) -> f32 {
        let label = || Text::new(name, font, label_size(height, font)).width();
        match self {
            Self::Label => label() + height * 0.6,
            Self::Icon(_) => height * 1.15,
            Self::Both(_) => label() + height * 1.3,
        }
    }
}

fn label_size(height: f32, font: Font) -> f32 {
    // Orbitron is much the wider.
    let share = if font == Font::Plain { 0.46 } else { 0.38 };
    (height * share).max(10.0).round()
}
