//! The Cards pages, as they lie on the page stack. The list is always the lowest of them.

use super::button_listener::Action;
use super::importing::Preview;
use super::sending::Sharing;
use crate::decks::share::class_log::PupilId;
use crate::decks::{DeckId, HandIn, SavedDeck};
use crate::toolkit::Message;

#[derive(Clone)]
pub(crate) enum CardsPage {
    List,
    Deck,
    Editor,
    /// With the side whose picture is being chosen.
    Row {
        index: usize,
        side: usize,
    },
    /// With what it has to be known for, if it is asked.
    Language {
        side: usize,
        then: Option<Box<Action>>,
    },
    Preview(Box<Preview>),
    Share(Sharing),
    /// The QR code alone.
    Code(Sharing),
    /// The table of pupils by decks.
    Class,
    /// A pupil's tries at one deck. With no deck, at all of them, and what can be done with the pupil.
    Pupil {
        id: PupilId,
        deck: Option<DeckId>,
    },
    /// The words that were missed most in the picked decks.
    Missed,
    HandIn {
        result: HandIn,
        has_share_sheet: bool,
    },
    Question {
        about: Topic,
        answer: String,
        refusal: Option<Message>,
    },
}

#[derive(Clone)]
pub(crate) enum Topic {
    DeckName,
    /// Of a deck that has none yet, and is to be shared.
    NameToShare,
    WebAddress,
    /// Who is to do this homework.
    Player(Box<SavedDeck>),
    /// Before this is handed in.
    Signature(HandIn),
    NewPupil,
    PupilName(PupilId),
    /// With the pupil who is to go into it.
    NewClass(Option<PupilId>),
}

impl CardsPage {
    pub(crate) fn homework_on_offer(&self) -> Option<&SavedDeck> {
        match self {
            Self::Question {
                about: Topic::Player(deck),
                ..
            } => Some(deck),
            _ => None,
        }
    }

    pub(super) fn question(about: Topic, answer: &str) -> Self {
        Self::Question {
            about,
            answer: answer.to_owned(),
            refusal: None,
        }
    }

    /// Whether it has a use for pasted text. `is_for_no_field` if that is a table, or no field has the caret.
    pub(crate) fn takes_paste(&self, is_for_no_field: bool) -> bool {
        match self {
            Self::List | Self::Deck | Self::Class => true,
            Self::Editor => is_for_no_field,
            _ => false,
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::List => "decks",
            Self::Deck => "deck",
            Self::Editor => "editor",
            Self::Row { .. } => "row",
            Self::Language { .. } => "language",
            Self::Preview(_) => "preview",
            Self::Share(_) => "share",
            Self::Code(_) => "code",
            Self::Class => "class",
            Self::Pupil { .. } => "pupil",
            Self::Missed => "missed",
            Self::HandIn { .. } => "hand in",
            Self::Question { .. } => "cards question",
        }
    }
}
