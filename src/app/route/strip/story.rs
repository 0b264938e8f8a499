//! A puzzle's story on its strip: the milestones above the route, and the dead ends below it.

use bevy_egui::egui::{
    self, Align, CursorIcon, Rangef, Rect, Response, Sense, Stroke, TextFormat, Ui, Vec2, WidgetInfo, WidgetType, pos2,
    text::LayoutJob, vec2,
};

use super::lane::{Lane, paint_cross};
use crate::{
    app::{
        art::palette::{DANGER, HOVERED, MUTED, PLAYER, TEXT},
        route::{OtherRun, Telling, telling::StoryStop},
        state::{Action, Aside},
        widgets::{bold, regular},
    },
    itinerary::DeadEnd,
    say,
};

/// In points: a line of words, the space between two stops' words, and the width in which those fit on one line.
const LINE_HEIGHT: f32 = 15.0;
const SPACING: f32 = 12.0;
const ROOMY: f32 = 205.0;
/// Where a stop would have less than this, only those near the lantern or the pointer are named.
const NARROWEST: f32 = 140.0;
/// Between the marks of two dead ends. A nearer one is left out.
const MARK_SPACING: f32 = 13.0;

pub(super) fn words_height(stops: &[StoryStop], width: f32) -> f32 {
    let Some(first) = stops.first() else { return 0.0 };
    let lines = if width / stops.len() as f32 >= ROOMY { 1.0 } else { 2.0 };
    (lines + f32::from(first.milestone.is_some())) * LINE_HEIGHT + 7.0
}

pub(super) fn pressable(ui: &Ui, rect: Rect, label: &str) -> Response {
    let response = ui.interact(rect, egui::Id::new((label, rect.left() as i32)), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// `room` is for the words, `focus` the minute that is being looked at, and `other` a run that is set against the route.
pub(super) fn show_stops(
    ui: &Ui,
    room: Rect,
    telling: &Telling,
    lane: &Lane,
    focus: usize,
    other: Option<&OtherRun>,
    asked: &mut Vec<Action>,
) {
    let painter = ui.painter();
    let stops = &telling.stops;
    let count = ((room.width() / NARROWEST) as usize).min(stops.len());
    let first = stops.partition_point(|stop| stop.minute < focus).saturating_sub(count / 2).min(stops.len() - count);
    let named = &stops[first..first + count];

    let mut galleys = Vec::new();
    for stop in named {
        let mut job = words_of(stop, telling, other);
        job.wrap.max_width = room.width() / count as f32 - SPACING;
        galleys.push(painter.layout_job(job));
    }
    let wanted: Vec<f32> = named.iter().map(|stop| lane.axis.x(stop.minute as f64)).collect();
    let widths: Vec<f32> = galleys.iter().map(|galley| galley.size().x + SPACING).collect();
    for ((stop, galley), middle) in named.iter().zip(galleys).zip(spread(&wanted, &widths, room.x_range())) {
        let foot = pos2(middle, room.bottom() - 7.0);
        let pin = lane.point(stop.minute as f64);
        painter.line(vec![foot, pos2(pin.x, room.bottom()), pin], Stroke::new(1.0, MUTED.gamma_multiply(0.6)));
        let place = egui::Align2::CENTER_BOTTOM.anchor_size(foot, galley.size());
        let response = pressable(ui, place, &galley.text().replace('\n', ": "));
        if response.hovered() {
            painter.rect_filled(place.expand2(vec2(5.0, 1.0)), 5, HOVERED);
        }
        painter.galley(place.center_top(), galley, TEXT);
        if response.clicked() {
            match stop.milestone.filter(|&number| telling.story.milestones[number].bypass.is_some()) {
                Some(number) => asked.push(Action::ShowAside(Some(Aside::Bypass(number)))),
                None => asked.extend([Action::ShowAside(None), Action::Seek(stop.minute as u32)]),
            }
        }
    }
    for stop in stops {
        lane.pin(painter, stop.minute, stop.piece);
    }
}

fn words_of(stop: &StoryStop, telling: &Telling, other: Option<&OtherRun>) -> LayoutJob {
    let format = |font, colour| TextFormat { line_height: Some(LINE_HEIGHT), ..TextFormat::simple(font, colour) };
    let achievement = stop.milestone.map(|number| &telling.story.milestones[number]);
    let missed = achievement.zip(other).and_then(|(each, other)| match &other.sent {
        Some(sent) => (!sent.found.contains(&each.milestone)).then_some(say::route::never_found()),
        None => other.lost_milestones.contains(&each.milestone).then_some(say::route::now_impossible()),
    });
    let mut job = LayoutJob { halign: Align::Center, ..LayoutJob::default() };
    job.append(&stop.words.to_string(), 0.0, format(bold(12.5), if missed.is_some() { DANGER } else { TEXT }));
    let (note, colour) = match achievement.map(|each| &each.bypass) {
        None => return job,
        Some(_) if let Some(how) = missed => (how.into(), DANGER),
        Some(_) if other.is_some_and(|other| other.sent.is_some()) => (say::route::found().into(), MUTED),
        Some(None) => (say::common::in_every_escape().into(), MUTED),
        Some(Some(bypass)) => (say::route::can_be_skipped(bypass.len()), PLAYER),
    };
    job.append(&format!("\n{note}"), 0.0, format(regular(11.0), colour));
    job
}

/// The middles of a row of things that keep their order and do not overlap, each near where it is `wanted`.
fn spread(wanted: &[f32], widths: &[f32], room: Rangef) -> Vec<f32> {
    let mut middles = Vec::new();
    let mut taken_to = room.min;
    for (&middle, width) in wanted.iter().zip(widths) {
        let middle = middle.max(taken_to + width / 2.0);
        taken_to = middle + width / 2.0;
        middles.push(middle);
    }
    let mut taken_from = room.max;
    for (middle, width) in middles.iter_mut().zip(widths).rev() {
        *middle = middle.min(taken_from - width / 2.0);
        taken_from = *middle - width / 2.0;
    }
    middles
}

pub(super) fn show_dead_ends(
    ui: &Ui,
    dead_ends: &[DeadEnd],
    chosen: Option<DeadEnd>,
    lane: &Lane,
    asked: &mut Vec<Action>,
) {
    let painter = ui.painter();
    let y = lane.bottom() + 12.0;
    lane.axis.name_row(painter, y, say::route::dead_ends());
    let mut taken_to = f32::MIN;
    for &dead_end in dead_ends {
        let leaves = dead_end.minute as f64;
        let x = lane.axis.x(leaves + 0.4).max(taken_to + MARK_SPACING);
        if x > lane.axis.x(leaves + 1.0) {
            continue;
        }
        taken_to = x;
        let mark = pos2(x, y);
        let label = say::route::dead_end(dead_end.mistake, dead_end.minute + 1);
        let response = pressable(ui, Rect::from_center_size(mark, vec2(MARK_SPACING + 3.0, 24.0)), &label);
        let stands_out = response.hovered() || chosen == Some(dead_end);
        let faint = DANGER.gamma_multiply(if stands_out { 1.0 } else { 0.4 });
        painter.line_segment([lane.point(leaves), mark - Vec2::Y * 8.0], Stroke::new(1.3, faint));
        paint_cross(painter, mark, if stands_out { 6.0 } else { 3.6 }, DANGER);
        if response.on_hover_text(say::route::play_this_mistake()).clicked() {
            asked.push(Action::ShowAside(Some(Aside::DeadEnd(dead_end))));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_stand_over_their_stops_unless_they_would_overlap_or_leave_the_strip() {
        let room = Rangef::new(0.0, 100.0);
        assert_eq!(spread(&[20.0, 70.0], &[20.0, 20.0], room), [20.0, 70.0]);
        assert_eq!(spread(&[0.0, 95.0, 95.0], &[20.0, 20.0, 30.0], room), [10.0, 60.0, 85.0]);
    }
}
