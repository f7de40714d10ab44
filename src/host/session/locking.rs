//! The child lock. `Command::passes_the_lock` says what it lets through.

use super::Session;
use crate::host::lock::{Combination, Dial, Verdict};
use crate::host::page::Page;
use crate::host::settings::LOCK;

/// The section of the remembered options that names the game to come back to.
const SECTION: &str = "locked";
const GAME_KEY: &str = "game";

impl Session {
    /// Under the lock there is a game on the board, and no page but a pause over it.
    pub(super) fn keep_to_the_lock(&mut self) {
        if !self.settings().is_locked || self.pages.sign_off_end().is_some() {
            return;
        }
        let is_allowed = |page: &Page| {
            matches!(
                page,
                Page::Pause | Page::Start | Page::Count { .. } | Page::Unlock(_)
            )
        };
        let Some(options) = self.playing().map(|playing| playing.options().clone()) else {
            let names = self.profile.remembered.values(SECTION, GAME_KEY);
            let game = names
                .first()
                .and_then(|name| self.library.game_called(name));
            self.open(
                self.profile
                    .usual_options(game.unwrap_or(&self.library.games[0])),
            );
            return;
        };
        if self.profile.remembered.values(SECTION, GAME_KEY) != [options.game.name]
            || !self.profile.usual_options(options.game).is_like(&options)
        {
            self.profile.remember(&options, &mut self.world);
            self.profile.keep(
                SECTION,
                vec![(GAME_KEY.to_owned(), options.game.name.to_owned())],
                &mut self.world,
            );
        }
        if !self.pages.stack.iter().all(is_allowed) {
            self.pages.stack = vec![Page::Pause];
            self.prepare_page();
        }
    }

    pub(crate) fn ask_to_unlock(&mut self) {
        self.pages.tries += 1;
        let seed = self.playing().map_or(0, |playing| playing.recording.seed);
        self.show(Page::Unlock(Combination::new(
            seed.wrapping_add(self.pages.tries.into()),
        )));
    }

    /// One wrong press, and the game is back.
    pub(crate) fn dial(&mut self, dial: Dial) {
        let Some(Page::Unlock(combination)) = self.pages.stack.last_mut() else {
            return;
        };
        match combination.judge(dial) {
            Verdict::GoesOn => {}
            Verdict::Wrong => self.go_back(),
            Verdict::Opens => {
                self.change_setting(LOCK.key, "off");
                self.go_back();
            }
        }
    }
}
