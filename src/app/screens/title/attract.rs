//! On the title screen the dungeon plays itself, for as long as the window is awake.

use bevy::prelude::*;

use crate::{
    app::{
        engine::{Motion, Phase},
        scene::{Moment, Stage},
        state::{CurrentGame, PathOverlay, SceneOverlay, Solution},
    },
    itinerary::Itinerary,
};

const MINUTES_A_SECOND: f32 = 1.7;
/// The minutes for which it rests before the first move, and after the last.
const REST_BEFORE: f32 = 2.5;
const REST_AFTER: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    let is_at_title = |game: Res<CurrentGame>| game.is_at_title();
    app.add_systems(Update, play_itself.after(Phase::Present).before(Phase::Plan).run_if(is_at_title));
}

fn play_itself(
    mut clock: Local<f32>,
    mut stage: Stage,
    mut overlay: ResMut<SceneOverlay>,
    solution: Res<Solution>,
    motion: Res<Motion>,
) {
    if motion.reduced {
        return;
    }
    let Some(exit_distances) = solution.exit_distances() else { return };
    let route = Itinerary::shortest(exit_distances, exit_distances.dungeon().start(), PathOverlay::MOST_STEPS_AHEAD);
    *clock = (*clock + motion.seconds * MINUTES_A_SECOND) % (route.minutes() as f32 + REST_BEFORE + REST_AFTER);
    let now = (*clock - REST_BEFORE).max(0.0);
    let minute = route.minutes().min(now as usize);
    let moving = route.steps().get(minute).map(|step| (step.direction, (now.fract() * 1.3).min(1.0)));
    stage.actors.pose(route.dungeon(), Moment { state: route.state_at(minute), moving });
    let floor = stage.actors.lantern.position.y.round() as u32;
    stage.show_floor(floor);
    let ahead = PathOverlay::ahead(route.between(minute, route.minutes()));
    overlay.set_if_neq(SceneOverlay { paths: vec![ahead], ..default() });
}
