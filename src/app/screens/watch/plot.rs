//! The search along its timeline: a bar for the cells that each minute reaches.

use bevy_egui::egui::{Color32, Painter, Rect, Stroke, Ui};

use crate::{
    app::{
        art::palette::{self, TEXT},
        flood::Playback,
        route::Axis,
        state::Action,
        widgets::scrub_track,
    },
    say,
    search::{Algorithm, Exploration},
};

/// A race has nothing to plot, and needs the room.
pub(super) fn height(playback: &Playback) -> f32 {
    if playback.showing.racing { 14.0 } else { 48.0 }
}

/// Nothing is painted to the right of `edge`. `colour_at` is the water's, by the share of its way that it has come.
/// Returns where it was scrubbed to.
pub(super) fn show(
    ui: &Ui,
    rect: Rect,
    edge: f32,
    playback: &Playback,
    colour_at: fn(f32) -> Color32,
) -> Option<Action> {
    let response = scrub_track(ui, rect, say::common::timeline());
    let search = playback.search()?;
    let painter = ui.painter().with_clip_rect(rect.with_max_x(edge));
    let showing = playback.showing;
    // A race goes on past the end of its searches, while the slowest is hurried to its own.
    let last = if showing.racing { playback.end() } else { playback.search_end() };
    let axis = Axis::new(rect, last);
    let head = axis.x(playback.position().min(last));
    let room = if showing.racing { rect } else { rect.with_max_y(rect.bottom() - Axis::HEIGHT) };
    if showing.racing {
        painter.hline(axis.span, rect.center().y, Stroke::new(4.0, palette::RAISED));
        painter.hline(axis.span.min..=head, rect.center().y, Stroke::new(4.0, palette::water(0.5)));
    } else {
        paint_bars(&painter, room, axis, search, playback, colour_at);
    }
    // The last minute is the answer.
    if !showing.by_step && !showing.answer_hidden {
        axis.paint_minutes(&painter, rect.bottom());
    }
    painter.vline(head, room.y_range(), Stroke::new(2.0, TEXT));

    let at = axis.at(response.interact_pointer_pos()?.x);
    Some(if at >= last { Action::ToEnd } else { Action::Seek(at as u32) })
}

fn paint_bars(
    painter: &Painter,
    room: Rect,
    axis: Axis,
    search: &Exploration,
    playback: &Playback,
    colour_at: fn(f32) -> Color32,
) {
    // Breadth-first has a front. The others are plotted by how far from the start they have strayed.
    let has_front = search.algorithm == Algorithm::BreadthFirst;
    axis.name_row(painter, room.center().y, if has_front { say::watch::reached() } else { say::watch::distance() });
    let measure = |at: f64| {
        let minute = if playback.showing.by_step { search.visit(at as usize).minutes } else { at as u32 };
        (minute, if has_front { search.front(minute).len() as f32 } else { minute as f32 })
    };
    let most_bars = (axis.span.span() / 3.0).max(1.0);
    let stride = ((playback.search_end() + 1.0) / f64::from(most_bars)).ceil();
    let times = (0..).map(|bar| f64::from(bar) * stride).take_while(|&at| at <= playback.search_end());
    let bars: Vec<_> = times.map(|at| (at, measure(at))).collect();
    let tallest = bars.iter().map(|(_, (_, size))| *size).fold(1.0, f32::max);
    for (at, (minute, size)) in bars {
        let is_past = at <= playback.flood();
        if is_past || !playback.showing.answer_hidden {
            let colour = colour_at(minute as f32 / playback.colour_range());
            let across = axis.x(at - 0.5).max(axis.span.min)..=axis.x(at + stride - 0.5).min(axis.span.max) - 1.0;
            let top = room.bottom() - (size / tallest * (room.height() - 3.0)).max(1.5);
            let bar = Rect::from_x_y_ranges(across, top..=room.bottom());
            painter.rect_filled(bar, 0, colour.gamma_multiply(if is_past { 1.0 } else { 0.33 }));
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Pos2, vec2};
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{flood::Showing, widgets::testing::harness},
        dungeon::testing::dungeon,
    };

    #[test]
    fn a_click_on_the_plot_scrubs_to_that_minute() {
        let playback = Playback::of(&dungeon("S........E"), Showing::default());
        let mut harness = harness(None, |ui, scrubbed: &mut Option<Action>| {
            let rect = Rect::from_min_size(Pos2::ZERO, vec2(900.0, height(&playback)));
            *scrubbed = show(ui, rect, rect.right(), &playback, palette::water).or(*scrubbed);
        });
        harness.get_by_label("Timeline").click();
        harness.run();
        assert_eq!(harness.state(), &Some(Action::Seek(4)));
    }
}
