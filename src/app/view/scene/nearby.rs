//! What is drawn only near the player or the cursor: the passages above, and in a cave the ways up and down.

use bevy::prelude::*;

use super::{
    material::{Look, MeshSpawner},
    props::Props,
    ribbon::{Pen, style},
};
use crate::app::view::art::Shape;
use crate::{
    app::{
        base::{Phase, palette},
        model::{ShownLevel, View, Viewpoint},
        view::{
            actors::Actors,
            layout::{ground_of, toward},
        },
    },
    dungeon::{Cell, Direction, Grid, Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>().add_systems(Update, spawn_nearby.in_set(Phase::Build));
}

/// The cell whose surroundings are drawn in place of the lantern's.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Spotlight(pub Option<Cell>);

#[derive(Component, Clone)]
struct Nearby;

fn spawn_nearby(
    mut spawner: MeshSpawner,
    mut built_for: Local<Option<Cell>>,
    old: Query<Entity, With<Nearby>>,
    (shown, viewpoint): (Res<ShownLevel>, Res<Viewpoint>),
    (actors, spotlight): (Res<Actors>, Res<Spotlight>),
) {
    let centre = spotlight.0.or(actors.state.map(|state| state.cell)).filter(|&cell| shown.size().contains(cell));
    if centre == *built_for && !shown.is_changed() && !viewpoint.is_changed() {
        return;
    }
    *built_for = centre;
    spawner.despawn(old);
    let Some(centre) = centre else { return };
    let grid = &shown.level().grid;
    if shown.is_crowded() && matches!(viewpoint.view, View::Slice | View::Exploded) {
        let mut props = Props::default();
        within(grid, centre, 0, 1).for_each(|cell| props.add_ways(grid, cell));
        spawner.spawn(&[Look::Prop], props.solid, Nearby);
    }
    if viewpoint.view == View::Slice && viewpoint.floor == centre.floor {
        spawner.spawn(&[Look::Ribbon], outline_above(grid, centre), Nearby);
    }
}

/// The cells `floors` above `centre` and at most `moves` to the side of it.
fn within(grid: &Grid, centre: Cell, floors: i32, moves: i32) -> impl Iterator<Item = Cell> {
    (-moves..=moves)
        .flat_map(move |rows| (rows.abs() - moves..=moves - rows.abs()).map(move |columns| [floors, rows, columns]))
        .filter_map(move |offset| grid.size().offset(centre, offset))
}

fn outline_above(grid: &Grid, centre: Cell) -> Shape {
    const REACH: i32 = 3;
    let mut shape = Shape::default();
    for cell in within(grid, centre, 1, REACH).filter(|&cell| grid.tile(cell) != Tile::Rock) {
        let nearness = 1.0 - (cell.distance(centre) - 1) as f32 / (REACH + 1) as f32;
        let pen = Pen {
            colour: palette::ABOVE,
            half_width: 0.008,
            opacity: 0.4 * nearness * nearness,
            lift: 0.0,
            style: style::ON_ANY_FLOOR,
        };
        for side in Direction::COMPASS.into_iter().filter(|side| grid.tile_near(cell, side.offset()) == Tile::Rock) {
            let (edge, along) = (ground_of(cell) + toward(side) / 2.0, toward(side.turned(1)) / 2.0);
            pen.draw(&mut shape, edge - along, edge + along);
        }
    }
    shape
}
