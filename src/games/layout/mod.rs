//! Simon Says, on any board that a Chipmunk Basic layout file describes. docs/layouts.md gives the format.

mod button_listener;
mod check;
mod format;
mod frame;
mod model;
mod values;

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::{Arg, ArgAction, ArgMatches, Command};

use self::button_listener::ButtonListener;
use self::frame::LayoutFrame;
use self::model::SimonSays;
use self::values::Layout;
use crate::games::closest;
use crate::host::{GameEntry, Launch, Opening, Problem, wire};
use crate::storage::scores::Better;
use crate::toolkit::{Canvas, Rect};

const NAME: &str = "layout";
const BOARDS: [&str; 3] = ["traditional", "keypad", "home-keys"];
/// Their values name their best scores, so they must not change.
const SOURCES: [&str; 3] = [
    include_str!("boards/traditional.bas"),
    include_str!("boards/keypad.bas"),
    include_str!("boards/home-keys.bas"),
];

pub(super) const GAME: GameEntry = GameEntry {
    name: NAME,
    label: "Layout",
    summary: "Simon on a board of your choice",
    rules: "Watch the panels light up, then press them in the same order. Each stage adds one more. \
            Take all the time you like; one wrong panel ends the game.\n\
            To play a board of your own, drop its layout file on this window.",
    keys: &[
        ("Any key", "Begin"),
        ("Its key", "Press a panel (or click it)"),
        ("Enter", "Play again"),
    ],
    better: Better::Higher,
    picture,
    boards: &BOARDS,
    arguments,
    launch,
};

fn arguments(command: Command) -> Command {
    let flag = |name: &'static str, help: &'static str| {
        Arg::new(name)
            .long(name)
            .help(help)
            .action(ArgAction::SetTrue)
    };
    let board = Arg::new("board")
        .value_name("NAME | FILE")
        .value_parser(clap::value_parser!(OsString));
    command.args([
        board
            .default_value(BOARDS[0])
            .help(format!("A layout file, or one of: {}", BOARDS.join(", "))),
        flag(
            "check",
            "Validate the layout, and print its size, panels and keys",
        ),
        flag("print", "Print the layout as a tidy file to edit").conflicts_with("check"),
    ])
}

fn launch(matches: &ArgMatches, warnings: &mut Vec<Problem>) -> Result<Launch, Problem> {
    let layout = load(
        matches
            .get_one::<OsString>("board")
            .map_or(OsStr::new(""), OsString::as_os_str),
        warnings,
    )?;
    Ok(if matches.get_flag("check") {
        warnings.extend(check::warnings(&layout));
        Launch::Print(format::summary(&layout))
    } else if matches.get_flag("print") {
        Launch::Print(format::print(&layout))
    } else {
        let (frame, opening, score_name) = (
            LayoutFrame::new(
                &layout,
                BOARDS
                    .iter()
                    .any(|name| score_name(&layout).ends_with(name)),
            ),
            Opening::Board(layout.size),
            score_name(&layout),
        );
        Launch::Play(Box::new(move |_| {
            wire(
                SimonSays::new(layout, score_name),
                frame,
                ButtonListener,
                opening,
            )
        }))
    })
}

fn load(board: &OsStr, warnings: &mut Vec<Problem>) -> Result<Layout, Problem> {
    if let Some(index) = BOARDS.iter().position(|&name| name == board) {
        return format::parse(SOURCES[index].as_bytes(), BOARDS[index], warnings);
    }
    let path = Path::new(board);
    format::load(path, warnings).map_err(|problem| {
        match closest(&board.to_string_lossy(), &BOARDS) {
            _ if path.exists() => problem,
            Some(name) => Problem::new(format!(
                "{} Did you mean the built-in layout `{name}`?",
                problem.summary
            )),
            None => Problem::new(format!(
                "{} The built-in layouts are {}.",
                problem.summary,
                BOARDS.join(", ")
            )),
        }
    })
}

fn built_in(name: &str) -> Option<Layout> {
    load(name.as_ref(), &mut Vec::new()).ok()
}

/// A layout is known by its values, so a copy keeps the best of the original.
fn score_name(layout: &Layout) -> String {
    match BOARDS
        .into_iter()
        .find(|name| built_in(name).as_ref() == Some(layout))
    {
        Some(name) => format!("{NAME} {name}"),
        None => format!("{NAME} {:016x}", layout.fingerprint()),
    }
}

fn picture(canvas: &mut Canvas, square: Rect) {
    if let Some(layout) = built_in("keypad") {
        frame::draw_miniature(canvas, square, &layout);
    }
}
