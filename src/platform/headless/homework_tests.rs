//! A link as a pupil meets it, and spelling.

use super::access_tests::set;
use super::cards_tests::{DAY, address_of, cards_page, computer, decks, paste, run, with_weather};
use super::field_tests::value;
use super::tests::common::decks::{WEATHER, cards, do_homework, join_all, read_face_up};
use super::tests::common::monkey::Monkey;
use super::tests::common::{Player, ms};
use super::web_tests::{Shared, visit_with};
use crate::toolkit::{Event, Key, Request};

pub(super) fn numbered(count: usize) -> Vec<[String; 2]> {
    (1..=count)
        .map(|number| [format!("f{number}"), format!("b{number}")])
        .collect()
}

/// From the list to the new deck's page.
pub(super) fn paste_deck(teacher: &mut Player, name: &str, pairs: &[[impl AsRef<str>; 2]]) {
    let line = |[front, back]: &[_; 2]| {
        format!(
            "{}\t{}\n",
            AsRef::<str>::as_ref(front),
            AsRef::<str>::as_ref(back)
        )
    };
    paste(teacher, &String::from_iter(pairs.iter().map(line)));
    teacher.click("Name");
    teacher.control('a');
    teacher.type_text(name);
    teacher.click("Keep");
}

fn link_to(pairs: &[[impl AsRef<str>; 2]], choices: &[&str]) -> String {
    let mut teacher = cards_page(&computer());
    paste_deck(&mut teacher, "Week 1", pairs);
    teacher.click_each(choices);
    address_of(&mut teacher)
}

pub(super) fn open_as(name: &str, address: &str, device: &Shared) -> Player {
    let mut pupil = visit_with(address, device);
    pupil.type_text(&format!("{name}\n"));
    pupil
}

pub(super) fn hand_in(pupil: &mut Player) -> String {
    pupil.click_each(&["Hand In", "Copy"]);
    pupil.clipboard.clone().unwrap()
}

/// Spells every word that is asked, until something else is wanted.
fn spell_on(player: &mut Player, pairs: &[[impl AsRef<str>; 2]]) {
    while player.component("Answer").is_some() {
        let asked = player.last_logged("asked").unwrap();
        let [front, _] = pairs
            .iter()
            .find(|[_, back]| back.as_ref() == asked)
            .unwrap();
        player.type_text(&format!("{}\n", front.as_ref()));
    }
}

#[test]
fn homework_covers_the_whole_deck_and_a_missed_pair_comes_again() {
    let pairs = numbered(20);
    let mut pupil = open_as("Ann", &link_to(&pairs, &[]), &computer());
    let rounds = do_homework(&mut pupil, &pairs, &["f3", "f17"]);
    assert!(
        rounds.iter().all(|round| (3..=6).contains(&round.len())),
        "{rounds:?}"
    );
    let times = |front: &str| {
        rounds
            .concat()
            .iter()
            .filter(|dealt| *dealt == front)
            .count()
    };
    assert!(
        pairs.iter().all(|[front, _]| times(front) >= 1) && times("f3") >= 2 && times("f17") >= 2
    );
    pupil.expect_text("You knew 18 of 20");
    pupil.type_key(Key::Enter);
    pupil.click("Share");
    let Some(Request::Share(line)) = pupil.requests.last().cloned() else {
        panic!("nothing was shared");
    };
    assert!(
        line.starts_with("simon2/Ann/Week+1/2027-03-01/")
            && line.contains("s/20/3-17/")
            && line.contains("/matched/"),
        "{line}"
    );
}

#[test]
fn homework_is_left_and_continued_whatever_is_played_between() {
    let (pairs, phone) = (numbered(12), computer());
    let address = link_to(&pairs, &[]);
    let mut pupil = open_as("Ann", &address, &phone);
    join_all(&mut pupil, &pairs, &[]);
    let reloaded = pupil.host.address();
    pupil.click_each(&["Pause", "Games", "Memory", "Card A1"]);
    drop(pupil);
    let mut pupil = open_as("Ann", &link_to(&WEATHER, &[]), &phone);
    pupil.click("Card A1");
    drop(pupil);

    // In a new tab it asks who is playing.
    let mut pupil = visit_with(&reloaded, &phone);
    pupil.click_each(&["Player Ann", "Resume"]);
    pupil.expect_title("6 of 12");
    drop(pupil);
    let mut pupil = visit_with("", &phone);
    pupil.click_each(&["Homework Week 1", "Player Ann", "Resume", "Next Round"]);
    do_homework(&mut pupil, &pairs, &[]);
    pupil.expect_text("You knew 12 of 12");
}

#[test]
fn free_play_is_never_handed_in_and_changes_no_rule() {
    let (address, phone) = (link_to(&WEATHER, &[]), computer());
    let mut pupil = open_as("Ann", &address, &phone);
    do_homework(&mut pupil, &WEATHER, &["un orage"]);
    let line = hand_in(&mut pupil);
    pupil.click("Back");
    pupil.expect_text("You knew 5 of 6");
    pupil.click_each(&["Pause", "Cards", "Deck Week 1", "Face up off", "Spell on"]);
    drop(pupil);
    let mut pupil = run(
        &[
            "memory",
            "--deck",
            "Week 1",
            "--face-up",
            "--pairs",
            "2",
            "--name",
            "Ann",
        ],
        &phone,
    );
    join_all(&mut pupil, &WEATHER, &[]);
    assert!(pupil.component("Hand In").is_none());
    pupil.click_each(&["Pause", "Cards", "Deck Week 1"]);
    assert_eq!(hand_in(&mut pupil), line);

    let again = open_as("Ann", &address, &phone);
    assert_eq!((cards(&again).len(), decks(&phone).names().len()), (12, 1));
    let cheat = run(
        &["memory", "--deck", "Week 1", "--homework", "--pairs", "2"],
        &phone,
    );
    cheat.expect_title("0 of 6 joined");
}

#[test]
fn a_link_asks_who_is_playing_each_time_and_each_has_a_mark() {
    let (address, phone) = (link_to(&WEATHER, &[]), computer());
    let mut marks = Vec::new();
    for (name, button) in [("Ann", None), ("Ben", None), ("Ann", Some("Player Ann"))] {
        let mut pupil = visit_with(&address, &phone);
        match button {
            Some(button) => pupil.click(button),
            None => pupil.type_text(&format!("\n{name}\n")),
        }
        do_homework(&mut pupil, &WEATHER, &[]);
        let line = hand_in(&mut pupil);
        let fields = Vec::from_iter(line.split('/'));
        assert_eq!(fields[1], name);
        marks.push(fields[12].to_owned());
    }
    assert!(marks[0] == marks[2] && marks[0] != marks[1]);
}

#[test]
fn the_menu_leads_with_words_that_are_due_and_the_missed_are_marked_and_first() {
    let (address, phone) = (link_to(&WEATHER, &[]), computer());
    do_homework(
        &mut open_as("Ann", &address, &phone),
        &WEATHER,
        &["la pluie"],
    );
    let mut pupil = visit_with("", &phone);
    pupil.expect_text("1 word to practise: Week 1");
    pupil.click("Practise Week 1");
    assert_eq!(read_face_up(&mut pupil)["la pluie"], "Card A1");
    let label = &pupil.host.tree().find("Card A1").unwrap().component.label;
    assert_eq!(label, "Card A1, la pluie, missed before");
    drop(pupil);
    DAY.set(1);
    visit_with("", &phone).expect_text("6 words to practise");
    assert!(
        !run(&["menu", "--name", "Ben"], &phone)
            .text()
            .contains("Week 1")
    );
}

#[test]
fn a_long_side_is_whole_on_a_phone_before_it_is_chosen() {
    let long = "A liquid turns into a gas at its surface, without boiling, as puddles do on a warm and windy day in May";
    let mut pupil = open_as(
        "Ann",
        &link_to(
            &[
                ["evaporation", long],
                ["ice", "frozen water"],
                ["dew", "drops"],
            ],
            &[],
        ),
        &computer(),
    );
    pupil.resize(320, 568);
    pupil.expect_text(long);
}

#[test]
fn either_of_two_answers_is_right() {
    let pairs = [
        ["big", "groß"],
        ["large", "groß"],
        ["large", "weit"],
        ["small", "klein"],
    ];
    let address = link_to(&pairs, &[]);
    for _ in 0..10 {
        let mut pupil = open_as("Ann", &address, &computer());
        while pupil.component("Hand In").is_none() {
            let names = read_face_up(&mut pupil);
            for [front, back] in pairs
                .iter()
                .filter(|pair| pair.iter().all(|side| names.contains_key(*side)))
            {
                pupil.advance(ms(1000));
                pupil.click_each(&[&names[*front], &names[*back]]);
            }
            pupil.advance(ms(1000));
            if pupil.component("Next Round").is_some() {
                pupil.click("Next Round");
                pupil.advance(ms(1000));
            }
        }
        pupil.expect_text("You knew 4 of 4");
    }

    let mut pupil = open_as("Ann", &link_to(&pairs, &["Spell on"]), &computer());
    spell_on(&mut pupil, &pairs);
    pupil.expect_text("You knew 4 of 4");
}

#[test]
fn a_misspelt_word_is_shown_until_enter_and_comes_again() {
    let pairs = [["l'été", "summer"], ["la forêt", "forest"]];
    let home = computer();
    paste_deck(&mut cards_page(&home), "Week 1", &pairs);
    let mut player = run(&["memory", "--deck", "Week 1", "--spell"], &home);
    let first = player.last_logged("asked").unwrap();
    let (wrong, right) = if first == "summer" {
        ("l'ete", "l'été")
    } else {
        ("la foret", "la forêt")
    };
    player.type_text(&format!("\n{wrong}\n"));
    player.advance(ms(60_000));
    player.expect_text("Nearly right");
    assert_eq!(
        player
            .host
            .tree()
            .find("Right answer")
            .unwrap()
            .component
            .label,
        right
    );
    player.type_text("\nl");
    player.expect_text(&format!("The last answer was: {right}"));
    player.click("Type é");
    player.send(Event::Composing("t".to_owned()));
    player.type_key(Key::Enter);
    drop(player);

    let mut player = run(&["resume"], &home);
    player.click("Resume");
    assert_eq!(value(&player, "Answer"), "lé");
    player.control('a');
    player.type_text(if first == "summer" {
        "LA FORÊT \n"
    } else {
        "L’été\n"
    });
    spell_on(&mut player, &pairs);
    assert_eq!(
        (
            player.logged("asked"),
            player.last_logged("matched").unwrap()
        ),
        (vec![first], right.to_owned())
    );
    player.expect_text("You knew 1 of 2");
    player.advance(ms(1000));
    player.click_each(&["Pause", "Cards"]);
    player.expect_text("2 pairs, 1 known");
}

#[test]
fn spelling_homework_can_be_reversed_and_its_line_says_spelt() {
    let pairs = numbered(8);
    let reversed = Vec::from_iter(pairs.iter().map(|[front, back]| [back, front]));
    let mut pupil = open_as(
        "Ann",
        &link_to(&pairs, &["Spell on", "Reverse on"]),
        &computer(),
    );
    pupil.click_each(&["Show Me", "Next Word"]);
    while pupil.component("Hand In").is_none() {
        spell_on(&mut pupil, &reversed);
        pupil.advance(ms(1000));
        if pupil.component("Next Round").is_some() {
            pupil.type_key(Key::Enter);
        }
    }
    assert_eq!(pupil.logged("missed"), pupil.logged("asked")[..1]);
    pupil.expect_text("You knew 7 of 8");
    assert!(hand_in(&mut pupil).contains("/spelt/"));
}

#[test]
fn a_side_that_will_be_heard_is_asked_for_its_language() {
    let (_, mut teacher) = with_weather();
    teacher.click_each(&["Listen on", "Play"]);
    teacher.expect_text("Which language is it in?");
    teacher.click("fr");
    teacher.expect_title("0 of 6 joined");

    let phone = computer();
    set(&mut run(&["menu"], &phone), "voice", "on");
    let mut pupil = visit_with(&link_to(&WEATHER, &[]), &phone);
    pupil.click_each(&["fr", "en"]);
    pupil.type_text("Ann\n");
    pupil.expect_title("0 of 6 joined");
}

/// From another window.
pub(super) fn come_back_to(window: &mut Player) {
    window.send(Event::FocusLost);
    window.send(Event::FocusGained);
    window.advance(ms(1000));
}

#[test]
fn random_input_never_breaks_spelling_and_its_replay_keeps_its_keys() {
    for seed in 0..5 {
        let mut player = run(&["memory", "--deck", "sums", "--spell"], &computer());
        let mut monkey = Monkey::new(seed, player.size());
        (0..400).for_each(|_| monkey.act(&mut player));
        assert!(!player.logged("asked").is_empty());
    }
    let home = computer();
    let mut player = run(&["memory", "--deck", "sums", "--spell"], &home);
    player.advance(ms(2000));
    player.type_text("1\n");
    drop(player);
    let mut replay = run(&["replay"], &home);
    replay.type_key(Key::Space);
    assert!(replay.component("Play").is_some(), "{}", replay.title());
}

#[test]
fn a_pupil_who_opens_two_links_at_once_is_one_pupil_with_both_on_her_menu() {
    let (pairs, phone) = (numbered(4), computer());
    drop(visit_with("name=Ann", &phone));
    let mut first = visit_with(&link_to(&WEATHER, &[]), &phone);
    first.set_focus(false);
    let mut teacher = cards_page(&computer());
    paste_deck(&mut teacher, "Week 2", &pairs);
    let mut second = visit_with(&address_of(&mut teacher), &phone);
    second.click("Player Ann");
    do_homework(&mut second, &pairs, &["f1"]);
    let second_line = hand_in(&mut second);

    first.set_focus(true);
    first.click("Player Ann");
    do_homework(&mut first, &WEATHER, &["un orage"]);
    let first_line = hand_in(&mut first);
    let mark_of = |line: &str| line.rsplit('/').nth(1).unwrap().to_owned();
    assert_eq!(mark_of(&first_line), mark_of(&second_line));

    let menu = visit_with("", &phone);
    menu.expect_text("Week 1");
    menu.expect_text("Week 2");
}

#[test]
fn an_open_menu_learns_of_homework_that_was_begun_in_another_tab() {
    let phone = computer();
    let mut menu = visit_with("name=Ann", &phone);
    menu.set_focus(false);
    drop(open_as("Ann", &link_to(&WEATHER, &[]), &phone));
    menu.set_focus(true);
    menu.expect_text("Week 1");
}
