//! Simon Says, on any board that a Chipmunk Basic layout file describes.
//!
//! docs/layouts.md gives the format.

mod artwork;
mod button_listener;
mod check;
mod format;
mod frame;
mod model;
mod values;

use std::path::PathBuf;

use self::button_listener::ButtonListener;
use self::frame::LayoutFrame;
use self::model::SimonSays;
use self::values::Layout;
use crate::host::{
    Context, Document, FileKind, Flag, Game, GameEntry, Interest, Kind, Opening, OptionSpec,
    Options, Problem, Report,
};

use crate::toolkit::{Canvas, Intent, Key, Rect, Shortcut};

/// Their values name their best scores, so they must not change.
const BUILT_IN: &[(&str, &str)] = &[
    ("traditional", include_str!("boards/traditional.bas")),
    ("keypad", include_str!("boards/keypad.bas")),
    ("home-keys", include_str!("boards/home-keys.bas")),
];

const BOARD: OptionSpec = OptionSpec {
    key: "board",
    id: "Board",
    flag: Flag::Positional("NAME | FILE"),
    kind: Kind::File(FileKind {
        built_in: BUILT_IN,
        load,
        picture: Some(draw_miniature),
        interest: |_| Interest::Possible,
        takes_folders: false,
        resets: &[],
        recent_list: "recent-layouts",
    }),
    default: "traditional",
    names_score: true,
};

pub(super) const GAME: GameEntry = GameEntry {
    options: &[BOARD],
    reports: &[
        Report {
            flag: "check",
            print: check,
        },
        Report {
            flag: "print",
            print,
        },
    ],
    ..GameEntry::new("layout", "Layout", picture, start)
};

fn start(options: &Options, _: &mut Context) -> Result<Game, Problem> {
    let layout = layout_of(options)?;
    let is_built_in = BUILT_IN
        .iter()
        .any(|(name, _)| *name == options.get(BOARD.key));
    let own_keys = keys(&layout, is_built_in);
    let frame = LayoutFrame::new(&layout);
    let opening = Opening::Board(layout.size);
    let mut game = Game::new(SimonSays::new(layout), frame, ButtonListener, opening);
    game.own_keys = own_keys;
    Ok(game)
}

/// A built-in board's keys go by place first, so that they lie right on any keyboard. A file's go
/// by what they type, and its digits by place too, which brings in the numeric pad.
fn keys(layout: &Layout, is_built_in: bool) -> Vec<(Shortcut, Intent)> {
    let mut by_meaning = Vec::new();
    let mut by_place = Vec::new();
    for (index, panel) in layout.panels.iter().enumerate() {
        by_meaning.push((Shortcut::Key(Key::typing(panel.key)), Intent::Panel(index)));
        if is_built_in || panel.key.is_ascii_digit() {
            by_place.push((Shortcut::Place(panel.key), Intent::Panel(index)));
        }
    }
    match is_built_in {
        true => [by_place, by_meaning].concat(),
        false => [by_meaning, by_place].concat(),
    }
}

/// A layout is known by its values, so a copy keeps the best of the original.
fn load(paths: &[PathBuf], warnings: &mut Vec<Problem>) -> Result<Document, Problem> {
    let layout = format::load(&paths[0], warnings)?;
    let original = BUILT_IN
        .iter()
        .find(|(_, text)| read(text).is_ok_and(|known| known == layout));
    let identity = match original {
        Some((name, _)) => name.to_string(),
        None => format!("{:016x}", layout.fingerprint()),
    };
    let text = format::print(&layout);
    Ok(Document { identity, text })
}

fn check(options: &Options, warnings: &mut Vec<Problem>) -> Result<String, Problem> {
    let layout = layout_of(options)?;
    warnings.extend(check::warnings(&layout));
    Ok(format::summary(&layout))
}

fn print(options: &Options, _: &mut Vec<Problem>) -> Result<String, Problem> {
    Ok(format::print(&layout_of(options)?))
}

fn layout_of(options: &Options) -> Result<Layout, Problem> {
    read(options.document().map_or("", |document| &document.text))
}

fn read(text: &str) -> Result<Layout, Problem> {
    format::parse(text.as_bytes(), BOARD.key, &mut Vec::new())
}

/// For the menu.
fn picture(canvas: &mut Canvas, square: Rect) {
    let (_, keypad) = BUILT_IN[1];
    draw_miniature(canvas, square, keypad);
}

fn draw_miniature(canvas: &mut Canvas, place: Rect, text: &str) {
    if let Ok(layout) = read(text) {
        artwork::draw_miniature(canvas, place, &layout);
    }
}
