//! The browser decodes and reduces photos, away from the page's thread.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ImageBitmap, ImageBitmapOptions, ResizeQuality};

use super::js::{self, Outcome};
use super::{dropped, tab};
use crate::toolkit::photo::{Order, Photo};
use crate::toolkit::{Bitmap, Event, Worker};

#[derive(Clone, Default)]
pub(super) struct Decoder(Rc<RefCell<Queues>>);

#[derive(Default)]
struct Queues {
    orders: VecDeque<Order>,
    photos: VecDeque<(PathBuf, Photo)>,
    is_working: bool,
}

impl Decoder {
    /// One at a time, since each needs the memory of its full size for a moment.
    async fn work(self) {
        while let Some(order) = self.next_order() {
            let photo = decode(&order).await.map_or(Photo::Unreadable, Photo::Ready);
            self.0.borrow_mut().photos.push_back((order.path, photo));
            tab::send(Event::Wake);
        }
    }

    fn next_order(&self) -> Option<Order> {
        let mut queues = self.0.borrow_mut();
        queues.is_working = !queues.orders.is_empty();
        queues.orders.pop_front()
    }
}

impl Worker<Order, (PathBuf, Photo)> for Decoder {
    /// While the page is being resized, a later order takes the place of an earlier one.
    fn send(&mut self, order: Order) {
        let mut queues = self.0.borrow_mut();
        queues.orders.retain(|earlier| earlier.path != order.path);
        queues.orders.push_back(order);
        if !std::mem::replace(&mut queues.is_working, true) {
            spawn_local(self.clone().work());
        }
    }

    fn take_answer(&mut self) -> Option<(PathBuf, Photo)> {
        self.0.borrow_mut().photos.pop_front()
    }
}

async fn decode(order: &Order) -> Outcome<Bitmap> {
    let blob = match &order.bytes {
        Some(bytes) => js::blob(bytes)?,
        None => dropped::picture(&order.path).ok_or("it is no longer kept")?,
    };
    let options = ImageBitmapOptions::new();
    options.set_resize_width(order.side);
    options.set_resize_quality(ResizeQuality::High);
    let decoding =
        js::window().create_image_bitmap_with_blob_and_image_bitmap_options(&blob, &options)?;
    let image: ImageBitmap = JsFuture::from(decoding).await?.unchecked_into();

    // An upright photo is still too high.
    let share = f64::from(order.side) / f64::from(image.width().max(image.height()));
    let width = (f64::from(image.width()) * share).ceil();
    let height = (f64::from(image.height()) * share).ceil();
    let canvas = js::scratch_canvas(width as u32, height as u32)?;
    canvas.draw_image_with_image_bitmap_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    image.close();
    let pixels = canvas.get_image_data(0.0, 0.0, width, height)?.data().0;
    Ok(Bitmap::new(width as usize, height as usize, pixels))
}
