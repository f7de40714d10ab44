//! Sharing large work with a second thread, which ends when the work does.

use std::sync::Mutex;
use std::thread;

/// Work on fewer pixels than this is done before a thread could start.
const MOST_PIXELS_ALONE: usize = 1 << 20;

/// Does `work` on every item. Each thread takes the next one, so a busy core just does fewer.
pub(super) fn for_each<Item>(
    items: impl Iterator<Item = Item> + Send,
    pixels: usize,
    work: impl Fn(Item) + Sync,
) {
    let items = Mutex::new(items);
    let next_item = || items.lock().ok()?.next();
    let work_through = || {
        while let Some(item) = next_item() {
            work(item);
        }
    };
    thread::scope(|scope| {
        if pixels > MOST_PIXELS_ALONE {
            // If it cannot start, this thread does them all.
            thread::Builder::new()
                .spawn_scoped(scope, work_through)
                .ok();
        }
        work_through();
    });
}
