//! The states of a dungeon, each with a number.

use super::{
    MoveGraph, Progress,
    reached::{MOST_REACHED, Until},
};
use crate::dungeon::{AtExit, Direction, Dungeon, Fault, State};

#[derive(Debug)]
pub(crate) struct StateSpace {
    dungeon: Dungeon,
    at_exit: AtExit,
    /// Without heavy things there is none, and every state has its dense index.
    pub(super) graph: Option<MoveGraph>,
}

impl StateSpace {
    /// Every state of a run, or if those are too many, the states up to the first exit. It fails only where `solve` does.
    pub fn of_runs(dungeon: Dungeon, progress: &Progress) -> Result<Self, Fault> {
        Self::until(&dungeon, Until::Dry(AtExit::End), progress)
            .or_else(|_| Self::until(&dungeon, Until::FirstExit, progress))
    }

    /// Passes through exits, unless what lies beyond them is too much.
    pub fn widest(dungeon: Dungeon, progress: &Progress) -> Result<Self, Fault> {
        Self::until(&dungeon, Until::Dry(AtExit::Pass), progress).or_else(|_| Self::of_runs(dungeon, progress))
    }

    pub(super) fn until(dungeon: &Dungeon, until: Until, progress: &Progress) -> Result<Self, Fault> {
        let graph = if dungeon.has_heavy_things() { Some(MoveGraph::until(dungeon, until, progress)?) } else { None };
        Ok(Self { dungeon: dungeon.clone(), at_exit: until.at_exit(), graph })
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

    /// Whether it holds every state that a run can reach.
    pub(super) fn is_whole(&self) -> bool {
        self.graph.as_ref().is_none_or(MoveGraph::is_whole)
    }

    pub(super) fn count(&self) -> usize {
        self.graph.as_ref().map_or(self.dungeon.dense_count(), MoveGraph::count)
    }

    #[inline]
    pub(super) fn number(&self, state: State) -> Option<usize> {
        match &self.graph {
            None => Some(self.dungeon.dense_index(state)),
            Some(graph) => graph.number(state),
        }
    }

    pub(super) fn state(&self, number: usize) -> State {
        match &self.graph {
            None => self.dungeon.dense_state(number),
            Some(graph) => graph.state(number),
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
        let Some(graph) = &self.graph else { return Vec::new() };
        let mut used = vec![false; self.dungeon.size().cells()];
        for number in 0..graph.count() {
            for (cell, _) in self.dungeon.heavy_things(graph.state(number)) {
                used[self.dungeon.size().index(cell)] = true;
            }
        }
        used
    }
}
