//! A model's whole world: it reads the time and chance here, and leaves its effects here.

use std::time::Duration;

use super::{GameTime, Random, Settings, Speed};
use crate::sound::{Cue, Note, Timbre};
use crate::storage::scores::{Record, Rules, Scores};
use crate::toolkit::KeyCaps;

pub(crate) struct Context {
    pub now: GameTime,
    pub random: Random,
    pub speed: Speed,
    pub key_caps: KeyCaps,
    pub(super) has_sound: bool,
    /// A button whose next press was probably meant for the moment before.
    pub surprise: Option<&'static str>,
    /// A result has just appeared.
    pub has_ended: bool,
    /// The player has seen a sequence too often for this game to set a best.
    pub is_spoilt: bool,
    next_seed: u64,
    muted: bool,
    cues: Vec<Cue>,
    rules: Rules,
    bests: Scores,
    /// A known sequence or a slower clock would make a best too easy.
    saves_bests: bool,
    records: Vec<Record>,
}

impl Context {
    pub(crate) fn new(settings: Settings, rules: Rules) -> Self {
        let seed = settings.seed.unwrap_or_else(Random::fresh_seed);
        Self {
            now: GameTime::ZERO,
            random: Random::new(seed),
            speed: settings.speed,
            key_caps: KeyCaps::default(),
            has_sound: true,
            surprise: None,
            has_ended: false,
            is_spoilt: false,
            next_seed: seed,
            muted: settings.muted,
            cues: Vec::new(),
            rules,
            bests: Scores::new(),
            saves_bests: settings.seed.is_none() && settings.speed == Speed::NORMAL,
            records: Vec::new(),
        }
    }

    /// Moves on to the next seed, for a new game.
    pub(crate) fn reseed(&mut self) {
        log::info!("seed {}", self.next_seed);
        self.random = Random::new(self.next_seed);
        self.next_seed = Random::seed_after(self.next_seed);
        self.is_spoilt = false;
        self.cue(Cue::Silence);
    }

    pub(crate) fn cue(&mut self, cue: Cue) {
        if !self.muted {
            self.cues.push(cue);
        }
    }

    pub(crate) fn play(&mut self, note: Note, length: Duration) {
        self.cue(Cue::Play {
            note,
            delay: Duration::ZERO,
            length,
        });
    }

    /// Plays MIDI notes quietly, one after another, each for `length`.
    pub(crate) fn play_effect(&mut self, numbers: &[u8], timbre: Timbre, length: Duration) {
        for (&number, index) in numbers.iter().zip(0..) {
            self.cue(Cue::Play {
                note: Note::midi(number, timbre).quiet(),
                delay: length * index,
                length,
            });
        }
    }

    pub(crate) fn best(&self, name: &str) -> Option<u32> {
        self.bests.get(name).copied()
    }

    /// Keeps `score` if it beats the best of that name, and says whether it did.
    pub(crate) fn offer_best(&mut self, name: &str, score: u32) -> bool {
        if self.is_spoilt {
            return false;
        }
        let beaten = self.rules.merge(&mut self.bests, name, score);
        if beaten {
            log::info!("best {name} {score}");
            self.records
                .extend(self.saves_bests.then(|| (name.to_owned(), score)));
        }
        beaten
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.is_spoilt || !self.saves_bests
    }

    pub(super) fn learn_bests(&mut self, stored: Scores) {
        for (name, score) in stored {
            self.rules.merge(&mut self.bests, &name, score);
        }
    }

    pub(super) fn is_muted(&self) -> bool {
        self.muted
    }

    pub(super) fn toggle_mute(&mut self) {
        self.cue(Cue::Silence);
        self.muted = !self.muted;
        log::info!("sound {}", if self.muted { "off" } else { "on" });
    }

    pub(super) fn take_effects(&mut self) -> (Vec<Cue>, Vec<Record>) {
        (
            std::mem::take(&mut self.cues),
            std::mem::take(&mut self.records),
        )
    }

    /// For testing a model alone.
    #[cfg(test)]
    pub fn seeded(seed: u64) -> Self {
        Self::new(
            Settings {
                seed: Some(seed),
                speed: Speed::NORMAL,
                muted: true,
            },
            Rules::default(),
        )
    }
}
