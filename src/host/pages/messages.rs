//! The short pages: pause, an error and the sign-off.

use crate::host::{Command, Session};
use crate::toolkit::{
    BoxLayout, Button, Component, Ems, Environment, FlowLayout, Font, Icon, Ink, Intent, Label,
    Message, Obvious, Panel, Picture, Spacing, Style, TextSize, icons,
};

const SMILE: Icon = "M34 30 34 40 M66 30 66 40 M22 62 C36 82 64 82 78 62";
const BADGE_SIDE: Ems = 6.0;
const PLATE_WIDTH: Ems = 32.0;

pub(super) fn pause(env: &Environment) -> Panel<Command> {
    let resume = Button::new("Resume", env.text("resume"), Command::Back)
        .icon(icons::PLAY)
        .obvious(Obvious::Press);
    let keys = env.keymap.caps(Intent::Named("pause"), env.strings);
    let key = keys.first().cloned().unwrap_or_default();
    let advice = Message::new("paused-advice").with("key", key);
    headline(icons::PAUSE, "paused-heading", advice, env).add(Panel::new(FlowLayout).add(resume))
}

pub(super) fn start(session: &Session, env: &Environment) -> Panel<Command> {
    let label = env.text("start");
    let face = Panel::new(BoxLayout::Vertical)
        .style(Style::ObviousButton)
        .padding(Spacing::Large)
        .gap(Spacing::Medium)
        .at_least(2.0 * BADGE_SIDE, 0.0)
        .add(Picture::icon(icons::PLAY).side(BADGE_SIDE))
        .add(Label::heading(label.clone()));
    let start = Button::new("Start", label, Command::Back).face(face);
    let game = session.playing().map(|playing| playing.options().game);
    let summary = game.map(|game| Label::new(env.text(game.message("summary"))));
    Panel::new(BoxLayout::Vertical)
        .padding(Spacing::Medium)
        .gap(Spacing::Large)
        .add(Panel::new(FlowLayout).add(start.obvious(Obvious::Press)))
        .add_all(summary)
}

pub(super) fn goodbye(env: &Environment) -> Panel<Command> {
    let thanks = Message::new("goodbye-thanks");
    headline(SMILE, "goodbye-heading", thanks, env)
}

/// The board shows, so that the player can get ready, but cannot be played yet.
pub(super) fn count(mut board: Component<Command>, left: u32, env: &Environment) -> Panel<Command> {
    board.make_inert();
    let number = Panel::of(
        Label::new(left.to_string())
            .size(TextSize::Huge)
            .font(Font::Counter),
    )
    .style(Style::Edged(env.theme.accent))
    .padding(Spacing::Medium);
    Panel::of(board).add(number.centred())
}

pub(super) fn error(cause: &Message, env: &Environment) -> Panel<Command> {
    let heading = Label::heading(env.text("error-heading")).left();
    let error = plate(Style::Failure)
        .add(heading.colour(env.theme.bad))
        .add(Label::new(env.text(cause.clone())).left());
    Panel::of(error).padding(Spacing::Medium)
}

pub(super) fn plate(style: Style) -> Panel<Command> {
    Panel::new(BoxLayout::Vertical)
        .style(style)
        .padding(Spacing::Large)
        .gap(Spacing::Medium)
        .at_most_wide(PLATE_WIDTH)
        .centred()
}

fn headline(icon: Icon, heading: &'static str, line: Message, env: &Environment) -> Panel<Command> {
    let badge = Picture::new(move |canvas, place| {
        let theme = canvas.theme;
        let square = place.fit(1.0);
        let ink = Ink::Vertical(theme.button, theme.panel);
        canvas.disc(square.centre(), square.width / 2.0, ink);
        canvas.icon(icon, square.scaled(0.56), theme.accent);
    });
    Panel::new(BoxLayout::Vertical)
        .padding(Spacing::Medium)
        .gap(Spacing::Medium)
        .add(badge.side(BADGE_SIDE))
        .add(Label::heading(env.text(heading)))
        .add(Label::new(env.text(line)).colour(env.theme.muted))
}
