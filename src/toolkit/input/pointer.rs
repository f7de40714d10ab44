//! What the mouse and fingers do.

use super::Intent;
use super::dispatcher::{ActionEvent, Hold, Input, Source};
use super::keyboard::{buttons_with, is_sustained};
use super::misclick_guard::Target;
use super::swipes::Swipe;
use crate::toolkit::{Certainty, Point, Pointer, Tree};

impl<Action: Clone> Input<Action> {
    pub(super) fn pointer_down(
        &mut self,
        pointer: Pointer,
        at: Point,
        certainty: Certainty,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        let raises_the_window =
            self.guard.take_raising_click(self.now) && certainty == Certainty::MaySlip;
        let stops_a_glide = self.scroll.stop_gliding() && certainty == Certainty::MaySlip;
        if raises_the_window && !tree.wants_raising_click {
            return None;
        }
        // Such a press was not aimed at anything.
        let under = tree
            .button_at(at)
            .filter(|_| !raises_the_window && !stops_a_glide)
            .map(|placed| placed.component);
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
                self.scroll.begin_drag(pointer, at, tree, self.now);
                None
            }
            None => {
                self.scroll.begin_drag(pointer, at, tree, self.now);
                if let Some(swipe) = Swipe::begin(pointer, at, tree, self.now) {
                    self.swipe = Some(swipe);
                }
                // On a page that scrolls, a finger may be about to drag.
                let is_dragging = tree.scroll_pane().is_some() && !raises_the_window;
                let anywhere = tree.find(tree.any_click.filter(|_| !is_dragging)?)?;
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
        if self.scroll.drag(pointer, at, tree, self.now) {
            // A press that has become a drag clicks nothing.
            self.hold(Source::Pointer(pointer), Hold::Nothing);
        }
        if let Some(swipe) = self.swipe.as_mut().filter(|swipe| swipe.pointer == pointer) {
            for step in swipe.move_to(at, self.now) {
                let action = self.tap_intent(step, tree);
                self.more_actions.extend(action);
            }
        }
        self.slide(Source::Pointer(pointer), at, tree);
    }

    pub(super) fn pointer_up(
        &mut self,
        pointer: Pointer,
        at: Option<Point>,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        self.scroll.let_go(tree.ruler.em, self.now);
        if let Some(swipe) = self.swipe.take_if(|swipe| swipe.pointer == pointer) {
            return self.tap_intent(swipe.end(at?, self.now)?, tree);
        }
        self.release(Source::Pointer(pointer), at, tree)
    }

    /// A thumb that slides onto a button that is made to be held lets go of the one that it was on.
    fn slide(&mut self, source: Source, at: Point, tree: &Tree<Action>) {
        let Some(held) = self.button_held_by(source) else {
            return;
        };
        let under = tree.button_at(at).map(|placed| placed.component);
        if let Some(next) = under.filter(|button| button.id != held && is_sustained(button)) {
            let actions = [
                self.release(source, None, tree),
                self.press(source, next, tree),
            ];
            self.more_actions.extend(actions.into_iter().flatten());
        }
    }

    fn tap_intent(&mut self, intent: Intent, tree: &Tree<Action>) -> Option<ActionEvent<Action>> {
        let button = *buttons_with(&[intent], tree).first()?;
        if self.guard.is_too_late(&button.id, self.now) {
            return None;
        }
        self.tap(button, tree)
    }

    fn may_be_slip(
        &mut self,
        pointer: Pointer,
        at: Point,
        target: &Target,
        tree: &Tree<Action>,
    ) -> bool {
        let scale_factor = tree.ruler.scale_factor;
        let hits_uncovered = self
            .guard
            .hits_uncovered(pointer, at, target, scale_factor, self.now);
        let button = target.button.as_ref();
        let is_too_late = button.is_some_and(|id| self.guard.is_too_late(id, self.now));
        self.result_guard.take_late_click(self.now) || hits_uncovered || is_too_late
    }
}
