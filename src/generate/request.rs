//! What is asked of the generator, and why it may not be possible.

use std::ops::RangeInclusive;

use crate::{
    dungeon::{Exits, Key, MAX_STATES, Size},
    search::Grade,
};

/// The kind of dungeon to make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Winding corridors with some loops.
    #[default]
    Maze,
    /// Open, rounded hollows.
    Caves,
    /// Rooms joined by corridors and shafts.
    Rooms,
}

impl Style {
    pub(crate) const ALL: [Self; 3] = [Self::Maze, Self::Caves, Self::Rooms];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Maze => "Maze",
            Self::Caves => "Caves",
            Self::Rooms => "Rooms",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Request {
    pub size: Size,
    pub seed: String,
    pub style: Style,
    pub minutes: Option<RangeInclusive<u32>>,
    pub keys: usize,
    pub trapped: bool,
    /// With border exits, the way out is one gap in the outer wall.
    pub exits: Exits,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unmet {
    #[error("the size leaves no room for a start and an exit")]
    NoRoom,
    #[error("the size leaves no room for {0} key(s) that are really needed")]
    Keys(usize),
    #[error("there are only 4 different keys")]
    TooManyKeys,
    #[error("that many keys in a level of that size pass the limit of 2^27 search states")]
    TooManyStates,
    #[error("the size leaves no room to trap the player")]
    Trap,
    #[error("a trapped level has no minutes to ask for")]
    TrappedWithMinutes,
    #[error("no escape of {} to {} minutes was found; the closest takes {closest}", wanted.start(), wanted.end())]
    Minutes { wanted: RangeInclusive<u32>, closest: u32 },
    #[error("an escape from a level of that size with that many keys takes from {least} to fewer than {most} minutes")]
    MinutesOutOfReach { least: usize, most: usize },
    #[error("the size leaves no room for the pieces")]
    NoRoomForPieces,
    #[error("those pieces alone make a maze and no puzzle")]
    NothingMoves,
    #[error("no {} puzzle was found that needs all its pieces", .0.name())]
    Grade(Grade),
}

impl Unmet {
    pub fn mend(&self) -> &'static str {
        match self {
            Self::NoRoom | Self::Trap | Self::NoRoomForPieces => "ask for a larger size",
            Self::NothingMoves => "add the minotaur, boulders or levers",
            Self::Grade(_) => "ask for less: fewer kinds of piece, or an easier grade. The minotaur makes the deepest",
            Self::Keys(_) => "ask for a larger size or fewer keys",
            Self::TooManyKeys | Self::TooManyStates => "ask for fewer keys",
            Self::TrappedWithMinutes => "ask for minutes or for a trap, not both",
            Self::Minutes { .. } | Self::MinutesOutOfReach { .. } => {
                "change the minutes or the size; mazes give the longest routes"
            }
        }
    }

    /// Of two failed attempts, the one that got further.
    pub(super) fn or_closer(self, other: Self) -> Self {
        let miss = |unmet: &Self| match unmet {
            Self::Minutes { wanted, closest } => {
                u64::from(closest.abs_diff(*wanted.start()).min(closest.abs_diff(*wanted.end())))
            }
            Self::NoRoom => u64::MAX,
            _ => u64::MAX - 1,
        };
        std::cmp::min_by_key(self, other, miss)
    }
}

impl Request {
    pub(super) fn name(&self) -> String {
        format!("{} {}", self.style.name(), self.seed)
    }

    /// Refuses at once what no attempt could meet.
    pub(super) fn check(&self) -> Result<(), Unmet> {
        if self.keys > Key::ALL.len() {
            return Err(Unmet::TooManyKeys);
        }
        let cells = self.size.cells();
        let least = 1 + 2 * self.keys;
        let most = cells * (self.keys + 1);
        match &self.minutes {
            _ if cells << self.keys > MAX_STATES => Err(Unmet::TooManyStates),
            _ if cells < 2 => Err(Unmet::NoRoom),
            _ if cells <= least => Err(Unmet::Keys(self.keys)),
            Some(_) if self.trapped => Err(Unmet::TrappedWithMinutes),
            Some(wanted) if (*wanted.end() as usize) < least || *wanted.start() as usize >= most => {
                Err(Unmet::MinutesOutOfReach { least, most })
            }
            _ => Ok(()),
        }
    }
}

/// Reads `5x21x21`, or `21x21` for one floor.
pub(crate) fn parse_size(text: &str) -> Result<[u64; 3], &'static str> {
    let sides: Option<Vec<u64>> = text.split(['x', 'X', '×']).map(|side| side.trim().parse().ok()).collect();
    match sides.as_deref() {
        Some(&[floors, rows, columns]) => Ok([floors, rows, columns]),
        Some(&[rows, columns]) => Ok([1, rows, columns]),
        _ => Err("write a size as floors x rows x columns, such as 5x21x21"),
    }
}

/// Reads `60..80`, with both ends included, or one number.
pub(crate) fn parse_minutes(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    match (least.trim().parse(), most.trim_start_matches('=').trim().parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err("write minutes as a number, or as the least and the most, such as 60..80"),
    }
}
