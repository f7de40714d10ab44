//! Where a session is, in the words that follow the `#` of a web page's address.

use crate::decks::DeckId;
use crate::decks::DeckStore;
use crate::decks::SavedDeck;
use crate::decks::share::link;
use crate::host::Playthrough;
use form_urlencoded::Serializer;
use std::cell::RefCell;

use super::Host;
use crate::host::{Kind, Page, Speed};

/// Packing a deck takes too long to do for every event.
#[derive(Default)]
pub(super) struct LinkCache(RefCell<Option<(LinkKey, Option<String>)>>);

/// The deck, its revision, and the version of the store, in which its pictures may arrive later.
type LinkKey = (DeckId, u32, u64);

impl LinkCache {
    /// `None` if the deck is too large for an address.
    fn address_of(&self, deck: &SavedDeck, decks: &DeckStore) -> Option<String> {
        let key = (deck.id.clone(), deck.revision.number(), decks.version());
        let mut cached = self.0.borrow_mut();
        cached.take_if(|(known, _)| *known != key);
        let pack = || {
            link::address(deck, decks)
                .ok()
                .filter(|address| address.len() <= link::LONGEST_LINK)
        };
        cached.get_or_insert_with(|| (key, pack())).1.clone()
    }
}

#[allow(dead_code, reason = "only a web page needs it")]
impl Host {
    /// Opening it again gives the same game. It may be sent to a friend, so it adds no name.
    pub(crate) fn address(&self) -> String {
        let session = &self.session;
        if let Some(refused) = &session.refused_address {
            return refused.clone();
        }
        // A homework's address holds its deck, so that it opens whole in a store that has been cleared.
        let link_to = |deck| self.homework_link.address_of(deck, &session.library.decks);
        if let Some(deck) = session.pages.top().and_then(Page::homework_on_offer) {
            return link_to(deck).unwrap_or_default();
        }
        match self
            .game_in_address()
            .and_then(|playing| playing.options().homework_deck())
        {
            Some(deck) => link_to(deck).map_or(String::new(), |address| address + link::BEGUN),
            None => self.plain_address(),
        }
    }

    fn game_in_address(&self) -> Option<&Playthrough> {
        self.session
            .playing()
            .filter(|_| !self.session.pages.has(&Page::Menu))
    }

    fn plain_address(&self) -> String {
        let mut address = Serializer::new(String::new());
        if let Some(playing) = self.game_in_address() {
            let (options, recording) = (&playing.next_options(), &playing.recording);
            address.append_pair("game", options.game.name);
            for (spec, value) in options.pairs() {
                let is_carried = matches!(spec.kind, Kind::Carried { .. });
                if value != spec.default && (recording.has_known_seed || !is_carried) {
                    address.append_pair(spec.key, value);
                }
            }
            if recording.has_known_seed {
                address.append_pair("seed", &recording.seed.to_string());
            }
            if options.speed != Speed::NORMAL {
                address.append_pair("speed", &options.speed.to_string());
            }
        }
        if let Some(name) = &self.session.name_in_address
            && self.session.profile.is_called(name)
        {
            address.append_pair("name", name);
        }
        if self.session.profile.preferences.is_muted && !self.session.settings().is_muted {
            address.append_pair("mute", "on");
        }
        address.finish()
    }

    /// From the menu, a browser's Back button leaves the program.
    pub(crate) fn can_step_out(&self) -> bool {
        !matches!(self.session.page(), Some(Page::Menu))
    }
}
