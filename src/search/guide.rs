//! The minutes to the exit from every state, found by one flood backward from the exits.

use std::sync::Arc;

use super::{
    Progress, StateSpace, Verdict,
    recorded::NO_WAY_OUT,
    words::{Cells, ToExit, Word},
};
use crate::dungeon::{AtExit, Direction, Dungeon, Fault, State};

#[derive(Debug)]
pub(crate) struct Guide {
    space: Arc<StateSpace>,
    to_exit: Minutes,
}

#[derive(Debug)]
enum Minutes {
    InBricks(Box<ToExit>),
    ByNumber(Vec<u32>),
}

impl Guide {
    pub fn new(dungeon: Dungeon, progress: &Progress) -> Result<Self, Fault> {
        Ok(Self::of(Arc::new(StateSpace::new(dungeon, AtExit::End, progress)?), progress))
    }

    pub fn of(space: Arc<StateSpace>, progress: &Progress) -> Self {
        let to_exit = match &space.recorded {
            Some(recorded) => Minutes::ByNumber(recorded.minutes_to_exit(space.dungeon())),
            None => Minutes::InBricks(ToExit::new(space.dungeon(), progress).into()),
        };
        Self { space, to_exit }
    }

    pub fn dungeon(&self) -> &Dungeon {
        self.space.dungeon()
    }

    pub fn verdict(&self) -> Verdict {
        Verdict(self.minutes_left(self.dungeon().start()))
    }

    #[inline]
    pub fn minutes_left(&self, state: State) -> Option<u32> {
        match &self.to_exit {
            Minutes::InBricks(to_exit) => to_exit.minutes(to_exit.word(self.dungeon(), state)),
            Minutes::ByNumber(_) if self.dungeon().is_exit(state.cell) => Some(0),
            Minutes::ByNumber(minutes) => Some(minutes[self.space.number(state)?]).filter(|&left| left != NO_WAY_OUT),
        }
    }

    /// The first move of a shortest route. The same state always gives the same move,
    /// so the route does not jump about while the player follows it.
    pub fn next_move(&self, state: State) -> Option<(Direction, State)> {
        let left = self.minutes_left(state)?.checked_sub(1)?;
        self.dungeon().moves(state).find(|&(_, next)| self.minutes_left(next) == Some(left))
    }

    /// Each move of a shortest route, with the state that it leads to.
    pub fn route(&self, from: State) -> impl Iterator<Item = (Direction, State)> {
        std::iter::successors(self.next_move(from), |&(_, state)| self.next_move(state))
    }

    /// Goes out from the start along every shortest route at once, and gives `each_minute` that minute's moves: the
    /// state that each leads to, by some number, and the place among the last minute's states of the one that it
    /// leaves. They are in the order of those numbers. Returns the cells that it stood on.
    pub(super) fn follow_every_route(&self, progress: &Progress, mut each_minute: impl FnMut(&[(u32, u32)])) -> Cells {
        let (dungeon, mut cells) = (self.dungeon(), Cells::none(self.dungeon().size()));
        let Some(minutes) = self.verdict().minutes() else { return cells };
        let start = match &self.to_exit {
            Minutes::InBricks(to_exit) => Some(to_exit.word(dungeon, dungeon.start()).number()),
            Minutes::ByNumber(_) => self.space.number(dungeon.start()),
        };
        let (mut front, mut moves) = (Vec::from_iter(start), Vec::new());
        cells.insert(dungeon.start().cell);
        for left in (0..minutes).rev().take_while(|_| !progress.is_cancelled()) {
            moves.clear();
            for (place, &from) in (0..).zip(&front) {
                match &self.to_exit {
                    Minutes::InBricks(to_exit) => {
                        to_exit.for_each_onward(dungeon, Word::numbered(from), left, |next| {
                            moves.push((next.number() as u32, place));
                        })
                    }
                    Minutes::ByNumber(_) => self.space.for_each_move(self.space.state(from), |_, next| {
                        let number = self.space.number(next).filter(|_| self.minutes_left(next) == Some(left));
                        moves.extend(number.map(|number| (number as u32, place)));
                    }),
                }
            }
            moves.sort_unstable_by_key(|&(number, place)| u64::from(number) << 32 | u64::from(place));
            each_minute(&moves);
            front.clear();
            front.extend(moves.chunk_by(|one, next| one.0 == next.0).map(|into_one| into_one[0].0 as usize));
            for &number in &front {
                match self.to_exit {
                    Minutes::InBricks(_) => _ = cells.insert_word(Word::numbered(number)),
                    Minutes::ByNumber(_) => cells.insert(self.space.state(number).cell),
                }
            }
        }
        cells
    }
}
