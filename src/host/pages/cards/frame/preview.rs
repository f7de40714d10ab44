//! What was read from a file, before it is kept.

use super::{GRID, SIDE_IDS, button, buttons, note, side_name, tools, warning, warnings};
use crate::decks::Pair;
use crate::decks::names::LONGEST_NAME;
use crate::host::pages::cards::button_listener::Action;
use crate::host::pages::cards::importing::{Preview, Reread};
use crate::host::pages::{form_row, titled};
use crate::toolkit::{
    Align, Button, Choice, Component, Environment, GridLayout, Label, Message, Obvious, Panel,
    Spacing, Style, TextField, long_list, stepper,
};

pub(super) fn page(preview: &Preview, env: &Environment) -> Panel<Action> {
    let reading = &preview.reading;
    let [front, back] = reading.columns;
    let has_pairs = !reading.pairs.is_empty();
    let keep = button(tools::KEEP, Action::Keep, env).enabled(has_pairs);
    let mut tools = match preview.run {
        Some(_) => vec![
            button(tools::PLAY, Action::PlayFile, env)
                .obvious(Obvious::Press)
                .enabled(has_pairs),
            keep,
        ],
        None => vec![keep.obvious(Obvious::Press)],
    };
    tools.push(
        button(
            tools::SWAP_SIDES,
            Action::Reread(Reread::Columns([back, front])),
            env,
        )
        .enabled(has_pairs),
    );
    let name = TextField::new(&preview.name, LONGEST_NAME, |name| {
        Action::Reread(Reread::Name(name))
    });
    let name = (!preview.is_addition).then(|| {
        name.hint(env.text("cards-name"))
            .shown("Name", env.text("cards-name"), env)
    });
    let columns = [0, 1]
        .into_iter()
        .filter(|_| preview.sheet.width() > 2)
        .map(|side| column_row(preview, side, env));

    let titles = reading
        .title_lines
        .iter()
        .map(|&line| Message::new("cards-title-skipped").with("line", line));
    let skipped = Vec::from_iter(
        reading
            .doubts
            .iter()
            .cloned()
            .chain(titles)
            .chain(reading.skipped.iter().cloned()),
    );
    let heading = |side: usize| match &reading.headings {
        Some(headings) => note(
            Message::new("history-option")
                .with("name", side_name(side))
                .with("value", headings[side].as_str()),
            env,
        ),
        None => note(side_name(side), env),
    };
    let row = |index: usize| pair_row(&reading.pairs[index], env);
    let pairs = long_list(
        "Pairs",
        env.text("memory-pairs-name"),
        reading.pairs.len(),
        env.ruler().pixels(2.0),
        row,
        env,
    );

    titled(
        Message::new("cards-pairs").with("count", reading.pairs.len()),
        env,
    )
    .gap(Spacing::Small)
    .align(Align::Start)
    .add_all(name)
    .add(buttons(tools))
    .add(heading_row(preview, env))
    .add_all(columns)
    .add_all(match has_pairs {
        true => warnings(&skipped, env),
        false => vec![warning("deck-wants-rows", env)],
    })
    .add(two_columns().add_all([0, 1].map(heading)))
    .add(pairs)
}

fn heading_row(preview: &Preview, env: &Environment) -> Panel<Action> {
    let mut choice = Choice::new("Header", env.text("memory-header")).align(Align::End);
    for (value, label, has_heading) in [
        ("yes", "memory-header-yes", true),
        ("no", "memory-header-no", false),
    ] {
        let button = Button::new(
            value,
            env.text(label),
            Action::Reread(Reread::Heading(has_heading)),
        );
        choice = choice.add(
            button.in_grid(GRID),
            has_heading == preview.reading.headings.is_some(),
        );
    }
    form_row(env.text("memory-header"), choice.into(), env)
}

/// A side that steps onto the other's column changes places with it.
fn column_row(preview: &Preview, side: usize, env: &Environment) -> Panel<Action> {
    let columns = preview.reading.columns;
    let step_to = |next: usize| {
        let mut changed = columns;
        changed[side] = next;
        if next == columns[1 - side] {
            changed[1 - side] = columns[side];
        }
        (
            Action::Reread(Reread::Columns(changed)),
            next != columns[side] && next < preview.sheet.width(),
        )
    };
    let steps = [
        step_to(columns[side].saturating_sub(1)),
        step_to(columns[side] + 1),
    ];
    let name = env.text(Message::new("cards-column-of").with("side", side_name(side)));
    let stepper = stepper(
        &format!("{} column", SIDE_IDS[side]),
        name.clone(),
        (columns[side] + 1).to_string(),
        steps,
        env,
    );
    form_row(name, stepper.anchor(Align::End, Align::Centre).into(), env)
}

fn two_columns() -> Panel<Action> {
    Panel::new(GridLayout::new(1, 2))
        .gap(Spacing::Small)
        .paddings(Spacing::Small, Spacing::None)
}

fn pair_row(pair: &Pair, env: &Environment) -> Component<Action> {
    // About as much as half a row holds.
    let most_letters = (env.width_in_ems().min(38.0) * 0.9) as usize;
    let cell = |text: String| match text.char_indices().nth(most_letters) {
        Some((end, _)) => Label::new(format!("{}…", &text[..end])).small().left(),
        None => Label::new(text).small().left(),
    };
    two_columns()
        .style(Style::Chip(env.theme.panel))
        .add(cell(pair.front.text()))
        .add(cell(pair.back.text()))
        .into()
}
