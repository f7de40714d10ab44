//! Writes a layout out.

use crate::games::custom_board::values::{Layout, PerCentColour};

/// A file that Chipmunk Basic and this program both read, with one `data` line for each idea.
pub(crate) fn print(layout: &Layout) -> String {
    let list = |values: &[f64]| {
        values
            .iter()
            .map(f64::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    };
    let line = |values: String, meaning: &str| format!("data {values:<22} ' {meaning}\n");
    let colour = |colour: PerCentColour, meaning: &str| line(list(&colour.0), meaning);
    let seconds = |time: std::time::Duration, meaning: &str| {
        line(list(&[time.as_nanos() as f64 / 1e9]), meaning)
    };
    let mut lines = vec![
        "' A Simon Says layout. Colours are red, green and blue, in per cent.\n\n".to_owned(),
        line(
            format!("{}, {}", layout.size.width, layout.size.height),
            "window width, height",
        ),
        colour(layout.background, "background colour"),
        seconds(
            layout.computer_lit,
            "seconds that the computer lights a panel",
        ),
        seconds(layout.between_flashes, "seconds between its flashes"),
        seconds(layout.between_turns, "seconds between turns"),
        seconds(layout.player_lit, "seconds that the player lights a panel"),
        line(layout.voice.to_string(), "MIDI voice (1 is piano)"),
        line(
            layout.highlight_thickness.to_string(),
            "thickness of the game-over highlights",
        ),
        colour(layout.wrong_highlight, "wrong-panel highlight colour"),
        colour(layout.right_highlight, "right-panel highlight colour"),
        line(layout.panels.len().to_string(), "number of panels"),
    ];
    for (panel, number) in layout.panels.iter().zip(1..) {
        lines.extend([
            format!("\n' Panel {number}\n"),
            line(list(&panel.edges), "left, top, right, bottom"),
            colour(panel.resting, "resting colour"),
            colour(panel.lit, "lit colour"),
            line(
                format!(
                    "{}, \"{}\"",
                    panel.note,
                    panel.key.to_string().replace('"', "\"\"")
                ),
                "MIDI note, key",
            ),
        ]);
    }
    lines.concat()
}

/// One line, for `--check`.
pub(crate) fn summary(layout: &Layout) -> String {
    let (size, panels) = (layout.size, &layout.panels);
    let keys: Vec<String> = panels
        .iter()
        .map(|panel| panel.key.to_string().replace(' ', "space"))
        .collect();
    let notes: Vec<String> = panels.iter().map(|panel| panel.note.to_string()).collect();
    let count = if panels.len() == 1 {
        "1 panel".to_owned()
    } else {
        format!("{} panels", panels.len())
    };
    format!(
        "{}×{}, {count}, keys {}, notes {}\n",
        size.width,
        size.height,
        keys.join(" "),
        notes.join(" ")
    )
}
