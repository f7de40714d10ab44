//! What takes the table's place when it has been cleared.

use crate::host::Figure;
use crate::host::Outcome;
use crate::host::ResultCard;
use crate::host::ResultPicture;
use crate::toolkit::sort_by_key;
use std::cmp::Reverse;

use super::button_listener::Action;
use super::button_listener::Command;
use super::card;
use super::card::Paper;
use super::card_side::Showing;
use super::model::COMPUTER_SEAT;
use super::model::{Memory, Players};
use super::scoreboard::player_name;
use crate::decks::{Pair, Side};
use crate::host::GameCommand;
use crate::toolkit::{
    BoxLayout, Button, Environment, Label, List, Message, Panel, Picture, Role, Spacing, icons,
};

pub(super) fn card(game: &Memory, env: &Environment) -> ResultCard<Action> {
    let (heading, figure) = match game.mode.players {
        Players::One => (
            "result-well-done".into(),
            Figure::score(game.table.flips, "memory-flips-name"),
        ),
        Players::Several(_) | Players::Computer => {
            let pairs = Vec::from_iter(game.table.pairs.iter().map(ToString::to_string));
            (
                verdict(game),
                Figure {
                    has_best: false,
                    ..Figure::score(pairs.join(" : "), "memory-pairs-name")
                },
            )
        }
    };
    let is_lost = game.mode.players == Players::Computer && game.leader() == Some(COMPUTER_SEAT);
    let stars = match game.mode.players {
        _ if is_lost => 1,
        Players::One if !env.is_for_a_child => {
            stars_for(game.table.flips as usize, game.hand.len())
        }
        _ => 3,
    };
    ResultCard {
        outcome: if is_lost { Outcome::Lost } else { Outcome::Won },
        heading,
        picture: ResultPicture::Stars(stars),
        figure,
        details: Vec::new(),
        main_button: new_game_button(env),
        lesser_buttons: Vec::new(),
        has_statistics: true,
    }
}

pub(super) fn statistics(game: &Memory, env: &Environment) -> Panel<Command> {
    let perfect = Message::new("memory-perfect").with("flips", perfect_flips(game.hand.len()));
    let perfect = (game.mode.players == Players::One).then(|| Label::new(env.text(perfect)).left());
    let pairs = game.hand.iter().zip(game.table.misses.clone()).collect();
    Panel::new(BoxLayout::Vertical)
        .gap(Spacing::Medium)
        .add_all(perfect)
        .add(pair_list(pairs, env))
}

/// Three for up to one and a half times the flips of a perfect memory, and two for two and a half.
fn stars_for(flips: usize, pairs: usize) -> usize {
    match flips as f32 / perfect_flips(pairs) as f32 {
        ..=1.5 => 3,
        ..=2.5 => 2,
        _ => 1,
    }
}

pub(super) fn verdict(game: &Memory) -> Message {
    match game.leader() {
        Some(leader) => Message::new("memory-winner").with("player", player_name(game, leader)),
        None => Message::new("memory-tie"),
    }
}

pub(super) fn new_game_button<Action>(env: &Environment) -> Button<GameCommand<Action>> {
    Button::new("New Game", env.text("new-game"), GameCommand::NewGame).icon(icons::AGAIN)
}

/// The most missed first, since those are the ones to learn.
pub(super) fn pair_list<Action>(mut pairs: Vec<(&Pair, u32)>, env: &Environment) -> Panel<Action> {
    sort_by_key(&mut pairs, |&(_, misses)| Reverse(misses));
    let row = |(pair, misses): (&Pair, u32)| {
        let missed = Label::new(env.text(Message::new("memory-missed").with("count", misses)));
        List::row(3, env)
            .add(small_side(&pair.front, env))
            .add(small_side(&pair.back, env))
            .add(missed.small().colour(env.theme.muted))
    };
    let rows = pairs.into_iter().map(row);
    List::of("Pairs", env.text("memory-pairs-name"), rows)
}

fn small_side<Action>(side: &Side, env: &Environment) -> Panel<Action> {
    if let Side::Words(words) = side {
        return Panel::of(Label::new(words));
    }
    if let Side::Picture { file, name, words } = side.clone()
        && !words.is_empty()
    {
        let picture = small_side(
            &Side::Picture {
                file,
                name,
                words: String::new(),
            },
            env,
        );
        return Panel::new(BoxLayout::Vertical)
            .add(picture)
            .add(Label::new(words));
    }
    const SIDE: f32 = 2.6;
    let showing =
        Showing::new(side.clone(), Paper::Plain).with_photo(env.ruler().pixels(SIDE), env);
    let name = showing.spoken(env);
    let picture = Picture::new(move |canvas, place| {
        let square = place.fit(1.0);
        card::draw(canvas, square, Some(&showing), 1.0);
    });
    Panel::of(picture.side(SIDE)).role(Role::Picture, "", name)
}

/// Velleman and Warrington, American Mathematical Monthly 120(9).
fn perfect_flips(pairs: usize) -> usize {
    let two_ln_2 = 2.0 * std::f64::consts::LN_2;
    let moves = (3.0 - two_ln_2) * pairs as f64 + 7.0 / 8.0 - two_ln_2;
    (2.0 * moves).round() as usize
}
