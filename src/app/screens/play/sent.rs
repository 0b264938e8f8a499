//! The card of a run that came in a code: how it went, and the way from one of its tries to the next.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        route::SentRun,
        state::Action,
        widgets::{Button, Controls, icon, remark},
    },
    run::Run,
    say,
};

/// `run` has the moves that stand.
pub(super) fn show_sent_run(ui: &mut Ui, sent: &SentRun, run: &Run, controls: &mut Controls) {
    let minutes = run.minutes();
    ui.label(match run.fatal_move() {
        _ if run.escaped().is_some() => say::play::they_escaped(minutes),
        Some(_) => say::play::they_died(minutes),
        None => say::play::they_stopped(minutes),
    });
    let tries = sent.history.tries.len();
    remark(
        ui,
        match sent.history.hints().count() {
            0 => say::play::they_took_no_hint().into(),
            places => say::play::they_took_hints(places),
        },
    );
    if tries == 1 {
        return;
    }
    ui.horizontal(|ui| {
        let earlier = Button::new(icon::CARET_LEFT, say::play::the_try_before()).icon_only(true);
        controls.button_if(ui, sent.shown > 0, earlier, Action::ShowTry(sent.shown.saturating_sub(1)));
        let later = Button::new(icon::CARET_RIGHT, say::play::the_next_try()).icon_only(true);
        controls.button_if(ui, sent.shown + 1 < tries, later, Action::ShowTry(sent.shown + 1));
        let number = sent.shown + 1;
        remark(
            ui,
            if number == tries { say::play::last_try(number, tries) } else { say::play::try_taken_back(number, tries) },
        );
    });
}
