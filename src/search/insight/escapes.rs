//! Every escape of a level at once: how many are shortest, what they pass through, and where they are lost.

use std::collections::HashSet;

use super::Finding;
use crate::{
    dungeon::{AtExit, Cell, Event, Size, Tile},
    search::{
        MoveGraph,
        count::{Rounded, Tally},
        graph::NO_WAY_OUT,
    },
};

/// The nearest dead ends are shown with their moves, and the rest are counted.
const MOST_DEAD_ENDS: usize = 3;

pub(super) struct Escapes<'a> {
    pub graph: &'a MoveGraph,
    /// By the number of each state, the minutes to it and those from it to an exit.
    from_start: Vec<u32>,
    to_exit: Vec<u32>,
}

impl<'a> Escapes<'a> {
    /// A level with no way out has none.
    pub fn of(graph: &'a MoveGraph) -> Option<Self> {
        let escapes = Self { graph, from_start: graph.minutes_from_start(), to_exit: graph.minutes_to_exit() };
        (!escapes.is_lost(0)).then_some(escapes)
    }

    pub fn minutes(&self) -> u32 {
        self.to_exit[0]
    }

    fn is_lost(&self, state: usize) -> bool {
        self.to_exit[state] == NO_WAY_OUT
    }

    fn is_on_a_shortest(&self, from: usize, to: usize) -> bool {
        !self.is_lost(to) && self.from_start[from] + 1 + self.to_exit[to] == self.minutes()
    }

    /// In decimal, or rounded.
    pub fn route_count(&self) -> String {
        let mut ways: Vec<Option<Rounded>> = vec![None; self.graph.count()];
        for from in (0..ways.len()).rev() {
            let onward = self.graph.moves(from).filter(|&(_, to)| self.is_on_a_shortest(from, to));
            let here = self.graph.has_escaped(from).then(Rounded::one);
            ways[from] = Rounded::sum(onward.filter_map(|(_, to)| ways[to].as_ref()).chain(&here));
        }
        ways[0].map_or("0".into(), |ways| ways.to_string())
    }

    pub fn usage(&self) -> Usage {
        let dungeon = &self.graph.dungeon;
        let size = self.graph.dungeon.size();
        let mut usage = Usage { size, uses: vec![Use::Never; size.cells()], crossed: vec![false; size.cells()] };
        for (from, &state) in self.graph.states().iter().enumerate() {
            for (direction, to) in self.graph.moves(from).filter(|&(_, to)| !self.is_lost(to)) {
                let how = if self.is_on_a_shortest(from, to) { Use::Shortest } else { Use::Detour };
                // The graph holds only moves that can be made.
                let _ = dungeon.minute(state, direction, AtExit::End, &mut |event, _| usage.note(event, how));
            }
        }
        usage
    }

    /// The nearest positions in which the last hope has just gone, each on a cell of its own. Doubtful ones come first.
    pub fn dead_ends(&self) -> Vec<Finding> {
        let dungeon = &self.graph.dungeon;
        let cell_of = |state: usize| self.graph.states()[state].cell;
        let is_lost = |&state: &usize| self.is_lost(state);
        let ways = self.graph.first_ways(|_| false);
        let is_newly_lost = |&state: &usize| ways.state_before(state).is_some_and(|before| !self.is_lost(before));
        // A wrong push is what makes a puzzle of heavy things. A one-way tile that always strands is seldom meant.
        let has_heavy_things = dungeon.has_heavy_things();
        let hopeful: HashSet<Cell> = (0..self.graph.count()).filter(|state| !is_lost(state)).map(cell_of).collect();
        let is_meant = |cell| {
            let is_one_way = matches!(dungeon.level().grid.tile(cell), Tile::Current(_) | Tile::Pit);
            has_heavy_things && (!is_one_way || hopeful.contains(&cell))
        };
        let lost = (0..self.graph.count()).filter(is_lost);
        let mut nearest = Vec::from_iter(lost.clone().filter(is_newly_lost));
        nearest.sort_by_key(|&state| is_meant(cell_of(state)));
        let mut cells = HashSet::new();
        let nearest = nearest.into_iter().filter(|&state| cells.insert(cell_of(state))).take(MOST_DEAD_ENDS);
        let stuck = nearest.map(|state| {
            let cell = cell_of(state);
            Finding::Stuck { cell, moves: ways.moves_to(state), is_part_of_the_puzzle: is_meant(cell) }
        });
        stuck.chain([Finding::Lost { lost: lost.count(), of: self.graph.count() }]).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Never,
    Detour,
    Shortest,
}

/// Where the player and the heavy things go in the course of escapes.
pub(super) struct Usage {
    size: Size,
    uses: Vec<Use>,
    /// Whether a shortest escape takes something between each cell and the one above it.
    crossed: Vec<bool>,
}

impl Usage {
    fn note(&mut self, event: Event, how: Use) {
        let (from, to, beyond) = match event {
            Event::Walked { from, to, pushed_to } => (from, to, pushed_to),
            Event::Fell { from, to } | Event::Stepped { from, to } => (from, to, None),
            Event::Teleported { to, .. } => (to, to, None),
            Event::Swapped => return,
        };
        for index in [from, to].into_iter().chain(beyond).map(|cell| self.size.index(cell)) {
            self.uses[index] = self.uses[index].max(how);
        }
        self.crossed[self.size.index(from.min(to))] |= how == Use::Shortest && from.floor != to.floor;
    }

    pub fn is_on_an_escape(&self, cell: Cell) -> bool {
        self.uses[self.size.index(cell)] != Use::Never
    }

    pub fn is_on_a_shortest_escape(&self, cell: Cell) -> bool {
        self.uses[self.size.index(cell)] == Use::Shortest
    }

    pub fn on_a_shortest_escape(&self) -> impl Iterator<Item = Cell> {
        self.size.all_cells().filter(|&cell| self.is_on_a_shortest_escape(cell))
    }

    pub fn crosses_above(&self, cell: Cell) -> bool {
        self.crossed[self.size.index(cell)]
    }
}
