//! Turns pointer and key events into the actions of a view's buttons.

use super::focus::Focus;
use crate::toolkit::{
    Button, Canvas, Colour, Event, Key, KeyId, Keystroke, Obvious, Point, Pointer, Size, View,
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
}

impl<Action> Default for Input<Action> {
    fn default() -> Self {
        Self {
            held: Vec::new(),
            mouse: None,
            focus: Focus::default(),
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
            Event::PointerDown(pointer, at) => return self.pointer_down(pointer, at, view),
            Event::PointerUp(pointer, at) => {
                return self.release(Source::Pointer(pointer), at, view);
            }
            Event::KeyDown(stroke) => return self.key_down(stroke, view),
            Event::KeyUp(id) => return self.release(Source::Key(id), None, view),
            Event::KeyFoundDown(id) => self.hold(Source::Key(id), Hold::Nothing),
            Event::Hover(at) => self.mouse = at,
            _ => {}
        }
        None
    }

    /// Releases get lost along with the focus, so nothing may wait for one.
    pub(crate) fn forget_held(&mut self) {
        self.held.clear();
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
        view: &View<Action>,
    ) -> Option<ActionEvent<Action>> {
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
        let repeat = self.held.iter().any(|(other, _)| *other == source);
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
            return (!repeat).then(|| self.press(source, button));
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
                return self.activate(key, source, view);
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
        source: Source,
        view: &View<Action>,
    ) -> Option<ActionEvent<Action>> {
        match self.focus.button(view) {
            Some(button) if button.is_enabled() => return Some(self.press(source, button)),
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
                Some(self.press(source, button))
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
        input.dispatch(&Event::KeyFoundDown(KeyId::of('1')), &view());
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
            input.dispatch(&Event::PointerDown(first, Point::new(5.0, 5.0)), &view),
            Some(Performed('p'))
        );
        assert_eq!(
            input.dispatch(&Event::PointerDown(second, Point::new(25.0, 5.0)), &view),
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
