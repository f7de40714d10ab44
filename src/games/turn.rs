//! How every Simon game speaks of its turn: in its status, its buttons and its actions.

use super::sequence::{Pad, Simon};
use crate::host::{GameCommand, UnknownAction};
use crate::toolkit::{Button, Message, Prompt};

/// `watch`, or `your turn (2/4)`.
pub(super) fn status(simon: &Simon) -> Message {
    if !simon.is_listening() {
        return Message::new("turn-watch");
    }
    Message::new("turn-yours")
        .with("entered", simon.entered().len())
        .with("length", simon.sequence().len())
}

pub(super) fn prompt(simon: &Simon) -> Option<Prompt> {
    if simon.is_listening() {
        Some(Prompt::Play)
    } else if simon.is_done() {
        None
    } else {
        Some(Prompt::Watch)
    }
}

/// A pad, still without a face or keys. It can be pressed only in the player's turn.
pub(super) fn pad_button<Action>(
    pad: Pad,
    action: Action,
    label: String,
    simon: &Simon,
) -> Button<GameCommand<Action>> {
    let id = format!("Pad {}", pad + 1);
    let button = Button::new(id, label, GameCommand::Play(action));
    button.instant().enabled(simon.is_listening())
}

/// The action of pressing a pad, as text: `pad 3`.
pub(super) fn write_pad(pad: Pad) -> String {
    format!("pad {}", pad + 1)
}

pub(super) fn read_pad(text: &str) -> Result<Pad, UnknownAction> {
    let number = text.strip_prefix("pad ").ok_or(UnknownAction)?;
    let number: usize = number.parse().map_err(|_| UnknownAction)?;
    number.checked_sub(1).ok_or(UnknownAction)
}
