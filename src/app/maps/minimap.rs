//! A small map of the floor in view.

use bevy_egui::egui::{self, Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};

use super::{
    floor_map::{FloorMap, Ink},
    symbols,
};
use crate::{
    app::{
        art::palette::{self, *},
        scene::SceneView,
        state::{SceneOverlay, ShownLevel},
        widgets::bold,
    },
    dungeon::{Cell, Size, State},
    say,
};

pub(crate) const MAP_TITLE_HEIGHT: f32 = 17.0;

/// In points a cell.
const LARGEST_SCALE: f32 = 28.0;
/// A floor that would be smaller than this is shown in part, around the player.
const LEAST_SCALE: f32 = 5.0;
/// Most of a floor is then black, and what matters is the openings nearby.
const LEAST_SCALE_IN_THE_DARK: f32 = 11.0;

pub(crate) struct Minimap<'a> {
    pub shown: &'a ShownLevel,
    pub overlay: &'a SceneOverlay,
    pub floor: u32,
    /// How the dungeon now stands.
    pub state: Option<State>,
    /// Where the camera faces, clockwise from north.
    pub facing: f32,
    pub water: Option<WaterLayer<'a>>,
}

/// A search, as the maps show it.
pub(crate) struct WaterLayer<'a> {
    pub colour_at: Box<dyn Fn(Cell) -> Option<Color32> + 'a>,
    /// Differs whenever the colours do.
    pub version: u64,
    pub route_revealed: f32,
}

impl<'a> Minimap<'a> {
    pub fn of(scene: &'a SceneView) -> Self {
        Self {
            shown: &scene.shown,
            overlay: &scene.overlay,
            floor: scene.plan.floor,
            state: scene.actors.state,
            facing: scene.camera.heading(),
            water: None,
        }
    }

    /// Scrolling over it zooms.
    pub fn show(&self, ui: &mut Ui, place: Rect) {
        let size = self.shown.size();
        let zoom_id = egui::Id::new("map zoom");
        let kept: Option<(Size, f32)> = ui.data(|data| data.get_temp(zoom_id));
        let zoom = kept.filter(|&(of, _)| of == size).map_or(1.0, |(_, zoom)| zoom);
        let inner = place.with_min_y(place.top() + MAP_TITLE_HEIGHT);
        let fit = FloorMap::scale_to_fit(size, inner.size()).min(LARGEST_SCALE);
        let least = if self.shown.is_dark() { LEAST_SCALE_IN_THE_DARK } else { LEAST_SCALE };
        // A flood is followed across the whole floor.
        let resting = if self.water.is_some() { fit } else { fit.max(least) };
        let scale = (resting * zoom).min(LARGEST_SCALE).max(fit);
        let focus = Cell { floor: self.floor, ..self.state.unwrap_or_default().cell };
        let mut map = FloorMap::new(size, focus, inner, if scale > 3.0 { scale.floor() } else { scale });
        map.rect = map.rect.translate(vec2(0.0, inner.top().round() - map.rect.top()));
        if ui.rect_contains_pointer(map.rect) {
            let by = ui.input(|input| (input.smooth_scroll_delta.y * 0.006).exp() * input.zoom_delta());
            let zoom = (zoom * by).clamp(fit / resting, LARGEST_SCALE / resting);
            ui.data_mut(|data| data.insert_temp(zoom_id, (size, zoom)));
        }

        let ink = Ink::of(self.shown.level());
        let colour_of = |cell| {
            let water = || self.water.as_ref().and_then(|water| (water.colour_at)(cell));
            map.speck(self.shown, cell).or_else(water).unwrap_or_else(|| ink.colour_as_seen(self.shown, cell))
        };
        let version = (self.shown.revision(), self.shown.sightings(), self.water.as_ref().map(|water| water.version));
        map.fill(ui, "minimap", version, colour_of);
        self.annotate(ui, &map);
    }

    fn annotate(&self, ui: &Ui, map: &FloorMap) {
        let painter = map.painter(ui);
        map.rule(&painter, WELL.gamma_multiply(0.22));
        map.mark_ways(&painter, self.shown, self.state.map(|state| state.cell), UP);
        map.mark_pieces(&painter, self.shown, self.state);
        let revealed = self.water.as_ref().map_or(1.0, |water| water.route_revealed);
        map.overlay(&painter, self.overlay, revealed, palette::path_colour);
        let player = self.state.map(|state| state.cell).filter(|&player| map.shows(player));
        if let Some(player) = player {
            symbols::player(&painter, map.square(player), Some(self.facing));
        }
        let colour = if player.is_some() { PLAYER } else { TEXT };
        ui.painter().rect_stroke(map.rect.expand(1.0), 2, Stroke::new(1.5, colour), StrokeKind::Outside);
        let name = say::common::floor(map.floor);
        ui.painter().text(map.rect.left_top() - vec2(0.0, 4.0), Align2::LEFT_BOTTOM, name, bold(11.0), colour);
    }
}
