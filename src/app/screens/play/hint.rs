//! What the Hint key does next.

use crate::{
    dungeon::{Cell, Direction, Tile},
    game::{Attempt, PlayRequest},
    run::{Run, is_on_the_way, next_waypoint},
    search::Guide,
};

/// The level's idea comes first, then the next place to go, and then a move. From a lost position the first press says how far back
/// hope lies, and the second goes there. Returns what to ask of the game, and what to say.
pub(super) fn next(attempt: &Attempt, guide: Option<&Guide>) -> (Option<PlayRequest>, Option<String>) {
    let run = &attempt.run;
    let Some(guide) = guide.filter(|_| run.escaped().is_none()) else { return (None, None) };
    match (run.undos_to_hope(guide), guide.next_move(run.state())) {
        (Some(undos), _) if tells_of_loss(attempt) => (Some(PlayRequest::Rewind(undos)), None),
        (Some(_), _) => (Some(PlayRequest::Hint), None),
        (None, _) if attempt.idea().is_some() => (Some(PlayRequest::Idea), None),
        (None, _)
            if let Some(cell) = next_waypoint(guide, run.state()).filter(|_| waypoint(attempt, guide).is_none()) =>
        {
            (Some(PlayRequest::Waypoint(cell)), Some(format!("{} Ask again for a move.", errand(run, cell))))
        }
        (None, Some((Direction::Wait, _))) => (Some(PlayRequest::Hint), Some("Wait a minute.".into())),
        (None, Some((direction, _))) => (Some(PlayRequest::Hint), Some(format!("Go {}.", direction.name()))),
        (None, None) => (None, Some("There is no way out of this level.".into())),
    }
}

/// What a waypoint is for, as far as that can be seen from here.
fn errand(run: &Run, waypoint: Cell) -> &'static str {
    let (dungeon, now) = (run.dungeon(), run.state());
    let is_beside_boulder = dungeon
        .size()
        .neighbours(waypoint)
        .any(|cell| cell.floor == waypoint.floor && dungeon.holds_boulder(&now, cell));
    match dungeon.level().grid.tile(waypoint) {
        Tile::Exit => "Make for the marked exit.",
        Tile::Lever => "Pull the marked lever.",
        Tile::Plate => "Make for the marked plate.",
        Tile::Key(key) if !now.keys.has(key) => "Fetch the marked key.",
        _ if is_beside_boulder => "Get to the marked cell, by the boulder.",
        _ if dungeon.minotaur(now).is_some_and(|his| his.floor == waypoint.floor) => {
            "Go to the marked cell, and see where it draws him."
        }
        _ => "Make for the marked cell.",
    }
}

/// The place that was pointed out, for as long as it is the one to make for.
pub(super) fn waypoint(attempt: &Attempt, guide: &Guide) -> Option<Cell> {
    attempt.waypoint.filter(|&cell| is_on_the_way(guide, attempt.run.state(), cell))
}

/// Where the dungeon moves, to see that a position is lost is part of the puzzle, so only a hint says it, or having no move.
pub(super) fn tells_of_loss(attempt: &Attempt) -> bool {
    let (dungeon, state) = (attempt.run.dungeon(), attempt.run.state());
    attempt.hinted
        || !dungeon.has_moving_parts()
        || (!attempt.run.is_over() && dungeon.moves(state).all(|(_, next)| next == state))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dungeon::{Dungeon, Level, testing::level},
        game::Purpose,
    };

    #[test]
    fn hints_give_the_idea_then_a_place_then_a_move_and_from_a_lost_position_the_way_back() {
        let dungeon = Dungeon::new(Level { hint: "Go round.".into(), ..level("S..E") }).unwrap();
        let (guide, mut attempt) =
            (Guide::new(dungeon.clone(), &Default::default()).unwrap(), Attempt::new(dungeon, Purpose::Play));
        assert_eq!(next(&attempt, Some(&guide)), (Some(PlayRequest::Idea), None));
        attempt.knows_idea = true;
        let Some(PlayRequest::Waypoint(cell)) = next(&attempt, Some(&guide)).0 else { panic!("no place was given") };
        assert_eq!(errand(&attempt.run, cell), "Make for the marked exit.");
        attempt.waypoint = Some(cell);
        assert_eq!((cell, waypoint(&attempt, &guide)), (Cell::new(0, 0, 3), Some(cell)));
        assert_eq!(next(&attempt, Some(&guide)).0, Some(PlayRequest::Hint));

        let dungeon = Dungeon::new(level("##.##/.S@.E/#..##")).unwrap();
        let (guide, mut attempt) =
            (Guide::new(dungeon.clone(), &Default::default()).unwrap(), Attempt::new(dungeon.clone(), Purpose::Play));
        attempt.run = Run::replay(dungeon, "EWW").unwrap();
        assert_eq!(next(&attempt, Some(&guide)), (Some(PlayRequest::Hint), None));
        attempt.hinted = true;
        assert_eq!(next(&attempt, Some(&guide)), (Some(PlayRequest::Rewind(3)), None));
    }
}
