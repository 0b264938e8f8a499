//! What ties cells together: a faint thread up each shaft, and light on both ends of the shaft or portal at hand.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    actors::Actors,
    layout::ground_of,
    material::{Look, MeshSpawner},
    nearby::Spotlight,
    pen::{Pen, style},
};
use crate::{
    app::{
        art::{Decal, MeshData, add_decal, palette, ways},
        engine::Phase,
        state::{ShownLevel, ViewPlan},
    },
    dungeon::{Cell, Direction, Grid, Tile},
};

/// In a larger floor the threads would be a fog.
const MOST_CELLS_THREADED: usize = 600;
/// More threads than this would be a tangle between staggered floors.
const MOST_SLANTING: usize = 14;
const LIGHT: Color32 = Color32::from_rgb(255, 244, 214);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_threads, light_ends).in_set(Phase::Build));
}

#[derive(Component, Clone)]
struct Thread;

#[derive(Component, Clone)]
struct ShaftLink;

fn spawn_threads(
    mut spawner: MeshSpawner,
    old: Query<Entity, With<Thread>>,
    shown: Res<ShownLevel>,
    plan: Res<ViewPlan>,
) {
    if !shown.is_changed() && !plan.is_changed() {
        return;
    }
    spawner.despawn(old);
    let size = shown.size();
    let floors = plan.floors();
    if plan.stacks_floors && !shown.is_crowded() && size.floor_cells() <= MOST_CELLS_THREADED {
        let above_the_lowest =
            (*floors.start() as usize + 1) * size.floor_cells()..(*floors.end() as usize + 1) * size.floor_cells();
        let holes: Vec<Cell> = above_the_lowest
            .map(|index| size.cell(index))
            .filter(|&cell| leads_down(&shown.level().grid, cell))
            .collect();
        let style = if holes.len() > MOST_SLANTING { style::THREAD } else { 0 };
        let pen = Pen { colour: LIGHT, half_width: 0.02, opacity: 0.55, lift: 0.0, style };
        let mut shape = MeshData::default();
        for cell in holes {
            pen.draw(&mut shape, ground_of(cell) - Vec3::Y, ground_of(cell));
        }
        spawner.spawn(&[Look::Ribbon], shape, Thread);
    }
}

fn leads_down(grid: &Grid, cell: Cell) -> bool {
    ways(grid, cell)[1] || (grid.tile(cell) == Tile::Pit && grid.tile_near(cell, [-1, 0, 0]) != Tile::Rock)
}

/// The pairs of cells to tie together for whoever stands on `cell` or points at it, each with its colour.
fn links(shown: &ShownLevel, cell: Cell, reach: u32) -> Vec<([Cell; 2], Color32)> {
    let grid = &shown.level().grid;
    let size = shown.size();
    let shafts = [(ways(grid, cell)[0], Direction::Up), (leads_down(grid, cell), Direction::Down)];
    let ends = shafts.into_iter().filter(|&(open, _)| open).filter_map(|(_, way)| size.neighbour(cell, way));
    let portals = || shown.listed_pieces().iter().copied().filter(|(_, tile)| matches!(tile, Tile::Portal(_)));
    let twins = portals().filter(|&(near, _)| near.floor == cell.floor && near.distance(cell) <= reach).flat_map(
        |(near, tile)| {
            portals()
                .filter(move |&(twin, its)| its == tile && twin != near)
                .map(move |(twin, _)| ([near, twin], palette::tile(tile)))
        },
    );
    ends.map(|end| ([cell, end], LIGHT)).chain(twins).collect()
}

fn light_ends(
    mut spawner: MeshSpawner,
    mut lit: Local<[Option<Cell>; 2]>,
    old: Query<Entity, With<ShaftLink>>,
    shown: Res<ShownLevel>,
    plan: Res<ViewPlan>,
    actors: Res<Actors>,
    spotlight: Res<Spotlight>,
) {
    let cells = [actors.state.map(|state| state.cell).filter(|_| !actors.is_moving()), spotlight.0];
    if std::mem::replace(&mut *lit, cells) == cells && !shown.is_changed() && !plan.is_changed() {
        return;
    }
    spawner.despawn(old);
    let mut lines = MeshData::default();
    let mut rings = MeshData::default();
    let at_hand = cells
        .into_iter()
        .zip([1, 0])
        .filter_map(|(cell, reach)| Some((cell.filter(|&cell| shown.size().contains(cell))?, reach)));
    for (ends, colour) in at_hand.flat_map(|(cell, reach)| links(&shown, cell, reach)) {
        if plan.stacks_floors || (plan.draws_one_floor && colour != LIGHT) {
            let ring = if colour == LIGHT { palette::PLAYER } else { colour };
            for end in ends {
                add_decal(&mut rings, ground_of(end), Decal::Ring, ring, Vec2::Y * 1.12);
            }
            let style = if colour == LIGHT { 0 } else { style::DASHED | style::SOON };
            Pen { colour: ring, half_width: 0.024, opacity: 0.8, lift: 0.02, style }.draw(
                &mut lines,
                ground_of(ends[0]),
                ground_of(ends[1]),
            );
        }
    }
    spawner.spawn(&[Look::Ribbon], lines, ShaftLink);
    spawner.spawn(&[Look::Decal], rings, ShaftLink);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    #[test]
    fn a_shaft_is_tied_to_its_other_end_and_a_portal_at_hand_to_its_twin() {
        let shown = ShownLevel::new(level("S1#2E|.#12#"));
        let tied: Vec<_> =
            links(&shown, Cell::default(), 1).into_iter().map(|(ends, _)| ends.map(Cell::to_array)).collect();
        assert_eq!(tied, [[[0, 0, 0], [1, 0, 0]], [[0, 0, 1], [1, 0, 2]]]);
    }
}
