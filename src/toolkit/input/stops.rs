//! Where a scan stops: at single buttons, at rows of a large grid, and at the bar.

use crate::toolkit::Placed;
use crate::toolkit::{Component, ControlEffect, Role, Tree};

/// More buttons than this go by row, and then by item.
const MOST_SINGLE_STOPS: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Stop {
    /// For the log.
    pub name: String,
    /// Their ids. There is one at least.
    pub buttons: Vec<String>,
}

/// All that can be pressed now, in the order of the scan.
pub(super) fn stops<Action>(tree: &Tree<Action>) -> Vec<Stop> {
    let bar = tree
        .walk()
        .into_iter()
        .find(|placed| placed.component.role == Role::ToolBar);
    let mut letters = Vec::new();
    let mut on_page = Vec::new();
    let mut scrollers = Vec::new();
    let mut in_bar = Vec::new();
    let mut under_the_page = Vec::new();
    for Placed {
        component: button,
        clip,
    } in tree.walk()
    {
        let Some(control) = button.control.as_ref().filter(|control| control.is_enabled) else {
            continue;
        };
        if bar
            .as_ref()
            .is_some_and(|bar| bar.component.holds(&button.id))
        {
            in_bar.push(button.id.clone());
        } else if matches!(control.effect, ControlEffect::Scroll(_)) {
            scrollers.push(button);
        } else if matches!(control.effect, ControlEffect::Spell(_)) {
            letters.push(button);
        } else if clip == tree.root.bounds {
            under_the_page.push(button);
        } else {
            on_page.push(button);
        }
    }
    // Or the ring would cross the whole page for each letter.
    if !letters.is_empty() {
        return rows(&letters);
    }

    let mut stops = match on_page.len() > MOST_SINGLE_STOPS {
        true => rows(&on_page),
        false => on_page.into_iter().map(single).collect(),
    };
    // That is the page's main button, which does not scroll with its rows.
    stops.extend(under_the_page.into_iter().map(single));
    // The way down is the one more often wanted.
    stops.extend(scrollers.into_iter().rev().map(single));
    if !in_bar.is_empty() {
        let name = "Bar".to_owned();
        stops.push(Stop {
            name,
            buttons: in_bar,
        });
    }
    stops
}

fn single<Action>(button: &Component<Action>) -> Stop {
    Stop {
        name: button.id.clone(),
        buttons: vec![button.id.clone()],
    }
}

fn rows<Action>(buttons: &[&Component<Action>]) -> Vec<Stop> {
    let are_level = |a: &&Component<Action>, b: &&Component<Action>| {
        let distance = (a.reach().centre().y - b.reach().centre().y).abs();
        distance < a.reach().height.min(b.reach().height) / 2.0
    };
    let mut stops = Vec::new();
    for (index, row) in buttons.chunk_by(are_level).enumerate() {
        let buttons: Vec<String> = row.iter().map(|button| button.id.clone()).collect();
        let number = shared_number(&buttons).unwrap_or(index + 1);
        let name = format!("Row {number}");
        stops.push(Stop { name, buttons });
    }
    stops
}

/// `Cell A3` and `Cell B3` are row 3, even when the rows above them have gone.
fn shared_number(ids: &[String]) -> Option<usize> {
    let number = |id: &String| {
        id.rsplit(|letter: char| !letter.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    let first = number(ids.first()?)?;
    ids.iter()
        .all(|id| number(id) == Some(first))
        .then_some(first)
}
