//! Carries out a window's requests on the data folder.

use super::times;
use std::collections::BTreeMap;
use std::io;

use super::best_journals::BestJournal;
use super::{
    Change, DataFolder, EveryonesBests, Folder, History, Query, StoreReply, StoreRequest,
    best_journals, conditions, corrections, deck_files, history, journals, players, remembered,
    series, settings, shared,
};
use crate::toolkit::{Message, explain};

impl StoreRequest {
    /// Whether the platform is to save afterwards, and send the reply for that.
    pub(crate) fn needs_a_save(&self) -> bool {
        !matches!(self, Self::Read(_))
    }

    /// Whether more like it may follow at once, as typed letters do. Its save can wait for those.
    pub(crate) fn can_wait(&self) -> bool {
        matches!(
            self,
            Self::Change(_, Change::Shared(_) | Change::SaveSettings(_))
        )
    }
}

/// A change is only made ready here. [`DataFolder::save`] writes it.
pub(crate) fn answer(data: &mut DataFolder, request: StoreRequest) -> Option<StoreReply> {
    match request {
        StoreRequest::Change(number, change) => {
            data.last_change = number;
            make_change(data, change).unwrap_or_else(|error| {
                Some(StoreReply::Refused(
                    Message::new("not-changed").with("cause", explain(&error)),
                ))
            })
        }
        StoreRequest::Save => None,
        StoreRequest::Read(query) => {
            Some(read(data, query).unwrap_or_else(|error| StoreReply::CannotRead(explain(&error))))
        }
    }
}

fn make_change(data: &mut DataFolder, change: Change) -> io::Result<Option<StoreReply>> {
    let (root, folder) = (&data.root.clone(), &data.player.clone());
    let is_for_the_player = matches!(
        change,
        Change::SaveBest { .. }
            | Change::SaveOptions { .. }
            | Change::SaveSettings(_)
            | Change::WriteJournal { .. }
            | Change::AddToHistory { .. }
    );
    if is_for_the_player && folder.path != root.path && players::is_removed(root, folder) {
        return Ok(Some(StoreReply::Refused(Message::new("player-removed"))));
    }
    let mut reply = None;
    match change {
        Change::ChoosePlayer(name) => {
            reply = Some(StoreReply::Chosen(data.choose_player(name.as_deref())));
            data.save_last_player();
        }
        Change::AddPlayer {
            player,
            settings,
            options,
        } => {
            let own = players::folder_for(root, Some(&player.name));
            players::save(&own, &player);
            settings::save(&own, settings);
            for (game, pairs) in options {
                remembered::save(&own, game, pairs);
            }
        }
        Change::EditPlayer { old_name, player } => {
            players::save(&players::folder_for(root, Some(&old_name)), &player)
        }
        Change::RemovePlayer(name) => players::folder_for(root, Some(&name)).remove_all(),
        Change::SaveBest {
            name,
            score,
            journal_id,
        } => {
            reply = folder
                .scores()
                .ok()
                .map(|(scores, _)| StoreReply::Scores(scores));
            let journal = data.journals.name_of(journal_id);
            best_journals::add(
                folder,
                &BestJournal {
                    journal,
                    score,
                    name,
                },
            );
        }
        Change::SaveOptions { section, pairs } => remembered::save(folder, &section, pairs),
        Change::SaveSettings(changes) => settings::save(folder, changes),
        Change::WriteJournal {
            journal_id,
            slot,
            lines,
            status,
        } => {
            let now = (data.now)().timestamp().as_microsecond().max(0) as u128;
            data.journals.write(journal_id, &slot, &lines, status, now);
        }
        Change::CloseJournal(journal_id) => data.journals.close(journal_id),
        Change::PassOver(journal_id) => data.journals.pass_over(journal_id),
        Change::AddToHistory {
            mut row,
            conditions,
            journal_id,
        } => {
            row.ended = times::text_of(&(data.now)());
            row.journal = data.journals.name_of(journal_id);
            history::add(folder, &row);
            conditions::add(folder, &row, &conditions);
        }
        Change::MoveResult(result, name) => {
            let owner = players::folder_for(root, name.as_deref());
            if name.is_some() && players::is_removed(root, &owner) {
                return Ok(Some(StoreReply::Refused(Message::new("player-removed"))));
            }
            corrections::move_result(folder, Some(&owner), &result)?;
            reply = Some(StoreReply::ScoresCorrected(folder.scores()?.0));
        }
        Change::RemoveResult(result) => {
            corrections::move_result(folder, None, &result)?;
            reply = Some(StoreReply::ScoresCorrected(folder.scores()?.0));
        }
        Change::BringIn(zip, import_decks) => {
            reply = Some(match data.bring_in(&zip, import_decks) {
                Ok(counts) => StoreReply::BroughtIn(counts, data.player_files(None)),
                Err(refusal) => StoreReply::CopyRefused(refusal),
            });
        }
        Change::Shared(changes) => changes
            .into_iter()
            .for_each(|change| shared::change(root, change)),
        Change::NoteCopy => deck_files::note_copy(root, (data.now)().date()),
        Change::Tidy(tidy) => _ = tidy(root),
    }
    Ok(reply)
}

fn read(data: &mut DataFolder, query: Query) -> io::Result<StoreReply> {
    let folder = &data.player;
    Ok(match query {
        Query::Players => StoreReply::Players(data.players()),
        Query::Settings => StoreReply::Settings(settings::stored(folder)),
        Query::Options => StoreReply::Options(remembered::read(folder).unwrap_or_default()),
        Query::UnfinishedGames => StoreReply::Unfinished(data.journals.unfinished_games()),
        Query::TakeUnfinished { slot, journal_id } => {
            let text = data.journals.take(slot.as_deref(), journal_id)?;
            StoreReply::Taken { journal_id, text }
        }
        Query::Journal(name) => StoreReply::Journal(journals::read(folder, &name)?),
        Query::History => {
            let (series, game_count) = series::read(folder)?;
            let journals = journals::all_names(folder).into_iter().collect();
            StoreReply::History(History {
                series,
                game_count,
                journals,
            })
        }
        Query::Histories { is_for_all } => StoreReply::Histories(data.histories(is_for_all)?),
        Query::EveryonesBests => StoreReply::EveryonesBests(everyones_bests(&data.root)),
        Query::EarlierScores(like) => {
            StoreReply::EarlierScores(history::latest_scores(folder, &like).unwrap_or_default())
        }
        Query::Decks(known) => StoreReply::Decks(deck_files::read(&data.root, &known)),
        Query::Copy => match data.make_copy() {
            Ok(zip) => StoreReply::Copy {
                file_name: format!("simon-{}.zip", (data.now)().date()),
                zip,
            },
            Err(refusal) => StoreReply::CopyRefused(refusal),
        },
    })
}

fn everyones_bests(root: &Folder) -> EveryonesBests {
    let mut bests = EveryonesBests {
        players: Vec::new(),
        options: BTreeMap::new(),
    };
    for (player, folder) in players::everyone(root) {
        let (scores, _) = folder.scores().unwrap_or_default();
        bests.players.push((player, scores));
        bests.options.extend(best_journals::options(&folder));
    }
    bests
}
