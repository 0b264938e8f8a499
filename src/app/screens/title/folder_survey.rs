//! All that My levels needs to know of the disk. It is found out on another thread.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    time::SystemTime,
};

use crate::store::{
    level_folder::{self, Listing},
    stamp,
};

/// A file's length, and when it was last changed.
pub(super) type Stamp = Option<(u64, Option<SystemTime>)>;

#[derive(Default)]
pub(super) struct FolderSurvey {
    pub listing: Listing,
    /// Of all that is in the folder.
    pub stamps: HashMap<PathBuf, Stamp>,
    /// The folders that a level can be moved to.
    pub packs: Vec<PathBuf>,
    /// Those that still exist, each with whether it is a folder.
    pub recent: Vec<(PathBuf, bool)>,
}

impl FolderSurvey {
    /// A listing reads every level, so the `last` one stays for as long as no file has changed.
    pub fn of(folder: &Path, home: &Path, recent: &[PathBuf], last: &Self) -> Self {
        let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let stamps = HashMap::from_iter(paths.map(|path| (path.clone(), stamp(&path))));
        let listing =
            if stamps == last.stamps { last.listing.clone() } else { level_folder::list(folder).unwrap_or_default() };
        let mut packs = vec![home.to_owned()];
        if folder != home {
            packs.extend(level_folder::folders_in(home).unwrap_or_default());
        }
        packs.extend(listing.folders.iter().cloned());
        packs.retain(|pack| pack != folder);
        let recent = recent.iter().filter(|path| path.exists()).map(|path| (path.clone(), path.is_dir())).collect();
        Self { listing, stamps, packs, recent }
    }
}
