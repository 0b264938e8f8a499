//! The maze in the whole view: a pane for each cell's ground and a line up each shaft, to be seen through. Each knows
//! how many moves it is from the route, so the maze fades in from there outward, the turnings not taken first.

use std::collections::{HashMap, VecDeque};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    layout::ground_of,
    material::{Look, MeshSpawner},
    scene_view::SceneView,
};
use crate::{
    app::{
        art::{
            CORNERS, MeshData, Vertex, coloured,
            palette::{ThemePalette, rgb},
            ways,
        },
        engine::{Activity, Job, Phase},
        state::PathOverlay,
    },
    dungeon::{Cell, Grid, Level, Tile},
    itinerary::Step,
};

/// Of a larger level only so many cells are drawn, the nearest to the route or the lantern.
const MOST_CELLS: usize = 1 << 15;
/// The distance of what no passage leads to.
const FAR: u32 = 10_000;
/// It is none of the route's colours.
const GLASS: Color32 = rgb(0x93A2C8);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_ghost.in_set(Phase::Build));
}

/// For `ghost.wgsl`: how many moves from the route or the lantern the maze stands out, how strongly it does, and how
/// strong the rest is.
pub(super) fn ghost_strengths(scene: &SceneView) -> Vec3 {
    let fade = f32::from(scene.fade.0) / 100.0;
    let around_route = vec3(1.0 + 48.0 * fade.powf(1.8), 0.05 + 0.15 * fade, 0.4 * (fade * 1.6 - 0.6).max(0.0));
    let without_route = if scene.plan.shows_search { vec3(1.0, 0.0, 0.16) } else { vec3(12.0, 0.9, 1.0) };
    without_route.lerp(around_route, scene.tube_drawn())
}

#[derive(Component, Clone)]
struct Ghost;

/// All that the ghost depends on.
#[derive(Clone, PartialEq)]
struct Source {
    revision: u64,
    sightings: u64,
    centre: Centre,
}

#[derive(Clone, PartialEq)]
enum Centre {
    Route(PathOverlay),
    Lantern(Cell),
}

#[derive(Default)]
struct Building {
    source: Option<Source>,
    job: Option<Job<MeshData>>,
}

fn spawn_ghost(
    mut spawner: MeshSpawner,
    mut building: Local<Building>,
    mut activity: ResMut<Activity>,
    old: Query<Entity, With<Ghost>>,
    scene: SceneView,
) {
    let shown = &scene.shown;
    let source = scene.plan.draws_air.then(|| Source {
        revision: shown.revision(),
        sightings: shown.sightings(),
        centre: scene
            .overlay
            .whole_route
            .clone()
            .map_or(Centre::Lantern(scene.actors.state.unwrap_or_default().cell), Centre::Route),
    });
    // Within one level the old ghost stands until the new one is ready.
    let revision = |source: &Option<Source>| source.as_ref().map(|source| source.revision);
    let mut is_outdated = revision(&source) != revision(&building.source);
    if source != building.source {
        building.job = source.clone().map(|source| {
            let level = shown.level().clone();
            let is_crowded = shown.is_crowded();
            Job::start(move |_| ghost(&level, &source.centre, is_crowded))
        });
        building.source = source;
    }
    if building.job.is_some() {
        activity.scene_is_growing();
    }
    if let Some(Ok(shape)) = Job::finish(&mut building.job) {
        spawner.spawn(&[Look::Ghost], shape, Ghost);
        is_outdated = true;
    }
    if is_outdated {
        spawner.despawn(old);
    }
}

fn ghost(level: &Level, centre: &Centre, is_crowded: bool) -> MeshData {
    let grid = &level.grid;
    let size = grid.size();
    let (seeds, colour) = match centre {
        Centre::Lantern(cell) => (vec![*cell], ThemePalette::of(level.theme()).ground),
        Centre::Route(route) => {
            let stride = route.steps().len() * 4 / MOST_CELLS + 1;
            (route.steps().iter().step_by(stride).flat_map(Step::ends).collect(), GLASS)
        }
    };
    let distances = distances_from(grid, &seeds);
    // The eye is always above, so this order draws the nearer over the further.
    let mut cells: Vec<Cell> = distances.keys().copied().collect();
    cells.sort_unstable();
    let has_pane = |cell: Cell| {
        let is_in_a_passage = !is_crowded && size.beside(cell).any(|near| grid.tile(near) != Tile::Rock);
        is_in_a_passage || !grid.is_open_below(cell)
    };
    let layers =
        cells.iter().filter(|&&cell| has_pane(cell)).count() as f32 / size.floor_cells().min(MOST_CELLS) as f32;
    let opacity = (0.8 / layers.powf(1.5)).min(0.9);

    let mut shape = MeshData::default();
    let extent = uvec2(size.columns(), size.rows()).as_vec2();
    let base = CORNERS.map(|corner| Vertex {
        offset: Vec3::ZERO,
        anchor: (extent / 2.0 + (extent / 2.0 + 0.5) * corner).extend(-0.4).xzy().extend(0.0),
        // A tube has a ground of its own.
        extra: vec4(FAR as f32, 0.8, 1.0, 0.0),
        detail: coloured(ThemePalette::of(level.theme()).wall, 0),
    });
    shape.polygon(base);
    for cell in cells {
        let ground = ground_of(cell);
        let distance = distances[&cell];
        if has_pane(cell) {
            // Lower floors are darker, so that one floor is told from another where they cross.
            let depth = 1.0 - (cell.floor + 1) as f32 / size.floors() as f32;
            let shaded = colour.lerp_to_gamma(rgb(0x4C5C8C), 0.6 * depth);
            add_pane(
                &mut shape,
                Rect::from_center_size(ground.xz(), Vec2::splat(0.9)),
                ground.y,
                shaded,
                distance,
                opacity,
            );
        }
        if !is_crowded && (ways(grid, cell)[0] || grid.tile_near(cell, [1, 0, 0]) == Tile::Pit) {
            let above = distances.get(&Cell { floor: cell.floor + 1, ..cell }).copied().unwrap_or(FAR);
            shape.polygon(CORNERS.map(|corner| Vertex {
                offset: Vec3::X * corner.x * 0.07,
                anchor: (ground + Vec3::Y * corner.y.max(0.0)).extend(0.0),
                extra: vec4(distance.max(above) as f32, opacity, 0.0, 0.0),
                detail: coloured(colour, 0),
            }));
        }
    }
    shape
}

/// A level pane over some columns and rows. `opacity` is what it has when all of the maze is shown.
pub(crate) fn add_pane(shape: &mut MeshData, area: Rect, floor: f32, colour: Color32, distance: u32, opacity: f32) {
    shape.polygon(CORNERS.map(|corner| {
        let point = area.center() + area.half_size() * corner;
        Vertex {
            offset: Vec3::ZERO,
            anchor: vec4(point.x, floor, point.y, 0.0),
            extra: vec4(distance as f32, opacity, 0.0, 0.0),
            detail: coloured(colour, 0),
        }
    }));
}

/// The moves through the air to each open cell from the nearest of `seeds`.
fn distances_from(grid: &Grid, seeds: &[Cell]) -> HashMap<Cell, u32> {
    let is_open = |cell: &Cell| grid.size().contains(*cell) && grid.tile(*cell) != Tile::Rock;
    let mut waiting: VecDeque<Cell> = seeds.iter().copied().filter(is_open).collect();
    let mut distances: HashMap<Cell, u32> = waiting.iter().map(|&cell| (cell, 0)).collect();
    while distances.len() < MOST_CELLS
        && let Some(cell) = waiting.pop_front()
    {
        let further = distances[&cell] + 1;
        for next in grid.size().neighbours(cell).filter(is_open) {
            distances.entry(next).or_insert_with(|| {
                waiting.push_back(next);
                further
            });
        }
    }
    if grid.size().cells() <= 2 * MOST_CELLS {
        for cell in grid.size().all_cells().filter(is_open) {
            distances.entry(cell).or_insert(FAR);
        }
    }
    distances
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    #[test]
    fn a_turning_is_as_far_as_its_moves_from_the_route_and_a_sealed_cell_is_far() {
        let grid = level("S.E#./#.###/#..##").grid;
        let distances = distances_from(&grid, &[0, 1, 2].map(|column| Cell::new(0, 0, column)));
        assert_eq!(
            [(1, 1), (2, 1), (2, 2), (0, 4)].map(|(row, column)| distances[&Cell::new(0, row, column)]),
            [1, 2, 3, FAR]
        );
        assert_eq!(distances.len(), 7);
    }
}
