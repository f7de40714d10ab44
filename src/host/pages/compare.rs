//! The only page on which players' results stand side by side.

use crate::toolkit::distinct;

use super::avatar::avatar;
use super::descriptions::describe_best;
use super::history;
use crate::host::{Command, GameEntry, Session};
use crate::storage::EveryonesBests;
use crate::toolkit::{
    Align, BoxLayout, Environment, FlowLayout, Label, List, Panel, Spacing, Style,
};

pub(super) fn page(session: &Session, env: &Environment) -> Panel<Command> {
    let bests = session.pages.everyones_bests.as_ref();
    super::titled("history-everyone", env)
        .add(history::ways_out(true, env))
        .add_all(bests.map(|bests| everyones_bests(bests, session.library.games, env)))
}

/// A row for each kind of score, with an entry for each player who has one.
fn everyones_bests(
    bests: &EveryonesBests,
    games: &'static [GameEntry],
    env: &Environment,
) -> Panel<Command> {
    let everyone = bests.players.iter();
    let names = distinct(everyone.flat_map(|(_, scores)| scores.keys()));
    let mut rows = Vec::new();
    for game in games.iter().filter(|game| !game.is_a_test) {
        for name in &names {
            let (first_word, options) = name.split_once(' ').unwrap_or((name, ""));
            if first_word == game.name {
                rows.push(bests_row(game, options, name, bests, env));
            }
        }
    }
    List::of("Everyone", env.text("history-everyone"), rows)
}

fn bests_row(
    game: &'static GameEntry,
    options: &str,
    score_name: &str,
    bests: &EveryonesBests,
    env: &Environment,
) -> Panel<Command> {
    let mut entries = Panel::new(FlowLayout)
        .align(Align::Start)
        .gap(Spacing::Medium);
    for (player, scores) in &bests.players {
        let Some(score) = scores.get(score_name) else {
            continue;
        };
        let name = player
            .as_ref()
            .map_or_else(|| env.text("players-unnamed"), |player| player.name.clone());
        let entry = Panel::new(BoxLayout::Horizontal)
            .gap(Spacing::Small)
            .add(avatar(player.as_ref()).side(1.6))
            .add(Label::new(name).left().grow())
            .add(Label::new(game.score_text(*score, options)).colour(env.theme.gold));
        entries = entries.add(entry);
    }
    let heading = Label::new(describe_best(game, options, score_name, bests, env));
    Panel::new(BoxLayout::Vertical)
        .style(Style::Plate)
        .padding(Spacing::Medium)
        .gap(Spacing::Small)
        .add(heading.small().colour(env.theme.muted).left())
        .add(entries)
}
