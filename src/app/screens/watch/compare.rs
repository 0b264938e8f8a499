//! Four algorithms on one level and one timeline: the table of their routes and steps.

use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::{
    app::{
        art::palette::*,
        engine::JobPanicked,
        flood::Playback,
        state::Action,
        widgets::{Button, Controls, bold, icon, paint_plate, regular, remark, share},
    },
    say::{self, Said},
    search::{Algorithm, Exploration},
};

/// The route's length and the steps taken.
fn figures(search: &Exploration, playback: &Playback) -> [String; 2] {
    let route = match search.minutes() {
        _ if playback.showing.answer_hidden => "?".into(),
        Some(minutes) if search.capped => say::watch::so_far(minutes),
        Some(minutes) => minutes.to_string(),
        None if search.capped => say::watch::none_yet().into(),
        None => say::watch::none().into(),
    };
    [route, if search.capped { format!("{}+", search.steps()) } else { search.steps().to_string() }]
}

pub(super) fn show(ui: &mut Ui, playback: &Playback, controls: &mut Controls) {
    let Some(searches) = playback.rivals() else {
        remark(
            ui,
            if playback.has_failed { JobPanicked.words() } else { say::watch::running_the_other_searches().into() },
        );
        return;
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    let cells = |ui: &Ui, rect: Rect, words: [&str; 3], font: egui::FontId, colour| {
        for (words, (across, align)) in words.into_iter().zip([
            (0.03, Align2::LEFT_CENTER),
            (0.67, Align2::RIGHT_CENTER),
            (0.97, Align2::RIGHT_CENTER),
        ]) {
            ui.painter().text(rect.lerp_inside([across, 0.5]), align, words, font.clone(), colour);
        }
    };
    let (header, _) = ui.allocate_exact_size(vec2(ui.available_width(), 15.0), Sense::hover());
    cells(
        ui,
        header,
        [say::watch::search_column(), say::watch::route_column(), say::watch::steps_column()],
        bold(10.5),
        MUTED,
    );
    for search in searches {
        let name = &search.algorithm.words();
        let [route, steps] = figures(search, playback);
        let chosen = search.algorithm == playback.showing.algorithm && !playback.showing.racing;
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 23.0), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Button, true, chosen, say::watch::search_row(name, &route, &steps))
        });
        paint_plate(ui.painter(), rect, chosen.then_some(ROUTE), &response);
        cells(ui, rect, [name, &route, &steps], regular(12.5), if chosen { ROUTE } else { TEXT });
        if response.clicked() {
            controls.asked.push(Action::Algorithm(search.algorithm));
        }
    }
    let race =
        Button::new(icon::SQUARES_FOUR, say::watch::race_all_four()).lit(playback.showing.racing, ROUTE).row(ui, 23.0);
    controls.button(ui, race, Action::Race);
    if playback.showing.racing && playback.search().is_some_and(|search| search.dungeon().size().floors() > 3) {
        ui.horizontal(|ui| {
            let width = share(ui, 2);
            for (label, action) in
                [(say::watch::floor_below(), Action::FloorBelow), (say::watch::floor_above(), Action::FloorAbove)]
            {
                controls.button(ui, Button::new("", label).width(width).height(23.0), action);
            }
        });
    }
    ui.add_space(3.0);
    remark(
        ui,
        match playback.showing.algorithm {
            _ if playback.showing.racing => say::watch::choose_a_search().into(),
            Algorithm::BreadthFirst => say::watch::about_breadth_first().into(),
            Algorithm::DepthFirst => say::watch::about_depth_first().into(),
            Algorithm::EveryPath if let Some(search) = playback.search().filter(|search| search.capped) => {
                say::watch::every_path_was_stopped(search.steps())
            }
            Algorithm::EveryPath => say::watch::about_every_path().into(),
            Algorithm::AStar => say::watch::about_a_star().to_owned(),
        },
    );
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{flood::Showing, input::Bindings, widgets::testing::harness},
        dungeon::testing::dungeon,
    };

    #[test]
    fn the_table_gives_each_algorithms_route_and_steps() {
        let playback = Playback::of(&dungeon("S./E."), Showing::default());
        let bindings = Bindings::default();
        let mut harness = harness(Vec::new(), |ui, asked: &mut Vec<Action>| {
            let mut controls = Controls::new(&bindings, None);
            show(ui, &playback, &mut controls);
            asked.extend(controls.asked);
        });
        for row in ["Breadth-first: 1, 3 steps", "Depth-first: 3, 4 steps", "Every path: 1, 5 steps", "A*: 1, 2 steps"]
        {
            harness.get_by_label(row).click();
            harness.run();
        }
        assert_eq!(harness.state(), &Algorithm::ALL.map(Action::Algorithm));
    }
}
