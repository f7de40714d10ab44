//! What the settings mean.

use std::time::Duration;

use super::SMALL_CHILD;
use super::{
    CONTRAST, DELAY, DWELL, FLASH, HOLD_TIME, IGNORE_REPEAT, LANGUAGE, LOCK, MUTE, RATE,
    RESUME_COUNT, SCAN_TIME, SWITCH, SWITCH_CLICK, SettingValues, TEXT, TIME_LIMITS, VOICE,
    VOICE_RATE, VOLUME,
};
use crate::host::KeyRepeat;
use crate::locales::Language;
use crate::toolkit::{InputSettings, SwitchMode, Theme};

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub input_settings: InputSettings,
    /// Both from 0 to 1: as the player sets it, and what samples are multiplied by.
    pub volume: f32,
    pub gain: f32,
    pub has_voice: bool,
    /// 1 is the usual.
    pub voice_rate: f32,
    pub is_locked: bool,
    pub is_for_a_child: bool,
    pub counts_on_resuming: bool,
    pub is_muted: bool,
    pub is_gentle: bool,
    /// 1 for text of the usual size.
    pub text_size: f32,
    pub theme: &'static Theme,
    pub has_time_limits: bool,
    /// `None` where it is left to the system.
    pub language: Option<Language>,
    pub key_repeat: KeyRepeat,
}

impl Settings {
    pub(crate) fn of(values: &SettingValues) -> Self {
        let switch_mode = match values.get(&SWITCH) {
            "scan" => SwitchMode::Scan(Duration::from_secs_f64(values.number(&SCAN_TIME))),
            "step" => SwitchMode::Step,
            _ => SwitchMode::Off,
        };
        let milliseconds = |spec| Duration::from_millis(values.number(spec) as u64);
        let dwell = Duration::from_secs_f64(values.number(&DWELL));
        Self {
            input_settings: InputSettings {
                switch_mode,
                is_click_a_switch: values.get(&SWITCH_CLICK) == "on",
                ignore_repeat: milliseconds(&IGNORE_REPEAT),
                hold_time: milliseconds(&HOLD_TIME),
                dwell: (!dwell.is_zero()).then_some(dwell),
            },
            volume: values.number(&VOLUME) as f32 / 100.0,
            has_voice: values.get(&VOICE) == "on",
            voice_rate: values.number(&VOICE_RATE) as f32 / 100.0,
            is_locked: values.get(&LOCK) == "on",
            is_for_a_child: values.get(&SMALL_CHILD) == "on",
            counts_on_resuming: values.get(&RESUME_COUNT) == "on",
            gain: gain(values.number(&VOLUME) as f32),
            is_muted: values.get(&MUTE) == "on",
            is_gentle: values.get(&FLASH) == "gentle",
            text_size: values.number(&TEXT) as f32 / 100.0,
            theme: match values.get(&CONTRAST) {
                "high" => &Theme::HIGH_CONTRAST,
                _ => &Theme::NORMAL,
            },
            has_time_limits: values.get(&TIME_LIMITS) == "on" && switch_mode == SwitchMode::Off,
            language: Language::tagged(values.get(&LANGUAGE)),
            key_repeat: KeyRepeat {
                delay: milliseconds(&DELAY),
                rate: milliseconds(&RATE),
            },
        }
    }
}

/// Each step of the volume is the same number of decibels, which the ear hears as even.
fn gain(volume: f32) -> f32 {
    const DECIBELS_A_POINT: f32 = 0.4;
    match volume {
        0.0 => 0.0,
        _ => 10f32.powf((volume - 100.0) * DECIBELS_A_POINT / 20.0),
    }
}
