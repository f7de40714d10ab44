//! The short pages: pause, error and sign-off; and the banner for warnings.

use crate::host::command::Command;
use crate::toolkit::{Button, Caption, Colour, Ink, Obvious, Rect, Text, View, theme};

pub fn pause(view: &mut View<Command>, board: Rect) {
    view.status = "paused".to_owned();
    view.any_click = Some(Command::Back);
    let page = headline(view, board, "M37 26 37 74 M63 26 63 74", "Paused", "Press Esc or click to carry on");
    let resume = Button::new("Resume", Command::Back).obvious(Obvious::Press);
    view.add_push_button(resume, page.rows(0.8, 0.95).columns(0.32, 0.68), Caption::Label);
}

pub fn goodbye(view: &mut View<Command>, board: Rect) {
    const SMILE: &str = "M34 30 34 40 M66 30 66 40 M22 62 C36 82 64 82 78 62";
    view.status = "Goodbye, and thanks for playing!".to_owned();
    headline(view, board, SMILE, "Goodbye", "Thanks for playing");
}

/// Returns the area that it is centred in.
fn headline(view: &mut View<Command>, board: Rect, icon: &'static str, heading: &str, line: &str) -> Rect {
    let page = board.scaled(0.84).fit(1.25);
    let (badge, unit) = (page.rows(0.05, 0.37).fit(1.0), page.height);
    view.canvas.disc(badge.centre(), badge.width / 2.0, Ink::Vertical(theme::BUTTON, theme::PANEL));
    view.canvas.icon(icon, badge.scaled(0.68), theme::ACCENT);
    view.canvas.text(Text::heading(heading, unit * 0.13), page.rows(0.43, 0.6));
    view.canvas.text(
        Text::new(line, view.font, (unit * 0.052).max(11.0)).colour(theme::MUTED),
        page.rows(0.61, 0.72),
    );
    page
}

pub fn error(view: &mut View<Command>, board: Rect, message: &str) {
    view.status = "cannot open that (paused)".to_owned();
    let unit = board.short_side();
    let panel = Rect::around(
        board.centre(),
        (board.width * 0.92).min(unit * 2.2),
        (unit * 0.6).max(160.0).min(board.height),
    );
    view.canvas.panel(panel, unit * 0.03, theme::BAD);
    let mut inside = panel.inset(unit * 0.045);
    let heading = Text::heading("That did not open", (unit * 0.05).max(14.0)).colour(theme::BAD).left();
    view.canvas.text(heading, inside.cut_top(heading.size * 1.5));
    view.canvas.paragraph(Text::new(message, view.font, (unit * 0.036).max(13.0)).left(), inside);
}

pub fn notice(view: &mut View<Command>, mut board: Rect, warning: &str) {
    let size = (board.short_side() * 0.028).max(11.0);
    let banner = board.cut_top(size * 4.0);
    view.canvas.block(banner, theme::GOLD);
    view.canvas
        .paragraph(Text::new(warning, view.font, size).colour(Colour::BLACK), banner.padded(size, 1.0));
}
