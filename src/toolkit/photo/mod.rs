//! Pictures from files. A frame asks the [`PhotoCache`] for one, and gets it once it has been decoded.

mod decoding;
pub(crate) mod examining;

use std::cell::{Cell, RefCell};
use std::io::Cursor;
use std::path::PathBuf;

use super::{Bitmap, Stream, UserFiles, Worker};

pub(crate) use self::examining::{Fault, examine};

/// A little more than the most that a window has. A list has many, but small ones.
const MOST_KEPT: usize = 64;
const MOST_SMALL_KEPT: usize = 1000;
const SMALL: u32 = 192;
/// Sizes go in steps of this many pixels, so that a window being resized decodes only now and then.
const SIZE_STEP: u32 = 64;

#[derive(Clone)]
pub(crate) enum Photo {
    Coming,
    Ready(Bitmap),
    Unreadable,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PhotoSource {
    /// One of the user's.
    File(PathBuf),
    /// One that the program keeps itself, by its name.
    Saved(String),
}

#[derive(Clone)]
pub(crate) struct Order {
    pub source: PhotoSource,
    /// The length wanted of its longer side.
    pub side: u32,
    /// Of a saved picture.
    pub bytes: Option<Vec<u8>>,
}

impl Order {
    pub(crate) fn fill(self, files: &dyn UserFiles) -> (PhotoSource, Photo) {
        let file: Option<Box<dyn Stream>> = match &self.source {
            PhotoSource::File(path) => examining::open(files, path).ok(),
            PhotoSource::Saved(_) => Some(Box::new(Cursor::new(self.bytes.unwrap_or_default()))),
        };
        let bitmap = file.and_then(|file| decoding::decode(file, self.side));
        (self.source, bitmap.map_or(Photo::Unreadable, Photo::Ready))
    }
}

pub(crate) type Decoder = Box<dyn Worker<Order, (PhotoSource, Photo)>>;

/// Gives the bytes of a saved picture.
type OwnPictures = Box<dyn Fn(&str) -> Option<Vec<u8>>>;

/// Frames only borrow it, and still add to it.
pub(crate) struct PhotoCache {
    /// The latest that was asked for comes first.
    photos: RefCell<Vec<(Order, Photo)>>,
    decoder: RefCell<Decoder>,
    has_news: Cell<bool>,
    own_pictures: OwnPictures,
}

impl PhotoCache {
    pub(crate) fn new(decoder: Decoder, own_pictures: OwnPictures) -> Self {
        Self {
            own_pictures,
            photos: RefCell::default(),
            decoder: RefCell::new(decoder),
            has_news: Cell::new(false),
        }
    }

    /// Asks for a photo that is sharp enough to fit a square of `side` pixels, and gives the last
    /// size of it that came.
    pub(crate) fn get(&self, source: &PhotoSource, side: f32) -> Photo {
        self.order(source, (side as u32).max(1).next_multiple_of(SIZE_STEP));
        self.collect();
        let photos = self.photos.borrow();
        let kept = photos.iter().find(|(order, _)| order.source == *source);
        kept.map_or(Photo::Coming, |(_, photo)| photo.clone())
    }

    /// Whether any photo has come since this was last asked.
    pub(crate) fn take_news(&self) -> bool {
        self.collect();
        self.has_news.take()
    }

    /// So that it is read afresh when it is next asked for.
    pub(crate) fn forget(&self, source: &PhotoSource) {
        self.photos
            .borrow_mut()
            .retain(|(order, _)| order.source != *source);
    }

    /// The program's own pictures may have come since these were asked for.
    pub(crate) fn forget_unreadable(&self) {
        self.photos.borrow_mut().retain(|(order, photo)| {
            matches!(photo, Photo::Ready(_)) || matches!(order.source, PhotoSource::File(_))
        });
    }

    fn collect(&self) {
        let mut photos = self.photos.borrow_mut();
        while let Some((source, photo)) = self.decoder.borrow_mut().take_answer() {
            if let Some((_, kept)) = photos.iter_mut().find(|(order, _)| order.source == source) {
                *kept = photo;
                self.has_news.set(true);
            }
        }
    }

    fn order(&self, source: &PhotoSource, side: u32) {
        let mut photos = self.photos.borrow_mut();
        let known = photos.iter().position(|(order, _)| order.source == *source);

        let (mut order, photo) = match known {
            Some(index) => photos.remove(index),
            None => (
                Order {
                    source: source.clone(),
                    side: 0,
                    bytes: None,
                },
                Photo::Coming,
            ),
        };
        // Painting can shrink a photo by half without jagged edges.
        if !(side..=2 * side).contains(&order.side) {
            order.side = side;
            let bytes = match &order.source {
                PhotoSource::Saved(name) => (self.own_pictures)(name),
                PhotoSource::File(_) => None,
            };
            self.decoder.borrow_mut().send(Order {
                bytes,
                ..order.clone()
            });
        }
        photos.insert(0, (order, photo));
        photos.truncate(MOST_SMALL_KEPT);
        let mut large = 0;
        photos.retain(|(order, _)| {
            large += usize::from(order.side > SMALL);
            order.side <= SMALL || large <= MOST_KEPT
        });
    }
}
