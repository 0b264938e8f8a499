//! The measures that tell a puzzle from a corridor. They are proxies, which no person's play has confirmed.

mod legs;
mod ramblers;
#[cfg(test)]
mod tests;
mod walks;

pub(crate) use walks::Walker;

use super::{MoveGraph, Progress, verdict};
use crate::dungeon::{Direction, Dungeon, Fault, Kind, Tile};

pub(super) const MOST_STATES: usize = 1 << 20;
pub(super) const RAMBLERS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level is too large to rate")]
pub(crate) struct TooLargeToRate;

impl From<Fault> for TooLargeToRate {
    fn from(_: Fault) -> Self {
        Self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub(crate) enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }

    pub fn least_legs(self) -> u32 {
        match self {
            Self::Easy => 4,
            Self::Medium => 8,
            Self::Hard => 12,
        }
    }

    /// Of 1,000.
    pub fn most_ramblers(self) -> u32 {
        match self {
            Self::Easy => 500,
            Self::Medium => 50,
            Self::Hard => 5,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub minutes: u32,
    /// The fewest "go there" instructions that get a player out.
    pub legs: u32,
    /// How many of 1,000 players with no plan stumble out.
    pub ramblers: u32,
    pub peeks: u32,
    pub states: usize,
    pub idle: Vec<Kind>,
}

impl Rating {
    /// A puzzle with more of either is a chore.
    pub const MOST_MINUTES: u32 = 70;
    pub const MOST_PEEKS: u32 = 4;

    /// The measures tell how hard it is to plan for things that move. In a maze they would only tell its length.
    pub fn suits(dungeon: &Dungeon) -> bool {
        dungeon.has_heavy_things() || dungeon.level().grid.features().any(|(_, tile)| matches!(tile, Tile::Gate { .. }))
    }

    /// A level with no way out has none.
    pub fn of(dungeon: &Dungeon, progress: &Progress) -> Result<Option<Self>, TooLargeToRate> {
        let graph = MoveGraph::new(dungeon, MOST_STATES, progress)?;
        let Some(route) = graph.route() else { return Ok(None) };
        let minutes = route.len() as u32;
        let mut walker = Walker::new(&graph, progress);
        Ok(Some(Self {
            minutes,
            legs: walker.fewest_legs(u32::MAX)?,
            ramblers: walker.ramblers(RAMBLERS)?,
            peeks: peeks(&route),
            states: graph.count(),
            idle: idle_kinds(dungeon, minutes, progress),
        }))
    }

    /// The highest that it meets on both legs and ramblers.
    pub fn grade(&self) -> Option<Grade> {
        Grade::ALL.into_iter().rfind(|grade| self.legs >= grade.least_legs() && self.ramblers <= grade.most_ramblers())
    }

    pub fn grade_name(&self) -> &'static str {
        self.grade().map_or("below Easy", Grade::name)
    }

    /// Whether it keeps the limits that stop a deep level from being a chore.
    pub fn is_lean(&self) -> bool {
        self.idle.is_empty()
            && self.minutes <= Self::MOST_MINUTES
            && self.peeks <= Self::MOST_PEEKS
            && self.states <= 20_000
    }
}

/// Changes of floor that a route takes straight back.
pub(crate) fn peeks(route: &[Direction]) -> u32 {
    use Direction::{Down, Up};
    route.array_windows().filter(|pair| matches!(pair, [Up, Down] | [Down, Up])).count() as u32
}

/// The kinds of piece that can become air without changing the `minutes` of the shortest escape.
pub(crate) fn idle_kinds(dungeon: &Dungeon, minutes: u32, progress: &Progress) -> Vec<Kind> {
    let minutes_without =
        |kind| verdict(&dungeon.without(|_, tile| Kind::of(tile) == Some(kind))?, progress).ok()?.minutes();
    dungeon.level().kinds().into_iter().filter(|&kind| minutes_without(kind) == Some(minutes)).collect()
}
