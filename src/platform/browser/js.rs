//! The few steps that every call to the browser needs.

use std::io::{self, ErrorKind};
use std::time::Duration;
use web_sys::BlobPropertyBag;

use js_sys::{Array, Function, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AddEventListenerOptions, Blob, CanvasRenderingContext2d, Document, DomException, EventTarget,
    HtmlCanvasElement, HtmlElement, Window,
};

/// The error is what the browser threw.
pub(super) type Outcome<T = ()> = Result<T, JsValue>;

pub(super) fn window() -> Window {
    web_sys::window().expect("the program runs in a page")
}

pub(super) fn document() -> Document {
    window().document().expect("a page has a document")
}

/// One of those in `packaging/web/index.html`.
pub(super) fn element<T: JsCast>(id: &str) -> T {
    let found = document().get_element_by_id(id);
    found.expect("the page has it").unchecked_into()
}

pub(super) fn create<T: JsCast>(tag: &str) -> T {
    let created = document().create_element(tag);
    created.expect("the tag is valid").unchecked_into()
}

/// With no value, the attribute is taken away.
pub(super) fn set_attribute(element: &HtmlElement, name: &str, value: Option<&str>) {
    let outcome = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
    outcome.expect("the name is valid");
}

/// A canvas that is in no page, and whose pixels are to be read.
pub(super) fn scratch_canvas(width: u32, height: u32) -> Outcome<CanvasRenderingContext2d> {
    let canvas: HtmlCanvasElement = create("canvas");
    canvas.set_width(width);
    canvas.set_height(height);
    let options = object(&[("willReadFrequently", true.into())]);
    let context = canvas.get_context_with_context_options("2d", &options)?;
    Ok(context.ok_or("there is no canvas")?.unchecked_into())
}

/// For as long as the page is open. The listener may prevent what the browser would do.
pub(super) fn listen<E: JsCast>(
    target: &EventTarget,
    name: &str,
    mut listener: impl FnMut(E) + 'static,
) {
    let listener = move |event: JsValue| listener(event.unchecked_into());
    let function = Closure::<dyn FnMut(JsValue)>::new(listener).into_js_value();
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    target
        .add_event_listener_with_callback_and_add_event_listener_options(
            name,
            function.unchecked_ref(),
            &options,
        )
        .expect("any target takes a listener");
}

/// Waits for a call that takes two functions: one for its answer, and one for its failure.
pub(super) fn answer_of(mut call: impl FnMut(&Function, &Function)) -> JsFuture {
    JsFuture::from(Promise::new(&mut |succeed, fail| call(&succeed, &fail)))
}

/// `undefined` if it has no such property.
pub(super) fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub(super) fn object(properties: &[(&str, JsValue)]) -> JsValue {
    let object = js_sys::Object::new();
    for (name, value) in properties {
        Reflect::set(&object, &(*name).into(), value).expect("a new object takes any property");
    }
    object.into()
}

pub(super) fn blob(bytes: &[u8], media_type: &str) -> Outcome<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)
}

/// What was thrown, in the browser's words.
pub(super) fn cause(error: &JsValue) -> String {
    match error.dyn_ref::<DomException>() {
        Some(exception) if exception.message().is_empty() => exception.name(),
        _ => get(error, "message")
            .as_string()
            .or(error.as_string())
            .unwrap_or_default(),
    }
}

/// What the database threw, as the same fault on a disk would be.
pub(super) fn storage_error(error: &JsValue) -> io::Error {
    match get(error, "name").as_string().as_deref() {
        Some("QuotaExceededError") => ErrorKind::QuotaExceeded.into(),
        Some("VersionError") => ErrorKind::Unsupported.into(),
        _ => ErrorKind::NotConnected.into(),
    }
}

pub(super) async fn sleep(time: Duration) {
    answer_of(|wake, _| call_after(time, wake)).await.ok();
}

pub(super) fn call_after(wait: Duration, function: &Function) {
    window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(function, wait.as_millis() as i32)
        .ok();
}

pub(super) fn after(wait: Duration, act: impl FnOnce() + 'static) {
    call_after(wait, Closure::once_into_js(act).unchecked_ref());
}
