//! AccessKit's adapter for Linux. winit's own would join the bus while the window is still opening.

use accesskit::{Rect, TreeUpdate};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::{Call, Caller, old_readers};

pub(super) struct Adapter {
    caller: Caller,
    started: Option<accesskit_unix::Adapter>,
    watches_readers: bool,
    has_focus: bool,
    /// The reader has not been told of the window's present place.
    has_moved: bool,
}

impl Adapter {
    pub(super) fn new(_: &ActiveEventLoop, _: &Window, caller: Caller) -> Self {
        Self {
            caller,
            started: None,
            watches_readers: false,
            has_focus: false,
            has_moved: true,
        }
    }

    pub(super) fn start(&mut self) {
        let caller = || self.caller.clone();
        let mut adapter = accesskit_unix::Adapter::new(caller(), caller(), caller());
        adapter.update_window_focus_state(self.has_focus);
        self.started = Some(adapter);
    }

    pub(super) fn watch_readers(&mut self) {
        if !self.watches_readers {
            self.watches_readers = true;
            let caller = self.caller.clone();
            let report = move |is_there| caller.call(Call::OldReader(is_there));
            std::thread::spawn(|| old_readers::watch(report));
        }
    }

    pub(super) fn watch(&mut self, _: &Window, event: &WindowEvent) {
        match *event {
            WindowEvent::Moved(_) | WindowEvent::Resized(_) => self.has_moved = true,
            WindowEvent::Focused(has_focus) => {
                self.has_focus = has_focus;
                if let Some(adapter) = &mut self.started {
                    adapter.update_window_focus_state(has_focus);
                }
            }
            _ => {}
        }
    }

    pub(super) fn update(&mut self, window: &Window, update: TreeUpdate) {
        let Some(adapter) = &mut self.started else {
            return;
        };
        // Each question to the display is a wait, so they are asked only for a reader that listens.
        if std::mem::take(&mut self.has_moved) {
            let outer = rect(
                window.outer_position().unwrap_or_default(),
                window.outer_size(),
            );
            let inner = rect(
                window.inner_position().unwrap_or_default(),
                window.inner_size(),
            );
            adapter.set_root_window_bounds(outer, inner);
        }
        adapter.update_if_active(|| update);
    }
}

fn rect(corner: PhysicalPosition<i32>, size: PhysicalSize<u32>) -> Rect {
    let corner: (f64, f64) = corner.into();
    let size: (f64, f64) = size.into();
    Rect::from_origin_size(corner, size)
}
