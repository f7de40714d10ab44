//! Keeps a hand that is still playing from closing the result. All times here are wall time.

use std::time::Duration;

use super::InputDevice;
use crate::toolkit::{Key, KeyId};

pub(super) const AFTER_RESULT: Duration = Duration::from_millis(700);
const CLICKS_AFTER_SUDDEN_RESULT: Duration = Duration::from_millis(500);
/// A switch is slower than a hand, so a scan waits longer after a result that came without warning.
const SCAN_AFTER_SUDDEN_RESULT: Duration = Duration::from_millis(1500);
/// Presses that are closer than this come from a hand that has not yet seen the result.
const STILL_TAPPING: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(super) struct ResultGuard {
    /// The keys that have played since the last result.
    playing_keys: Vec<KeyId>,
    /// The keys that played up to it.
    earlier_keys: Vec<KeyId>,
    /// It came without warning.
    is_sudden: bool,
    keys: Wait,
    clicks: Wait,
    scan_waits_until: Duration,
}

#[derive(Default)]
struct Wait {
    until: Duration,
}

impl ResultGuard {
    pub(super) fn note_playing_key(&mut self, key: KeyId) {
        if !self.playing_keys.contains(&key) {
            self.playing_keys.push(key);
        }
    }

    pub(super) fn note_result(&mut self, is_sudden: bool, device: InputDevice, now: Duration) {
        self.earlier_keys = std::mem::take(&mut self.playing_keys);
        self.is_sudden = is_sudden;
        self.keys.until = now + AFTER_RESULT;
        self.scan_waits_until = match is_sudden {
            true => now + SCAN_AFTER_SUDDEN_RESULT,
            false => now + AFTER_RESULT,
        };
        if is_sudden && device == InputDevice::Pointer {
            self.clicks.until = now + CLICKS_AFTER_SUDDEN_RESULT;
        }
    }

    pub(super) fn scan_waits_until(&self, now: Duration) -> Option<Duration> {
        (now < self.scan_waits_until).then_some(self.scan_waits_until)
    }

    /// Whether a click now is still meant for the board.
    pub(super) fn take_late_click(&mut self, now: Duration) -> bool {
        self.clicks.take_press(now)
    }

    /// The same for a key.
    pub(super) fn take_late_key(&mut self, key: Key, id: KeyId, now: Duration) -> bool {
        // Space drops a piece, so it may be meant for the board even if it has not played yet.
        let may_be_playing =
            self.earlier_keys.contains(&id) || (key == Key::Space && self.is_sudden);
        may_be_playing && self.keys.take_press(now)
    }
}

impl Wait {
    /// Whether a press now is too soon. If so, the next one soon after it will be too.
    fn take_press(&mut self, now: Duration) -> bool {
        let is_too_soon = now < self.until;
        if is_too_soon {
            self.until = self.until.max(now + STILL_TAPPING);
        }
        is_too_soon
    }
}
