//! Artwork.

use super::{Component, Content, Role};
use crate::toolkit::{Canvas, Colour, Ems, Icon, Rect};

/// Draws within a rectangle. The colour is that of the text around it.
type Drawing = Box<dyn Fn(&mut Canvas, Rect, Colour)>;

pub(crate) struct Picture {
    pub(super) draw: Drawing,
    side: Ems,
}

impl Picture {
    pub(crate) fn new(draw: impl Fn(&mut Canvas, Rect) + 'static) -> Self {
        Self {
            draw: Box::new(move |canvas, place, _| draw(canvas, place)),
            side: 0.0,
        }
    }

    /// An icon as large as a letter and a little more, in the colour of the text around it.
    pub(crate) fn icon(icon: Icon) -> Self {
        Self {
            draw: Box::new(move |canvas, place, ink| canvas.icon(icon, place, ink)),
            side: 1.05,
        }
    }

    /// A bar that is `part` of `whole` full.
    pub(crate) fn meter(part: usize, whole: usize) -> Self {
        let share = part as f32 / whole.max(1) as f32;
        Self::new(move |canvas, mut place| {
            let radius = place.height / 2.0;
            canvas.rounded(place, radius, canvas.theme.button.lighter(0.12));
            if share > 0.0 {
                let full = place.cut_left((place.width * share).max(place.height));
                canvas.rounded(full, radius, canvas.theme.good);
            }
        })
    }

    pub(crate) fn coloured(self, colour: Colour) -> Self {
        let draw = self.draw;
        Self {
            draw: Box::new(move |canvas, place, _| draw(canvas, place, colour)),
            side: self.side,
        }
    }

    /// It asks for a square of this side.
    pub(crate) fn side(self, side: Ems) -> Self {
        Self { side, ..self }
    }
}

impl<Action> From<Picture> for Component<Action> {
    fn from(picture: Picture) -> Self {
        let mut component = Self::new(Role::Picture);
        component.hints.least_width = picture.side;
        component.hints.least_height = picture.side;
        component.content = Content::Picture(picture);
        component
    }
}
