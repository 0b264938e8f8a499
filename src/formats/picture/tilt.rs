//! Straightens a scan that lies a little crooked.

use super::{
    Picture,
    ink::Ink,
    marks::Mark,
    shades::{GREY, Shade, Shades},
};

const MOST_DEGREES: f32 = 10.0;
/// A larger picture would take too long to turn.
const MOST_PIXELS: usize = 1 << 24;

/// The picture turned so that its walls run level, unless they do already.
pub(super) fn straightened(picture: &Picture, ink: Ink) -> Option<Picture> {
    let shades = &picture.shades;
    if shades.pixels.len() > MOST_PIXELS {
        return None;
    }
    let angle = tilt(ink)?;
    let sides = shades.sides().map(|side| side as f32);
    let turned = |[row, column]: [f32; 2], angle: f32| {
        let (sin, cos) = angle.sin_cos();
        let [down, right] = [row - sides[0] / 2.0, column - sides[1] / 2.0];
        [sides[0] / 2.0 + down * cos - right * sin, sides[1] / 2.0 + down * sin + right * cos]
    };
    let paper = Shade { darkness: shades.pixels[0].darkness, hue: GREY };
    let source_of = |cell: crate::dungeon::Cell| turned([cell.row as f32, cell.column as f32], -angle);
    let pixels = shades.size.all_cells().map(|cell| blend(shades, source_of(cell)).unwrap_or(paper)).collect();
    let moved = |mark: &Mark| Mark {
        colour: mark.colour,
        spans: turned(mark.middle(), angle).map(|at| at as usize..at as usize + 1),
    };
    Some(Picture {
        shades: Shades { pixels, ..*shades },
        marks: picture.marks.iter().map(moved).collect(),
        preview: None,
    })
}

/// The angle at which the ink piles up in the fewest rows, in radians.
fn tilt(ink: Ink) -> Option<f32> {
    const MOST_POINTS: usize = 30_000;
    let [rows, columns] = ink.shades.sides();
    let inked: Vec<usize> = (0..rows * columns).filter(|&pixel| ink.covers(ink.shades.pixels[pixel])).collect();
    let points: Vec<usize> = inked.iter().copied().step_by(inked.len().div_ceil(MOST_POINTS) | 1).collect();
    let sharpness = |angle: f32| {
        let (sin, cos) = angle.sin_cos();
        let mut piles = vec![0u64; rows + 2 * columns];
        for pixel in &points {
            piles[((pixel / columns) as f32 * cos - (pixel % columns) as f32 * sin + columns as f32) as usize] += 1;
        }
        piles.iter().map(|pile| pile * pile).sum::<u64>()
    };
    // One step moves the far side by half a pixel.
    let step = 0.5 / columns as f32;
    let steps = (MOST_DEGREES.to_radians() / step) as i32;
    let best = (-steps..=steps).max_by_key(|&count| sharpness(count as f32 * step))?;
    (best != 0).then_some(best as f32 * step)
}

/// The shade between four pixels.
fn blend(shades: &Shades, [row, column]: [f32; 2]) -> Option<Shade> {
    let [rows, columns] = shades.sides();
    if row < 0.0 || column < 0.0 || row >= (rows - 1) as f32 || column >= (columns - 1) as f32 {
        return None;
    }
    let along = |row: usize| {
        let [left, right] = [0, 1].map(|next| f32::from(shades.at(row, column as usize + next).darkness));
        left + (right - left) * column.fract()
    };
    let [upper, lower] = [0, 1].map(|next| along(row as usize + next));
    let hue = shades.at(row.round() as usize, column.round() as usize).hue;
    Some(Shade { darkness: (upper + (lower - upper) * row.fract()).round() as u8, hue })
}
