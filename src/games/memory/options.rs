//! Memory's options.

use std::rc::Rc;

use super::built_in;
use super::computer::Strength;
use super::model::{Mode, Players};
use crate::decks::import::list::{Choice, are_columns};
use crate::decks::import::source::Source;
use crate::decks::study::dealing::Position;
use crate::decks::{Deck, MOST_PAIRS, Origin, Pair, PlayOptions, Purpose};
use crate::host::{AUTOMATIC, FileKind, FileOption, Flag, HOMEWORK, Kind, OptionSpec, Options};
use crate::toolkit::Message;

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

const FILES: FileOption = FileOption {
    kind: FileKind::Deck,
    built_in: built_in::BUILT_IN,
    parse: |text| Ok(Rc::new(Source::parse(text, built_in::pairs))),
    load: |files, paths, _| Ok(Rc::new(Source::load(files, paths)?)),

    resets: &[
        CAPTIONS.key,
        COLUMNS.key,
        HEADER.key,
        DEALT.key,
        HOMEWORK.key,
    ],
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

pub(super) const FACE_UP: OptionSpec = OptionSpec::switch("face-up", "Face up");

const MATCHES: OptionSpec = OptionSpec::new(
    "matches",
    "Matches",
    Flag::Long("go | stay"),
    Kind::Choice(&["go", "stay"]),
    "go",
)
.sharing_one_best()
.logged_only_if_set();

const LISTEN: OptionSpec = OptionSpec::switch("listen", "Listen");

pub(super) const SPELL: OptionSpec = OptionSpec::switch("spell", "Spell");
const REVERSE: OptionSpec =
    OptionSpec::switch("reverse", "Reverse").only_if(|given| given.is_on(&SPELL));
pub(super) const GROW: OptionSpec = OptionSpec::switch("grow", "Grow").sharing_one_best();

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
        accepts: are_columns,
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
    PLAYERS, STRENGTH, DECK, PAIRS, FACE_UP, MATCHES, LISTEN, SPELL, REVERSE, HOMEWORK, GROW,
    CAPTIONS, COLUMNS, HEADER, DEALT,
];

pub(super) struct MemoryOptions {
    pub mode: Mode,
    pub deck: Deck,

    pub play: PlayOptions,
    pub purpose: Purpose,
    /// How many a game has.
    pub pairs: usize,
    /// `None` for a window's first game with this deck.
    pub position: Option<Position>,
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
        let deck = Deck::new(
            source,
            given.text(&DECK),
            choice(given),
            given.is_on(&CAPTIONS),
        );
        let deck = deck.map_err(|fault| fault.with("file", given.text(&DECK)))?;
        if given.is_on(&HOMEWORK) {
            return Self::of_homework(deck, source);
        }
        let play = PlayOptions {
            is_face_up: given.is_on(&FACE_UP) || given.is_on(&SPELL),
            matches_stay: given.text(&MATCHES) == "stay",
            listens: given.is_on(&LISTEN),
            spells: given.is_on(&SPELL),
            is_reversed: given.is_on(&REVERSE),
        };
        refuse_if_wordless(&deck, play)?;
        let (mode, is_face_up) = (mode(given, play), play.is_face_up);
        if is_face_up && mode.players != Players::One {
            return Err(Message::new("memory-face-up-alone"));
        }
        let usual_pairs = match source {
            _ if given.is_on(&GROW) => FIRST_PAIRS_TO_GROW,
            _ if is_face_up && deck.capacity <= USUAL_PAIRS => deck.capacity,
            _ if is_face_up => USUAL_PAIRS_OF_WORDS,
            Source::Saved(_) | Source::WordList(_) | Source::SavedPairs(..) => USUAL_PAIRS_OF_WORDS,
            Source::BuiltIn(..) | Source::Folder(_) => USUAL_PAIRS,
        };
        Ok(Self {
            mode,
            play,
            purpose: Purpose::FreePlay,

            pairs: given
                .number(&PAIRS)
                .unwrap_or(usual_pairs)
                .min(deck.capacity),
            deck,
            position: given.text(&DEALT).parse().ok(),
        })
    }

    /// Its rules are the deck's, whatever else has been asked for.
    fn of_homework(deck: Deck, source: &Source) -> Result<Self, Message> {
        let saved = match source {
            Source::Saved(saved) if saved.origin != Origin::Changed => saved,
            _ => return Err(Message::new("homework-needs-deck")),
        };
        let play = saved.options.for_homework();
        refuse_if_wordless(&deck, play)?;
        Ok(Self {
            mode: Mode::alone(play),
            pairs: deck.pairs.len(),
            deck,
            play,
            purpose: Purpose::Homework(saved.revision.number()),
            position: None,
        })
    }

    /// The fifteen first shapes, which are what plain `simon memory` always deals.
    pub(super) fn is_plain(&self) -> bool {
        self.deck.identity == DECK.default && self.pairs == USUAL_PAIRS && !self.play.is_face_up
    }
}

fn refuse_if_wordless(deck: &Deck, play: PlayOptions) -> Result<(), Message> {
    let has_words = |pair: &Pair| pair.front.words().or(pair.back.words()).is_some();
    match play.spells && !deck.pairs.iter().all(has_words) {
        true => Err(Message::new("spell-needs-words")),
        false => Ok(()),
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

fn mode(given: &Options, play: PlayOptions) -> Mode {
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
        grows: given.is_on(&GROW),
        ..Mode::alone(play)
    }
}
