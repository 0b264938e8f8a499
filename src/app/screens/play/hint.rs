//! What the Hint key does next.

use super::detour::Detour;
use crate::{
    app::state::Solution,
    dungeon::{Cell, Tile},
    game::{Attempt, PlayRequest},
    itinerary::{Itinerary, Milestone},
    run::Run,
    say,
    search::ExitDistances,
};

/// A place further off than this would leave the whole maze to solve.
const FURTHEST_WAYPOINT: usize = 12;

/// What to ask of the game, and what to say.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Hint {
    pub request: Option<PlayRequest>,
    pub words: Option<String>,
}

impl Hint {
    fn ask(request: PlayRequest) -> Self {
        Self { request: Some(request), words: None }
    }

    fn say(words: &str) -> Self {
        Self { request: None, words: Some(words.into()) }
    }
}

/// A nudge comes first, then the next milestone, the next place to go, and a move. From a lost position a hint says how
/// many moves to undo, and the next undoes them.
pub(super) fn next_hint(attempt: &Attempt, solution: &Solution, detour: &Detour) -> Hint {
    let run = &attempt.run;
    if run.escaped().is_some() {
        return Hint::default();
    }
    let is_told_of_loss = undos_to_offer(attempt, solution.exit_distances().map(AsRef::as_ref)).is_some();
    if attempt.nudge().is_some() && !is_told_of_loss {
        return Hint::ask(PlayRequest::Nudge);
    }
    let Some(from_start) = solution.exit_distances() else { return Hint::say(say::common::no_route_yet()) };
    // To ask for a move sets off a search from where the player stands.
    let Some(exit_distances) = detour.exit_distances_for(run.state(), solution) else {
        return Hint::ask(PlayRequest::Hint);
    };
    if let Some(undos) = run.undos_to_solvable(exit_distances) {
        return Hint::ask(if tells_of_loss(attempt) { PlayRequest::Rewind(undos) } else { PlayRequest::Hint });
    }
    if let Some(milestone) = next_milestone(attempt, exit_distances)
        && attempt.goal != Some(milestone)
    {
        return Hint::ask(PlayRequest::Goal(milestone));
    }
    let ahead = Itinerary::shortest(exit_distances, run.state(), FURTHEST_WAYPOINT);
    match ahead.next_stop() {
        Some(cell) if waypoint(attempt, exit_distances).is_none() => Hint {
            request: Some(PlayRequest::Waypoint(cell)),
            words: Some(say::common::sentences(purpose_of(run, cell), say::play::ask_again())),
        },
        _ if ahead.minutes() > 0 => Hint::ask(PlayRequest::Hint),
        _ if from_start.verdict().minutes().is_some() => Hint::say(say::common::no_way_out_from_here()),
        _ => Hint::say(say::play::level_is_trapped()),
    }
}

/// The first thing that a shortest route from here achieves.
pub(super) fn next_milestone(attempt: &Attempt, exit_distances: &ExitDistances) -> Option<Milestone> {
    const FURTHEST_MILESTONE: usize = 500;
    let ahead = Itinerary::shortest(exit_distances, attempt.run.state(), FURTHEST_MILESTONE);
    (0..ahead.minutes()).find_map(|minute| ahead.milestones_of(minute).pop())
}

/// What a waypoint is for, as far as that can be seen from here.
fn purpose_of(run: &Run, waypoint: Cell) -> &'static str {
    let dungeon = run.dungeon();
    let now = run.state();
    let is_beside_boulder = dungeon.size().beside(waypoint).any(|cell| dungeon.holds_boulder(&now, cell));
    let is_on_his_floor = dungeon.minotaur(now).is_some_and(|his| his.floor == waypoint.floor);
    match dungeon.level().grid.tile(waypoint) {
        Tile::Exit => say::play::go_to_exit(),
        Tile::Lever => say::play::go_to_lever(),
        Tile::Plate => say::play::go_to_plate(),
        Tile::Key(key) if !now.keys.has(key) => say::play::go_to_key(),
        _ if is_beside_boulder => say::play::go_to_boulder(),
        _ if is_on_his_floor => say::play::go_to_lure(),
        _ => say::play::go_to_cell(),
    }
}

/// The place that was pointed out, for as long as it is the one to make for.
pub(super) fn waypoint(attempt: &Attempt, exit_distances: &ExitDistances) -> Option<Cell> {
    let cell = attempt.waypoint?;
    let ahead = Itinerary::shortest(exit_distances, attempt.run.state(), FURTHEST_WAYPOINT);
    let first_segment = ahead.segments().next()?;
    ahead.steps()[first_segment.minutes].iter().any(|step| step.to() == cell).then_some(cell)
}

/// How many moves back an escape was last possible, if the player is to be told.
pub(super) fn undos_to_offer(attempt: &Attempt, exit_distances: Option<&ExitDistances>) -> Option<u32> {
    attempt.run.undos_to_solvable(exit_distances?).filter(|_| tells_of_loss(attempt))
}

/// Where the dungeon moves, to see that a position is lost is part of the puzzle. So it is told only for a hint, or
/// when no move changes anything.
fn tells_of_loss(attempt: &Attempt) -> bool {
    let dungeon = attempt.run.dungeon();
    let state = attempt.run.state();
    let is_stuck = !attempt.run.is_over() && dungeon.moves(state).all(|(_, next)| next == state);
    attempt.hinted || !dungeon.has_moving_parts() || is_stuck
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dungeon::{
            Dungeon, Level,
            testing::{dungeon, level},
        },
        game::Purpose,
    };

    #[test]
    fn hints_give_a_nudge_then_a_milestone_a_place_and_a_move() {
        let hall = Dungeon::new(Level { hint: "Go round.".into(), ..level("S..aAE") }).unwrap();
        let solution = Solution::of(&hall);
        let mut attempt = Attempt::new(hall, Purpose::Play);
        assert_eq!(next_hint(&attempt, &solution, &Detour::default()), Hint::ask(PlayRequest::Nudge));
        attempt.is_nudged = true;
        let key = Milestone::Key(crate::dungeon::Key::ALL[0]);
        assert_eq!(next_hint(&attempt, &solution, &Detour::default()), Hint::ask(PlayRequest::Goal(key)));
        attempt.goal = Some(key);
        let cell = Cell::new(0, 0, 3);
        let place = next_hint(&attempt, &solution, &Detour::default());
        assert_eq!(place.request, Some(PlayRequest::Waypoint(cell)));
        assert!(place.words.unwrap().starts_with("Fetch the marked key."));
        attempt.waypoint = Some(cell);
        assert_eq!(waypoint(&attempt, solution.exit_distances().unwrap()), Some(cell));
        assert_eq!(next_hint(&attempt, &solution, &Detour::default()), Hint::ask(PlayRequest::Hint));
    }

    #[test]
    fn a_place_is_never_very_far() {
        let hall = dungeon(&format!("S{}E", ".".repeat(30)));
        let hint = next_hint(&Attempt::new(hall.clone(), Purpose::Play), &Solution::of(&hall), &Detour::default());
        assert_eq!(hint.request, Some(PlayRequest::Waypoint(Cell::new(0, 0, FURTHEST_WAYPOINT as u32))));
    }

    #[test]
    fn from_a_lost_position_a_hint_says_so_and_then_goes_back() {
        let room = dungeon("##.##/.S@.E/#..##");
        let solution = Solution::of(&room);
        let mut attempt = Attempt::new(room.clone(), Purpose::Play);
        attempt.run = Run::replay(room, "EWW").unwrap();
        assert_eq!(next_hint(&attempt, &solution, &Detour::default()), Hint::ask(PlayRequest::Hint));
        attempt.hinted = true;
        assert_eq!(next_hint(&attempt, &solution, &Detour::default()), Hint::ask(PlayRequest::Rewind(3)));
    }
}
