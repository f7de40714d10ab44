//! Bands across the window, for news and warnings.

use super::player_stats;
use crate::host::listeners::command::Command;
use crate::host::session::Session;
use crate::host::session::page::Page;
use crate::host::session::question::Question;
use crate::toolkit::{
    BoxLayout, Environment, Label, Message, Panel, Picture, Spacing, Style, icons,
};

pub(super) fn notices(session: &Session, env: &Environment) -> Panel<Command> {
    let notices = session.services.notices().iter();
    let banners = notices.map(|notice| banner(notice.message.clone(), notice.is_warning, env));
    Panel::new(BoxLayout::Vertical).add_all(banners)
}

/// The warnings that show for as long as they are true.
pub(super) fn lasting(session: &Session, env: &Environment) -> Panel<Command> {
    // That question says it in its own words.
    let is_closing = matches!(session.page(), Some(Page::Question(Question::Close)));
    let not_saved = session.services.store.warning().filter(|_| !is_closing);
    let strobes = player_stats::strobes(session).then(|| Message::new("strobe-warning"));
    let warnings = not_saved.into_iter().chain(strobes);
    Panel::new(BoxLayout::Vertical).add_all(warnings.map(|warning| banner(warning, true, env)))
}

fn banner(message: Message, is_warning: bool, env: &Environment) -> Panel<Command> {
    let (colour, icon) = match is_warning {
        true => (env.theme.gold, icons::WARNING),
        false => (env.theme.good, icons::TICK),
    };
    Panel::new(BoxLayout::Horizontal)
        .style(Style::Band(colour))
        .padding(Spacing::Small)
        .gap(Spacing::Small)
        .add(Picture::icon(icon))
        .add(Label::new(env.text(message)).small().left().grow())
}
