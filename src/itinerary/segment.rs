//! The parts of a route. Each is a plain line, which never comes to a cell twice.

use std::{collections::HashSet, ops::Range};

use super::{Itinerary, Milestone, StepKind};
use crate::dungeon::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Segment {
    /// The minutes from which its steps are taken.
    pub minutes: Range<usize>,
    /// What its last step achieves. A segment that only lures, pushes or turns back achieves nothing.
    pub achieves: Vec<Milestone>,
}

impl Itinerary {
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
}
