//! The table of fronts and backs, and one row by itself.

use super::tools::PHOTO;
use super::{
    GRID, SIDE_IDS, button, buttons, done_button, note, send_again_warning, side_name, tools,
    warning,
};
use crate::decks::import::list::LONGEST_SIDE;
use crate::decks::names::tidy_name;
use crate::decks::{DeckSide, SavedDeck, SavedPicture};
use crate::host::pages::cards::CardsPage;
use crate::host::pages::cards::button_listener::Action;
use crate::host::pages::cards::model::{Cards, TableCell};
use crate::host::pages::titled;
use crate::storage::players::LONGEST_NAME;
use crate::toolkit::{
    Align, BoxLayout, Button, Component, Ems, Environment, GridLayout, Label, Message, Panel,
    Photo, PhotoSource, Picture, Role, Spacing, Style, TextField, Wanted, icons, long_list,
};

const ROW_HEIGHT: Ems = 2.3;
const PAGE_WIDTH: Ems = 48.0;

pub(super) fn page(cards: &Cards, env: &Environment) -> Panel<Action> {
    let deck = &cards.deck;
    let typed = cards.typed_name.as_ref().unwrap_or(&deck.name);
    let name = TextField::new(typed, LONGEST_NAME, Action::TypeName).hint(env.text("cards-name"));
    let is_refused = !typed.trim().is_empty() && tidy_name(typed) != deck.name;
    let refusal = is_refused.then(|| {
        warning(
            Message::new("cards-name-taken").with("name", typed.as_str()),
            env,
        )
    });
    let tools = [
        button(tools::PASTE, Action::Paste, env),
        button(tools::OPEN, Action::AskFor(Wanted::File), env),
        done_button(env),
    ];

    let halves = deck
        .rows
        .iter()
        .filter(|row| !row.is_whole() && !row.is_blank())
        .count();
    let pairs = Message::new("cards-pairs").with(
        "count",
        deck.rows.iter().filter(|row| row.is_whole()).count(),
    );
    let state = match (cards.photos.len(), halves) {
        (0, _) if deck.rows.is_empty() && env.is_touch => Message::new("cards-editor-touch-advice"),
        (0, _) if deck.rows.is_empty() => Message::new("cards-editor-advice"),
        (0, 0) if !env.is_all_saved => Message::new("cards-not-saved").with("pairs", pairs),
        (0, 0) => Message::new("cards-saved").with("pairs", pairs),
        (0, _) => Message::new("cards-halves")
            .with("pairs", pairs)
            .with("count", halves),
        (count, _) => Message::new("cards-photos-coming").with("count", count),
    };

    let number_width = number_width(deck, env);
    let headings = [0, 1].map(|side| note(side_name(side), env));
    let field_height = env.ruler().pixels(ROW_HEIGHT).max(env.ruler().target());
    let height = match is_stacked(env) {
        true => 2.0 * field_height + env.ruler().space(Spacing::Medium),
        false => field_height,
    };
    let row = |index| row(deck, index, number_width, env);
    Panel::new(BoxLayout::Vertical)
        .padding(Spacing::Medium)
        .gap(Spacing::Small)
        .align(Align::Start)
        .at_most_wide(PAGE_WIDTH)
        .add(buttons(tools))
        .add(name.shown("Name", env.text("cards-name"), env))
        .add_all(refusal)
        .add_all((!is_stacked(env)).then(|| {
            beside(
                Panel::empty(),
                number_width,
                headings.map(Component::from),
                env,
            )
        }))
        .add(long_list(
            "Rows",
            env.text("memory-pairs-name"),
            deck.rows.len() + 1,
            height,
            row,
            env,
        ))
        .add(note(state, env))
        .add_all(send_again_warning(deck, env))
}

pub(super) fn row_page(deck: &SavedDeck, index: usize, env: &Environment) -> Panel<Action> {
    const PICTURE_SIDE: Ems = 6.0;

    let plate = |side: usize| {
        let deck_side = &deck.rows[index].sides[side];
        let id = SIDE_IDS[side];
        let choose = Action::ChoosePicture { index, side };
        let mut both = vec![button(
            (&format!("{id} Picture"), "cards-picture", PHOTO),
            choose,
            env,
        )];
        if deck_side.picture.is_some() {
            let id = format!("No {id} Picture");
            let remove = Action::RemovePicture(TableCell { row: index, side });
            both.push(button((&id, "cards-no-picture", icons::CROSS), remove, env));
        }
        Panel::new(BoxLayout::Vertical)
            .style(Style::Plate)
            .padding(Spacing::Medium)
            .gap(Spacing::Small)
            .add(note(side_name(side), env))
            .add_all(
                deck_side
                    .picture
                    .as_ref()
                    .map(|picture| thumbnail(picture, PICTURE_SIDE, env)),
            )
            .add(field(deck, TableCell { row: index, side }, false, env))
            .add(buttons(both))
    };
    let remove = button(tools::REMOVE_ROW, Action::RemoveRow(index), env);
    titled(Message::new("cards-row").with("number", index + 1), env)
        .add_all([0, 1].map(plate))
        .add(buttons([remove, done_button(env)]))
}

/// Side by side, the fields would show only a few letters, so the back goes under the front.
fn is_stacked(env: &Environment) -> bool {
    const ROOM_FOR_TWO_FIELDS: Ems = 18.0;
    env.width_in_ems() < ROOM_FOR_TWO_FIELDS
}

fn number_width(deck: &SavedDeck, env: &Environment) -> Ems {
    let digits = deck.rows.len().to_string().len();
    let least = env.ruler().target() / env.ruler().em;
    (0.8 + 0.6 * digits as f32).max(least)
}

/// The row after the last has no button, so Tab goes from a back straight on to it.
fn row(deck: &SavedDeck, index: usize, number_width: Ems, env: &Environment) -> Component<Action> {
    let blank = Default::default();
    let sides = deck.rows.get(index).map_or(&blank, |row| &row.sides);
    let cell = |side: usize| {
        let deck_side: &DeckSide = &sides[side];
        let picture = deck_side
            .picture
            .as_ref()
            .map(|picture| thumbnail(picture, ROW_HEIGHT / env.text_size, env));
        let field = field(
            deck,
            TableCell { row: index, side },
            deck.rows.is_empty() && side == 0,
            env,
        );
        Panel::new(BoxLayout::Horizontal)
            .gap(Spacing::Tiny)
            .add_all(picture)
            .add(Panel::of(field).grow())
            .into()
    };
    let number = deck.rows.get(index).map(|row| {
        let style = if row.is_whole() || row.is_blank() {
            Style::Button
        } else {
            // Gold would look like the ring.
            Style::Edged(env.theme.bad)
        };
        let face = Panel::of(Label::new((index + 1).to_string()).small().lines(1)).style(style);
        let label = env.text(Message::new("cards-row-button").with("number", index + 1));
        Button::new(
            format!("Row {}", index + 1),
            label,
            Action::Open(CardsPage::Row { index, side: 0 }),
        )
        .face(face)
        .in_grid(GRID)
    });
    let holder = if is_stacked(env) {
        Panel::new(BoxLayout::Vertical).align(Align::Start)
    } else {
        Panel::empty()
    };
    beside(holder.add_all(number), number_width, [0, 1].map(cell), env).into()
}

fn beside(
    number: Panel<Action>,
    number_width: Ems,
    sides: [Component<Action>; 2],
    env: &Environment,
) -> Panel<Action> {
    let (grid, between_rows) = match is_stacked(env) {
        true => (GridLayout::new(2, 1), Spacing::Tiny),
        false => (GridLayout::new(1, 2), Spacing::None),
    };
    let both = Panel::new(grid).gap(Spacing::Tiny).add_all(sides);
    Panel::new(BoxLayout::Horizontal)
        .gap(Spacing::Tiny)
        .paddings(Spacing::None, between_rows)
        .add(number.at_least(number_width, 0.0))
        .add(both.grow())
}

fn field(
    deck: &SavedDeck,
    cell: TableCell,
    is_first: bool,
    env: &Environment,
) -> Component<Action> {
    let TableCell { row: index, side } = cell;
    let words = deck
        .rows
        .get(index)
        .map_or("", |row| &row.sides[side].words);
    let field = TextField::new(words, LONGEST_SIDE, move |words| Action::Type(cell, words))
        .on_table_pasted(move |text| Action::PasteAt(cell, text));
    let hint = if is_stacked(env) {
        env.text(side_name(side))
    } else {
        String::new()
    };
    let label = format!("{} {}", env.text(side_name(side)), index + 1);
    field
        .language(deck.languages[side])
        .hint(hint)
        .first(is_first)
        .shown(&format!("{} {}", SIDE_IDS[side], index + 1), label, env)
}

fn thumbnail(picture: &SavedPicture, side: Ems, env: &Environment) -> Panel<Action> {
    let photo = env.photos.get(
        &PhotoSource::Saved(picture.file.clone()),
        env.ruler().pixels(side),
    );
    let drawing = Picture::new(move |canvas, place| match photo.clone() {
        Photo::Ready(bitmap) => canvas.bitmap(bitmap.clone(), place.fit(bitmap.aspect())),
        Photo::Coming | Photo::Unreadable => {
            canvas.icon(PHOTO, place.scaled(0.6), canvas.theme.disabled)
        }
    });
    Panel::of(drawing.side(side)).role(Role::Picture, "", picture.name.clone())
}
