//! First person: the stone on all six sides of the cells that can be seen from where the eye is.

use std::collections::{HashSet, VecDeque};

use bevy::prelude::*;

use super::{
    actors::Actors,
    layout::ground_of,
    material::{Look, MeshSpawner},
    props::Props,
    surfaces::add_interior,
};
use crate::{
    app::{
        art::{MeshData, Model, build_arches, build_mouldings, build_open_pit, dress_passage},
        engine::Phase,
        state::{ShownLevel, ViewPlan},
    },
    dungeon::{Cell, Grid, Tile},
};

/// How far the lantern's light carries, in cells; the same as in `frame.wgsl`.
const REACH: f32 = 9.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_interior.in_set(Phase::Build));
}

#[derive(Component, Clone)]
struct Interior;

fn spawn_interior(
    mut spawner: MeshSpawner,
    mut built_for: Local<Option<[Cell; 2]>>,
    old: Query<Entity, With<Interior>>,
    shown: Res<ShownLevel>,
    plan: Res<ViewPlan>,
    actors: Res<Actors>,
) {
    // While the lantern glides, the eye may be in the cell that it leaves or the one that it enters.
    let place = actors.lantern.position - vec3(0.5, 0.0, 0.5);
    let last = shown.size().last_cell();
    let cell = |place: Vec3| {
        Cell::new((place.y as u32).min(last.floor), (place.z as u32).min(last.row), (place.x as u32).min(last.column))
    };
    let from = plan.is_inside.then(|| [cell(place.floor()), cell(place.ceil())]);
    if std::mem::replace(&mut *built_for, from) == from && !shown.is_changed() {
        return;
    }
    spawner.despawn(old);
    let (level, Some(from)) = (shown.in_the_light(), from) else { return };
    let mut stone = MeshData::default();
    let mut arches = MeshData::default();
    let mut props = Props::default();
    for cell in in_sight(&level.grid, from) {
        add_interior(&mut stone, &level.grid, cell);
        match level.grid.tile(cell) {
            Tile::Air if level.is_exit(cell) => props.add_border_exit(cell),
            // The ring at the start would fill the view.
            Tile::Start => {}
            // Its drop is a real one here.
            Tile::Pit if level.grid.tile_near(cell, [-1, 0, 0]) != Tile::Rock => {
                build_open_pit(&mut Model::new(&mut props.solid, ground_of(cell)), level.theme())
            }
            _ => props.add_tile(&level.grid, cell),
        }
        if cell.distance(from[0]) < if shown.is_crowded() { 5 } else { 8 } {
            build_arches(&mut Model::new(&mut arches, ground_of(cell)), level, cell);
            build_mouldings(&mut Model::new(&mut arches, ground_of(cell)), level, cell);
            dress_passage(&mut Model::new(&mut props.solid, ground_of(cell)), level, cell);
        }
        if !shown.is_crowded() || cell.distance(from[0]) <= 1 {
            props.add_openings(&level.grid, cell);
        }
    }
    for (look, shape) in
        [(Look::Interior, stone), (Look::Stone, arches), (Look::Prop, props.solid), (Look::Decal, props.flat)]
    {
        spawner.spawn(&[look], shape, Interior);
    }
}

/// A line of sight only ever leads further from the eye, so a flood that does the same finds all that
/// can be seen. The nearest cells come first, which spares shading what they hide.
fn in_sight(grid: &Grid, from: [Cell; 2]) -> Vec<Cell> {
    let mut cells = Vec::new();
    let mut listed = HashSet::new();
    for eye in from.into_iter().filter(|&eye| grid.tile(eye) != Tile::Rock) {
        let mut waiting = VecDeque::from([eye]);
        let mut seen = HashSet::new();
        while let Some(cell) = waiting.pop_front() {
            if listed.insert(cell) {
                cells.push(cell);
            }
            let around = grid.size().neighbours(cell);
            let onward = around.filter(|&next| {
                next.distance(eye) > cell.distance(eye) && ground_of(next).distance(ground_of(eye)) <= REACH
            });
            waiting.extend(onward.filter(|&next| grid.tile(next) != Tile::Rock && seen.insert(next)));
        }
    }
    cells
}
