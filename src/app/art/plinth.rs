//! What the whole view of a large level stands on: a paved floor within a wall of the place's own stone.

use bevy::prelude::*;

use super::{
    model::{Model, at, polygon, scaled},
    palette::ThemePalette,
    rng::ArtRng,
    stone::{Block, Finish},
};
use crate::dungeon::{CellLimit, Grid, Level, Size, Tile};

pub(crate) const STONES_ALONG_PLINTH: f32 = 13.0;

/// It is dressed as a small level of one room would be, and enlarged until that room holds the level's columns and rows.
pub(crate) fn build_plinth(model: &mut Model, level: &Level) {
    let sides = uvec2(level.size().columns(), level.size().rows()).as_vec2();
    let scale = sides.max_element() / STONES_ALONG_PLINTH;
    let stones = (sides / scale).ceil().min(Vec2::splat(STONES_ALONG_PLINTH)) + 2.0;
    let Ok(size) = Size::new([1, stones.y as u64, stones.x as u64], CellLimit::Window) else { return };
    let mut room = Level { theme: level.theme.clone(), ..Level::new(Grid::filled(size, Tile::Air)) };
    for cell in size.border_cells() {
        room.grid.set(cell, Tile::Rock);
    }
    let ThemePalette { wall, shade, .. } = ThemePalette::of(level.theme());
    for cell in size.all_cells() {
        let place = uvec2(cell.column, cell.row).as_vec2() + 0.5 - stones / 2.0;
        model.posed(scaled(scale, scale, scale) * at(place.x, 0.0, place.y), |model| {
            if room.grid.tile(cell) == Tile::Rock {
                let block = Block::at(&room.grid, cell);
                block.build(model, level.theme(), Finish::Rich);
                block.dress(model, &room, cell, 1.4);
            } else {
                let dark = wall.lerp_to_gamma(shade, ArtRng::of(cell.to_array()).within(0.42..0.56));
                model.paint(dark).mat(&polygon(4, 0.708), 0.0);
            }
            model
        });
    }
}
