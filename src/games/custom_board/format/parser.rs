//! Reads items, in order, as the values of a layout.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::fault::{Fault, shortened};
use super::literal;
use super::span::Span;
use crate::games::custom_board::values::{
    LONGEST_SECONDS, LONGEST_SIDE, Layout, MOST_PANELS, Panel, PerCentColour,
};
use crate::toolkit::{Message, Size};

const SIDE: f64 = LONGEST_SIDE as f64;
/// The meanings of a panel's first four items.
const EDGES: [&str; 4] = ["item-left", "item-top", "item-right", "item-bottom"];

/// The layout, and the first item that was left over.
pub(super) fn layout(items: &[Span]) -> Result<(Layout, Option<Fault>), Fault> {
    let mut reader = Reader { items, taken: 0 };
    let item = Message::new;
    let width = reader.whole(item("item-width"), 1..=LONGEST_SIDE)?;
    let height = reader.whole(item("item-height"), 1..=LONGEST_SIDE)?;
    let mut layout = Layout {
        size: Size::new(width, height),
        background: reader.colour(item("item-background"))?,
        computer_lit: reader.seconds(item("item-computer-lit"))?,
        between_flashes: reader.seconds(item("item-between-flashes"))?,
        between_turns: reader.seconds(item("item-between-turns"))?,
        player_lit: reader.seconds(item("item-player-lit"))?,
        voice: reader.whole(item("item-voice"), 0..=128)? as u8,
        highlight_thickness: reader.number(item("item-thickness"), 0.0..=SIDE, "wanted-number")?,
        wrong_highlight: reader.colour(item("item-wrong-colour"))?,
        right_highlight: reader.colour(item("item-right-colour"))?,
        panels: Vec::new(),
    };
    let count = reader.whole(item("item-count"), 1..=MOST_PANELS)?;
    for _ in 0..count {
        layout.panels.push(reader.panel(&layout)?);
    }

    let spare = items.len() - reader.taken;
    let left_over = (spare > 0).then(|| {
        let message = Message::new("fault-left-over")
            .with("spare", spare)
            .with("count", count);
        reader.fault(reader.taken, item("item-left-over"), message)
    });
    Ok((layout, left_over))
}

/// Each method takes the meaning of the next item, to name it in a fault.
struct Reader<'a> {
    items: &'a [Span<'a>],
    taken: usize,
}

impl<'a> Reader<'a> {
    fn panel(&mut self, layout: &Layout) -> Result<Panel, Fault> {
        let number = layout.panels.len() + 1;
        let its = |id: &'static str| Message::new(id).with("panel", number);
        Ok(Panel {
            edges: self.edges(number, layout.size)?,
            resting: self.colour(its("item-resting-colour"))?,
            lit: self.colour(its("item-lit-colour"))?,
            note: self.whole(its("item-note"), 0..=127)? as u8,
            key: self.key(its("item-key"), &layout.panels)?,
        })
    }

    fn edges(&mut self, number: usize, window: Size) -> Result<[f64; 4], Fault> {
        let its = |id: &'static str| Message::new(id).with("panel", number);
        let first_item = self.taken;
        let mut edges = [0.0; 4];
        for (edge, meaning) in edges.iter_mut().zip(EDGES) {
            *edge = self.number(its(meaning), -SIDE..=SIDE, "wanted-number")?;
        }
        let [left, top, right, bottom] = edges;
        let fault_at = |edge: usize, message: Message| {
            self.fault(first_item + edge, its(EDGES[edge]), message)
        };
        let between = |id: &'static str, start: f64, end: f64| {
            its(id)
                .with("start", start.to_string())
                .with("end", end.to_string())
        };

        if right <= left {
            return Err(fault_at(2, between("fault-no-width", left, right)));
        }
        if bottom <= top {
            return Err(fault_at(3, between("fault-no-height", top, bottom)));
        }
        let is_outside = [
            left >= f64::from(window.width),
            top >= f64::from(window.height),
            right <= 0.0,
            bottom <= 0.0,
        ];
        if let Some(edge) = is_outside.iter().position(|&outside| outside) {
            let message = its("fault-outside")
                .with("width", window.width)
                .with("height", window.height);
            return Err(fault_at(edge, message));
        }
        Ok(edges)
    }

    fn key(&mut self, meaning: Message, earlier: &[Panel]) -> Result<char, Fault> {
        let text = self.take(&meaning)?;
        let Some(key) = literal::key(text) else {
            return Err(self.refuse(meaning, Message::new("wanted-key"), literal::advice(text)));
        };
        let key = key.to_lowercase().next().unwrap_or(key);
        if let Some(index) = earlier.iter().position(|panel| panel.key == key) {
            let message = Message::new("fault-key-twice")
                .with("key", key.to_string())
                .with("panel", index + 1);
            return Err(self.fault(self.taken - 1, meaning, message));
        }
        Ok(key)
    }

    fn colour(&mut self, meaning: Message) -> Result<PerCentColour, Fault> {
        let mut parts = [0.0; 3];
        for (part, id) in parts
            .iter_mut()
            .zip(["item-red", "item-green", "item-blue"])
        {
            let meaning = Message::new(id).with("colour", meaning.clone());
            *part = self.number(meaning, 0.0..=100.0, "wanted-per-cent")?;
        }
        Ok(PerCentColour(parts))
    }

    fn seconds(&mut self, meaning: Message) -> Result<Duration, Fault> {
        let seconds = self.number(meaning, 0.0..=LONGEST_SECONDS, "wanted-seconds")?;
        Ok(Duration::from_secs_f64(seconds))
    }

    fn whole(&mut self, meaning: Message, range: RangeInclusive<u32>) -> Result<u32, Fault> {
        let range = f64::from(*range.start())..=f64::from(*range.end());
        let value = self.number(meaning.clone(), range.clone(), "wanted-whole")?;
        if value.fract() != 0.0 {
            return Err(self.refuse(meaning, wanted("wanted-whole", &range), None));
        }
        Ok(value as u32)
    }

    /// `kind` is the id of the message that says what sort of number is wanted.
    fn number(
        &mut self,
        meaning: Message,
        range: RangeInclusive<f64>,
        kind: &'static str,
    ) -> Result<f64, Fault> {
        let text = self.take(&meaning)?;
        let advice = match literal::number(text) {
            Some(value) if range.contains(&value) => return Ok(value),
            Some(_) => None,
            None => literal::advice(text),
        };
        Err(self.refuse(meaning, wanted(kind, &range), advice))
    }

    fn take(&mut self, meaning: &Message) -> Result<&'a str, Fault> {
        let Some(item) = self.items.get(self.taken) else {
            let end = self
                .items
                .last()
                .map_or(0, |last| last.start + last.text.len());
            let message = Message::new("fault-too-few")
                .with("count", self.taken)
                .with("meaning", meaning.clone());
            return Err(Fault {
                place: end..end,
                message,
                label: label(self.taken, meaning.clone()),
            });
        };
        self.taken += 1;
        Ok(item.text)
    }

    /// The item just taken is not what it must be.
    fn refuse(&self, meaning: Message, wanted: Message, advice: Option<&'static str>) -> Fault {
        const MOST_SHOWN: usize = 24;
        let index = self.taken - 1;
        let found = shortened(self.items[index].text, MOST_SHOWN).replace('\t', " ");
        let id = if found.is_empty() {
            "fault-empty"
        } else {
            "fault-wrong"
        };
        let mut message = Message::new(id)
            .with("meaning", meaning.clone())
            .with("wanted", wanted)
            .with("found", found);
        if let Some(advice) = advice {
            message = Message::new(advice).with("fault", message);
        }
        self.fault(index, meaning, message)
    }

    fn fault(&self, index: usize, meaning: Message, message: Message) -> Fault {
        let item = self.items[index];
        Fault {
            place: item.start..item.start + item.text.len(),
            message,
            label: label(index, meaning),
        }
    }
}

fn wanted(kind: &'static str, range: &RangeInclusive<f64>) -> Message {
    Message::new(kind)
        .with("least", range.start().to_string())
        .with("most", range.end().to_string())
}

fn label(index: usize, meaning: Message) -> Message {
    Message::new("fault-label")
        .with("number", index + 1)
        .with("meaning", meaning)
}
