//! The states that a run can reach, with the moves between them. Moves of heavy things cannot be run backward, so
//! they are written down on the way out.

use std::{collections::VecDeque, sync::OnceLock};

use super::{
    Progress,
    reached::{self, MOST_REACHED, Numbering, Until},
};
use crate::dungeon::{AtExit, Direction, Dungeon, Fault, State};

pub(super) const NO_WAY_OUT: u32 = u32::MAX;
/// A level's measures depend on the order in which moves are tried, so it is part of their definition.
pub(super) const ORDER: [Direction; 7] = {
    use Direction::*;
    [North, South, East, West, Up, Down, Wait]
};
/// States are packed, which takes a cell's index to fit in 16 bits.
pub(super) const MOST_CELLS: usize = 1 << 16;

/// States go by their numbers, in the order of their minutes. The start is 0.
#[derive(Debug)]
pub(crate) struct MoveGraph {
    pub dungeon: Dungeon,
    numbering: Numbering,
    /// For each state, a bit for each direction that it can move in, and where its moves begin in `targets`.
    directions: Vec<u8>,
    first_move: Vec<u32>,
    targets: Vec<u32>,
    /// The number of the exit at which it stops, if it does not hold every state.
    last_exit: Option<usize>,
    /// The measures look at each state many times, and nothing else needs them all unpacked.
    unpacked: OnceLock<Vec<State>>,
}

impl MoveGraph {
    /// Every state of a run, unless there are more than `most_states`.
    pub fn new(dungeon: &Dungeon, most_states: usize, progress: &Progress) -> Result<Self, Fault> {
        Self::flood(dungeon, Until::Dry(AtExit::End), most_states, progress)
    }

    pub(super) fn until(dungeon: &Dungeon, until: Until, progress: &Progress) -> Result<Self, Fault> {
        Self::flood(dungeon, until, MOST_REACHED, progress)
    }

    fn flood(dungeon: &Dungeon, until: Until, most_states: usize, progress: &Progress) -> Result<Self, Fault> {
        if dungeon.size().cells() > MOST_CELLS {
            return Err(Fault::TooOpen);
        }
        let mut directions = Vec::new();
        let mut targets = Vec::new();
        let (numbering, last_exit) = reached::flood(dungeon, until, most_states, progress, |from, to| {
            directions.resize(from.number() + 1, 0u8);
            directions[from.number()] |= 1 << from.direction() as u8;
            targets.push(to as u32);
        })?;
        directions.resize(numbering.count(), 0);
        let mut first_move = vec![0];
        for (from, own) in directions.iter().enumerate() {
            first_move.push(first_move[from] + own.count_ones());
        }
        Ok(Self {
            dungeon: dungeon.clone(),
            numbering,
            directions,
            first_move,
            targets,
            last_exit,
            unpacked: OnceLock::new(),
        })
    }

    pub fn count(&self) -> usize {
        self.numbering.count()
    }

    pub(super) fn is_whole(&self) -> bool {
        self.last_exit.is_none()
    }

    /// Whether every move from a state is in the graph.
    pub(super) fn has_moves_of(&self, number: usize) -> bool {
        self.last_exit.is_none_or(|exit| number < exit)
    }

    pub(super) fn number(&self, state: State) -> Option<usize> {
        self.numbering.number(&self.dungeon, state)
    }

    pub(super) fn state(&self, number: usize) -> State {
        self.numbering.state(&self.dungeon, number)
    }

    pub fn states(&self) -> &[State] {
        self.unpacked.get_or_init(|| (0..self.count()).map(|number| self.state(number)).collect())
    }

    #[inline]
    pub(super) fn after(&self, from: usize, direction: Direction) -> Option<usize> {
        let bit = 1u8 << direction as u8;
        let own = self.directions[from];
        (own & bit != 0)
            .then(|| self.targets[(self.first_move[from] + (own & (bit - 1)).count_ones()) as usize] as usize)
    }

    /// Each move from a state, with the state that it leads to.
    pub fn moves(&self, from: usize) -> impl Iterator<Item = (Direction, usize)> {
        ORDER.into_iter().filter_map(move |direction| Some((direction, self.after(from, direction)?)))
    }

    fn targets_of(&self, from: usize) -> impl Iterator<Item = usize> {
        self.targets[self.first_move[from] as usize..self.first_move[from + 1] as usize].iter().map(|&to| to as usize)
    }

    pub fn has_escaped(&self, number: usize) -> bool {
        self.dungeon.is_exit(self.states()[number].cell)
    }

    /// By the number of each state.
    pub(super) fn minutes_from_start(&self) -> Vec<u32> {
        let mut minutes = vec![0];
        for from in 0..self.count() {
            for to in self.targets_of(from) {
                if to == minutes.len() {
                    minutes.push(minutes[from] + 1);
                }
            }
        }
        minutes
    }

    /// By the number of each state, or [`NO_WAY_OUT`]. A graph that stops at an exit gives only the states of the
    /// shortest routes, since from any other there may be a quicker way than those it holds.
    pub(super) fn minutes_to_exit(&self) -> Vec<u32> {
        let (origins, bounds) = self.reversed();
        let is_out = |&number: &usize| self.dungeon.is_exit(self.state(number).cell);
        let mut waiting: VecDeque<usize> = (0..self.count()).filter(is_out).collect();
        let mut minutes = vec![NO_WAY_OUT; self.count()];
        for &exit in &waiting {
            minutes[exit] = 0;
        }
        while let Some(to) = waiting.pop_front() {
            for from in origins[bounds[to] as usize..bounds[to + 1] as usize].iter().map(|&from| from as usize) {
                if minutes[from] == NO_WAY_OUT {
                    minutes[from] = minutes[to] + 1;
                    waiting.push_back(from);
                }
            }
        }
        if !self.is_whole() {
            let shortest = minutes[0];
            for (left, gone) in minutes.iter_mut().zip(self.minutes_from_start()) {
                if left.saturating_add(gone) > shortest {
                    *left = NO_WAY_OUT;
                }
            }
        }
        minutes
    }

    /// The states that lead to each state, which lie between its bound and the next. It is a counting sort.
    fn reversed(&self) -> (Vec<u32>, Vec<u32>) {
        let mut bounds = vec![0u32; self.count() + 2];
        for &to in &self.targets {
            bounds[to as usize + 2] += 1;
        }
        for state in 1..bounds.len() {
            bounds[state] += bounds[state - 1];
        }
        let mut origins = vec![0; self.targets.len()];
        for from in 0..self.count() {
            for to in self.targets_of(from) {
                origins[bounds[to + 1] as usize] = from as u32;
                bounds[to + 1] += 1;
            }
        }
        (origins, bounds)
    }

    /// The first shortest way in [`ORDER`] to each state, as far as the first state that `is_goal`.
    pub(super) fn first_ways(&self, is_goal: impl Fn(usize) -> bool) -> FirstWays {
        self.first_ways_avoiding(is_goal, |_, _| false)
    }

    fn first_ways_avoiding(
        &self,
        is_goal: impl Fn(usize) -> bool,
        is_barred: impl Fn(usize, usize) -> bool,
    ) -> FirstWays {
        let mut ways = FirstWays { came: vec![None; self.count()], goal: None };
        let mut waiting = VecDeque::from([0]);
        while let Some(from) = waiting.pop_front() {
            if is_goal(from) {
                ways.goal = Some(from);
                break;
            }
            for (direction, to) in self.moves(from) {
                if to != 0 && ways.came[to].is_none() && !is_barred(from, to) {
                    ways.came[to] = Some((from as u32, direction));
                    waiting.push_back(to);
                }
            }
        }
        ways
    }

    /// The shortest route that makes no move from one state to another that `is_barred`.
    pub fn route_avoiding(&self, is_barred: impl Fn(State, State) -> bool) -> Option<Vec<Direction>> {
        let is_out = |number| self.dungeon.is_exit(self.state(number).cell);
        let ways = self.first_ways_avoiding(is_out, |from, to| is_barred(self.state(from), self.state(to)));
        Some(ways.moves_to(ways.goal?))
    }

    /// The first shortest route in [`ORDER`].
    pub fn route(&self) -> Option<Vec<Direction>> {
        let ways = self.first_ways(|state| self.has_escaped(state));
        Some(ways.moves_to(ways.goal?))
    }
}

pub(super) struct FirstWays {
    /// The state and the move by which each state is first reached.
    came: Vec<Option<(u32, Direction)>>,
    goal: Option<usize>,
}

impl FirstWays {
    pub fn state_before(&self, state: usize) -> Option<usize> {
        self.came[state].map(|(before, _)| before as usize)
    }

    pub fn moves_to(&self, state: usize) -> Vec<Direction> {
        let back = std::iter::successors(self.came[state], |&(before, _)| self.came[before as usize]);
        let mut moves: Vec<Direction> = back.map(|(_, direction)| direction).collect();
        moves.reverse();
        moves
    }
}
