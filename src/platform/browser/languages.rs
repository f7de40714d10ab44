//! The translations, each of which is fetched when it is first needed.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;

use js_sys::{Function, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::js::{self, Outcome};
use super::{listeners, system};
use crate::locales::{Language, TRANSLATIONS};

thread_local! {
    /// Those that have been asked for. One has no text while it is on its way, or if it never came.
    static TEXTS: RefCell<HashMap<&'static str, Option<String>>> = RefCell::default();
}

pub(super) fn offer() {
    TRANSLATIONS.get_or_init(|| find);
}

/// So that the first picture is not in English.
pub(super) async fn wait_for(language: Language) {
    let has_it = TEXTS.with_borrow(|texts| matches!(texts.get(language.tag()), Some(Some(_))));
    if language != Language::ENGLISH && !has_it {
        fetch(language.tag()).await;
    }
}

fn find(tag: &'static str) -> Option<Cow<'static, str>> {
    if let Some(text) = TEXTS.with_borrow(|texts| texts.get(tag).cloned()) {
        return text.map(Cow::from);
    }
    TEXTS.with_borrow_mut(|texts| texts.insert(tag, None));
    spawn_local(fetch(tag));
    None
}

async fn fetch(tag: &'static str) {
    let text = text_of(tag).await.ok();
    TEXTS.with_borrow_mut(|texts| texts.insert(tag, text));
    listeners::refresh(|tab| tab.host.set_device(system::device()));
}

async fn text_of(tag: &str) -> Outcome<String> {
    let load: Function = js::get(&js::window(), "loadText").dyn_into()?;
    let loading: Promise = load
        .call1(&JsValue::NULL, &format!("language-{tag}").into())?
        .unchecked_into();
    Ok(JsFuture::from(loading)
        .await?
        .as_string()
        .unwrap_or_default())
}
