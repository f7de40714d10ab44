//! What is kept between runs, as plain files. It knows no game.

mod disk;
pub(crate) mod scores;

pub(crate) use disk::data_folder;
