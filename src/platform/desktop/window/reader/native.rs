//! AccessKit's adapter for Windows and macOS, which must exist before the window is first shown.

use accesskit::TreeUpdate;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::Caller;

pub(super) struct Adapter(accesskit_winit::Adapter);

impl Adapter {
    pub(super) fn new(event_loop: &ActiveEventLoop, window: &Window, caller: Caller) -> Self {
        Self(accesskit_winit::Adapter::with_direct_handlers(
            event_loop,
            window,
            caller.clone(),
            caller.clone(),
            caller,
        ))
    }

    /// It has started already.
    pub(super) fn start(&mut self) {}

    /// All of them here know announcements.
    pub(super) fn watch_readers(&mut self) {}

    pub(super) fn watch(&mut self, window: &Window, event: &WindowEvent) {
        self.0.process_event(window, event);
    }

    pub(super) fn update(&mut self, _: &Window, update: TreeUpdate) {
        self.0.update_if_active(|| update);
    }
}
