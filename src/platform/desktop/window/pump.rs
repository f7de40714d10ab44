//! Passes events to the application, and its scenes and deadlines back out.

use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::display::{self, Backend};
use super::screen::DesktopWindow;
use super::timer::Timer;
use super::translate::{self, Translator};
use super::{Application, Identity};
use crate::toolkit::Event;

/// A window manager gives a new window the focus well within this time.
const FOCUS_DUE: Duration = Duration::from_millis(120);

/// A change of scale within this time is part of the opening, and not the user's doing.
const OPENING_TIME: Duration = Duration::from_secs(1);

/// Windows sends no `AboutToWait` while a window is dragged, so a wake-up cannot wait for one.
const ANSWERS_WAKE_AT_ONCE: bool = cfg!(windows);

pub(super) struct Pump<'a, A> {
    application: &'a mut A,
    identity: Identity,
    backend: Backend,
    screen: Option<DesktopWindow>,
    /// For the link to screen readers, which takes it when the window opens.
    pub proxy: Option<EventLoopProxy<()>>,
    translator: Translator,
    opened: Instant,
    timer: Timer,
    timer_set_for: Option<Duration>,
    /// When to find out why the focus has not come.
    focus_check: Option<Duration>,
    /// The application has had an event since the screen was brought up to date.
    has_news: bool,
    failure: Option<String>,
}

impl<'a, A: Application> Pump<'a, A> {
    pub(super) fn new(
        application: &'a mut A,
        identity: Identity,
        backend: Backend,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        Self {
            application,
            identity,
            backend,
            screen: None,
            proxy: None,
            translator: Translator::default(),
            opened: Instant::now(),
            timer: Timer::start(wake),
            timer_set_for: None,
            focus_check: Some(FOCUS_DUE),
            has_news: false,
            failure: None,
        }
    }

    pub(super) fn outcome(&self) -> Result<(), String> {
        self.failure.clone().map_or(Ok(()), Err)
    }

    fn send(&mut self, event: Event) {
        match event {
            Event::FocusGained => self.focus_check = None,
            Event::PointerDown(..) => self.focus_check = Some(Duration::ZERO),
            _ => {}
        }
        self.application.handle(event, self.opened.elapsed());
        self.has_news = true;
    }

    /// Sets the next wake-up too. Without that a tone would drone on.
    fn wake(&mut self, at_once: bool) {
        self.timer_set_for = None;
        self.send(Event::Wake);
        let events = self.screen.as_mut().map(DesktopWindow::take_events);
        for event in events.unwrap_or_default() {
            self.send(event);
        }
        if at_once {
            self.bring_up_to_date();
        }
    }

    fn bring_up_to_date(&mut self) {
        self.has_news = false;
        if let Some(screen) = &mut self.screen {
            screen.show(self.application.scene());
            let now = self.opened.elapsed();
            if self.focus_check.take_if(|due| *due <= now).is_some() {
                screen.take_focus_if_unmanaged();
            }
            // Nothing but the window comes before its first picture, unless it is opening out of sight.
            if screen.is_exposed() || now >= FOCUS_DUE {
                screen.finish_opening();
            }
            screen.set_properties(self.application.properties());
            screen.reader.add_effects(self.application);
            for request in self.application.take_requests() {
                screen.grant(request);
            }
        }
        let deadlines = [self.application.deadline(), self.focus_check];
        let deadline = deadlines.into_iter().flatten().min();
        if deadline != self.timer_set_for {
            self.timer.set(deadline.map(|due| self.opened + due));
            self.timer_set_for = deadline;
        }
    }
}

impl<A: Application> ApplicationHandler for Pump<'_, A> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(proxy) = self.proxy.take() else {
            return;
        };
        let (backend, identity) = (self.backend, &self.identity);
        match DesktopWindow::open(event_loop, backend, identity, self.application, proxy) {
            Ok((screen, size)) => {
                screen.end_plainly_if_destroyed();
                self.opened = Instant::now();
                self.send(Event::Rescaled(screen.scale_factor()));
                self.send(Event::Resized(size));
                self.screen = Some(screen);
            }
            Err(error) => {
                self.failure = Some(display::explain(&error.to_string()));
                event_loop.exit();
            }
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        if self.screen.is_some() {
            self.wake(ANSWERS_WAKE_AT_ONCE);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, mut event: WindowEvent) {
        let Some(screen) = &mut self.screen else {
            return;
        };
        screen.reader.watch(&event);
        if translate::is_dead_key(&event) {
            screen.forget_dead_key();
        }
        if let WindowEvent::ScaleFactorChanged {
            scale_factor,
            inner_size_writer,
        } = &mut event
            && self.opened.elapsed() < OPENING_TIME
        {
            let wanted = self.application.preferred_size();
            screen.fit_again(wanted, *scale_factor, inner_size_writer);
        }
        match event {
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => {
                self.has_news |= !screen.is_exposed();
                screen.redraw(self.application.scene());
            }
            // On X11 this comes as the window appears, and the request to redraw only after the focus.
            WindowEvent::Occluded(false)
                if self.backend == Backend::X11 && !screen.is_exposed() =>
            {
                self.has_news = true;
                screen.redraw(self.application.scene());
            }
            event => {
                if let Some(event) = self.translator.translate(event) {
                    self.send(event);
                }
            }
        }
    }

    /// Runs once the waiting events are handled, so a burst of them costs one paint.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.application.has_finished() || event_loop.exiting() {
            event_loop.exit();
        } else if self.has_news {
            self.bring_up_to_date();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::toolkit::{Request, WindowProperties};
    use crate::toolkit::{Scene, Size};

    /// It always wants waking again at once.
    struct Restless;

    impl Application for Restless {
        fn preferred_size(&self) -> Size {
            Size::default()
        }

        fn handle(&mut self, _: Event, _: Duration) {}

        fn deadline(&self) -> Option<Duration> {
            Some(Duration::ZERO)
        }

        fn scene(&self) -> Scene {
            Scene::default()
        }

        fn properties(&self) -> WindowProperties {
            unreachable!("there is no window to dress")
        }

        fn description(&self) -> Vec<crate::toolkit::Description> {
            Vec::new()
        }

        fn take_announcement(&mut self) -> Option<String> {
            None
        }

        fn take_requests(&mut self) -> Vec<Request> {
            Vec::new()
        }

        fn has_finished(&self) -> bool {
            false
        }
    }

    #[test]
    fn a_wake_up_can_set_the_next_one_with_no_about_to_wait() {
        let (sender, wake_ups) = mpsc::channel();
        let identity = Identity {
            id: "test",
            icon: Scene::default,
        };
        let wake = move || sender.send(()).unwrap();
        let mut application = Restless;
        let mut pump = Pump::new(&mut application, identity, Backend::X11, wake);
        for _ in 0..3 {
            pump.wake(true);
            assert!(wake_ups.recv_timeout(Duration::from_secs(40)).is_ok());
        }
    }
}
