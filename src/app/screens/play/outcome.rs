//! The card that appears when the player has escaped, has met their fate, or can no longer escape.

use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Ui};

use super::corner_buttons::CORNER_WIDTH;
use crate::{
    app::{
        art::{paint_medal, palette::*},
        state::Action,
        widgets::{Button, Controls, GAP, fitted, floating, heading, icon, remark},
    },
    dungeon::Fate,
    game::{Attempt, Onward, PlayRequest, Purpose},
    run::Medal,
    say,
    store::Award,
};

/// What the card of an escape needs to know beyond the run.
#[derive(Clone, Copy)]
pub(super) struct EscapeFacts {
    pub shortest: Option<u32>,
    pub onward: Onward,
    pub is_daily: bool,
    /// How far the lantern has left, which the medal grows with.
    pub left: f32,
}

/// `undos` is how many moves back an escape was last possible. Returns what the card covers, if there is one.
pub(super) fn show_outcome(
    ui: &Ui,
    lowest: f32,
    attempt: &Attempt,
    undos: Option<u32>,
    facts: EscapeFacts,
    controls: &mut Controls,
) -> Option<Rect> {
    let run = &attempt.run;
    let (glyph, title) = match run.fatal_move() {
        _ if run.escaped().is_some() => {
            return Some(outcome_card(ui, lowest, EXIT, |ui| escaped(ui, attempt, facts, controls)));
        }
        Some((_, Fate::Caught)) => (icon::SKULL, say::play::caught()),
        Some((_, Fate::Crushed)) => (icon::SKULL, say::play::crushed()),
        None if undos.is_some() => (icon::WARNING, say::play::stuck()),
        None => return None,
    };
    let (label, request) = match undos {
        Some(undos) if undos > 1 => (say::play::undo_moves(undos), PlayRequest::Hint),
        _ => (say::play::undo_that_move().into(), PlayRequest::Undo),
    };
    Some(outcome_card(ui, lowest, DANGER, |ui| {
        ui.horizontal_wrapped(|ui| {
            heading(ui, glyph, title, DANGER);
            ui.add_space(8.0);
            controls.button(ui, Button::new("", &label).lit(true, PLAYER), Action::Play(request));
        });
    }))
}

/// A card between the buttons, at the bottom of the screen or as low as `lowest`. Returns what it covers.
pub(super) fn outcome_card(ui: &Ui, lowest: f32, accent: Color32, contents: impl FnOnce(&mut Ui)) -> Rect {
    const PADDING: f32 = 14.0;
    let screen = ui.max_rect();
    let area = egui::Area::new(egui::Id::new(accent.to_array())).pivot(Align2::CENTER_BOTTOM).fade_in(false);
    let card = area.fixed_pos(egui::pos2(screen.center().x, lowest - GAP)).show(ui.ctx(), |ui| {
        floating(accent).inner_margin(PADDING).show(ui, |ui| {
            ui.set_width((screen.width() - 2.0 * (CORNER_WIDTH + PADDING)).clamp(200.0, 460.0));
            contents(ui);
        });
    });
    card.response.rect
}

pub(super) fn onward_button(ui: &mut Ui, onward: Onward, controls: &mut Controls) {
    let label = match onward {
        Onward::NextLevel => say::play::next_level(),
        Onward::Map => say::play::to_the_map(),
        Onward::Another => say::play::another(),
        Onward::Ending => say::play::step_outside(),
        Onward::Summit => say::play::climb_to_the_roof(),
        Onward::Editor => say::common::back_to_editing(),
        Onward::Menu => say::common::menu(),
    };
    controls.button(ui, Button::new(icon::ARROW_RIGHT, label).lit(true, PLAYER), Action::Play(PlayRequest::Onward));
}

fn escaped(ui: &mut Ui, attempt: &Attempt, facts: EscapeFacts, controls: &mut Controls) {
    let EscapeFacts { shortest: best, onward, is_daily, left } = facts;
    let minutes = attempt.run.minutes();
    let award = best
        .filter(|_| attempt.purpose == Purpose::Play)
        .map(|best| Award { medal: Medal::earned(minutes, best), assisted: attempt.assisted });
    ui.spacing_mut().item_spacing.y = 4.0;
    fitted(ui, say::play::escaped(minutes), 22.0, EXIT);
    let against_the_best = match best {
        Some(best) if best == minutes => say::play::no_way_is_shorter().into(),
        Some(best) => say::play::can_be_done_in(best),
        None => String::new(),
    };
    ui.horizontal(|ui| {
        let name = match (award, attempt.purpose) {
            (Some(award), _) if award.assisted => say::play::medal_with_help(award.medal),
            (Some(award), _) => say::play::medal(award.medal),
            (None, Purpose::Playtest) => say::play::playtest_has_no_medal().into(),
            (None, Purpose::Replay) => say::play::replay_has_no_medal().into(),
            (None, Purpose::Play) => String::new(),
        };
        if award.is_some() {
            let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(24.0), Sense::hover());
            let arrival = (left * 2.0 - 1.0).max(0.0);
            paint_medal(
                ui.painter(),
                rect.center(),
                11.0 * (arrival + 0.7 * (arrival * std::f32::consts::PI).sin()),
                award,
            );
        }
        remark(ui, say::common::sentences(name, against_the_best));
    });
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        onward_button(ui, onward, controls);
        controls.button(
            ui,
            Button::new(icon::MAGNIFYING_GLASS, say::play::review()),
            Action::Play(PlayRequest::Review),
        );

        controls.button(
            ui,
            Button::new(icon::SHARE_NETWORK, say::common::copy_my_run()),
            Action::Play(PlayRequest::CopyRun),
        );
        if is_daily && award.is_some() {
            controls.button(
                ui,
                Button::new(icon::COPY, say::play::copy_result()).lit(true, EXIT),
                Action::Play(PlayRequest::CopyResult),
            );
        }
    });
}

#[cfg(test)]
mod tests {
    use crate::search::ExitDistances;
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{input::Bindings, screens::play::hint::undos_to_offer, widgets::testing::harness},
        dungeon::{Direction, Stop, testing::dungeon},
        game::Mode,
        search::Progress,
    };

    /// A question mark after the moves asks for a hint.
    fn shown_after(picture: &str, moves: &str, labels: &[&str]) -> bool {
        let mut attempt = Attempt::new(dungeon(picture), Purpose::Play);
        attempt.hinted = moves.ends_with('?');
        for direction in Direction::read_all(moves.trim_end_matches('?')).unwrap() {
            assert!(!matches!(attempt.run.step(direction), Err(Stop::Refused(_))));
        }
        let exit_distances = ExitDistances::new(dungeon(picture), &Progress::default()).unwrap();
        let bindings = Bindings::default();
        let harness = harness((), |ui, ()| {
            let facts = EscapeFacts {
                shortest: exit_distances.verdict().minutes(),
                onward: Onward::NextLevel,
                is_daily: false,
                left: 1.0,
            };
            show_outcome(
                ui,
                720.0,
                &attempt,
                undos_to_offer(&attempt, Some(&exit_distances)),
                facts,
                &mut Controls::new(&bindings, Some(Mode::Play)),
            );
        });
        labels.iter().all(|label| harness.query_by_label_contains(label).is_some())
    }

    #[test]
    fn an_escape_is_told_first_and_then_its_medal_and_the_best_time() {
        assert!(shown_after(
            ".S.E",
            "WEEE",
            &["You escaped in 4 minutes!", "Bronze. It can be done in 2 minutes.", "Next level", "Review"]
        ));
    }

    #[test]
    fn a_player_who_can_no_longer_escape_is_told_so() {
        assert!(shown_after(".<SE", "W", &["no way out"]));
        assert!(!shown_after("..SE", "W", &["no way out"]));
    }

    #[test]
    fn being_caught_offers_the_undo_and_a_lost_puzzle_is_told_only_on_request() {
        assert!(shown_after("ES.M", "P", &["caught you", "Undo that move"]));
        assert!(shown_after("SLE|#+#|#@#", "E", &["crushed"]));
        assert!(!shown_after("##.##/.S@.E/#..##", "EWW", &["no way out"]));
        assert!(shown_after("E.#.#|#S@o#", "EE", &["no way out"]));
        assert!(shown_after("##.##/.S@.E/#..##", "EWW?", &["no way out", "Undo 3 moves"]));
    }
}
