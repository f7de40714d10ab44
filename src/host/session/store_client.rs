//! The window's end of the road to the store. It knows which changes are not saved yet.

use std::time::Duration;

use crate::locales::english;
use crate::storage::{Change, Query, Store, StoreReply, StoreRequest};
use crate::toolkit::Message;

/// While saving fails, it is tried again this often.
const BETWEEN_TRIES: Duration = Duration::from_secs(2);

pub(crate) struct StoreClient {
    store: Store,
    /// The numbers of the latest change that was sent, and of the latest that is saved.
    sent: u64,
    saved: u64,
    /// Why the last attempt to save failed.
    failure: Option<Message>,
    next_try: Option<Duration>,
    /// Each is to be shown once the change of its number is saved.
    notices: Vec<(u64, Message)>,
}

impl StoreClient {
    pub(crate) fn new(store: Store) -> Self {
        Self {
            store,
            sent: 0,
            saved: 0,
            failure: None,
            next_try: None,
            notices: Vec::new(),
        }
    }

    pub(crate) fn change(&mut self, change: Change) {
        self.sent += 1;
        self.store.send(StoreRequest::Change(self.sent, change));
    }

    pub(crate) fn ask(&mut self, query: Query) {
        self.store.send(StoreRequest::Read(query));
    }

    pub(crate) fn save_now(&mut self) {
        self.store.send(StoreRequest::Save);
    }

    pub(crate) fn take_reply(&mut self) -> Option<StoreReply> {
        self.store.take_answer()
    }

    pub(crate) fn is_all_saved(&self) -> bool {
        self.saved == self.sent && self.failure.is_none()
    }

    /// What the window shows for as long as saving fails.
    pub(crate) fn warning(&self) -> Option<Message> {
        Some(Message::new("not-saved").with("cause", self.failure.clone()?))
    }

    /// Whether the next `Saved` ends a warning, or brings a notice.
    pub(crate) fn has_news_to_come(&self) -> bool {
        self.failure.is_some() || !self.notices.is_empty()
    }

    pub(crate) fn next_try(&self) -> Option<Duration> {
        self.next_try
    }

    pub(crate) fn try_again_if_due(&mut self, now: Duration) {
        if self.next_try.take_if(|due| *due <= now).is_some() {
            self.save_now();
        }
    }

    /// For a notice that is true only once the changes so far are saved.
    pub(crate) fn inform_when_saved(&mut self, notice: Message) {
        self.notices.push((self.sent, notice));
        self.save_now();
    }

    /// Returns the notices that have now come true.
    pub(crate) fn note_saved(&mut self, number: u64) -> Vec<Message> {
        self.saved = number;
        self.next_try = None;
        if self.failure.take().is_some() {
            self.notices.insert(0, (number, Message::new("saved-now")));
        }
        let due = self.notices.extract_if(.., |(needed, _)| *needed <= number);
        due.map(|(_, notice)| notice).collect()
    }

    pub(crate) fn note_failure(&mut self, cause: Message, now: Duration) {
        let old_warning = self.warning();
        self.failure = Some(cause);
        self.next_try = Some(now + BETWEEN_TRIES);
        if let Some(warning) = self
            .warning()
            .filter(|new| old_warning.as_ref() != Some(new))
        {
            log::warn!("{}", english(warning));
        }
    }
}
