//! The card of a run that came in a code: how it went, and the way from one of its tries to the next.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        route::SentRun,
        state::Action,
        widgets::{Button, Controls, icon, remark},
    },
    formats::count,
    run::Run,
};

/// `run` has the moves that stand.
pub(super) fn show_sent_run(ui: &mut Ui, sent: &SentRun, run: &Run, controls: &mut Controls) {
    let minutes = count(run.minutes(), "minute");
    ui.label(match run.fatal_move() {
        _ if run.escaped().is_some() => format!("They escaped in {minutes}."),
        Some(_) => format!("Their run ends fatally, after {minutes}."),
        None => format!("They stopped after {minutes}."),
    });
    let tries = sent.history.tries.len();
    remark(
        ui,
        match sent.history.hints().count() {
            0 => "They took no hint.".into(),
            places => format!("They took a hint in {}.", count(places, "place")),
        },
    );
    if tries == 1 {
        return;
    }
    ui.horizontal(|ui| {
        let earlier = Button::new(icon::CARET_LEFT, "The try before").icon_only(true);
        controls.button_if(ui, sent.shown > 0, earlier, Action::ShowTry(sent.shown.saturating_sub(1)));
        let later = Button::new(icon::CARET_RIGHT, "The next try").icon_only(true);
        controls.button_if(ui, sent.shown + 1 < tries, later, Action::ShowTry(sent.shown + 1));
        let fate = if sent.shown + 1 == tries { "the last" } else { "taken back" };
        remark(ui, format!("Try {} of {tries}, {fate}", sent.shown + 1));
    });
}
