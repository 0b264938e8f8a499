//! The few words along a route: where it leaves the view, and how far it has come in a large block.

use crate::{
    app::{
        art::palette::ROUTE,
        labels::{Label, Labels},
        scene::{MOST_STEPS_IN_WHOLE, SceneView},
    },
    itinerary::{FloorChange, Itinerary},
};

const MOST_MINUTE_MARKS: usize = 4;

pub(crate) fn label_route(labels: &mut Labels, scene: &SceneView) {
    if scene.plan.is_following {
        return;
    }
    let Some(route) = scene.overlay.route() else { return };
    if scene.plan.is_block {
        mark_minutes(labels, scene, route);
    } else if let Some(change) = route.first_floor_change()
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
    let way = match change.to_floor > change.at.floor {
        _ if change.is_by_portal => "Portal",
        true => "Up",
        false => "Down",
    };
    format!("{way} to floor {}", change.to_floor)
}

fn mark_minutes(labels: &mut Labels, scene: &SceneView, route: &Itinerary) {
    let drawn = route.minutes().min(MOST_STEPS_IN_WHOLE);
    let mut round_numbers = (1..7).flat_map(|power| [1, 2, 5].map(|first| first * 10usize.pow(power)));
    let every = round_numbers.find(|every| drawn / every <= MOST_MINUTE_MARKS).unwrap_or(usize::MAX);
    for minute in (0..drawn.saturating_sub(every / 2)).step_by(every).skip(1) {
        let cell = route.state_at(minute).cell;
        if let Some(at) = scene.cell_on_screen(cell, 0.1) {
            labels.add(Label::new(at, "", &format!("{minute} min, floor {}", cell.floor), ROUTE));
        }
    }
    if drawn < route.minutes()
        && let Some(at) = scene.cell_on_screen(route.state_at(drawn).cell, 0.1)
    {
        labels.add(Label::new(at, "", "It goes on from here", ROUTE));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn a_portal_is_not_told_as_a_climb() {
        let told = |picture| floor_change_in_words(Itinerary::through(&dungeon(picture)).first_floor_change().unwrap());
        assert_eq!(
            ["S..1|####|1..E", "S.#|#.E", "#.E|S.#"].map(told),
            ["Portal to floor 2", "Up to floor 1", "Down to floor 0"]
        );
    }
}
