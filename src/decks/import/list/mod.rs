//! Word lists: from a file's bytes to a [`Sheet`] of cells, and from that to pairs.

mod anki;
mod cloze;
mod columns;
mod document;
mod heading_words;
mod headings;
mod html;
mod numbering;
mod separators;
mod sheet;
mod side_by_side;
mod sides;
mod splitting;
mod tab_runs;
#[cfg(test)]
mod tests;
mod text_file;
mod version_1;
mod word_forms;

pub(crate) use self::columns::{Choice, LONGEST_SIDE, are_columns, reading};

use self::sheet::SheetRow;
use super::spreadsheets;
use super::spreadsheets::{Fault, ZIP_MARK};
use crate::decks::pair::Reading;
use crate::toolkit::text::NotText;
use crate::toolkit::{Message, text};

pub(crate) use self::sheet::{MARK_OF_VERSION_1, MOST_BYTES, MOST_ROWS, OUR_HEADING, Sheet, tidy};

/// `is_csv` is what the file's name says, which settles some doubts.
pub(crate) fn sheet(bytes: &[u8], is_csv: bool) -> Result<Sheet, Message> {
    let sheet = match bytes.starts_with(ZIP_MARK) {
        true => archive(bytes).map_err(|fault| archive_fault(fault, bytes))?,
        false => text(bytes, is_csv)?,
    };
    match has_too_many_rows(&sheet) {
        true => Err(Message::new("deck-too-many-rows")),
        false => Ok(sheet),
    }
}

/// Lists that stand side by side count as if they stood below each other.
fn has_too_many_rows(sheet: &Sheet) -> bool {
    let most_lists = sheet.width() / 2;
    let is_too_long = |read: Reading| read.pairs.len() + read.skipped.len() > MOST_ROWS;
    if sheet.rows.len() > MOST_ROWS {
        return true;
    }
    let may_be_too_long = sheet.rows.len() * most_lists > MOST_ROWS;
    may_be_too_long && reading(sheet, Choice::default()).is_ok_and(is_too_long)
}

fn text(bytes: &[u8], is_csv: bool) -> Result<Sheet, Message> {
    let decoded = text::decode(bytes, None);
    let text = text::checked(&decoded.text).map_err(|fault| match fault {
        NotText::Empty => Message::new("deck-empty"),
        NotText::Binary | NotText::RichText => Message::new("deck-not-text"),
    })?;
    let mut sheet = text_file::sheet(text, is_csv);
    sheet.encoding = decoded.encoding;
    if is_csv {
        sheet.unguard_if_ours();
    }
    Ok(sheet)
}

fn archive(bytes: &[u8]) -> Result<Sheet, Fault> {
    let contents = spreadsheets::read(bytes)?;
    // A document with too many lines was not read to its end, and must stay too long.
    if contents.is_document && contents.lines.len() <= MOST_ROWS {
        return Ok(document::sheet(contents.lines));
    }
    let lines = contents.lines.into_iter();
    let rows = lines.map(|(number, cells)| SheetRow::new(number, cells));
    Ok(Sheet::new("workbook", rows.collect()))
}

fn archive_fault(fault: Fault, bytes: &[u8]) -> Message {
    match fault {
        Fault::TooLarge => Message::new("deck-unpacks-too-large"),
        Fault::Broken if spreadsheets::looks_like_a_document(bytes) => {
            Message::new("deck-bad-document")
        }
        Fault::Broken => Message::new("deck-bad-workbook"),
    }
}
