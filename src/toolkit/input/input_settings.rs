//! How a player works the window.

use std::time::Duration;

use super::SwitchMode;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct InputSettings {
    pub switch_mode: SwitchMode,
    /// Otherwise the mouse stays a pointer during a scan, for a helper.
    pub is_click_a_switch: bool,
    /// A press this soon after a release is not counted.
    pub ignore_repeat: Duration,
    /// A press counts once it has been held this long.
    pub hold_time: Duration,
    /// The mouse presses a button by resting on it this long.
    pub dwell: Option<Duration>,
}

/// What a button was pressed with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum InputDevice {
    Pointer,
    #[default]
    Keys,
    Switch,
    Dwell,
    Reader,
}

impl InputDevice {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pointer => "pointer",
            Self::Keys => "keys",
            Self::Switch => "switch",
            Self::Dwell => "dwell",
            Self::Reader => "reader",
        }
    }
}
