//! The Suggest tab.

use bevy_egui::egui::Ui;

use super::{findings::PointedFinding, insight::Insight, line::line};
use crate::{
    app::{
        art::palette::ALL_ROUTES,
        state::Action,
        widgets::{Controls, remark},
    },
    dungeon::Tile,
    game::EditRequest,
    itinerary::{Change, Gain},
    say,
    search::TooLargeToRate,
};

fn deed(change: &Change) -> String {
    match (change.was, change.tile) {
        (Tile::Rock, Tile::Air) => say::insight::dig_here().into(),
        (Tile::Air, Tile::Rock) => say::insight::wall_this_up().into(),
        (was, Tile::Air) => say::insight::take_away(was),
        (_, tile) => say::insight::put(tile),
    }
}

fn effect(change: &Change) -> String {
    let minutes = change.minutes;
    match change.gain {
        Gain::WayOut => say::insight::opens_a_way_out(minutes),
        Gain::ClosesBypass => say::insight::keeps_a_milestone().into(),
        Gain::LongerRoute => say::insight::longer_route(minutes),
        Gain::Deeper { grade, raises_a_doubt } => {
            let deeper = match grade {
                Some(grade) => say::insight::deeper_with_grade(grade, minutes),
                None => say::insight::deeper(minutes),
            };
            say::common::sentences(deeper, if raises_a_doubt { say::insight::raises_a_doubt() } else { "" })
        }
    }
}

pub(super) fn show_suggestions(ui: &mut Ui, insight: &Insight, controls: &mut Controls) -> PointedFinding {
    ui.spacing_mut().item_spacing.y = 3.0;
    let mut pointed = None;
    let last_words = match insight.advice.fresh() {
        None => &say::insight::trying((insight.advice.share_done().unwrap_or(0.0) * 100.0) as u32),
        Some(None) => say::insight::mend_first(),
        Some(Some(Err(TooLargeToRate))) => say::insight::too_large_to_try(),
        Some(Some(Ok(advice))) => {
            for (number, change) in advice.changes.iter().enumerate() {
                let response = line(ui, &(number + 1).to_string(), ALL_ROUTES, [&deed(change), &effect(change)], false);
                pointed = pointed.or(response.hovered().then_some(number));
                if response.clicked() {
                    controls.asked.push(Action::Edit(EditRequest::Set(change.cell, change.tile)));
                }
            }
            match (advice.changes.is_empty(), advice.is_partial) {
                (true, false) => say::insight::nothing_helps(),
                (true, true) => say::insight::nothing_tried_helps(),
                (false, false) => say::insight::click_one(),
                (false, true) => say::insight::click_one_of_some(),
            }
        }
    };
    remark(ui, last_words);
    pointed
}
