//! The Cards page: the decks that the computer keeps, and all that is done with them.
//!
//! It is built as a game is. [`Cards`] is its model, `button_listener` turns actions into calls on
//! that, and `frame` has a file for each screen.

mod button_listener;
mod editing;
mod frame;
pub(crate) mod hand_in;
pub(crate) mod importing;
pub(crate) mod link;
mod model;
mod printing;
pub(crate) mod results;
mod sending;
#[cfg(test)]
mod tests;
pub(crate) mod words;

use std::any::Any;
use std::path::PathBuf;
use std::rc::Rc;

use self::button_listener::{Action, ButtonListener};
use self::model::{Cards, Screen};
use super::lesson::Lesson;
use crate::host::{Desk, GameCommand, Workshop, WorkshopAction, WorkshopEntry};
use crate::toolkit::{ActionListener, Button, Environment, Icon, View};

const ICON: Icon =
    "M8 34 66 34 66 90 8 90 Z M30 32 30 12 92 12 92 68 68 68 M24 54 50 54 M24 70 42 70";
pub(super) const SEND: Icon = "M8 46 92 10 66 90 46 56 Z M46 56 92 10";

pub(super) const WORKSHOP: WorkshopEntry = WorkshopEntry {
    key: link::KEY,
    id: "Cards",
    icon: ICON,
    open: || Box::new(Cards::default()),
    follow_link: |value| Rc::new(Action::FollowLink(value.to_owned())),
};

/// In a cramped window the cards need the room, and the menu has the button too.
pub(super) fn bar_button<Play>(env: &Environment) -> Option<Button<GameCommand<Play>>> {
    let button = Button::new(
        WORKSHOP.id,
        env.text(WORKSHOP.key),
        GameCommand::Visit(None),
    );
    (!env.is_cramped()).then(|| button.icon(ICON))
}

pub(super) fn handing_in(lesson: Lesson) -> WorkshopAction {
    Rc::new(Action::HandInGame(lesson))
}

impl Workshop for Cards {
    fn screen_name(&self) -> &'static str {
        self.screen().name()
    }

    fn view(&self, env: &Environment) -> View<WorkshopAction> {
        frame::view(self, env).map(|action| Rc::new(action))
    }

    fn perform(&mut self, action: &dyn Any, desk: &mut Desk) {
        if let Some(action) = action.downcast_ref::<Action>() {
            ButtonListener.action_performed(action.clone(), self, desk);
        }
    }

    fn go_back(&mut self, desk: &mut Desk) -> bool {
        self.leave_screen(desk)
    }

    fn refresh(&mut self, desk: &mut Desk) {
        self.read_decks(desk);
    }

    fn take_files(&mut self, paths: Vec<PathBuf>, desk: &mut Desk) {
        let outcome = match self.screen() {
            Screen::Results(_) => results::read_file(&paths[0], desk.library.files)
                .map(|text| self.take_lines(&text, desk)),
            _ => self.open_files(&paths, desk),
        };
        outcome.unwrap_or_else(|fault| desk.fail(fault));
    }

    fn take_paste(&mut self, text: &str, field: Option<&str>, desk: &mut Desk) -> bool {
        let is_a_table = text.trim().contains(['\n', '\r', '\t']);
        match self.screen() {
            Screen::Results(_) => self.take_lines(text, desk),
            Screen::List | Screen::Deck => self.paste_deck(text, desk),
            Screen::Editor if is_a_table || field.is_none() => self.paste_rows(text, field, desk),
            _ => return false,
        }
        true
    }

    fn take_photos(&mut self, desk: &mut Desk) {
        self.keep_photos(desk);
    }
}
