//! Linux, Windows and macOS.

mod disk;
mod logger;
mod sound;
mod speech;
mod store;
pub(crate) mod terminal;
mod thread;
#[cfg_attr(target_family = "wasm", path = "no_window.rs")]
mod window;

use std::sync::mpsc::Receiver;

use self::thread::{Reply, Thread};
use self::window::{Desktop, Identity};
use super::{LocalFiles, system};
use crate::games;
use crate::host::{Host, Launch, Machine};
use crate::storage::DataFolder;
use crate::toolkit::photo::Order;
use crate::toolkit::{Photo, PhotoSource};

#[cfg(test)]
pub(crate) use self::disk::data_folder_at;
pub(crate) use self::disk::{data_folder_of_user, write_file};
pub(crate) use self::store::store;

/// Opens the window, and returns when it has closed. An error is in plain words, with the remedy.
pub(crate) fn run(launch: Launch, data: DataFolder, is_quiet: bool) -> Result<(), String> {
    // X11 connects faster while the program has only one thread.
    let desktop = Desktop::connect()?;
    let _log = (!is_quiet).then(logger::start);
    let machine = Machine {
        store: Box::new(store(data, desktop.waker())),
        speaker: Box::new(sound::speaker(desktop.waker())),
        decoder: Box::new(Thread::new(decode_photos, desktop.waker())),
        voice: Box::new(speech::voice(desktop.waker())),
        device: system::device(system::language()),
        fresh_seed: system::fresh_seed(),
        page_address: None,
    };
    let identity = Identity {
        id: "simon",
        icon: games::icon,
    };
    let mut host = Host::new(launch, machine);
    desktop.run(&mut host, identity)
}

/// While a window is being resized, a later order takes the place of an earlier one.
fn decode_photos(orders: &Receiver<Order>, reply: Reply<(PhotoSource, Photo)>) {
    for first in orders {
        let mut waiting = vec![first];
        while !waiting.is_empty() {
            waiting.extend(orders.try_iter());
            let order = waiting.remove(0);
            if waiting.iter().all(|later| later.source != order.source) {
                reply(order.fill(&LocalFiles));
            }
        }
    }
}
