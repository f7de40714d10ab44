//! What the host does for a web page: the address, Back, fingers, and the browser's own keys.

use super::tests::common::decks::{WEATHER, do_homework, sample};
use super::tests::common::scenes;
use crate::toolkit::{Chosen, Request};
use std::cell::RefCell;
use std::rc::Rc;

use super::tests::common::{Player, every_game, ms};
use super::{Robot, data_folder_in_memory};
use crate::driver::address;
use crate::games::GAMES;
use crate::host::{Device, score_rules};
use crate::locales::Language;
use crate::platform::LocalFiles;
use crate::storage::DataFolder;
use crate::toolkit::{Event, Key, Random};

pub(super) const BROWSER: Device = Device {
    language: Language::ENGLISH,
    has_command_key: false,
    is_browser: true,
    may_lose_store: true,
    has_share_sheet: true,
    is_touch: false,
    wants_less_motion: false,
};

pub(super) type Shared = Rc<RefCell<DataFolder>>;

pub(super) fn empty_folder() -> Shared {
    Rc::new(RefCell::new(data_folder_in_memory(score_rules(GAMES))))
}

pub(super) fn visit_with(address: &str, data: &Shared) -> Player {
    Player::of(|| {
        let launch = address::launch(address, None, &LocalFiles, &mut data.borrow_mut());
        Robot::open_on(BROWSER, launch, Rc::clone(data))
    })
}

fn visit(address: &str) -> Player {
    visit_with(address, &empty_folder())
}

#[test]
fn an_address_gives_what_its_command_line_gives() {
    let mut by_flags = Player::launch("classic 5 --seed 1234 --speed 2 --name Ann");
    by_flags.watch();
    let expected = by_flags.log();
    for address in [
        "game=classic&length=5&seed=1234&speed=2&name=Ann",
        "name=Ann&speed=2.0&seed=1234&length=5&",
        "Game=Classic&LENGTH=%205&seed=1234&speed=2&name=%22Ann%22",
    ] {
        let mut page = visit(address);
        page.watch();
        assert_eq!(page.log(), expected, "{address}");
    }
    assert_eq!(visit("").title(), "Simon - choose a game");
}

#[test]
fn every_games_options_line_is_an_address_and_so_is_the_address_that_it_shows() {
    for game in every_game() {
        let by_flags = Player::launch(&format!("{game} --seed 7 --speed 0.5"));
        let expected = by_flags.log();
        let name = &by_flags.logged("game")[0];
        let options = by_flags.logged("options")[0].replace(' ', "&");
        let page = visit(&format!("game={name}&seed=7&{options}"));
        assert_eq!(page.log(), expected);
        assert_eq!(visit(&page.host.address()).log(), expected);
    }
}

#[test]
fn a_bad_address_is_named_over_the_menu_and_keeps_its_player() {
    for (address, words) in [
        (
            "length=0",
            "length=0, but length must be a whole number from 1 to 1000",
        ),
        (
            "game=chess",
            "game=chess, but game must be one of classic, arcade",
        ),
        (
            "game=tetris&length=4",
            "“length”, which is none of name, seed",
        ),
        ("game=menu&length=4", "“length”, which is none of"),
        ("seed=-1", "seed=-1"),
        ("speed=9", "speed=9"),
        (
            "game=tetris&sprint=on",
            "A sprint is played with the tetrominoes",
        ),
        (
            "game=layout&board=keypda",
            "Did you mean the built-in `keypad`?",
        ),
    ] {
        let mut page = visit(&format!("{address}&name=Ann"));
        page.expect_text(words);
        page.click("Back");
        page.expect_title("choose a game");
        assert_eq!(page.host.address(), "name=Ann");
    }
    visit("seed=1&seed=2").expect_text("“seed” twice");
    visit("name=%0A").expect_text("name must be one line");
}

#[test]
fn no_address_causes_a_panic() {
    const PIECES: [&str; 16] = [
        "game=", "memory", "layout", "&", "&", "=", "pairs=", "deck=", "dealt=", "%", "%FF", "\"",
        "9", ":", "é", "seed=",
    ];
    let mut random = Random::new(1);
    for _ in 0..500 {
        let address =
            String::from_iter((0..random.below(9)).map(|_| PIECES[random.below(PIECES.len())]));
        assert!(visit(&address).title().contains(" - "), "{address}");
    }
}

#[test]
fn the_same_address_continues_its_game_and_another_asks() {
    let data = empty_folder();
    let mut first = visit_with("game=memory&pairs=4&name=Ann", &data);
    first.click("Card A1");
    let address = first.host.address();
    drop(first);
    for other in [
        "pairs=5&name=Ann",
        "pairs=4&name=Ann&seed=1",
        "pairs=4&name=Ann&speed=2",
    ] {
        let mut page = visit_with(&format!("game=memory&{other}"), &data);
        page.expect_text("End this game?");
        page.click("New Game");
        page.expect_title("0 flips");
    }
    let mut again = visit_with(&address, &data);
    again.click("Resume");
    again.expect_title("1 flip");
}

#[test]
fn back_leaves_a_page_and_then_the_game_which_can_be_continued() {
    let mut page = visit("game=memory");
    page.click("Card A1");
    page.type_key(Key::F(1));
    page.send(Event::Back);
    page.expect_title("1 flip");
    assert!(page.host.can_step_out());
    page.send(Event::Back);
    page.expect_title("choose a game");
    assert!(!page.host.can_step_out());
    assert_eq!(page.host.address(), "");
    page.click("Continue");
    page.click("Resume");
    page.expect_title("1 flip");
}

#[test]
fn a_playback_waits_behind_start_and_is_then_as_on_the_desktop() {
    let mut desktop = Player::launch("3 --seed 5");
    let (wait, expected) = (desktop.wait_for("your turn"), desktop.log());
    let mut page = visit("length=3&seed=5");
    page.host.wait_for_a_tap();
    page.advance(ms(60_000));
    page.expect_title("press Start");
    assert_eq!(page.next_wake(), None);
    page.click("Start");
    assert_eq!((page.wait_for("your turn"), page.log()), (wait, expected));

    for silent_at_first in ["game=memory", "game=classic&mute=on", ""] {
        let mut page = visit(silent_at_first);
        page.host.wait_for_a_tap();
        assert_ne!(page.host.tree().page, "start");
    }
}

#[test]
fn help_shows_only_the_keys_that_reach_a_page() {
    let mut page = visit("");
    assert_eq!(page.component("Quit"), None);
    page.type_key(Key::F(1));
    let help = page.text();
    assert!(help.contains("F4") && help.contains("F10"));
    for kept in ["F5", "F6", "F11", "F12", "Ctrl", "Quit"] {
        assert!(!help.contains(kept), "{kept}");
    }
}

#[test]
fn less_motion_makes_flashes_gentle_until_the_player_says_otherwise() {
    let mut page = visit("");
    let wants_less_motion = true;
    page.host.set_device(Device {
        wants_less_motion,
        ..BROWSER
    });
    assert!(page.host.session.settings().is_gentle);
    page.click("Settings");
    page.click("Flash normal");
    page.set_focus(false);
    page.set_focus(true);
    assert!(!page.host.session.settings().is_gentle);
}

#[test]
fn a_cut_link_stays_in_the_address_while_its_error_shows() {
    let mut page = visit("cards=1.500.abc");
    page.expect_text("cut short");
    assert_eq!(page.host.address(), "cards=1.500.abc");
    page.click("Back");
    assert_eq!(page.host.address(), "");
}

#[test]
fn share_says_why_a_code_is_hard_to_read_or_missing() {
    let share_after = |fill: &dyn Fn(&mut Player)| {
        let mut player = Player::launch("menu");
        player
            .host
            .change_setting("web-address", "school.example/simon/");
        player.click_each(&["Cards", "New Deck"]);
        fill(&mut player);
        player.click("Name");
        player.type_text("Week");
        player.click_each(&["Done", "Share"]);
        player
    };
    let paste_rows = |player: &mut Player, count: u64| {
        let row = |row| {
            format!(
                "w{}\tx{}\n",
                Random::seed_after(row),
                Random::seed_after(!row)
            )
        };
        player.send(Event::Pasted(Some((0..count).map(row).collect())));
    };
    let with_rows = |count: u64| share_after(&|player| paste_rows(player, count));
    assert!(!with_rows(10).text().contains("back of a room"));
    with_rows(100).expect_text("back of a room");
    with_rows(400).expect_text("There is no code, since the link is too long");
    share_after(&|player| {
        player.drop_file(sample("photos"));
        player.advance(ms(500));
        paste_rows(player, 150);
    })
    .expect_text("the deck's pictures");
}

#[test]
fn no_link_or_code_is_offered_for_a_file_on_this_computer() {
    let mut player = scenes::named("cards-address");
    player.control('a');
    player.type_text("file:///simon.html\n");
    player.expect_text("would work nowhere else");
    assert!(
        player.component("Copy Link").is_none()
            && player.component("QR code").is_none()
            && player.is_enabled("Save as Page")
    );
}

#[test]
fn a_reload_goes_on_with_homework_and_after_its_end_offers_to_hand_it_in() {
    let data = empty_folder();
    let reload = |page: Player| {
        let address = page.host.address();
        Player::of(|| {
            let launch =
                address::launch(&address, Some("Ann"), &LocalFiles, &mut data.borrow_mut());
            Robot::open_on(BROWSER, launch, Rc::clone(&data))
        })
    };
    let teacher = scenes::named("cards-share");
    let link = teacher
        .host
        .tree()
        .find("Link")
        .unwrap()
        .component
        .value
        .clone();
    let mut page = visit_with(link.split_once('#').unwrap().1, &data);
    page.type_text("Ann\n");
    page.click_each(&["Card A1", "Card A1"]);
    page = reload(page);
    page.click("Resume");
    do_homework(&mut page, &WEATHER, &[]);
    reload(page).expect_text("6 of 6");
}

#[test]
fn open_on_the_cards_page_brings_in_a_copy() {
    let mut teacher = scenes::named("cards-list");
    teacher.host.set_device(BROWSER);
    teacher.click("Save a Copy");
    let Some(Request::SaveFile { name, bytes }) = teacher.requests.pop() else {
        panic!("no file was offered")
    };
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(&name), bytes).unwrap();
    let mut page = visit("");
    page.click("Cards");
    page.send(Event::FileChosen(Chosen::Path(folder.path().join(name))));
    assert!(page.is_enabled("Deck Week 12"));
}
