//! A web page. The picture is on a canvas, and the components are real elements over it.
//!
//! A page has one thread, and must never block it. So the workers are futures, and the browser's
//! own timer paces the flashes. `packaging/web` has the page itself.

mod clipboard;
mod codecs;
mod console;
mod database;
mod documents;
mod dropped;
mod elements;
mod fonts;
mod js;
mod keys;
mod languages;
mod leftovers;
mod listeners;
mod photos;
mod picker;
mod readers;
mod screen;
mod sound;
mod speech;
mod store;
mod system;
mod tab;
mod tabs;
mod trail;

pub(crate) use self::system::fresh_seed;

use wasm_bindgen_futures::spawn_local;

use self::dropped::DroppedFiles;
use self::store::Store;
use self::tab::Tab;
use super::AddressReader;
use crate::host::{Host, Machine};

/// Opens what the page's address asks for. The listeners do all the rest.
pub(super) fn start(read_address: AddressReader) {
    console::start();
    codecs::offer();
    fonts::offer();
    languages::offer();
    readers::offer();
    documents::keep_own_text();
    spawn_local(async move {
        let store = Store::open().await;
        let opener = Opener {
            store,
            read_address,
        };
        opener.open().await;
        listeners::listen(opener);
        system::learn_if_store_lasts("persisted");
    });
}

#[derive(Clone)]
struct Opener {
    store: Store,
    read_address: AddressReader,
}

impl Opener {
    /// A new address is like a new command line, and so gets a new host.
    async fn open(&self) {
        Tab::close();
        let (address, read_address) = (trail::address(), self.read_address);
        let launch = self
            .store
            .before_a_window(move |data| {
                read_address(
                    &address,
                    trail::tabs_player().as_deref(),
                    &DroppedFiles,
                    data,
                )
            })
            .await;
        let machine = Machine {
            store: Box::new(self.store.clone()),
            speaker: Box::new(sound::Speaker),
            decoder: Box::new(photos::Decoder::default()),
            voice: Box::new(speech::Voice),
            device: system::device(),
            fresh_seed: system::fresh_seed(),
            page_address: Some(trail::page_address()),
        };
        let mut host = Host::new(launch, machine);
        if host.session.board.is_fetching() {
            self.store.in_turn(|_| ()).await;
        }
        languages::wait_for(host.session.profile.preferences.language()).await;
        host.set_device(system::device());
        if !system::has_been_touched() {
            host.wait_for_a_tap();
        }
        Tab::open(host);
    }
}
