//! Tells a slip of the hand from a press that was meant. All times here are wall time.

use super::InputDevice;
use std::time::Duration;

use crate::toolkit::{Component, KeyId, Point, Pointer};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
/// In logical pixels. A finger never lands on the same spot twice.
const MOUSE_REACH: f32 = 8.0;
const FINGER_REACH: f32 = 24.0;
/// The click that raises a window arrives within this time of the focus.
const RAISING_TIME: Duration = Duration::from_millis(150);
/// Focus that comes this soon is the desktop's doing, not a click's.
const OPENING_TIME: Duration = Duration::from_secs(2);
const AFTER_SURPRISE: Duration = Duration::from_millis(150);
const AFTER_RESULT: Duration = Duration::from_millis(700);
/// Presses that are closer than this come from a hand that has not yet seen the result.
const STILL_TAPPING: Duration = Duration::from_millis(400);
/// A switch is slower than a hand, so a scan waits longer after a result that came without warning.
const SCAN_AFTER_SUDDEN_RESULT: Duration = Duration::from_millis(1500);

/// What a click landed on. Two pages may each have a `Back`, so the page counts too.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Target {
    pub page: &'static str,
    pub button: Option<String>,
}

struct FirstClick {
    at: Point,
    target: Target,
    until: Duration,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum WindowFocus {
    /// It has not had the focus yet.
    #[default]
    Opening,
    Held,
    Lost,
    /// It has just come, so a click now is the one that brought it.
    Arriving {
        until: Duration,
    },
}

#[derive(Default)]
pub(super) struct MisclickGuard {
    first_click: Option<FirstClick>,
    focus: WindowFocus,
    /// A button whose meaning has just changed, and until when it is ignored.
    surprise: Option<(String, Duration)>,
    /// The button that was pressed last, and until when pressing it again is a double click.
    last_press: Option<(String, Duration)>,
    /// The keys that have played since the last result.
    playing_keys: Vec<KeyId>,
    /// The keys that played up to the last result, and until when they leave it alone.
    result_keys: Vec<KeyId>,
    result_until: Duration,
    /// The last result came without warning.
    is_result_sudden: bool,
    scan_waits_until: Duration,
    /// After a sudden result, a click before then was meant for the board.
    clicks_wait_until: Duration,
}

impl MisclickGuard {
    pub(super) fn focus_gained(&mut self, now: Duration) {
        let was_elsewhere = match self.focus {
            WindowFocus::Opening => now > OPENING_TIME,
            WindowFocus::Lost => true,
            WindowFocus::Held | WindowFocus::Arriving { .. } => false,
        };
        self.focus = match was_elsewhere {
            true => WindowFocus::Arriving {
                until: now + RAISING_TIME,
            },
            false => WindowFocus::Held,
        };
    }

    /// X11 reports a loss at start-up, before there was any focus to lose.
    pub(super) fn focus_lost(&mut self) {
        if self.focus != WindowFocus::Opening {
            self.focus = WindowFocus::Lost;
        }
    }

    /// Whether a click now is the one that raises the window. It may come before the focus or after.
    pub(super) fn take_raising_click(&mut self, now: Duration) -> bool {
        let raises = match self.focus {
            WindowFocus::Opening | WindowFocus::Held => return false,
            WindowFocus::Lost => true,
            WindowFocus::Arriving { until } => now < until,
        };
        self.focus = WindowFocus::Held;
        raises
    }

    /// Whether this is the second half of a double click, on something that the first uncovered.
    pub(super) fn hits_uncovered(
        &self,
        pointer: Pointer,
        at: Point,
        target: &Target,
        scale_factor: f32,
        now: Duration,
    ) -> bool {
        let Some(first) = &self.first_click else {
            return false;
        };
        let reach = match pointer {
            Pointer::Mouse => MOUSE_REACH,
            Pointer::Finger(_) => FINGER_REACH,
        };
        let is_near = first.at.distance(at) <= reach * scale_factor;
        now < first.until && is_near && first.target != *target
    }

    pub(super) fn note_click(&mut self, at: Point, target: Target, now: Duration) {
        let until = now + DOUBLE_CLICK_TIME;
        self.first_click = Some(FirstClick { at, target, until });
    }

    /// The game has moved on by itself, so a press of `button` now was meant for the moment before.
    pub(super) fn note_surprise(&mut self, button: &str, now: Duration) {
        self.surprise = Some((button.to_owned(), now + AFTER_SURPRISE));
    }

    pub(super) fn is_too_late(&self, button: &str, now: Duration) -> bool {
        let surprise = self.surprise.as_ref();
        surprise.is_some_and(|(guarded, until)| guarded == button && now < *until)
    }

    pub(super) fn note_press(&mut self, button: &str, now: Duration) {
        self.last_press = Some((button.to_owned(), now + DOUBLE_CLICK_TIME));
    }

    pub(super) fn is_bounce<Action>(&self, button: &Component<Action>, now: Duration) -> bool {
        let is_never_twice = button
            .control
            .as_ref()
            .is_some_and(|control| control.is_never_twice);
        let last_press = self.last_press.as_ref();
        is_never_twice && last_press.is_some_and(|(id, until)| *id == button.id && now < *until)
    }

    pub(super) fn result_is_new_until(&self, now: Duration) -> Option<Duration> {
        (now < self.scan_waits_until).then_some(self.scan_waits_until)
    }

    pub(super) fn note_playing_key(&mut self, key: KeyId) {
        if !self.playing_keys.contains(&key) {
            self.playing_keys.push(key);
        }
    }

    /// A result has appeared, under a hand that may still be playing.
    pub(super) fn note_result(&mut self, is_sudden: bool, device: InputDevice, now: Duration) {
        if is_sudden && device == InputDevice::Pointer {
            self.clicks_wait_until = now + DOUBLE_CLICK_TIME;
        }
        self.scan_waits_until = now
            + if is_sudden {
                SCAN_AFTER_SUDDEN_RESULT
            } else {
                AFTER_RESULT
            };
        self.result_keys = std::mem::take(&mut self.playing_keys);
        self.result_until = now + AFTER_RESULT;
        self.is_result_sudden = is_sudden;
        if let Some(first) = &mut self.first_click
            && now < first.until + AFTER_RESULT
        {
            first.until = self.result_until;
        }
    }

    pub(super) fn is_sudden_result_new(&self, now: Duration) -> bool {
        self.is_result_sudden && now < self.result_until
    }

    /// Whether a click now is still meant for the board. If so, the next one soon after it will be too.
    pub(super) fn take_late_click(&mut self, now: Duration) -> bool {
        let is_late = now < self.clicks_wait_until;
        if is_late {
            self.clicks_wait_until = self.clicks_wait_until.max(now + STILL_TAPPING);
        }
        is_late
    }

    /// The same for a key that was playing.
    pub(super) fn take_late_key(&mut self, key: KeyId, now: Duration) -> bool {
        let is_late = now < self.result_until && self.result_keys.contains(&key);
        if is_late {
            self.result_until = self.result_until.max(now + STILL_TAPPING);
        }
        is_late
    }
}
