//! The game on the board, and its clock.

use std::time::Duration;

use super::event::Event;
use super::unfinished::UnfinishedGames;
use super::{Profile, Services};
use crate::host::game::clock::Clock;
use crate::host::playthrough::dealing::Learner;
use crate::host::playthrough::recording::Recording;
use crate::host::{Effect, Options, Outcome, Playthrough, Speed, TimeLimits, file_option};
use crate::toolkit::{Problem, Random};

/// Past this, game time stretches. To catch up would skip a flash, and lose the player's game.
const MOST_LATENESS: Duration = Duration::from_millis(50);

pub(crate) struct Board {
    /// `None` only under the menu, before a game is chosen.
    pub playing: Option<Playthrough>,
    /// The wall time at which a celebration began.
    pub celebration: Option<Duration>,
    pub(crate) is_new_best: bool,
    pub(crate) earlier_scores: Vec<u32>,
    /// The date of the latest end.
    pub(crate) ended_on: String,
    /// It was given for the menu, and goes to the first game that is chosen there.
    pub(crate) menu_seed: Option<u64>,
    pub(crate) unfinished: UnfinishedGames,
    next_seed: u64,
    clock: Clock,
}

impl Board {
    pub(crate) fn new(fresh_seed: u64) -> Self {
        Self {
            playing: None,
            celebration: None,
            is_new_best: false,
            earlier_scores: Vec::new(),
            ended_on: String::new(),
            menu_seed: None,
            unfinished: UnfinishedGames::default(),
            next_seed: fresh_seed,
            clock: Clock::new(Speed::NORMAL, Duration::ZERO, Duration::ZERO),
        }
    }

    /// Makes a new game, which is not yet on the board.
    pub(crate) fn prepare(
        &mut self,
        options: Options,
        chosen_seed: Option<u64>,
        profile: &Profile,
    ) -> Result<Playthrough, Problem> {
        let mut options = self.with_what_is_carried(options, chosen_seed.is_some());
        // A chosen seed alone must say what is played.
        if chosen_seed.is_none() {
            options = profile.with_what_is_carried(&options);
        }
        let recording = Recording::new(
            options,
            chosen_seed.unwrap_or(self.next_seed),
            chosen_seed.is_some(),
        );
        let mut new = Playthrough::begin_for(
            Some(Learner {
                name: profile.name(),
            }),
            recording,
        )?;
        new.journal.journal_id = self.unfinished.new_journal_id();
        self.next_seed = Random::seed_after(self.next_seed);
        Ok(new)
    }

    pub(crate) fn start(
        &mut self,
        new: Playthrough,
        profile: &mut Profile,
        services: &mut Services,
    ) {
        if let Some((key, value)) = new
            .game
            .carries
            .as_ref()
            .filter(|_| !new.recording.has_known_seed)
        {
            profile.carry_over(new.options(), key, value, services);
        }
        // What is wrong with a file is said once, and not again for each game with it.
        let said = self
            .playing
            .as_ref()
            .map_or(&[][..], |old| &old.game.warnings);
        for warning in new
            .game
            .warnings
            .iter()
            .filter(|warning| !said.contains(warning))
        {
            services.warn(warning.clone());
        }
        self.unfinished
            .set_aside(self.playing.take(), &new.options().slot(), services);
        services.emit(Event::Started {
            seed: new.recording.seed,
            options: new.options().summary(TimeLimits::On),
        });
        self.put(new, services);
    }

    /// Brings back an unfinished game.
    pub(crate) fn resume(&mut self, old: Playthrough, profile: &Profile, services: &mut Services) {
        let game = old.options().game.name;
        self.clear(services);
        self.unfinished
            .stored
            .retain(|other| *other != old.options().slot());
        services.emit(Event::Continued(game));
        let best = profile.bests.get(&old.score_name(), old.is_too_easy());
        let holds_the_best = best.is_some() && best == old.round_score;
        self.put(old, services);
        self.is_new_best = holds_the_best;
    }

    /// The seed of the next game in the run that is on the board, if that has chosen seeds.
    pub(crate) fn seed_in_run(&self) -> Option<u64> {
        let recording = &self.playing.as_ref()?.recording;
        recording
            .has_known_seed
            .then(|| Random::seed_after(recording.seed))
    }

    pub(crate) fn clear(&mut self, services: &mut Services) {
        self.unfinished.put_previous_away(services);
        self.unfinished.put_away(self.playing.take(), services);
    }

    /// The slots of the games that can be continued, the latest first.
    pub(crate) fn unfinished_games(&self) -> impl Iterator<Item = String> {
        let at_hand = [&self.playing, &self.unfinished.previous]
            .into_iter()
            .flatten();
        let in_progress = at_hand.filter(|game| game.is_unfinished());
        in_progress
            .map(|game| game.options().slot())
            .chain(self.unfinished.stored.iter().cloned())
    }

    #[allow(dead_code, reason = "only a web page needs it")]
    pub(crate) fn is_fetching(&self) -> bool {
        self.unfinished.wanted.is_some()
    }

    pub(crate) fn has_unfinished(&self, slot: &str) -> bool {
        self.unfinished_games().any(|other| other == slot)
    }

    /// The slot of the game that the bar's Continue brings back, until this one's first move.
    pub(crate) fn replaced_game(&self) -> Option<String> {
        let playing = self.playing.as_ref().filter(|playing| !playing.has_moves)?;
        Some(playing.options().slot()).filter(|slot| self.has_unfinished(slot))
    }

    /// In wall time.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        Some(self.clock.wall_time(self.playing.as_ref()?.deadline()?))
    }

    /// While a page covers the game, its time stands still.
    pub(crate) fn stand_still(&mut self, now: Duration) {
        if let Some(playing) = &self.playing {
            self.clock.set(playing.now(), now);
        }
    }

    /// Runs each deadline at its own game time. Says whether any was due.
    pub(crate) fn advance(&mut self, now: Duration) -> bool {
        let Some(playing) = &mut self.playing else {
            return false;
        };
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
        has_woken
    }

    /// Writes the journal, keeps what the game has told of its score, and passes all of it on.
    pub(crate) fn take_game_effects(&mut self, profile: &mut Profile, services: &mut Services) {
        let Some(playing) = &mut self.playing else {
            return;
        };
        self.unfinished.write_journal(playing, services);
        for effect in playing.take_effects() {
            services.effects.add(effect.clone());
            match effect {
                Effect::Score(score) => {
                    self.is_new_best |= profile.offer_best(score, playing, services)
                }
                Effect::End(ending) => {
                    let is_a_true_best = self.is_new_best && !playing.is_practice();
                    let is_worth_it = ending.outcome == Outcome::Won || is_a_true_best;
                    if is_worth_it && !profile.preferences.settings.is_gentle {
                        self.celebration = Some(services.now);
                    }
                    if ending.outcome == Outcome::Won && profile.preferences.settings.is_for_a_child
                    {
                        services.emit(Event::Rewarded);
                    }
                    profile.add_to_history(ending, playing, services);
                    self.ended_on = playing.options().library.decks.now().date().to_string();
                }
                Effect::NewRound => {
                    self.is_new_best = false;
                    self.celebration = None;
                }
                Effect::NextOption(key, value) if !playing.is_practice() => {
                    profile.remember(&playing.next_options(), services);
                    profile.carry_over(playing.options(), key, &value, services);
                }
                Effect::Note(name, text) => profile.note(name, text, playing, services),
                Effect::LongestNote(name, text) => {
                    profile.note_if_longest(name, text, playing, services)
                }
                _ => {}
            }
        }
    }

    fn put(&mut self, game: Playthrough, services: &Services) {
        self.clock = Clock::new(game.options().speed, game.now(), services.now);
        self.playing = Some(game);
        self.earlier_scores.clear();
        self.is_new_best = false;
        self.celebration = None;
    }

    /// From the game on the board. A run with a chosen seed neither gives to others nor takes from them.
    fn with_what_is_carried(&self, options: Options, has_chosen_seed: bool) -> Options {
        let Some(old) = self
            .playing
            .as_ref()
            .filter(|old| old.recording.has_known_seed == has_chosen_seed)
        else {
            return options;
        };
        let file_of =
            |options: &Options| file_option(options.game).map(|(spec, _)| options.settled(spec));
        let is_same_game = old.options().game.name == options.game.name;
        match &old.game.carries {
            Some((key, value)) if is_same_game && file_of(old.options()) == file_of(&options) => {
                options.with(key, value)
            }
            _ => options,
        }
    }
}
