//! The short pages: the wait for Start, the count, an error and the sign-off.

use super::tiles;
use crate::host::{Command, Session};
use crate::toolkit::Swipes;
use crate::toolkit::{
    BoxLayout, Button, Component, Ems, Environment, Font, Icon, Ink, Label, Message, Panel,
    Picture, Spacing, Style, TextSize, icons,
};

const SMILE: Icon = "M34 30 34 40 M66 30 66 40 M22 62 C36 82 64 82 78 62";
const BADGE_SIDE: Ems = 6.0;
const PLATE_WIDTH: Ems = 32.0;

pub(super) fn start(
    swipes: Option<Swipes>,
    session: &Session,
    env: &Environment,
) -> Panel<Command> {
    let start = Button::new("Start", env.text("start"), Command::Back).icon(icons::PLAY);
    let mut words = Panel::new(BoxLayout::Vertical)
        .gap(Spacing::Medium)
        .at_most_wide(20.0);
    let direction = if env.is_a_turned_phone() {
        BoxLayout::Horizontal
    } else {
        BoxLayout::Vertical
    };
    let mut page = Panel::new(direction)
        .padding(Spacing::Medium)
        .gap(Spacing::Large)
        .centred();
    if let Some(options) = session.playing().map(|playing| playing.options()) {
        let game = options.game;
        page = page.add(tiles::picture(options.picture()).side(9.0 / env.text_size));
        words = words
            .add(Label::heading(env.text(game.message("label"))))
            .add(Label::new(env.text(game.message("summary"))).colour(env.theme.muted));
    }
    let advice = swipes
        .filter(|_| env.is_touch)
        .map(|swipes| env.text(swipes.advice));
    words = words.add_all(advice.map(|advice| Label::new(advice).small().colour(env.theme.gold)));
    page.add(words.at_least(20.0, 0.0).add(start.large(env)).grow())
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
    let error = plate(Style::Failure, env)
        .add(heading.colour(env.theme.bad))
        .add(Label::new(env.text(cause.clone())).left());
    Panel::of(error).padding(Spacing::Medium)
}

pub(super) fn plate(style: Style, env: &Environment) -> Panel<Command> {
    Panel::new(BoxLayout::Vertical)
        .style(style)
        .padding(if env.is_cramped() {
            Spacing::Medium
        } else {
            Spacing::Large
        })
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
