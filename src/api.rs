//! The library's public surface. Everything here is a promise, so it is small and opaque.

use std::fmt;

use crate::{
    dungeon::{Cell, Direction, Dungeon},
    formats::{Diagnostic, Input, ReadOptions, Reader},
    search::{Escape, Progress, Verdict, shortest_escape},
};

/// A level that can be solved: it has one start and a rule for its exits.
#[derive(Clone, Debug)]
pub struct Level(Dungeon);

impl Level {
    /// Reads every level in the contents of a file, recognising its format.
    ///
    /// # Errors
    ///
    /// If the contents are not levels, or a level lacks its start, its exit or half of a portal pair.
    pub fn read_all(contents: impl AsRef<[u8]>) -> Result<Vec<Self>, Error> {
        let reader = Reader::new(Input::memory(contents.as_ref()), &ReadOptions::default()).map_err(Error)?;
        reader.map(|found| found?.dungeon().map(Self)).collect::<Result<_, _>>().map_err(Error)
    }

    /// The level's name, which may be empty.
    pub fn name(&self) -> &str {
        &self.0.level().name
    }

    /// Floors, rows and columns.
    pub fn size(&self) -> [u32; 3] {
        self.0.size().sides()
    }

    /// Where the player starts.
    pub fn start(&self) -> Cell {
        self.0.start().cell
    }

    /// Finds a shortest way out.
    pub fn solve(&self) -> Solution {
        Solution(shortest_escape(&self.0, &Progress::default()))
    }
}

/// The outcome of [`Level::solve`].
#[derive(Clone, Debug)]
pub struct Solution(Option<Escape>);

impl Solution {
    /// How long the escape takes, if there is one.
    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.0.as_ref())
    }

    /// The moves of a shortest route. Which of several equally short ones is not promised.
    pub fn route(&self) -> Option<&[Direction]> {
        self.0.as_ref().map(|escape| escape.route.as_slice())
    }

    /// The exit that the route ends at.
    pub fn exit(&self) -> Option<Cell> {
        self.0.as_ref().map(|escape| escape.exit)
    }
}

/// Why a level could not be read or made. It prints the place, the cause and the mend.
#[derive(Clone, Debug)]
pub struct Error(Diagnostic);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}
