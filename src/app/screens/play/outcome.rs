//! The card that appears when the player has escaped, has met their fate, or can no longer escape.

use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Ui};

use super::hint::tells_of_loss;
use crate::{
    app::{
        base::palette::{self, *},
        model::Action,
        ui::{Button, Controls, bold, caption, fitted, floating, heading, icon, paint_medal, regular, remark, text},
    },
    dungeon::Fate,
    formats::count,
    game::{Attempt, Onward, PlayRequest, Purpose},
    run::Medal,
    search::Guide,
    store::Award,
};

/// How much of the free space the card takes.
pub(super) const HEIGHT: f32 = 146.0;

/// How many moves back an escape was last possible, if the player is to be told.
pub(super) fn undos_to_offer(attempt: &Attempt, guide: Option<&Guide>) -> Option<u32> {
    attempt.run.undos_to_hope(guide?).filter(|_| tells_of_loss(attempt))
}

/// What the card of an escape needs to know beyond the run.
#[derive(Clone, Copy)]
pub(super) struct EscapeFacts {
    pub onward: Onward,
    pub is_daily: bool,
    /// How far the lantern has left, which the medal grows with.
    pub left: f32,
}

pub(super) fn show(
    ui: &Ui,
    free: Rect,
    attempt: &Attempt,
    guide: Option<&Guide>,
    undos: Option<u32>,
    facts: EscapeFacts,
    controls: &mut Controls,
) {
    let run = &attempt.run;
    let (glyph, title) = match run.fatal_move() {
        _ if run.escaped().is_some() => {
            let best = guide.and_then(|guide| guide.verdict().minutes());
            return card(ui, free, EXIT, |ui| escaped(ui, attempt, best, facts, controls));
        }
        Some((_, Fate::Caught)) => (icon::SKULL, "The minotaur has caught you"),
        Some((_, Fate::Crushed)) => (icon::SKULL, "You were crushed from above"),
        None if undos.is_some() => (icon::WARNING, "There is no way out from here"),
        None => return,
    };
    card(ui, free, DANGER, |ui| {
        heading(ui, glyph, title, DANGER);
        let way_back = undos.filter(|&undos| undos > 1).map(|undos| format!("Undo {undos} moves"));
        remark(
            ui,
            undos.map_or("Undo takes that move back.".into(), |undos| {
                format!("The last chance to escape was {} ago.", count(undos, "move"))
            }),
        );
        ui.horizontal(|ui| {
            if let Some(label) = &way_back {
                controls.button(
                    ui,
                    Button::new(icon::REWIND, label).lit(true, PLAYER),
                    Action::Play(PlayRequest::Hint),
                );
            }
            controls.button(
                ui,
                Button::new(icon::ARROW_U_UP_LEFT, "Undo").lit(way_back.is_none(), PLAYER),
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

pub(super) fn card(ui: &Ui, free: Rect, accent: Color32, contents: impl FnOnce(&mut Ui)) {
    let place = free.center_bottom() - egui::vec2(0.0, 10.0);
    egui::Area::new(egui::Id::new(accent.to_array())).pivot(Align2::CENTER_BOTTOM).fixed_pos(place).show(
        ui.ctx(),
        |ui| {
            floating(accent).inner_margin(14).show(ui, |ui| {
                ui.set_width((free.width() - 52.0).min(460.0));
                contents(ui);
            });
        },
    );
}

fn escaped(ui: &mut Ui, attempt: &Attempt, best: Option<u32>, facts: EscapeFacts, controls: &mut Controls) {
    let EscapeFacts { onward, is_daily, left } = facts;
    let minutes = attempt.run.minutes();
    let award = best
        .filter(|_| attempt.purpose == Purpose::Play)
        .map(|best| Award { medal: Medal::earned(minutes, best), assisted: attempt.assisted });
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(52.0), Sense::hover());
        let arrival = (left * 2.0 - 1.0).max(0.0);
        paint_medal(
            ui.painter(),
            rect.center(),
            24.0 * (arrival + 0.7 * (arrival * std::f32::consts::PI).sin()),
            award,
        );
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.columns(3, |columns| {
            columns[0].add_space(4.0);
            let unrewarded = ["Escaped", "Playtest", "Replay"][attempt.purpose as usize];
            let (name, colour) =
                award.map_or((unrewarded, TEXT), |award| (award.medal.name(), palette::medal(award.medal)));
            columns[0].label(text(name, bold(18.0), colour));
            let verdict = match award {
                _ if attempt.purpose != Purpose::Play => "Earns no medal",
                Some(award) if award.assisted => "Assisted",
                _ if best == Some(minutes) => "A perfect escape",
                _ => "You escaped",
            };
            columns[0].label(text(verdict, regular(12.5), MUTED));
            for (ui, (name, minutes, colour)) in
                columns[1..].iter_mut().zip([("Your time", Some(minutes), PLAYER), ("Best possible", best, ROUTE)])
            {
                ui.add_space(6.0);
                caption(ui, name);
                fitted(ui, minutes.map_or("Unknown".into(), |minutes| count(minutes, "minute")), 17.0, colour);
            }
        });
    });
    ui.add_space(4.0);
    if attempt.reviewing {
        ui.horizontal(|ui| {
            for (words, colour) in
                [("● Your run", PLAYER), ("● A shortest route", ROUTE), ("● Where time was lost", DANGER)]
            {
                ui.label(text(words, regular(12.0), colour));
            }
        });
    }
    ui.horizontal(|ui| {
        let label = ["Next level", "To the map", "Another", "Step outside", "Back to editing", "Menu"][onward as usize];
        controls.button(ui, Button::new(icon::ARROW_RIGHT, label).lit(true, PLAYER), Action::Play(PlayRequest::Onward));
        controls.button(
            ui,
            Button::new(icon::MAGNIFYING_GLASS, "Review").lit(attempt.reviewing, ROUTE),
            Action::Play(PlayRequest::Review),
        );
        controls.button(ui, Button::new(icon::ARROW_COUNTER_CLOCKWISE, "Again"), Action::Play(PlayRequest::Restart));
        if is_daily && award.is_some() {
            controls.button(
                ui,
                Button::new(icon::COPY, "Copy result").lit(true, EXIT),
                Action::Play(PlayRequest::CopyResult),
            );
        }
    });
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::game::Mode;
    use crate::{
        app::{input::Bindings, ui::testing::harness},
        dungeon::{Direction, Stop, testing::dungeon},
        search::Progress,
    };

    /// A question mark after the moves asks for a hint.
    fn shown_after(picture: &str, moves: &str, labels: &[&str]) -> bool {
        let mut attempt = Attempt::new(dungeon(picture), Purpose::Play);
        attempt.hinted = moves.ends_with('?');
        for direction in Direction::read_all(moves.trim_end_matches('?')).unwrap() {
            assert!(!matches!(attempt.run.step(direction), Err(Stop::Refused(_))));
        }
        let (guide, bindings) = (Guide::new(dungeon(picture), &Progress::default()).unwrap(), Bindings::default());
        let harness = harness((), |ui, ()| {
            show(
                ui,
                ui.max_rect(),
                &attempt,
                Some(&guide),
                undos_to_offer(&attempt, Some(&guide)),
                EscapeFacts { onward: Onward::NextLevel, is_daily: false, left: 1.0 },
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

    #[test]
    fn being_caught_offers_the_undo_and_a_lost_puzzle_is_told_only_on_request() {
        assert!(shown_after("ES.M", "P", &["caught you", "takes that move back"]));
        assert!(shown_after("SLE|#+#|#@#", "E", &["crushed"]));
        assert!(!shown_after("##.##/.S@.E/#..##", "EWW", &["no way out"]));
        assert!(shown_after("E.#.#|#S@o#", "EE", &["no way out"]));
        assert!(shown_after("##.##/.S@.E/#..##", "EWW?", &["no way out", "Undo 3 moves"]));
    }
}
