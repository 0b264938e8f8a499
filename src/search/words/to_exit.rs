//! The minutes to the exit from every state of a level with nothing heavy.

use super::{Course, Flood, Lattice, Planes, Word};
use crate::{
    dungeon::{AtExit, Dungeon, State},
    search::Progress,
};

#[derive(Debug)]
pub(in crate::search) struct ToExit {
    lattice: Lattice,
    minutes: Planes,
    /// As the flood has them.
    stepped: Vec<u64>,
    open: Vec<u64>,
}

impl ToExit {
    pub fn new(dungeon: &Dungeon, progress: &Progress) -> Self {
        let mut flood = Flood::new(dungeon);
        let (lattice, open) = (flood.lattice, flood.dry().words);
        let mut minutes = Planes::new(lattice.bricks * dungeon.layers());
        flood.run(Course::Backward, progress, |word, minute| minutes.set(word, minute));
        Self { lattice, minutes, stepped: flood.stepped, open }
    }

    #[inline]
    pub fn word(&self, dungeon: &Dungeon, state: State) -> Word {
        self.lattice.word(dungeon.layer_of(state), state.cell)
    }

    #[inline]
    pub fn minutes(&self, word: Word) -> Option<u32> {
        self.minutes.get(word)
    }

    /// Each state with `left` minutes to go that a move leads to from a state with one more.
    #[inline(always)]
    pub fn for_each_onward(&self, dungeon: &Dungeon, from: Word, left: u32, mut each: impl FnMut(Word)) {
        let layer_start = from.brick - from.brick % self.lattice.bricks;
        if from.cells & self.stepped[from.brick - layer_start] == 0 {
            // A plain neighbour is within a minute of it, so one byte tells which are nearer.
            return self.lattice.for_each_beside(
                from,
                #[inline(always)]
                |beside| {
                    let own = beside.brick.wrapping_sub(layer_start);
                    if let Some(&open) = self.open.get(own).filter(|_| beside.cells != 0) {
                        self.minutes.near(beside.among(open), left).each_cell().for_each(&mut each);
                    }
                },
            );
        }
        let (layer, cell) = self.lattice.locate(from);
        dungeon.for_each_move(dungeon.state_in(layer, cell), AtExit::End, |_, next| {
            Some(self.word(dungeon, next))
                .filter(|&next| self.minutes(next) == Some(left))
                .into_iter()
                .for_each(&mut each)
        });
    }
}
