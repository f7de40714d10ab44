//! A list of any length, of which only the rows near the window are made.

use super::{Component, Panel, Role};
use crate::toolkit::{Children, Environment, Extent, LayoutManager, Rect, Spacing};

/// The list may begin this many windows down its page.
const MOST_WINDOWS_ABOVE: f32 = 3.0;
/// So that Tab always has a row to go on to.
const ROWS_BELOW: usize = 3;

/// Each of its `count` rows is `height` pixels high.
pub(crate) fn long_list<Action>(
    id: &str,
    label: String,
    count: usize,
    height: f32,
    row: impl Fn(usize) -> Component<Action>,
    env: &Environment,
) -> Panel<Action> {
    let pitch = (height + env.ruler().space(Spacing::Tiny)).ceil().max(1.0);
    let window = env.window.rect().height;
    let end = (((env.scroll_offset + window) / pitch) as usize + ROWS_BELOW).min(count);
    let most_made = ((MOST_WINDOWS_ABOVE + 1.0) * window / pitch) as usize + ROWS_BELOW;
    let first = end.saturating_sub(most_made);
    Panel::new(Rows {
        first,
        count,
        height,
        pitch,
    })
    .role(Role::List, id, label)
    .add_all((first..end).map(row))
}

struct Rows {
    first: usize,
    count: usize,
    height: f32,
    /// From the top of one row to the top of the next.
    pitch: f32,
}

impl LayoutManager for Rows {
    fn preferred(&self, _: &Children, width: f32) -> Extent {
        Extent::new(width, self.count as f32 * self.pitch)
    }

    fn places(&self, children: &Children, area: Rect) -> Vec<Rect> {
        let place = |index: usize| {
            Rect::new(
                area.x,
                area.y + index as f32 * self.pitch,
                area.width,
                self.height,
            )
        };
        (self.first..)
            .take(children.list.len())
            .map(place)
            .collect()
    }
}
