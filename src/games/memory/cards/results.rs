//! Who knows a deck: the lines that were handed in, and the games on this computer.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use super::hand_in::HandIn;
use super::model::{Cards, Screen, label_of};
use crate::games::decoding;
use crate::games::memory::deck::Pair;
use crate::games::memory::deck::drawer::Drawer;
use crate::games::memory::deck::kept::KeptDeck;
use crate::games::memory::deck::list::MOST_BYTES;
use crate::games::memory::lesson::Lesson;
use crate::host::tables::Table;
use crate::host::{Desk, printable_text};
use crate::storage::Archive;
use crate::toolkit::{Message, UserFiles};

const HEADER: &str = "simon-results 1\n";

#[derive(Default)]
pub(crate) struct Results {
    /// In the order of their names.
    pub pupils: Vec<Pupil>,
    /// Each pair that was missed in any game, with how many pupils missed it. The most missed is first.
    pub hardest: Vec<(Pair, usize)>,
    /// Of the latest text, the lines that were left out.
    pub refusals: Vec<Message>,
    /// What is in the field.
    pub typed: String,
}

pub(crate) struct Pupil {
    pub games: usize,
    pub latest: HandIn,
    /// The fronts that were missed in that.
    pub words: Vec<String>,
}

pub(super) fn file_of(id: &str) -> String {
    format!("results-{id}.log")
}

pub(crate) fn remove_with_deck(id: &str, archive: &Archive) {
    archive.write(&file_of(id), None);
    Drawer(archive).remove(id);
}

pub(crate) fn read_file(path: &Path, files: &dyn UserFiles) -> Result<String, Message> {
    let fault = match files.read_at_most(path, MOST_BYTES + 1) {
        Ok(bytes) if bytes.len() <= MOST_BYTES => {
            return Ok(decoding::list(&bytes, files.readers()).text);
        }
        Ok(_) => Message::new("deck-too-large"),
        Err(error) => Message::new("file-unreadable").with("cause", error.to_string()),
    };
    Err(fault.with("file", printable_text(&path.to_string_lossy())))
}

/// Keeps the deck's lines that are new. Returns how many those were, and why any others were left out.
pub(crate) fn keep_lines(text: &str, deck: &KeptDeck, archive: &Archive) -> (usize, Vec<Message>) {
    let mut kept = kept_text(&deck.id, archive);
    let mut known = BTreeSet::from_iter(kept.lines().map(str::to_owned));
    let (mut count, mut refusals) = (0, Vec::new());
    let found = HandIn::all_in(text);
    if found.is_empty() {
        refusals.push(Message::new("cards-no-lines"));
    }
    for line in found {
        match line {
            Err(fault) => refusals.push(fault),
            Ok(other) if other.deck_id != deck.id => refusals.push(
                Message::new("cards-other-deck")
                    .with("name", other.pupil)
                    .with("deck", other.deck_name),
            ),
            Ok(own) if known.insert(own.line()) => {
                kept += &format!("{}\n", own.line());
                count += 1;
            }
            Ok(_) => {}
        }
    }
    if count > 0 {
        archive.write(&file_of(&deck.id), Some(kept.as_bytes()));
    }
    (count, refusals)
}

fn kept_text(id: &str, archive: &Archive) -> String {
    match archive.read(&file_of(id), usize::MAX) {
        Ok(Some(bytes)) => format!("{}\n", String::from_utf8_lossy(&bytes).trim_end()),
        _ => HEADER.to_owned(),
    }
}

/// Each pupil's, the oldest first, by their name in small letters.
fn games_by_pupil(deck: &KeptDeck, archive: &Archive) -> BTreeMap<String, Vec<HandIn>> {
    let mut games = Vec::new();
    for player in archive.everyone() {
        let mut lessons = Lesson::all_of(player.as_deref(), archive);
        lessons.retain(|(_, lesson)| lesson.deck.is_same_deck(&label_of(deck)));
        games.extend(
            lessons
                .iter()
                .map(|(date, lesson)| HandIn::of(lesson, player.as_deref(), *date)),
        );
    }
    // A game on this computer may have been handed in too.
    let played_here = BTreeSet::from_iter(games.iter().map(HandIn::line));
    let handed_in = HandIn::all_in(&kept_text(&deck.id, archive))
        .into_iter()
        .flatten();
    games.extend(handed_in.filter(|game| !played_here.contains(&game.line())));
    games.sort_by_key(|game| game.date);

    let mut by_pupil = BTreeMap::<_, Vec<_>>::new();
    for game in games {
        by_pupil
            .entry(game.pupil.to_lowercase())
            .or_default()
            .push(game);
    }
    by_pupil
}

impl Results {
    pub(crate) fn of(deck: &KeptDeck, archive: &Archive) -> Self {
        let (numbers, pairs) = deck.pairs();
        let pairs: HashMap<u32, Pair> = numbers.into_iter().zip(pairs).collect();
        let mut results = Self::default();
        let mut pupils_who_missed = BTreeMap::<u32, usize>::new();
        for games in games_by_pupil(deck, archive).into_values() {
            for &number in BTreeSet::from_iter(games.iter().flat_map(|game| &game.missed)) {
                *pupils_who_missed.entry(number).or_default() += 1;
            }
            let latest = games[games.len() - 1].clone();
            let missed = latest.missed.iter().filter_map(|number| pairs.get(number));
            let words = missed.map(|pair| pair.front.text()).collect();
            results.pupils.push(Pupil {
                games: games.len(),
                latest,
                words,
            });
        }
        for (number, count) in pupils_who_missed {
            results
                .hardest
                .extend(pairs.get(&number).map(|pair| (pair.clone(), count)));
        }
        results.hardest.sort_by_key(|&(_, count)| Reverse(count));
        results
    }

    /// All but `games` is about the pupil's latest.
    pub(crate) fn table(&self) -> Table {
        let mut table = Table::new(&[
            "pupil", "games", "date", "seconds", "pairs", "missed", "words",
        ]);
        for Pupil {
            games,
            latest,
            words,
        } in &self.pupils
        {
            table.rows.push(vec![
                latest.pupil.clone(),
                games.to_string(),
                latest.date.to_string(),
                latest.seconds.to_string(),
                latest.pairs.to_string(),
                latest.missed.len().to_string(),
                words.join(" / "),
            ]);
        }
        table
    }
}

impl Cards {
    pub(super) fn show_results(&mut self, desk: &Desk) {
        self.screens
            .pop_if(|screen| matches!(screen, Screen::Results(_)));
        self.screens.push(Screen::Results(Results::of(
            &self.deck,
            &desk.library.archive,
        )));
    }

    pub(super) fn take_lines(&mut self, text: &str, desk: &mut Desk) {
        let (count, refusals) = keep_lines(text, &self.deck, &desk.library.archive);
        desk.inform(
            Message::new("cards-lines-taken")
                .with("count", count)
                .with("refused", refusals.len()),
        );
        self.show_results(desk);
        if let Some(Screen::Results(results)) = self.screens.last_mut() {
            results.refusals = refusals;
        }
    }

    /// A line in the field is taken as soon as it is whole.
    pub(super) fn type_lines(&mut self, text: String, desk: &mut Desk) {
        /// More than this at once was pasted, and will not get any more whole.
        const MOST_TYPED: usize = 20;
        let is_at_once = |results: &Results| text.len() > results.typed.len() + MOST_TYPED;
        match self.screens.last_mut() {
            Some(Screen::Results(results))
                if !is_at_once(results) && !HandIn::all_in(&text).iter().any(Result::is_ok) =>
            {
                results.typed = text
            }
            _ => self.take_lines(&text, desk),
        }
    }
}
