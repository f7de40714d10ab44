//! The files that the user has opened or dropped. A page cannot go back to the disk for them, so
//! the latest are kept in the database, and a game with them survives a reload.

use crate::toolkit::sort_by_key;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File};

use super::database::{DROPPED, Database, result_of};
use super::js::Outcome;
use super::{js, readers};
use crate::storage::copy;
use crate::toolkit::photo::Fault;
use crate::toolkit::photo::examining::format_of;
use crate::toolkit::{FileType, Stream, UserFiles};

/// Files and folders.
const MOST_KEPT: usize = 12;
/// A larger file is no list or layout, and is not worth keeping.
const MOST_KEPT_BYTES: usize = 20 << 20;
/// Enough to tell a picture's format by.
const START_BYTES: usize = 32;

#[derive(Clone)]
struct Dropped {
    /// Of a picture, only the start.
    bytes: Rc<[u8]>,
    /// A picture stays with the browser, which decodes it.
    picture: Option<Blob>,
    /// When it came, in milliseconds from 1970.
    time: f64,
}

thread_local! {
    static FILES: RefCell<BTreeMap<PathBuf, Dropped>> = RefCell::default();
}

pub(super) struct DroppedFiles;

pub(super) fn picture(path: &Path) -> Option<Blob> {
    get(path)?.picture
}

/// A folder for pictures that came in none.
pub(super) fn new_folder() -> PathBuf {
    let mut names = (1..).map(|number| PathBuf::from(format!("/pictures-{number}")));
    let is_free = |path: &PathBuf| DroppedFiles.file_type(path) == FileType::Missing;
    names.find(is_free).expect("there is no last number")
}

/// A file or a folder takes the place of an earlier one of its name.
pub(super) async fn take(top: &Path, files: Vec<(PathBuf, File)>) -> Outcome {
    let time = Date::now();
    let mut taken = Vec::new();
    for (path, file) in files {
        let mut bytes = read_start(&file, START_BYTES).await?;
        let is_picture = format_of(&bytes).is_ok();
        if !is_picture && path == top {
            bytes = read_start(&file, copy::MOST_BYTES + 1).await?;
            readers::load_if_needed(&bytes).await?;
        }
        // Of anything else in a folder, it is enough to know that it is no picture.
        if !is_picture && path != top && format_of(&bytes) == Err(Fault::Broken) {
            bytes.clear();
        }
        let picture = is_picture.then(|| file.into());
        let bytes = bytes.into();
        taken.push((
            path,
            Dropped {
                bytes,
                picture,
                time,
            },
        ));
    }
    FILES.with_borrow_mut(|files| {
        files.retain(|path, _| !path.starts_with(top));
        files.extend(taken);
        let mut times = Vec::from_iter(files.values().map(|file| file.time as u64));
        sort_by_key(&mut times, Clone::clone);
        times.dedup();
        let oldest_kept = times[times.len().saturating_sub(MOST_KEPT)..]
            .first()
            .copied();
        files.retain(|_, file| Some(file.time as u64) >= oldest_kept);
    });
    Ok(())
}

/// Keeps what is at `top`, and removes from the database what has made way for it.
pub(super) async fn keep(top: &Path, database: Database) -> Outcome {
    let transaction = database.begin(DROPPED)?;
    let records = &transaction.records;
    let all: Array = result_of(&records.get_all()?).await?.unchecked_into();
    let files = FILES.with_borrow(Clone::clone);
    let oldest = files
        .values()
        .map(|file| file.time)
        .fold(f64::MAX, f64::min);
    for record in all {
        let (path, old) = read(&record);
        if path.starts_with(top) || (old.time < oldest && files.len() >= MOST_KEPT) {
            records.delete(&js::get(&record, "path"))?;
        }
    }
    for (path, file) in files {
        if path.starts_with(top) && file.bytes.len() <= MOST_KEPT_BYTES {
            records.put(&js::object(&[
                ("path", path.to_string_lossy().as_ref().into()),
                ("bytes", Uint8Array::from(&*file.bytes).into()),
                ("picture", file.picture.into()),
                ("time", file.time.into()),
            ]))?;
        }
    }
    transaction.finish().await
}

pub(super) async fn recall(database: &Database) -> Outcome {
    let request = database.begin(DROPPED)?.records.get_all()?;
    let all: Array = result_of(&request).await?.unchecked_into();
    FILES.with_borrow_mut(|files| files.extend(all.iter().map(|record| read(&record))));
    for file in FILES.with_borrow(Clone::clone).values() {
        if file.picture.is_none() {
            readers::load_if_needed(&file.bytes).await?;
        }
    }
    Ok(())
}

fn read(record: &JsValue) -> (PathBuf, Dropped) {
    let path = js::get(record, "path").as_string().unwrap_or_default();
    let file = Dropped {
        bytes: js::get(record, "bytes")
            .unchecked_into::<Uint8Array>()
            .to_vec()
            .into(),
        picture: js::get(record, "picture").dyn_into().ok(),
        time: js::get(record, "time").as_f64().unwrap_or(0.0),
    };
    (path.into(), file)
}

async fn read_start(file: &Blob, most: usize) -> Outcome<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, most as f64)?;
    let buffer = JsFuture::from(start.array_buffer()).await?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

fn get(path: &Path) -> Option<Dropped> {
    FILES.with_borrow(|files| files.get(&DroppedFiles.absolute(path)).cloned())
}

impl UserFiles for DroppedFiles {
    fn file_type(&self, path: &Path) -> FileType {
        let path = self.absolute(path);
        FILES.with_borrow(|files| match files.range(path.clone()..).next() {
            Some((found, _)) if *found == path => FileType::File,
            Some((found, _)) if found.starts_with(&path) => FileType::Folder,
            _ => FileType::Missing,
        })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        let file = get(path).ok_or(ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(file.bytes)))
    }

    fn names_in(&self, folder: &Path) -> io::Result<Box<dyn Iterator<Item = PathBuf>>> {
        let folder = self.absolute(folder);
        let names = FILES.with_borrow(|files| {
            let inside = files
                .keys()
                .filter_map(|path| path.strip_prefix(&folder).ok());
            Vec::from_iter(inside.map(PathBuf::from))
        });
        Ok(Box::new(names.into_iter()))
    }

    fn examine_picture(&self, path: &Path) -> Result<(), Fault> {
        let file = get(path).ok_or(Fault::Broken)?;
        format_of(&file.bytes).map(drop)
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        Path::new("/").join(path)
    }
}
