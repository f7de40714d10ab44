//! What there is for a screen reader to announce.

use super::frame::{BOARD, Screen};
use super::{GameEvent, listeners};
use crate::toolkit::{Environment, Message};

#[derive(Default)]
pub(super) struct Voice {
    is_heard: bool,
    waiting: Vec<String>,
    /// What was showing when it last looked, so that only changes are said.
    page: Option<(&'static str, Option<Message>)>,
    notice: Option<Message>,
}

impl Voice {
    pub(super) fn new(is_heard: bool) -> Self {
        Self {
            is_heard,
            ..Self::default()
        }
    }

    pub(super) fn is_heard(&self) -> bool {
        self.is_heard
    }

    pub(super) fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.waiting)
    }

    pub(super) fn say_event(&mut self, event: &GameEvent, screen: &Screen, env: &Environment) {
        self.waiting.extend(listeners::announcement(
            event,
            &screen.tree,
            &screen.status,
            env,
        ));
        if matches!(event, GameEvent::Started { .. }) {
            self.page = Some((BOARD, None));
        }
    }

    pub(super) fn say_status(&mut self, screen: &Screen, env: &Environment) {
        self.waiting.push(match &screen.details {
            Some(details) => format!("{}. {}", screen.status, env.text(details.clone())),
            None => screen.status.clone(),
        });
    }

    /// A new page, a new complaint on one, or a new warning.
    pub(super) fn say_changes(
        &mut self,
        screen: &Screen,
        notice: Option<&Message>,
        env: &Environment,
    ) {
        let name = screen.tree.page;
        // A board's details change with every move, and are read only when asked for.
        let is_a_board = [BOARD, "replay"].contains(&name);
        let page = Some((name, screen.details.clone().filter(|_| !is_a_board)));
        if page != self.page {
            self.page = page;
            self.say_status(screen, env);
        }
        if notice != self.notice.as_ref() {
            self.notice = notice.cloned();
            self.waiting
                .extend(notice.map(|notice| env.text(notice.clone())));
        }
    }
}
