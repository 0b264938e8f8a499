//! What the user has asked of the camera.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use bevy_egui::egui;
use serde::{Deserialize, Serialize};

use super::{framing::resting_angles, view::CameraView};
use crate::{
    app::{
        scene::layout::Storeys,
        state::{Action, View, ViewPlan},
    },
    dungeon::{Cell, Direction},
};

const ZOOM_STEP: f32 = 1.25;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Orbit>().add_observer(steer).add_observer(steer_by_key);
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

/// Where the user has put the camera, as a change from where the view would put it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Pose {
    /// Round, then down.
    pub turned: [f32; 2],
    /// The logarithm of how much further away it is.
    pub zoomed_out: f32,
    pub panned: [f32; 3],
    /// Shows all of the level, however large.
    pub framed: bool,
    /// With none, it is chosen to suit the picture.
    pub stagger: Option<f32>,
}

impl Pose {
    pub fn everything() -> Self {
        Self { framed: true, ..default() }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Orbit {
    pub(super) turned: Vec2,
    pub(super) zoomed_out: f32,
    pub(super) panned: Vec3,
    pub(super) framed: bool,
    /// How many heights of the screen the level is below its place.
    pub offstage: f32,
    pub(super) followed: Option<Cell>,
    /// How much further round than usual the view rests.
    pub(super) swung: Vec2,
    /// How far each stacked floor lies to the right of the one below.
    pub(super) stagger: f32,
    /// An export keeps the stagger that was on the screen, whatever its own shape.
    pub(super) fixed_stagger: Option<f32>,
    /// Where it has got to.
    pub(super) now: Option<Aim>,
    /// While in first person, how far it was turned round before.
    pub(super) turned_outside: Option<f32>,
}

/// How the camera stands, at one moment of its glide.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub angles: Vec2,
    /// Of the points a cell.
    pub log_scale: f32,
    pub focus: Vec3,
    pub storeys: Storeys,
    pub surroundings: Option<[Vec2; 2]>,
}

impl Orbit {
    pub fn posed(Pose { turned, zoomed_out, panned, framed, stagger }: Pose) -> Self {
        Self { turned: turned.into(), zoomed_out, panned: panned.into(), framed, fixed_stagger: stagger, ..default() }
    }

    pub fn pose(&self) -> Pose {
        Pose {
            turned: self.turned.into(),
            zoomed_out: self.zoomed_out,
            panned: self.panned.into(),
            framed: self.framed,
            stagger: Some(self.stagger),
        }
    }

    /// Glides back to where the view would put it, facing as it does now.
    pub fn settle(&mut self) {
        *self =
            Self { turned: self.turned.with_y(0.0), now: self.now, turned_outside: self.turned_outside, ..default() };
    }

    pub fn show_everything(&mut self) {
        self.settle();
        self.framed = true;
    }

    /// Glides back to the angle that was chosen for the route, by the shorter way round.
    fn turn_back(&mut self) {
        self.settle();
        self.turned.x = (self.turned.x / TAU).round() * TAU;
    }

    /// Shows everything, or goes back if it already does.
    fn toggle_frame(&mut self) {
        let shows_everything = self.framed && self.panned == Vec3::ZERO && self.zoomed_out.abs() < 0.01;
        self.settle();
        self.framed = !shows_everything;
    }

    /// Faces some way at once, as the angle round and the angle down.
    pub fn look(&mut self, angles: Vec2) {
        self.turned = angles;
        self.now = None;
    }

    pub(super) fn is_turned(&self) -> bool {
        const UNNOTICED: f32 = 0.05;
        Vec2::from_angle(self.turned.x).angle_to(Vec2::X).abs() > UNNOTICED || self.quarters(View::Whole) % 4 != 0
    }

    pub(super) fn quarters(&self, view: View) -> i32 {
        ((resting_angles(view).x + self.swung.x + self.turned.x) / FRAC_PI_2).round() as i32
    }

    /// Where a move leads when north means away from the camera.
    pub fn relative(&self, view: View, direction: Direction) -> Direction {
        direction.turned(self.quarters(view).rem_euclid(4) as usize)
    }

    /// Brings a panned camera back, to follow a cell or else the lantern.
    pub fn follow(&mut self, cell: Option<Cell>) {
        self.panned = Vec3::ZERO;
        self.followed = cell;
    }
}

fn steer(steer: On<Steer>, mut orbit: ResMut<Orbit>, eye: Res<CameraView>) {
    match *steer {
        Steer::Turn(by) => orbit.turned += vec2(by.x, by.y) * TAU / Steer::FULL_TURN,
        Steer::Pan(by) => orbit.panned += eye.rotation * vec3(-by.x, by.y, 0.0) / eye.scale_at(eye.focus),
        Steer::Zoom(by) => orbit.zoomed_out -= by.ln(),
    }
}

fn steer_by_key(action: On<Action>, mut orbit: ResMut<Orbit>, plan: Res<ViewPlan>) {
    match *action {
        Action::TurnLeft => orbit.turned.x -= FRAC_PI_2,
        Action::TurnRight => orbit.turned.x += FRAC_PI_2,
        Action::ZoomIn => orbit.zoomed_out -= ZOOM_STEP.ln(),
        Action::ZoomOut => orbit.zoomed_out += ZOOM_STEP.ln(),
        Action::Frame if plan.draws_tube => orbit.turn_back(),
        Action::Frame => orbit.toggle_frame(),
        Action::ShowView(_) => orbit.settle(),
        Action::LookAt(cell) => {
            orbit.panned = Vec3::ZERO;
            orbit.followed = Some(cell);
            orbit.framed = false;
            orbit.zoomed_out = -0.5;
        }
        _ => {}
    }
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

    #[test]
    fn framing_again_goes_back_unless_the_camera_has_moved_since() {
        let after = |mut orbit: Orbit| {
            orbit.toggle_frame();
            orbit.framed
        };
        assert!(after(Orbit::default()));
        assert!(!after(Orbit { framed: true, ..default() }));
        assert!(after(Orbit { framed: true, zoomed_out: -0.5, ..default() }));
        assert!(after(Orbit { framed: true, panned: Vec3::X, ..default() }));
    }

    #[test]
    fn a_turned_route_comes_back_to_its_chosen_angle() {
        let mut orbit = Orbit { turned: vec2(TAU + 2.0, 0.4), zoomed_out: 1.0, ..default() };
        orbit.turn_back();
        assert_eq!(orbit.turned, vec2(TAU, 0.0));
        assert!(!orbit.is_turned() && orbit.zoomed_out == 0.0);
    }
}
