//! What the rest of the window reads: the screen in use, the game, the level on show with its solution, and the view.

mod action;
mod game;
mod marks;
mod overlay;
mod screen;
mod shown_level;
mod solution;
mod view_plan;
mod viewpoint;

use bevy::prelude::*;

pub(crate) use self::{
    action::{Action, Aside},
    game::{CurrentGame, add_game_state},
    marks::{Mark, MarkKind},
    overlay::{PathOverlay, PathStyle, SceneOverlay},
    screen::{CurrentScreen, mode_has_scene, on_page, on_screen},
    shown_level::{LevelShown, NewLevel, Piece, ShownLevel, is_small},
    solution::{SearchStatus, Solution, finish_search},
    view_plan::{EditorScenery, ViewPlan},
    viewpoint::{EXPLODED_SIDE, MOST_EXPLODED, MazeFade, View, Viewpoint},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((viewpoint::plugin, view_plan::plugin, solution::plugin, overlay::plugin))
        .add_systems(Startup, |mut commands: Commands| commands.trigger(LevelShown));
}
