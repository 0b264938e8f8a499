//! The shortest walks from a state, if the dungeon froze as it then stands.

use super::TooLargeToRate;
use crate::{
    dungeon::{Cell, Direction},
    search::{MoveGraph, Progress, graph::ORDER},
};

/// How many cells all walks together may pass, which keeps a refusal within seconds.
const MOST_WORK: usize = 1 << 26;

/// A cell, and the last move of the first shortest walk to it.
#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub cell: Cell,
    /// The place in the list of the cell before it.
    pub before: u32,
    pub by: Direction,
}

/// Takes the measures that are made of walks.
pub(crate) struct Walker<'a> {
    pub(super) graph: &'a MoveGraph,
    /// The cells of the latest walks, the nearest first.
    pub(super) reached: Vec<Reached>,
    /// By each cell's index, the length of the latest walk to it.
    lengths: Vec<Option<u32>>,
    work: usize,
    progress: &'a Progress,
}

impl<'a> Walker<'a> {
    pub fn new(graph: &'a MoveGraph, progress: &'a Progress) -> Self {
        Self { graph, reached: Vec::new(), lengths: vec![None; graph.dungeon.size().cells()], work: 0, progress }
    }

    /// How many cells have been passed so far.
    pub fn work(&self) -> usize {
        self.work
    }

    pub(super) fn length_to(&self, cell: Cell) -> Option<u32> {
        self.lengths[self.graph.dungeon.size().index(cell)]
    }

    pub(super) fn walk_from(&mut self, number: usize) -> Result<(), TooLargeToRate> {
        let dungeon = &self.graph.dungeon;
        let state = &self.graph.states()[number];
        let size = self.graph.dungeon.size();
        for old in self.reached.drain(..) {
            self.lengths[size.index(old.cell)] = None;
        }
        self.reached.push(Reached { cell: state.cell, before: 0, by: Direction::Wait });
        self.lengths[size.index(state.cell)] = Some(0);
        let mut taken = 0;
        while let Some(&Reached { cell, .. }) = self.reached.get(taken) {
            let further = self.length_to(cell).map(|length| length + 1);
            for &by in if dungeon.is_exit(cell) { &[] } else { &ORDER[..Direction::ALL.len()] } {
                if let Some(to) = dungeon.frozen_step(state, cell, by).filter(|&to| self.length_to(to).is_none()) {
                    self.lengths[size.index(to)] = further;
                    self.reached.push(Reached { cell: to, before: taken as u32, by });
                }
            }
            taken += 1;
        }
        self.work += taken;
        if self.work > MOST_WORK || self.progress.is_cancelled() { Err(TooLargeToRate) } else { Ok(()) }
    }
}

impl MoveGraph {
    /// Whether a move is a wait or a push that can be made.
    pub(super) fn is_deed(&self, from: usize, direction: Direction) -> bool {
        self.after(from, direction).is_some_and(|to| {
            direction == Direction::Wait || self.dungeon.holds_boulder(&self.states()[from], self.states()[to].cell)
        })
    }

    /// The states passed while one wait or push is repeated for as long as it changes something.
    pub(super) fn repeats(&self, from: usize, direction: Direction) -> impl Iterator<Item = usize> {
        let again =
            move |&from: &usize| self.after(from, direction).filter(|&to| to != from && self.is_deed(from, direction));
        std::iter::successors(again(&from), again).take(self.count())
    }
}
