//! The arcade window: the console, its pads and switches, and the status.

use super::button_listener::{Action, Command};
use super::console::Console;
use super::event::{LAST, LONGEST, noted_sequence};
use super::model::{Arcade, Ending, Phase};
use super::result;
use super::rules::Variant;
use super::switches::switches;
use super::{FAR_KEYS, console, hub};
use crate::games::pads::{KEYS, PADS};
use crate::games::sequence::Pad;
use crate::games::{pads, turn};
use crate::host::PlayerStats;
use crate::toolkit::Caption;
use crate::toolkit::Ems;
use crate::toolkit::FlowLayout;
use crate::toolkit::sort_by_key;
use crate::toolkit::{
    ArtLayout, BorderLayout, Button, Colour, Environment, Font, Frame, Icon, Intent, Label,
    Message, Panel, Picture, Rect, Region, Spacing, TextSize, View, icons,
};

const CROWN: Icon = "M16 82 8 28 32 50 50 16 68 50 92 28 84 82 Z";

/// Beside the console.
const FOOT_WIDTH: Ems = 17.5;
const ROOM_TO_PLAY_BACK: Ems = 28.0;

pub(super) struct ArcadeFrame;

impl Frame<Arcade, PlayerStats> for ArcadeFrame {
    type Action = Command;

    fn view(&self, game: &Arcade, stats: &PlayerStats, env: &Environment) -> View<Command> {
        let body = Picture::new(|canvas, place| Console::inside(place).draw_body(canvas));
        let mut console = Panel::new(ArtLayout::new(console::WHOLE))
            .at_least(0.0, 4.0)
            .add_at(console::WHOLE, body);
        for pad in 0..PADS.len() {
            console = console.add_at(console::WHOLE, pad_button(pad, game, env));
        }
        let content = match game.phase {
            Phase::Over { ending, .. } => result::card(
                hub::add_ending_to(console, ending, env),
                ending,
                game,
                stats,
                env,
            )
            .shown(stats, env),
            _ => with_foot(hub::add_to(console, game, stats, env), game, stats, env),
        };
        let mut view = View::new("arcade-title", status(game, stats), content);
        view.prompt = hub::prompt(game);
        view
    }
}

/// The console, with the toy's switches and its buttons for playing back.
fn with_foot(
    console: Panel<Command>,
    game: &Arcade,
    stats: &PlayerStats,
    env: &Environment,
) -> Panel<Command> {
    let board = Panel::new(BorderLayout)
        .padding(Spacing::Small)
        .gap(Spacing::Tiny)
        .add(console);
    // The game and the level are then chosen on the Options page alone.
    if env.is_cramped() || env.is_for_a_child {
        return board;
    }
    let play_back =
        play_back_buttons(game, stats, env).map(|button| button.caption(Caption::Compact));
    let play_back = Panel::new(FlowLayout)
        .gap(Spacing::Small)
        .add_all(play_back);
    // Otherwise they are on the result card alone.
    let has_room = env.height_in_ems() >= ROOM_TO_PLAY_BACK || env.is_a_turned_phone();
    let foot = switches(game, env).add_all(has_room.then_some(play_back));
    match env.is_a_turned_phone() {
        true => board.add_in(Region::West, foot.at_most_wide(FOOT_WIDTH)),
        false => board.add_in(Region::South, foot),
    }
}

fn status(game: &Arcade, stats: &PlayerStats) -> Message {
    let player = Message::new("memory-player").with("number", game.player + 1);
    let has_several_players = game.rules.players > 1;
    match game.phase {
        _ if hub::lacks_sound(game, stats) => Message::new("arcade-needs-sound"),
        Phase::Waiting => Message::new("arcade-waiting"),
        Phase::Ready(countdown) => Message::new("arcade-ready").with("seconds", countdown.left),
        Phase::Playing { .. } => {
            let state = if game.is_adding {
                Message::new("arcade-add")
            } else {
                turn::status(&game.simon)
            };
            match has_several_players {
                true => Message::new("arcade-players-turn")
                    .with("player", player)
                    .with("state", state),
                false => state,
            }
        }
        Phase::Over { ending, .. } => {
            let message = match ending {
                Ending::ReachedGoal => Message::new("arcade-won"),
                Ending::LastColourLeft(pad) => {
                    Message::new("arcade-colour-won").with("colour", pads::colour_name(pad))
                }
                _ if has_several_players => Message::new("arcade-slipped").with("player", player),
                _ => Message::new("arcade-over"),
            };
            message
                .with("score", game.score)
                .with("best", stats.best.unwrap_or(0))
        }
    }
}

/// Each pad is given the whole console to draw on, and takes clicks in its own quarter.
fn pad_button(pad: Pad, game: &Arcade, env: &Environment) -> Button<Command> {
    let is_out = !game.colours_left.contains(&pad);
    let is_lit = (game.is_signalling(pad) || game.is_flashing_all()) && !env.is_gentle;
    let is_marked = game.is_signalling(pad) && env.is_gentle;
    let was_right = matches!(game.phase, Phase::Over { ending: Ending::WrongPad { right }, .. } if right == pad);
    let picture = Picture::new(move |canvas, place| {
        let console = Console::inside(place);
        if is_out && !is_lit {
            return console.draw_dead_pad(canvas, pad);
        }
        console.draw_pad(canvas, pad, is_lit);
        if is_marked {
            console.light_gently(canvas, pad);
        }
        if was_right {
            console.outline_pad(canvas, pad);
        }
    });

    let keys = if game.rules.variant == Variant::ChooseYourColour {
        FAR_KEYS
    } else {
        KEYS
    };
    let intent = Intent::Named(keys[pad].0);
    let mut face = Panel::new(ArtLayout::new(console::WHOLE)).add_at(console::WHOLE, picture);
    if !is_out
        && !env.is_cramped()
        && env.shows_key_caps()
        && !matches!(game.phase, Phase::Over { .. })
    {
        let plate = if is_lit {
            Colour::WHITE
        } else {
            PADS[pad].colour.darker(0.62)
        };
        let mut caps = env.keymap.caps(intent, env.strings);

        sort_by_key(&mut caps, |cap| cap.parse::<u32>().is_err());
        for (cap, place) in caps.into_iter().zip(console::key_places(pad)) {
            face = face.add_at(place, key_cap(cap, plate));
        }
    }
    pads::button(pad, Action::Pad(pad), &game.simon, env)
        .intent(intent)
        .enabled(game.wants_a_press() && !is_out)
        .face(face)
        .shape(move |place| Console::inside(place).pad_outline(pad))
}

fn key_cap(cap: String, plate: Colour) -> Panel<Command> {
    let disc = Picture::new(move |canvas, place: Rect| {
        canvas.disc(place.centre(), place.width / 2.0, plate)
    });
    let label = Label::new(cap)
        .font(Font::Heading)
        .size(TextSize::Share(0.58));
    Panel::of(disc).add(label.colour(plate.legible_ink()))
}

pub(super) fn play_back_buttons(
    game: &Arcade,
    stats: &PlayerStats,
    env: &Environment,
) -> [Button<Command>; 2] {
    let button = |id: &str, message: &'static str, icon: Icon, note: &str| {
        let sequence = noted_sequence(note, stats);
        let is_enabled = !sequence.is_empty() && !game.is_on();
        let command = Command::Demonstrate(Action::PlayBack(sequence));
        Button::new(id, env.text(message), command)
            .icon(icon)
            .enabled(is_enabled)
    };
    [
        button("Play Last", "arcade-play-last", icons::EYE, LAST),
        button("Play Longest", "arcade-play-longest", CROWN, LONGEST),
    ]
}
