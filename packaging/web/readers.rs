//! The web page's second program: the readers of spreadsheets and old code pages.
//! `src/platform/browser/readers.rs` calls it.

#[cfg(target_family = "wasm")]
#[path = "../../src/toolkit/readers/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the first program uses the rest")]
mod readers;

#[cfg(target_family = "wasm")]
mod exports {
    use js_sys::Array;
    use wasm_bindgen::prelude::*;

    use crate::readers::{Fault, Line, OwnReaders, Readers};

    /// Each line is its number and then its cells. It throws the cause, or `null` for too much.
    #[wasm_bindgen]
    pub fn workbook(bytes: &[u8]) -> Result<Array, JsValue> {
        let array_of = |(number, cells): Line| {
            let line = Array::from_iter(cells.iter().map(JsValue::from));
            line.unshift(&number.into());
            line
        };
        match OwnReaders.workbook(bytes) {
            Ok(lines) => Ok(lines.into_iter().map(array_of).collect()),
            Err(Fault::TooLarge) => Err(JsValue::NULL),
            Err(Fault::Broken(cause)) => Err(cause.into()),
        }
    }

    /// The name of the encoding, and the text.
    #[wasm_bindgen]
    pub fn old_text(bytes: &[u8], code_page: Option<String>) -> Array {
        let decoded = OwnReaders.old_text(bytes, code_page.as_deref());
        Array::of2(&decoded.encoding.into(), &decoded.text.into())
    }
}

fn main() {}
