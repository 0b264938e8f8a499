//! A picture's pixels, decoded to what matters of them: how dark each is, and its hue if it has one.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use crate::{
    dungeon::{CellLimit, MAX_SIDE, Size, SizeError},
    formats::{Diagnostic, text_layer::Lines},
};

/// Hues are counted in steps of two degrees.
pub(super) const HUES: u8 = 180;
pub(super) const GREY: u8 = 254;
/// The hue of a pixel that belongs to a mark, and so is no wall.
pub(super) const MARKED: u8 = 255;

#[derive(Clone, Copy, Debug)]
pub(super) struct Shade {
    pub darkness: u8,
    pub hue: u8,
}

#[derive(Debug)]
pub(super) struct Shades {
    pub size: Size,
    pub pixels: Vec<Shade>,
    /// That of the outer walls, if they have one.
    pub wall_hue: Option<u8>,
    pub has_colour: bool,
}

pub(crate) fn is_picture(head: &[u8]) -> bool {
    let is_bitmap = head.starts_with(b"BM") && head.iter().take(18).any(|&byte| byte == 0);
    is_bitmap || [&b"\x89PNG"[..], b"\xff\xd8\xff", b"GIF8"].iter().any(|magic| head.starts_with(magic))
}

pub(super) fn decode(mut lines: Lines) -> Result<DynamicImage, Diagnostic> {
    // The size comes first, and may make the rest needless to read.
    if let Err(error) = open(lines.peek(1 << 12)?)
        && error.is_limit
    {
        return Err(error);
    }
    let bytes = lines.take_bytes()?;
    let mut decoder = open(&bytes)?;
    let is_jpeg = image::guess_format(&bytes).is_ok_and(|format| format == ImageFormat::Jpeg);
    // The decoder fills the rest of a JPEG that is cut short with grey.
    let last = |marker: u8| memchr::memmem::rfind(&bytes, &[0xff, marker]);
    if is_jpeg && last(0xd9) < last(0xda) {
        return Err(damaged("its end is missing"));
    }
    let turn = decoder.orientation().ok().filter(|_| is_jpeg);
    let mut image = DynamicImage::from_decoder(decoder).map_err(refusal)?;
    if let Some(turn) = turn {
        image.apply_orientation(turn);
    }
    Ok(image)
}

fn open(bytes: &[u8]) -> Result<impl ImageDecoder, Diagnostic> {
    let mut reader = ImageReader::new(Cursor::new(bytes));
    reader.set_format(image::guess_format(bytes).unwrap_or(ImageFormat::Png));
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_SIDE);
    limits.max_image_height = Some(MAX_SIDE);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    Size::new([1, height.into(), width.into()], CellLimit::CommandLine)?;
    Ok(decoder)
}

fn refusal(error: ImageError) -> Diagnostic {
    if matches!(error, ImageError::Limits(_)) { SizeError::Side.into() } else { damaged(&error.to_string()) }
}

fn damaged(how: &str) -> Diagnostic {
    Diagnostic::error(format!("the image is damaged or cut short: {how}"), "save or download it again")
}

impl Shades {
    pub fn of(image: &DynamicImage) -> Result<Self, Diagnostic> {
        let size = Size::new([1, image.height().into(), image.width().into()], CellLimit::CommandLine)?;
        let pixels: Vec<Shade> = match image {
            DynamicImage::ImageLuma8(image) => image.iter().map(|&grey| shade([grey, grey, grey, 255])).collect(),
            DynamicImage::ImageRgb8(image) => {
                image.as_chunks().0.iter().map(|&[red, green, blue]| shade([red, green, blue, 255])).collect()
            }
            DynamicImage::ImageRgba8(image) => image.as_chunks().0.iter().copied().map(shade).collect(),
            other => other.to_rgba8().pixels().map(|pixel| shade(pixel.0)).collect(),
        };
        let has_colour = pixels.iter().fold(false, |any, shade| any | (shade.hue != GREY));
        let wall_hue = has_colour.then(|| wall_hue(&pixels, image.width() as usize)).flatten();
        Ok(Self { size, pixels, wall_hue, has_colour })
    }

    #[inline]
    pub fn at(&self, row: usize, column: usize) -> Shade {
        self.pixels[row * self.sides()[1] + column]
    }

    /// Rows and columns.
    pub fn sides(&self) -> [usize; 2] {
        [self.size.rows() as usize, self.size.columns() as usize]
    }
}

pub(super) fn are_alike(hue: u8, other: u8) -> bool {
    other < HUES && hue.abs_diff(other).min(HUES - hue.abs_diff(other)) <= 12
}

/// Compression leaves only some of a thin wall its colour, so a few coloured pixels at the ends of the rows are enough.
fn wall_hue(pixels: &[Shade], columns: usize) -> Option<u8> {
    let is_dark = |shade: &&Shade| shade.darkness > 127;
    let ends = pixels.chunks(columns).flat_map(|row| [row.iter().find(is_dark), row.iter().rfind(is_dark)]);
    let ends: Vec<u8> = ends.flatten().map(|shade| shade.hue).collect();
    let (times, hue) =
        (0..HUES).map(|hue| (ends.iter().filter(|&&end| end < HUES && end.abs_diff(hue) < 4).count(), hue)).max()?;
    (times > 3 && times * 7 > ends.len()).then_some(hue)
}

/// As it would look on white paper, so that a clear background is air.
#[inline]
fn shade([red, green, blue, opacity]: [u8; 4]) -> Shade {
    const LEAST_COLOUR: i32 = 72;
    if red == green && green == blue && opacity == 255 {
        return Shade { darkness: 255 - red, hue: GREY };
    }
    let [red, green, blue, opacity] = [red, green, blue, opacity].map(i32::from);
    let brightness = (299 * red + 587 * green + 114 * blue) / 1000;
    let most = red.max(green).max(blue);
    let colour = most - red.min(green).min(blue);
    let hue = match () {
        _ if colour * opacity < LEAST_COLOUR * 255 => GREY.into(),
        _ if most == red => (30 * (green - blue) / colour).rem_euclid(HUES.into()),
        _ if most == green => 60 + 30 * (blue - red) / colour,
        _ => 120 + 30 * (red - green) / colour,
    };
    Shade { darkness: (((255 - brightness) * opacity + 254) / 255) as u8, hue: hue as u8 }
}
