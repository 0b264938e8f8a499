//! The card that appears when the player has escaped, or no longer can.

use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Ui};

use super::Playing;
use crate::{
    app::{
        input::Action,
        palette::{self, *},
        screens::Mode,
        ui::{
            buttons::Button,
            controls::Controls,
            dialog::heading,
            icon,
            medal::paint_medal,
            theme::{bold, regular},
            widgets::{caption, floating, remark, text},
        },
    },
    formats::count,
    run::Medal,
    search::Guide,
    store::Award,
};

/// How much of the free space the card of an escape takes.
pub(super) const HEIGHT: f32 = 136.0;

/// Where Enter leads after an escape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Onward {
    NextLevel,
    Ending,
    Editor,
    Menu,
}

pub(super) fn show(ui: &Ui, free: Rect, playing: &Playing, guide: &Guide, onward: Onward, controls: &mut Controls) {
    let Some(best) = guide.verdict().minutes() else { return };
    if playing.run.escaped().is_some() {
        card(ui, free, EXIT, |ui| escaped(ui, playing, best, onward, controls));
    } else if guide.minutes_left(playing.run.state()).is_none() {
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
    let place = free.center_bottom() - egui::vec2(0.0, 10.0);
    egui::Area::new(egui::Id::new(accent.to_array())).pivot(Align2::CENTER_BOTTOM).fixed_pos(place).show(
        ui.ctx(),
        |ui| {
            floating(accent).inner_margin(14).show(ui, |ui| {
                ui.set_width((free.width() - 52.0).min(440.0));
                contents(ui);
            });
        },
    );
}

fn escaped(ui: &mut Ui, playing: &Playing, best: u32, onward: Onward, controls: &mut Controls) {
    let minutes = playing.run.minutes();
    let award = Award { medal: Medal::earned(minutes, best), assisted: playing.assisted };
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(52.0), Sense::hover());
        paint_medal(ui.painter(), rect.center(), 24.0, Some(award));
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.columns(3, |columns| {
            columns[0].add_space(4.0);
            columns[0].label(text(award.medal.name(), bold(18.0), palette::medal(award.medal)));
            let verdict = if award.assisted {
                "Assisted"
            } else if minutes == best {
                "A perfect escape"
            } else {
                "You escaped"
            };
            columns[0].label(text(verdict, regular(12.5), MUTED));
            for (ui, (name, minutes, colour)) in
                columns[1..].iter_mut().zip([("Your time", minutes, PLAYER), ("Best possible", best, ROUTE)])
            {
                ui.add_space(6.0);
                caption(ui, name);
                ui.label(text(count(minutes, "minute"), bold(17.0), colour));
            }
        });
    });
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        let label = ["Next level", "Step outside", "Back to editing", "Menu"][onward as usize];
        let action = if onward == Onward::Editor { Action::Switch(Mode::Edit) } else { Action::NextLevel };
        controls.button(ui, Button::new(icon::ARROW_RIGHT, label).lit(true, PLAYER), action);
        controls.button(
            ui,
            Button::new(icon::MAGNIFYING_GLASS, "Review").lit(playing.reviewing, ROUTE),
            Action::Review,
        );
        controls.button(ui, Button::new(icon::ARROW_COUNTER_CLOCKWISE, "Again"), Action::Restart);
    });
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{input::Bindings, ui::testing::harness},
        dungeon::testing::dungeon,
        run::Run,
        search::Progress,
    };

    fn shown_after(picture: &str, moves: &str, labels: &[&str]) -> bool {
        let playing = Playing { run: Run::replay(dungeon(picture), moves).unwrap(), ..Playing::new(dungeon(picture)) };
        let (guide, bindings) = (Guide::new(dungeon(picture), &Progress::default()), Bindings::default());
        let harness = harness((), |ui, ()| {
            show(
                ui,
                ui.max_rect(),
                &playing,
                &guide,
                Onward::NextLevel,
                &mut Controls::new(&bindings, Some(Mode::Play)),
            )
        });
        labels.iter().all(|label| harness.query_by_label_contains(label).is_some())
    }

    #[test]
    fn an_escape_shows_the_medal_and_the_players_time_beside_the_best() {
        assert!(shown_after(".S.E", "WEEE", &["Bronze", "4 minutes", "2 minutes", "Next level", "Review"]));
    }

    #[test]
    fn a_player_who_can_no_longer_escape_is_told_so() {
        assert!(shown_after(".<SE", "W", &["no way out"]));
        assert!(!shown_after("..SE", "W", &["no way out"]));
    }
}
