//! Pictures as PNG, and films as GIF.

use bevy_egui::egui::ecolor::{gamma_u8_from_linear_f32, linear_f32_from_gamma_u8};
use std::io;

use color_quant::NeuQuant;
use gif::EncodingError;

pub(super) struct RgbaPicture {
    pub size: [u32; 2],
    pub rgba: Vec<u8>,
}

pub(super) fn png(picture: &RgbaPicture, is_transparent: bool) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.size[0], picture.size[1]);
    encoder.set_color(if is_transparent { png::ColorType::Rgba } else { png::ColorType::Rgb });
    let pixels = picture.rgba.as_chunks().0.iter();
    let data: Vec<u8> = if is_transparent {
        pixels.flat_map(|&pixel| unmultiplied(pixel)).collect()
    } else {
        pixels.flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
    };
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&data)?;
    writer.finish()?;
    Ok(bytes)
}

/// The scene multiplies light by its opacity, and a PNG does not.
fn unmultiplied([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let opacity = f32::from(alpha.max(1)) / 255.0;
    let [red, green, blue] =
        [red, green, blue].map(|channel| gamma_u8_from_linear_f32(linear_f32_from_gamma_u8(channel) / opacity));
    [red, green, blue, alpha]
}

/// The index that leaves a pixel as it was.
const UNCHANGED: u8 = 255;

/// One palette serves every frame, so that nothing flickers and each frame holds only what changed.
pub(super) struct Film {
    encoder: gif::Encoder<Vec<u8>>,
    palette: NeuQuant,
    /// The index of each colour met so far, by its top seven bits a channel.
    nearest: Vec<u8>,
    shown: Vec<u8>,
}

impl Film {
    /// The palette is chosen from `samples`.
    pub fn new(samples: &[RgbaPicture]) -> Result<Self, EncodingError> {
        let [width, height] = samples[0].size.map(|side| side as u16);
        // Small bright things matter as much as the wide dark, so each colour counts only so many times.
        let mut times = vec![0u16; 1 << 21];
        let pixels = samples.iter().flat_map(|sample| sample.rgba.as_chunks::<4>().0);
        let counted = pixels.filter(|pixel| {
            let times = &mut times[key(pixel)];
            *times = times.saturating_add(1);
            *times <= 900
        });
        let palette = NeuQuant::new(
            1,
            UNCHANGED.into(),
            &counted.flat_map(|&[red, green, blue, _]| [red, green, blue, 255]).collect::<Vec<_>>(),
        );
        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, &[palette.color_map_rgb(), vec![0; 3]].concat())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            palette,
            nearest: vec![UNCHANGED; 1 << 21],
            shown: vec![UNCHANGED; usize::from(width) * usize::from(height)],
        })
    }

    /// `delay` is in hundredths of a second.
    pub fn add(&mut self, picture: &RgbaPicture, delay: u16) -> Result<(), EncodingError> {
        let changes = picture.rgba.as_chunks::<4>().0.iter().zip(&mut self.shown).map(|(pixel, shown)| {
            let index = &mut self.nearest[key(pixel)];
            if *index == UNCHANGED {
                *index = self.palette.index_of(&[pixel[0], pixel[1], pixel[2], 255]) as u8;
            }
            if std::mem::replace(shown, *index) == *index { UNCHANGED } else { *index }
        });
        let [width, height] = picture.size.map(|side| side as u16);
        let frame = gif::Frame::from_indexed_pixels(width, height, changes.collect::<Vec<_>>(), Some(UNCHANGED));
        self.encoder.write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

fn key(pixel: &[u8; 4]) -> usize {
    pixel[..3].iter().fold(0, |key, &channel| key << 7 | usize::from(channel >> 1))
}
