//! Choosing players and settings.

use super::Session;
use crate::host::Page;
use crate::host::settings::MUTE;
use crate::storage::Errand;
use crate::storage::players::Player;
use crate::toolkit::Shortcut;

impl Session {
    /// A game in progress stays with the player who began it.
    pub(crate) fn choose_player(&mut self, name: Option<String>) {
        if name.as_ref() == self.profile.player.as_ref().map(|player| &player.name) {
            return self.show(Page::Menu);
        }
        self.interrupt();
        self.board.clear(&mut self.world);
        self.board.shelf.stored.clear();
        self.world.store.send(Errand::ChoosePlayer(name));
        self.pages.stack = vec![Page::Menu];
        self.prepare_page();
    }

    /// `old_name` is `None` for a new player, who then plays.
    pub(crate) fn save_player(&mut self, old_name: Option<String>, mut player: Player) {
        player.name = Player::new(&player.name, &[]).name;
        self.world.store.send(Errand::SavePlayer {
            old_name: old_name.clone(),
            player: player.clone(),
        });
        let Some(old_name) = old_name else {
            let lines = self.profile.preferences.values.lines_for_new_player();
            self.choose_player(Some(player.name));
            if !lines.is_empty() {
                self.world.store.send(Errand::SaveSettings(lines));
                self.world.store.send(Errand::ReadSettings);
            }
            return;
        };
        if self.profile.is_called(&old_name) {
            self.profile.player = Some(player);
        }
        self.show(Page::Players);
    }

    pub(crate) fn remove_player(&mut self, name: String) {
        if self.profile.is_called(&name) {
            self.choose_player(None);
        }
        self.world.store.send(Errand::RemovePlayer(name));
        self.show(Page::Players);
    }

    pub(crate) fn change_setting(&mut self, key: &str, value: &str) {
        match self.profile.preferences.change(key, value, &mut self.world) {
            Ok(()) => self.apply_settings(),
            Err(fault) => self.world.warn(fault),
        }
    }

    pub(crate) fn toggle_mute(&mut self) {
        let is_muted = self.profile.preferences.is_muted;
        self.change_setting(MUTE.key, if is_muted { "off" } else { "on" });
    }

    pub(crate) fn choose_key(&mut self, intent: &'static str, shortcut: Shortcut) {
        let (key, value) = (format!("key.{intent}"), shortcut.name());
        match self
            .profile
            .preferences
            .change(&key, &value, &mut self.world)
            .err()
        {
            None => self.go_back(),
            refusal => self.show(Page::NewKey { intent, refusal }),
        }
    }

    pub(crate) fn reset_settings(&mut self) {
        self.profile.preferences.reset(&mut self.world);
        self.apply_settings();
    }

    pub(super) fn apply_settings(&mut self) {
        self.bind_keys();
        let settings = self.settings();
        if let Some(playing) = self.board.playing.as_mut().filter(|game| !game.is_over) {
            playing.follow_settings(settings.has_time_limits, settings.key_repeat);
        }
        self.hear_game();
    }
}
