//! The shortest way from the start to the nearest exit.

use std::{fmt, ops::ControlFlow};

use super::{
    fast,
    flood::{Minutes, Progress, flood},
};
use crate::dungeon::{Cell, Direction, Dungeon, State};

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
pub(crate) fn verdict(dungeon: &Dungeon, progress: &Progress) -> Verdict {
    if dungeon.is_plain() {
        Verdict(fast::minutes(dungeon))
    } else {
        Verdict::of(general_escape(dungeon, progress).as_ref())
    }
}

pub(crate) fn shortest_escape(dungeon: &Dungeon, progress: &Progress) -> Option<Escape> {
    if dungeon.is_plain() { fast::escape(dungeon) } else { general_escape(dungeon, progress) }
}

/// Searches through the step function, and so knows every tile.
pub(super) fn general_escape(dungeon: &Dungeon, progress: &Progress) -> Option<Escape> {
    let mut escaped = None;
    let minutes = flood(
        dungeon,
        vec![dungeon.start()],
        |state| dungeon.moves(state).map(|(_, next)| next),
        |front| {
            escaped = front.iter().copied().find(|state| dungeon.is_exit(state.cell));
            if escaped.is_some() { ControlFlow::Break(()) } else { progress.advance(front.len()) }
        },
    );
    let end = escaped?;
    Some(Escape { route: trace_back(dungeon, &minutes, end), exit: end.cell })
}

/// The moves by which a flood from the start came to `end`.
pub(super) fn trace_back(dungeon: &Dungeon, minutes: &Minutes, end: State) -> Vec<Direction> {
    let mut state = end;
    let mut route: Vec<Direction> = (0..minutes.get(dungeon, end).unwrap_or(0))
        .rev()
        .map_while(|minute| {
            let direction;
            (state, direction) =
                dungeon.arrivals(state).find(|&(from, _)| minutes.get(dungeon, from) == Some(minute))?;
            Some(direction)
        })
        .collect();
    route.reverse();
    route
}
