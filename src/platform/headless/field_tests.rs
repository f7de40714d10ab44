//! Text fields.

use super::tests::common::monkey::Monkey;
use super::tests::common::{Player, ms};
use crate::toolkit::{Application, Event, Key, ReaderEvent};

fn editor() -> Player {
    let mut player = Player::launch("memory");
    player.click_each(&["Pause", "Cards", "New Deck"]);
    player
}

pub(super) fn value(player: &Player, id: &str) -> String {
    player.host.tree().find(id).unwrap().component.value.clone()
}

fn with(modifier: Key, player: &mut Player, keys: &[Key]) {
    player.press_key(modifier);
    keys.iter().for_each(|&key| player.type_key(key));
    player.release_key(modifier);
}

#[test]
fn the_caret_moves_selects_cuts_pastes_and_undoes() {
    let mut player = editor();
    player.type_text("la nege");
    [Key::Left, Key::Left]
        .into_iter()
        .for_each(|key| player.type_key(key));
    player.type_text("i");
    assert_eq!(value(&player, "Front 1"), "la neige");

    player.type_key(Key::Home);
    with(Key::Shift, &mut player, &[Key::Right; 3]);
    player.control('x');
    player.type_key(Key::Delete);
    assert_eq!(value(&player, "Front 1"), "eige");
    player.control('z');
    player.control('z');
    assert_eq!(value(&player, "Front 1"), "la neige");
    player.control('y');
    assert_eq!(value(&player, "Front 1"), "neige");

    player.type_key(Key::Tab);
    player.control('v');
    player.type_text("deep snow");
    with(Key::Control, &mut player, &[Key::Backspace]);
    assert_eq!(value(&player, "Back 1"), "la deep ");
}

#[test]
fn the_mouse_places_the_caret_drags_a_selection_and_takes_a_word_by_a_double_click() {
    let mut player = editor();
    player.type_text("one two");
    let field = player.component("Front 1").unwrap();
    let (left, y) = (field.x + 3, field.y + field.height / 2);
    player.advance(ms(1000));
    player.click_at(left, y);
    player.click_at(left, y);
    player.type_text("six");
    assert_eq!(value(&player, "Front 1"), "six two");

    player.advance(ms(1000));
    player.press_mouse();
    player.move_mouse(field.x + field.width + 50, y);
    player.release_mouse();
    player.type_text("x");
    assert_eq!(value(&player, "Front 1"), "x");
}

#[test]
fn a_letter_goes_with_its_accent_and_a_long_line_keeps_its_caret_in_sight() {
    let mut player = editor();
    player.send(Event::Text("ze\u{301}".into()));
    player.type_key(Key::Backspace);
    assert_eq!(value(&player, "Front 1"), "z");

    player.send(Event::Text("w".repeat(500)));
    assert_eq!(value(&player, "Front 1").len(), 400);
    let (field, caret) = (
        player.component("Front 1").unwrap(),
        player.host.properties().caret.unwrap(),
    );
    assert!((field.x..field.x + field.width).contains(&(caret.x as i32)));
}

#[test]
fn in_hebrew_the_text_begins_at_the_right_and_left_goes_on() {
    let mut player = editor();
    let caret = |player: &Player| player.host.properties().caret.unwrap().x;
    player.send(Event::Text("שלג".into()));
    let at_the_end = caret(&player);
    player.type_key(Key::Home);
    let field = player.component("Front 1").unwrap();
    assert!(at_the_end < caret(&player) && at_the_end > (field.x + field.width / 2) as f32);
    player.type_key(Key::Left);
    player.type_key(Key::Backspace);
    assert_eq!(value(&player, "Front 1"), "לג");
}

#[test]
fn random_editing_never_panics_and_always_leaves_a_deck_that_opens() {
    const KEYS: [Key; 12] = [
        Key::Backspace,
        Key::Delete,
        Key::Left,
        Key::Right,
        Key::Home,
        Key::End,
        Key::Up,
        Key::Down,
        Key::Char('a'),
        Key::Char('x'),
        Key::Char('v'),
        Key::Char('z'),
    ];
    const TEXTS: [&str; 6] = [
        "é ß",
        "a\tb\nc\td",
        "שלג 1",
        "\n\n",
        "=1;\u{202E}\0",
        "x\ny\nz",
    ];

    for seed in 0..6 {
        let (mut player, mut monkey) = (editor(), Monkey::new(seed, (700, 700)));
        for _ in 0..1500 {
            let key = KEYS[monkey.below(12) as usize];
            let text = TEXTS[monkey.below(6) as usize].to_owned();
            let buttons = player.components();
            let id = buttons[monkey.below(buttons.len() as u32) as usize]
                .name
                .clone();
            match monkey.below(12) {
                0 => with(Key::Control, &mut player, &[key]),
                1 => with(Key::Shift, &mut player, &[key]),
                2 => player.send(Event::Pasted(Some(text))),
                3 => player.send(Event::Composing(text)),
                4 => player.send(Event::Reader(ReaderEvent::SetText(id, text))),
                5 => monkey.act(&mut player),
                6..9 => player.click(&id),
                _ => player.type_key(key),
            }
            assert!(
                !player.text().contains("is damaged at"),
                "{}",
                player.text()
            );
            if player.host.tree().page == "board" && !player.host.session.settings().is_locked {
                player.type_key(Key::Escape);
                player.click_each(&["Games", "Cards"]);
                player.send(Event::Composing(String::new()));
            }
            if player.has_exited() || player.components().is_empty() {
                break;
            }
        }
    }
}
