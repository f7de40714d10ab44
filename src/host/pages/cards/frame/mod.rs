//! The Cards pages, and the parts that they share.

mod class;
mod deck;
mod editor;
mod list;
mod missed;
mod preview;
mod pupil;
mod question;
mod share;
mod tools;

use super::CardsPage;
use super::button_listener::Action;
use super::model::{Cards, Entry};
use crate::decks::SavedDeck;
use crate::toolkit::Style;
use crate::toolkit::{
    Align, Button, Environment, FlowLayout, Intent, Label, Message, Obvious, Panel, Spacing,
    TextSize, View, icons,
};

const GRID: &str = "form";
/// The ids of a row's fields begin with these.
const SIDE_IDS: [&str; 2] = ["Front", "Back"];

pub(crate) fn view(page: &CardsPage, cards: &Cards, env: &Environment) -> View<Action> {
    let (status, content) = match page {
        CardsPage::List => ("status-cards", list::page(cards, env)),
        CardsPage::Deck => ("status-deck", deck::page(cards, env)),
        CardsPage::Editor => ("status-editing", editor::page(cards, env)),
        &CardsPage::Row { index, .. } => {
            ("status-editing", editor::row_page(&cards.deck, index, env))
        }
        CardsPage::Language { side, then } => (
            "status-deck",
            deck::language_page(&cards.deck, *side, then.is_some(), env),
        ),
        CardsPage::Preview(preview) => ("status-preview", preview::page(preview, env)),
        CardsPage::Share(sharing) => ("status-share", share::page(sharing, &cards.deck, env)),
        CardsPage::Code(sharing) => ("status-share", share::code_page(sharing, env)),
        CardsPage::Class => (
            "status-results",
            class::page(&cards.class, env).add_all(copy_reminder(cards, env)),
        ),
        CardsPage::Pupil { id, deck } => (
            "status-results",
            pupil::page(id, deck.as_ref(), &cards.class, env),
        ),
        CardsPage::Missed => ("status-results", missed::page(&cards.class, env)),
        CardsPage::HandIn {
            result,
            has_share_sheet,
        } => (
            "status-hand-in",
            share::hand_in_page(result, *has_share_sheet, env),
        ),
        CardsPage::Question {
            about,
            answer,
            refusal,
        } => {
            let content = question::page(about, answer, refusal.as_ref(), &cards.players, env);
            let heading = question::heading(about);
            return View {
                details: Some(refusal.clone().unwrap_or(heading.into())),
                ..View::new("memory-title", "status-cards", content)
            };
        }
    };
    let mut view = View::new(
        "memory-title",
        Message::new(status).with("name", cards.deck.name.as_str()),
        content,
    );
    if cards.can_undo(page) {
        let undo = Button::new("Undo", env.text("cards-undo"), Action::Undo).icon(icons::UNDO);
        // That is the key which brings back a game.
        view.bar_buttons
            .push(undo.intent(Intent::Named("continue")));
    }
    view
}

fn button(tool: tools::Tool, action: Action, env: &Environment) -> Button<Action> {
    let (id, label, icon) = tool;
    Button::new(id, env.text(label), action)
        .icon(icon)
        .in_grid(GRID)
}

fn done_button(env: &Environment) -> Button<Action> {
    button(tools::DONE, Action::Done, env).obvious(Obvious::Press)
}

fn buttons(all: impl IntoIterator<Item = Button<Action>>) -> Panel<Action> {
    Panel::new(FlowLayout)
        .align(Align::Start)
        .gap(Spacing::Small)
        .add_all(all)
}

fn subheading(text: String) -> Panel<Action> {
    Panel::of(Label::new(text).size(TextSize::Large).left()).paddings(Spacing::None, Spacing::Small)
}

/// `None` unless a teacher's work is in a store that the browser may clear.
fn copy_reminder(cards: &Cards, env: &Environment) -> Option<Panel<Action>> {
    let has_work =
        cards.entries.iter().any(|entry| entry.is_own) || !cards.class.roster.pupils.is_empty();
    if !env.may_lose_store || !has_work {
        return None;
    }
    let last_copy = match &cards.last_copy {
        Some(date) => Message::new("copy-last-saved").with("date", date.as_str()),
        None => Message::new("copy-never-saved"),
    };
    let words = warning(Message::new("copy-at-risk").with("last", last_copy), env);
    let save = button(
        ("Save a Copy", "copy-save", icons::SAVE),
        Action::SaveCopy,
        env,
    );
    let reminder = Panel::new(env.row_if_wider_than(30.0))
        .style(Style::Plate)
        .padding(Spacing::Medium)
        .gap(Spacing::Small);
    Some(reminder.add(words.grow()).add(buttons([save])))
}

fn send_again_warning(deck: &SavedDeck, env: &Environment) -> Option<Label> {
    deck.must_be_sent_again()
        .then(|| warning("cards-send-again", env))
}

fn note(message: impl Into<Message>, env: &Environment) -> Label {
    Label::new(env.text(message))
        .small()
        .left()
        .colour(env.theme.muted)
}

fn warning(message: impl Into<Message>, env: &Environment) -> Label {
    note(message, env).colour(env.theme.gold)
}

/// The first few, and how many more there are.
fn warnings(all: &[Message], env: &Environment) -> Vec<Label> {
    const MOST: usize = 8;
    let more =
        (all.len() > MOST).then(|| Message::new("cards-and-more").with("count", all.len() - MOST));
    let shown = all.iter().take(MOST).cloned().chain(more);
    shown.map(|message| warning(message, env)).collect()
}

fn as_written(text: &str) -> Message {
    Message::new("as-written").with("text", text)
}

fn how_many_known(entry: &Entry) -> Message {
    Message::new("cards-known")
        .with(
            "pairs",
            Message::new("cards-pairs").with("count", entry.pairs),
        )
        .with("known", entry.known)
}

fn side_name(side: usize) -> Message {
    Message::new(["cards-front", "cards-back"][side])
}
