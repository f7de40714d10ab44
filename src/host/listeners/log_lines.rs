//! The debug output for each event. Scripts read it, so a line never changes.

use crate::host::{GameEvent, printable_text};

/// People count pads and rows from 1.
pub(crate) fn log_lines(event: &GameEvent) -> Vec<String> {
    let line = match event {
        GameEvent::PlaybackBegan(pads) => {
            let numbers: Vec<String> = pads.iter().map(|pad| (pad + 1).to_string()).collect();
            format!("sequence {}", numbers.join(" "))
        }
        GameEvent::PadLit(signal) => format!("lit {}", signal.pad + 1),
        GameEvent::PressCounted(signal) => format!("pressed {}", signal.pad + 1),
        GameEvent::TurnJudged { is_correct: true } => "result correct".to_owned(),
        GameEvent::TurnJudged { is_correct: false } => "result incorrect".to_owned(),
        GameEvent::BarEntered { width, .. } => format!("piece {width}"),
        GameEvent::PressTakenBack(pad) => format!("took back {}", pad + 1),
        GameEvent::SignalAdded(signal) => format!("added {}", signal.pad + 1),
        GameEvent::ColourOut(pad) => format!("out {}", pad + 1),
        GameEvent::TetrominoEntered(letter) => format!("piece {letter}"),
        GameEvent::TetrominoHeld(letter) => format!("held {letter}"),
        GameEvent::TetrominoLocked { letter, cells } => {
            let place = |(column, row): &(i32, i32)| format!("{},{}", column + 1, row + 1);
            let places: Vec<String> = cells.iter().map(place).collect();
            format!("locked {letter} {}", places.join(" "))
        }
        GameEvent::RowsCleared(rows) => {
            return rows
                .iter()
                .map(|row| format!("cleared row {row}"))
                .collect();
        }
        GameEvent::CardTurned { place, face, .. } => format!("flip {place} {face}"),
        GameEvent::WellFilled | GameEvent::SprintRun | GameEvent::TableCleared => {
            "game over".to_owned()
        }
        GameEvent::Opened(game) => format!("game {game}"),
        GameEvent::Started { seed, options } => {
            let options = format!("options {options}");
            return vec![format!("seed {seed}"), options.trim_end().to_owned()];
        }
        GameEvent::Continued(game) => format!("continued {game}"),
        GameEvent::PlayerChosen(name) => {
            format!("player {}", printable_text(name))
        }
        GameEvent::Paused => "paused".to_owned(),
        GameEvent::Resumed => "resumed".to_owned(),
        GameEvent::Muted(true) => "sound off".to_owned(),
        GameEvent::Muted(false) => "sound on".to_owned(),
        GameEvent::BestBeaten { name, score } => format!("best {name} {score}"),
        GameEvent::Closing => "closing".to_owned(),
        _ => return Vec::new(),
    };
    vec![line]
}
