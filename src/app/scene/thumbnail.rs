//! A level as a small picture, in the art of the scene.

use bevy::{math::Affine3A, prelude::*};
use bevy_egui::egui::{Color32, ColorImage};

use super::{
    layout::{FloorLayout, ground_of},
    stacking::{Footprints, RESTING_ANGLES, rotation},
};
use crate::{
    app::art::{
        Block, Finish, MeshData, Model, Rasteriser, at, build_edge, build_piece, build_ways, is_blank, paint_backdrop,
        palette::{EXIT, ThemePalette},
        polygon, scaled, ways,
    },
    dungeon::{Cell, Level, Tile},
};

pub(crate) const THUMBNAIL_SIZE: [usize; 2] = [288, 180];
/// Of a larger level only this many floors, rows and columns around the start are shown.
const MOST_FLOORS: u32 = 5;
const MOST_ROWS: u32 = 15;
const MOST_COLUMNS: u32 = 17;

/// In front of its place's backdrop.
pub(crate) fn thumbnail(level: &Level) -> ColorImage {
    let pixels = paint_backdrop(level.theme(), THUMBNAIL_SIZE[1]).pixels.into_iter().zip(diorama(level).pixels);
    ColorImage::new(THUMBNAIL_SIZE, pixels.map(|(behind, front): (Color32, Color32)| behind.blend(front)).collect())
}

/// With nothing behind it.
pub(crate) fn diorama(level: &Level) -> ColorImage {
    let size = level.size();
    let theme = level.theme();
    let start = level.grid.find(Tile::Start).next().unwrap_or_default();
    let is_large = size.rows() > MOST_ROWS || size.columns() > MOST_COLUMNS;
    let most = [if is_large { 1 } else { MOST_FLOORS }, MOST_ROWS, MOST_COLUMNS];
    let [floors, rows, columns] = [0, 1, 2].map(|axis| {
        let length = size.sides()[axis].min(most[axis]);
        let first = start.to_array()[axis].saturating_sub(length / 2).min(size.sides()[axis] - length);
        first..first + length
    });
    let region = [uvec2(columns.start, rows.start), uvec2(columns.end, rows.end)].map(|corner| corner.as_vec2());
    let room = vec2(THUMBNAIL_SIZE[0] as f32, THUMBNAIL_SIZE[1] as f32) - 8.0;
    let stack = Footprints::of(level, floors.start..=floors.end - 1, region, false)
        .best_stack(RESTING_ANGLES, |stack| stack.scale(room));
    let layout = FloorLayout { storeys: stack.storeys(RESTING_ANGLES), ..default() };

    let mut shape = MeshData::default();
    for floor in floors.clone() {
        for cell in rows.clone().flat_map(|row| columns.clone().map(move |column| Cell::new(floor, row, column))) {
            let model = &mut Model::new(&mut shape, layout.to_world(ground_of(cell) - Vec3::Y * floors.start as f32));
            match level.grid.tile(cell) {
                Tile::Rock if is_blank(&level.grid, cell) => {}
                Tile::Rock => {
                    Block::at(&level.grid, cell).build(model, theme, Finish::Rich);
                    Block::at(&level.grid, cell).dress(model, level, cell, 0.7);
                }
                tile => {
                    model
                        .glow(if level.is_exit(cell) { EXIT } else { ThemePalette::of(theme).ground }, 0.5)
                        .mat(&polygon(4, 0.707), 0.0);
                    build_edge(model, level, cell);
                    build_ways(model, ways(&level.grid, cell).map(|way| way && !is_large), tile);
                    build_piece(model, tile);
                }
            }
        }
    }
    let scale = stack.scale(room).min(44.0);
    let middle = stack.bounds.center();
    let view = scaled(scale, scale, scale)
        * at(-middle.x, -middle.y, 0.0)
        * Affine3A::from_quat(rotation(RESTING_ANGLES).inverse());
    let mut canvas = Rasteriser::new(THUMBNAIL_SIZE, 2);
    canvas.draw(&shape, view, 0.0);
    canvas.into_image()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    #[test]
    fn a_thumbnail_shows_the_lantern_and_the_exit_on_their_own_floors() {
        let image = thumbnail(&level("S....../#######|#######/......E"));
        let first = |test: fn([u8; 4]) -> bool| image.pixels.iter().position(|pixel| test(pixel.to_array())).unwrap();
        assert!(
            first(|[red, green, ..]| red < 90 && green > 240)
                < first(|[red, green, blue, _]| red > 220 && green > 150 && blue < 70)
        );
    }
}
