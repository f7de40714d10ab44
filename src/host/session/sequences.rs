//! The last sequence played and the longest repeated, which a game can offer to play back.

use super::Session;
use crate::host::GameEntry;
use crate::storage::Errand;

/// They are kept with the menu's options, under these names, which are no game's.
pub(super) const LAST: &str = "last-sequence";
pub(super) const LONGEST: &str = "longest-sequence";

impl Session {
    /// Pads count from 0. It is empty if there is none yet.
    pub(super) fn sequence(&self, which: &str, game: &GameEntry) -> Vec<usize> {
        let mut lines = self.remembered.iter();
        let line = lines.find(|[name, key, _]| name == which && key == game.name);
        let numbers = line.map_or("", |[_, _, numbers]| numbers).split(' ');
        numbers
            .filter_map(|number| number.parse::<usize>().ok()?.checked_sub(1))
            .collect()
    }

    /// A sequence from a practice game lasts only as long as the window.
    pub(super) fn keep_sequence(&mut self, which: &'static str, pads: &[usize]) {
        let Some(playing) = &self.playing else {
            return;
        };
        let game = playing.options().game;
        if which == LONGEST
            && (playing.is_spoilt || pads.len() <= self.sequence(LONGEST, game).len())
        {
            return;
        }
        let numbers: Vec<String> = pads.iter().map(|pad| (pad + 1).to_string()).collect();
        if !self.standing(playing).is_practice {
            let pairs = vec![(game.name.to_owned(), numbers.join(" "))];
            self.errands
                .push(Errand::SaveOptions { game: which, pairs });
        }
        self.remembered.retain(|[name, ..]| name != which);
        self.remembered
            .push([which.to_owned(), game.name.to_owned(), numbers.join(" ")]);
    }
}
