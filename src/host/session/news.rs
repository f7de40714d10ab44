//! What the store has to say, and which part of the session hears it.

use super::Session;
use crate::host::progress::Progress;
use crate::host::{Page, Problem, brought_in, journal, not_brought_in};
use crate::storage::News;
use crate::toolkit::Message;
use crate::toolkit::window::Request;

impl Session {
    pub(crate) fn hear_news(&mut self, news: News) {
        let world = &mut self.world;
        let shows_history = matches!(self.pages.top(), Some(Page::History(_)));
        match news {
            _ if self.pages.sign_off_end().is_some() => {}
            News::Chosen(files) => {
                self.profile.turn_to(files, world);
                self.apply_settings();
                self.prepare_page();
                if let Some(options) = self.awaits_player.take() {
                    self.open_as_read(options);
                }
                self.keep_to_the_lock();
            }
            News::SharedSaved => self.library.archive.note_saved(),
            News::Histories(histories) => self.give_history(&histories),
            News::Players(players) => self.pages.players = players,
            News::Scores {
                scores,
                damaged_copy,
            } => {
                self.profile.bests.learn(&scores);
                if let Some(copy) = damaged_copy {
                    world.warn(Message::new("scores-damaged").with("copy", copy));
                }
            }
            News::Settings(stored) if stored != self.profile.preferences.stored => {
                self.profile.preferences.take_stored(stored, world);
                self.apply_settings();
                self.keep_to_the_lock();
            }
            News::EarlierScores(scores) => self.board.earlier_scores = scores,
            News::Unfinished(games) => self.board.shelf.stored = games,
            News::Taken { ticket, text } => self.continue_journal(ticket, text),
            News::Journal(Some(text)) => self.watch(journal::restore(&text, &self.library)),
            News::Journal(None) => self.fail(Problem::error(Message::new("journal-gone"))),
            News::History(history) if shows_history => {
                self.pages.progress = Some(Progress::new(history, self.library.games));
            }
            News::Copy { file_name, zip } => world.requests.push(Request::SaveFile {
                name: file_name,
                bytes: zip,
            }),
            News::BroughtIn(tally, files) => {
                world.inform(brought_in(&tally));
                self.profile.take_in(files, world);
                self.apply_settings();
                self.prepare_page();
            }
            News::NotBroughtIn(refusal) => self.fail(Problem::error(not_brought_in(&refusal))),
            News::Settings(_) | News::History(_) => {}
            News::PlayerRemoved => world.warn_of_disk(Message::new("player-removed")),
            News::CannotSave { cause } => {
                world.warn_of_disk(Message::new("cannot-save").with("cause", cause))
            }
            News::CannotRead { cause } => {
                // The history would only ask again when the error is closed.
                if shows_history && self.pages.progress.is_none() {
                    self.go_back();
                }
                self.fail(Problem::error(
                    Message::new("cannot-read").with("cause", cause),
                ));
            }
        }
    }
}
