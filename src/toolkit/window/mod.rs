//! The real window and its event loop. Only this module imports winit and softbuffer.

mod display;
mod screen;
mod translate;

use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, DeviceEvents, EventLoop};
use winit::window::WindowId;

use self::display::Backend;
use self::screen::Screen;
use self::translate::Translator;
use super::timer::Timer;
use super::{Event, Scene, Size};

/// What runs in a window. Times count from the window's opening.
pub(crate) trait Application {
    /// The size to open at, in logical pixels.
    fn preferred_size(&self) -> Size;
    fn handle(&mut self, event: Event, now: Duration);
    /// When it next needs an [`Event::Wake`].
    fn deadline(&self) -> Option<Duration>;
    fn picture(&self) -> Scene;
    fn dressing(&self) -> Dressing;
    fn has_finished(&self) -> bool;
}

/// What the desktop shows around the picture.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dressing {
    pub title: String,
    /// In logical pixels.
    pub minimum_size: Size,
    pub full_screen: bool,
}

/// How the desktop knows the program.
pub(crate) struct Identity {
    pub id: &'static str,
    pub icon: Scene,
}

/// A connection to the display. Errors are in plain words, with the remedy.
pub(crate) struct Desktop {
    event_loop: EventLoop<()>,
    backend: Backend,
}

impl Desktop {
    pub(crate) fn connect() -> Result<Self, String> {
        let (event_loop, backend) = display::connect()?;
        // Or mouse motion anywhere on the screen would wake the program.
        event_loop.listen_device_events(DeviceEvents::Never);
        Ok(Self {
            event_loop,
            backend,
        })
    }

    /// Lets any thread send the application an [`Event::Wake`].
    pub(crate) fn waker(&self) -> impl Fn() + Send + use<> {
        let proxy = self.event_loop.create_proxy();
        move || _ = proxy.send_event(())
    }

    /// Shows `application` until it has finished.
    pub(crate) fn run(
        self,
        application: &mut impl Application,
        identity: Identity,
    ) -> Result<(), String> {
        let mut pump = Pump {
            application,
            identity,
            backend: self.backend,
            screen: None,
            translator: Translator::default(),
            opened: Instant::now(),
            timer: Timer::start(self.waker()),
            timer_set_for: None,
            news: false,
            outcome: Ok(()),
        };
        let ended = self.event_loop.run_app(&mut pump);
        pump.outcome
            .and(ended.map_err(|_| "the connection to the display was lost".to_owned()))
    }
}

/// Passes events to the application, and its pictures and deadlines back out.
struct Pump<'a, A> {
    application: &'a mut A,
    identity: Identity,
    backend: Backend,
    screen: Option<Screen>,
    translator: Translator,
    opened: Instant,
    timer: Timer,
    timer_set_for: Option<Duration>,
    /// The application has had an event since the screen was brought up to date.
    news: bool,
    outcome: Result<(), String>,
}

impl<A: Application> Pump<'_, A> {
    fn send(&mut self, event: Event) {
        self.application.handle(event, self.opened.elapsed());
        self.news = true;
    }
}

impl<A: Application> ApplicationHandler for Pump<'_, A> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_some() {
            return;
        }
        match Screen::open(event_loop, self.backend, &self.identity, self.application) {
            Ok((screen, size)) => {
                (self.screen, self.opened) = (Some(screen), Instant::now());
                self.send(Event::Resized(size));
            }
            Err(error) => {
                self.outcome = Err(display::explain(&error.to_string()));
                event_loop.exit();
            }
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.timer_set_for = None;
        if self.screen.is_some() {
            self.send(Event::Wake);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (event, &mut self.screen) {
            (WindowEvent::Destroyed, _) => event_loop.exit(),
            (WindowEvent::RedrawRequested, Some(screen)) => {
                screen.redraw(self.application.picture())
            }
            (event, _) => {
                if let Some(event) = self.translator.translate(event) {
                    self.send(event);
                }
            }
        }
    }

    /// Runs once the waiting events are handled, so a burst of them costs one paint.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.application.has_finished() || event_loop.exiting() {
            return event_loop.exit();
        }
        let Some(screen) = self.screen.as_mut().filter(|_| self.news) else {
            return;
        };
        self.news = false;
        screen.show(self.application.picture());
        screen.dress(self.application.dressing());
        let deadline = self.application.deadline();
        if deadline != self.timer_set_for {
            self.timer.set(deadline.map(|due| self.opened + due));
            self.timer_set_for = deadline;
        }
    }
}
