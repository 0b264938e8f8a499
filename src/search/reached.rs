//! The flood for levels with heavy things. Their states are too many to index, so it numbers those that it reaches.

use super::{Escape, Progress};
use crate::dungeon::{AtExit, Direction, Dungeon, Fault, State};

pub(super) const MOST_REACHED: usize = 1 << 22;

/// A state's number and a move, in one word.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Link(u32);

impl Link {
    pub fn new(number: usize, direction: Direction) -> Self {
        Self((number as u32) << 3 | direction as u32)
    }

    pub fn number(self) -> usize {
        (self.0 >> 3) as usize
    }

    pub fn direction(self) -> Direction {
        Direction::WITH_WAIT[self.0 as usize & 7]
    }
}

type Packed = [u64; 2];

/// Numbers states in the order in which they are added.
#[derive(Debug)]
pub(super) struct Numbering {
    states: Vec<Packed>,
    /// An open hash table of each state's number plus one, under the top bits of its hash. 0 is empty.
    slots: Vec<u32>,
}

const NUMBER_BITS: u32 = (1 << 23) - 1;

/// The player's cell is added last, so states that differ only in that lie side by side in the table. Most moves
/// change nothing else, and the search spends its time waiting for memory.
#[inline(always)]
fn hash([first, second]: Packed) -> u32 {
    let product =
        u128::from((first >> 16) ^ 0x9e37_79b9_7f4a_7c15).wrapping_mul(u128::from(second ^ 0xd1b5_4a32_d192_ed03));
    (((product >> 64) as u64 ^ (product as u64) >> 32) as u32).wrapping_add(u32::from(first as u16))
}

/// Neighbouring slots fill together, so a search that finds one taken leaps far. An odd leap meets every slot.
#[inline(always)]
fn next_slot(slot: usize, hash: u32, mask: usize) -> usize {
    (slot + ((hash >> 23) as usize * 0x9e38 + 0x1_3579)) & mask
}

impl Numbering {
    pub fn count(&self) -> usize {
        self.states.len()
    }

    pub fn state(&self, dungeon: &Dungeon, number: usize) -> State {
        State::unpack(self.states[number], dungeon.size())
    }

    pub fn number(&self, dungeon: &Dungeon, state: State) -> Option<usize> {
        let packed = state.pack(dungeon.size());
        self.find(packed, hash(packed)).ok()
    }

    /// The state's number, or else the slot for it.
    #[inline(always)]
    fn find(&self, state: Packed, hash: u32) -> Result<usize, usize> {
        let mask = self.slots.len() - 1;
        let mut slot = hash as usize & mask;
        loop {
            let held = self.slots[slot];
            if held == 0 {
                return Err(slot);
            }
            let number = (held & NUMBER_BITS) as usize - 1;
            if (held ^ hash) <= NUMBER_BITS && self.states[number] == state {
                return Ok(number);
            }
            slot = next_slot(slot, hash, mask);
        }
    }

    #[inline(always)]
    fn add(&mut self, state: Packed, hash: u32) -> usize {
        self.find(state, hash).unwrap_or_else(|slot| {
            self.states.push(state);
            self.slots[slot] = hash & !NUMBER_BITS | self.states.len() as u32;
            self.states.len() - 1
        })
    }

    /// Keeps the table at most half full after `more` are added.
    fn make_room(&mut self, more: usize) {
        let wanted = (self.count() + more) * 2;
        if wanted > self.slots.len() && self.slots.len() < MOST_REACHED * 2 {
            self.slots = vec![0; wanted.next_power_of_two().max(self.slots.len() * 2).min(MOST_REACHED * 2)];
            let mask = self.slots.len() - 1;
            for (number, &state) in (1..).zip(&self.states) {
                let hash = hash(state);
                let mut slot = hash as usize & mask;
                while self.slots[slot] != 0 {
                    slot = next_slot(slot, hash, mask);
                }
                self.slots[slot] = hash & !NUMBER_BITS | number;
            }
        }
    }
}

/// How far a flood goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    /// Until it has every state.
    Dry(AtExit),
    /// Until an exit's turn comes. By then it has every move of every shortest route.
    FirstExit,
}

impl Until {
    pub fn at_exit(self) -> AtExit {
        match self {
            Self::Dry(at_exit) => at_exit,
            Self::FirstExit => AtExit::End,
        }
    }
}

/// Floods from the start, and tells `on_move` of each move with the number of the state that it leads to.
/// Returns the numbering, and the number of the exit that it stopped at.
#[inline(always)]
pub(super) fn flood(
    dungeon: &Dungeon,
    until: Until,
    most_states: usize,
    progress: &Progress,
    mut on_move: impl FnMut(Link, usize),
) -> Result<(Numbering, Option<usize>), Fault> {
    // The moves of many states are made, and their slots touched, before any is looked up, so that the waits for memory overlap.
    const BATCH: usize = 128;
    let at_exit = until.at_exit();
    let mut exit = None;
    let mut numbering = Numbering { states: Vec::new(), slots: vec![0; 4] };
    let start = dungeon.start().pack(dungeon.size());
    numbering.add(start, hash(start));
    let mut taken = 0;
    let mut moves = Vec::with_capacity(BATCH * Direction::WITH_WAIT.len());
    while taken < numbering.count() {
        let batch = taken..numbering.count().min(taken + BATCH);
        if progress.advance(batch.len()).is_break() {
            break;
        }
        for number in batch.clone() {
            let state = numbering.state(dungeon, number);
            if at_exit == AtExit::End && dungeon.is_exit(state.cell) {
                if until == Until::FirstExit {
                    exit = Some(number);
                    break;
                }
                continue;
            }
            dungeon.for_each_move(
                state,
                at_exit,
                #[inline(always)]
                |direction, next| {
                    let next = next.pack(dungeon.size());
                    moves.push((next, hash(next), Link::new(number, direction)));
                },
            );
        }
        numbering.make_room(moves.len());
        let mask = numbering.slots.len() - 1;
        std::hint::black_box(moves.iter().fold(0, |all, &(_, hash, _)| all | numbering.slots[hash as usize & mask]));
        for (next, hash, link) in moves.drain(..) {
            on_move(link, numbering.add(next, hash));
        }
        if exit.is_some() {
            break;
        }
        if numbering.count() > most_states {
            return Err(Fault::TooOpen);
        }
        taken = batch.end;
    }
    Ok((numbering, exit))
}

pub(super) fn escape(dungeon: &Dungeon, progress: &Progress) -> Result<Option<Escape>, Fault> {
    let mut came = vec![Link::default()];
    let (numbering, exit) = flood(dungeon, Until::FirstExit, MOST_REACHED, progress, |link, to| {
        if to == came.len() {
            came.push(link);
        }
    })?;
    Ok(exit.map(|exit| {
        let back =
            std::iter::successors(Some(exit), |&number| Some(came[number].number())).take_while(|&number| number > 0);
        let mut route: Vec<Direction> = back.map(|number| came[number].direction()).collect();
        route.reverse();
        Escape { route, exit: numbering.state(dungeon, exit).cell }
    }))
}
