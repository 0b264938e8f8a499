//! The card that appears when the player has escaped, or no longer can.

use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Ui};

use crate::{
    app::{
        base::palette::{self, *},
        model::Action,
        ui::{Button, Controls, bold, caption, floating, heading, icon, paint_medal, regular, remark, text},
    },
    formats::count,
    game::{Attempt, Onward, PlayRequest},
    run::Medal,
    search::Guide,
    store::Award,
};

/// How much of the free space the card of an escape takes.
pub(super) const HEIGHT: f32 = 136.0;

pub(super) fn show(ui: &Ui, free: Rect, attempt: &Attempt, guide: &Guide, onward: Onward, controls: &mut Controls) {
    let Some(best) = guide.verdict().minutes() else { return };
    if attempt.run.escaped().is_some() {
        card(ui, free, EXIT, |ui| escaped(ui, attempt, best, onward, controls));
    } else if guide.minutes_left(attempt.run.state()).is_none() {
        card(ui, free, DANGER, |ui| {
            heading(ui, icon::WARNING, "There is no way out from here", DANGER);
            remark(ui, "Undo gives your minutes back.");
            ui.horizontal(|ui| {
                controls.button(
                    ui,
                    Button::new(icon::ARROW_U_UP_LEFT, "Undo").lit(true, PLAYER),
                    Action::Play(PlayRequest::Undo),
                );
                controls.button(
                    ui,
                    Button::new(icon::ARROW_COUNTER_CLOCKWISE, "Restart"),
                    Action::Play(PlayRequest::Restart),
                );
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

fn escaped(ui: &mut Ui, attempt: &Attempt, best: u32, onward: Onward, controls: &mut Controls) {
    let minutes = attempt.run.minutes();
    let award = Award { medal: Medal::earned(minutes, best), assisted: attempt.assisted };
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(52.0), Sense::hover());
        paint_medal(ui.painter(), rect.center(), 24.0, Some(award).filter(|_| attempt.counts));
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.columns(3, |columns| {
            columns[0].add_space(4.0);
            let (name, colour) =
                if attempt.counts { (award.medal.name(), palette::medal(award.medal)) } else { ("Playtest", TEXT) };
            columns[0].label(text(name, bold(18.0), colour));
            let verdict = if !attempt.counts {
                "Earns no medal"
            } else if award.assisted {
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
        controls.button(ui, Button::new(icon::ARROW_RIGHT, label).lit(true, PLAYER), Action::Play(PlayRequest::Onward));
        controls.button(
            ui,
            Button::new(icon::MAGNIFYING_GLASS, "Review").lit(attempt.reviewing, ROUTE),
            Action::Play(PlayRequest::Review),
        );
        controls.button(ui, Button::new(icon::ARROW_COUNTER_CLOCKWISE, "Again"), Action::Play(PlayRequest::Restart));
    });
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::game::Mode;
    use crate::{
        app::{input::Bindings, ui::testing::harness},
        dungeon::testing::dungeon,
        run::Run,
        search::Progress,
    };

    fn shown_after(picture: &str, moves: &str, labels: &[&str]) -> bool {
        let mut attempt = Attempt::new(dungeon(picture), true);
        attempt.run = Run::replay(dungeon(picture), moves).unwrap();
        let (guide, bindings) = (Guide::new(dungeon(picture), &Progress::default()), Bindings::default());
        let harness = harness((), |ui, ()| {
            show(
                ui,
                ui.max_rect(),
                &attempt,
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
