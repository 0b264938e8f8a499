//! The numbers of a route's stretches, each pinned where it ends.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use super::{
    Labels, bold,
    captions::{keep_clear, kept_clear},
};
use crate::app::{
    base::palette::{LATER, ROUTE, TEXT, WELL},
    model::{MOST_NUMBERED, TraceStyle, is_bare},
    view::ground_of,
};

/// The places in a cell that a pin may take, in cells across and down the screen: the middle, then around its foot.
const PLACES: [Vec2; 8] = [
    Vec2::ZERO,
    vec2(-0.36, 0.14),
    vec2(0.42, 0.06),
    vec2(0.08, 0.3),
    vec2(-0.5, -0.1),
    vec2(0.42, -0.24),
    vec2(-0.6, 0.2),
    vec2(0.62, 0.1),
];

/// In points.
const DISC: f32 = 17.0;

/// The number of a stretch, on a disc.
pub fn paint_stretch_number(painter: &Painter, centre: Pos2, index: usize, is_bold: bool) {
    paint_disc(painter, Rect::from_center_size(centre, Vec2::splat(DISC)), index, is_bold);
}

fn paint_disc(painter: &Painter, disc: Rect, index: usize, is_bold: bool) {
    let [fill, rim, ink] = if is_bold { [ROUTE, WELL, WELL] } else { [LATER.lerp_to_gamma(WELL, 0.45), LATER, TEXT] };
    painter.circle(disc.center(), disc.width() / 2.0, fill, Stroke::new(1.3, rim));
    painter.text(disc.center(), Align2::CENTER_CENTER, index + 1, bold(disc.width() * 0.68), ink);
}

impl Labels<'_> {
    pub(super) fn pin_stretches(&self, painter: &Painter) {
        let Some((dungeon, state)) = self.shown.dungeon().ok().zip(self.actors.state) else { return };
        let scale = self.eye.scale_at(self.eye.focus);
        let legs = self.traces.stretches_on_show().take(MOST_NUMBERED).flat_map(|(_, path)| path.legs.iter());
        let arrows = legs.filter_map(|leg| self.on_screen(ground_of(leg.from).midpoint(ground_of(leg.to)), 0.1));
        let arrows = Vec::from_iter(arrows.map(|at| Rect::from_center_size(at, Vec2::splat(0.35 * scale))));
        for (stretch, path) in self.traces.stretches_on_show().take(MOST_NUMBERED) {
            let cell = stretch.to.cell;
            let is_pinned = stretch.index < MOST_NUMBERED && cell != state.cell && self.is_on_show(cell);
            let Some(middle) = self.on_screen(ground_of(cell), 0.05).filter(|_| is_pinned) else { continue };
            let is_hole = dungeon.level().grid.is_open_below(cell);
            let is_taken = !is_bare(dungeon, &state, cell) || cell.distance(state.cell) <= 1;
            let own =
                Rect::from_center_size(middle - vec2(0.0, 0.15 * f32::from(!is_hole)) * scale, vec2(0.6, 0.55) * scale);
            let taken =
                [kept_clear(painter), self.bodies(), arrows.clone(), Vec::from_iter(is_taken.then_some(own))].concat();
            let covered = |rect: &Rect| {
                let overlaps = taken.iter().map(|other| other.intersect(*rect).size().max(Vec2::ZERO));
                overlaps.map(|overlap| (overlap.x * overlap.y) as u32).sum::<u32>()
            };
            let at = |offset: &Vec2| Rect::from_center_size(middle + *offset * scale, Vec2::splat(DISC * self.zoom()));
            let Some(pin) = PLACES[usize::from(is_taken)..].iter().map(at).min_by_key(covered) else { continue };
            paint_disc(painter, pin, stretch.index, path.style == TraceStyle::Route);
            keep_clear(painter, pin);
        }
    }
}
