//! Starting a game, running it, and keeping its scores.

use std::time::Duration;

use super::{Session, is_too_easy, sequences};
use crate::host::clock::Clock;
use crate::host::{
    GameEvent, Options, Outcome, Page, Playthrough, Random, Recording, Step, StepInput, file_option,
};
use crate::storage::Errand;
use crate::storage::history::Row;
use crate::toolkit::Message;

/// Past this, game time stretches. To catch up would skip a flash, and lose the player's game.
const MOST_LATENESS: Duration = Duration::from_millis(50);

impl Session {
    /// Every new game begins here.
    pub(crate) fn start(&mut self, options: Options) {
        let options = self.with_what_is_carried(options);
        let recording = Recording::new(options, self.next_seed, self.has_known_seed);
        let mut playthrough = match Playthrough::begin(recording) {
            Ok(playthrough) => playthrough,
            Err(problem) => return self.fail(problem),
        };
        let mut warnings = self.new_warnings(playthrough.options());
        warnings.extend(playthrough.game.warnings.clone());
        playthrough.journal.ticket = self.new_ticket();
        self.set_aside(playthrough.options().game.name);
        self.events.push(GameEvent::Started {
            seed: self.next_seed,
            options: playthrough.options().summary(),
        });
        self.next_seed = Random::seed_after(self.next_seed);
        self.note_recent_file(playthrough.options());
        for warning in warnings {
            self.warn(warning);
        }
        self.put_on_board(playthrough);
        self.hear_game();
    }

    /// What is wrong with a file is said once, and not again for each game with it.
    fn new_warnings(&self, options: &Options) -> Vec<Message> {
        let warnings_of = |options: &Options| {
            [
                (options.game.warnings)(options),
                (options.game.doubts)(options),
            ]
            .concat()
        };
        let warnings = warnings_of(options);
        match &self.playing {
            Some(playing) if warnings_of(playing.options()) == warnings => Vec::new(),
            _ => warnings,
        }
    }

    fn with_what_is_carried(&self, options: Options) -> Options {
        let Some(playing) = &self.playing else {
            return options;
        };
        let file_of = |options: &Options| {
            file_option(options.game).map(|(spec, _)| options.settled(spec.key))
        };
        let has_same_file = playing.options().game.name == options.game.name
            && file_of(playing.options()) == file_of(&options);
        match &playing.game.carries {
            Some((key, value)) if has_same_file => options.with(key, value),
            _ => options,
        }
    }

    /// Starts what may be another game altogether.
    pub(crate) fn open(&mut self, options: Options) {
        let options = self.with_fresh_file(options);
        if !options.paths().is_empty() {
            self.remember(&options);
        }
        self.open_as_read(options);
    }

    pub(super) fn open_as_read(&mut self, options: Options) {
        self.events.push(GameEvent::Opened(options.game.name));
        self.remember_for_named_player(&options);
        self.was_opened_from_menu = true;
        self.start(options);
    }

    /// The command line's defaults must not undo what was set up for a player.
    pub(super) fn open_first(&mut self, options: Options) {
        self.events.push(GameEvent::Opened(options.game.name));
        if !options.is_default() {
            self.remember_for_named_player(&options);
        }
        self.start(options);
    }

    pub(crate) fn new_game(&mut self) {
        if let Some(playing) = &self.playing {
            let options = self.with_fresh_file(playing.options().clone());
            self.start(options);
        }
    }

    pub(crate) fn change_option(&mut self, key: &str, value: &str) {
        let Some(playing) = self
            .playing
            .as_ref()
            .filter(|playing| playing.options().get(key) != value)
        else {
            return;
        };
        let mut changed = playing.options().with(key, value);
        // The other options give way to one that cannot go with them.
        if changed.check().is_err() {
            changed = Options::defaults(changed.game, changed.speed).with(key, value);
        }
        if playing.is_in_progress() {
            return self.show(Page::Question(changed));
        }
        self.switch_to(changed);
    }

    pub(crate) fn switch_to(&mut self, options: Options) {
        let options = self.with_fresh_file(options);
        self.remember_for_named_player(&options);
        self.start(options);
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

    pub(super) fn put_on_board(&mut self, playthrough: Playthrough) {
        self.clock = Clock::new(playthrough.options().speed, playthrough.now(), self.wall);
        if let Some(clash) = self.settings.clash_with_board(&playthrough.game.own_keys) {
            self.warn(clash);
        }
        self.playing = Some(playthrough);
        self.earlier_scores.clear();
        self.is_new_best = false;
        self.celebration = None;
        self.pages.close_all();
        self.prepare_page();
        self.tell_game_of_settings();
    }

    /// Runs each deadline at its own game time. Says whether any was due.
    pub(super) fn advance_game(&mut self) -> bool {
        let now = self.wall;
        let Some(playing) = &mut self.playing else {
            return false;
        };
        if self.pages.top().is_some() {
            self.clock.set(playing.now(), now);
            return false;
        }
        let mut has_woken = false;
        while let Some(due) = playing.deadline()
            && let Some(lateness) = now.checked_sub(self.clock.wall_time(due))
        {
            if lateness > MOST_LATENESS {
                self.clock.set(due, now);
            }
            playing.run_until(due);
            has_woken = true;
        }
        if has_woken {
            playing.note_time();
        }
        playing.run_until(self.clock.game_time(now));
        self.hear_game();
        has_woken
    }

    /// Writes the journal, keeps the scores from the game's events, and passes all of them on.
    pub(super) fn hear_game(&mut self) {
        self.write_journal();
        let events = self.playing.as_mut().map(Playthrough::take_events);
        for event in events.unwrap_or_default() {
            self.events.push(event.clone());
            match event {
                GameEvent::Scored(score) => self.offer_best(score),
                GameEvent::Finished { outcome, score } => self.finish(outcome, score),
                GameEvent::SequenceRepeated(pads) => self.keep_sequence(sequences::LONGEST, &pads),
                GameEvent::LastSequence(pads) => self.keep_sequence(sequences::LAST, &pads),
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
        let is_practice = is_too_easy(playing);
        if !self.bests.offer(&name, score, is_practice) {
            return;
        }
        if !is_practice {
            let ticket = playing.journal.ticket;
            self.errands.push(Errand::SaveBest {
                name: name.clone(),
                score,
                ticket,
            });
        }
        self.is_new_best = true;
        self.events.push(GameEvent::BestBeaten { name, score });
    }

    fn finish(&mut self, outcome: Outcome, score: u32) {
        let Some(playing) = &self.playing else {
            return;
        };
        let options = playing.options();
        let standing = self.standing(playing);
        let is_worth_it =
            outcome == Outcome::Won || (standing.is_new_best && !standing.is_practice);
        if is_worth_it && !self.settings.is_gentle() {
            self.celebration = Some(self.wall);
        }
        self.last_scores.insert(options.score_name(), score);
        let row = Row {
            game: options.game.name.to_owned(),
            options: options.own_summary(),
            result: outcome.name().to_owned(),
            score,
            seconds: options
                .speed
                .wall_length(playing.now() - playing.round_start)
                .as_secs_f64(),
            speed: options.speed.to_string(),
            seed: playing.recording.seed,
            is_practice: standing.is_practice,
            is_ranked: playing.round_score == Some(score),
            details: playing.details.clone(),
            ..Row::default()
        };
        if options.game.shows_earlier_scores {
            self.errands
                .push(Errand::ReadEarlierScores(Box::new(row.clone())));
        }
        let ticket = playing.journal.ticket;
        self.errands.push(Errand::AddToHistory {
            row: Box::new(row),
            ticket,
        });
    }
}
