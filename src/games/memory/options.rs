//! Memory's options.

use std::rc::Rc;

use super::computer::Strength;
use super::deck::{self, Choice, Deck, Position, Source};
use super::faces::MOST_PAIRS;
use super::model::{Mode, Players};
use crate::host::{AUTOMATIC, FileKind, Flag, Kind, OptionSpec, Options};
use crate::toolkit::{Message, UserFiles};

const USUAL_PAIRS: usize = 15;
const USUAL_PAIRS_OF_WORDS: usize = 8;

pub(super) const PLAYERS: OptionSpec = OptionSpec::new(
    "players",
    "Players",
    Flag::Long("WHO"),
    Kind::Choice(&["1", "2", "3", "4", "computer"]),
    "1",
);

pub(super) const STRENGTH: OptionSpec = OptionSpec::new(
    "strength",
    "Strength",
    Flag::Long("HOW"),
    Kind::Choice(&["forgetful", "sharp", "perfect"]),
    "sharp",
)
.sharing_one_best();

const FILES: FileKind = FileKind {
    built_in: deck::BUILT_IN,
    parse: |text| Ok(Rc::new(Source::parse(text))),
    load: |files, paths, _| Ok(Rc::new(Source::load(files, paths)?)),
    interest: deck::interest,
    takes_folders: true,
    resets: &[CAPTIONS.key, COLUMNS.key, HEADER.key, DEALT.key],
    recent_list: "recent-decks",
};
pub(super) const DECK: OptionSpec = OptionSpec::new(
    "deck",
    "Deck",
    Flag::Long("NAME | FILE | FOLDER"),
    Kind::File(FILES),
    "shapes",
);

pub(super) const PAIRS: OptionSpec = OptionSpec::new(
    "pairs",
    "Pairs",
    Flag::Long("N"),
    Kind::Number {
        least: 2,
        most: MOST_PAIRS as u32,
    },
    AUTOMATIC,
);

/// This and the next two change the deck's identity, which names the score already.
const CAPTIONS: OptionSpec = OptionSpec::switch("captions", "Captions")
    .sharing_one_best()
    .only_if(is_a_folder);

const COLUMNS: OptionSpec = OptionSpec::new(
    "columns",
    "Columns",
    Flag::Long("A,B"),
    Kind::Text {
        examples: &[AUTOMATIC, "1,2", "2,1", "1,3", "2,3", "3,4"],
        accepts: deck::are_columns,
        allowed: "allowed-columns",
    },
    AUTOMATIC,
)
.sharing_one_best()
.only_if(is_a_list);

const HEADER: OptionSpec = OptionSpec::new(
    "header",
    "Header",
    Flag::Long("yes | no"),
    Kind::Choice(&[AUTOMATIC, "yes", "no"]),
    AUTOMATIC,
)
.sharing_one_best()
.only_if(is_a_list);

pub(super) const DEALT: OptionSpec = OptionSpec::new(
    "dealt",
    "Dealt",
    Flag::Long("SEED:N"),
    Kind::Carried {
        accepts: |text| text.parse::<Position>().is_ok(),
    },
    AUTOMATIC,
)
.sharing_one_best();

/// The deck comes before the options that it resets.
pub(super) const OPTIONS: &[OptionSpec] = &[
    PLAYERS, STRENGTH, DECK, PAIRS, CAPTIONS, COLUMNS, HEADER, DEALT,
];

pub(super) struct MemoryOptions {
    pub mode: Mode,
    pub deck: Deck,
    pub is_built_in: bool,
    /// How many a game has.
    pub pairs: usize,
    /// `None` for a window's first game with this deck.
    pub position: Option<Position>,
    pub files: &'static dyn UserFiles,
}

impl MemoryOptions {
    pub(super) fn chosen_by(given: &Options) -> Result<Self, Message> {
        let source: &Source = given.contents()?;
        // With saved pairs, these say how the pairs were once chosen.
        if !matches!(source, Source::SavedPairs(_)) {
            refuse_if_idle(&CAPTIONS, "deck-needs-folder", given)?;
            refuse_if_idle(&COLUMNS, "deck-needs-list", given)?;
            refuse_if_idle(&HEADER, "deck-needs-list", given)?;
        }
        let deck = Deck::new(source, choice(given), given.is_on(&CAPTIONS));
        let deck = deck.map_err(|fault| fault.with("file", given.text(&DECK)))?;
        let usual_pairs = match source {
            Source::WordList(_) | Source::SavedPairs(_) => USUAL_PAIRS_OF_WORDS,
            Source::BuiltIn(_) | Source::Folder(_) => USUAL_PAIRS,
        };
        Ok(Self {
            mode: mode(given),
            is_built_in: matches!(source, Source::BuiltIn(_)),
            pairs: given
                .number(&PAIRS)
                .unwrap_or(usual_pairs)
                .min(deck.capacity),
            deck,
            position: given.text(&DEALT).parse().ok(),
            files: given.files,
        })
    }

    /// The fifteen first shapes, which are what plain `simon memory` always deals.
    pub(super) fn is_plain(&self) -> bool {
        self.deck.identity == DECK.default && self.pairs == USUAL_PAIRS
    }
}

fn is_a_folder(given: &Options) -> bool {
    matches!(given.contents(), Ok(Source::Folder(_)))
}

fn is_a_list(given: &Options) -> bool {
    matches!(given.contents(), Ok(Source::WordList(_)))
}

fn refuse_if_idle(spec: &OptionSpec, reason: &'static str, given: &Options) -> Result<(), Message> {
    match given.text(spec) == spec.default || (spec.applies)(given) {
        true => Ok(()),
        false => Err(Message::new(reason).with("flag", spec.flag_name())),
    }
}

fn choice(given: &Options) -> Choice<'_> {
    Choice {
        columns: given.text(&COLUMNS).split_once(','),
        has_heading: match given.text(&HEADER) {
            "yes" => Some(true),
            "no" => Some(false),
            _ => None,
        },
    }
}

fn mode(given: &Options) -> Mode {
    let players = match given.number(&PLAYERS) {
        Some(1) => Players::One,
        Some(count) => Players::Several(count),
        None => Players::Computer,
    };
    let strength = match given.text(&STRENGTH) {
        "forgetful" => Strength::Forgetful,
        "perfect" => Strength::Perfect,
        _ => Strength::Sharp,
    };
    Mode { players, strength }
}
