//! A row for each pupil, and the words that the class missed most.

use super::share::outcome;
use super::{CLIPBOARD, button, buttons, note, warning, warnings};
use crate::games::memory::cards::button_listener::Action;
use crate::games::memory::cards::results::{Pupil, Results};
use crate::games::memory::deck::Pair;
use crate::games::memory::deck::kept::KeptDeck;
use crate::games::memory::result_panel::small_side;
use crate::host::titled;
use crate::toolkit::window::Wanted;
use crate::toolkit::{
    Align, BoxLayout, Environment, FlowLayout, GridLayout, Label, List, Message, Panel, Spacing,
    Style, TextField, TextSize, icons,
};

/// The printed page has them all.
const MOST_WORDS: usize = 10;
const MOST_PUPILS: usize = 300;
const LONGEST_LINE: usize = 2000;

pub(super) fn page(results: &Results, deck: &KeptDeck, env: &Environment) -> Panel<Action> {
    let has_any = !results.pupils.is_empty();
    let tools = [
        button("Paste", "cards-paste", CLIPBOARD, Action::Paste, env),
        button(
            "Open",
            "open-file",
            icons::OPEN,
            Action::AskFor(Wanted::File),
            env,
        ),
        button(
            "Save as CSV",
            "cards-save-csv",
            icons::SAVE,
            Action::SaveResults,
            env,
        )
        .enabled(has_any),
        button("Print", "print", icons::PRINT, Action::PrintResults, env).enabled(has_any),
    ];
    let field = TextField::new(&results.typed, LONGEST_LINE, Action::TypeLines)
        .hint(env.text("cards-paste-here"));
    let mut page = titled(
        Message::new("history-option")
            .with("name", Message::new("cards-results"))
            .with("value", deck.name.as_str()),
        env,
    )
    .gap(Spacing::Small)
    .add(field.shown("Lines", env.text("cards-paste-here"), env))
    .add(buttons(tools))
    .add_all(warnings(&results.refusals, env));
    if !has_any {
        return page.add(note("cards-no-results", env));
    }

    let heading = |id: &'static str| {
        Panel::of(Label::new(env.text(id)).size(TextSize::Large).left())
            .paddings(Spacing::None, Spacing::Small)
    };
    if !results.hardest.is_empty() {
        let rows = results
            .hardest
            .iter()
            .take(MOST_WORDS)
            .map(|(pair, count)| word_row(pair, *count, results.pupils.len(), env));
        page = page.add(heading("cards-hardest")).add(List::of(
            "Missed most",
            env.text("cards-hardest"),
            rows,
        ));
    }
    let rows = results
        .pupils
        .iter()
        .take(MOST_PUPILS)
        .map(|pupil| pupil_row(pupil, env));
    let more = results.pupils.len().saturating_sub(MOST_PUPILS);
    page.add(heading("column-pupils"))
        .add(List::of("Pupils", env.text("column-pupils"), rows))
        .add_all(
            (more > 0).then(|| warning(Message::new("cards-and-more").with("count", more), env)),
        )
        .add(note("cards-results-note", env))
}

fn word_row(pair: &Pair, count: usize, pupils: usize, env: &Environment) -> Panel<Action> {
    let missed = env.text(
        Message::new("cards-missed-by")
            .with("count", count)
            .with("pupils", pupils),
    );
    Panel::new(GridLayout::new(1, 3))
        .style(Style::Plate)
        .gap(Spacing::Small)
        .padding(Spacing::Small)
        .add(small_side(&pair.front, env))
        .add(small_side(&pair.back, env))
        .add(Label::new(missed).small().colour(env.theme.gold))
}

fn pupil_row(pupil: &Pupil, env: &Environment) -> Panel<Action> {
    let name = match pupil.latest.pupil.as_str() {
        "" => env.text("players-unnamed"),
        name => name.to_owned(),
    };
    let first_line = Panel::new(FlowLayout)
        .align(Align::Start)
        .gap(Spacing::Medium)
        .add(Label::new(name).left())
        .add(note(
            Message::new("history-count").with("count", pupil.games),
            env,
        ));
    let words = Label::new(pupil.words.join(", "))
        .small()
        .left()
        .colour(env.theme.gold);
    Panel::new(BoxLayout::Vertical)
        .style(Style::Plate)
        .paddings(Spacing::Medium, Spacing::Small)
        .gap(Spacing::Tiny)
        .add(first_line)
        .add(note(outcome(&pupil.latest), env))
        .add_all((!pupil.words.is_empty()).then_some(words))
}
