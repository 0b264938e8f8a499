//! The next place to go, which is the hint between a level's idea and a single move.

use crate::{
    dungeon::{Cell, Direction, Event, State},
    search::Guide,
};

/// A place further off than this would leave the whole maze to solve.
const FURTHEST: usize = 12;

/// Where the shortest route first does something, or turns back. There is none if that is no more than a move away.
pub(crate) fn next_waypoint(guide: &Guide, from: State) -> Option<Cell> {
    let (dungeon, mut now, mut passed) = (guide.dungeon(), from, vec![from.cell]);
    let pushes = |state: &State, to: &State| dungeon.holds_boulder(state, to.cell);
    let begins_with_push = guide.next_move(from).is_some_and(|(_, next)| pushes(&from, &next));
    for (direction, next) in guide.route(from).take(FURTHEST) {
        if direction == Direction::Wait || passed.contains(&next.cell) || pushes(&now, &next) != begins_with_push {
            break;
        }
        passed.push(next.cell);
        let matters = |(event, _): &(Event, State)| matches!(event, Event::Fell { .. } | Event::Swapped);
        if next.keys != now.keys || dungeon.events(now, direction).iter().any(matters) {
            break;
        }
        now = next;
    }
    passed.last().copied().filter(|_| passed.len() > 2)
}

/// Whether a waypoint still holds, wherever the player has gone since it was given.
pub(crate) fn is_on_the_way(guide: &Guide, from: State, waypoint: Cell) -> bool {
    next_waypoint(guide, from).or(guide.next_move(from).map(|(_, next)| next.cell)) == Some(waypoint)
        || guide
            .route(from)
            .take(FURTHEST)
            .any(|(_, state)| state.cell == waypoint && !guide.dungeon().has_moving_parts())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dungeon::testing::dungeon, search::Progress};

    fn column(picture: &str) -> Option<u32> {
        let guide = Guide::new(dungeon(picture), &Progress::default()).unwrap();
        next_waypoint(&guide, guide.dungeon().start()).map(|cell| cell.column)
    }

    #[test]
    fn the_next_place_is_a_key_a_lever_the_start_of_a_push_or_its_end() {
        assert_eq!(column("a..SAE"), Some(0));
        assert_eq!(column("S..L..+E"), Some(3));
        assert_eq!(column("S..@../####E#"), Some(2));
        assert_eq!(column("S@.../###E#"), Some(3));
    }

    #[test]
    fn it_is_never_next_door_or_very_far() {
        assert_eq!(column("aSAE"), None);
        assert_eq!(column(&format!("S{}E", ".".repeat(30))), Some(FURTHEST as u32));
    }
}
