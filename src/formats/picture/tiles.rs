//! Tiles with a grid line between each and the next. The lines are no walls, and each tile is a cube.

use std::ops::Range;

use super::{
    ink::{Area, Ink},
    shades::{GREY, Shades},
};
use crate::formats::drawing::{Band, Lattice};

/// The least difference in darkness between a line and the floor, and between the floor and a wall.
const FAINTEST_LINE: u8 = 10;
const FAINTEST_WALL: u8 = 40;

/// Where the tiles lie. The lines may be dark, or grey, or the paper showing between the tiles.
pub(super) fn find_tiles(shades: &Shades) -> Option<Lattice> {
    let paper = shades.pixels.iter().map(|shade| shade.darkness).min()?;
    let dark = Ink::new(shades, false);
    let faint = Ink { threshold: paper.saturating_add(FAINTEST_LINE), ..dark };
    let between = Ink { is_light: true, ..faint };
    [(dark, dark, 0.15), (faint, faint, 0.15), (between, faint, 0.0)].into_iter().find_map(|(lines, drawn, share)| {
        let area = drawn.extent(share)?;
        Some(Lattice { rows: bands(lines, &area, 0)?, columns: bands(lines, &area, 1)? })
    })
}

/// The ink of the walls: the darker of the grey tiles, however light those are.
pub(super) fn wall_ink<'a>(shades: &'a Shades, tiles: &Lattice, light_walls: bool) -> Ink<'a> {
    let samples = tiles
        .rows
        .iter()
        .flat_map(|row| tiles.columns.iter().map(|column| shades.at(row.core.start, column.core.start)));
    let greys: Vec<u8> = samples.filter(|shade| shade.hue == GREY).map(|shade| shade.darkness).collect();
    let usual = Ink { is_one_colour: true, ..Ink::new(shades, light_walls) };
    match greys.iter().min().zip(greys.iter().max()) {
        Some((&least, &most)) if most - least >= FAINTEST_WALL => Ink { threshold: least.midpoint(most), ..usual },
        _ => usual,
    }
}

/// A band for each row or column of tiles, if thin lines cross the whole area at even steps.
fn bands(lines: Ink, area: &Area, axis: usize) -> Option<Vec<Band>> {
    const LEAST_STRIPS: usize = 3;
    let span = area[axis].clone();
    let strips = strips(lines, area, axis);
    let width = strips.iter().map(Range::len).max()?;
    let middles: Vec<f32> = strips.iter().map(|strip| (strip.start + strip.end) as f32 / 2.0).collect();
    // A row that is all wall has merged with its lines, so some steps are several tiles long.
    let rough_step = middles.array_windows().map(|[a, b]| b - a).min_by(f32::total_cmp)?;
    let count: f32 = middles.array_windows().map(|[a, b]| ((b - a) / rough_step).round()).sum();
    let step = (middles.last()? - middles[0]) / count;
    let is_on_a_step = |middle: &f32| ((middle - middles[0]) / step + 0.15).fract() < 0.3;
    let are_alike = strips.iter().all(|strip| strip.len() + 2 + width / 10 >= width);
    if strips.len() < LEAST_STRIPS
        || width < 3
        || !are_alike
        || !middles.iter().all(is_on_a_step)
        || step > 1.4 * width as f32
    {
        return None;
    }
    let first = span.start as f32 + (middles[0] - span.start as f32) % step;
    let all = (0..).map(|tile| first + tile as f32 * step).take_while(|&middle| middle < span.end as f32);
    let band = |middle: f32| {
        let pixel = |at: f32| (at.round() as usize).clamp(span.start, span.end);
        let core = pixel(middle - 0.3 * width as f32)..pixel(middle + 0.3 * width as f32);
        Band { end: middle + step / 2.0, core, is_thin: false }
    };
    Some(all.map(band).filter(|band| !band.core.is_empty()).collect())
}

/// The stretches between the lines that cross the whole area.
fn strips(lines: Ink, area: &Area, axis: usize) -> Vec<Range<usize>> {
    let across = area[1 - axis].clone();
    let is_line = |at: usize| {
        let is_inked = |other: usize| if axis == 0 { lines.is_at(at, other) } else { lines.is_at(other, at) };
        across.clone().filter(|&other| !is_inked(other)).nth(across.len() / 200 + 1).is_none()
    };
    let mut strips: Vec<Range<usize>> = Vec::new();
    for at in area[axis].clone().filter(|&at| !is_line(at)) {
        match strips.last_mut() {
            Some(last) if last.end == at => last.end += 1,
            _ => strips.push(at..at + 1),
        }
    }
    strips
}
