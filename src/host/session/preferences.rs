//! The player's settings, kept in step with their file.

use super::World;
use crate::host::settings::{MUTE, VOLUME};
use crate::host::{Device, Event, GameEntry, SettingValues, Settings};
use crate::locales::Language;
use crate::storage::{Errand, SettingChange, StoredSettings};
use crate::toolkit::{Message, Shortcut};

pub(crate) struct Preferences {
    pub values: SettingValues,
    pub settings: Settings,
    /// `--mute` silences the window without being a setting.
    pub is_muted: bool,
    pub(super) device: Device,
    /// What the file held when it was last read.
    pub(super) stored: StoredSettings,
    /// A damaged file is left as it is, for its owner to mend.
    is_damaged: bool,
}

impl Preferences {
    pub(super) fn new(games: &'static [GameEntry], is_muted: bool, device: Device) -> Self {
        let mut values = SettingValues::defaults(games);
        values.follow(device);
        Self {
            settings: Settings::of(&values),
            values,
            is_muted,
            device,
            stored: Ok(Vec::new()),
            is_damaged: false,
        }
    }

    pub(crate) fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.device.language)
    }

    /// Scripts rely on the title, so only the player's own choice translates it.
    pub(crate) fn title_language(&self) -> Language {
        self.settings.language.unwrap_or(Language::ENGLISH)
    }

    pub(crate) fn set_device(&mut self, device: Device) {
        self.device = device;
        self.values.follow(device);
        self.settings = Settings::of(&self.values);
    }

    pub(super) fn take_stored(&mut self, stored: StoredSettings, world: &mut World) {
        let (values, fault) = self.values.afresh().taking(&stored);
        let settings = Settings::of(&values);
        if settings.is_muted != self.settings.is_muted {
            self.set_muted(settings.is_muted, world);
        }
        self.values = values;
        self.settings = settings;
        self.stored = stored;
        self.is_damaged = fault.is_some();
        if let Some(fault) = fault {
            world.warn(fault);
        }
    }

    pub(super) fn change(
        &mut self,
        key: &str,
        value: &str,
        world: &mut World,
    ) -> Result<(), Message> {
        self.values.set(key, value)?;
        self.save(vec![self.values.line_for(key)], world);
        if key == MUTE.key {
            self.set_muted(self.settings.is_muted, world);
        }
        if key == VOLUME.key {
            world.emit(Event::SoundTried);
        }
        Ok(())
    }

    pub(super) fn swap_keys(
        &mut self,
        intent: &str,
        key: Shortcut,
        world: &mut World,
    ) -> Result<(), Message> {
        let settings = self.values.swap(intent, key)?;
        self.save(
            settings
                .iter()
                .map(|key| self.values.line_for(key))
                .collect(),
            world,
        );
        Ok(())
    }

    pub(super) fn reset(&mut self, world: &mut World) {
        let changes = self.values.reset();
        self.save(changes, world);
        self.set_muted(false, world);
    }

    fn save(&mut self, changes: Vec<SettingChange>, world: &mut World) {
        self.settings = Settings::of(&self.values);
        if !self.is_damaged {
            world.store.send(Errand::SaveSettings(changes));
        }
    }

    fn set_muted(&mut self, is_muted: bool, world: &mut World) {
        if is_muted != self.is_muted {
            self.is_muted = is_muted;
            world.emit(Event::Muted(is_muted));
        }
    }
}
