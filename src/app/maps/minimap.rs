//! The maps in a panel: every floor if they fit, or else the floor in view and those next to it.

use bevy_egui::{
    egui,
    egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2},
};

use super::{
    floor_map::{FloorMap, Ink},
    symbols,
};
use crate::{
    app::{
        art::{palette, palette::*},
        scene::SceneView,
        state::{Action, SceneOverlay, ShownLevel},
        widgets::bold,
    },
    dungeon::{Cell, Size, State},
};

pub(crate) const MAP_TITLE_HEIGHT: f32 = 17.0;
const BETWEEN_MAPS: f32 = 8.0;
/// The points a cell that all floors must get to be shown side by side, and the most that any gets.
const LEAST_SCALE_SIDE_BY_SIDE: f32 = 8.0;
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
    /// While many positions are on show at once, the one that has opened the most.
    pub furthest_of_many: Option<State>,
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

    /// Fills what is left of `ui`.
    pub fn show(&self, ui: &mut Ui, asked: &mut Vec<Action>) {
        let room = ui.available_rect_before_wrap();
        if room.height() >= 60.0 {
            self.show_floors(ui, arrange(self.shown.size(), self.floor, room), asked);
        }
    }

    /// Each floor in its place. A click on a map asks for its floor, and scrolling zooms.
    pub fn show_floors(&self, ui: &mut Ui, places: Vec<(u32, Rect)>, asked: &mut Vec<Action>) {
        let size = self.shown.size();
        let level = self.shown.level();
        let zoom_id = egui::Id::new("map zoom");
        let mut zoom = ui
            .data(|data| data.get_temp(zoom_id))
            .filter(|&(of, _): &(Size, f32)| of == size)
            .map_or(1.0, |(_, zoom)| zoom);
        for (slot, (floor, place)) in places.into_iter().enumerate() {
            let inner = place.with_min_y(place.top() + MAP_TITLE_HEIGHT);
            let fit = FloorMap::scale_to_fit(size, inner.size()).min(LARGEST_SCALE);
            // A flood is followed across the whole floor.
            let least = if self.shown.is_dark() { LEAST_SCALE_IN_THE_DARK } else { LEAST_SCALE };
            let resting = if self.water.is_some() { fit } else { fit.max(least) };
            let scale = (resting * zoom).min(LARGEST_SCALE).max(fit);
            let focus = Cell { floor, ..self.state.unwrap_or_default().cell };
            let mut map = FloorMap::new(size, focus, inner, if scale > 3.0 { scale.floor() } else { scale });
            map.rect = map.rect.translate(vec2(0.0, inner.top().round() - map.rect.top()));

            let name = format!("Floor {floor}");
            let response = ui.interact(map.rect, egui::Id::new(("map", slot)), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
            if response.clicked() {
                asked.push(Action::ShowFloor(floor));
            }
            if response.hovered() {
                let by = ui.input(|input| (input.smooth_scroll_delta.y * 0.006).exp() * input.zoom_delta());
                zoom = (zoom * by).clamp(fit / resting, LARGEST_SCALE / resting);
            }

            let ink = Ink::of(level, floor == self.floor);
            let colour_of = |cell| {
                (map.speck(self.shown, cell))
                    .or_else(|| self.water.as_ref().and_then(|water| (water.colour_at)(cell)))
                    .unwrap_or_else(|| ink.colour_as_seen(self.shown, cell))
            };
            map.fill(
                ui,
                ("minimap", slot),
                (self.shown.revision(), self.shown.sightings(), ink, self.water.as_ref().map(|water| water.version)),
                colour_of,
            );
            self.annotate(ui, &map, name, response.hovered());
        }
        ui.data_mut(|data| data.insert_temp(zoom_id, (size, zoom)));
    }

    fn annotate(&self, ui: &Ui, map: &FloorMap, name: String, hovered: bool) {
        let painter = map.painter(ui);
        map.rule(&painter, WELL.gamma_multiply(0.22));
        let among_many = self.water.as_ref().and_then(|water| water.furthest_of_many);
        map.mark_ways(&painter, self.shown, self.state.map(|state| state.cell), UP);
        map.mark_pieces(&painter, self.shown, self.state.or(among_many), among_many.is_none());
        map.overlay(
            &painter,
            self.overlay,
            self.water.as_ref().map_or(1.0, |water| water.route_revealed),
            palette::path_colour,
        );
        let player = self.state.map(|state| state.cell).filter(|&player| map.shows(player));
        if let Some(player) = player {
            symbols::player(&painter, map.square(player), Some(self.facing));
        }
        let colour = match map.floor == self.floor {
            _ if player.is_some() => PLAYER,
            true => TEXT,
            false => MUTED,
        };
        if map.floor == self.floor || hovered {
            ui.painter().rect_stroke(map.rect.expand(1.0), 2, Stroke::new(1.5, colour), StrokeKind::Outside);
        }
        ui.painter().text(map.rect.left_top() - vec2(0.0, 4.0), Align2::LEFT_BOTTOM, name, bold(11.0), colour);
    }
}

/// The floors to show, each with its place.
fn arrange(size: Size, in_view: u32, room: Rect) -> Vec<(u32, Rect)> {
    let floors = size.floors();
    let aspect = size.rows() as f32 / size.columns() as f32;
    let slot = |columns: u32| {
        (room.size() + vec2(BETWEEN_MAPS, BETWEEN_MAPS)) / vec2(columns as f32, floors.div_ceil(columns) as f32)
            - vec2(BETWEEN_MAPS, BETWEEN_MAPS)
    };
    let scale =
        |columns: u32| FloorMap::scale_to_fit(size, slot(columns) - vec2(0.0, MAP_TITLE_HEIGHT)).min(LARGEST_SCALE);
    let columns = (1..=floors.min(3)).rev().max_by(|&a, &b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    if floors == 1 || scale(columns) >= LEAST_SCALE_SIDE_BY_SIDE {
        let mut slot = slot(columns);
        if floors > 1 {
            slot.y = slot.y.min(scale(columns) * size.rows() as f32 + MAP_TITLE_HEIGHT + 4.0);
        }
        let place = |number: u32| {
            room.min
                + (slot + vec2(BETWEEN_MAPS, BETWEEN_MAPS)) * vec2((number % columns) as f32, (number / columns) as f32)
        };
        return (0..floors)
            .rev()
            .zip(0..)
            .map(|(floor, number)| (floor, Rect::from_min_size(place(number), slot)))
            .collect();
    }
    let large = (room.width() * aspect + MAP_TITLE_HEIGHT).clamp(room.height() * 0.4, room.height() * 0.64);
    let below = room.with_min_y(room.top() + large + BETWEEN_MAPS);
    let first = in_view.saturating_sub(1).min(floors.saturating_sub(3));
    let others = (first..floors.min(first + 3)).filter(|&floor| floor != in_view);
    let halves = [
        below.with_max_x(below.center().x - BETWEEN_MAPS / 2.0),
        below.with_min_x(below.center().x + BETWEEN_MAPS / 2.0),
    ];
    [(in_view, room.with_max_y(room.top() + large))].into_iter().chain(others.zip(halves)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::CellLimit;

    fn floors_shown(sides: [u64; 3], in_view: u32) -> Vec<u32> {
        let room = Rect::from_min_size(egui::Pos2::ZERO, vec2(300.0, 420.0));
        let places = arrange(Size::new(sides, CellLimit::Window).unwrap(), in_view, room);
        assert!(places.iter().all(|(_, place)| room.expand(0.1).contains_rect(*place)));
        places.into_iter().map(|(floor, _)| floor).collect()
    }

    #[test]
    fn few_floors_are_all_shown_from_the_top_and_many_only_nearby() {
        assert_eq!(floors_shown([3, 9, 11], 0), [2, 1, 0]);
        assert_eq!(floors_shown([30, 30, 30], 12), [12, 11, 13]);
        assert_eq!(floors_shown([30, 30, 30], 29), [29, 27, 28]);
    }
}
