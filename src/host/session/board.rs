//! The game on the board, and its clock.

use crate::host::context::Past;
use std::time::Duration;

use super::shelf::Shelf;
use super::{Profile, World};
use crate::host::clock::Clock;
use crate::host::{
    Event, Options, Outcome, Playthrough, Problem, Random, Recording, Speed, Tiding, TimeLimits,
    file_option,
};

/// Past this, game time stretches. To catch up would skip a flash, and lose the player's game.
const MOST_LATENESS: Duration = Duration::from_millis(50);

pub(crate) struct Board {
    /// `None` only under the menu, before a game is chosen.
    pub playing: Option<Playthrough>,
    /// The wall time at which a celebration began.
    pub celebration: Option<Duration>,
    pub(super) is_new_best: bool,
    pub(super) earlier_scores: Vec<u32>,
    /// The date of the latest end.
    pub(super) ended_on: String,
    pub(super) was_opened_from_menu: bool,
    pub(super) has_known_seed: bool,
    pub(super) shelf: Shelf,
    next_seed: u64,
    clock: Clock,
}

impl Board {
    pub(super) fn new(chosen_seed: Option<u64>, fresh_seed: u64) -> Self {
        Self {
            playing: None,
            celebration: None,
            is_new_best: false,
            earlier_scores: Vec::new(),
            ended_on: String::new(),
            was_opened_from_menu: false,
            has_known_seed: chosen_seed.is_some(),
            shelf: Shelf::default(),
            next_seed: chosen_seed.unwrap_or(fresh_seed),
            clock: Clock::new(Speed::NORMAL, Duration::ZERO, Duration::ZERO),
        }
    }

    /// Makes a new game, which is not yet on the board.
    pub(super) fn prepare(
        &mut self,
        options: Options,
        player: Option<&str>,
    ) -> Result<Playthrough, Problem> {
        let past = Past {
            archive: options.library.archive.clone(),
            player: player.map(str::to_owned),
        };
        let options = self.with_what_is_carried(options);
        let recording = Recording::new(options, self.next_seed, self.has_known_seed);
        let mut new = Playthrough::begin_after(Some(past), recording)?;
        new.journal.ticket = self.shelf.new_ticket();
        self.next_seed = Random::seed_after(self.next_seed);
        Ok(new)
    }

    pub(super) fn start(&mut self, new: Playthrough, world: &mut World) {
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
            world.warn(warning.clone());
        }
        self.shelf
            .set_aside(self.playing.take(), new.options().game.name, world);
        world.emit(Event::Started {
            seed: new.recording.seed,
            options: new.options().summary(TimeLimits::On),
        });
        self.put(new, world);
    }

    /// Brings back an unfinished game.
    pub(super) fn carry_on(&mut self, old: Playthrough, profile: &Profile, world: &mut World) {
        let game = old.options().game.name;
        self.clear(world);
        self.shelf.stored.retain(|other| other != game);
        world.emit(Event::Continued(game));
        let best = profile.bests.get(&old.score_name(), old.is_too_easy());
        let holds_the_best = best.is_some() && best == old.round_score;
        self.put(old, world);
        self.is_new_best = holds_the_best;
    }

    pub(super) fn clear(&mut self, world: &mut World) {
        self.shelf.put_previous_away(world);
        self.shelf.put_away(self.playing.take(), world);
    }

    /// The names of the games that can be continued, the latest first.
    pub(super) fn unfinished_games(&self) -> impl Iterator<Item = &str> {
        let at_hand = [&self.playing, &self.shelf.previous].into_iter().flatten();
        let in_progress = at_hand.filter(|game| game.is_in_progress());
        let stored = self.shelf.stored.iter().map(String::as_str);
        in_progress
            .map(|game| game.options().game.name)
            .chain(stored)
    }

    /// In wall time.
    pub(super) fn deadline(&self) -> Option<Duration> {
        Some(self.clock.wall_time(self.playing.as_ref()?.deadline()?))
    }

    /// While a page covers the game, its time stands still.
    pub(super) fn stand_still(&mut self, now: Duration) {
        if let Some(playing) = &self.playing {
            self.clock.set(playing.now(), now);
        }
    }

    /// Runs each deadline at its own game time. Says whether any was due.
    pub(super) fn advance(&mut self, now: Duration) -> bool {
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
    pub(super) fn hear_game(&mut self, profile: &mut Profile, world: &mut World) {
        let Some(playing) = &mut self.playing else {
            return;
        };
        self.shelf.write_journal(playing, world);
        for tiding in playing.take_tidings() {
            world.audience.add(tiding.clone());
            match tiding {
                Tiding::Score(score) => {
                    self.is_new_best |= profile.offer_best(score, playing, world)
                }
                Tiding::End(ending) => {
                    let is_a_true_best = self.is_new_best && !playing.is_practice();
                    let is_worth_it = ending.outcome == Outcome::Won || is_a_true_best;
                    if is_worth_it && !profile.preferences.settings.is_gentle {
                        self.celebration = Some(world.now);
                    }
                    profile.add_to_history(ending, playing, world);
                    self.ended_on = playing.options().library.archive.now().date().to_string();
                }
                Tiding::NewRound => {
                    self.is_new_best = false;
                    self.celebration = None;
                }
                Tiding::NextOption(..) if !playing.is_practice() => {
                    profile.remember_if_named(&playing.next_options(), world)
                }
                Tiding::Note(name, text) => profile.note(name, text, playing, world),
                Tiding::LongestNote(name, text) => {
                    profile.note_if_longest(name, text, playing, world)
                }
                _ => {}
            }
        }
    }

    fn put(&mut self, game: Playthrough, world: &World) {
        self.clock = Clock::new(game.options().speed, game.now(), world.now);
        self.playing = Some(game);
        self.earlier_scores.clear();
        self.is_new_best = false;
        self.celebration = None;
    }

    fn with_what_is_carried(&self, options: Options) -> Options {
        let Some(old) = &self.playing else {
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
