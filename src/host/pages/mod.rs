//! The frames of the pages that cover the board.

mod avatar;
mod chart;
mod help;
mod history;
mod menu;
mod messages;
mod options;
mod players;
mod replay;
mod settings;

pub(super) use avatar::{SOMEONE, avatar};

use super::session::Session;
use super::{Command, Page};
use crate::toolkit::{BoxLayout, Ems, Environment, Label, Message, Panel, Spacing, View};

/// Longer lines are hard to read.
const PAGE_WIDTH: Ems = 38.0;

/// `game` is the view that the page covers, if a game is running.
pub(super) fn view(
    page: &Page,
    game: Option<View<Command>>,
    session: &Session,
    env: &Environment,
) -> View<Command> {
    let name = game
        .as_ref()
        .map_or(Message::new("program-name"), |game| game.name.clone());
    let status = |id: &'static str| match game {
        Some(_) => Message::new("status-over-game").with("status", Message::new(id)),
        None => Message::new(id),
    };
    match page {
        Page::Pause => {
            let mut view = View::new(name, "status-paused", messages::pause(env));
            view.any_click = Some("Resume");
            view
        }
        Page::Help => View::new(name, status("status-help"), help::page(session, env)),
        Page::Menu => View::new("program-name", "status-menu", menu::page(session, env)),
        Page::Options(draft) => View::new(
            name,
            status("status-options"),
            options::page(draft, &session.profile.recent_files(draft.game), env),
        ),
        Page::Question(options) => {
            let status = game.map_or(Message::new("status-paused"), |game| game.status);
            View::new(name, status, messages::switching(options, env))
        }
        Page::Settings => View::new(
            name,
            status("status-settings"),
            settings::page(session, env),
        ),
        Page::Keys => View::new(name, status("status-keys"), settings::keys(session, env)),
        Page::NewKey { intent, refusal } => {
            let mut view = View::new(
                name,
                status("status-new-key"),
                settings::new_key(intent, refusal.as_ref(), env),
            );
            view.details = refusal.clone();
            view
        }
        Page::Players => View::new(
            "program-name",
            "status-players",
            players::page(session, env),
        ),
        Page::PlayerCard { old_name, player } => View::new(
            "program-name",
            "status-players",
            players::card(old_name.as_ref(), player, session, env),
        ),
        Page::Removal(name) => View::new(
            "program-name",
            "status-players",
            players::removal(name, env),
        ),
        Page::History(chosen) => View::new(
            "program-name",
            history::status(session),
            history::page(*chosen, session, env),
        ),
        Page::Replay => match &session.pages.replay {
            Some(replay) => replay::view(replay, env),
            None => View::new(name, "status-paused", Panel::empty()),
        },
        Page::Error(cause) => {
            let mut view = View::new(name, status("status-error"), messages::error(cause, env));
            view.details = Some(cause.clone());
            view
        }
        Page::Goodbye { .. } => View::new(name, "status-goodbye", messages::goodbye(env)),
    }
}

/// A column under a heading, to add a page's parts to.
fn titled(heading: impl Into<Message>, env: &Environment) -> Panel<Command> {
    Panel::new(BoxLayout::Vertical)
        .padding(Spacing::Large)
        .gap(Spacing::Medium)
        .at_most_wide(PAGE_WIDTH)
        .add(
            Label::heading(env.text(heading))
                .colour(env.theme.accent)
                .left(),
        )
}
