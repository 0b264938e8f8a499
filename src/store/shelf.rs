//! Keeps a folder of level files: renaming, copying and ordering them. Nothing here overwrites a file.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    file_stem_for,
    pack::files_in,
    safe_file::{with_suffix, write_safely},
};

/// The sub-folders of a folder, and then its files, each in the order of their names.
pub(crate) fn list(folder: &Path) -> io::Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let entries = fs::read_dir(folder)?.filter_map(|entry| Some(entry.ok()?.path()));
    let mut folders: Vec<PathBuf> = entries.filter(|path| path.is_dir() && !name(path).starts_with('.')).collect();
    folders.sort();
    Ok((folders, files_in(folder)?))
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A name's place in its pack, such as `03-`, and the rest of it.
fn split_number(name: &str) -> (&str, &str) {
    let digits = name.bytes().take_while(u8::is_ascii_digit).count();
    name.split_at(if digits > 0 && name[digits..].starts_with('-') { digits + 1 } else { 0 })
}

fn sibling(path: &Path, stem: &str) -> PathBuf {
    let extension = path.extension().filter(|_| !path.is_dir()).map(|end| format!(".{}", end.to_string_lossy()));
    path.with_file_name(format!("{stem}{}", extension.unwrap_or_default()))
}

/// Moves a file with its backup.
fn relocate(from: &Path, to: &Path) -> io::Result<()> {
    if from == to {
        return Ok(());
    } else if to.symlink_metadata().is_ok() {
        return Err(io::Error::new(io::ErrorKind::AlreadyExists, format!("There is already a {}", name(to))));
    }
    fs::rename(from, to)?;
    let _ = fs::rename(with_suffix(from, ".bak"), with_suffix(to, ".bak"));
    Ok(())
}

/// Keeps the file's place in its pack. Returns its new path.
pub(crate) fn rename(path: &Path, new_name: &str) -> io::Result<PathBuf> {
    let renamed = sibling(path, &format!("{}{}", split_number(&name(path)).0, file_stem_for(new_name)));
    relocate(path, &renamed).map(|()| renamed)
}

/// `path`, or else the first name like it that is free.
pub(crate) fn free_name(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = (2..).map(|number| sibling(path, &format!("{stem}-{number}")));
    [path.to_owned()].into_iter().chain(numbered).find(|free| free.symlink_metadata().is_err()).unwrap_or_default()
}

pub(crate) fn duplicate(path: &Path) -> io::Result<()> {
    write_safely(&free_name(path), &fs::read(path)?)
}

/// Removes a file with its backup, or an empty folder.
pub(crate) fn delete(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return fs::remove_dir(path);
    }
    fs::remove_file(path)?;
    let _ = fs::remove_file(with_suffix(path, ".bak"));
    Ok(())
}

/// A pack is played in the order of its file names, so its files are numbered to match `order`.
/// Returns each file's old and new path.
pub(crate) fn reorder(order: &[PathBuf]) -> io::Result<Vec<(PathBuf, PathBuf)>> {
    let width = order.len().to_string().len().max(2);
    let numbered = |(number, path): (usize, &PathBuf)| {
        (path.clone(), path.with_file_name(format!("{number:0width$}-{}", split_number(&name(path)).1)))
    };
    let moves: Vec<(PathBuf, PathBuf)> = (1..).zip(order).map(numbered).collect();
    // Two files may be about to trade names, so one whose new name is taken waits under a spare one.
    let mut waiting = Vec::new();
    for (from, to) in &moves {
        let now = if from != to && to.exists() { free_name(to) } else { to.clone() };
        relocate(from, &now)?;
        waiting.push((now, to));
    }
    waiting.into_iter().try_for_each(|(now, to)| relocate(&now, to)).map(|()| moves.clone())
}

/// Opens a folder in the desktop's file manager.
pub(crate) fn show_in_folder(folder: &Path) -> io::Result<()> {
    use std::process::{Command, Stdio};
    fs::create_dir_all(folder)?;
    let opener = if cfg!(windows) {
        "explorer"
    } else if cfg!(target_os = "macos") {
        "open"
    } else {
        "xdg-open"
    };
    let mut child = Command::new(opener)
        .arg(std::path::absolute(folder)?)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .map_err(|error| {
            io::Error::new(error.kind(), format!("no file manager could be started to show {}", folder.display()))
        })?;
    std::thread::spawn(move || child.wait());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with(names: &[&str]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        names.iter().for_each(|name| fs::write(folder.path().join(name), name).unwrap());
        folder
    }

    /// Each file as `name=contents`.
    fn contents(folder: &Path) -> Vec<String> {
        list(folder)
            .unwrap()
            .1
            .iter()
            .map(|path| format!("{}={}", name(path), fs::read_to_string(path).unwrap()))
            .collect()
    }

    #[test]
    fn files_that_trade_places_keep_their_contents() {
        let folder = folder_with(&["01-a.ron", "02-a.ron", "b.ron"]);
        reorder(&["02-a.ron", "01-a.ron", "b.ron"].map(|name| folder.path().join(name))).unwrap();
        assert_eq!(contents(folder.path()), ["01-a.ron=02-a.ron", "02-a.ron=01-a.ron", "03-b.ron=b.ron"]);
    }

    #[test]
    fn a_pack_can_be_deleted_only_once_its_levels_are() {
        let folder = folder_with(&["a.ron", "a.ron.bak"]);
        assert!(delete(folder.path()).is_err());
        delete(&folder.path().join("a.ron")).unwrap();
        delete(folder.path()).unwrap();
        assert!(!folder.path().exists());
    }

    #[test]
    fn renaming_and_copying_overwrite_nothing() {
        let folder = folder_with(&["01-a.ron", "01-b.ron"]);
        let first = folder.path().join("01-a.ron");
        assert!(rename(&first, "B").is_err());
        duplicate(&first).unwrap();
        rename(&first, "../New name").unwrap();
        assert_eq!(contents(folder.path()), ["01-a-2.ron=01-a.ron", "01-b.ron=01-b.ron", "01-new-name.ron=01-a.ron"]);
    }
}
