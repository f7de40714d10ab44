//! What the mouse and fingers do.

use super::dispatcher::{ActionEvent, Hold, Input, Source};
use super::misclick_guard::Target;
use crate::toolkit::{Certainty, Point, Pointer, Tree};

impl<Action: Clone> Input<Action> {
    pub(super) fn pointer_down(
        &mut self,
        pointer: Pointer,
        at: Point,
        certainty: Certainty,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        let under = tree.button_at(at).map(|placed| placed.component);
        let button = under.filter(|button| button.is_enabled());
        let target = Target {
            page: tree.page,
            button: button.map(|button| button.id.clone()),
        };
        let may_be_slip = self.may_be_slip(pointer, at, &target, tree);
        let is_bounce = button.is_some_and(|button| self.guard.is_bounce(button, self.now));
        if (may_be_slip || is_bounce) && certainty == Certainty::MaySlip {
            return None;
        }
        self.guard.note_click(at, target, self.now);
        self.focus.clear();

        let source = Source::Pointer(pointer);
        match button {
            Some(button) if button.is_instant() => self.press(source, button, tree),
            // A finger may be about to scroll.
            Some(field) if field.field().is_some() && pointer == Pointer::Mouse => {
                self.hold(source, Hold::Select);
                self.click_field(field, at, tree);
                None
            }
            Some(button) => {
                self.hold(source, Hold::Click(button.id.clone()));
                self.scroll.begin_drag(pointer, at, tree);
                None
            }
            None => {
                self.scroll.begin_drag(pointer, at, tree);
                let anywhere = tree.find(tree.any_click?)?;
                self.press(source, anywhere.component, tree)
            }
        }
    }

    pub(super) fn pointer_moved(&mut self, pointer: Pointer, at: Point, tree: &Tree<Action>) {
        if pointer == Pointer::Mouse {
            self.mouse = Some(at);
        }
        if self.is_selecting(Source::Pointer(pointer)) {
            self.drag_selection(at, tree);
        }
        if self.scroll.drag(pointer, at, tree) {
            // A press that has become a drag clicks nothing.
            self.hold(Source::Pointer(pointer), Hold::Nothing);
        }
    }

    pub(super) fn pointer_up(
        &mut self,
        pointer: Pointer,
        at: Option<Point>,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        self.scroll.end_drag();
        self.release(Source::Pointer(pointer), at, tree)
    }

    fn may_be_slip(
        &mut self,
        pointer: Pointer,
        at: Point,
        target: &Target,
        tree: &Tree<Action>,
    ) -> bool {
        let only_raises = self.guard.take_raising_click(self.now) && !tree.wants_raising_click;
        let scale_factor = tree.ruler.scale_factor;
        let hits_uncovered = self
            .guard
            .hits_uncovered(pointer, at, target, scale_factor, self.now);
        let button = target.button.as_ref();
        let is_too_late = button.is_some_and(|id| self.guard.is_too_late(id, self.now));
        only_raises || hits_uncovered || is_too_late
    }
}
