//! The lock, the presets, and the last player.

use super::access_tests::set;
use super::cards_tests::{computer, run};
use super::tests::common::decks::{cards, sample, turn_every_card};
use super::tests::common::monkey::Monkey;
use super::tests::common::{Player, every_game, ms};
use super::web_tests::visit_with;
use crate::toolkit::{Event, Key, MouseButton, ReaderEvent};

const WORDS: [&str; 10] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
];

/// As the page gives them.
pub(super) fn combination(player: &Player) -> Vec<usize> {
    let text = player.text();
    let words = text.split([' ', ',']).take_while(|word| *word != "then");
    words
        .filter_map(|word| WORDS.iter().position(|known| *known == word))
        .collect()
}

/// Any key, button, drop or browser's Back, besides all that the monkey does.
fn mash(player: &mut Player, monkey: &mut Monkey) {
    const SIGNS: &[u8] = b"0123456789qzmvp=-+";
    let sign = char::from(SIGNS[monkey.below(SIGNS.len() as u32) as usize]);
    match monkey.below(20) {
        0..2 => player.control(sign),
        2..4 => player.type_key(Key::F(monkey.below(12) as u8 + 1)),
        4..8 => player.type_key(Key::Char(sign)),
        8..12 => {
            let all = player.components();
            player.click(&all[monkey.below(all.len() as u32) as usize].name);
        }
        12 => player.drop_file(sample("tabs.txt")),
        13 => player.send(Event::Back),
        14 => player.send(Event::ButtonDown(MouseButton::Right)),
        _ => monkey.act(player),
    }
}

#[test]
fn a_hundred_thousand_random_inputs_change_nothing_and_never_leave_the_game() {
    let games = every_game();
    for (game, seed) in games.iter().zip(0..) {
        let computer = computer();
        drop(run(&["--name", "Bo"], &computer));
        let mut player = run(
            &Vec::from_iter(format!("{game} --name Ann --seed 1").split(' ')),
            &computer,
        );
        player.click_each(&["Pause", "Lock", "Lock"]);
        let kept = || {
            (
                crate::storage::settings::read(&computer.borrow().player).unwrap(),
                computer.borrow().players(),
            )
        };
        let (before, options) = (
            kept(),
            player.host.session.playing().unwrap().options().clone(),
        );
        let mut monkey = Monkey::new(seed, (900, 900));
        // Memory, which a toddler left in 11 seconds, has all of them to itself.
        for _ in 0..if *game == "memory" { 100_000 } else { 15_000 } {
            mash(&mut player, &mut monkey);
            assert!(
                ["board", "pause", "unlock", "question"]
                    .contains(&player.host.session.screen_name()),
                "{game}"
            );
        }
        assert!(
            player
                .host
                .session
                .playing()
                .unwrap()
                .options()
                .is_like(&options),
            "{game}"
        );
        assert!(
            kept() == before && player.requests.is_empty() && player.logged("game").len() == 1,
            "{game}"
        );
        assert!(player.logged("seed").len() > 20, "{game} was not played");
        player.close();
        player.advance(ms(1000));
        assert!(player.has_exited());
    }
}

#[test]
fn the_lock_lasts_over_a_restart_and_opens_by_mouse_keys_or_screen_reader() {
    type Press = fn(&mut Player, Option<usize>);
    fn id(digit: Option<usize>) -> String {
        digit.map_or("Open Lock".to_owned(), |digit| format!("Digit {digit}"))
    }
    let presses: [Press; 3] = [
        |player, digit| player.click(&id(digit)),
        |player, digit| player.type_text(&digit.map_or("\n".to_owned(), |digit| digit.to_string())),
        |player, digit| player.send(Event::Reader(ReaderEvent::Click(id(digit)))),
    ];
    for press in presses {
        let computer = computer();
        run(&["memory", "--pairs", "3", "--name", "Ann"], &computer)
            .click_each(&["Pause", "Lock", "Lock"]);
        visit_with("", &computer).expect_title("Memory - 0 flips");
        let mut player = run(&["menu"], &computer);
        let buttons = Vec::from_iter(
            player
                .components()
                .into_iter()
                .filter(|found| found.enabled)
                .map(|found| found.name),
        );
        assert_eq!(buttons[6..], ["Pause"]);
        player.click_each(&["Pause", "Unlock"]);
        let wrong = combination(&player)[1];
        press(&mut player, Some(wrong));
        player.expect_title("paused");
        player.click("Unlock");
        for digit in combination(&player).into_iter().map(Some).chain([None]) {
            press(&mut player, digit);
        }
        player.click("Games");
        run(&["menu"], &computer).expect_title("choose a game");
    }
}

fn new_player(preset: &str) -> Player {
    let mut player = run(&["menu"], &computer());
    player.click_each(&["Players", "Add Player", preset]);
    player.type_text("Kim\n");
    player
}

#[test]
fn a_preset_only_sets_settings_and_options() {
    for (preset, expected) in [
        ("Anyone", ""),
        ("Small Child", "voice=on"),
        ("Switch User", "switch=scan switch-click=off"),
        ("Low Vision", "text=200 contrast=high"),
    ] {
        let player = new_player(preset);
        assert_eq!(
            player
                .host
                .session
                .profile
                .preferences
                .values
                .that_bear_on_scores(),
            expected
        );
    }
    let mut child = new_player("Small Child");
    child.click_each(&["Classic", "Games", "Memory"]);
    assert_eq!(
        child.logged("options"),
        [
            "length=2 adapt=on",
            "players=1 strength=sharp pairs=3 grow=on"
        ]
    );
}

#[test]
fn memory_grows_after_a_good_game_and_shrinks_after_a_hard_one() {
    let computer = computer();
    let mut player = run(&["memory", "--grow", "--name", "Ann"], &computer);
    let mut sizes = Vec::new();
    for wasted_tries in [0, 0, 30, 30, 30, 30, 0] {
        sizes.push(cards(&player).len() / 2);
        let [seed, options] = ["seed", "options"].map(|line| player.last_logged(line).unwrap());
        let flags = options
            .split(' ')
            .filter(|option| option.starts_with("pairs") || option.starts_with("dealt"));
        let flags = String::from_iter(flags.map(|option| format!(" --{option}")));
        let mut table = turn_every_card(&mut Player::launch(&format!(
            "memory --grow --seed {seed}{flags}"
        )));
        table.sort_by_key(|(_, text)| text.clone());
        for (card, _) in std::iter::repeat_n(&table[1..3], wasted_tries)
            .flatten()
            .chain(&table)
        {
            player.click(card);
            player.advance(ms(1100));
        }
        player.click("New Game");
    }
    assert_eq!(sizes, [3, 4, 5, 4, 3, 2, 2]);
    let mut later = run(&["menu"], &computer);
    later.click("Memory");
    assert_eq!(cards(&later).len(), 6);
}

#[test]
fn the_menu_and_the_page_open_with_the_last_player_and_plain_simon_with_nobody() {
    let computer = computer();
    set(&mut run(&["--name", "Ann"], &computer), "switch", "scan");
    assert!(run(&[], &computer).logged("player").is_empty());
    for open in [
        |computer| run(&["menu"], computer),
        |computer| visit_with("", computer),
    ] {
        let mut player = open(&computer);
        assert_eq!(player.last_logged("focus").unwrap(), "Classic");
        for button in ["Classic", "Start", "Pause", "Resume"] {
            player.click(button);
            assert!(player.text().contains("Ann") && player.component("Player").is_some());
        }
    }
    run(&["menu"], &computer).click_each(&["Players", "No Name"]);
    assert!(run(&["menu"], &computer).logged("player").is_empty());
}
