//! The states of a dungeon, each with a number, and the moves into each. All that needs every state reads this.

use std::ops::ControlFlow;

use super::{
    flood::{Minutes, Progress, flood},
    reached::{self, Link, MOST_REACHED, Numbering},
};
use crate::dungeon::{AtExit, Cell, Direction, Dungeon, Fault, Keys, State};

#[derive(Debug)]
pub(crate) struct StateSpace {
    dungeon: Dungeon,
    at_exit: AtExit,
    /// Without heavy things every state has its dense index, and moves can be run backward.
    recorded: Option<Recorded>,
}

/// The states that can be reached, in the order of their minutes, and the moves that led to each.
#[derive(Debug)]
struct Recorded {
    numbering: Numbering,
    /// Those into a state lie between its bound and the next, the earliest first.
    arrivals: Vec<Link>,
    bounds: Vec<u32>,
}

impl Recorded {
    fn new(dungeon: &Dungeon, at_exit: AtExit, progress: &Progress) -> Result<Self, Fault> {
        let (mut moves, mut moves_from) = (Vec::new(), Vec::new());
        let (numbering, _) = reached::flood(dungeon, at_exit, false, MOST_REACHED, progress, |from, to| {
            moves_from.resize(from.number() + 1, 0u8);
            moves_from[from.number()] += 1;
            moves.push(Link::new(to, from.direction()));
        })?;
        if progress.is_cancelled() {
            (moves, moves_from) = (Vec::new(), Vec::new());
        }
        // A counting sort by where each move leads.
        let mut bounds = vec![0; numbering.count() + 2];
        moves.iter().for_each(|to| bounds[to.number() + 2] += 1);
        (1..bounds.len()).for_each(|state| bounds[state] += bounds[state - 1]);
        let mut arrivals = vec![Link::default(); moves.len()];
        let origins =
            moves_from.into_iter().enumerate().flat_map(|(from, count)| std::iter::repeat_n(from, count.into()));
        for (from, to) in origins.zip(moves) {
            let next = &mut bounds[to.number() + 1];
            arrivals[*next as usize] = Link::new(from, to.direction());
            *next += 1;
        }
        Ok(Self { numbering, arrivals, bounds })
    }

    fn arrivals(&self, to: usize) -> &[Link] {
        &self.arrivals[self.bounds[to] as usize..self.bounds[to + 1] as usize]
    }
}

impl StateSpace {
    pub fn new(dungeon: Dungeon, at_exit: AtExit, progress: &Progress) -> Result<Self, Fault> {
        let recorded = dungeon.has_heavy_things().then(|| Recorded::new(&dungeon, at_exit, progress)).transpose()?;
        Ok(Self { dungeon, at_exit, recorded })
    }

    /// Passes through exits, unless what lies beyond them is too much.
    pub fn widest(dungeon: Dungeon, progress: &Progress) -> Result<Self, Fault> {
        Self::new(dungeon.clone(), AtExit::Pass, progress).or_else(|_| Self::new(dungeon, AtExit::End, progress))
    }

    /// The most states that a search of a dungeon takes up.
    pub fn most_in(dungeon: &Dungeon) -> usize {
        if dungeon.has_heavy_things() { MOST_REACHED } else { dungeon.dense_count() }
    }

    pub fn dungeon(&self) -> &Dungeon {
        &self.dungeon
    }

    pub(super) fn passes_exits(&self) -> bool {
        self.at_exit == AtExit::Pass
    }

    pub(super) fn count(&self) -> usize {
        self.recorded.as_ref().map_or(self.dungeon.dense_count(), |recorded| recorded.numbering.count())
    }

    #[inline]
    pub(super) fn number(&self, state: State) -> Option<usize> {
        match &self.recorded {
            None => Some(self.dungeon.dense_index(state)),
            Some(recorded) => recorded.numbering.number(&self.dungeon, state),
        }
    }

    pub(super) fn state(&self, number: usize) -> State {
        match &self.recorded {
            None => self.dungeon.dense_state(number),
            Some(recorded) => recorded.numbering.state(&self.dungeon, number),
        }
    }

    #[inline]
    pub(super) fn step(&self, from: State, direction: Direction) -> Option<State> {
        self.dungeon.minute(from, direction, self.at_exit, &mut |_, _| {}).ok()
    }

    /// Every state and move that leads to `to`.
    pub(super) fn for_each_arrival(&self, to: State, mut each: impl FnMut(State, Direction)) {
        let Some(recorded) = &self.recorded else { return self.dungeon.for_each_arrival(to, each) };
        let links = self.number(to).map_or(&[][..], |to| recorded.arrivals(to));
        links.iter().for_each(|link| each(self.state(link.number()), link.direction()));
    }

    pub(super) fn exit_states(&self) -> Vec<State> {
        match self.recorded {
            None => self.dungeon.level().all_exits().flat_map(|exit| self.dungeon.dense_states_at(exit)).collect(),
            Some(_) => (0..self.count())
                .map(|number| self.state(number))
                .filter(|state| self.dungeon.is_exit(state.cell))
                .collect(),
        }
    }

    /// For each cell, the first state that stands on it, where states are numbered in the order of their minutes.
    pub(super) fn first_at_each_cell(&self) -> Option<Vec<Option<u32>>> {
        let (size, count) = (self.dungeon.size(), self.recorded.as_ref()?.numbering.count());
        let mut first = vec![None; size.cells()];
        (0..count).rev().for_each(|number| first[size.index(self.state(number).cell)] = Some(number as u32));
        Some(first)
    }

    /// Whether something heavy is ever in each cell. It is empty where there is nothing heavy.
    pub(super) fn cells_of_heavy_things(&self) -> Vec<bool> {
        let Some(recorded) = &self.recorded else { return Vec::new() };
        let mut used = vec![false; self.dungeon.size().cells()];
        let cells = (0..recorded.numbering.count()).flat_map(|number| self.dungeon.heavy_things(self.state(number)));
        cells.for_each(|(cell, _)| used[self.dungeon.size().index(cell)] = true);
        used
    }

    pub(super) fn minutes_from_start(&self, progress: &Progress) -> Minutes {
        let Some(recorded) = &self.recorded else {
            return from_start(&self.dungeon, |front| progress.advance(front.len()));
        };
        let mut minutes = vec![0];
        for number in 1..self.count() {
            minutes.push(recorded.arrivals(number).first().map_or(0, |first| minutes[first.number()] + 1));
        }
        Minutes(minutes)
    }

    pub(super) fn minutes_to_exit(&self, progress: &Progress) -> Minutes {
        let (dungeon, exits) = (&self.dungeon, self.exit_states());
        let Some(recorded) = &self.recorded else {
            return flood(
                self.count(),
                exits.into_iter().map(Light::of).collect(),
                |state| dungeon.dense_index(state.into()),
                |to, next| dungeon.for_each_arrival(to.into(), |from, _| next.reach(Light::of(from))),
                |front| progress.advance(front.len()),
            );
        };
        flood(
            self.count(),
            exits.into_iter().filter_map(|exit| self.number(exit)).collect(),
            |number| number,
            |to, next| recorded.arrivals(to).iter().for_each(|from| next.reach(from.number())),
            |_| progress.advance(0),
        )
    }
}

/// A state with nothing heavy, which takes half the room in a flood's front.
#[derive(Clone, Copy)]
pub(super) struct Light {
    pub cell: Cell,
    keys: Keys,
    lever: bool,
}

impl Light {
    fn of(State { cell, keys, lever, .. }: State) -> Self {
        Self { cell, keys, lever }
    }
}

impl From<Light> for State {
    fn from(light: Light) -> Self {
        let mut state = Self::at(light.cell);
        (state.keys, state.lever) = (light.keys, light.lever);
        state
    }
}

/// The flood from the start of a dungeon with nothing heavy.
pub(super) fn from_start(dungeon: &Dungeon, on_front: impl FnMut(&[Light]) -> ControlFlow<()>) -> Minutes {
    flood(
        dungeon.dense_count(),
        vec![Light::of(dungeon.start())],
        |state| dungeon.dense_index(state.into()),
        |from, next| dungeon.for_each_move(from.into(), AtExit::End, |_, to| next.reach(Light::of(to))),
        on_front,
    )
}
