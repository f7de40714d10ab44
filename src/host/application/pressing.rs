//! Input meets the tree, and what it presses is carried out.

use crate::host::settings::{LANGUAGE, TEXT};
use std::cell::OnceCell;

use super::Host;
use crate::decks::share::hand_in::has_lines;
use crate::host::listeners::command::CommandListener;
use crate::host::pages::TRIAL_PAD;
use crate::host::settings::TRY_INTENT;
use crate::host::{CardsAction, Command, Page, Session};
use crate::toolkit::{
    ActionEvent, ActionListener, Component, Event, Input, InputSettings, Key, LetterBoard,
    Selection, Tree,
};

/// What the tree shows of the input.
#[derive(PartialEq)]
struct LookOfInput {
    scroll_offset: f32,
    field: Option<(String, Selection)>,
    letters: Option<LetterBoard>,
    has_had_a_key: bool,
    is_played_by_keys: bool,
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

    /// A table goes to a field that wants one, or else to the page. Other text goes into the field.
    pub(super) fn paste(&mut self, text: String) {
        let field = self
            .input
            .chosen_field(self.tree())
            .and_then(Component::field);
        let is_a_table = text.trim_end().contains(['\n', '\r', '\t']);
        let for_the_field = field
            .filter(|_| is_a_table)
            .and_then(|field| field.table_pasted(&text));
        let for_the_page = match self.session.page() {
            Some(Page::Cards(page)) if page.takes_paste(is_a_table || field.is_none()) => {
                Some(Command::Cards(CardsAction::Pasted(text.clone())))
            }
            _ => None,
        };
        let has_lines = self.session.pages.top_cards_page().is_some() && has_lines(&text);
        let lines = has_lines.then(|| Command::Cards(CardsAction::Pasted(text.clone())));
        match lines.or(for_the_field).or(for_the_page) {
            Some(command) => self.perform(Some(ActionEvent::Performed(command))),
            None => self.dispatch(&Event::Pasted(Some(text))),
        }
    }

    /// Presses that time has made: one that was held for long enough, and a dwell.
    pub(super) fn press_what_is_due(&mut self) {
        while let Some(press) = self.press_filter.take_due(self.session.services.now) {
            self.handle_input(press);
        }
        let dwell = self.input_settings_for(&Event::Wake).dwell;
        if dwell.is_some() || self.input.is_dwelling() {
            self.carry_out_effects();
            let action = self.with_input(|input, tree, _| input.dwell(dwell, tree));
            self.perform(action);
        }
    }

    /// Settings that are being made apply to the trial pad alone, until their page is left.
    pub(super) fn input_settings_for(&self, event: &Event) -> InputSettings {
        if !matches!(self.session.page(), Some(Page::Settings)) {
            return self.session.input_settings();
        }
        let target = match event {
            Event::PointerDown(_, at, _) => self
                .tree()
                .button_at(*at)
                .map(|placed| placed.component.id.clone()),
            Event::KeyDown(stroke) if self.session.keymap.intents(stroke).contains(&TRY_INTENT) => {
                Some(TRIAL_PAD.to_owned())
            }
            Event::ButtonDown(_) => Some(TRIAL_PAD.to_owned()),
            Event::KeyDown(stroke) if matches!(stroke.key, Some(Key::Enter | Key::Space)) => {
                self.focused().map(str::to_owned)
            }
            Event::KeyDown(_) => None,
            _ => self.input.pointed_at(self.tree()),
        };
        match target.as_deref() == Some(TRIAL_PAD) && !self.input.is_scanning() {
            true => self.session.settings().input_settings,
            false => self.session.input_settings(),
        }
    }

    /// Says whether the ring has moved.
    pub(super) fn move_scan(&mut self) -> bool {
        let was_scanning = self.input.is_scanning();
        self.input.set_input_settings(self.session.input_settings());
        // A page on a touch screen has its scroll buttons only for a scan.
        if self.input.is_scanning() != was_scanning {
            self.invalidate();
        }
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
        for action in std::mem::take(&mut self.input.more_actions) {
            self.perform(Some(action));
        }
        self.press_held_keys_if(was_covered);
    }

    fn perform(&mut self, action: Option<ActionEvent<Command>>) {
        self.session.input_device = self.input.input_device;
        let session = &mut self.session;
        if matches!(
            action,
            Some(ActionEvent::Performed(_) | ActionEvent::Tapped(_))
        ) {
            session.services.tie_notices_to(session.screen_name());
        }
        match action {
            None => return,
            Some(ActionEvent::Performed(Command::ListComponents)) => {
                let lines = list_components(self.tree());
                return lines.iter().for_each(|line| log::info!("{line}"));
            }
            Some(ActionEvent::Performed(Command::SayStatus)) => {
                return self.speak(|announcer, screen, _, env| announcer.say_status(screen, env));
            }
            Some(ActionEvent::Tapped(command)) => {
                CommandListener.action_performed(command.clone(), session, &mut ());
                CommandListener.action_released(command, session, &mut ());
            }
            // The whole page moves, and the button that would undo that must stay in sight.
            Some(ActionEvent::Performed(Command::Set(key, value)))
                if [TEXT.key, LANGUAGE.key].contains(&key) =>
            {
                CommandListener.action_performed(
                    Command::Set(key, value.clone()),
                    session,
                    &mut (),
                );
                self.invalidate();
                return self.reveal(&value);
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
            has_had_a_key: self.input.has_had_a_key,
            is_played_by_keys: self.input.is_played_by_keys,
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
