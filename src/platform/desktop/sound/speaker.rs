//! The sound thread. It keeps an output open, and opens it again when it has been lost.

use std::error::Error;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::{Cue, output};
use crate::host::SoundState;
use crate::platform::desktop::thread::{Reply, Thread};

const BETWEEN_TRIES: Duration = Duration::from_secs(1);
/// Cues that have waited this long for the output belong to lights that are out already.
const STALE_AFTER: Duration = Duration::from_millis(250);

pub(super) type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// One platform's way to its sound device.
pub(super) trait Output: Sized {
    fn open() -> Outcome<Self>;

    /// Whether the device is still there, after a time of silence.
    fn is_alive(&mut self) -> bool;

    /// Plays `first`, and the cues that follow it, until all is silent again.
    fn play(&mut self, first: Cue, cues: &Receiver<Cue>) -> Outcome;
}

/// The device opens at the first cue, so a muted game leaves it alone.
pub(crate) fn speaker(wake: impl Fn() + Send + 'static) -> Thread<Cue, SoundState> {
    Thread::new(keep_playing::<output::Device>, wake)
}

/// Tells the log and the window of each change, once.
struct Status {
    state: SoundState,
    reply: Reply<SoundState>,
}

impl Status {
    fn fail(&mut self, error: &dyn Error) {
        if self.state == SoundState::Works {
            log::warn!("no sound: {error}");
            self.change_to(SoundState::Fails);
        }
    }

    fn succeed(&mut self) {
        if self.state == SoundState::Fails {
            log::info!("sound back");
            self.change_to(SoundState::Works);
        }
    }

    fn change_to(&mut self, state: SoundState) {
        self.state = state;
        (self.reply)(state);
    }
}

/// It sleeps between tones, so it never tries the device while nothing is to be heard.
fn keep_playing<O: Output>(cues: &Receiver<Cue>, reply: Reply<SoundState>) {
    let status = Status {
        state: SoundState::Works,
        reply,
    };
    let started = Instant::now();
    let mut connection = Connection::<O> {
        output: None,
        next_try: started,
        status,
    };
    connection.try_to_open();
    if started.elapsed() > STALE_AFTER {
        discard(cues);
    }
    for cue in cues {
        if cue.starts_a_tone() {
            connection.play(cue, cues);
        }
    }
}

struct Connection<O> {
    output: Option<O>,
    next_try: Instant,
    status: Status,
}

impl<O: Output> Connection<O> {
    fn play(&mut self, cue: Cue, cues: &Receiver<Cue>) {
        let arrived = Instant::now();
        self.output.take_if(|output| !output.is_alive());
        if self.output.is_none() && arrived >= self.next_try {
            self.try_to_open();
        }
        if arrived.elapsed() > STALE_AFTER {
            return discard(cues);
        }
        if let Some(output) = &mut self.output
            && let Err(error) = output.play(cue, cues)
        {
            self.output = None;
            self.status.fail(&*error);
            discard(cues);
        }
    }

    fn try_to_open(&mut self) {
        self.next_try = Instant::now() + BETWEEN_TRIES;
        match O::open() {
            Ok(output) => {
                self.output = Some(output);
                self.status.succeed();
            }
            Err(error) => self.status.fail(&*error),
        }
    }
}

fn discard(cues: &Receiver<Cue>) {
    while cues.try_recv().is_ok() {}
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::sync::mpsc;

    use super::*;
    use crate::sound::{Note, Timbre};

    thread_local! {
        static IS_PLUGGED_IN: Cell<bool> = const { Cell::new(false) };
        static TRIES: Cell<u32> = const { Cell::new(0) };
        static TONES: Cell<u32> = const { Cell::new(0) };
    }

    struct Headphones;

    impl Output for Headphones {
        fn open() -> Outcome<Self> {
            TRIES.set(TRIES.get() + 1);
            match IS_PLUGGED_IN.get() {
                true => Ok(Self),
                false => Err("unplugged".into()),
            }
        }

        fn is_alive(&mut self) -> bool {
            IS_PLUGGED_IN.get()
        }

        fn play(&mut self, _: Cue, _: &Receiver<Cue>) -> Outcome {
            TONES.set(TONES.get() + 1);
            Ok(())
        }
    }

    #[test]
    fn a_lost_output_is_tried_again_at_a_tone_once_its_wait_is_over() {
        let status = Status {
            state: SoundState::Works,
            reply: Box::new(|_| {}),
        };
        let mut connection = Connection::<Headphones> {
            output: None,
            next_try: Instant::now(),
            status,
        };
        let (_sender, cues) = mpsc::channel();
        let note = Note::new(415.0, Timbre::Toy);
        let hour = Duration::from_secs(3600);

        // Plugged in or not, the wait left, and then the tries and tones so far and the status.
        for (is_plugged_in, wait, expected) in [
            (false, Duration::ZERO, (1, 0, false)),
            (true, hour, (1, 0, false)),
            (true, Duration::ZERO, (2, 1, true)),
            (true, Duration::ZERO, (2, 2, true)),
            (false, Duration::ZERO, (3, 2, false)),
        ] {
            IS_PLUGGED_IN.set(is_plugged_in);
            connection.next_try = Instant::now() + wait;
            connection.play(Cue::Hold { channel: 0, note }, &cues);
            let status = connection.status.state == SoundState::Works;
            assert_eq!((TRIES.get(), TONES.get(), status), expected);
        }
    }
}
