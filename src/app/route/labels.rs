//! The few words along a route: where it leaves the view, and on a tube its ends and some minutes.

use std::collections::BTreeSet;

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use super::{Axis, Tube};
use crate::{
    app::{
        art::palette::{ROUTE, TEXT, along_route},
        labels::{Label, LabelSide, Labels},
        scene::SceneView,
    },
    itinerary::FloorChange,
    say,
};

const MOST_MINUTE_MARKS: usize = 9;
/// In points: how near the pointer must be to the tube, and the side of a piece's picture on it.
const REACH: f32 = 14.0;
const STAND_IN_SIDE: f32 = 40.0;

pub(crate) fn label_route(labels: &mut Labels, scene: &SceneView, tube: Option<&Tube>) {
    if let Some(tube) = tube {
        return label_tube(labels, scene, tube);
    }
    let Some(route) = scene.overlay.route().filter(|_| !scene.plan.is_following) else { return };
    if let Some(change) = route.first_floor_change()
        && !scene.plan.open_floors().contains(&change.to_floor)
        && let Some(at) = scene.cell_on_screen(change.at, 0.3)
        && scene.camera.viewport.free.contains(at)
    {
        // From inside, a change that is round a corner would be labelled on the wall.
        let way_there = route.steps_on_first_floor();
        let is_straight_ahead = way_there.iter().all(|step| step.direction == way_there[0].direction);
        if !scene.plan.is_inside || (is_straight_ahead && !way_there.is_empty()) {
            labels.add(Label::new(at, "", &floor_change_in_words(change), ROUTE));
        }
    }
}

fn floor_change_in_words(change: FloorChange) -> String {
    match change.to_floor > change.at.floor {
        _ if change.is_by_portal => say::route::portal_to(change.to_floor),
        true => say::route::up_to(change.to_floor),
        false => say::route::down_to(change.to_floor),
    }
}

fn on_tube(scene: &SceneView, tube: &Tube, minute: usize, lift: f32) -> Option<Pos2> {
    let is_drawn = scene.tube_drawn() > 0.0 && share_of(tube, minute) >= 1.0 - scene.tube_drawn();
    scene
        .on_screen(tube.point_at(minute as f64), lift)
        .filter(|&at| is_drawn && scene.camera.viewport.free.contains(at))
}

fn share_of(tube: &Tube, minute: usize) -> f32 {
    minute as f32 / tube.profile.minutes().max(1) as f32
}

fn label_tube(labels: &mut Labels, scene: &SceneView, tube: &Tube) {
    let route = &tube.profile.route;
    for &(minute, piece) in tube.profile.pieces.iter().filter(|_| scene.has_tiny_cells()) {
        let step = route.steps()[minute - 1];
        let ends = BTreeSet::from([step.entered, step.to()]);
        for at in ends.into_iter().filter_map(|cell| scene.cell_on_screen(cell, 0.3)) {
            labels.show_stand_in(at, STAND_IN_SIDE, piece);
        }
    }
    let seen: Vec<Pos2> = outline_on_screen(scene, tube);
    let start = if route.state_at(0) == route.dungeon().start() { say::common::start() } else { say::common::you() };
    for (minute, name) in [(0, start), (route.minutes(), say::common::exit())] {
        if let Some(at) = on_tube(scene, tube, minute, 0.4)
            && (minute == 0 || route.reaches_exit())
        {
            let (side, way) = clearest_side(scene, &seen, at, vec2(76.0, 44.0));
            let beside = at + way * (scene.scale() * 0.4).max(10.0);
            labels.add(Label::new(beside, "", name, along_route(share_of(tube, minute))).on_side(side));
        }
    }
    let every = Axis::round_step(route.minutes(), MOST_MINUTE_MARKS + 1).max(5);
    for minute in (every..route.minutes().saturating_sub(every / 4)).step_by(every) {
        let Some(at) = on_tube(scene, tube, minute, 0.0) else { continue };
        let size = vec2(38.0, 26.0);
        let (side, way) = clearest_side(scene, &seen, at, size);
        // In a knot a number would hide the very part that is hard to follow.
        if !seen.iter().any(|&point| place_beside(at, way, size).contains(point)) {
            labels.add(Label::new(at, "", &minute.to_string(), along_route(share_of(tube, minute))).on_side(side));
        }
    }
}

/// Points all along a tube, closer together than a label is high.
fn outline_on_screen(scene: &SceneView, tube: &Tube) -> Vec<Pos2> {
    const POINTS: u16 = 1500;
    let minute = |point| tube.profile.minutes() as f64 * f64::from(point) / f64::from(POINTS);
    (0..=POINTS).filter_map(|point| scene.on_screen(tube.point_at(minute(point)), 0.0)).collect()
}

fn place_beside(at: Pos2, way: Vec2, size: Vec2) -> Rect {
    Rect::from_center_size(at + way * (size / 2.0 + Vec2::splat(10.0)), size)
}

/// The side of a point on which a label of some size covers least of what is `seen`, and the way to it.
fn clearest_side(scene: &SceneView, seen: &[Pos2], at: Pos2, size: Vec2) -> (LabelSide, Vec2) {
    let covered = |&(_, way): &(LabelSide, Vec2)| {
        let place = place_beside(at, way, size);
        let is_off_screen = !scene.camera.viewport.free.contains_rect(place);
        (is_off_screen, seen.iter().filter(|&&point| place.contains(point)).count())
    };
    let sides = [
        (LabelSide::Above, Vec2::UP),
        (LabelSide::Left, Vec2::LEFT),
        (LabelSide::Right, Vec2::RIGHT),
        (LabelSide::Below, Vec2::DOWN),
    ];
    sides.into_iter().min_by_key(covered).unwrap_or(sides[0])
}

/// The minute of the tube that the pointer is on.
pub(crate) fn minute_under_pointer(pointer: Pos2, scene: &SceneView, tube: &Tube) -> Option<usize> {
    let reach = REACH.max(scene.scale() * 0.55);
    let away = |minute| Some((minute, on_tube(scene, tube, minute, 0.0)?.distance(pointer)));
    let near = tube.minutes_to_point_at().filter_map(away).filter(|&(_, distance)| distance < reach);
    near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(minute, _)| minute)
}

pub(crate) fn light_minute(labels: &mut Labels, scene: &SceneView, tube: Option<&Tube>, minute: Option<usize>) {
    if let Some((tube, minute)) = tube.zip(minute)
        && let Some(at) = on_tube(scene, tube, minute, 0.0)
    {
        labels.ring(at, along_route(share_of(tube, minute)));
        let (side, _) = clearest_side(scene, &outline_on_screen(scene, tube), at, vec2(140.0, 28.0));
        let words = say::route::minute_and_floor(minute, tube.profile.floor_at(minute));
        labels.add(Label::new(at, "", &words, TEXT).on_side(side));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dungeon::testing::dungeon, itinerary::Itinerary};

    #[test]
    fn a_portal_is_not_told_as_a_climb() {
        let told = |picture| floor_change_in_words(Itinerary::through(&dungeon(picture)).first_floor_change().unwrap());
        assert_eq!(
            ["S..1|####|1..E", "S.#|#.E", "#.E|S.#"].map(told),
            ["Portal to floor 2", "Up to floor 1", "Down to floor 0"]
        );
    }
}
