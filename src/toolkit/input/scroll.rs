//! How far the page is scrolled.

use crate::toolkit::{Point, Pointer, Spacing, Tree};

#[derive(Default)]
pub(super) struct Scroll {
    /// Every other page is at its top.
    page: &'static str,
    offset: f32,
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
struct Drag {
    pointer: Pointer,
    from: Point,
    first_offset: f32,
    /// The content follows a finger. It moves against the scroll bar's thumb, and faster.
    gearing: f32,
    has_begun: bool,
}

impl Scroll {
    pub(super) fn offset(&self, page: &str) -> f32 {
        if page == self.page { self.offset } else { 0.0 }
    }

    pub(super) fn by<Action>(&mut self, pixels: f32, tree: &Tree<Action>) {
        if let Some(pane) = tree.scroll_pane() {
            self.page = tree.page;
            self.offset = (pane.offset() + pixels).clamp(0.0, pane.most_offset());
        }
    }

    pub(super) fn by_pages<Action>(&mut self, share: f32, tree: &Tree<Action>) {
        if let Some(pane) = tree.scroll_pane() {
            self.by(pane.window.height * share, tree);
        }
    }

    pub(super) fn reveal<Action>(&mut self, id: &str, tree: &Tree<Action>) {
        let (Some(pane), Some(placed)) = (tree.scroll_pane(), tree.find(id)) else {
            return;
        };
        let reach = placed.component.reach();
        let is_in_pane = placed.clip == pane.window && reach.centre().x < pane.track.x;
        if !is_in_pane {
            return;
        }
        let spare = (pane.window.height - reach.height).max(0.0);
        let margin = tree.ruler.space(Spacing::Large).min(spare / 2.0);
        if reach.y < pane.window.y {
            self.by(reach.y - margin - pane.window.y, tree);
        } else if reach.bottom() > pane.window.bottom() {
            self.by(reach.bottom() + margin - pane.window.bottom(), tree);
        }
    }

    /// A finger drags the content from anywhere on it. The mouse drags only the scroll bar.
    pub(super) fn begin_drag<Action>(
        &mut self,
        pointer: Pointer,
        from: Point,
        tree: &Tree<Action>,
    ) {
        let Some(pane) = tree.scroll_pane() else {
            return;
        };
        let gearing = if pane.track.contains(from) {
            pane.gearing()
        } else if pointer != Pointer::Mouse && pane.window.contains(from) {
            -1.0
        } else {
            return;
        };
        self.drag = Some(Drag {
            pointer,
            from,
            first_offset: pane.offset(),
            gearing,
            has_begun: false,
        });
    }

    /// Says whether the pointer has gone far enough to be dragging.
    pub(super) fn drag<Action>(
        &mut self,
        pointer: Pointer,
        to: Point,
        tree: &Tree<Action>,
    ) -> bool {
        let drag = self.drag.as_mut().filter(|drag| drag.pointer == pointer);
        let (Some(drag), Some(pane)) = (drag, tree.scroll_pane()) else {
            return false;
        };
        let distance = to.y - drag.from.y;
        drag.has_begun |= distance.abs() > tree.ruler.space(Spacing::Medium);
        if !drag.has_begun {
            return false;
        }
        let wanted = drag.first_offset + distance * drag.gearing;
        self.by(wanted - pane.offset(), tree);
        true
    }

    pub(super) fn end_drag(&mut self) {
        self.drag = None;
    }
}
