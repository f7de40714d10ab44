//! The help page: a game's rules and keys, and the keys that all games share.

use crate::host::GameEntry;
use crate::host::command::Command;
use crate::toolkit::{Canvas, LINE_HEIGHT, Rect, Text, View, largest_size, theme};

type Keys<'a> = &'a [(&'a str, &'a str)];

const CONTROL: [&str; 2] = if cfg!(target_os = "macos") {
    ["Cmd+M", "Cmd+Q"]
} else {
    ["Ctrl+M", "Ctrl+Q"]
};
const SHARED_KEYS: [Keys; 2] = [
    &[
        ("F1", "Help"),
        ("F2", "New game"),
        ("F10", "Games"),
        ("F11", "Full screen"),
    ],
    &[
        ("Esc", "Pause"),
        ("Tab", "Next button"),
        (CONTROL[0], "Mute"),
        (CONTROL[1], "Quit"),
    ],
];
const MENU_RULES: &str =
    "Choose a game with a click, or with the arrows and Enter. Each game has its own help.";

// Heights, as shares of the text's size.
const HEADING: f32 = 2.4;
const KEY_ROW: f32 = 1.6;
const GAP: f32 = 0.8;

pub(super) fn draw(view: &mut View<Command>, board: Rect, game: Option<&GameEntry>) {
    view.status = "help (paused)".to_owned();
    let (rules, keys) = game.map_or((MENU_RULES, &[][..]), |game| (game.rules, game.keys));
    let sideways = board.width > board.height * 1.6;
    let mut page = board.inset(board.short_side() * 0.045);
    page = Rect::around(
        page.centre(),
        page.width
            .min(page.height * if sideways { 3.2 } else { 1.3 }),
        page.height,
    );
    let (mut left, mut right) = if sideways {
        (page.columns(0.0, 0.48), page.columns(0.52, 1.0))
    } else {
        (page, page)
    };

    let font = view.font;
    let text = |size: f32| Text::new(rules, font, size).left();
    let rules_height =
        |size: f32| size * (HEADING + text(size).wrap(left.width).len() as f32 * LINE_HEIGHT);
    let keys_height =
        |size: f32| size * (2.0 * GAP + (keys.len() + SHARED_KEYS[0].len()) as f32 * KEY_ROW);
    let height = |size: f32| match sideways {
        true => rules_height(size).max(keys_height(size)),
        false => rules_height(size) + keys_height(size),
    };
    let fits = |size: f32| {
        let shared: f32 = SHARED_KEYS
            .iter()
            .map(|keys| table_width(keys, text(size)))
            .sum();
        height(size) <= page.height && shared.max(table_width(keys, text(size))) <= right.width
    };
    let size = largest_size(left.width / if sideways { 19.0 } else { 24.0 }, fits);
    let margin = (page.height - height(size)) / 2.0;
    right.cut_top(margin + if sideways { 0.0 } else { rules_height(size) });
    left.cut_top(margin);

    let canvas = &mut view.canvas;
    let heading = Text::heading("How to play", size * 1.5)
        .colour(theme::ACCENT)
        .left();
    canvas.text(heading, left.cut_top(size * HEADING).rows(0.0, 0.85));
    for line in text(size).wrap(left.width) {
        canvas.text(text(size).with(line), left.cut_top(size * LINE_HEIGHT));
    }
    right.cut_top(size * GAP);
    draw_table(
        canvas,
        keys,
        text(size),
        right.cut_top(size * KEY_ROW * keys.len() as f32),
    );
    let rule = right.cut_top(size * GAP);
    canvas.block(
        Rect::around(rule.centre(), rule.width, (size / 16.0).max(1.0)),
        theme::EDGE,
    );
    let first = right.cut_left(table_width(SHARED_KEYS[0], text(size)).max(right.width * 0.45));
    draw_table(canvas, SHARED_KEYS[0], text(size), first);
    draw_table(canvas, SHARED_KEYS[1], text(size), right);
}

fn keycap_width(keys: Keys, text: Text) -> f32 {
    keys.iter()
        .map(|(key, _)| text.with(key).width() + text.size)
        .fold(0.0, f32::max)
}

fn table_width(keys: Keys, text: Text) -> f32 {
    keycap_width(keys, text)
        + keys
            .iter()
            .map(|(_, does)| text.with(does).width() + text.size)
            .fold(0.0, f32::max)
}

fn draw_table(canvas: &mut Canvas, keys: Keys, text: Text, mut place: Rect) {
    for (key, does) in keys {
        let mut row = place.cut_top(text.size * KEY_ROW);
        let keycap = row.cut_left(keycap_width(keys, text));
        row.cut_left(text.size * 0.6);
        canvas.rounded(
            keycap.padded(0.0, text.size * 0.1),
            text.size * 0.3,
            theme::BUTTON,
        );
        canvas.text(Text::new(key, text.font, text.size), keycap);
        canvas.text(text.with(does).colour(theme::MUTED), row);
    }
}
