//! The words that the class missed most, in the decks that are picked.

use super::{GRID, button, buttons, note, tools, warning};
use crate::decks::share::class::DeckColumn;
use crate::decks::share::results::{MissedPair, most_missed};
use crate::decks::{DeckId, LEAST_PAIRS};
use crate::host::pages::cards::button_listener::Action;
use crate::host::pages::cards::class::{ClassAction, ClassPages};
use crate::host::pages::titled;
use crate::toolkit::{Align, Button, Environment, Label, List, Message, Panel, Spacing, icons};

/// The printed page has them all.
const MOST_WORDS: usize = 30;

pub(super) fn page(class: &ClassPages, env: &Environment) -> Panel<Action> {
    let pupils = class.pupils();
    let missed = most_missed(&class.picked_decks(), &pupils);
    let mut ways_on = vec![
        button(tools::REVISE, Action::Class(ClassAction::Revise), env)
            .enabled(missed.len() >= LEAST_PAIRS),
        button(tools::PRINT, Action::Class(ClassAction::PrintPicked), env)
            .enabled(!class.picked.is_empty()),
    ];
    if let [only] = &class.picked[..] {
        ways_on.push(button(
            tools::SAVE_AS_CSV,
            Action::Class(ClassAction::SaveDeck(only.clone())),
            env,
        ));
    }
    let decks = class.columns();
    let rows = missed
        .iter()
        .take(MOST_WORDS)
        .map(|pair| word_row(pair, env));
    let more = missed.len().saturating_sub(MOST_WORDS);
    titled("cards-hardest", env)
        .gap(Spacing::Small)
        .align(Align::Start)
        .add(buttons(
            decks.iter().map(|deck| deck_button(deck, &class.picked)),
        ))
        .add(note("class-revise-advice", env))
        .add(buttons(ways_on))
        .add_all(missed.is_empty().then(|| note("class-none-missed", env)))
        .add(List::of("Missed most", env.text("cards-hardest"), rows))
        .add_all(
            (more > 0).then(|| warning(Message::new("cards-and-more").with("count", more), env)),
        )
}

fn deck_button(deck: &DeckColumn, picked: &[DeckId]) -> Button<Action> {
    let is_picked = picked.contains(&deck.id);
    let mut changed = picked.to_vec();
    changed.retain(|id| *id != deck.id);
    changed.extend((!is_picked).then(|| deck.id.clone()));
    let action = Action::Class(ClassAction::Pick(changed));
    let icon = if is_picked { icons::TICK } else { icons::PLUS };
    Button::new(format!("Pick {}", deck.name), deck.name.clone(), action)
        .icon(icon)
        .selected(is_picked)
        .in_grid(GRID)
}

fn word_row(pair: &MissedPair, env: &Environment) -> Panel<Action> {
    let missed = match pair.asked {
        Some(pupils) => Message::new("cards-missed-by").with("pupils", pupils),
        None => Message::new("cards-missed-by-some"),
    };
    let missed = missed.with("count", pair.missed_by);
    List::row(3, env)
        .add_all(pair.row.texts().map(Label::new))
        .add(Label::new(env.text(missed)).small().colour(env.theme.gold))
}
