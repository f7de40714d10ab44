//! Arcade Simon, the 1978 toy with its three games: one sequence that grows, against the clock.

mod button_listener;
mod console;
mod event;
mod frame;
mod hub;
mod model;
mod result;
mod rules;
mod switches;

use self::button_listener::ButtonListener;
use self::frame::ArcadeFrame;
use self::model::Arcade;
use self::rules::{Rules, Variant};
use super::pads::KEYS;
use crate::host::{Context, Game, GameEntry, GameOptions, InitialSize, Options};
use crate::toolkit::{Binding, Intent, Message, Problem, Shortcut, Size};

/// In Choose Your Colour four people share the keyboard, so red, yellow and blue move to its
/// other corners. Green keeps Q.
const FAR_KEYS: [Binding; 4] = [
    KEYS[0],
    ("far-red", &[Shortcut::Place('p')]),
    ("far-yellow", &[Shortcut::Place('z')]),
    ("far-blue", &[Shortcut::Place('m')]),
];

pub(super) const GAME: GameEntry = GameEntry {
    options: rules::OPTIONS,
    keys: &[
        KEYS[0],
        KEYS[1],
        KEYS[2],
        KEYS[3],
        FAR_KEYS[1],
        FAR_KEYS[2],
        FAR_KEYS[3],
    ],
    has_time_limits: true,
    ..GameEntry::new::<Rules>("arcade", "Arcade", console::picture)
};

impl GameOptions for Rules {
    fn of(given: &Options) -> Result<Self, Message> {
        Self::chosen_by(given)
    }

    fn start(&self, _: &mut Context) -> Result<Game, Problem> {
        let opening = InitialSize::Window(Size::new(620, 690));
        let mut game = Game::new(Arcade::new(*self), ArcadeFrame, ButtonListener, opening);
        game.is_played_by_ear = self.is_sound_only;
        if self.variant == Variant::ChooseYourColour {
            for ((name, _), digit) in FAR_KEYS.into_iter().zip('1'..).skip(1) {
                game.own_keys
                    .push((Shortcut::Place(digit), Intent::Named(name)));
            }
        }
        Ok(game)
    }
}
