//! `simon export` and `simon import`.

use std::path::Path;

use super::Failure;
use super::printing::{print, unreadable};
use crate::host::{brought_in, not_brought_in, read_copy};
use crate::locales::english;
use crate::platform::LocalFiles;
use crate::platform::desktop::write_file;
use crate::storage::Cabinet;

pub(super) fn export(cabinet: &Cabinet, path: &Path) -> Result<(), Failure> {
    let zip = cabinet.make_copy().map_err(unreadable)?;
    write_file(path, &zip).map_err(Failure::unwritable)
}

pub(super) fn import(cabinet: &mut Cabinet, path: &Path) -> Result<(), Failure> {
    let zip = read_copy(&LocalFiles, path).map_err(Failure::of)?;
    match cabinet.bring_in(&zip) {
        Ok(tally) => print(&format!("{}\n", english(brought_in(&tally)))),
        Err(refusal) => Err(Failure::of(not_brought_in(&refusal))),
    }
}
