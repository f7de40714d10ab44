//! Passes events to the host, and its scenes, elements and deadlines back out.

use std::cell::RefCell;
use std::time::Duration;

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::elements::Elements;
use super::screen::PageCanvas;
use super::{clipboard, documents, js, picker, sound, system, trail};
use crate::host::Host;
use crate::toolkit::{Application, Event, Point, ReaderEvent, Request};

thread_local! {
    /// `None` while a host is being made.
    static TAB: RefCell<Option<Tab>> = const { RefCell::new(None) };
    static WAKE: Closure<dyn Fn()> = Closure::new(on_time_out);
}

pub(super) struct Tab {
    pub host: Host,
    screen: PageCanvas,
    elements: Elements,
    opened: Duration,
    /// The deadline that the timer is set for, and the browser's number for it.
    timer: Option<(Duration, i32)>,
    /// Whether Back would stay in the program, and the address, as the browser last heard them.
    place: Option<(bool, String)>,
    player: Option<String>,
    /// The time of the latest event.
    latest: Duration,
}

/// The browser fires some events, such as focus, from within our own calls. Those are no news.
pub(super) fn with_tab<T>(act: impl FnOnce(&mut Tab) -> T) -> Option<T> {
    TAB.with(|tab| tab.try_borrow_mut().ok()?.as_mut().map(act))
}

pub(super) fn send(event: Event) {
    with_tab(|tab| {
        tab.handle(event);
        tab.bring_up_to_date();
    });
}

/// A press counts from when it was made. On a slow device, that may be long before it is heard of.
pub(super) fn send_as_of(cause: &web_sys::Event, event: Event) {
    with_tab(|tab| {
        let made = Duration::from_secs_f64(cause.time_stamp().max(0.0) / 1000.0);
        tab.latest = made
            .saturating_sub(tab.opened)
            .min(tab.now())
            .max(tab.latest);
        tab.host.handle(event, tab.latest);
        tab.bring_up_to_date();
    });
}

/// Most replies only say that a move is saved, and need no paint.
pub(super) fn wake_for_store() {
    with_tab(|tab| {
        if tab.host.take_store_replies() {
            tab.handle(Event::Wake);
            tab.bring_up_to_date();
        }
    });
}

fn on_time_out() {
    with_tab(|tab| tab.timer = None);
    send(Event::Wake);
}

impl Tab {
    pub(super) fn open(host: Host) {
        let mut tab = Self {
            host,
            screen: PageCanvas::new(),
            elements: Elements::new(),
            opened: system::uptime(),
            timer: None,
            place: None,
            player: None,
            latest: Duration::ZERO,
        };
        tab.measure();
        // No page can tell whether a screen reader listens.
        tab.handle(Event::Reader(ReaderEvent::Listening(true)));
        tab.handle(Event::FocusGained);
        if js::document().hidden() {
            tab.handle(Event::FocusLost);
        }
        tab.bring_up_to_date();
        js::element::<HtmlElement>("notice").set_hidden(true);
        if tab.host.tree().page == "start" {
            sound::start_if_no_tap_is_needed();
        }
        TAB.set(Some(tab));
    }

    pub(super) fn close() {
        send(Event::FocusLost);
        TAB.set(None);
    }

    /// Follows the size of the page, and the browser's zoom.
    pub(super) fn measure(&mut self) {
        let (size, scale_factor) = self.screen.fit_page();
        self.handle(Event::Rescaled(scale_factor));
        self.handle(Event::Resized(size));
    }

    /// From the page's pixels to the screen's.
    pub(super) fn point(&self, x: f32, y: f32) -> Point {
        Point::new(x * self.screen.ratio, y * self.screen.ratio)
    }

    /// The browser has moved in its history, so what it last heard holds no more.
    pub(super) fn forget_place(&mut self) {
        self.place = None;
    }

    pub(super) fn bring_up_to_date(&mut self) {
        self.screen.show(self.host.scene());
        sound::ignore_ring_switch(self.host.is_played_by_ear());
        let properties = self.host.properties();
        self.elements.set_properties(properties);
        self.elements
            .show(&self.host.description(), self.screen.ratio);
        if let Some(words) = self.host.take_announcement() {
            self.elements.announce(&words);
        }
        for request in self.host.take_requests() {
            match request {
                Request::ChooseFile(wanted) => picker::choose(wanted),
                Request::SaveFile { name, bytes } => picker::save(name, &bytes),
                Request::SaveZip { name, files } => picker::save_zip(name, files),
                Request::SavePage {
                    name,
                    address,
                    preview,
                } => documents::save_page(name, address, preview),
                Request::Print { html, .. } => documents::print(&html),
                Request::Copy(text) => clipboard::copy(&text),
                Request::Share(text) => clipboard::share(&text),
                Request::Paste => clipboard::paste(),
                Request::ToggleFullScreen => self.screen.toggle_full_screen(),
            }
        }
        let place = (self.host.can_step_out(), self.host.address());
        if self.place.as_ref() != Some(&place) {
            trail::follow(place.0, &place.1);
            self.place = Some(place);
        }
        let player = self.host.session.profile.name().unwrap_or_default();
        if self.player.as_deref() != Some(player) {
            trail::keep_tabs_player(player);
            self.player = Some(player.to_owned());
        }
        self.set_timer();
    }

    fn handle(&mut self, event: Event) {
        self.latest = self.now();
        self.host.handle(event, self.latest);
    }

    fn now(&self) -> Duration {
        system::uptime().saturating_sub(self.opened)
    }

    fn set_timer(&mut self) {
        let deadline = self.host.deadline();
        if deadline == self.timer.map(|(due, _)| due) {
            return;
        }
        if let Some((_, number)) = self.timer.take() {
            js::window().clear_timeout_with_handle(number);
        }
        if let Some(due) = deadline {
            let wait = due.saturating_sub(self.now());
            let milliseconds = (wait.as_secs_f64() * 1000.0).ceil() as i32;
            let number = WAKE.with(|wake| {
                let wake = wake.as_ref().unchecked_ref();
                js::window()
                    .set_timeout_with_callback_and_timeout_and_arguments_0(wake, milliseconds)
            });
            self.timer = number.ok().map(|number| (due, number));
        }
    }
}
