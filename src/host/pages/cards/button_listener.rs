//! Turns the buttons of the Cards pages into calls on their model.

use crate::host::Command;
use std::path::PathBuf;

use super::class::ClassAction;
use super::importing::Reread;
use super::model::TableCell;
use super::page::Topic;
use super::{CardsPage, answering, class, editing, importing, playing, sending};
use crate::decks::import::list::OUR_HEADING;
use crate::decks::share::{link, printing};
use crate::decks::{DeckId, PlayOptions, SavedDeck};
use crate::host::listeners::deck_reads;
use crate::host::{Page, Session};
use crate::storage::Table;
use crate::storage::tables::file_name;
use crate::toolkit::{ActionListener, Message, Request, Wanted};

#[derive(Clone)]
pub(crate) enum Action {
    // The list.
    NewDeck,
    Show(DeckId),
    PlayDeck(DeckId),
    AskFor(Wanted),
    OpenFiles(Vec<PathBuf>),
    /// Asks for the clipboard, which then comes as `Pasted`.
    Paste,
    Pasted(String),
    Undo,
    FollowLink(String),
    /// The same, for the player who has begun it.
    GoOnWithLink(String),
    SaveCopy,
    BringBack(DeckId),
    /// These two come from a pupil's menu.
    HomeworkOf(DeckId),
    Practise(DeckId),
    // A deck.
    Play,
    Homework,
    SetOptions(PlayOptions),
    SetLanguage {
        side: usize,
        tag: Option<&'static str>,
    },
    Rename,
    Copy,
    SaveDeck,
    PrintCards,
    Remove,
    // Its rows.
    TypeName(String),
    Type(TableCell, String),
    PasteAt(TableCell, String),
    ChoosePicture {
        index: usize,
        side: usize,
    },
    RemovePicture(TableCell),
    RemoveRow(usize),
    // A file that has been read.
    Reread(Reread),
    Keep,
    PlayFile,
    // Sending, and what comes back.
    Share,
    ChangeAddress,

    SavePage,
    CopyText(String),
    /// The player's latest homework with this deck.
    HandIn(DeckId),
    ShareText(String),
    Class(ClassAction),
    // Any page.
    Open(CardsPage),
    TypeAnswer(String),
    Answer,
    /// With a button, or by pasting a list.
    AnswerWith(String),
    Done,
    /// A field that is only there to be copied from has been typed in.
    Nothing,
}

pub(crate) struct CardsListener;

impl ActionListener<Session, ()> for CardsListener {
    type Action = Action;

    fn action_performed(&self, action: Action, session: &mut Session, _: &mut ()) {
        if !session.pages.has_cards() {
            show(session, CardsPage::List);
        }
        let outcome = perform(action, session);
        deck_reads::send_deck_changes(session);
        if let Err(fault) = outcome {
            session.fail(fault);
        }
    }
}

fn perform(action: Action, session: &mut Session) -> Result<(), Message> {
    use Action::*;
    let decks = &session.library.decks.clone();
    let strings = session.profile.preferences.language().strings();
    let (cards, requests) = (&mut session.pages.cards, &mut session.services.requests);
    match action {
        NewDeck => begin_deck(session, &importing::untitled(session)),
        Show(id) => show_deck(session, decks.load(&id)?),
        PlayDeck(id) => {
            show_deck(session, decks.load(&id)?);
            playing::play_as_usual(session)?;
        }
        BringBack(id) => {
            let mut deck = decks.load_any(&id)?;
            decks.bring_back(&mut deck);
            show_deck(session, deck);
        }
        HomeworkOf(id) => playing::begin_homework(session, decks.load(&id)?),
        Practise(id) => {
            show_deck(session, decks.load(&id)?);
            playing::play(
                session,
                session.pages.cards.deck.options.for_homework(),
                Practise(id),
            )?;
        }
        AskFor(wanted) => requests.push(Request::ChooseFile(wanted)),
        OpenFiles(paths) => importing::open_files(session, &paths)?,
        Paste => requests.push(Request::Paste),
        Pasted(text) => importing::paste(session, &text)?,
        Undo => {
            cards.undo(decks)?;
            session.prepare_page();
        }
        FollowLink(value) => playing::follow_link(session, &value)?,
        GoOnWithLink(value) => playing::go_on_with_link(session, &value)?,
        SaveCopy => Command::SaveCopy.perform(session),
        Open(page) => show(session, page),
        Play => playing::play(session, session.pages.cards.deck.free_options(), Play)?,
        Homework => playing::begin_homework(session, session.pages.cards.deck.clone()),
        SetOptions(options) => cards.set_options(options, decks)?,
        SetLanguage { side, tag } => {
            cards.set_language(side, tag, decks)?;
            let then = match session.pages.top_cards_page() {
                Some(CardsPage::Language { then, .. }) => then.take(),
                _ => None,
            };
            session.go_back();
            if let Some(action) = then {
                perform(*action, session)?;
            }
        }
        Rename => {
            let name = cards.deck.name.clone();
            ask(session, Topic::DeckName, &name);
        }
        Copy => {
            cards.copy(decks)?;
            inform_about_deck(session, "cards-copied");
        }
        SaveDeck => requests.push(as_csv(&cards.deck)),
        PrintCards => requests.push(Request::Print {
            name: file_name(&cards.deck.name, "html"),
            html: printing::cards(&cards.deck, decks, strings),
        }),
        Remove => {
            cards.remove(decks);
            inform_about_deck(session, "cards-removed");
        }
        TypeName(name) => cards.type_name(name, decks),
        // A web page's field takes a single pasted line by itself.
        Type(_, text) | TypeAnswer(text)
            if !crate::decks::HandIn::all_in(&text).lines.is_empty() =>
        {
            class::take_lines(session, &text)
        }
        Type(cell, words) => cards.type_words(cell, words, decks)?,
        PasteAt(cell, text) => editing::paste_rows(session, &text, cell)?,
        ChoosePicture { index, side } => {
            requests.push(Request::ChooseFile(Wanted::File));
            show(session, CardsPage::Row { index, side });
        }
        RemovePicture(cell) => cards.remove_picture(cell, decks)?,
        RemoveRow(index) => {
            cards.change(None, decks, |deck| _ = deck.rows.remove(index))?;
            session.go_back();
        }
        Reread(change) => {
            if let Some(CardsPage::Preview(preview)) = session.pages.top_cards_page() {
                preview.change(change);
            }
        }
        Keep => importing::keep_preview(session)?,
        PlayFile => importing::play_preview(session)?,
        Share => sending::share(session),
        ChangeAddress => {
            let address = sending::link_address(session).unwrap_or_default();
            session.go_back();
            ask(session, Topic::WebAddress, &address);
        }
        SavePage => {
            requests.push(Request::SavePage {
                name: file_name(&cards.deck.name, "html"),
                address: link::address(&cards.deck, decks)?,
                preview: printing::preview(&cards.deck, strings),
            });
            link::note_sent(&mut cards.deck, decks);
        }
        CopyText(text) => requests.push(Request::Copy(text)),
        ShareText(text) => requests.push(Request::Share(text)),
        HandIn(id) => sending::hand_in_latest(session, &id)?,
        Class(action) => class::perform(action, session)?,
        TypeAnswer(text) => {
            if let Some(CardsPage::Question {
                answer, refusal, ..
            }) = session.pages.top_cards_page()
            {
                (*answer, *refusal) = (text, None);
            }
        }
        Answer => answering::take_answer(session, None),
        AnswerWith(text) => answering::take_answer(session, Some(text)),
        Done => session.go_back(),
        Nothing => {}
    }
    Ok(())
}

pub(super) fn show(session: &mut Session, page: CardsPage) {
    session.show(Page::Cards(page));
}

pub(super) fn show_deck(session: &mut Session, deck: SavedDeck) {
    session.pages.cards.open(deck);
    session.pages.open(Page::Cards(CardsPage::List));
    show(session, CardsPage::Deck);
}

/// It is saved with its first change, so one that is left empty leaves nothing behind.
pub(super) fn begin_deck(session: &mut Session, name: &str) {
    session
        .pages
        .cards
        .open(session.library.decks.new_deck(name));
    for page in [CardsPage::List, CardsPage::Deck, CardsPage::Editor] {
        session.pages.open(Page::Cards(page));
    }
    session.pages.cards.typed_name = Some(String::new());
}

pub(super) fn ask(session: &mut Session, about: Topic, answer: &str) {
    show(session, CardsPage::question(about, answer));
}

/// The notice shows once the changes that it tells of are saved.
pub(super) fn inform(session: &mut Session, notice: Message) {
    deck_reads::send_deck_changes(session);
    session.services.store.inform_when_saved(notice);
}

fn inform_about_deck(session: &mut Session, id: &'static str) {
    inform(
        session,
        Message::new(id).with("name", session.pages.cards.deck.name.as_str()),
    );
    session.prepare_page();
}

/// A picture goes by its name.
fn as_csv(deck: &SavedDeck) -> Request {
    let mut table = Table::new(&OUR_HEADING);
    for row in deck.rows.iter().filter(|row| !row.is_blank()) {
        let texts = row
            .sides
            .iter()
            .map(|side| side.side().map(|side| side.text()));
        table
            .rows
            .push(texts.map(Option::unwrap_or_default).collect());
    }
    Request::SaveFile {
        name: file_name(&deck.name, "csv"),
        bytes: table.csv().into(),
    }
}
