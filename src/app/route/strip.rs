//! A route from the side: the floor at each of its minutes.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::following::Following;
use crate::{
    app::{
        art::palette::*,
        maps::symbols,
        widgets::{bold, regular},
    },
    dungeon::Tile,
    itinerary::StepKind,
};

/// Returns what turns a place across it into a minute.
pub(crate) fn route_strip(painter: &Painter, rect: Rect, following: &Following) -> impl Fn(f32) -> f64 + use<> {
    painter.rect_filled(rect, 5, WELL);
    let plot = Rect::from_min_max(rect.min + vec2(58.0, 9.0), rect.max - vec2(14.0, 23.0));
    let minutes = following.minutes();
    let sampled = Vec::from_iter((0..minutes).step_by(minutes / plot.width().max(1.0) as usize + 1).chain([minutes]));
    let floor_at = |minute: usize| following.route.state_at(minute).cell.floor;
    let floors = sampled.iter().map(|&minute| floor_at(minute));
    let lowest = floors.clone().min().unwrap_or(0);
    let highest = floors.max().unwrap_or(0);
    let place = |at: f64, floor: u32| {
        let height = if highest == lowest { 0.5 } else { (floor as f32 - lowest as f32) / (highest - lowest) as f32 };
        plot.lerp_inside([(at / minutes as f64) as f32, 1.0 - height])
    };

    let every = ((highest - lowest) as f32 * 13.0 / plot.height()).ceil().max(1.0) as u32;
    for floor in (lowest..=highest)
        .filter(|&floor| floor == highest || ((floor - lowest) % every == 0 && floor + every <= highest))
    {
        let left = place(0.0, floor);
        painter.hline(plot.x_range(), left.y, Stroke::new(1.0, LINE));
        painter.text(left - vec2(10.0, 0.0), Align2::RIGHT_CENTER, format!("Floor {floor}"), regular(11.0), MUTED);
    }
    let mut round = (0..8).flat_map(|power| [1, 2, 5].map(|first| first * 10usize.pow(power)));
    let tick = round.find(|&tick| tick as f32 * plot.width() > 52.0 * minutes as f32).unwrap_or(minutes);
    for minute in (0..=minutes).step_by(tick) {
        let at = pos2(place(minute as f64, lowest).x, rect.bottom() - 2.0);
        let words = if minute == 0 { "0 min".into() } else { minute.to_string() };
        painter.text(at, Align2::CENTER_BOTTOM, words, regular(10.5), MUTED);
    }

    let points = Vec::from_iter(sampled.iter().map(|&minute| place(minute as f64, floor_at(minute))));
    let made = following.at() as usize;
    let ends = [made, (made + 1).min(minutes)].map(|minute| place(minute as f64, floor_at(minute)));
    let head = ends[0].lerp(ends[1], following.at().fract() as f32);
    let (behind, ahead) = points.split_at(points.partition_point(|point| point.x < head.x));
    for (part, colour) in [([&[head], ahead].concat(), ROUTE), ([behind, &[head]].concat(), PLAYER)] {
        painter.extend(part.array_windows().map(|&line| Shape::line_segment(line, Stroke::new(2.2, colour))));
    }
    let symbol = |at: Pos2, tile| symbols::tile(painter, Rect::from_center_size(at, Vec2::splat(15.0)), tile);
    for (&minute, &at) in sampled.iter().zip(&points).skip(1) {
        let step = following.route.steps()[minute - 1];
        let portal = (step.kind == StepKind::Portal).then(|| following.route.dungeon().level().grid.tile(step.entered));
        let achieved = following.route.milestones_of(minute - 1).last().map(|milestone| milestone.piece());
        if let Some(piece) = achieved.or(portal) {
            painter.circle_filled(at, 9.0, WELL);
            symbol(at, piece);
        }
    }
    symbol(points[points.len() - 1], Tile::Exit);
    painter.vline(head.x, plot.y_range().expand(6.0), Stroke::new(1.0, TEXT));
    let floor = painter.layout_no_wrap(floor_at(following.minute()).to_string(), bold(11.0), WELL);
    painter.circle(head, 8.5, PLAYER, Stroke::new(1.0, WELL));
    painter.galley(head - floor.size() / 2.0, floor, WELL);
    move |x| (f64::from((x - plot.left()) / plot.width()) * minutes as f64).round().max(0.0)
}
