//! The real window and its event loop. Only this module imports winit, softbuffer and AccessKit.

mod display;
mod file_dialog;
mod pump;
#[cfg_attr(not(feature = "screen-reader"), path = "no_reader.rs")]
mod reader;
mod screen;
mod translate;
#[cfg(windows)]
mod win32;
mod work_area;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use std::time::Duration;

use winit::event_loop::{DeviceEvents, EventLoop};

use self::display::Backend;
pub(crate) use self::file_dialog::{Chosen, Wanted, show_error};
use self::pump::Pump;
use super::{Description, Event, Rect, Scene, Size};

/// What runs in a window. Times count from the window's opening.
pub(crate) trait Application {
    /// The size to open at, in logical pixels.
    fn preferred_size(&self) -> Size;
    fn handle(&mut self, event: Event, now: Duration);
    /// When it next needs an [`Event::Wake`].
    fn deadline(&self) -> Option<Duration>;
    fn scene(&self) -> Scene;
    fn dressing(&self) -> Dressing;
    /// For a screen reader.
    fn description(&self) -> Vec<Description>;
    /// All that there is to say of what has just happened.
    fn take_announcement(&mut self) -> Option<String>;
    fn take_requests(&mut self) -> Vec<Request>;
    fn has_finished(&self) -> bool;
}

/// What the desktop shows around the scene.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dressing {
    pub title: String,
    /// The title without its status, for a screen reader, which is told of the status otherwise.
    pub name: String,
    /// The tag of the language in the window, for a screen reader to choose its voice.
    pub language: &'static str,
    /// In logical pixels.
    pub minimum_size: Size,
    /// Where the caret is, if there is a text field. Accents and input methods must then work.
    pub caret: Option<Rect>,
}

/// A change to something that the desktop owns, and of which we therefore keep no copy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Request {
    ToggleFullScreen,
    /// It is answered with an [`Event::FileChosen`].
    ChooseFile(Wanted),
}

/// How the desktop knows the program.
pub(crate) struct Identity {
    pub id: &'static str,
    pub icon: fn() -> Scene,
}

/// Whether what is written to stderr goes anywhere.
pub(crate) fn has_console() -> bool {
    #[cfg(windows)]
    return win32::has_console();
    #[cfg(not(windows))]
    true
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
    pub(crate) fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let proxy = self.event_loop.create_proxy();
        move || {
            // It fails only when the window has closed.
            proxy.send_event(()).ok();
        }
    }

    /// Shows `application` until it has finished.
    pub(crate) fn run(
        self,
        application: &mut impl Application,
        identity: Identity,
    ) -> Result<(), String> {
        let mut pump = Pump::new(application, identity, self.backend, self.waker());
        pump.proxy = Some(self.event_loop.create_proxy());
        #[cfg(all(unix, not(target_os = "macos")))]
        if self.backend == Backend::X11 {
            x11::end_plainly_if_server_goes();
        }
        let ended = self.event_loop.run_app(&mut pump);
        pump.outcome()?;
        ended.map_err(|_| display::LOST.to_owned())
    }
}
