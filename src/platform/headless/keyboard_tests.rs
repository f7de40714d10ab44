//! Keyboards and events that the public `Robot` does not offer.

use std::time::Duration;

use super::Robot;
use super::tests::common::Player;
use crate::toolkit::{Event, Key, KeyId, Keystroke};

fn type_at(robot: &mut Robot, place: char, typed: Option<char>) {
    let id = KeyId::of(place);
    robot.send(Event::KeyDown(Keystroke {
        id,
        key: typed.map(Key::Char),
        place: Some(place),
        text: None,
        control: false,
        shift: false,
    }));
    robot.send(Event::KeyUp(id));
}

#[test]
fn a_modifier_added_to_a_held_key_does_not_stick_it() {
    let mut robot = Robot::launch(["3"]).unwrap();
    robot.advance(Duration::from_secs(5));
    robot.take_tones();
    robot.press_key(Key::Char('1'));
    robot.send(Event::KeyNotForUs(super::key_id(Key::Char('1'))));
    robot.release_key(Key::Char('1'));
    robot.advance(Duration::from_secs(1));
    assert!(robot.take_tones()[0].end.is_some());
}

#[test]
fn every_key_of_the_home_row_works_on_other_keyboards() {
    // French, German, Greek (whose last is a dead key), Russian and Dvorak.
    for row in ["qsdfjklm", "asdfjklö", "ασδφξκλ", "фываолдж", "aoeuhtns"] {
        for (index, place) in "asdfjkl;".chars().enumerate() {
            let mut robot = Robot::launch(["layout", "home-keys"]).unwrap();
            robot.type_key(Key::Enter);
            robot.advance(Duration::from_secs(5));
            robot.take_tones();
            type_at(&mut robot, place, row.chars().nth(index));
            let expected = [262, 294, 330, 349, 392, 440, 494, 523][index];
            assert_eq!(
                robot.take_tones()[0].hertz.round() as u32,
                expected,
                "{row}"
            );
        }
    }
}

#[test]
fn key_caps_follow_the_keyboard_once_it_is_known() {
    let mut robot = Robot::launch(["layout", "home-keys"]).unwrap();
    for (place, typed, caps) in [
        (';', 'ö', "A S D F J K L Ö"),
        ('a', 'q', "Q S D F J K L M"),
        ('a', 'ф', "A S D F J K L ;"),
    ] {
        type_at(&mut robot, place, Some(typed));
        assert!(robot.text().contains(caps), "{}", robot.text());
    }
    let mut robot = Robot::launch(["classic"]).unwrap();
    type_at(&mut robot, 'q', Some('a'));
    assert!(robot.text().contains("1 A 2 Z 3 Q 4 S"), "{}", robot.text());
}

#[test]
fn an_input_method_is_shown_its_caret_and_its_unfinished_text() {
    use crate::toolkit::{Application, Chosen};
    let mut player = Player::launch("memory");
    player.click_each(&["Pause", "Options"]);
    player.send(Event::FileChosen(Chosen::Nothing));
    assert!(
        player.host.session.services.notices().is_empty()
            && player.host.properties().caret.is_none()
    );
    player.type_key(Key::F(6));
    player.click("Add Player");
    let caret = player.host.properties().caret.unwrap();
    player.send(Event::Composing("nihao".into()));
    player.expect_text("nihao");
    assert!(player.host.properties().caret.unwrap().x > caret.x);
    player.send(Event::Composing(String::new()));
    player.send(Event::Text("Li".into()));
    player.click("Save");
    assert_eq!(player.logged("player"), ["Li"]);
}
