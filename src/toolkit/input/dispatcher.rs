//! Turns pointer and key events into the actions of a view's buttons.

use std::time::Duration;

use super::focus::Focus;
use super::guard::{Guard, Target};
use crate::toolkit::{
    Button, Canvas, Certainty, Colour, Event, Key, KeyId, Keystroke, Obvious, Point, Pointer, Size,
    View,
};

#[derive(Debug, PartialEq)]
pub(crate) enum ActionEvent<Action> {
    Performed(Action),
    Released(Action),
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Pointer(Pointer),
    Key(KeyId),
}

/// What something that is down will do when it comes up.
enum Hold<Action> {
    Nothing,
    Release(Action),
    /// Press the push button of this name, if it comes up inside.
    Click(String),
}

pub(crate) struct Input<Action> {
    /// All that is down. A second press from the same source is the system's repeat.
    held: Vec<(Source, Hold<Action>)>,
    mouse: Option<Point>,
    focus: Focus,
    guard: Guard,
    scale_factor: f32,
    now: Duration,
}

impl<Action> Default for Input<Action> {
    fn default() -> Self {
        Self {
            held: Vec::new(),
            mouse: None,
            focus: Focus::default(),
            guard: Guard::default(),
            scale_factor: 1.0,
            now: Duration::ZERO,
        }
    }
}

impl<Action: Clone> Input<Action> {
    pub(crate) fn dispatch(
        &mut self,
        event: &Event,
        view: &View<Action>,
    ) -> Option<ActionEvent<Action>> {
        match *event {
            Event::PointerDown(pointer, at, certainty) => {
                return self.pointer_down(pointer, at, certainty, view);
            }
            Event::PointerUp(pointer, at) => {
                return self.release(Source::Pointer(pointer), at, view);
            }
            Event::KeyDown(stroke) => return self.key_down(stroke, view),
            Event::KeyUp(id) => return self.release(Source::Key(id), None, view),
            Event::KeyNotForUs(id) if !self.is_held(Source::Key(id)) => {
                self.hold(Source::Key(id), Hold::Nothing)
            }
            Event::Rescaled(factor) => self.scale_factor = factor,
            Event::Hover(at) => self.mouse = at,
            _ => {}
        }
        None
    }

    pub(crate) fn set_time(&mut self, now: Duration) {
        self.now = now;
    }

    pub(crate) fn focus_gained(&mut self) {
        self.guard.focus_gained(self.now);
    }

    /// Releases get lost along with the focus, so nothing may wait for one.
    pub(crate) fn focus_lost(&mut self) {
        self.held.clear();
        self.guard.focus_lost();
    }

    pub(crate) fn note_surprise(&mut self, button: &str) {
        self.guard.note_surprise(button, self.now);
    }

    pub(crate) fn note_result(&mut self) {
        self.guard.note_result(self.now);
    }

    fn is_held(&self, source: Source) -> bool {
        self.held.iter().any(|(other, _)| *other == source)
    }

    fn is_slip(
        &mut self,
        pointer: Pointer,
        at: Point,
        certainty: Certainty,
        view: &View<Action>,
    ) -> bool {
        let button = enabled_button_at(view, at).map(|button| button.name.clone());
        let is_late = button
            .as_ref()
            .is_some_and(|name| self.guard.is_too_late(name, self.now));
        let target = Target {
            page: view.page,
            button,
        };
        // The pause page asks for a click, so there the one that raises the window will do.
        let raises = self.guard.take_raising_click(self.now) && view.page != "pause";
        let uncovered =
            self.guard
                .hits_uncovered(pointer, at, &target, self.scale_factor, self.now);
        let is_slip = certainty == Certainty::MaySlip && (raises || uncovered || is_late);
        if !is_slip {
            self.guard.note_click(at, target, self.now);
        }
        is_slip
    }

    fn press_by_key(&mut self, key: KeyId, button: &Button<Action>) -> Option<ActionEvent<Action>> {
        if self.guard.is_too_late(&button.name, self.now) {
            return None;
        }
        if button.traits.instant {
            self.guard.note_playing_key(key);
        }
        Some(self.press(Source::Key(key), button))
    }

    pub(crate) fn focused<'a>(&self, view: &'a View<Action>) -> Option<&'a Button<Action>> {
        self.focus.button(view)
    }

    /// Hover, press and the focus ring. Instant buttons show no hover, which would look like a flash.
    pub(crate) fn decorations(&self, view: &View<Action>, size: Size) -> Canvas {
        let mut canvas = Canvas::default();
        let hovered = self
            .mouse
            .and_then(|at| enabled_button_at(view, at))
            .filter(|button| !button.traits.instant);
        if let Some(button) = hovered {
            let armed = self
                .held
                .iter()
                .any(|(_, hold)| matches!(hold, Hold::Click(name) if *name == button.name));
            canvas.fill(
                &button.outline,
                if armed {
                    Colour::BLACK.faded(0.25)
                } else {
                    Colour::WHITE.faded(0.08)
                },
            );
        }
        self.focus.draw(
            view,
            &mut canvas,
            (size.rect().short_side() / 120.0).max(3.0),
        );
        canvas
    }

    fn pointer_down(
        &mut self,
        pointer: Pointer,
        at: Point,
        certainty: Certainty,
        view: &View<Action>,
    ) -> Option<ActionEvent<Action>> {
        if self.is_slip(pointer, at, certainty, view) {
            return None;
        }
        let source = Source::Pointer(pointer);
        self.focus.clear();
        match enabled_button_at(view, at) {
            Some(button) if button.traits.instant => Some(self.press(source, button)),
            Some(button) => {
                self.hold(source, Hold::Click(button.name.clone()));
                None
            }
            None => view.any_click.clone().map(ActionEvent::Performed),
        }
    }

    fn key_down(&mut self, stroke: Keystroke, view: &View<Action>) -> Option<ActionEvent<Action>> {
        let source = Source::Key(stroke.id);
        let repeat = self.is_held(source);
        if !repeat {
            self.hold(source, Hold::Nothing);
        }
        let shortcuts = stroke.shortcuts();
        let mut owners = shortcuts.iter().flat_map(|key| {
            view.buttons
                .iter()
                .filter(|button| button.keys.contains(key))
        });
        if let Some(button) = owners.clone().find(|button| button.is_enabled()) {
            return if repeat {
                None
            } else {
                self.press_by_key(stroke.id, button)
            };
        }
        if let Some((_, action)) = view.hotkeys.iter().find(|(key, _)| shortcuts.contains(key)) {
            return (!repeat).then(|| ActionEvent::Performed(action.clone()));
        }
        if stroke.control || (owners.next().is_some() && view.any_key.is_none()) {
            return None;
        }
        match stroke.key {
            Some(Key::Tab) => self.focus.step(view, stroke.shift),
            Some(Key::Shift | Key::Control) => {}
            Some(key @ (Key::Enter | Key::Space)) if !repeat => {
                return self.activate(key, stroke.id, view);
            }
            _ if view.any_key.is_some() => {
                return view
                    .any_key
                    .clone()
                    .filter(|_| !repeat)
                    .map(ActionEvent::Performed);
            }
            Some(Key::Left) => self.focus.steer(view, -1.0, 0.0),
            Some(Key::Right) => self.focus.steer(view, 1.0, 0.0),
            Some(Key::Up) => self.focus.steer(view, 0.0, -1.0),
            Some(Key::Down) => self.focus.steer(view, 0.0, 1.0),
            _ => {}
        }
        None
    }

    /// Enter or Space: the button with the ring, or else the obvious next thing.
    fn activate(
        &mut self,
        key: Key,
        id: KeyId,
        view: &View<Action>,
    ) -> Option<ActionEvent<Action>> {
        match self.focus.button(view) {
            Some(button) if button.is_enabled() => return self.press_by_key(id, button),
            _ if self.guard.would_dismiss_result(id, self.now) => return None,
            // One tap too many on a pad must not skip the result.
            Some(_) if key == Key::Space && view.any_key.is_none() => return None,
            _ => {}
        }
        match view
            .buttons
            .iter()
            .find(|button| button.is_enabled() && button.traits.obvious.is_some())
        {
            Some(button) if button.traits.obvious == Some(Obvious::Press) => {
                self.press_by_key(id, button)
            }
            Some(button) => {
                self.focus.place(button);
                None
            }
            None => view.any_key.clone().map(ActionEvent::Performed),
        }
    }

    fn press(&mut self, source: Source, button: &Button<Action>) -> ActionEvent<Action> {
        if button.traits.instant {
            self.hold(source, Hold::Release(button.action.clone()));
        }
        ActionEvent::Performed(button.action.clone())
    }

    fn hold(&mut self, source: Source, hold: Hold<Action>) {
        self.held.retain(|(other, _)| *other != source);
        self.held.push((source, hold));
    }

    fn release(
        &mut self,
        source: Source,
        at: Option<Point>,
        view: &View<Action>,
    ) -> Option<ActionEvent<Action>> {
        let index = self.held.iter().position(|(other, _)| *other == source)?;
        match self.held.remove(index).1 {
            Hold::Nothing => None,
            Hold::Release(action) => Some(ActionEvent::Released(action)),
            Hold::Click(name) => {
                let button = enabled_button_at(view, at?).filter(|button| button.name == name)?;
                Some(ActionEvent::Performed(button.action.clone()))
            }
        }
    }
}

/// A disabled button still hides those behind it.
fn enabled_button_at<Action>(view: &View<Action>, at: Point) -> Option<&Button<Action>> {
    view.buttons
        .iter()
        .rev()
        .find(|button| button.outline.contains(at))
        .filter(|button| button.is_enabled())
}

#[cfg(test)]
mod tests {
    use super::ActionEvent::{Performed, Released};
    use super::*;
    use crate::toolkit::{Path, Rect, Shortcut};

    fn view() -> View<char> {
        let mut view = View::new("Test", "");
        let square = |left: f32| Path::rounded(Rect::new(left, 0.0, 10.0, 10.0), 0.0);
        view.add(
            Button::new("Pad", 'p')
                .instant()
                .shaped(square(0.0))
                .keys([Shortcut::Place('1')]),
        );
        view.add(
            Button::new("Again", 'a')
                .shaped(square(20.0))
                .keys([Shortcut::Key(Key::Char('r'))]),
        );
        view
    }

    fn key(typed: char, place: char) -> Event {
        let id = KeyId::of(place);
        Event::KeyDown(Keystroke {
            id,
            key: Some(Key::Char(typed)),
            place: Some(place),
            control: false,
            shift: false,
        })
    }

    #[test]
    fn other_keyboards_reach_the_same_buttons() {
        assert_eq!(
            Input::default().dispatch(&key('&', '1'), &view()),
            Some(Performed('p')),
            "French"
        );
        assert_eq!(
            Input::default().dispatch(&key('к', 'r'), &view()),
            Some(Performed('a')),
            "Russian"
        );
        assert_eq!(
            Input::default().dispatch(&key('p', 'r'), &view()),
            None,
            "Dvorak"
        );
    }

    #[test]
    fn a_key_that_was_down_before_the_focus_came_does_not_count() {
        let mut input = Input::default();
        input.dispatch(&Event::KeyNotForUs(KeyId::of('1')), &view());
        assert_eq!(input.dispatch(&key('1', '1'), &view()), None);
        assert_eq!(input.dispatch(&Event::KeyUp(KeyId::of('1')), &view()), None);
        assert_eq!(
            input.dispatch(&key('1', '1'), &view()),
            Some(Performed('p'))
        );
    }

    #[test]
    fn fingers_are_told_apart_and_a_cancelled_touch_clicks_nothing() {
        let (mut input, view) = (Input::default(), view());
        let (first, second) = (Pointer::Finger(1), Pointer::Finger(2));
        assert_eq!(
            input.dispatch(
                &Event::PointerDown(first, Point::new(5.0, 5.0), Certainty::MaySlip),
                &view
            ),
            Some(Performed('p'))
        );
        assert_eq!(
            input.dispatch(
                &Event::PointerDown(second, Point::new(25.0, 5.0), Certainty::Deliberate),
                &view
            ),
            None
        );
        assert_eq!(input.dispatch(&Event::PointerUp(second, None), &view), None);
        assert_eq!(
            input.dispatch(&Event::PointerUp(first, None), &view),
            Some(Released('p'))
        );
        assert_eq!(
            input.dispatch(&Event::PointerUp(first, None), &view),
            None,
            "an unpaired release"
        );
    }
}
