//! Memory's options.

use super::deck::{self, Deck, Position, Source};
use crate::host::{AUTOMATIC, FileKind, Flag, Kind, OptionSpec, Options};
use crate::toolkit::Message;

pub(super) const MOST_PAIRS: usize = 30;

pub(super) const PLAYERS: OptionSpec = OptionSpec {
    key: "players",
    id: "Players",
    flag: Flag::Long("WHO"),
    kind: Kind::Choice(&["1", "2", "3", "4", "computer"]),
    default: "1",
    names_score: true,
};

pub(super) const STRENGTH: OptionSpec = OptionSpec {
    key: "strength",
    id: "Strength",
    flag: Flag::Long("HOW"),
    kind: Kind::Choice(&["forgetful", "sharp", "perfect"]),
    default: "sharp",
    names_score: false,
};

pub(super) const DECK: OptionSpec = OptionSpec {
    key: "deck",
    id: "Deck",
    flag: Flag::Long("NAME | FILE | FOLDER"),
    kind: Kind::File(FileKind {
        built_in: deck::BUILT_IN,
        load: deck::load,
        picture: None,
        interest: deck::interest,
        takes_folders: true,
        resets: &[CAPTIONS.key, COLUMNS.key, HEADER.key, DEALT.key],
        recent_list: "recent-decks",
    }),
    default: "shapes",
    names_score: true,
};

pub(super) const PAIRS: OptionSpec = OptionSpec {
    key: "pairs",
    id: "Pairs",
    flag: Flag::Long("N"),
    kind: Kind::Number {
        least: 2,
        most: MOST_PAIRS as u32,
    },
    default: AUTOMATIC,
    names_score: true,
};

/// This and the next two change the deck's identity, which names the score already.
pub(super) const CAPTIONS: OptionSpec = OptionSpec {
    names_score: false,
    ..OptionSpec::switch("captions", "Captions")
};

pub(super) const COLUMNS: OptionSpec = OptionSpec {
    key: "columns",
    id: "Columns",
    flag: Flag::Long("A,B"),
    kind: Kind::Text {
        examples: &[AUTOMATIC, "1,2", "2,1", "1,3", "2,3", "3,4"],
        accepts: deck::are_columns,
        allowed: "allowed-columns",
    },
    default: AUTOMATIC,
    names_score: false,
};

pub(super) const HEADER: OptionSpec = OptionSpec {
    key: "header",
    id: "Header",
    flag: Flag::Long("yes | no"),
    kind: Kind::Choice(&[AUTOMATIC, "yes", "no"]),
    default: AUTOMATIC,
    names_score: false,
};

pub(super) const DEALT: OptionSpec = OptionSpec {
    key: "dealt",
    id: "Dealt",
    flag: Flag::Long("SEED:N"),
    kind: Kind::Carried {
        accepts: |text| text.parse::<Position>().is_ok(),
    },
    default: AUTOMATIC,
    names_score: false,
};

/// The deck comes before the options that it resets.
pub(super) const OPTIONS: &[OptionSpec] = &[
    PLAYERS, STRENGTH, DECK, PAIRS, CAPTIONS, COLUMNS, HEADER, DEALT,
];

pub(super) fn offers(options: &Options, key: &str) -> bool {
    if key == CAPTIONS.key {
        return Deck::source(options) == Source::Folder;
    }
    if key == COLUMNS.key || key == HEADER.key {
        return Deck::source(options) == Source::WordList;
    }
    true
}

pub(super) fn check(options: &Options) -> Result<(), Message> {
    // These say how the saved pairs were once chosen.
    let are_settled = Deck::source(options) == Source::SavedPairs;
    for (spec, value) in options.pairs() {
        if value != spec.default && !offers(options, spec.key) && !are_settled {
            let id = if spec.key == CAPTIONS.key {
                "deck-needs-folder"
            } else {
                "deck-needs-list"
            };
            return Err(Message::new(id).with("flag", spec.flag_name()));
        }
    }
    Deck::of(options).map(|_| ())
}

pub(super) fn settle(options: &Options, key: &str) -> Option<String> {
    if key == DECK.key {
        return Some(Deck::of(options).ok()?.identity.clone());
    }
    if key == PAIRS.key {
        return Some(Deck::of(options).ok()?.pairs_dealt(options).to_string());
    }
    None
}
