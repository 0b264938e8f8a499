//! The file behind a draft: saving it without loss, and noticing when another program changes it.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::safe_file::{with_suffix, write_safely};
use crate::{
    dungeon::{CellLimit, Level, fnv1a},
    formats::{Diagnostic, Format, Input, ReadOptions, Reader, describe_io, has_comments, printable, ron_text},
    say,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LevelFile {
    pub path: PathBuf,
    /// The hash of the contents that the level in hand came from, or was saved as. Only those are replaced unasked.
    pub(super) known: Option<u64>,
    /// The hash of the contents last looked at, so that each change is told of once.
    noticed: Option<u64>,
}

/// What tells that a file or folder has been touched, without reading it.
pub(crate) fn stamp(path: &Path) -> Option<(u64, Option<SystemTime>)> {
    path.metadata().ok().map(|about| (about.len(), about.modified().ok()))
}

/// What saving would do to whatever is at the path now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overwrite {
    Harmless,
    DropsComments,
    /// It is not what was read or written here.
    ForeignChanges,
    /// It is a maze in another format, which is never replaced by RON.
    Imported,
}

impl LevelFile {
    /// A file that has not been read, and may not exist.
    pub fn at(path: &Path) -> Self {
        Self { path: std::path::absolute(path).unwrap_or_else(|_| path.into()), known: None, noticed: None }
    }

    /// A file whose level has just been read.
    pub(super) fn as_it_is(path: &Path) -> Self {
        let file = Self::at(path);
        let known = file.hash().ok();
        Self { known, noticed: known, ..file }
    }

    pub fn name(&self) -> String {
        printable(&self.path.file_name().unwrap_or_default().to_string_lossy())
    }

    /// Reads the level. Contents that cannot be read stay foreign, so a save asks before it replaces them.
    pub fn read(&mut self) -> Result<Level, Diagnostic> {
        // Should it change in between, that shows as one more change.
        self.noticed = Some(self.hash().map_err(|error| Diagnostic::unreadable(&error))?);
        Reader::only_level(Input::file(&self.path)?, Some(Format::Ron)).inspect(|_| self.known = self.noticed)
    }

    /// Whether it holds something new since this was last asked.
    pub fn notice_change(&mut self) -> bool {
        self.hash().is_ok_and(|hash| self.noticed.replace(hash) != Some(hash) && self.known != Some(hash))
    }

    /// Whether it was there once, and no longer is.
    pub fn is_gone(&self) -> bool {
        self.known.is_some() && !self.path.exists()
    }

    /// Another program may put anything at the path, so this holds none of it, and reads not far past any level's end.
    fn hash(&self) -> io::Result<u64> {
        let contents = File::open(&self.path)?.take(CellLimit::Window.file_bytes() + 1);
        Ok(fnv1a(BufReader::new(contents).bytes().map_while(Result::ok)))
    }

    pub fn overwrite(&self) -> Overwrite {
        let Ok(bytes) = fs::read(&self.path) else { return Overwrite::Harmless };
        let commented = has_comments(&String::from_utf8_lossy(&bytes));
        let changed = !bytes.is_empty() && Some(fnv1a(&bytes)) != self.known;
        match Reader::new(Input::memory(bytes), &ReadOptions::default()) {
            Ok(reader) if reader.format() != Format::Ron => Overwrite::Imported,
            _ if changed => Overwrite::ForeignChanges,
            _ if commented => Overwrite::DropsComments,
            _ => Overwrite::Harmless,
        }
    }

    /// Keeps the last version beside the file as `.bak`. On failure the file is as it was.
    pub fn save(&mut self, level: &Level) -> io::Result<()> {
        let text = ron_text(level);
        match fs::read(&self.path) {
            Ok(old) if old != text.as_bytes() => {
                write_safely(&with_suffix(&self.path, ".bak"), &old).map_err(|error| {
                    io::Error::new(error.kind(), say::notices::no_backup(describe_io(&error)).to_string())
                })?
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        write_safely(&self.path, text.as_bytes())?;
        self.known = Some(fnv1a(text.as_bytes()));
        self.noticed = self.known;
        Ok(())
    }
}

/// A file name made from a level's name, which cannot act as a path.
pub(crate) fn file_stem_for(name: &str) -> String {
    safe_name(&name.to_lowercase().replace('\'', " "), "-", "level")
}

/// Likewise for a pack, which has no other name, and so keeps its capitals and spaces.
pub(crate) fn folder_name_for(name: &str) -> String {
    safe_name(&name.replace(':', COLON), " ", "pack")
}

/// What stands for a colon in a folder's name, where Windows and macOS allow none. It looks the same.
pub(super) const COLON: &str = "\u{A789}";

fn safe_name(name: &str, joint: &str, noun: &str) -> String {
    let is_kept = |c: char| c.is_alphanumeric() || c == '\'' || (joint != "-" && (c == '-' || COLON.contains(c)));
    let words: Vec<&str> = name.split(|c| !is_kept(c)).filter(|word| !word.is_empty()).collect();
    let safe: String = words.join(joint).chars().take(48).collect();
    let lower = safe.to_lowercase();
    let windows_device = ["con", "prn", "aux", "nul"].contains(&lower.as_str())
        || matches!(lower.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    match safe.trim_end() {
        "" => noun.into(),
        device if windows_device => [device, noun].join(joint),
        safe => safe.into(),
    }
}

#[cfg(test)]
impl From<&str> for LevelFile {
    fn from(path: &str) -> Self {
        Self::at(Path::new(path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    #[test]
    fn a_save_keeps_the_last_version_and_an_unfinished_level_saves_too() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = LevelFile::at(&folder.path().join("a.ron"));
        file.save(&level("SE")).unwrap();
        file.save(&level(".1")).unwrap();
        assert_eq!(file.read().unwrap(), level(".1"));
        assert_eq!(LevelFile::at(&folder.path().join("a.ron.bak")).read().unwrap(), level("SE"));
    }

    #[test]
    fn a_failed_save_keeps_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = LevelFile::at(&folder.path().join("a.ron"));
        file.save(&level("SE")).unwrap();
        // Nothing can be written where a folder stands, even by root.
        fs::create_dir(folder.path().join("a.ron.bak")).unwrap();
        assert!(file.save(&level("ES")).is_err());
        assert_eq!((file.overwrite(), file.read().unwrap()), (Overwrite::Harmless, level("SE")));
        assert!(LevelFile::at(&folder.path().join("missing/a.ron")).save(&level("SE")).is_err());
    }

    #[test]
    fn what_a_save_would_destroy_is_known_beforehand() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = LevelFile::at(&folder.path().join("a.ron"));
        assert_eq!(file.overwrite(), Overwrite::Harmless);
        fs::write(&file.path, "// mine\nLevel(floors: [[\"SE\"]])").unwrap();
        assert_eq!((file.notice_change(), file.overwrite()), (true, Overwrite::ForeignChanges));
        file.read().unwrap();
        assert_eq!((file.notice_change(), file.overwrite()), (false, Overwrite::DropsComments));
        fs::write(&file.path, "1 1 2\nSE\n").unwrap();
        assert_eq!(file.overwrite(), Overwrite::Imported);
    }

    #[test]
    fn a_file_replaced_by_a_huge_one_is_refused_once() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = LevelFile::at(&folder.path().join("a.ron"));
        file.save(&level("SE")).unwrap();
        fs::write(&file.path, " ".repeat(2000)).unwrap();
        File::options().write(true).open(&file.path).unwrap().set_len(CellLimit::Window.file_bytes() * 2).unwrap();
        assert!(file.clone().notice_change());
        assert!(file.read().unwrap_err().cause.contains("past the limit"));
        assert!(!file.notice_change());
    }

    #[test]
    fn a_name_never_becomes_a_path() {
        assert_eq!(
            ["../../etc/x", "My 迷宫!", "", "NUL", "COM1", "Comb"].map(file_stem_for),
            ["etc-x", "my-迷宫", "level", "nul-level", "com1-level", "comb"]
        );
    }
}
