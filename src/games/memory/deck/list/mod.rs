//! Word lists: from a file's bytes to a [`Sheet`] of cells, and from that to pairs.

mod anki;
mod cloze;
mod columns;
mod headings;
mod html;
mod numbering;
mod separators;
mod sheet;
mod sides;
mod splitting;
#[cfg(test)]
mod tests;
mod text_file;
mod version_1;

pub(crate) use self::columns::{Choice, LONGEST_SIDE, are_columns, reading};
use self::sheet::Row;
pub(crate) use self::sheet::{MARK_OF_VERSION_1, MOST_BYTES, MOST_ROWS, OUR_HEADING, Sheet, tidy};
use crate::games::decoding::{self, NotText};
use crate::host::printable_text;
use crate::toolkit::Message;
use crate::toolkit::readers::{Fault, Readers, ZIP_MARK};

/// `is_csv` is what the file's name says, which settles some doubts.
pub(crate) fn sheet(bytes: &[u8], is_csv: bool, readers: &dyn Readers) -> Result<Sheet, Message> {
    let sheet = match bytes.starts_with(ZIP_MARK) {
        true => workbook(bytes, readers).map_err(workbook_fault)?,
        false => text(bytes, is_csv, readers)?,
    };
    match sheet.rows.len() > MOST_ROWS {
        true => Err(Message::new("deck-too-many-rows")),
        false => Ok(sheet),
    }
}

fn text(bytes: &[u8], is_csv: bool, readers: &dyn Readers) -> Result<Sheet, Message> {
    let decoded = decoding::list(bytes, readers);
    let text = decoding::checked(&decoded.text).map_err(|fault| match fault {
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

fn workbook(bytes: &[u8], readers: &dyn Readers) -> Result<Sheet, Fault> {
    let lines = readers.workbook(bytes)?.into_iter();
    let rows = lines.map(|(number, cells)| Row::new(number, cells));
    Ok(Sheet::new("workbook", rows.collect()))
}

fn workbook_fault(fault: Fault) -> Message {
    match fault {
        Fault::TooLarge => Message::new("deck-unpacks-too-large"),
        Fault::Broken(cause) => {
            Message::new("deck-bad-workbook").with("cause", printable_text(&cause))
        }
    }
}
