//! The host's model: the [`Board`] with its game, the player's [`Profile`], and the [`Pages`].
//!
//! Each part owns its state. The session does only what needs more than one of them.

mod bests;
mod board;
mod choosing;
mod files;
mod locking;
mod news;
mod pages;
mod preferences;
mod profile;
mod scoring;
mod shelf;
mod standing;
mod starting;
mod workbench;
mod world;

use super::Options;
use super::narrator::Voiceless;
use crate::toolkit::{Intent, Means, Shortcut};
use std::time::Duration;

use self::board::Board;
use self::files::Drops;
use self::pages::Pages;
use self::preferences::Preferences;
use self::profile::Profile;
pub(super) use self::world::{Notice, World};

use super::{
    AnyAction, Device, Event, First, Gesture, Launch, Library, Page, Playthrough, Problem,
    Settings, keys,
};
use crate::locales::english;
use crate::toolkit::Keymap;

const SIGN_OFF: Duration = Duration::from_secs(1);
const COUNT: Duration = Duration::from_secs(3);

pub(crate) struct Session {
    pub library: Library,
    pub world: World,
    pub board: Board,
    pub profile: Profile,
    pub pages: Pages,
    pub keymap: Keymap,
    pub has_sound: bool,
    pub voiceless: Voiceless,
    /// A playback waits for the voice.
    pub is_held: bool,
    /// What the latest press was made with.
    pub means: Means,
    drops: Drops,
    /// The web page's own, if this is one.
    page_address: Option<String>,
    /// It starts when the files of the player who has been chosen have come.
    awaits_player: Option<Options>,
}

impl Session {
    pub(super) fn new(
        launch: Launch,
        world: World,
        device: Device,
        fresh_seed: u64,
        page_address: Option<String>,
    ) -> Self {
        let library = launch.library;
        let preferences = Preferences::new(library.games, launch.is_muted, device);
        let mut session = Self {
            library: library.clone(),
            world,
            page_address,
            awaits_player: None,
            board: Board::new(launch.seed, fresh_seed),
            profile: Profile::new(library, launch.speed, preferences),
            pages: Pages::default(),
            keymap: Keymap::default(),
            has_sound: true,
            voiceless: Voiceless::default(),
            is_held: false,
            means: Means::default(),
            drops: Drops::default(),
        };
        session.keymap.has_command_key = device.has_command_key;
        session.keymap.is_in_browser = device.is_browser;
        session.pages.open(Page::Menu);
        session
            .profile
            .turn_to(launch.player_files, &mut session.world);
        let is_a_game = matches!(launch.first, First::Game(_) | First::Continued(_));
        match launch.first {
            _ if session.settings().is_locked && !is_a_game => {}
            First::Menu => session.prepare_page(),
            First::Game(options) => session.open_first(options),
            First::Continued(playthrough) => session.carry_on(*playthrough),
            First::Replay(playthrough) => session.watch(Ok(*playthrough)),
            First::Refusal(problem) => session.fail(problem),
            First::Workshop(game, action) => session.visit(game, Some(action)),
        }
        session.keep_to_the_lock();
        session.world.warn_of_all(launch.warnings);
        session
    }

    pub(crate) fn playing(&self) -> Option<&Playthrough> {
        self.board.playing.as_ref()
    }

    pub(super) fn page(&self) -> Option<&Page> {
        self.pages.top()
    }

    /// Of the board, the page on top, or its screen.
    pub(crate) fn screen_name(&self) -> &'static str {
        match (self.page(), &self.pages.workshop) {
            (Some(Page::Workshop(_)), Some(workshop)) => workshop.screen_name(),
            (page, _) => page.map_or(super::frame::BOARD, Page::name),
        }
    }

    pub(crate) fn settings(&self) -> Settings {
        self.profile.preferences.settings
    }

    pub(crate) fn device(&self) -> Device {
        self.profile.preferences.device
    }

    /// This is no pause: the game has not begun, so there is nothing to interrupt.
    pub(super) fn wait_for_a_tap(&mut self) {
        if self.is_timing() && !self.profile.preferences.is_muted {
            self.pages.open(Page::Start);
        }
    }

    /// Whether the game would go on by itself.
    pub(super) fn is_timing(&self) -> bool {
        self.page().is_none() && self.board.deadline().is_some()
    }

    pub(super) fn has_finished(&self) -> bool {
        self.pages
            .sign_off_end()
            .is_some_and(|end| end <= self.world.now)
    }

    /// The wall time at which something next happens by itself.
    pub(super) fn deadline(&self) -> Option<Duration> {
        let deadlines = [
            self.board
                .deadline()
                .filter(|_| self.page().is_none() && !self.is_held),
            self.pages.next_count(self.world.now),
            self.pages.replay_deadline(),
            self.pages.sign_off_end(),
            self.world.notices_end,
            self.drops.due,
        ];
        deadlines.into_iter().flatten().min()
    }

    /// Does all that is due by wall time `now`, and says whether anything was.
    pub(super) fn advance(&mut self, now: Duration) -> bool {
        let has_counted = self
            .pages
            .next_count(self.world.now)
            .is_some_and(|due| due <= now);
        let mut has_changed = self.world.advance(now) || has_counted;
        has_changed |= self.pages.advance_replay(&mut self.world);
        match self.page() {
            Some(_) => self.board.stand_still(now),
            None if self.is_held => {}
            None => has_changed |= self.board.advance(now),
        }
        if matches!(self.page(), Some(&Page::Count { until }) if until <= now) {
            self.go_back();
        }
        self.hear_game();
        has_changed | self.open_drops_if_due()
    }

    pub(super) fn act(&mut self, gesture: Gesture, action: &AnyAction) {
        let means = self.means;
        if let Some(playing) = self.uncovered_game() {
            playing.note_means(gesture, means);
            // A key held since another game brings that game's action, which is ignored.
            playing.act(gesture, action).ok();
            self.hear_game();
        }
    }

    /// The player has looked away from the game.
    pub(super) fn interrupt(&mut self) {
        if let Some(playing) = self.uncovered_game() {
            playing.interrupt();
            self.hear_game();
        }
    }

    pub(super) fn show(&mut self, page: Page) {
        if self.page().is_none() {
            self.interrupt();
            self.world.emit(Event::Paused);
        }
        // A page that is only being changed needs nothing read again.
        let is_on_top = self.page().is_some_and(|top| top.name() == page.name());
        let is_new = !self.pages.has(&page);
        let page = match page {
            Page::Options(draft) if is_new => Page::Options(self.with_fresh_file(draft)),
            page => page,
        };
        self.board.celebration = None;
        self.pages.open(page);
        if !is_on_top {
            self.prepare_page();
        }
    }

    /// Closes the top page, if there is anything under it.
    pub(super) fn go_back(&mut self) {
        if self.at_workshop(|workshop, desk| workshop.go_back(desk)) == Some(true) {
            return;
        }
        let is_starting = matches!(self.page(), Some(Page::Start));
        if self.playing().is_some() || self.pages.stack.len() > 1 {
            let closed = self.pages.stack.pop();
            let has_waited = matches!(closed, Some(Page::Start | Page::Count { .. }));
            if self.settings().counts_on_resuming && self.is_timing() && !has_waited {
                self.pages.open(Page::Count {
                    until: self.world.now + COUNT,
                });
            }
            self.prepare_page();
        }
        if self.page().is_none() && !is_starting {
            self.world.emit(Event::Resumed);
        }
    }

    /// Signs off, or at a second request ends at once.
    pub(super) fn close(&mut self) {
        let until = match self.pages.sign_off_end() {
            Some(_) => self.world.now,
            None => self.world.now + SIGN_OFF,
        };
        self.interrupt();
        self.world.emit(Event::Closing);
        if self.playing().is_some() {
            self.world.emit(Event::Hushed);
        }
        self.board.celebration = None;
        self.pages.open(Page::Goodbye { until });
        self.prepare_page();
    }

    fn fail(&mut self, problem: Problem) {
        log::warn!("{}", english(problem.summary.clone()));
        self.show(Page::Error(problem.summary));
    }

    fn uncovered_game(&mut self) -> Option<&mut Playthrough> {
        self.board
            .playing
            .as_mut()
            .filter(|_| self.pages.top().is_none())
    }

    fn hear_game(&mut self) {
        self.board.hear_game(&mut self.profile, &mut self.world);
    }

    fn prepare_page(&mut self) {
        self.pages
            .prepare(self.library.games, &self.profile, &mut self.world);
        self.bind_keys();
        self.at_workshop(|workshop, desk| workshop.refresh(desk));
    }

    fn bind_keys(&mut self) {
        let values = &self.profile.preferences.values;
        self.keymap.clear();
        values.bind_switches(&mut self.keymap);
        if matches!(self.pages.top(), Some(Page::Unlock(_))) {
            for (digit, number) in ('0'..='9').zip(0..) {
                self.keymap
                    .bind(Shortcut::Place(digit), Intent::Numbered(number));
            }
            return values.bind(keys::SHARED, &mut self.keymap);
        }
        values.bind(keys::SHARED, &mut self.keymap);
        let mut shown = self.board.playing.as_ref();
        if let (Some(Page::Replay), Some(replay)) = (self.pages.top(), &self.pages.replay) {
            values.bind(keys::REPLAY, &mut self.keymap);
            shown = Some(&replay.playthrough);
        }
        if let Some(shown) = shown {
            values.bind(shown.keys(), &mut self.keymap);
            for &(shortcut, intent) in &shown.game.own_keys {
                self.keymap.bind(shortcut, intent);
            }
        }
    }
}
