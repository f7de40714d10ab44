//! Pages that we make: to be printed, or to be saved with the whole program in them.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlElement, Response};

use super::js::Outcome;
use super::{js, picker, tab};
use crate::platform::pages;
use crate::toolkit::{Chosen, Event};

thread_local! {
    /// If this is the one-file page, its text from before any player's name was in it.
    static OWN_TEXT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// The one-file page cannot fetch itself later.
pub(super) fn keep_own_text() {
    if !js::element::<HtmlElement>("simon").has_attribute("data-file") {
        let html = js::element::<HtmlElement>("page").outer_html();
        OWN_TEXT.set(Some(format!("<!doctype html>\n{html}")));
    }
}

pub(super) fn save_page(name: String, address: String) {
    spawn_local(async move {
        let page = one_file_page().await.ok();
        match page.and_then(|page| pages::with_address(&page, &address)) {
            Some(page) => picker::save(name, page.as_bytes()),
            None => tab::send(Event::FileSaved(Chosen::NoPage)),
        }
    });
}

pub(super) fn print(html: &str) {
    let frame: HtmlElement = js::create("iframe");
    js::set_attribute(&frame, "tabindex", Some("-1"));
    js::set_attribute(&frame, "srcdoc", Some(&pages::self_printing(html)));
    js::element::<HtmlElement>("printing").replace_children_with_node_1(&frame);
}

async fn one_file_page() -> Outcome<String> {
    if let Some(text) = OWN_TEXT.with_borrow(Clone::clone) {
        return Ok(text);
    }
    let response: Response = JsFuture::from(js::window().fetch_with_str("simon.html"))
        .await?
        .unchecked_into();
    let text = JsFuture::from(response.text()?).await?;
    Ok(text.as_string().unwrap_or_default())
}
