//! Places in a dungeon and the six ways between them.

use std::{fmt, str::FromStr};

use super::Size;

/// One unit cube, as `floor,row,column`, each counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub(crate) floor: u32,
    pub(crate) row: u32,
    pub(crate) column: u32,
}

impl Cell {
    pub(crate) const fn new(floor: u32, row: u32, column: u32) -> Self {
        Self { floor, row, column }
    }

    /// The floor, counted from the bottom.
    pub fn floor(self) -> u32 {
        self.floor
    }

    /// The row, counted from the north.
    pub fn row(self) -> u32 {
        self.row
    }

    /// The column, counted from the west.
    pub fn column(self) -> u32 {
        self.column
    }

    pub(crate) fn to_array(self) -> [u32; 3] {
        [self.floor, self.row, self.column]
    }

    /// The number of moves to `other` if there were no rock.
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.floor.abs_diff(other.floor) + self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{}", self.floor, self.row, self.column)
    }
}

/// A cell as someone typed it: it may lie outside the level, and leave out the floor of a one-floor level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TypedCell {
    pub floor: Option<i64>,
    pub row: i64,
    pub column: i64,
}

impl TypedCell {
    pub fn from_numbers(numbers: &[i64]) -> Option<Self> {
        match *numbers {
            [row, column] => Some(Self { floor: None, row, column }),
            [floor, row, column] => Some(Self { floor: Some(floor), row, column }),
            _ => None,
        }
    }

    /// The cell that it names in a level of this size, if it names one.
    pub fn within(self, size: Size) -> Option<Cell> {
        let floor = self.floor.or((size.floors() == 1).then_some(0))?;
        let cell = Cell::new(floor.try_into().ok()?, self.row.try_into().ok()?, self.column.try_into().ok()?);
        size.contains(cell).then_some(cell)
    }
}

impl FromStr for TypedCell {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers: Option<Vec<i64>> =
            text.trim_matches(['[', ']', '(', ')', ' ']).split(',').map(|number| number.trim().parse().ok()).collect();
        numbers
            .and_then(|numbers| Self::from_numbers(&numbers))
            .ok_or("write a cell as floor,row,column or row,column, each counted from 0")
    }
}

/// One of the six moves, or a wait. Each takes a minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// Row − 1.
    North,
    /// Column + 1.
    East,
    /// Row + 1.
    South,
    /// Column − 1.
    West,
    /// Floor + 1.
    Up,
    /// Floor − 1.
    Down,
    /// Stays in place. Only a level with a minotaur has it.
    Wait,
}

impl Direction {
    pub(crate) const ALL: [Self; 6] = [Self::North, Self::East, Self::South, Self::West, Self::Up, Self::Down];
    pub(crate) const WITH_WAIT: [Self; 7] =
        [Self::North, Self::East, Self::South, Self::West, Self::Up, Self::Down, Self::Wait];
    /// Clockwise, seen from above.
    pub(crate) const COMPASS: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The move's letter in a route: one of `NESWUD`, or `P` for a wait.
    pub fn letter(self) -> char {
        char::from(b"NESWUDP"[self as usize])
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
            Self::Up => "up",
            Self::Down => "down",
            Self::Wait => "nowhere",
        }
    }

    #[inline]
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::East => Self::West,
            Self::South => Self::North,
            Self::West => Self::East,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Wait => Self::Wait,
        }
    }

    /// The change in floor, row and column.
    #[inline]
    pub(crate) fn offset(self) -> [i32; 3] {
        match self {
            Self::North => [0, -1, 0],
            Self::East => [0, 0, 1],
            Self::South => [0, 1, 0],
            Self::West => [0, 0, -1],
            Self::Up => [1, 0, 0],
            Self::Down => [-1, 0, 0],
            Self::Wait => [0, 0, 0],
        }
    }

    /// This direction after `quarters` clockwise turns about the vertical.
    pub(crate) fn turned(self, quarters: usize) -> Self {
        match self {
            Self::Up | Self::Down | Self::Wait => self,
            _ => Self::COMPASS[(self as usize + quarters) % 4],
        }
    }

    /// Reads moves as people type them: in either case, and with spaces or commas between.
    pub(crate) fn read_all(letters: &str) -> Result<Vec<Self>, String> {
        let read = |(place, letter): (usize, char)| {
            let known = Self::WITH_WAIT.into_iter().find(|direction| direction.letter().eq_ignore_ascii_case(&letter));
            known.ok_or_else(|| format!("move {}, {letter:?}, is not one of N, E, S, W, U, D and P", place + 1))
        };
        letters.chars().filter(|&c| !c.is_whitespace() && c != ',').enumerate().map(read).collect()
    }

    pub(crate) fn spell(route: &[Self]) -> String {
        route.iter().map(|direction| direction.letter()).collect()
    }
}
