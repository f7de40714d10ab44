//! Tells a slip of the hand from a press that was meant. All times here are wall time.

use std::time::Duration;

use super::result_guard::AFTER_RESULT;
use crate::toolkit::{Component, Point, Pointer};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
/// In logical pixels. A finger never lands on the same spot twice.
const MOUSE_REACH: f32 = 8.0;
const FINGER_REACH: f32 = 24.0;
/// The click that raises a window arrives within this time of the focus.
const RAISING_TIME: Duration = Duration::from_millis(150);
/// Focus that comes this soon is the desktop's doing, not a click's.
const OPENING_TIME: Duration = Duration::from_secs(2);
const AFTER_SURPRISE: Duration = Duration::from_millis(150);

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

    /// A result may come a moment after the click that earned it. One more click in that place is a slip too.
    pub(super) fn note_result(&mut self, now: Duration) {
        if let Some(first) = &mut self.first_click
            && now < first.until + AFTER_RESULT
        {
            first.until = now + AFTER_RESULT;
        }
    }
}
