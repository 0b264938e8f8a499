//! A search as water. The meshes hold all of it at once, and the shader shows as much as the timeline has reached.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;

use super::playback::{Playback, Study};
use crate::{
    app::{
        art::{CORNERS, MeshData, Vertex, coloured, palette},
        engine::{Activity, Phase},
        scene::{Budget, Look, MeshSpawner, Patch, SceneView, WaterLevel, ground_of, patches_in_sight, toward},
        state::ViewPlan,
    },
    dungeon::{Cell, Direction, Grid, Tile},
    search::{Algorithm, Exploration},
};

/// The flags, as in `water.wgsl`.
const OWN_COLOUR: u8 = 1;
const ON_A_ROUTE: u8 = 2;
const COLUMN: u8 = 4;
const GLOW: u8 = 8;
const STREAM: u8 = 16;

/// In the whole view a larger level is coarsened to about this many cells.
const MOST_CELLS_LIT: usize = 1 << 15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (set_water_level.in_set(Phase::Animate), spawn_water.in_set(Phase::Build)));
}

fn set_water_level(mut level: ResMut<WaterLevel>, playback: Option<Res<Playback>>, plan: Res<ViewPlan>) {
    let playback = playback.filter(|_| plan.shows_search);
    level.set_if_neq(playback.map_or_else(default, |playback| WaterLevel {
        is_shown: !playback.showing.water_hidden,
        at: playback.flood() as f32,
        by_step: playback.showing.by_step,
        front_width: playback.front_width(),
        colour_range: playback.colour_range(),
        route_revealed: playback.reveal(),
        all_routes: playback.shows_all_routes(),
    }));
}

#[derive(Default)]
struct Pools {
    /// The search that they show, and whether as the whole view's light.
    source: Option<(Arc<Exploration>, bool)>,
    built: HashMap<Patch, Option<Entity>>,
}

fn spawn_water(
    mut pools: Local<Pools>,
    mut spawner: MeshSpawner,
    mut activity: ResMut<Activity>,
    playback: Option<Res<Playback>>,
    scene: SceneView,
) {
    let shown = &scene.shown;
    let whole = scene.plan.draws_air;
    let watched = playback.as_ref().and_then(|playback| playback.study().zip(playback.search()));
    let identity = |search: &Arc<Exploration>, whole| (Arc::as_ptr(search), whole);
    if pools.source.as_ref().map(|(search, whole)| identity(search, *whole))
        != watched.map(|(_, search)| identity(search, whole))
    {
        spawner.despawn(pools.built.drain().filter_map(|(_, pool)| pool));
        pools.source = watched.map(|(_, search)| (search.clone(), whole));
    }
    let Some((study, search)) = watched else { return };
    let wanted = if whole { vec![Patch(Cell::default())] } else { patches_in_sight(&scene) };
    spawner.despawn(pools.built.extract_if(|patch, _| !wanted.contains(patch)).filter_map(|(_, pool)| pool));
    let budget = Budget::new();
    for patch in wanted {
        if pools.built.contains_key(&patch) || !budget.allows(&mut activity) {
            continue;
        }
        let mut pool = Pool { shape: MeshData::default(), study, search };
        if whole {
            pool.add_light(&shown.level().grid, playback.as_ref().map_or(1.0, |playback| playback.colour_range()));
        } else {
            for cell in patch.cells(shown.size()) {
                pool.add_cell(cell, !shown.is_crowded());
            }
        }
        let visible = spawner.mesh(pool.shape).map(|mesh| spawner.visible(Look::Water, mesh));
        pools.built.insert(patch, visible.map(|visible| spawner.commands.spawn(visible).id()));
    }
}

struct Pool<'a> {
    shape: MeshData,
    study: &'a Study,
    search: &'a Exploration,
}

impl Pool<'_> {
    /// The minute of a step, the step itself and the step that queues it, by which the shader tells when it is wet.
    fn times_of(&self, step: usize) -> Vec3 {
        let visit = self.search.visit(step);
        let queued = if self.search.algorithm == Algorithm::BreadthFirst { visit.parent as usize } else { step };
        vec3(visit.minutes as f32, step as f32, queued as f32)
    }

    fn flags_of(&self, cell: Cell) -> u8 {
        if self.study.explanation.on_a_shortest_route.contains(cell) { ON_A_ROUTE } else { 0 }
    }

    /// Each later wave is a little narrower, so that the earlier ones show around it.
    fn add_cell(&mut self, cell: Cell, with_columns: bool) {
        // It lies under the marks on the ground.
        const HEIGHT: f32 = 0.002;
        for (wave, step) in (0u8..).zip(self.search.visits_to(cell)) {
            let visit = self.search.visit(step);
            let extra = self.times_of(step).extend(0.0);
            let flags = self.flags_of(cell) | visit.wave.map_or(0, |_| OWN_COLOUR);
            let detail = coloured(visit.wave.map_or(palette::ROUTE, palette::key), flags);
            let half_width = 0.5 * 0.74f32.powi(wave.min(4).into());
            let anchor = ground_of(cell).extend(half_width);
            self.shape.polygon(CORNERS.map(|corner| Vertex { offset: corner.extend(HEIGHT), anchor, extra, detail }));
            if with_columns && step > 0 && matches!(visit.direction, Direction::Up | Direction::Down) {
                let from = self.search.state(visit.parent as usize).cell;
                self.shape.polygon(CORNERS.map(|corner| Vertex {
                    offset: corner.extend(HEIGHT),
                    anchor: (ground_of(from) + toward(visit.direction) * corner.y.max(0.0)).extend(half_width * 0.3),
                    extra,
                    detail: detail | u32::from(COLUMN),
                }));
            }
        }
    }

    /// In the colours that the route's tube will have, which run over so many `minutes`.
    fn add_light(&mut self, grid: &Grid, minutes: f32) {
        let (cells, stride) = sample(grid);
        // The more cells lie behind one another, the fainter each is.
        let trace = (25.0 / (cells.len() as f32).powf(0.7)).min(0.5);
        for cell in cells {
            for step in self.search.visits_to(cell) {
                let visit = self.search.visit(step);
                let colour = palette::along_route(visit.minutes as f32 / minutes);
                let extra = self.times_of(step).extend(trace);
                let anchor = ground_of(cell).extend(1.1 * stride as f32);
                let detail = coloured(colour, GLOW);
                self.shape.polygon(CORNERS.map(|corner| Vertex { offset: corner.extend(0.0), anchor, extra, detail }));
                if step == 0 || visit.direction == Direction::Wait {
                    continue;
                }
                let way = toward(visit.direction) * stride as f32;
                let detail = coloured(colour, STREAM | self.flags_of(cell));
                self.shape.polygon(CORNERS.map(|corner| Vertex {
                    offset: way,
                    anchor: (ground_of(cell) + way * corner.x.min(0.0)).extend(corner.y),
                    extra,
                    detail,
                }));
            }
        }
    }
}

/// The open cells of a level, or of a large one an even spread of them, with how many cells apart those are.
fn sample(grid: &Grid) -> (Vec<Cell>, u32) {
    let size = grid.size();
    let count = |stride: u32| size.sides().iter().map(|side| side.div_ceil(stride) as usize).product::<usize>();
    let stride = (1..).find(|&stride| count(stride) <= MOST_CELLS_LIT).unwrap_or(1);
    let along = |side: u32| (0..side).step_by(stride as usize);
    let mut cells = Vec::new();
    for floor in along(size.floors()) {
        for row in along(size.rows()) {
            for column in along(size.columns()) {
                // A neighbour may stand in, or a maze drawn on a lattice would be sampled on its pillars alone.
                let corners = 0..if stride > 1 { 8 } else { 1 };
                let mut near = corners.filter_map(|corner| {
                    size.offset(Cell::new(floor, row, column), [corner >> 2, corner >> 1 & 1, corner & 1])
                });
                cells.extend(near.find(|&cell| grid.tile(cell) != Tile::Rock));
            }
        }
    }
    (cells, stride)
}
