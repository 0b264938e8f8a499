//! Four ways to search, each recorded step by step so that it can be played back and compared.
//! A step is one state taken up: from the queue, the stack or the heap.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap, HashMap, HashSet},
    sync::Arc,
};

use fixedbitset::FixedBitSet;

use super::{Progress, StateSpace, lower_bound::LowerBound};
use crate::dungeon::{Cell, Direction, Dungeon, Key, State};

/// A larger front is looked at only in part, since that is done for every frame.
const MOST_SAMPLED: usize = 100_000;
const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Algorithm {
    /// Finds a shortest route.
    #[default]
    BreadthFirst,
    /// Finds a route if there is one, but not the shortest.
    DepthFirst,
    /// Tries every path that does not repeat itself and keeps the best. Right, if it ever finishes.
    EveryPath,
    /// Finds a shortest route, trying first what seems nearest to an exit.
    AStar,
}

impl Algorithm {
    pub const ALL: [Self; 4] = [Self::BreadthFirst, Self::DepthFirst, Self::EveryPath, Self::AStar];

    /// Where it is stopped, so that the four together fit in memory. The queue gets to the end of any plain level.
    fn most_steps(self, states: usize) -> usize {
        match self {
            Self::BreadthFirst if states <= 1 << 24 => 1 << 24,
            Self::BreadthFirst => 2_000_000,
            Self::DepthFirst | Self::AStar => 400_000,
            Self::EveryPath => 200_000,
        }
    }

    pub fn is_recursive(self) -> bool {
        matches!(self, Self::DepthFirst | Self::EveryPath)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    /// By its number.
    pub(super) state: u32,
    /// The step that it was reached from.
    pub parent: u32,
    /// The length of the way that it was reached by.
    pub minutes: u32,
    pub direction: Direction,
    /// The key picked up last on that way, where nothing is heavy.
    pub wave: Option<Key>,
}

/// For each state, the first of its visits.
#[derive(Debug)]
enum FirstVisits {
    Table(Vec<u32>),
    /// Where few of the states can be visited.
    Map(HashMap<u32, u32>),
}

impl FirstVisits {
    fn get(&self, state: u32) -> Option<usize> {
        let first = match self {
            Self::Table(firsts) => firsts[state as usize],
            Self::Map(firsts) => *firsts.get(&state)?,
        };
        (first != NEVER).then_some(first as usize)
    }

    fn note(&mut self, state: u32, step: u32) {
        let first = match self {
            Self::Table(firsts) => &mut firsts[state as usize],
            Self::Map(firsts) => firsts.entry(state).or_insert(step),
        };
        *first = step.min(*first);
    }
}

#[derive(Debug)]
pub(crate) struct Exploration {
    pub algorithm: Algorithm,
    space: Arc<StateSpace>,
    /// In the order taken. Breadth-first, what was still in the queue at the end follows.
    visits: Vec<Visit>,
    first_visit: FirstVisits,
    /// With heavy things, the first visit to each cell.
    first_at_cell: Vec<u32>,
    steps: usize,
    /// The step that ends the route found.
    escape: Option<usize>,
    most_steps: usize,
    /// It was stopped before its end.
    pub capped: bool,
    bound: Option<LowerBound>,
}

impl Exploration {
    pub fn new(space: &Arc<StateSpace>, algorithm: Algorithm, progress: &Progress) -> Self {
        let dungeon = space.dungeon();
        let most_steps = algorithm.most_steps(space.count());
        let first_visit = if space.count() <= most_steps * 5 {
            FirstVisits::Table(vec![NEVER; space.count()])
        } else {
            FirstVisits::Map(HashMap::new())
        };
        let mut search = Self {
            algorithm,
            space: space.clone(),
            first_at_cell: vec![NEVER; if dungeon.has_heavy_things() { dungeon.size().cells() } else { 0 }],
            visits: Vec::new(),
            first_visit,
            steps: 0,
            escape: None,
            most_steps,
            capped: false,
            bound: None,
        };
        let start = Visit {
            state: space.number(dungeon.start()).unwrap_or(0) as u32,
            parent: 0,
            minutes: 0,
            direction: Direction::North,
            wave: None,
        };
        match algorithm {
            Algorithm::BreadthFirst => search.breadth_first(start, progress),
            Algorithm::DepthFirst | Algorithm::EveryPath => search.depth_first(start, progress),
            Algorithm::AStar => search.a_star(start, progress),
        }
        search
    }

    fn record(&mut self, visit: Visit) -> usize {
        self.first_visit.note(visit.state, self.visits.len() as u32);
        if !self.first_at_cell.is_empty() {
            let first =
                &mut self.first_at_cell[self.space.dungeon().size().index(self.space.state(visit.state as usize).cell)];
            *first = (*first).min(self.visits.len() as u32);
        }
        self.visits.push(visit);
        self.visits.len() - 1
    }

    fn may_go_on(&mut self, progress: &Progress) -> bool {
        const REPORT_EVERY: usize = 4096;
        self.capped = self.steps == self.most_steps;
        let is_due = (self.steps + 1).is_multiple_of(REPORT_EVERY);
        if is_due {
            progress.set_share_done(self.steps as f32 / self.most_steps.min(self.space.count()) as f32);
        }
        !(self.capped || (is_due && progress.is_cancelled()))
    }

    /// Counts a step, and returns whether it stands on an exit.
    fn take(&mut self, step: usize) -> bool {
        self.steps += 1;
        let escaped = self.dungeon().is_exit(self.state(step).cell);
        if escaped && self.minutes().is_none_or(|best| self.visits[step].minutes < best) {
            self.escape = Some(step);
        }
        // The other searches stray past the first exit's minute, where a level that is too open has no states.
        let is_at_the_edge =
            self.space.graph.as_ref().is_some_and(|graph| !graph.has_moves_of(self.visits[step].state as usize));
        if is_at_the_edge && !escaped && self.algorithm != Algorithm::BreadthFirst {
            self.most_steps = self.steps;
        }
        escaped
    }

    fn onward(&self, step: usize, direction: Direction) -> Option<Visit> {
        let visit = self.visits[step];
        let from = self.state(step);
        let to = self.space.step(from, direction)?;
        let wave =
            to.keys.iter().find(|&key| !from.keys.has(key)).or(visit.wave).filter(|_| self.first_at_cell.is_empty());
        Some(Visit {
            state: self.space.number(to)? as u32,
            parent: step as u32,
            minutes: visit.minutes + 1,
            direction,
            wave,
        })
    }

    /// Where each move from a step ends, and the first visit to the state that it leads to.
    pub(super) fn moves_from(&self, step: usize) -> impl Iterator<Item = (Cell, Option<usize>)> {
        let onward = Direction::WITH_WAIT.into_iter().filter_map(move |direction| self.onward(step, direction));
        onward.map(|visit| (self.space.state(visit.state as usize).cell, self.first_visit.get(visit.state)))
    }

    fn is_new(&self, visit: &Visit) -> bool {
        self.first_visit.get(visit.state).is_none()
    }

    fn breadth_first(&mut self, start: Visit, progress: &Progress) {
        self.record(start);
        while self.steps < self.visits.len() && self.may_go_on(progress) && !self.take(self.steps) {
            for direction in Direction::WITH_WAIT {
                self.onward(self.steps - 1, direction).filter(|next| self.is_new(next)).map(|next| self.record(next));
            }
        }
    }

    /// Depth-first never enters a state twice. Trying every path avoids only the states of the path that it is on.
    fn depth_first(&mut self, start: Visit, progress: &Progress) {
        let every_path = self.algorithm == Algorithm::EveryPath;
        let mut barred = FixedBitSet::with_capacity(self.space.count());
        let mut path = Vec::new();
        let mut next = Some(start);
        loop {
            if let Some(visit) = next.filter(|visit| !barred[visit.state as usize]) {
                if !self.may_go_on(progress) {
                    return;
                }
                let step = self.record(visit);
                if !self.take(step) {
                    barred.insert(visit.state as usize);
                    path.push((step, Direction::WITH_WAIT.into_iter()));
                } else if !every_path {
                    return;
                }
            }
            let Some((step, directions)) = path.last_mut() else { return };
            next = directions.find_map(|direction| self.onward(*step, direction));
            if next.is_none() {
                barred.set(self.visits[*step].state as usize, !every_path);
                path.pop();
            }
        }
    }

    fn a_star(&mut self, start: Visit, progress: &Progress) {
        let bound = self.bound.insert(LowerBound::new(self.space.dungeon())).clone();
        let mut heap = BinaryHeap::new();
        let mut next = Some(start);
        while let Some(visit) = next.filter(|_| self.may_go_on(progress)) {
            let step = self.record(visit);
            if self.take(step) {
                return;
            }
            for direction in Direction::WITH_WAIT {
                if let Some(onward) = self.onward(step, direction).filter(|onward| self.is_new(onward)) {
                    let cell = self.space.state(onward.state as usize).cell;
                    heap.push(promise(onward, bound.minutes_from(cell)));
                }
            }
            next = std::iter::from_fn(|| heap.pop())
                .filter_map(|(.., step, direction)| {
                    self.onward(step as usize, Direction::WITH_WAIT[usize::from(direction)])
                })
                .find(|visit| self.is_new(visit));
        }
    }

    /// A*: its guess at the minutes from a step to an exit.
    pub(super) fn guess(&self, step: usize) -> Option<u32> {
        self.bound.as_ref().map(|bound| bound.minutes_from(self.state(step).cell))
    }

    /// A*: what waits when `step` has been taken and `expanded` steps have added their neighbours, each with its cell and
    /// guess, in the order in which it would be taken.
    pub(super) fn heap(&self, step: usize, expanded: usize) -> Vec<(Visit, Cell, u32)> {
        let onward = (0..expanded)
            .flat_map(|from| Direction::WITH_WAIT.into_iter().filter_map(move |way| self.onward(from, way)));
        let untaken = onward.filter(|visit| self.first_visit.get(visit.state).is_none_or(|first| first > step));
        let mut waiting = Vec::from_iter(untaken.filter_map(|visit| {
            let cell = self.space.state(visit.state as usize).cell;
            Some((visit, cell, self.bound.as_ref()?.minutes_from(cell)))
        }));
        waiting.sort_by_key(|&(visit, _, guess)| Reverse(promise(visit, guess)));
        let mut seen = HashSet::new();
        waiting.retain(|(visit, ..)| seen.insert(visit.state));
        waiting
    }

    pub fn dungeon(&self) -> &Dungeon {
        self.space.dungeon()
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    pub fn escape(&self) -> Option<usize> {
        self.escape
    }

    /// The length of the route found.
    pub fn minutes(&self) -> Option<u32> {
        self.escape.map(|step| self.visits[step].minutes)
    }

    pub fn visit(&self, step: usize) -> Visit {
        self.visits[step]
    }

    pub fn state(&self, step: usize) -> State {
        self.space.state(self.visits[step].state as usize)
    }

    /// The first visit to a cell with each set of keys and each side of the levers, the earliest first. With heavy
    /// things there would be no end of such waves, and only the very first counts.
    pub fn visits_to(&self, cell: Cell) -> Vec<usize> {
        let dungeon = self.dungeon();
        if let Some(&first) = self.first_at_cell.get(dungeon.size().index(cell)) {
            return Vec::from_iter((first != NEVER).then_some(first as usize));
        }
        let states = dungeon.dense_states_at(cell).map(|state| dungeon.dense_index(state) as u32);
        let mut steps: Vec<usize> = states.filter_map(|state| self.first_visit.get(state)).collect();
        steps.sort_unstable();
        steps
    }

    /// The steps on the way to one, from itself back to the start.
    pub fn steps_back_from(&self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(step), |&step| (step > 0).then(|| self.visits[step].parent as usize))
    }

    /// The moves from the start to a step, each with where it leads.
    pub fn way_to(&self, step: usize) -> impl Iterator<Item = (Direction, State)> {
        let back = Vec::from_iter(self.steps_back_from(step).map(|step| step as u32));
        back.into_iter().rev().skip(1).map(|step| (self.visits[step as usize].direction, self.state(step as usize)))
    }

    /// Breadth-first: the visits that wait in the queue once `step` has been taken.
    pub fn queue_after(&self, step: usize) -> std::ops::Range<usize> {
        step + 1..self.visits.partition_point(|visit| visit.parent as usize <= step)
    }

    /// Breadth-first: the visits of one minute.
    pub fn front(&self, minute: u32) -> std::ops::Range<usize> {
        self.visits.partition_point(|visit| visit.minutes < minute)
            ..self.visits.partition_point(|visit| visit.minutes <= minute)
    }

    /// Breadth-first: the cells that the player is on in the states of one minute.
    pub fn cells_at(&self, minute: u32) -> BTreeSet<Cell> {
        let front = self.front(minute);
        let stride = front.len() / MOST_SAMPLED + 1;
        front.step_by(stride).map(|step| self.state(step).cell).collect()
    }

    /// Breadth-first: the minute at which it ends.
    pub fn last_minute(&self) -> u32 {
        self.visits[self.steps.saturating_sub(1)].minutes
    }
}

/// A* takes the greatest first. Among equally promising states, that is the one furthest along.
fn promise(visit: Visit, guess: u32) -> (Reverse<u32>, u32, u32, u8) {
    (Reverse(visit.minutes + guess), visit.minutes, visit.parent, visit.direction as u8)
}

#[cfg(test)]
impl Exploration {
    pub fn of(dungeon: &Dungeon, algorithm: Algorithm) -> Self {
        let progress = &Progress::default();
        Self::new(&Arc::new(StateSpace::widest(dungeon.clone(), progress).unwrap()), algorithm, progress)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        dungeon::testing::{dungeon, moving_dungeons, plain_dungeons, puzzle_dungeons, replay, seeded},
        search::{Verdict, shortest_escape},
    };

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn each_algorithm_keeps_its_guarantee(dungeon in prop_oneof![plain_dungeons([2, 3, 4]), puzzle_dungeons([2, 4, 4]), moving_dungeons([2, 3, 4])]) {
            let shortest = Verdict::of(shortest_escape(&dungeon, &Progress::default()).unwrap().as_ref()).minutes();
            for algorithm in Algorithm::ALL {
                let search = Exploration::of(&dungeon, algorithm);
                match algorithm {
                    _ if search.capped => prop_assert_eq!(search.steps(), 200_000),
                    Algorithm::DepthFirst => prop_assert!(search.minutes().is_some() == shortest.is_some() && search.minutes() >= shortest),
                    _ => prop_assert_eq!(search.minutes(), shortest),
                }
                if let Some(step) = search.escape() {
                    replay(&dungeon, dungeon.start(), &search.way_to(step).map(|(direction, _)| direction).collect::<Vec<_>>());
                }
            }
        }
    }

    #[test]
    fn in_an_open_room_they_differ_as_taught() {
        let room = dungeon("S....../......./......./......./......./......./E......");
        let [breadth, depth, every, star] = Algorithm::ALL.map(|algorithm| Exploration::of(&room, algorithm));
        assert!(depth.minutes() > breadth.minutes() && every.capped);
        assert_eq!((breadth.minutes(), star.steps(), breadth.front(3).len()), (Some(6), 7, 4));
        assert_eq!(
            breadth.queue_after(0).map(|step| breadth.state(step).cell).collect::<Vec<_>>(),
            [Cell::new(0, 0, 1), Cell::new(0, 1, 0)]
        );
    }

    #[test]
    fn a_key_starts_a_new_wave() {
        let search = Exploration::of(&dungeon("aSAE"), Algorithm::BreadthFirst);
        assert_eq!(
            search.visits_to(Cell::new(0, 0, 1)).into_iter().map(|step| search.visit(step).wave).collect::<Vec<_>>(),
            [None, Some(Key::ALL[0])]
        );
    }

    #[test]
    fn a_later_minute_may_stand_on_a_cell_that_is_wet_already() {
        let search = Exploration::of(&dungeon("S@..#E"), Algorithm::BreadthFirst);
        let columns = |minute| search.cells_at(minute).into_iter().map(|cell| cell.column).collect::<Vec<_>>();
        assert_eq!(columns(1), [1]);
        assert_eq!(columns(2), [0, 2]);
    }
}
