//! Pictures from files. A frame asks the [`Album`] for one, and gets it once it has been decoded.

mod decoding;
pub(crate) mod examining;

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};

pub(crate) use self::examining::{Fault, examine};
use super::{Bitmap, UserFiles, Worker};

/// A little more than the most that a window shows.
const MOST_KEPT: usize = 32;
/// Sizes go in steps of this many pixels, so that a window being resized decodes only now and then.
const SIZE_STEP: u32 = 64;

#[derive(Clone)]
pub(crate) enum Photo {
    Coming,
    Ready(Bitmap),
    Unreadable,
}

#[derive(Clone)]
pub(crate) struct Order {
    pub path: PathBuf,
    /// The length wanted of its longer side.
    pub side: u32,
}

impl Order {
    pub(crate) fn fill(self, files: &dyn UserFiles) -> (PathBuf, Photo) {
        let bitmap = decoding::decode(files, &self.path, self.side);
        (self.path, bitmap.map_or(Photo::Unreadable, Photo::Ready))
    }
}

pub(crate) type Decoder = Box<dyn Worker<Order, (PathBuf, Photo)>>;

/// Frames only borrow it, and still add to it.
pub(crate) struct Album {
    /// The latest that was asked for comes first.
    photos: RefCell<Vec<(Order, Photo)>>,
    decoder: RefCell<Decoder>,
    has_news: Cell<bool>,
}

impl Album {
    pub(crate) fn new(decoder: Decoder) -> Self {
        Self {
            photos: RefCell::default(),
            decoder: RefCell::new(decoder),
            has_news: Cell::new(false),
        }
    }

    /// Asks for a photo that is sharp enough to fit a square of `side` pixels, and gives the last
    /// size of it that came.
    pub(crate) fn get(&self, path: &Path, side: f32) -> Photo {
        self.order(path, (side as u32).max(1).next_multiple_of(SIZE_STEP));
        self.collect();
        let photos = self.photos.borrow();
        let kept = photos.iter().find(|(order, _)| order.path == path);
        kept.map_or(Photo::Coming, |(_, photo)| photo.clone())
    }

    /// Whether any photo has come since this was last asked.
    pub(crate) fn take_news(&self) -> bool {
        self.collect();
        self.has_news.take()
    }

    fn collect(&self) {
        let mut photos = self.photos.borrow_mut();
        while let Some((path, photo)) = self.decoder.borrow_mut().take_answer() {
            if let Some((_, kept)) = photos.iter_mut().find(|(order, _)| order.path == path) {
                *kept = photo;
                self.has_news.set(true);
            }
        }
    }

    fn order(&self, path: &Path, side: u32) {
        let mut photos = self.photos.borrow_mut();
        let known = photos.iter().position(|(order, _)| order.path == path);
        let path = path.to_owned();
        let (mut order, photo) = match known {
            Some(index) => photos.remove(index),
            None => (Order { path, side: 0 }, Photo::Coming),
        };
        // Painting can shrink a photo by half without jagged edges.
        if !(side..=2 * side).contains(&order.side) {
            order.side = side;
            self.decoder.borrow_mut().send(order.clone());
        }
        photos.insert(0, (order, photo));
        photos.truncate(MOST_KEPT);
    }
}
