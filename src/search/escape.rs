//! The shortest way from the start to the nearest exit.

use std::fmt;

use super::{Progress, reached, words};
use crate::dungeon::{Cell, Direction, Dungeon, Fault};

/// The answer to a dungeon. It prints as `Escaped in 11 minute(s).` or `Trapped!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict(pub(crate) Option<u32>);

impl Verdict {
    /// The minutes of the shortest escape, or `None` when trapped.
    pub fn minutes(self) -> Option<u32> {
        self.0
    }

    pub(crate) fn of(escape: Option<&Escape>) -> Self {
        Self(escape.map(|escape| escape.route.len() as u32))
    }

    pub(crate) fn number(self) -> i64 {
        self.0.map_or(-1, i64::from)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(minutes) => write!(f, "Escaped in {minutes} minute(s)."),
            None => f.write_str("Trapped!"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Escape {
    pub route: Vec<Direction>,
    pub exit: Cell,
}

/// The verdict alone, which is quicker than the route.
pub(crate) fn verdict(dungeon: &Dungeon, progress: &Progress) -> Result<Verdict, Fault> {
    Ok(if dungeon.has_heavy_things() {
        Verdict::of(reached::escape(dungeon, progress)?.as_ref())
    } else {
        Verdict(words::minutes(dungeon, progress))
    })
}

/// The verdict, where it can be had in much less time than a flood takes.
pub(crate) fn verdict_at_once(dungeon: &Dungeon) -> Option<Verdict> {
    words::minutes_at_once(dungeon).map(Verdict)
}

/// Fails only where heavy things make too many states before any exit is met.
pub(crate) fn shortest_escape(dungeon: &Dungeon, progress: &Progress) -> Result<Option<Escape>, Fault> {
    if dungeon.has_heavy_things() { reached::escape(dungeon, progress) } else { Ok(words::escape(dungeon, progress)) }
}
