//! The route as the subject of the whole view: one tube, seen from an angle that is chosen for it.

mod angle;
mod course;
mod mesh;

use std::sync::Arc;

use bevy::prelude::*;

use self::course::Course;
use super::Profile;
use crate::{
    app::{
        engine::{Activity, Job, Phase},
        scene::{Look, MeshSpawner, RouteAngle, RouteFraming},
        state::{CurrentScreen, LevelShown, PathOverlay, SceneOverlay, Solution, ViewPlan},
    },
    game::Screen,
    itinerary::Itinerary,
    search::ExitDistances,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RouteTube>()
        .add_observer(forget_level)
        .add_systems(Update, (start_tube, finish_tube).chain().in_set(Phase::Animate));
}

#[derive(Resource, Default)]
pub(crate) struct RouteTube {
    /// Within one level the old tube stands until the new one is ready.
    tube: Option<Tube>,
    source: Option<PathOverlay>,
    job: Option<Job<(Tube, mesh::Shapes)>>,
    /// While a run is played the camera keeps its angle, and all that it has framed.
    is_steady: bool,
}

impl RouteTube {
    pub fn get(&self) -> Option<&Tube> {
        self.tube.as_ref()
    }
}

pub(crate) struct Tube {
    pub profile: Profile,
    course: Course,
    /// Other ways that are as short.
    ties: Vec<Course>,
    angle: RouteAngle,
}

impl Tube {
    /// The route is simplified until it can be read, from the `fixed` angle or else from the best.
    pub fn new(route: Arc<Itinerary>, exit_distances: Option<&ExitDistances>, fixed: Option<RouteAngle>) -> Self {
        let (course, angle) = angle::readable_course(&route, fixed);
        let mut ties = Vec::new();
        if let Some(exit_distances) = exit_distances
            && course.is_exact()
        {
            ties.extend(route.ties(exit_distances).iter().map(|tie| Course::exact(&tie.way, tie.minute)));
        }
        Self { profile: Profile::of(route), course, ties, angle }
    }

    pub fn is_simplified(&self) -> bool {
        !self.course.is_exact()
    }

    pub fn has_ties(&self) -> bool {
        !self.ties.is_empty()
    }

    /// Where it is at some minute, in the grid's units.
    pub fn point_at(&self, minute: f64) -> Vec3 {
        self.course.point_at(minute)
    }

    /// Its minutes, or for a simplified route enough of them to point at.
    pub(super) fn minutes_to_point_at(&self) -> impl Iterator<Item = usize> {
        let minutes = self.profile.minutes();
        (0..minutes).step_by(minutes / 2000 + 1).chain([minutes])
    }
}

#[derive(Component, Clone)]
struct TubePart;

fn forget_level(_: On<LevelShown>, mut tube: ResMut<RouteTube>, mut framing: ResMut<RouteFraming>) {
    *tube = RouteTube::default();
    *framing = RouteFraming::default();
}

fn start_tube(
    mut tube: ResMut<RouteTube>,
    mut framing: ResMut<RouteFraming>,
    overlay: Res<SceneOverlay>,
    plan: Res<ViewPlan>,
    solution: Res<Solution>,
    screen: Res<CurrentScreen>,
) {
    let wanted = overlay.whole_route.as_ref().filter(|_| plan.draws_tube);
    if wanted == tube.source.as_ref() {
        return;
    }
    let Some(source) = wanted.cloned() else {
        *tube = RouteTube::default();
        *framing = RouteFraming::default();
        return;
    };
    tube.is_steady = screen.0 == Screen::Play && !plan.is_following;
    let fixed = framing.angle.filter(|_| tube.is_steady);
    let exit_distances = solution.exit_distances().cloned();
    let mut route = source.itinerary.clone();
    tube.source = Some(source);
    tube.job = Some(Job::start(move |_| {
        // The overlay holds only the first part of a very long route.
        if let Some(exit_distances) = &exit_distances
            && !route.reaches_exit()
        {
            route = Arc::new(Itinerary::shortest(exit_distances, route.state_at(0), Itinerary::MOST_STEPS));
        }
        let tube = Tube::new(route, exit_distances.as_deref(), fixed);
        let shapes = mesh::Shapes::of(&tube);
        (tube, shapes)
    }));
}

fn finish_tube(
    mut spawner: MeshSpawner,
    mut tube: ResMut<RouteTube>,
    mut framing: ResMut<RouteFraming>,
    mut activity: ResMut<Activity>,
    old: Query<Entity, With<TubePart>>,
) {
    if tube.job.is_some() {
        activity.scene_is_growing();
    }
    if let Some(Ok((new, shapes))) = Job::finish(&mut tube.job) {
        spawner.despawn(old);
        spawner.spawn(&[Look::Ghost], shapes.ground, TubePart);
        spawner.spawn(&[Look::TubeEdge], shapes.edge, TubePart);
        spawner.spawn(&[Look::Tube], shapes.tube, TubePart);
        if tube.is_steady && framing.angle.is_some() {
            let start = new.point_at(0.0);
            if !framing.outline.contains(&start) {
                framing.outline.push(start);
            }
        } else {
            *framing = RouteFraming { angle: Some(new.angle), outline: shapes.outline };
        }
        tube.tube = Some(new);
    } else if tube.tube.is_none() {
        spawner.despawn(old);
    }
}
