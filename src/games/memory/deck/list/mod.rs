//! Word lists: from a file's bytes to a [`Sheet`] of cells, and from that to pairs.

mod anki;
mod cells;
mod cloze;
mod columns;
mod excel;
mod headings;
mod html;
mod numbering;
mod open_document;
mod separators;
mod sheet;
mod sides;
mod splitting;
#[cfg(test)]
mod tests;
mod text_file;
mod version_1;

use std::io::Cursor;

use zip::ZipArchive;

use self::cells::Fault;
pub(super) use self::columns::reading;
pub(in super::super) use self::columns::{Choice, are_columns};
pub(super) use self::sheet::{MARK_OF_VERSION_1, MOST_BYTES, MOST_ROWS, Sheet, tidy};
use crate::games::decoding::{self, NotText};
use crate::host::printable_text;
use crate::toolkit::Message;

/// .xlsx and .ods files are zip archives.
const ZIP_MARK: &[u8] = b"PK\x03\x04";

/// `is_csv` is what the file's name says, which settles some doubts.
pub(super) fn sheet(bytes: &[u8], is_csv: bool) -> Result<Sheet, Message> {
    let sheet = match bytes.starts_with(ZIP_MARK) {
        true => workbook(bytes).map_err(workbook_fault)?,
        false => text(bytes, is_csv)?,
    };
    match sheet.rows.len() > MOST_ROWS {
        true => Err(Message::new("deck-too-many-rows")),
        false => Ok(sheet),
    }
}

fn text(bytes: &[u8], is_csv: bool) -> Result<Sheet, Message> {
    let encoding = decoding::encoding_of_list(bytes);
    let text = decoding::text(bytes, encoding).map_err(|fault| match fault {
        NotText::Empty => Message::new("deck-empty"),
        NotText::Binary | NotText::RichText => Message::new("deck-not-text"),
    })?;
    let mut sheet = text_file::sheet(&text, is_csv);
    sheet.encoding = encoding.name().to_owned();
    Ok(sheet)
}

fn workbook(bytes: &[u8]) -> Result<Sheet, Fault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    cells::check_unpacked_size(&mut archive)?;
    let cells = match archive.by_name("content.xml") {
        Ok(content) => open_document::cells(content)?,
        Err(_) => excel::cells(bytes)?,
    };
    Ok(cells.into_sheet())
}

fn workbook_fault(fault: Fault) -> Message {
    match fault {
        Fault::TooLarge => Message::new("deck-unpacks-too-large"),
        Fault::Broken(cause) => {
            Message::new("deck-bad-workbook").with("cause", printable_text(&cause))
        }
    }
}
