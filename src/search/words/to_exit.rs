//! The minutes to the exit from every state of a level with nothing heavy.

use super::{BitPlanes, Course, Flood, FrontierIndex, Lattice, Word};
use crate::{
    dungeon::{AtExit, Dungeon, State},
    search::Progress,
};

#[derive(Debug)]
pub(in crate::search) struct ToExit {
    lattice: Lattice,
    minutes: BitPlanes,
    /// As the flood has them.
    stepped: Vec<u64>,
    open: Vec<u64>,
}

impl ToExit {
    pub fn new(dungeon: &Dungeon, progress: &Progress) -> Self {
        let mut flood = Flood::new(dungeon);
        let lattice = flood.lattice;
        let open = flood.dry().words;
        let mut minutes = BitPlanes::new(lattice.bricks * dungeon.layers());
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

    pub fn bricks(&self, dungeon: &Dungeon) -> usize {
        self.lattice.bricks * dungeon.layers()
    }

    /// Puts on `next` each state with `left` minutes to go that a move leads to from `front`, which has one more.
    pub fn add_onward(&self, dungeon: &Dungeon, front: &FrontierIndex, left: u32, next: &mut FrontierIndex) {
        for from in front.words() {
            let layer_start = from.brick - self.own(from);
            self.lattice.for_each_beside(
                from.among(!self.stepped[self.own(from)]),
                #[inline(always)]
                |beside| {
                    if let Some(&open) = self.open.get(beside.brick.wrapping_sub(layer_start)) {
                        next.add(beside.among(open));
                    }
                },
            );
        }
        // A plain neighbour is within a minute of it, so one byte tells which are nearer.
        next.narrow(|beside| self.minutes.near(beside, left));
        for from in front.words() {
            self.for_each_stepped(dungeon, from.among(self.stepped[self.own(from)]), left, |_, to| next.add(to));
        }
    }

    /// Its brick in the first layer.
    #[inline(always)]
    fn own(&self, word: Word) -> usize {
        if word.brick < self.lattice.bricks { word.brick } else { word.brick % self.lattice.bricks }
    }

    /// Adds each of those moves to `moves`, as the places of the state that it leaves and of the one that it leads to.
    pub fn list_moves(
        &self,
        dungeon: &Dungeon,
        [front, next]: [&FrontierIndex; 2],
        left: u32,
        moves: &mut Vec<[u32; 2]>,
    ) {
        let mut places = [0; 64];
        for from in front.words() {
            let stepped = self.stepped[self.own(from)];
            self.for_each_stepped(dungeon, from.among(stepped), left, |from, to| {
                moves.push([front.place(from), next.place(to)])
            });
            for (cell, place) in from.each_cell().zip(front.first_place(from.brick)..) {
                places[cell.number() % 64] = place;
            }
            self.lattice.for_each_shift(
                from.among(!stepped),
                #[inline(always)]
                |beside, turn| {
                    for to in next.among(beside).each_cell() {
                        moves.push([places[to.number().wrapping_sub(turn as usize) % 64], next.place(to)]);
                    }
                },
            );
        }
    }

    #[inline(always)]
    fn for_each_stepped(&self, dungeon: &Dungeon, cells: Word, left: u32, mut each: impl FnMut(Word, Word)) {
        for from in cells.each_cell() {
            let (layer, cell) = self.lattice.locate(from);
            dungeon.for_each_move(dungeon.state_in(layer, cell), AtExit::End, |_, next| {
                let to = self.word(dungeon, next);
                if self.minutes(to) == Some(left) {
                    each(from, to);
                }
            });
        }
    }
}
