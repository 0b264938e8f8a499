//! The lantern travelling a route by itself, from the start to the exit.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use crate::{
    app::{
        engine::{Activity, Motion, Phase},
        scene::{Actors, Moment, Orbit},
        state::{PathOverlay, PathStyle, SceneOverlay, ViewPlan, Viewpoint},
    },
    dungeon::Direction,
    itinerary::{Itinerary, Step, StepKind},
};

/// The minutes of the route that are drawn ahead of the lantern, and behind it where the whole level is in view.
const MINUTES_DRAWN: usize = 600;
const MINUTES_DRAWN_BEHIND: usize = 8;
/// The seconds for which it waits at the start, and for which the exit takes it.
const REST: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (advance, show_progress).chain().in_set(Phase::Present));
}

#[derive(Resource)]
pub(crate) struct Following {
    pub route: Itinerary,
    at: f64,
    pub playing: bool,
    /// In doublings of the usual speed.
    pub speed: i32,
    resting: f32,
    /// The minute and the floor that were last put on show.
    shown: Option<(usize, u32)>,
}

impl Following {
    /// There is none for a route that is empty, or too long to reach its exit.
    pub fn new(route: Itinerary) -> Option<Self> {
        let reaches_exit = route.dungeon().is_exit(route.steps().last()?.to());
        reaches_exit.then_some(Self { route, at: 0.0, playing: true, speed: 0, resting: REST, shown: None })
    }

    pub fn minutes(&self) -> usize {
        self.route.minutes()
    }

    pub fn at(&self) -> f64 {
        self.at
    }

    pub fn minute(&self) -> usize {
        self.at.round() as usize
    }

    pub fn stop_at(&mut self, at: f64) {
        self.at = at.clamp(0.0, self.minutes() as f64);
        self.playing = false;
        self.resting = 0.0;
    }

    fn step_in_hand(&self) -> Option<&Step> {
        self.route.steps().get(self.at as usize)
    }

    fn moment(&self) -> Moment {
        let moving = self.step_in_hand().map(|step| (step.direction, self.at.fract() as f32));
        Moment { state: self.route.state_at(self.at as usize), moving, is_one_of_many: false }
    }

    /// The angle round and the angle down at which the lantern looks, turning into each move as it begins.
    fn gaze(&self) -> Vec2 {
        let steps = self.route.steps();
        let of_step = |minute: usize| {
            let minute = minute.min(steps.len() - 1);
            // In a shaft it already faces the way that it will leave by.
            let mut nearby = steps[minute..].iter().take(64).chain(steps[..minute].iter().rev().take(64));
            let quarters = nearby.find_map(|step| Direction::COMPASS.iter().position(|&side| side == step.direction));
            vec2(quarters.unwrap_or(0) as f32 * PI / 2.0, steps[minute].direction.offset()[0] as f32 * -0.7)
        };
        let share = (self.at - self.minute() as f64) as f32 + 0.5;
        let from = of_step(self.minute().saturating_sub(1));
        let to = of_step(self.minute());
        let turn = (to - from).with_x((to.x - from.x + PI).rem_euclid(TAU) - PI);
        from + turn * share * share * (3.0 - 2.0 * share)
    }

    /// The minutes a second at the usual speed. A long route goes faster, but each climb is given time to be seen.
    pub fn pace(&self) -> f64 {
        if self.step_in_hand().is_some_and(|step| step.kind == StepKind::Climb) {
            1.7
        } else if self.route.dungeon().has_moving_parts() {
            2.2
        } else {
            (self.minutes() as f64 / 40.0).clamp(2.6, 5.0)
        }
    }

    fn overlay(&self, plan: &ViewPlan) -> SceneOverlay {
        let made = self.at as usize;
        let mut overlay = SceneOverlay::default();
        // Among moving things, the way behind is one more thing to read.
        if !self.route.dungeon().has_moving_parts() {
            let behind = if plan.shows_every_floor && !plan.is_inside { MINUTES_DRAWN } else { MINUTES_DRAWN_BEHIND };
            let travelled = self.route.between(made.saturating_sub(behind), made);
            overlay.paths.push(PathOverlay::new(PathStyle::Travelled, travelled));
        }
        overlay.paths.push(PathOverlay::ahead(self.route.between(made, made + MINUTES_DRAWN)));
        overlay
    }
}

fn advance(mut following: If<ResMut<Following>>, motion: Res<Motion>, mut activity: ResMut<Activity>) {
    if following.resting > 0.0 {
        following.resting -= motion.seconds;
        activity.work_is_pending();
    } else if following.playing {
        following.at += following.pace() * 2f64.powi(following.speed) * f64::from(motion.seconds);
        if following.at >= following.minutes() as f64 {
            following.stop_at(f64::INFINITY);
            following.resting = REST;
        }
        activity.work_is_pending();
    }
}

/// The floor in view goes with the lantern, and can still be changed by hand.
fn show_progress(
    mut following: If<ResMut<Following>>,
    mut overlay: ResMut<SceneOverlay>,
    mut viewpoint: ResMut<Viewpoint>,
    mut actors: ResMut<Actors>,
    mut orbit: ResMut<Orbit>,
    plan: Res<ViewPlan>,
) {
    actors.pose(following.route.dungeon(), following.moment());
    // While it is paused, one may look around.
    if plan.is_inside && (following.playing || following.is_changed() || plan.is_changed()) {
        orbit.look(following.gaze());
    }
    let floor = following.route.state_at(following.minute()).cell.floor;
    let now = Some((following.at as usize, floor));
    let has_moved = following.shown != now;
    following.bypass_change_detection().shown = now;
    if has_moved || plan.is_changed() {
        *overlay = following.overlay(&plan);
    }
    if has_moved && viewpoint.floor != floor {
        viewpoint.floor = floor;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    fn following(picture: &str, at: f64) -> Following {
        Following { at, ..Following::new(Itinerary::through(&dungeon(picture))).unwrap() }
    }

    #[test]
    fn the_pieces_stand_as_each_minute_of_the_route_has_them() {
        let boulder_at = |at| {
            let following = following("S@../##E#", at);
            let Moment { state, moving, .. } = following.moment();
            (following.route.dungeon().heavy_things(state).next().unwrap().0.column, moving)
        };
        assert_eq!([1.5, 3.0].map(boulder_at), [(2, Some((Direction::East, 0.5))), (3, None)]);
    }

    #[test]
    fn only_a_route_that_reaches_an_exit_is_followed() {
        assert!(Following::new(Itinerary::through(&dungeon("S#E"))).is_none());
        assert!(Following::new(Itinerary::through(&dungeon("S.E")).between(0, 1)).is_none());
    }

    #[test]
    fn the_gaze_turns_the_short_way_into_each_move_and_looks_up_a_shaft() {
        let gaze = |at| (following(".#/.S|E#/##", at).gaze() * vec2(2.0 / PI, 10.0)).round();
        assert_eq!([0.4, 1.4, 2.5].map(gaze), [vec2(3.0, 0.0), vec2(4.0, 0.0), vec2(0.0, -7.0)]);
    }
}
