//! What takes the table's place when it has been cleared.

use std::cmp::Reverse;

use super::button_listener::Command;
use super::card;
use super::card::Paper;
use super::card_side::Showing;
use super::faces::FACES;
use super::model::{Memory, Players};
use super::scoreboard::player_name;
use crate::decks::{Pair, Side};
use crate::host::{GameCommand, PlayerStats};
use crate::toolkit::{
    BoxLayout, Button, Environment, FlowLayout, GridLayout, Label, List, Message, Obvious, Panel,
    Picture, Role, Spacing, Style, icons,
};

pub(super) fn result_panel(
    game: &Memory,
    stats: &PlayerStats,
    env: &Environment,
) -> Panel<Command> {
    let trophies = Panel::new(FlowLayout)
        .gap(Spacing::Small)
        .add_all(["star", "crown", "star"].map(trophy));
    let lines = match game.mode.players {
        Players::One => solo_lines(game, stats, env),
        Players::Several(_) | Players::Computer => contest_lines(game, env),
    };

    let result = Panel::new(BoxLayout::Vertical)
        .style(Style::Success)
        .padding(Spacing::Large)
        .gap(Spacing::Medium)
        .add_all(game.is_plain.then_some(trophies))
        .add_all(lines)
        .add(Panel::new(FlowLayout).add(new_game_button(env).obvious(Obvious::Press)));
    match game.is_plain {
        true => result.centred(),
        false => Panel::new(BoxLayout::Vertical)
            .gap(Spacing::Small)
            .add(result)
            .add(pair_list(
                game.hand.iter().zip(game.table.misses.clone()).collect(),
                env,
            )),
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
    pairs.sort_by_key(|&(_, misses)| Reverse(misses));
    let row = |(pair, misses): (&Pair, u32)| {
        let missed = Label::new(env.text(Message::new("memory-missed").with("count", misses)));
        Panel::new(GridLayout::new(1, 3))
            .style(Style::Plate)
            .gap(Spacing::Small)
            .padding(Spacing::Small)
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

fn trophy(name: &'static str) -> Picture {
    let face = FACES
        .iter()
        .position(|face| face.name == name)
        .map(Showing::shape);
    Picture::new(move |canvas, place| card::draw(canvas, place, face.as_ref(), 1.0)).side(3.6)
}

fn solo_lines(game: &Memory, stats: &PlayerStats, env: &Environment) -> Vec<Label> {
    let flips = game.table.flips;
    let id = match (stats.is_new_best, stats.is_practice) {
        (true, true) => "memory-new-practice-best",
        (true, false) => "memory-new-best",
        (false, _) => "memory-best",
    };
    let best = Message::new(id).with("flips", stats.best.unwrap_or(flips));
    let perfect = Message::new("memory-perfect").with("flips", perfect_flips(game.hand.len()));
    vec![
        Label::heading(env.text(Message::new("memory-flips").with("flips", flips))),
        Label::new(env.text(best)).colour(env.theme.gold),
        Label::new(env.text(perfect))
            .small()
            .colour(env.theme.muted),
    ]
}

/// Velleman and Warrington, American Mathematical Monthly 120(9).
fn perfect_flips(pairs: usize) -> usize {
    let two_ln_2 = 2.0 * std::f64::consts::LN_2;
    let moves = (3.0 - two_ln_2) * pairs as f64 + 7.0 / 8.0 - two_ln_2;
    (2.0 * moves).round() as usize
}

fn contest_lines(game: &Memory, env: &Environment) -> Vec<Label> {
    let mut pairs = game.table.pairs.clone();
    pairs.sort_by_key(|&count| Reverse(count));
    let margin = Message::new("memory-margin")
        .with("most", pairs[0])
        .with("fewest", pairs[1]);
    vec![
        Label::heading(env.text(verdict(game))),
        Label::new(env.text(margin)).colour(env.theme.gold),
    ]
}
