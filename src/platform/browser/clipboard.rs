//! The clipboard. A page on plain HTTP has none, and a browser may ask the user first.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Clipboard, ClipboardEvent, HtmlInputElement};

use super::{js, tab};
use crate::toolkit::Event;

pub(super) fn copy(text: &str) {
    let writing = clipboard().map(|clipboard| clipboard.write_text(text));
    spawn_local(async {
        let is_done = match writing {
            Some(writing) => JsFuture::from(writing).await.is_ok(),
            None => false,
        };
        tab::send(Event::Copied(is_done));
    });
}

pub(super) fn paste() {
    let reading = clipboard().map(|clipboard| clipboard.read_text());
    spawn_local(async {
        let text = match reading {
            Some(reading) => JsFuture::from(reading).await.ok(),
            None => None,
        };
        tab::send(Event::Pasted(text.and_then(|text| text.as_string())));
    });
}

/// A field takes one plain line by itself. It would run a table's lines together.
pub(super) fn hear_paste(event: ClipboardEvent) {
    let Some(Ok(text)) = event
        .clipboard_data()
        .map(|data| data.get_data("text/plain"))
    else {
        return;
    };
    let is_in_a_field = event
        .target()
        .is_some_and(|target| target.has_type::<HtmlInputElement>());
    if !is_in_a_field || text.trim_end().contains(['\n', '\t']) {
        event.prevent_default();
        tab::send(Event::Pasted(Some(text)));
    }
}

fn clipboard() -> Option<Clipboard> {
    let clipboard = js::window().navigator().clipboard();
    clipboard.is_object().then_some(clipboard)
}

/// The sheet itself shows how that ends, so there is no answer.
pub(super) fn share(text: &str) {
    let data = js::object(&[("text", text.into())]);
    let sharing =
        share_function().and_then(|share| share.call1(&js::window().navigator(), &data).ok());
    if let Some(sharing) = sharing {
        spawn_local(async { _ = JsFuture::from(js_sys::Promise::from(sharing)).await });
    }
}

pub(super) fn share_function() -> Option<js_sys::Function> {
    js::get(&js::window().navigator(), "share").dyn_into().ok()
}
