//! The menu: our name, the player, and a tile for each game and for Cards.

use super::cards::{CardsAction, CardsPage};
use super::tiles::{self, GRID, Tile};
use super::{avatar, short_name};
use crate::host::listeners::command::Command;
use crate::host::listeners::homework::Task;
use crate::host::options::Options;
use crate::host::session::Session;
use crate::host::session::page::Page;
use crate::host::settings::CARDS;
use crate::toolkit::BorderLayout;
use crate::toolkit::Region;
use crate::toolkit::{
    BoxLayout, Button, Canvas, Colour, Ems, Environment, Font, Label, Message, Obvious, Panel,
    Path, Picture, Rect, Spacing, Style, TextSize, icons,
};

/// Roughly what the heading, the tile for Cards and the gaps take of the height.
const BESIDES_GAMES: Ems = 9.5;
const TASK_HEIGHT: Ems = 3.6;
const ROOM_FOR_MARGINS: Ems = 30.0;

pub(super) fn page(session: &Session, env: &Environment) -> Panel<Command> {
    let values = &session.profile.preferences.values;
    let shown = session
        .pages
        .menu_options
        .iter()
        .filter(|options| values.shows(options.game.name));
    let games = Vec::from_iter(shown.map(|options| tile(options, session, env)));
    let tasks = &session.pages.tasks;
    let height = env.height_in_ems() - BESIDES_GAMES - TASK_HEIGHT * tasks.len() as f32;
    let is_roomy = env.width_in_ems().min(env.height_in_ems()) >= ROOM_FOR_MARGINS;
    let spacing = if is_roomy {
        Spacing::Medium
    } else {
        Spacing::Small
    };
    let body = Panel::new(BoxLayout::Vertical)
        .gap(spacing)
        .add_all(tasks.iter().map(|task| task_button(task, env)))
        .add(Panel::of(tiles::grid(games, height, env)).grow())
        .add_all(values.shows(CARDS).then(|| cards_tile(env)));
    // The games come first, so that Tab and a scan find them first.
    Panel::new(BorderLayout)
        .padding(spacing)
        .gap(spacing)
        .at_most_wide(tiles::PAGE_WIDTH)
        .aspects(0.4, f32::MAX)
        .add(body)
        .add_in(Region::North, header(session, is_roomy, env))
}

fn header(session: &Session, is_roomy: bool, env: &Environment) -> Panel<Command> {
    let (mark_side, size) = match is_roomy {
        true => (3.2, TextSize::Huge),
        false => (2.7, TextSize::Large),
    };
    let name = Label::new(env.text("program-name"))
        .font(Font::Heading)
        .size(size)
        .lines(1)
        .left();
    let status = Label::new(env.text("menu-heading"))
        .small()
        .lines(1)
        .left()
        .colour(env.theme.muted);
    let words = Panel::new(BoxLayout::Vertical).add(name).add(status);
    Panel::new(BoxLayout::Horizontal)
        .paddings(Spacing::Tiny, Spacing::None)
        .gap(Spacing::Small)
        .add(Picture::new(draw_mark).side(mark_side / env.text_size))
        .add(words.grow())
        .add(Panel::of(players_button(session, env)).centred())
}

/// The four pads as a ring.
fn draw_mark(canvas: &mut Canvas, place: Rect) {
    const COLOURS: [u32; 4] = [0x0FA850, 0xE0303C, 0x2F74F0, 0xE8B010];
    const GAP_DEGREES: f32 = 23.0;
    let square = place.fit(1.0);
    let (centre, radius) = (square.centre(), square.width * 0.35);
    for (colour, quarter) in COLOURS.into_iter().zip([180.0, 270.0, 0.0, 90.0]) {
        let (from, to) = (quarter + GAP_DEGREES, quarter + 90.0 - GAP_DEGREES);
        let arc = Path::through([centre.towards(from, radius)]).arc(centre, radius, from, to);
        canvas.stroke(&arc, square.width * 0.23, Colour::hex(colour));
    }
    canvas.disc(centre, square.width * 0.1, canvas.theme.text);
}

fn players_button(session: &Session, env: &Environment) -> Button<Command> {
    const MOST_LETTERS: usize = 12;
    let player = session.profile.player.as_ref();
    let (name, label) = match player {
        Some(player) => (
            short_name(&player.name, MOST_LETTERS),
            Message::new("players-change").with("name", player.name.as_str()),
        ),
        None => (env.text("players"), Message::new("players")),
    };
    let face = Panel::new(BoxLayout::Horizontal)
        .style(Style::Button)
        .padding(Spacing::Small)
        .gap(Spacing::Small)
        .add(avatar(player).side(1.8 / env.text_size))
        .add_all((!env.is_cramped()).then(|| Label::new(name).small().lines(1)));
    Button::new("Players", env.text(label), Command::Show(Page::Players)).face(face)
}

fn tile(options: &Options, session: &Session, env: &Environment) -> Tile {
    let game = options.game;
    let best = session
        .profile
        .best(options, session.board.menu_seed.is_some());
    let can_continue = session.board.has_unfinished(game.name);
    let command = if can_continue {
        Command::Continue(game.name.to_owned())
    } else if game.variants.is_empty() {
        Command::Choose(options.clone())
    } else {
        Command::Show(Page::Kinds(options.clone()))
    };
    Tile {
        button: Button::new(game.id, env.text(game.message("label")), command)
            .obvious(Obvious::Focus),
        picture: options.picture(),
        summary: Some(game.message("summary")),
        best,
        can_continue,
        is_marked: session
            .playing()
            .is_some_and(|playing| playing.options().game.name == game.name),
    }
}

fn cards_tile(env: &Environment) -> Button<Command> {
    let name = Label::new(env.text("cards")).font(Font::Heading).lines(1);
    let summary = Label::new(env.text("cards-summary"))
        .small()
        .left()
        .colour(env.theme.muted);
    let caption = Panel::new(BoxLayout::Horizontal)
        .gap(Spacing::Medium)
        .add(Picture::new(draw_cards).side(2.5))
        .add(name)
        .add_all((!env.is_cramped()).then(|| summary.grow()));
    let face = Panel::of(caption.centred())
        .style(Style::Plate)
        .padding(Spacing::Small);
    let open = Command::Show(Page::Cards(CardsPage::List));
    Button::new("Cards", env.text("cards"), open)
        .face(face)
        .in_grid(GRID)
}

/// Two cards with lines of writing.
fn draw_cards(canvas: &mut Canvas, place: Rect) {
    let square = place.fit(1.0);
    let side = square.width;
    for (shift, paper) in [(-1.0, canvas.theme.gold), (1.0, Colour::WHITE)] {
        let centre = square
            .centre()
            .moved(shift * side * 0.11, shift * side * 0.15);
        canvas.rounded(
            Rect::around(centre, side * 0.76, side * 0.54),
            side * 0.08,
            paper,
        );
        for (down, length) in [(-0.08, 0.5), (0.08, 0.3)] {
            let line = Rect::around(centre.moved(0.0, down * side), length * side, side * 0.07);
            canvas.rounded(line, line.height / 2.0, canvas.theme.button);
        }
    }
}

fn task_button(task: &Task, env: &Environment) -> Button<Command> {
    let (word, message, icon, action) = match task.words_due {
        None => (
            "Homework",
            Message::new("homework-open"),
            icons::PENCIL,
            CardsAction::HomeworkOf(task.deck_id.clone()),
        ),
        Some(count) => (
            "Practise",
            Message::new("homework-due").with("count", count),
            icons::AGAIN,
            CardsAction::Practise(task.deck_id.clone()),
        ),
    };
    let label = env.text(message.with("deck", task.deck_name.as_str()));
    let face = Panel::new(BoxLayout::Horizontal)
        .style(Style::Edged(env.theme.gold))
        .paddings(Spacing::Medium, Spacing::Small)
        .gap(Spacing::Medium)
        .add(Picture::icon(icon).coloured(env.theme.gold))
        .add(Label::new(&label).left().grow());
    let button = Button::new(
        format!("{word} {}", task.deck_name),
        label,
        Command::Cards(action),
    );
    button.face(face).in_grid(GRID).obvious(Obvious::Focus)
}
