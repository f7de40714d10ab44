//! What keys do. A key means the first of these that it can: a button's intent, a hotkey's,
//! or a way of getting about.

use super::dispatcher::{ActionEvent, Hold, Input, Source};
use super::focus::Direction;
use crate::toolkit::{Component, Intent, Key, KeyId, Keymap, Keystroke, Obvious, Shortcut, Tree};

/// How much of a page's height the keys scroll by.
const LINE_STEP: f32 = 0.2;
const PAGE_STEP: f32 = 0.8;

#[derive(Clone, Copy)]
struct Press {
    key: KeyId,
    /// The key was down already, and this is the system's repeat.
    is_repeat: bool,
}

impl<Action: Clone> Input<Action> {
    pub(super) fn key_down(
        &mut self,
        stroke: Keystroke,
        tree: &Tree<Action>,
        keymap: &Keymap,
    ) -> Option<ActionEvent<Action>> {
        let press = Press {
            key: stroke.id,
            is_repeat: self.is_held(Source::Key(stroke.id)),
        };
        self.has_had_a_key |= tree.fields().is_empty();
        if !press.is_repeat {
            self.hold(Source::Key(stroke.id), Hold::Nothing);
        }

        if self.held_strokes.iter().all(|held| held.id != stroke.id) {
            self.held_strokes.push(stroke);
        }
        if tree.on_key.is_some() && !self.leaves_key_page(&stroke, tree) {
            return self.choose_key(stroke, press, tree);
        }
        if let Some(edit) = self.edit_of(&stroke, tree) {
            return self.edit(edit, stroke.shift, tree);
        }
        let intents = keymap.intents(&stroke);
        let owners = buttons_with(&intents, tree);
        if let Some(button) = owners.iter().find(|button| button.is_enabled()) {
            self.is_played_by_keys |= button.is_instant();
            return self.press_by_key(press, button, tree);
        }
        let hotkey = tree
            .hotkeys
            .iter()
            .find(|(intent, _)| intents.contains(intent));
        if let Some((_, action)) = hotkey {
            return (!press.is_repeat).then(|| ActionEvent::Performed(action.clone()));
        }
        let belongs_to_a_disabled_button = !owners.is_empty() && tree.any_key.is_none();
        let goes_to_an_end = matches!(stroke.key, Some(Key::Home | Key::End));
        if (stroke.control && !goes_to_an_end) || belongs_to_a_disabled_button {
            return None;
        }
        self.navigate(stroke, press, tree)
    }

    pub(super) fn key_up(&mut self, id: KeyId, tree: &Tree<Action>) -> Option<ActionEvent<Action>> {
        let stroke = self
            .held_strokes
            .extract_if(.., |held| held.id == id)
            .next();
        let released = self.release(Source::Key(id), None, tree);
        // A modifier that comes up on this page was on its way to no other key.
        if let (Some(on_key), Some(stroke)) = (&tree.on_key, stroke.filter(is_modifier)) {
            return Some(ActionEvent::Performed(on_key(Shortcut::chosen_by(&stroke))));
        }
        released
    }

    /// The game goes on after a page. Gives what the keys that are still down do in it.
    pub(crate) fn press_held_keys(
        &mut self,
        tree: &Tree<Action>,
        keymap: &Keymap,
    ) -> Vec<ActionEvent<Action>> {
        let mut actions = Vec::new();
        for stroke in self.held_strokes.clone() {
            let owners = buttons_with(&keymap.intents(&stroke), tree);
            if let Some(button) = owners.into_iter().find(|button| is_sustained(button)) {
                self.is_played_by_keys = true;
                actions.extend(self.press(Source::Key(stroke.id), button, tree));
            }
        }
        actions
    }

    /// Esc does, and so does Enter on the button with the ring.
    fn leaves_key_page(&self, stroke: &Keystroke, tree: &Tree<Action>) -> bool {
        match stroke.key {
            Some(Key::Enter) => self.focus.button(tree).is_some() && !tree.chooses_a_switch,
            key => key == Some(Key::Escape),
        }
    }

    fn choose_key(
        &mut self,
        stroke: Keystroke,
        press: Press,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        if press.is_repeat || is_modifier(&stroke) {
            return None;
        }
        self.held_strokes.retain(|held| !is_modifier(held));
        if stroke.key == Some(Key::Tab) && !tree.chooses_a_switch {
            self.focus.step(tree, stroke.shift);
        }
        let on_key = tree.on_key.as_ref()?;
        Some(ActionEvent::Performed(on_key(Shortcut::chosen_by(&stroke))))
    }

    fn navigate(
        &mut self,
        stroke: Keystroke,
        press: Press,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        if let Some(field) = self.focused_field(tree) {
            match stroke.key {
                Some(Key::Tab | Key::Up | Key::Down) => self.focus.place(field),
                Some(Key::Enter) if self.go_to_next_field(field, tree) => return None,
                _ => {}
            }
        }
        match stroke.key {
            Some(Key::Shift | Key::Control) => {}
            Some(Key::Tab) => {
                self.is_played_by_keys = false;
                self.focus.step(tree, stroke.shift);
                self.reveal_ring(tree);
            }
            Some(key @ (Key::Enter | Key::Space)) => return self.activate(key, press, tree),
            _ if tree.any_key.is_some() => return self.press_any_key_button(press, tree),
            Some(Key::Left) => self.steer(Direction::Left, tree),
            Some(Key::Right) => self.steer(Direction::Right, tree),
            Some(Key::Up) => self.steer(Direction::Up, tree),
            Some(Key::Down) => self.steer(Direction::Down, tree),
            Some(Key::PageUp) => self.scroll.by_pages(-PAGE_STEP, tree),
            Some(Key::PageDown) => self.scroll.by_pages(PAGE_STEP, tree),
            Some(Key::Home) => self.scroll.by(f32::MIN, tree),
            Some(Key::End) => self.scroll.by(f32::MAX, tree),
            _ => {}
        }
        None
    }

    /// An arrow moves the ring. Where the ring has nowhere to go, the arrow scrolls.
    fn steer(&mut self, direction: Direction, tree: &Tree<Action>) {
        if self.focus.steer(tree, direction) {
            self.reveal_ring(tree);
        } else if direction == Direction::Up {
            self.scroll.by_pages(-LINE_STEP, tree);
        } else if direction == Direction::Down {
            self.scroll.by_pages(LINE_STEP, tree);
        }
    }

    /// Enter or Space: the button with the ring, or else the obvious next thing.
    fn activate(
        &mut self,
        key: Key,
        press: Press,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        if let Some(button) = self.focus.button(tree) {
            if button.is_enabled() {
                return self.press_by_key(press, button, tree);
            }
            // A stepper at its end, or one tap too many on an instant button, must not set off something else.
            let is_stepper = button
                .control
                .as_ref()
                .is_some_and(|control| control.repeats);
            if is_stepper || (key == Key::Space && tree.any_key.is_none()) {
                return None;
            }
        }
        if press.is_repeat || self.result_guard.take_late_key(key, press.key, self.now) {
            return None;
        }
        let mut buttons = tree.buttons().into_iter();
        match buttons.find(|(_, control)| control.is_enabled && control.obvious.is_some()) {
            Some((button, control)) if control.obvious == Some(Obvious::Press) => {
                self.press_by_key(press, button, tree)
            }
            Some((button, _)) => {
                self.focus.place(button);
                self.reveal_ring(tree);
                None
            }
            None => self.press_any_key_button(press, tree),
        }
    }

    fn press_any_key_button(
        &mut self,
        press: Press,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        let button = tree.find(tree.any_key?)?.component;
        self.press_by_key(press, button, tree)
    }

    fn press_by_key(
        &mut self,
        press: Press,
        button: &Component<Action>,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        let control = button.control.as_ref()?;
        // It may have gone down before the window had the focus.
        let catches_up = control.is_sustained && self.is_idle(Source::Key(press.key));
        let is_only_held = press.is_repeat && !control.repeats && !catches_up;
        let is_slip =
            self.guard.is_too_late(&button.id, self.now) || self.guard.is_bounce(button, self.now);
        if is_only_held || is_slip {
            return None;
        }
        if control.is_instant {
            self.result_guard.note_playing_key(press.key);
        }
        self.press(Source::Key(press.key), button, tree)
    }

    /// The ring has moved. A field that it has come to takes the typing.
    pub(super) fn reveal_ring(&mut self, tree: &Tree<Action>) {
        match self.focus.button(tree) {
            Some(field) if field.field().is_some() => self.enter_field(field, tree),
            Some(button) => self.scroll.reveal(&button.id, tree),
            None => {}
        }
    }
}

fn is_modifier(stroke: &Keystroke) -> bool {
    matches!(stroke.key, Some(Key::Shift | Key::Control))
}

pub(super) fn is_sustained<Action>(button: &Component<Action>) -> bool {
    let control = button.control.as_ref();
    control.is_some_and(|control| control.is_sustained && control.is_enabled)
}

/// The buttons that have any of `intents`, the likeliest first.
pub(super) fn buttons_with<'a, Action>(
    intents: &[Intent],
    tree: &'a Tree<Action>,
) -> Vec<&'a Component<Action>> {
    let mut buttons = tree.buttons();
    for hidden in &tree.hidden_buttons {
        buttons.extend(hidden.control.as_deref().map(|control| (hidden, control)));
    }
    let mut owners = Vec::new();
    for &intent in intents {
        let with_it = buttons
            .iter()
            .filter(|(_, control)| control.intent == Some(intent));
        owners.extend(with_it.map(|(button, _)| *button));
    }
    owners
}
