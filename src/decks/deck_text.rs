//! A saved deck as text. docs/files.md gives the format.

use crate::storage::times::read_date;
use std::collections::HashSet;
use std::rc::Rc;

use super::ids::is_hexadecimal;
use super::import::list::{LONGEST_SIDE, MOST_ROWS, tidy};
use super::names::tidy_name;
use super::revision::Revision;
use super::saved_deck::DeckRow;
use super::{DeckId, DeckSide, Origin, PairId, PlayOptions, SavedDeck, SavedPicture, languages};
use crate::storage::{Format, Header};
use crate::toolkit::Message;

impl SavedDeck {
    pub(crate) fn text(&self) -> String {
        let origin = match self.origin {
            Origin::Own => "own",
            Origin::Received => "received",
            Origin::Changed => "changed",
        };
        let mut lines = vec![format!("id {}", self.id), format!("name {}", self.name)];
        lines.extend(self.removed_on.map(|date| format!("removed {date}")));
        lines.push(format!("origin {origin}"));
        lines.push(format!("revision {}", self.revision));
        lines.extend(self.sent.map(|number| format!("sent {number}")));
        lines.push(format!("options {}", self.options.text()));
        lines.extend(
            self.own_options
                .map(|own| format!("own-options {}", own.text())),
        );
        let header = Format::DECK.header();
        format!(
            "{header}{}\n{}{}",
            lines.join("\n"),
            languages::line(self.languages),
            self.rows_text()
        )
    }

    pub(super) fn rows_text(&self) -> String {
        let mut text = String::new();
        let mut previous = PairId(0);
        for row in self.rows.iter().filter(|row| !row.is_blank()) {
            row.write(previous.next() == Some(row.id), &mut text);
            previous = row.id;
        }
        text
    }

    /// An error is about `$file`.
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let lines = (1_usize..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().is_empty());
        match Format::DECK.read_header(text) {
            Header::Known => {}
            Header::Newer => return Err(Message::new("cards-newer")),
            Header::Missing => return Err(Message::new("cards-damaged").with("line", 1_usize)),
        }
        let mut deck = Self::default();
        let mut numbers = HashSet::new();
        for (line_number, line) in lines.skip(1) {
            let taken = match line.contains('\t') {
                true => deck.take_row(line, &mut numbers),
                false => deck.take_setting(line.trim()),
            };
            taken.ok_or(Message::new("cards-damaged").with("line", line_number))?;
            if deck.rows.len() > MOST_ROWS {
                return Err(Message::new("deck-too-many-rows"));
            }
        }
        if deck.revision == Revision::default() {
            deck.revision = Revision::of_contents(&deck.rows_text());
        }
        Ok(deck)
    }

    fn take_setting(&mut self, line: &str) -> Option<()> {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("id", id) => self.id = DeckId::parse(id)?,
            ("name", name) => self.name = tidy_name(name),
            ("origin", "own") => self.origin = Origin::Own,
            ("origin", "sent") => self.sent = Some(0),
            ("origin", "received") => self.origin = Origin::Received,
            ("origin", "changed") => self.origin = Origin::Changed,
            ("removed", date) => self.removed_on = Some(read_date(date)?),
            ("revision", counts) => self.revision = Revision::parse(counts)?,
            ("sent", number) => self.sent = Some(number.parse().ok()?),
            ("own-options", given) => self.own_options = Some(PlayOptions::parse(given)),
            ("languages", _) => self.languages = languages::from_line(line)?,
            ("options", given) => self.options = PlayOptions::parse(given),
            ("last", number) => self.last_id = self.last_id.max(number.parse().ok()?),
            _ => return None,
        }
        Some(())
    }

    fn take_row(&mut self, line: &str, numbers: &mut HashSet<PairId>) -> Option<()> {
        let mut cells = line.split('\t').map(tidy);
        let [front, back, number, front_picture, back_picture] =
            [(); 5].map(|()| cells.next().unwrap_or_default());
        let sides = [
            DeckSide::parse(front, &front_picture)?,
            DeckSide::parse(back, &back_picture)?,
        ];
        let mut id = match number.as_str() {
            "" => self.rows.last().map_or(PairId(0), |row| row.id).next()?,
            given => given.parse().ok().filter(|&id| id > PairId(0))?,
        };
        // Someone has copied a line in an editor.
        if numbers.contains(&id) {
            id = self.last_id.next()?;
        }
        numbers.insert(id);
        self.last_id = self.last_id.max(id);
        self.rows.push(Rc::new(DeckRow { id, sides }));
        Some(())
    }
}

impl DeckRow {
    /// A number that `follows` the one before goes without saying, which keeps links short.
    fn write(&self, follows: bool, text: &mut String) {
        let [front, back] = &self.sides;
        text.extend([&front.words, "\t", &back.words]);
        if !follows || front.picture.is_some() || back.picture.is_some() {
            let [first, second] = self.sides.each_ref().map(DeckSide::picture_cell);
            *text += format!("\t{}\t{first}\t{second}", self.id).trim_end();
        }
        text.push('\n');
    }
}

impl DeckSide {
    fn picture_cell(&self) -> String {
        self.picture.as_ref().map_or(String::new(), |picture| {
            format!("{} {}", picture.file, picture.name)
        })
    }

    fn parse(words: String, picture_cell: &str) -> Option<Self> {
        let picture = match picture_cell.split_once(' ') {
            Some((file, name)) if file.strip_suffix(".jpg").is_some_and(is_hexadecimal) => {
                Some(SavedPicture {
                    file: file.to_owned(),
                    name: tidy_name(name),
                })
            }
            None if picture_cell.is_empty() => None,
            _ => return None,
        };
        (words.chars().count() <= LONGEST_SIDE).then_some(Self { words, picture })
    }
}
