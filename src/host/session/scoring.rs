//! What a game's scores, ends and notes mean for its player.

use super::event::Event;
use super::{Profile, Services};
use crate::host::{Ending, Options, Playthrough, Speed, TimeLimits};
use crate::storage::conditions::Conditions;
use crate::storage::{Change, HistoryRow, Query};
use crate::toolkit::InputDevice;

impl Profile {
    /// Of a game that would start now, as people read it.
    pub(crate) fn best(&self, options: &Options, has_chosen_seed: bool) -> Option<String> {
        let is_practice = has_chosen_seed || options.speed != Speed::NORMAL;
        let mut name = self.score_name(options)?;
        if options.game.has_time_limits && !self.preferences.settings.has_time_limits {
            name = TimeLimits::Off.marking(&name);
        }
        let best = self.bests.get(&name, is_practice)?;
        Some(options.game.score_text(best, &name))
    }

    /// Says whether it is a new best.
    pub(crate) fn offer_best(
        &mut self,
        score: u32,
        playing: &Playthrough,
        services: &mut Services,
    ) -> bool {
        let name = playing.score_name();
        if playing.became_practice || !self.bests.offer(&name, score, playing.is_too_easy()) {
            return false;
        }
        if !playing.is_too_easy() {
            let (name, journal_id) = (name.clone(), playing.journal.journal_id);
            services.store.change(Change::SaveBest {
                name,
                score,
                journal_id,
            });
        }
        services.emit(Event::BestBeaten { name, score });
        true
    }

    pub(crate) fn add_to_history(
        &mut self,
        ending: Ending,
        playing: &Playthrough,
        services: &mut Services,
    ) {
        let options = playing.options();
        let length = playing.round_length();

        let row = Box::new(HistoryRow {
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
            ..HistoryRow::default()
        });
        if ending.wants_earlier_scores {
            services.store.ask(Query::EarlierScores(row.clone()));
        }
        let journal_id = playing.journal.journal_id;
        let conditions = Conditions {
            input: playing
                .usual_input_device()
                .map_or("", InputDevice::name)
                .to_owned(),
            settings: self.preferences.values.that_bear_on_scores(),
        };
        services.store.change(Change::AddToHistory {
            row,
            conditions,
            journal_id,
        });
    }

    /// A note from a practice game lasts only as long as the window.
    pub(crate) fn note(
        &mut self,
        name: &'static str,
        text: String,
        playing: &Playthrough,
        services: &mut Services,
    ) {
        let pairs = vec![(playing.options().game.name.to_owned(), text)];
        match playing.is_practice() {
            true => self.remembered.replace(name, pairs),
            false => self.keep(name, pairs, services),
        }
    }

    pub(crate) fn note_if_longest(
        &mut self,
        name: &'static str,
        text: String,
        playing: &Playthrough,
        services: &mut Services,
    ) {
        let kept = self.remembered.values(name, playing.options().game.name);
        if !playing.became_practice && kept.iter().all(|kept| kept.len() < text.len()) {
            self.note(name, text, playing, services);
        }
    }
}
