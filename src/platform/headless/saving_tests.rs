//! What the window says of saving is true, whatever the disk does.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;
use std::rc::Rc;

use super::access_tests::set;
use super::cards_tests::{decks, run};
use super::tests::common::decks::{WEATHER, join_all, type_deck};
use super::tests::common::{Player, ms};
use super::web_tests::{Shared, empty_folder};
use crate::games::GAMES;
use crate::host::{Library, score_rules};
use crate::platform::LocalFiles;
use crate::storage::{
    Change, DataFolder, Files, MemoryFiles, SharedChange, StoreRequest, history, journals, unsaved,
};
use crate::toolkit::{Key, Random, Request};
use crate::{host, storage};

/// As another process would open the same disk.
pub(super) fn opened(disk: &MemoryFiles) -> Shared {
    let data = DataFolder::in_memory(disk.clone(), score_rules(GAMES), jiff::ZonedDateTime::now);
    Rc::new(RefCell::new(data))
}

fn fill(disk: &MemoryFiles) {
    disk.state().fault = Some(ErrorKind::StorageFull);
}

fn free(disk: &MemoryFiles) {
    disk.state().fault = None;
}

fn text_of_decks(data: &Shared) -> String {
    let files = decks(data);
    let bytes = Vec::from_iter(
        files
            .stored()
            .files
            .values()
            .flatten()
            .flat_map(|bytes| bytes.to_vec()),
    );
    String::from_utf8(bytes).unwrap()
}

fn scores_in_history(data: &Shared) -> Vec<u32> {
    let mut scores = Vec::new();
    assert_eq!(
        history::read(&data.borrow().root, |row| scores.push(row.score)).unwrap(),
        0
    );
    scores
}

fn typed_on_a_full_disk() -> (MemoryFiles, Player) {
    let disk = MemoryFiles::default();
    let mut player = run(&["menu"], &opened(&disk));
    fill(&disk);
    player.click_each(&["Cards", "New Deck"]);
    player.type_text("un\tone\tdeux\ttwo");
    (disk, player)
}

#[test]
fn rows_typed_on_a_full_disk_are_said_to_be_unsaved_until_they_are_saved() {
    let (disk, mut player) = typed_on_a_full_disk();
    player.advance(ms(60_000));
    player.expect_text("Not saved yet. There is no room left.");
    assert!(!player.text().contains("saved as you type"));
    free(&disk);
    player.advance(ms(2000));
    player.expect_text("saved as you type");
    player.advance(ms(9000));
    assert!(!player.text().contains("Not saved") && player.next_wake().is_none());
    assert!(text_of_decks(&opened(&disk)).contains("deux\ttwo"));
}

#[test]
fn closing_tries_once_more_and_asks_if_that_fails() {
    let (disk, mut player) = typed_on_a_full_disk();
    for _ in 0..3 {
        player.close();
    }
    player.advance(ms(5000));
    player.expect_text("Close, and lose what is not saved?");
    player.click("Stay");
    free(&disk);
    player.close();
    player.advance(ms(1000));
    assert!(player.has_exited() && text_of_decks(&opened(&disk)).contains("deux"));

    let (_, mut player) = typed_on_a_full_disk();
    player.close();
    player.click("Close");
    player.advance(ms(1000));
    assert!(player.has_exited());
}

#[test]
fn a_copy_holds_what_is_unsaved_and_is_said_to_be_brought_in_only_once_it_is_saved() {
    let (_, mut player) = typed_on_a_full_disk();
    player.close();
    player.click("Save a Copy");
    let Some(Request::SaveFile { bytes, .. }) = player.requests.pop() else {
        panic!("no file was offered");
    };
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("copy.zip"), bytes).unwrap();

    let disk = MemoryFiles::default();
    let mut other = run(&["menu"], &opened(&disk));
    fill(&disk);
    other.drop_file(folder.path().join("copy.zip"));
    other.advance(ms(5000));
    assert!(!other.text().contains("Brought in"));
    free(&disk);
    other.advance(ms(2000));
    other.expect_text("Brought in");
    assert!(text_of_decks(&opened(&disk)).contains("deux"));
}

#[test]
fn new_results_are_announced_only_once_they_are_saved() {
    let disk = MemoryFiles::default();
    let mut player = run(&["menu"], &opened(&disk));
    player.click("Cards");
    type_deck(&mut player, "Week 12", &WEATHER);
    player.click_each(&["Share", "Web address"]);
    player.type_text("school.example\n");
    player.click_each(&["Copy Link", "Back", "Back", "Paste"]);
    player.type_text("Ann\n");
    join_all(&mut player, &WEATHER, &[]);
    player.click_each(&["Hand In", "Copy", "Back", "Pause", "Cards"]);
    player.click_each(&["Deck Week 12", "Results"]);
    fill(&disk);
    player.click("Paste");
    assert!(!player.text().contains("New results"));
    free(&disk);
    player.advance(ms(2000));
    player.expect_text("New results: 1");
}

#[test]
fn a_file_that_cannot_be_written_holds_up_no_other() {
    let mut disk = MemoryFiles::default();
    disk.replace(Path::new("simon/scores.txt"), b"simon-scores 2\n")
        .unwrap();
    let mut player = run(&["2"], &opened(&disk));
    player.win_rounds(1);
    player.expect_text("scores.txt: It is from a newer version");
    assert_eq!(scores_in_history(&opened(&disk)), [2]);
}

#[test]
fn quick_changes_are_one_write() {
    let disk = MemoryFiles::default();
    let data = opened(&disk);
    for number in 0..50 {
        let deck = SharedChange::Write(
            "deck-1.txt".to_owned(),
            number.to_string().as_bytes().into(),
        );
        let setting = ("volume".to_owned(), Some(number.to_string()));
        for change in [
            Change::Shared(vec![deck]),
            Change::SaveSettings(vec![setting]),
        ] {
            let request = StoreRequest::Change(0, change);
            assert!(request.can_wait());
            storage::answer(&mut data.borrow_mut(), request);
        }
    }
    data.borrow().save();
    assert_eq!(disk.state().last_stamp, 2);
    assert_eq!(text_of_decks(&opened(&disk)), "49");
}

/// The database may get none, some or all of what a page has put aside.
#[test]
fn what_a_page_put_aside_is_taken_in_exactly_once() {
    for rounds_that_arrive in 0..=2 {
        let mirror = MemoryFiles::default();
        let data = opened(&mirror);
        let mut player = run(&["2"], &data);
        player.win_rounds(1);
        mirror.state().changed.clear();
        let mut databases = vec![mirror.duplicate()];
        for _ in 0..2 {
            player.click("Next Round");
            player.win_rounds(1);
            databases.push(mirror.duplicate());
        }
        let text = unsaved::text(&data.borrow(), &mirror).unwrap();

        let database = &databases[rounds_that_arrive];
        for _ in 0..2 {
            let next = opened(database);
            assert!(unsaved::take_in(&text, &next.borrow(), database));
            next.borrow().save();
        }
        assert_eq!(scores_in_history(&opened(database)), [2, 3, 4]);
        let mut later = run(&["resume"], &opened(database));
        later.click("Resume");
        later.expect_title("Round 3: Correct");
        later.click("Games");
        later.expect_text("Best 4");
    }
}

#[test]
fn what_version_1_put_aside_is_taken_in_and_no_damage_to_it_causes_a_panic() {
    let sample = include_str!("../../../tests/saved/unsaved-version-1.txt");
    let disk = MemoryFiles::default();
    let data = opened(&disk);
    assert!(unsaved::take_in(sample, &data.borrow(), &disk));
    assert_eq!(data.borrow().root.scores().unwrap().0["classic"], 7);
    let mut random = Random::new(1);
    for _ in 0..500 {
        let mut bytes = sample.as_bytes().to_vec();
        bytes[random.below(sample.len())] = b"09\t\n=a/"[random.below(7)];
        unsaved::take_in(
            &String::from_utf8_lossy(&bytes),
            &empty_folder().borrow(),
            &disk,
        );
    }
}

/// What one window has done.
#[derive(Clone, Default)]
struct Work {
    /// Of each round of classic that it finished.
    seeds_of_rounds: Vec<u64>,
    /// By the seed of each game of Memory.
    flips: BTreeMap<u64, usize>,
    words: Vec<String>,
    setting: Option<String>,
}

struct Window {
    player: Player,
    /// Each has a setting of its own to change.
    key: &'static str,
    done: Work,
    /// All that it had done when it last said that everything was saved.
    saved: Work,
}

impl Window {
    fn act(&mut self, random: &mut Random) {
        let Self { player, done, .. } = self;
        player.advance(ms(random.below(3000) as u64));
        let mut go_to = |tile: &str| {
            player.type_key(Key::F(10));
            if player.host.tree().page != "menu" {
                player.type_key(Key::F(10));
            }
            player.click(tile);
            if player.is_enabled("Resume") {
                player.click("Resume");
            }
            player.host.tree().page
        };
        let number = random.below(1_000_000);
        match random.below(4) {
            0 if go_to("Classic") == "board" => {
                player.type_key(Key::F(2));
                player.wait_for("your turn");
                player.click_pads(&[1; 4]);
                done.seeds_of_rounds
                    .push(player.host.session.playing().unwrap().recording.seed);
            }
            1 if go_to("Memory") == "board" => {
                player.advance(ms(1500));
                let card = if player.is_enabled("Card A1") {
                    "Card A1"
                } else {
                    "Card B1"
                };
                player.click(card);
                let flips = player.title().split(' ').nth(2).unwrap().parse().unwrap();
                done.flips
                    .insert(player.host.session.playing().unwrap().recording.seed, flips);
            }
            2 if go_to("Cards") == "decks" => {
                player.click("New Deck");
                player.type_text(&format!("w{number}\tx"));
                done.words.push(format!("w{number}\tx"));
            }
            3 => {
                let value = (50 + number % 50).to_string();
                set(player, self.key, &value);
                done.setting = Some(value);
            }
            _ => {}
        }
        self.listen();
    }

    fn listen(&mut self) {
        if !self.player.text().contains("Not saved") {
            self.saved = self.done.clone();
        }
    }

    fn check(&self, data: &Shared, seed: u64) {
        let root = &data.borrow().root;
        let mut seeds = Vec::new();
        assert_eq!(history::read(root, |row| seeds.push(row.seed)).unwrap(), 0);
        for own in &self.saved.seeds_of_rounds {
            assert_eq!(
                seeds.iter().filter(|other| *other == own).count(),
                1,
                "run {seed}"
            );
        }
        let library = Library {
            games: GAMES,
            files: &LocalFiles,
            decks: decks(data),
        };
        let mut flips = BTreeMap::new();
        for name in journals::latest_names(root).unwrap() {
            let text = journals::read(root, &name).unwrap().unwrap();
            let game = host::restore(&text, &library)
                .unwrap_or_else(|fault| panic!("run {seed}: {}", fault.report()));
            let count = String::from_utf8_lossy(&text.bytes)
                .matches(" press ")
                .count();
            let most = flips.entry(game.recording.seed).or_insert(0);
            *most = count.max(*most);
        }
        for (game, count) in &self.saved.flips {
            assert!(flips.get(game) >= Some(count), "run {seed}");
        }
        let decks = text_of_decks(data);
        assert!(
            self.saved.words.iter().all(|word| decks.contains(word)),
            "run {seed}"
        );
        let mut settings = storage::settings::read(root)
            .unwrap()
            .into_iter()
            .filter_map(|line| line.setting);
        let value = settings
            .find(|(key, _)| key == self.key)
            .map(|(_, value)| value);
        assert!(
            value == self.saved.setting || value == self.done.setting,
            "run {seed}"
        );
    }
}

#[test]
fn whatever_either_of_two_windows_called_saved_is_there_at_the_end() {
    const FAULTS: [Option<ErrorKind>; 5] = [
        None,
        None,
        Some(ErrorKind::StorageFull),
        Some(ErrorKind::PermissionDenied),
        Some(ErrorKind::NotConnected),
    ];
    for seed in 0..40 {
        let (disk, mut random) = (MemoryFiles::default(), Random::new(seed));
        let open = || run(&["menu"], &opened(&disk));
        let mut windows = ["volume", "voice-rate"].map(|key| Window {
            player: open(),
            key,
            done: Work::default(),
            saved: Work::default(),
        });
        for _ in 0..80 {
            let window = &mut windows[random.below(2)];
            match random.below(20) {
                0..4 => disk.state().fault = FAULTS[random.below(FAULTS.len())],
                // It is killed, with all that it had not saved.
                4 => {
                    window.player = open();
                    window.done = window.saved.clone();
                }
                _ => window.act(&mut random),
            }
        }
        free(&disk);
        // Half of the runs end at once. In the others, everything must come to be saved.
        for window in windows.iter_mut().filter(|_| seed % 2 == 0) {
            window.player.advance(ms(2000));
            assert!(!window.player.text().contains("Not saved"), "run {seed}");
            window.listen();
        }
        for window in &windows {
            window.check(&opened(&disk), seed);
        }
    }
}
