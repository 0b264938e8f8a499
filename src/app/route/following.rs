//! The lantern travelling a route by itself, or scrubbed along it. Another run can take the route's place.

use std::{
    collections::HashSet,
    f32::consts::{PI, TAU},
    ops::RangeInclusive,
    sync::Arc,
};

use bevy::prelude::*;

use super::{Profile, RouteTube, Telling};
use crate::{
    app::{
        engine::{Activity, Job, Motion, Phase},
        scene::{Actors, Moment, Orbit},
        state::{Action, Aside, LevelShown, Mark, PathOverlay, PathStyle, SceneOverlay, Solution, ViewPlan, Viewpoint},
    },
    dungeon::Direction,
    game::Effect,
    itinerary::{DeadEnd, Itinerary, Milestone, Step, StepKind},
    run::{History, WrongTurn},
    say,
    search::ExitDistances,
};

/// The minutes of the route that are drawn ahead of the lantern, and behind it where the whole level is in view.
const MINUTES_DRAWN: usize = 600;
const MINUTES_DRAWN_BEHIND: usize = 8;
/// The seconds for which it waits at the start, and for which the exit takes it.
const REST: f32 = 1.3;
/// On a tube no route takes longer than this, in seconds.
const LONGEST_RIDE: f64 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (tell_story, advance, show_overlay, pose_actors).chain().in_set(Phase::Present))
        .add_observer(steer)
        .add_observer(|_: On<LevelShown>, mut commands: Commands| commands.remove_resource::<Following>())
        .add_observer(end_with_mode);
}

#[derive(Resource)]
pub(crate) struct Following {
    pub profile: Profile,
    other: Option<OtherRun>,
    at: f64,
    pub playing: bool,
    /// In doublings of the usual speed.
    pub speed: i32,
    resting: f32,
    /// The minute that was last put on show.
    shown: Option<usize>,
    story: StoryProgress,
}

enum StoryProgress {
    NotBegun,
    Running(Option<Job<Option<Telling>>>),
    Told(Option<Box<Telling>>),
}

/// A run from the start that the lantern takes in place of the route, to be set against it.
pub(crate) struct OtherRun {
    pub profile: Profile,
    /// There is none for the player's own run, or one that they pasted.
    pub aside: Option<Aside>,
    /// A last move that is not survived.
    pub fatal: Option<Direction>,
    /// Each with the minutes during which it is on the scene.
    pub marks: Vec<(RangeInclusive<usize>, Mark)>,
    pub wrong_turns: Vec<WrongTurn>,
    /// Those of the story that can no longer be achieved after it.
    pub lost_milestones: Vec<Milestone>,
    pub sent: Option<SentRun>,
}

/// Somebody's whole run, of which one try is on show.
#[derive(Clone)]
pub(crate) struct SentRun {
    pub history: Arc<History>,
    /// The number of that try.
    pub shown: usize,
    /// All that any of them achieved.
    pub found: Arc<HashSet<Milestone>>,
}

impl OtherRun {
    pub fn new(run: Itinerary, aside: Option<Aside>) -> Self {
        Self {
            profile: Profile::of(run),
            aside,
            fatal: None,
            marks: Vec::new(),
            wrong_turns: Vec::new(),
            lost_milestones: Vec::new(),
            sent: None,
        }
    }

    pub fn minutes(&self) -> usize {
        self.profile.minutes() + usize::from(self.fatal.is_some())
    }

    pub fn dead_end(&self) -> Option<DeadEnd> {
        if let Some(Aside::DeadEnd(dead_end)) = self.aside { Some(dead_end) } else { None }
    }

    pub(super) fn name(&self) -> &'static str {
        match self.aside {
            None if self.sent.is_some() => say::route::theirs(),
            None => say::route::yours(),
            Some(Aside::Straight) => say::route::straight(),
            Some(Aside::Bypass(_) | Aside::DeadEnd(_)) => say::route::skipping(),
        }
    }
}

pub(crate) fn why_not_follow(solution: &Solution) -> Option<&'static str> {
    let Some(exit_distances) = solution.exit_distances() else { return Some(say::common::no_route_yet()) };
    match exit_distances.verdict().minutes() {
        None => Some(say::route::no_route_to_follow()),
        Some(minutes) if minutes as usize > Itinerary::MOST_STEPS => Some(say::route::too_long_to_follow()),
        Some(_) => None,
    }
}

impl Following {
    /// There is none for a route that does not reach an exit.
    pub fn new(route: Itinerary) -> Option<Self> {
        route.reaches_exit().then(|| Self::along(route))
    }

    /// It stands still at a minute of `other`. The route may be empty.
    pub fn comparing(route: Itinerary, other: OtherRun, minute: usize) -> Self {
        let mut following = Self { other: Some(other), ..Self::along(route) };
        following.stop_at(minute as f64);
        following
    }

    fn along(route: Itinerary) -> Self {
        Self {
            profile: Profile::of(route),
            other: None,
            at: 0.0,
            playing: true,
            speed: 0,
            resting: REST,
            shown: None,
            story: StoryProgress::NotBegun,
        }
    }

    pub fn route(&self) -> &Itinerary {
        &self.profile.route
    }

    /// The route, or the run that has taken its place.
    pub fn walked(&self) -> &Itinerary {
        self.other.as_ref().map_or(self.route(), |other| &other.profile.route)
    }

    pub fn other(&self) -> Option<&OtherRun> {
        self.other.as_ref()
    }

    pub fn other_mut(&mut self) -> Option<&mut OtherRun> {
        self.shown = None;
        self.other.as_mut()
    }

    /// Plays another run from one of its minutes.
    pub fn play_other(&mut self, other: OtherRun, minute: usize) {
        self.other = Some(other);
        self.stop_at(minute as f64);
        self.playing = true;
        self.resting = REST / 2.0;
        self.shown = None;
    }

    /// Goes back to the route, where the other run left it.
    pub fn drop_other(&mut self) {
        if let Some(other) = self.other.take() {
            self.stop_at(other.dead_end().map_or(0.0, |dead_end| dead_end.minute as f64));
            self.shown = None;
        }
    }

    pub fn telling(&self) -> Option<&Telling> {
        if let StoryProgress::Told(telling) = &self.story { telling.as_deref() } else { None }
    }

    pub fn minutes(&self) -> usize {
        self.other.as_ref().map_or(self.route().minutes(), OtherRun::minutes)
    }

    pub fn at(&self) -> f64 {
        self.at
    }

    pub fn minute(&self) -> usize {
        self.at.round() as usize
    }

    /// The moves that have been made in full.
    pub fn moves_made(&self) -> usize {
        (self.at as usize).min(self.walked().minutes())
    }

    pub fn stop_at(&mut self, at: f64) {
        self.at = at.clamp(0.0, self.minutes() as f64);
        self.playing = false;
        self.resting = 0.0;
    }

    fn step_in_hand(&self) -> Option<&Step> {
        self.walked().steps().get(self.at as usize)
    }

    fn moment(&self) -> Moment {
        let fatal = self.other.as_ref().and_then(|other| other.fatal);
        let direction = self.step_in_hand().map(|step| step.direction).or(fatal);
        let share = (self.at - self.moves_made() as f64) as f32;
        Moment {
            state: self.walked().state_at(self.moves_made()),
            moving: direction.map(|direction| (direction, share)),
        }
    }

    /// The angle round and the angle down at which the lantern looks, turning into each move as it begins.
    fn gaze(&self) -> Vec2 {
        let steps = self.walked().steps();
        let of_step = |minute: usize| {
            let Some(last) = steps.len().checked_sub(1) else { return Vec2::ZERO };
            let minute = minute.min(last);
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

    /// The minutes a second at the usual speed. A long route goes faster, but each climb and fall is given time to be seen,
    /// unless a tube shows them all at once.
    pub fn pace(&self, plan: &ViewPlan) -> f64 {
        let walking = (self.minutes() as f64 / 40.0).clamp(2.6, 5.0);
        if plan.draws_tube {
            walking.max(self.minutes() as f64 / LONGEST_RIDE)
        } else if self.step_in_hand().is_some_and(|step| step.kind == StepKind::Climb) {
            1.7
        } else if self.step_in_hand().is_some_and(|_| self.walked().drops_something_at(self.at as usize)) {
            0.9
        } else if self.route().dungeon().has_moving_parts() {
            2.2
        } else {
            walking
        }
    }

    fn overlay(&self, plan: &ViewPlan, exit_distances: Option<&ExitDistances>) -> SceneOverlay {
        let walked = self.walked();
        let made = self.moves_made();
        let whole_route =
            (self.route().minutes() > 0).then(|| PathOverlay::new(PathStyle::Route, self.profile.route.clone()));
        let mut overlay = SceneOverlay { whole_route, is_followed: true, ..default() };
        // Among moving things, the way behind is one more thing to read.
        if !walked.dungeon().has_moving_parts() {
            let shows_all = plan.shows_every_floor && !plan.is_inside && self.other.is_none();
            let behind = if shows_all { MINUTES_DRAWN } else { MINUTES_DRAWN_BEHIND };
            overlay
                .paths
                .push(PathOverlay::new(PathStyle::Travelled, walked.between(made.saturating_sub(behind), made)));
        }
        let ahead = walked.between(made, made + MINUTES_DRAWN);
        let Some(other) = &self.other else {
            overlay.paths.push(PathOverlay::ahead(ahead));
            return overlay;
        };
        let style = if other.dead_end().is_some() { PathStyle::DeadEnd } else { PathStyle::Beside };
        overlay.paths.push(PathOverlay::new(style, first_segment(&ahead)));
        // A player's run is shown with what would have been better from each place.
        if let Some(exit_distances) = exit_distances
            && other.aside.is_none()
        {
            let better = Itinerary::shortest(exit_distances, walked.state_at(made), MINUTES_DRAWN);
            overlay.paths.push(PathOverlay::new(PathStyle::Route, first_segment(&better)));
        }
        let marks = other.marks.iter().filter(|(minutes, _)| minutes.contains(&(self.at as usize)));
        overlay.marks.extend(marks.map(|(_, mark)| mark.clone()));
        overlay
    }
}

fn first_segment(route: &Itinerary) -> Itinerary {
    route.between(0, route.segments().next().map_or(0, |segment| segment.minutes.end))
}

fn end_with_mode(effect: On<Effect>, mut commands: Commands) {
    if matches!(*effect, Effect::ModeEntered(_) | Effect::Following(false)) {
        commands.remove_resource::<Following>();
    }
}

fn steer(action: On<Action>, mut following: If<ResMut<Following>>) {
    let at = following.at;
    match *action {
        Action::Step(by) if by > 0 => following.stop_at(at.floor() + 1.0),
        Action::Step(_) => following.stop_at(at.ceil() - 1.0),
        Action::ToStart => following.stop_at(0.0),
        Action::ToEnd => following.stop_at(f64::INFINITY),
        Action::Seek(minute) => following.stop_at(minute.into()),
        Action::PlayPause => {
            let was_playing = following.playing;
            let is_at_end = following.minute() == following.minutes();
            following.stop_at(if is_at_end && !was_playing { 0.0 } else { at.round() });
            following.playing = !was_playing;
        }
        Action::Speed(by) => following.speed = (following.speed + by).clamp(-3, 4),
        _ => {}
    }
}

fn tell_story(mut following: If<ResMut<Following>>, solution: Res<Solution>, mut activity: ResMut<Activity>) {
    let following = following.bypass_change_detection();
    if matches!(following.story, StoryProgress::NotBegun)
        && let Some(exit_distances) = solution.exit_distances().cloned()
    {
        let route = following.profile.route.clone();
        following.story =
            StoryProgress::Running(Some(Job::start(move |progress| Telling::of(&route, &exit_distances, progress))));
    }
    if let StoryProgress::Running(job) = &mut following.story {
        activity.work_is_pending();
        if let Some(told) = Job::finish(job) {
            following.story = StoryProgress::Told(told.ok().flatten().map(Box::new));
        }
    }
}

fn advance(
    mut following: If<ResMut<Following>>,
    motion: Res<Motion>,
    plan: Res<ViewPlan>,
    mut activity: ResMut<Activity>,
) {
    if following.resting > 0.0 {
        following.resting -= motion.seconds;
        activity.work_is_pending();
    } else if following.playing {
        following.at += following.pace(&plan) * 2f64.powi(following.speed) * f64::from(motion.seconds);
        if following.at >= following.minutes() as f64 {
            following.stop_at(f64::INFINITY);
            following.resting = REST;
        }
        activity.work_is_pending();
    }
}

/// The floor in view goes with the lantern, and can still be changed by hand.
fn show_overlay(
    mut following: If<ResMut<Following>>,
    mut overlay: ResMut<SceneOverlay>,
    mut viewpoint: ResMut<Viewpoint>,
    mut last_floor: Local<Option<u32>>,
    plan: Res<ViewPlan>,
    solution: Res<Solution>,
) {
    let now = Some(following.at as usize);
    let has_moved = following.shown != now;
    following.bypass_change_detection().shown = now;
    if has_moved || plan.is_changed() {
        *overlay = following.overlay(&plan, solution.exit_distances().map(AsRef::as_ref));
    }
    let walked = following.walked();
    let floor = walked.state_at(following.minute().min(walked.minutes())).cell.floor;
    if (last_floor.replace(floor) != Some(floor) || has_moved) && viewpoint.floor != floor {
        viewpoint.floor = floor;
    }
}

fn pose_actors(
    following: If<Res<Following>>,
    mut actors: ResMut<Actors>,
    mut orbit: ResMut<Orbit>,
    plan: Res<ViewPlan>,
    tube: Res<RouteTube>,
) {
    actors.pose(following.route().dungeon(), following.moment());
    if let Some(tube) = tube.get()
        && tube.is_simplified()
        && following.other.is_none()
    {
        actors.lantern.position = tube.point_at(following.at);
    }
    // While it is paused, one may look around.
    if plan.is_inside && (following.playing || following.is_changed() || plan.is_changed()) {
        orbit.look(following.gaze());
    }
}

#[cfg(test)]
impl Following {
    /// Along the shortest route, with its story, and needing no systems to run.
    pub fn told(dungeon: &crate::dungeon::Dungeon) -> Self {
        let route = Itinerary::through(dungeon);
        let telling = Telling::of(&route, Solution::of(dungeon).exit_distances().unwrap(), &default());
        Self { story: StoryProgress::Told(telling.map(Box::new)), ..Self::along(route) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    fn following(picture: &str, at: f64) -> Following {
        Following { at, ..Following::told(&dungeon(picture)) }
    }

    #[test]
    fn the_pieces_stand_as_each_minute_of_the_route_has_them() {
        let boulder_at = |at| {
            let following = following("S@../##E#", at);
            let Moment { state, moving } = following.moment();
            (following.route().dungeon().heavy_things(state).next().unwrap().0.column, moving)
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
