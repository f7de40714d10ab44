//! The readers of spreadsheets and old code pages, which are fetched when a file first needs them.

use std::cell::RefCell;

use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::js::{self, Outcome};
use crate::toolkit::readers::{Decoded, Fault, Line, Readers, ZIP_MARK};

thread_local! {
    /// The functions of `packaging/web/readers.rs`.
    static EXPORTS: RefCell<JsValue> = RefCell::default();
}

pub(super) struct LoadedReaders;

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

impl Readers for LoadedReaders {
    fn workbook(&self, bytes: &[u8]) -> Result<Vec<Line>, Fault> {
        let line_of = |line: JsValue| {
            let line: Array = line.unchecked_into();
            let number = line.shift().as_f64().unwrap_or(0.0);
            (number as usize, line.iter().map(text).collect())
        };
        match call("workbook", bytes, None) {
            Ok(lines) => Ok(lines.iter().map(line_of).collect()),
            Err(error) if error.is_null() => Err(Fault::TooLarge),
            Err(error) => Err(Fault::Broken(js::cause(&error))),
        }
    }

    /// If they could not be fetched there is no text, and the file counts as empty.
    fn old_text(&self, bytes: &[u8], code_page: Option<&str>) -> Decoded {
        let answer = call("old_text", bytes, code_page).unwrap_or_default();
        Decoded {
            encoding: text(answer.get(0)),
            text: text(answer.get(1)),
        }
    }
}
