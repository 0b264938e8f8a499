//! A run of levels: a folder of files, or the dungeons of one file.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    LevelFile, file_stem_for, folder_name_for,
    level_folder::{free_name, place_width, stem},
    safe_file::begin_folder_in,
    write_safely,
};
use crate::{
    dungeon::Level,
    formats::{Bundle, Diagnostic, printable, ron_text, share_code},
    say,
    store::shown_name,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    BuiltIn,
    /// A RON file that holds just this level, and so may be saved over.
    Own(LevelFile),
    /// Another format, or a file read with flags that changed it. It is never saved over.
    Imported(PathBuf),
    /// Pasted or generated, and stored nowhere.
    Loose,
}

impl Origin {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Own(LevelFile { path, .. }) | Self::Imported(path) => Some(path),
            Self::BuiltIn | Self::Loose => None,
        }
    }

    pub fn path_mut(&mut self) -> Option<&mut PathBuf> {
        match self {
            Self::Own(LevelFile { path, .. }) | Self::Imported(path) => Some(path),
            Self::BuiltIn | Self::Loose => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// The level's name, or failing that its file's.
    pub title: String,
    pub level: Level,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub(crate) struct Pack {
    pub name: String,
    /// The file or folder that it was read from.
    pub path: Option<PathBuf>,
    pub entries: Vec<Entry>,
    /// It came in a share code, and has not been kept.
    pub is_received: bool,
}

/// What becomes of a pack of the same name, when one is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keeping {
    Beside,
    /// The other is moved to a folder that is not listed.
    InItsPlace,
}

impl Pack {
    pub fn namesake_in(&self, folder: &Path) -> Option<PathBuf> {
        Some(folder.join(folder_name_for(&self.name))).filter(|path| path.is_dir() && self.lone_level().is_none())
    }

    /// File names do not travel, so a level that has no other name takes its file's, less its place in the pack.
    pub fn code(&self) -> Result<String, Diagnostic> {
        let is_folder = self.path.as_deref().is_some_and(Path::is_dir);
        let named = (1..).zip(&self.entries).map(|(number, Entry { title, level, .. })| {
            let is_place = |(digits, _): &(&str, &str)| digits.len() > 1 && digits.parse() == Ok::<usize, _>(number);
            let of_file = title.split_once('-').filter(is_place).map_or(title.as_str(), |(_, rest)| rest);
            Level { name: if level.name.trim().is_empty() { of_file } else { &level.name }.into(), ..level.clone() }
        });
        share_code(Bundle::new(&self.name, is_folder), &Vec::from_iter(named))
    }

    /// If what came in a code is a level, and not a pack.
    pub fn lone_level(&self) -> Option<&Entry> {
        self.entries.first().filter(|only| self.entries.len() == 1 && only.title == self.name)
    }

    /// Writes it into `folder` under a free name, whole or not at all, and makes those files its own.
    pub fn keep_in(&mut self, folder: &Path, keeping: Keeping) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let file_name = |entry: &Entry| format!("{}.ron", file_stem_for(&entry.title));
        let (path, files) = if let Some(only) = self.lone_level() {
            let path = free_name(&folder.join(file_name(only)));
            write_safely(&path, ron_text(&only.level).as_bytes())?;
            (path.clone(), vec![path])
        } else {
            let unfinished = begin_folder_in(folder)?;
            let width = place_width(self.entries.len());
            let numbered =
                (1..).zip(&self.entries).map(|(number, entry)| format!("{number:0width$}-{}", file_name(entry)));
            let names: Vec<String> = numbered.collect();
            for (name, entry) in names.iter().zip(&self.entries) {
                write_safely(&unfinished.path().join(name), ron_text(&entry.level).as_bytes())?;
            }
            if let Some(earlier) = self.namesake_in(folder).filter(|_| keeping == Keeping::InItsPlace) {
                let aside = folder.join(".earlier");
                fs::create_dir_all(&aside)?;
                fs::rename(earlier, free_name(&aside.join(folder_name_for(&self.name))))?;
            }
            let path = free_name(&folder.join(folder_name_for(&self.name)));
            fs::rename(unfinished.path(), &path)?;
            (path.clone(), names.iter().map(|name| path.join(name)).collect())
        };
        for (entry, file) in self.entries.iter_mut().zip(files) {
            entry.origin = Origin::Own(LevelFile::as_it_is(&file));
        }
        self.path = std::path::absolute(path).ok();
        self.is_received = false;
        Ok(())
    }
}

impl Entry {
    /// In the language in use.
    pub fn shown_title(&self) -> String {
        if self.origin == Origin::BuiltIn { shown_name(&self.level) } else { self.title.clone() }
    }

    pub fn new(level: Level, origin: Origin) -> Self {
        let title = match level.name.trim() {
            "" => origin.path().map_or(say::common::untitled().into(), stem),
            name => printable(name),
        };
        Self { title, level, origin }
    }
}
