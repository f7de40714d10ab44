//! What a screen reader says of each event, in few words.

use crate::host::{Command, GameEvent};
use crate::toolkit::{Environment, Message, Tree};

/// `tree` and `status` are the window's, now that the event has happened.
pub(crate) fn announcement(
    event: &GameEvent,
    tree: &Tree<Command>,
    status: &str,
    env: &Environment,
) -> Option<String> {
    let label_of = |id: String| Some(tree.find(&id)?.component.label.clone());
    // A pad's label begins with its colour.
    let colour_of = |pad: usize| {
        Some(
            label_of(format!("Pad {}", pad + 1))?
                .split(',')
                .next()?
                .to_owned(),
        )
    };
    let words = match event {
        GameEvent::PadLit(signal) | GameEvent::SignalAdded(signal) => colour_of(signal.pad)?,
        GameEvent::ColourOut(pad) => {
            env.text(Message::new("say-out").with("colour", colour_of(*pad)?))
        }
        GameEvent::PressTakenBack(_) => status.to_owned(),
        GameEvent::ListeningBegan => env.text("say-your-turn"),
        GameEvent::CardTurned {
            place, is_match, ..
        } => {
            let card = label_of(format!("Card {place}"))?;
            match is_match {
                true => env.text(Message::new("say-match").with("card", card)),
                false => card,
            }
        }
        GameEvent::BarEntered { width, column } => env.text(
            Message::new("say-bar")
                .with("width", *width)
                .with("column", column + 1),
        ),
        GameEvent::PieceMoved { column } => {
            env.text(Message::new("say-column").with("column", column + 1))
        }
        GameEvent::TetrominoEntered(letter) => {
            env.text(Message::new("say-piece").with("letter", letter.to_string()))
        }
        GameEvent::TetrominoHeld(letter) => {
            env.text(Message::new("say-held").with("letter", letter.to_string()))
        }
        GameEvent::PieceTurned { facing, column } => env.text(
            Message::new("say-turned")
                .with("facing", *facing)
                .with("column", column + 1),
        ),
        GameEvent::SpecialClear => label_of("Special".to_owned())?,
        GameEvent::RowsCleared(rows) => env.text(
            Message::new("say-rows-cleared")
                .with("rows", rows.len())
                .with("status", status),
        ),
        GameEvent::TurnPassed | GameEvent::Finished { .. } | GameEvent::Started { .. } => {
            status.to_owned()
        }
        _ => return None,
    };
    Some(words)
}
