//! Where a run lost its time.

use std::collections::HashMap;

use super::Run;
use crate::{
    dungeon::{Cell, State},
    search::ExitDistances,
};

/// A place where the player left every shortest route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrongTurn {
    pub cell: Cell,
    /// The move that first took it, counted from 1.
    pub number: usize,
    /// Over all the times it was taken.
    pub minutes: u32,
}

/// A move costs its minute, less the minutes by which it brings the exit nearer. Bad moves in a row are
/// one wrong turn, and the turns of an escape add up to exactly the time that it lost.
pub(crate) fn wrong_turns(run: &Run, exit_distances: &ExitDistances) -> Vec<WrongTurn> {
    let mut turns: Vec<WrongTurn> = Vec::new();
    let mut straying = None;
    let mut places = HashMap::new();
    for (number, from) in (1..run.states().len()).zip(run.states()) {
        let minutes = minutes_lost(&run.states()[number - 1..], exit_distances).unwrap_or(0);
        straying = (minutes > 0).then(|| straying.unwrap_or(from.cell));
        let Some(cell) = straying else { continue };
        let place = *places.entry(cell).or_insert(turns.len());
        turns.extend((place == turns.len()).then_some(WrongTurn { cell, number, minutes: 0 }));
        turns[place].minutes += minutes;
    }
    turns
}

/// What the move from the first of `states` costs. Distances that know only the shortest routes cannot judge the moves
/// off them, so the move that leaves one is charged for the whole way back.
fn minutes_lost(states: &[State], exit_distances: &ExitDistances) -> Option<u32> {
    let before = exit_distances.minutes_left(states[0])?;
    let moves = 1 + states[1..].iter().position(|&state| exit_distances.knows(state))?;
    let after = exit_distances.minutes_left(states[moves])?;
    Some((moves as u32 + after).saturating_sub(before))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        dungeon::{
            Direction, Stop,
            testing::{dungeon, moving_dungeons, puzzle_dungeons, seeded},
        },
        search::Progress,
    };

    #[test]
    fn a_wrong_turn_is_marked_where_it_began_with_all_that_it_cost() {
        let level = dungeon("..S.E");
        let run = Run::replay(level.clone(), "WWEEEE").unwrap();
        assert_eq!(
            wrong_turns(&run, &ExitDistances::new(level, &Progress::default()).unwrap()),
            [WrongTurn { cell: Cell::new(0, 0, 2), number: 1, minutes: 4 }]
        );
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_wrong_turns_add_up_to_the_time_lost(dungeon in prop_oneof![puzzle_dungeons([2, 4, 4]), moving_dungeons([2, 4, 4])], wander in prop::collection::vec(0..7usize, 0..20)) {
            let (exit_distances, mut run) = (ExitDistances::new(dungeon.clone(), &Progress::default()).unwrap(), Run::new(dungeon));
            for way in wander {
                // A bump is part of wandering.
                if let Err(Stop::Fatal(_)) = run.step(Direction::WITH_WAIT[way]) {
                    run.undo();
                }
            }
            exit_distances.route(run.state()).for_each(|(direction, _)| run.step(direction).unwrap());
            if let Some((_, best)) = run.escaped().zip(exit_distances.verdict().minutes()) {
                prop_assert_eq!(wrong_turns(&run, &exit_distances).iter().map(|turn| turn.minutes).sum::<u32>(), run.minutes() - best);
            }
        }
    }
}
