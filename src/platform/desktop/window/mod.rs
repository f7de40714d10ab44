//! The real window and its event loop. Only this module imports winit, softbuffer and AccessKit.

mod display;
mod file_dialog;
mod jobs;
mod pump;
#[cfg_attr(not(feature = "screen-reader"), path = "no_reader.rs")]
mod reader;
mod screen;
mod timer;
mod translate;
#[cfg(windows)]
mod win32;
mod work_area;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use winit::event_loop::{DeviceEvents, EventLoop};

use self::display::Backend;
use self::pump::Pump;
use crate::toolkit::{Application, Scene};

pub(crate) use self::file_dialog::show_error;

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

    /// Lets any thread send the application a wake-up.
    pub(crate) fn waker(&self) -> impl Fn() + Send + use<> {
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
