//! The states of a dungeon, each with a number.

use super::{Progress, reached::MOST_REACHED, recorded::Recorded};
use crate::dungeon::{AtExit, Direction, Dungeon, Fault, State};

#[derive(Debug)]
pub(crate) struct StateSpace {
    dungeon: Dungeon,
    at_exit: AtExit,
    /// Without heavy things every state has its dense index.
    pub(super) recorded: Option<Recorded>,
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

    #[inline(always)]
    pub(super) fn for_each_move(&self, from: State, each: impl FnMut(Direction, State)) {
        self.dungeon.for_each_move(from, self.at_exit, each);
    }

    /// Whether something heavy is ever in each cell. It is empty where there is nothing heavy.
    pub(super) fn cells_of_heavy_things(&self) -> Vec<bool> {
        let Some(recorded) = &self.recorded else { return Vec::new() };
        let mut used = vec![false; self.dungeon.size().cells()];
        let cells = (0..recorded.numbering.count()).flat_map(|number| self.dungeon.heavy_things(self.state(number)));
        cells.for_each(|(cell, _)| used[self.dungeon.size().index(cell)] = true);
        used
    }
}
