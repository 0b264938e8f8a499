//! How far a search has come, and whether it is still wanted.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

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
