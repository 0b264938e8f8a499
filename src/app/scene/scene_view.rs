//! The scene as the panels meet it: where a cell is on the screen, and which cell is under a point.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Painter, Pos2, Ui};

use super::{
    Orbit,
    actors::Actors,
    beacons::Beacons,
    camera::CameraView,
    frame::WaterLevel,
    layout::{FloorLayout, ground_of},
    nearby::LookThrough,
};
use crate::{
    app::{
        art::{WALL_HEIGHT, is_blank},
        state::{MazeFade, SceneOverlay, ShownLevel, ViewPlan},
    },
    dungeon::{Cell, Tile},
};

/// Among cells of fewer points than this, the lantern and its neighbours are specks.
const LEAST_SCALE_TO_READ: f32 = 22.0;

#[derive(SystemParam)]
pub(crate) struct SceneView<'w> {
    pub camera: Res<'w, CameraView>,
    pub orbit: Res<'w, Orbit>,
    pub layout: Res<'w, FloorLayout>,
    pub plan: Res<'w, ViewPlan>,
    pub actors: Res<'w, Actors>,
    pub shown: Res<'w, ShownLevel>,
    pub overlay: Res<'w, SceneOverlay>,
    pub beacons: Res<'w, Beacons>,
    pub water: Res<'w, WaterLevel>,
    pub fade: Res<'w, MazeFade>,
    pub look_through: Res<'w, LookThrough>,
}

impl SceneView<'_> {
    /// Where a point of the grid is on screen, `lift` above its ground.
    pub fn on_screen(&self, grid: Vec3, lift: f32) -> Option<Pos2> {
        self.camera.to_screen(self.layout.to_world(grid) + Vec3::Y * lift)
    }

    /// The same for a cell, if it is on show.
    pub fn cell_on_screen(&self, cell: Cell, lift: f32) -> Option<Pos2> {
        self.on_screen(ground_of(cell), lift).filter(|_| self.is_on_show(cell))
    }

    pub fn is_on_show(&self, cell: Cell) -> bool {
        self.plan.open_floors().contains(&cell.floor) && self.camera.keeps(ground_of(cell))
    }

    /// The points that a cell takes.
    pub fn scale(&self) -> f32 {
        self.camera.scale_at(self.camera.focus)
    }

    pub fn has_tiny_cells(&self) -> bool {
        self.scale() < LEAST_SCALE_TO_READ
    }

    /// Whether the cells next to the lantern cannot all be made out.
    pub fn hides_next_cell(&self) -> bool {
        self.plan.is_inside || self.plan.is_block || self.has_tiny_cells()
    }

    /// How much of the route's tube is drawn, from the exit back.
    pub fn tube_drawn(&self) -> f32 {
        self.water.tube_drawn(&self.plan, &self.overlay)
    }

    pub fn painter(&self, ui: &Ui) -> Painter {
        ui.painter().with_clip_rect(self.camera.viewport.free)
    }

    /// The cell of a floor nearest to a point of the screen, and whether the point is really on it.
    pub fn cell_at(&self, point: Pos2, floor: u32) -> Option<(Cell, bool)> {
        let size = self.shown.size();
        let origin = self.layout.origin(floor as f32);
        // A little up the walls, neither their tops nor the ground seem far off.
        let hit = (self.camera.to_plane(point, origin.y + WALL_HEIGHT / 3.0)? - origin).xz();
        let inside = hit.clamp(Vec2::ZERO, uvec2(size.columns(), size.rows()).as_vec2() - 0.01);
        Some((Cell::new(floor, inside.y as u32, inside.x as u32), inside.distance(hit) < 0.2))
    }

    /// The cell of the boulder that is drawn at a point of the screen, which stands out over the cell behind it.
    pub fn boulder_under(&self, point: Pos2) -> Option<Cell> {
        let dungeon = self.shown.dungeon().ok().filter(|_| !self.plan.is_inside)?;
        let boulders = dungeon
            .heavy_things(self.actors.state?)
            .filter(|&(cell, tile)| tile == Tile::Boulder && !self.shown.is_unseen(cell));
        let is_under = |&cell: &Cell| {
            self.cell_on_screen(cell, 0.36).is_some_and(|middle| middle.distance(point) < 0.36 * self.scale())
        };
        boulders.map(|(cell, _)| cell).find(is_under)
    }

    /// The cell under a point of the screen. In a stack it may be on any floor, the highest first.
    pub fn cell_under(&self, point: Pos2) -> Option<Cell> {
        let floors = if self.plan.stacks_floors { self.plan.floors() } else { self.plan.floor..=self.plan.floor };
        for floor in floors.rev() {
            if let Some((cell, true)) = self.cell_at(point, floor)
                && self.camera.keeps(ground_of(cell))
                && (self.plan.is_editing || !is_blank(&self.shown.level().grid, cell))
            {
                return Some(cell);
            }
        }
        None
    }
}
