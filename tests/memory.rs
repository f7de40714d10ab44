//! Memory as a player meets it. `src/games/memory/tests.rs` measures the computer.

mod common;

use std::collections::HashSet;

use common::{Player, memory_pairs, ms};
use simon::Key;

type Pairs = Vec<[String; 2]>;

fn deal(players: &str) -> (Player, Pairs) {
    let pairs = memory_pairs(1234);
    (
        Player::launch(&format!("memory --seed 1234 --players {players}")),
        pairs,
    )
}

fn cards(player: &Player) -> Vec<simon::Component> {
    player
        .components()
        .into_iter()
        .filter(|card| card.name.starts_with("Card "))
        .collect()
}

/// How many cards show any of their pale face.
fn faces_showing(player: &mut Player) -> usize {
    let cards = cards(player);
    cards
        .iter()
        .filter(|card| {
            player.pixel(card.x + card.width / 2, card.y + card.height / 12) >> 16 > 0xF0
        })
        .count()
}

fn take(player: &mut Player, pairs: &[[String; 2]]) {
    for pair in pairs {
        pair.iter().for_each(|card| player.click(card));
        player.advance(ms(1000));
    }
}

fn miss(player: &mut Player, pairs: &Pairs) {
    player.click(&pairs[13][0]);
    player.click(&pairs[14][0]);
}

#[test]
fn a_seed_gives_this_deal_for_good() {
    let (mut player, _) = deal("1");
    ["Card A1", "Card B4", "Card F5"]
        .into_iter()
        .for_each(|card| player.click(card));
    assert_eq!(player.logged("flip"), ["A1 moon", "B4 tree", "F5 crown"]);
}

#[test]
fn fifteen_pairs_lie_in_6_columns_by_5_rows_and_differ_in_outline() {
    let (mut player, pairs) = deal("1");
    let text = player.text();
    let words: HashSet<&str> = text.split(' ').collect();
    assert!(
        "A B C D E F 1 2 3 4 5"
            .split(' ')
            .all(|name| words.contains(name)),
        "{text}"
    );
    let corner = player.component("Card A1").unwrap();
    for card in cards(&player) {
        let column = (card.x - corner.x + corner.width / 2) / (corner.width * 21 / 20);
        let row = (card.y - corner.y + corner.height / 2) / (corner.height * 21 / 20);
        assert_eq!(
            card.name,
            format!("Card {}{}", char::from(b'A' + column as u8), row + 1)
        );
    }
    assert_eq!(
        (
            cards(&player).len(),
            faces_showing(&mut player),
            player.next_wake()
        ),
        (30, 0, None)
    );
    let mut outlines: Vec<Vec<bool>> = Vec::new();
    for [name, _] in &pairs {
        player.click(name);
        player.advance(ms(200));
        let (card, width) = (player.component(name).unwrap(), player.size().0 as i32);
        let pixels = player.pixels();
        let inside = (10..card.height - 10).flat_map(|y| {
            (10..card.width - 10).map(move |x| ((card.y + y) * width + card.x + x) as usize)
        });
        let outline: Vec<bool> = inside.map(|at| pixels[at] != 0xFBF7EC).collect();
        let difference =
            |other: &Vec<bool>| other.iter().zip(&outline).filter(|(a, b)| a != b).count();
        assert!(
            outlines
                .iter()
                .all(|other| difference(other) > outline.len() / 12),
            "{:?}",
            player.logged("flip").pop()
        );
        outlines.push(outline);
    }
    assert_eq!(
        player
            .logged("flip")
            .iter()
            .map(|flip| flip[3..].to_owned())
            .collect::<HashSet<_>>()
            .len(),
        15
    );
}

#[test]
fn a_match_is_shown_then_removed_and_the_player_goes_again() {
    let (mut player, pairs) = deal("2");
    let mut others = cards(&player);
    pairs[0].iter().for_each(|card| player.click(card));
    player.advance(ms(500));
    assert_eq!(faces_showing(&mut player), 2);
    player.advance(ms(500));
    let gone: Vec<_> = others
        .extract_if(.., |card| pairs[0].contains(&card.name))
        .collect();
    assert_eq!(cards(&player), others, "the rest have not shifted");
    player.expect_text("1 Player 1's turn 0 Player 2");

    player.click_at(gone[0].x + 20, gone[0].y + 20);
    assert_eq!((player.logged("flip").len(), player.next_wake()), (2, None));
}

#[test]
fn a_miss_turns_back_after_a_second_and_passes_the_turn() {
    let (mut player, pairs) = deal("2");
    miss(&mut player, &pairs);
    player.click(&pairs[0][0]);
    assert_eq!(player.wait_for("Player 2's turn"), ms(1000));
    player.advance(ms(200));
    assert_eq!(
        (faces_showing(&mut player), player.logged("flip").len()),
        (0, 2)
    );
}

#[test]
fn most_pairs_wins_and_no_best_is_kept() {
    let (mut player, pairs) = deal("2");
    take(&mut player, &pairs[..7]);
    miss(&mut player, &pairs);
    player.advance(ms(1000));
    take(&mut player, &pairs[7..]);
    assert_eq!(
        (player.title(), player.logged("best")),
        ("Memory - Player 2 wins".to_owned(), vec![])
    );
    player.expect_text("7 : 8 Pairs");
}

#[test]
fn alone_every_flip_counts_and_the_lowest_count_is_the_best() {
    let (mut player, pairs) = deal("1");
    miss(&mut player, &pairs);
    player.click(&pairs[14][0]);
    assert_eq!(player.title(), "Memory - 2 flips");
    take(&mut player, &pairs);
    assert_eq!(
        (player.title(), player.logged("best")),
        (
            "Memory - finished in 32 flips".to_owned(),
            vec!["memory 32".to_owned()]
        )
    );
    player.expect_text("32 Flips Best in practice: 32");
    player.click("Statistics");
    player.expect_text("A perfect memory averages 47 flips.");
    player.click("Back");

    player.type_key(Key::Enter);
    for _ in 0..60 {
        let names: Vec<String> = cards(&player).into_iter().map(|card| card.name).collect();
        for other in names.iter().skip(1) {
            if player.component(&names[0]).is_some() {
                take(&mut player, &[[names[0].clone(), other.clone()]]);
            }
        }
    }
    player.expect_text("Best in practice: 32");
}

#[test]
fn fast_clicks_never_leave_three_cards_up() {
    for players in ["1", "2"] {
        let (mut player, pairs) = deal(players);
        for (pair, wait) in pairs
            .iter()
            .zip([0, 0, 200, 1010, 30, 200, 990, 50, 100, 16])
        {
            player.click(&pair[0]);
            player.advance(ms(wait));
            assert!(faces_showing(&mut player) <= 2);
        }
        assert_eq!(player.logged("flip").len() == 10, players == "1");
    }
}

#[test]
fn a_half_made_choice_does_not_survive_new_game() {
    let (mut player, pairs) = deal("1");
    player.click(&pairs[0][0]);
    player.click_each(&["Pause", "New Game", "New Game"]);
    assert_eq!(
        (faces_showing(&mut player), player.title()),
        (0, "Memory - 0 flips".to_owned())
    );
    player.click(&pairs[0][1]);
    player.advance(ms(5000));
    assert_eq!((faces_showing(&mut player), cards(&player).len()), (1, 30));
}

#[test]
fn a_change_of_mode_asks_first_only_in_a_game_in_progress() {
    let (mut player, _) = deal("1");
    player.click("Two Players");
    player.click("Card A1");
    player.click("Two Players");
    for decline in [Key::Escape, Key::Enter] {
        player.click("Computer");
        player.expect_text("End this game?");
        player.type_key(decline);
        assert_eq!(
            (faces_showing(&mut player), player.title()),
            (1, "Memory - Player 1's turn".to_owned())
        );
    }
    player.click("One Player");
    player.click("Switch");
    assert_eq!(player.title(), "Memory - 0 flips");
}

#[test]
fn the_computer_plays_at_a_pace_to_follow_and_takes_no_help() {
    let (mut player, pairs) = deal("computer --strength perfect");
    miss(&mut player, &pairs);
    player.wait_for("Computer's turn");
    player.click(&pairs[0][0]);
    assert_eq!(player.logged("flip").len(), 2);
    for flips in [3, 4] {
        player.advance(ms(900));
        assert_eq!(player.logged("flip").len(), flips);
    }
    while !player.title().contains("wins") {
        cards(&player)
            .iter()
            .rev()
            .take(2)
            .for_each(|card| player.click(&card.name));
        player.advance(ms(1500));
    }
    player.expect_title("Computer wins");
}

#[test]
fn arrows_move_a_ring_that_skips_empty_places() {
    let (mut player, pairs) = deal("1");
    take(
        &mut player,
        &pairs
            .into_iter()
            .filter(|pair| pair.contains(&"Card B1".to_owned()))
            .collect::<Vec<_>>(),
    );
    for (key, card) in [
        (Key::Space, "A1"),
        (Key::Left, "A1"),
        (Key::Right, "C1"),
        (Key::Down, "C2"),
        (Key::Up, "C1"),
    ] {
        player.type_key(key);
        assert_eq!(player.focused(), Some(format!("Card {card}")));
    }
    assert_eq!(player.logged("flip").len(), 2);
}

#[test]
fn the_arrows_reach_every_card_to_the_end_of_a_game() {
    for seed in 0..10 {
        let pairs = memory_pairs(seed);
        let mut player = Player::launch(&format!("memory --seed {seed}"));
        let mut monkey = common::monkey::Monkey::new(seed, (0, 0));
        for (card, flip) in pairs
            .iter()
            .flatten()
            .zip([Key::Space, Key::Enter].into_iter().cycle())
        {
            let reached = (0..3000).any(|_| {
                player.type_key(
                    [Key::Left, Key::Right, Key::Up, Key::Down][monkey.below(4) as usize],
                );
                player.focused().as_ref() == Some(card)
            });
            assert!(reached, "seed {seed}: {card}");
            player.type_key(flip);
            player.advance(ms(1000));
        }
        player.expect_title("finished in 30 flips");
    }
}
