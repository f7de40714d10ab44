//! `simon export` and `simon import`.

use std::path::Path;

use super::failure;
use super::failure::Failure;
use super::output::print;
use crate::decks::import_decks;
use crate::host::{brought_in, copy_refused, read_copy};
use crate::locales::english;
use crate::platform::LocalFiles;
use crate::platform::desktop::write_file;
use crate::storage::DataFolder;
use crate::storage::copy::Refusal;

pub(super) fn export(data: &DataFolder, path: &Path) -> Result<(), Failure> {
    let zip = data.make_copy().map_err(refused)?;
    write_file(path, &zip).map_err(Failure::unwritable)
}

pub(super) fn import(data: &DataFolder, path: &Path) -> Result<(), Failure> {
    let zip = read_copy(&LocalFiles, path).map_err(Failure::of)?;
    let counts = data.bring_in(&zip, import_decks).map_err(refused)?;
    failure::save(data)?;
    print(&format!("{}\n", english(brought_in(&counts))))
}

fn refused(refusal: Refusal) -> Failure {
    Failure::of(copy_refused(&refusal))
}
