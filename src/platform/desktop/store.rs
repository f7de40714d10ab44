//! Runs errands on a thread, so that a slow disk never delays a flash.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::thread::{Reply, Thread};
use crate::storage::{Cabinet, Errand, News};

/// What has been appended is forced onto the disk within this time.
const SYNC_DELAY: Duration = Duration::from_millis(400);
/// How long the program waits, at its end, for a last save.
const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) fn store(cabinet: Cabinet, wake: impl Fn() + Send + 'static) -> Thread<Errand, News> {
    let mut thread = Thread::new(|inbox, reply| serve(cabinet, inbox, reply), wake);
    thread.patience = PATIENCE;
    thread
}

fn serve(mut cabinet: Cabinet, inbox: &Receiver<Errand>, reply: Reply<News>) {
    let mut sync_due: Option<Instant> = None;
    loop {
        let next = match sync_due {
            Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        match next {
            Ok(errand) => {
                if let Some(news) = cabinet.run(errand) {
                    reply(news);
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return cabinet.files.sync(),
        }
        if sync_due.take_if(|due| *due <= Instant::now()).is_some() {
            cabinet.files.sync();
        }
        if sync_due.is_none() && cabinet.files.needs_sync() {
            sync_due = Some(Instant::now() + SYNC_DELAY);
        }
    }
}
