//! The host's model: which game is on, what covers it, and what time it is.

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use super::clock::Clock;
use super::{Context, Game, GameEntry, Launch, Problem, Speed, Starter};
use crate::sound::Cue;
use crate::toolkit::window::Request;

const SIGN_OFF: Duration = Duration::from_secs(1);
const NOTICE: Duration = Duration::from_secs(8);
/// Past this, game time stretches. To catch up would skip a flash, and lose the game for the player.
const MOST_LATENESS: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings {
    pub seed: Option<u64>,
    pub speed: Speed,
    pub muted: bool,
}

/// A page that hides the board and stops its clock.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cover {
    Pause,
    Help,
    Menu,
    Error(String),
    /// The sign-off runs on wall time, so that a paused game still closes.
    Goodbye {
        until: Duration,
    },
}

pub(crate) struct Running {
    pub entry: &'static GameEntry,
    pub game: Box<dyn Game>,
}

pub(crate) struct Session {
    pub games: &'static [GameEntry],
    pub context: Context,
    /// `None` only under the menu, before a first game is chosen.
    pub running: Option<Running>,
    pub requests: Vec<Request>,
    /// The last is on top.
    covers: Vec<Cover>,
    /// A warning, and the wall time until which it shows.
    notice: Option<(String, Duration)>,
    clock: Clock,
    wall: Duration,
}

impl Session {
    pub(crate) fn new(
        games: &'static [GameEntry],
        first: Option<(&'static GameEntry, Starter)>,
        settings: Settings,
    ) -> Self {
        let mut session = Self {
            games,
            context: Context::new(settings, super::score_rules(games)),
            running: None,
            requests: Vec::new(),
            covers: vec![Cover::Menu],
            notice: None,
            clock: Clock::new(settings.speed),
            wall: Duration::ZERO,
        };
        if let Some((entry, starter)) = first {
            session.start(entry, starter);
        }
        session
    }

    pub(crate) fn cover(&self) -> Option<&Cover> {
        self.covers.last()
    }

    pub(crate) fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|(text, _)| text.as_str())
    }

    pub(crate) fn has_finished(&self) -> bool {
        self.sign_off_end().is_some_and(|until| until <= self.wall)
    }

    /// The wall time at which something next happens by itself.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        let game = self
            .playing()
            .and_then(|game| game.model().deadline())
            .map(|due| self.clock.wall_time(due));
        [
            game,
            self.sign_off_end(),
            self.notice.as_ref().map(|&(_, until)| until),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Runs each deadline up to wall time `now`, at its own game time. Says whether any was due.
    pub(crate) fn advance(&mut self, now: Duration) -> bool {
        self.wall = now;
        let mut changed = self.notice.take_if(|(_, until)| *until <= now).is_some();
        let Some(running) = self.running.as_mut().filter(|_| self.covers.is_empty()) else {
            self.clock.set(self.context.now, now);
            return changed;
        };
        let model = running.game.model_mut();
        while let Some(due) = model.deadline().map(|due| due.max(self.context.now)) {
            let Some(lateness) = now.checked_sub(self.clock.wall_time(due)) else {
                break;
            };
            if lateness > MOST_LATENESS {
                self.clock.set(due, now);
            }
            self.context.now = due;
            model.wake(&mut self.context);
            changed = true;
        }
        self.context.now = self.context.now.max(self.clock.game_time(now));
        changed
    }

    /// Lends out the game, unless it is covered.
    pub(crate) fn with_game(&mut self, act: impl FnOnce(&mut dyn Game, &mut Context)) {
        if let Some(running) = self.running.as_mut().filter(|_| self.covers.is_empty()) {
            act(&mut *running.game, &mut self.context);
        }
    }

    pub(crate) fn new_game(&mut self) {
        if self.running.is_some() {
            self.covers.clear();
            self.with_game(|game, context| game.model_mut().restart(context));
        }
    }

    pub(crate) fn interrupt(&mut self) {
        self.with_game(|game, context| game.model_mut().interrupt(context));
    }

    pub(crate) fn strobes(&self) -> bool {
        let period = self
            .running
            .as_ref()
            .and_then(|running| running.game.model().flash_period());
        period.is_some_and(|period| super::is_strobe(self.context.speed.wall_length(period)))
    }

    pub(crate) fn is_timing(&self) -> bool {
        self.playing()
            .is_some_and(|game| game.model().deadline().is_some())
    }

    pub(crate) fn show(&mut self, cover: Cover) {
        if self.covers.is_empty() {
            self.interrupt();
            self.context.cue(Cue::Silence);
            log::info!("paused");
        }
        // Asking for a page that is open goes back to it, so that what was below it stays below.
        if let Some(index) = self.covers.iter().position(|other| *other == cover) {
            self.covers.truncate(index);
        }
        self.covers
            .retain(|other| !matches!(other, Cover::Error(_)));
        self.covers.push(cover);
    }

    /// Takes off the top cover, if there is anything under it.
    pub(crate) fn go_back(&mut self) {
        if self.running.is_some() || self.covers.len() > 1 {
            self.covers.pop();
        }
        if self.covers.is_empty() {
            log::info!("resumed");
        }
    }

    /// Signs off, or at a second request ends at once.
    pub(crate) fn close(&mut self) {
        let wait = if self.sign_off_end().is_some() {
            Duration::ZERO
        } else {
            SIGN_OFF
        };
        log::info!("closing");
        self.interrupt();
        self.context.cue(Cue::Silence);
        self.covers.push(Cover::Goodbye {
            until: self.wall + wait,
        });
    }

    pub(crate) fn warn(&mut self, warning: String) {
        log::warn!("{warning}");
        self.notice = Some((warning, self.wall + NOTICE));
    }

    pub(crate) fn open_file(&mut self, path: &Path) {
        let opener = self.games.iter().find(|entry| !entry.boards.is_empty());
        let Some(entry) = opener.filter(|_| self.sign_off_end().is_none()) else {
            return;
        };
        // Reading a pipe or a device could hang the window.
        if path
            .metadata()
            .is_ok_and(|found| !found.is_file() && !found.is_dir())
        {
            return self.show(Cover::Error(
                "What was dropped is not an ordinary file.".to_owned(),
            ));
        }
        self.launch(entry, Some(path.as_os_str()));
    }

    /// Starts a game as `simon NAME ARGUMENT` would, or shows why it cannot.
    pub(crate) fn launch(&mut self, entry: &'static GameEntry, argument: Option<&OsStr>) {
        let words = [OsStr::new(entry.name), OsStr::new("--")]
            .into_iter()
            .chain(argument);
        let parsed = (entry.arguments)(clap::Command::new(entry.name)).try_get_matches_from(words);
        let mut warnings = Vec::new();
        let parsed = parsed.map_err(|error| Problem::new(error.kind().to_string()));
        match parsed.and_then(|matches| (entry.launch)(&matches, &mut warnings)) {
            Ok(Launch::Play(starter)) => self.start(entry, starter),
            Ok(Launch::Print(text)) | Err(Problem { summary: text, .. }) => {
                log::warn!("{text}");
                self.show(Cover::Error(text));
            }
        }
        warnings
            .into_iter()
            .for_each(|warning| self.warn(warning.summary));
    }

    fn start(&mut self, entry: &'static GameEntry, starter: Starter) {
        log::info!("game {}", entry.name);
        self.context.reseed();
        self.running = Some(Running {
            entry,
            game: starter(&mut self.context),
        });
        self.covers.clear();
    }

    fn playing(&self) -> Option<&dyn Game> {
        self.running
            .as_ref()
            .filter(|_| self.covers.is_empty())
            .map(|running| &*running.game)
    }

    fn sign_off_end(&self) -> Option<Duration> {
        match self.cover() {
            Some(&Cover::Goodbye { until }) => Some(until),
            _ => None,
        }
    }
}
