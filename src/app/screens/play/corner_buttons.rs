//! The buttons in the bottom corners. Each has one place on every level.

use bevy_egui::egui::{Align2, Rect, Ui, UiBuilder, Vec2, vec2};

use super::overlay::RunFacts;
use crate::{
    app::{
        art::palette::*,
        state::Action,
        widgets::{Button, Controls, GAP, icon},
    },
    dungeon::Direction,
    game::{Attempt, PlayRequest},
    say,
};

const BUTTON_SIZE: Vec2 = vec2(136.0, 40.0);
/// The points that the buttons take at either side of the screen, and at its bottom.
pub(super) const CORNER_HEIGHT: f32 = 2.0 * BUTTON_SIZE.y + 8.0 + GAP;
pub(super) const CORNER_WIDTH: f32 = BUTTON_SIZE.x + 2.0 * GAP;

/// Returns what they cover.
pub(super) fn corner_buttons(ui: &mut Ui, attempt: &Attempt, facts: &RunFacts, controls: &mut Controls) -> Vec<Rect> {
    let run = &attempt.run;
    let inside = ui.max_rect().shrink(GAP);
    let mut covered = Vec::new();
    let mut show = |corner: Align2, line: f32, enabled: bool, button: Button, request: PlayRequest| {
        let place =
            corner.align_size_within_rect(BUTTON_SIZE, inside).translate(vec2(0.0, -line * (BUTTON_SIZE.y + 8.0)));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(place));
        let button = button.row(ui, BUTTON_SIZE.y).floating(BUTTON_SIZE.y);
        controls.button_if(ui, enabled, button, Action::Play(request));
        covered.push(place);
    };
    show(
        Align2::LEFT_BOTTOM,
        1.0,
        run.has_begun() || attempt.assisted,
        Button::new("", say::play::restart()),
        PlayRequest::Restart,
    );
    show(Align2::LEFT_BOTTOM, 0.0, attempt.can_undo(), Button::new("", say::common::undo()), PlayRequest::Undo);
    if run.dungeon().has_minotaur() {
        let is_fatal = facts.open_moves.iter().any(|open| open.direction == Direction::Wait && open.is_fatal);
        let button = match is_fatal {
            true => Button::new(icon::SKULL, say::play::wait()).lit(true, DANGER),
            false => Button::new("", say::play::wait()).lit(facts.next_move == Some(Direction::Wait), ROUTE),
        };
        show(Align2::RIGHT_BOTTOM, 1.0, !run.is_over(), button, PlayRequest::Move(Direction::Wait));
    }
    show(
        Align2::RIGHT_BOTTOM,
        0.0,
        run.escaped().is_none(),
        Button::new("", if attempt.nudge().is_some() { say::play::nudge() } else { say::play::hint() }),
        PlayRequest::Hint,
    );
    covered
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{input::Bindings, widgets::testing::harness},
        dungeon::testing::dungeon,
        game::{Mode, Purpose},
    };

    #[test]
    fn wait_is_there_only_with_a_minotaur_and_moves_no_other_button() {
        let bindings = Bindings::default();
        let places = |picture| {
            let attempt = Attempt::new(dungeon(picture), Purpose::Play);
            let harness = harness((), |ui, ()| {
                corner_buttons(ui, &attempt, &RunFacts::default(), &mut Controls::new(&bindings, Some(Mode::Play)));
            });
            ["Restart", "Undo", "Hint", "Wait"].map(|label| harness.query_by_label(label).map(|button| button.rect()))
        };
        let [plain, hunted] = ["S.E", "S.E#M"].map(places);
        assert_eq!(plain[..3], hunted[..3]);
        assert!(hunted.iter().all(Option::is_some) && plain[3].is_none());
    }
}
