//! The end of a game.

use super::button_listener::{Action, Command};
use super::frame::play_back_buttons;
use super::hub;
use super::model::{Arcade, Ending};
use crate::games::pads;
use crate::host::{Figure, Outcome, PlayerStats, ResultCard, ResultPicture};
use crate::toolkit::{Button, Environment, Message, Panel, icons};

pub(super) fn card(
    console: Panel<Command>,
    ending: Ending,
    game: &Arcade,
    stats: &PlayerStats,
    env: &Environment,
) -> ResultCard<Action> {
    let about = |id: &'static str, pad| Message::new(id).with("colour", pads::colour_name(pad));
    let (outcome, heading, reason) = match ending {
        Ending::OutOfTime => (
            Outcome::Lost,
            "result-game-over",
            Message::new("arcade-out-of-time"),
        ),
        Ending::WrongPad { right } => (
            Outcome::Lost,
            "result-game-over",
            about("arcade-wrong-pad", right),
        ),
        Ending::ReachedGoal => (
            Outcome::Won,
            "result-you-won",
            Message::new("arcade-all-signals").with("count", game.score),
        ),
        Ending::LastColourLeft(pad) => (
            Outcome::Won,
            "result-well-done",
            about("arcade-last-colour", pad),
        ),
    };
    let again = Button::new(
        "START",
        env.text("layout-play-again"),
        hub::start_command(game, stats),
    );
    ResultCard {
        outcome,
        heading: heading.into(),
        picture: ResultPicture::Board(console, 1.0),
        figure: Figure::score(game.score, "result-in-a-row"),
        details: vec![reason],
        main_button: again.icon(icons::AGAIN),
        lesser_buttons: play_back_buttons(game, stats, env).into(),
        has_statistics: false,
    }
}
