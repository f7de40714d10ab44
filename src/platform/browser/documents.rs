//! Pages that we make: to be printed, or to be saved with the whole program in them.

use std::cell::RefCell;

use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlElement, HtmlImageElement, Response};

use super::js::{self, Outcome};
use super::{picker, tab};
use crate::platform::pages;
use crate::toolkit::{Chosen, Event, Message};

/// The loader sets it on the page, which then hides its words for where scripts do not run.
const STATE: &str = "data-state";

thread_local! {
    /// If this is the one-file page, its text from before any player's name was in it.
    static OWN_TEXT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// The one-file page cannot fetch itself later.
pub(super) fn keep_own_text() {
    if !js::element::<HtmlElement>("simon").has_attribute("data-file") {
        let page: HtmlElement = js::element("page");
        let state = page.get_attribute(STATE);
        js::set_attribute(&page, STATE, None);
        OWN_TEXT.set(Some(format!("<!doctype html>\n{}", page.outer_html())));
        js::set_attribute(&page, STATE, state.as_deref());
    }
}

pub(super) fn save_page(name: String, address: String, preview: String) {
    spawn_local(async move {
        let page = match one_file_page().await {
            Ok(page) => pages::with_deck(&page, &address, &preview),
            Err(_) => {
                let cause = Message::new("cause-offline");
                return tab::send(Event::FileSaved(Chosen::Failed(cause)));
            }
        };
        match page {
            Some(page) => picker::save(name, page.as_bytes()),
            None => tab::send(Event::FileSaved(Chosen::NoPage)),
        }
    });
}

/// A phone prints no frame, so the document goes into our own page, where only a printer sees it.
pub(super) fn print(html: &str) {
    let printing: HtmlElement = js::element("printing");
    printing.set_inner_html(&html.replacen("<style>", r#"<style media="print">"#, 1));
    let pictures = printing
        .query_selector_all("img")
        .expect("the selector is valid");
    spawn_local(async move {
        for picture in Array::from(&pictures) {
            JsFuture::from(picture.unchecked_into::<HtmlImageElement>().decode())
                .await
                .ok();
        }
        js::window().print().ok();
    });
}

/// The next player must not be able to print it again. A phone does not say when it has finished,
/// so this waits for the next press.
pub(super) fn forget_printing() {
    js::element::<HtmlElement>("printing").set_text_content(None);
}

/// It fails only if the site cannot be reached.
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
