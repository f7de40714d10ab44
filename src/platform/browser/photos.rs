//! The browser decodes and reduces photos, away from the page's thread.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ImageBitmap, ImageBitmapOptions, ResizeQuality};

use super::js::Outcome;
use super::{dropped, js, tab};
use crate::toolkit::photo::Order;
use crate::toolkit::{Bitmap, Event, Photo, PhotoSource, Worker};

#[derive(Clone, Default)]
pub(super) struct Decoder(Rc<RefCell<Queues>>);

#[derive(Default)]
struct Queues {
    orders: VecDeque<Order>,
    photos: VecDeque<(PhotoSource, Photo)>,
    is_working: bool,
}

impl Decoder {
    /// One at a time, since each needs the memory of its full size for a moment.
    async fn work(self) {
        while let Some(order) = self.next_order() {
            let photo = decode(&order).await.map_or(Photo::Unreadable, Photo::Ready);
            self.0.borrow_mut().photos.push_back((order.source, photo));
            tab::send(Event::Wake);
        }
    }

    fn next_order(&self) -> Option<Order> {
        let mut queues = self.0.borrow_mut();
        queues.is_working = !queues.orders.is_empty();
        queues.orders.pop_front()
    }
}

impl Worker<Order, (PhotoSource, Photo)> for Decoder {
    /// While the page is being resized, a later order takes the place of an earlier one.
    fn send(&mut self, order: Order) {
        let mut queues = self.0.borrow_mut();
        queues
            .orders
            .retain(|earlier| earlier.source != order.source);
        queues.orders.push_back(order);
        if !std::mem::replace(&mut queues.is_working, true) {
            spawn_local(self.clone().work());
        }
    }

    fn take_answer(&mut self) -> Option<(PhotoSource, Photo)> {
        self.0.borrow_mut().photos.pop_front()
    }
}

async fn decode(order: &Order) -> Outcome<Bitmap> {
    let blob = match &order.source {
        PhotoSource::Saved(_) => {
            js::blob(order.bytes.as_deref().unwrap_or_default(), "image/jpeg")?
        }
        PhotoSource::File(path) => dropped::picture(path).ok_or("it is no longer kept")?,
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
