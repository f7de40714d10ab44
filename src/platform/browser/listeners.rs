//! From the browser's events to the toolkit's.

use super::{documents, speech};
use std::cell::Cell;

use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    DragEvent, Element, HtmlElement, HtmlInputElement, KeyboardEvent, MouseEvent,
    PageTransitionEvent, PointerEvent, WheelEvent,
};

use super::js::listen as on;
use super::store::Store;
use super::tab::{Tab, send, send_as_of, with_tab};
use super::trail::Move;
use super::{Opener, clipboard, js, keys, picker, sound, system, trail};
use crate::toolkit::{
    Certainty, Event, Key, Keystroke, MouseButton, Point, Pointer, ReaderEvent, Shortcut,
};

thread_local! {
    /// The release of a pointer whose click has not come yet.
    static POINTER_LIFTED: Cell<Option<PointerEvent>> = const { Cell::new(None) };
}

pub(super) fn listen(opener: Opener) {
    let stage: HtmlElement = js::element("stage");
    listen_to_pointers(&stage);
    listen_to_other_buttons();
    listen_to_keys();
    listen_to_elements(&stage);
    listen_to_drops(&opener);
    listen_to_the_page();
    listen_to_the_device();
    listen_for_leaving(&opener.store);
    on(
        &js::window(),
        "popstate",
        move |_: JsValue| match trail::what_moved() {
            Move::OurOwn => refresh(Tab::forget_place),
            Move::Back => {
                with_tab(Tab::forget_place);
                send(Event::Back);
            }
            Move::NewAddress => {
                let opener = opener.clone();
                spawn_local(async move { opener.open().await });
            }
        },
    );
}

/// They go by their place, since only the toolkit knows the true shape of a button.
fn listen_to_pointers(stage: &HtmlElement) {
    const MAIN_BUTTON: i16 = 0;
    on(stage, "pointerdown", |event: PointerEvent| {
        documents::forget_printing();
        if event.button() == MAIN_BUTTON {
            send_as_of(
                &event,
                Event::PointerDown(pointer(&event), point(&event), Certainty::MaySlip),
            );
        }
    });
    on(&js::window(), "pointermove", |event: PointerEvent| {
        send(Event::PointerMoved(pointer(&event), point(&event)));
    });
    on(&js::window(), "pointerup", |event: PointerEvent| {
        if event.button() != MAIN_BUTTON {
            return;
        }
        POINTER_LIFTED.set(Some(event.clone()));
        send_as_of(
            &event,
            Event::PointerUp(pointer(&event), Some(point(&event))),
        );
        hear_tap();
    });
    on(&js::window(), "pointercancel", |event: PointerEvent| {
        send(Event::PointerUp(pointer(&event), None));
    });
    on(stage, "mouseleave", |_: JsValue| send(Event::MouseLeft));
    // The focus ring is for keys, so a click gives no button the focus.
    on(stage, "mousedown", |event: MouseEvent| {
        if field_of(&event).is_none() {
            event.prevent_default();
            js::window().focus().ok();
        }
    });
    on(stage, "contextmenu", |event: PointerEvent| {
        let is_a_long_press = event.button() != 2 || event.pointer_type() == "touch";
        if is_a_long_press && field_of(&event).is_none() {
            event.prevent_default();
        }
    });
    on(stage, "wheel", |event: WheelEvent| {
        const PIXELS_A_LINE: f64 = 20.0;
        // With Ctrl it is the browser's zoom.
        if !event.ctrl_key() {
            let unit = match event.delta_mode() {
                WheelEvent::DOM_DELTA_PIXEL => 1.0,
                _ => PIXELS_A_LINE,
            };
            let pixels = event.delta_y() * unit * js::window().device_pixel_ratio();
            send(Event::Wheel(pixels as f32));
        }
    });
}

/// Where one is a switch, it must not also bring up a menu or leave the page.
fn listen_to_other_buttons() {
    for name in ["mousedown", "mouseup", "auxclick", "contextmenu"] {
        on(&js::window(), name, move |event: MouseEvent| {
            let button = match event.button() {
                1 => MouseButton::Middle,
                2 => MouseButton::Right,
                3 => MouseButton::Back,
                4 => MouseButton::Forward,
                _ => return,
            };
            if is_a_switch(Shortcut::Mouse(button)) {
                event.prevent_default();
            }
            match name {
                "mousedown" => send(Event::ButtonDown(button)),
                "mouseup" => send(Event::ButtonUp(button)),
                _ => {}
            }
        });
    }
}

/// A finished tap or a key is the only moment at which some browsers let a page begin to sound.
fn hear_tap() {
    sound::hear_tap();
    speech::hear_tap();
}

fn is_a_switch(shortcut: Shortcut) -> bool {
    with_tab(|tab| tab.host.takes_as_a_switch(shortcut)) == Some(true)
}

fn listen_to_keys() {
    on(&js::window(), "keydown", |event: KeyboardEvent| {
        let is_ours = |stroke: &Keystroke| match stroke.key {
            Some(key) if is_a_switch(Shortcut::Key(key)) => true,
            // The focus must be able to leave the page.
            Some(Key::Tab) => false,
            _ if stroke
                .place
                .is_some_and(|place| is_a_switch(Shortcut::Place(place))) =>
            {
                true
            }
            _ => field_of(&event).is_none() || keys::passes_a_field(stroke),
        };
        if let Some(stroke) = keys::stroke(&event).filter(is_ours)
            && !has_crashed()
        {
            // Or an arrow would scroll the page, and Space would click a second time.
            event.prevent_default();
            documents::forget_printing();
            send(Event::KeyDown(stroke));
            hear_tap();
        }
    });
    on(&js::window(), "keyup", |event: KeyboardEvent| {
        if event.key() == " " && !has_crashed() {
            event.prevent_default();
        }
        send(Event::KeyUp(keys::id_of(&event)));
    });
}

/// What screen readers, voice control and Tab do.
fn listen_to_elements(stage: &HtmlElement) {
    on(stage, "click", |event: MouseEvent| {
        let was_pointed = POINTER_LIFTED
            .take()
            .is_some_and(|lifted| is_click_of(&lifted, &event));
        if let Some(id) = id_of(&event).filter(|_| !was_pointed) {
            send(Event::Reader(ReaderEvent::Click(id)));
            hear_tap();
        }
    });
    on(stage, "focusin", |event: web_sys::Event| {
        if let Some(id) = id_of(&event) {
            send(Event::Reader(ReaderEvent::Focus(id)));
        }
    });
    on(stage, "input", |event: web_sys::Event| {
        if let Some((id, field)) = id_of(&event).zip(field_of(&event)) {
            send(Event::Reader(ReaderEvent::SetText(id, field.value())));
        }
    });
    on(&js::window(), "paste", clipboard::hear_paste);
}

/// A tap has acted already by the time that its click comes. No clock of ours can tell that click
/// from a screen reader's, since a slow paint may come between the two.
fn is_click_of(lifted: &PointerEvent, click: &MouseEvent) -> bool {
    const MOST_MILLISECONDS: f64 = 400.0;
    /// A browser moves a tap onto a button that is near.
    const MOST_PIXELS: i32 = 32;
    let is_prompt = click.time_stamp() - lifted.time_stamp() < MOST_MILLISECONDS;
    let across = (click.client_x() - lifted.client_x()).abs();
    let down = (click.client_y() - lifted.client_y()).abs();
    click.is_trusted() && (is_prompt || across.max(down) < MOST_PIXELS)
}

/// A page cannot wait for a save, so it puts aside what is unsaved. Leaving asks if that fails.
fn listen_for_leaving(store: &Store) {
    let own = store.clone();
    on(&js::document(), "visibilitychange", move |_: JsValue| {
        if js::document().hidden() {
            own.put_aside();
        }
    });
    let own = store.clone();
    on(&js::window(), "pagehide", move |_: JsValue| {
        _ = own.put_aside()
    });
    let own = store.clone();
    on(
        &js::window(),
        "beforeunload",
        move |event: web_sys::Event| {
            let is_failing =
                with_tab(|tab| tab.host.session.services.store.warning().is_some()) == Some(true);
            if !own.put_aside() || is_failing {
                event.prevent_default();
            }
        },
    );
}

fn listen_to_drops(opener: &Opener) {
    on(&js::window(), "dragover", |event: DragEvent| {
        event.prevent_default()
    });
    let store = opener.store.clone();
    on(&js::window(), "drop", move |event: DragEvent| {
        event.prevent_default();
        if let Some(transfer) = event.data_transfer() {
            picker::take_drop(&transfer, store.clone());
        }
    });
    picker::listen(&opener.store);
}

fn listen_to_the_page() {
    let window = js::window();
    on(&window, "focus", |_: JsValue| send(Event::FocusGained));
    on(&window, "blur", |_: JsValue| send(Event::FocusLost));
    on(
        &js::document(),
        "visibilitychange",
        |_: JsValue| match js::document().hidden() {
            true => send(Event::FocusLost),
            false => send(Event::FocusGained),
        },
    );
    on(&window, "resize", |_: JsValue| refresh(Tab::measure));
    // A phone that is short of memory takes the canvas's pixels away.
    on(
        &js::element::<Element>("picture"),
        "contextrestored",
        |_: JsValue| refresh(Tab::measure),
    );
    // A page that was put on ice has given up its journals, so it starts again.
    on(&window, "pageshow", |event: PageTransitionEvent| {
        if event.persisted() {
            js::window().location().reload().ok();
        }
    });
}

fn listen_to_the_device() {
    let follow = |_: JsValue| refresh(|tab| tab.host.set_device(system::device()));
    on(&js::window(), "languagechange", follow);
    for query in [system::TOUCH, system::LESS_MOTION] {
        if let Some(list) = system::media(query) {
            on(&list, "change", follow);
        }
    }
}

pub(super) fn refresh(change: impl FnOnce(&mut Tab)) {
    with_tab(|tab| {
        change(tab);
        tab.bring_up_to_date();
    });
}

/// The keys are then for the page's Reload button.
fn has_crashed() -> bool {
    !js::element::<HtmlElement>("notice").hidden()
}

fn pointer(event: &PointerEvent) -> Pointer {
    match event.pointer_type().as_str() {
        "mouse" => Pointer::Mouse,
        _ => Pointer::Finger(event.pointer_id() as u64),
    }
}

fn point(event: &PointerEvent) -> Point {
    let stage: HtmlElement = js::element("stage");
    let x = event.client_x() - stage.offset_left();
    let y = event.client_y() - stage.offset_top();
    with_tab(|tab| tab.point(x as f32, y as f32)).unwrap_or_default()
}

fn id_of(event: &web_sys::Event) -> Option<String> {
    event
        .target()?
        .dyn_ref::<Element>()?
        .get_attribute("data-id")
}

fn field_of(event: &web_sys::Event) -> Option<HtmlInputElement> {
    event.target()?.dyn_into().ok()
}
