//! The host's model: the [`Board`] with its game, the player's [`Profile`], and the [`Pages`].
//!
//! Each part owns its state. The session does only what needs more than one of them.

pub(crate) mod bests;
mod board;
pub(crate) mod combination;
pub(crate) mod event;
pub(crate) mod page;
mod page_stack;
mod preferences;
mod profile;
pub(crate) mod progress;
pub(crate) mod question;
mod scoring;
mod services;
pub(crate) mod store_client;
mod unfinished;

use std::path::PathBuf;
use std::time::Duration;

use self::board::Board;
use self::event::Event;
use self::page::Page;
use self::page_stack::Pages;
use self::preferences::Preferences;
use self::profile::Profile;
use super::audio::narrator::MissingVoices;
use super::frame::BOARD;
use super::game::wiring::AnyAction;
use super::listeners::{deck_reads, homework, lock, starting};
use super::playthrough::recording::Gesture;
use super::settings::shared_keys;
use super::{Command, Device, Launch, Library, Playthrough, Settings};
use crate::locales::english;
use crate::storage::PlayerFiles;
use crate::toolkit::{InputDevice, InputSettings, Intent, Keymap, Message, Shortcut};

pub(crate) use self::services::{Notice, Services};

const COUNT: Duration = Duration::from_secs(3);

pub(crate) struct Session {
    pub library: Library,
    pub services: Services,
    pub board: Board,
    pub profile: Profile,
    pub pages: Pages,
    pub keymap: Keymap,
    pub has_sound: bool,
    pub missing_voices: MissingVoices,
    /// A playback waits for the voice.
    pub is_held: bool,
    /// What the latest press was made with.
    pub input_device: InputDevice,
    pub drops: Drops,
    /// The web page's own, if this is one.
    pub page_address: Option<String>,
    /// It is run when the files of the player who has been chosen have come.
    pub awaits_player: Option<Command>,
    pub deck_reads: DeckReads,
    /// An address holds a name only if it came with it.
    pub(crate) name_in_address: Option<String>,
    /// It stays in the address bar while its error shows, so that it can be mended.
    pub(crate) refused_address: Option<String>,
    /// The window closes whether or not everything is saved.
    pub is_closing_anyway: bool,
}

impl Session {
    pub(crate) fn new(
        launch: Launch,
        services: Services,
        device: Device,
        fresh_seed: u64,
        page_address: Option<String>,
    ) -> Self {
        let library = launch.library;
        let preferences = Preferences::new(library.games, launch.is_muted, device);
        let mut session = Self {
            library: library.clone(),
            services,
            page_address,
            awaits_player: None,
            deck_reads: DeckReads::default(),
            name_in_address: launch.name_in_address,
            is_closing_anyway: false,
            refused_address: None,
            board: Board::new(fresh_seed),
            profile: Profile::new(library, launch.speed, preferences),
            pages: Pages::default(),
            keymap: Keymap::default(),
            has_sound: true,
            missing_voices: MissingVoices::default(),
            is_held: false,
            input_device: InputDevice::default(),
            drops: Drops::default(),
        };
        session.keymap.has_command_key = device.has_command_key;
        session.keymap.is_in_browser = device.is_browser;
        session.pages.open(Page::Menu);
        session.turn_to(launch.player_files);
        if launch.has_unsaved {
            session.services.store.save_now();
        }
        starting::open_first(&mut session, launch.first, launch.seed);
        lock::keep_to_the_lock(&mut session);
        session.services.warn_of_all(launch.warnings);
        session.refused_address =
            matches!(session.page(), Some(Page::Error(_))).then_some(launch.address);
        session
    }

    pub(crate) fn playing(&self) -> Option<&Playthrough> {
        self.board.playing.as_ref()
    }

    pub(crate) fn page(&self) -> Option<&Page> {
        self.pages.top()
    }

    /// Of the board, or of the page on top.
    pub(crate) fn screen_name(&self) -> &'static str {
        self.page().map_or(BOARD, Page::name)
    }

    pub(crate) fn settings(&self) -> Settings {
        self.profile.preferences.settings
    }

    /// What is being chosen on the Settings page must not take the window from whoever is choosing.
    pub(crate) fn input_settings(&self) -> InputSettings {
        self.pages
            .input_settings_before
            .unwrap_or(self.settings().input_settings)
    }

    pub(crate) fn device(&self) -> Device {
        self.profile.preferences.device
    }

    /// This is no pause: the game has not begun, so there is nothing to interrupt.
    pub(crate) fn wait_until_ready(&mut self) {
        if self.is_timing() {
            self.pages.open(Page::Start);
        }
    }

    /// Whether the game would go on by itself.
    pub(crate) fn is_timing(&self) -> bool {
        self.page().is_none() && self.board.deadline().is_some()
    }

    /// The wall time at which something next happens by itself.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        let deadlines = [
            self.board
                .deadline()
                .filter(|_| self.page().is_none() && !self.is_held),
            self.pages.next_count(self.services.now),
            self.pages.replay_deadline(),
            self.pages
                .sign_off_end()
                .filter(|end| *end > self.services.now),
            self.services.store.next_try(),
            self.services.notices_end,
            self.drops.due,
        ];
        deadlines.into_iter().flatten().min()
    }

    /// Does all that is due by wall time `now`, and says whether anything was.
    pub(crate) fn advance(&mut self, now: Duration) -> bool {
        let has_counted = self
            .pages
            .next_count(self.services.now)
            .is_some_and(|due| due <= now);
        let mut has_changed = self.services.advance(now) || has_counted;
        has_changed |= self.pages.advance_replay(&mut self.services);
        match self.page() {
            Some(_) => self.board.stand_still(now),
            None if self.is_held => {}
            None => has_changed |= self.board.advance(now),
        }
        if matches!(self.page(), Some(&Page::Count { until }) if until <= now) {
            self.go_back();
        }
        self.take_game_effects();
        has_changed
    }

    pub(crate) fn act(&mut self, gesture: Gesture, action: &AnyAction) {
        let input_device = self.input_device;
        if let Some(playing) = self.uncovered_game() {
            playing.count_press(gesture, input_device);
            // A key held since another game brings that game's action, which is ignored.
            playing.act(gesture, action).ok();
            self.take_game_effects();
        }
    }

    /// The player has looked away from the game.
    pub(crate) fn interrupt(&mut self) {
        if let Some(playing) = self.uncovered_game() {
            playing.interrupt();
            self.take_game_effects();
        }
    }

    pub(crate) fn show(&mut self, page: Page) {
        if self.page().is_none() {
            self.interrupt();
            self.services.emit(Event::Paused);
        }
        // A page that is only being changed needs nothing read again.
        let is_on_top = self.page().is_some_and(|top| top.name() == page.name());
        let is_new = !self.pages.has(&page);
        let page = match page {
            Page::Options(draft) if is_new => {
                Page::Options(draft.for_free_play().with_fresh_file(&mut self.services))
            }
            page => page,
        };
        if is_new && matches!(page, Page::Settings) {
            self.pages.input_settings_before = Some(self.settings().input_settings);
        }
        self.board.celebration = None;
        self.pages.open(page);
        if !is_on_top {
            self.prepare_page();
        }
    }

    /// Closes the top page, if there is anything under it.
    pub(crate) fn go_back(&mut self) {
        let is_starting = matches!(self.page(), Some(Page::Start));
        if self.playing().is_some() || self.pages.stack.len() > 1 {
            let closed = self.pages.close();
            let has_waited = matches!(closed, Some(Page::Start | Page::Count { .. }));
            if self.settings().counts_on_resuming && self.is_timing() && !has_waited {
                self.pages.open(Page::Count {
                    until: self.services.now + COUNT,
                });
            }
            self.prepare_page();
        }
        if self.page().is_none() && !is_starting {
            self.services.emit(Event::Resumed);
        }
    }

    /// Back, as a player asks for it. Choices that are dropped by that get a word.
    pub(crate) fn leave_page(&mut self) {
        let drops_choices = match (self.page(), self.playing()) {
            (Some(Page::Options(draft)), Some(playing)) => {
                !draft.is_like(&playing.options().for_free_play())
            }
            _ => false,
        };
        self.go_back();
        if drops_choices {
            self.services.inform(Message::new("options-not-used"));
        }
    }

    pub(crate) fn fail(&mut self, fault: Message) {
        log::warn!("{}", english(fault.clone()));
        self.show(Page::Error(fault));
    }

    pub(crate) fn uncovered_game(&mut self) -> Option<&mut Playthrough> {
        self.board
            .playing
            .as_mut()
            .filter(|_| self.pages.top().is_none())
    }

    pub(crate) fn take_game_effects(&mut self) {
        self.board
            .take_game_effects(&mut self.profile, &mut self.services);
    }

    pub(crate) fn prepare_page(&mut self) {
        self.refused_address = None;
        self.pages
            .prepare(self.library.games, &self.profile, &mut self.services);
        self.bind_keys();
        if self.pages.top_cards_page().is_some() {
            self.pages
                .refresh_cards(&self.library.decks, self.profile.name());
            deck_reads::send_deck_changes(self);
        }
        if matches!(self.page(), Some(Page::Menu)) {
            homework::look_for_tasks(self);
        }
    }

    pub(crate) fn apply_settings(&mut self) {
        self.bind_keys();
        let settings = self.settings();
        if let Some(playing) = self.board.playing.as_mut().filter(|game| !game.is_over) {
            playing.follow_settings(settings.has_time_limits, settings.key_repeat);
        }
        self.take_game_effects();
    }

    pub(crate) fn turn_to(&mut self, files: PlayerFiles) {
        self.board.unfinished.stored = files.unfinished.clone();
        self.profile.turn_to(files, &mut self.services);
    }

    /// Leaves a page for what is under it, and a game for the menu.
    pub(crate) fn step_out(&mut self) {
        match self.page() {
            _ if self.settings().is_locked => {}
            None | Some(Page::Pause | Page::Start | Page::Count { .. }) => self.show(Page::Menu),
            Some(Page::Menu) => {}
            Some(_) => self.leave_page(),
        }
    }

    fn bind_keys(&mut self) {
        let values = &self.profile.preferences.values;
        self.keymap.clear();
        values.bind_switches(&mut self.keymap);
        if matches!(self.pages.top(), Some(Page::Settings)) {
            values.bind_trial_pad(&mut self.keymap);
        }
        if matches!(self.pages.top(), Some(Page::Unlock(_))) {
            for (digit, number) in ('0'..='9').zip(0..) {
                self.keymap
                    .bind(Shortcut::Place(digit), Intent::Numbered(number));
            }
            return values.bind(shared_keys::SHARED, &mut self.keymap);
        }
        values.bind(shared_keys::SHARED, &mut self.keymap);
        let mut shown = self.board.playing.as_ref();
        if let (Some(Page::Replay), Some(replay)) = (self.pages.top(), &self.pages.replay) {
            values.bind(shared_keys::REPLAY, &mut self.keymap);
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

/// Photos that are being dropped together.
#[derive(Default)]
pub(crate) struct Drops {
    pub parts: Vec<PathBuf>,
    /// When no more will come.
    pub due: Option<Duration>,
}

#[derive(Default)]
pub(crate) struct DeckReads {
    /// How many the store has still to answer. Only the last answer has all of this window's changes.
    pub unanswered: usize,
    /// It is performed when that comes.
    pub waiting: Option<Command>,
}
