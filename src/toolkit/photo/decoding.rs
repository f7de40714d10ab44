//! From a file to a small, upright bitmap.

use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageBuffer, ImageDecoder, ImageFormat, ImageReader};
use jpeg_decoder::PixelFormat;

use super::examining;
use crate::toolkit::{Bitmap, Stream};

/// `side` is the length wanted of its longer side.
pub(super) fn decode(mut file: Box<dyn Stream>, side: u32) -> Option<Bitmap> {
    let format = examining::examine_stream(&mut file).ok()?;
    file.rewind().ok()?;
    let (image, orientation) = match format {
        ImageFormat::Jpeg => decode_jpeg(file, side)?,
        _ => decode_other(file, format)?,
    };
    let mut image = reduced(image, side)?;
    image.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    let (width, height) = (image.width() as usize, image.height() as usize);
    Some(Bitmap::new(width, height, image.into_rgba8().into_raw()))
}

/// A JPEG can be decoded at down to an eighth of its size, which saves most of the memory.
fn decode_jpeg(file: Box<dyn Stream>, side: u32) -> Option<(DynamicImage, Option<Orientation>)> {
    let mut decoder = jpeg_decoder::Decoder::new(file);
    decoder.read_info().ok()?;
    let info = decoder.info()?;
    let share = side as f32 / f32::from(info.width.max(info.height));
    let wanted = |length: u16| (f32::from(length) * share).ceil() as u16;
    let (width, height) = decoder
        .scale(wanted(info.width), wanted(info.height))
        .ok()?;
    let (width, height) = (width.into(), height.into());
    let bytes = decoder.decode().ok()?;
    let image = match info.pixel_format {
        PixelFormat::L8 => DynamicImage::ImageLuma8(ImageBuffer::from_raw(width, height, bytes)?),
        PixelFormat::RGB24 => DynamicImage::ImageRgb8(ImageBuffer::from_raw(width, height, bytes)?),
        PixelFormat::CMYK32 => {
            DynamicImage::ImageRgb8(ImageBuffer::from_raw(width, height, from_inks(&bytes))?)
        }
        PixelFormat::L16 => return None,
    };
    Some((
        image,
        decoder.exif_data().and_then(Orientation::from_exif_chunk),
    ))
}

fn from_inks(bytes: &[u8]) -> Vec<u8> {
    let light = |ink: u8, black: u8| (u32::from(255 - ink) * u32::from(255 - black) / 255) as u8;
    let colour = |&[cyan, magenta, yellow, black]: &[u8; 4]| {
        [cyan, magenta, yellow].map(|ink| light(ink, black))
    };
    bytes.as_chunks().0.iter().flat_map(colour).collect()
}

fn decode_other(
    file: Box<dyn Stream>,
    format: ImageFormat,
) -> Option<(DynamicImage, Option<Orientation>)> {
    let mut decoder = ImageReader::with_format(file, format).into_decoder().ok()?;
    let orientation = decoder.orientation().ok();
    Some((DynamicImage::from_decoder(decoder).ok()?, orientation))
}

fn reduced(image: DynamicImage, side: u32) -> Option<DynamicImage> {
    // The better filter needs a large buffer, and far down the two look the same.
    match image.width().max(image.height()) {
        _ if image.width() == 0 || image.height() == 0 => None,
        long_side if long_side <= side => Some(image),
        long_side if long_side <= 2 * side => {
            Some(image.resize(side, side, FilterType::CatmullRom))
        }
        _ => Some(image.thumbnail(side, side)),
    }
}
