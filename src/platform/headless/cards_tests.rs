//! The Cards page, and a teacher's week with it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use jiff::{SignedDuration, Timestamp, ZonedDateTime};

use super::Robot;
use super::field_tests::value;
use super::tests::common::decks::{WEATHER, cards, join_all, read_face_up, sample, type_deck};
use super::tests::common::{Player, ms};
use super::web_tests::{Shared, visit_with};
use crate::decks::DeckStore;
use crate::decks::study::words;
use crate::games::GAMES;
use crate::host::score_rules;
use crate::storage::{DataFolder, MemoryFiles};
use crate::toolkit::{Chosen, Event, Key, Request};

thread_local! {
    pub(super) static DAY: Cell<i64> = const { Cell::new(0) };
}

/// Its date is `DAY` days after 1 March 2027.
pub(super) fn computer() -> Shared {
    let now = || {
        let time = "2027-03-01T12:00Z".parse::<Timestamp>().unwrap()
            + SignedDuration::from_hours(24 * DAY.get());
        ZonedDateTime::new(time, jiff::tz::TimeZone::UTC)
    };
    Rc::new(RefCell::new(DataFolder::in_memory(
        MemoryFiles::default(),
        score_rules(GAMES),
        now,
    )))
}

pub(super) fn run(arguments: &[&str], computer: &Shared) -> Player {
    let words = arguments.iter().map(Into::into).collect();
    Player::of(|| Robot::launch_with(GAMES, words, Rc::clone(computer)).unwrap())
}

pub(super) fn decks(computer: &Shared) -> Rc<DeckStore> {
    let files = DeckStore::new(computer.borrow().now, 1);
    files.take_stored(computer.borrow().decks());
    files
}

pub(super) fn cards_page(computer: &Shared) -> Player {
    let mut player = run(&["menu"], computer);
    player.click("Cards");
    player
}

pub(super) fn with_weather() -> (Shared, Player) {
    let computer = computer();
    let mut player = cards_page(&computer);
    type_deck(&mut player, "Week 12", &WEATHER);
    (computer, player)
}

pub(super) fn paste(player: &mut Player, text: &str) {
    player.send(Event::Pasted(Some(text.to_owned())));
}

/// The text of the file that was last offered or printed.
pub(super) fn last_file(player: &Player) -> String {
    match player.requests.last().unwrap().clone() {
        Request::SaveFile { bytes, .. } => String::from_utf8(bytes).unwrap(),
        Request::SavePage { address: text, .. } | Request::Print { html: text, .. } => text,
        other => panic!("{other:?}"),
    }
}

pub(super) fn csv_of_deck(player: &mut Player) -> String {
    player.click("Save as CSV");
    last_file(player)
        .replace("\r\n", "\n")
        .replace("\u{FEFF}front,back\n", "")
}

/// What follows the `#` of the open deck's link.
pub(super) fn address_of(teacher: &mut Player) -> String {
    teacher.click("Share");
    if teacher.component("Web address").is_some() {
        teacher.type_text("school.example/simon/#game=memory\n");
    }
    teacher.click_each(&["Copy Link", "Back"]);
    let link = teacher.clipboard.clone().unwrap();
    link.strip_prefix("https://school.example/simon/#")
        .unwrap()
        .to_owned()
}

fn record(computer: &Shared) -> Vec<String> {
    let rows = words::table(&decks(computer)).rows;
    rows.iter().map(|cells| cells.join(",")).collect()
}

#[test]
fn a_typed_deck_is_saved_at_each_key_and_belongs_to_every_player() {
    let computer = computer();
    let mut teacher = cards_page(&computer);
    teacher.click("New Deck");
    teacher.type_text("la neige\tsnow\tle vent\nwind\nhalf");
    teacher.expect_text("2 pairs. Rows with only one side, which are not dealt: 1.");

    let mut pupil = run(
        &["memory", "--deck", "new DECK", "--face-up", "--name", "Ann"],
        &computer,
    );
    assert_eq!(
        Vec::from_iter(read_face_up(&mut pupil).into_keys()),
        ["la neige", "le vent", "snow", "wind"]
    );
    assert_eq!(
        pupil.logged("options"),
        ["players=1 strength=sharp deck=\"New deck\" face-up=on"]
    );
}

#[test]
fn a_deck_is_renamed_copied_and_removed_and_each_is_undone() {
    let (_, mut player) = with_weather();
    player.click_each(&["Copy", "Rename"]);
    for (name, refusal) in [
        ("week 12", "already"),
        ("Sums", "already"),
        (" ", "Type a name"),
    ] {
        player.control('a');
        player.type_text(&format!("{name}\n"));
        player.expect_text(refusal);
    }
    player.type_text("Week 9\n");
    player.click_each(&["Edit", "Row 1", "Remove Row"]);
    assert_eq!(value(&player, "Front 1"), "le vent");
    player.click_each(&["Undo", "Done", "Remove"]);
    assert!(player.component("Deck Week 9").is_none());
    player.control('z');
    let names = player.components().into_iter().map(|found| found.name);
    assert_eq!(
        Vec::from_iter(names.filter(|name| name.starts_with("Deck "))),
        ["Deck Week 9", "Deck Week 12"]
    );
    player.click("Deck Week 9");
    assert!(csv_of_deck(&mut player).starts_with("la neige,snow\nle vent"));
}

#[test]
fn pasted_lines_become_rows_and_nothing_is_left_out_unseen() {
    let mut player = cards_page(&computer());
    player.click("New Deck");
    paste(&mut player, "un\tone\r\ndeux\ttwo\r\n");
    paste(
        &mut player,
        "Week 3\n\ntrois - three\nquatre - four\nquatre - four",
    );
    player.expect_text("Skipped line 1: it looks like a title. Skipped line 5: it repeats");
    player.click_each(&["Keep", "Front 5"]);
    paste(&mut player, "cinq\nsix");
    player.click("Back 5");
    paste(&mut player, "five\nsix");
    player.click("Back 1");
    paste(&mut player, ", a");
    player.click("Done");
    assert_eq!(
        csv_of_deck(&mut player),
        "un,\"one, a\"\ndeux,two\ntrois,three\nquatre,four\ncinq,five\nsix,six\n"
    );
}

#[test]
fn open_shows_what_was_read_and_a_wrong_guess_is_one_click_to_mend() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week_3.csv");
    std::fs::write(&path, "French;English;Note\nun;one;a\n-ment;-ly;b\n").unwrap();
    let mut player = cards_page(&computer());
    player.send(Event::FileChosen(Chosen::Path(path.clone())));
    player.expect_text("Front: French Back: English un one");
    for (button, words) in [
        ("no", "3 pairs"),
        ("yes", "2 pairs"),
        ("Back column more", "un a"),
        ("Back column less", "un one"),
        ("Swap Sides", "one un"),
    ] {
        player.click(button);
        player.expect_text(words);
    }
    player.click("Keep");
    player.expect_title("deck week 3");
    player.expect_text("Front language English Back language Français");

    // What is saved is safe in a spreadsheet, and reads back as it was.
    assert_eq!(csv_of_deck(&mut player), "one,un\n'-ly,'-ment\n");
    std::fs::write(&path, last_file(&player)).unwrap();
    player.drop_file(&path);
    player.expect_text("one un -ly -ment");
}

#[test]
fn photos_outlive_their_originals_travel_in_a_page_and_go_with_their_deck() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["green_frog.png", "turned.jpg"] {
        std::fs::copy(sample("photos").join(name), folder.path().join(name)).unwrap();
    }
    let home = computer();
    let mut teacher = cards_page(&home);
    teacher.drop_file(folder.path());
    drop(folder);
    assert_eq!(value(&teacher, "Back 1"), "green frog");
    teacher.click_each(&["Done", "Share", "Save as Page"]);
    let address = last_file(&teacher);
    teacher.click("Back");
    teacher.click("Print");
    assert_eq!(last_file(&teacher).matches("data:image/jpeg").count(), 2);

    let mut pupil = visit_with(&address, &computer());
    pupil.type_text("Ann\n");
    // A picture that is missing shows its name.
    assert_eq!(pupil.text().matches("green frog").count(), 1);
    assert_eq!(cards(&pupil).len(), 4);

    teacher.click_each(&["Remove", "Back"]);
    DAY.set(31);
    teacher.click_each(&["Cards", "Back"]);
    assert_eq!(decks(&home).stored().files.len(), 0);
}

#[test]
fn editing_or_removing_a_deck_changes_no_saved_game() {
    let (computer, mut player) = with_weather();
    player.click_each(&[
        "Play",
        "Card A1",
        "Card A1",
        "Pause",
        "Cards",
        "Deck Week 12",
        "Edit",
        "Front 1",
    ]);
    player.type_text("s");
    player.click_each(&["Done", "Remove"]);
    drop(player);
    let mut player = run(&["resume"], &computer);
    player.click("Resume");
    assert_eq!(join_all(&mut player, &WEATHER, &[]).len(), 6);
    player.expect_title("finished");
}

#[test]
fn a_wrong_join_is_a_miss_of_the_card_chosen_first_and_matches_can_stay() {
    let (_, mut player) = with_weather();
    player.click_each(&["Matches stay", "Play"]);
    let names = read_face_up(&mut player);
    for text in ["snow", "le vent", "la pluie", "un orage", "a storm"] {
        player.click(&names[text]);
    }
    assert_eq!(player.logged("missed"), ["la neige"]);
    assert_eq!(player.logged("matched"), ["un orage"]);
    assert_eq!(player.title(), "Memory - 1 of 6 joined");
    assert!(!player.is_enabled(&names["a storm"]));
    player.expect_text("a storm");
}

#[test]
fn the_missed_come_first_and_the_known_wait_1_2_4_8_and_16_days() {
    let pairs = Vec::from_iter((0..20).map(|number| [format!("f{number}"), format!("b{number}")]));
    let computer = computer();
    let mut player = cards_page(&computer);
    paste(
        &mut player,
        &String::from_iter(pairs.iter().map(|pair| pair.join("\t") + "\n")),
    );
    player.click_each(&["Keep", "Play"]);
    let missed = read_face_up(&mut player).into_keys().next_back().unwrap();
    let first = join_all(&mut player, &pairs, &[&missed]);
    player.expect_text(&format!("Look at these again {missed}"));
    player.click("New Game");
    let second = join_all(&mut player, &pairs, &[]);
    assert_eq!(
        Vec::from_iter(second.iter().filter(|front| first.contains(front))),
        [&missed]
    );
    player.click_each(&["Pause", "Cards"]);
    player.expect_text("20 pairs, 15 known");

    let (computer, _) = with_weather();
    let mut boxes = String::new();
    for day in [0, 0, 1, 2, 3, 6, 7, 14, 15, 31] {
        DAY.set(day);
        join_all(
            &mut run(&["memory", "--deck", "Week 12", "--face-up"], &computer),
            &WEATHER,
            &[],
        );
        boxes.extend(record(&computer)[0].chars().last());
    }
    assert_eq!(boxes, "1122334455");
}

#[test]
fn a_correction_keeps_the_record_a_new_word_does_not_and_a_seed_leaves_it_alone() {
    let (computer, mut player) = with_weather();
    let seeded = || {
        run(
            &[
                "memory",
                "--deck",
                "Week 12",
                "--face-up",
                "--seed",
                "3",
                "--pairs",
                "2",
            ],
            &computer,
        )
    };
    let before = join_all(&mut seeded(), &WEATHER, &[]);
    assert!(record(&computer).is_empty());

    player.click("Play");
    join_all(&mut player, &WEATHER, &["la neige", "le vent"]);
    assert_eq!(join_all(&mut seeded(), &WEATHER, &[]), before);
    player.click_each(&["Pause", "Cards", "Deck Week 12", "Edit", "Back 1"]);
    player.type_text("fall\nle chat\ncat");
    assert_eq!(
        record(&computer)[..2],
        [
            ",Week 12,la neige,snowfall,1,1,0",
            ",Week 12,la pluie,rain,1,0,1"
        ]
    );
}

#[test]
fn a_list_that_is_only_a_file_has_a_record_too() {
    let (folder, computer) = (tempfile::tempdir().unwrap(), computer());
    let path = folder.path().join("week.txt");
    for snow in ["snwo", "snow"] {
        let pairs = [["la neige", snow], ["le vent", "wind"]];
        std::fs::write(&path, pairs.map(|pair| pair.join("\t")).join("\n")).unwrap();
        let arguments = [
            "memory",
            "--face-up",
            "--name",
            "Bo",
            "--deck",
            path.to_str().unwrap(),
        ];
        join_all(&mut run(&arguments, &computer), &pairs, &["la neige"]);
    }
    assert!(record(&computer).contains(&"Bo,week.txt,la neige,snow,2,2,0".to_owned()));
}

#[test]
fn a_link_that_was_cut_short_says_so_and_keeps_nothing() {
    let (_, mut teacher) = with_weather();
    let (address, phone) = (address_of(&mut teacher), computer());
    for end in [5, 7, 10, 40, address.len() - 2] {
        visit_with(&address[..end], &phone).expect_text("cut short");
    }
    assert!(decks(&phone).stored().files.is_empty());
}

#[test]
fn of_ten_thousand_rows_only_those_in_sight_are_made_and_the_last_can_be_typed_in() {
    let mut player = cards_page(&computer());
    player.click("New Deck");
    paste(
        &mut player,
        &String::from_iter((0..10_000).map(|number| format!("f{number}\tb{number}\n"))),
    );
    player.advance(ms(9000));
    player.press_key(Key::Control);
    player.type_key(Key::End);
    player.release_key(Key::Control);
    assert!(player.components().len() < 300);
    player.click("Front 10001");
    player.type_text("a\tb\tc\td");
    player.expect_text("10002 pairs");
}

#[test]
fn a_switch_makes_a_pasted_deck_and_plays_it() {
    let mut player = cards_page(&computer());
    player.clipboard = Some("un\tone\ndeux\ttwo".to_owned());
    super::access_tests::set(&mut player, "switch", "step");
    for name in ["Paste", "Keep", "Play"] {
        player.press_by_switch(name);
    }
    player.expect_title("0 of 2 joined");
}
