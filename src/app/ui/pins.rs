//! The numbers of a route's stretches, each pinned where it ends.

use std::collections::BTreeMap;

use bevy_egui::egui::{Id, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{
    Labels, bold,
    captions::{keep_clear, kept_clear},
};
use crate::{
    app::{
        base::palette::{LATER, ROUTE, UP, WELL},
        model::{MOST_NUMBERED, is_bare},
        view::ground_of,
    },
    dungeon::Cell,
};

/// The places in a cell that a pin may take, in cells across and down the screen: the middle, then around its foot.
const PLACES: [Vec2; 6] =
    [Vec2::ZERO, vec2(-0.3, 0.12), vec2(0.36, 0.04), vec2(0.05, 0.22), vec2(-0.45, -0.12), vec2(0.36, -0.24)];

/// The pass in which some pins were drawn, and each one's place and stretch.
type Pins = (u64, Vec<(Rect, usize)>);

/// The number of a stretch, on a disc.
pub fn paint_stretch_number(painter: &Painter, centre: Pos2, index: usize, is_bold: bool) {
    paint_disc(painter, (index + 1).to_string(), is_bold, 1.0, |size| Rect::from_center_size(centre, size));
}

fn paint_disc(painter: &Painter, numbers: String, is_bold: bool, zoom: f32, place: impl FnOnce(Vec2) -> Rect) -> Rect {
    let [disc, rim, ink] = if is_bold { [ROUTE, WELL, WELL] } else { [UP, LATER, WELL] };
    let numbers = painter.layout_no_wrap(numbers, bold(11.0 * zoom), ink);
    let rect = place(vec2((numbers.size().x + 8.0).max(16.0 * zoom), 16.0 * zoom));
    painter.rect(rect, 12, disc, Stroke::new(1.5, rim), StrokeKind::Middle);
    painter.galley(rect.center() - numbers.size() / 2.0, numbers, ink);
    rect
}

fn pins_drawn(painter: &Painter) -> Vec<(Rect, usize)> {
    let pins = painter.ctx().data(|data| data.get_temp::<Pins>(Id::NULL));
    pins.filter(|(pass, _)| *pass == painter.ctx().cumulative_pass_nr()).unwrap_or_default().1
}

pub(super) fn remember_pin(painter: &Painter, place: Rect, index: usize) {
    let pins: Pins = (painter.ctx().cumulative_pass_nr(), [pins_drawn(painter), vec![(place, index)]].concat());
    painter.ctx().data_mut(|data| data.insert_temp(Id::NULL, pins));
}

/// The stretch whose number, on the card or in the scene, is under a point.
pub fn stretch_numbered_at(ui: &Ui, point: Pos2) -> Option<usize> {
    pins_drawn(ui.painter()).into_iter().find(|(pin, _)| pin.contains(point)).map(|(_, index)| index)
}

impl Labels<'_> {
    /// They stay where they are whichever stretch is the bold one, so that the pointer can rest on one.
    pub(super) fn pin_stretches(&self, painter: &Painter) {
        let Some((dungeon, state)) = self.shown.dungeon().ok().zip(self.actors.state) else { return };
        let bold_one = self.traces.stretches_ahead().next().map(|(stretch, _)| stretch.index);
        let mut by_cell = BTreeMap::<(bool, Cell), Vec<usize>>::new();
        for (stretch, _) in self.traces.stretches().take(MOST_NUMBERED) {
            // The first has a pin to itself, and chooses its place before the others.
            by_cell.entry((stretch.index > 0, stretch.to.cell)).or_default().push(stretch.index);
        }
        let scale = self.eye.scale_at(self.eye.focus);
        for ((_, cell), indices) in by_cell.into_iter().filter(|&((_, cell), _)| self.is_on_show(cell)) {
            let Some(middle) = self.on_screen(ground_of(cell), 0.05) else { continue };
            let is_taken = !is_bare(dungeon, &state, cell) || cell == state.cell;
            let taken = [kept_clear(painter), self.bodies()].concat();
            let covered = |rect: &Rect| {
                let overlaps = taken.iter().map(|other| other.intersect(*rect).size().max(Vec2::ZERO));
                overlaps.map(|overlap| (overlap.x * overlap.y) as u32).sum::<u32>()
            };
            let place = |size| {
                let at = |offset: &Vec2| Rect::from_center_size(middle + *offset * scale, size);
                PLACES[usize::from(is_taken)..].iter().map(at).min_by_key(covered).unwrap_or(at(&Vec2::ZERO))
            };
            let numbers = Vec::from_iter(indices.iter().map(|index| (index + 1).to_string()));
            let is_bold = bold_one.is_some_and(|index| indices.contains(&index));
            let pin = paint_disc(painter, numbers.join(", "), is_bold, self.zoom(), place);
            keep_clear(painter, pin);
            let share = pin.width() / indices.len() as f32;
            for (nth, index) in indices.into_iter().enumerate() {
                remember_pin(
                    painter,
                    pin.with_min_x(pin.left() + share * nth as f32).with_max_x(pin.left() + share * (nth + 1) as f32),
                    index,
                );
            }
        }
    }
}
