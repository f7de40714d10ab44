//! Pictures from files. Drawing asks for one, and gets it once a thread has decoded it.

mod decoding;
mod examining;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};

pub(crate) use self::examining::{Fault, examine};
use super::Bitmap;

/// A little more than the most that a table shows.
const MOST_KEPT: usize = 32;
/// Sizes go in steps of this many pixels, so that a window being resized decodes only now and then.
const SIZE_STEP: u32 = 64;

#[derive(Clone)]
pub(crate) enum Photo {
    Coming,
    Ready(Bitmap),
    Unreadable,
}

/// A file, and the length wanted of its longer side.
type Order = (PathBuf, u32);

#[derive(Default)]
struct Album {
    /// The latest that was asked for comes first.
    photos: Vec<(Order, Photo)>,
    /// With none, as under the `Robot`, photos are decoded at once.
    decoder: Option<Decoder>,
}

enum Decoder {
    /// The thread starts with the first order.
    Waiting(Box<dyn Fn() + Send>),
    Running(Sender<Order>, Receiver<(PathBuf, Photo)>),
}

thread_local! {
    static ALBUM: RefCell<Album> = RefCell::default();
}

/// From now on photos are decoded on a thread, which calls `wake` after each.
pub(crate) fn decode_in_background(wake: impl Fn() + Send + 'static) {
    ALBUM.with_borrow_mut(|album| album.decoder = Some(Decoder::Waiting(Box::new(wake))));
}

/// Asks for a photo that is sharp enough to fit a square of `side` pixels.
pub(crate) fn request(path: &Path, side: f32) {
    let side = (side as u32).max(1).next_multiple_of(SIZE_STEP);
    ALBUM.with_borrow_mut(|album| album.request(path, side));
}

/// The last size of it that came.
pub(crate) fn latest(path: &Path) -> Photo {
    ALBUM.with_borrow(|album| {
        let kept = album.photos.iter().find(|((known, _), _)| known == path);
        kept.map_or(Photo::Coming, |(_, photo)| photo.clone())
    })
}

/// Takes in the photos that have been decoded, and says whether there were any.
pub(crate) fn collect() -> bool {
    ALBUM.with_borrow_mut(|album| {
        let Some(Decoder::Running(_, finished)) = &album.decoder else {
            return false;
        };
        let mut has_any = false;
        for (path, photo) in finished.try_iter() {
            if let Some((_, kept)) = album
                .photos
                .iter_mut()
                .find(|((known, _), _)| *known == path)
            {
                *kept = photo;
                has_any = true;
            }
        }
        has_any
    })
}

impl Album {
    fn request(&mut self, path: &Path, side: u32) {
        let known = self.photos.iter().position(|((known, _), _)| known == path);
        let (mut order, mut photo) = match known {
            Some(index) => self.photos.remove(index),
            None => ((path.to_owned(), 0), Photo::Coming),
        };
        // Painting can shrink a photo by half without jagged edges.
        if !(side..=2 * side).contains(&order.1) {
            order.1 = side;
            photo = self.order(order.clone()).unwrap_or(photo);
        }
        self.photos.insert(0, (order, photo));
        self.photos.truncate(MOST_KEPT);
    }

    /// `None` if the photo will come later.
    fn order(&mut self, order: Order) -> Option<Photo> {
        self.decoder = match self.decoder.take() {
            Some(Decoder::Waiting(wake)) => Some(start_thread(wake)),
            other => other,
        };
        let Some(Decoder::Running(orders, _)) = &self.decoder else {
            return Some(decode(&order));
        };
        orders.send(order).err().map(|_| Photo::Unreadable)
    }
}

fn start_thread(wake: Box<dyn Fn() + Send>) -> Decoder {
    let (order_sender, orders) = mpsc::channel::<Order>();
    let (photo_sender, photos) = mpsc::channel();
    std::thread::spawn(move || {
        while let Ok(first) = orders.recv() {
            let mut waiting = vec![first];
            while !waiting.is_empty() {
                waiting.extend(orders.try_iter());
                let order = waiting.remove(0);
                let is_outdated = waiting.iter().any(|(path, _)| *path == order.0);
                if !is_outdated {
                    photo_sender.send((order.0.clone(), decode(&order))).ok();
                    wake();
                }
            }
        }
    });
    Decoder::Running(order_sender, photos)
}

fn decode((path, side): &Order) -> Photo {
    decoding::decode(path, *side).map_or(Photo::Unreadable, Photo::Ready)
}
