//! What was tried and taken back in a pasted run, and where hints were taken, under its lane.

use bevy_egui::egui::{Align2, Pos2, Rect, Stroke, Ui, pos2};

use super::{
    lane::{Lane, paint_cross},
    story::pressable,
};
use crate::{
    app::{
        art::palette::{DANGER, MUTED, PLAYER, TEXT, WELL},
        route::SentRun,
        state::Action,
        widgets::{icon, icons},
    },
    run::Try,
    say,
};

/// In points, from one try to the next.
const ROW_HEIGHT: f32 = 13.0;
/// Of more tries than this, only those near the one on show have a row.
const MOST_ROWS: usize = 5;

pub(super) fn height(sent: &SentRun) -> f32 {
    let rows = if sent.history.tries.len() > 1 { sent.history.tries.len().min(MOST_ROWS) } else { 0 };
    rows as f32 * ROW_HEIGHT
}

/// Each try is a bar, from the minute at which it left the moves that stand.
pub(super) fn show(ui: &Ui, sent: &SentRun, lane: &Lane, asked: &mut Vec<Action>) {
    let painter = ui.painter();
    let history = &sent.history;
    for minute in history.hints_in(history.tries[sent.shown]) {
        paint_hint(ui, lane.point(minute as f64) - bevy_egui::egui::Vec2::Y * 13.0, 13.0);
    }
    let rows = (height(sent) / ROW_HEIGHT) as usize;
    if rows == 0 {
        return;
    }
    lane.axis.name_row(painter, lane.bottom() + height(sent) / 2.0, say::route::tries());
    let first = sent.shown.saturating_sub(rows / 2).min(history.tries.len() - rows);
    for (row, number) in (first..first + rows).enumerate() {
        let each @ Try { kept, moves, is_fatal, .. } = history.tries[number];
        let from = if each == history.standing() { 0 } else { kept };
        let y = lane.bottom() + (row as f32 + 0.5) * ROW_HEIGHT;
        let ends = [from, moves].map(|minute| pos2(lane.axis.x(minute as f64), y));
        let place = Rect::from_two_pos(ends[0], ends[1]).expand(ROW_HEIGHT / 2.0);
        let response = pressable(ui, place, &say::route::numbered_try(number + 1));
        let colour = match number == sent.shown {
            true => PLAYER,
            false if response.hovered() => TEXT,
            false => MUTED,
        };
        painter.line_segment(ends, Stroke::new(4.0, colour));
        if is_fatal {
            paint_cross(painter, ends[1], 4.0, DANGER);
        }
        for minute in history.hints_in(each).take_while(|&minute| minute > kept) {
            paint_hint(ui, pos2(lane.axis.x(minute as f64), y), 11.0);
        }
        if response.clicked() {
            asked.push(Action::ShowTry(number));
        }
    }
}

fn paint_hint(ui: &Ui, at: Pos2, size: f32) {
    ui.painter().circle_filled(at, size * 0.62, WELL);
    ui.painter().text(at, Align2::CENTER_CENTER, icon::LIGHTBULB, icons(size), TEXT);
}
