//! The verdict, or what stands in its place until there is one.

use bevy_egui::egui::{Color32, Ui};

use crate::{
    app::{art::palette::*, state::SearchStatus, widgets::fitted},
    say::{self, Language},
    search::Verdict,
};

pub(crate) fn show_verdict(ui: &mut Ui, status: SearchStatus, size: f32) {
    let (words, colour) = status_in_words(status);
    fitted(ui, words, size, colour);
    if let SearchStatus::Found(verdict) = status
        && let Some(meaning) = meaning_of(verdict)
    {
        fitted(ui, meaning, 13.5, colour);
    }
}

/// The verdict itself is always the contest's English.
pub(crate) fn meaning_of(verdict: Verdict) -> Option<String> {
    let meaning = verdict.minutes().map_or(say::hud::no_way_out().into(), say::hud::way_out_takes);
    (!Language::current().is_english()).then_some(meaning)
}

pub(crate) fn verdict_colour(verdict: Verdict) -> Color32 {
    if verdict.minutes().is_some() { ROUTE } else { DANGER }
}

pub(crate) fn status_in_words(status: SearchStatus) -> (String, Color32) {
    match status {
        SearchStatus::Found(verdict) => (verdict.to_string(), verdict_colour(verdict)),
        SearchStatus::Searching(share) => (say::hud::searching((share * 100.0).round() as u32), MUTED),
        SearchStatus::Hidden => (say::common::how_many_minutes().into(), TEXT),
        SearchStatus::Unfinished => (say::hud::not_finished_yet().into(), MUTED),
        SearchStatus::TooOpen => (say::hud::too_open_to_solve().into(), DANGER),
        SearchStatus::Failed => (say::hud::the_solver_has_failed().into(), DANGER),
    }
}
