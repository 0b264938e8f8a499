//! The whole view: the block cut open, with its air as a network of pipes, or of threads where pipes would hide too much.

use bevy::prelude::*;

use super::{
    layout::{ground_of, ringed_floors, whole_rise},
    material::{Look, MeshSpawner},
    pen::{Pen, style},
};
use crate::{
    app::{
        art::{
            MeshData, Model, at, barring, build_plinth, build_tile, facing, palette, palette::ThemePalette, piece_size,
            scaled,
        },
        engine::Phase,
        state::{SceneOverlay, ShownLevel, ViewPlan},
    },
    dungeon::{Cell, Direction, Grid, Level, Size, Tile},
};

/// A larger level is coarsened to about this many cells.
const MOST_CELLS: usize = 1 << 15;
/// More tunnels than this would be a fog, and only the longest are drawn.
const MOST_TUNNELS: usize = 2500;
const MOST_PROPS: usize = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_whole.in_set(Phase::Build));
}

/// How many cells along each side one of the view's stands for.
pub(crate) fn stride(size: Size) -> u32 {
    (1..)
        .find(|&stride| size.sides().iter().map(|side| side.div_ceil(stride) as usize).product::<usize>() <= MOST_CELLS)
        .unwrap_or(1)
}

pub(crate) fn sampled_cells(size: Size) -> impl Iterator<Item = Cell> {
    let along = move |side: u32| (0..side).step_by(stride(size) as usize);
    along(size.floors()).flat_map(move |floor| {
        along(size.rows()).flat_map(move |row| along(size.columns()).map(move |column| Cell::new(floor, row, column)))
    })
}

/// The open cell that stands for a sampled one. Where the level is coarsened it may be a neighbour,
/// or a maze drawn on a lattice would be sampled on its pillars alone.
pub(crate) fn open_cell_for(grid: &Grid, sampled: Cell, stride: u32) -> Option<Cell> {
    let mut near = (0..if stride > 1 { 8 } else { 1 })
        .filter_map(|corner| grid.size().offset(sampled, [corner >> 2, corner >> 1 & 1, corner & 1]));
    near.find(|&cell| grid.tile(cell) != Tile::Rock)
}

#[derive(Component, Clone)]
struct WholePart;

#[derive(Clone, Copy, PartialEq)]
enum Tunnels {
    Pipes,
    Threads,
    Unseen,
}

fn spawn_whole(
    mut spawner: MeshSpawner,
    old: Query<Entity, With<WholePart>>,
    mut built_as: Local<Option<Tunnels>>,
    shown: Res<ShownLevel>,
    plan: Res<ViewPlan>,
    overlay: Res<SceneOverlay>,
) {
    let tunnels = plan.draws_air.then(|| {
        // A route stands out best with little else around it.
        if shown.is_small() || overlay.route().is_some() {
            Tunnels::Unseen
        } else if plan.shows_search || shown.is_dark() || shown.is_crowded() || stride(shown.size()) > 1 {
            Tunnels::Threads
        } else {
            Tunnels::Pipes
        }
    });
    if std::mem::replace(&mut *built_as, tunnels) == tunnels && !shown.is_changed() {
        return;
    }
    spawner.despawn(old);
    if let Some(tunnels) = tunnels {
        let mut props = MeshData::default();
        for (cell, tile) in shown.level().grid.features().take(MOST_PROPS) {
            let size = piece_size(&shown.level().grid, cell);
            Model::new(&mut props, ground_of(cell)).posed(scaled(size, size, size), |model| {
                build_tile(model, tile, barring(&shown.level().grid, cell));
                model
            });
        }
        match tunnels {
            Tunnels::Pipes => spawner.spawn(&[Look::Pipes], pipes(&shown), WholePart),
            Tunnels::Threads => spawner.spawn(&[Look::Threads], threads(&shown), WholePart),
            Tunnels::Unseen => {}
        }
        spawner.spawn(&[Look::Prop], props, WholePart);
        if !shown.is_small() && !shown.is_dark() {
            spawner.spawn(&[Look::Stone], shell(shown.level()), WholePart);
        }
    }
}

/// The block's base, and the frame of its sides, which faces inward so that only the far ones are seen. It has a rail
/// for each floor that is numbered.
fn shell(level: &Level) -> MeshData {
    let size = level.size();
    let ThemePalette { wall, accent, .. } = ThemePalette::of(level.theme());
    let mut shape = MeshData::default();
    let [wide, deep] = [size.columns(), size.rows()].map(|side| side as f32 / 2.0);
    let model = &mut Model::new(&mut shape, vec3(wide, 0.0, deep));
    let thick = wide.max(deep) / 130.0;
    model.posed(at(0.0, -0.35, 0.0), |model| {
        build_plinth(model, level);
        model
    });
    let height = |floor: u32| floor as f32 * whole_rise(size);
    let strip =
        |[left, right]: [f32; 2], [low, high]: [f32; 2]| [[left, low], [right, low], [right, high], [left, high]];
    model.glow(wall.lerp_to_gamma(accent, 0.2), 1.0);
    for (side, [half, out]) in Direction::COMPASS.into_iter().zip([[wide, deep], [deep, wide]].into_iter().cycle()) {
        model.posed(facing(side), |model| {
            for rail in ringed_floors(size).skip(1).chain([size.floors()]).map(height) {
                model.sheet(&strip([-half, half], [rail - thick, rail]), -out);
            }
            model
                .mirrored(|model| model.sheet(&strip([half - thick * 1.5, half], [-0.35, height(size.floors())]), -out))
        });
    }
    shape
}

/// A piece for each two cells that join, so that the shader can leave out just those that are in the way.
fn pipes(shown: &ShownLevel) -> MeshData {
    let grid = &shown.level().grid;
    let colours = ThemePalette::of(shown.level().theme());
    let mut shape = MeshData::default();
    let is_open = |cell: &Cell| grid.tile(*cell) != Tile::Rock;
    for cell in grid.size().all_cells().filter(is_open) {
        let colour = colours.at_height(cell.floor as f32 / grid.size().floors() as f32);
        let pen = Pen { colour, half_width: 0.36, opacity: 1.0, lift: -0.1, style: 0 };
        for next in grid.size().neighbours(cell).filter(|next| *next > cell && is_open(next)) {
            pen.draw(&mut shape, ground_of(cell), ground_of(next));
        }
    }
    shape
}

fn threads(shown: &ShownLevel) -> MeshData {
    let grid = &shown.level().grid;
    let size = shown.size();
    let mut shape = MeshData::default();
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
        colour: palette::ABOVE,
        half_width: 0.12 * roominess * (stride as f32).sqrt(),
        opacity: 0.03 + 0.45 * roominess,
        lift: -0.1,
        style: style::ON_ANY_FLOOR,
    };
    for &[from, to] in tunnels.iter().take(MOST_TUNNELS) {
        pen.draw(&mut shape, ground_of(from), ground_of(to));
    }
    shape
}
