//! What the parts of a session share: the time, and the ways to the store and to the player.

use std::time::Duration;

use super::event::Event;
use super::store_client::StoreClient;
use crate::host::{Effects, GameEvent};
use crate::locales::english;
use crate::storage::Store;
use crate::toolkit::{Message, PhotoCache, Problem, Request};

const NOTICE: Duration = Duration::from_secs(8);
/// More would hide the board.
const MOST_NOTICES: usize = 2;

#[derive(Clone, PartialEq)]
pub(crate) struct Notice {
    pub message: Message,
    /// Otherwise it only says that something has been done.
    pub is_warning: bool,
}

pub(crate) struct Services {
    /// Wall time, from the window's opening.
    pub now: Duration,
    pub store: StoreClient,
    pub photos: PhotoCache,
    pub effects: Effects,
    /// For the platform.
    pub requests: Vec<Request>,
    /// The latest of one moment, and the time until which they show.
    notices: Vec<Notice>,
    pub(crate) notices_end: Option<Duration>,
    /// The page on which the player last did something while they showed.
    notices_page: Option<&'static str>,
}

impl Services {
    pub(crate) fn new(store: Store, photos: PhotoCache) -> Self {
        Self {
            now: Duration::ZERO,
            store: StoreClient::new(store),
            photos,
            effects: Effects::default(),
            requests: Vec::new(),
            notices: Vec::new(),
            notices_end: None,
            notices_page: None,
        }
    }

    pub(crate) fn emit(&mut self, event: Event) {
        event.add_effects(&mut self.effects);
    }

    pub(crate) fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// With the warning that lasts while saving fails.
    pub(crate) fn all_notices(&self) -> Vec<Notice> {
        let lasting = self.store.warning().map(|message| Notice {
            message,
            is_warning: true,
        });
        self.notices.iter().cloned().chain(lasting).collect()
    }

    /// Says whether notices have ended.
    pub(crate) fn advance(&mut self, now: Duration) -> bool {
        self.now = now;
        self.store.try_again_if_due(now);
        let have_ended = self.notices_end.take_if(|end| *end <= now).is_some();
        if have_ended {
            self.notices.clear();
        }
        have_ended
    }

    /// The player has done something, so the notices that show belong to this page.
    pub(crate) fn tie_notices_to(&mut self, page: &'static str) {
        self.notices_page = self.notices_end.and(Some(page));
    }

    /// Says whether any have ended.
    pub(crate) fn end_notices_unless_on(&mut self, page: &str) -> bool {
        let have_ended = self.notices_page.take_if(|own| *own != page).is_some();
        if have_ended {
            self.notices.clear();
            self.notices_end = None;
        }
        have_ended
    }

    pub(crate) fn warn(&mut self, warning: Message) {
        log::warn!("{}", english(warning.clone()));
        self.post(warning, true);
    }

    pub(crate) fn inform(&mut self, news: Message) {
        log::info!("notice {}", english(news.clone()));
        self.post(news, false);
    }

    fn post(&mut self, message: Message, is_warning: bool) {
        let end = Some(self.now + NOTICE);
        let was_tied = self.notices_page.take().is_some();
        if was_tied || self.notices_end != end {
            self.notices_end = end;
            self.notices.clear();
        }
        self.notices.push(Notice {
            message,
            is_warning,
        });
        if self.notices.len() > MOST_NOTICES {
            self.notices.remove(0);
        }
    }

    pub(crate) fn warn_of_all(&mut self, warnings: Vec<Problem>) {
        for warning in warnings {
            self.warn(warning.summary);
        }
    }

    /// For a fault that comes again with every move.
    pub(crate) fn warn_unless_showing(&mut self, warning: Message) {
        if self.notices.iter().all(|notice| notice.message != warning) {
            self.warn(warning);
        }
    }
}
