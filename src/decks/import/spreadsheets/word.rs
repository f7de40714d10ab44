//! A .docx file: its paragraphs and the rows of its tables, in the order in which they stand.
//!
//! Text that has yet to be split into sides goes in the first column. A table's cells go in the
//! columns after it, and so does a heading, which must not be split.

use std::io::Read;

use quick_xml::events::{BytesStart, Event};

use super::cells::{Cells, Fault, MOST_COLUMNS};
use super::word_text::{Paragraph, is_left_out};
use super::xml;

/// Of tables within tables, and of text boxes within text boxes.
const DEEPEST: usize = 32;

#[derive(Default)]
struct Walk {
    cells: Cells,
    /// The index of the next line.
    line: usize,
    /// Those that have begun and not ended, with the innermost last.
    paragraphs: Vec<Paragraph>,
    rows: Vec<Vec<String>>,
    /// How many columns the open cell covers, besides its own.
    covered_columns: usize,
    /// The text of a paragraph whose end was deleted, which so runs on into the next.
    carried: String,
}

/// Word Online calls it `document2.xml`.
pub(super) fn is_main_part(name: &str) -> bool {
    name.starts_with("word/document") && name.ends_with(".xml")
}

/// `content` is the archive's main part.
pub(super) fn cells(content: impl Read) -> Result<Cells, Fault> {
    let mut reader = xml::reader(content);
    let mut walk = Walk::default();
    while !walk.cells.has_too_many_rows() {
        match reader.read_event_into(&mut Vec::new())? {
            Event::Start(tag) => {
                walk.enter(&tag)?;
                if is_left_out(&tag) {
                    reader.read_to_end_into(tag.name(), &mut Vec::new())?;
                }
            }
            Event::End(tag) if tag.local_name().as_ref() == "body" => break,
            Event::End(tag) => walk.leave(tag.local_name().as_ref())?,
            Event::Text(text) => walk.add_text(text.as_ref()),
            Event::CData(text) => walk.add_text(text.as_ref()),
            Event::GeneralRef(name) => walk.add_text(&xml::entity_text(&name)),
            // The body has not ended, so some of the list is missing.
            Event::Eof => return Err(Fault::Broken),
            _ => {}
        }
    }
    Ok(walk.cells)
}

impl Walk {
    fn enter(&mut self, tag: &BytesStart) -> Result<(), Fault> {
        let count = || xml::number(tag, "val").unwrap_or(0);
        match tag.local_name().as_ref() {
            "p" => {
                let carried = std::mem::take(&mut self.carried);
                self.paragraphs.push(Paragraph::after(carried));
            }
            "tr" => self.rows.push(Vec::new()),
            "tc" => self.add_cells(1),
            "gridBefore" => self.add_cells(count()),
            "gridSpan" => self.covered_columns = count().saturating_sub(1),
            _ => {
                if let Some(paragraph) = self.paragraphs.last_mut() {
                    paragraph.enter(tag);
                }
            }
        }
        match self.paragraphs.len() + self.rows.len() > DEEPEST {
            true => Err(Fault::Broken),
            false => Ok(()),
        }
    }

    fn leave(&mut self, name: &str) -> Result<(), Fault> {
        match name {
            "p" => self.end_paragraph()?,
            "tc" => self.end_cell(),
            "tr" => self.end_row()?,
            _ => {
                if let Some(paragraph) = self.paragraphs.last_mut() {
                    paragraph.leave(name);
                }
            }
        }
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        if let Some(paragraph) = self.paragraphs.last_mut() {
            paragraph.add_text(text);
        }
    }

    fn add_cells(&mut self, count: usize) {
        if let Some(row) = self.rows.last_mut() {
            let width = row.len().saturating_add(count);
            row.resize(width.min(MOST_COLUMNS), String::new());
        }
    }

    fn open_cell(&mut self) -> Option<&mut String> {
        self.rows.last_mut()?.last_mut()
    }

    fn end_paragraph(&mut self) -> Result<(), Fault> {
        let paragraph = self.paragraphs.pop().unwrap_or_default();
        if let Some(cell) = self.open_cell() {
            *cell += &paragraph.text;
            if !paragraph.runs_on {
                cell.push('\n');
            }
        } else if paragraph.runs_on {
            self.carried = paragraph.text;
        } else {
            let column = usize::from(paragraph.is_heading);
            self.add_lines(&paragraph.text, column)?;
        }
        Ok(())
    }

    fn end_cell(&mut self) {
        let covered_columns = std::mem::take(&mut self.covered_columns);
        self.add_cells(covered_columns);
    }

    fn end_row(&mut self) -> Result<(), Fault> {
        let row = self.rows.pop().unwrap_or_default();
        // A table of one column is only a frame around lines.
        if let [text] = &row[..] {
            return self.add_lines(text.trim_end(), 0);
        }
        for (column, text) in (1..).zip(&row) {
            self.cells.put(self.line, column, text.trim())?;
        }
        self.line += 1;
        Ok(())
    }

    fn add_lines(&mut self, text: &str, column: usize) -> Result<(), Fault> {
        for line in text.split('\n') {
            self.cells.put(self.line, column, line)?;
            self.line += 1;
            if self.cells.has_too_many_rows() {
                break;
            }
        }
        Ok(())
    }
}
