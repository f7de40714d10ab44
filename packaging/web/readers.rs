//! The web page's second program: the readers of spreadsheets, Word documents and old code pages.
//! `src/platform/browser/readers.rs` calls it.

#[cfg(target_family = "wasm")]
#[path = "../../src/decks/import/spreadsheets/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the first program uses the rest")]
mod spreadsheets;

#[cfg(target_family = "wasm")]
#[path = "../../src/toolkit/text/encodings.rs"]
mod encodings;

#[cfg(target_family = "wasm")]
mod exports {
    use js_sys::Array;
    use wasm_bindgen::prelude::*;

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

    /// The name of the encoding, and the text.
    #[wasm_bindgen]
    pub fn old_text(bytes: &[u8], code_page: Option<String>) -> Array {
        let (encoding, text) = encodings::decode(bytes, code_page.as_deref());
        Array::of2(&encoding.into(), &text.into())
    }
}

fn main() {}
