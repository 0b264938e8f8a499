//! Where floors are cut to the player's surroundings, masonry closes the cut, so that each is a slab and not a sheet.

use bevy::prelude::*;

use super::{
    camera::CameraView,
    layout::ground_of,
    material::{Look, MeshSpawner},
};
use crate::{
    app::{
        art::{MeshData, Model, build_cut},
        engine::Phase,
        state::{ShownLevel, ViewPlan},
    },
    dungeon::{Cell, Direction, Size},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_cut_edges.in_set(Phase::Build));
}

#[derive(Component, Clone)]
struct CutEdge;

fn spawn_cut_edges(
    mut spawner: MeshSpawner,
    mut built_for: Local<Option<[UVec2; 2]>>,
    old: Query<Entity, With<CutEdge>>,
    shown: Res<ShownLevel>,
    plan: Res<ViewPlan>,
    eye: Res<CameraView>,
) {
    let kept = eye.surroundings.map(|corners| corners.map(|corner| corner.round().as_uvec2()));
    if std::mem::replace(&mut *built_for, kept) == kept && !shown.is_changed() && !plan.is_changed() {
        return;
    }
    spawner.despawn(old);
    let (Some(kept), mut shape) = (kept, MeshData::default()) else { return };
    for floor in plan.floors() {
        for (cell, side) in cut_sides(shown.size(), floor, kept) {
            build_cut(&mut Model::new(&mut shape, ground_of(cell)), shown.level(), cell, side);
        }
    }
    spawner.spawn(&[Look::Stone], shape, CutEdge);
}

/// The sides of the cells that are kept, beyond which the level goes on.
fn cut_sides(size: Size, floor: u32, [low, high]: [UVec2; 2]) -> impl Iterator<Item = (Cell, Direction)> {
    let rows = low.y..high.y;
    let columns = low.x..high.x;
    let cells = rows.clone().flat_map(move |row| (low.x..high.x).map(move |column| Cell::new(floor, row, column)));
    let sides =
        cells.filter(move |&cell| size.contains(cell)).flat_map(|cell| Direction::COMPASS.map(|side| (cell, side)));
    sides.filter(move |&(cell, side)| {
        size.neighbour(cell, side).is_some_and(|next| !rows.contains(&next.row) || !columns.contains(&next.column))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    #[test]
    fn only_the_sides_beyond_which_the_level_goes_on_are_cut() {
        let sides = cut_sides(level("S../..E").size(), 0, [UVec2::ZERO, uvec2(2, 2)]);
        assert_eq!(Vec::from_iter(sides), [0, 1].map(|row| (Cell::new(0, row, 1), Direction::East)));
    }
}
