//! The sound thread. It keeps an output open, and opens it again when it has been lost.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

use super::{Cue, output};

const QUEUE_LENGTH: usize = 256;
const BETWEEN_TRIES: Duration = Duration::from_secs(1);
/// Cues that have waited this long for the output belong to lights that are out already.
const STALE_AFTER: Duration = Duration::from_millis(250);

pub(super) type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Where cues go. No call blocks.
pub(crate) trait Speaker {
    /// Gets ready, so that the first tone is on time.
    fn open(&mut self) {}

    fn play(&mut self, cue: Cue);

    /// False from a failure until sound works again.
    fn is_working(&self) -> bool {
        true
    }
}

/// One platform's way to its sound device.
pub(super) trait Output: Sized {
    fn open() -> Outcome<Self>;

    /// Whether the device is still there, after a time of silence.
    fn is_alive(&mut self) -> bool;

    /// Plays `first`, and the cues that follow it, until all is silent again.
    fn play(&mut self, first: Cue, cues: &Receiver<Cue>) -> Outcome;
}

/// The machine's speaker. Its thread starts when it is first needed, so a muted game has none.
pub(crate) struct MachineSpeaker {
    cues: SyncSender<Cue>,
    unstarted: Option<(Receiver<Cue>, Status)>,
    is_working: Arc<AtomicBool>,
}

impl MachineSpeaker {
    /// `wake` is called whenever sound stops or starts working.
    pub(crate) fn new(wake: impl Fn() + Send + 'static) -> Self {
        let (cues, inbox) = mpsc::sync_channel(QUEUE_LENGTH);
        let is_working = Arc::new(AtomicBool::new(true));
        let status = Status {
            is_working: Arc::clone(&is_working),
            wake: Box::new(wake),
        };
        Self {
            cues,
            unstarted: Some((inbox, status)),
            is_working,
        }
    }
}

impl Speaker for MachineSpeaker {
    fn open(&mut self) {
        if let Some((inbox, status)) = self.unstarted.take() {
            std::thread::spawn(move || keep_playing::<output::Device>(&inbox, status));
        }
    }

    fn play(&mut self, cue: Cue) {
        if cue.starts_a_tone() {
            self.open();
        }
        // The queue fills only while the output hangs, and then its cues are dropped anyway.
        self.cues.try_send(cue).ok();
    }

    fn is_working(&self) -> bool {
        self.is_working.load(Ordering::Relaxed)
    }
}

/// Tells the log and the window of each change, once.
struct Status {
    is_working: Arc<AtomicBool>,
    wake: Box<dyn Fn() + Send>,
}

impl Status {
    fn fail(&self, error: &dyn Error) {
        if self.is_working.swap(false, Ordering::Relaxed) {
            log::warn!("no sound: {error}");
            (self.wake)();
        }
    }

    fn succeed(&self) {
        if !self.is_working.swap(true, Ordering::Relaxed) {
            log::info!("sound back");
            (self.wake)();
        }
    }
}

/// It sleeps between tones, so it never tries the device while nothing is to be heard.
fn keep_playing<O: Output>(cues: &Receiver<Cue>, status: Status) {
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
        let is_working = Arc::new(AtomicBool::new(true));
        let status = Status {
            is_working: Arc::clone(&is_working),
            wake: Box::new(|| {}),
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
            let status = is_working.load(Ordering::Relaxed);
            assert_eq!((TRIES.get(), TONES.get(), status), expected);
        }
    }
}
