//! Where the eye is: what the user has asked of the camera, and how it follows.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use bevy_egui::egui;

use super::{
    Eye, Viewport,
    framing::{bounds, distance_to_fit, region, resting_angles, resting_distance, rotation},
};
use crate::{
    app::{
        base::{Motion, Phase},
        model::{Action, Pose, ShownLevel, View, Viewpoint},
        view::{
            actors::Actors,
            layout::{Layout, ground_of},
        },
    },
    dungeon::{Cell, Direction},
};

/// A long lens, in heights of the screen, which makes the dungeon look like a model on a table.
const FOCAL_LENGTH: f32 = 2.1;
const ZOOM_STEP: f32 = 1.25;
const FIRST_PERSON_FOCAL_LENGTH: f32 = 0.56;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Orbit>()
        .add_systems(
            Update,
            (aim_eye.run_if(not(in_first_person)), aim_from_lantern.run_if(in_first_person)).in_set(Phase::Aim),
        )
        .add_observer(steer)
        .add_observer(steer_by_key);
}

/// What the pointer asks of the camera, in points.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Steer {
    Turn(egui::Vec2),
    Pan(egui::Vec2),
    /// Above 1 comes closer.
    Zoom(f32),
}

impl Steer {
    /// The points of dragging that turn the camera all the way round.
    pub const FULL_TURN: f32 = 1000.0;
}

#[derive(Resource, Default)]
pub(crate) struct Orbit {
    turned: Vec2,
    zoomed_out: f32,
    panned: Vec3,
    framed: bool,
    followed: Option<Cell>,
    /// Where it has got to: the angles, the logarithm of the distance, and the focus.
    now: Option<(Vec2, f32, Vec3)>,
}

impl Orbit {
    pub fn posed(Pose { turned, zoomed_out, panned, framed }: Pose) -> Self {
        Self { turned: turned.into(), zoomed_out, panned: panned.into(), framed, ..default() }
    }

    pub fn pose(&self) -> Pose {
        Pose {
            turned: self.turned.into(),
            zoomed_out: self.zoomed_out,
            panned: self.panned.into(),
            framed: self.framed,
        }
    }

    /// Glides back to where the view would put it, facing as it does now.
    pub fn settle(&mut self) {
        *self = Self { turned: self.turned.with_y(0.0), now: self.now, ..default() };
    }

    pub fn show_everything(&mut self) {
        self.settle();
        self.framed = true;
    }

    fn quarters(&self, view: View) -> i32 {
        ((resting_angles(view).x + self.turned.x) / FRAC_PI_2).round() as i32
    }

    /// Where a move leads when north means away from the camera.
    pub fn relative(&self, view: View, direction: Direction) -> Direction {
        direction.turned(self.quarters(view).rem_euclid(4) as usize)
    }

    /// Brings a panned camera back, to follow a cell or else the lantern.
    pub fn follow(&mut self, cell: Option<Cell>) {
        (self.panned, self.followed) = (Vec3::ZERO, cell);
    }
}

fn steer(steer: On<Steer>, mut orbit: ResMut<Orbit>, eye: Res<Eye>) {
    match *steer {
        Steer::Turn(by) => orbit.turned += vec2(by.x, by.y) * TAU / Steer::FULL_TURN,
        Steer::Pan(by) => orbit.panned += eye.rotation * vec3(-by.x, by.y, 0.0) / eye.scale_at(eye.focus),
        Steer::Zoom(by) => orbit.zoomed_out -= by.ln(),
    }
}

fn steer_by_key(action: On<Action>, mut orbit: ResMut<Orbit>) {
    match *action {
        Action::TurnLeft => orbit.turned.x -= FRAC_PI_2,
        Action::TurnRight => orbit.turned.x += FRAC_PI_2,
        Action::ZoomIn => orbit.zoomed_out -= ZOOM_STEP.ln(),
        Action::ZoomOut => orbit.zoomed_out += ZOOM_STEP.ln(),
        Action::Frame => orbit.show_everything(),
        Action::ShowView(_) => orbit.settle(),
        _ => {}
    }
}

fn aim_eye(
    mut eye: ResMut<Eye>,
    mut orbit: ResMut<Orbit>,
    (shown, viewpoint, actors): (Res<ShownLevel>, Res<Viewpoint>, Res<Actors>),
    (viewport, motion): (Res<Viewport>, Res<Motion>),
) {
    let view = viewpoint.view;
    let layout = Layout::of(*viewpoint, shown.size());
    let focal_length = FOCAL_LENGTH * viewport.screen.height();
    let room = (vec2(viewport.free.width(), viewport.free.height()) - 36.0).max(Vec2::splat(50.0));

    let resting = resting_angles(view);
    orbit.turned.y = orbit.turned.y.clamp(0.12 - resting.y, 1.55 - resting.y);
    let followed = orbit.followed.map_or(actors.lantern.position, ground_of).with_y(layout.cut);
    let region = region(view, shown.size(), (followed + orbit.panned).xz());
    let [low, high] = bounds(view, layout, region);
    // Fitting at the nearest quarter turn keeps the picture from breathing while it is dragged round.
    let fit =
        distance_to_fit([low, high], resting + Vec2::X * orbit.quarters(view) as f32 * FRAC_PI_2, room, focal_length);
    let base = if orbit.framed { fit } else { resting_distance(view, fit, focal_length) };
    let distance = (base * orbit.zoomed_out.exp()).min(fit * 2.0).max(focal_length / 260.0);
    orbit.zoomed_out = (distance / base).ln();

    // The camera follows only as far as it must to keep the lantern well in view.
    let (middle, half) = (low.midpoint(high), (high - low) / 2.0);
    let seen = Vec2::splat(room.min_element() * 0.42)
        .lerp(room * 0.42, if orbit.quarters(view) % 2 == 0 { 1.0 } else { 0.0 })
        * distance
        / focal_length;
    let slack = if distance >= fit * 0.98 {
        Vec3::ZERO
    } else {
        (half - vec3(seen.x, seen.y, seen.y)).max(half * (1.0 - distance / fit))
    };
    let followed = layout.to_world(followed);
    let reach = uvec3(shown.size().columns(), 0, shown.size().rows()).as_vec3().max(half * 2.0) + 4.0;
    orbit.panned = orbit.panned.clamp(-reach, reach);
    // Where only a part of the floor is on show, that part has already moved with the pan.
    let in_part = (region[1] - region[0]).cmplt(uvec2(shown.size().columns(), shown.size().rows()).as_vec2()).any();
    let focus = if in_part {
        (followed + orbit.panned).clamp(middle - slack, middle + slack)
    } else {
        followed.clamp(middle - slack, middle + slack) + orbit.panned
    };
    let goal = (resting + orbit.turned, distance.ln(), focus);

    let (angles, log_distance, focus) = orbit.now.map_or(goal, |now| {
        let (quick, slow) = (motion.blend(16.0), motion.blend(9.0));
        (now.0.lerp(goal.0, quick), now.1.lerp(goal.1, slow), now.2.lerp(goal.2, slow))
    });
    orbit.now = Some((angles, log_distance, focus));
    let rotation = rotation(angles);
    *eye = Eye {
        position: focus + rotation * Vec3::Z * log_distance.exp(),
        rotation,
        focus,
        region,
        focal_length,
        viewport: *viewport,
    };
}

fn in_first_person(viewpoint: Res<Viewpoint>) -> bool {
    viewpoint.view == View::FirstPerson
}

/// The eye stands a little back from the middle of its cell, to see more of the cell itself.
fn aim_from_lantern(
    mut eye: ResMut<Eye>,
    mut orbit: ResMut<Orbit>,
    actors: Res<Actors>,
    viewport: Res<Viewport>,
    motion: Res<Motion>,
) {
    orbit.turned.y = orbit.turned.y.clamp(-1.5, 1.3);
    let goal = resting_angles(View::FirstPerson) + orbit.turned;
    let angles = orbit.now.map_or(goal, |(angles, ..)| angles.lerp(goal, motion.blend(13.0)));
    let focus = actors.lantern.position + Vec3::Y * 0.54;
    orbit.now = Some((angles, 0.0, focus));
    let position = focus + rotation(angles.with_y(0.0)) * Vec3::Z * 0.36;
    let focal_length = FIRST_PERSON_FOCAL_LENGTH * viewport.screen.height();
    *eye = Eye { position, rotation: rotation(angles), focus, focal_length, viewport: *viewport, ..*eye };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn movement_is_relative_to_the_camera_and_snaps_to_an_axis() {
        let facing =
            |turned: f32| Orbit { turned: Vec2::X * turned, ..default() }.relative(View::Slice, Direction::North);
        assert_eq!(
            [0.0, 0.5, FRAC_PI_2, -FRAC_PI_2, 3.0].map(facing),
            [Direction::North, Direction::North, Direction::East, Direction::West, Direction::South]
        );
    }
}
