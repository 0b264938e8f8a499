//! The minutes to the exit from every state, found by one flood backward from the exits.

use std::sync::Arc;

use super::{
    MoveGraph, Progress, StateSpace, Verdict,
    both::both,
    graph::NO_WAY_OUT,
    reached::Until,
    words::{Cells, FrontierIndex, ToExit, Word},
};
use crate::dungeon::{Direction, Dungeon, Fault, State};

/// A minute with more states than this is shared between two cores.
const WIDE_FRONT: usize = 3000;

#[derive(Debug)]
pub(crate) struct ExitDistances {
    space: Arc<StateSpace>,
    to_exit: Minutes,
}

#[derive(Debug)]
enum Minutes {
    InBricks(Box<ToExit>),
    ByNumber(Vec<u32>),
}

impl ExitDistances {
    pub fn new(dungeon: Dungeon, progress: &Progress) -> Result<Self, Fault> {
        Ok(Self::of(Arc::new(StateSpace::of_runs(dungeon, progress)?), progress))
    }

    /// It looks no further than the nearest exit, so with heavy things it knows only the shortest routes from `state`.
    pub fn from_state(dungeon: &Dungeon, state: State, progress: &Progress) -> Result<Self, Fault> {
        let space = StateSpace::until(&dungeon.clone().starting_in(state), Until::FirstExit, progress)?;
        Ok(Self::of(Arc::new(space), progress))
    }

    pub fn of(space: Arc<StateSpace>, progress: &Progress) -> Self {
        let to_exit = match &space.graph {
            Some(graph) => Minutes::ByNumber(graph.minutes_to_exit()),
            None => Minutes::InBricks(ToExit::new(space.dungeon(), progress).into()),
        };
        Self { space, to_exit }
    }

    pub fn dungeon(&self) -> &Dungeon {
        self.space.dungeon()
    }

    /// The moves between all the states of a level with heavy things, unless there are too many to hold.
    pub fn whole_graph(&self) -> Option<&MoveGraph> {
        self.space.graph.as_ref().filter(|graph| graph.is_whole())
    }

    pub fn verdict(&self) -> Verdict {
        Verdict(self.minutes_left(self.dungeon().start()))
    }

    /// How many states it tells apart.
    pub fn states(&self) -> usize {
        self.space.count()
    }

    /// Whether it can tell the minutes left from a state, or that there is no way out. Where a level has too many
    /// states to hold, it knows only those of the shortest routes.
    pub fn knows(&self, state: State) -> bool {
        self.minutes_left(state).is_some() || (self.space.is_whole() && self.space.number(state).is_some())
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

    /// Goes out from the start along every shortest route at once. It gives `each_minute` the number of that minute's
    /// states and its moves, each as the places of the state that it leaves and of the one that it leads to. Returns
    /// the cells that it stood on.
    pub(super) fn follow_every_route(
        &self,
        progress: &Progress,
        mut each_minute: impl FnMut(usize, &[[u32; 2]]),
    ) -> Cells {
        let dungeon = self.dungeon();
        let mut cells = Cells::none(self.dungeon().size());
        let Some(minutes) = self.verdict().minutes() else { return cells };
        let (start, bricks) = match &self.to_exit {
            Minutes::InBricks(to_exit) => (Some(to_exit.word(dungeon, dungeon.start())), to_exit.bricks(dungeon)),
            Minutes::ByNumber(all) => (self.space.number(dungeon.start()).map(Word::numbered), all.len().div_ceil(64)),
        };
        let ([mut front, mut next, mut later], mut moves) = ([(); 3].map(|()| FrontierIndex::new(bricks)), Vec::new());
        if let Some(start) = start {
            front.add(start);
        }
        cells.insert(dungeon.start().cell);
        let mut states = self.call_onward(&front, minutes, &mut next, &mut cells);
        for left in (0..minutes).rev().take_while(|_| !progress.is_cancelled()) {
            let tell = || {
                self.list_moves([&front, &next], left, &mut moves);
                each_minute(states, &moves);
                moves.clear();
            };
            (states, ()) = both(states > WIDE_FRONT, || self.call_onward(&next, left, &mut later, &mut cells), tell);
            (front, next, later) = (next, later, front);
        }
        cells
    }

    /// Makes `next` the states that follow those of `front`, which have `left` minutes to go, and adds their cells to
    /// `cells`. Returns how many they are.
    fn call_onward(&self, front: &FrontierIndex, left: u32, next: &mut FrontierIndex, cells: &mut Cells) -> usize {
        next.clear();
        match (&self.to_exit, left.checked_sub(1)) {
            (_, None) => {}
            (Minutes::InBricks(to_exit), Some(left)) => {
                to_exit.add_onward(self.dungeon(), front, left, next);
                for word in next.words() {
                    _ = cells.insert_word(word);
                }
            }
            (Minutes::ByNumber(_), Some(left)) => self.for_each_numbered_move(front, left, |_, to| {
                next.add(to);
                cells.insert(self.space.state(to.number()).cell);
            }),
        }
        next.close()
    }

    fn list_moves(&self, [front, next]: [&FrontierIndex; 2], left: u32, moves: &mut Vec<[u32; 2]>) {
        match &self.to_exit {
            Minutes::InBricks(to_exit) => to_exit.list_moves(self.dungeon(), [front, next], left, moves),
            Minutes::ByNumber(_) => {
                self.for_each_numbered_move(front, left, |from, to| moves.push([front.place(from), next.place(to)]))
            }
        }
    }

    /// Each move from `front` to a state with `left` minutes to go.
    fn for_each_numbered_move(&self, front: &FrontierIndex, left: u32, mut each: impl FnMut(Word, Word)) {
        for from in front.words().flat_map(Word::each_cell) {
            self.space.for_each_move(self.space.state(from.number()), |_, next| {
                let number = self.space.number(next).filter(|_| self.minutes_left(next) == Some(left));
                if let Some(number) = number {
                    each(from, Word::numbered(number));
                }
            });
        }
    }
}
