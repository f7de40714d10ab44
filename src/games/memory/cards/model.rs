//! The decks, the screen that is open, and what can be undone.

use std::collections::VecDeque;

use super::editing::AwaitedPhoto;
use super::hand_in::HandIn;
use super::importing::Preview;
use super::results::{self, Results};
use super::sending::Sharing;
use crate::games::memory::deck::drawer::{self, Drawer};
use crate::games::memory::deck::kept::{KeptDeck, Origin, tidy_name};
use crate::games::memory::lesson::{DeckLabel, Lesson};
use crate::games::memory::record::Record;
use crate::host::{Desk, Wish};
use crate::storage::shared_path;
use crate::toolkit::Message;

const MOST_UNDONE: usize = 50;

#[derive(Default)]
pub(super) struct Cards {
    /// In the order of their names.
    pub entries: Vec<Entry>,
    /// Why some other decks cannot be read.
    pub faults: Vec<Message>,
    /// The one that is open. Every screen but the list and a preview is about it.
    pub deck: KeptDeck,
    /// Over the list.
    pub screens: Vec<Screen>,
    pub undo: Vec<Earlier>,
    pub photos: VecDeque<AwaitedPhoto>,
    /// The player's latest result with each deck that was sent to them.
    pub to_hand_in: Vec<HandIn>,
    /// What is in the editor's field for the name, which may not be one that the deck can have.
    pub typed_name: Option<String>,
}

/// A deck, as the list shows it.
pub(super) struct Entry {
    pub id: String,
    pub name: String,
    pub pairs: usize,
    /// By the player.
    pub known: usize,
}

pub(super) enum Screen {
    List,
    Deck,
    Editor,
    /// With the side whose picture is being chosen.
    Row {
        index: usize,
        side: usize,
    },
    Language {
        side: usize,
    },
    Preview(Box<Preview>),
    Share(Sharing),
    /// The QR code alone.
    Code(Sharing),
    Results(Results),
    HandIn(HandIn),
    Question {
        about: Topic,
        answer: String,
        refusal: Option<Message>,
    },
}

#[derive(Clone)]
pub(super) enum Topic {
    DeckName,
    WebAddress,
    /// Before the deck is played.
    Pupil,
    /// Before this is handed in.
    Signature(HandIn),
}

/// A deck as it was before a change.
pub(super) struct Earlier {
    deck: KeptDeck,
    /// If the change removed the deck, the results that went with it.
    results: Option<Vec<u8>>,
    /// All typing in one field is undone at once.
    field: Option<(usize, usize)>,
}

impl Screen {
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::List => "decks",
            Self::Deck => "deck",
            Self::Editor => "editor",
            Self::Row { .. } => "row",
            Self::Language { .. } => "language",
            Self::Preview(_) => "preview",
            Self::Share(_) => "share",
            Self::Code(_) => "code",
            Self::Results(_) => "results",
            Self::HandIn(_) => "hand in",
            Self::Question { .. } => "cards question",
        }
    }
}

pub(super) fn drawer<'a>(desk: &Desk<'a>) -> Drawer<'a> {
    Drawer(&desk.library.archive)
}

pub(crate) fn label_of(deck: &KeptDeck) -> DeckLabel {
    DeckLabel {
        id: Some(deck.id.clone()),
        name: deck.name.clone(),
        is_shared: deck.origin != Origin::Own,
    }
}

/// Getting about.
impl Cards {
    pub(super) fn screen(&self) -> &Screen {
        self.screens.last().unwrap_or(&Screen::List)
    }

    pub(super) fn entry(&self) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == self.deck.id)
    }

    /// Says whether there was one to leave.
    pub(super) fn leave_screen(&mut self, desk: &mut Desk) -> bool {
        let has_left = self.screens.pop().is_some();
        self.typed_name = None;
        self.read_decks(desk);
        has_left
    }

    pub(super) fn ask(&mut self, about: Topic, answer: &str) {
        self.screens.push(Screen::Question {
            about,
            answer: answer.to_owned(),
            refusal: None,
        });
    }

    /// Says whether it could.
    pub(super) fn open(&mut self, id: &str, desk: &mut Desk) -> bool {
        match drawer(desk).load(id) {
            Ok(deck) => self.show_deck(deck, desk),
            Err(fault) => desk.fail(fault),
        }
        self.deck.id == id && desk.wish.is_none()
    }

    pub(super) fn show_deck(&mut self, deck: KeptDeck, desk: &mut Desk) {
        self.deck = deck;
        self.screens = vec![Screen::Deck];
        self.read_decks(desk);
    }

    /// `player` is who is to play, if that is someone new.
    pub(super) fn play(&self, player: Option<String>, desk: &mut Desk) {
        let path = shared_path(&drawer::file_of(&self.deck.id));
        let mut options = vec![("deck", path.display().to_string())];
        let own = self
            .deck
            .options
            .iter()
            .filter_map(|option| option.split_once('='));
        options.extend(own.map(|(key, value)| (key, value.to_owned())));
        desk.wish = Some(Wish::Play { options, player });
    }

    pub(super) fn read_decks(&mut self, desk: &mut Desk) {
        let drawer = drawer(desk);
        let lessons = Lesson::all_of(desk.player, drawer.0);
        (self.entries, self.faults, self.to_hand_in) = Default::default();
        for (id, name) in drawer.names() {
            let deck = match drawer.load_as(&id, &name) {
                Ok(deck) => deck,
                Err(fault) => {
                    self.faults.push(fault);
                    continue;
                }
            };
            let label = label_of(&deck);
            let (pairs, known) = count_known(&deck, &Record::of(&label, &lessons));
            let latest = lessons
                .iter()
                .rfind(|(_, lesson)| label.is_shared && lesson.deck.is_same_deck(&label));
            self.to_hand_in
                .extend(latest.map(|(date, lesson)| HandIn::of(lesson, desk.player, *date)));
            // Another window has changed it.
            if id == self.deck.id
                && drawer
                    .text_of(&id)
                    .is_ok_and(|text| text != self.deck.text())
            {
                self.deck = deck;
                self.screens
                    .retain(|screen| !matches!(screen, Screen::Row { .. }));
            }
            self.entries.push(Entry {
                id,
                name,
                pairs,
                known,
            });
        }
        self.entries
            .sort_by_cached_key(|entry| natural_order(&entry.name));
        if matches!(self.screen(), Screen::Deck) && self.entry().is_none() {
            self.screens.clear();
        }
    }
}

/// Changing.
impl Cards {
    /// Every change is saved as it is made. `field` is the row and the side, if it is typed.
    pub(super) fn change(
        &mut self,
        field: Option<(usize, usize)>,
        desk: &mut Desk,
        change: impl FnOnce(&mut KeptDeck),
    ) {
        let goes_on = self.undo.last().is_some_and(|last| {
            field.is_some() && last.field == field && last.deck.id == self.deck.id
        });
        if !goes_on {
            self.remember(None, field);
        }
        change(&mut self.deck);
        if self.deck.origin == Origin::Received {
            self.deck.origin = Origin::Changed;
        }
        drawer(desk).save(&self.deck);
    }

    /// It is saved with its first change, so one that is left empty leaves nothing behind.
    pub(super) fn begin_deck(&mut self, name: &str, desk: &mut Desk) {
        self.deck = drawer(desk).new_deck(name);
        self.screens = vec![Screen::Deck, Screen::Editor];
        self.typed_name = Some(String::new());
    }

    pub(super) fn rename(&mut self, name: &str, desk: &mut Desk) -> Result<(), Message> {
        let name = tidy_name(name);
        if name.is_empty() {
            return Err(Message::new("cards-name-empty"));
        }
        if drawer(desk).is_taken(&name, &self.deck.id) {
            return Err(Message::new("cards-name-taken").with("name", name));
        }
        const NAME_FIELD: (usize, usize) = (usize::MAX, 0);
        self.change(Some(NAME_FIELD), desk, |deck| deck.name = name);
        Ok(())
    }

    pub(super) fn copy(&mut self, desk: &mut Desk) {
        let KeptDeck { id, name, .. } = drawer(desk).new_deck(&self.deck.name);
        let mut copy = self.deck.clone();
        (copy.id, copy.name, copy.origin) = (id, name, Origin::Own);
        drawer(desk).save(&copy);
        desk.inform(Message::new("cards-copied").with("name", copy.name.as_str()));
        self.show_deck(copy, desk);
    }

    pub(super) fn remove(&mut self, desk: &mut Desk) {
        let (archive, file) = (&desk.library.archive, results::file_of(&self.deck.id));
        self.remember(archive.read(&file, usize::MAX).ok().flatten(), None);
        results::remove_with_deck(&self.deck.id, archive);
        desk.inform(Message::new("cards-removed").with("name", self.deck.name.as_str()));
        self.photos.clear();
        self.read_decks(desk);
    }

    /// A deck's own screens undo only what was done to it.
    pub(super) fn can_undo(&self) -> bool {
        self.undo
            .last()
            .is_some_and(|last| self.screens.is_empty() || last.deck.id == self.deck.id)
    }

    pub(super) fn undo(&mut self, desk: &mut Desk) {
        let Some(Earlier {
            mut deck, results, ..
        }) = self.undo.pop()
        else {
            return;
        };
        deck.name = drawer(desk).name_for(&deck.name, &deck.id);
        drawer(desk).save(&deck);
        if results.is_some() {
            desk.library
                .archive
                .write(&results::file_of(&deck.id), results.as_deref());
        }
        self.deck = deck;
        self.photos.clear();
        self.typed_name = None;
        self.read_decks(desk);
    }

    fn remember(&mut self, results: Option<Vec<u8>>, field: Option<(usize, usize)>) {
        self.undo.push(Earlier {
            deck: self.deck.clone(),
            results,
            field,
        });
        if self.undo.len() > MOST_UNDONE {
            self.undo.remove(0);
        }
    }
}

/// How many pairs it has, and how many of those were joined rightly when last seen.
fn count_known(deck: &KeptDeck, record: &Record) -> (usize, usize) {
    let (numbers, pairs) = deck.pairs();
    let entries = numbers
        .iter()
        .zip(&pairs)
        .filter_map(|(&number, pair)| record.find(number, &[pair.front.text(), pair.back.text()]));
    (
        pairs.len(),
        entries.filter(|entry| entry.box_number > 0).count(),
    )
}

/// Week 9 comes before Week 10.
fn natural_order(name: &str) -> String {
    let padded = |word: &str| match word.parse::<u32>() {
        Ok(number) => format!("{number:010} "),
        Err(_) => format!("{} ", word.to_lowercase()),
    };
    name.split(' ').map(padded).collect()
}
