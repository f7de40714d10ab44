//! The least that winit and softbuffer can do for a 2×2 grid: no text, rules, sound or log.
//! It is the limit that start-up, latency and memory are measured against, on X11 only:
//! it ignores the buffer's age, so it is no model for painting.
use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{Context, Rect, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

const COLOURS: [u32; 4] = [0x00a03c, 0xd21e1e, 0xe6be00, 0x1450dc];
const WHITE: u32 = 0xffffff;

#[derive(Default)]
struct Floor {
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    pointer: PhysicalPosition<f64>,
    pressed: Option<usize>,
}

impl Floor {
    fn paint(&mut self, pads: &[usize]) -> Option<()> {
        let surface = self.surface.as_mut()?;
        let size = surface.window().inner_size();
        let (width, height) = (size.width / 2, size.height / 2);
        surface
            .resize(NonZeroU32::new(size.width)?, NonZeroU32::new(size.height)?)
            .ok()?;
        let mut buffer = surface.buffer_mut().ok()?;
        let mut damage = Vec::new();
        for &pad in pads {
            let (x, y) = (pad as u32 % 2 * width, pad as u32 / 2 * height);
            let colour = if self.pressed == Some(pad) {
                WHITE
            } else {
                COLOURS[pad]
            };
            for row in y..y + height {
                buffer[(row * size.width + x) as usize..][..width as usize].fill(colour);
            }
            damage.push(Rect {
                x,
                y,
                width: NonZeroU32::new(width)?,
                height: NonZeroU32::new(height)?,
            });
        }
        buffer.present_with_damage(&damage).ok()
    }

    fn pad_under_pointer(&self) -> Option<usize> {
        let size = self.surface.as_ref()?.window().inner_size().cast::<f64>();
        Some(
            usize::from(self.pointer.x >= size.width / 2.)
                + 2 * usize::from(self.pointer.y >= size.height / 2.),
        )
    }
}

impl ApplicationHandler for Floor {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes = Window::default_attributes()
            .with_title("Floor: your turn")
            .with_inner_size(LogicalSize::new(600, 600));
        let window = Rc::new(event_loop.create_window(attributes).expect("a window"));
        let context = Context::new(window.clone()).expect("a display");
        self.surface = Some(Surface::new(&context, window).expect("a surface"));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::CursorMoved { position, .. } => self.pointer = position,
            WindowEvent::RedrawRequested => drop(self.paint(&[0, 1, 2, 3])),
            WindowEvent::MouseInput { state, .. } => {
                let before = self.pressed;
                self.pressed = self.pad_under_pointer().filter(|_| state.is_pressed());
                self.paint(before.or(self.pressed).as_slice());
            }
            _ => {}
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    Ok(EventLoop::new()?.run_app(&mut Floor::default())?)
}
