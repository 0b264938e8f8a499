//! Words about a cell, set where they hide least and tied to it by a line.

use std::f32::consts::TAU;

use bevy_egui::egui::{self, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, text::LayoutJob, vec2};

use super::{Labels, bold, icon_and_words};
use crate::{
    app::{
        base::palette::{CARD, MUTED, WELL},
        model::{TraceStyle, View},
        view::{ground_of, is_small, ways},
    },
    dungeon::{Cell, Tile},
};

/// The gaps between a cell's middle and its caption that are tried, in cells.
const GAPS: [f32; 5] = [0.4, 0.7, 1.1, 1.6, 2.4];
/// Only so much of a route is kept clear.
const MOST_LEGS: usize = 300;
/// Among cells of fewer points than this, a caption goes as far as it would among these.
const LEAST_SCALE: f32 = 40.0;

/// No caption that is set later in this pass will cover it.
pub fn keep_clear(painter: &Painter, rect: Rect) {
    let kept = (painter.ctx().cumulative_pass_nr(), [kept_clear(painter), vec![rect.expand(2.0)]].concat());
    painter.ctx().data_mut(|data| data.insert_temp(egui::Id::new("captions"), kept));
}

pub(super) fn kept_clear(painter: &Painter) -> Vec<Rect> {
    let kept = painter.ctx().data(|data| data.get_temp::<(u64, Vec<Rect>)>(egui::Id::new("captions")));
    kept.filter(|(pass, _)| *pass == painter.ctx().cumulative_pass_nr()).unwrap_or_default().1
}

/// A place for a late label: where it belongs, or just under the captions that are already there.
pub(super) fn under_captions(painter: &Painter, rect: Rect) -> Rect {
    let bottom = kept_clear(painter).into_iter().filter(|kept| kept.intersects(rect)).map(|kept| kept.bottom());
    rect.translate(vec2(0.0, bottom.fold(rect.top(), f32::max) - rect.top()))
}

impl Labels<'_> {
    pub(super) fn small_caption(&self, painter: &Painter, cell: Cell, words: &str, colour: Color32) {
        self.caption(painter, cell, icon_and_words("", words, bold(11.0), colour), colour);
    }

    pub fn caption(&self, painter: &Painter, cell: Cell, words: LayoutJob, colour: Color32) {
        let Some(anchor) = self.on_screen(ground_of(cell), 0.15).filter(|_| self.is_on_show(cell)) else { return };
        let (galley, scale) = (painter.layout_job(words), self.eye.scale_at(self.eye.focus).max(LEAST_SCALE));
        let taken = [self.bodies(), kept_clear(painter)].concat();
        let later = self.paths(TraceStyle::Later).flat_map(|path| path.legs.iter());
        let legs = self.traces.route_legs().chain(later).take(MOST_LEGS).filter(|leg| self.is_on_show(leg.to));
        let route = Vec::from_iter(legs.flat_map(|leg| {
            // A climb is a long line on screen.
            let points = if leg.keeps_its_floor() { 1u8 } else { 10 };
            let along = move |point| ground_of(leg.from).lerp(ground_of(leg.to), f32::from(point) / f32::from(points));
            (1..=points).filter_map(move |point| self.on_screen(along(point), 0.1))
        }));
        // The cards and the compass lie along the top.
        let room = painter.clip_rect().shrink(4.0).with_min_y(painter.clip_rect().top() + 70.0);
        // The whole view of a large level shows no floor's ground.
        let shows_ground = self.viewpoint.view != View::Whole || is_small(&self.shown.level().grid);
        let cost = |rect: Rect| {
            let hidden = if shows_ground { self.hidden_by(rect) } else { 0.0 };
            let is_in_the_way = !room.contains_rect(rect) || taken.iter().any(|other| other.intersects(rect));
            let of_the_route = route.iter().filter(|&&at| rect.expand(8.0).contains(at)).count();
            let on_the_tie = [0.3, 0.5, 0.7, 0.9].map(|share| anchor.lerp(rect.clamp(anchor), share));
            let is_crossed = |other: &&Rect| !other.contains(anchor) && on_the_tie.iter().any(|&at| other.contains(at));
            hidden
                + (of_the_route + taken.iter().filter(is_crossed).count()) as f32 * 8.0
                + f32::from(is_in_the_way) * 100.0
        };
        let rect = cheapest_place(anchor, galley.size() + vec2(10.0, 4.0), scale, cost);
        let end = rect.clamp(anchor);
        let line = [anchor + (end - anchor).normalized() * self.eye.scale_at(self.eye.focus) * 0.3, end];
        // In its own colour it would pass for a piece of the route.
        painter.line_segment(line, Stroke::new(2.6, WELL));
        painter.line_segment(line, Stroke::new(0.8, MUTED));
        painter.rect(rect, 7, CARD, Stroke::new(1.0, colour.gamma_multiply(0.7)), StrokeKind::Inside);
        painter.galley(rect.center() - galley.size() / 2.0, galley, colour);
        keep_clear(painter, rect);
    }

    /// Where the lantern and the heavy things stand on screen.
    pub(super) fn bodies(&self) -> Vec<Rect> {
        let scale = self.eye.scale_at(self.eye.focus);
        // Where cells are specks, a cross of keys surrounds the lantern, with those for up and down beside it.
        let size = if scale <= 22.0 { vec2(190.0, 72.0) } else { vec2(0.8, 1.1) * scale };
        let heavy = self.actors.heavy.iter().map(|(_, actor)| actor).filter(|actor| !actor.is_unseen(&self.shown));
        let middles = heavy.chain([&self.actors.lantern]).filter_map(|actor| self.on_screen(actor.position, 0.55));
        middles.map(|middle| Rect::from_center_size(middle, size)).collect()
    }

    /// How much that matters lies under a label.
    pub(super) fn hidden_by(&self, rect: Rect) -> f32 {
        let (grid, player) = (&self.shown.level().grid, self.actors.state.unwrap_or_default().cell);
        let worth = |cell: Cell| match grid.tile(cell) {
            Tile::Rock => 0.0,
            Tile::Air | Tile::Start if ways(grid, cell) == [false; 2] && cell.distance(player) > 1 => 0.5,
            _ => 3.0,
        };
        // What stands in a cell rises over the one behind it, so the ground a little below counts too.
        let points = (0..=5u8).flat_map(|across| [0.2, 0.8, 1.4].map(|down| vec2(f32::from(across) / 5.0, down)));
        points.filter_map(|at| self.cell_under(rect.lerp_inside(at), self.shown.size())).map(worth).sum()
    }
}

/// Of the places around `anchor`, the one that costs least, with each cell of distance counted too.
fn cheapest_place(anchor: Pos2, size: Vec2, scale: f32, cost: impl Fn(Rect) -> f32) -> Rect {
    let around = GAPS.into_iter().flat_map(|gap| (0..12u8).map(move |twelfths| (gap, f32::from(twelfths) / 12.0)));
    let places = around.map(|(gap, turn)| {
        let way = Vec2::angled(turn * TAU);
        let rect = Rect::from_center_size(anchor + way * gap * scale + way / way.abs().max_elem() * size / 2.0, size);
        (rect, cost(rect) + gap * 3.0)
    });
    places.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Rect::from_center_size(anchor, size), |(rect, _)| rect)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_label_moves_only_out_of_a_caption() {
        let painter = Painter::new(egui::Context::default(), egui::LayerId::background(), Rect::EVERYTHING);
        let label = |left: f32| Rect::from_min_size(Pos2::new(left, 0.0), vec2(40.0, 18.0));
        keep_clear(&painter, label(0.0));
        assert_eq!([10.0, 50.0].map(|left| under_captions(&painter, label(left)).top()), [20.0, 0.0]);
    }

    #[test]
    fn a_caption_keeps_off_its_own_cell_and_goes_as_far_as_it_must_to_hide_nothing() {
        let place = |cost: &dyn Fn(Rect) -> f32| cheapest_place(Pos2::ZERO, vec2(100.0, 18.0), 50.0, cost);
        assert_eq!(place(&|_| 0.0).distance_to_pos(Pos2::ZERO).round(), 20.0);
        let above_a_corridor = place(&|rect| f32::from(rect.bottom() > -50.0) * 20.0);
        assert!((-56.0..=-50.0).contains(&above_a_corridor.bottom()), "{above_a_corridor}");
    }
}
