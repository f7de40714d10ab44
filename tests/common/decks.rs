//! Looking through a table of any deck.

use std::path::{Path, PathBuf};

use super::{Player, ms};

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/decks")
        .join(name)
}

/// Their names, in reading order.
pub fn cards(player: &Player) -> Vec<String> {
    let names = player
        .components()
        .into_iter()
        .map(|component| component.name);
    names.filter(|name| name.starts_with("Card ")).collect()
}

/// Each card's name, and its text as the log has it.
pub fn turn_every_card(player: &mut Player) -> Vec<(String, String)> {
    let mut turned = Vec::new();
    for card in cards(player) {
        player.click(&card);
        let flip = player.logged("flip").pop().unwrap();
        let (_, text) = flip.split_once(' ').unwrap();
        turned.push((card, text.to_owned()));
        player.advance(ms(1300));
    }
    turned
}
