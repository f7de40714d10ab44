//! `cargo bench`: the figures of docs/performance.md, which also gives the method.
//!
//! `cargo bench -- WORD` runs only the parts with that word in their name. The `extra` ones are
//! slow, and run only so.

#[path = "../../tests/common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod decks;
#[cfg(target_os = "linux")]
#[path = "../../tests/desktop/mod.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod from_outside;
#[cfg(target_os = "linux")]
mod full_desktop;
#[cfg(target_os = "linux")]
mod in_a_browser;
mod painting;
mod samples;
#[cfg(target_os = "linux")]
mod saved_games;
#[cfg(target_os = "linux")]
mod screen_watcher;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(target_os = "linux")]
mod steadiness;
mod term;
#[cfg(target_os = "linux")]
#[path = "../../tests/web/mod.rs"]
mod web;

const PARTS: &[(&str, fn())] = &[
    #[cfg(target_os = "linux")]
    ("launch, against the floor", from_outside::launch),
    #[cfg(target_os = "linux")]
    ("play, against the floor", from_outside::play),
    #[cfg(target_os = "linux")]
    ("extra: against AWT", from_outside::against_awt),
    #[cfg(target_os = "linux")]
    ("sound against light", sound::against_light),
    #[cfg(target_os = "linux")]
    ("flashes with every core busy", steadiness::flashes),
    #[cfg(target_os = "linux")]
    ("extra: pages at rest", steadiness::pages_at_rest),
    #[cfg(target_os = "linux")]
    ("extra: opening decks", decks::opening),
    #[cfg(target_os = "linux")]
    ("extra: memory over time", steadiness::memory),
    #[cfg(target_os = "linux")]
    ("extra: saved games, resuming", saved_games::resuming),
    #[cfg(target_os = "linux")]
    ("extra: saved games, the history", saved_games::history),
    #[cfg(target_os = "linux")]
    (
        "the web page, against its floor",
        in_a_browser::against_the_floor,
    ),
    ("painting at 4K", painting::at_4k),
    ("painting tetrominoes at level 20", painting::at_level_20),
    ("editing a long deck", painting::long_deck),
    ("extra: many decks", term::many_decks),
    ("length of the sequence", painting::by_length),
];

fn main() {
    let word = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'))
        .unwrap_or_default();
    let is_wanted = |name: &str| match word.is_empty() {
        true => !name.starts_with("extra"),
        false => name.contains(&word),
    };
    for (name, part) in PARTS.iter().filter(|(name, _)| is_wanted(name)) {
        println!("\n## {name}\n");
        part();
    }
}
