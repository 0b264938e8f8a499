//! The timeline: its buttons, and a plot of the front's size that can be scrubbed.

use bevy_egui::egui::{Align2, Painter, Rect, Stroke, Ui, pos2, vec2};

use crate::{
    app::{
        art::{palette, palette::*},
        flood::Playback,
        state::Action,
        widgets::{Button, Controls, bold, card, icon, regular, scrub_track, speed_buttons, strip, text, transport},
    },
    search::{Algorithm, Exploration},
};

/// A race has nothing to plot, and needs the room.
pub(super) fn height(playback: &Playback) -> f32 {
    if playback.showing.racing { 64.0 } else { 92.0 }
}

/// Returns where it was scrubbed to.
pub(super) fn show(ui: &mut Ui, rect: Rect, playback: &Playback, controls: &mut Controls) -> Option<f64> {
    card(ui, rect, 9.0, |ui| {
        let (line, plot_area) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + 30.0);
        let narrow = line.width() < 760.0;
        let left = &mut strip(ui, line, false);
        transport(left, playback.playing, if narrow { 72.0 } else { 124.0 }, controls);
        left.add_space(6.0);
        left.label(text(playback.moment(), bold(14.0), TEXT));

        let right = &mut strip(ui, line, true);
        let unit = if playback.showing.by_step { "A step is a cell" } else { "A step is a minute" };
        controls.button(
            right,
            Button::new(if playback.showing.by_step { icon::QUEUE } else { icon::CLOCK }, unit).icon_only(narrow),
            Action::ToggleUnit,
        );
        speed_buttons(right, playback.speed, controls);
        plot(ui, plot_area.with_min_y(plot_area.top() + 6.0), playback)
    })
}

fn plot(ui: &Ui, rect: Rect, playback: &Playback) -> Option<f64> {
    let response = scrub_track(ui, rect, "Timeline");
    let painter = ui.painter();
    painter.rect_filled(rect, 5, WELL);
    let search = playback.search()?;
    let inner = rect.shrink2(vec2(5.0, 3.0));
    let span = playback.end() + 1.0;
    let x_of = |at: f64| inner.left() + ((at + 0.5) / span) as f32 * inner.width();

    if playback.showing.racing {
        painter.rect_filled(inner.with_max_x(x_of(playback.position())), 2, palette::water(0.5));
    } else {
        bars(painter, inner, search, playback, x_of);
    }
    let head = x_of(playback.position());
    painter.vline(head, rect.y_range(), Stroke::new(2.0, TEXT));
    painter.circle_filled(pos2(head, rect.top()), 4.0, TEXT);
    response.interact_pointer_pos().map(|point| (f64::from((point.x - inner.left()) / inner.width()) * span).floor())
}

fn bars(painter: &Painter, inner: Rect, search: &Exploration, playback: &Playback, x_of: impl Fn(f64) -> f32) {
    let span = playback.end() + 1.0;
    // Breadth-first has a front. The others are plotted by how far from the start they have strayed.
    let has_front = search.algorithm == Algorithm::BreadthFirst;
    let measure = |at: f64| {
        let minute = if playback.showing.by_step { search.visit(at as usize).minutes } else { at as u32 };
        (minute, if has_front { search.front(minute).len() as f32 } else { minute as f32 })
    };
    // In a tiny window the plot has no width, or less than none.
    let most_bars = (inner.width() / 3.0).max(1.0);
    let stride = (span / f64::from(most_bars)).ceil();
    let bars: Vec<_> = (0..)
        .map(|bar| f64::from(bar) * stride)
        .take_while(|&at| at <= playback.search_end())
        .map(|at| (at, measure(at)))
        .collect();
    let tallest = bars.iter().map(|(_, (_, size))| *size).fold(1.0, f32::max);
    let future_hidden = playback.showing.answer_hidden;
    for &(at, (minute, size)) in bars.iter().filter(|(at, _)| !future_hidden || *at <= playback.flood()) {
        let from = x_of(at - 0.5);
        let to = x_of(at + stride - 0.5);
        let colour = palette::water(minute as f32 / playback.colour_range())
            .gamma_multiply(if at <= playback.flood() { 1.0 } else { 0.33 });
        let bar = Rect::from_x_y_ranges(
            from..=(to - 1.0).min(inner.right()),
            inner.bottom() - (size / tallest * (inner.height() - 9.0)).max(1.5)..=inner.bottom(),
        );
        painter.rect_filled(bar, 0, colour);
    }
    if playback.end() > playback.search_end() {
        let from = x_of(playback.search_end() + 0.5);
        painter.hline(from..=inner.right(), inner.bottom() - 1.0, Stroke::new(2.0, ROUTE));
        painter.text(
            pos2(from.midpoint(inner.right()), inner.bottom() - 4.0),
            Align2::CENTER_BOTTOM,
            "route",
            regular(10.5),
            ROUTE,
        );
    }
    let name = if has_front { "size of the front" } else { "minutes from the start" };
    painter.text(inner.left_top() + vec2(2.0, -1.0), Align2::LEFT_TOP, name, regular(10.5), TEXT.gamma_multiply(0.8));
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{flood::Showing, input::Bindings, widgets::testing::harness},
        dungeon::testing::dungeon,
        game::Mode,
    };

    #[test]
    fn a_click_on_the_plot_scrubs_to_that_minute() {
        let playback = Playback::of(&dungeon("S........E"), Showing::default());
        let bindings = Bindings::default();
        let mut harness = harness(None, |ui, scrubbed: &mut Option<f64>| {
            let rect = Rect::from_min_size(pos2(0.0, 0.0), vec2(900.0, height(&playback)));
            *scrubbed = show(ui, rect, &playback, &mut Controls::new(&bindings, Some(Mode::Watch))).or(*scrubbed);
        });
        harness.get_by_label("Timeline").click();
        harness.run();
        assert_eq!(harness.state(), &Some(6.0));
    }
}
