//! The second program: zip files, spreadsheets, Word documents and old code pages. It is fetched when it is first needed.

use crate::toolkit::codecs::{UnzipFault, ZipFiles, ZipLimits};
use std::cell::RefCell;
use std::io::{self, ErrorKind};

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
}

pub(super) async fn load_if_needed(bytes: &[u8]) -> Outcome {
    let is_plain_text = !bytes.starts_with(ZIP_MARK) && str::from_utf8(bytes).is_ok();
    match is_plain_text {
        true => Ok(()),
        false => load().await,
    }
}

pub(super) async fn load() -> Outcome {
    if EXPORTS.with_borrow(JsValue::is_undefined) {
        let load: Function = js::get(&js::window(), "loadReaders").dyn_into()?;
        let loading: Promise = load.call0(&JsValue::NULL)?.unchecked_into();
        EXPORTS.set(JsFuture::from(loading).await?);
    }
    Ok(())
}

fn call(name: &str, arguments: &[JsValue]) -> Outcome<Array> {
    let function: Function = EXPORTS
        .with_borrow(|exports| js::get(exports, name))
        .dyn_into()?;
    Ok(function
        .apply(&JsValue::NULL, &Array::from_iter(arguments))?
        .unchecked_into())
}

fn byte_array(bytes: &[u8]) -> JsValue {
    Uint8Array::from(bytes).into()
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
    match call("workbook", &[byte_array(bytes)]) {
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
pub(super) fn decode(bytes: &[u8], code_page: Option<&str>) -> (String, String) {
    if let Ok(answer) = call("old_text", &[byte_array(bytes), code_page.into()]) {
        return (text(answer.get(0)), text(answer.get(1)));
    }
    let name =
        encoding_rs::Encoding::for_bom(bytes).map_or("UTF-8", |(encoding, _)| encoding.name());
    let decoded = web_sys::TextDecoder::new_with_label(name)
        .and_then(|decoder| decoder.decode_with_u8_array(bytes));
    (name.to_owned(), decoded.unwrap_or_default())
}

/// It fails only if the second program could not be fetched.
pub(super) fn zip(files: &ZipFiles) -> io::Result<Vec<u8>> {
    let paths = Array::from_iter(files.iter().map(|(path, _)| JsValue::from(path)));
    let contents = Array::from_iter(files.iter().map(|(_, bytes)| byte_array(bytes)));
    let zip =
        call("zip", &[paths.into(), contents.into()]).map_err(|_| ErrorKind::NetworkUnreachable)?;
    Ok(zip.unchecked_into::<Uint8Array>().to_vec())
}

pub(super) fn unzip(zip: &[u8], most: ZipLimits) -> Result<ZipFiles, UnzipFault> {
    let file_of = |pair: JsValue| {
        let pair: Array = pair.unchecked_into();
        (
            text(pair.get(0)),
            pair.get(1).unchecked_into::<Uint8Array>().to_vec(),
        )
    };
    match call(
        "unzip",
        &[byte_array(zip), most.files.into(), most.bytes.into()],
    ) {
        Ok(files) => Ok(files.iter().map(file_of).collect()),
        Err(error) if error.is_null() => Err(UnzipFault::TooLarge),
        Err(_) => Err(UnzipFault::Broken),
    }
}
