//! The window itself, and getting pixels onto it.

use crate::toolkit::codecs::codecs;
use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{Context, SoftBufferError, Surface};
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::InnerSizeWriter;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::{Fullscreen, Icon, Theme, Window, WindowAttributes};

use super::display::Backend;
use super::file_dialog::FileDialog;
use super::jobs::Job;
use super::reader::Reader;
use super::work_area::WorkArea;
use super::{Identity, jobs};
use crate::platform::desktop::thread::Thread;
use crate::toolkit::{
    Application, Event, Painter, PixelRect, Request, Scene, Size, WindowProperties, Worker,
};

/// The most that a window opens at when the desktop names no monitor.
const UNKNOWN_MONITOR: Size = Size::new(1920, 1000);

pub(super) struct DesktopWindow {
    pub reader: Reader,
    file_dialog: FileDialog,
    jobs: Thread<Job, Event>,
    surface: Surface<Rc<Window>, Rc<Window>>,
    window: Rc<Window>,
    backend: Backend,
    painter: Painter,
    properties: WindowProperties,
    /// Until it has been set.
    icon: Option<fn() -> Scene>,
    /// The system has asked for a first scene; until then there is nowhere to paint.
    exposed: bool,
    /// The next redraw is one that we asked for, so the display still has our pixels.
    redraw_asked: bool,
}

impl DesktopWindow {
    /// Also returns the size. Asking the window for it later would panic if the window had gone.
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        backend: Backend,
        identity: &Identity,
        application: &impl Application,
        proxy: EventLoopProxy<()>,
    ) -> Result<(Self, Size), Box<dyn Error>> {
        let properties = application.properties();
        let attributes = named(identity.id)
            .with_title(&properties.title)
            .with_min_inner_size(logical(properties.minimum_size))
            .with_theme(Some(Theme::Dark))
            .with_visible(false);
        let wanted = application.preferred_size();
        let minimum = properties.minimum_size;
        let attributes = in_work_area(attributes, wanted, minimum, event_loop, backend);
        let window = Rc::new(event_loop.create_window(attributes)?);
        let reader = Reader::new(event_loop, &window, proxy.clone());

        let surface = Surface::new(&Context::new(Rc::clone(&window))?, Rc::clone(&window))?;
        let size = window.inner_size();
        // This comes after all questions to the display, so that we paint while the desktop frames it.
        // Windows would show it white until the first paint, which looks like a flash.
        window.set_visible(!cfg!(windows));
        let waker = proxy.clone();
        let screen = Self {
            reader,
            jobs: jobs::worker(move || _ = waker.send_event(())),
            file_dialog: FileDialog::new(proxy),
            surface,
            window,
            backend,
            painter: Painter::default(),
            properties,
            icon: Some(identity.icon),
            exposed: false,
            redraw_asked: false,
        };
        Ok((screen, Size::new(size.width, size.height)))
    }

    /// The application has a scene. X11 takes it at once; other systems say when they want it.
    pub(super) fn show(&mut self, scene: Scene) {
        if self.painter.has_painted(&scene) {
            return;
        }
        if !self.exposed && cfg!(windows) {
            self.redraw(scene);
            self.window.set_visible(true);
        } else if self.backend == Backend::X11 {
            self.present(scene, false);
        } else {
            self.redraw_asked = self.exposed;
            self.window.request_redraw();
        }
    }

    /// The system wants a scene.
    pub(super) fn redraw(&mut self, scene: Scene) {
        let display_has_our_pixels =
            std::mem::take(&mut self.redraw_asked) && self.backend == Backend::Wayland;
        self.exposed = true;
        self.present(scene, !display_has_our_pixels);
    }

    pub(super) fn set_properties(&mut self, new: WindowProperties) {
        if new.title != self.properties.title {
            self.window.set_title(&new.title);
        }
        if new.minimum_size != self.properties.minimum_size {
            self.window
                .set_min_inner_size(Some(logical(new.minimum_size)));
        }
        if new.caret.is_some() != self.properties.caret.is_some() {
            self.window.set_ime_allowed(new.caret.is_some());
        }
        if let Some(caret) = new.caret.filter(|_| new.caret != self.properties.caret) {
            let corner = PhysicalPosition::new(caret.x, caret.y);
            let size = PhysicalSize::new(caret.width, caret.height);
            self.window.set_ime_cursor_area(corner, size);
        }
        self.properties = new;
    }

    /// Wayland tells a window its true scale, such as 125%, only once it has opened.
    pub(super) fn fit_again(&self, wanted: Size, scale_factor: f64, size: &mut InnerSizeWriter) {
        let monitor = self
            .window
            .current_monitor()
            .or_else(|| self.window.available_monitors().next());
        if self.backend == Backend::Wayland
            && let Some(monitor) = monitor
            && let Some(free) = WorkArea::of(&monitor, scale_factor, wanted, self.backend)
        {
            let fitted = logical(free.fit(wanted, self.properties.minimum_size));
            size.request_inner_size(fitted.to_physical(scale_factor))
                .ok();
        }
    }

    /// Does what could wait for the first picture. It is done only once.
    pub(super) fn finish_opening(&mut self) {
        if let Some(draw) = self.icon.take() {
            self.window.set_window_icon(icon(&draw()));
            self.reader.start();
        }
    }

    pub(super) fn is_exposed(&self) -> bool {
        self.exposed
    }

    pub(super) fn grant(&mut self, request: Request) {
        match request {
            Request::ToggleFullScreen => self.toggle_full_screen(),
            Request::ChooseFile(wanted) => self.file_dialog.open(wanted, &self.window),
            Request::SaveFile { name, bytes } => self.file_dialog.save(name, bytes, &self.window),
            Request::SaveZip { name, files } => {
                let zip = (codecs().zip)(&files).expect("writing to memory cannot fail");
                self.file_dialog.save(name, zip, &self.window)
            }
            Request::SavePage {
                name,
                address,
                preview,
            } => self
                .file_dialog
                .save_page(name, address, preview, &self.window),
            Request::Print { name, html } => self.jobs.send(Job::Print { name, html }),
            Request::Copy(text) | Request::Share(text) => self.jobs.send(Job::Copy(text)),
            Request::Paste => self.jobs.send(Job::Paste),
        }
    }

    /// What has come from a screen reader, a dialog or the clipboard.
    pub(super) fn take_events(&mut self) -> Vec<Event> {
        let mut events = self.reader.take_events();
        events.extend(self.file_dialog.take_answer());
        events.extend(std::iter::from_fn(|| self.jobs.take_answer()));
        events
    }

    pub(super) fn scale_factor(&self) -> f32 {
        self.window.scale_factor() as f32
    }

    /// Or the accent would swallow the next key.
    pub(super) fn forget_dead_key(&self) {
        if self.properties.caret.is_none() {
            self.window.reset_dead_keys();
        }
    }

    pub(super) fn end_plainly_if_destroyed(&self) {
        #[cfg(all(unix, not(target_os = "macos")))]
        if self.backend == Backend::X11 {
            super::x11::end_plainly_if_window_goes(&self.window);
        }
    }

    pub(super) fn take_focus_if_unmanaged(&self) {
        #[cfg(all(unix, not(target_os = "macos")))]
        if self.backend == Backend::X11 && !self.window.has_focus() {
            super::x11::take_focus_if_unmanaged(&self.window).ok();
        }
    }

    fn toggle_full_screen(&self) {
        let mode = |is_full: bool| is_full.then_some(Fullscreen::Borderless(None));
        let is_full = self.is_full_screen();
        // winit ignores a request for the mode that it believes in, so it is first told the truth.
        self.window.set_fullscreen(mode(is_full));
        self.window.set_fullscreen(mode(!is_full));
    }

    fn is_full_screen(&self) -> bool {
        #[cfg(all(unix, not(target_os = "macos")))]
        if self.backend == Backend::X11
            && let Ok(is_full) = super::x11::is_full_screen(&self.window)
        {
            return is_full;
        }
        self.window.fullscreen().is_some()
    }

    fn present(&mut self, scene: Scene, whole: bool) {
        if let Err(error) = self.try_present(scene, whole) {
            log::warn!("a scene could not be shown: {error}");
            self.painter = Painter::default();
        }
    }

    fn try_present(&mut self, scene: Scene, whole: bool) -> Result<(), SoftBufferError> {
        // Windows minimises to 0×0.
        let (Some(width), Some(height)) = (
            NonZeroU32::new(scene.size.width),
            NonZeroU32::new(scene.size.height),
        ) else {
            return Ok(());
        };
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        let age = buffer.age();
        let damage = self.painter.paint(scene, &mut buffer, age);
        self.window.pre_present_notify();
        if whole {
            return buffer.present();
        }
        let rects: Vec<_> = damage.rects().iter().filter_map(damage_rect).collect();
        buffer.present_with_damage(&rects)
    }
}

fn damage_rect(rect: &PixelRect) -> Option<softbuffer::Rect> {
    Some(softbuffer::Rect {
        x: rect.left as u32,
        y: rect.top as u32,
        width: NonZeroU32::new(rect.width() as u32)?,
        height: NonZeroU32::new(rect.height() as u32)?,
    })
}

fn logical(size: Size) -> LogicalSize<u32> {
    LogicalSize::new(size.width, size.height)
}

fn in_work_area(
    attributes: WindowAttributes,
    wanted: Size,
    minimum: Size,
    event_loop: &ActiveEventLoop,
    backend: Backend,
) -> WindowAttributes {
    let monitor = event_loop
        .primary_monitor()
        .or_else(|| event_loop.available_monitors().next());
    let free =
        monitor.and_then(|monitor| WorkArea::of(&monitor, monitor.scale_factor(), wanted, backend));
    let Some(free) = free else {
        let width = wanted.width.min(UNKNOWN_MONITOR.width);
        let height = wanted.height.min(UNKNOWN_MONITOR.height);
        return attributes.with_inner_size(logical(Size::new(width, height)));
    };
    let size = free.fit(wanted, minimum);
    let attributes = attributes.with_inner_size(logical(size));
    // Other desktops place a window where it fits, but Windows may hang it over the edge.
    if cfg!(windows) {
        let (x, y) = free.corner_for(size);
        return attributes.with_position(PhysicalPosition::new(x, y));
    }
    attributes
}

fn icon(scene: &Scene) -> Option<Icon> {
    let mut pixels = vec![0; scene.size.pixel_count()];
    Painter::default().paint(scene.clone(), &mut pixels, 0);
    let rgba = pixels
        .iter()
        .flat_map(|pixel| (pixel << 8 | 0xFF).to_be_bytes())
        .collect();
    Icon::from_rgba(rgba, scene.size.width, scene.size.height).ok()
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
