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
    formats::count,
    game::{EditRequest, name_pieces},
    itinerary::{Change, Gain},
    search::TooLargeToRate,
};

fn deed(change: &Change) -> String {
    match (change.was, change.tile) {
        (Tile::Rock, Tile::Air) => "Dig here".into(),
        (Tile::Air, Tile::Rock) => "Wall this up".into(),
        (was, Tile::Air) => format!("Take away the {}", was.name()),
        (_, tile) => format!("Put {} here", name_pieces([tile].into_iter()).unwrap_or_default()),
    }
}

fn effect(change: &Change) -> String {
    let minutes = count(change.minutes, "minute");
    match change.gain {
        Gain::WayOut => format!("Opens a way out, of {minutes}"),
        Gain::ClosesBypass => "Keeps a milestone from being skipped".into(),
        Gain::LongerRoute => format!("Makes the route {minutes}"),
        Gain::Deeper { grade, raises_a_doubt } => {
            let grade = grade.map(|grade| format!("{}, ", grade.name())).unwrap_or_default();
            format!("Makes it deeper: {grade}{minutes}{}", if raises_a_doubt { ". Raises a doubt" } else { "" })
        }
    }
}

pub(super) fn show_suggestions(ui: &mut Ui, insight: &Insight, controls: &mut Controls) -> PointedFinding {
    ui.spacing_mut().item_spacing.y = 3.0;
    let mut pointed = None;
    let last_words = match insight.advice.fresh() {
        None => "Trying changes…",
        Some(None) => "First mend what Insight lists.",
        Some(Some(Err(TooLargeToRate))) => "The level is too large to try changes in.",
        Some(Some(Ok(advice))) => {
            for (number, change) in advice.changes.iter().enumerate() {
                let response = line(ui, &(number + 1).to_string(), ALL_ROUTES, [&deed(change), &effect(change)], false);
                pointed = pointed.or(response.hovered().then_some(number));
                if response.clicked() {
                    controls.asked.push(Action::Edit(EditRequest::Set(change.cell, change.tile)));
                }
            }
            match (advice.changes.is_empty(), advice.is_partial) {
                (true, false) => "No change of one cell helps.",
                (true, true) => "None of the changes that there was time to try helps.",
                (false, false) => "Click one to make it.",
                (false, true) => "Click one to make it. There was not time to try every change.",
            }
        }
    };
    remark(ui, last_words);
    pointed
}
