//! The card that appears when the player has escaped, or no longer can.

use bevy_egui::egui::{self, Align2, Color32, Rect, Ui};

use crate::{
    app::{
        input::Action,
        palette::*,
        ui::{
            controls::Controls,
            dialog::heading,
            icon,
            theme::bold,
            widgets::{Button, caption, floating, remark, text},
        },
    },
    formats::count,
    run::Run,
    search::Guide,
};

pub(super) fn show(ui: &Ui, free: Rect, run: &Run, guide: &Guide, has_next: bool, controls: &mut Controls) {
    let Some(best) = guide.verdict().minutes() else { return };
    if run.escaped().is_some() {
        card(ui, free, EXIT, |ui| escaped(ui, run.minutes(), best, has_next, controls));
    } else if guide.minutes_left(run.state()).is_none() {
        card(ui, free, DANGER, |ui| {
            heading(ui, icon::WARNING, "There is no way out from here", DANGER);
            remark(ui, "Undo gives your minutes back.");
            ui.horizontal(|ui| {
                controls.button(ui, Button::new(icon::ARROW_U_UP_LEFT, "Undo").lit(true, PLAYER), Action::Undo);
                controls.button(ui, Button::new(icon::ARROW_COUNTER_CLOCKWISE, "Restart"), Action::Restart);
            });
        });
    }
}

fn card(ui: &Ui, free: Rect, accent: Color32, contents: impl FnOnce(&mut Ui)) {
    let place = free.center_bottom() - egui::vec2(0.0, 12.0);
    egui::Area::new(egui::Id::new(accent.to_array())).pivot(Align2::CENTER_BOTTOM).fixed_pos(place).show(
        ui.ctx(),
        |ui| {
            floating(accent).show(ui, |ui| {
                ui.set_width(380.0);
                contents(ui);
            });
        },
    );
}

fn escaped(ui: &mut Ui, minutes: u32, best: u32, has_next: bool, controls: &mut Controls) {
    heading(ui, icon::DOOR_OPEN, if minutes == best { "A perfect escape" } else { "You escaped" }, EXIT);
    ui.columns(2, |columns| {
        for (ui, (name, minutes, colour)) in
            columns.iter_mut().zip([("Your time", minutes, PLAYER), ("Best possible", best, ROUTE)])
        {
            ui.spacing_mut().item_spacing.y = 2.0;
            caption(ui, name);
            ui.label(text(count(minutes, "minute"), bold(18.0), colour));
        }
    });
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        controls.button(
            ui,
            Button::new(icon::ARROW_RIGHT, if has_next { "Next level" } else { "Menu" }).lit(true, PLAYER),
            Action::NextLevel,
        );
        controls.button(ui, Button::new(icon::ARROW_COUNTER_CLOCKWISE, "Again"), Action::Restart);
    });
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{input::Bindings, screens::Mode, ui::testing::harness},
        dungeon::{
            Direction::{self, *},
            testing::dungeon,
        },
        search::Progress,
    };

    fn shown_after(picture: &str, moves: &[Direction], labels: &[&str]) -> bool {
        let mut run = Run::new(dungeon(picture));
        moves.iter().for_each(|&direction| run.step(direction).unwrap());
        let (guide, bindings) = (Guide::new(dungeon(picture), &Progress::default()), Bindings::default());
        let harness = harness((), |ui, ()| {
            show(ui, ui.max_rect(), &run, &guide, true, &mut Controls::new(&bindings, Some(Mode::Play)))
        });
        labels.iter().all(|label| harness.query_by_label_contains(label).is_some())
    }

    #[test]
    fn an_escape_shows_the_players_time_beside_the_best() {
        assert!(shown_after(".S.E", &[West, East, East, East], &["4 minutes", "2 minutes", "Next level"]));
    }

    #[test]
    fn a_player_who_can_no_longer_escape_is_told_so() {
        assert!(shown_after(".<SE", &[West], &["no way out"]));
        assert!(!shown_after("..SE", &[West], &["no way out"]));
    }
}
