//! Zip files. A web page has this file in its second program, so it uses nothing of the crate.

use std::io::{self, Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// The path and the bytes of each.
pub(crate) type ZipFiles = Vec<(String, Vec<u8>)>;

#[derive(Clone, Copy)]
pub(crate) struct ZipLimits {
    pub files: usize,
    /// Of all the files, unpacked.
    pub bytes: usize,
}

pub(crate) enum UnzipFault {
    TooLarge,
    Broken,
}

pub(crate) fn zip(files: &ZipFiles) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The paths are as the zip has them, and may lead anywhere.
pub(crate) fn unzip(zip: &[u8], most: ZipLimits) -> Result<ZipFiles, UnzipFault> {
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(|_| UnzipFault::Broken)?;
    let stated_size = archive.decompressed_size().unwrap_or(0);
    if archive.len() > most.files || stated_size > most.bytes as u128 {
        return Err(UnzipFault::TooLarge);
    }

    let mut files = Vec::new();
    // A zip can lie about its sizes.
    let mut room = most.bytes;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(|_| UnzipFault::Broken)?;
        let mut bytes = Vec::new();
        let mut limited = (&mut entry).take(room as u64 + 1);
        limited
            .read_to_end(&mut bytes)
            .map_err(|_| UnzipFault::Broken)?;
        room = room.checked_sub(bytes.len()).ok_or(UnzipFault::TooLarge)?;
        if entry.is_file() {
            files.push((
                String::from_utf8_lossy(entry.name_raw()).into_owned(),
                bytes,
            ));
        }
    }
    Ok(files)
}
