//! Seed, options and timed actions give any game again.

use super::Robot;
use super::tests::common::monkey::Monkey;
use crate::host::{GameEvent, Playthrough};

fn is_the_hosts(event: &GameEvent) -> bool {
    use GameEvent::*;
    matches!(
        event,
        Opened(_) | Started { .. } | Paused | Resumed | Muted(_) | BestBeaten { .. } | Closing
    )
}

/// The model's events since the current game started.
fn events_of_current_game(robot: &Robot) -> Vec<GameEvent> {
    let heard = &robot.host.heard;
    let start = heard
        .iter()
        .rposition(|event| matches!(event, GameEvent::Started { .. }));
    let since = heard[start.unwrap()..].iter();
    since
        .filter(|event| !is_the_hosts(event))
        .cloned()
        .collect()
}

#[test]
fn a_recording_of_random_play_gives_the_same_events_again() {
    for game in Robot::games() {
        let mut compared = 0;
        for (seed, speed) in (0..12).zip(["1", "0.3", "3.7"].into_iter().cycle()) {
            let mut robot =
                Robot::launch([game, "--seed", &seed.to_string(), "--speed", speed]).unwrap();
            let mut monkey = Monkey::new(seed, (900, 900));
            for _ in 0..20 {
                (0..60).for_each(|_| monkey.act(&mut robot));
                let live = robot.host.session.playing.as_ref().unwrap();
                let recording = live.recording.clone();
                let mut replay = Playthrough::begin(recording.options, recording.seed).unwrap();
                for step in recording.steps {
                    replay.take_step(step).unwrap();
                }
                replay.run_until(live.now());
                let events = replay.take_events();
                assert_eq!(
                    events,
                    events_of_current_game(&robot),
                    "{game}, seed {seed}"
                );
                compared += events.len();
            }
        }
        assert!(compared > 500, "{game} gave only {compared} events");
    }
}
