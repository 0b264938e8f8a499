//! The ground that the whole view draws solid: walkways, a cave's terraces, and the plan under a maze.

use std::collections::{BTreeSet, VecDeque};

use bevy::prelude::*;

use super::{
    beacons::spawn_beacons,
    frame::WaterLevel,
    layout::{ground_of, whole_rise},
    material::{Look, MeshSpawner},
    pen::{Pen, style},
    scene_view::SceneView,
    whole::stride,
};
use crate::{
    app::{
        art::{ArtRng, MeshData, Model, build_ladder, build_spur, palette, palette::ThemePalette, polygon, scaled},
        engine::Phase,
        state::{MOST_WALKWAYS, ShownLevel},
    },
    dungeon::{Cell, Grid, Tile},
    itinerary::Step,
};

/// A cave with no more ground than this has all of it drawn.
const MOST_TERRACES: usize = 3000;
/// So much is drawn of a larger one, or around a route, which more would hide.
const NEAREST_TERRACES: usize = 700;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_walkways.in_set(Phase::Build).after(spawn_beacons));
}

#[derive(Component, Clone)]
struct Walkways;

fn spawn_walkways(
    mut spawner: MeshSpawner,
    mut built_for: Local<Option<Cell>>,
    old: Query<Entity, With<Walkways>>,
    scene: SceneView,
    water: Res<WaterLevel>,
) {
    let SceneView { shown, plan, actors, overlay, beacons, .. } = scene;
    // In a large level they would hide the water.
    let is_wanted = plan.draws_air && !(water.is_shown && plan.is_block);
    let from = is_wanted.then(|| actors.state.unwrap_or_default().cell).filter(|&cell| shown.size().contains(cell));
    if std::mem::replace(&mut *built_for, from) == from && !shown.is_changed() && !overlay.is_changed() {
        return;
    }
    spawner.despawn(old);
    let Some(from) = from else { return };
    let route = BTreeSet::from_iter(overlay.route_steps().iter().take(MOST_WALKWAYS).map(Step::to));
    let most = match shown.is_dark() {
        true => MOST_WALKWAYS,
        _ if shown.is_crowded() || !route.is_empty() => 10,
        false => 28,
    };
    let cells = solid_cells(&shown, from, most);
    let mut shape = MeshData::default();
    add_walkways(&mut shape, &shown, &cells, from);
    if !shown.is_small() {
        if shown.is_crowded() {
            let ground = terraces(&shown.level().grid, from, &route).into_iter().filter(|cell| !cells.contains(cell));
            add_terraces(&mut shape, &shown, ground, !route.is_empty());
        } else if !shown.is_dark() && !route.is_empty() {
            add_plan(&mut shape, &shown);
        }
        spawner.spawn(
            &[Look::Ribbon, Look::RibbonBehind],
            plumb_lines(from, beacons.0.first().map(|beacon| beacon.exit)),
            Walkways,
        );
    }
    spawner.spawn(&[Look::Stone], shape, Walkways);
}

fn add_walkways(shape: &mut MeshData, shown: &ShownLevel, cells: &BTreeSet<Cell>, from: Cell) {
    let grid = &shown.level().grid;
    let rise = whole_rise(shown.size());
    let is_small = shown.is_small();
    let ThemePalette { ground, accent, wall, shade, .. } = ThemePalette::of(shown.level().theme());
    for &cell in cells {
        let model = &mut Model::new(shape, ground_of(cell));
        // Among so many, only those near the player stand out.
        let remoteness = if is_small { 0.0 } else { (ground_of(cell).distance(ground_of(from)) / 9.0).min(1.0) };
        let top = ground
            .lerp_to_gamma(accent, 0.25 * (cell.floor % 2) as f32)
            .lerp_to_gamma(wall, 0.12 * ((cell.row + cell.column) % 2) as f32)
            .lerp_to_gamma(wall, 0.6 * remoteness);
        if is_small && !shown.is_dark() {
            build_spur(model, shown.level(), cell);
        }
        // Three strips, each as long as the air that it leads on to.
        let is_air =
            |rows, columns| grid.size().offset(cell, [0, rows, columns]).is_some_and(|near| cells.contains(&near));
        for columns in -1..=1 {
            let has = |rows| is_air(rows, columns) && is_air(rows, 0) && is_air(0, columns);
            let [north, south] = [-1, 1].map(|rows| if has(rows) { 0.5 } else { 0.31 });
            if has(0) {
                let x = columns as f32 * 0.405;
                let half = if columns == 0 { 0.31 } else { 0.095 };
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
            Model::new(shape, ground_of(cell) + Vec3::Y).glow(palette::WELL, 1.0).mat(&polygon(8, 0.25), 0.004);
        }
    }
}

/// The ground of a cave that lies nearest to the route, or else to the player.
fn terraces(grid: &Grid, player: Cell, route: &BTreeSet<Cell>) -> Vec<Cell> {
    let is_ground = |&cell: &Cell| grid.tile(cell) != Tile::Rock && grid.tile_near(cell, [-1, 0, 0]) == Tile::Rock;
    let is_whole = stride(grid.size()) == 1;
    let mut ground: Vec<Cell> = grid.size().all_cells().take_while(|_| is_whole).filter(is_ground).collect();
    if !route.is_empty() || ground.len() > MOST_TERRACES {
        ground.sort_by_cached_key(|&cell| route.iter().chain([&player]).map(|passed| passed.distance(cell)).min());
        ground.truncate(NEAREST_TERRACES);
    }
    ground
}

fn add_terraces(shape: &mut MeshData, shown: &ShownLevel, ground: impl Iterator<Item = Cell>, has_route: bool) {
    let grid = &shown.level().grid;
    let colours = ThemePalette::of(shown.level().theme());
    for cell in ground {
        let colour = colours.at_height(cell.floor as f32 / grid.size().floors() as f32);
        // A route is pale, and needs darker ground.
        let side = colours.wall;
        let dimmed = if has_route { 0.42 } else { 0.0 };
        let top = colour.lerp_to_gamma(colours.ground, 0.55).lerp_to_gamma(side, dimmed);
        let model = &mut Model::new(shape, ground_of(cell));
        let rng = &mut ArtRng::of(cell.to_array());
        model.paint(top.lerp_to_gamma(side, rng.within(0.0..0.14))).mat(&polygon(4, 0.707), 0.0);
        model.paint(side.lerp_to_gamma(colours.shade, rng.within(0.0..0.3)));
        model.lathe(4, &[[0.3, -rng.within(0.6..1.2)], [0.707, -0.3], [0.707, 0.0]]);
    }
}

/// Under a route through a maze: the plan of the lowest floor, so that it is still seen to be one.
fn add_plan(shape: &mut MeshData, shown: &ShownLevel) {
    let grid = &shown.level().grid;
    let ThemePalette { ground, wall, .. } = ThemePalette::of(shown.level().theme());
    let has_plan = grid.size().floor_cells() <= MOST_TERRACES * 2;
    let lowest = grid.size().all_cells().take_while(|cell| has_plan && cell.floor == 0);
    for cell in lowest.filter(|&cell| grid.tile(cell) != Tile::Rock) {
        Model::new(shape, ground_of(cell)).paint(wall.lerp_to_gamma(ground, 0.03)).mat(&polygon(4, 0.707), -0.3);
    }
}

/// A line down to the base tells how high each is.
fn plumb_lines(player: Cell, exit: Option<Cell>) -> MeshData {
    let mut lines = MeshData::default();
    for (cell, colour) in [(Some(player), palette::PLAYER), (exit, palette::EXIT)] {
        if let Some(top) = cell.filter(|cell| cell.floor > 0).map(ground_of) {
            let pen = Pen { colour, half_width: 0.05, opacity: 0.6, lift: 0.0, style: style::ON_ANY_FLOOR };
            pen.draw(&mut lines, top.with_y(0.0), top);
        }
    }
    lines
}

/// The air that is drawn solid: all of it in a small level, and in a large one what is nearest to `from`.
fn solid_cells(shown: &ShownLevel, from: Cell, most: usize) -> BTreeSet<Cell> {
    let grid = &shown.level().grid;
    let is_open = |cell: &Cell| grid.tile(*cell) != Tile::Rock;
    if shown.is_small() {
        return grid.size().all_cells().filter(is_open).collect();
    }
    let mut cells = BTreeSet::from([from]);
    let mut waiting = VecDeque::from([from]);
    while let Some(cell) = waiting.pop_front().filter(|_| cells.len() < most) {
        waiting.extend(grid.size().neighbours(cell).filter(|next| is_open(next) && cells.insert(*next)));
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    #[test]
    fn of_a_cave_with_too_much_ground_the_nearest_is_drawn() {
        let grid = level(&vec![".".repeat(60); 60].join("/")).grid;
        let player = Cell::default();
        let far = Cell::new(0, 59, 59);
        let drawn = [BTreeSet::new(), BTreeSet::from([far])].map(|route| terraces(&grid, player, &route));
        assert_eq!(
            drawn.map(|cells| (cells.len(), cells.contains(&far))),
            [(NEAREST_TERRACES, false), (NEAREST_TERRACES, true)]
        );
    }
}
