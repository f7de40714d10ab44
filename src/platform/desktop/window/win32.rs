//! What winit does not ask Windows.

use std::os::windows::io::AsRawHandle;

use windows_sys::Win32::Foundation::RECT;
use windows_sys::Win32::UI::WindowsAndMessaging::{SPI_GETWORKAREA, SystemParametersInfoW};

use crate::toolkit::Rect;

pub(super) fn has_console() -> bool {
    !std::io::stderr().as_raw_handle().is_null()
}

/// The main monitor without its taskbar, in physical pixels.
pub(super) fn work_area() -> Option<Rect> {
    let mut area = RECT::default();
    // SAFETY: this request writes one `RECT` through the pointer, and keeps nothing.
    #[allow(unsafe_code)]
    let outcome = unsafe { SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut area).cast(), 0) };
    let [left, top, right, bottom] =
        [area.left, area.top, area.right, area.bottom].map(|edge| edge as f32);
    (outcome != 0).then(|| Rect::from_edges(left, top, right, bottom))
}
