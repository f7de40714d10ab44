//! Looking through a table of any deck.

use std::collections::BTreeMap;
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

pub const WEATHER: [[&str; 2]; 6] = [
    ["la neige", "snow"],
    ["le vent", "wind"],
    ["la pluie", "rain"],
    ["le soleil", "sun"],
    ["un orage", "a storm"],
    ["le brouillard", "fog"],
];

/// From the Cards page to the new deck's own screen.
pub fn type_deck(player: &mut Player, name: &str, pairs: &[[&str; 2]]) {
    player.click("New Deck");
    for [front, back] in pairs {
        player.type_text(&format!("{front}\t{back}\n"));
    }
    player.click("Name");
    player.type_text(name);
    player.click("Done");
}

/// Each face-up card's name, by its text.
pub fn read_face_up(player: &mut Player) -> BTreeMap<String, String> {
    let mut names = BTreeMap::new();
    for card in cards(player) {
        player.click(&card);
        let chosen = player.last_logged("chose").unwrap();
        names.insert(chosen.split_once(' ').unwrap().1.to_owned(), card.clone());
        player.click(&card);
    }
    names
}

/// Plays a face-up game to its end, and misses each of the fronts `to_miss` once. Returns the fronts that were dealt.
pub fn join_all(
    player: &mut Player,
    pairs: &[[impl AsRef<str>; 2]],
    to_miss: &[&str],
) -> Vec<String> {
    let names = read_face_up(player);
    let pairs = pairs
        .iter()
        .map(|[front, back]| [front.as_ref(), back.as_ref()]);
    let dealt = Vec::from_iter(pairs.filter(|[front, _]| names.contains_key(*front)));
    for missed in to_miss {
        let [_, other_back] = dealt.iter().find(|[front, _]| front != missed).unwrap();
        player.click(&names[*missed]);
        player.click(&names[*other_back]);
    }
    for side in dealt.iter().flatten() {
        player.advance(ms(1500));
        player.click(&names[*side]);
    }
    player.advance(ms(3000));
    dealt.iter().map(|[front, _]| front.to_string()).collect()
}

/// Plays homework by matching to its end, and misses each of the fronts `to_miss` once. Returns each round's fronts.
pub fn do_homework(
    player: &mut Player,
    pairs: &[[impl AsRef<str>; 2]],
    to_miss: &[&str],
) -> Vec<Vec<String>> {
    let (mut rounds, mut to_miss) = (Vec::new(), to_miss.to_vec());
    loop {
        let names = read_face_up(player);
        let now = Vec::from_iter(to_miss.extract_if(.., |front| names.contains_key(*front)));
        rounds.push(join_all(player, pairs, &now));
        if player.component("Next Round").is_none() {
            return rounds;
        }
        player.click("Next Round");
        player.advance(ms(1000));
    }
}
