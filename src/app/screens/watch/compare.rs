//! Four algorithms on one level and one timeline: a table, and the floor in view for each.

use bevy_egui::egui::{self, Align2, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use crate::{
    app::{
        base::palette::*,
        model::{Action, Playback, ShownLevel},
        ui::{Ink, Sheet, bold, paint_plate, regular, remark, symbols},
    },
    dungeon::Cell,
    search::{Algorithm, Exploration, MOST_RECURSIVE_STEPS},
};

/// The route's length and the steps taken.
fn figures(search: &Exploration, playback: &Playback) -> [String; 2] {
    let route = match search.minutes() {
        _ if playback.showing.answer_hidden => "?".into(),
        Some(minutes) if search.capped => format!("{minutes} so far"),
        Some(minutes) => minutes.to_string(),
        None if search.capped => "none yet".into(),
        None => "none".into(),
    };
    [route, if search.capped { format!("{}+", search.steps()) } else { search.steps().to_string() }]
}

pub(super) fn show(ui: &mut Ui, playback: &Playback, shown: &ShownLevel, floor: u32, asked: &mut Vec<Action>) {
    let Some(searches) = playback.study().map(|study| &study.searches).filter(|searches| searches.len() > 1) else {
        remark(ui, "Running the other searches…");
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
    cells(ui, header, ["SEARCH", "ROUTE", "STEPS"], bold(10.5), MUTED);
    for search in searches {
        let (name, [route, steps]) = (search.algorithm.name(), figures(search, playback));
        let chosen = search.algorithm == playback.showing.algorithm;
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 23.0), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Button, true, chosen, format!("{name}: {route}, {steps} steps"))
        });
        paint_plate(ui.painter(), rect, chosen.then_some(ROUTE), &response);
        cells(ui, rect, [name, &route, &steps], regular(12.5), if chosen { ROUTE } else { TEXT });
        asked.extend(response.clicked().then_some(Action::Algorithm(search.algorithm)));
    }
    ui.add_space(3.0);
    remark(
        ui,
        match playback.showing.algorithm {
            Algorithm::BreadthFirst => {
                "Takes the nearest cells first, so the first exit it meets is the nearest.".into()
            }
            Algorithm::DepthFirst => "Runs on until it is stuck. It finds a way, but seldom the shortest.".into(),
            Algorithm::EveryPath if playback.search().is_some_and(|search| search.capped) => {
                format!("Right in the end, but its steps explode: it was stopped at {MOST_RECURSIVE_STEPS}.")
            }
            Algorithm::EveryPath => "Recursion that tries every path and keeps the best. Right, but slow.".into(),
            Algorithm::AStar => "Tries first what seems nearest to an exit, and is still exact.".to_owned(),
        },
    );
    maps(ui, searches, playback, shown, floor);
}

fn maps(ui: &Ui, searches: &[std::sync::Arc<Exploration>], playback: &Playback, shown: &ShownLevel, floor: u32) {
    let (room, level) = (ui.available_rect_before_wrap().shrink2(vec2(0.0, 3.0)), shown.level());
    let quarter = room.size() / 2.0;
    for (number, search) in (0u8..).zip(searches).filter(|_| quarter.y > 40.0) {
        let place =
            Rect::from_min_size(room.min + quarter * vec2(f32::from(number % 2), f32::from(number / 2)), quarter);
        let inner = place.with_min_y(place.top() + 14.0).shrink(3.0);
        let sheet =
            Sheet::new(level.size(), Cell::new(floor, 0, 0), inner, Sheet::scale_to_fit(level.size(), inner.size()));
        let ink = Ink::of(level, false);
        sheet.fill(ui, ("compare", number), (shown.revision(), playback.version()), |cell| {
            playback.wash(search, cell).unwrap_or_else(|| ink.colour(level, cell))
        });
        let painter = sheet.painter(ui);
        for (cell, tile) in shown
            .exits()
            .iter()
            .map(|&exit| (exit, crate::dungeon::Tile::Exit))
            .filter(|&(exit, _)| sheet.shows(exit))
            .take(50)
        {
            symbols::tile(&painter, sheet.square(cell), tile);
        }
        let done = playback.showing.at >= search.steps() as f64 - 1.0 && !search.capped;
        let colour = if search.algorithm == playback.showing.algorithm { ROUTE } else { MUTED };
        let name = format!("{}{}", search.algorithm.name(), if done { ", done" } else { "" });
        ui.painter().text(sheet.rect.left_top() - vec2(0.0, 2.0), Align2::LEFT_BOTTOM, name, bold(10.5), colour);
        painter.rect_stroke(sheet.rect, 0, Stroke::new(1.0, colour.gamma_multiply(0.6)), StrokeKind::Outside);
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{model::Showing, ui::testing::harness},
        dungeon::testing::dungeon,
    };

    #[test]
    fn the_table_gives_each_algorithms_route_and_steps() {
        let room = dungeon("S./E.");
        let (playback, shown) = (Playback::of(&room, Showing::default()), ShownLevel::new(room.level().clone()));
        let mut harness = harness(Vec::new(), |ui, asked| show(ui, &playback, &shown, 0, asked));
        for row in ["Breadth-first: 1, 3 steps", "Depth-first: 3, 4 steps", "Every path: 1, 5 steps", "A*: 1, 2 steps"]
        {
            harness.get_by_label(row).click();
            harness.run();
        }
        assert_eq!(harness.state(), &Algorithm::ALL.map(Action::Algorithm));
    }
}
