//! Writes that either happen whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

/// Takes the place of the file at its path only when committed.
pub(crate) enum SafeFile {
    Regular(BufWriter<AtomicWriteFile>),
    /// A pipe or a device, which can only be written to, and must not be replaced.
    Stream(BufWriter<File>),
}

impl SafeFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        match fs::metadata(path) {
            Ok(about) if !about.is_file() => Ok(Self::Stream(BufWriter::new(File::options().write(true).open(path)?))),
            // Renaming over it would work, but whoever made it read-only did not want that.
            Ok(about) if about.permissions().readonly() => {
                Err(io::Error::new(io::ErrorKind::PermissionDenied, "The file is read-only"))
            }
            _ => Ok(Self::Regular(BufWriter::new(AtomicWriteFile::open(through_links(path))?))),
        }
    }

    pub fn commit(self) -> io::Result<()> {
        match self {
            Self::Regular(file) => file.into_inner()?.commit(),
            Self::Stream(mut stream) => stream.flush(),
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Regular(file) => file,
            Self::Stream(stream) => stream,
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

/// A rename would replace a link instead of what it points at.
fn through_links(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

pub(crate) fn write_safely(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = SafeFile::create(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// For the program's own folders, which are made when first needed.
pub(super) fn write_with_folder(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_safely(path, bytes)
}

/// `path` with more after its extension, as in `level.ron.bak`.
pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_is_not_finished_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.ron");
        write_safely(&path, b"old").unwrap();
        SafeFile::create(&path).unwrap().write_all(&[b'x'; 100_000]).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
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
}
