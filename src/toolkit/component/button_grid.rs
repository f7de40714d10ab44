//! Buttons of one size, in as few rows as their words allow.

use super::{Button, Caption, Panel};
use crate::toolkit::{GridLayout, Ruler, Spacing};

/// The grid is `width` pixels wide, and has `most_columns` at most.
pub(crate) fn button_grid<Action>(
    buttons: Vec<Button<Action>>,
    caption: Caption,
    most_columns: usize,
    width: f32,
    ruler: Ruler,
) -> Panel<Action> {
    let gap = ruler.space(Spacing::Small);
    let widths = buttons.iter().map(|button| button.width(caption, ruler));
    let widest = widths.fold(0.0, f32::max);
    let fitting = ((width + gap) / (widest + gap)) as usize;
    let rows = buttons
        .len()
        .div_ceil(fitting.clamp(1, most_columns))
        .max(1);
    // Two rows of two look better than three and one.
    let columns = buttons.len().div_ceil(rows);
    let buttons = buttons.into_iter().map(|button| button.caption(caption));
    Panel::new(GridLayout::new(rows, columns))
        .gap(Spacing::Small)
        .add_all(buttons)
}
