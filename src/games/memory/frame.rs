//! The Memory window: who plays, the scores, and the table.

use super::button_listener::Command;
use super::computer::Strength;
use super::model::{Memory, Players};
use super::options::{PLAYERS, STRENGTH};
use super::result::{self, verdict};
use super::scoreboard::{player_name, scoreboard};
use super::table_panel::table_panel;
use crate::decks::{Pair, Side};
use crate::host::{GameCommand, PlayerStats};
use crate::toolkit::{
    BorderLayout, BoxLayout, Button, Ems, Environment, Frame, Icon, Label, Message, Panel, Region,
    Spacing, View, icons,
};

/// With less room than this, the cards come before the buttons for who plays.
const ROOM_FOR_ALL: Ems = 30.0;
/// The plain game has a small table, and then shows only three of them.
const ROOM_FOR_PLAIN: Ems = 22.0;

const ONE_BAR: Icon = "M20 86 20 62 M50 86 50 85 M80 86 80 85";
const TWO_BARS: Icon = "M20 86 20 62 M50 86 50 38 M80 86 80 85";
const THREE_BARS: Icon = "M20 86 20 62 M50 86 50 38 M80 86 80 14";

pub(super) struct MemoryFrame;

impl Frame<Memory, PlayerStats> for MemoryFrame {
    type Action = Command;

    fn view(&self, game: &Memory, stats: &PlayerStats, env: &Environment) -> View<Command> {
        if game.table.is_cleared() {
            let card = result::card(game, env).shown(stats, env);
            return View {
                statistics: Some(result::statistics(game, env).into()),
                pause_buttons: pause_buttons(game, env),
                ..View::new("memory-title", status(game, env), card)
            };
        }
        let table = table_panel(game, game.study.hides(true, game.mode, stats, env), env);
        // Otherwise who plays is chosen on the Options page alone.
        let least_side = if game.is_plain {
            ROOM_FOR_PLAIN
        } else {
            ROOM_FOR_ALL
        };
        let is_roomy = env.window.rect().short_side() >= least_side * env.ruler().em
            && !env.is_a_phone()
            && !env.is_locked
            && !env.is_for_a_child;
        let header = Panel::new(BoxLayout::Vertical)
            .gap(Spacing::Small)
            .add_all(is_roomy.then(|| player_buttons(game, env)))
            .add(scoreboard(game, stats, env))
            .add_all(silence_warning(&game.hand, stats, env))
            .add_all(game.study.listening_note(true, game.mode, stats, env));
        // The cards come first, so that Tab and Enter find them first.
        let mut board = Panel::new(BorderLayout)
            .padding(Spacing::Small)
            .gap(Spacing::Small)
            .add(table)
            .add_in(Region::North, header);
        if game.is_plain && !env.suits_fingers() {
            board = board.aspects(0.83, 1.15);
        }

        View {
            pause_buttons: pause_buttons(game, env),
            ..View::new("memory-title", status(game, env), board)
        }
    }
}

fn status(game: &Memory, env: &Environment) -> Message {
    let table = &game.table;
    match (game.mode.players, table.is_cleared()) {
        (Players::One, false) if env.is_for_a_child => Message::new("memory-find-pairs"),
        (Players::One, true) if env.is_for_a_child => Message::new("memory-found-all"),
        (Players::One, false) => Message::new("memory-flips").with("flips", table.flips),
        (Players::One, true) => Message::new("memory-finished").with("flips", table.flips),
        (_, false) => Message::new("memory-turn").with("player", player_name(game, table.turn)),
        (_, true) => verdict(game),
    }
}

pub(super) fn silence_warning(
    hand: &[Pair],
    stats: &PlayerStats,
    env: &Environment,
) -> Option<Label> {
    let is_heard = hand.iter().any(|pair| matches!(pair.front, Side::Tune(_)));
    (is_heard && !stats.is_audible)
        .then(|| Label::new(env.text("memory-needs-sound")).colour(env.theme.gold))
}

fn player_buttons(game: &Memory, env: &Environment) -> Panel<Command> {
    let button = |id: &str, value: &'static str, players: Players| {
        let label = env.text(Message::new(format!("memory-players-{value}")));
        let button = Button::new(id, label, Command::ChangeOption(PLAYERS.key, value));
        Panel::of(button.selected(players == game.mode.players)).grow()
    };
    let teams = [
        button("Three Players", "3", Players::Several(3)),
        button("Four Players", "4", Players::Several(4)),
    ];
    let has_room_for_teams = env.width_in_ems() >= ROOM_FOR_ALL;
    Panel::new(BoxLayout::Horizontal)
        .gap(Spacing::Small)
        .add(button("One Player", "1", Players::One))
        .add(button("Two Players", "2", Players::Several(2)))
        .add_all(teams.into_iter().filter(|_| has_room_for_teams))
        .add(button("Computer", "computer", Players::Computer))
}

fn pause_buttons(game: &Memory, env: &Environment) -> Vec<Button<Command>> {
    let mut buttons = match game.mode.players {
        Players::Computer => strength_buttons(game, env),
        Players::One | Players::Several(_) => Vec::new(),
    };
    buttons.push(cards_button(env));
    buttons
}

fn strength_buttons(game: &Memory, env: &Environment) -> Vec<Button<Command>> {
    let button = |id: &str, value: &'static str, strength: Strength, icon: Icon| {
        let label = env.text(Message::new(format!("memory-strength-{value}")));
        let command = Command::ChangeOption(STRENGTH.key, value);
        Button::new(id, label, command)
            .icon(icon)
            .selected(strength == game.mode.strength)
    };
    vec![
        button("Forgetful", "forgetful", Strength::Forgetful, ONE_BAR),
        button("Sharp", "sharp", Strength::Sharp, TWO_BARS),
        button("Perfect", "perfect", Strength::Perfect, THREE_BARS),
    ]
}

pub(super) fn cards_button<Play>(env: &Environment) -> Button<GameCommand<Play>> {
    Button::new("Cards", env.text("cards"), GameCommand::ShowCards).icon(icons::CARDS)
}
