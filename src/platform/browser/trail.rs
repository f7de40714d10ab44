//! The address, and the browser's Back button.
//!
//! The program has at most two entries in the browser's history. It is at the outer one in the menu,
//! and at the inner one everywhere else. So Back comes to us until the menu, and then leaves.

use crate::platform::pages;
use std::cell::Cell;

use wasm_bindgen::JsValue;

use super::js::{self, Outcome};

const OUTER: &str = "outer";
const INNER: &str = "inner";
const PLAYER_KEY: &str = "simon-player";

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Outer,
    Inner,
    /// We have asked to go back, and the browser has not yet done it.
    Leaving,
}

thread_local! {
    static ENTRY: Cell<Entry> = const { Cell::new(Entry::Outer) };
}

pub(super) enum Move {
    Back,
    OurOwn,
    NewAddress,
}

/// What follows the `#` or the `?`, or else the address that the page was saved with.
pub(super) fn address() -> String {
    let (_, words) = pages::split_url(&whole_url());
    match words.is_empty() {
        true => js::element::<web_sys::Node>("address")
            .text_content()
            .unwrap_or_default(),
        false => words,
    }
}

/// Why the browser has just changed its entry.
pub(super) fn what_moved() -> Move {
    let is_outer = mark().as_deref() == Some(OUTER);
    match ENTRY.replace(Entry::Outer) {
        Entry::Leaving if is_outer => Move::OurOwn,
        Entry::Inner if is_outer => Move::Back,
        _ => Move::NewAddress,
    }
}

/// A browser may refuse, as in a frame or after very many changes. Only the address suffers.
pub(super) fn follow(is_inside: bool, address: &str) {
    if ENTRY.get() != Entry::Leaving {
        try_to_follow(is_inside, address).ok();
    }
}

fn try_to_follow(is_inside: bool, address: &str) -> Outcome {
    let history = js::window().history()?;
    let url = match address {
        "" => page_address(),
        _ => format!("{}#{address}", page_address()),
    };
    let replace = |mark: &str| history.replace_state_with_url(&mark.into(), "", Some(&url));
    match (mark().as_deref() == Some(INNER), is_inside) {
        (false, false) => replace(OUTER),
        (false, true) => {
            replace(OUTER)?;
            ENTRY.set(Entry::Inner);
            history.push_state(&JsValue::from(INNER), "")
        }
        (true, true) => {
            ENTRY.set(Entry::Inner);
            replace(INNER)
        }
        (true, false) => {
            ENTRY.set(Entry::Leaving);
            history.back()
        }
    }
}

/// Who was playing in this tab before a reload. Another tab may have chosen someone else since.
pub(super) fn tabs_player() -> Option<String> {
    js::window()
        .session_storage()
        .ok()??
        .get_item(PLAYER_KEY)
        .ok()?
}

pub(super) fn keep_tabs_player(name: &str) {
    if let Ok(Some(storage)) = js::window().session_storage() {
        storage.set_item(PLAYER_KEY, name).ok();
    }
}

/// Without the words that are meant for the page.
pub(super) fn page_address() -> String {
    pages::split_url(&whole_url()).0.to_owned()
}

fn whole_url() -> String {
    js::window().location().href().unwrap_or_default()
}

fn mark() -> Option<String> {
    js::window().history().ok()?.state().ok()?.as_string()
}
