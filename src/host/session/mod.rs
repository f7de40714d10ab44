//! The host's model: who is playing which game, what covers it, and what time it is.
//!
//! It touches no device. It leaves events for the listeners, and errands for the store.

mod files;
mod news;
mod paging;
mod players;
mod playing;
mod resuming;
mod sequences;
mod setting;

use std::path::PathBuf;
use std::time::Duration;

use super::bests::Bests;
use super::clock::Clock;
use super::options::UNTIMED;
use super::page::Pages;
use super::progress::Progress;
use super::{
    GameEntry, GameEvent, Options, Page, Playthrough, Problem, Random, Replay, Settings, Speed,
    Standing, is_strobe, keys, score_rules,
};
use crate::locales::Language;
use crate::storage::players::Player;
use crate::storage::scores::Scores;
use crate::storage::{Errand, Profile, SettingLine, Ticket};
use crate::toolkit::{Keymap, Message};

/// The ticket of a game that is continued as the window opens.
pub(crate) const FIRST_TICKET: Ticket = 0;

/// What the window opens with.
pub(crate) struct Launch {
    pub first: First,
    pub profile: Profile,
    /// Of damaged journals that were passed over.
    pub warnings: Vec<Problem>,
    pub seed: Option<u64>,
    pub speed: Speed,
    pub is_muted: bool,
    pub system_language: Language,
}

pub(crate) enum First {
    Menu,
    Game(Options),
    Continued(Box<Playthrough>),
    Replay(Box<Playthrough>),
}

pub(crate) struct Session {
    pub games: &'static [GameEntry],
    pub keymap: Keymap,
    pub is_muted: bool,
    pub has_sound: bool,
    pub wall: Duration,

    /// `None` only under the menu, before a game is chosen.
    pub playing: Option<Playthrough>,
    /// The game that this one replaced. It can be brought back until this one's first move.
    previous: Option<Playthrough>,
    was_opened_from_menu: bool,
    clock: Clock,
    /// The speed that the command line gave.
    usual_speed: Speed,
    next_seed: u64,
    has_known_seed: bool,
    last_ticket: Ticket,
    is_new_best: bool,
    /// The wall time at which a celebration began.
    pub celebration: Option<Duration>,

    /// `None` for the unnamed player.
    pub player: Option<Player>,
    pub players: Vec<Player>,
    pub settings: Settings,
    system_language: Language,
    /// What their file held when it was last read.
    stored_settings: Result<Vec<SettingLine>, String>,
    are_settings_damaged: bool,
    bests: Bests,
    last_scores: Scores,
    earlier_scores: Vec<u32>,
    /// The game, key and value of each option that the menu starts games with.
    remembered: Vec<[String; 3]>,
    /// The same made ready, for each game in order. It is brought up to date as the menu opens.
    pub menu_options: Vec<Options>,
    /// The games that are stored unfinished, the latest first.
    unfinished: Vec<String>,
    /// What was wrong with the journal that Continue found first.
    journal_damage: Option<Problem>,

    pages: Pages,
    pub replay: Option<Replay>,
    /// `None` while the history is being read.
    pub progress: Option<Progress>,
    /// The latest warnings of one moment, and the wall time until which they show.
    notice: Option<(Vec<Message>, Duration)>,
    has_warned_of_disk: bool,
    /// Files that are being dropped together, and when no more will come.
    dropped_parts: Vec<PathBuf>,
    parts_due: Option<Duration>,

    events: Vec<GameEvent>,
    errands: Vec<Errand>,
}

impl Session {
    pub(crate) fn new(games: &'static [GameEntry], launch: Launch) -> Self {
        let mut session = Self {
            games,
            keymap: Keymap::default(),
            is_muted: launch.is_muted,
            has_sound: true,
            wall: Duration::ZERO,
            playing: None,
            previous: None,
            was_opened_from_menu: false,
            clock: Clock::new(launch.speed, Duration::ZERO, Duration::ZERO),
            usual_speed: launch.speed,
            next_seed: launch.seed.unwrap_or_else(Random::fresh_seed),
            has_known_seed: launch.seed.is_some(),
            last_ticket: FIRST_TICKET,
            is_new_best: false,
            celebration: None,
            player: None,
            players: Vec::new(),
            settings: Settings::defaults(games),
            system_language: launch.system_language,
            stored_settings: Ok(Vec::new()),
            are_settings_damaged: false,
            bests: Bests::new(score_rules(games)),
            last_scores: Scores::new(),
            earlier_scores: Vec::new(),
            remembered: Vec::new(),
            menu_options: Vec::new(),
            unfinished: Vec::new(),
            journal_damage: None,
            pages: Pages::default(),
            replay: None,
            progress: None,
            notice: None,
            has_warned_of_disk: false,
            dropped_parts: Vec::new(),
            parts_due: None,
            events: Vec::new(),
            errands: Vec::new(),
        };
        session.pages.open(Page::Menu);
        session.take_profile(launch.profile);
        match launch.first {
            First::Menu => session.prepare_page(),
            First::Game(options) => session.open_first(options),
            First::Continued(playthrough) => session.carry_on(*playthrough),
            First::Replay(playthrough) => session.watch(*playthrough),
        }
        session.warn_of_all(launch.warnings);
        session.bind_keys();
        session
    }

    pub(crate) fn take_events(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.events)
    }

    pub(crate) fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.errands)
    }

    pub(crate) fn page(&self) -> Option<&Page> {
        self.pages.top()
    }

    pub(crate) fn notices(&self) -> &[Message] {
        self.notice.as_ref().map_or(&[], |(messages, _)| messages)
    }

    pub(crate) fn language(&self) -> Language {
        self.settings.language().unwrap_or(self.system_language)
    }

    /// Scripts rely on the title, so only the player's own choice translates it.
    pub(crate) fn title_language(&self) -> Language {
        self.settings.language().unwrap_or(Language::ENGLISH)
    }

    /// As people read it.
    pub(crate) fn best(&self, options: &Options) -> Option<String> {
        let is_practice = self.has_known_seed || options.speed != Speed::NORMAL;
        let mut name = self.timed_score_name(options)?;
        if options.game.has_time_limits && !self.settings.has_time_limits() {
            name += &format!(" {UNTIMED}");
        }
        let best = self.bests.get(&name, is_practice)?;
        Some(options.game.score_text(best, &name))
    }

    pub(crate) fn standing(&self, playing: &Playthrough) -> Standing {
        let name = playing.options().score_name();
        let best = self.bests.get(&name, is_too_easy(playing));
        Standing {
            best,
            best_text: best.map(|best| playing.options().game.score_text(best, &name)),
            last: self.last_scores.get(&name).copied(),
            is_new_best: self.is_new_best,
            is_practice: playing.is_spoilt || is_too_easy(playing),
            earlier_scores: self.earlier_scores.clone(),
            last_sequence: self.sequence(sequences::LAST, playing.options().game),
            longest_sequence: self.sequence(sequences::LONGEST, playing.options().game),
            is_audible: self.has_sound && !self.is_muted && self.settings.gain() > 0.0,
        }
    }

    /// Whether what is on the screen can flash more than three times a second.
    pub(crate) fn strobes(&self) -> bool {
        if self.settings.is_gentle() {
            return false;
        }
        let (shown, speed) = match (self.page(), &self.replay, &self.playing) {
            (Some(Page::Replay), Some(replay), _) => (&replay.playthrough, replay.speed),
            (None, _, Some(playing)) => (playing, playing.options().speed),
            _ => return false,
        };
        let period = shown.model().flash_period();
        period.is_some_and(|period| is_strobe(speed.wall_length(period)))
    }

    /// Whether the game would go on by itself.
    pub(crate) fn is_timing(&self) -> bool {
        self.game_deadline().is_some()
    }

    pub(crate) fn has_finished(&self) -> bool {
        self.sign_off_end().is_some_and(|until| until <= self.wall)
    }

    /// The wall time at which something next happens by itself.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        let notice_end = self.notice.as_ref().map(|(_, until)| *until);
        let replay = self.replay.as_ref().and_then(Replay::deadline);
        let deadlines = [
            self.game_deadline(),
            replay,
            self.sign_off_end(),
            notice_end,
            self.parts_due,
        ];
        deadlines.into_iter().flatten().min()
    }

    /// Does all that is due by wall time `now`, and says whether anything was.
    pub(crate) fn advance(&mut self, now: Duration) -> bool {
        self.wall = now;
        let notice_ended = self.notice.take_if(|(_, until)| *until <= now).is_some();
        let replay_moved = self.advance_replay();
        let game_moved = self.advance_game();
        let parts_opened = self.open_parts_if_due();
        notice_ended || replay_moved || game_moved || parts_opened
    }

    fn game_deadline(&self) -> Option<Duration> {
        let playing = self.playing.as_ref().filter(|_| self.page().is_none())?;
        Some(self.clock.wall_time(playing.deadline()?))
    }

    fn sign_off_end(&self) -> Option<Duration> {
        match self.page() {
            Some(&Page::Goodbye { until }) => Some(until),
            _ => None,
        }
    }

    fn bind_keys(&mut self) {
        self.keymap.clear();
        self.settings.bind(keys::SHARED, &mut self.keymap);
        let mut shown = self.playing.as_ref();
        if let (Some(Page::Replay), Some(replay)) = (self.pages.top(), &self.replay) {
            self.settings.bind(keys::REPLAY, &mut self.keymap);
            shown = Some(&replay.playthrough);
        }
        if let Some(shown) = shown {
            self.settings.bind(shown.keys(), &mut self.keymap);
            for &(shortcut, intent) in &shown.game.own_keys {
                self.keymap.bind(shortcut, intent);
            }
        }
    }

    fn new_ticket(&mut self) -> Ticket {
        self.last_ticket += 1;
        self.last_ticket
    }
}

/// A known sequence or another speed would make a best too easy.
fn is_too_easy(playing: &Playthrough) -> bool {
    playing.recording.has_known_seed || playing.options().speed != Speed::NORMAL
}
