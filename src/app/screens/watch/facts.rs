//! What the search has found out, in words: the queue, the routes, the exits and the trap.

use bevy_egui::egui::{self, ScrollArea, Ui};

use crate::{
    app::{
        base::palette::{self, *},
        model::{Action, Playback, Study},
        ui::{Button, bold, caption, regular, remark, share, text},
    },
    dungeon::{Cell, Tile},
    formats::count,
    search::Algorithm,
};

const MOST_LISTED: usize = 60;

/// One or two lines under the verdict.
pub(super) fn headline(ui: &mut Ui, playback: &Playback) {
    let Some((study, search)) = playback.study().zip(playback.search()) else { return };
    let found = &study.explanation;
    let words = if playback.showing.by_step && search.algorithm == Algorithm::BreadthFirst && !playback.is_over() {
        return queue(ui, playback);
    } else if let Some(minute) = playback.minute_of_many() {
        let ways = count(search.front(minute).len(), "new way");
        format!("{ways} that things could stand by now. The small figures show where each could be.")
    } else if !playback.is_over() || playback.showing.answer_hidden {
        "Water spreads a cell a minute. When it touches an exit, that minute is the answer.".into()
    } else if found.minutes.is_some() {
        let routes = found
            .shortest_routes
            .parse::<f64>()
            .ok()
            .filter(|&routes| routes >= 1e12)
            .map(|routes| format!("About {routes:.2e} shortest routes"));
        format!(
            "{} among {} within reach.",
            routes.unwrap_or_else(|| count(&found.shortest_routes, "shortest route")),
            count(found.reachable, "cell")
        )
    } else {
        trap(study)
    };
    ui.allocate_ui(egui::vec2(ui.available_width(), 34.0), |ui| {
        ui.set_min_height(34.0);
        remark(ui, words);
    });
}

fn trap(study: &Study) -> String {
    let found = &study.explanation;
    let filled = format!("The water filled {} and touched no exit.", count(found.reachable, "cell"));
    match (&found.dig, found.shut_doors.len()) {
        (Some(dig), _) => format!("{filled} Digging {} would do.", count(dig.len(), "rock")),
        (None, 0) => filled,
        (None, doors) => format!("{filled} {} stayed shut.", count(doors, "door")),
    }
}

fn queue(ui: &mut Ui, playback: &Playback) {
    let Some(search) = playback.search() else { return };
    let step = playback.flood() as usize;
    let waiting = search.queue_after(step);
    ui.label(text(
        format!("Took {}. The queue holds {}:", search.state(step).cell, waiting.len()),
        regular(12.5),
        MUTED,
    ));
    let mut job = egui::text::LayoutJob::default();
    for step in waiting.take(24) {
        let visit = search.visit(step);
        let background = visit
            .wave
            .map_or_else(|| palette::water(visit.minutes as f32 / playback.colour_range()), palette::wave)
            .gamma_multiply(0.55);
        job.append(
            &format!(" {} ", search.state(step).cell),
            if job.is_empty() { 0.0 } else { 3.0 },
            egui::TextFormat { background, ..egui::TextFormat::simple(bold(11.5), TEXT) },
        );
    }
    ui.add_sized([ui.available_width(), 15.0], |ui: &mut Ui| {
        ui.horizontal(|ui| ui.add(egui::Label::new(job).truncate())).inner
    });
}

/// A click on a cell asks for its floor.
pub(super) fn show(ui: &mut Ui, playback: &Playback, asked: &mut Vec<Action>) {
    let Some(study) = playback.study().filter(|_| !playback.showing.answer_hidden) else {
        remark(ui, "These would give the answer away.");
        return;
    };
    let found = &study.explanation;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        caption(ui, "Shortest routes");
        ui.add(egui::Label::new(text(&found.shortest_routes, bold(15.0), ALL_ROUTES)).wrap());
        let mut list = |title: String, mut cells: Vec<(Cell, String)>| {
            if cells.is_empty() {
                return;
            }
            ui.add_space(6.0);
            caption(ui, &title);
            let more = cells.split_off(cells.len().min(MOST_LISTED)).len();
            for line in cells.chunks(2) {
                ui.horizontal(|ui| {
                    let width = share(ui, 2);
                    for (cell, words) in line {
                        asked.extend(
                            ui.add(Button::new("", &format!("{cell}  {words}")).width(width))
                                .clicked()
                                .then_some(Action::ShowFloor(cell.floor)),
                        );
                    }
                });
            }
            if more > 0 {
                remark(ui, "There are more: solve --explain lists them all.");
            }
        };
        list("The fewest rocks to dig".into(), found.dig.iter().flatten().map(|&cell| (cell, String::new())).collect());
        list(
            "Doors that stayed shut".into(),
            found.shut_doors.iter().map(|&(cell, key)| (cell, Tile::Door(key).name())).collect(),
        );
        let mut exits: Vec<_> = found.exits.iter().take(4096).collect();
        exits.sort_by_key(|(_, minutes)| minutes.unwrap_or(u32::MAX));
        let timed = exits
            .into_iter()
            .take(MOST_LISTED + 1)
            .map(|&(cell, minutes)| (cell, minutes.map_or("never".into(), |minutes| format!("{minutes} min"))));
        list(count(found.exits.len(), "exit"), timed.collect());
    });
}
