//! What a game's scores, ends and notes mean for its player.

use super::{Profile, World};
use crate::host::{Ending, Event, Playthrough};
use crate::storage::Errand;
use crate::storage::conditions::Conditions;
use crate::storage::history::Row;
use crate::toolkit::Means;

impl Profile {
    /// Says whether it is a new best.
    pub(super) fn offer_best(
        &mut self,
        score: u32,
        playing: &Playthrough,
        world: &mut World,
    ) -> bool {
        let name = playing.score_name();
        if playing.is_spoilt || !self.bests.offer(&name, score, playing.is_too_easy()) {
            return false;
        }
        if !playing.is_too_easy() {
            let (name, ticket) = (name.clone(), playing.journal.ticket);
            world.store.send(Errand::SaveBest {
                name,
                score,
                ticket,
            });
        }
        world.emit(Event::BestBeaten { name, score });
        true
    }

    pub(super) fn add_to_history(
        &mut self,
        ending: Ending,
        playing: &Playthrough,
        world: &mut World,
    ) {
        let options = playing.options();
        let length = options
            .speed
            .wall_length(playing.now() - playing.round_start);
        self.last_scores.insert(playing.score_name(), ending.score);
        let row = Box::new(Row {
            game: options.game.name.to_owned(),
            options: options.own_summary(playing.time_limits()),
            result: ending.outcome.name().to_owned(),
            score: ending.score,
            seconds: length.as_secs_f64(),
            speed: options.speed.to_string(),
            seed: playing.recording.seed,
            is_practice: playing.is_practice(),
            is_ranked: playing.round_score == Some(ending.score),
            details: ending.details,
            ..Row::default()
        });
        if ending.wants_earlier_scores {
            world.store.send(Errand::ReadEarlierScores(row.clone()));
        }
        let ticket = playing.journal.ticket;
        let conditions = Conditions {
            input: playing.usual_means().map_or("", Means::name).to_owned(),
            settings: self.preferences.values.that_bear_on_scores(),
        };
        world.store.send(Errand::AddToHistory {
            row,
            conditions,
            ticket,
        });
    }

    /// A note from a practice game lasts only as long as the window.
    pub(super) fn note(
        &mut self,
        name: &'static str,
        text: String,
        playing: &Playthrough,
        world: &mut World,
    ) {
        let pairs = vec![(playing.options().game.name.to_owned(), text)];
        match playing.is_practice() {
            true => self.remembered.replace(name, pairs),
            false => self.keep(name, pairs, world),
        }
    }

    pub(super) fn note_if_longest(
        &mut self,
        name: &'static str,
        text: String,
        playing: &Playthrough,
        world: &mut World,
    ) {
        let kept = self.remembered.values(name, playing.options().game.name);
        if !playing.is_spoilt && kept.iter().all(|kept| kept.len() < text.len()) {
            self.note(name, text, playing, world);
        }
    }
}
