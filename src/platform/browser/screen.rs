//! The canvas, and getting pixels onto it.

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData};

use super::js::{self, Outcome};
use crate::toolkit::{Painter, PixelRect, Scene, Size};

/// In logical pixels. In a smaller page everything is scaled down to fit.
const LEAST_SIDE: f32 = 320.0;

pub(super) struct PageCanvas {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// The screen's pixels to one of the page's.
    pub ratio: f32,
    painter: Painter,
    pixels: Vec<u32>,
}

impl PageCanvas {
    pub(super) fn new() -> Self {
        let canvas: HtmlCanvasElement = js::element("picture");
        let options = js::object(&[("alpha", false.into())]);
        let context = canvas.get_context_with_context_options("2d", &options);
        Self {
            context: context
                .ok()
                .flatten()
                .expect("a canvas can be drawn on")
                .unchecked_into(),
            canvas,
            ratio: 1.0,
            painter: Painter::default(),
            pixels: Vec::new(),
        }
    }

    /// Gives the canvas one pixel for each of the screen's. Returns its size, and the scale factor.
    pub(super) fn fit_page(&mut self) -> (Size, f32) {
        self.ratio = js::window().device_pixel_ratio() as f32;
        let stage: HtmlElement = js::element("stage");
        let on_screen = |length: i32| (length as f32 * self.ratio).round().max(1.0);
        let width = on_screen(stage.client_width());
        let height = on_screen(stage.client_height());
        self.canvas.set_width(width as u32);
        self.canvas.set_height(height as u32);
        let style = format!(
            "width:{}px;height:{}px",
            width / self.ratio,
            height / self.ratio
        );
        self.canvas.style().set_css_text(&style);
        // That has wiped it.
        self.painter = Painter::default();
        let scale_factor = self.ratio.min(width.min(height) / LEAST_SIDE);
        (Size::new(width as u32, height as u32), scale_factor)
    }

    pub(super) fn show(&mut self, scene: Scene) {
        if self.painter.has_painted(&scene) {
            return;
        }
        let width = scene.size.width as usize;
        self.pixels.resize(scene.size.pixel_count(), 0);
        let damage = self.painter.paint(scene, &mut self.pixels, 1);
        for &area in damage.rects() {
            if let Err(error) = self.put(area, width) {
                log::warn!("a scene could not be shown: {}", js::cause(&error));
                self.painter = Painter::default();
            }
        }
    }

    pub(super) fn toggle_full_screen(&self) {
        let document = js::document();
        match (document.fullscreen_element(), document.document_element()) {
            (None, Some(page)) => _ = page.request_fullscreen(),
            _ => document.exit_fullscreen(),
        }
    }

    /// A canvas wants the red, green, blue and opacity of each pixel, as bytes.
    fn put(&self, area: PixelRect, width: usize) -> Outcome {
        let mut colours: Vec<[u8; 4]> = Vec::with_capacity(area.width() * area.height());
        for y in area.top..area.bottom {
            let row = &self.pixels[y as usize * width + area.left as usize..][..area.width()];
            colours.extend(row.iter().map(|pixel| (pixel << 8 | 0xFF).to_be_bytes()));
        }
        let bytes = Clamped(colours.as_flattened());
        let image = ImageData::new_with_u8_clamped_array(bytes, area.width() as u32)?;
        self.context
            .put_image_data(&image, area.left.into(), area.top.into())
    }
}
