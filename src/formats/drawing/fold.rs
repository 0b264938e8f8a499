//! Folds walls that are drawn on a grid, in pixels or in strokes, into a cube for each room, wall and post.

use std::ops::Range;

use super::Sheet;
use crate::dungeon::{Cell, CellLimit, Size};

/// One row or column of cubes, as it lies in the drawing.
#[derive(Clone, Debug)]
pub(crate) struct Band {
    /// Where the next band begins.
    pub end: f32,
    /// Where it is looked at. A wide band's edges are left out, and a thin one is given some slack.
    pub core: Range<usize>,
    /// A line between rooms, which counts as drawn wherever any of its width is.
    pub is_thin: bool,
}

pub(crate) struct Lattice {
    pub rows: Vec<Band>,
    pub columns: Vec<Band>,
}

impl Lattice {
    /// Gives nothing if a wall is only partly drawn, since the drawing is then not on this grid.
    pub fn fold(&self, is_ink: impl Fn(usize, usize) -> bool) -> Option<Sheet> {
        const CLEAR: f32 = 0.2;
        let size = Size::new([1, self.rows.len() as u64, self.columns.len() as u64], CellLimit::CommandLine).ok()?;
        let has_thin_walls = self.rows.iter().any(|band| band.is_thin);
        let mut walls = Vec::with_capacity(size.cells());
        for (across, down) in self.rows.iter().flat_map(|row| self.columns.iter().map(move |column| (row, column))) {
            let rows = || across.core.clone();
            let columns = || down.core.clone();
            let ink = match [across.is_thin, down.is_thin] {
                [true, false] => share(columns().map(|column| rows().any(|row| is_ink(row, column)))),
                [false, true] => share(rows().map(|row| columns().any(|column| is_ink(row, column)))),
                [true, true] => f32::from(rows().any(|row| columns().any(|column| is_ink(row, column)))),
                [false, false] => share(
                    rows()
                        .flat_map(|row| columns().map(move |column| (row, column)))
                        .map(|(row, column)| is_ink(row, column)),
                ),
            };
            // A room between thin walls may have an arrow or a number in it.
            let is_room = has_thin_walls && !across.is_thin && !down.is_thin;
            if (CLEAR..1.0 - CLEAR).contains(&ink) && !is_room {
                return None;
            }
            walls.push(ink >= 1.0 - CLEAR);
        }
        // A post is often left out where walls meet.
        for post in size
            .all_cells()
            .filter(|cell| self.rows[cell.row as usize].is_thin && self.columns[cell.column as usize].is_thin)
        {
            let mut around = size.beside(post);
            walls[size.index(post)] |= around.any(|wall| walls[size.index(wall)]);
        }
        Some(Sheet::of_walls(size, walls))
    }

    /// The cube that a point lies in, or else the nearest.
    pub fn cube_at(&self, [row, column]: [f32; 2]) -> Cell {
        let band = |bands: &[Band], at: f32| bands.partition_point(|band| band.end <= at).min(bands.len() - 1) as u32;
        Cell::new(0, band(&self.rows, row), band(&self.columns, column))
    }
}

fn share(samples: impl Iterator<Item = bool>) -> f32 {
    let (inked, all) = samples.fold((0usize, 0usize), |(inked, all), is_ink| (inked + usize::from(is_ink), all + 1));
    inked as f32 / all.max(1) as f32
}
