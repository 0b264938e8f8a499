//! The open level. It lives in its draft, edited or not, and nowhere else.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{Attempt, Place};
use crate::{
    draft::{Draft, ToolState},
    dungeon::{Dungeon, Fault, Level, State, Tile},
    formats::printable,
    store::{Entry, LevelFile, Origin, shown_name},
};

pub(crate) struct OpenLevel {
    pub draft: Draft,
    pub tools: ToolState,
    pub origin: Origin,
    pub attempt: Option<Attempt>,
    /// The player's, while a pasted route has its place.
    pub(super) own_attempt: Option<Attempt>,
    pub(super) place: Option<Place>,
    /// What it is called while it has no name.
    pub(super) nameless_title: String,
    /// The fingerprint that it was opened to be played with. A run in any other version is a playtest.
    pub(super) played_as: Option<String>,
    pub(super) file_is_gone: bool,
    /// The generator made it, and can make another like it.
    pub(super) is_random: bool,
    /// The dark was chosen for this level of the campaign.
    pub(super) is_dark: bool,
    /// What is shown in its place: a version whose start or exit was dragged in Watch, or the level of a pasted run.
    what_if: Option<Level>,
    /// Where a playtest began, if not at the start.
    test_start: Option<State>,
    /// What it was when it was pasted.
    pub(super) as_pasted: Option<Level>,
    /// The folder that a new level was begun in.
    pub(super) meant_for: Option<PathBuf>,
    /// A program's answer, and the version of the draft that it is about.
    claimed: Option<(i64, u64)>,
    serial: u64,
}

fn next_serial() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Relaxed)
}

impl OpenLevel {
    pub(super) fn new(Entry { title, level, origin }: Entry, place: Option<Place>) -> Self {
        let cursor = level.grid.find(Tile::Start).next().unwrap_or_default();
        Self {
            tools: ToolState::new(cursor),
            draft: Draft::new(level),
            origin,
            attempt: None,
            own_attempt: None,
            place,
            nameless_title: title,
            played_as: None,
            file_is_gone: false,
            is_random: false,
            is_dark: false,
            what_if: None,
            test_start: None,
            as_pasted: None,
            meant_for: None,
            claimed: None,
            serial: next_serial(),
        }
    }

    /// That of the level on show.
    pub fn title(&self) -> String {
        self.title_of(self.shown())
    }

    /// The level on show, with a name even if it has none of its own. A shipped one keeps its English name.
    pub fn named_level(&self) -> Level {
        let level = self.shown();
        let name = if level.name.trim().is_empty() { &self.nameless_title } else { &level.name };
        Level { name: name.clone(), ..level.clone() }
    }

    pub(super) fn title_of_the_draft(&self) -> String {
        self.title_of(self.draft.level())
    }

    fn title_of(&self, level: &Level) -> String {
        match shown_name(level).trim() {
            "" => self.nameless_title.clone(),
            name => printable(name),
        }
    }

    /// Where Save writes. A built-in or imported level has none, and so is edited as a copy.
    pub fn file(&self) -> Option<&LevelFile> {
        if let Origin::Own(file) = &self.origin { Some(file) } else { None }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.draft.has_unsaved_work() || self.file_is_gone
    }

    /// A maze that was only pasted is still where it was copied from, and its run has a copy too.
    pub(super) fn needs_recovery_copy(&self) -> bool {
        let is_as_pasted = self.origin == Origin::Loose && self.as_pasted.as_ref() == Some(self.draft.level());
        self.has_unsaved_work() && !is_as_pasted
    }

    pub(super) fn dungeon(&self) -> Result<Dungeon, Fault> {
        let dungeon = Dungeon::new(self.draft.level().clone()).map_err(|faults| faults[0])?;
        Ok(self.test_start.into_iter().fold(dungeon, Dungeon::starting_in))
    }

    pub fn test_start(&self) -> Option<State> {
        self.test_start
    }

    /// A run from one beginning does not go on from another.
    pub(super) fn test_from(&mut self, state: Option<State>) {
        if self.test_start.is_some() || state.is_some() {
            self.test_start = state;
            self.attempt = None;
            self.serial = next_serial();
        }
    }

    pub(super) fn shown(&self) -> &Level {
        self.what_if.as_ref().unwrap_or(self.draft.level())
    }

    /// Differs whenever the level on show does.
    pub(super) fn version(&self) -> [u64; 2] {
        [self.serial, self.draft.version()]
    }

    pub(super) fn claim(&mut self, answer: i64) {
        self.claimed = Some((answer, self.draft.version()));
    }

    /// What a student's program answered for the level on show.
    pub fn claimed_answer(&self) -> Option<i64> {
        let (answer, version) = self.claimed?;
        (version == self.draft.version() && !self.is_supposed()).then_some(answer)
    }

    /// Whether another version is on show in the level's place.
    pub fn is_supposed(&self) -> bool {
        self.what_if.is_some()
    }

    pub(super) fn suppose(&mut self, what_if: Option<Level>) {
        if self.what_if.is_some() || what_if.is_some() {
            self.what_if = what_if;
            self.serial = next_serial();
        }
    }

    /// For when the button will be let go elsewhere.
    pub(super) fn drop_stroke(&mut self) {
        if self.tools.is_in_stroke() {
            self.tools.cancel();
        }
        self.draft.end_step();
    }
}
