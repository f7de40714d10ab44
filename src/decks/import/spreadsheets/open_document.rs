//! An .ods file. It stores what each cell shows, so no format need be applied.
//!
//! calamine drops that text, and makes room for every cell up to the furthest. So this reads the XML.

use std::collections::HashSet;
use std::io::Read;

use quick_xml::events::{BytesStart, Event};

use super::cells::{Cells, Fault, MOST_COLUMNS};
use super::xml;

/// Comments, drawings and charts: they have paragraphs too, which are no part of a cell.
const ASIDES: [&str; 5] = ["annotation", "shapes", "frame", "custom-shape", "g"];

#[derive(Default)]
struct Walk {
    cells: Cells,
    /// The style being defined, and those that hide their sheets.
    style: Option<String>,
    hiding_styles: HashSet<String>,
    row: usize,
    row_repeats: usize,
    is_row_hidden: bool,
    /// For each column of the sheet, whether it is hidden.
    hidden_columns: Vec<bool>,
    /// The row so far.
    texts: Vec<String>,
    cell: Option<Cell>,
}

struct Cell {
    repeats: usize,
    text: String,
    /// What a program wrote that gave it no text.
    value: String,
    is_error: bool,
    is_in_paragraph: bool,
}

/// Of the first sheet that shows and has any. `content` is the archive's `content.xml`.
pub(super) fn cells(content: impl Read) -> Result<Cells, Fault> {
    let mut reader = xml::reader(content);
    let mut walk = Walk::default();
    while !walk.cells.has_too_many_rows() {
        match reader.read_event_into(&mut Vec::new())? {
            Event::Start(tag) if walk.passes_over(&tag) => {
                reader.read_to_end_into(tag.name(), &mut Vec::new())?;
            }
            Event::Start(tag) => walk.enter(&tag),
            Event::End(tag) if tag.local_name().as_ref() != "table" => {
                walk.leave(tag.local_name().as_ref())?
            }
            Event::End(_) if !walk.cells.is_empty() => break,
            Event::Text(text) => walk.add_text(text.as_ref()),
            Event::GeneralRef(name) => walk.add_text(&xml::entity_text(&name)),
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(walk.cells)
}

impl Walk {
    fn passes_over(&self, tag: &BytesStart) -> bool {
        match tag.local_name().as_ref() {
            "table" => attribute(tag, "table:style-name")
                .is_some_and(|style| self.hiding_styles.contains(&style)),
            name => ASIDES.contains(&name),
        }
    }

    fn enter(&mut self, tag: &BytesStart) {
        match tag.local_name().as_ref() {
            "style" => self.style = attribute(tag, "style:name"),
            "table-properties" if attribute(tag, "table:display").as_deref() == Some("false") => {
                self.hiding_styles.extend(self.style.take());
            }
            "table" => {
                self.row = 0;
                self.hidden_columns.clear();
            }
            "table-column" => {
                let count = repeats(tag, "table:number-columns-repeated");
                let width = self.hidden_columns.len().saturating_add(count);
                self.hidden_columns
                    .resize(width.min(MOST_COLUMNS), is_hidden(tag));
            }
            "table-row" => {
                self.row_repeats = repeats(tag, "table:number-rows-repeated");
                self.is_row_hidden = is_hidden(tag);
            }
            "table-cell" | "covered-table-cell" => self.cell = Some(Cell::new(tag)),
            "p" => self.set_in_paragraph(true),
            "s" | "tab" | "line-break" => self.add_text(" "),
            "ruby-text" => self.add_text(" ("),
            _ => {}
        }
    }

    fn leave(&mut self, name: &str) -> Result<(), Fault> {
        match name {
            "ruby-text" => self.add_text(")"),
            "p" => {
                self.add_text(" ");
                self.set_in_paragraph(false);
            }
            "table-cell" | "covered-table-cell" => self.end_cell(),
            "table-row" => self.end_row()?,
            _ => {}
        }
        Ok(())
    }

    fn set_in_paragraph(&mut self, is_in_paragraph: bool) {
        if let Some(cell) = &mut self.cell {
            cell.is_in_paragraph = is_in_paragraph;
        }
    }

    fn add_text(&mut self, text: &str) {
        if let Some(cell) = self.cell.as_mut().filter(|cell| cell.is_in_paragraph) {
            cell.text += text;
        }
    }

    fn end_cell(&mut self) {
        /// Far too long for a card, and so enough to have its row skipped.
        const MOST_LETTERS: usize = 2000;
        if let Some(cell) = self.cell.take() {
            let count = cell.repeats.min(MOST_COLUMNS - self.texts.len());
            let text: String = cell.shown().chars().take(MOST_LETTERS).collect();
            self.texts.extend(vec![text; count]);
        }
    }

    fn end_row(&mut self) -> Result<(), Fault> {
        let mut texts = std::mem::take(&mut self.texts);
        for (text, &is_hidden) in texts.iter_mut().zip(&self.hidden_columns) {
            if is_hidden {
                text.clear();
            }
        }
        let rows = self.row..self.row.saturating_add(self.row_repeats);
        self.row = rows.end;
        if self.is_row_hidden || texts.iter().all(String::is_empty) {
            return Ok(());
        }
        for row in rows {
            for (column, text) in texts.iter().enumerate() {
                self.cells.put(row, column, text)?;
            }
            if self.cells.has_too_many_rows() {
                break;
            }
        }
        Ok(())
    }
}

impl Cell {
    fn new(tag: &BytesStart) -> Self {
        const VALUES: [&str; 3] = ["office:string-value", "office:date-value", "office:value"];
        let value = VALUES.into_iter().find_map(|name| attribute(tag, name));
        Self {
            repeats: repeats(tag, "table:number-columns-repeated"),
            text: String::new(),
            value: value.unwrap_or_default(),
            is_error: attribute(tag, "calcext:value-type").as_deref() == Some("error"),
            is_in_paragraph: false,
        }
    }

    fn shown(&self) -> &str {
        if self.is_error {
            ""
        } else if self.text.is_empty() {
            self.value.trim()
        } else {
            self.text.trim()
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(html_escape::decode_html_entities(&attribute.value).into_owned())
}

/// By hand, or by a filter.
fn is_hidden(tag: &BytesStart) -> bool {
    let visibility = attribute(tag, "table:visibility");
    matches!(visibility.as_deref(), Some("collapse" | "filter"))
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    let count = attribute(tag, name).and_then(|count| count.parse().ok());
    count.unwrap_or(1)
}
