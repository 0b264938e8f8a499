//! The player's best escapes.

use std::{collections::BTreeMap, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::stored::Versioned;
use crate::{
    dungeon::{Direction, Exits, Level, fnv1a},
    run::{Medal, Run},
};

/// Names a level by what decides its answer, so a best time follows a level through a rename and is lost by an edit.
pub(crate) fn fingerprint(level: &Level) -> String {
    let [floors, rows, columns] = level.size().sides();
    let exits = if level.exits == Exits::Border { "border" } else { "marked" };
    format!("{floors}x{rows}x{columns}-{exits}-fnv1a64-{:016x}", fnv1a(level.grid.symbols()))
}

/// The fastest escapes from one level, as their moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Best {
    alone: Option<String>,
    assisted: Option<String>,
}

/// An unfinished run, as this file held them before they had files of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PausedRun {
    pub title: String,
    pub fingerprint: String,
    /// The file or folder that it was opened from.
    pub path: Option<PathBuf>,
    /// The level's text, unless it is built in or very large, for when no file holds it.
    pub level: Option<String>,
    pub moves: String,
    pub assisted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PlayerProgress {
    /// An older file is written back as the present version.
    #[serde(skip_deserializing)]
    version: u32,
    /// By each level's fingerprint.
    best: BTreeMap<String, Best>,
    /// The latest unfinished run, until `KeptRuns` has taken it over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) paused: Option<PausedRun>,
    /// Those of other levels, the latest last. Version 1 has none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<PausedRun>,
}

impl Default for PlayerProgress {
    fn default() -> Self {
        Self { version: Self::VERSION, best: BTreeMap::new(), paused: None, earlier: Vec::new() }
    }
}

impl Versioned for PlayerProgress {
    const VERSION: u32 = 2;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Award {
    pub medal: Medal,
    pub assisted: bool,
}

impl PlayerProgress {
    pub fn record(&mut self, run: &Run, assisted: bool) {
        let level = fingerprint(run.dungeon().level());

        let best = self.best.entry(level).or_default();
        let slot = if assisted { &mut best.assisted } else { &mut best.alone };
        if slot.as_ref().is_none_or(|moves| run.moves().len() < moves.len()) {
            *slot = Some(Direction::spell(run.moves()));
        }
    }

    /// The fewest minutes in which a level was escaped, with help or without.
    pub fn best_minutes(&self, fingerprint: &str) -> Option<usize> {
        let best = self.best.get(fingerprint)?;
        best.alone.iter().chain(&best.assisted).map(String::len).min()
    }

    /// The latest comes last.
    pub(super) fn runs_in_order(&self) -> impl Iterator<Item = &PausedRun> {
        self.earlier.iter().chain(&self.paused)
    }

    pub(super) fn clear_runs(&mut self) {
        self.paused = None;
        self.earlier.clear();
    }

    pub fn levels_escaped(&self) -> usize {
        self.best.len()
    }

    pub fn has_escaped(&self, fingerprint: &str) -> bool {
        self.best.contains_key(fingerprint)
    }

    /// The best medal on a level whose shortest escape takes `optimum`. Of two equal ones, that won alone.
    pub fn award(&self, fingerprint: &str, optimum: u32) -> Option<Award> {
        let best = self.best.get(fingerprint)?;
        let award = |moves: &Option<String>, assisted| {
            Some(Award { medal: Medal::earned(moves.as_ref()?.len() as u32, optimum), assisted })
        };
        [award(&best.assisted, true), award(&best.alone, false)].into_iter().flatten().max_by_key(|award| award.medal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::{dungeon, level};

    #[test]
    fn only_a_better_time_replaces_a_best_and_help_is_remembered() {
        let mut progress = PlayerProgress::default();
        let mut escape = |moves, assisted| {
            progress.record(&Run::replay(dungeon(".S.E"), moves).unwrap(), assisted);
            progress.award(&fingerprint(&level(".S.E")), 2).map(|award| (award.medal, award.assisted)).unwrap()
        };
        assert_eq!(escape("WEEE", false), (Medal::Bronze, false));
        assert_eq!(escape("EE", true), (Medal::Gold, true));
        assert_eq!(escape("EE", false), (Medal::Gold, false));
        assert_eq!(escape("WEEE", false), (Medal::Gold, false));
    }

    #[test]
    fn a_best_time_is_tied_to_the_content_and_not_the_name() {
        let renamed = Level { name: "New".into(), ..level("S.E") };
        assert_eq!(fingerprint(&renamed), fingerprint(&level("S.E")));
        assert_ne!(fingerprint(&level("S./.E")), fingerprint(&level("S..E")));
    }
}
