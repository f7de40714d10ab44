//! The frames of the pages that cover the board.

mod avatar;
pub(crate) mod cards;
mod chart;
mod compare;
mod descriptions;
mod help;
mod history;
mod kinds;
mod menu;
mod messages;
mod options;
mod pause;
mod players;
mod question;
mod replay;
mod settings;
mod tiles;
mod unlock;
mod wrong_result;

use crate::toolkit::Align;
pub(crate) use avatar::{avatar, short_name};
pub(super) use descriptions::describe_series;
pub(crate) use options::row as form_row;
pub(crate) use settings::TRIAL_PAD;

use super::{Command, Page, Session};
use crate::toolkit::{BoxLayout, Ems, Environment, Label, Message, Panel, Spacing, View};

/// Longer lines are hard to read.
const PAGE_WIDTH: Ems = 38.0;

/// `game` is the view that the page covers, if a game is running.
pub(crate) fn view(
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
    let over_game = |id: &'static str, content| View::new(name.clone(), status(id), content);
    let alone = |status: &'static str, content| View::new("program-name", status, content);
    match page {
        Page::Pause => {
            let own_buttons = game.map_or(Vec::new(), |game| game.pause_buttons);
            View {
                any_click: Some("Resume"),
                ..View::new(
                    name,
                    "status-paused",
                    pause::page(own_buttons, session, env),
                )
            }
        }
        Page::Kinds(usual) => alone("status-kinds", kinds::page(usual, session, env)),
        Page::Statistics => {
            let statistics = game.and_then(|game| game.statistics);
            View::new(
                name,
                "status-statistics",
                history::statistics(statistics, env),
            )
        }
        Page::Start => View {
            any_click: Some("Start"),
            ..View::new(
                name,
                "status-start",
                messages::start(game.and_then(|game| game.swipes), session, env),
            )
        },
        Page::Help => View {
            details: Some(help::rules(session)),
            ..over_game("status-help", help::page(session, env))
        },
        Page::Count { until } => {
            let left = until
                .saturating_sub(session.services.now)
                .as_secs_f32()
                .ceil() as u32;
            let board = game.map_or(Panel::empty().into(), |game| game.content);
            View::new(
                name,
                Message::new("status-count").with("count", left),
                messages::count(board, left, env),
            )
        }
        Page::Unlock(combination) => View {
            details: Some(unlock::instruction(combination, env)),

            ..over_game("status-locked", unlock::page(combination, env))
        },
        Page::Menu => alone("status-menu", menu::page(session, env)),
        Page::Options(draft) => {
            let recent_files = session.profile.recent_files(draft.game);
            over_game("status-options", options::page(draft, &recent_files, env))
        }
        Page::Question(asked) => {
            question::view(asked, name, game.map(|game| game.status), session, env)
        }
        Page::Settings => over_game("status-settings", settings::page(session, env)),
        Page::Keys => over_game("status-keys", settings::keys(session, env)),
        Page::NewKey {
            intent,
            refusal,
            swap,
        } => View {
            details: refusal.clone(),
            ..over_game(
                "status-new-key",
                settings::new_key(intent, refusal, *swap, env),
            )
        },
        Page::Players => alone("status-players", players::page(session, env)),
        Page::PlayerForm {
            old_name,
            player,
            preset,
        } => {
            let form = players::form(old_name.as_ref(), player, *preset, session, env);
            alone("status-players", form)
        }
        Page::Compare => alone("status-players", compare::page(session, env)),
        Page::WrongResult(result) => {
            alone("status-history", wrong_result::page(result, session, env))
        }
        Page::History(chosen) => {
            let content = history::page(*chosen, session, env);
            View::new("program-name", history::status(session), content)
        }
        Page::Replay => match &session.pages.replay {
            Some(replay) => replay::view(replay, env),
            None => View::new(name, "status-paused", Panel::empty()),
        },
        Page::Cards(page) => {
            cards::frame::view(page, &session.pages.cards, env).map(Command::Cards)
        }
        Page::Error(cause) => View {
            details: Some(cause.clone()),
            ..over_game("status-error", messages::error(cause, env))
        },
        Page::Goodbye { .. } => View::new(name, "status-goodbye", messages::goodbye(env)),
    }
}

/// A column under a heading, to add a page's parts to.
pub(crate) fn titled<Action>(heading: impl Into<Message>, env: &Environment) -> Panel<Action> {
    let heading = Label::heading(env.text(heading)).colour(env.theme.accent);
    let padding = if env.is_a_phone() || env.is_cramped() {
        Spacing::Medium
    } else {
        Spacing::Large
    };
    let width = if env.is_a_turned_phone() {
        env.width_in_ems()
    } else {
        PAGE_WIDTH
    };
    Panel::new(BoxLayout::Vertical)
        .padding(padding)
        .gap(Spacing::Medium)
        .align(Align::Start)
        .at_most_wide(width)
        .add(heading.left())
}
