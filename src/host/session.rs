//! The host's model: which game is on, what covers it, and what time it is.

use std::path::Path;
use std::time::Duration;

use super::bests::Bests;
use super::clock::Clock;
use super::page::Pages;
use super::{
    GameEntry, GameEvent, Options, Outcome, Page, Playthrough, Problem, Random, Speed, Standing,
    Step, StepInput, file_option, is_strobe, keys, score_rules,
};
use crate::locales::english;
use crate::storage::scores::Scores;
use crate::toolkit::{Keymap, Message};

const SIGN_OFF: Duration = Duration::from_secs(1);
const NOTICE: Duration = Duration::from_secs(8);
/// Past this, game time stretches. To catch up would skip a flash, and lose the player's game.
const MOST_LATENESS: Duration = Duration::from_millis(50);

/// What the command line says for the whole window.
#[derive(Clone)]
pub(crate) struct Launch {
    /// With none, the window opens on the menu.
    pub first_game: Option<Options>,
    pub seed: Option<u64>,
    pub speed: Speed,
    pub is_muted: bool,
}

pub(crate) struct Session {
    pub games: &'static [GameEntry],
    /// `None` only under the menu, before a first game is chosen.
    pub playing: Option<Playthrough>,
    pub keymap: Keymap,
    pub bests: Bests,
    pub is_muted: bool,
    pub has_sound: bool,
    /// The speed of the last game, which the next one keeps.
    pub speed: Speed,
    pages: Pages,
    /// A warning, and the wall time until which it shows.
    notice: Option<(Message, Duration)>,
    next_seed: u64,
    has_known_seed: bool,
    last_scores: Scores,
    is_new_best: bool,
    /// The wall time at which a celebration began.
    pub celebration: Option<Duration>,
    clock: Clock,
    pub wall: Duration,
    /// What has happened, and has not yet been taken for the listeners.
    events: Vec<GameEvent>,
}

/// Looking.
impl Session {
    pub(crate) fn new(games: &'static [GameEntry], launch: Launch) -> Self {
        let mut session = Self {
            games,
            playing: None,
            keymap: Keymap::default(),
            bests: Bests::new(score_rules(games)),
            is_muted: launch.is_muted,
            has_sound: true,
            speed: launch.speed,
            pages: Pages::default(),
            notice: None,
            next_seed: launch.seed.unwrap_or_else(Random::fresh_seed),
            has_known_seed: launch.seed.is_some(),
            last_scores: Scores::new(),
            is_new_best: false,
            celebration: None,
            clock: Clock::new(launch.speed, Duration::ZERO, Duration::ZERO),
            wall: Duration::ZERO,
            events: Vec::new(),
        };
        session.pages.open(Page::Menu);
        session.bind_keys();
        if let Some(options) = launch.first_game {
            session.open(options);
        }
        session
    }

    pub(crate) fn page(&self) -> Option<&Page> {
        self.pages.top()
    }

    pub(crate) fn notice(&self) -> Option<&Message> {
        self.notice.as_ref().map(|(message, _)| message)
    }

    pub(crate) fn best(&self, options: &Options) -> Option<u32> {
        self.bests
            .get(&options.score_name(), self.is_too_easy(options))
    }

    pub(crate) fn standing(&self, playing: &Playthrough) -> Standing {
        let options = playing.options();
        Standing {
            best: self.best(options),
            last: self.last_scores.get(&options.score_name()).copied(),
            is_new_best: self.is_new_best,
            is_practice: playing.is_spoilt || self.is_too_easy(options),
        }
    }

    /// Whether the game can flash more than three times a second.
    pub(crate) fn strobes(&self) -> bool {
        let period = self
            .playing
            .as_ref()
            .and_then(|playing| playing.model().flash_period());
        period.is_some_and(|period| is_strobe(self.speed.wall_length(period)))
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
        let deadlines = [self.game_deadline(), self.sign_off_end(), notice_end];
        deadlines.into_iter().flatten().min()
    }

    /// A known sequence or another speed would make a best too easy.
    fn is_too_easy(&self, options: &Options) -> bool {
        self.has_known_seed || options.speed != Speed::NORMAL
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
}

/// Playing.
impl Session {
    pub(crate) fn take_events(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.events)
    }

    /// Runs each deadline up to wall time `now`, at its own game time. Says whether any was due.
    pub(crate) fn advance(&mut self, now: Duration) -> bool {
        self.wall = now;
        let mut has_changed = self.notice.take_if(|(_, until)| *until <= now).is_some();
        let Some(playing) = &mut self.playing else {
            return has_changed;
        };
        if self.pages.top().is_some() {
            self.clock.set(playing.now(), now);
            return has_changed;
        }
        while let Some(due) = playing.deadline()
            && let Some(lateness) = now.checked_sub(self.clock.wall_time(due))
        {
            if lateness > MOST_LATENESS {
                self.clock.set(due, now);
            }
            playing.run_until(due);
            has_changed = true;
        }
        playing.run_until(self.clock.game_time(now));
        self.hear_game();
        has_changed
    }

    /// Passes input to the game, unless a page covers it.
    pub(crate) fn tell_game(&mut self, input: StepInput) {
        if let Some(playing) = &mut self.playing
            && self.pages.top().is_none()
        {
            let time = playing.now();
            // A key held since another game brings that game's action, which is ignored.
            playing.take_step(Step { time, input }).ok();
            self.hear_game();
        }
    }

    /// Every game begins here.
    pub(crate) fn start(&mut self, options: Options) {
        let playthrough = match Playthrough::begin(options, self.next_seed) {
            Ok(playthrough) => playthrough,
            Err(problem) => return self.fail(problem),
        };
        let seed = playthrough.recording.seed;
        let options = playthrough.options().summary();
        self.events.push(GameEvent::Started { seed, options });
        self.next_seed = Random::seed_after(seed);
        self.speed = playthrough.options().speed;
        self.clock = Clock::new(self.speed, playthrough.now(), self.wall);
        self.playing = Some(playthrough);
        self.is_new_best = false;
        self.celebration = None;
        self.pages.close_all();
        self.bind_keys();
        self.hear_game();
    }

    /// Starts what may be another game altogether.
    pub(crate) fn open(&mut self, options: Options) {
        self.events.push(GameEvent::Opened(options.game.name));
        self.start(options);
    }

    pub(crate) fn new_game(&mut self) {
        if let Some(playing) = &self.playing {
            self.start(playing.options().clone());
        }
    }

    pub(crate) fn change_option(&mut self, key: &str, value: &str) {
        let Some(playing) = &self.playing else {
            return;
        };
        if playing.options().get(key) == value {
            return;
        }
        let changed = playing.options().with(key, value);
        match playing.has_moves && !playing.is_over {
            true => self.show(Page::Question(changed)),
            false => self.start(changed),
        }
    }

    /// Gives a dropped file to the game that takes files.
    pub(crate) fn open_file(&mut self, path: &Path) {
        let taker = self
            .games
            .iter()
            .find_map(|game| Some((game, file_option(game)?.0)));
        let (Some((game, spec)), None) = (taker, self.sign_off_end()) else {
            return;
        };
        // Reading a pipe or a device could hang the window.
        if path
            .metadata()
            .is_ok_and(|found| !found.is_file() && !found.is_dir())
        {
            return self.fail(Problem::error(Message::new("file-not-ordinary")));
        }
        let mut options = Options::defaults(game, self.speed);
        let mut warnings = Vec::new();
        match options.set(spec.key, path.as_os_str(), &mut warnings) {
            Ok(()) => self.open(options),
            Err(problem) => self.fail(problem),
        }
        for warning in warnings {
            self.warn(warning.summary);
        }
    }

    fn bind_keys(&mut self) {
        self.keymap.clear();
        self.keymap.bind_all(keys::SHARED);
        if let Some(playing) = &self.playing {
            self.keymap.bind_all(playing.options().game.keys);
            for &(shortcut, intent) in &playing.game.own_keys {
                self.keymap.bind(shortcut, intent);
            }
        }
    }

    /// Keeps the scores from the game's events, and passes all of them on.
    fn hear_game(&mut self) {
        let events = self.playing.as_mut().map(Playthrough::take_events);
        for event in events.unwrap_or_default() {
            self.events.push(event.clone());
            match event {
                GameEvent::Scored(score) => self.offer_best(score),
                GameEvent::Finished { outcome, score } => self.finish(outcome, score),
                GameEvent::RoundBegan => {
                    self.is_new_best = false;
                    self.celebration = None;
                }
                _ => {}
            }
        }
    }

    fn offer_best(&mut self, score: u32) {
        let Some(playing) = self.playing.as_ref().filter(|playing| !playing.is_spoilt) else {
            return;
        };
        let name = playing.options().score_name();
        if self
            .bests
            .offer(&name, score, self.is_too_easy(playing.options()))
        {
            self.is_new_best = true;
            self.events.push(GameEvent::BestBeaten { name, score });
        }
    }

    fn finish(&mut self, outcome: Outcome, score: u32) {
        let Some(playing) = &self.playing else {
            return;
        };
        let standing = self.standing(playing);
        if outcome == Outcome::Won || (standing.is_new_best && !standing.is_practice) {
            self.celebration = Some(self.wall);
        }
        self.last_scores
            .insert(playing.options().score_name(), score);
    }
}

/// Pages and notices.
impl Session {
    pub(crate) fn show(&mut self, page: Page) {
        if self.page().is_none() {
            self.tell_game(StepInput::Interrupt);
            self.events.push(GameEvent::Paused);
        }
        self.celebration = None;
        self.pages.open(page);
    }

    /// Closes the top page, if there is anything under it.
    pub(crate) fn go_back(&mut self) {
        if self.playing.is_some() || self.pages.count() > 1 {
            self.pages.close_top();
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
    }

    pub(crate) fn toggle_mute(&mut self) {
        self.is_muted = !self.is_muted;
        self.events.push(GameEvent::Muted(self.is_muted));
    }

    pub(crate) fn warn(&mut self, warning: Message) {
        log::warn!("{}", english(warning.clone()));
        self.notice = Some((warning, self.wall + NOTICE));
    }

    fn fail(&mut self, problem: Problem) {
        log::warn!("{}", english(problem.summary.clone()));
        self.show(Page::Error(problem.summary));
    }
}
