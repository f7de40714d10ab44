//! Changing settings, and putting them into effect.

use super::Session;
use crate::host::{GameEvent, Page, Settings, Step, StepInput};
use crate::storage::{Errand, SettingLine};
use crate::toolkit::{Message, Shortcut};

impl Session {
    /// `value` is one that the page or a key offered, so it is valid.
    pub(crate) fn change_setting(&mut self, key: &str, value: &str) {
        if let Err(fault) = self.try_to_change_setting(key, value) {
            self.warn(fault);
        }
    }

    pub(crate) fn toggle_mute(&mut self) {
        self.change_setting("mute", if self.is_muted { "off" } else { "on" });
    }

    /// Plays a tone, which also makes the speaker look for its device again.
    pub(crate) fn try_sound(&mut self) {
        self.events.push(GameEvent::SoundTried);
    }

    pub(crate) fn choose_key(&mut self, intent: &'static str, shortcut: Shortcut) {
        match self.try_to_change_setting(&format!("key.{intent}"), &shortcut.name()) {
            Ok(()) => self.go_back(),
            Err(fault) => self.show(Page::NewKey {
                intent,
                refusal: Some(fault),
            }),
        }
    }

    pub(crate) fn reset_settings(&mut self) {
        let lines = self.settings.reset();
        self.save_settings(lines);
        self.set_muted(false);
        self.apply_settings();
    }

    /// Someone may have changed the file while the window did not have the focus.
    pub(crate) fn read_settings_again(&mut self) {
        self.errands.push(Errand::ReadSettings);
    }

    /// `stored` is the file's contents, or why it cannot be read.
    pub(super) fn take_settings(&mut self, stored: Result<Vec<SettingLine>, String>) {
        let (settings, fault) = Settings::read(&stored, self.games);
        if settings.is_muted() != self.settings.is_muted() {
            self.set_muted(settings.is_muted());
        }
        self.settings = settings;
        self.stored_settings = stored;
        self.are_settings_damaged = fault.is_some();
        if let Some(fault) = fault {
            self.warn(fault);
        }
        self.apply_settings();
    }

    /// Tells the game on the board of each setting that it plays by, if that has changed.
    pub(super) fn tell_game_of_settings(&mut self) {
        let Some(playing) = self.playing.as_mut().filter(|playing| !playing.is_over) else {
            return;
        };
        let game = playing.options().game;
        let has_time_limits = self.settings.has_time_limits();
        let key_repeat = self.settings.key_repeat();
        let mut changes = Vec::new();
        if game.has_time_limits && playing.has_time_limits != has_time_limits {
            changes.push(StepInput::TimeLimits(has_time_limits));
        }
        if game.repeats_keys && playing.key_repeat() != key_repeat {
            changes.push(StepInput::KeyRepeat(key_repeat));
        }
        if changes.is_empty() {
            return;
        }
        for input in changes {
            let time = playing.now();
            playing.take_step(Step { time, input }).ok();
        }
        self.hear_game();
    }

    fn try_to_change_setting(&mut self, key: &str, value: &str) -> Result<(), Message> {
        self.settings.set(key, value)?;
        self.save_settings(vec![self.settings.line_for(key)]);
        match key {
            "mute" => self.set_muted(self.settings.is_muted()),
            "volume" => self.try_sound(),
            _ => {}
        }
        self.apply_settings();
        Ok(())
    }

    fn save_settings(&mut self, lines: Vec<(String, Option<String>)>) {
        if !self.are_settings_damaged {
            self.errands.push(Errand::SaveSettings(lines));
        }
    }

    fn set_muted(&mut self, is_muted: bool) {
        if is_muted != self.is_muted {
            self.is_muted = is_muted;
            self.events.push(GameEvent::Muted(is_muted));
        }
    }

    fn apply_settings(&mut self) {
        self.bind_keys();
        self.tell_game_of_settings();
    }
}
