//! Loads the level as entities, a square patch of one floor at a time.
//!
//! Each rock cube and each special tile is an entity. Only in a level too large for that is the rock of a
//! patch merged into one mesh, and then only the patches near the eye exist.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use bevy::{mesh::MeshTag, prelude::*};

use super::{
    material::{Look, MeshSpawner},
    props::Props,
    stone::{Around, add_cube, add_ground, add_kerb},
};
use crate::app::view::art::Shape;
use crate::{
    app::{
        base::{Activity, Phase},
        model::{ShownLevel, View, Viewpoint},
        view::{
            camera::Eye,
            layout::{Layout, ground_of},
        },
    },
    dungeon::{Cell, Level, Size, Tile},
};

const SIDE: u32 = 16;
/// How many cells in from its edge a buried floor can be seen.
const RIM: u32 = 2;
const MOST_CELLS_AS_ENTITIES: usize = 1 << 16;
/// How long a frame may spend building patches.
const BUDGET: Duration = Duration::from_millis(25);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Patches>().add_systems(Update, (outdate_patches, spawn_patches).chain().in_set(Phase::Build));
}

/// Spreads building over several frames, so that the window never freezes.
pub(super) struct Budget(Instant);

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
pub(super) struct Patch(pub Cell);

impl Patch {
    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        let Cell { floor, row, column } = self.0;
        (row..size.rows().min(row + SIDE)).flat_map(move |row| {
            (column..size.columns().min(column + SIDE)).map(move |column| Cell::new(floor, row, column))
        })
    }

    /// Whether two levels of one size differ in the patch or next to it.
    fn differs(self, old: &Level, new: &Level) -> bool {
        let (size, Cell { floor, row, column }) = (new.size(), self.0);
        let widened = |first: u32, length: u32, side: u32| first.saturating_sub(1)..side.min(first + length + 1);
        let columns = widened(column, SIDE, size.columns());
        widened(floor, 1, size.floors()).any(|floor| {
            widened(row, SIDE, size.rows()).any(|row| {
                let first = size.index(Cell::new(floor, row, columns.start));
                let span = first..first + columns.len();
                old.grid.symbols()[span.clone()] != new.grid.symbols()[span]
            })
        })
    }
}

/// The patches that the eye can see, the nearest first.
pub(super) fn patches_in_sight(size: Size, view: View, layout: Layout, eye: &Eye) -> Vec<Patch> {
    if !matches!(view, View::Slice | View::Exploded) {
        return Vec::new();
    }
    let focus = eye.focus.xz();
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
        .filter(|&Patch(first)| {
            let at_rim = |start: u32, side: u32| start == 0 || start + SIDE + RIM > side;
            !layout.buries(first.floor) || at_rim(first.row, size.rows()) || at_rim(first.column, size.columns())
        })
        .filter(|patch| eye.sees(layout.to_world(middle(patch)), SIDE as f32 * 0.75))
        .collect();
    let remoteness = |patch: &Patch| middle(patch).xz().distance(focus) + 40.0 * (middle(patch).y - layout.cut).abs();
    patches.sort_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
    patches
}

#[derive(Resource, Default)]
struct Patches {
    /// The root of the cells at the rim of the floor, and of the rest, which the floor above can hide.
    built: HashMap<Patch, [Entity; 2]>,
    /// The level that they were built from, and whether it was crowded.
    source: Option<(Level, bool)>,
    /// A cube for each set of open sides, and the solid and flat parts of each tile.
    cubes: HashMap<usize, Option<Handle<Mesh>>>,
    tiles: HashMap<Tile, [Option<Handle<Mesh>>; 2]>,
}

/// After an edit, only the patches that it touched are built again.
fn outdate_patches(mut patches: ResMut<Patches>, shown: Res<ShownLevel>, mut commands: Commands) {
    if !shown.is_changed() {
        return;
    }
    let level = shown.level();
    let old = patches
        .source
        .replace((level.clone(), shown.is_crowded()))
        .filter(|(old, crowded)| (old.size(), old.exits, *crowded) == (level.size(), level.exits, shown.is_crowded()));
    for (_, roots) in patches.built.extract_if(|patch, _| old.as_ref().is_none_or(|(old, _)| patch.differs(old, level)))
    {
        roots.into_iter().for_each(|root| commands.entity(root).despawn());
    }
}

fn spawn_patches(
    mut patches: ResMut<Patches>,
    mut roots: Query<&mut Visibility>,
    mut spawner: MeshSpawner,
    mut activity: ResMut<Activity>,
    (shown, viewpoint, layout, eye): (Res<ShownLevel>, Res<Viewpoint>, Res<Layout>, Res<Eye>),
) {
    let wanted = patches_in_sight(shown.size(), viewpoint.view, *layout, &eye);
    let budget = Budget::new();
    for &patch in &wanted {
        if !patches.built.contains_key(&patch) && budget.allows(&mut activity) {
            let roots = [true, false].map(|rim| patches.build(patch, rim, &shown, &mut spawner));
            patches.built.insert(patch, roots);
        }
    }

    // Patches out of sight are kept for a while, so that going back builds nothing.
    const KEPT: usize = 256;
    let wanted: std::collections::HashSet<Patch> = wanted.into_iter().collect();
    if patches.built.len() > wanted.len() + KEPT {
        spawner.despawn(patches.built.extract_if(|patch, _| !wanted.contains(patch)).flat_map(|(_, roots)| roots));
    }
    for (patch, &[rim, inside]) in &patches.built {
        let in_sight = wanted.contains(patch);
        for (root, visible) in [(rim, in_sight), (inside, in_sight && !layout.buries(patch.0.floor))] {
            if let Ok(mut visibility) = roots.get_mut(root) {
                visibility.set_if_neq(if visible { Visibility::Inherited } else { Visibility::Hidden });
            }
        }
    }
}

impl Patches {
    fn build(&mut self, patch: Patch, rim: bool, shown: &ShownLevel, spawner: &mut MeshSpawner) -> Entity {
        let level = shown.level();
        let root = spawner.commands.spawn((Transform::IDENTITY, Visibility::Inherited)).id();
        let (mut stone, mut props) = (Shape::default(), Props::default());
        let at_rim = |at: u32, side: u32| at < RIM || at + RIM >= side;
        for cell in patch.cells(level.size()).filter(|cell| {
            rim == (at_rim(cell.row, level.size().rows()) || at_rim(cell.column, level.size().columns()))
        }) {
            let (tile, around) = (level.grid.tile(cell), Around::of(&level.grid, cell));
            add_kerb(&mut stone, level, cell);
            match tile {
                Tile::Rock if level.size().cells() <= MOST_CELLS_AS_ENTITIES => {
                    self.spawn_cube(cell, around, root, spawner)
                }
                Tile::Rock => add_cube(&mut stone, ground_of(cell), around.open_sides(), around),
                Tile::Air if level.is_exit(cell) => props.add_border_exit(cell),
                Tile::Air | Tile::Minotaur | Tile::Boulder => {}
                _ => self.spawn_tile(cell, tile, root, spawner),
            }
            if tile != Tile::Rock {
                add_ground(&mut stone, cell, around);
            }
            if !shown.is_crowded() {
                props.add_ways(&level.grid, cell);
            }
        }
        for (look, shape) in [(Look::Stone, stone), (Look::Prop, props.solid), (Look::Decal, props.flat)] {
            spawner.spawn(&[look], shape, ChildOf(root));
        }
        root
    }

    fn spawn_cube(&mut self, cell: Cell, around: Around, root: Entity, spawner: &mut MeshSpawner) {
        let mesh = self.cubes.entry(around.open_sides()).or_insert_with(|| {
            let mut shape = Shape::default();
            add_cube(&mut shape, Vec3::ZERO, around.open_sides(), Around::default());
            spawner.mesh(shape)
        });
        if let Some(mesh) = mesh.clone() {
            let visible = spawner.visible(Look::Stone, mesh);
            spawner.commands.spawn((Cube(cell).placed(), visible, MeshTag(around.0), ChildOf(root)));
        }
    }

    fn spawn_tile(&mut self, cell: Cell, tile: Tile, root: Entity, spawner: &mut MeshSpawner) {
        let meshes = self.tiles.entry(tile).or_insert_with(|| {
            let mut props = Props::default();
            props.add_tile(Vec3::ZERO, tile);
            [props.solid, props.flat].map(|shape| spawner.mesh(shape))
        });
        let entity = spawner.commands.spawn((Cube(cell).placed(), ChildOf(root))).id();
        for (look, mesh) in [Look::Prop, Look::Decal].into_iter().zip(meshes.clone()) {
            if let Some(mesh) = mesh {
                let visible = spawner.visible(look, mesh);
                spawner.commands.spawn((visible, ChildOf(entity)));
            }
        }
    }
}

impl Cube {
    fn placed(self) -> impl Bundle {
        (self, Transform::from_translation(ground_of(self.0)))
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
