//! A robot that also reads the log, and so knows the answers.

#![allow(dead_code, reason = "each test file uses its own part")]

pub mod decks;
pub mod greedy;
pub mod monkey;
pub mod scenes;
pub mod stacker;

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::time::Duration;

use simon::{Key, Robot};

pub const WHITE: u32 = 0xFFFFFF;

thread_local! {
    /// The log of the last player that this thread launched.
    static LOG: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

struct Capture;

impl log::Log for Capture {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("simon")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            LOG.with_borrow_mut(|log| {
                log.as_mut()
                    .map(|lines| lines.push(record.args().to_string()))
            });
        }
    }

    fn flush(&self) {}
}

/// The arguments for every game, and for each mode that has a model of its own.
pub fn every_game() -> Vec<&'static str> {
    let mut games = Robot::games();
    games.push("tetris --pieces tetrominoes");
    games.push("memory --face-up");
    games
}

pub fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// The contrast ratio of WCAG 2.
pub fn contrast(a: u32, b: u32) -> f64 {
    let luminance = |pixel: u32| {
        let linear = |shift: u32| match f64::from(pixel >> shift & 0xFF) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05
    };
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

pub struct Player(Robot);

impl Deref for Player {
    type Target = Robot;

    fn deref(&self) -> &Robot {
        &self.0
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Robot {
        &mut self.0
    }
}

impl Player {
    pub fn launch(arguments: &str) -> Self {
        Self::launch_with(arguments.split_whitespace())
    }

    pub fn launch_with<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Self {
        Self::of(|| Robot::launch(arguments).unwrap())
    }

    /// The log begins afresh before `open` is called.
    pub fn of(open: impl FnOnce() -> Robot) -> Self {
        log::set_logger(&Capture).ok();
        log::set_max_level(log::LevelFilter::Debug);
        LOG.set(Some(Vec::new()));
        Self(open())
    }

    pub fn log(&self) -> Vec<String> {
        LOG.with_borrow(Clone::clone).unwrap()
    }

    /// The rest of each line that begins with `event`.
    pub fn logged(&self, event: &str) -> Vec<String> {
        let rest = |line: &String| Some(line.strip_prefix(event)?.strip_prefix(' ')?.to_owned());
        LOG.with_borrow(|log| log.iter().flatten().filter_map(rest).collect())
    }

    pub fn last_logged(&self, event: &str) -> Option<String> {
        let rest = |line: &String| Some(line.strip_prefix(event)?.strip_prefix(' ')?.to_owned());
        LOG.with_borrow(|log| log.iter().flatten().rev().find_map(rest))
    }

    #[track_caller]
    pub fn expect_title(&self, words: &str) {
        assert!(
            self.title().contains(words),
            "no {words:?} in {:?}",
            self.title()
        );
    }

    #[track_caller]
    pub fn expect_text(&self, words: &str) {
        assert!(
            self.text().contains(words),
            "no {words:?} in {:?}",
            self.text()
        );
    }

    /// Lets the game run until its title has `words`, and returns how long that took.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> Duration {
        let mut waited = Duration::ZERO;
        while !self.title().contains(words) {
            let wait = self
                .next_wake()
                .unwrap_or_else(|| panic!("{words:?} never came: {:?}", self.title()));
            self.advance(wait);
            waited += wait;
        }
        waited
    }

    pub fn control(&mut self, letter: char) {
        self.press_key(Key::Control);
        self.type_key(Key::Char(letter));
        self.release_key(Key::Control);
    }

    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.type_key(match letter {
                ' ' => Key::Space,
                '\t' => Key::Tab,
                '\n' => Key::Enter,
                _ => Key::Char(letter),
            });
        }
    }

    #[track_caller]
    pub fn click_each(&mut self, names: &[&str]) {
        for name in names {
            self.click(name);
        }
    }

    pub fn click_at(&mut self, x: i32, y: i32) {
        self.move_mouse(x, y);
        self.press_mouse();
        self.release_mouse();
    }

    pub fn is_enabled(&self, name: &str) -> bool {
        self.component(name)
            .is_some_and(|component| component.enabled)
    }

    pub fn focused(&self) -> Option<String> {
        self.components()
            .into_iter()
            .find(|component| component.focused)
            .map(|component| component.name)
    }

    #[track_caller]
    pub fn tab_to(&mut self, name: &str) {
        for _ in 0..=self.components().len() {
            if self.focused().as_deref() == Some(name) {
                return;
            }
            self.type_key(Key::Tab);
        }
        panic!("Tab does not reach {name:?} in {:?}", self.title());
    }

    /// With two switches: Space moves the ring, and Enter goes into a row or presses.
    #[track_caller]
    pub fn press_by_switch(&mut self, name: &str) {
        for _ in 0..200 {
            match self.focused() {
                Some(button) if button == name => return self.type_key(Key::Enter),
                Some(_) => self.type_key(Key::Space),
                None => self.type_key(Key::Enter),
            }
        }
        panic!("the ring never came to {name}");
    }

    pub fn pixel(&mut self, x: i32, y: i32) -> u32 {
        let width = self.size().0 as i32;
        self.pixels()[(y * width + x) as usize]
    }

    pub fn middle_of(&mut self, name: &str) -> u32 {
        let found = self.component(name).unwrap();
        self.pixel(found.x + found.width / 2, found.y + found.height / 2)
    }

    /// Sits through a Simon game's playback, and returns its pads, counted from 1.
    #[track_caller]
    pub fn watch(&mut self) -> Vec<usize> {
        self.wait_for("your turn");
        self.logged("sequence")
            .pop()
            .unwrap()
            .split(' ')
            .map(|pad| pad.parse().unwrap())
            .collect()
    }

    pub fn click_pads(&mut self, pads: &[usize]) {
        pads.iter()
            .for_each(|pad| self.click(&format!("Pad {pad}")));
    }

    pub fn win_rounds(&mut self, count: usize) {
        for _ in 0..count {
            let sequence = self.watch();
            self.click_pads(&sequence);
        }
    }

    /// Enters the sequence with another pad at `step`, which counts from 0.
    pub fn slip_at(&mut self, step: usize) {
        let mut sequence = self.watch();
        sequence[step] = sequence[step] % 4 + 1;
        self.click_pads(&sequence);
    }
}

/// Memory's pairs for these arguments, as two card names each. It plays a game of its own, so call it first.
pub fn memory_pairs(seed: u64) -> Vec<[String; 2]> {
    let mut spy = Player::launch(&format!("memory --seed {seed}"));
    for card in spy
        .components()
        .into_iter()
        .filter(|component| component.name.starts_with("Card "))
    {
        spy.click(&card.name);
    }
    let mut flips = spy.logged("flip");
    flips.sort_by_key(|flip| flip[3..].to_owned());
    flips
        .chunks(2)
        .map(|pair| [0, 1].map(|index| format!("Card {}", &pair[index][..2])))
        .collect()
}
