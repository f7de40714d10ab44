//! The open pages, and what they hold while they are open.

use crate::host::Workshop;
use crate::host::report::Form;
use std::time::Duration;

use super::{Profile, World};
use crate::host::progress::Progress;
use crate::host::{Event, GameEntry, Options, Page, Replay, ReplayControl};
use crate::storage::Errand;
use crate::storage::players::Player;

#[derive(Default)]
pub(crate) struct Pages {
    /// The last is on top.
    pub(super) stack: Vec<Page>,
    /// What the menu starts each game with.
    pub menu_options: Vec<Options>,
    pub players: Vec<Player>,
    pub replay: Option<Replay>,
    /// Presses of the Settings page's pad, and tries at the lock.
    pub tries: u32,
    /// What the history that is being read is for.
    pub wanted_form: Form,
    /// `None` while the history is being read.
    pub progress: Option<Progress>,
    pub workshop: Option<Box<dyn Workshop>>,
}

impl Pages {
    pub(super) fn top(&self) -> Option<&Page> {
        self.stack.last()
    }

    pub(crate) fn has(&self, page: &Page) -> bool {
        self.stack.iter().any(|open| open.name() == page.name())
    }

    /// Opening a page that is open goes back to it, so that what was below it stays below.
    pub(super) fn open(&mut self, page: Page) {
        if let Some(index) = self
            .stack
            .iter()
            .position(|open| open.name() == page.name())
        {
            self.stack.truncate(index);
        }
        self.stack.retain(|open| !open.is_fleeting());
        self.stack.push(page);
    }

    /// Fetches what the top page needs, and lets go of what closed pages held.
    pub(super) fn prepare(
        &mut self,
        games: &'static [GameEntry],
        profile: &Profile,
        world: &mut World,
    ) {
        if !matches!(self.top(), Some(Page::Replay)) {
            self.pause_replay(world);
        }
        if matches!(self.top(), Some(Page::Settings)) {
            self.tries = 0;
        }
        if !self.has(&Page::Replay) {
            self.replay = None;
        }
        if !self.has(&Page::History(None)) {
            self.progress = None;
        }
        let has_workshop = self
            .stack
            .iter()
            .any(|page| matches!(page, Page::Workshop(_)));
        if !has_workshop && self.workshop.take().is_some() {
            // Nothing can be undone any more.
            world.store.send(Errand::SweepShared);
        }
        match self.top() {
            Some(Page::Workshop(game)) if self.workshop.is_none() => {
                self.workshop = game.workshop.map(|entry| (entry.open)())
            }
            Some(Page::Menu) => {
                self.menu_options = games
                    .iter()
                    .map(|game| profile.usual_options(game))
                    .collect();
                world.store.send(Errand::ListUnfinished);
            }
            Some(Page::Players) => world.store.send(Errand::ListPlayers),
            Some(Page::History(_)) if self.progress.is_none() => {
                world.store.send(Errand::ReadHistory)
            }
            _ => {}
        }
    }

    pub(super) fn sign_off_end(&self) -> Option<Duration> {
        match self.top() {
            Some(&Page::Goodbye { until }) => Some(until),
            _ => None,
        }
    }

    /// When a count next goes down.
    pub(super) fn next_count(&self, now: Duration) -> Option<Duration> {
        let &Page::Count { until } = self.top()? else {
            return None;
        };
        let left = until.saturating_sub(now + Duration::from_nanos(1));
        Some(until - Duration::from_secs(left.as_secs()))
    }

    pub(super) fn replay_deadline(&self) -> Option<Duration> {
        self.replay.as_ref()?.deadline()
    }

    pub(crate) fn control_replay(&mut self, control: ReplayControl, world: &mut World) {
        if let Some(replay) = &mut self.replay {
            replay.control(control, world.now);
            world.emit(Event::Hushed);
        }
    }

    pub(crate) fn pause_replay(&mut self, world: &mut World) {
        if self.replay_deadline().is_some() {
            self.control_replay(ReplayControl::PauseOrResume, world);
        }
    }

    /// Says whether anything was due.
    pub(super) fn advance_replay(&mut self, world: &mut World) -> bool {
        let Some(replay) = &mut self.replay else {
            return false;
        };
        let has_moved = replay.advance(world.now);
        world.audience.0.extend(replay.playthrough.take_tidings());
        has_moved
    }
}
