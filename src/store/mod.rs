//! Where levels, settings and progress come from and go to.

mod built_in;
mod home;
mod kept_runs;
mod level_file;
pub(crate) mod level_folder;
mod loading;
mod pack;
mod player_progress;
mod reading;
mod recovery;
mod safe_file;
mod settings;
mod stored;
#[cfg(test)]
mod version_1;

pub(crate) use built_in::{Lesson, built_in_packs, shown_hint, shown_name, shown_notes, side_rooms};
pub(crate) use home::Home;
pub(crate) use kept_runs::{KeptRun, KeptRuns};
pub(crate) use level_file::{LevelFile, Overwrite, file_stem_for, folder_name_for, stamp};
pub(crate) use level_folder::stem;
pub(crate) use loading::{Loaded, Unplayable};
pub(crate) use pack::{Entry, Keeping, Origin, Pack};
#[cfg(test)]
use player_progress::PausedRun;
pub(crate) use player_progress::{Award, PlayerProgress, fingerprint};
pub(crate) use reading::Reading;
pub(crate) use recovery::{Orphan, Recovery, Unsaved};
pub(crate) use safe_file::{SafeFile, write_safely, write_with_folder};
pub(crate) use settings::{Placement, Quality, Setting, Settings};
pub(crate) use stored::Stored;
