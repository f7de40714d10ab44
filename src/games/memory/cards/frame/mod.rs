//! The screens of the Cards page, and the parts that they share.

mod deck;
mod editor;
mod list;
mod preview;
mod question;
mod results;
mod share;

use super::button_listener::Action;
use super::model::{Cards, Entry, Screen};
use crate::toolkit::{
    Align, Button, Environment, FlowLayout, Icon, Intent, Label, Message, Obvious, Panel, Spacing,
    View, icons,
};

const GRID: &str = "form";
const CLIPBOARD: Icon =
    "M32 18 16 18 16 92 84 92 84 18 68 18 M34 8 66 8 66 28 34 28 Z M34 52 66 52 M34 70 58 70";
const COPY: Icon = "M34 34 90 34 90 90 34 90 Z M10 66 10 10 66 10";
const PHOTO: Icon = "M8 16 92 16 92 84 8 84 Z M10 74 36 46 58 70 70 58 90 76 M68 36 69 36";

pub(super) fn view(cards: &Cards, env: &Environment) -> View<Action> {
    let (status, content) = match cards.screen() {
        Screen::List => ("status-cards", list::page(cards, env)),
        Screen::Deck => ("status-deck", deck::page(cards, env)),
        Screen::Editor => ("status-editing", editor::page(cards, env)),
        &Screen::Row { index, .. } => ("status-editing", editor::row_page(&cards.deck, index, env)),
        &Screen::Language { side } => ("status-deck", deck::language_page(&cards.deck, side, env)),
        Screen::Preview(preview) => ("status-preview", preview::page(preview, env)),
        Screen::Share(sharing) => ("status-share", share::page(sharing, &cards.deck, env)),
        Screen::Code(sharing) => ("status-share", share::code_page(sharing, env)),
        Screen::Results(results) => ("status-results", results::page(results, &cards.deck, env)),
        Screen::HandIn(result) => ("status-hand-in", share::hand_in_page(result, env)),
        Screen::Question {
            about,
            answer,
            refusal,
        } => {
            let content = question::page(about, answer, refusal.as_ref(), &cards.deck, env);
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
    if matches!(cards.screen(), Screen::List | Screen::Deck | Screen::Editor) && cards.can_undo() {
        let undo = Button::new("Undo", env.text("cards-undo"), Action::Undo).icon(icons::UNDO);
        // That is the key which brings back a game.
        view.bar_buttons
            .push(undo.intent(Intent::Named("continue")));
    }
    view
}

fn button(
    id: &str,
    message: &'static str,
    icon: Icon,
    action: Action,
    env: &Environment,
) -> Button<Action> {
    Button::new(id, env.text(message), action)
        .icon(icon)
        .in_grid(GRID)
}

fn done_button(env: &Environment) -> Button<Action> {
    button("Done", "cards-done", icons::TICK, Action::Done, env).obvious(Obvious::Press)
}

fn buttons(all: impl IntoIterator<Item = Button<Action>>) -> Panel<Action> {
    Panel::new(FlowLayout)
        .align(Align::Start)
        .gap(Spacing::Small)
        .add_all(all)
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
