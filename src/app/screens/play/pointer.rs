//! The pointer on the scene in play: it explains what it rests on, walks to what it clicks, and steers the camera.

use std::ops::Range;

use bevy::prelude::Commands;
use bevy_egui::{
    egui,
    egui::{Pos2, Rect, Ui},
};

use crate::{
    app::{
        art::{Portrait, palette::TEXT, ways},
        labels::{Label, Labels, PieceWords, describe},
        scene::{SceneView, Steer},
        state::{Action, Piece},
        widgets::{Gesture, gestures, hover},
    },
    dungeon::{Cell, Tile},
    game::{Attempt, Notice, PlayRequest},
};

/// The seconds for which the pointer has rested on a piece while that is explained. A pointer that was merely left
/// there soon stops covering cells.
const RESTING: Range<f32> = 0.3..6.0;

#[derive(Default)]
pub(super) struct PlayPointer {
    pub over: Option<Cell>,
    steers: Vec<Steer>,
    walk_to: Option<Cell>,
    refusal: Option<&'static str>,
}

pub(super) fn use_pointer(
    ui: &Ui,
    scene: &SceneView,
    floating: &[Rect],
    attempt: &Attempt,
    labels: &mut Labels,
) -> PlayPointer {
    let can_walk = !attempt.run.is_over() && attempt.pasted.is_none();
    let cell_under = |point: Pos2| scene.cell_under(point).filter(|_| can_walk);
    let is_somewhere_to_go =
        |&cell: &Cell| cell != attempt.run.state().cell && scene.shown.in_the_light().grid.tile(cell) != Tile::Rock;
    let mut pointer =
        PlayPointer { over: hover(ui, ui.max_rect(), floating).and_then(cell_under), ..Default::default() };
    if let Some(cell) = pointer.over.filter(is_somewhere_to_go) {
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
        if RESTING.contains(&ui.input(|input| input.pointer.time_since_last_movement())) {
            explain(cell, scene, labels);
        }
    }
    for gesture in gestures(ui, ui.max_rect(), floating) {
        match gesture {
            Gesture::Release(grip) if !grip.dragged => {
                let Some(cell) = cell_under(grip.at).filter(is_somewhere_to_go) else { continue };
                match attempt.way_to(cell).as_deref() {
                    None => {
                        pointer.refusal =
                            Some("No open way leads there on this floor, or over ground you have been on.")
                    }
                    Some([]) => pointer.refusal = Some("The first step that way would be fatal."),
                    Some(_) => pointer.walk_to = Some(cell),
                }
            }
            other => pointer.steers.extend(other.steer()),
        }
    }
    pointer
}

fn explain(cell: Cell, scene: &SceneView, labels: &mut Labels) {
    let [leads_up, leads_down] = ways(&scene.shown.level().grid, cell);
    let piece = match scene.shown.pieces_at(cell, scene.actors.state).last() {
        Some(Piece(tile, _)) if tile != Tile::Start => Portrait::Of(tile),
        _ if leads_up => Portrait::WayUp,
        _ if leads_down => Portrait::WayDown,
        _ => return,
    };
    if let Some(at) = scene.cell_on_screen(cell, 0.9) {
        let PieceWords { name, brief, .. } = describe(piece);
        labels.add(Label::new(at, "", &format!("{name}: {brief}"), TEXT));
    }
}

impl PlayPointer {
    pub fn apply(self, commands: &mut Commands) {
        for steer in self.steers {
            commands.trigger(steer);
        }
        if let Some(cell) = self.walk_to {
            commands.trigger(Action::Play(PlayRequest::WalkTo(cell)));
        }
        if let Some(words) = self.refusal {
            commands.trigger(Notice::info(words));
        }
    }
}
