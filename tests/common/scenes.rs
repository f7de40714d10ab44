//! Every screen of the program, reached by playing.

use simon::Key;

use super::decks::{
    WEATHER, cards, do_homework, join_all, read_face_up, sample, turn_every_card, type_deck,
};
use super::greedy::Greedy;
use super::stacker::Stacker;
use super::{Player, memory_pairs, ms};

/// The minimum, very wide, very tall and 4K. Each scene has its own default besides.
pub const SIZES: [(u32, u32); 5] = [
    (320, 320),
    (560, 320),
    (2400, 320),
    (320, 1800),
    (3840, 2160),
];

pub fn all() -> Vec<(String, Player)> {
    let mut scenes = Vec::new();
    for arguments in super::every_game() {
        let launch = || Player::launch(&format!("{arguments} --seed 1"));
        let game = arguments.replace(" --pieces ", "-").replace(" --", "-");
        scenes.push((game.clone(), launch()));
        for (page, key) in [
            ("help", Key::F(1)),
            ("paused", Key::Escape),
            ("options", Key::F(3)),
        ] {
            scenes.push((
                format!("{game}-{page}"),
                after(launch(), |player| player.type_key(key)),
            ));
        }
    }
    scenes.extend(
        SCRIPTS
            .iter()
            .map(|(name, script)| (name.to_string(), script())),
    );
    scenes
}

pub fn named(name: &str) -> Player {
    SCRIPTS.iter().find(|(known, _)| *known == name).unwrap().1()
}

fn after(mut player: Player, play: impl FnOnce(&mut Player)) -> Player {
    play(&mut player);
    player
}

fn play(arguments: &str, script: impl FnOnce(&mut Player)) -> Player {
    after(Player::launch(arguments), script)
}

fn begun(arguments: &str, rounds: usize, script: impl FnOnce(&mut Player)) -> Player {
    play(arguments, |player| {
        player.type_key(Key::Enter);
        player.win_rounds(rounds);
        player.move_mouse(-1, -1);
        script(player);
    })
}

fn hold_first_pad(player: &mut Player) {
    let pad = player.watch()[0];
    player.advance(ms(900));
    player.move_mouse_to(&format!("Pad {pad}"));
    player.press_mouse();
}

fn tetris(script: impl FnOnce(&mut Player)) -> Player {
    play("tetris --seed 4", |player| {
        let mut stacker = Stacker::default();
        for _ in 0..44 {
            stacker.place_piece(player);
        }
        for (key, steps) in [
            (Key::Left, 4),
            (Key::Right, 3),
            (Key::Left, 4),
            (Key::Left, 1),
            (Key::Right, 2),
            (Key::Left, 4),
            (Key::Right, 4),
            (Key::Left, 3),
        ] {
            (0..steps).for_each(|_| player.type_key(key));
            player.type_key(Key::Space);
            player.advance(ms(240));
        }
        script(player);
    })
}

/// Played well until `is_enough`, which is given the rows cleared and the window's text.
fn tetrominoes(flags: &str, is_enough: impl Fn(u32, &str) -> bool) -> Player {
    play(
        &format!("tetris --pieces tetrominoes --seed 4 {flags}"),
        |player| {
            let mut greedy = Greedy::default();
            player.type_key(Key::Char('c'));
            while !is_enough(greedy.cleared, &player.text()) {
                player.advance(ms(300));
                greedy.place_piece(player);
            }
        },
    )
}

/// With its first and last cards turned.
fn deck(deck: &str, flags: &str) -> Player {
    let path = sample(deck);
    let deck = if path.exists() {
        path.to_str().unwrap()
    } else {
        deck
    };
    let mut player = Player::launch_with(
        ["memory", "--seed", "5", "--deck", deck]
            .into_iter()
            .chain(flags.split_whitespace()),
    );
    let cards = cards(&player);
    player.click(&cards[0]);
    player.click(&cards[cards.len() - 1]);
    player.advance(ms(400));
    player.move_mouse(-1, -1);
    player
}

fn memory(
    players: &str,
    pairs_found: usize,
    script: impl FnOnce(&mut Player, &[[String; 2]]),
) -> Player {
    let pairs = memory_pairs(5);
    play(&format!("memory --seed 5 --players {players}"), |player| {
        for pair in &pairs[..pairs_found] {
            pair.iter().for_each(|card| player.click(card));
            player.advance(ms(1000));
        }
        script(player, &pairs[pairs_found..]);
        player.move_mouse(-1, -1);
    })
}

/// At the menu, after each has played.
fn with_two_players(script: impl FnOnce(&mut Player)) -> Player {
    play("1 --name Ann", |player| {
        player.win_rounds(1);
        player.click_each(&["Games", "Players", "Add Player", "Save", "Classic", "Start"]);
        for _ in 0..3 {
            player.win_rounds(1);
            player.click("Next Round");
        }
        player.click_each(&["Pause", "Games"]);
        script(player);
    })
}

/// At the screen of a deck that has been typed, and then through some buttons.
fn typed_deck(buttons: &[&str]) -> Player {
    play("menu", |player| {
        player.click("Cards");
        type_deck(player, "Week 12", &WEATHER);
        player.click_each(buttons);
        player.move_mouse(-1, -1);
    })
}

fn shared_deck(buttons: &[&str]) -> Player {
    after(typed_deck(&["Share"]), |player| {
        player.type_text("school.example/simon/\n");
        player.click_each(buttons);
    })
}

/// From a pupil's result to the class's page, on one computer.
const HAND_IN_AND_PASTE: &[&str] = &["Hand In", "Copy", "Back", "Pause", "Cards", "Paste"];

/// Bo and then Ann have followed the link, on the teacher's computer. Bo has handed in.
fn after_pupils(buttons: &[&str]) -> Player {
    after(
        shared_deck(&["Copy Link", "Back", "Back", "Paste"]),
        |player| {
            player.type_text("Bo\n");
            do_homework(player, &WEATHER, &["un orage"]);
            player.click_each(HAND_IN_AND_PASTE);
            player.click_each(&[
                "Back",
                "Deck Week 12",
                "Share",
                "Copy Link",
                "Back",
                "Back",
                "Paste",
            ]);
            player.type_text("Ann\n");
            do_homework(player, &WEATHER, &["un orage", "le brouillard"]);
            player.click_each(buttons);
            player.advance(ms(9000));
        },
    )
}

/// The same once Ann has handed in too. Cy has not.
fn class_page(buttons: &[&str]) -> Player {
    after(after_pupils(HAND_IN_AND_PASTE), |player| {
        player.click("Add Pupil");
        player.type_text("Cy\n");
        player.click_each(buttons);
        player.advance(ms(9000));
    })
}

fn small_child(buttons: &[&str]) -> Player {
    play("menu --seed 1", |player| {
        player.click_each(&["Players", "Add Player", "Small Child"]);
        player.type_text("Mia\n");
        player.click_each(buttons);
        player.move_mouse(-1, -1);
    })
}

fn spelling(typed: &str) -> Player {
    play("menu --seed 1", |player| {
        player.click("Cards");
        type_deck(
            player,
            "Week 13",
            &[["l'été", "summer"], ["la forêt", "the forest"]],
        );
        player.click_each(&["Spell on", "Play"]);
        player.move_mouse(-1, -1);
        player.type_text(typed);
    })
}

type Script = fn() -> Player;

const SCRIPTS: &[(&str, Script)] = &[
    ("start", || {
        play("menu --seed 1", |player| player.click("Classic"))
    }),
    ("kinds-of-layout", || {
        play("menu", |player| player.click("Layout"))
    }),
    ("kinds-of-tetris", || {
        play("menu", |player| player.click("Tetris"))
    }),
    ("span-statistics", || {
        after(named("span-finished"), |player| player.click("Statistics"))
    }),
    ("memory-statistics", || {
        after(named("memory-pairs-missed"), |player| {
            player.click("Statistics")
        })
    }),
    ("sprint-statistics", || {
        after(named("sprint-finished"), |player| {
            player.click("Statistics")
        })
    }),
    ("memory-computer-paused", || {
        after(named("memory-computer"), |player| {
            player.type_key(Key::Escape)
        })
    }),
    ("locked-paused", || {
        after(named("locked"), |player| player.type_key(Key::Escape))
    }),
    ("child-menu", || small_child(&[])),
    ("child-lost", || {
        after(small_child(&["Classic", "Start"]), |player| {
            player.slip_at(1)
        })
    }),
    ("child-memory", || small_child(&["Memory"])),
    ("child-won", || {
        after(small_child(&["Classic", "Start"]), |player| {
            player.win_rounds(1);
            player.advance(ms(200));
        })
    }),
    ("history-of-all", || {
        after(named("span-finished"), |player| {
            player.click_each(&["Games", "Classic", "Start"]);
            player.win_rounds(1);
            player.click_each(&["Games", "Tetris", "bars", "Start"]);
            player.wait_for("game over");
            player.click_each(&["Games", "History", "Span"]);
        })
    }),
    ("classic-turn", || play("6 --seed 2", hold_first_pad)),
    ("classic-won", || {
        play("6 --seed 2", |player| {
            player.win_rounds(1);
            player.advance(ms(200));
        })
    }),
    ("classic-lost", || {
        play("9 --seed 2", |player| {
            player.slip_at(4);
            player.advance(ms(200));
            player.tab_to("Try Again");
        })
    }),
    ("classic-lost-long", || {
        play("1000 --seed 2", |player| player.slip_at(998))
    }),
    ("arcade-ready", || begun("arcade --seed 2", 0, |_| {})),
    ("arcade-turn", || {
        begun("arcade --seed 2", 7, |player| {
            hold_first_pad(player);
            player.advance(ms(1300));
        })
    }),
    ("arcade-wrong", || {
        begun("arcade --seed 2", 3, |player| {
            player.slip_at(1);
            player.advance(ms(3000));
        })
    }),
    ("arcade-timed-out", || {
        begun("arcade --seed 2", 0, |player| {
            _ = player.wait_for("game over")
        })
    }),
    ("layout-keypad", || {
        begun("layout keypad --seed 2", 4, hold_first_pad)
    }),
    ("layout-home-keys", || {
        begun("layout home-keys --seed 2", 2, hold_first_pad)
    }),
    ("layout-over", || {
        begun("layout --seed 2", 2, |player| player.slip_at(1))
    }),
    ("tetris-playing", || {
        tetris(|player| player.advance(ms(1700)))
    }),
    ("tetris-over", || {
        tetris(|player| _ = player.wait_for("game over"))
    }),
    ("tetrominoes-playing", || {
        after(
            tetrominoes("", |rows, text| rows > 20 && text.contains("Combo")),
            |player| {
                for (key, steps) in [
                    (Key::Left, 3),
                    (Key::Right, 4),
                    (Key::Right, 1),
                    (Key::Left, 4),
                    (Key::Right, 3),
                ] {
                    (0..steps).for_each(|_| player.type_key(key));
                    player.type_key(Key::Space);
                }
                player.type_key(Key::Up);
                player.advance(ms(1500));
            },
        )
    }),
    ("tetrominoes-over", || {
        after(tetrominoes("", |rows, _| rows > 8), |player| {
            _ = player.wait_for("game over")
        })
    }),
    ("sprint", || tetrominoes("--sprint", |rows, _| rows > 12)),
    ("sprint-finished", || {
        after(tetrominoes("--sprint", |rows, _| rows >= 40), |player| {
            player.advance(ms(3000))
        })
    }),
    ("sprint-history", || {
        after(named("sprint-finished"), |player| {
            player.type_key(Key::F(5))
        })
    }),
    ("memory-turning", || {
        memory("1", 2, |player, rest| {
            player.click(&rest[0][0]);
            player.advance(ms(100));
        })
    }),
    ("memory-two", || {
        memory("2", 4, |player, rest| {
            [&rest[0][0], &rest[8][1]]
                .into_iter()
                .for_each(|card| player.click(card));
            player.advance(ms(500));
        })
    }),
    ("memory-computer", || {
        memory("computer", 4, |player, rest| {
            rest[0].iter().for_each(|card| player.click(card));
            player.advance(ms(300));
            player.type_key(Key::Right);
        })
    }),
    ("memory-question", || {
        memory("computer", 1, |player, _| player.click("Two Players"))
    }),
    ("memory-finished", || memory("1", 15, |_, _| {})),
    ("memory-won", || memory("2", 15, |_, _| {})),
    ("memory-teams", || deck("tabs.txt", "--players 4")),
    ("memory-photos", || deck("photos", "--captions")),
    ("memory-numbers", || deck("numbers", "--pairs 3")),
    ("memory-thirty", || deck("shapes", "--pairs 30")),
    ("memory-list-options", || {
        let mut player = deck("tabs.txt", "");
        player.type_key(Key::F(3));
        player
    }),
    ("memory-pairs-missed", || {
        let arguments = "memory --seed 5 --deck numbers --pairs 4";
        let mut turned = turn_every_card(&mut Player::launch(arguments));
        turned.sort_by_key(|(_, text)| text.clone());
        play(arguments, |player| {
            for (card, _) in [&turned[0], &turned[2]].into_iter().chain(&turned) {
                player.click(card);
                player.advance(ms(1300));
            }
            player.advance(ms(5000));
        })
    }),
    ("cards-empty", || {
        play("memory", |player| player.click_each(&["Pause", "Cards"]))
    }),
    ("cards-list", || {
        after(
            after_pupils(&["Pause", "Cards", "Deck Week 12", "Copy", "Back"]),
            |player| player.move_mouse(-1, -1),
        )
    }),
    ("cards-deck", || {
        after_pupils(&["Pause", "Cards", "Deck Week 12"])
    }),
    ("cards-language", || typed_deck(&["Front language"])),
    ("cards-editor", || {
        after(typed_deck(&["Edit", "Front 7"]), |player| {
            player.type_text("la gr")
        })
    }),
    ("cards-letters", || {
        play("memory", |player| {
            player.click_each(&["Pause", "Cards", "New Deck"]);
            player.type_key(Key::F(4));
            player.click_each(&["Switch click off", "step", "Back"]);
            for name in ["Front 1", "Letter l", "Letter a"] {
                player.press_by_switch(name);
            }
        })
    }),
    ("cards-photos", || {
        play("memory", |player| {
            player.click_each(&["Pause", "Cards"]);
            player.drop_file(sample("photos"));
        })
    }),
    ("cards-row", || {
        after(named("cards-photos"), |player| player.click("Row 1"))
    }),
    ("cards-preview", || {
        play("memory", |player| {
            player.click_each(&["Pause", "Cards"]);
            player.drop_file(sample("excel.xlsx"));
        })
    }),
    ("cards-address", || {
        after(typed_deck(&["Share"]), |player| player.type_text("no\n"))
    }),
    ("cards-share", || shared_deck(&[])),
    ("cards-code", || shared_deck(&["Large Code"])),
    ("cards-hand-in", || after_pupils(&["Hand In"])),
    ("cards-results", || class_page(&[])),
    ("cards-tries", || class_page(&["Cell Ann, Week 12"])),
    ("cards-pupil", || class_page(&["Pupil Ann"])),
    ("cards-missed", || class_page(&["Deck Week 12"])),
    ("cards-who", || {
        after_pupils(&[
            "Pause",
            "Cards",
            "Deck Week 12",
            "Share",
            "Copy Link",
            "Back",
            "Back",
            "Paste",
        ])
    }),
    ("homework-round", || {
        after(
            shared_deck(&["Copy Link", "Back", "Back", "Paste"]),
            |player| {
                player.type_text("Bo\n");
                join_all(player, &WEATHER, &["un orage"]);
            },
        )
    }),
    ("homework-again", || {
        after(named("homework-round"), |player| player.click("Next Round"))
    }),
    ("homework-menu", || {
        after(named("homework-again"), |player| {
            player.click_each(&["Pause", "Games"])
        })
    }),
    ("homework-done", || after_pupils(&[])),
    ("homework-long", || {
        play("memory", |player| {
            player.click_each(&["Pause", "Cards"]);
            type_deck(
                player,
                "Terms",
                &[
                    [
                        "evaporation",
                        "A liquid turns into a gas at its surface, without boiling, as puddles do on a warm and windy day",
                    ],
                    ["melting", "A solid turns into a liquid"],
                    ["ice", "Frozen water"],
                ],
            );
            player.click("Play");
        })
    }),
    ("spell-asking", || spelling("l")),
    ("spell-missed", || spelling("l'ete\n")),
    ("face-up-joining", || {
        after(typed_deck(&["Matches stay", "Play"]), |player| {
            let names = read_face_up(player);
            for text in ["la neige", "snow", "le vent"] {
                player.click(&names[text]);
            }
        })
    }),
    ("face-up-photos", || {
        after(named("cards-photos"), |player| {
            player.click_each(&["Done", "Play", "Card A1"]);
        })
    }),
    ("face-up-finished", || after_pupils(&[])),
    ("memory-staying", || {
        let pairs = memory_pairs(5);
        play("memory --seed 5 --matches stay", |player| {
            for card in pairs[..4].iter().flatten() {
                player.click(card);
            }
            player.advance(ms(2000));
        })
    }),
    ("locked", || {
        play("memory --seed 5 --pairs 3 --name Maximiliane", |player| {
            player.click_each(&["Pause", "Lock", "Lock", "Resume"])
        })
    }),
    ("lock-question", || {
        play("memory", |player| player.click_each(&["Pause", "Lock"]))
    }),
    ("reset-question", || {
        play("menu", |player| player.click_each(&["Settings", "Reset"]))
    }),
    ("new-game-question", || {
        memory("1", 1, |player, _| {
            player.click_each(&["Pause", "New Game"])
        })
    }),
    ("compare", || {
        with_two_players(|player| player.click_each(&["Players", "Compare"]))
    }),
    ("wrong-result", || {
        with_two_players(|player| player.click_each(&["History", "Change"]))
    }),
    ("result-removal", || {
        with_two_players(|player| player.click_each(&["History", "Change", "Remove Result"]))
    }),
    ("unlocking", || {
        after(named("locked"), |player| {
            player.click_each(&["Pause", "Unlock"])
        })
    }),
    ("new-player", || {
        play("menu", |player| {
            player.click_each(&["Players", "Add Player", "Small Child"])
        })
    }),
    ("new-switch", || {
        play("menu", |player| {
            player.click_each(&["Settings", "Key switch"])
        })
    }),
    ("memory-listening", || deck("letters", "--listen --pairs 4")),
    ("memory-cannot-listen", || {
        deck("letters", "--listen --pairs 4 --mute")
    }),
    ("counting", || {
        play("tetris --seed 4", |player| {
            player.type_key(Key::F(4));
            player.click_each(&["Resume count on", "Back"]);
        })
    }),
    ("classic-strobing", || Player::launch("--speed 3")),
    ("players", || {
        with_two_players(|player| player.click("Players"))
    }),
    ("player-card", || {
        with_two_players(|player| player.click_each(&["Players", "Rename Ann"]))
    }),
    ("player-removal", || {
        with_two_players(|player| player.click_each(&["Players", "Remove Ann"]))
    }),
    ("history-empty", || {
        play("menu", |player| player.click("History"))
    }),
    ("history", || {
        with_two_players(|player| player.click("History"))
    }),
    ("replay", || {
        with_two_players(|player| {
            player.click_each(&["History", "Watch", "Step Forward"]);
        })
    }),
    ("memory-replaced", || {
        memory("computer", 1, |player, _| player.type_key(Key::F(2)))
    }),
    ("settings", || {
        play("menu", |player| player.click("Settings"))
    }),
    ("keys", || {
        play("menu", |player| player.click_each(&["Settings", "Keys"]))
    }),
    ("new-key", || {
        play("menu", |player| {
            player.click_each(&["Settings", "Keys", "Key drop"]);
            player.type_key(Key::Left);
        })
    }),
    ("arcade-won", || {
        begun("arcade --seed 2 --level 1", 8, |player| {
            player.advance(ms(5000))
        })
    }),
    ("arcade-adding", || {
        begun("arcade --seed 2 --game 2 --players 2", 1, |player| {
            player.advance(ms(500))
        })
    }),
    ("arcade-colour-out", || {
        begun("arcade --seed 2 --game 3", 1, |player| {
            player.slip_at(0);
            player.watch();
        })
    }),
    ("arcade-no-sound", || {
        Player::launch("arcade --sound-only --mute")
    }),
    ("arcade-nonsense", || {
        play("arcade", |player| {
            player.click_each(&["Pause", "Options", "Players more"])
        })
    }),
    ("span-turn", || begun("span --seed 2", 2, hold_first_pad)),
    ("span-finished", || {
        begun("span --seed 2", 7, |player| {
            for _ in 0..3 {
                let mut sequence = player.watch();
                sequence.swap(1, 2);
                player.advance(ms(2300));
                player.click_pads(&sequence);
            }
            player.advance(ms(200));
        })
    }),
    ("menu", || Player::launch("menu")),
    ("menu-with-bests", || {
        begun("layout keypad --seed 2", 3, |player| {
            [Key::F(10), Key::Right]
                .into_iter()
                .for_each(|key| player.type_key(key));
        })
    }),
    ("error", || {
        play("menu", |player| player.drop_file("no such board.bas"))
    }),
    ("goodbye", || play("", |player| player.close())),
];
