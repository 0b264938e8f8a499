//! What a run puts on the scene: the route ahead, the trail and the threats.

use bevy::prelude::*;

use super::{
    detour::Detour,
    hint::{next_milestone, undos_to_offer, waypoint},
    pasted::Diagnosis,
    pointer::PointedWay,
};
use crate::{
    app::state::{CurrentGame, Mark, MarkKind, PathOverlay, PathStyle, SceneOverlay, ShownLevel, Solution},
    dungeon::{Direction, Dungeon, Event, Kind, State, Tile},
    game::{Attempt, Screen},
    itinerary::{Itinerary, Milestone, OpenMove, open_moves},
    run::Run,
    search::ExitDistances,
};

const TRAIL_LENGTH: usize = 14;

/// What the panels need that takes a pass over the run or the campaign to know.
#[derive(Resource, Default)]
pub(super) struct RunFacts {
    pub open_moves: Vec<OpenMove>,
    /// The route's next move, while the route or a hint shows it.
    pub next_move: Option<Direction>,
    /// How many moves back an escape was last possible, if the player is to be told.
    pub undos_to_offer: Option<u32>,
    /// The milestone that a hint named, until it is no longer the next.
    pub goal: Option<Milestone>,
    pub diagnosis: Option<Diagnosis>,
    pub new_kinds: Vec<Kind>,
}

pub(super) fn overlay_run(
    game: Res<CurrentGame>,
    solution: Res<Solution>,
    detour: Res<Detour>,
    shown: Res<ShownLevel>,
    pointed: Res<PointedWay>,
    mut overlay: ResMut<SceneOverlay>,
) {
    if !game.is_changed() && !solution.is_changed() && !detour.is_changed() && !pointed.is_changed() {
        return;
    }
    let Some(attempt) = &game.open().attempt else { return };
    let run = &attempt.run;
    let frames_every_move = game.shows_every_move() && game.screen() == Screen::Play;
    *overlay = in_play(attempt, detour.exit_distances_for(run.state(), &solution), frames_every_move);
    overlay.marks.retain(|mark| !shown.is_unseen(mark.cell) || matches!(mark.kind, MarkKind::Waypoint));
    if let Some(moves) = pointed.moves_from(run.state())
        && game.screen() == Screen::Play
    {
        let way = Itinerary::new(run.dungeon(), run.state(), moves.iter().copied());
        // A drag is about where the boulder ends, and a click about where the player does.
        let boulders = |state| run.dungeon().heavy_things(state).filter(|&(_, tile)| tile == Tile::Boulder);
        let moved = boulders(way.last_state()).find(|&now| boulders(run.state()).all(|before| before != now));
        overlay.marks.push(Mark::new(moved.map_or(way.last_state().cell, |(cell, _)| cell), MarkKind::Destination));
        overlay.paths.push(PathOverlay::new(PathStyle::Offered, way));
    }
}

pub(super) fn gather_facts(
    game: Res<CurrentGame>,
    solution: Res<Solution>,
    detour: Res<Detour>,
    overlay: Res<SceneOverlay>,
    mut facts: ResMut<RunFacts>,
) {
    if !game.is_changed() && !solution.is_changed() && !detour.is_changed() {
        return;
    }
    let Some(attempt) = &game.open().attempt else { return };
    let run = &attempt.run;
    let exit_distances = solution.exit_distances().map(AsRef::as_ref);
    let diagnosis = exit_distances
        .filter(|_| attempt.pasted.is_some() && attempt.history.is_none())
        .map(|exit_distances| Diagnosis::of(attempt, exit_distances));
    *facts = RunFacts {
        open_moves: if run.is_over() { Vec::new() } else { open_moves(run.dungeon(), run.state()) },
        next_move: if attempt.reviewing { None } else { overlay.route_steps().first().map(|step| step.direction) },
        undos_to_offer: undos_to_offer(attempt, exit_distances),
        goal: attempt.goal.filter(|&goal| {
            detour
                .exit_distances_for(run.state(), &solution)
                .and_then(|exit_distances| next_milestone(attempt, exit_distances))
                == Some(goal)
        }),
        diagnosis,
        new_kinds: game.new_kinds(),
    };
}

/// The run's own moves from a minute on.
fn walked(run: &Run, first: usize) -> Itinerary {
    Itinerary::new(run.dungeon(), run.states()[first], run.moves()[first..].iter().copied())
}

fn in_play(attempt: &Attempt, exit_distances: Option<&ExitDistances>, frames_every_move: bool) -> SceneOverlay {
    let run = &attempt.run;
    let mut overlay = SceneOverlay::default();
    if run.is_over() {
        return overlay;
    }
    // Among moving things a trail is one more thing to read, and beside the route it could be taken for it.
    if !run.dungeon().has_moving_parts() && !attempt.route_shown {
        let trail = walked(run, run.moves().len().saturating_sub(TRAIL_LENGTH));
        overlay.paths.push(PathOverlay::new(PathStyle::Trail, trail));
    }
    if let Some(exit_distances) = exit_distances {
        if attempt.route_shown {
            let route = PathOverlay::shortest_ahead(exit_distances, run.state());
            overlay.whole_route = (!route.steps().is_empty()).then(|| route.clone());
            overlay.paths.push(route);
        } else if attempt.hinted {
            overlay.paths.push(PathOverlay::ahead(Itinerary::shortest(exit_distances, run.state(), 1)));
        }
        if let Some(cell) = waypoint(attempt, exit_distances) {
            overlay.marks.push(Mark::new(cell, MarkKind::Waypoint));
        }
    }
    let next = overlay.route_steps().first().map(|step| step.direction);
    let mut fatal_cells = Vec::new();
    for open in open_moves(run.dungeon(), run.state()) {
        let is_on_this_floor = Direction::COMPASS.contains(&open.direction);
        if Some(open.direction) == next {
            overlay.marks.push(Mark::new(open.entered, MarkKind::NextStep(open.direction)));
        } else if open.is_fatal && open.direction != Direction::Wait {
            overlay.marks.push(Mark::new(open.entered, MarkKind::Fatal));
            fatal_cells.push(open.entered);
        } else if frames_every_move && is_on_this_floor {
            overlay.marks.push(Mark::new(open.entered, MarkKind::OpenStep));
        }
    }
    let hoofprints = hoofprints(run.dungeon(), run.state());
    overlay.marks.extend(hoofprints.into_iter().filter(|mark| !fatal_cells.contains(&mark.cell)));
    overlay
}

/// Where the minotaur goes if the player waits, with a ring where he lands or stops.
fn hoofprints(dungeon: &Dungeon, state: State) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (event, _) in dungeon.events(state, Direction::Wait) {
        match event {
            Event::Stepped { from, to } => {
                let heading =
                    Direction::COMPASS.into_iter().find(|&way| dungeon.size().neighbour(from, way) == Some(to));
                marks.extend(heading.map(|heading| Mark::new(to, MarkKind::Hoofprints(heading))));
            }
            Event::Fell { to, .. } => marks.push(Mark::new(to, MarkKind::MinotaurStops)),
            _ => {}
        }
    }
    if let Some(last) = marks.last().filter(|last| last.kind != MarkKind::MinotaurStops) {
        marks.push(Mark::new(last.cell, MarkKind::MinotaurStops));
    }
    marks
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        dungeon::{
            Cell,
            testing::{dungeon, moving_dungeons, puzzle_dungeons, seeded},
        },
        game::Purpose,
    };

    fn marks(picture: &str, frames_every_move: bool) -> Vec<([u32; 3], MarkKind)> {
        let overlay = in_play(&Attempt::new(dungeon(picture), Purpose::Play), None, frames_every_move);
        overlay.marks.into_iter().map(|mark| (mark.cell.to_array(), mark.kind)).collect()
    }

    fn lit_steps(attempt: &Attempt, exit_distances: &ExitDistances) -> Vec<(Direction, Cell)> {
        let lit = |mark: Mark| {
            if let MarkKind::NextStep(direction) = mark.kind { Some((direction, mark.cell)) } else { None }
        };
        in_play(attempt, Some(exit_distances), true).marks.into_iter().filter_map(lit).collect()
    }

    #[test]
    fn the_open_moves_are_framed_only_while_they_are_taught() {
        assert_eq!(marks("#.#/AS#/aE#", true), [([0, 0, 1], MarkKind::OpenStep), ([0, 2, 1], MarkKind::OpenStep)]);
        assert_eq!(marks("#.#/AS#/aE#", false), []);
    }

    #[test]
    fn his_next_steps_his_landing_and_each_fatal_move_are_marked() {
        let west = MarkKind::Hoofprints(Direction::West);
        assert_eq!(
            marks("ES....M", false),
            [([0, 0, 5], west), ([0, 0, 4], west), ([0, 0, 4], MarkKind::MinotaurStops)]
        );
        assert_eq!(marks("ES..M", false), [([0, 0, 2], MarkKind::Fatal), ([0, 0, 3], west)]);
        assert_eq!(marks("####.#|ES...M", false), [([1, 0, 4], west), ([0, 0, 4], MarkKind::MinotaurStops)]);
        assert_eq!(marks("SLE|#+#|#@#", false), [([0, 0, 1], MarkKind::Fatal)]);
    }

    #[test]
    fn a_push_against_a_current_is_lit_though_the_current_leads_straight_back() {
        let level = dungeon("S@<_/+###/E###");
        let exit_distances = ExitDistances::new(level.clone(), &default()).unwrap();
        let mut attempt = Attempt::new(level, Purpose::Play);
        attempt.run.step(Direction::East).unwrap();
        assert_eq!(lit_steps(&attempt, &exit_distances), [(Direction::East, Cell::new(0, 0, 2))]);
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn the_lit_step_is_the_solvers_move_wherever_the_player_wanders(
            dungeon in prop_oneof![puzzle_dungeons([3, 4, 4]), moving_dungeons([2, 4, 5])],
            wander in prop::collection::vec(prop::sample::select(Direction::WITH_WAIT.to_vec()), 0..20),
        ) {
            let exit_distances = ExitDistances::new(dungeon.clone(), &default()).unwrap();
            let mut attempt = Attempt::new(dungeon.clone(), Purpose::Play);
            attempt.route_shown = true;
            for direction in wander {
                let here = attempt.run.state();
                let entered = |way| dungeon.size().neighbour(here.cell, way).unwrap();
                let expected = exit_distances.next_move(here).map(|(way, _)| (way, entered(way)));
                prop_assert_eq!(lit_steps(&attempt, &exit_distances), Vec::from_iter(expected));
                if let Err(crate::dungeon::Stop::Fatal(_)) = attempt.run.step(direction) {
                    attempt.run.undo();
                }
            }
        }
    }
}
