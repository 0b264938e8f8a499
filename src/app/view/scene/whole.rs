//! The whole view: the block as a ghost, with its air as a network of tunnels.

use bevy::prelude::*;

use super::{
    material::{Look, MeshSpawner},
    props::Props,
    ribbon::{Pen, style},
};
use crate::app::view::art::Shape;
use crate::{
    app::{
        base::{
            Phase,
            palette::{self, Stonework},
        },
        model::{ShownLevel, View, Viewpoint},
        view::layout::ground_of,
    },
    dungeon::{Cell, Grid, Size, Tile},
};

/// A larger level is coarsened to about this many cells.
const MOST_CELLS: usize = 1 << 15;
/// More tunnels than this would be a fog, and only the longest are drawn.
const MOST_TUNNELS: usize = 2500;
const MOST_PROPS: usize = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_ghost.in_set(Phase::Build));
}

/// How many cells along each side one of the view's stands for.
pub(super) fn stride(size: Size) -> u32 {
    (1..)
        .find(|&stride| size.sides().iter().map(|side| side.div_ceil(stride) as usize).product::<usize>() <= MOST_CELLS)
        .unwrap_or(1)
}

pub(super) fn sampled_cells(size: Size) -> impl Iterator<Item = Cell> {
    let along = move |side: u32| (0..side).step_by(stride(size) as usize);
    along(size.floors()).flat_map(move |floor| {
        along(size.rows()).flat_map(move |row| along(size.columns()).map(move |column| Cell::new(floor, row, column)))
    })
}

/// The open cell that stands for a sampled one. Where the level is coarsened it may be a neighbour,
/// or a maze drawn on a lattice would be sampled on its pillars alone.
pub(super) fn open_cell_for(grid: &Grid, sampled: Cell, stride: u32) -> Option<Cell> {
    let mut near = (0..if stride > 1 { 8 } else { 1 })
        .filter_map(|corner| grid.size().offset(sampled, [corner >> 2, corner >> 1 & 1, corner & 1]));
    near.find(|&cell| grid.tile(cell) != Tile::Rock)
}

#[derive(Component, Clone)]
struct Ghost;

#[derive(Component, Clone)]
struct FloorInView;

fn spawn_ghost(
    mut spawner: MeshSpawner,
    (ghost, floor_in_view): (Query<Entity, With<Ghost>>, Query<Entity, With<FloorInView>>),
    (shown, viewpoint): (Res<ShownLevel>, Res<Viewpoint>),
) {
    if !shown.is_changed() && !viewpoint.is_changed() {
        return;
    }
    let (grid, whole) = (&shown.level().grid, viewpoint.view == View::Whole);
    let rebuild = shown.is_changed() || ghost.is_empty();
    spawner.despawn(floor_in_view.iter().chain(ghost.iter().filter(|_| rebuild || !whole)));
    if !whole {
        return;
    }
    let faint = Pen {
        colour: Stonework::of(shown.level().theme()).wall,
        half_width: 0.012,
        opacity: 0.3,
        lift: 0.0,
        style: style::ON_ANY_FLOOR,
    };
    let mut ring = Shape::default();
    add_ring(
        &mut ring,
        Pen { colour: palette::TEXT, opacity: 0.7, half_width: 0.025, ..faint },
        grid.size(),
        viewpoint.floor as f32,
    );
    spawner.spawn(&[Look::Ribbon], ring, FloorInView);
    if rebuild {
        let mut props = Props::default();
        grid.features().take(MOST_PROPS).for_each(|(cell, tile)| props.add_tile(ground_of(cell), tile));
        spawner.spawn(&[Look::Ghost], ghost_of(grid, faint), Ghost);
        spawner.spawn(&[Look::Prop], props.solid, Ghost);
    }
}

fn corners(size: Size, floor: f32) -> [Vec3; 4] {
    let (east, south) = (size.columns() as f32, size.rows() as f32);
    [[0.0, 0.0], [east, 0.0], [east, south], [0.0, south]].map(|[x, z]| vec3(x, floor, z))
}

fn add_ring(shape: &mut Shape, pen: Pen, size: Size, floor: f32) {
    let corners = corners(size, floor);
    (0..4).for_each(|corner| pen.draw(shape, corners[corner], corners[(corner + 1) % 4]));
}

fn ghost_of(grid: &Grid, faint: Pen) -> Shape {
    let (size, mut shape) = (grid.size(), Shape::default());
    let top = (size.floors() - 1) as f32;
    for floor in (0..size.floors()).step_by(size.floors().div_ceil(8) as usize).skip(1) {
        add_ring(&mut shape, Pen { opacity: 0.07, ..faint }, size, floor as f32);
    }
    for floor in [0.0, top] {
        add_ring(&mut shape, faint, size, floor);
    }
    for corner in corners(size, 0.0).into_iter().filter(|_| top > 0.0) {
        faint.draw(&mut shape, corner, corner.with_y(top));
    }

    let stride = stride(size) as i32;
    let mut tunnels: Vec<[Cell; 2]> = Vec::new();
    let is_open = |&cell: &Cell| open_cell_for(grid, cell, stride as u32).is_some();
    for cell in sampled_cells(size).filter(is_open) {
        for along in [[stride, 0, 0], [0, stride, 0], [0, 0, stride]] {
            let next = |&cell: &Cell| size.offset(cell, along).filter(is_open);
            if size.offset(cell, along.map(|by| -by)).filter(is_open).is_none() {
                tunnels.extend(std::iter::successors(next(&cell), next).last().map(|end| [cell, end]));
            }
        }
    }
    // The fewer there are, the more each can look like a tunnel and not a thread.
    let roominess = (60.0 / tunnels.len() as f32).sqrt().min(1.0);
    tunnels.sort_by_key(|[from, to]| std::cmp::Reverse(from.distance(*to)));
    let pen = Pen {
        half_width: 0.26 * roominess * (stride as f32).sqrt(),
        opacity: 0.035 + 0.15 * roominess,
        lift: 0.2,
        ..faint
    };
    tunnels.iter().take(MOST_TUNNELS).for_each(|&[from, to]| pen.draw(&mut shape, ground_of(from), ground_of(to)));
    shape
}
