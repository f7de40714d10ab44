//! What winit does not ask an X11 desktop, over a short connection of our own.

use std::error::Error;
use std::ffi::c_int;
use std::io::Write;
use std::panic;
use std::sync::OnceLock;

use winit::window::Window;
use x11_dl::xlib::{Display, Xlib};
use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt, EventMask, InputFocus};

use crate::toolkit::Rect;

static OUR_WINDOW: OnceLock<xproto::Window> = OnceLock::new();

/// winit only remembers what it last asked for, though the window manager can change it too.
pub(super) fn is_full_screen(window: &Window) -> Result<bool, Box<dyn Error>> {
    const MOST_STATES: u32 = 64;
    let (connection, _) = x11rb::connect(None)?;
    let state = connection.intern_atom(false, b"_NET_WM_STATE")?.reply()?;
    let wanted = connection.intern_atom(false, b"_NET_WM_STATE_FULLSCREEN")?;
    let wanted = wanted.reply()?;
    let id = id_of(window);
    let request = connection.get_property(false, id, state.atom, AtomEnum::ATOM, 0, MOST_STATES)?;
    let reply = request.reply()?;
    let mut states = reply.value32().into_iter().flatten();
    Ok(states.any(|atom| atom == wanted.atom))
}

/// The screen without its panels, as the window manager gives it for its first desktop.
pub(super) fn work_area() -> Result<Rect, Box<dyn Error>> {
    let (connection, screen) = x11rb::connect(None)?;
    let root = connection.setup().roots[screen].root;
    let name = connection.intern_atom(false, b"_NET_WORKAREA")?.reply()?;
    let request = connection.get_property(false, root, name.atom, AtomEnum::CARDINAL, 0, 4)?;
    let reply = request.reply()?;
    let numbers: Vec<f32> = reply
        .value32()
        .into_iter()
        .flatten()
        .map(|number| number as f32)
        .collect();
    match numbers[..] {
        [x, y, width, height] => Ok(Rect::new(x, y, width, height)),
        _ => Err("there is no work area".into()),
    }
}

/// With no window manager nobody hands out the focus, and winit drops every key.
pub(super) fn take_focus_if_unmanaged(window: &Window) -> Result<(), Box<dyn Error>> {
    let (connection, screen) = x11rb::connect(None)?;
    let root = connection.setup().roots[screen].root;
    let listeners = connection.get_window_attributes(root)?.reply()?;
    let manager = EventMask::SUBSTRUCTURE_REDIRECT;
    if !listeners.all_event_masks.contains(manager) {
        let id = id_of(window);
        let request = connection.set_input_focus(InputFocus::POINTER_ROOT, id, CURRENT_TIME)?;
        request.check()?;
    }
    Ok(())
}

/// winit panics if it asks about a window that another program has just destroyed.
pub(super) fn end_plainly_if_window_goes(window: &Window) {
    OUR_WINDOW.get_or_init(|| id_of(window));
}

fn has_window_gone(connection: &impl Connection) -> bool {
    let exists = |id| {
        connection
            .get_geometry(id)
            .is_ok_and(|request| request.reply().is_ok())
    };
    OUR_WINDOW.get().is_some_and(|&id| !exists(id))
}

/// Whoever first finds the server gone ends the program: winit with a panic, or Xlib with jargon.
pub(super) fn end_plainly_if_server_goes() {
    let report_as_usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match x11rb::connect(None) {
        Ok((connection, _)) if has_window_gone(&connection) => std::process::exit(0),
        Ok(_) => report_as_usual(panic),
        Err(_) => end_plainly(),
    }));

    extern "C" fn on_lost_server(_: *mut Display) -> c_int {
        end_plainly()
    }
    if let Ok(xlib) = Xlib::open() {
        // SAFETY: Xlib only stores the handler, which never returns, as Xlib requires of it.
        #[allow(unsafe_code)]
        unsafe {
            (xlib.XSetIOErrorHandler)(Some(on_lost_server));
        }
    }
}

fn end_plainly() -> ! {
    writeln!(std::io::stderr(), "error: {}", super::display::LOST).ok();
    std::process::exit(1)
}

fn id_of(window: &Window) -> xproto::Window {
    u64::from(window.id()) as xproto::Window
}
