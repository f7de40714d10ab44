//! Which tiles a player's menu has. A helper chooses them with the setting `games`.

use super::{GAMES, SMALL_CHILD, SettingValues};
use crate::host::GameEntry;

/// The one tile that is no game.
pub(crate) const CARDS: &str = "cards";

impl SettingValues {
    pub(crate) fn shows(&self, tile: &str) -> bool {
        self.shown_tiles().contains(&tile)
    }

    /// The value of `games` with that tile shown or hidden the other way. `None` if no tile would be left.
    pub(crate) fn with_tile_turned(&self, tile: &str) -> Option<String> {
        let mut names = all(self.games);
        names.retain(|&name| self.shows(name) != (name == tile));
        (!names.is_empty()).then(|| names.join(" "))
    }

    fn shown_tiles(&self) -> Vec<&str> {
        let chosen = self.get(&GAMES);
        if chosen != GAMES.default {
            return chosen.split(' ').collect();
        }
        if self.get(&SMALL_CHILD) == "off" {
            return all(self.games);
        }
        let suitable = self
            .games
            .iter()
            .filter(|game| !game.for_a_small_child.is_empty());
        suitable.map(|game| game.name).collect()
    }
}

pub(super) fn all(games: &[GameEntry]) -> Vec<&'static str> {
    games.iter().map(|game| game.name).chain([CARDS]).collect()
}

/// The names in the menu's order, with spaces between. `None` if there is none, or one is unknown.
pub(super) fn checked(value: &str, games: &[GameEntry]) -> Option<String> {
    let value = value.to_lowercase();
    let given = Vec::from_iter(value.split([' ', ',', ';']).filter(|name| !name.is_empty()));
    let mut names = all(games);
    let are_known = given.iter().all(|name| names.contains(name));
    names.retain(|name| given.contains(name));
    (are_known && !names.is_empty()).then(|| names.join(" "))
}
