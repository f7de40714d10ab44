//! The short pages: pause, a question, an error and the sign-off.

use crate::host::{Command, Options};
use crate::toolkit::{
    BoxLayout, Button, Ems, Environment, FlowLayout, Icon, Ink, Label, Message, Obvious, Panel,
    Picture, Spacing, Style, icons,
};

const SMILE: Icon = "M34 30 34 40 M66 30 66 40 M22 62 C36 82 64 82 78 62";
const BADGE_SIDE: Ems = 6.0;
const CARD_WIDTH: Ems = 32.0;

pub(super) fn pause(env: &Environment) -> Panel<Command> {
    let resume = Button::new("Resume", env.text("resume"), Command::Back)
        .icon(icons::PLAY)
        .obvious(Obvious::Press);
    let keys = env
        .keymap
        .caps(crate::toolkit::Intent::Named("pause"), env.strings);
    let advice =
        Message::new("paused-advice").with("key", keys.first().cloned().unwrap_or_default());
    headline(icons::PAUSE, "paused-heading", advice, env).add(Panel::new(FlowLayout).add(resume))
}

pub(super) fn goodbye(env: &Environment) -> Panel<Command> {
    headline(
        SMILE,
        "goodbye-heading",
        Message::new("goodbye-thanks"),
        env,
    )
}

pub(super) fn switching(options: &Options, env: &Environment) -> Panel<Command> {
    let keep =
        Button::new("Keep Playing", env.text("keep-playing"), Command::Back).icon(icons::BACK);
    let switch = Button::new(
        "Switch",
        env.text("switch"),
        Command::Switch(options.clone()),
    )
    .icon(icons::AGAIN);
    question(
        "question-heading",
        Message::new("question-detail"),
        keep,
        switch,
        env,
    )
}

/// Enter gives the answer that loses nothing.
pub(super) fn question(
    heading: &'static str,
    detail: Message,
    no: Button<Command>,
    yes: Button<Command>,
    env: &Environment,
) -> Panel<Command> {
    let answers = Panel::new(FlowLayout)
        .gap(Spacing::Medium)
        .add(no.obvious(Obvious::Press))
        .add(yes);
    let question = card(Style::Edged(env.theme.gold))
        .add(Label::heading(env.text(heading)))
        .add(Label::new(env.text(detail)).colour(env.theme.muted))
        .add(answers);
    Panel::of(question).padding(Spacing::Medium)
}

pub(super) fn error(cause: &Message, env: &Environment) -> Panel<Command> {
    let error = card(Style::Failure)
        .add(
            Label::heading(env.text("error-heading"))
                .colour(env.theme.bad)
                .left(),
        )
        .add(Label::new(env.text(cause.clone())).left());
    Panel::of(error).padding(Spacing::Medium)
}

fn card(style: Style) -> Panel<Command> {
    Panel::new(BoxLayout::Vertical)
        .style(style)
        .padding(Spacing::Large)
        .gap(Spacing::Medium)
        .at_most_wide(CARD_WIDTH)
        .centred()
}

fn headline(icon: Icon, heading: &'static str, line: Message, env: &Environment) -> Panel<Command> {
    let badge = Picture::new(move |canvas, place| {
        let theme = canvas.theme;
        let square = place.fit(1.0);
        canvas.disc(
            square.centre(),
            square.width / 2.0,
            Ink::Vertical(theme.button, theme.panel),
        );
        canvas.icon(icon, square.scaled(0.56), theme.accent);
    });
    Panel::new(BoxLayout::Vertical)
        .padding(Spacing::Medium)
        .gap(Spacing::Medium)
        .add(badge.side(BADGE_SIDE))
        .add(Label::heading(env.text(heading)))
        .add(Label::new(env.text(line)).colour(env.theme.muted))
}
