//! A search as water. The meshes hold all of it at once, and the shader shows as much as the timeline has reached.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;

use super::playback::{Playback, Study};
use crate::{
    app::{
        art::{CORNERS, MeshData, Vertex, coloured, palette},
        engine::{Activity, Phase},
        scene::{
            Budget, Look, MeshSpawner, Patch, SceneView, WaterLevel, ground_of, open_cell_for, patches_in_sight,
            sampled_cells, stride, toward,
        },
    },
    dungeon::{Cell, Direction},
    search::{Algorithm, Exploration},
};

/// The flags, as in `water.wgsl`.
const OWN_COLOUR: u8 = 1;
const ON_A_ROUTE: u8 = 2;
const COLUMN: u8 = 4;
const BEAD: u8 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (set_water_level.in_set(Phase::Animate), spawn_water.in_set(Phase::Build)));
}

fn set_water_level(mut level: ResMut<WaterLevel>, playback: Option<Res<Playback>>) {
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
    /// The search that they show, and whether as the whole view's beads.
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
            let stride = stride(shown.size());
            let cells = sampled_cells(shown.size()).filter_map(|cell| open_cell_for(&shown.level().grid, cell, stride));
            for cell in cells {
                pool.add_cell(cell, if stride > 1 { stride as f32 * 0.62 } else { 0.36 }, BEAD, false);
            }
        } else {
            for cell in patch.cells(shown.size()) {
                pool.add_cell(cell, 0.5, 0, !shown.is_crowded());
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
    /// Each later wave is a little narrower, so that the earlier ones show around it.
    fn add_cell(&mut self, cell: Cell, half_width: f32, kind: u8, with_columns: bool) {
        let on_a_route = self.study.explanation.on_a_shortest_route.contains(cell);
        for (wave, step) in (0u8..).zip(self.search.visits_to(cell)) {
            let visit = self.search.visit(step);
            let queued = if self.search.algorithm == Algorithm::BreadthFirst { visit.parent as usize } else { step };
            let extra = vec4(visit.minutes as f32, step as f32, queued as f32, 0.0);
            let flags = kind | if on_a_route { ON_A_ROUTE } else { 0 };
            let detail =
                coloured(visit.wave.map_or(palette::ROUTE, palette::key), flags | visit.wave.map_or(0, |_| OWN_COLOUR));
            let half_width = half_width * 0.74f32.powi(wave.min(4).into());
            // It lies under the marks on the ground.
            let height = if kind == BEAD { 0.3 } else { 0.002 };
            self.shape.polygon(CORNERS.map(|corner| Vertex {
                offset: corner.extend(height),
                anchor: ground_of(cell).extend(half_width),
                extra,
                detail,
            }));

            if with_columns && step > 0 && matches!(visit.direction, Direction::Up | Direction::Down) {
                let from = ground_of(self.search.state(visit.parent as usize).cell);
                let end = |corner: Vec2| (from + toward(visit.direction) * corner.y.max(0.0)).extend(half_width * 0.3);
                self.shape.polygon(CORNERS.map(|corner| Vertex {
                    offset: corner.extend(height),
                    anchor: end(corner),
                    extra,
                    detail: detail | u32::from(COLUMN),
                }));
            }
        }
    }
}
