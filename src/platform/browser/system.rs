//! What the browser knows.

use super::listeners;
use js_sys::{Function, Promise};
use std::cell::Cell;
use std::time::Duration;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use jiff::tz::Offset;
use jiff::{Timestamp, ZonedDateTime};
use js_sys::{Date, Math};
use web_sys::MediaQueryList;

use super::js;
use crate::host::Device;
use crate::locales::Language;

pub(super) const TOUCH: &str = "(pointer: coarse)";
pub(super) const LESS_MOTION: &str = "(prefers-reduced-motion: reduce)";

thread_local! {
/// The browser has promised not to clear what the page has stored.
static STORE_LASTS: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn device() -> Device {
    let is_so = |query| media(query).is_some_and(|list| list.matches());
    Device {
        language: Language::first_of(language_tags().into_iter()),
        has_command_key: false,
        is_browser: true,
        may_lose_store: !STORE_LASTS.get(),
        has_share_sheet: super::clipboard::share_function().is_some(),
        is_touch: is_so(TOUCH),
        wants_less_motion: is_so(LESS_MOTION),
    }
}

/// `method` is `persisted`, which only inquires, or `persist`, which asks for that promise.
pub(super) fn learn_if_store_lasts(method: &str) {
    let storage = js::get(&js::window().navigator(), "storage");
    let function = js::get(&storage, method).dyn_into::<Function>();
    let Ok(answer) = function.and_then(|function| function.call0(&storage)) else {
        return;
    };
    spawn_local(async {
        let answer = JsFuture::from(Promise::from(answer)).await;
        if answer.is_ok_and(|lasts| lasts.is_truthy()) {
            STORE_LASTS.set(true);
            listeners::refresh(|tab| tab.host.set_device(device()));
        }
    });
}

/// The tags of the user's languages, the first choice first.
pub(super) fn language_tags() -> Vec<String> {
    let tags = js::window().navigator().languages();
    tags.iter().filter_map(|tag| tag.as_string()).collect()
}

pub(super) fn media(query: &str) -> Option<MediaQueryList> {
    js::window().match_media(query).ok().flatten()
}

/// Since the page was opened.
pub(super) fn uptime() -> Duration {
    let performance = js::window().performance().expect("a page has a clock");
    Duration::from_secs_f64(performance.now() / 1000.0)
}

pub(super) fn now() -> ZonedDateTime {
    let date = Date::new_0();
    let moment = Timestamp::from_millisecond(date.get_time() as i64).unwrap_or_default();
    // JavaScript counts minutes behind UTC.
    let offset = Offset::from_seconds(-60 * date.get_timezone_offset() as i32);
    ZonedDateTime::new(moment, offset.unwrap_or(Offset::UTC).to_time_zone())
}

/// Our seeds have 32 bits, to be short enough to type.
pub(crate) fn fresh_seed() -> u64 {
    (Math::random() * f64::from(u32::MAX)) as u64
}

/// Whether the user has tapped, clicked or typed in the page. Until then it may make no sound.
pub(super) fn has_been_touched() -> bool {
    let activation = js::get(&js::window().navigator(), "userActivation");
    js::get(&activation, "hasBeenActive").is_truthy()
}
