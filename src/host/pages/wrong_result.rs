//! The page that moves a result to the player who really played it, or removes it.

use super::avatar::avatar;
use super::chart::date;
use super::describe_series;
use crate::host::{Command, Question, Session};
use crate::storage::{Player, WrongResult};
use crate::toolkit::{
    Align, BoxLayout, Button, Environment, FlowLayout, Label, List, Message, Obvious, Panel,
    Spacing, Style, icons,
};

const GRID: &str = "form";

pub(super) fn page(result: &WrongResult, session: &Session, env: &Environment) -> Panel<Command> {
    let row = &result.row;
    let description = session.library.game_called(&row.game).map(|game| {
        let about = Message::new("result-about")
            .with("game", describe_series(game, row, env.strings))
            .with("score", game.score_text(row.score, &row.options))
            .with("date", date(&row.ended));
        Label::new(env.text(about)).left().colour(env.theme.muted)
    });
    let mut others = vec![None];
    others.extend(session.pages.players.iter().map(Some));
    others.retain(|other| other.map(|player| player.name.as_str()) != session.profile.name());
    let buttons = others
        .into_iter()
        .map(|player| Panel::of(move_button(result, player, env)));
    let ask = Question::RemoveResult(Box::new(result.clone())).ask();
    let remove = Button::new("Remove Result", env.text("players-remove"), ask)
        .icon(icons::BIN)
        .in_grid(GRID);
    super::titled("result-heading", env)
        .add_all(description)
        .add(List::of("Names", env.text("players"), buttons))
        .add(Panel::new(FlowLayout).align(Align::End).add(remove))
}

fn move_button(
    result: &WrongResult,
    player: Option<&Player>,
    env: &Environment,
) -> Button<Command> {
    let name = player.map(|player| player.name.clone());
    let id = name
        .as_ref()
        .map_or("No Name".to_owned(), |name| format!("Move to {name}"));
    let shown_name = name.clone().unwrap_or_else(|| env.text("players-unnamed"));
    let label = env.text(Message::new("result-move").with("name", shown_name));
    let face = Panel::new(BoxLayout::Horizontal)
        .style(Style::Plate)
        .paddings(Spacing::Medium, Spacing::Small)
        .gap(Spacing::Medium)
        .add(avatar(player).side(2.6 / env.text_size))
        .add(Label::new(&label).left().grow());
    Button::new(
        id,
        label,
        Command::MoveResult(Box::new(result.clone()), name),
    )
    .face(face)
    .in_grid(GRID)
    .obvious(Obvious::Focus)
}
