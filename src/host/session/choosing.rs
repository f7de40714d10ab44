//! Choosing players and settings.

use super::Session;
use crate::host::Page;
use crate::host::settings::{MUTE, Preset, is_a_switch};
use crate::storage::Errand;
use crate::storage::players::Player;
use crate::toolkit::{Key, Message, Shortcut};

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
    pub(crate) fn save_player(
        &mut self,
        old_name: Option<String>,
        mut player: Player,
        preset: Preset,
    ) {
        player.name = Player::new(&player.name, &[]).name;
        self.world.store.send(Errand::SavePlayer {
            old_name: old_name.clone(),
            player: player.clone(),
        });
        let Some(old_name) = old_name else {
            return self.welcome(player.name, preset);
        };
        if self.profile.is_called(&old_name) {
            self.profile.player = Some(player);
        }
        self.show(Page::Players);
    }

    /// The store has their first settings and options before the window turns to them.
    fn welcome(&mut self, name: String, preset: Preset) {
        let mut settings = self.profile.preferences.values.lines_for_new_player();
        settings.extend(
            preset
                .settings()
                .iter()
                .map(|&(key, value)| (key.to_owned(), Some(value.to_owned()))),
        );
        let games = self
            .library
            .games
            .iter()
            .filter(|_| preset == Preset::SmallChild);
        let options = games
            .map(|game| (game.name, game.for_a_small_child))
            .collect();
        // Their journals are closed while the store is still turned to the last player.
        self.interrupt();
        self.board.clear(&mut self.world);
        self.world.store.send(Errand::SetUpPlayer {
            name: name.clone(),
            settings,
            options,
        });
        self.choose_player(Some(name));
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
            Ok(()) => {
                self.apply_settings();
                self.keep_to_the_lock();
            }
            Err(fault) => self.world.warn(fault),
        }
    }

    pub(crate) fn toggle_mute(&mut self) {
        let is_muted = self.profile.preferences.is_muted;
        self.change_setting(MUTE.key, if is_muted { "off" } else { "on" });
    }

    /// A key that is in use is offered for a swap. Choosing it a second time takes the offer.
    pub(crate) fn choose_key(&mut self, intent: &'static str, key: Shortcut) {
        let is_offered =
            matches!(self.page(), Some(&Page::NewKey { swap, .. }) if swap == Some(key));
        let (preferences, world) = (&mut self.profile.preferences, &mut self.world);
        let outcome = match key {
            _ if is_offered => preferences.swap_keys(intent, key, world),
            Shortcut::Key(Key::Tab) if !is_a_switch(intent) => Err(Message::new("key-cannot-tab")),
            Shortcut::Key(Key::Control) if !is_a_switch(intent) => {
                Err(Message::new("key-cannot-alone"))
            }
            _ => preferences.change(&format!("key.{intent}"), &key.name(), world),
        };
        match outcome {
            Ok(()) => self.go_back(),
            Err(reason) => self.refuse_key(intent, Some(key), reason),
        }
    }

    /// Tab is on its way to the button that swaps, so an offer outlasts it.
    pub(crate) fn refuse_key(
        &mut self,
        intent: &'static str,
        key: Option<Shortcut>,
        reason: Message,
    ) {
        let mut values = self.profile.preferences.values.clone();
        let swap = match (key, self.page()) {
            (Some(Shortcut::Key(Key::Tab)), Some(&Page::NewKey { swap, .. })) => swap,
            _ => key.filter(|&key| values.swap(intent, key).is_ok()),
        };
        self.show(Page::NewKey {
            intent,
            refusal: Some(reason),
            swap,
        });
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
