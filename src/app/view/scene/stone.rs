//! The faces of rock, ground and kerbs. Faces that nobody can see are left out.

use bevy::prelude::*;

use crate::app::view::art::{Shape, Vertex, box_face};
use crate::{
    app::view::layout::{ground_of, toward},
    dungeon::{Cell, Direction, Grid, Level, Tile},
};

/// The kinds of face, as in `stone.wgsl`.
#[derive(Clone, Copy)]
enum Face {
    Top,
    Side,
    Ground,
    Kerb,
    Interior,
}

/// One bit for each of the 27 cells around and including a cell: set for rock.
#[derive(Clone, Copy, Default)]
pub(super) struct Around(pub u32);

impl Around {
    /// Beyond the sides counts as open, so that the block has an outside; under the bottom is rock.
    pub fn of(grid: &Grid, cell: Cell) -> Self {
        Self::with_rock_beyond(grid, cell, |bit| bit < 9)
    }

    fn with_rock_beyond(grid: &Grid, cell: Cell, beyond: impl Fn(i32) -> bool) -> Self {
        let is_rock = |bit: i32| {
            let offset = [bit / 9 - 1, bit / 3 % 3 - 1, bit % 3 - 1];
            grid.size().offset(cell, offset).map_or(beyond(bit), |near| grid.tile(near) == Tile::Rock)
        };
        Self((0..27).filter(|&bit| is_rock(bit)).map(|bit| 1 << bit).sum())
    }

    /// Which of north, east, south and west are open, as bits.
    pub fn open_sides(self) -> usize {
        [10, 14, 16, 12].iter().enumerate().filter(|&(_, bit)| self.0 >> bit & 1 == 0).map(|(side, _)| 1 << side).sum()
    }
}

fn add_face(shape: &mut Shape, anchor: Vec3, corners: [Vec3; 4], normal: Vec3, face: Face, around: Around) {
    let detail = (face as u32) << 27 | around.0;
    shape.polygon(corners.map(|offset| Vertex {
        offset,
        anchor: anchor.extend(0.0),
        extra: normal.extend(0.0),
        detail,
    }));
}

/// A rock cube with only its top and its open sides.
pub(super) fn add_cube(shape: &mut Shape, anchor: Vec3, open_sides: usize, around: Around) {
    let face = |normal| box_face(Vec3::Y * 0.5, Vec3::splat(0.5), normal);
    add_face(shape, anchor, face(Vec3::Y), Vec3::Y, Face::Top, around);
    for (side, direction) in Direction::COMPASS.into_iter().enumerate() {
        if open_sides >> side & 1 == 1 {
            add_face(shape, anchor, face(toward(direction)), toward(direction), Face::Side, around);
        }
    }
}

pub(super) fn add_ground(shape: &mut Shape, cell: Cell, around: Around) {
    let corners = box_face(Vec3::ZERO, vec3(0.5, 0.0, 0.5), Vec3::Y);
    add_face(shape, ground_of(cell), corners, Vec3::Y, Face::Ground, around);
}

/// The ledge around a floor, which stands for the rock all around. It dips where the border is an exit.
pub(super) fn add_kerb(shape: &mut Shape, level: &Level, cell: Cell) {
    const WIDTH: f32 = 0.2;
    let outside = |direction| level.size().neighbour(cell, direction).is_none();
    let open_border = level.is_exit(cell) && level.grid.tile(cell) == Tile::Air;
    let (bottom, top) = (if cell.floor == 0 { -0.42 } else { -0.16 }, if open_border { -0.01 } else { 0.1 });
    for direction in Direction::COMPASS.into_iter().filter(|&direction| outside(direction)) {
        let (out, along) = (toward(direction), toward(direction.turned(1)));
        let round_the_corner = if outside(direction.turned(1)) { WIDTH } else { 0.0 };
        let centre = out * (0.5 + WIDTH / 2.0) + along * round_the_corner / 2.0 + Vec3::Y * (top + bottom) / 2.0;
        let half = (out.abs() * WIDTH + along.abs() * (1.0 + round_the_corner) + Vec3::Y * (top - bottom)) / 2.0;
        for normal in [Vec3::Y, out, -out, along, -along] {
            add_face(shape, ground_of(cell), box_face(centre, half, normal), normal, Face::Kerb, Around::default());
        }
    }
}

/// The faces that an open cell's rock neighbours turn to it.
pub(super) fn add_interior(shape: &mut Shape, grid: &Grid, cell: Cell) {
    let around = Around::with_rock_beyond(grid, cell, |_| true);
    for direction in
        Direction::ALL.into_iter().filter(|direction| grid.tile_near(cell, direction.offset()) == Tile::Rock)
    {
        let normal = -toward(direction);
        add_face(
            shape,
            ground_of(cell),
            box_face(Vec3::Y * 0.5 - normal, Vec3::splat(0.5), normal),
            normal,
            Face::Interior,
            around,
        );
    }
}
