//! A deck that the program keeps.

use std::rc::Rc;

use jiff::civil::Date;

use super::import::list::tidy;
use super::languages::Languages;
use super::revision::Revision;
use super::{DeckId, DeckLabel, Pair, PairId, PlayOptions, Side};

/// A clone shares its rows, so that undoing costs little.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SavedDeck {
    pub id: DeckId,
    pub name: String,
    pub origin: Origin,
    pub languages: Languages,
    /// As its maker set them. They are the rules of its homework.
    pub options: PlayOptions,
    /// What a pupil has chosen for free play. It is no change to the deck.
    pub own_options: Option<PlayOptions>,
    pub revision: Revision,
    /// The number of the revision that was last shared, or that came here.
    pub sent: Option<u32>,
    pub removed_on: Option<Date>,
    pub rows: Vec<Rc<DeckRow>>,
    /// The next new pair gets the number after it.
    pub(super) last_id: PairId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Origin {
    #[default]
    Own,

    Received,
    /// It was received, and has been changed since.
    Changed,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct DeckRow {
    pub id: PairId,
    pub sides: [DeckSide; 2],
}

/// What is on one side, as it is being typed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct DeckSide {
    pub words: String,
    pub picture: Option<SavedPicture>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedPicture {
    /// Among the shared files: a hash, and `.jpg`.
    pub file: String,
    /// For whoever cannot see it.
    pub name: String,
}

impl SavedDeck {
    pub(crate) fn new(id: DeckId, name: String) -> Self {
        Self {
            id,
            name,
            options: PlayOptions {
                is_face_up: true,
                ..PlayOptions::default()
            },
            ..Self::default()
        }
    }

    pub(crate) fn add(&mut self, sides: [DeckSide; 2]) {
        let id = self.new_pair_id();
        self.rows.push(Rc::new(DeckRow { id, sides }));
    }

    pub(crate) fn new_pair_id(&mut self) -> PairId {
        self.last_id = self.last_id.next().unwrap_or(self.last_id);
        self.last_id
    }

    pub(crate) fn free_options(&self) -> PlayOptions {
        self.own_options.unwrap_or(self.options)
    }

    /// The pupils' link has an earlier revision.
    pub(crate) fn must_be_sent_again(&self) -> bool {
        self.origin == Origin::Own && self.sent.is_some_and(|sent| sent < self.revision.number())
    }

    /// The rows that can be played, each with its id.
    pub(crate) fn pairs(&self) -> (Vec<PairId>, Vec<Pair>) {
        let pair_of = |row: &Rc<DeckRow>| {
            let [front, back] = &row.sides;
            Some((
                row.id,
                Pair {
                    front: front.side()?,
                    back: back.side()?,
                },
            ))
        };
        self.rows.iter().filter_map(pair_of).unzip()
    }

    pub(crate) fn label(&self) -> DeckLabel {
        DeckLabel {
            id: Some(self.id.clone()),
            name: self.name.clone(),
        }
    }

    pub(crate) fn pictures(&self) -> impl Iterator<Item = &SavedPicture> {
        let sides = self.rows.iter().flat_map(|row| &row.sides);
        sides.filter_map(|side| side.picture.as_ref())
    }
}

impl DeckRow {
    pub(crate) fn is_blank(&self) -> bool {
        self.sides.iter().all(DeckSide::is_blank)
    }

    pub(crate) fn texts(&self) -> [String; 2] {
        self.sides
            .each_ref()
            .map(|side| side.side().map_or(String::new(), |side| side.text()))
    }

    pub(crate) fn is_whole(&self) -> bool {
        !self.sides.iter().any(DeckSide::is_blank)
    }
}

impl SavedPicture {
    /// With its name on the back.
    pub(crate) fn row(self) -> [DeckSide; 2] {
        let back = DeckSide::of_words(&self.name);
        [
            DeckSide {
                words: String::new(),
                picture: Some(self),
            },
            back,
        ]
    }
}

impl DeckSide {
    pub(crate) fn of_words(words: &str) -> Self {
        Self {
            words: words.to_owned(),
            picture: None,
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.picture.is_none() && self.words.trim().is_empty()
    }

    /// `None` if it is blank.
    pub(crate) fn side(&self) -> Option<Side> {
        let words = tidy(&self.words);
        match &self.picture {
            Some(SavedPicture { file, name }) => Some(Side::Picture {
                file: file.clone(),
                name: name.clone(),
                words,
            }),
            None => (!words.is_empty()).then_some(Side::Words(words)),
        }
    }
}
