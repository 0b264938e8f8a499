//! The breadth-first flood. It reaches states in order of minutes, so the first time is the shortest.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

const DRY: u32 = u32::MAX;

/// Lets another thread watch a long search, and stop it.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    states: AtomicUsize,
    /// For work that is not one search: the thousandths of it that are done.
    done: AtomicUsize,
    cancelled: AtomicBool,
}

impl Progress {
    pub fn states(&self) -> usize {
        self.states.load(Relaxed)
    }

    pub fn share_done(&self) -> f32 {
        self.done.load(Relaxed) as f32 / 1000.0
    }

    pub fn set_share_done(&self, share: f32) {
        self.done.store((share * 1000.0) as usize, Relaxed);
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

/// The minute at which a flood reached each state, by its number.
#[derive(Debug)]
pub(super) struct Minutes(pub Vec<u32>);

impl Minutes {
    pub fn get(&self, number: usize) -> Option<u32> {
        Some(self.0[number]).filter(|&minute| minute != DRY)
    }
}

/// The states of the coming minute.
pub(super) struct NextFront<T, Number> {
    minutes: Vec<u32>,
    minute: u32,
    states: Vec<T>,
    number: Number,
}

impl<T: Copy, Number: Fn(T) -> usize> NextFront<T, Number> {
    #[inline(always)]
    pub fn reach(&mut self, state: T) {
        let reached = &mut self.minutes[(self.number)(state)];
        if *reached == DRY {
            *reached = self.minute;
            self.states.push(state);
        }
    }
}

/// Spreads from `sources` a minute at a time, over states that `number` puts below `count`. `on_front` sees the
/// states of each minute and may end the flood.
pub(super) fn flood<T: Copy, Number: Fn(T) -> usize>(
    count: usize,
    sources: Vec<T>,
    number: Number,
    spread: impl Fn(T, &mut NextFront<T, Number>),
    mut on_front: impl FnMut(&[T]) -> ControlFlow<()>,
) -> Minutes {
    let mut next = NextFront { minutes: vec![DRY; count], minute: 0, states: Vec::new(), number };
    sources.into_iter().for_each(|source| next.reach(source));
    let mut front = Vec::new();
    while !next.states.is_empty() && on_front(&next.states).is_continue() {
        std::mem::swap(&mut front, &mut next.states);
        next.minute += 1;
        front.drain(..).for_each(|state| spread(state, &mut next));
    }
    Minutes(next.minutes)
}
