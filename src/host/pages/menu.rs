//! The menu: equal tiles for the games, and under them their variants.

use super::cards::{CardsAction, CardsPage};
use crate::host::listeners::homework::Task;
use crate::host::{Command, Options, Page, Session, Variant};
use crate::toolkit::{
    Align, BoxLayout, Button, Caption, Ems, Environment, Font, GridLayout, Label, Message, Obvious,
    Panel, Picture, Spacing, Style, TextSize, icons,
};

const GRID: &str = "menu";
/// Roughly what the bar and the boards take of the window's height.
const BESIDES_TILES: Ems = 9.0;
/// In one column, as on a phone, the boards take several rows.
const BESIDES_ONE_COLUMN: Ems = 24.0;
const LEAST_PICTURE: Ems = 2.3;
const WIDE_PICTURE: Ems = 4.8;
const WIDEST_TILE: Ems = 24.0;

/// How a tile is arranged, which depends on the height that it can have.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// The picture above the words.
    Tall,
    /// The picture beside the words.
    Wide,
    /// The same, with the best beside the name, and a smaller picture.
    Slim { picture: Ems },
}

impl Form {
    fn is_slim(self) -> bool {
        matches!(self, Self::Slim { .. })
    }
}

pub(super) fn page(session: &Session, env: &Environment) -> Panel<Command> {
    let count = session.library.games.len();
    let columns = columns(count, env);
    let form = form(count, columns, env);
    let spacing = if form.is_slim() {
        Spacing::Small
    } else {
        Spacing::Medium
    };
    let games = session.pages.menu_options.iter();
    let tiles = Panel::new(GridLayout::holding(count, columns))
        .gap(spacing)
        .add_all(games.map(|options| tile(options, form, session, env)));
    Panel::new(BoxLayout::Vertical)
        .padding(spacing)
        .gap(spacing)
        .at_most_wide(WIDEST_TILE * columns.max(2) as f32)
        .aspects(0.4, f32::MAX)
        .add_all(
            session
                .pages
                .tasks
                .iter()
                .map(|task| task_button(task, env)),
        )
        .add(tiles.grow())
        .add(shortcuts(form, session, env))
}

fn columns(count: usize, env: &Environment) -> usize {
    match env.width_in_ems() {
        ..33.0 => 1,
        ..42.0 => 2,
        _ if env.aspect() < 4.0 => 3,
        _ => count,
    }
}

fn form(count: usize, columns: usize, env: &Environment) -> Form {
    let rows = count.div_ceil(columns);
    let besides = match columns {
        1 => BESIDES_ONE_COLUMN,
        _ => BESIDES_TILES,
    };
    let height = env.window.rect().height / env.ruler().em;
    match (height - besides) / rows as f32 {
        room @ ..6.0 if columns == 1 => Form::Slim {
            picture: room.clamp(LEAST_PICTURE, WIDE_PICTURE),
        },
        ..6.0 => Form::Slim {
            picture: LEAST_PICTURE,
        },
        ..12.0 => Form::Wide,
        _ => Form::Tall,
    }
}

fn tile(options: &Options, form: Form, session: &Session, env: &Environment) -> Button<Command> {
    let game = options.game;
    let align = if form == Form::Tall {
        Align::Centre
    } else {
        Align::Start
    };
    let name = Label::new(env.text(game.message("label")))
        .font(Font::Heading)
        .align(align);
    let summary = Label::new(env.text(game.message("summary")))
        .small()
        .colour(env.theme.muted)
        .align(align);
    let best = match (
        session
            .profile
            .best(options, session.board.menu_seed.is_some()),
        session.profile.any_best(game),
    ) {
        (best, _) if session.board.has_unfinished(game.name) => unfinished_label(best, env),
        (None, Some(other)) => {
            Label::new(env.text(Message::new("best-of-other").with("best", other)))
                .small()
                .colour(env.theme.gold)
        }
        (best, _) => best_label(best, env),
    };
    let best = best.align(align);
    let picture = Picture::new(|canvas, place| (game.picture)(canvas, place.fit(1.0).snapped()));

    let words = Panel::new(BoxLayout::Vertical).gap(Spacing::Tiny);
    let face = match form {
        Form::Tall => {
            let words = words.add(name.size(TextSize::Large)).add(summary.lines(2));
            Panel::new(BoxLayout::Vertical)
                .padding(Spacing::Medium)
                .add(Panel::of(picture.side(4.0)).padding(Spacing::Small).grow())
                .add(words.add(best))
        }
        Form::Wide => Panel::new(BoxLayout::Horizontal)
            .padding(Spacing::Medium)
            .add(picture.side(WIDE_PICTURE))
            .add(words.add(name).add(summary).add(best).grow()),
        Form::Slim { .. } if env.is_cramped() => Panel::new(BoxLayout::Horizontal)
            .padding(Spacing::Small)
            .add(picture.side(2.4))
            .add(words.add(name).add(best).grow()),
        Form::Slim { picture: side } => {
            let top_line = Panel::new(BoxLayout::Horizontal).add(name.grow()).add(best);
            Panel::new(BoxLayout::Horizontal)
                .padding(Spacing::Small)
                .add(picture.side(side))
                .add(words.add(top_line).add(summary).grow())
        }
    };
    let running = session.playing().map(|playing| playing.options().game.name);
    let style = if running == Some(game.name) {
        Style::Edged(env.theme.accent)
    } else {
        Style::Plate
    };
    let label = env.text(game.message("label"));
    let command = match session.board.has_unfinished(game.name) {
        true => Command::Continue(game.name.to_owned()),
        false => Command::Choose(options.clone()),
    };
    Button::new(game.id, label, command)
        .face(face.gap(Spacing::Medium).style(style))
        .in_grid(GRID)
        .obvious(Obvious::Focus)
}

fn shortcuts(form: Form, session: &Session, env: &Environment) -> Panel<Command> {
    let has_pictures = !form.is_slim() && env.width_in_ems() >= 33.0;
    let mut buttons = Vec::new();
    for usual in &session.pages.menu_options {
        for variant in usual.game.variants {
            buttons.push(shortcut_button(usual, variant, has_pictures, session, env));
        }
    }
    let mut cards = Some(cards_button(env));
    buttons.extend(cards.take_if(|_| form.is_slim()));
    let columns = match env.width_in_ems() {
        ..20.0 => 1,
        ..40.0 => 2,
        _ => buttons.len(),
    };
    let row = Panel::new(GridLayout::holding(buttons.len(), columns))
        .gap(Spacing::Small)
        .add_all(buttons);
    let hint = Label::new(env.text("menu-shortcuts"))
        .small()
        .colour(env.theme.muted);
    let below = Panel::new(BoxLayout::Horizontal)
        .gap(Spacing::Small)
        .add(hint.left().grow())
        .add_all(cards);
    Panel::new(BoxLayout::Vertical)
        .gap(Spacing::Small)
        .add(row)
        .add_all((!form.is_slim()).then_some(below))
}

fn cards_button(env: &Environment) -> Button<Command> {
    Button::new(
        "Cards",
        env.text("cards-summary"),
        Command::Show(Page::Cards(CardsPage::List)),
    )
    .icon(icons::CARDS)
    .caption(Caption::Compact)
    .in_grid(GRID)
}

fn shortcut_button(
    usual: &Options,
    variant: &Variant,
    has_picture: bool,
    session: &Session,
    env: &Environment,
) -> Button<Command> {
    let (key, value) = (variant.key, variant.value);
    let options = usual.with(key, value);
    let label = env.text(options.game.message(&format!("{key}-{value}")));
    let best = best_label(
        session
            .profile
            .best(&options, session.board.menu_seed.is_some()),
        env,
    );
    let button = Button::new(value, label.clone(), Command::Choose(options)).in_grid(GRID);
    if !has_picture {
        return button;
    }
    let words = Panel::new(BoxLayout::Vertical)
        .add(Label::new(label).lines(1).left())
        .add(best.lines(1).left());
    let face = Panel::new(BoxLayout::Horizontal)
        .style(Style::Plate)
        .padding(Spacing::Small)
        .gap(Spacing::Small)
        .add(Picture::new(variant.picture).side(2.6))
        .add(words.grow());
    button.face(face)
}

fn unfinished_label(best: Option<String>, env: &Environment) -> Label {
    let message = match best {
        Some(best) => Message::new("unfinished-with-best").with("best", best),
        None => Message::new("unfinished"),
    };
    Label::new(env.text(message))
        .small()
        .colour(env.theme.accent)
}

fn best_label(best: Option<String>, env: &Environment) -> Label {
    let label = match best {
        Some(best) => {
            Label::new(env.text(Message::new("best").with("best", best))).colour(env.theme.gold)
        }
        None => Label::new(env.text("no-best")).colour(env.theme.disabled),
    };
    label.small()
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
        .padding(Spacing::Medium)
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
