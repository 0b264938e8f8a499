//! The whole view: the block cut open, with its air as a network of walkways, and as threads where that is too much.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    material::{Look, MeshSpawner},
    pen::{Pen, style},
};
use crate::app::view::art::{
    Luck, Model, Shape, barring, build_ladder, build_tile, facing, piece_size, polygon, scaled,
};
use crate::{
    app::{
        base::{
            Phase,
            palette::{self, Stonework},
        },
        model::{Playback, ShownLevel, Traces, View, Viewpoint},
        view::{
            actors::Actors,
            layout::{MOST_WALKWAYS, ground_of, is_small, ringed_floors, whole_rise},
        },
    },
    dungeon::{Cell, Direction, Grid, Size, Tile},
};

/// A larger level is coarsened to about this many cells.
const MOST_CELLS: usize = 1 << 15;
/// More tunnels than this would be a fog, and only the longest are drawn.
const MOST_TUNNELS: usize = 2500;
/// A cave with no more ground than this has all of it drawn.
const MOST_TERRACES: usize = 3000;
const MOST_PROPS: usize = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_ghost, spawn_walkways).in_set(Phase::Build));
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
struct Walkways;

fn spawn_ghost(
    mut spawner: MeshSpawner,
    ghost: Query<Entity, With<Ghost>>,
    mut had_route: Local<bool>,
    (shown, viewpoint, traces): (Res<ShownLevel>, Res<Viewpoint>, Res<Traces>),
) {
    let (whole, has_route) = (viewpoint.view == View::Whole, traces.route_legs().next().is_some());
    if std::mem::replace(&mut *had_route, has_route) == has_route && !shown.is_changed() && ghost.is_empty() != whole {
        return;
    }
    spawner.despawn(ghost);
    if whole {
        let faint =
            Pen { colour: palette::ABOVE, half_width: 0.012, opacity: 0.4, lift: -0.1, style: style::ON_ANY_FLOOR };
        let mut props = Shape::default();
        for (cell, tile) in shown.level().grid.features().take(MOST_PROPS) {
            let size = piece_size(&shown.level().grid, cell);
            Model::new(&mut props, ground_of(cell)).posed(scaled(size, size, size), |model| {
                build_tile(model, tile, barring(&shown.level().grid, cell));
                model
            });
        }
        // A route stands out best with little else around it.
        if !has_route {
            spawner.spawn(&[Look::Ghost], ghost_of(&shown, faint), Ghost);
        }
        spawner.spawn(&[Look::Prop], props, Ghost);
        if !is_small(&shown.whole().grid) && !shown.is_dark() {
            spawner.spawn(&[Look::Stone], shell(shown.size(), Stonework::of(shown.level().theme())), Ghost);
        }
    }
}

fn spawn_walkways(
    mut spawner: MeshSpawner,
    mut built_for: Local<Option<Cell>>,
    old: Query<Entity, With<Walkways>>,
    (shown, viewpoint, actors, traces): (Res<ShownLevel>, Res<Viewpoint>, Res<Actors>, Res<Traces>),
    playback: Option<Res<Playback>>,
) {
    // In a large level they would hide the water.
    let is_wanted = viewpoint.view == View::Whole
        && (playback.is_none_or(|playback| playback.showing.water_hidden) || is_small(&shown.whole().grid));
    let from = is_wanted.then(|| actors.state.unwrap_or_default().cell).filter(|&cell| shown.size().contains(cell));
    if std::mem::replace(&mut *built_for, from) == from && !shown.is_changed() && !traces.is_changed() {
        return;
    }
    spawner.despawn(old);
    let (grid, Some(from)) = (&shown.level().grid, from) else { return };
    let Stonework { ground, accent, wall, shade, sky, .. } = Stonework::of(shown.level().theme());
    let in_order = Vec::from_iter(traces.route_legs().take(MOST_WALKWAYS).map(|leg| leg.to));
    let route = BTreeSet::from_iter(in_order.iter().copied());
    // Its walkways turn from the lantern's colour to the exit's, which tells their order where they cross.
    let shares = (0u16..).map(|made| f32::from(made) / in_order.len() as f32);
    let hues = BTreeMap::from_iter(in_order.iter().zip(shares.map(along_the_way)));
    let most = match shown.is_dark() {
        _ if shown.is_crowded() || !route.is_empty() => 20,
        true => MOST_WALKWAYS,
        false => MOST_WALKWAYS / 5,
    };
    let (cells, rise, is_small) =
        (&solid_cells(&shown, from, most) | &route, whole_rise(grid.size()), is_small(&shown.whole().grid));
    let mut shape = Shape::default();
    for &cell in &cells {
        let model = &mut Model::new(&mut shape, ground_of(cell));
        // Among so many, only those near the player stand out.
        let remoteness = if is_small || route.contains(&cell) {
            0.0
        } else {
            (ground_of(cell).distance(ground_of(from)) / 9.0).min(1.0)
        };
        let top = ground
            .lerp_to_gamma(accent, 0.45 * (cell.floor % 2) as f32)
            .lerp_to_gamma(wall, 0.12 * ((cell.row + cell.column) % 2) as f32)
            .lerp_to_gamma(wall, 0.6 * remoteness);
        let top = hues.get(&cell).copied().filter(|_| !is_small).unwrap_or(top);
        // Three strips, each as long as the air that it leads on to.
        let is_air =
            |rows, columns| grid.size().offset(cell, [0, rows, columns]).is_some_and(|near| cells.contains(&near));
        for columns in -1..=1 {
            let has = |rows| is_air(rows, columns) && is_air(rows, 0) && is_air(0, columns);
            let [north, south] = [-1, 1].map(|rows| if has(rows) { 0.5 } else { 0.31 });
            if has(0) {
                let (x, half) = (columns as f32 * 0.405, if columns == 0 { 0.31 } else { 0.095 });
                model
                    .paint(wall.lerp_to_gamma(shade, 0.5 * remoteness))
                    .block([x, -0.14, (south - north) / 2.0], [half, 0.138, (north + south) / 2.0]);
                model
                    .paint(top)
                    .mat(&[[x - half, -south], [x + half, -south], [x + half, north], [x - half, north]], 0.0);
            }
        }
        if grid.tile_near(cell, [1, 0, 0]) == Tile::Pit {
            // A drop has no ladder.
            model.glow(palette::tile(Tile::Pit), 1.0);
            for height in (1..(rise * 2.5) as u8).map(|step| f32::from(step) / 2.5) {
                model.lathe(4, &[[0.0, height - 0.16], [0.09, height], [0.0, height]]);
            }
        } else if cells.contains(&Cell { floor: cell.floor + 1, ..cell }) {
            model.paint(palette::rgb(0xC08A48).lerp_to_gamma(wall, remoteness));
            if is_small {
                model.posed(scaled(0.9, rise - 0.1, 1.0), |model| build_ladder(model, (rise * 3.0) as u8));
            } else {
                model.lathe(4, &[[0.13, 0.0], [0.13, rise - 0.1]]);
            }
            Model::new(&mut shape, ground_of(cell) + Vec3::Y).glow(palette::WELL, 1.0).mat(&polygon(8, 0.25), 0.004);
        }
    }
    // A pier under each climb of the route tells how high it runs, where nothing else is drawn to tell that.
    let needs_pier = |cell: &&Cell| {
        route.contains(&Cell { floor: cell.floor + 1, ..**cell })
            && !is_small
            && !shown.is_crowded()
            && !shown.is_dark()
    };
    for cell in route.iter().filter(needs_pier) {
        let profile = [[0.2, -0.35 - cell.floor as f32 * rise], [0.08, -0.2]];
        Model::new(&mut shape, ground_of(*cell)).paint(wall.lerp_to_gamma(shade, 0.2)).lathe(4, &profile);
    }
    let is_ground = |&cell: &Cell| grid.tile(cell) != Tile::Rock && grid.tile_near(cell, [-1, 0, 0]) == Tile::Rock;
    let is_cave = shown.is_crowded() && stride(grid.size()) == 1;
    let terraces: Vec<Cell> = grid.size().all_cells().take_while(|_| is_cave).filter(is_ground).collect();
    for &cell in terraces.iter().filter(|cell| terraces.len() <= MOST_TERRACES && !cells.contains(cell)) {
        let height = cell.floor as f32 / grid.size().floors() as f32;
        let colour =
            sky[1].lerp_to_gamma(accent, (height * 2.0).min(1.0)).lerp_to_gamma(ground, (height * 2.0 - 1.0).max(0.0));
        let is_by_route = route.is_empty() || route.iter().any(|passed| passed.distance(cell) <= 3);
        let colour = if is_by_route { colour } else { wall.lerp_to_gamma(colour, 0.62) };
        Model::new(&mut shape, ground_of(cell))
            .paint(colour)
            .lathe(4, &[[0.707, -0.3], [0.707, 0.0]])
            .mat(&polygon(4, 0.707), 0.0);
    }
    // A maze keeps the plan of its lowest floor, so that it is still seen to be one.
    let has_plan =
        !is_small && !shown.is_crowded() && !shown.is_dark() && grid.size().floor_cells() <= MOST_TERRACES * 2;
    for cell in grid.size().all_cells().take_while(|cell| has_plan && cell.floor == 0) {
        let model = &mut Model::new(&mut shape, ground_of(cell));
        if grid.tile(cell) != Tile::Rock {
            model.paint(wall.lerp_to_gamma(ground, 0.12)).mat(&polygon(4, 0.707), -0.3);
        }
    }
    spawner.spawn(&[Look::Stone], shape, Walkways);
    if !is_small {
        spawner.spawn(&[Look::Ribbon, Look::RibbonBehind], plumb_lines(from, shown.exits().first().copied()), Walkways);
    }
}

fn along_the_way(share: f32) -> Color32 {
    palette::PLAYER
        .lerp_to_gamma(Color32::WHITE, (share * 2.0).min(1.0))
        .lerp_to_gamma(palette::EXIT, (share * 2.0 - 1.0).max(0.0))
}

/// A line down to the base tells how high each is.
fn plumb_lines(player: Cell, exit: Option<Cell>) -> Shape {
    let mut lines = Shape::default();
    for (cell, colour) in [(Some(player), palette::PLAYER), (exit, palette::EXIT)] {
        if let Some(top) = cell.filter(|cell| cell.floor > 0).map(ground_of) {
            let pen = Pen { colour, half_width: 0.02, opacity: 0.35, lift: 0.0, style: style::ON_ANY_FLOOR };
            pen.draw(&mut lines, top.with_y(0.0), top);
        }
    }
    lines
}

/// The air that is drawn solid: all of it in a small level, and in a large one what is nearest to `from`.
fn solid_cells(shown: &ShownLevel, from: Cell, most: usize) -> BTreeSet<Cell> {
    let grid = &shown.level().grid;
    let is_open = |cell: &Cell| grid.tile(*cell) != Tile::Rock;
    if is_small(&shown.whole().grid) {
        return grid.size().all_cells().filter(is_open).collect();
    }
    let (mut cells, mut waiting) = (BTreeSet::from([from]), VecDeque::from([from]));
    while let Some(cell) = waiting.pop_front().filter(|_| cells.len() < most) {
        waiting.extend(grid.size().neighbours(cell).filter(|next| is_open(next) && cells.insert(*next)));
    }
    cells
}

/// The block's base, and its walls, which face inward so that only the far ones are seen. A course of stone is ringed
/// for each floor that is numbered.
fn shell(size: Size, Stonework { wall, shade, .. }: Stonework) -> Shape {
    let (mut shape, luck) = (Shape::default(), &mut Luck::of([0; 3]));
    let [wide, deep] = [size.columns(), size.rows()].map(|side| side as f32 / 2.0);
    let (model, thick) = (&mut Model::new(&mut shape, vec3(wide, 0.0, deep)), wide.max(deep) / 14.0);
    model.paint(wall.lerp_to_gamma(shade, 0.45)).block([0.0, -0.35 - thick, 0.0], [wide + thick, thick, deep + thick]);
    let heights: Vec<f32> =
        ringed_floors(size).chain([size.floors()]).map(|floor| floor as f32 * whole_rise(size)).collect();
    for (side, [half, out]) in Direction::COMPASS.into_iter().zip([[wide, deep], [deep, wide]].into_iter().cycle()) {
        for (course, &[low, high]) in (0u8..).zip(heights.array_windows()) {
            let joints = (0..=6u8)
                .map(|joint| ((f32::from(joint) - f32::from(course % 2) / 2.0) * 0.4 - 1.0).clamp(-1.0, 1.0) * half);
            for &[left, right] in Vec::from_iter(joints).array_windows().filter(|[left, right]| left < right) {
                let ([left, low], [right, high]) =
                    ([left + thick * 0.04, low - 0.35], [right, high - 0.35 - thick * 0.1]);
                model.posed(facing(side), |model| {
                    model
                        .paint(wall.lerp_to_gamma(shade, luck.within(0.7..0.84) - 0.04 * f32::from(course)))
                        .sheet(&[[left, low], [right, low], [right, high], [left, high]], -out)
                });
            }
        }
    }
    shape
}

fn ghost_of(shown: &ShownLevel, faint: Pen) -> Shape {
    let (grid, size, mut shape) = (&shown.level().grid, shown.size(), Shape::default());
    if is_small(&shown.whole().grid) {
        return shape;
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
    let pen = Pen { half_width: 0.12 * roominess * (stride as f32).sqrt(), opacity: 0.03 + 0.45 * roominess, ..faint };
    tunnels.iter().take(MOST_TUNNELS).for_each(|&[from, to]| pen.draw(&mut shape, ground_of(from), ground_of(to)));
    shape
}
