//! Runs a panel with no window.

use bevy_egui::egui::Ui;
use egui_kittest::Harness;

use super::{parts::root, theme};

/// The theme's fonts take a frame to arrive, so the panel is left out of the first.
pub(crate) fn harness<'a, State>(state: State, mut panel: impl FnMut(&mut Ui, &mut State) + 'a) -> Harness<'a, State> {
    let mut dressed_in = None;
    let mut harness = Harness::builder().with_size([1280.0, 720.0]).build_ui_state(
        move |ui, state| {
            let pass = ui.ctx().cumulative_pass_nr();
            let first = *dressed_in.get_or_insert_with(|| {
                theme::apply(ui.ctx());
                pass
            });
            if pass > first {
                panel(&mut root(ui.ctx(), "test"), state);
            }
        },
        state,
    );
    harness.run_steps(3);
    harness
}
