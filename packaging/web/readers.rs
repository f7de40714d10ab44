//! The web page's second program: zip files, spreadsheets, Word documents and old code pages.
//! `src/platform/browser/readers.rs` calls it.

#[cfg(target_family = "wasm")]
#[path = "../../src/decks/import/spreadsheets/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the first program uses the rest")]
mod spreadsheets;

#[cfg(target_family = "wasm")]
#[path = "../../src/toolkit/codecs/encodings.rs"]
mod encodings;

#[cfg(target_family = "wasm")]
#[path = "../../src/toolkit/codecs/archives.rs"]
mod archives;

#[cfg(target_family = "wasm")]
mod exports {
    use js_sys::{Array, Uint8Array};
    use wasm_bindgen::prelude::*;

    use crate::archives::{self, UnzipFault, ZipLimits};
    use crate::encodings;
    use crate::spreadsheets::{self, Fault, Line};

    /// Whether it is a Word document, and the lines. Each is its number and then its cells.
    /// It throws `null` for too much.
    #[wasm_bindgen]
    pub fn workbook(bytes: &[u8]) -> Result<Array, JsValue> {
        let array_of = |(number, cells): Line| {
            let line = Array::from_iter(cells.iter().map(JsValue::from));
            line.unshift(&number.into());
            line
        };
        match spreadsheets::read_here(bytes) {
            Ok(contents) => {
                let lines: Array = contents.lines.into_iter().map(array_of).collect();
                Ok(Array::of2(
                    &JsValue::from_bool(contents.is_document),
                    &lines,
                ))
            }
            Err(Fault::TooLarge) => Err(JsValue::NULL),
            Err(Fault::Broken) => Err("broken".into()),
        }
    }

    #[wasm_bindgen]
    pub fn zip(paths: Vec<String>, contents: Vec<Uint8Array>) -> Result<Vec<u8>, JsError> {
        let files = paths
            .into_iter()
            .zip(contents.iter().map(Uint8Array::to_vec));
        Ok(archives::zip(&files.collect())?)
    }

    /// A path and its bytes for each file. It throws `null` for too much.
    #[wasm_bindgen]
    pub fn unzip(zip: &[u8], files: usize, bytes: usize) -> Result<Array, JsValue> {
        let pair_of = |(path, bytes): (String, Vec<u8>)| {
            Array::of2(&path.into(), &Uint8Array::from(&bytes[..]))
        };
        match archives::unzip(zip, ZipLimits { files, bytes }) {
            Ok(files) => Ok(files.into_iter().map(pair_of).collect()),
            Err(UnzipFault::TooLarge) => Err(JsValue::NULL),
            Err(UnzipFault::Broken) => Err("broken".into()),
        }
    }

    /// The name of the encoding, and the text.
    #[wasm_bindgen]
    pub fn old_text(bytes: &[u8], code_page: Option<String>) -> Array {
        let (encoding, text) = encodings::decode(bytes, code_page.as_deref());
        Array::of2(&encoding.into(), &text.into())
    }
}

fn main() {}
