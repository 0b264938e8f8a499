//! The breadth-first flood. It reaches states in order of minutes, so the first time is the shortest.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use crate::dungeon::{Dungeon, State};

const DRY: u32 = u32::MAX;

/// Lets another thread watch a long search, and stop it.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    states: AtomicUsize,
    cancelled: AtomicBool,
}

impl Progress {
    pub fn states(&self) -> usize {
        self.states.load(Relaxed)
    }

    /// Makes the search end early, with an answer that must be thrown away.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub(super) fn advance(&self, states: usize) -> ControlFlow<()> {
        self.states.fetch_add(states, Relaxed);
        if self.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// The minute at which a flood reached each state.
#[derive(Debug)]
pub(super) struct Minutes(Vec<u32>);

impl Minutes {
    pub fn get(&self, dungeon: &Dungeon, state: State) -> Option<u32> {
        Some(self.0[dungeon.state_index(state)]).filter(|&minute| minute != DRY)
    }
}

/// Spreads from `sources` a minute at a time. `on_front` sees the states of each minute and may end the flood.
pub(super) fn flood<Next: Iterator<Item = State>>(
    dungeon: &Dungeon,
    sources: Vec<State>,
    next_to: impl Fn(State) -> Next,
    mut on_front: impl FnMut(&[State]) -> ControlFlow<()>,
) -> Minutes {
    let mut minutes = vec![DRY; dungeon.state_count()];
    for &source in &sources {
        minutes[dungeon.state_index(source)] = 0;
    }
    let (mut front, mut next_front) = (sources, Vec::new());
    let mut minute = 0;
    while !front.is_empty() && on_front(&front).is_continue() {
        minute += 1;
        for state in front.drain(..) {
            next_to(state).for_each(|next| {
                let reached = &mut minutes[dungeon.state_index(next)];
                if *reached == DRY {
                    *reached = minute;
                    next_front.push(next);
                }
            });
        }
        std::mem::swap(&mut front, &mut next_front);
    }
    Minutes(minutes)
}
