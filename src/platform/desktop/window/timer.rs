//! The thread that paces every flash and every round. It holds no game state, only the next deadline.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Instant;

pub(super) struct Timer {
    deadlines: Sender<Option<Instant>>,
}

impl Timer {
    /// The thread calls `wake` at each deadline, and ends when the timer is dropped.
    pub(super) fn start(wake: impl Fn() + Send + 'static) -> Self {
        let (deadlines, inbox) = mpsc::channel::<Option<Instant>>();
        std::thread::spawn(move || {
            let mut deadline: Option<Instant> = None;
            loop {
                let message = match deadline {
                    Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
                    None => inbox.recv().map_err(RecvTimeoutError::from),
                };
                deadline = match message {
                    Ok(next) => next,
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => {
                        wake();
                        None
                    }
                };
            }
        });
        Self { deadlines }
    }

    /// Replaces the deadline. With none, the thread sleeps until it is given one.
    pub(super) fn set(&self, deadline: Option<Instant>) {
        // The thread outlives the sender, so this cannot fail.
        self.deadlines.send(deadline).ok();
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn it_wakes_once_for_the_latest_deadline_and_ends_when_dropped() {
        let (sender, wakes) = mpsc::channel();
        let timer = Timer::start(move || sender.send(Instant::now()).unwrap());
        let due = Instant::now() + Duration::from_millis(5);
        timer.set(Some(due + Duration::from_secs(3600)));
        timer.set(Some(due));
        assert!(wakes.recv().unwrap() >= due);
        drop(timer);
        assert!(wakes.recv().is_err());
    }
}
