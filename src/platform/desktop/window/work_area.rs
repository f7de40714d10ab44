//! The part of a monitor that panels leave free, and a window that fits in it.

use winit::monitor::MonitorHandle;

use super::display::Backend;
use crate::toolkit::{Rect, Size};

// In logical pixels.
const TITLE_BAR: f32 = 48.0;
const BORDERS: f32 = 16.0;
/// Wayland and macOS do not tell us of their panels, so this much is left for them.
const LIKELY_PANELS: f32 = 96.0;
/// No desktop's panels take so much that a window of this share of the monitor would not fit.
const SURELY_FREE: f32 = 0.7;

#[derive(Clone, Copy)]
pub(super) struct WorkArea {
    /// In physical pixels.
    area: Rect,
    scale_factor: f32,
}

impl WorkArea {
    /// On Wayland a monitor's own scale is rounded to a whole number, so the scale is given apart.
    /// The desktop is asked only if a window of the size `wanted` might not fit.
    pub(super) fn of(
        monitor: &MonitorHandle,
        scale_factor: f64,
        wanted: Size,
        backend: Backend,
    ) -> Option<Self> {
        let corner = monitor.position().cast::<f32>();
        let size = monitor.size().cast::<f32>();
        let whole = Rect::new(corner.x, corner.y, size.width, size.height);
        let guess = Self::guessed(whole, scale_factor as f32)?;
        let area = whole.scaled(SURELY_FREE);
        let surely_free = Self { area, ..guess };
        if surely_free.fit(wanted, Size::default()) == wanted && !cfg!(windows) {
            return Some(guess);
        }
        let free = ask_desktop(backend).map(|free| free.intersection(whole));
        let area = free.filter(|free| free.width > 0.0).unwrap_or(guess.area);
        Some(Self { area, ..guess })
    }

    fn guessed(mut monitor: Rect, scale_factor: f32) -> Option<Self> {
        monitor.cut_bottom(LIKELY_PANELS * scale_factor);
        (monitor.width > 0.0).then_some(Self {
            area: monitor,
            scale_factor,
        })
    }

    /// Scales a window down until it fits with its frame. All three sizes are logical.
    pub(super) fn fit(self, wanted: Size, minimum: Size) -> Size {
        let room_across = self.area.width / self.scale_factor - BORDERS;
        let room_down = self.area.height / self.scale_factor - TITLE_BAR;
        let wanted = wanted.rect();
        let scale = (room_across / wanted.width)
            .min(room_down / wanted.height)
            .min(1.0);
        let width = (wanted.width * scale) as u32;
        let height = (wanted.height * scale) as u32;
        Size::new(width.max(minimum.width), height.max(minimum.height))
    }

    /// The frame's top left corner, in physical pixels, that puts such a window in the middle.
    pub(super) fn corner_for(self, size: Size) -> (f32, f32) {
        let width = (size.rect().width + BORDERS) * self.scale_factor;
        let height = (size.rect().height + TITLE_BAR) * self.scale_factor;
        let frame = Rect::around(self.area.centre(), width, height);
        (frame.x.max(self.area.x), frame.y.max(self.area.y))
    }
}

fn ask_desktop(backend: Backend) -> Option<Rect> {
    match backend {
        #[cfg(all(unix, not(target_os = "macos")))]
        Backend::X11 => super::x11::work_area().ok(),
        #[cfg(windows)]
        Backend::Native => super::win32::work_area(),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MINIMUM: Size = Size::new(320, 320);

    #[test]
    fn a_window_and_its_frame_fit_at_every_scale_and_keep_their_shape() {
        for (width, height) in [(1366.0, 768.0), (1920.0, 1080.0), (1080.0, 1920.0)] {
            for scale in [1.0, 1.25, 1.5] {
                let free = WorkArea::guessed(Rect::new(100.0, 0.0, width, height), scale).unwrap();
                for wanted in [Size::new(620, 740), Size::new(16_000, 12_000)] {
                    let size = free.fit(wanted, MINIMUM);
                    let (left, top) = free.corner_for(size);
                    let right = left + (size.rect().width + BORDERS) * scale;
                    let bottom = top + (size.rect().height + TITLE_BAR) * scale;
                    assert!(right <= free.area.right() + 1.0 && bottom <= free.area.bottom() + 1.0);
                    let shape = |size: Size| size.rect().width / size.rect().height;
                    let is_least = size.width == MINIMUM.width;
                    assert!(
                        is_least || (shape(size) - shape(wanted)).abs() < 0.01,
                        "{size:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_fractional_scale_gives_back_the_room_that_its_rounding_took() {
        let classic = Size::new(600, 600);
        let fitted_at = |scale: f32| {
            let free = WorkArea::guessed(Rect::new(0.0, 0.0, 1920.0, 1080.0), scale).unwrap();
            free.fit(classic, MINIMUM).height
        };
        assert_eq!([2.0, 1.5, 1.25].map(fitted_at), [396, 576, 600]);
    }
}
