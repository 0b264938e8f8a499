//! Every state that a run can reach, with the moves between them.

use std::collections::VecDeque;

use super::TooLargeToRate;
use crate::{
    dungeon::{AtExit, Direction, Dungeon, State},
    search::{Progress, reached},
};

/// The measures depend on the order in which moves are tried, so it is part of their definition.
pub(super) const ORDER: [Direction; 7] = {
    use Direction::*;
    [North, South, East, West, Up, Down, Wait]
};
/// States are packed, which takes a cell's index to fit in 16 bits.
pub(crate) const MOST_CELLS: usize = 1 << 16;
const NOWHERE: u32 = u32::MAX;

/// States go by their numbers, in the order of their minutes. The start is 0.
pub(crate) struct MoveGraph<'a> {
    pub dungeon: &'a Dungeon,
    states: Vec<State>,
    next: Vec<[u32; ORDER.len()]>,
}

impl<'a> MoveGraph<'a> {
    pub fn new(dungeon: &'a Dungeon, most_states: usize, progress: &Progress) -> Result<Self, TooLargeToRate> {
        if dungeon.size().cells() > MOST_CELLS {
            return Err(TooLargeToRate);
        }
        let mut next = Vec::new();
        let (numbering, _) = reached::flood(dungeon, AtExit::End, false, most_states, progress, |from, to| {
            next.resize(from.number() + 1, [NOWHERE; ORDER.len()]);
            next[from.number()][from.direction() as usize] = to as u32;
        })
        .map_err(|_| TooLargeToRate)?;
        next.resize(numbering.count(), [NOWHERE; ORDER.len()]);
        Ok(Self { dungeon, states: (0..next.len()).map(|number| numbering.state(dungeon, number)).collect(), next })
    }

    pub fn count(&self) -> usize {
        self.states.len()
    }

    pub fn states(&self) -> &[State] {
        &self.states
    }

    pub(super) fn after(&self, from: usize, direction: Direction) -> Option<usize> {
        Some(self.next[from][direction as usize]).filter(|&to| to != NOWHERE).map(|to| to as usize)
    }

    /// Each move from a state, with the state that it leads to.
    pub fn moves(&self, from: usize) -> impl Iterator<Item = (Direction, usize)> {
        ORDER.into_iter().filter_map(move |direction| Some((direction, self.after(from, direction)?)))
    }

    pub fn has_escaped(&self, number: usize) -> bool {
        self.dungeon.is_exit(self.states[number].cell)
    }

    /// Whether a move is a wait or a push that can be made.
    pub(super) fn is_deed(&self, from: usize, direction: Direction) -> bool {
        self.after(from, direction).is_some_and(|to| {
            direction == Direction::Wait || self.dungeon.holds_boulder(&self.states[from], self.states[to].cell)
        })
    }

    /// The states passed while one wait or push is repeated for as long as it changes something.
    pub(super) fn repeats(&self, from: usize, direction: Direction) -> impl Iterator<Item = usize> {
        let again =
            move |&from: &usize| self.after(from, direction).filter(|&to| to != from && self.is_deed(from, direction));
        std::iter::successors(again(&from), again).take(self.count())
    }

    /// The first shortest route in [`ORDER`].
    pub fn route(&self) -> Option<Vec<Direction>> {
        let (mut came, mut waiting) = (vec![None; self.count()], VecDeque::from([0]));
        while let Some(from) = waiting.pop_front() {
            if self.has_escaped(from) {
                let back = std::iter::successors(came[from], |&(before, _): &(usize, Direction)| came[before]);
                let mut route: Vec<Direction> = back.map(|(_, direction)| direction).collect();
                route.reverse();
                return Some(route);
            }
            for direction in ORDER {
                if let Some(to) = self.after(from, direction).filter(|&to| to != 0 && came[to].is_none()) {
                    came[to] = Some((from, direction));
                    waiting.push_back(to);
                }
            }
        }
        None
    }
}
