//! Loads the level as entities, a square patch of one floor at a time.
//!
//! Each rock cube and each special tile is an entity. Only in a level too large for that is the rock of a
//! patch merged into one mesh. Only the patches in sight exist.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{
    layout::ground_of,
    material::{Look, MeshSpawner},
    props::Props,
    scene_view::SceneView,
    surfaces::add_ground,
};
use crate::{
    app::{
        art::{
            Block, Finish, MeshData, Model, Stance, barring, build_edge, build_gloom, build_landmark, build_tile,
            is_blank, landmark_cell, palette::ThemePalette, piece_size, polygon,
        },
        engine::{Activity, Phase},
        state::{ShownLevel, ViewPlan},
    },
    dungeon::{Cell, Exits, Level, Size, Theme, Tile},
};

const SIDE: u32 = 16;
const MOST_CELLS_AS_ENTITIES: usize = 1 << 16;
/// How long a frame may spend building patches.
const BUDGET: Duration = Duration::from_millis(25);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Patches>().add_systems(Update, (outdate_patches, spawn_patches).chain().in_set(Phase::Build));
}

/// Spreads building over several frames, so that the window never freezes.
pub(crate) struct Budget(Instant);

impl Budget {
    pub fn new() -> Self {
        Self(Instant::now())
    }

    /// Whether there is time for one more thing. Either way the scene is not yet complete.
    pub fn allows(&self, activity: &mut Activity) -> bool {
        activity.scene_is_growing();
        self.0.elapsed() < BUDGET
    }
}

/// A rock cube or a special tile, and the cell that it stands for.
#[derive(Component, Clone, Copy, Debug)]
#[require(Transform, Visibility)]
pub(crate) struct Cube(pub Cell);

/// A patch, named by its first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Patch(pub Cell);

impl Patch {
    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        let Cell { floor, row, column } = self.0;
        (row..size.rows().min(row + SIDE)).flat_map(move |row| {
            (column..size.columns().min(column + SIDE)).map(move |column| Cell::new(floor, row, column))
        })
    }

    /// Whether two levels of one size differ in the patch or near it.
    fn differs(self, old: &Level, new: &Level) -> bool {
        let size = new.size();
        let Cell { floor, row, column } = self.0;
        let widened = |first: u32, length: u32, side: u32| first.saturating_sub(3)..side.min(first + length + 3);
        let columns = widened(column, SIDE, size.columns());
        (floor.saturating_sub(1)..size.floors().min(floor + 2)).any(|floor| {
            widened(row, SIDE, size.rows()).any(|row| {
                let first = size.index(Cell::new(floor, row, columns.start));
                let span = first..first + columns.len();
                old.grid.symbols()[span.clone()] != new.grid.symbols()[span]
            })
        })
    }
}

/// The patches that the eye can see, the nearest first.
pub(crate) fn patches_in_sight(scene: &SceneView) -> Vec<Patch> {
    if !scene.plan.draws_cubes {
        return Vec::new();
    }
    let size = scene.shown.size();
    let layout = *scene.layout;
    let eye = &scene.camera;
    let focus = (eye.focus - layout.origin(layout.cut)).xz();
    let [low, high] = eye.region.map(|corner| corner.as_uvec2());
    let span = |from: u32, to: u32, side: u32| (from / SIDE * SIDE..to.min(side)).step_by(SIDE as usize);
    let middle = |patch: &Patch| ground_of(patch.0) + vec3(0.5, 0.0, 0.5) * (SIDE - 1) as f32;
    let mut patches: Vec<Patch> = layout
        .floors()
        .filter(|&floor| floor < size.floors())
        .flat_map(|floor| span(low.y, high.y, size.rows()).map(move |row| (floor, row)))
        .flat_map(|(floor, row)| {
            span(low.x, high.x, size.columns()).map(move |column| Patch(Cell::new(floor, row, column)))
        })
        .filter(|patch| eye.sees(layout.to_world(middle(patch)), SIDE as f32 * 0.75))
        .collect();
    let remoteness = |patch: &Patch| middle(patch).xz().distance(focus) + 40.0 * (middle(patch).y - layout.cut).abs();
    patches.sort_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
    patches
}

#[derive(Resource, Default)]
struct Patches {
    /// The root of what is always drawn, and of the blank rock, which only the editor shows.
    built: HashMap<Patch, [Entity; 2]>,
    source: Option<(Level, PatchSettings)>,
    /// The meshes that entities share.
    cubes: HashMap<Rock, Option<Handle<Mesh>>>,
    tiles: HashMap<(Tile, Stance), Option<Handle<Mesh>>>,
}

/// What every patch depends on, besides its own cells.
#[derive(Clone, Copy, PartialEq)]
struct PatchSettings {
    size: Size,
    exits: Exits,
    theme: Theme,
    landmark: Option<Cell>,
    is_crowded: bool,
    /// It would stand in front of the water, or in a builder's way.
    hides_scenery: bool,
    /// Two levels can be alike in all that has been seen of them.
    revision_in_the_dark: Option<u64>,
}

impl PatchSettings {
    fn of(shown: &ShownLevel, plan: &ViewPlan) -> Self {
        Self {
            hides_scenery: plan.shows_search || plan.is_bare,
            size: shown.size(),
            exits: shown.level().exits,
            theme: shown.level().theme(),
            landmark: landmark_cell(&shown.in_the_light().grid),
            is_crowded: shown.is_crowded(),
            revision_in_the_dark: shown.is_dark().then(|| shown.revision()),
        }
    }
}

/// After an edit, only the patches that it touched are built again.
fn outdate_patches(mut patches: ResMut<Patches>, shown: Res<ShownLevel>, plan: Res<ViewPlan>, mut commands: Commands) {
    if !shown.is_changed() && !plan.is_changed() {
        return;
    }
    let level = shown.level();
    let settings = PatchSettings::of(&shown, &plan);
    let old = patches.source.replace((level.clone(), settings)).filter(|(_, old)| *old == settings);
    if old.is_none() {
        patches.cubes.clear();
    }
    for (_, roots) in patches.built.extract_if(|patch, _| old.as_ref().is_none_or(|(old, _)| patch.differs(old, level)))
    {
        for root in roots {
            commands.entity(root).despawn();
        }
    }
}

fn spawn_patches(
    mut patches: ResMut<Patches>,
    mut roots: Query<&mut Visibility>,
    mut spawner: MeshSpawner,
    mut activity: ResMut<Activity>,
    scene: SceneView,
) {
    let wanted = patches_in_sight(&scene);
    let budget = Budget::new();
    for &patch in &wanted {
        if !patches.built.contains_key(&patch) && budget.allows(&mut activity) {
            let roots = patches.build(patch, &scene.shown, &mut spawner);
            spawner.commands.entity(roots[1]).insert(if scene.plan.is_editing {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
            patches.built.insert(patch, roots);
        }
    }

    // Patches out of sight are kept for a while, so that going back builds nothing.
    const KEPT: usize = 256;
    let wanted: std::collections::HashSet<Patch> = wanted.into_iter().collect();
    if patches.built.len() > wanted.len() + KEPT {
        spawner.despawn(patches.built.extract_if(|patch, _| !wanted.contains(patch)).flat_map(|(_, roots)| roots));
    }
    for (patch, &[drawn, blanks]) in &patches.built {
        let in_sight = wanted.contains(patch);
        for (root, visible) in [(drawn, in_sight), (blanks, in_sight && scene.plan.is_editing)] {
            if let Ok(mut visibility) = roots.get_mut(root) {
                visibility.set_if_neq(if visible { Visibility::Inherited } else { Visibility::Hidden });
            }
        }
    }
}

impl Patches {
    fn build(&mut self, patch: Patch, shown: &ShownLevel, spawner: &mut MeshSpawner) -> [Entity; 2] {
        let level = shown.level();
        let size = shown.size();
        let theme = shown.level().theme();
        let roots = [(); 2].map(|()| spawner.commands.spawn((Transform::IDENTITY, Visibility::Inherited)).id());
        let mut stone = [MeshData::default(), MeshData::default()];
        let mut ground = MeshData::default();
        let mut props = Props::default();
        let finish = Finish::of(size);
        let landmark = landmark_cell(&shown.in_the_light().grid);
        for cell in patch.cells(size) {
            let tile = level.grid.tile(cell);
            let anchor = ground_of(cell);
            if shown.is_unseen(cell) {
                if shown.borders_on_seen(cell) {
                    build_gloom(&mut Model::new(&mut stone[0], anchor), theme);
                }
                continue;
            } else if tile == Tile::Rock {
                let rock = Rock::at(shown, cell);
                let root = usize::from(matches!(rock, Rock::Blank { .. }));
                if size.cells() <= MOST_CELLS_AS_ENTITIES {
                    let mesh = self
                        .cubes
                        .entry(rock)
                        .or_insert_with(|| spawner.model(|model| rock.build(model, theme, finish)));
                    spawn_cube(Cube(cell).placed(1.0), Look::Stone, mesh.clone(), roots[root], spawner);
                } else {
                    rock.build(&mut Model::new(&mut stone[root], anchor), theme, finish);
                }
                if self.source.as_ref().is_some_and(|(_, settings)| settings.hides_scenery) {
                    continue;
                }
                if landmark == Some(cell) && root == 0 {
                    build_landmark(
                        &mut Model::new(&mut props.solid, anchor),
                        theme,
                        cell.floor > 0 && cell.floor + 1 == size.floors(),
                    );
                } else if let Rock::Standing(block) = rock {
                    block.dress(
                        &mut Model::new(&mut props.solid, anchor),
                        level,
                        cell,
                        if finish == Finish::Rich { 1.0 } else { 0.3 },
                    );
                }
                continue;
            }
            add_ground(&mut ground, &level.grid, cell, shown.is_crowded());
            build_edge(&mut Model::new(&mut stone[0], anchor), level, cell);
            if !shown.is_crowded() {
                props.add_ways(&level.grid, cell);
            }
            match tile {
                Tile::Air if level.is_exit(cell) => props.add_border_exit(cell),
                Tile::Air => {}
                _ => {
                    let stance = barring(&level.grid, cell);
                    let build = || spawner.model(|model| build_tile(model, tile, stance));
                    let mesh = self.tiles.entry((tile, stance)).or_insert_with(build);
                    spawn_cube(
                        Cube(cell).placed(piece_size(&level.grid, cell)),
                        Look::Prop,
                        mesh.clone(),
                        roots[0],
                        spawner,
                    );
                }
            }
        }
        let [walls, blanks] = stone;
        for (look, shape) in [
            (Look::Stone, walls),
            (Look::Ground, ground),
            (Look::Glow, props.halos()),
            (Look::Prop, props.solid),
            (Look::Decal, props.flat),
        ] {
            spawner.spawn(&[look], shape, ChildOf(roots[0]));
        }
        spawner.spawn(&[Look::Stone], blanks, ChildOf(roots[1]));
        roots
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Rock {
    Standing(Block),
    /// Only a flat plate that shows a builder where it is, paler over a passage.
    Blank {
        over_air: bool,
    },
}

impl Rock {
    fn at(shown: &ShownLevel, cell: Cell) -> Self {
        let grid = &shown.level().grid;
        let is_unseen = |side| grid.size().neighbour(cell, side).is_some_and(|next| shown.is_unseen(next));
        match is_blank(grid, cell) {
            true => Self::Blank { over_air: grid.tile_near(cell, [-1, 0, 0]) != Tile::Rock },
            false => Self::Standing(Block::at(grid, cell).bare_toward(is_unseen)),
        }
    }

    fn build(self, model: &mut Model, theme: Theme, finish: Finish) {
        let ThemePalette { wall, shade, ground, .. } = ThemePalette::of(theme);
        match self {
            Self::Standing(block) => block.build(model, theme, finish),
            // The gaps between the plates are its grid.
            Self::Blank { over_air } => {
                let dark = wall.lerp_to_gamma(shade, 0.5);
                model
                    .glow(dark.lerp_to_gamma(ground, if over_air { 0.2 } else { 0.0 }), 1.0)
                    .mat(&polygon(4, 0.66), 0.0);
            }
        }
    }
}

fn spawn_cube(cube: impl Bundle, look: Look, mesh: Option<Handle<Mesh>>, root: Entity, spawner: &mut MeshSpawner) {
    if let Some(visible) = mesh.map(|mesh| spawner.visible(look, mesh)) {
        spawner.commands.spawn((cube, visible, ChildOf(root)));
    }
}

impl Cube {
    fn placed(self, size: f32) -> impl Bundle {
        (self, Transform::from_translation(ground_of(self.0)).with_scale(Vec3::splat(size)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::{CellLimit, Grid};

    #[test]
    fn an_edit_outdates_only_the_patches_that_it_touches() {
        let old = Level::new(Grid::filled(Size::new([4, 48, 48], CellLimit::Window).unwrap(), Tile::Rock));
        let mut new = old.clone();
        new.grid.set(Cell::new(0, 20, SIDE), Tile::Air);
        let outdated: Vec<Cell> = old
            .size()
            .all_cells()
            .filter(|cell| cell.row % SIDE == 0 && cell.column % SIDE == 0 && Patch(*cell).differs(&old, &new))
            .collect();
        assert_eq!(
            outdated,
            [[0, 0], [0, SIDE], [1, 0], [1, SIDE]].map(|[floor, column]| Cell::new(floor, SIDE, column))
        );
    }
}
