//! A search stopped at one line of its code: what it holds, what has just changed, and where it has been.

use std::{cmp::Ordering, collections::HashMap};

use super::{Algorithm, Exploration, exploration::Visit};
use crate::dungeon::{Cell, Direction, Key};

/// Of a deeper stack only the top is kept.
const MOST_STACKED: usize = 20_000;
/// A*'s queue is worked out anew from every step before, so it is left out after this many.
const MOST_STEPS_REPLAYED: usize = 1 << 16;

/// A part of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Beat {
    /// Only the start is in the queue.
    Begin,
    /// A state is taken from the queue, or entered.
    Take,
    /// Its new neighbours join the queue.
    Add,
    /// The recursion goes back to where it can go on.
    Return,
    /// The route has been read back from the exit by this many moves.
    ReadBack(u32),
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    InHand,
    /// In the queue, or on the stack.
    Held,
    Added,
    /// It has just left the stack.
    Left,
    Done,
    /// On the route that was found.
    Route,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellEntry {
    pub cell: Cell,
    pub minutes: u32,
    pub wave: Option<Key>,
    /// A*'s guess at the minutes to come.
    pub guess: Option<u32>,
    /// The move that it was reached by. The start has none.
    pub came_by: Option<Direction>,
    pub role: Role,
}

pub(crate) struct Snapshot<'a> {
    pub search: &'a Exploration,
    pub step: usize,
    pub beat: Beat,
    pub in_hand: CellEntry,
    /// The queue from its front, or the stack from its bottom. None if it is too long to work out.
    pub held: Option<Vec<CellEntry>>,
    /// The way to the state in hand, or at the end the route.
    pub path: Vec<Cell>,
    /// The shortest route that every path has met so far.
    pub best: Option<u32>,
    lit: HashMap<Cell, CellEntry>,
    times_entered: HashMap<Cell, u32>,
}

impl Exploration {
    pub fn beats(&self, step: usize) -> &'static [Beat] {
        let is_last = step + 1 >= self.steps();
        match (self.algorithm.is_recursive(), step) {
            (true, _) if is_last || self.visit(step + 1).parent as usize == step => &[Beat::Take],
            (true, _) => &[Beat::Take, Beat::Return],
            (false, 0) if is_last => &[Beat::Begin],
            (false, 0) => &[Beat::Begin, Beat::Take, Beat::Add],
            (false, _) if is_last => &[Beat::Take],
            (false, _) => &[Beat::Take, Beat::Add],
        }
    }

    fn entry(&self, step: usize, role: Role) -> CellEntry {
        let visit = self.visit(step);
        let came_by = (step > 0).then_some(visit.direction);
        CellEntry { cell: self.state(step).cell, minutes: visit.minutes, wave: visit.wave, guess: None, came_by, role }
    }

    /// While the route is read back, that is the step of the cell that has been come to.
    pub(super) fn step_in_hand(&self, step: usize, beat: Beat) -> usize {
        match beat {
            Beat::ReadBack(moves) => self.steps_back_from(step).nth(moves as usize).unwrap_or(0),
            _ => step,
        }
    }

    /// From the start, or from as near to it as is kept.
    fn steps_to(&self, step: usize) -> Vec<usize> {
        let mut steps = Vec::from_iter(self.steps_back_from(step).take(MOST_STACKED));
        steps.reverse();
        steps
    }

    fn stack(&self, step: usize, beat: Beat) -> Vec<CellEntry> {
        let top = if beat == Beat::Return { self.visit(step + 1).parent as usize } else { step };
        let role = |held: usize| match held.cmp(&top) {
            Ordering::Less => Role::Held,
            Ordering::Equal => Role::InHand,
            Ordering::Greater => Role::Left,
        };
        self.steps_to(step).into_iter().map(|held| self.entry(held, role(held))).collect()
    }

    fn queue(&self, step: usize, beat: Beat) -> Option<Vec<CellEntry>> {
        let expanded = step + usize::from(beat == Beat::Add);
        let role = |parent: u32| if parent as usize == step { Role::Added } else { Role::Held };
        if beat == Beat::Begin {
            return Some(vec![CellEntry { guess: self.guess(0), ..self.entry(0, Role::Added) }]);
        } else if self.algorithm == Algorithm::BreadthFirst {
            let waiting = step + 1..expanded.checked_sub(1).map_or(0, |last| self.queue_after(last).end);
            return Some(waiting.map(|held| self.entry(held, role(self.visit(held).parent))).collect());
        }
        let waiting = (step <= MOST_STEPS_REPLAYED).then(|| self.heap(step, expanded))?;
        // A cell that was waiting already is added again only by a shorter way.
        let before = if beat == Beat::Add { self.heap(step, step) } else { Vec::new() };
        let was_waiting =
            |visit: Visit| before.iter().any(|(old, ..)| old.state == visit.state && old.minutes <= visit.minutes);
        let entry = |(visit, cell, guess): (Visit, _, _)| CellEntry {
            cell,
            minutes: visit.minutes,
            wave: visit.wave,
            guess: Some(guess),
            came_by: Some(visit.direction),
            role: match role(visit.parent) {
                Role::Added if was_waiting(visit) => Role::Held,
                role => role,
            },
        };
        Some(waiting.into_iter().map(entry).collect())
    }
}

impl<'a> Snapshot<'a> {
    pub fn new(search: &'a Exploration, step: usize, beat: Beat) -> Self {
        let is_recursive = search.algorithm.is_recursive();
        let held = match beat {
            Beat::Begin | Beat::ReadBack(_) | Beat::End if is_recursive => Some(Vec::new()),
            _ if is_recursive => Some(search.stack(step, beat)),
            _ => search.queue(step, beat),
        };
        let in_hand = (held.iter().flatten().copied().find(|entry| entry.role == Role::InHand)).unwrap_or(CellEntry {
            guess: search.guess(step),
            ..search.entry(search.step_in_hand(step, beat), Role::InHand)
        });
        let path: Vec<CellEntry> = match beat {
            Beat::Begin => Vec::new(),
            Beat::ReadBack(moves) => search
                .steps_back_from(step)
                .take(moves as usize)
                .map(|passed| search.entry(passed, Role::Route))
                .collect(),
            Beat::End => {
                let steps = search.escape().map(|escape| search.steps_to(escape)).unwrap_or_default();
                steps.into_iter().map(|passed| search.entry(passed, Role::Route)).collect()
            }
            _ if is_recursive => held.iter().flatten().copied().filter(|entry| entry.role != Role::Left).collect(),
            _ => search.steps_to(step).into_iter().map(|passed| search.entry(passed, Role::Done)).collect(),
        };
        let standing_out = match beat {
            Beat::Begin => Vec::new(),
            Beat::ReadBack(_) => [&path[..], &[in_hand]].concat(),
            Beat::End => path.clone(),
            Beat::Take | Beat::Add | Beat::Return => vec![in_hand],
        };
        let lit = held.iter().flatten().chain(&standing_out).map(|&entry| (entry.cell, entry)).collect();
        let mut times_entered = HashMap::new();
        let mut best = None::<u32>;
        for taken in (0..=step).take_while(|_| search.algorithm == Algorithm::EveryPath) {
            let CellEntry { cell, minutes, .. } = search.entry(taken, Role::Done);
            *times_entered.entry(cell).or_default() += 1;
            best = best.into_iter().chain(search.dungeon().is_exit(cell).then_some(minutes)).min();
        }
        let path = path.iter().map(|entry| entry.cell).collect();
        Self { search, step, beat, in_hand, held, path, best, lit, times_entered }
    }

    /// What the search last had to do with a cell.
    pub fn at(&self, cell: Cell) -> Option<CellEntry> {
        self.lit.get(&cell).copied().or_else(|| self.taken_at(cell).last())
    }

    /// With each set of keys, the earliest first.
    pub fn taken_at(&self, cell: Cell) -> impl Iterator<Item = CellEntry> {
        let taken = self.search.visits_to(cell).into_iter().filter(|&step| step <= self.step);
        taken.map(|step| self.search.entry(step, Role::Done))
    }

    pub fn times_entered(&self, cell: Cell) -> u32 {
        if self.beat == Beat::Begin {
            return 0;
        }
        self.times_entered.get(&cell).copied().unwrap_or_else(|| self.taken_at(cell).count() as u32)
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &CellEntry> {
        self.held.iter().flatten().filter(move |entry| entry.role == role)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dungeon::testing::{dungeon, puzzle_dungeons, seeded};

    /// Each beat as the columns of what is held, with a sign for what has just changed.
    fn story(picture: &str, algorithm: Algorithm) -> String {
        let search = Exploration::of(&dungeon(picture), algorithm);
        let beats = (0..search.steps()).flat_map(|step| search.beats(step).iter().map(move |&beat| (step, beat)));
        let told = beats.map(|(step, beat)| {
            let sign = |entry: &CellEntry| format!("{}{}", ["*", "", "+", "-"][entry.role as usize], entry.cell.column);
            format!("[{}]", Vec::from_iter(Snapshot::new(&search, step, beat).held.unwrap().iter().map(sign)).join(" "))
        });
        told.collect()
    }

    #[test]
    fn the_queue_and_the_stack_are_told_a_line_of_code_at_a_time() {
        assert_eq!(story("E.S.", Algorithm::BreadthFirst), "[+2][][+3 +1][1][1][][+0][]");
        assert_eq!(story("E.S.", Algorithm::AStar), "[+2][][+1 +3][3][+0 3][3]");
        assert_eq!(story("E.S.", Algorithm::DepthFirst), "[*2][2 *3][*2 -3][2 *1][2 1 *0]");
    }

    #[test]
    fn every_path_counts_its_entries_and_numbers_its_route_by_that_route() {
        let search = Exploration::of(&dungeon("S../.../E.."), Algorithm::EveryPath);
        let end = Snapshot::new(&search, search.steps() - 1, Beat::End);
        assert_eq!(Vec::from_iter(end.path.iter().map(|&cell| end.at(cell).unwrap().minutes)), [0, 1, 2]);
        // There are eleven paths between two neighbouring corners of this room.
        assert_eq!((end.times_entered(Cell::new(0, 2, 0)), end.best), (11, Some(2)));
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_queues_front_is_taken_next_and_breadth_first_holds_only_d_and_d_plus_1(dungeon in puzzle_dungeons([2, 4, 4])) {
            for algorithm in [Algorithm::BreadthFirst, Algorithm::AStar] {
                let search = Exploration::of(&dungeon, algorithm);
                for step in 1..search.steps() {
                    let Snapshot { held, in_hand, .. } = Snapshot::new(&search, step - 1, Beat::Add);
                    let (held, next) = (held.unwrap(), Snapshot::new(&search, step, Beat::Take).in_hand);
                    prop_assert_eq!(CellEntry { role: Role::InHand, ..held[0] }, next);
                    let is_near = |entry: &CellEntry| [0, 1].contains(&(entry.minutes as i32 - in_hand.minutes as i32));
                    prop_assert!(algorithm == Algorithm::AStar || held.iter().all(is_near));
                }
            }
        }
    }
}
