//! Input meets the tree, and what it presses is carried out.

use std::cell::OnceCell;

use super::Host;
use crate::host::command::CommandListener;
use crate::host::session::Session;
use crate::host::{Command, Page};
use crate::toolkit::{ActionEvent, ActionListener, Event, Input, LetterBoard, Selection, Tree};

/// What the tree shows of the input.
#[derive(PartialEq)]
struct LookOfInput {
    scroll_offset: f32,
    field: Option<(String, Selection)>,
    letters: Option<LetterBoard>,
}

impl Host {
    pub(super) fn handle_input(&mut self, event: Event) {
        self.has_mouse_moved_last = match event {
            Event::PointerMoved(..) => true,
            Event::KeyDown(_) | Event::Reader(_) => false,
            _ => self.has_mouse_moved_last,
        };
        match event {
            // If its last release was lost, whatever it held must not stay down for good.
            Event::PointerDown(pointer, ..) => self.dispatch(&Event::PointerUp(pointer, None)),
            Event::KeyDown(stroke) if self.session.keymap.learn(&stroke) => self.invalidate(),
            _ => {}
        }
        self.dispatch(&event);
    }

    /// A workshop may make more of it than a field could.
    pub(super) fn paste(&mut self, text: String) {
        let field = self
            .input
            .chosen_field(self.tree())
            .map(|field| field.id.clone());
        let is_taken = self
            .session
            .at_workshop(|workshop, desk| workshop.take_paste(&text, field.as_deref(), desk));
        if is_taken != Some(true) {
            self.dispatch(&Event::Pasted(Some(text)));
        }
    }

    /// Presses that time has made: one that was held for long enough, and a dwell.
    pub(super) fn press_what_is_due(&mut self) {
        while let Some(press) = self.steadier.take_due(self.session.world.now) {
            self.handle_input(press);
        }
        if self.session.settings().hands.dwell.is_some() {
            self.tell_listeners();
            let action = self.with_input(|input, tree, _| input.dwell(tree));
            self.perform(action);
        }
    }

    /// Says whether the ring has moved.
    pub(super) fn move_scan(&mut self) -> bool {
        let is_being_set_up = matches!(self.session.page(), Some(Page::Settings));
        self.input
            .set_hands(self.session.settings().hands, is_being_set_up);
        if !self.input.is_scanning() {
            return false;
        }
        let names = self.with_input(|input, tree, _| input.scan(tree));
        names.iter().for_each(|name| log::info!("focus {name}"));
        !names.is_empty()
    }

    /// A key that is still down works at once in a game that has just been uncovered.
    pub(super) fn press_held_keys_if(&mut self, was_covered: bool) {
        if was_covered && self.session.page().is_none() {
            for action in
                self.with_input(|input, tree, session| input.press_held_keys(tree, &session.keymap))
            {
                self.perform(Some(action));
            }
        }
    }

    /// Lends the input the tree. If it scrolls or moves the caret, the tree is laid out again.
    pub(super) fn with_input<T>(
        &mut self,
        act: impl FnOnce(&mut Input<Command>, &Tree<Command>, &Session) -> T,
    ) -> T {
        let before = self.look_of_input();
        let screen = self.screen.take().unwrap_or_else(|| self.derive_screen());
        let outcome = act(&mut self.input, &screen.tree, &self.session);
        self.screen = OnceCell::from(screen);
        let after = self.look_of_input();
        if after != before {
            self.invalidate();
        }
        // Letters that have just come up may cover their own field.
        if let (None, Some(_), Some((id, _))) = (before.letters, after.letters, after.field) {
            self.reveal(&id);
        }
        outcome
    }

    fn dispatch(&mut self, event: &Event) {
        let action =
            self.with_input(|input, tree, session| input.dispatch(event, tree, &session.keymap));
        let was_covered = self.session.page().is_some();
        self.perform(action);
        self.press_held_keys_if(was_covered);
    }

    fn perform(&mut self, action: Option<ActionEvent<Command>>) {
        self.session.means = self.input.means;
        let session = &mut self.session;
        match action {
            None => return,
            Some(ActionEvent::Performed(Command::ListComponents)) => {
                let lines = list_components(self.tree());
                return lines.iter().for_each(|line| log::info!("{line}"));
            }
            Some(ActionEvent::Performed(Command::SayStatus)) => {
                return self.speak(|voice, screen, _, env| voice.say_status(screen, env));
            }
            Some(ActionEvent::Tapped(command)) => {
                CommandListener.action_performed(command.clone(), session, &mut ());
                CommandListener.action_released(command, session, &mut ());
            }
            Some(ActionEvent::Performed(command)) => {
                CommandListener.action_performed(command, session, &mut ())
            }
            Some(ActionEvent::Released(command)) => {
                CommandListener.action_released(command, session, &mut ())
            }
        }
        self.invalidate();
    }

    fn look_of_input(&self) -> LookOfInput {
        let typing = self.input.typing(self.session.screen_name());
        LookOfInput {
            scroll_offset: self.scroll_offset(),
            field: typing.map(|typing| (typing.id.clone(), typing.selection)),
            letters: typing.and_then(|typing| typing.board),
        }
    }
}

/// As AWT's `list()` does.
fn list_components(tree: &Tree<Command>) -> Vec<String> {
    let mut lines = Vec::new();
    for component in tree.listed() {
        let place = component.reach().pixels();
        let corner = format!("{} {}", place.left, place.top);
        let size = format!("{} {}", place.width(), place.height());
        lines.push(format!("component {corner} {size} {}", component.id));
    }
    lines
}
