//! The faces that a shader paints: the ground, and the stone round a passage in first person.

use bevy::prelude::*;

use super::layout::{ground_of, toward};
use crate::{
    app::art::{MeshData, Vertex, box_face, ways},
    dungeon::{Cell, Direction, Grid, Tile},
};

/// As in `ground.wgsl`.
const OVER_A_DROP: u32 = 1 << 27;
const UNDER_A_SHAFT: u32 = 1 << 28;

/// One bit for each of the 27 cells around and including a cell: set for rock, and `beyond` outside the level.
fn rock_around(grid: &Grid, cell: Cell, beyond: bool) -> u32 {
    let is_rock = |bit: i32| {
        let offset = [bit / 9 - 1, bit / 3 % 3 - 1, bit % 3 - 1];
        grid.size().offset(cell, offset).map_or(beyond, |near| grid.tile(near) == Tile::Rock)
    };
    (0..27).filter(|&bit| is_rock(bit)).map(|bit| 1 << bit).sum()
}

fn add_face(shape: &mut MeshData, cell: Cell, corners: [Vec3; 4], normal: Vec3, detail: u32) {
    shape.polygon(corners.map(|offset| Vertex {
        offset,
        anchor: ground_of(cell).extend(0.0),
        extra: normal.extend(0.0),
        detail,
    }));
}

/// Where the ways up and down are too many to mark, the ground tells of them quietly.
pub(super) fn add_ground(shape: &mut MeshData, grid: &Grid, cell: Cell, is_crowded: bool) {
    let [up, down] = ways(grid, cell).map(|way| u32::from(way && is_crowded));
    let corners = box_face(Vec3::ZERO, vec3(0.5, 0.0, 0.5), Vec3::Y);
    add_face(
        shape,
        cell,
        corners,
        Vec3::Y,
        rock_around(grid, cell, false) | (up * UNDER_A_SHAFT) | (down * OVER_A_DROP),
    );
}

/// The faces that an open cell's rock neighbours turn to it.
pub(super) fn add_interior(shape: &mut MeshData, grid: &Grid, cell: Cell) {
    let around = rock_around(grid, cell, true);
    for direction in
        Direction::ALL.into_iter().filter(|direction| grid.tile_near(cell, direction.offset()) == Tile::Rock)
    {
        let normal = -toward(direction);
        add_face(shape, cell, box_face(Vec3::Y * 0.5 - normal, Vec3::splat(0.5), normal), normal, around);
    }
}
