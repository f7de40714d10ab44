//! Turns button events into calls on the model.

use super::hand_in::HandIn;
use super::importing::Reread;
use super::model::{Cards, Screen, Topic};
use super::{printing, results};
use crate::games::memory::deck::list::OUR_HEADING;
use crate::games::memory::lesson::Lesson;
use crate::host::tables::{Table, file_name};
use crate::host::{Desk, Wish, web_address};
use crate::storage::players::is_valid_name;
use crate::toolkit::window::{Request, Wanted};
use crate::toolkit::{ActionListener, Message};

#[derive(Clone)]
pub(super) enum Action {
    // The list.
    NewDeck,
    Show(String),
    PlayDeck(String),
    AskFor(Wanted),
    Paste,
    Undo,
    FollowLink(String),
    // A deck.
    Play,
    SetOption(&'static str, bool),
    ChooseLanguage {
        side: usize,
    },
    SetLanguage {
        side: usize,
        tag: Option<&'static str>,
    },
    Edit,
    Rename,
    Copy,
    SaveDeck,
    PrintCards,
    Remove,
    // Its rows.
    TypeName(String),
    Type {
        index: usize,
        side: usize,
        words: String,
    },
    ShowRow(usize),
    ChoosePicture {
        side: usize,
    },
    RemovePicture {
        index: usize,
        side: usize,
    },
    RemoveRow(usize),
    // A file that has been read.
    Reread(Reread),
    Keep,
    // Sending, and what comes back.
    Share,
    ChangeAddress,
    ShowCode,
    SavePage,
    CopyText(String),
    HandInGame(Lesson),
    HandIn(HandIn),
    Results,
    TypeLines(String),
    SaveResults,
    PrintResults,
    // Any screen.
    TypeAnswer(String),
    Answer,
    Done,
    /// A field that is only there to be copied from has been typed in.
    Nothing,
}

pub(super) struct ButtonListener;

impl ActionListener<Cards, Desk<'_>> for ButtonListener {
    type Action = Action;

    fn action_performed(&self, action: Action, cards: &mut Cards, desk: &mut Desk) {
        match action {
            Action::NewDeck => cards.begin_deck(&desk.text("cards-untitled"), desk),
            Action::Show(id) => _ = cards.open(&id, desk),
            Action::PlayDeck(id) => {
                if cards.open(&id, desk) {
                    cards.play(None, desk);
                }
            }
            Action::AskFor(wanted) => desk.request(Request::ChooseFile(wanted)),
            Action::Paste => desk.request(Request::Paste),
            Action::Undo => cards.undo(desk),
            Action::FollowLink(value) => cards.follow_link(&value, desk),
            Action::Play => cards.play(None, desk),
            Action::SetOption(option, is_on) => cards.set_option(option, is_on, desk),
            Action::ChooseLanguage { side } => cards.screens.push(Screen::Language { side }),
            Action::SetLanguage { side, tag } => {
                cards.change(None, desk, |deck| deck.languages[side] = tag);
                cards.leave_screen(desk);
            }
            Action::Edit => cards.screens.push(Screen::Editor),
            Action::Rename => cards.ask(Topic::DeckName, &cards.deck.name.clone()),
            Action::Copy => cards.copy(desk),
            Action::SaveDeck => save_deck(cards, desk),
            Action::PrintCards => {
                let html = printing::cards(&cards.deck, desk);
                desk.request(Request::Print {
                    name: file_name(&cards.deck.name, "html"),
                    html,
                });
            }
            Action::Remove => cards.remove(desk),
            Action::TypeName(name) => {
                // Until it is one that the deck can have, the deck keeps the last.
                cards.rename(&name, desk).ok();
                cards.typed_name = Some(name);
            }
            Action::Type { index, side, words } => cards.type_words(index, side, words, desk),
            Action::ShowRow(index) => cards.screens.push(Screen::Row { index, side: 0 }),
            Action::ChoosePicture { side: wanted } => {
                if let Some(Screen::Row { side, .. }) = cards.screens.last_mut() {
                    *side = wanted;
                    desk.request(Request::ChooseFile(Wanted::File));
                }
            }
            Action::RemovePicture { index, side } => cards.remove_picture(index, side, desk),
            Action::RemoveRow(index) => cards.remove_row(index, desk),
            Action::Reread(change) => {
                if let Some(Screen::Preview(preview)) = cards.screens.last_mut() {
                    preview.change(change);
                }
            }
            Action::Keep => cards.keep_preview(desk),
            Action::Share => cards.share(desk.web_address(), desk),
            Action::ChangeAddress => {
                cards.screens.pop();
                cards.ask(Topic::WebAddress, &desk.web_address().unwrap_or_default());
            }
            Action::ShowCode => {
                if let Screen::Share(sharing) = cards.screen() {
                    cards.screens.push(Screen::Code(sharing.clone()));
                }
            }
            Action::SavePage => cards.save_page(desk),
            Action::CopyText(text) => desk.request(Request::Copy(text)),
            Action::HandInGame(lesson) => cards.hand_in(HandIn::of(
                &lesson,
                desk.player,
                desk.library.archive.now().date(),
            )),
            Action::HandIn(result) => cards.hand_in(result),
            Action::Results => cards.show_results(desk),
            Action::TypeLines(text) => cards.type_lines(text, desk),
            Action::SaveResults => {
                let table = results::Results::of(&cards.deck, &desk.library.archive).table();
                let name = file_name(
                    &format!("{} {}", cards.deck.name, desk.text("cards-results")),
                    "csv",
                );
                desk.request(Request::SaveFile {
                    name,
                    bytes: table.csv().into(),
                });
            }
            Action::PrintResults => {
                let name = file_name(
                    &format!("{} {}", cards.deck.name, desk.text("cards-results")),
                    "html",
                );
                let html = printing::results(&cards.deck, desk);
                desk.request(Request::Print { name, html });
            }
            Action::TypeAnswer(text) => {
                if let Some(Screen::Question {
                    answer, refusal, ..
                }) = cards.screens.last_mut()
                {
                    (*answer, *refusal) = (text, None);
                }
            }
            Action::Answer => take_answer(cards, desk),
            Action::Done => _ = cards.leave_screen(desk),
            Action::Nothing => {}
        }
    }
}

/// A picture goes by its name.
fn save_deck(cards: &Cards, desk: &mut Desk) {
    let mut table = Table::new(&OUR_HEADING);
    for row in cards.deck.rows.iter().filter(|row| !row.is_blank()) {
        let texts = row
            .sides
            .iter()
            .map(|side| side.side().map(|side| side.text()));
        table
            .rows
            .push(texts.map(Option::unwrap_or_default).collect());
    }
    desk.request(Request::SaveFile {
        name: file_name(&cards.deck.name, "csv"),
        bytes: table.csv().into(),
    });
}

/// One that will not do is asked for again, with the reason.
fn take_answer(cards: &mut Cards, desk: &mut Desk) {
    let Some(Screen::Question { about, answer, .. }) = cards
        .screens
        .pop_if(|screen| matches!(screen, Screen::Question { .. }))
    else {
        return;
    };
    if let Err(reason) = act_on(about.clone(), answer.trim(), cards, desk) {
        cards.screens.push(Screen::Question {
            about,
            answer,
            refusal: Some(reason),
        });
    }
}

fn act_on(about: Topic, answer: &str, cards: &mut Cards, desk: &mut Desk) -> Result<(), Message> {
    match about {
        Topic::DeckName => {
            cards.rename(answer, desk)?;
            cards.read_decks(desk);
        }
        Topic::WebAddress => {
            let address = web_address(answer).ok_or(
                Message::new("cards-bad-address").with("allowed", Message::new("allowed-address")),
            )?;
            desk.wish = Some(Wish::KeepWebAddress(address.clone()));
            cards.share(Some(address), desk);
        }
        Topic::Pupil | Topic::Signature(_) if !is_valid_name(answer) => {
            return Err(Message::new("cards-name-empty"));
        }
        Topic::Pupil => cards.play(Some(answer.to_owned()), desk),
        Topic::Signature(result) => cards.hand_in(HandIn {
            pupil: answer.to_owned(),
            ..result
        }),
    }
    Ok(())
}
