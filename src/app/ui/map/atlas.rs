//! The maps in a panel: every floor if they fit, or else the floor in view and those next to it.

use bevy_egui::egui::{self, Align2, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::{Ink, Sheet, symbols};
use crate::{
    app::{
        base::palette::*,
        model::{Action, Playback, ShownLevel, Traces},
        ui::bold,
    },
    dungeon::{Cell, Size, State},
};

const LABEL_HEIGHT: f32 = 17.0;
const GAP: f32 = 8.0;
/// The points a cell that all floors must get to be shown side by side, and the most that any gets.
const SCALES: [f32; 2] = [8.0, 28.0];
/// A floor that would be smaller than this is shown in part, around the player.
const LEAST_SCALE: f32 = 3.0;
/// Most of a floor is then black, and what matters is the openings nearby.
const LEAST_SCALE_IN_THE_DARK: f32 = 11.0;

pub struct Atlas<'a> {
    pub shown: &'a ShownLevel,
    pub traces: &'a Traces,
    pub floor: u32,
    /// How the dungeon now stands.
    pub state: Option<State>,
    /// Where the camera faces, clockwise from north.
    pub facing: f32,
    /// Floods the maps.
    pub playback: Option<&'a Playback>,
}

impl Atlas<'_> {
    /// Fills what is left of `ui`. A click on a map asks for its floor, and scrolling zooms.
    pub fn show(&self, ui: &mut Ui, asked: &mut Vec<Action>) {
        let room = ui.available_rect_before_wrap();
        if room.height() < 60.0 {
            return;
        }
        let (size, level) = (self.shown.size(), self.shown.level());
        let zoom_id = egui::Id::new("map zoom");
        let mut zoom = ui
            .data(|data| data.get_temp(zoom_id))
            .filter(|&(of, _): &(Size, f32)| of == size)
            .map_or(1.0, |(_, zoom)| zoom);
        for (slot, (floor, place)) in arrange(size, self.floor, room).into_iter().enumerate() {
            let inner = place.with_min_y(place.top() + LABEL_HEIGHT);
            let fit = Sheet::scale_to_fit(size, inner.size()).min(SCALES[1]);
            // A flood is followed across the whole floor.
            let least = if self.shown.is_dark() { LEAST_SCALE_IN_THE_DARK } else { LEAST_SCALE };
            let resting = if self.playback.is_some() { fit } else { fit.max(least) };
            let scale = (resting * zoom).min(SCALES[1]).max(fit);
            let focus = Cell { floor, ..self.state.unwrap_or_default().cell };
            let mut sheet = Sheet::new(size, focus, inner, if scale > 3.0 { scale.floor() } else { scale });
            sheet.rect = sheet.rect.translate(vec2(0.0, inner.top().round() - sheet.rect.top()));

            let name = format!("Floor {floor}");
            let response = ui.interact(sheet.rect, egui::Id::new(("map", slot)), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
            asked.extend(response.clicked().then_some(Action::ShowFloor(floor)));
            if response.hovered() {
                let by = ui.input(|input| (input.smooth_scroll_delta.y * 0.006).exp() * input.zoom_delta());
                zoom = (zoom * by).clamp(fit / resting, SCALES[1] / resting);
            }

            let ink = Ink::of(level, floor == self.floor);
            let colour_of = |cell| {
                (sheet.speck(self.shown, cell))
                    .or_else(|| self.playback.and_then(|playback| playback.wash(playback.search()?, cell)))
                    .unwrap_or_else(|| ink.colour_as_seen(self.shown, cell))
            };
            sheet.fill(
                ui,
                ("atlas", slot),
                (self.shown.revision(), self.shown.sightings(), ink, self.playback.map(Playback::version)),
                colour_of,
            );
            self.annotate(ui, &sheet, name, response.hovered());
        }
        ui.data_mut(|data| data.insert_temp(zoom_id, (size, zoom)));
    }

    fn annotate(&self, ui: &Ui, sheet: &Sheet, name: String, hovered: bool) {
        let painter = sheet.painter(ui);
        sheet.rule(&painter, WELL.gamma_multiply(0.22));
        let among_many = self.playback.and_then(Playback::dungeon_now).filter(|moment| moment.is_one_of_many);
        sheet.mark_ways(&painter, self.shown, self.state.map(|state| state.cell), UP);
        sheet.mark_pieces(
            &painter,
            self.shown,
            self.state.or(among_many.map(|moment| moment.state)),
            among_many.is_none(),
        );
        sheet.traces(&painter, self.traces, self.playback.map_or(1.0, Playback::reveal));
        let player = self.state.map(|state| state.cell).filter(|&player| sheet.shows(player));
        if let Some(player) = player {
            symbols::player(&painter, sheet.square(player), Some(self.facing));
        }
        let colour = match sheet.floor == self.floor {
            _ if player.is_some() => PLAYER,
            true => TEXT,
            false => MUTED,
        };
        if sheet.floor == self.floor || hovered {
            ui.painter().rect_stroke(sheet.rect.expand(1.0), 2, Stroke::new(1.5, colour), StrokeKind::Outside);
        }
        ui.painter().text(sheet.rect.left_top() - vec2(0.0, 4.0), Align2::LEFT_BOTTOM, name, bold(11.0), colour);
    }
}

/// The floors to show, each with its place.
fn arrange(size: Size, in_view: u32, room: Rect) -> Vec<(u32, Rect)> {
    let floors = size.floors();
    let aspect = size.rows() as f32 / size.columns() as f32;
    let slot = |columns: u32| {
        (room.size() + vec2(GAP, GAP)) / vec2(columns as f32, floors.div_ceil(columns) as f32) - vec2(GAP, GAP)
    };
    let scale = |columns: u32| Sheet::scale_to_fit(size, slot(columns) - vec2(0.0, LABEL_HEIGHT)).min(SCALES[1]);
    let columns = (1..=floors.min(3)).rev().max_by(|&a, &b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    if floors == 1 || scale(columns) >= SCALES[0] {
        let mut slot = slot(columns);
        if floors > 1 {
            slot.y = slot.y.min(scale(columns) * size.rows() as f32 + LABEL_HEIGHT + 4.0);
        }
        let place = |number: u32| {
            room.min + (slot + vec2(GAP, GAP)) * vec2((number % columns) as f32, (number / columns) as f32)
        };
        return (0..floors)
            .rev()
            .zip(0..)
            .map(|(floor, number)| (floor, Rect::from_min_size(place(number), slot)))
            .collect();
    }
    let large = (room.width() * aspect + LABEL_HEIGHT).clamp(room.height() * 0.4, room.height() * 0.64);
    let below = room.with_min_y(room.top() + large + GAP);
    let first = in_view.saturating_sub(1).min(floors.saturating_sub(3));
    let others = (first..floors.min(first + 3)).filter(|&floor| floor != in_view);
    let halves = [below.with_max_x(below.center().x - GAP / 2.0), below.with_min_x(below.center().x + GAP / 2.0)];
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
