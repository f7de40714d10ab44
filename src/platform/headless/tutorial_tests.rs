//! Plays the game of docs/write-a-game.md. The build script takes its code out of that page.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Robot, data_folder_in_memory};
use crate::host::{GameEntry, score_rules};
use crate::storage::journals;
use crate::toolkit::Key;

pub(crate) const WORDS: &str = include_str!(concat!(env!("OUT_DIR"), "/tutorial.ftl"));

mod count {
    include!(concat!(env!("OUT_DIR"), "/tutorial.rust"));
}

static GAMES: &[GameEntry] = &[count::GAME];

#[test]
fn a_new_game_gets_options_a_journal_resume_and_history_from_the_host() {
    let data = Rc::new(RefCell::new(data_folder_in_memory(score_rules(GAMES))));
    let launch = |words: &str| {
        let words = words.split(' ').map(Into::into).collect();
        Robot::launch_with(GAMES, words, Rc::clone(&data))
    };
    let refusal = launch("count --goal 10").err().unwrap().to_string();
    assert!(refusal.contains("from 1 to 9"), "{refusal}");

    let mut robot = launch("count --goal 4").unwrap();
    for button in ["Pause", "Options", "Goal less", "Goal less", "Play", "Add"] {
        robot.click(button);
    }
    assert_eq!(robot.title(), "Count - 1 of 2");

    let mut robot = launch("resume").unwrap();
    robot.click("Resume");
    assert_eq!(robot.title(), "Count - 1 of 2");
    robot.click("Add");
    assert_eq!(data.borrow().player.scores().unwrap().0["count goal=2"], 2);
    robot.type_key(Key::F(5));
    assert!(robot.text().contains("Count, Goal: 2"), "{}", robot.text());

    let names = journals::latest_names(&data.borrow().player).unwrap();
    let journal = journals::read(&data.borrow().player, &names[0])
        .unwrap()
        .unwrap();
    let journal = String::from_utf8(journal.bytes).unwrap();
    assert_eq!(journal.matches("press +1\n").count(), 2, "{journal}");
    assert!(journal.contains("option goal 2\n") && journal.contains("result won 2\n"));
}
