//! Readers for spreadsheets and for old code pages.
//!
//! They are large, and few players need them. So a web page loads them as a program of their own,
//! `packaging/web/readers.rs`, and this module uses nothing else of the crate.

mod cells;
mod excel;
mod open_document;

use std::io::Cursor;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use zip::ZipArchive;

pub(crate) use self::cells::{Fault, Line, MOST_BYTES, MOST_COLUMNS, MOST_ROWS};

/// .xlsx and .ods files are zip archives.
pub(crate) const ZIP_MARK: &[u8] = b"PK\x03\x04";

pub(crate) trait Readers {
    fn workbook(&self, bytes: &[u8]) -> Result<Vec<Line>, Fault>;

    /// `code_page` is a label such as `macintosh`. With none, it is guessed.
    fn old_text(&self, bytes: &[u8], code_page: Option<&str>) -> Decoded;
}

pub(crate) struct Decoded {
    /// The name of its encoding.
    pub encoding: String,
    pub text: String,
}

pub(crate) struct OwnReaders;

impl Readers for OwnReaders {
    fn workbook(&self, bytes: &[u8]) -> Result<Vec<Line>, Fault> {
        let mut archive = ZipArchive::new(Cursor::new(bytes))?;
        cells::check_unpacked_size(&mut archive)?;
        let cells = match archive.by_name("content.xml") {
            Ok(content) => open_document::cells(content)?,
            Err(_) => excel::cells(bytes)?,
        };
        Ok(cells.into_lines())
    }

    fn old_text(&self, bytes: &[u8], code_page: Option<&str>) -> Decoded {
        let named = code_page.and_then(|label| encoding_rs::Encoding::for_label(label.as_bytes()));
        let encoding = named.unwrap_or_else(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(None, Utf8Detection::Deny)
        });
        Decoded {
            encoding: encoding.name().to_owned(),
            text: encoding.decode(bytes).0.into_owned(),
        }
    }
}
