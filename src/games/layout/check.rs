//! What `--check` says of a layout that is valid, but unsafe or impossible to play.

use super::values::{Layout, Panel};
use crate::host::{Problem, is_strobe};

/// Colours that differ by less than this in each of red, green and blue look the same.
const LEAST_PER_CENT: f64 = 4.0;

pub(super) fn warnings(layout: &Layout) -> Vec<Problem> {
    let mut warnings = Vec::new();
    match layout.flash_period() {
        None => warnings.push(
            "the computer lights a panel for no time, so no sequence can be seen.".to_owned(),
        ),
        Some(period) if is_strobe(period) => warnings.push(format!(
            "the panels flash {:.1} times a second. More than three can bring on a seizure.",
            1.0 / period.as_secs_f64()
        )),
        Some(_) => {}
    }
    for (index, panel) in layout.panels.iter().enumerate() {
        let number = index + 1;
        if layout.uncovered_part(index).is_empty() {
            warnings.push(format!(
                "panel {number} is wholly hidden behind later panels."
            ));
        }
        if has_alike_colours(panel) {
            warnings.push(format!(
                "panel {number}'s lit and resting colours are alike, so it never seems to light."
            ));
        }
    }
    warnings.into_iter().map(Problem::warning).collect()
}

fn has_alike_colours(panel: &Panel) -> bool {
    let mut pairs = panel.lit.0.into_iter().zip(panel.resting.0);
    pairs.all(|(lit, resting)| (lit - resting).abs() < LEAST_PER_CENT)
}
