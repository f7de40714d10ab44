//! What the store has to say.

use super::Session;
use crate::host::progress::Progress;
use crate::host::{Page, Problem};
use crate::storage::News;
use crate::toolkit::Message;

impl Session {
    pub(crate) fn hear_news(&mut self, news: News) {
        if self.sign_off_end().is_some() {
            return;
        }
        match news {
            News::Profile(profile) => {
                self.take_profile(profile);
                self.prepare_page();
            }
            News::Players(players) => self.players = players,
            News::Scores {
                scores,
                damaged_copy,
            } => {
                self.bests.learn(&scores);
                if let Some(copy) = damaged_copy {
                    self.warn(Message::new("scores-damaged").with("copy", copy));
                }
            }
            News::Settings(stored) if stored != self.stored_settings => self.take_settings(stored),
            News::Settings(_) => {}
            News::EarlierScores(scores) => self.earlier_scores = scores,
            News::Unfinished(games) => self.unfinished = games,
            News::Taken { ticket, text } => self.continue_journal(ticket, text),
            News::Journal(Some(text)) => self.watch_journal(&text),
            News::Journal(None) => self.fail(Problem::error(Message::new("journal-gone"))),
            News::History(history) => {
                if matches!(self.page(), Some(Page::History(_))) {
                    self.progress = Some(Progress::new(history, self.games));
                }
            }
            News::PlayerRemoved => self.warn_once(Message::new("player-removed")),
            News::CannotSave { cause } => self.warn_of_disk(cause),
            News::CannotRead { cause } => {
                // The history would only ask again when the error is closed.
                if self.progress.is_none() && matches!(self.page(), Some(Page::History(_))) {
                    self.go_back();
                }
                self.fail(Problem::error(
                    Message::new("cannot-read").with("cause", cause),
                ));
            }
        }
    }

    pub(super) fn warn_of_disk(&mut self, cause: String) {
        self.warn_once(Message::new("cannot-save").with("cause", cause));
    }

    /// Once is enough: what fails one save fails them all.
    fn warn_once(&mut self, warning: Message) {
        if !self.has_warned_of_disk {
            self.has_warned_of_disk = true;
            self.warn(warning);
        }
    }
}
