//! The readers of spreadsheets, Word documents and old code pages, which are fetched when a file first needs them.

use std::cell::RefCell;

use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::js;
use super::js::Outcome;
use crate::decks::import::spreadsheets;
use crate::decks::import::spreadsheets::{Contents, Fault, ZIP_MARK};

thread_local! {
    /// The functions of `packaging/web/readers.rs`.
    static EXPORTS: RefCell<JsValue> = RefCell::default();
}

pub(super) fn offer() {
    spreadsheets::LOADED_READER.get_or_init(|| workbook);
    crate::toolkit::text::DECODER.get_or_init(|| decode);
}

pub(super) async fn load_if_needed(bytes: &[u8]) -> Outcome {
    let is_plain_text = !bytes.starts_with(ZIP_MARK) && str::from_utf8(bytes).is_ok();
    if !is_plain_text && EXPORTS.with_borrow(JsValue::is_undefined) {
        let load: Function = js::get(&js::window(), "loadReaders").dyn_into()?;
        let loading: Promise = load.call0(&JsValue::NULL)?.unchecked_into();
        EXPORTS.set(JsFuture::from(loading).await?);
    }
    Ok(())
}

fn call(name: &str, bytes: &[u8], code_page: Option<&str>) -> Outcome<Array> {
    let function: Function = EXPORTS
        .with_borrow(|exports| js::get(exports, name))
        .dyn_into()?;
    let answer = function.call2(&JsValue::NULL, &Uint8Array::from(bytes), &code_page.into())?;
    Ok(answer.unchecked_into())
}

fn text(value: JsValue) -> String {
    value.as_string().unwrap_or_default()
}

fn workbook(bytes: &[u8]) -> Result<Contents, Fault> {
    let line_of = |line: JsValue| {
        let line: Array = line.unchecked_into();
        let number = line.shift().as_f64().unwrap_or(0.0);
        (number as usize, line.iter().map(text).collect())
    };
    match call("workbook", bytes, None) {
        Ok(answer) => {
            let lines: Array = answer.get(1).unchecked_into();
            Ok(Contents {
                is_document: answer.get(0).is_truthy(),
                lines: lines.iter().map(line_of).collect(),
            })
        }
        Err(error) if error.is_null() => Err(Fault::TooLarge),
        Err(_) => Err(Fault::Broken),
    }
}

/// Until the second program is there, the browser decodes. That is enough for a file with a byte order mark.
fn decode(bytes: &[u8], code_page: Option<&str>) -> (String, String) {
    if let Ok(answer) = call("old_text", bytes, code_page) {
        return (text(answer.get(0)), text(answer.get(1)));
    }
    let name =
        encoding_rs::Encoding::for_bom(bytes).map_or("UTF-8", |(encoding, _)| encoding.name());
    let decoded = web_sys::TextDecoder::new_with_label(name)
        .and_then(|decoder| decoder.decode_with_u8_array(bytes));
    (name.to_owned(), decoded.unwrap_or_default())
}
