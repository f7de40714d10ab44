//! Who a new player is. It only chooses their first settings and options.

use super::{
    CONTRAST, DWELL, FLASH, LANGUAGE, SCAN_TIME, SWITCH, SWITCH_CLICK, SettingValues, TEXT,
};
use crate::host::GameEntry;
use crate::storage::SettingChange;
use crate::toolkit::InputDevice;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Preset {
    #[default]
    Anyone,
    SmallChild,
    SwitchUser,
    LowVision,
}

impl Preset {
    /// Each with the id of its button, and its message.
    pub(crate) const ALL: [(Self, &str, &str); 4] = [
        (Self::Anyone, "Anyone", "preset-anyone"),
        (Self::SmallChild, "Small Child", "preset-child"),
        (Self::SwitchUser, "Switch User", "preset-switch"),
        (Self::LowVision, "Low Vision", "preset-vision"),
    ];

    /// Whoever adds a player must still be able to see and work the window afterwards. So the new
    /// player begins with the window's look, and with the switch or dwell that pressed Save, if one did.
    pub(crate) fn first_settings(
        self,
        present: &SettingValues,
        input_device: InputDevice,
    ) -> Vec<SettingChange> {
        let mut keys = vec![TEXT.key, CONTRAST.key, FLASH.key, LANGUAGE.key];
        match input_device {
            _ if self == Self::SmallChild => {}
            InputDevice::Switch => keys.extend([
                SWITCH.key,
                SCAN_TIME.key,
                SWITCH_CLICK.key,
                "key.switch",
                "key.switch-next",
            ]),
            InputDevice::Dwell => keys.push(DWELL.key),
            InputDevice::Pointer | InputDevice::Keys | InputDevice::Reader => {}
        }
        let mut lines = Vec::from_iter(keys.into_iter().map(|key| present.line_for(key)));
        lines.retain(|(_, value)| value.is_some());
        for &(key, value) in self.own_settings() {
            lines.push((key.to_owned(), Some(value.to_owned())));
        }
        lines
    }

    /// By the game's name.
    pub(crate) fn first_options(
        self,
        games: &[GameEntry],
    ) -> Vec<(&'static str, Vec<(String, String)>)> {
        let mut options = Vec::new();
        for game in games {
            let pairs = game
                .for_a_small_child
                .iter()
                .map(|&(key, value)| (key.to_owned(), value.to_owned()));
            if self == Self::SmallChild && pairs.len() > 0 {
                options.push((game.name, pairs.collect()));
            }
        }
        options
    }

    fn own_settings(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Anyone => &[],
            Self::SmallChild => &[("voice", "on"), ("small-child", "on")],
            // Whoever is adding the player keeps the mouse.
            Self::SwitchUser => &[("switch", "scan"), ("switch-click", "off")],
            Self::LowVision => &[("text", "200"), ("contrast", "high")],
        }
    }
}
