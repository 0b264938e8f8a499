//! The puzzle of the day, which depends on the date alone.

use jiff::civil::Date;

use super::{PuzzleOrder, make_puzzle};
use crate::{
    dungeon::Level,
    generate::Unmet,
    search::{Grade, Progress},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily(pub Date);

impl Daily {
    /// By the local calendar.
    pub fn today() -> Self {
        Self(jiff::ZonedDateTime::now().date())
    }

    /// The day whose puzzle has this name.
    pub fn named(name: &str) -> Option<Self> {
        name.strip_prefix("Daily ")?.parse().ok().map(Self).filter(|daily| daily.name() == name)
    }

    pub fn name(self) -> String {
        format!("Daily {}", self.0)
    }

    /// The week grows harder from Monday.
    pub fn grade(self) -> Grade {
        match self.0.weekday().to_monday_one_offset() {
            1..=2 => Grade::Easy,
            3..=5 => Grade::Medium,
            _ => Grade::Hard,
        }
    }

    pub fn make(self, progress: &Progress) -> Result<Level, Unmet> {
        let level = make_puzzle(&PuzzleOrder::new(self.0.to_string(), self.grade()), progress)?;
        let notes =
            format!("{}’s puzzle, the same for everyone. Graded {}.", self.0.strftime("%A"), self.grade().name());
        Ok(Level { name: self.name(), notes, ..level })
    }
}
