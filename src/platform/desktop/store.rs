//! Answers the requests to the store on a thread, so that a slow disk never delays a flash.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::thread::{Reply, Thread};
use crate::storage;
use crate::storage::{DataFolder, StoreReply, StoreRequest};

/// What has been appended is forced onto the disk within this time.
const SYNC_DELAY: Duration = Duration::from_millis(400);
/// Changes that come within this time of the first, as typed letters do, are saved together.
const SAVE_DELAY: Duration = Duration::from_millis(500);
/// How long the program waits, at its end, for a last save.
const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) fn store(
    data: DataFolder,
    wake: impl Fn() + Send + 'static,
) -> Thread<StoreRequest, StoreReply> {
    let mut thread = Thread::new(|inbox, reply| serve(data, inbox, reply), wake);
    thread.patience = PATIENCE;
    thread
}

fn serve(mut data: DataFolder, inbox: &Receiver<StoreRequest>, reply: Reply<StoreReply>) {
    let mut save_due: Option<Instant> = None;
    let mut sync_due: Option<Instant> = None;
    loop {
        let next = match save_due.into_iter().chain(sync_due).min() {
            Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        if matches!(next, Err(RecvTimeoutError::Disconnected)) {
            data.save();
            return data.sync();
        }
        for request in next.into_iter().chain(inbox.try_iter()) {
            if request.can_wait() {
                save_due.get_or_insert(Instant::now() + SAVE_DELAY);
            } else if request.needs_a_save() {
                save_due = Some(Instant::now());
            }
            if let Some(answer) = storage::answer(&mut data, request) {
                reply(answer);
            }
        }
        if save_due.take_if(|due| *due <= Instant::now()).is_some() {
            reply(data.save().reply());
        }
        if sync_due.take_if(|due| *due <= Instant::now()).is_some() {
            data.sync();
        }
        if sync_due.is_none() && data.needs_sync() {
            sync_due = Some(Instant::now() + SYNC_DELAY);
        }
    }
}
