//! The player's settings, kept in step with their file.

use super::Services;
use super::event::Event;
use crate::host::settings::{MUTE, VOLUME};
use crate::host::{Device, GameEntry, SettingValues, Settings};
use crate::locales::Language;
use crate::storage::{Change, SettingChange, StoredSettings};
use crate::toolkit::{Message, Shortcut};

pub(crate) struct Preferences {
    pub values: SettingValues,
    pub settings: Settings,
    /// `--mute` silences the window without being a setting.
    pub is_muted: bool,
    pub(crate) device: Device,
    /// What the file held when it was last read.
    pub(crate) stored: StoredSettings,
    /// A file with a bad line is left as it is, for its owner to mend.
    is_damaged: bool,
}

impl Preferences {
    pub(crate) fn new(games: &'static [GameEntry], is_muted: bool, device: Device) -> Self {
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

    pub(crate) fn take_stored(&mut self, stored: StoredSettings, services: &mut Services) {
        let (values, fault) = self.values.afresh().taking(&stored);
        let settings = Settings::of(&values);
        if settings.is_muted != self.settings.is_muted {
            self.set_muted(settings.is_muted, services);
        }
        self.values = values;
        self.settings = settings;
        self.is_damaged = fault.is_some() && stored.is_ok();
        self.stored = stored;
        if let Some(fault) = fault {
            services.warn(fault);
        }
    }

    pub(crate) fn change(
        &mut self,
        key: &str,
        value: &str,
        services: &mut Services,
    ) -> Result<(), Message> {
        self.values.set(key, value)?;
        self.save(vec![self.values.line_for(key)], services);
        if key == MUTE.key {
            self.set_muted(self.settings.is_muted, services);
        }
        if key == VOLUME.key {
            services.emit(Event::SoundTried);
        }
        Ok(())
    }

    pub(crate) fn swap_keys(
        &mut self,
        intent: &str,
        key: Shortcut,
        services: &mut Services,
    ) -> Result<(), Message> {
        let settings = self.values.swap(intent, key)?;
        self.save(
            settings
                .iter()
                .map(|key| self.values.line_for(key))
                .collect(),
            services,
        );
        Ok(())
    }

    pub(crate) fn reset(&mut self, services: &mut Services) {
        let changes = self.values.reset();
        self.save(changes, services);
        self.set_muted(false, services);
    }

    fn save(&mut self, changes: Vec<SettingChange>, services: &mut Services) {
        self.settings = Settings::of(&self.values);
        if !self.is_damaged {
            services.store.change(Change::SaveSettings(changes));
        }
    }

    fn set_muted(&mut self, is_muted: bool, services: &mut Services) {
        if is_muted != self.is_muted {
            self.is_muted = is_muted;
            services.emit(Event::Muted(is_muted));
        }
    }
}
