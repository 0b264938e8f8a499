//! What the benchmark needs of the crate's insides. It is not part of the library's promise.

use crate::{
    api::Level,
    dungeon::{AtExit, Direction, State},
    itinerary::Itinerary,
    search::{ExitDistances, Progress, verdict},
};

/// A state of a level, for another crate's search.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node(State);

impl Node {
    /// Where a run begins.
    pub fn start(level: &Level) -> Self {
        Self(level.dungeon.start())
    }

    /// Through the step function, called as the flood calls it.
    pub fn next(self, level: &Level) -> impl Iterator<Item = Self> {
        let mut next = [self; Direction::WITH_WAIT.len()];
        let mut count = 0;
        level.dungeon.for_each_move(self.0, AtExit::End, |_, state| (next[count], count) = (Self(state), count + 1));
        next.into_iter().take(count)
    }

    /// Whether the run ends here.
    pub fn is_exit(self, level: &Level) -> bool {
        level.dungeon.is_exit(self.0.cell)
    }
}

/// Searches afresh as `solve` does, or `for_hints` as the window does. Returns how many states it took up.
pub fn states_reached(level: &Level, for_hints: bool) -> Option<usize> {
    let progress = Progress::default();
    let searched = if for_hints {
        ExitDistances::new(level.dungeon.clone(), &progress).map(drop)
    } else {
        verdict(&level.dungeon, &progress).map(drop)
    };
    searched.ok().map(|()| progress.states())
}

/// Finds the route, and returns what then chooses its camera and simplifies it for the whole view. That tells whether it
/// was simplified.
#[cfg(feature = "app")]
pub fn camera_chooser(level: &Level) -> Option<impl Fn() -> bool> {
    let exit_distances = ExitDistances::new(level.dungeon.clone(), &Progress::default()).ok()?;
    let route = std::sync::Arc::new(Itinerary::shortest(&exit_distances, level.dungeon.start(), Itinerary::MOST_STEPS));
    Some(move || crate::app::Tube::new(route.clone(), Some(&exit_distances), None).is_simplified())
}
