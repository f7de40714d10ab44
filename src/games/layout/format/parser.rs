//! Reads items, in order, as the values of a layout.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::fault::{Fault, shortened};
use super::literal;
use super::span::Span;
use crate::games::layout::values::{
    LONGEST_SECONDS, LONGEST_SIDE, Layout, MOST_PANELS, Panel, PerCentColour,
};
use crate::toolkit::Size;

const SIDE: f64 = LONGEST_SIDE as f64;

/// The layout, and the first item that was left over.
pub(super) fn layout(items: &[Span]) -> Result<(Layout, Option<Fault>), Fault> {
    let mut reader = Reader { items, taken: 0 };
    let mut layout = Layout {
        size: Size::new(
            reader.whole("the window width", 1..=LONGEST_SIDE)?,
            reader.whole("the window height", 1..=LONGEST_SIDE)?,
        ),
        background: reader.colour("the background colour")?,
        computer_lit: reader.seconds("the time that the computer lights a panel")?,
        between_flashes: reader.seconds("the time between flashes")?,
        between_turns: reader.seconds("the time between turns")?,
        player_lit: reader.seconds("the time that the player lights a panel")?,
        voice: reader.whole("the MIDI voice", 0..=128)? as u8,
        highlight_thickness: reader.number("the highlight thickness", 0.0..=SIDE, "a number")?,
        wrong_highlight: reader.colour("the wrong-panel highlight colour")?,
        right_highlight: reader.colour("the right-panel highlight colour")?,
        panels: Vec::new(),
    };
    let count = reader.whole("the number of panels", 1..=MOST_PANELS)?;
    for _ in 0..count {
        layout.panels.push(reader.panel(&layout)?);
    }
    let left_over = items.get(reader.taken).map(|_| {
        let spare = items.len() - reader.taken;
        let message = format!("data is left over after the last panel ({spare} more), and is ignored. The number of panels is {count}.");
        reader.fault(reader.taken, "the first left over", message)
    });
    Ok((layout, left_over))
}

struct Reader<'a> {
    items: &'a [Span<'a>],
    taken: usize,
}

impl<'a> Reader<'a> {
    fn panel(&mut self, layout: &Layout) -> Result<Panel, Fault> {
        let (name, first) = (format!("panel {}", layout.panels.len() + 1), self.taken);
        let mut edge =
            |side: &str| self.number(&format!("{name}'s {side} edge"), -SIDE..=SIDE, "a number");
        let edges @ [left, top, right, bottom] =
            [edge("left")?, edge("top")?, edge("right")?, edge("bottom")?];
        for (offset, start, end, start_name, end_name) in [
            (2, left, right, "left", "right"),
            (3, top, bottom, "top", "bottom"),
        ] {
            if end <= start {
                let message = format!(
                    "{name} is empty: its {end_name} edge ({end}) must be beyond its {start_name} edge ({start})."
                );
                return Err(self.fault(
                    first + offset,
                    &format!("{name}'s {end_name} edge"),
                    message,
                ));
            }
        }
        let Size { width, height } = layout.size;
        let outside = [
            left >= f64::from(width),
            top >= f64::from(height),
            right <= 0.0,
            bottom <= 0.0,
        ];
        if let Some(offset) = outside.iter().position(|&is_outside| is_outside) {
            let meaning = format!(
                "{name}'s {} edge",
                ["left", "top", "right", "bottom"][offset]
            );
            return Err(self.fault(
                first + offset,
                &meaning,
                format!("{name} is wholly outside the {width}×{height} window."),
            ));
        }
        Ok(Panel {
            edges,
            resting: self.colour(&format!("{name}'s resting colour"))?,
            lit: self.colour(&format!("{name}'s lit colour"))?,
            note: self.whole(&format!("{name}'s MIDI note"), 0..=127)? as u8,
            key: self.key(&format!("{name}'s key"), &layout.panels)?,
        })
    }

    fn key(&mut self, meaning: &str, earlier: &[Panel]) -> Result<char, Fault> {
        let text = self.take(meaning)?;
        let key = literal::key(text).ok_or_else(|| {
            self.refuse(
                meaning,
                "one character in double quotes",
                literal::advice(text),
            )
        })?;
        let key = key.to_lowercase().next().unwrap_or(key);
        match earlier.iter().position(|panel| panel.key == key) {
            None => Ok(key),
            Some(index) => {
                let message = format!(
                    "the key \"{key}\" is used twice: panel {} has it already.",
                    index + 1
                );
                Err(self.fault(self.taken - 1, meaning, message))
            }
        }
    }

    fn colour(&mut self, meaning: &str) -> Result<PerCentColour, Fault> {
        let mut part = |part: &str| {
            self.number(
                &format!("the {part} of {meaning}"),
                0.0..=100.0,
                "a per cent",
            )
        };
        Ok(PerCentColour([part("red")?, part("green")?, part("blue")?]))
    }

    fn seconds(&mut self, meaning: &str) -> Result<Duration, Fault> {
        self.number(meaning, 0.0..=LONGEST_SECONDS, "a number of seconds")
            .map(Duration::from_secs_f64)
    }

    fn whole(&mut self, meaning: &str, range: RangeInclusive<u32>) -> Result<u32, Fault> {
        let (least, most) = range.into_inner();
        match self.number(
            meaning,
            f64::from(least)..=f64::from(most),
            "a whole number",
        )? {
            value if value.fract() == 0.0 => Ok(value as u32),
            _ => Err(self.refuse(
                meaning,
                &format!("a whole number from {least} to {most}"),
                "",
            )),
        }
    }

    fn number(
        &mut self,
        meaning: &str,
        range: RangeInclusive<f64>,
        kind: &str,
    ) -> Result<f64, Fault> {
        let text = self.take(meaning)?;
        let advice = match literal::number(text) {
            Some(value) if range.contains(&value) => return Ok(value),
            Some(_) => "",
            None => literal::advice(text),
        };
        Err(self.refuse(
            meaning,
            &format!("{kind} from {} to {}", range.start(), range.end()),
            advice,
        ))
    }

    fn take(&mut self, meaning: &str) -> Result<&'a str, Fault> {
        let Some(item) = self.items.get(self.taken) else {
            let end = self
                .items
                .last()
                .map_or(0, |last| last.start + last.text.len());
            let message = format!(
                "too few items: the data ends after {}, and {meaning} is missing.",
                self.taken
            );
            return Err(Fault {
                place: end..end,
                message,
                label: format!("item {}: {meaning}", self.taken + 1),
            });
        };
        self.taken += 1;
        Ok(item.text)
    }

    /// The item just taken is not what it must be.
    fn refuse(&self, meaning: &str, wanted: &str, advice: &str) -> Fault {
        let found = match self.items[self.taken - 1].text {
            "" => "is empty".to_owned(),
            text => format!("is `{}`", shortened(text, 24).replace('\t', " ")),
        };
        self.fault(
            self.taken - 1,
            meaning,
            format!("{meaning} must be {wanted}, but it {found}.{advice}"),
        )
    }

    fn fault(&self, index: usize, meaning: &str, message: String) -> Fault {
        let item = self.items[index];
        Fault {
            place: item.start..item.start + item.text.len(),
            message,
            label: format!("item {}: {meaning}", index + 1),
        }
    }
}
