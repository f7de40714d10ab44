//! The short pages: pause, error and sign-off; and the banner for warnings.

use crate::host::command::Command;
use crate::toolkit::{Button, Caption, Colour, Ink, LINE_HEIGHT, Obvious, Rect, Text, View, theme};

pub(super) fn pause(view: &mut View<Command>, board: Rect) {
    view.status = "paused".to_owned();
    view.any_click = Some(Command::Back);
    let page = headline(
        view,
        board,
        "M37 26 37 74 M63 26 63 74",
        "Paused",
        "Press Esc or click to carry on",
    );
    let resume = Button::new("Resume", Command::Back).obvious(Obvious::Press);
    view.add_push_button(
        resume,
        page.rows(0.8, 0.95).columns(0.32, 0.68),
        Caption::Label,
    );
}

pub(super) fn goodbye(view: &mut View<Command>, board: Rect) {
    const SMILE: &str = "M34 30 34 40 M66 30 66 40 M22 62 C36 82 64 82 78 62";
    view.status = "Goodbye, and thanks for playing!".to_owned();
    headline(
        view,
        board.moved(0.0, board.short_side() * 0.08),
        SMILE,
        "Goodbye",
        "Thanks for playing",
    );
}

/// Returns the area that it is centred in.
fn headline(
    view: &mut View<Command>,
    board: Rect,
    icon: &'static str,
    heading: &str,
    line: &str,
) -> Rect {
    let page = board.scaled(0.84).fit(1.25);
    let (badge, unit) = (page.rows(0.05, 0.37).fit(1.0), page.height);
    view.canvas.disc(
        badge.centre(),
        badge.width / 2.0,
        Ink::Vertical(theme::BUTTON, theme::PANEL),
    );
    view.canvas.icon(icon, badge.scaled(0.68), theme::ACCENT);
    view.canvas
        .text(Text::heading(heading, unit * 0.13), page.rows(0.43, 0.6));
    view.canvas.text(
        Text::new(line, view.font, (unit * 0.052).max(11.0)).colour(theme::MUTED),
        page.rows(0.61, 0.72),
    );
    page
}

pub(super) fn error(view: &mut View<Command>, board: Rect, message: &str) {
    view.status = "cannot open that (paused)".to_owned();
    let size = (board.short_side() * 0.036).max(13.0);
    let (text, width) = (
        Text::new(message, view.font, size).left(),
        (board.width * 0.92).min(size * 32.0),
    );
    let height = size * (5.0 + LINE_HEIGHT * text.wrap(width - size * 2.4).len() as f32);
    let panel = Rect::around(board.centre(), width, height.min(board.height * 0.96));
    view.canvas.panel(panel, size * 0.8, theme::BAD);
    let mut inside = panel.inset(size * 1.2);
    let heading = Text::heading("That did not open", size * 1.3)
        .colour(theme::BAD)
        .left();
    view.canvas
        .text(heading, inside.cut_top(size * 2.2).rows(0.0, 0.8));
    view.canvas.paragraph(text, inside);
}

pub(super) fn notice(view: &mut View<Command>, mut board: Rect, warning: &str) {
    let size = (board.short_side() * 0.028).max(11.0);
    let banner = board.cut_top(size * 4.0);
    view.canvas.block(banner, theme::GOLD);
    view.canvas.paragraph(
        Text::new(warning, view.font, size).colour(Colour::BLACK),
        banner.padded(size, 1.0),
    );
}

pub(super) fn warning_height(board: Rect) -> f32 {
    (board.short_side() * 0.05).max(20.0).round()
}

pub(super) fn warning(view: &mut View<Command>, place: Rect, words: &str) {
    view.canvas.block(place, theme::GOLD);
    let text = Text::plain(words, place.height * 0.6).colour(Colour::BLACK);
    view.canvas.text(text, place.padded(4.0, 0.0));
}
