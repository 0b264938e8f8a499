//! Where the camera goes: it frames the level in the room that the panels leave, and follows the lantern where it must.

use std::f32::consts::FRAC_PI_2;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui;

use super::{
    framing::{
        Framing, KeptFraming, RouteAngle, RouteFraming, Subject, region, resting_angles, resting_scale, surroundings,
        toward_air,
    },
    orbit::{Aim, Orbit},
    room::{FloatingPanels, Room},
    view::{CameraView, Viewport},
};
use crate::{
    app::{
        engine::{Motion, Phase},
        scene::{
            WaterLevel,
            actors::Actors,
            layout::{FloorLayout, Storeys, ground_of, whole_rise},
            stacking::{LEGIBLE, rotation, usual_room},
        },
        state::{SceneOverlay, ShownLevel, ViewPlan, Viewpoint},
    },
    dungeon::{Cell, Direction, Grid, Tile},
};

/// In heights of the screen. So long a lens has no perspective to speak of, so that shafts line up.
const FOCAL_LENGTH: f32 = 24.0;
const FIRST_PERSON_FOCAL_LENGTH: f32 = 0.56;
/// The points to the left of a stack that the names of its floors take.
const NAMES_WIDTH: f32 = 68.0;

pub(super) fn plugin(app: &mut App) {
    let is_inside = |plan: Res<ViewPlan>| plan.is_inside;
    let aim = (face_a_passage, aim_from_outside.run_if(not(is_inside)), aim_from_lantern.run_if(is_inside));
    app.add_systems(Update, aim.chain().in_set(Phase::Aim));
}

/// What there is to look at, and the room to show it in.
#[derive(SystemParam)]
struct Sighting<'w> {
    shown: Res<'w, ShownLevel>,
    viewpoint: Res<'w, Viewpoint>,
    plan: Res<'w, ViewPlan>,
    actors: Res<'w, Actors>,
    overlay: Res<'w, SceneOverlay>,
    viewport: Res<'w, Viewport>,
    panels: Res<'w, FloatingPanels>,
    route: Res<'w, RouteFraming>,
    water: Res<'w, WaterLevel>,
}

/// Of all that is on show, and of the player's surroundings.
#[derive(Default)]
struct KeptFramings {
    whole: KeptFraming,
    surroundings: KeptFraming,
}

fn aim_from_outside(
    mut camera: ResMut<CameraView>,
    mut orbit: ResMut<Orbit>,
    mut layout: ResMut<FloorLayout>,
    mut framings: Local<KeptFramings>,
    sighting: Sighting,
    motion: Res<Motion>,
) {
    let Sighting { shown, plan, viewport, .. } = &sighting;
    let angles = sighting.angles(&mut orbit);
    let followed = orbit.followed.map_or(sighting.actors.lantern.position, ground_of).with_y(plan.floor as f32);
    let region = region(sighting.viewpoint.view, shown.size(), (followed + orbit.panned).xz());
    let window = vec2(viewport.screen.width(), viewport.screen.height());
    let screen = if plan.is_editing {
        // Beside the plan it has only a narrow strip.
        vec2(viewport.free.width(), viewport.free.height())
    } else {
        usual_room(window, false, plan.shows_search || plan.is_following)
    };
    let subject = Subject {
        viewpoint: *sighting.viewpoint,
        region,
        angles,
        screen,
        with_blanks: plan.is_editing,
        rise: sighting.route_angle().map_or(whole_rise(shown.size()), |chosen| chosen.rise),
        stagger: orbit.fixed_stagger,
    };
    let (framing, cut_to) = sighting.framing(&mut framings, subject, followed.xz(), &orbit);

    let room = sighting.room_for(&framing);
    let fit = room.scale_to_fit(points(framing.steady_size));
    let resting = if orbit.framed { fit } else { resting_scale(fit, plan) };
    let scale = (resting / orbit.zoomed_out.exp()).max(fit / 2.0).min(260.0);
    orbit.zoomed_out = (resting / scale).ln();
    let is_close = plan.draws_one_floor && scale > fit * 1.5;

    let extent = uvec2(shown.size().columns(), shown.size().rows()).as_vec2();
    let reach = Vec3::splat(extent.max(framing.bounds.size()).max_element() + 4.0);
    orbit.panned = orbit.panned.clamp(-reach, reach);
    // Where only a part of the floor is on show, that part has already moved with the pan.
    let moved = if (region[1] - region[0]).cmplt(extent).any() { orbit.panned } else { Vec3::ZERO };
    let floors = FloorLayout { storeys: framing.storeys, ..FloorLayout::of(plan) };
    let cells_in_room = vec2(room.rect.width(), room.rect.height()) / scale;
    let mut target = floors.to_world(followed) + moved;
    // The camera follows only as far as it must to keep the lantern well in view.
    let mut slack = (framing.bounds.size() - cells_in_room).max(Vec2::ZERO) / 2.0;
    if is_close {
        slack += cells_in_room * vec2(0.02, 0.12);
        if !plan.is_editing && orbit.followed.is_none() {
            target += sighting.lean().clamp_length_max(cells_in_room.min_element() * 0.3);
        }
    }
    let middle = framing.bounds.center();
    let seen = (rotation(angles).inverse() * target).xy().clamp(middle - slack, middle + slack);
    let offstage = egui::Vec2::Y * orbit.offstage * viewport.screen.height();
    let offset = (room.offset_of(points(framing.steady_size) * scale) + offstage) / scale;
    let centre = rotation(angles) * vec3(seen.x - offset.x, seen.y + offset.y, 0.0);
    let sight = rotation(angles) * Vec3::Z;
    let height = floors.origin(floors.lowest.midpoint(floors.highest)).y;
    let focus = centre + sight * (height - centre.y) / sight.y + orbit.panned - moved;

    let goal = Aim { angles, log_scale: scale.ln(), focus, storeys: framing.storeys, surroundings: cut_to };
    let now = orbit.now.map_or(goal, |now| glide(now, goal, &motion));
    orbit.now = Some(now);
    orbit.stagger = framing.stagger;
    layout.storeys = now.storeys;
    let focal_length = FOCAL_LENGTH * viewport.screen.height();
    let lag = now.surroundings.zip(cut_to).map_or(Vec2::ZERO, |(now, to)| now[0] - to[0]);
    *camera = CameraView {
        position: now.focus + rotation(now.angles) * Vec3::Z * focal_length / now.log_scale.exp(),
        rotation: rotation(now.angles),
        focus: now.focus,
        region: now.surroundings.map_or(region, |[low, high]| [low.floor(), high.ceil()]),
        surroundings: now.surroundings,
        names: framing.names.map(|places| places.map(|place| place.map(|place| place + lag))),
        is_close,
        is_cropped: resting > fit || cut_to.is_some(),
        is_turned: orbit.is_turned(),
        focal_length,
        viewport: **viewport,
    };
}

fn points(size: Vec2) -> egui::Vec2 {
    egui::vec2(size.x, size.y)
}

fn glide(now: Aim, goal: Aim, motion: &Motion) -> Aim {
    let quick = motion.blend(14.0);
    let slow = motion.blend(10.0);
    let glide_corners =
        |to: [Vec2; 2]| [0, 1].map(|corner| now.surroundings.unwrap_or(to)[corner].lerp(to[corner], slow));
    Aim {
        angles: now.angles.lerp(goal.angles, quick),
        log_scale: now.log_scale.lerp(goal.log_scale, slow),
        focus: now.focus.lerp(goal.focus, slow),
        storeys: now.storeys.lerp(goal.storeys, quick),
        surroundings: goal.surroundings.map(glide_corners),
    }
}

impl Sighting<'_> {
    /// The angle round and the angle down: those at which the view rests, and the user's turn from there.
    fn angles(&self, orbit: &mut Orbit) -> Vec2 {
        let usual = resting_angles(self.viewpoint.view);
        let resting = self.route_angle().map_or(usual, |chosen| chosen.angles);
        orbit.swung = resting - usual;
        // From straight above no stack shows more than its top floor.
        let steepest = if self.plan.stacks_floors { 1.15 } else { 1.55 };
        orbit.turned.y = orbit.turned.y.clamp(0.12 - resting.y, steepest - resting.y);
        resting + orbit.turned
    }

    fn route_angle(&self) -> Option<RouteAngle> {
        self.route.angle.filter(|_| self.plan.draws_tube)
    }

    fn room_for(&self, framing: &Framing) -> Room {
        let free = self.viewport.free;
        let names = if self.plan.names_floors { NAMES_WIDTH } else { 0.0 };
        let beside_names = free.with_max_x(free.left() + names);
        let panels = [&[beside_names], &self.panels.0[..]].concat();
        Room::best_for_parts(free, &panels, points(framing.steady_size), &framing.floors)
    }

    /// A large level closes in on its player, until they draw back. Also gives the part that its floors are cut to.
    fn framing(
        &self,
        kept: &mut KeptFramings,
        subject: Subject,
        followed: Vec2,
        orbit: &Orbit,
    ) -> (Framing, Option<[Vec2; 2]>) {
        if let Some(chosen) = self.route_angle()
            && self.water.tube_drawn(&self.plan, &self.overlay) > 0.0
        {
            return (Framing::of_route(&self.route.outline, chosen, subject.angles), None);
        }
        let whole = kept.whole.of(&self.shown, subject);
        let has_drawn_back = orbit.framed || orbit.zoomed_out > 0.1;
        let is_legible =
            self.shown.is_small() || self.room_for(&whole).scale_to_fit(points(whole.steady_size)) >= LEGIBLE;
        if is_legible || has_drawn_back || self.plan.is_editing || self.plan.shows_search {
            return (whole, None);
        }
        if self.plan.stacks_floors {
            let ahead = self.overlay.way_to_next_climb().map(|cell| ground_of(cell).xz());
            let region = surroundings(self.shown.size(), followed, ahead, orbit.quarters(self.viewpoint.view));
            return (kept.surroundings.of(&self.shown, Subject { region, with_blanks: true, ..subject }), Some(region));
        }
        (whole, None)
    }

    /// From the player toward what is worth seeing: the route's next climb, or else the air of a cave.
    fn lean(&self) -> Vec3 {
        let Some(player) = self.actors.state else { return Vec3::ZERO };
        let is_led_by_player = !self.plan.is_following && !self.plan.shows_search;
        match self.overlay.way_to_next_climb().take(40).last().filter(|_| is_led_by_player) {
            Some(climb) => (ground_of(climb) - ground_of(player.cell)).with_y(0.0) / 2.0,
            None if self.shown.is_crowded() => toward_air(&self.shown.level().grid, player.cell),
            None => Vec3::ZERO,
        }
    }
}

/// First person begins looking along the route or else down the longest passage, and leaves the other views facing as
/// they did.
fn face_a_passage(mut orbit: ResMut<Orbit>, sighting: Sighting) {
    match (sighting.plan.is_inside, orbit.turned_outside) {
        (true, None) => {
            orbit.swung = Vec2::ZERO;
            let view = sighting.viewpoint.view;
            let cell = sighting.actors.state.unwrap_or_default().cell;
            let ahead = orbit.relative(view, Direction::North);
            let onward =
                sighting.overlay.route_steps().first().filter(|step| step.from == cell).map(|step| step.direction);
            let along_route = (0..4).find(|&turns| Some(ahead.turned(turns as usize)) == onward);
            let turns =
                along_route.unwrap_or_else(|| longest_passage(&sighting.shown.in_the_light().grid, cell, ahead));
            orbit.turned_outside = Some(orbit.turned.x);
            let facing = vec2((orbit.quarters(view) + turns) as f32 * FRAC_PI_2, orbit.turned.y);
            orbit.look(facing);
        }
        (false, Some(turned)) => {
            orbit.turned_outside = None;
            orbit.look(Vec2::X * turned);
        }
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

/// The camera stands a little back from the middle of its cell, to see more of the cell itself.
fn aim_from_lantern(mut camera: ResMut<CameraView>, mut orbit: ResMut<Orbit>, sighting: Sighting, motion: Res<Motion>) {
    orbit.turned.y = orbit.turned.y.clamp(-1.5, 1.3);
    let goal = resting_angles(sighting.viewpoint.view) + orbit.turned;
    let angles = orbit.now.map_or(goal, |now| now.angles.lerp(goal, motion.blend(13.0)));
    let focus = sighting.actors.lantern.position + Vec3::Y * 0.6;
    orbit.now = Some(Aim { angles, log_scale: 5.0, focus, storeys: Storeys::even(1.0), surroundings: None });
    *camera = CameraView {
        position: focus + rotation(angles.with_y(0.0)) * Vec3::Z * 0.36,
        rotation: rotation(angles),
        focus,
        focal_length: FIRST_PERSON_FOCAL_LENGTH * sighting.viewport.screen.height(),
        viewport: *sighting.viewport,
        surroundings: None,
        is_turned: orbit.is_turned(),
        ..*camera
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn first_person_begins_facing_down_the_longest_passage() {
        let turns = |picture| {
            let level = crate::dungeon::testing::dungeon(picture);
            longest_passage(&level.level().grid, level.start().cell, Direction::North)
        };
        assert_eq!(["#.##/.S.E", "E.S.", "#E#/.S.", "S/E"].map(turns), [1, -1, 0, 2]);
    }
}
