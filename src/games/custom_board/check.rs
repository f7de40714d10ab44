//! What `--check` says of a layout that is valid, but unsafe or impossible to play.

use super::values::{Layout, Panel};
use crate::host::is_strobe;
use crate::toolkit::{Message, Problem};

/// Colours that differ by less than this in each of red, green and blue look the same.
const LEAST_PER_CENT: f64 = 4.0;

pub(super) fn warnings(layout: &Layout) -> Vec<Problem> {
    let mut warnings = Vec::new();
    match layout.flash_period() {
        None => warnings.push(Message::new("check-no-lit-time")),
        Some(period) if is_strobe(period) => {
            let rate = format!("{:.1}", 1.0 / period.as_secs_f64());
            warnings.push(Message::new("check-strobe").with("rate", rate));
        }
        Some(_) => {}
    }
    for (index, panel) in layout.panels.iter().enumerate() {
        if layout.uncovered_part(index).is_empty() {
            warnings.push(Message::new("check-hidden").with("panel", index + 1));
        }
        if has_alike_colours(panel) {
            warnings.push(Message::new("check-alike").with("panel", index + 1));
        }
    }
    warnings.into_iter().map(Problem::warning).collect()
}

fn has_alike_colours(panel: &Panel) -> bool {
    let mut pairs = panel.lit.0.into_iter().zip(panel.resting.0);
    pairs.all(|(lit, resting)| (lit - resting).abs() < LEAST_PER_CENT)
}
