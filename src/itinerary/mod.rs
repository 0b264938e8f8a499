//! A route as steps, segments and milestones, and the moves open to the player. All of it is read off the step
//! function, so nothing here restates a rule.

mod advice;
mod bypass;
mod milestone;
mod open_moves;
mod segment;
mod step;
mod story;
mod straight;
mod ties;

pub(crate) use advice::{Advice, Change, Gain, advice};
pub(crate) use bypass::{all_findings, find_bypasses};
pub(crate) use milestone::{Milestone, Support};
pub(crate) use open_moves::{OpenMove, open_moves};
pub(crate) use segment::SegmentKind;
pub(crate) use step::{Step, StepKind};
pub(crate) use story::{DeadEnd, Prospects, Story};
pub(crate) use straight::straight_walk;

use crate::{
    dungeon::{Cell, Direction, Dungeon, Event, State},
    search::ExitDistances,
};

/// Some moves through a dungeon, and what each does. It holds its dungeon, so it cannot be read against another.
#[derive(Debug)]
pub(crate) struct Itinerary {
    dungeon: Dungeon,
    start: State,
    steps: Vec<Step>,
}

/// Where a route leaves the floor that it began on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FloorChange {
    /// The foot or the top of the shaft, or the portal that is entered.
    pub at: Cell,
    pub to_floor: u32,
    pub is_by_portal: bool,
}

impl Itinerary {
    /// A longer route is taken only this far, which keeps it within some 50 MB.
    pub const MOST_STEPS: usize = 1_000_000;

    /// It ends before the first move that is refused or fatal.
    pub fn new(dungeon: &Dungeon, start: State, moves: impl IntoIterator<Item = Direction>) -> Self {
        let mut steps = Vec::new();
        let mut state = start;
        for direction in moves.into_iter().take(Self::MOST_STEPS) {
            let Ok(step) = Step::take(dungeon, state, direction) else { break };
            state = step.after;
            steps.push(step);
        }
        Self { dungeon: dungeon.clone(), start, steps }
    }

    /// The first steps of the solver's route from a state. It is empty where there is no way out.
    pub fn shortest(exit_distances: &ExitDistances, from: State, most_steps: usize) -> Self {
        let moves = exit_distances.route(from).map(|(direction, _)| direction);
        Self::new(exit_distances.dungeon(), from, moves.take(most_steps))
    }

    /// The steps from one minute up to another, as a route of their own.
    pub fn between(&self, first: usize, last: usize) -> Self {
        let steps = self.steps[first..last.min(self.minutes())].to_vec();
        Self { dungeon: self.dungeon.clone(), start: self.state_at(first), steps }
    }

    pub fn dungeon(&self) -> &Dungeon {
        &self.dungeon
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn minutes(&self) -> usize {
        self.steps.len()
    }

    /// How the dungeon stands after so many minutes.
    pub fn state_at(&self, minute: usize) -> State {
        match minute {
            0 => self.start,
            _ => self.steps[minute - 1].after,
        }
    }

    pub fn moves(&self) -> impl Iterator<Item = Direction> {
        self.steps.iter().map(|step| step.direction)
    }

    pub fn last_state(&self) -> State {
        self.state_at(self.minutes())
    }

    pub fn reaches_exit(&self) -> bool {
        self.dungeon.is_exit(self.last_state().cell)
    }

    /// Whether something heavy falls in the step that is taken from a minute.
    pub fn drops_something_at(&self, minute: usize) -> bool {
        let events = self.dungeon.events(self.state_at(minute), self.steps[minute].direction);
        events.iter().any(|(event, _)| matches!(event, Event::Fell { .. }))
    }

    /// Where the heavy thing that is in a cell at some minute began.
    pub fn origin_of(&self, mut cell: Cell, minute: usize) -> Cell {
        for earlier in (0..minute).rev() {
            for (event, _) in
                self.dungeon.events(self.state_at(earlier), self.steps[earlier].direction).into_iter().rev()
            {
                match event {
                    Event::Walked { to: from, pushed_to: Some(to), .. }
                    | Event::Fell { from, to }
                    | Event::Stepped { from, to }
                        if to == cell =>
                    {
                        cell = from
                    }
                    _ => {}
                }
            }
        }
        cell
    }

    /// What the step that is taken from a minute achieves.
    pub fn milestones_of(&self, minute: usize) -> Vec<Milestone> {
        Milestone::between(&self.dungeon, self.state_at(minute), self.state_at(minute + 1))
    }

    /// The steps before the first that ends on another floor.
    pub fn steps_on_first_floor(&self) -> &[Step] {
        let count = self.steps.iter().take_while(|step| step.keeps_its_floor()).count();
        &self.steps[..count]
    }

    /// A climb through several floors is one change.
    pub fn first_floor_change(&self) -> Option<FloorChange> {
        let rest = &self.steps[self.steps_on_first_floor().len()..];
        let first = rest.first()?;
        if first.kind == StepKind::Portal {
            return Some(FloorChange { at: first.entered, to_floor: first.to().floor, is_by_portal: true });
        }
        let is_same_climb = |step: &&Step| step.kind == StepKind::Climb && step.direction == first.direction;
        let last = rest.iter().take_while(is_same_climb).last()?;
        Some(FloorChange { at: first.from, to_floor: last.to().floor, is_by_portal: false })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dungeon::testing::{dungeon, moving_dungeons, puzzle_dungeons, seeded};

    impl Itinerary {
        pub fn through(dungeon: &Dungeon) -> Self {
            let exit_distances = ExitDistances::new(dungeon.clone(), &Default::default()).unwrap();
            Self::shortest(&exit_distances, dungeon.start(), usize::MAX)
        }
    }

    #[test]
    fn a_portal_to_another_floor_is_not_a_climb() {
        let change = |picture| Itinerary::through(&dungeon(picture)).first_floor_change();
        assert_eq!(
            change("S..1|####|1..E"),
            Some(FloorChange { at: Cell::new(0, 0, 3), to_floor: 2, is_by_portal: true })
        );
        assert_eq!(
            change("S.#|#.#|#.E"),
            Some(FloorChange { at: Cell::new(0, 0, 1), to_floor: 2, is_by_portal: false })
        );
        assert_eq!(change("S1#1E"), None);
    }

    #[test]
    fn it_ends_before_a_move_that_cannot_be_made() {
        let hall = dungeon("S.#E");
        assert_eq!(Itinerary::new(&hall, hall.start(), [Direction::East; 3]).minutes(), 1);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn it_is_the_solvers_route_and_its_segments_cover_it(
            dungeon in prop_oneof![puzzle_dungeons([3, 4, 4]), moving_dungeons([2, 4, 5])],
        ) {
            let exit_distances = ExitDistances::new(dungeon.clone(), &Default::default()).unwrap();
            let route = Itinerary::through(&dungeon);
            let moves: Vec<_> = route.steps().iter().map(|step| (step.direction, step.after)).collect();
            prop_assert_eq!(moves, exit_distances.route(dungeon.start()).collect::<Vec<_>>());

            let covered: Vec<usize> = route.segments().flat_map(|segment| segment.minutes).collect();
            prop_assert_eq!(covered, (0..route.minutes()).collect::<Vec<_>>());
            for segment in route.segments() {
                prop_assert!(!route.between(segment.minutes.start, segment.minutes.end).doubles_back());
            }
        }
    }

    #[test]
    fn a_boulder_is_traced_back_through_its_pushes_and_falls() {
        let level = dungeon("###.#@|S@..#E");
        let route = Itinerary::new(&level, level.start(), [Direction::East; 2]);
        assert_eq!(route.origin_of(Cell::new(0, 0, 3), 2), Cell::new(1, 0, 1));
        assert_eq!(route.origin_of(Cell::new(0, 0, 5), 2), Cell::new(0, 0, 5));
    }
}
