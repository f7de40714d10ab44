//! The menu: a tile for each game, and one for the built-in boards.

use crate::host::GameEntry;
use crate::host::command::Command;
use crate::host::session::Session;
use crate::toolkit::{Button, Caption, Font, GridLayout, Obvious, Path, Rect, Text, View, theme};

const GRID: &str = "menu";

pub(super) fn draw(view: &mut View<Command>, board: Rect, session: &Session) {
    // The menu belongs to no game.
    (view.name, view.font, view.status) = ("Simon", Font::Plain, "choose a game".to_owned());
    let with_boards = session
        .games
        .iter()
        .filter(|entry| !entry.boards.is_empty());
    let count = session.games.len() + with_boards.clone().count();
    let columns = match board.width / board.height.max(1.0) {
        ..0.5 => 1,
        ..1.25 => 2,
        _ => 3,
    };
    let (rows, gap) = (count.div_ceil(columns), board.short_side() * 0.022);
    let room = board.inset(gap * 1.2);
    let (width, height) = (room.width / columns as f32, room.height / rows as f32);
    let area = Rect::around(
        room.centre(),
        width.min(height * 2.4) * columns as f32,
        height.min(width * 1.3) * rows as f32,
    );
    let mut tiles = GridLayout::new(rows, columns).cells(area, gap);
    for (entry, tile) in session.games.iter().zip(&mut tiles) {
        draw_game(view, tile, entry, session);
    }
    for (entry, tile) in with_boards.zip(tiles) {
        draw_boards(view, tile, entry, session);
    }
}

fn draw_game(view: &mut View<Command>, tile: Rect, entry: &'static GameEntry, session: &Session) {
    let (unit, is_wide) = (tile.short_side(), tile.width > tile.height * 1.3);
    let is_running = session
        .running
        .as_ref()
        .is_some_and(|running| running.entry.name == entry.name);
    view.canvas.panel(
        tile,
        unit * 0.07,
        if is_running {
            theme::ACCENT
        } else {
            theme::EDGE
        },
    );
    let mut words = tile.inset(unit * 0.07);
    let picture = if is_wide {
        words.cut_left(words.width * 0.42)
    } else {
        words.cut_top(words.height * 0.55)
    };
    (entry.picture)(&mut view.canvas, picture.fit(1.0).snapped());
    if is_wide {
        words.cut_left(unit * 0.08);
        words = Rect::around(
            words.centre(),
            words.width,
            words.height.min(words.width * 0.8),
        );
    } else {
        words.cut_top(unit * 0.04);
    }

    let align = |text: Text<'static>| if is_wide { text.left() } else { text };
    let size = (words.height * 0.17).min(words.width * 0.108).max(10.0);
    let on_boards = entry
        .boards
        .iter()
        .filter_map(|board| best_on(board, entry, session))
        .max();
    let (best, colour) = match session.context.best(entry.name).or(on_boards) {
        Some(best) => (format!("Best {best}"), theme::GOLD),
        None => ("No best yet".to_owned(), theme::DISABLED),
    };
    view.canvas.text(
        align(Text::heading(entry.label, size * 1.45)),
        words.rows(0.0, 0.27),
    );
    view.canvas.paragraph(
        align(Text::plain(entry.summary, size)).colour(theme::MUTED),
        words.rows(0.27, 0.8),
    );
    view.canvas.text(
        align(Text::plain("", size)).with(&best).colour(colour),
        words.rows(0.8, 1.0),
    );

    let button = Button::new(entry.label, Command::Start { entry, board: None });
    view.add(
        button
            .shaped(Path::rounded(tile, unit * 0.07))
            .in_grid(GRID)
            .obvious(Obvious::Focus),
    );
}

fn draw_boards(view: &mut View<Command>, tile: Rect, entry: &'static GameEntry, session: &Session) {
    let unit = tile.short_side();
    view.canvas.panel(tile, unit * 0.07, theme::EDGE);
    let inside = tile.inset(unit * 0.07);
    let inside = Rect::around(
        inside.centre(),
        inside.width,
        inside.height.min(inside.width * 0.9),
    );
    let size = (inside.height * 0.095).max(10.0);
    view.canvas.text(
        Text::heading(&format!("{} boards", entry.label), size * 1.15),
        inside.rows(0.0, 0.16),
    );
    view.canvas.text(
        Text::plain("or drop a file on the window", size * 0.9).colour(theme::MUTED),
        inside.rows(0.85, 1.0),
    );
    let rows = GridLayout::new(entry.boards.len(), 1).cells(inside.rows(0.2, 0.82), unit * 0.025);
    let has_bests = entry
        .boards
        .iter()
        .any(|board| best_on(board, entry, session).is_some());
    for (&board, mut row) in entry.boards.iter().zip(rows) {
        let place = row.cut_right(if has_bests { row.width * 0.36 } else { 0.0 });
        if let Some(best) = best_on(board, entry, session) {
            view.canvas.text(
                Text::plain(&format!("Best {best}"), size)
                    .colour(theme::GOLD)
                    .right(),
                place.columns(0.08, 1.0),
            );
        }
        let button = Button::new(
            board,
            Command::Start {
                entry,
                board: Some(board),
            },
        );
        view.add_push_button(button.in_grid(GRID), row, Caption::Label);
    }
}

fn best_on(board: &str, entry: &GameEntry, session: &Session) -> Option<u32> {
    session.context.best(&format!("{} {board}", entry.name))
}
