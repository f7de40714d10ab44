//! Finds a display, or says in plain words why there is none.

use std::panic::{self, AssertUnwindSafe};

use winit::event_loop::{EventLoop, EventLoopBuilder};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Backend {
    X11,
    Wayland,
    #[cfg(not(all(unix, not(target_os = "macos"))))]
    Native,
}

pub(super) const LOST: &str = "the connection to the display was lost";

/// Words in winit's complaint, and the Debian packages that it is about.
const LIBRARIES: [(&str, &str); 3] = [
    ("xkb", "libxkbcommon0 libxkbcommon-x11-0"),
    (
        "shared libraries",
        "libx11-6 libx11-xcb1 libxcb1 libxcursor1 libxi6",
    ),
    ("wayland library", "libwayland-client0"),
];

pub(super) fn connect() -> Result<(EventLoop<()>, Backend), String> {
    let mut builder = EventLoop::builder();
    let backend = choose_backend(&mut builder)?;
    // winit panics where a keyboard library is missing.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(AssertUnwindSafe(|| builder.build()));
    panic::set_hook(hook);
    match built {
        Ok(Ok(event_loop)) => Ok((event_loop, backend)),
        Ok(Err(error)) => Err(explain(&error.to_string())),
        Err(panic) => Err(explain(
            panic.downcast_ref::<String>().map_or("", String::as_str),
        )),
    }
}

/// The event loop can be built only once, so a stale `WAYLAND_DISPLAY` must be found out first.
#[cfg(all(unix, not(target_os = "macos")))]
fn choose_backend(builder: &mut EventLoopBuilder<()>) -> Result<Backend, String> {
    use std::os::unix::net::UnixStream;
    use std::path::PathBuf;

    use winit::platform::wayland::EventLoopBuilderExtWayland;
    use winit::platform::x11::EventLoopBuilderExtX11;

    let variable = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty());
    let runtime = PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default());
    let wayland_answers = variable("WAYLAND_DISPLAY")
        .is_some_and(|name| UnixStream::connect(runtime.join(name)).is_ok());
    if wayland_answers || variable("WAYLAND_SOCKET").is_some() {
        builder.with_wayland();
        Ok(Backend::Wayland)
    } else if variable("DISPLAY").is_some() {
        builder.with_x11();
        Ok(Backend::X11)
    } else {
        Err("cannot open a window: there is no display.\n\
             Run simon from a desktop, or set DISPLAY or WAYLAND_DISPLAY (over SSH, use `ssh -X`)."
            .to_owned())
    }
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn choose_backend(_: &mut EventLoopBuilder<()>) -> Result<Backend, String> {
    Ok(Backend::Native)
}

pub(super) fn explain(complaint: &str) -> String {
    // winit begins with the place in its own source.
    let cause = complaint
        .strip_prefix("os error at ")
        .and_then(|rest| rest.split_once(": "))
        .map_or(complaint, |split| split.1);
    let lowered = cause.to_lowercase();
    if let Some((_, packages)) = LIBRARIES.iter().find(|(word, _)| lowered.contains(word)) {
        return format!(
            "cannot open a window: a library is missing.\nOn Debian or Ubuntu: sudo apt install {packages}"
        );
    }
    if lowered.contains("pixel format") {
        return "cannot open a window: the display has too few colours.\n\
                Set its colour depth to 24 bits."
            .to_owned();
    }
    let display = std::env::var("DISPLAY").map_or(String::new(), |name| {
        format!(", and that DISPLAY ({name}) names it")
    });
    format!(
        "cannot open a window: {}.\nCheck that the desktop is running{display}.",
        cause.trim_end_matches('.')
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_library_is_named_by_its_package_without_build_paths() {
        for (complaint, package) in [
            (
                "os error at /build/winit/mod.rs:788: Failed to load one of xlib's shared libraries",
                "libxi6",
            ),
            (
                "Library libxkbcommon-x11.so could not be loaded.",
                "libxkbcommon-x11-0",
            ),
        ] {
            let message = explain(complaint);
            assert!(
                message.ends_with(package) && !message.contains("/build"),
                "{message}"
            );
        }
    }
}
