//! What the parts of a session share: the time, and the ways to the store and to the player.

use crate::toolkit::photo::Album;
use std::time::Duration;

use crate::host::{Audience, Event, Problem, Tell};
use crate::locales::english;
use crate::storage::Store;
use crate::toolkit::Message;
use crate::toolkit::window::Request;

const NOTICE: Duration = Duration::from_secs(8);
/// More would hide the board.
const MOST_NOTICES: usize = 2;

#[derive(Clone, PartialEq)]
pub(crate) struct Notice {
    pub message: Message,
    /// Otherwise it only says that something has been done.
    pub is_warning: bool,
}

pub(crate) struct World {
    /// Wall time, from the window's opening.
    pub now: Duration,
    pub store: Store,
    pub album: Album,
    pub audience: Audience,
    /// For the platform.
    pub requests: Vec<Request>,
    /// The latest of one moment, and the time until which they show.
    notices: Vec<Notice>,
    pub(super) notices_end: Option<Duration>,
    has_warned_of_disk: bool,
}

impl World {
    pub(crate) fn new(store: Store, album: Album) -> Self {
        Self {
            now: Duration::ZERO,
            store,
            album,
            audience: Audience::default(),
            requests: Vec::new(),
            notices: Vec::new(),
            notices_end: None,
            has_warned_of_disk: false,
        }
    }

    pub(crate) fn emit(&mut self, event: Event) {
        event.tell(&mut self.audience);
    }

    pub(crate) fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// Says whether notices have ended.
    pub(super) fn advance(&mut self, now: Duration) -> bool {
        self.now = now;
        let have_ended = self.notices_end.take_if(|end| *end <= now).is_some();
        if have_ended {
            self.notices.clear();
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
        if self.notices_end != end {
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

    pub(super) fn warn_of_all(&mut self, warnings: Vec<Problem>) {
        for warning in warnings {
            self.warn(warning.summary);
        }
    }

    /// Once is enough: what fails one save fails them all.
    pub(super) fn warn_of_disk(&mut self, warning: Message) {
        if !self.has_warned_of_disk {
            self.has_warned_of_disk = true;
            self.warn(warning);
        }
    }
}
