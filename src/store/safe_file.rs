//! Writes that either happen whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Seek, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use tempfile::{NamedTempFile, TempDir};

/// How the name of a file that is being written begins and ends. No file of the user's is mistaken for one.
const UNFINISHED: [&str; 2] = [".undercroft-", ".unfinished"];

/// Takes the place of the file at its path only when committed.
pub(crate) enum SafeFile {
    /// Until then it has no name, so the system clears it away however the program ends.
    Regular(BufWriter<File>, PathBuf),
    /// A pipe or a device, which can only be written to, and must not be replaced.
    Stream(BufWriter<File>),
}

impl SafeFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        match fs::metadata(path).ok() {
            Some(old) if !old.is_file() => Ok(Self::Stream(BufWriter::new(File::options().write(true).open(path)?))),
            // Renaming over it would work, but whoever made it read-only did not want that.
            Some(old) if old.permissions().readonly() => {
                Err(io::Error::new(io::ErrorKind::PermissionDenied, "The file is read-only"))
            }
            _ => {
                // A rename would replace a link instead of what it points at.
                let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
                Ok(Self::Regular(BufWriter::new(tempfile::tempfile_in(path.parent().unwrap_or(&path))?), path))
            }
        }
    }

    pub fn commit(self) -> io::Result<()> {
        match self {
            Self::Regular(nameless, path) => {
                let mut nameless = nameless.into_inner()?;
                nameless.rewind()?;
                let mut file = begin_beside(&path, fs::metadata(&path).ok())?;
                io::copy(&mut nameless, file.as_file_mut())?;
                file.as_file().sync_all()?;
                retry(|| fs::rename(file.path(), &path))?;
                file.disable_cleanup(true);
                // Makes the new name survive a power cut, on the systems that can open a folder.
                let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
                Ok(())
            }
            Self::Stream(mut stream) => stream.flush(),
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Regular(file, _) => file,
            Self::Stream(stream) => stream,
        }
    }
}

/// On Windows a virus scanner or a syncing folder holds a new file for a moment, and a rename then fails.
pub(super) fn retry(mut rename: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied
            || (cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION))
    };
    for pause in [5, 20, 75, 200, 500] {
        match rename() {
            Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    rename()
}

/// The new file is locked while it is written, so one whose lock is free was left by a process that is gone.
fn begin_beside(path: &Path, old: Option<fs::Metadata>) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    remove_unfinished(folder);
    let create = |path: &Path| File::create_new(path);
    let file = tempfile::Builder::new().prefix(UNFINISHED[0]).suffix(UNFINISHED[1]).make_in(folder, create)?;
    // Not every file system has locks, owners or permissions.
    let _ = file.as_file().try_lock();
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(file.as_file(), Some(old.uid()), Some(old.gid()));
        }
        let _ = file.as_file().set_permissions(old.permissions());
    }
    Ok(file)
}

/// A folder to be filled and then renamed.
pub(super) fn begin_folder_in(folder: &Path) -> io::Result<TempDir> {
    tempfile::Builder::new().prefix(UNFINISHED[0]).suffix(UNFINISHED[1]).tempdir_in(folder)
}

/// Clears away what killed writes have left in a folder.
pub(super) fn remove_unfinished(folder: &Path) {
    let remove_if_abandoned = |path: &Path| -> io::Result<()> {
        let about = path.symlink_metadata()?;
        // A folder that is being filled keeps changing, and an empty file may be so new that its writer has yet to lock it.
        let is_still = about.modified()?.elapsed().is_ok_and(|age| age > Duration::from_secs(5));
        if about.is_dir() && is_still {
            fs::remove_dir_all(path)?;
        } else if about.is_file() && (about.len() > 0 || is_still) && File::open(path)?.try_lock().is_ok() {
            fs::remove_file(path)?;
        }
        Ok(())
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_ours = |name: &str| name.starts_with(UNFINISHED[0]) && name.ends_with(UNFINISHED[1]);
        if entry.file_name().to_str().is_some_and(is_ours) {
            let _ = remove_if_abandoned(&entry.path());
        }
    }
}

impl Write for SafeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

pub(crate) fn write_safely(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = SafeFile::create(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// For the program's own folders, which are made when first needed.
pub(crate) fn write_with_folder(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_safely(path, bytes)
}

/// `path` with more after its extension, as in `level.ron.bak`.
pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Renames a damaged file, so that it is neither read again nor lost. Returns its new path.
pub(super) fn set_aside(path: &Path) -> Option<PathBuf> {
    let aside = (1..).map(|number| with_suffix(path, &format!(".damaged-{number}"))).find(|aside| !aside.exists());
    aside.filter(|aside| fs::rename(path, aside).is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_is_not_finished_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.ron");
        write_safely(&path, b"old").unwrap();
        let mut killed = SafeFile::create(&path).unwrap();
        killed.write_all(&[b'x'; 100_000]).unwrap();
        // A program that is killed runs no destructors.
        std::mem::forget(killed);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_rename_waits_for_a_file_that_is_held_but_not_for_one_that_is_gone() {
        for (kind, expected) in [(io::ErrorKind::PermissionDenied, (true, 3)), (io::ErrorKind::NotFound, (false, 1))] {
            let mut tries = 0;
            let outcome = retry(|| {
                tries += 1;
                if tries < 3 { Err(kind.into()) } else { Ok(()) }
            });
            assert_eq!((outcome.is_ok(), tries), expected);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_written_through() {
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
        fs::write(&file, "old").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        write_safely(&link, b"new").unwrap();
        assert!(link.is_symlink() && fs::read(&file).unwrap() == b"new");
    }

    #[test]
    fn the_next_write_clears_away_a_killed_one_but_not_a_live_one_nor_a_hidden_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        let mut live = begin_beside(&path("b.ron"), None).unwrap();
        live.write_all(&[b'x'; 100_000]).unwrap();
        let [killed, hidden] = [&UNFINISHED.join("Ab12Cd"), ".a.ron.backup"].map(path);
        [&killed, &hidden].into_iter().for_each(|file| fs::write(file, "half").unwrap());
        write_safely(&path("a.ron"), b"new").unwrap();

        assert_eq!([killed, hidden, live.path().into()].map(|file| file.exists()), [false, true, true]);
    }

    #[cfg(unix)]
    #[test]
    fn a_replaced_file_keeps_its_permissions() {
        use std::os::unix::fs::PermissionsExt;
        let file = NamedTempFile::new().unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        write_safely(file.path(), b"new").unwrap();
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[cfg(unix)]
    #[test]
    fn a_folder_that_was_left_unfinished_is_cleared_away_but_not_one_that_is_being_filled() {
        let folder = tempfile::tempdir().unwrap();
        let [killed, live] = [(); 2].map(|()| begin_folder_in(folder.path()).unwrap());
        fs::write(killed.path().join("01-a.ron"), "half").unwrap();
        File::open(killed.path()).unwrap().set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
        remove_unfinished(folder.path());
        assert_eq!([killed.path().exists(), live.path().exists()], [false, true]);
    }
}
