//! What a window can ask of the cabinet, and the answers.

use std::collections::HashSet;
use std::io;

use super::history::{History, Row};
use super::players::Player;
use super::scores::Scores;
use super::{Cabinet, JournalText, Profile, SettingPairs, Ticket};

/// Each is for the player who was chosen last.
pub(crate) enum Errand {
    ChoosePlayer(Option<String>),
    ListPlayers,
    SavePlayer {
        old_name: Option<String>,
        player: Player,
    },
    RemovePlayer(String),
    SaveBest {
        name: String,
        score: u32,
        ticket: Ticket,
    },
    SaveOptions {
        game: &'static str,
        pairs: Vec<(String, String)>,
    },
    WriteJournal {
        ticket: Ticket,
        game: &'static str,
        lines: String,
        is_unfinished: bool,
    },
    CloseJournal(Ticket),
    /// With no value, a key is taken out.
    SaveSettings(Vec<(String, Option<String>)>),
    ReadSettings,
    ListUnfinished,
    TakeUnfinished {
        game: &'static str,
        ticket: Ticket,
    },
    ReadJournal(String),
    AddToHistory {
        row: Box<Row>,
        ticket: Ticket,
    },
    ReadHistory,
    /// Of the games that were played as this one was.
    ReadEarlierScores(Box<Row>),
}

pub(crate) enum News {
    Profile(Profile),
    Players(Vec<Player>),
    /// With the name of the copy, if the file was damaged and has been kept.
    Scores {
        scores: Scores,
        damaged_copy: Option<String>,
    },
    Settings(Result<SettingPairs, String>),
    EarlierScores(Vec<u32>),
    Unfinished(Vec<String>),
    /// With no text if another window was quicker.
    Taken {
        ticket: Ticket,
        text: Option<JournalText>,
    },
    Journal(Option<JournalText>),
    History {
        history: History,
        /// The journals that are still there to watch.
        journals: HashSet<String>,
        everyone: Vec<(Option<Player>, Scores)>,
    },
    CannotSave {
        cause: String,
    },
    CannotRead {
        cause: String,
    },
}

impl Cabinet {
    pub(super) fn run(&mut self, errand: Errand) -> Option<News> {
        let only_reads = matches!(
            errand,
            Errand::TakeUnfinished { .. } | Errand::ReadJournal(_) | Errand::ReadHistory
        );
        self.try_to_run(errand).unwrap_or_else(|error| {
            let cause = error.to_string();
            Some(match only_reads {
                true => News::CannotRead { cause },
                false => News::CannotSave { cause },
            })
        })
    }

    fn try_to_run(&mut self, errand: Errand) -> io::Result<Option<News>> {
        let mut news = None;
        match errand {
            Errand::ChoosePlayer(name) => {
                news = Some(News::Profile(self.choose_player(name.as_deref())))
            }
            Errand::ListPlayers => news = Some(News::Players(self.players())),
            Errand::SavePlayer { old_name, player } => {
                self.save_player(old_name.as_deref(), &player)?
            }
            Errand::RemovePlayer(name) => self.remove_player(&name)?,
            Errand::SaveBest {
                name,
                score,
                ticket,
            } => {
                let saved = self.save_best(&name, score)?;
                // The best itself is safe, which matters more than its journal.
                self.note_best_journal(ticket, &name, score).ok();
                news = Some(News::Scores {
                    scores: saved.scores,
                    damaged_copy: saved.damaged_copy.map(|path| path.display().to_string()),
                });
            }
            Errand::SaveOptions { game, pairs } => self.save_options(game, &pairs)?,
            Errand::WriteJournal {
                ticket,
                game,
                lines,
                is_unfinished,
            } => self.write_journal(ticket, game, &lines, is_unfinished)?,
            Errand::CloseJournal(ticket) => self.close_journal(ticket)?,
            Errand::SaveSettings(changes) => self.save_settings(&changes)?,
            Errand::ReadSettings => {
                news = Some(News::Settings(
                    self.settings().map_err(|error| error.to_string()),
                ))
            }
            Errand::ReadEarlierScores(like) => {
                news = Some(News::EarlierScores(self.history()?.latest_scores(&like)))
            }
            Errand::ListUnfinished => news = Some(News::Unfinished(self.unfinished_games())),
            Errand::TakeUnfinished { game, ticket } => {
                let text = self.take_unfinished(Some(game), ticket)?;
                news = Some(News::Taken { ticket, text });
            }
            Errand::ReadJournal(name) => news = Some(News::Journal(self.journal_named(&name)?)),
            Errand::AddToHistory { mut row, ticket } => {
                row.journal = self.name_of(ticket);
                self.add_to_history(*row)?;
            }
            Errand::ReadHistory => {
                news = Some(News::History {
                    history: self.history()?,
                    journals: self.journal_names(),
                    everyone: self.everyones_scores(),
                });
            }
        }
        Ok(news)
    }
}
