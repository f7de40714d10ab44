//! What is held down, where the ring is, and how far the page is scrolled.
//!
//! `pointer.rs`, `keyboard.rs`, `fields.rs`, `spelling.rs`, `dwell.rs` and `scanner.rs` hold the rest of [`Input`]'s methods.

use std::time::Duration;

use super::dwell::Dwell;
use super::focus::Focus;
use super::keyboard::buttons_with;
use super::misclick_guard::MisclickGuard;
use super::result_guard::ResultGuard;
use super::scanner::Scanner;
use super::scroll::Scroll;
use super::swipes::Swipe;
use super::{InputDevice, InputSettings, MouseButton, Shortcut, Typing, focus};
use crate::toolkit::Request;
use crate::toolkit::{
    Canvas, Colour, Component, ControlEffect, Event, KeyId, Keymap, Keystroke, Placed, Point,
    Pointer, ReaderEvent, Tree,
};

#[derive(Debug, PartialEq)]
pub(crate) enum ActionEvent<Action> {
    Performed(Action),
    Released(Action),
    /// Pressed and at once let go, as a switch or a screen reader does it.
    Tapped(Action),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Pointer(Pointer),
    Key(KeyId),
    Button(MouseButton),
}

/// What something that is down will do when it comes up.
pub(super) enum Hold<Action> {
    Nothing,
    /// The button's id, and its action.
    Release(String, Action),
    /// Press the push button of this id, if it comes up inside.
    Click(String),
    /// It selects text as it moves.
    Select,
}

pub(crate) struct Input<Action> {
    /// All that is down. A second press from the same source is the system's repeat.
    held: Vec<(Source, Hold<Action>)>,
    /// The keys among them, as they went down.
    pub(super) held_strokes: Vec<Keystroke>,
    /// Of the latest press.
    pub input_device: InputDevice,
    /// Outside a text field, so there is a real keyboard.
    pub has_had_a_key: bool,
    /// Keys have played the game since the pointer last moved.
    pub is_played_by_keys: bool,
    /// One move of a finger can do several things. These follow what `dispatch` returns.
    pub more_actions: Vec<ActionEvent<Action>>,
    pub(super) input_settings: InputSettings,
    pub(super) dwell: Dwell,
    pub(super) mouse: Option<Point>,
    pub(super) focus: Focus,
    pub(super) scroll: Scroll,
    pub(super) swipe: Option<Swipe>,
    pub(super) scanner: Scanner,
    pub(super) guard: MisclickGuard,
    pub(super) result_guard: ResultGuard,
    pub(super) typing: Option<Typing>,
    /// For the clipboard.
    pub requests: Vec<Request>,
    /// Wall time.
    pub(super) now: Duration,
}

impl<Action: Clone> Input<Action> {
    pub(crate) fn new() -> Self {
        Self {
            held: Vec::new(),
            held_strokes: Vec::new(),
            input_device: InputDevice::default(),
            input_settings: InputSettings::default(),
            dwell: Dwell::default(),
            mouse: None,
            focus: Focus::default(),
            scroll: Scroll::default(),
            swipe: None,
            more_actions: Vec::new(),
            has_had_a_key: false,
            is_played_by_keys: false,
            scanner: Scanner::default(),
            guard: MisclickGuard::default(),
            result_guard: ResultGuard::default(),
            typing: None,
            requests: Vec::new(),
            now: Duration::ZERO,
        }
    }

    pub(crate) fn set_time(&mut self, now: Duration) {
        self.now = now;
    }

    pub(crate) fn dispatch(
        &mut self,
        event: &Event,
        tree: &Tree<Action>,
        keymap: &Keymap,
    ) -> Option<ActionEvent<Action>> {
        if let Some(role) = self.switch_role(event, tree, keymap) {
            self.input_device = InputDevice::Switch;
            self.is_played_by_keys = false;
            return self.press_switch(role, event, tree);
        }
        self.input_device = match event {
            Event::PointerDown(..) => InputDevice::Pointer,
            Event::KeyDown(_) => InputDevice::Keys,
            Event::Reader(_) => InputDevice::Reader,
            _ => self.input_device,
        };
        if matches!(
            event,
            Event::PointerMoved(..) | Event::PointerDown(..) | Event::Reader(_)
        ) {
            self.is_played_by_keys = false;
        }
        match *event {
            Event::ButtonDown(button) if tree.chooses_a_switch => {
                return Some(ActionEvent::Performed(tree.on_key.as_ref()?(Ok(
                    Shortcut::Mouse(button),
                ))));
            }
            Event::ButtonDown(button) => {
                let owners = buttons_with(&keymap.intents_of(Shortcut::Mouse(button)), tree);
                return self.tap(owners.first()?, tree);
            }
            Event::Reader(ref request) => return self.obey_reader(request, tree),
            Event::PointerDown(pointer, at, certainty) => {
                return self.pointer_down(pointer, at, certainty, tree);
            }
            Event::PointerUp(pointer, at) => return self.pointer_up(pointer, at, tree),
            Event::KeyDown(stroke) => return self.key_down(stroke, tree, keymap),
            Event::KeyUp(id) => return self.key_up(id, tree),
            Event::PointerMoved(pointer, at) => self.pointer_moved(pointer, at, tree),
            Event::Text(ref text) => return self.insert(text, tree),
            Event::Pasted(Some(ref text)) => {
                return self.insert(text.trim_matches(['\r', '\n']), tree);
            }
            Event::MouseLeft => self.mouse = None,
            Event::Wheel(pixels) => self.scroll.by(pixels, tree),
            Event::KeyNotForUs(id) if !self.is_held(Source::Key(id)) => {
                self.hold(Source::Key(id), Hold::Nothing)
            }
            _ => {}
        }
        None
    }

    pub(crate) fn focus_gained(&mut self) {
        self.guard.focus_gained(self.now);
    }

    /// Releases get lost along with the focus, so nothing may wait for one.
    pub(crate) fn focus_lost(&mut self) {
        self.held.clear();
        self.held_strokes.clear();
        self.dwell = Dwell::default();
        self.scroll.end_drag();
        self.swipe = None;
        self.guard.focus_lost();
    }

    /// The game has moved on by itself, so a press of this button now comes too late.
    pub(crate) fn note_surprise(&mut self, button: &str) {
        self.guard.note_surprise(button, self.now);
    }

    /// A result has appeared, under a hand that may still be playing.
    /// One that `is_sudden` came without warning.
    pub(crate) fn note_result(&mut self, is_sudden: bool) {
        self.guard.note_result(self.now);
        self.result_guard
            .note_result(is_sudden, self.input_device, self.now);
        self.swipe = None;
    }

    pub(crate) fn focused<'a>(&self, tree: &'a Tree<Action>) -> Option<&'a Component<Action>> {
        self.focus.button(tree)
    }

    /// When the ring next moves by itself, the ring of a dwell fills further, or the page glides on.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        [
            self.scan_deadline(),
            self.dwell_deadline(),
            self.scroll.deadline(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// The ids of the buttons that have the ring: one, or a whole stop's.
    pub(crate) fn ringed(&self, tree: &Tree<Action>) -> Vec<String> {
        match self.scanner.ringed() {
            [] => Vec::from_iter(self.focused(tree).map(|button| button.id.clone())),
            stop => stop.to_vec(),
        }
    }

    pub(crate) fn under_mouse(&self, tree: &Tree<Action>) -> Option<String> {
        Some(self.hovered(tree)?.component.id.clone())
    }

    /// The same, but a game's own controls count too.
    pub(crate) fn pointed_at(&self, tree: &Tree<Action>) -> Option<String> {
        Some(tree.button_at(self.mouse?)?.component.id.clone())
    }

    pub(crate) fn scroll_offset(&self, page: &str) -> f32 {
        self.scroll.offset(page)
    }

    pub(crate) fn is_glide_due(&self) -> bool {
        self.scroll.deadline().is_some_and(|due| due <= self.now)
    }

    pub(crate) fn glide(&mut self, tree: &Tree<Action>) {
        self.scroll.glide(tree, self.now);
    }

    /// Scrolls until all of a component shows.
    pub(crate) fn reveal(&mut self, id: &str, tree: &Tree<Action>) {
        self.scroll.reveal(id, tree);
    }

    /// Draws hover, press and the focus ring, which change without the tree changing.
    pub(crate) fn decorate(&self, tree: &Tree<Action>, canvas: &mut Canvas) {
        let hovered = self.hovered(tree);
        if let Some(hovered) = &hovered {
            self.draw_hover(hovered, tree, canvas);
        }
        self.focus.draw(tree, canvas);
        focus::draw_around(self.scanner.ringed(), tree, canvas);
        if let Some(button) = self.tooltip_beside(hovered, tree) {
            tree.paint_tooltip(button, canvas);
        }
        self.draw_dwell(tree, canvas);
        canvas.set_clip(canvas.area());
    }

    pub(crate) fn tooltip_owner<'a>(
        &self,
        tree: &'a Tree<Action>,
    ) -> Option<&'a Component<Action>> {
        self.tooltip_beside(self.hovered(tree), tree)
    }

    /// A game's own controls do not count. The mouse rests on them throughout, and a hover
    /// would look like a flash.
    fn hovered<'a>(&self, tree: &'a Tree<Action>) -> Option<Placed<'a, Action>> {
        let under_mouse = tree.button_at(self.mouse?);
        under_mouse.filter(|placed| !placed.component.is_instant())
    }

    /// A button with no words that is under the mouse, or else one that has the ring.
    fn tooltip_beside<'a>(
        &self,
        hovered: Option<Placed<'a, Action>>,
        tree: &'a Tree<Action>,
    ) -> Option<&'a Component<Action>> {
        let candidates = [hovered.map(|placed| placed.component), self.focused(tree)];
        let mut candidates = candidates.into_iter().flatten();
        candidates.find(|button| button.is_wordless())
    }

    fn draw_hover(&self, hovered: &Placed<Action>, tree: &Tree<Action>, canvas: &mut Canvas) {
        let button = hovered.component;
        if !button.is_enabled() || button.field().is_some() {
            return;
        }
        let arms_it = |hold: &Hold<Action>| matches!(hold, Hold::Click(id) if *id == button.id);
        let tint = match self.held.iter().any(|(_, hold)| arms_it(hold)) {
            true => Colour::BLACK.faded(0.25),
            false => Colour::WHITE.faded(0.08),
        };
        canvas.set_clip(hovered.clip);
        canvas.fill(&button.outline(tree.ruler), tint);
    }

    pub(super) fn press(
        &mut self,
        source: Source,
        button: &Component<Action>,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        let control = button.control.as_ref()?;
        self.guard.note_press(&button.id, self.now);
        if source == Source::Pointer(Pointer::Mouse) {
            self.dwell.note_press(button);
        }
        if let Some(action) = control.instant_action() {
            self.hold(source, Hold::Release(button.id.clone(), action.clone()));
        }
        self.take_effect(button, tree)
    }

    pub(super) fn tap(
        &mut self,
        button: &Component<Action>,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        let control = button
            .control
            .as_ref()
            .filter(|control| control.is_enabled)?;
        match control.instant_action() {
            Some(action) => Some(ActionEvent::Tapped(action.clone())),
            None => self.take_effect(button, tree),
        }
    }

    fn take_effect(
        &mut self,
        button: &Component<Action>,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        match &button.control.as_ref()?.effect {
            ControlEffect::Perform(action) => Some(ActionEvent::Performed(action.clone())),
            ControlEffect::Scroll(share) => {
                self.scroll.by_pages(*share, tree);
                None
            }
            ControlEffect::Edit(_) => {
                self.press_field(button, tree);
                None
            }
            ControlEffect::Spell(key) => self.spell(*key, tree),
        }
    }

    fn obey_reader(
        &mut self,
        request: &ReaderEvent,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        match request {
            ReaderEvent::Click(id) => self.tap(tree.find(id)?.component, tree),
            ReaderEvent::SetText(id, text) => self.set_text(id, text, tree),
            ReaderEvent::Focus(id) => {
                self.focus.place(tree.find(id)?.component);
                self.reveal_ring(tree);
                None
            }
            ReaderEvent::Listening(_) => None,
        }
    }

    pub(super) fn is_held(&self, source: Source) -> bool {
        self.held.iter().any(|(other, _)| *other == source)
    }

    pub(super) fn is_selecting(&self, source: Source) -> bool {
        let mut held = self.held.iter();
        held.any(|(other, hold)| *other == source && matches!(hold, Hold::Select))
    }

    /// The id of the instant button that it holds down.
    pub(super) fn button_held_by(&self, source: Source) -> Option<&str> {
        self.held.iter().find_map(|(other, hold)| match hold {
            Hold::Release(id, _) if *other == source => Some(id.as_str()),
            _ => None,
        })
    }

    /// It is down, and has pressed nothing.
    pub(super) fn is_idle(&self, source: Source) -> bool {
        let mut held = self.held.iter();
        held.any(|(other, hold)| *other == source && matches!(hold, Hold::Nothing))
    }

    pub(super) fn hold(&mut self, source: Source, hold: Hold<Action>) {
        self.held.retain(|(other, _)| *other != source);
        self.held.push((source, hold));
    }

    /// `at` is where a pointer came up.
    pub(super) fn release(
        &mut self,
        source: Source,
        at: Option<Point>,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        let index = self.held.iter().position(|(other, _)| *other == source)?;
        let (_, hold) = self.held.remove(index);
        match hold {
            Hold::Nothing | Hold::Select => None,
            Hold::Release(_, action) => Some(ActionEvent::Released(action)),
            Hold::Click(id) => {
                let button = tree.button_at(at?)?.component;
                let is_inside = button.id == id && button.is_enabled();
                is_inside.then(|| self.press(source, button, tree))?
            }
        }
    }
}
