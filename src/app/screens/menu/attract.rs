//! On the title screen the dungeon plays itself, for as long as the window is awake.

use bevy::prelude::*;

use crate::app::{
    base::{Motion, Phase},
    model::{CurrentGame, Moment, Solution, Trace, Traces, Viewpoint},
    view::Actors,
};

const MOST_MINUTES: usize = 2000;
const MINUTES_A_SECOND: f32 = 1.7;
/// The minutes for which it rests before the first move, and after the last.
const RESTS: [f32; 2] = [2.5, 4.0];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        play_itself.after(Phase::Present).before(Phase::Animate).run_if(|game: Res<CurrentGame>| game.is_at_title()),
    );
}

fn play_itself(
    mut minute: Local<f32>,
    (mut actors, mut traces, mut viewpoint): (ResMut<Actors>, ResMut<Traces>, ResMut<Viewpoint>),
    (solution, motion): (Res<Solution>, Res<Motion>),
) {
    let Some(guide) = solution.guide().filter(|_| !motion.reduced) else { return };
    let (dungeon, route) = (guide.dungeon(), Vec::from_iter(guide.route(guide.dungeon().start()).take(MOST_MINUTES)));
    *minute = (*minute + motion.seconds * MINUTES_A_SECOND) % (route.len() as f32 + RESTS[0] + RESTS[1]);
    let now = (*minute - RESTS[0]).max(0.0);
    let state = route[..route.len().min(now as usize)].last().map_or(dungeon.start(), |&(_, state)| state);
    let moving = route.get(now as usize).map(|&(direction, _)| (direction, (now.fract() * 1.3).min(1.0)));
    actors.pose(dungeon, Moment { state, moving, is_one_of_many: false });
    viewpoint.set_if_neq(Viewpoint { floor: actors.lantern.position.y.round() as u32, ..*viewpoint });
    traces.set_if_neq(Traces {
        paths: Vec::from_iter(Trace::route_ahead(guide, state, usize::MAX).pop()),
        marks: Vec::new(),
    });
}
