//! Simon Says, on any board that a Chipmunk Basic layout file describes.
//!
//! docs/layouts.md gives the format.

mod artwork;
mod button_listener;
mod check;
mod event;
mod format;
mod frame;
mod model;
mod values;

use std::rc::Rc;

use self::button_listener::ButtonListener;
use self::frame::LayoutFrame;
use self::model::SimonSays;
use self::values::Layout;
use crate::host::{
    Context, Document, FileKind, FileOption, Flag, Game, GameEntry, GameOptions, InitialSize, Kind,
    OptionSpec, Options, Report, Variant,
};
use crate::toolkit::{Canvas, Intent, Key, Message, Problem, Rect, Shortcut, UserFiles};

/// Their values name their best scores, so they must not change.
const BUILT_IN: &[(&str, &str)] = &[
    ("traditional", include_str!("boards/traditional.bas")),
    ("keypad", include_str!("boards/keypad.bas")),
    ("home-keys", include_str!("boards/home-keys.bas")),
];

const FILES: FileOption = FileOption {
    built_in: BUILT_IN,
    parse: |text| Ok(Rc::new(read(text)?)),
    load: |files, paths, warnings| Ok(Rc::new(format::load(files, &paths[0], warnings)?)),
    kind: FileKind::Layout,
    resets: &[],
    recent_list: "recent-layouts",
};
const BOARD: OptionSpec = OptionSpec::new(
    "board",
    "Board",
    Flag::Positional("NAME | FILE"),
    Kind::File(FILES),
    "traditional",
);

pub(super) const GAME: GameEntry = GameEntry {
    options: &[BOARD],
    variants: &[variant::<0>(), variant::<1>(), variant::<2>()],
    reports: &[Report::OfOptions("check"), Report::OfOptions("print")],
    ..GameEntry::new::<LayoutOptions>("layout", "Layout", miniature::<1>)
};

struct LayoutOptions {
    layout: Layout,
    /// `None` for a file.
    built_in_name: Option<&'static str>,
}

impl GameOptions for LayoutOptions {
    fn of(given: &Options) -> Result<Self, Message> {
        let mut names = BUILT_IN.iter().map(|&(name, _)| name);
        Ok(Self {
            layout: given.contents::<Layout>()?.clone(),
            built_in_name: names.find(|&name| name == given.text(&BOARD)),
        })
    }

    fn start(&self, _: &mut Context) -> Result<Game, Problem> {
        let layout = &self.layout;
        let (model, frame) = (SimonSays::new(layout.clone()), LayoutFrame::new(layout));
        let mut game = Game::new(
            model,
            frame,
            ButtonListener,
            InitialSize::Board(layout.size),
        );
        game.own_keys = keys(layout, self.built_in_name.is_some());
        Ok(game)
    }

    fn settled(&self, _: &str) -> Option<String> {
        Some(self.identity())
    }

    fn document(&self) -> Option<Document> {
        let (identity, text) = (self.identity(), format::print(&self.layout));
        Some(Document { identity, text })
    }

    fn report(&self, flag: &str, _: &dyn UserFiles, warnings: &mut Vec<Problem>) -> String {
        if flag == "print" {
            return format::print(&self.layout);
        }
        warnings.extend(check::warnings(&self.layout));
        format::summary(&self.layout)
    }
}

impl LayoutOptions {
    /// A layout is known by its values, so a copy keeps the best of the original.
    fn identity(&self) -> String {
        let is_original =
            |(_, text): &&(&str, &str)| read(text).is_ok_and(|known| known == self.layout);
        let original = || BUILT_IN.iter().find(is_original).map(|&(name, _)| name);
        match self.built_in_name.or_else(original) {
            Some(name) => name.to_owned(),
            None => format!("{:016x}", self.layout.fingerprint()),
        }
    }
}

/// A built-in board's keys go by place first, so that they lie right on any keyboard. A file's go
/// by what they type, and its digits by place too, which brings in the numeric pad.
fn keys(layout: &Layout, is_built_in: bool) -> Vec<(Shortcut, Intent)> {
    let mut by_meaning = Vec::new();
    let mut by_place = Vec::new();
    for (index, panel) in layout.panels.iter().enumerate() {
        by_meaning.push((
            Shortcut::Key(Key::typing(panel.key)),
            Intent::Numbered(index),
        ));
        if is_built_in || panel.key.is_ascii_digit() {
            by_place.push((Shortcut::Place(panel.key), Intent::Numbered(index)));
        }
    }
    match is_built_in {
        true => [by_place, by_meaning].concat(),
        false => [by_meaning, by_place].concat(),
    }
}

fn read(text: &str) -> Result<Layout, Problem> {
    format::parse(text, "board", &mut Vec::new())
}

const fn variant<const INDEX: usize>() -> Variant {
    Variant {
        key: BOARD.key,
        value: BUILT_IN[INDEX].0,
        picture: miniature::<INDEX>,
    }
}

/// A built-in board, for the menu.
fn miniature<const INDEX: usize>(canvas: &mut Canvas, place: Rect) {
    let (_, text) = BUILT_IN[INDEX];
    if let Ok(layout) = read(text) {
        artwork::draw_miniature(canvas, place, &layout);
    }
}
