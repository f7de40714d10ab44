//! The window itself, and getting pixels onto it.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{Context, SoftBufferError, Surface};
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Theme, Window, WindowAttributes};

use super::display::Backend;
use super::{Application, Dressing, Identity};
use crate::toolkit::PixelRect;
use crate::toolkit::{Painter, Scene, Size};

pub(super) struct Screen {
    surface: Surface<Rc<Window>, Rc<Window>>,
    window: Rc<Window>,
    backend: Backend,
    painter: Painter,
    dressing: Dressing,
    /// The system has asked for a first picture; until then there is nowhere to paint.
    exposed: bool,
    /// The next redraw is one that we asked for, so the display still has our pixels.
    redraw_asked: bool,
}

impl Screen {
    /// Also returns the size. Asking the window for it later would panic if the window had gone.
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        backend: Backend,
        identity: &Identity,
        application: &impl Application,
    ) -> Result<(Self, Size), Box<dyn Error>> {
        let dressing = application.dressing();
        let attributes = named(identity.id)
            .with_title(&dressing.title)
            .with_inner_size(within_monitor(
                application.preferred_size(),
                dressing.minimum_size,
                event_loop,
            ))
            .with_min_inner_size(logical(dressing.minimum_size))
            .with_window_icon(icon(&identity.icon))
            .with_theme(Some(Theme::Dark))
            // Windows would show it white until the first paint, which looks like a flash.
            .with_visible(!cfg!(windows));
        let window = Rc::new(event_loop.create_window(attributes)?);
        let surface = Surface::new(&Context::new(Rc::clone(&window))?, Rc::clone(&window))?;
        let size = window.inner_size();
        let screen = Self {
            surface,
            window,
            backend,
            painter: Painter::default(),
            dressing,
            exposed: false,
            redraw_asked: false,
        };
        Ok((screen, Size::new(size.width, size.height)))
    }

    /// The application has a picture. X11 takes it at once; other systems say when they want it.
    pub(super) fn show(&mut self, picture: Scene) {
        if self.painter.has_painted(&picture) {
            return;
        }
        if !self.exposed && cfg!(windows) {
            self.redraw(picture);
            self.window.set_visible(true);
        } else if self.backend == Backend::X11 {
            self.present(picture, false);
        } else {
            self.redraw_asked = self.exposed;
            self.window.request_redraw();
        }
    }

    /// The system wants a picture.
    pub(super) fn redraw(&mut self, picture: Scene) {
        let display_has_our_pixels =
            std::mem::take(&mut self.redraw_asked) && self.backend == Backend::Wayland;
        self.exposed = true;
        self.present(picture, !display_has_our_pixels);
    }

    pub(super) fn dress(&mut self, new: Dressing) {
        if new.title != self.dressing.title {
            self.window.set_title(&new.title);
        }
        if new.minimum_size != self.dressing.minimum_size {
            self.window
                .set_min_inner_size(Some(logical(new.minimum_size)));
        }
        if new.full_screen != self.dressing.full_screen {
            self.window
                .set_fullscreen(new.full_screen.then_some(Fullscreen::Borderless(None)));
        }
        self.dressing = new;
    }

    fn present(&mut self, picture: Scene, whole: bool) {
        if let Err(error) = self.try_present(picture, whole) {
            log::warn!("a picture could not be shown: {error}");
            self.painter = Painter::default();
        }
    }

    fn try_present(&mut self, picture: Scene, whole: bool) -> Result<(), SoftBufferError> {
        // Windows minimises to 0×0.
        let (Some(width), Some(height)) = (
            NonZeroU32::new(picture.size.width),
            NonZeroU32::new(picture.size.height),
        ) else {
            return Ok(());
        };
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        let age = buffer.age();
        let damage = self.painter.paint(picture, &mut buffer, age);
        self.window.pre_present_notify();
        if whole {
            return buffer.present();
        }
        buffer.present_with_damage(
            &damage
                .rects()
                .iter()
                .filter_map(damage_rect)
                .collect::<Vec<_>>(),
        )
    }
}

fn damage_rect(rect: &PixelRect) -> Option<softbuffer::Rect> {
    let (width, height) = (
        NonZeroU32::new(rect.width() as u32)?,
        NonZeroU32::new(rect.height() as u32)?,
    );
    Some(softbuffer::Rect {
        x: rect.left as u32,
        y: rect.top as u32,
        width,
        height,
    })
}

fn logical(size: Size) -> LogicalSize<u32> {
    LogicalSize::new(size.width, size.height)
}

/// Scales a window down if the monitor could not hold it with its title bar.
fn within_monitor(wanted: Size, minimum: Size, event_loop: &ActiveEventLoop) -> LogicalSize<u32> {
    const TITLE_BAR: f64 = 48.0;
    let monitor = event_loop
        .primary_monitor()
        .or_else(|| event_loop.available_monitors().next());
    let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let room = room
        .filter(|room| room.width > 0.0)
        .unwrap_or(LogicalSize::new(1920.0, 1080.0));
    let (width, height) = (f64::from(wanted.width), f64::from(wanted.height));
    let scale = (room.width / width)
        .min((room.height - TITLE_BAR) / height)
        .min(1.0);
    LogicalSize::new(
        ((width * scale) as u32).max(minimum.width),
        ((height * scale) as u32).max(minimum.height),
    )
}

fn icon(picture: &Scene) -> Option<Icon> {
    let mut pixels = vec![0; picture.size.pixel_count()];
    Painter::default().paint(picture.clone(), &mut pixels, 0);
    let rgba = pixels
        .iter()
        .flat_map(|pixel| (pixel << 8 | 0xFF).to_be_bytes())
        .collect();
    Icon::from_rgba(rgba, picture.size.width, picture.size.height).ok()
}

/// This one name is X11's `WM_CLASS` and Wayland's application id.
#[cfg(all(unix, not(target_os = "macos")))]
fn named(id: &str) -> WindowAttributes {
    winit::platform::x11::WindowAttributesExtX11::with_name(Window::default_attributes(), id, id)
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn named(_id: &str) -> WindowAttributes {
    Window::default_attributes()
}
