//! The flood that touches only the bricks that its front is in.
//!
//! Among plain cells every move can be taken back and changes nothing else, so a few shifts make all of a brick's moves.
//! At and beside any other tile, the step function makes them.

use fixedbitset::FixedBitSet;

use super::{
    BitPlanes, Cells, Lattice, Word,
    front::{Brick, DRY, Front},
};
use crate::{
    dungeon::{AtExit, Cell, Dungeon, State, Tile},
    search::Progress,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::search) enum Course {
    ToFirstExit,
    /// From the start, through exits as through air.
    Everywhere,
    /// From the exits, against the moves.
    Backward,
}

pub(in crate::search) struct Flood<'a> {
    dungeon: &'a Dungeon,
    pub lattice: Lattice,
    /// The last stands for all that is outside.
    bricks: Vec<Brick>,
    /// The cells whose moves the step function makes, and the exits, in the bricks of one layer.
    pub(super) stepped: Vec<u64>,
    exits: Vec<u64>,
    /// The bricks of any layer that have either.
    marked: FixedBitSet,
    /// The nearest exit and its minutes, once it has come to one going forward.
    pub escape: Option<(u32, State)>,
    /// Those of every exit, in the first layer, if it has gone everywhere.
    pub exit_minutes: BitPlanes,
}

impl<'a> Flood<'a> {
    pub fn new(dungeon: &'a Dungeon) -> Self {
        let level = dungeon.level();
        let lattice = Lattice::new(dungeon.size());
        let count = lattice.bricks * dungeon.layers();
        let mut bricks = vec![Brick::default(); count + 1];
        match lattice.as_cubic() {
            Some(cubic) => cubic.add_open_cells(&level.grid, &mut bricks, |brick| &mut brick[DRY]),
            None => lattice.add_open_cells(&level.grid, &mut bricks, |brick| &mut brick[DRY]),
        }
        (1..dungeon.layers()).for_each(|layer| bricks.copy_within(..lattice.bricks, layer * lattice.bricks));
        let ([mut exits, mut stepped], mut marked) =
            ([(); 2].map(|()| vec![0; lattice.bricks]), FixedBitSet::with_capacity(count));
        let mut mark = |words: &mut [u64], cell: Cell| {
            let Word { brick, cells } = lattice.word(0, cell);
            if words[brick] == 0 {
                marked.extend((brick..count).step_by(lattice.bricks));
            }
            words[brick] |= cells;
        };
        // Knowing the one tile that matters spares a scan of the level.
        let known = dungeon.only_exit().filter(|_| dungeon.is_plain()).map(|exit| (exit, Tile::Exit));
        for (cell, tile) in
            known.into_iter().chain(known.is_none().then(|| level.grid.features()).into_iter().flatten())
        {
            if tile == Tile::Exit {
                mark(&mut exits, cell);
            } else if !tile.is_plain() {
                level.size().neighbours(cell).chain([cell]).for_each(|near| mark(&mut stepped, near));
            }
        }
        level.border_exits().for_each(|exit| mark(&mut exits, exit));
        Self {
            dungeon,
            lattice,
            bricks,
            exits,
            stepped,
            marked,
            escape: None,
            exit_minutes: BitPlanes::new(lattice.bricks),
        }
    }

    fn word(&self, state: State) -> Word {
        self.lattice.word(self.dungeon.layer_of(state), state.cell)
    }

    fn state(&self, word: Word) -> State {
        let (layer, cell) = self.lattice.locate(word);
        self.dungeon.state_in(layer, cell)
    }

    /// Shows `on_wet` each state once, with its minute, in the order of the minutes.
    #[inline(always)]
    pub fn run(&mut self, course: Course, progress: &Progress, on_wet: impl FnMut(Word, u32)) {
        match self.lattice.as_cubic() {
            Some(cubic) => self.run_on(cubic, course, progress, on_wet),
            None => self.run_on(self.lattice, course, progress, on_wet),
        }
    }

    #[inline(always)]
    fn run_on(&mut self, lattice: Lattice, course: Course, progress: &Progress, mut on_wet: impl FnMut(Word, u32)) {
        let mut front = Front::new(std::mem::take(&mut self.bricks), self.sources(course));
        while !front.words.is_empty() && progress.advance(front.states()).is_continue() {
            if front.is_thin() {
                let followed = front.follow_corridors(&lattice, &self.marked, &mut on_wet);
                _ = progress.advance(followed);
            }
            for place in 0..front.words.len() {
                let word = front.words[place];
                on_wet(word, front.minute);
                if self.marked.contains(word.brick) {
                    front.words[place] = self.visit_marked(word, course, &mut front);
                }
            }
            if course == Course::ToFirstExit && self.escape.is_some() {
                break;
            }
            front.advance(&lattice);
        }
        self.bricks = front.bricks;
    }

    fn sources(&self, course: Course) -> Vec<Word> {
        let exits = |brick| Word { brick, cells: self.exits[brick % self.lattice.bricks] };
        match course {
            Course::Backward => self.marked.ones().map(exits).filter(|word| word.cells != 0).collect(),
            Course::ToFirstExit | Course::Everywhere => vec![self.word(self.dungeon.start())],
        }
    }

    /// Notes a word's exits, and makes the moves that need the step function. Returns the cells that do not.
    #[cold]
    fn visit_marked(&mut self, word: Word, course: Course, front: &mut Front) -> Word {
        let own = word.brick % self.lattice.bricks;
        let exits = word.among(self.exits[own]);
        if exits.cells != 0 && course != Course::Backward {
            self.escape = self.escape.or(Some((front.minute, self.state(exits))));
            if course == Course::Everywhere {
                self.exit_minutes.set(Word { brick: own, ..exits }, front.minute);
            }
            // In another layer they can only be reached later.
            self.exits[own] ^= exits.cells;
        }
        for state in word.among(self.stepped[own]).each_cell().map(|word| self.state(word)) {
            let mut reach = |state| front.also_reach(self.word(state));
            match course {
                Course::Backward => self.dungeon.for_each_arrival(state, |earlier, _| reach(earlier)),
                _ => self.dungeon.for_each_move(state, AtExit::End, |_, next| reach(next)),
            }
        }
        word.among(!self.stepped[own])
    }

    /// The open cells that are dry in every layer.
    pub fn dry(&self) -> Cells {
        let bricks = self.lattice.bricks;
        let in_every_layer =
            |own| (own..self.bricks.len() - 1).step_by(bricks).fold(!0, |dry, brick| dry & self.bricks[brick][DRY]);
        Cells { lattice: self.lattice, words: (0..bricks).map(in_every_layer).collect() }
    }
}
