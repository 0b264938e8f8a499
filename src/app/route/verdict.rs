//! The verdict, or what stands in its place until there is one.

use bevy_egui::egui::{Color32, Ui};

use crate::{
    app::{art::palette::*, state::SearchStatus, widgets::fitted},
    search::Verdict,
};

pub(crate) fn show_verdict(ui: &mut Ui, status: SearchStatus, size: f32) {
    let (words, colour) = status_in_words(status);
    fitted(ui, words, size, colour);
}

pub(crate) fn verdict_colour(verdict: Verdict) -> Color32 {
    if verdict.minutes().is_some() { ROUTE } else { DANGER }
}

pub(crate) fn status_in_words(status: SearchStatus) -> (String, Color32) {
    match status {
        SearchStatus::Found(verdict) => (verdict.to_string(), verdict_colour(verdict)),
        SearchStatus::Searching(share) => (format!("Searching… {:.0}%", share * 100.0), MUTED),
        SearchStatus::Hidden => ("How many minutes?".into(), TEXT),
        SearchStatus::Unfinished => ("Not finished yet".into(), MUTED),
        SearchStatus::TooOpen => ("Too open to solve".into(), DANGER),
        SearchStatus::Failed => ("The solver has failed".into(), DANGER),
    }
}
