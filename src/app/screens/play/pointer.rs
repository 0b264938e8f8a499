//! The pointer on the scene in play. It shows the way to what it is on, and a click walks there. A drag from a boulder
//! pushes that, and any other steers the camera.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::{CursorIcon, PointerButton, Pos2, Rect, Ui};

use crate::{
    app::{
        art::{Portrait, palette::TEXT},
        labels::{Label, Labels, PieceWords, describe},
        scene::{SceneView, Steer},
        state::{Action, Piece},
        widgets::{Gesture, gestures, hover},
    },
    dungeon::{Cell, Direction, State, Tile},
    game::{Attempt, Notice, PlayRequest},
    run::Push,
    say,
};

/// The seconds for which the pointer has rested on a piece while that is explained. A pointer that was merely left
/// there soon stops covering cells.
const RESTING: Range<f32> = 0.35..6.0;

/// The moves that the pointer offers, kept until it asks for others or the run moves on.
#[derive(Resource, Default)]
pub(super) struct PointedWay {
    asked: Option<(PlayRequest, State)>,
    moves: Vec<Direction>,
}

impl PointedWay {
    pub fn moves_from(&self, state: State) -> Option<&[Direction]> {
        self.asked.filter(|&(_, from)| from == state && !self.moves.is_empty()).map(|_| &self.moves[..])
    }
}

#[derive(Default)]
pub(super) struct PlayPointer {
    /// The cell that it is on, unless it has been left there.
    pub over: Option<Cell>,
    pub is_resting: bool,
    /// What a click would ask for, or the end of the drag in hand.
    offer: Option<PlayRequest>,
    request: Option<PlayRequest>,
    steers: Vec<Steer>,
}

/// `held` is the boulder that is being dragged.
pub(super) fn use_pointer(
    ui: &Ui,
    scene: &SceneView,
    floating: &[Rect],
    attempt: &Attempt,
    held: &mut Option<Cell>,
) -> PlayPointer {
    let can_walk = !attempt.run.is_over() && attempt.pasted.is_none();
    let state = attempt.run.state();
    let is_boulder =
        |cell: &Cell| scene.shown.size().contains(*cell) && attempt.run.dungeon().holds_boulder(&state, *cell);
    let cell_under = |point: Pos2| scene.boulder_under(point).or_else(|| scene.cell_under(point)).filter(|_| can_walk);
    let walk_to = |point: Pos2| {
        let cell = cell_under(point)?;
        (cell != state.cell && scene.shown.in_the_light().grid.tile(cell) != Tile::Rock)
            .then_some(PlayRequest::WalkTo(cell))
    };
    let push_to = |boulder: Cell, point: Pos2| {
        let (goal, _) = scene.cell_at(point, boulder.floor).filter(|_| scene.boulder_under(point) != Some(boulder))?;
        Push::toward(boulder, goal).map(PlayRequest::Push)
    };

    let mut pointer = PlayPointer::default();
    // A key may have moved it in the middle of the drag.
    held.take_if(|boulder| !is_boulder(boulder));
    for gesture in gestures(ui, ui.max_rect(), floating) {
        match (gesture, *held) {
            (Gesture::Press(grip), _) => {
                *held = cell_under(grip.at)
                    .filter(is_boulder)
                    .filter(|_| grip.button == PointerButton::Primary && !grip.modifiers.shift);
            }
            (Gesture::Release(grip), boulder) => {
                *held = None;
                pointer.request =
                    if grip.dragged { boulder.and_then(|boulder| push_to(boulder, grip.at)) } else { walk_to(grip.at) };
            }
            (Gesture::Drag(..), Some(_)) => {}
            (other, _) => pointer.steers.extend(other.steer()),
        }
    }

    let (rested, is_down) = ui.input(|input| (input.pointer.time_since_last_movement(), input.pointer.any_down()));
    let Some(point) = hover(ui, ui.max_rect(), floating) else { return pointer };
    if let Some(boulder) = *held {
        pointer.offer = push_to(boulder, point);
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
    } else if rested < RESTING.end && !is_down {
        pointer.over = cell_under(point);
        pointer.is_resting = RESTING.contains(&rested);
        pointer.offer = walk_to(point);
        if pointer.offer.is_some() {
            let is_on_a_boulder = pointer.over.as_ref().is_some_and(is_boulder);
            ui.ctx().set_cursor_icon(if is_on_a_boulder { CursorIcon::Grab } else { CursorIcon::PointingHand });
        }
    }
    pointer
}

impl PlayPointer {
    pub fn explain(&self, scene: &SceneView, labels: &mut Labels) {
        let Some(cell) = self.over.filter(|_| self.is_resting) else { return };
        if let Some(Piece(tile, _)) = scene.shown.pieces_at(cell, scene.actors.state).last()
            && tile != Tile::Start
            && let Some(at) = scene.cell_on_screen(cell, 0.9)
        {
            let PieceWords { name, brief, .. } = describe(Portrait::Of(tile));
            labels.add(Label::new(at, "", &say::common::named(name, brief), TEXT));
        }
    }

    pub fn apply(self, attempt: &Attempt, way: &mut ResMut<PointedWay>, commands: &mut Commands) {
        let asked = self.offer.map(|offer| (offer, attempt.run.state()));
        if way.asked != asked {
            **way =
                PointedWay { asked, moves: self.offer.and_then(|offer| attempt.way_for(offer)).unwrap_or_default() };
        }
        for steer in self.steers {
            commands.trigger(steer);
        }
        let Some(request) = self.request else { return };
        match why_not(request, attempt) {
            Some(words) => commands.trigger(Notice::info(words)),
            None => commands.trigger(Action::Play(request)),
        }
    }
}

fn why_not(request: PlayRequest, attempt: &Attempt) -> Option<&'static str> {
    let run = &attempt.run;
    match (request, attempt.way_for(request).as_deref()) {
        (_, Some([_, ..])) => None,
        (PlayRequest::WalkTo(cell), _) if run.dungeon().holds_boulder(&run.state(), cell) => {
            Some(say::play::how_to_push())
        }
        (PlayRequest::WalkTo(_), None) => Some(say::play::no_way_there()),
        (PlayRequest::WalkTo(_), Some([])) => Some(say::play::first_step_is_fatal()),
        (_, None) => Some(say::play::cannot_get_behind()),
        (_, Some([])) => Some(say::play::cannot_push()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dungeon::testing::dungeon, game::Purpose};

    #[test]
    fn a_click_on_a_boulder_says_to_drag_it_and_the_drag_is_taken() {
        let attempt = Attempt::new(dungeon("S@..E"), Purpose::Play);
        let boulder = Cell::new(0, 0, 1);
        assert_eq!(why_not(PlayRequest::WalkTo(boulder), &attempt), Some("Drag a boulder to push it."));
        assert_eq!(why_not(PlayRequest::Push(Push::toward(boulder, Cell::new(0, 0, 3)).unwrap()), &attempt), None);
    }
}
