//! What a window can ask of the cabinet, and the answers.

use super::conditions::{Conditions, PlayersGames};
use super::shared::SharedChange;
use std::collections::{BTreeMap, HashSet};
use std::io;

use super::copy::Refusal;
use super::history::Row;
use super::players::Player;
use super::scores::Scores;
use super::series::Series;
use super::{Cabinet, JournalText, PlayerFiles, SettingChange, StoredSettings, Tally, Ticket};

type Pairs = &'static [(&'static str, &'static str)];

/// Each is for the player who was chosen last.
pub(crate) enum Errand {
    ChoosePlayer(Option<String>),
    ListPlayers,
    SavePlayer {
        old_name: Option<String>,
        player: Player,
    },
    RemovePlayer(String),
    /// A new player's first settings, and their first options by section.
    SetUpPlayer {
        name: String,
        settings: Vec<SettingChange>,
        options: Vec<(&'static str, Pairs)>,
    },
    SaveBest {
        name: String,
        score: u32,
        ticket: Ticket,
    },
    SaveOptions {
        section: &'static str,
        pairs: Vec<(String, String)>,
    },
    WriteJournal {
        ticket: Ticket,
        game: &'static str,
        lines: String,
        is_unfinished: bool,
    },
    CloseJournal(Ticket),
    SaveSettings(Vec<SettingChange>),
    ReadSettings,
    ListUnfinished,
    /// The journal is damaged, and is not to be offered again.
    PassOver(Ticket),
    TakeUnfinished {
        /// With none, of any kind.
        game: Option<&'static str>,
        ticket: Ticket,
    },
    ReadJournal(String),
    AddToHistory {
        row: Box<Row>,
        conditions: Conditions,
        ticket: Ticket,
    },
    ReadHistory,
    /// Every row, of the chosen player or of everyone.
    ReadHistories {
        is_for_all: bool,
    },
    /// Of the games that were played as this one was.
    ReadEarlierScores(Box<Row>),
    /// Of every player's files.
    MakeCopy,
    BringIn(Vec<u8>),
    ChangeShared(Vec<SharedChange>),
    SweepShared,
}

pub(crate) enum News {
    Chosen(PlayerFiles),
    Players(Vec<Player>),
    /// With the name of the copy, if the file was damaged and has been kept.
    Scores {
        scores: Scores,
        damaged_copy: Option<String>,
    },
    Settings(StoredSettings),
    EarlierScores(Vec<u32>),
    Unfinished(Vec<String>),
    /// With no text if another window was quicker.
    Taken {
        ticket: Ticket,
        text: Option<JournalText>,
    },
    Journal(Option<JournalText>),
    History(History),
    Histories(Vec<PlayersGames>),
    Copy {
        file_name: String,
        zip: Vec<u8>,
    },
    /// With the chosen player's files as they are now.
    BroughtIn(Tally, PlayerFiles),
    NotBroughtIn(Refusal),
    SharedSaved,
    /// By another window. Nothing more is kept for them.
    PlayerRemoved,
    CannotSave {
        cause: String,
    },
    CannotRead {
        cause: String,
    },
}

/// All that the History page shows.
pub(crate) struct History {
    /// The one last played first.
    pub series: Vec<Series>,
    pub game_count: usize,
    /// The journals that are still there to watch.
    pub journals: HashSet<String>,
    pub everyone: Vec<(Option<Player>, Scores)>,
    /// The options that each best was set with, by the best's name.
    pub options_of_bests: BTreeMap<String, Vec<(String, String)>>,
}

impl Cabinet {
    pub(crate) fn run(&mut self, errand: Errand) -> Option<News> {
        let only_reads = matches!(
            errand,
            Errand::TakeUnfinished { .. }
                | Errand::ReadJournal(_)
                | Errand::ReadHistory
                | Errand::ReadHistories { .. }
                | Errand::MakeCopy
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
        let writes_for_the_player = matches!(
            errand,
            Errand::SaveBest { .. }
                | Errand::SaveOptions { .. }
                | Errand::WriteJournal { .. }
                | Errand::SaveSettings(_)
                | Errand::AddToHistory { .. }
        );
        if writes_for_the_player && self.is_player_removed() {
            return Ok(Some(News::PlayerRemoved));
        }
        let mut news = None;
        match errand {
            Errand::ChoosePlayer(name) => {
                news = Some(News::Chosen(self.choose_player(name.as_deref())));
                self.note_last_player();
            }
            Errand::ListPlayers => news = Some(News::Players(self.players())),
            Errand::SavePlayer { old_name, player } => {
                self.save_player(old_name.as_deref(), &player)?
            }
            Errand::SetUpPlayer {
                name,
                settings,
                options,
            } => {
                self.turn_to(Some(&name));
                if !settings.is_empty() {
                    self.save_settings(&settings)?;
                }
                for (section, pairs) in options.into_iter().filter(|(_, pairs)| !pairs.is_empty()) {
                    self.save_options(
                        section,
                        pairs
                            .iter()
                            .map(|&(key, value)| (key.to_owned(), value.to_owned()))
                            .collect(),
                    )?;
                }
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
            Errand::SaveOptions { section, pairs } => self.save_options(section, pairs)?,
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
                news = Some(News::EarlierScores(self.latest_scores(&like)?))
            }
            Errand::PassOver(ticket) => self.pass_over(ticket),
            Errand::ListUnfinished => news = Some(News::Unfinished(self.unfinished_games())),
            Errand::TakeUnfinished { game, ticket } => {
                let text = self.take_unfinished(game, ticket)?;
                news = Some(News::Taken { ticket, text });
            }
            Errand::ReadJournal(name) => news = Some(News::Journal(self.journal_named(&name)?)),
            Errand::AddToHistory {
                mut row,
                conditions,
                ticket,
            } => {
                row.journal = self.name_of(ticket);
                self.add_to_history(*row, &conditions)?;
            }
            Errand::ChangeShared(changes) => {
                self.change_shared(&changes)?;
                news = Some(News::SharedSaved);
            }
            Errand::SweepShared => self.sweep_shared()?,
            Errand::ReadHistories { is_for_all } => {
                news = Some(News::Histories(self.histories(is_for_all)?))
            }
            Errand::MakeCopy => {
                news = Some(News::Copy {
                    file_name: format!("simon-{}.zip", (self.now)().date()),
                    zip: self.make_copy()?,
                })
            }
            Errand::BringIn(zip) => {
                news = Some(match self.bring_in(&zip) {
                    Ok(tally) => News::BroughtIn(tally, self.player_files(None, None)),
                    Err(refusal) => News::NotBroughtIn(refusal),
                })
            }
            Errand::ReadHistory => {
                let (series, game_count) = self.series()?;
                news = Some(News::History(History {
                    series,
                    game_count,
                    journals: self.journal_names(),
                    everyone: self.everyones_scores(),
                    options_of_bests: self.options_of_bests(),
                }));
            }
        }
        Ok(news)
    }
}
