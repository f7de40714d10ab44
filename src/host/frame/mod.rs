//! The whole window: a game's board or a page that covers it, with the bar below.

mod bar;
mod help;
mod menu;
mod pages;

use super::Opening;
use super::command::Command;
use super::session::{Cover, Session};
use crate::toolkit::{Key, Shortcut, Size, View};

const MENU_SIZE: Size = Size::new(780, 660);
const MINIMUM: Size = Size::new(320, 320);
/// For a board that is wide and low. The pages are then laid out sideways.
const WIDE_MINIMUM: Size = Size::new(560, 220);

pub(super) fn view(session: &Session, window: Size) -> View<Command> {
    let mut board = window.rect();
    let bar = board.cut_bottom(bar::height(window));
    let warning = session
        .strobes()
        .then(|| board.cut_bottom(pages::warning_height(board)));
    let board_size = Size::new(window.width, board.height as u32);
    let game = session
        .running
        .as_ref()
        .map(|running| running.game.view(&session.context, board_size));
    let mut view = game.map_or_else(|| View::new("Simon", ""), |view| view.map(Command::Game));

    if let Some(cover) = session.cover() {
        view = View {
            font: view.font,
            ..View::new(view.name, "")
        };
        view.page = match cover {
            Cover::Pause => "pause",
            Cover::Help => "help",
            Cover::Menu => "menu",
            Cover::Error(_) => "error",
            Cover::Goodbye { .. } => "goodbye",
        };
        match cover {
            Cover::Pause => pages::pause(&mut view, board),
            Cover::Help => help::draw(
                &mut view,
                board,
                session.running.as_ref().map(|running| running.entry),
            ),
            Cover::Menu => menu::draw(&mut view, board, session),
            Cover::Error(message) => pages::error(&mut view, board, message),
            Cover::Goodbye { .. } => pages::goodbye(&mut view, board),
        }
    }
    if session.running.is_none() {
        view.status = view.status.replace(" (paused)", "");
    } else if session.cover().is_none() && session.context.is_practice() {
        view.aside = format!("Practice  {}", view.aside);
    }
    if let Some(place) = warning {
        pages::warning(
            &mut view,
            place,
            "Warning: this game flashes more than three times a second",
        );
    }
    if let Some(notice) = session.notice() {
        pages::notice(&mut view, board, notice);
    }
    bar::draw(&mut view, bar, window, session);
    view.hotkeys.extend(hotkeys(session.cover()));
    view
}

/// Layout files choose their own letters and digits, so these use none without Ctrl.
fn hotkeys(cover: Option<&Cover>) -> Vec<(Shortcut, Command)> {
    let toggle = |page: Cover| {
        if cover == Some(&page) {
            Command::Back
        } else {
            Command::Show(page)
        }
    };
    let escape = if cover.is_some() {
        Command::Back
    } else {
        Command::Show(Cover::Pause)
    };
    let mut keys = vec![
        (Shortcut::Control('q'), Command::Quit),
        (Shortcut::Key(Key::F(12)), Command::ListComponents),
    ];
    if !matches!(cover, Some(Cover::Goodbye { .. })) {
        keys.extend([
            (Shortcut::Key(Key::F(1)), toggle(Cover::Help)),
            (Shortcut::Key(Key::F(2)), Command::NewGame),
            (Shortcut::Key(Key::F(10)), toggle(Cover::Menu)),
            (Shortcut::Key(Key::F(11)), Command::FullScreen),
            (Shortcut::Key(Key::Escape), escape.clone()),
            (Shortcut::Key(Key::Pause), escape),
            (Shortcut::Control('m'), Command::Mute),
        ]);
    }
    keys
}

pub(super) fn preferred_size(session: &Session) -> Size {
    match session
        .running
        .as_ref()
        .map(|running| running.game.opening())
    {
        None => MENU_SIZE,
        Some(Opening::Window(size)) => size,
        Some(Opening::Board(board)) => {
            let least = if board.width >= WIDE_MINIMUM.width {
                WIDE_MINIMUM
            } else {
                MINIMUM
            };
            let mut window =
                Size::new(board.width.max(least.width), board.height.max(least.height));
            while window.height < board.height + bar::height(window) as u32 {
                window.height += 1;
            }
            window
        }
    }
}

pub(super) fn minimum_size(session: &Session) -> Size {
    if preferred_size(session).height < MINIMUM.height {
        WIDE_MINIMUM
    } else {
        MINIMUM
    }
}
