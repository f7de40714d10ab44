//! Memory's options.

use super::deck::drawer::{self, Drawer};
use super::deck::kept::Origin;
use super::lesson::DeckLabel;
use crate::host::{Problem, SharedKind, Titled};
use crate::storage::Archive;
use std::rc::Rc;

use super::computer::Strength;
use super::deck::{self, Choice, Deck, Position, Source};
use super::faces::MOST_PAIRS;
use super::model::{Mode, Players};
use crate::host::{AUTOMATIC, FileKind, Flag, Kind, OptionSpec, Options};
use crate::toolkit::{Message, UserFiles};

const USUAL_PAIRS: usize = 15;
const USUAL_PAIRS_OF_WORDS: usize = 8;
const FIRST_PAIRS_TO_GROW: usize = 3;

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
    shared: Some(SharedKind {
        find: |archive, name| Some(drawer::file_of(&Drawer(archive).find(name)?)),
        load: load_kept,
    }),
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

pub(super) const FACE_UP: OptionSpec = OptionSpec::switch("face-up", "Face up").late();

const MATCHES: OptionSpec = OptionSpec::new(
    "matches",
    "Matches",
    Flag::Long("go | stay"),
    Kind::Choice(&["go", "stay"]),
    "go",
)
.sharing_one_best()
.late();

const LISTEN: OptionSpec = OptionSpec::switch("listen", "Listen").late();

pub(super) const GROW: OptionSpec = OptionSpec::switch("grow", "Grow").sharing_one_best().late();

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
    PLAYERS, STRENGTH, DECK, PAIRS, FACE_UP, MATCHES, LISTEN, GROW, CAPTIONS, COLUMNS, HEADER,
    DEALT,
];

pub(super) struct MemoryOptions {
    pub mode: Mode,
    pub deck: Deck,
    pub is_built_in: bool,
    pub label: DeckLabel,
    pub is_face_up: bool,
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
        if !matches!(source, Source::SavedPairs(..)) {
            refuse_if_idle(&CAPTIONS, "deck-needs-folder", given)?;
            refuse_if_idle(&COLUMNS, "deck-needs-list", given)?;
            refuse_if_idle(&HEADER, "deck-needs-list", given)?;
        }
        let deck = Deck::new(source, choice(given), given.is_on(&CAPTIONS));
        let deck = deck.map_err(|fault| fault.with("file", given.text(&DECK)))?;
        let (mode, is_face_up) = (mode(given), given.is_on(&FACE_UP));
        if is_face_up && mode.players != Players::One {
            return Err(Message::new("memory-face-up-alone"));
        }
        let usual_pairs = match source {
            _ if given.is_on(&GROW) => FIRST_PAIRS_TO_GROW,
            _ if is_face_up && deck.capacity <= USUAL_PAIRS => deck.capacity,
            _ if is_face_up => USUAL_PAIRS_OF_WORDS,
            Source::Kept(_) | Source::WordList(_) | Source::SavedPairs(..) => USUAL_PAIRS_OF_WORDS,
            Source::BuiltIn(_) | Source::Folder(_) => USUAL_PAIRS,
        };
        Ok(Self {
            mode,
            is_face_up,
            label: label(source, given),
            is_built_in: matches!(source, Source::BuiltIn(_)),
            pairs: given
                .number(&PAIRS)
                .unwrap_or(usual_pairs)
                .min(deck.capacity),
            deck,
            position: given.text(&DEALT).parse().ok(),
            files: given.library.files,
        })
    }

    /// The fifteen first shapes, which are what plain `simon memory` always deals.
    pub(super) fn is_plain(&self) -> bool {
        self.deck.identity == DECK.default && self.pairs == USUAL_PAIRS && !self.is_face_up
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
    Mode {
        players,
        strength,
        matches_stay: given.text(&MATCHES) == "stay",
        listens: given.is_on(&LISTEN),
        grows: given.is_on(&GROW),
    }
}

/// A file goes by its name, wherever it lies.
fn label(source: &Source, given: &Options) -> DeckLabel {
    if let Source::Kept(kept) = source {
        return DeckLabel {
            id: Some(kept.id.clone()),
            name: kept.name.clone(),
            is_shared: kept.origin != Origin::Own,
        };
    }
    let path = given.text(&DECK);
    let name = path.rsplit(['/', '\\']).find(|name| !name.is_empty());
    DeckLabel {
        id: None,
        name: name.unwrap_or(path).to_owned(),
        is_shared: false,
    }
}

fn load_kept(archive: &Archive, file: &str) -> Result<Titled, Problem> {
    let deck = Drawer(archive).load(drawer::id_of(file).unwrap_or_default());
    let deck = deck.map_err(Problem::error)?;
    Ok(Titled {
        title: deck.name.clone(),
        contents: Rc::new(Source::Kept(deck)),
    })
}
