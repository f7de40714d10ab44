//! The middle of the console: START, the light, the two displays, and what it says.
//!
//! Places are in the console's coordinates, where its radius is 1.

use super::button_listener::{Action, Command};
use super::console;
use super::console::Console;
use super::event::last_score;
use super::model::{Arcade, Ending, Phase, SIGNAL_TENTHS};
use crate::games::turn;
use crate::host::PlayerStats;
use crate::toolkit::Icon;
use crate::toolkit::icons;
use crate::toolkit::{
    Button, Colour, Environment, Font, Label, Message, Obvious, Panel, Path, Picture, Point,
    Prompt, Rect, TextSize,
};

const HEADLINE: Rect = place(0.0, -0.31, 0.64, 0.17);
const START: Rect = place(0.0, -0.02, 0.34, 0.34);
const VERDICT: Rect = place(0.0, -0.1, 0.44, 0.44);
const LIGHT: Rect = place(0.0, 0.222, 0.066, 0.066);
const NOTE: Rect = place(0.0, 0.372, 0.52, 0.21);
const BEST: Rect = place(-0.345, -0.005, 0.265, 0.16);
const LAST: Rect = place(0.345, -0.005, 0.265, 0.16);
/// How far above its display each name is.
const NAME_RISE: f32 = 0.13;
/// Each name is a little nearer the middle than its display, to stay clear of the clock's dots.
const NAME_DISTANCE: f32 = 0.315;

const CLOCK: Icon = "M92 50 A42 42 0 1 1 8 50 A42 42 0 1 1 92 50 Z M50 26 50 52 68 62";
const RED_LIGHT: Colour = Colour::hex(0xFF2A22);
const GREEN_LIGHT: Colour = Colour::hex(0x2AF06A);
/// The clock turns red for its last second and a half.
const HURRY_TENTHS: u32 = 15;

pub(super) fn add_to(
    board: Panel<Command>,
    game: &Arcade,
    stats: &PlayerStats,
    env: &Environment,
) -> Panel<Command> {
    let mut board = board
        .add_at(START, start_button(game, stats, env))
        .add_at(LIGHT, light(game.is_on(), env));

    for (id, name, place, value, colour) in [
        ("Best", "arcade-best", BEST, stats.best, env.theme.gold),
        (
            "Last",
            "arcade-last",
            LAST,
            last_score(stats),
            env.theme.accent,
        ),
    ] {
        let display = display(value.unwrap_or(0), colour).named(id, env.text(name));
        let short_name = env.text(Message::new(format!("{name}-short")));
        let name = lettering(short_name.to_uppercase(), 0.46).colour(env.theme.muted);
        let middle = place.centre();
        let name_middle = Point::new(NAME_DISTANCE.copysign(middle.x), middle.y - NAME_RISE);
        let name_place = Rect::around(name_middle, place.width, place.height);
        board = board.add_at(place, display).add_at(name_place, name);
    }
    if lacks_sound(game, stats) {
        let warning = lettering(env.text("arcade-no-sound"), 0.54);
        return board.add_at(HEADLINE, warning.colour(env.theme.gold));
    }
    add_messages(board, game, env)
}

/// On the result card the console is too small for words.
pub(super) fn add_ending_to(
    board: Panel<Command>,
    ending: Ending,
    env: &Environment,
) -> Panel<Command> {
    let (icon, colour) = match ending {
        Ending::WrongPad { .. } => (icons::CROSS, env.theme.bad),
        Ending::OutOfTime => (CLOCK, env.theme.bad),
        Ending::ReachedGoal | Ending::LastColourLeft(_) => (icons::TICK, env.theme.good),
    };
    board
        .add_at(VERDICT, Picture::icon(icon).coloured(colour))
        .add_at(LIGHT, light(false, env))
}

fn light(is_on: bool, env: &Environment) -> Panel<Command> {
    let (colour, state) = match is_on {
        true => (GREEN_LIGHT, "arcade-light-on"),
        false => (RED_LIGHT, "arcade-light-off"),
    };
    let light = Picture::new(move |canvas, place| console::draw_light(canvas, place, colour));
    Panel::of(light).named("Status light", env.text(state))
}

pub(super) fn prompt(game: &Arcade) -> Option<Prompt> {
    match game.phase {
        Phase::Ready(_) => Some(Prompt::Watch),
        Phase::Playing { .. } if game.is_adding => Some(Prompt::Play),
        Phase::Playing { .. } => turn::prompt(&game.simon),
        Phase::Waiting | Phase::Over { .. } => None,
    }
}

/// A game that is only heard cannot begin in silence.
pub(super) fn lacks_sound(game: &Arcade, stats: &PlayerStats) -> bool {
    game.rules.is_sound_only && !game.is_on() && !stats.is_audible
}

pub(super) fn start_command(game: &Arcade, stats: &PlayerStats) -> Command {
    match game.phase {
        _ if lacks_sound(game, stats) => Command::TrySound,
        Phase::Over { .. } => Command::PlayAgain(Action::Start),
        _ => Command::Play(Action::Start),
    }
}

fn start_button(game: &Arcade, stats: &PlayerStats, env: &Environment) -> Button<Command> {
    let is_ready = !game.is_on();
    let command = start_command(game, stats);
    let knob = Picture::new(move |canvas, place| console::draw_start(canvas, place, is_ready));
    let ink = if is_ready {
        Colour::BLACK
    } else {
        env.theme.muted
    };
    let face = match prompt(game) {
        Some(prompt) => Panel::of(knob).add(prompt_picture(prompt)),
        None => Panel::of(knob).add(lettering(env.text("arcade-start"), 0.22).colour(ink)),
    };
    Button::new("START", env.text("arcade-start"), command)
        .face(face)
        .shape(|place| Path::circle(place.centre(), place.width / 2.0))
        .obvious(Obvious::Press)
        .enabled(is_ready)
}

/// While a game is on, the knob shows whose move it is.
fn prompt_picture(prompt: Prompt) -> Picture {
    Picture::new(move |canvas, place| {
        let colour = match prompt {
            Prompt::Watch => canvas.theme.accent,
            Prompt::Play => canvas.theme.good,
        };
        canvas.icon(prompt.icon(), place.scaled(0.56), colour);
    })
}

/// It shows two digits or more.
fn display(value: u32, colour: Colour) -> Panel<Command> {
    let recess = Picture::new(move |canvas, place| console::draw_display(canvas, place, colour));
    let digits = lettering(format!("{value:02}"), 0.6)
        .font(Font::Counter)
        .colour(colour);
    Panel::of(recess).add(digits).value(value.to_string())
}

/// What is written above START, and under the light.
fn add_messages(board: Panel<Command>, game: &Arcade, env: &Environment) -> Panel<Command> {
    let headline = |id: &'static str| lettering(env.text(id), 0.54);
    let player = Message::new("memory-player").with("number", game.player + 1);
    let your_turn = match game.rules.players {
        _ if game.is_adding => headline("arcade-add-one"),
        1 => headline("arcade-your-turn"),
        _ => lettering(env.text(player).to_uppercase(), 0.54),
    };
    let counter = |text: String, share: f32| lettering(text, share).font(Font::Counter);
    let note = |message: Message| lettering(env.text(message).to_uppercase(), 0.35);
    match game.phase {
        Phase::Waiting => board.add_at(HEADLINE, lettering(env.text("arcade-brand"), 0.85)),
        Phase::Ready(countdown) => {
            let advice = note(Message::new("arcade-get-ready")).colour(env.theme.muted);
            let seconds = counter(countdown.left.to_string(), 0.85);
            board.add_at(HEADLINE, seconds).add_at(NOTE, advice)
        }
        Phase::Playing { clock: None } if game.wants_a_press() => board.add_at(HEADLINE, your_turn),
        Phase::Playing { clock: Some(clock) } if env.is_gentle => {
            let seconds = counter(clock.left.div_ceil(10).to_string(), 0.42);
            board.add_at(HEADLINE, your_turn).add_at(NOTE, seconds)
        }
        Phase::Playing { clock: None } => {
            let round = Message::new("arcade-round").with("round", game.simon.sequence().len());
            board
                .add_at(HEADLINE, headline("arcade-watch"))
                .add_at(NOTE, note(round).colour(env.theme.muted))
        }
        Phase::Playing { clock: Some(clock) } => {
            let colour = if clock.left > HURRY_TENTHS {
                env.theme.good
            } else {
                env.theme.bad
            };
            let seconds = format!("{}.{}", clock.left / 10, clock.left % 10);
            board
                .add_at(HEADLINE, your_turn)
                .add_at(NOTE, counter(seconds, 0.42).colour(colour))
                .add_at(console::WHOLE, clock_dots(clock.left, colour))
        }
        Phase::Over { .. } => board,
    }
}

/// A ring of dots, one for each tenth of a second that is left.
fn clock_dots(tenths: u32, colour: Colour) -> Picture {
    Picture::new(move |canvas, place| {
        let console = Console::inside(place);
        for dot in 0..tenths {
            let degrees = 360.0 * dot as f32 / SIGNAL_TENTHS as f32 - 90.0;
            let centre = console.centre.towards(degrees, console.radius * 0.505);
            canvas.disc(centre, console.radius * 0.012, colour);
        }
    })
}

/// `share` is of the height of its place.
fn lettering(text: String, share: f32) -> Label {
    Label::new(text)
        .font(Font::Heading)
        .size(TextSize::Share(share))
}

const fn place(right: f32, down: f32, width: f32, height: f32) -> Rect {
    Rect::around(Point::new(right, down), width, height)
}
