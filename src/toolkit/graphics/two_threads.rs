//! Sharing large work with a second thread, which ends when the work does.

use std::sync::Mutex;
use std::thread;

/// Work on fewer pixels than this is done before a thread could start.
const MOST_PIXELS_ALONE: usize = 1 << 20;

/// Each thread takes the next item, so a busy core just does fewer.
pub(super) struct Queue<Items>(Mutex<Items>);

impl<Items: Iterator> Queue<Items> {
    pub(super) fn new(items: Items) -> Self {
        Self(Mutex::new(items))
    }

    pub(super) fn take(&self) -> Option<Items::Item> {
        self.0.lock().ok()?.next()
    }
}

/// Runs `work` here, and for many pixels on a second thread as well. It should work through a [`Queue`].
pub(super) fn share(pixels: usize, work: impl Fn() + Sync) {
    if pixels <= MOST_PIXELS_ALONE {
        return work();
    }
    thread::scope(|scope| {
        // If it cannot start, this thread does it all.
        thread::Builder::new().spawn_scoped(scope, &work).ok();
        work();
    });
}
