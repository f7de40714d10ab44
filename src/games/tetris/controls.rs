//! The buttons that steer a piece: one row for a mouse, a group for each thumb, and none for a keyboard.

use super::panels::{GAPS_ACROSS, Room};
use crate::host::GameCommand;
use crate::toolkit::Swipes;
use crate::toolkit::View;
use crate::toolkit::{
    Align, BorderLayout, Button, Caption, Ems, Environment, GridLayout, Icon, Intent, Message,
    Panel, Region, Spacing,
};

/// These do not grow with the text, which would take room from the well.
const ROW_HEIGHT: Ems = 2.5;
const THUMB_HEIGHT: Ems = 7.4;
const THUMB_WIDTH: Ems = 10.6;
/// In a window this much wider than high, the thumbs are beside the well.
const ON_ITS_SIDE: f32 = 1.3;
/// The least width of the board, as a share of its height.
const NARROWEST: f32 = 0.65;

/// What the controls take of the window's height.
pub(super) fn height(env: &Environment) -> Ems {
    let height = match env.suits_fingers() {
        _ if env.is_played_by_keys => 0.0,
        true if env.aspect() >= ON_ITS_SIDE => 0.0,
        true => THUMB_HEIGHT + 0.4,
        false => ROW_HEIGHT,
    };
    height / env.text_size
}

/// What they take of its width.
pub(super) fn width(env: &Environment) -> Ems {
    match env.suits_fingers() && env.aspect() >= ON_ITS_SIDE && !env.is_played_by_keys {
        true => 2.0 * THUMB_WIDTH / env.text_size,
        false => 0.0,
    }
}

/// Puts `controls` around a board, and lets gestures on its well press them too.
/// They begin with Left, Down and Right.
pub(super) fn view<Action>(
    status: Message,
    board: Panel<Action>,
    columns: usize,
    controls: Vec<Button<Action>>,
    room: &Room,
    env: &Environment,
) -> View<Action> {
    let can_turn = controls.iter().any(|control| control.id == "Turn Right");
    let board = board.gap(Spacing::Small).at_most_wide(room.whole_width);
    let mut view = match env.is_played_by_keys {
        true => View {
            hidden_buttons: controls,
            ..View::new(
                "tetris-title",
                status,
                Panel::of(board.aspects(NARROWEST, f32::MAX)).padding(Spacing::Small),
            )
        },
        false => View::new("tetris-title", status, around(board, controls, room, env)),
    };
    view.swipes = Some(Swipes {
        area: "Well",
        columns,
        left: Intent::Named("left"),
        right: Intent::Named("right"),
        down: Intent::Named("down"),
        tap: Intent::Named("turn-right"),
        flick_down: Intent::Named("drop"),
        advice: if can_turn {
            "tetris-gestures-with-turn"
        } else {
            "tetris-gestures"
        },
    });
    view
}

fn around<Action>(
    board: Panel<Action>,
    controls: Vec<Button<Action>>,
    room: &Room,
    env: &Environment,
) -> Panel<Action> {
    let whole = Panel::new(BorderLayout)
        .padding(Spacing::Small)
        .gap(Spacing::Small);
    if !env.suits_fingers() {
        return whole
            .aspects(NARROWEST, f32::MAX)
            .at_most_wide(room.whole_width)
            .add(board)
            .add_in(Region::South, row(controls, room, env));
    }
    let [left, right] = thumbs(controls, env);
    if env.aspect() >= ON_ITS_SIDE {
        let beside = |thumb: Panel<Action>| {
            let sized = thumb.at_least(THUMB_WIDTH / env.text_size, THUMB_WIDTH / env.text_size);
            Panel::of(sized.anchor(Align::Centre, Align::End))
        };
        return whole
            .add(board)
            .add_in(Region::West, beside(left))
            .add_in(Region::East, beside(right));
    }
    let both = Panel::new(GridLayout::new(1, 2))
        .gap(Spacing::Medium)
        .at_least(0.0, THUMB_HEIGHT / env.text_size);
    whole
        .add(board)
        .add_in(Region::South, both.add(left).add(right))
}

/// A button that acts as it goes down, as the key for its intent does.
pub(super) fn control<Action>(
    id: &str,
    intent: &'static str,
    action: Action,
    icon: Icon,
    env: &Environment,
) -> Button<GameCommand<Action>> {
    let label = env.text(Message::new(format!("tetris-{intent}")));
    Button::new(id, label, GameCommand::Play(action))
        .icon(icon)
        .intent(Intent::Named(intent))
        .instant()
        .sustained(["left", "right", "down"].contains(&intent))
}

/// Left and Right over Down, and then the others.
fn thumbs<Action>(controls: Vec<Button<Action>>, env: &Environment) -> [Panel<Action>; 2] {
    let caption = if env.text_size > 1.0 {
        Caption::TinyIcon
    } else {
        Caption::IconOnly
    };
    let mut moves = Vec::from_iter(controls.into_iter().map(|control| control.caption(caption)));
    let mut others = moves.split_off(3);
    let down = moves.remove(1);
    let sideways = Panel::new(GridLayout::new(1, 2))
        .gap(Spacing::Small)
        .add_all(moves);
    let left = Panel::new(GridLayout::new(2, 1)).add(sideways).add(down);
    // The turns go over Hold and Drop.
    let lower = others.split_off(others.len().saturating_sub(2));
    let rows = [others, lower].into_iter().filter(|row| !row.is_empty());
    let rows = Vec::from_iter(rows.map(|row| {
        Panel::new(GridLayout::new(1, row.len()))
            .gap(Spacing::Small)
            .add_all(row)
    }));
    let right = Panel::new(GridLayout::new(rows.len(), 1)).add_all(rows);
    [left, right].map(|thumb| thumb.gap(Spacing::Small))
}

/// The controls have words only if all of those fit.
fn row<Action>(controls: Vec<Button<Action>>, room: &Room, env: &Environment) -> Panel<Action> {
    let ruler = env.ruler();
    let width = room.whole_width.min(env.width_in_ems()) - GAPS_ACROSS;
    let each = ruler.pixels(width) / controls.len() as f32 - ruler.space(Spacing::Small);
    let fits = |control: &Button<Action>| control.width(Caption::Compact, ruler) <= each;
    let caption = if env.text_size > 1.0 {
        Caption::TinyIcon
    } else if controls.iter().all(fits) {
        Caption::Compact
    } else {
        Caption::IconOnly
    };
    Panel::new(GridLayout::new(1, controls.len()))
        .gap(Spacing::Small)
        .at_least(0.0, ROW_HEIGHT / env.text_size)
        .add_all(controls.into_iter().map(|control| control.caption(caption)))
}
