//! What fills a shaft from below is shown in its hole, since that decides whether anything falls.

use bevy::prelude::*;

use super::{
    actors::Actors,
    layout::ground_of,
    material::{Look, MeshSpawner},
};
use crate::{
    app::{
        art::{MeshData, Model, build_plug},
        engine::Phase,
        state::{Piece, ShownLevel, ViewPlan},
    },
    dungeon::{Cell, Direction, State, Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_plugs.in_set(Phase::Build));
}

#[derive(Component, Clone)]
struct Plug;

/// Each hole that is filled, with the boulder, minotaur or shut gate that is under it.
fn plugs(shown: &ShownLevel, state: Option<State>) -> Vec<(Cell, Tile)> {
    let is_gate = |&&(_, tile): &&(Cell, Tile)| matches!(tile, Tile::Gate { .. });
    let heavy = shown.dungeon().ok().zip(state).into_iter().flat_map(|(dungeon, state)| dungeon.heavy_things(state));
    let plug = |(cell, _): (Cell, Tile)| {
        let hole =
            shown.size().neighbour(cell, Direction::Up).filter(|&hole| shown.level().grid.tile(hole) != Tile::Rock)?;
        let Piece(tile, _) = shown.pieces_at(cell, state).last()?;
        (tile.is_heavy() || tile == Tile::Gate { starts_open: false }).then_some((hole, tile))
    };
    let mut plugs = Vec::from_iter(shown.listed_pieces().iter().filter(is_gate).copied().chain(heavy).filter_map(plug));
    plugs.sort_by_key(|&(hole, _)| hole);
    plugs.dedup();
    plugs
}

fn spawn_plugs(
    mut spawner: MeshSpawner,
    mut built_for: Local<Option<State>>,
    old: Query<Entity, With<Plug>>,
    shown: Res<ShownLevel>,
    plan: Res<ViewPlan>,
    actors: Res<Actors>,
) {
    let state = actors.state_in_view();
    if std::mem::replace(&mut *built_for, state) == state && !shown.is_changed() && !plan.is_changed() {
        return;
    }
    spawner.despawn(old);
    let mut shape = MeshData::default();
    // The other views show the thing itself, through the hole or close under it.
    for (hole, tile) in plugs(&shown, state).into_iter().filter(|_| plan.draws_cubes) {
        build_plug(&mut Model::new(&mut shape, ground_of(hole)), tile);
    }
    spawner.spawn(&[Look::Prop], shape, Plug);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dungeon::testing::level, run::Run};

    #[test]
    fn a_hole_is_plugged_by_a_shut_gate_or_a_fallen_boulder_and_not_by_an_open_gate() {
        let shown = ShownLevel::new(level("##.#+##|S@.L.LE"));
        let after = |moves| {
            let state = Run::replay(shown.dungeon().unwrap().clone(), moves).unwrap().state();
            Vec::from_iter(
                plugs(&shown, Some(state)).into_iter().map(|(hole, tile)| (hole.column, char::from(tile.symbol()))),
            )
        };
        assert_eq!([after(""), after("E"), after("EEE")], [vec![(4, '+')], vec![(2, '@'), (4, '+')], vec![(2, '@')]]);
    }
}
