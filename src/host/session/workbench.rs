//! Lends the open workshop its desk, and does what it wishes.

use super::Session;
use crate::host::page::Page;
use crate::host::settings::WEB_ADDRESS;
use crate::host::{Desk, GameEntry, Options, Problem, Wish, Workshop, WorkshopAction};
use crate::storage::Errand;

impl Session {
    /// Opens a game's workshop, perhaps to do something there.
    pub(crate) fn visit(&mut self, game: &'static GameEntry, action: Option<WorkshopAction>) {
        self.show(Page::Workshop(game));
        if let Some(action) = action {
            self.at_workshop(|workshop, desk| workshop.perform(action.as_ref(), desk));
        }
    }

    /// `None` unless a workshop is the top page.
    pub(crate) fn at_workshop<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Workshop, &mut Desk) -> T,
    ) -> Option<T> {
        let &Page::Workshop(game) = self.page()? else {
            return None;
        };
        let preferences = &self.profile.preferences;
        let mut desk = Desk {
            library: &self.library,
            player: self.profile.name(),
            strings: preferences.language().strings(),
            page_address: self.page_address.as_deref(),
            wish: None,
            own_web_address: preferences.values.get(&WEB_ADDRESS),
            world: &mut self.world,
        };
        let outcome = work(self.pages.workshop.as_deref_mut()?, &mut desk);
        let wish = desk.wish;
        let changes = self.library.archive.take_changes();
        if !changes.is_empty() {
            self.world.store.send(Errand::ChangeShared(changes));
        }
        match wish {
            Some(Wish::Play { options, player }) => self.play_from_workshop(game, &options, player),
            Some(Wish::KeepWebAddress(address)) => self.change_setting(WEB_ADDRESS.key, &address),
            Some(Wish::ShowError(cause)) => self.fail(Problem::error(cause)),
            None => {}
        }
        Some(outcome)
    }

    fn play_from_workshop(
        &mut self,
        game: &'static GameEntry,
        values: &[(&str, String)],
        player: Option<String>,
    ) {
        let mut options = Options::defaults(game, self.profile.usual_speed, &self.library);
        for (key, value) in values {
            if let Err(problem) = options.set(key, value.as_ref(), &mut Vec::new()) {
                return self.fail(problem);
            }
        }
        match player.filter(|name| !self.profile.is_called(name)) {
            Some(name) => {
                self.choose_player(Some(name));
                self.awaits_player = Some(options);
            }
            None => self.open_as_read(options),
        }
    }
}
