//! What the search has found out, in words: the queue, the routes, the exits and the trap.

use bevy_egui::egui::{self, ScrollArea, Ui};

use crate::{
    app::{
        art::palette::*,
        engine::JobPanicked,
        flood::{Playback, Study, paint_cards},
        state::Action,
        widgets::{Button, bold, caption, remark, share, text},
    },
    dungeon::{Cell, Tile},
    say::{self, Said},
    search::{Algorithm, Beat, Snapshot},
};

const MOST_LISTED: usize = 60;

/// One or two lines under the verdict.
pub(super) fn headline(ui: &mut Ui, playback: &Playback) {
    let Some((study, search)) = playback.study().zip(playback.search()) else {
        if playback.has_failed {
            return two_lines(ui, JobPanicked.words());
        }
        let Some(share) = playback.share_studied() else {
            return two_lines(ui, say::watch::waits_for_verdict().into());
        };
        return two_lines(ui, say::watch::recording((share * 100.0).round() as u32));
    };
    let found = &study.explanation;
    let words = if playback.showing.racing {
        say::watch::about_the_race().into()
    } else if playback.showing.by_step && !playback.is_over() {
        let (rect, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 68.0), egui::Sense::hover());
        // The scene shows a step with its neighbours already queued.
        let beat = if search.algorithm.is_recursive() { Beat::Take } else { Beat::Add };
        paint_cards(ui.painter(), rect, &Snapshot::new(search, playback.flood() as usize, beat), true);
        return;
    } else if search.algorithm != Algorithm::BreadthFirst && !playback.showing.answer_hidden {
        let (result, colour) = playback.result_of(search);
        ui.add(egui::Label::new(text(say::search::gives(search.algorithm, result), bold(15.0), colour)).wrap());
        return;
    } else if search.algorithm == Algorithm::BreadthFirst && search.capped {
        say::watch::too_many_states(search.steps())
    } else if playback.minute_among_positions().is_some() {
        say::watch::comes_back().into()
    } else if !playback.is_over() || playback.showing.answer_hidden {
        say::watch::about_the_water().into()
    } else if found.minutes.is_some() {
        return;
    } else {
        trap(study)
    };
    two_lines(ui, words);
}

fn two_lines(ui: &mut Ui, words: String) {
    ui.allocate_ui(egui::vec2(ui.available_width(), 34.0), |ui| {
        ui.set_min_height(34.0);
        remark(ui, words);
    });
}

fn trap(study: &Study) -> String {
    let found = &study.explanation;
    let filled = match found.reachable {
        Some(cells) => say::watch::filled_cells(cells),
        None => say::watch::touched_no_exit().into(),
    };
    match (&found.dig, found.shut_doors.len()) {
        (Some(dig), _) => say::common::sentences(filled, say::watch::digging_would_do(dig.len())),
        (None, 0) => filled,
        (None, doors) => say::common::sentences(filled, say::watch::doors_stayed_shut(doors)),
    }
}

/// A click on a cell asks for its floor.
pub(super) fn show(ui: &mut Ui, playback: &Playback, asked: &mut Vec<Action>) {
    let Some(study) = playback.study().filter(|_| !playback.showing.answer_hidden) else {
        remark(
            ui,
            if playback.showing.answer_hidden { say::watch::facts_are_hidden() } else { say::watch::still_searching() },
        );
        return;
    };
    let found = &study.explanation;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        caption(ui, say::watch::shortest_routes());
        ui.add(egui::Label::new(text(&found.shortest_routes, bold(15.0), ALL_ROUTES)).wrap());
        remark(
            ui,
            match found.reachable {
                Some(cells) => say::watch::within_reach(cells),
                None => say::watch::only_the_nearest_exit().into(),
            },
        );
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
                        if ui.add(Button::new("", &format!("{}  {words}", cell.words())).width(width)).clicked() {
                            asked.push(Action::ShowFloor(cell.floor));
                        }
                    }
                });
            }
            if more > 0 {
                remark(ui, say::watch::there_are_more());
            }
        };
        list(
            say::watch::rocks_to_dig().into(),
            found.dig.iter().flatten().map(|&cell| (cell, String::new())).collect(),
        );
        list(
            say::watch::shut_doors().into(),
            found.shut_doors.iter().map(|&(cell, key)| (cell, Tile::Door(key).words())).collect(),
        );
        let mut exits: Vec<_> = found.exits.iter().collect();
        exits.sort_by_key(|(_, minutes)| minutes.unwrap_or(u32::MAX));
        let timed = exits
            .into_iter()
            .take(MOST_LISTED + 1)
            .map(|&(cell, minutes)| (cell, minutes.map_or(say::watch::never().into(), say::common::min)));
        list(say::watch::exits(found.exit_count), timed.collect());
    });
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::app::{flood::Showing, widgets::testing::harness};

    #[test]
    fn only_a_hidden_answer_is_said_to_be_kept_back() {
        for (answer_hidden, words) in [(false, "Still searching"), (true, "give the answer away")] {
            let playback = Playback::new(Showing { answer_hidden, ..Showing::default() }, false);
            harness((), |ui, ()| show(ui, &playback, &mut Vec::new())).get_by_label_contains(words);
        }
    }
}
