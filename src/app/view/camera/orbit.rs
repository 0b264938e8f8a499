//! Where the eye is: what the user has asked of the camera, and how it follows.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use bevy_egui::egui;

use super::{
    Eye, Viewport,
    framing::{KeptFraming, Subject, clearest_turn, region, resting_angles, surroundings, swing, toward_air},
};
use crate::{
    app::{
        base::{Motion, Phase},
        model::{Action, Editing, Following, Playback, Pose, ShownLevel, Traces, View, Viewpoint},
        view::{
            actors::Actors,
            layout::{Layout, MOST_LEGS_IN_WHOLE, Storeys, ground_of, is_small, whole_rise},
            stacking::{LEGIBLE, rotation},
        },
    },
    dungeon::{Cell, Direction, Grid, Tile},
};

/// In heights of the screen. So long a lens has no perspective to speak of, so that shafts line up.
const FOCAL_LENGTH: f32 = 24.0;
const ZOOM_STEP: f32 = 1.25;
const FIRST_PERSON_FOCAL_LENGTH: f32 = 0.56;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Orbit>()
        .add_systems(
            Update,
            (face_a_passage, aim_eye.run_if(not(in_first_person)), aim_from_lantern.run_if(in_first_person))
                .chain()
                .in_set(Phase::Aim),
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
    /// How much further round than usual the view rests.
    swung: Vec2,
    /// The same for the route on show, chosen when that first shows.
    swung_for_route: Option<Vec2>,
    /// Where it has got to.
    now: Option<Aim>,
    /// While in first person, how far it was turned round before.
    turned_outside: Option<f32>,
}

#[derive(Clone, Copy)]
struct Aim {
    angles: Vec2,
    /// Of the points a cell.
    log_scale: f32,
    focus: Vec3,
    storeys: Storeys,
    surroundings: Option<[Vec2; 2]>,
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
        *self =
            Self { turned: self.turned.with_y(0.0), now: self.now, turned_outside: self.turned_outside, ..default() };
    }

    pub fn show_everything(&mut self) {
        self.settle();
        self.framed = true;
    }

    /// Shows everything, or goes back if it already does.
    fn toggle_frame(&mut self) {
        let shows_everything = self.framed && self.panned == Vec3::ZERO && self.zoomed_out.abs() < 0.01;
        self.settle();
        self.framed = !shows_everything;
    }

    fn quarters(&self, view: View) -> i32 {
        ((resting_angles(view).x + self.swung.x + self.turned.x) / FRAC_PI_2).round() as i32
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
        Action::Frame => orbit.toggle_frame(),
        Action::ShowView(_) => orbit.settle(),
        Action::LookAt(cell) => {
            (orbit.panned, orbit.followed, orbit.framed, orbit.zoomed_out) = (Vec3::ZERO, Some(cell), false, -0.5)
        }
        _ => {}
    }
}

fn aim_eye(
    (mut eye, mut orbit, mut layout): (ResMut<Eye>, ResMut<Orbit>, ResMut<Layout>),
    mut framings: Local<[KeptFraming; 2]>,
    (shown, viewpoint, actors, editing): (Res<ShownLevel>, Res<Viewpoint>, Res<Actors>, Res<Editing>),
    (viewport, motion, traces, playback): (Res<Viewport>, Res<Motion>, Res<Traces>, Option<Res<Playback>>),
    following: Option<Res<Following>>,
) {
    let (view, size) = (viewpoint.view, shown.size());
    let floors = Layout::of(*viewpoint, size);
    let room = (vec2(viewport.free.width(), viewport.free.height()) - 22.0).max(Vec2::splat(50.0));
    let has_route = traces.route_legs().next().is_some();
    let is_for_route = has_route && view == View::Whole && following.is_none() && !is_small(&shown.in_the_light().grid);
    let clearest = || clearest_turn(&Vec::from_iter(traces.route_legs().take(400).map(|leg| leg.to)), whole_rise(size));
    orbit.swung_for_route = is_for_route.then(|| orbit.swung_for_route.unwrap_or_else(clearest));
    let usual = shown.start().zip(shown.first_exit()).filter(|_| view == View::Whole).map_or(0.0, swing);
    orbit.swung = orbit.swung_for_route.unwrap_or(Vec2::X * usual);
    let resting = resting_angles(view) + orbit.swung;
    // From straight above no stack shows more than its top floor.
    let steepest = if view == View::Exploded { 1.15 } else { 1.55 };
    orbit.turned.y = orbit.turned.y.clamp(0.12 - resting.y, steepest - resting.y);
    let angles = resting + orbit.turned;
    let followed = orbit.followed.map_or(actors.lantern.position, ground_of).with_y(floors.cut);
    let region = region(view, size, (followed + orbit.panned).xz());
    let subject = Subject {
        viewpoint: *viewpoint,
        region,
        angles,
        room,
        screen_height: viewport.screen.height(),
        with_blanks: editing.0,
    };
    let mut framing = framings[0].of(&shown, subject);
    // A large level closes in on its player, until they draw back.
    let closes_in =
        !(editing.0 || (playback.is_some() && following.is_none()) || orbit.framed || orbit.zoomed_out > 0.1)
            && framing.fit < LEGIBLE
            && !is_small(&shown.in_the_light().grid);
    if let Some(player) = actors.state.filter(|_| closes_in && has_route && view == View::Whole && !shown.is_dark()) {
        let ends = [player.cell]
            .into_iter()
            .chain(traces.destination().filter(|_| traces.route_legs().nth(MOST_LEGS_IN_WHOLE).is_none()));
        let along = traces.paths.iter().flat_map(|path| {
            path.legs.iter().take(MOST_LEGS_IN_WHOLE).step_by(path.legs.len().min(MOST_LEGS_IN_WHOLE) / 200 + 1)
        });
        framing = framing.closed_in(&Vec::from_iter(ends.chain(along.map(|leg| leg.to))), subject);
    }
    let is_cut = closes_in && view == View::Exploded;
    let ahead = traces.way_to_next_climb().map(|cell| ground_of(cell).xz());
    let cut_to = is_cut.then(|| surroundings(size, followed.xz(), ahead, orbit.quarters(view)));
    if let Some(region) = cut_to {
        framing = framings[1].of(&shown, Subject { region, with_blanks: true, ..subject });
    }
    let base = if orbit.framed { framing.fit } else { framing.resting_scale(view, editing.0) };
    let scale = (base / orbit.zoomed_out.exp()).max(framing.fit / 2.0).min(260.0);
    orbit.zoomed_out = (base / scale).ln();

    let extent = uvec2(size.columns(), size.rows()).as_vec2();
    let reach = Vec3::splat(extent.max(framing.bounds.size()).max_element() + 4.0);
    orbit.panned = orbit.panned.clamp(-reach, reach);
    // Where only a part of the floor is on show, that part has already moved with the pan.
    let moved = if (region[1] - region[0]).cmplt(extent).any() { orbit.panned } else { Vec3::ZERO };
    let floors = Layout { storeys: framing.storeys, ..floors };
    let is_close = view == View::Slice && scale > framing.fit * 1.5;
    let lean =
        actors.state.filter(|_| is_close && !editing.0 && orbit.followed.is_none()).map_or(Vec3::ZERO, |player| {
            let climb =
                traces.way_to_next_climb().take(40).last().filter(|_| following.is_none() && playback.is_none());
            let way = match climb {
                Some(climb) => (ground_of(climb) - ground_of(player.cell)).with_y(0.0) / 2.0,
                None if shown.is_crowded() => toward_air(&shown.level().grid, player.cell),
                None => Vec3::ZERO,
            };
            way.clamp_length_max(room.min_element() / scale * 0.3)
        });
    let followed = floors.to_world(followed) + moved + lean;
    // The camera follows only as far as it must to keep the lantern well in view.
    let (middle, spare) = (framing.bounds.center(), (framing.bounds.size() - room / scale).max(Vec2::ZERO) / 2.0);
    let slack = if is_close { spare + room / scale * vec2(0.02, 0.12) } else { spare };
    let centre = rotation(angles)
        * (rotation(angles).inverse() * followed).xy().clamp(middle - slack, middle + slack).extend(0.0);
    let (sight, height) = (rotation(angles) * Vec3::Z, floors.origin(floors.lowest.midpoint(floors.highest)).y);
    let focus = centre + sight * (height - centre.y) / sight.y + orbit.panned - moved;

    let goal = Aim { angles, log_scale: scale.ln(), focus, storeys: framing.storeys, surroundings: cut_to };
    let (quick, slow) = (motion.blend(14.0), motion.blend(10.0));
    let now = orbit.now.map_or(goal, |now| Aim {
        angles: now.angles.lerp(goal.angles, quick),
        log_scale: now.log_scale.lerp(goal.log_scale, slow),
        focus: now.focus.lerp(goal.focus, slow),
        storeys: now.storeys.lerp(goal.storeys, quick),
        surroundings: cut_to
            .map(|to| [0, 1].map(|corner| now.surroundings.unwrap_or(to)[corner].lerp(to[corner], slow))),
    });
    orbit.now = Some(now);
    layout.storeys = now.storeys;
    let (rotation, focal_length) = (rotation(now.angles), FOCAL_LENGTH * viewport.screen.height());
    let position = now.focus + rotation * Vec3::Z * focal_length / now.log_scale.exp();
    let lag = now.surroundings.zip(cut_to).map_or(Vec2::ZERO, |(now, to)| now[0] - to[0]);
    *eye = Eye {
        position,
        rotation,
        focus: now.focus,
        region: now.surroundings.map_or(region, |[low, high]| [low.floor(), high.ceil()]),
        surroundings: now.surroundings,
        names: framing.names.map(|places| places.map(|place| place.map(|place| place + lag))),
        is_close,
        focal_length,
        viewport: *viewport,
    };
}

/// First person begins looking along the route or else down the longest passage, and leaves the other views facing as they did.
fn face_a_passage(
    mut orbit: ResMut<Orbit>,
    (shown, viewpoint, actors, traces): (Res<ShownLevel>, Res<Viewpoint>, Res<Actors>, Res<Traces>),
) {
    match (viewpoint.view == View::FirstPerson, orbit.turned_outside) {
        (true, None) => {
            orbit.swung = Vec2::ZERO;
            let (cell, ahead) =
                (actors.state.unwrap_or_default().cell, orbit.relative(View::FirstPerson, Direction::North));
            let onward = traces.route_legs().next().filter(|leg| leg.from == cell).map(|leg| leg.direction);
            let along_route = (0..4).find(|&turns| Some(ahead.turned(turns as usize)) == onward);
            let turns = along_route.unwrap_or_else(|| longest_passage(&shown.in_the_light().grid, cell, ahead));
            orbit.turned_outside = Some(orbit.turned.x);
            orbit.turned.x = (orbit.quarters(View::FirstPerson) + turns) as f32 * FRAC_PI_2;
            orbit.now = None;
        }
        (false, Some(turned)) => (orbit.turned, orbit.turned_outside, orbit.now) = (Vec2::X * turned, None, None),
        _ => {}
    }
}

/// As quarter turns from `ahead`.
fn longest_passage(grid: &Grid, from: Cell, ahead: Direction) -> i32 {
    let length = |turns: &i32| {
        let next = |&cell: &Cell| {
            grid.size()
                .neighbour(cell, ahead.turned(turns.rem_euclid(4) as usize))
                .filter(|&next| grid.tile(next) != Tile::Rock)
        };
        std::iter::successors(Some(from), next).take(10).count()
    };
    [2, -1, 1, 0].into_iter().max_by_key(length).unwrap_or(0)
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
    following: Option<Res<Following>>,
) {
    // While it is paused, one may look around.
    if let Some(following) = following.filter(|following| following.playing || following.is_changed()) {
        (orbit.turned, orbit.now) = (following.gaze(), None);
    }
    orbit.turned.y = orbit.turned.y.clamp(-1.5, 1.3);
    let goal = resting_angles(View::FirstPerson) + orbit.turned;
    let angles = orbit.now.map_or(goal, |now| now.angles.lerp(goal, motion.blend(13.0)));
    let focus = actors.lantern.position + Vec3::Y * 0.6;
    orbit.now = Some(Aim { angles, log_scale: 5.0, focus, storeys: Storeys::even(1.0), surroundings: None });
    let position = focus + rotation(angles.with_y(0.0)) * Vec3::Z * 0.36;
    let focal_length = FIRST_PERSON_FOCAL_LENGTH * viewport.screen.height();
    *eye = Eye {
        position,
        rotation: rotation(angles),
        focus,
        focal_length,
        viewport: *viewport,
        surroundings: None,
        ..*eye
    };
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
    fn first_person_begins_facing_down_the_longest_passage() {
        let turns = |picture| {
            let level = crate::dungeon::testing::dungeon(picture);
            longest_passage(&level.level().grid, level.start().cell, Direction::North)
        };
        assert_eq!(["#.##/.S.E", "E.S.", "#E#/.S.", "S/E"].map(turns), [1, -1, 0, 2]);
    }
}
