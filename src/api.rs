//! The library's public surface. Everything here is a promise, so it is small and opaque.

use std::{fmt, ops::RangeInclusive};

use crate::{
    dungeon::{Cell, CellLimit, Direction, Dungeon, Exits, Fault, Size},
    formats::{Diagnostic, Found, Input, ReadOptions, Reader, ron_text},
    generate::{Request, Style, generate},
    search::{Escape, Progress, Verdict, shortest_escape},
};

/// A level that can be solved: it has one start and a rule for its exits.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) dungeon: Dungeon,
    /// Only a search shows that a level with heavy things can be solved, so theirs is kept.
    solution: Option<Solution>,
}

impl Level {
    fn new(dungeon: Dungeon) -> Result<Self, Fault> {
        let search = || shortest_escape(&dungeon, &Progress::default()).map(Solution);
        Ok(Self { solution: dungeon.has_heavy_things().then(search).transpose()?, dungeon })
    }

    /// Reads every level in the contents of a file, recognising its format.
    ///
    /// # Errors
    ///
    /// If the contents are not levels, or a level lacks its start, its exit or half of a portal pair. A level
    /// with a minotaur or boulders is searched here, and refused if it has too many states to be solved.
    pub fn read_all(contents: impl AsRef<[u8]>) -> Result<Vec<Self>, Error> {
        let reader = Reader::new(Input::memory(contents.as_ref()), &ReadOptions::default()).map_err(Error)?;
        let level = |found: Found| Self::new(found.dungeon()?).map_err(|fault| found.explain(fault));
        reader.map(|found| level(found?)).collect::<Result<_, _>>().map_err(Error)
    }

    /// The level's name, which may be empty.
    pub fn name(&self) -> &str {
        &self.dungeon.level().name
    }

    /// Floors, rows and columns.
    pub fn size(&self) -> [u32; 3] {
        self.dungeon.size().sides()
    }

    /// Where the player starts.
    pub fn start(&self) -> Cell {
        self.dungeon.start().cell
    }

    /// The level as the text of a level file.
    pub fn to_ron(&self) -> String {
        ron_text(self.dungeon.level())
    }

    /// Finds a shortest way out.
    pub fn solve(&self) -> Solution {
        // Without heavy things a search cannot run out of room.
        self.solution
            .clone()
            .unwrap_or_else(|| Solution(shortest_escape(&self.dungeon, &Progress::default()).ok().flatten()))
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

    /// The moves of a shortest route. Which of several equally short ones is not promised. Where there is a
    /// minotaur it may hold [`Direction::Wait`].
    pub fn route(&self) -> Option<&[Direction]> {
        self.0.as_ref().map(|escape| escape.route.as_slice())
    }

    /// The exit that the route ends at.
    pub fn exit(&self) -> Option<Cell> {
        self.0.as_ref().map(|escape| escape.exit)
    }
}

/// Makes levels to order. The same order gives the same level on every platform and in every release.
///
/// ```
/// use undercroft::{Generator, Style};
///
/// let level = Generator::new([3, 15, 15], "my seed").style(Style::Maze).minutes(30..=40).generate()?;
/// assert!(matches!(level.solve().verdict().minutes(), Some(30..=40)));
/// # Ok::<(), undercroft::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    size: [u32; 3],
    seed: String,
    style: Style,
    minutes: Option<RangeInclusive<u32>>,
    keys: usize,
    trapped: bool,
}

impl Generator {
    /// Orders a maze of `[floors, rows, columns]` that can be escaped.
    pub fn new(size: [u32; 3], seed: impl Into<String>) -> Self {
        Self { size, seed: seed.into(), style: Style::default(), minutes: None, keys: 0, trapped: false }
    }

    /// Sets the kind of dungeon.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Sets how long the shortest escape must take.
    pub fn minutes(self, minutes: RangeInclusive<u32>) -> Self {
        Self { minutes: Some(minutes), ..self }
    }

    /// Adds up to four keys, each of which is needed.
    pub fn keys(self, keys: usize) -> Self {
        Self { keys, ..self }
    }

    /// Asks for a level with no way out.
    pub fn trapped(self) -> Self {
        Self { trapped: true, ..self }
    }

    /// Makes the level.
    ///
    /// # Errors
    ///
    /// If the order cannot be met. The error says which demand failed.
    pub fn generate(&self) -> Result<Level, Error> {
        let Self { size, seed, style, minutes, keys, trapped } = self.clone();
        let size = Size::new(size.map(u64::from), CellLimit::CommandLine).map_err(|error| Error(error.into()))?;
        let level = generate(
            &Request { size, seed, style, minutes, keys, trapped, exits: Exits::Marked },
            0,
            &Progress::default(),
        )
        .map_err(|unmet| Error(Diagnostic::error(&unmet, unmet.mend())))?;
        let level = Dungeon::new(level).map_err(|faults| faults[0]).and_then(Level::new);
        level.map_err(|fault| Error(Diagnostic::error(fault, fault.mend())))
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
