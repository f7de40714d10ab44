//! The class's pages: what they show, and what their buttons do.

use crate::toolkit::distinct;
use std::collections::HashMap;

use super::CardsPage;
use super::button_listener::{inform, show, show_deck};
use crate::decks::import::list::tidy;
use crate::decks::share::class::{DeckColumn, Pupil, Roster};
use crate::decks::share::class_log::{ClassLog, Fact, PupilId};
use crate::decks::share::inbox::Filed;
use crate::decks::share::{inbox, printing, results};
use crate::decks::{DeckId, DeckStore, HandIn, SavedDeck};
use crate::host::session::Session;
use crate::storage::players::{LONGEST_NAME, is_valid_name};
use crate::storage::tables::file_name;
use crate::toolkit::{Message, Request};

#[derive(Default)]
pub(crate) struct ClassPages {
    pub roster: Roster,
    /// They put words to the numbers in a result.
    pub decks: HashMap<DeckId, SavedDeck>,
    /// `None` until one is chosen. A new class has no pupils yet.
    chosen_class: Option<String>,
    /// The table ends with this deck, or else with the last.
    pub last_shown: Option<DeckId>,
    /// Those whose missed words are shown.
    pub picked: Vec<DeckId>,
    /// What is in the box.
    pub typed: String,
    /// Of the latest text, what was left out.
    pub notes: Vec<Message>,
    /// The version of the decks from which the roster was made.
    read_at: u64,
}

#[derive(Clone)]
pub(crate) enum ClassAction {
    /// The table, with this deck in sight.
    Show(Option<DeckId>),
    Choose(String),
    TypeLines(String),
    Save,
    Print,
    Set(PupilId, Fact, String),
    /// The second becomes a part of the first.
    Merge(PupilId, PupilId),
    Separate(PupilId),
    Remove(PupilId),
    /// These decks' missed words.
    Pick(Vec<DeckId>),
    Revise,
    SaveDeck(DeckId),
    PrintPicked,
}

impl ClassPages {
    pub(super) fn refresh(&mut self, decks: &DeckStore) {
        if self.read_at != decks.version() {
            self.read_at = decks.version();
            (self.roster, self.decks) = Roster::read_with_decks(decks);
        }
    }

    /// The name of the class that is shown.
    pub(super) fn name(&self) -> &str {
        let first = self.roster.classes().first().copied();
        self.chosen_class.as_deref().or(first).unwrap_or_default()
    }

    pub(super) fn all_names(&self) -> Vec<&str> {
        distinct(self.roster.classes().into_iter().chain([self.name()]))
    }

    pub(super) fn pupils(&self) -> Vec<&Pupil> {
        self.roster.pupils_of(Some(self.name()))
    }

    pub(super) fn columns(&self) -> Vec<&DeckColumn> {
        self.roster
            .decks_of(&self.pupils(), self.last_shown.as_ref())
    }

    pub(super) fn picked_decks(&self) -> Vec<SavedDeck> {
        self.picked
            .iter()
            .filter_map(|id| self.decks.get(id).cloned())
            .collect()
    }
}

pub(super) fn perform(action: ClassAction, session: &mut Session) -> Result<(), Message> {
    let decks = &session.library.decks.clone();
    let strings = session.profile.preferences.language().strings();
    let (class, requests) = (
        &mut session.pages.cards.class,
        &mut session.services.requests,
    );
    let title = format!("{} {}", strings.get(&"cards-results".into()), class.name());
    let table = || {
        let pupils = class.pupils();
        let mut table = results::class_table(&class.columns(), &pupils, |cell| strings.get(&cell));
        table.columns[0] = strings.get(&"players-name".into());
        table
    };
    match action {
        ClassAction::Show(deck) => {
            class.last_shown = deck;
            show(session, CardsPage::Class);
        }
        ClassAction::Choose(name) => class.chosen_class = Some(name),
        ClassAction::TypeLines(text) => type_lines(session, text),
        ClassAction::Save => requests.push(Request::SaveZip {
            name: file_name(&title, "xlsx"),
            files: table().workbook(),
        }),
        ClassAction::Print => requests.push(Request::Print {
            name: file_name(&title, "html"),
            html: printing::class(&title, &table(), decks, strings),
        }),
        ClassAction::Set(id, fact, value) => ClassLog::read(decks).set(&id, fact, &value, decks),
        ClassAction::Merge(main, other) => {
            ClassLog::read(decks).set(&other, Fact::SameAs, &main.to_string(), decks)
        }
        ClassAction::Separate(id) => {
            let mut log = ClassLog::read(decks);
            for part in class.roster.pupil(&id).iter().flat_map(|pupil| &pupil.ids) {
                log.set(part, Fact::SameAs, "", decks);
            }
        }
        ClassAction::Remove(id) => {
            let name = class
                .roster
                .pupil(&id)
                .map_or(String::new(), |pupil| pupil.name.clone());
            ClassLog::read(decks).set(&id, Fact::Removed, "yes", decks);
            inform(
                session,
                Message::new("class-pupil-removed").with("name", name),
            );
        }
        ClassAction::Pick(picked) => {
            class.picked = picked;
            show(session, CardsPage::Missed);
        }
        ClassAction::Revise => {
            let mut deck = decks.new_deck(&strings.get(&"class-revision".into()));
            results::fill_for_revision(&mut deck, &class.picked_decks(), &class.pupils());
            decks.save_edited(&mut deck)?;
            show_deck(session, deck);
        }
        ClassAction::SaveDeck(id) => {
            let deck = decks.load(&id)?;
            // Where the comma is the decimal mark, Excel expects semicolons.
            let separator = if strings.get(&"decimal-mark".into()) == "," {
                b';'
            } else {
                b','
            };
            let csv = results::deck_table(&deck, &class.pupils()).csv_with(separator);
            requests.push(Request::SaveFile {
                name: file_name(&format!("{} {title}", deck.name), "csv"),
                bytes: csv.into(),
            });
        }
        ClassAction::PrintPicked => requests.push(Request::Print {
            name: file_name(&title, "html"),
            html: printing::results(
                &title,
                &class.picked_decks(),
                &class.pupils(),
                decks,
                strings,
            ),
        }),
    }
    session.prepare_page();
    Ok(())
}

pub(super) fn take_lines(session: &mut Session, text: &str) {
    let (class, decks) = (&mut session.pages.cards.class, &session.library.decks);
    class.refresh(decks);
    let Filed {
        new,
        left_out,
        notes,
    } = inbox::file_lines(text, class.name(), decks);
    (class.notes, class.typed) = (notes, String::new());
    inform(
        session,
        Message::new("cards-lines-taken")
            .with("count", new)
            .with("refused", left_out),
    );
    show(session, CardsPage::Class);
    session.prepare_page();
}

/// A name on each line.
pub(super) fn add_pupils(session: &mut Session, text: &str) -> Result<(), Message> {
    const MOST_AT_ONCE: usize = 500;
    let names = Vec::from_iter(text.lines().map(tidy).filter(|name| !name.is_empty()));
    if names.is_empty() {
        return Err(Message::new("cards-name-empty"));
    }
    if names.len() > MOST_AT_ONCE || !names.iter().all(|name| is_valid_name(name)) {
        return Err(Message::new("class-bad-names")
            .with("count", MOST_AT_ONCE)
            .with("most", LONGEST_NAME));
    }
    inbox::add_pupils(
        &names,
        session.pages.cards.class.name(),
        &session.library.decks,
    );
    session.prepare_page();
    Ok(())
}

/// A line in the box is taken as soon as it is whole.
fn type_lines(session: &mut Session, text: String) {
    /// More than this at once was pasted, and will not get any more whole.
    const MOST_TYPED: usize = 20;
    let class = &mut session.pages.cards.class;
    let is_whole = !HandIn::all_in(&text).lines.is_empty();
    match is_whole || text.len() > class.typed.len() + MOST_TYPED {
        true => take_lines(session, &text),
        false => class.typed = text,
    }
}
