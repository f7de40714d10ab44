//! Whether a file is a picture that can be shown, told from its two ends without decoding it.

use std::io::{self, BufRead, Read, Seek, SeekFrom};
use std::path::Path;

use image::{ImageFormat, ImageReader};

use crate::toolkit::{FileType, Stream, UserFiles};

const MOST_PIXELS: u64 = 100_000_000;
const JPEG_END: [u8; 2] = [0xFF, 0xD9];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    Broken,
    Heic,
    TooLarge,
}

impl From<io::Error> for Fault {
    fn from(_: io::Error) -> Self {
        Self::Broken
    }
}

pub(crate) fn examine(files: &dyn UserFiles, path: &Path) -> Result<(), Fault> {
    examine_stream(&mut open(files, path)?).map(drop)
}

/// The format goes by the file's first bytes, since its name may be wrong.
pub(super) fn examine_stream(file: &mut Box<dyn Stream>) -> Result<ImageFormat, Fault> {
    let format = format_of(file.fill_buf()?)?;
    let (width, height) = match format {
        ImageFormat::Jpeg => jpeg_size(file)?,
        _ => ImageReader::with_format(&mut *file, format)
            .into_dimensions()
            .map_err(|_| Fault::Broken)?,
    };
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(Fault::TooLarge);
    }
    match is_whole(file, format)? {
        true => Ok(format),
        false => Err(Fault::Broken),
    }
}

pub(super) fn open(files: &dyn UserFiles, path: &Path) -> Result<Box<dyn Stream>, Fault> {
    // Opening a pipe could wait for ever.
    if files.file_type(path) != FileType::File {
        return Err(Fault::Broken);
    }
    Ok(files.open(path)?)
}

/// `start` is a file's first bytes.
pub(crate) fn format_of(start: &[u8]) -> Result<ImageFormat, Fault> {
    use ImageFormat::{Gif, Jpeg, Png, WebP};
    match image::guess_format(start) {
        Ok(format @ (Jpeg | Png | Gif | WebP)) => Ok(format),
        _ if start.get(4..8) == Some(b"ftyp") => Err(Fault::Heic),
        _ => Err(Fault::Broken),
    }
}

fn jpeg_size(file: &mut Box<dyn Stream>) -> Result<(u32, u32), Fault> {
    let mut decoder = jpeg_decoder::Decoder::new(file);
    decoder.read_info().map_err(|_| Fault::Broken)?;
    let info = decoder.info().ok_or(Fault::Broken)?;
    Ok((info.width.into(), info.height.into()))
}

/// A copy or a download that stopped halfway lacks its format's last mark.
fn is_whole(file: &mut Box<dyn Stream>, format: ImageFormat) -> io::Result<bool> {
    const TAIL_BYTES: u64 = 1024;
    let after_header = file.stream_position()?;
    let length = file.seek(SeekFrom::End(0))?;
    file.seek(SeekFrom::Start(length.saturating_sub(TAIL_BYTES)))?;
    let mut tail = Vec::new();
    file.read_to_end(&mut tail)?;
    match format {
        ImageFormat::Png => Ok(tail.windows(4).any(|four| four == b"IEND")),
        ImageFormat::Gif => Ok(tail.windows(2).any(|two| two == b"\0;")),
        ImageFormat::WebP => Ok(webp_length(file)? <= length),
        _ if tail.ends_with(&JPEG_END) => Ok(true),
        // Phones put more after the picture, such as a short film.
        _ => has_jpeg_end(file, after_header),
    }
}

fn webp_length(file: &mut Box<dyn Stream>) -> io::Result<u64> {
    const HEADER_BYTES: u64 = 8;
    let mut length = [0; 4];
    file.seek(SeekFrom::Start(4))?;
    file.read_exact(&mut length)?;
    Ok(u64::from(u32::from_le_bytes(length)) + HEADER_BYTES)
}

fn has_jpeg_end(file: &mut Box<dyn Stream>, from: u64) -> io::Result<bool> {
    file.seek(SeekFrom::Start(from))?;
    while file.skip_until(JPEG_END[0])? > 0 {
        if file.fill_buf()?.first() == Some(&JPEG_END[1]) {
            return Ok(true);
        }
    }
    Ok(false)
}
