//! The shortest way from the start to the nearest exit.

use std::{fmt, ops::ControlFlow};

use super::{Progress, StateSpace, fast, flood::Minutes, reached, space::from_start};
use crate::dungeon::{AtExit, Cell, Direction, Dungeon, Fault, State};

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
    Ok(if dungeon.is_plain() {
        Verdict(fast::minutes(dungeon))
    } else {
        Verdict::of(general_escape(dungeon, progress)?.as_ref())
    })
}

/// Fails only where heavy things make too many states before any exit is met.
pub(crate) fn shortest_escape(dungeon: &Dungeon, progress: &Progress) -> Result<Option<Escape>, Fault> {
    if dungeon.is_plain() { Ok(fast::escape(dungeon)) } else { general_escape(dungeon, progress) }
}

/// Searches through the step function, and so knows every tile.
pub(super) fn general_escape(dungeon: &Dungeon, progress: &Progress) -> Result<Option<Escape>, Fault> {
    if dungeon.has_heavy_things() {
        return reached::escape(dungeon, progress);
    }
    let mut escaped = None;
    let minutes = from_start(dungeon, |front| {
        escaped = front.iter().copied().find(|state| dungeon.is_exit(state.cell));
        if escaped.is_some() { ControlFlow::Break(()) } else { progress.advance(front.len()) }
    });
    let space = StateSpace::new(dungeon.clone(), AtExit::End, progress)?;
    Ok(escaped.map(|end| Escape { route: trace_back(&space, &minutes, end.into()), exit: end.cell }))
}

/// The moves by which a flood from the start came to `end`.
pub(super) fn trace_back(space: &StateSpace, minutes: &Minutes, end: State) -> Vec<Direction> {
    let minute_of = |state| minutes.get(space.number(state)?);
    let mut state = end;
    let back = |minute| {
        let mut first = None;
        space.for_each_arrival(state, |from, direction| {
            first = first.or((minute_of(from) == Some(minute)).then_some((from, direction)))
        });
        let direction;
        (state, direction) = first?;
        Some(direction)
    };
    let mut route: Vec<Direction> = (0..minute_of(end).unwrap_or(0)).rev().map_while(back).collect();
    route.reverse();
    route
}
