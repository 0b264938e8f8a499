//! A level as a small picture of its floors pulled apart.

use bevy_egui::egui::{Color32, ColorImage, Rgba, Vec2, vec2};

use crate::{
    app::base::palette::{self, Stonework, WELL},
    dungeon::{Cell, Level, Tile},
};

pub(super) const SIZE: [usize; 2] = [264, 176];
const MOST_FLOORS: u32 = 3;

/// Each pixel looks up the cell under it, so a vast level costs no more than a small one.
pub(super) fn thumbnail(level: &Level) -> ColorImage {
    let size = level.size();
    let start = level.grid.find(Tile::Start).next().unwrap_or_default();
    let floors = size.floors().min(MOST_FLOORS);
    let lowest = start.floor.saturating_sub(1).min(size.floors() - floors);
    let Stonework { wall, ground, .. } = Stonework::of(level.theme());

    // Columns run to the right, and rows down and a little to the left.
    let (rows, columns) = (size.rows() as f32, size.columns() as f32);
    let (slant, squash) = (0.45, if floors == 1 { 0.72 } else { 0.44 });
    let (depth, wall_height) = (rows * squash, 0.4);
    let rise = depth * 0.82 + 0.9;
    let extent = vec2(columns + rows * slant, depth + rise * (floors - 1) as f32 + wall_height + 0.3);
    let room = vec2(SIZE[0] as f32, SIZE[1] as f32);
    let scale = ((room - Vec2::splat(16.0)) / extent).min_elem().min(30.0);

    let colour_at = |point: Vec2| {
        (0..floors).rev().find_map(|floor| {
            let cell_at = |height: f32| {
                let row = (point.y - wall_height - rise * (floors - 1 - floor) as f32 + height) / squash;
                let column = point.x - (rows - row) * slant;
                ((0.0..rows).contains(&row) && (0.0..columns).contains(&column))
                    .then(|| Cell::new(lowest + floor, row as u32, column as u32))
            };
            let is_rock = |height| cell_at(height).is_some_and(|cell| level.grid.tile(cell) == Tile::Rock);
            let lit = if lowest + floor == start.floor { 0.95 } else { 0.66 };
            let stone = |colour, shade: f32| WELL.lerp_to_gamma(colour, shade * lit);
            let feature = cell_at(wall_height / 2.0)
                .map(|cell| if level.is_exit(cell) { Tile::Exit } else { level.grid.tile(cell) });
            match feature.filter(|tile| !matches!(tile, Tile::Rock | Tile::Air)) {
                Some(tile) => Some(palette::tile(tile)),
                None if is_rock(wall_height) => Some(stone(wall, 1.0)),
                None if is_rock(wall_height / 2.0) || is_rock(0.0) => Some(stone(wall, 0.5)),
                None => cell_at(0.0).map(|_| stone(ground, 0.9)).or_else(|| cell_at(-0.3).map(|_| stone(wall, 0.3))),
            }
        })
    };
    let pixels = (0..SIZE[0] * SIZE[1]).map(|index| {
        let pixel = vec2((index % SIZE[0]) as f32, (index / SIZE[0]) as f32);
        Color32::from(colour_at((pixel - room / 2.0) / scale + extent / 2.0).map_or(Rgba::TRANSPARENT, Rgba::from))
    });
    ColorImage::new(SIZE, pixels.collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    #[test]
    fn a_thumbnail_shows_the_start_and_the_exit_on_their_own_floors() {
        let image = thumbnail(&level("S../###|###/..E"));
        let first = |colour| image.pixels.iter().position(|&pixel| pixel == colour).unwrap();
        assert!(first(palette::EXIT) < first(palette::PLAYER));
    }
}
