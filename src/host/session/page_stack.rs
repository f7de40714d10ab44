//! The open pages, and what they hold while they are open.

use std::time::Duration;

use super::event::Event;
use super::page::Page;
use super::progress::Progress;
use super::{Profile, Services};
use crate::decks::{DeckStore, remove_unused_pictures};
use crate::host::listeners::homework::Task;
use crate::host::pages::cards::Cards;
use crate::host::playthrough::replay::ReplayControl;
use crate::host::report::Form;
use crate::host::{CardsPage, GameEntry, Options, Replay};
use crate::storage::{Change, EveryonesBests, HistoryRow, Player, Query};
use crate::toolkit::InputSettings;

#[derive(Default)]
pub(crate) struct Pages {
    /// The last is on top.
    pub(crate) stack: Vec<Page>,
    /// What the menu starts each game with.
    pub menu_options: Vec<Options>,
    /// What the menu leads with.
    pub tasks: Vec<Task>,
    pub players: Vec<Player>,
    pub everyones_bests: Option<EveryonesBests>,
    pub replay: Option<Replay>,
    /// Its journal is being read. A replay shows only its round.
    pub row_to_watch: Option<HistoryRow>,
    /// While the Settings page is open, how the window was worked before.
    pub input_settings_before: Option<InputSettings>,
    /// Presses of the Settings page's pad, and tries at the lock.
    pub tries: u32,
    /// What the history that is being read is for.
    pub wanted_form: Form,
    /// The same, if it is for one game.
    pub wanted_game: Option<&'static str>,
    /// The file that the platform has been asked to save is a copy.
    pub is_saving_a_copy: bool,
    /// `None` while the history is being read.
    pub progress: Option<Progress>,
    /// What the Cards pages share.
    pub cards: Cards,
}

impl Pages {
    pub(crate) fn top(&self) -> Option<&Page> {
        self.stack.last()
    }

    pub(crate) fn has(&self, page: &Page) -> bool {
        self.stack.iter().any(|open| open.name() == page.name())
    }

    /// Opening a page that is open goes back to it, so that what was below it stays below.
    pub(crate) fn open(&mut self, page: Page) {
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

    /// Closes the top page, and returns it.
    pub(crate) fn close(&mut self) -> Option<Page> {
        let closed = self.stack.pop()?;
        // The list is under every Cards page, but a pupil came to this one straight from her result.
        if matches!(closed, Page::Cards(CardsPage::HandIn { .. })) {
            self.stack
                .pop_if(|below| matches!(below, Page::Cards(CardsPage::List)));
        }
        Some(closed)
    }

    /// Fetches what the top page needs, and lets go of what closed pages held.
    pub(crate) fn prepare(
        &mut self,
        games: &'static [GameEntry],
        profile: &Profile,
        services: &mut Services,
    ) {
        if !matches!(self.top(), Some(Page::Replay)) {
            self.pause_replay(services);
        }
        if matches!(self.top(), Some(Page::Settings)) {
            self.tries = 0;
        }
        if !self.has(&Page::Settings) {
            self.input_settings_before = None;
        }
        if !self.has(&Page::Replay) {
            self.replay = None;
        }
        if !self.has(&Page::History(None)) {
            self.progress = None;
        }
        if !self.has_cards() && std::mem::take(&mut self.cards).is_in_use {
            // Nothing can be undone any more.
            services.store.change(Change::Tidy(remove_unused_pictures));
        }
        match self.top() {
            Some(Page::Menu) => {
                self.menu_options = games
                    .iter()
                    .map(|game| profile.usual_options(game))
                    .collect();
                services.store.ask(Query::UnfinishedGames);
            }
            Some(Page::Players | Page::WrongResult(_)) => services.store.ask(Query::Players),
            Some(Page::Compare) => services.store.ask(Query::EveryonesBests),
            Some(Page::History(_)) if self.progress.is_none() => services.store.ask(Query::History),
            _ => {}
        }
    }

    pub(crate) fn has_cards(&self) -> bool {
        self.has(&Page::Cards(CardsPage::List))
    }

    pub(crate) fn top_cards_page(&mut self) -> Option<&mut CardsPage> {
        match self.stack.last_mut()? {
            Page::Cards(page) => Some(page),
            _ => None,
        }
    }

    /// Brings the top Cards page up to date. One whose deck, row or pupil has gone is closed.
    pub(crate) fn refresh_cards(&mut self, decks: &DeckStore, player: Option<&str>) {
        while let Some(Page::Cards(page)) = self.stack.last() {
            self.cards.refresh(page, decks, player);
            let is_stale = match page {
                CardsPage::Deck => self.cards.entry.is_none(),
                CardsPage::Pupil { id, .. } => self.cards.class.roster.pupil(id).is_none(),
                CardsPage::Row { index, .. } => *index >= self.cards.deck.rows.len(),
                _ => false,
            };
            if !is_stale {
                break;
            }
            self.stack.pop();
        }
        if !self.has(&Page::Cards(CardsPage::Editor)) {
            self.cards.end_editing();
        }
    }

    pub(crate) fn sign_off_end(&self) -> Option<Duration> {
        match self.top() {
            Some(&Page::Goodbye { until }) => Some(until),
            _ => None,
        }
    }

    /// When a count next goes down.
    pub(crate) fn next_count(&self, now: Duration) -> Option<Duration> {
        let &Page::Count { until } = self.top()? else {
            return None;
        };
        let left = until.saturating_sub(now + Duration::from_nanos(1));
        Some(until - Duration::from_secs(left.as_secs()))
    }

    pub(crate) fn replay_deadline(&self) -> Option<Duration> {
        self.replay.as_ref()?.deadline()
    }

    pub(crate) fn control_replay(&mut self, control: ReplayControl, services: &mut Services) {
        if let Some(replay) = &mut self.replay {
            replay.control(control, services.now);
            services.emit(Event::Hushed);
        }
    }

    pub(crate) fn pause_replay(&mut self, services: &mut Services) {
        if self.replay_deadline().is_some() {
            self.control_replay(ReplayControl::PauseOrResume, services);
        }
    }

    /// Says whether anything was due.
    pub(crate) fn advance_replay(&mut self, services: &mut Services) -> bool {
        let Some(replay) = &mut self.replay else {
            return false;
        };
        let has_moved = replay.advance(services.now);
        services.effects.0.extend(replay.playthrough.take_effects());
        has_moved
    }
}
