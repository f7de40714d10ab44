//! Opening and closing pages, and notices.

use std::time::Duration;

use super::Session;
use crate::host::{GameEvent, Page, Problem, ReplayControl, StepInput};
use crate::locales::english;
use crate::storage::Errand;
use crate::toolkit::Message;

const SIGN_OFF: Duration = Duration::from_secs(1);
const NOTICE: Duration = Duration::from_secs(8);
/// More would hide the board.
const MOST_NOTICES: usize = 2;

impl Session {
    pub(crate) fn show(&mut self, page: Page) {
        if self.page().is_none() {
            self.tell_game(StepInput::Interrupt);
            self.events.push(GameEvent::Paused);
        }
        // A page that is only being changed needs nothing read again.
        let is_open = self.page().is_some_and(|top| top.name() == page.name());
        let page = match page {
            Page::Options(draft) if !self.pages.has("options") => {
                Page::Options(self.with_fresh_file(draft))
            }
            page => page,
        };
        self.celebration = None;
        self.pages.open(page);
        if !is_open {
            self.prepare_page();
        }
    }

    /// Closes the top page, if there is anything under it.
    pub(crate) fn go_back(&mut self) {
        if self.playing.is_some() || self.pages.count() > 1 {
            self.pages.close_top();
            self.prepare_page();
        }
        if self.page().is_none() {
            self.events.push(GameEvent::Resumed);
        }
    }

    /// Signs off, or at a second request ends at once.
    pub(crate) fn close(&mut self) {
        let until = match self.sign_off_end() {
            Some(_) => self.wall,
            None => self.wall + SIGN_OFF,
        };
        self.tell_game(StepInput::Interrupt);
        self.events.push(GameEvent::Closing);
        self.celebration = None;
        self.pages.open(Page::Goodbye { until });
        self.prepare_page();
    }

    pub(crate) fn pause_replay(&mut self) {
        if self
            .replay
            .as_ref()
            .is_some_and(|replay| replay.deadline().is_some())
        {
            self.control_replay(ReplayControl::PauseOrResume);
        }
    }

    pub(super) fn warn(&mut self, warning: Message) {
        log::warn!("{}", english(warning.clone()));
        let until = self.wall + NOTICE;
        let of_this_moment = self.notice.take().filter(|(_, end)| *end == until);
        let (mut warnings, _) = of_this_moment.unwrap_or_default();
        warnings.push(warning);
        if warnings.len() > MOST_NOTICES {
            warnings.remove(0);
        }
        self.notice = Some((warnings, until));
    }

    pub(super) fn fail(&mut self, problem: Problem) {
        log::warn!("{}", english(problem.summary.clone()));
        self.show(Page::Error(problem.summary));
    }

    /// Fetches what the top page needs, and lets go of what closed pages held.
    pub(super) fn prepare_page(&mut self) {
        if !matches!(self.page(), Some(Page::Replay)) {
            self.pause_replay();
        }
        if !self.pages.has(Page::Replay.name()) {
            self.replay = None;
        }
        if !self.pages.has(Page::History(None).name()) {
            self.progress = None;
        }
        match self.page() {
            Some(Page::Menu) => {
                self.prepare_menu_options();
                self.errands.push(Errand::ListUnfinished);
            }
            Some(Page::Players) => self.errands.push(Errand::ListPlayers),
            Some(Page::History(_)) if self.progress.is_none() => {
                self.errands.push(Errand::ReadHistory)
            }
            _ => {}
        }
        self.bind_keys();
    }
}
