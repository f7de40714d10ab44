//! The link to screen readers, in a build without one.

use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

use super::Application;
use crate::toolkit::Event;

pub(super) struct Reader;

impl Reader {
    pub(super) fn new(_: &ActiveEventLoop, _: &Window, _: EventLoopProxy<()>) -> Self {
        Self
    }

    pub(super) fn start(&mut self) {}

    pub(super) fn watch(&mut self, _: &WindowEvent) {}

    pub(super) fn take_events(&mut self) -> Vec<Event> {
        Vec::new()
    }

    pub(super) fn add_effects(&mut self, _: &mut impl Application) {}
}
