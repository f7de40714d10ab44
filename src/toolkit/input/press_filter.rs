//! Holds back the presses of an unsteady hand, before anything else sees them. All times here are wall time.

use std::time::Duration;

use super::dispatcher::Source;
use super::{Certainty, Event, InputSettings, Key};

#[derive(Default)]
pub(crate) struct PressFilter {
    down: Vec<(Source, State)>,
    last_release: Option<Duration>,
}

enum State {
    Counted,
    Ignored,
    /// It will count at this time, if it is still down.
    Waiting(Event, Duration),
}

impl PressFilter {
    /// Says whether the event is to go on now.
    pub(crate) fn lets_pass(
        &mut self,
        event: &Event,
        input_settings: InputSettings,
        now: Duration,
    ) -> bool {
        let (source, is_press) = match *event {
            // Shift is only ever on its way to another key.
            Event::KeyDown(stroke)
                if matches!(stroke.key, Some(Key::Shift | Key::Control))
                    && input_settings.switch_mode == Default::default() =>
            {
                return true;
            }
            Event::KeyDown(stroke) => (Source::Key(stroke.id), true),
            Event::KeyUp(id) => (Source::Key(id), false),
            Event::PointerDown(pointer, _, Certainty::MaySlip) => (Source::Pointer(pointer), true),
            Event::PointerUp(pointer, _) => (Source::Pointer(pointer), false),
            Event::ButtonDown(button) => (Source::Button(button), true),
            Event::ButtonUp(button) => (Source::Button(button), false),
            _ => return true,
        };
        let known = self.down.iter().position(|(other, _)| *other == source);
        match known {
            // The system's repeat of a held key.
            Some(index) if is_press && matches!(source, Source::Key(_)) => {
                return matches!(self.down[index].1, State::Counted);
            }
            Some(index) => _ = self.down.remove(index),
            None => {}
        }
        if !is_press {
            self.last_release = known.map(|_| now).or(self.last_release);
            return true;
        }
        let state = if self
            .last_release
            .is_some_and(|release| now < release + input_settings.ignore_repeat)
        {
            State::Ignored
        } else if input_settings.hold_time.is_zero() {
            State::Counted
        } else {
            State::Waiting(event.clone(), now + input_settings.hold_time)
        };
        let is_counted = matches!(state, State::Counted);
        self.down.push((source, state));
        is_counted
    }

    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.down.iter().filter_map(|(_, state)| state.due()).min()
    }

    /// A press that has now been held for long enough.
    pub(crate) fn take_due(&mut self, now: Duration) -> Option<Event> {
        let (_, state) = self
            .down
            .iter_mut()
            .find(|(_, state)| state.due().is_some_and(|due| due <= now))?;
        match std::mem::replace(state, State::Counted) {
            State::Waiting(press, _) => Some(press),
            State::Counted | State::Ignored => None,
        }
    }

    /// Releases get lost along with the focus.
    pub(crate) fn focus_lost(&mut self) {
        self.down.clear();
    }
}

impl State {
    fn due(&self) -> Option<Duration> {
        match self {
            Self::Waiting(_, due) => Some(*due),
            Self::Counted | Self::Ignored => None,
        }
    }
}
