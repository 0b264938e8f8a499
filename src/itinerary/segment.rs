//! The parts of a route. Each is a plain line, which never comes to a cell twice.

use std::{collections::HashSet, ops::Range};

use super::{Itinerary, Milestone, StepKind};
use crate::dungeon::{Cell, Direction};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Segment {
    /// The minutes from which its steps are taken.
    pub minutes: Range<usize>,
    /// What its last step achieves. A segment that only lures, pushes or turns back achieves nothing.
    pub achieves: Vec<Milestone>,
}

/// What a segment does, apart from any milestone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SegmentKind {
    Walk,
    /// The minotaur ends it further this way.
    Lure(Direction),
    Push(Direction),
    /// It ends on an exit.
    Escape,
}

impl Itinerary {
    pub fn kind_of(&self, segment: &Segment) -> SegmentKind {
        let last = &self.steps[segment.minutes.end - 1];
        if self.dungeon.is_exit(last.to()) {
            return SegmentKind::Escape;
        }
        if last.kind == StepKind::Push {
            return SegmentKind::Push(last.direction);
        }
        let from = self.dungeon.minotaur(self.state_at(segment.minutes.start));
        let Some((from, to)) = from.zip(self.dungeon.minotaur(last.after)) else { return SegmentKind::Walk };
        let south = i64::from(to.row) - i64::from(from.row);
        let east = i64::from(to.column) - i64::from(from.column);
        match (south, east) {
            (0, 0) => SegmentKind::Walk,
            _ if south.abs() > east.abs() => {
                SegmentKind::Lure(if south > 0 { Direction::South } else { Direction::North })
            }
            _ => SegmentKind::Lure(if east > 0 { Direction::East } else { Direction::West }),
        }
    }

    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        std::iter::successors(self.segment_from(0), |last| self.segment_from(last.minutes.end))
    }

    /// A segment ends with a milestone, with the last of a row of pushes, or before it would meet itself.
    fn segment_from(&self, first: usize) -> Option<Segment> {
        let mut passed = HashSet::from([self.steps.get(first)?.from]);
        let mut end = first + 1;
        loop {
            let last = &self.steps[end - 1];
            passed.insert(last.to());
            let achieves = self.milestones_of(end - 1);
            let goes_on = self.steps.get(end).is_some_and(|next| {
                let stops_pushing = last.kind == StepKind::Push && next.kind != StepKind::Push;
                let meets_itself = next.kind != StepKind::Wait && passed.contains(&next.to());
                !stops_pushing && !meets_itself
            });
            if !goes_on || !achieves.is_empty() {
                return Some(Segment { minutes: first..end, achieves });
            }
            end += 1;
        }
    }

    /// The minute after which the minotaur stands still for longest, though the player is on his floor.
    pub fn minotaur_is_stuck_from(&self) -> Option<usize> {
        let is_stuck = |minute: usize| {
            let his = self.dungeon.minotaur(self.state_at(minute));
            let after = self.state_at(minute + 1);
            his == self.dungeon.minotaur(after) && his.is_some_and(|his| his.floor == after.cell.floor)
        };
        // He gets no steps in the minute of the escape.
        let minutes: Vec<usize> = (0..self.minutes().saturating_sub(1)).filter(|&minute| is_stuck(minute)).collect();
        minutes.chunk_by(|a, b| a + 1 == *b).max_by_key(|spell| spell.len()).map(|spell| spell[0])
    }

    /// Whether it comes back to a cell that it has left.
    pub fn doubles_back(&self) -> bool {
        let mut passed = HashSet::from([self.start.cell]);
        let mut moves = self.steps.iter().filter(|step| step.kind != StepKind::Wait);
        moves.any(|step| !passed.insert(step.to()))
    }

    /// The next place to make for: the end of the first segment, or where it waits or begins to push. There is none
    /// if that is only a step away.
    pub fn next_stop(&self) -> Option<Cell> {
        let steps = &self.steps[self.segments().next()?.minutes];
        let is_pushing = steps[0].kind == StepKind::Push;
        let alike =
            steps.iter().take_while(|step| step.kind != StepKind::Wait && (step.kind == StepKind::Push) == is_pushing);
        alike.skip(1).last().map(|step| step.to())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    fn segments(picture: &str) -> Vec<String> {
        let route = Itinerary::through(&dungeon(picture));
        let letters = |segment: Segment| route.steps[segment.minutes].iter().map(|step| step.direction.letter());
        route.segments().map(|segment| letters(segment).collect()).collect()
    }

    #[test]
    fn a_segment_ends_at_a_milestone_or_after_its_pushes() {
        assert_eq!(segments("S.....L/####.##/E+...##"), ["EEEEEE", "WWSSWWWW"]);
        assert_eq!(segments("S.L...+.E"), ["EE", "EEEEEE"]);
        assert_eq!(segments("S@.../###E#"), ["EEE", "S"]);
        assert_eq!(segments("a..SAE"), ["WWW", "EEEEE"]);
        assert_eq!(segments("S#E"), [""; 0]);
    }

    #[test]
    fn the_next_stop_is_a_key_a_lever_the_start_of_a_push_or_its_end_and_never_next_door() {
        let column = |picture| Itinerary::through(&dungeon(picture)).next_stop().map(|cell| cell.column);
        assert_eq!(column("a..SAE"), Some(0));
        assert_eq!(column("S..L..+E"), Some(3));
        assert_eq!(column("S..@../####E#"), Some(2));
        assert_eq!(column("S@.../###E#"), Some(3));
        assert_eq!(column("aSAE"), None);
    }

    #[test]
    fn a_segment_lures_pushes_or_escapes() {
        let kinds = |picture| {
            let route = Itinerary::through(&dungeon(picture));
            route.segments().map(|segment| route.kind_of(&segment)).collect::<Vec<_>>()
        };
        assert_eq!(kinds("S@../##E#"), [SegmentKind::Push(Direction::East), SegmentKind::Escape]);
        let bull = kinds("#######/#...ME#/##.#..#/####..#/#.S...#/#######");
        assert!(bull.contains(&SegmentKind::Lure(Direction::West)), "{bull:?}");
    }
}
