//! Every move of a level with heavy things. Those cannot be run backward, so they are written down on the way out.

use std::collections::VecDeque;

use super::{
    Progress,
    reached::{self, Link, MOST_REACHED, Numbering},
};
use crate::dungeon::{AtExit, Dungeon, Fault};

pub(super) const NO_WAY_OUT: u32 = u32::MAX;

/// The states that can be reached, in the order of their minutes, and the moves that led to each.
#[derive(Debug)]
pub(super) struct Recorded {
    pub numbering: Numbering,
    /// Those into a state lie between its bound and the next, the earliest first.
    arrivals: Vec<Link>,
    bounds: Vec<u32>,
}

impl Recorded {
    pub fn new(dungeon: &Dungeon, at_exit: AtExit, progress: &Progress) -> Result<Self, Fault> {
        let (mut moves, mut moves_from) = (Vec::new(), Vec::new());
        let (numbering, _) = reached::flood(dungeon, at_exit, false, MOST_REACHED, progress, |from, to| {
            moves_from.resize(from.number() + 1, 0u8);
            moves_from[from.number()] += 1;
            moves.push(Link::new(to, from.direction()));
        })?;
        if progress.is_cancelled() {
            (moves, moves_from) = (Vec::new(), Vec::new());
        }
        // A counting sort by where each move leads.
        let mut bounds = vec![0; numbering.count() + 2];
        moves.iter().for_each(|to| bounds[to.number() + 2] += 1);
        (1..bounds.len()).for_each(|state| bounds[state] += bounds[state - 1]);
        let mut arrivals = vec![Link::default(); moves.len()];
        let origins =
            moves_from.into_iter().enumerate().flat_map(|(from, count)| std::iter::repeat_n(from, count.into()));
        for (from, to) in origins.zip(moves) {
            let next = &mut bounds[to.number() + 1];
            arrivals[*next as usize] = Link::new(from, to.direction());
            *next += 1;
        }
        Ok(Self { numbering, arrivals, bounds })
    }

    fn arrivals(&self, to: usize) -> &[Link] {
        &self.arrivals[self.bounds[to] as usize..self.bounds[to + 1] as usize]
    }

    /// By the number of each state.
    pub fn minutes_from_start(&self) -> Vec<u32> {
        let mut minutes = vec![0];
        for number in 1..self.numbering.count() {
            minutes.push(self.arrivals(number).first().map_or(0, |first| minutes[first.number()] + 1));
        }
        minutes
    }

    /// By the number of each state, or [`NO_WAY_OUT`].
    pub fn minutes_to_exit(&self, dungeon: &Dungeon) -> Vec<u32> {
        let is_out = |&number: &usize| dungeon.is_exit(self.numbering.state(dungeon, number).cell);
        let mut waiting = VecDeque::from_iter((0..self.numbering.count()).filter(is_out));
        let mut minutes = vec![NO_WAY_OUT; self.numbering.count()];
        waiting.iter().for_each(|&exit| minutes[exit] = 0);
        while let Some(to) = waiting.pop_front() {
            for from in self.arrivals(to).iter().map(|from| from.number()) {
                if minutes[from] == NO_WAY_OUT {
                    minutes[from] = minutes[to] + 1;
                    waiting.push_back(from);
                }
            }
        }
        minutes
    }
}
