//! Keeps a folder of level files: renaming, copying and ordering them. Nothing here overwrites a file.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    file_stem_for, folder_name_for,
    level_file::COLON,
    safe_file::{retry, with_suffix, write_safely},
};
use crate::{
    formats::{Input, Reader, printable},
    say,
};

/// A path as it was, and as it is to be.
pub(crate) type Renaming = (PathBuf, PathBuf);

#[derive(Clone, Debug, Default)]
pub(crate) struct Listing {
    pub folders: Vec<PathBuf>,
    /// Other files are not listed, and so are never touched.
    pub levels: Vec<PathBuf>,
}

/// It reads every file, to tell the levels from the rest.
pub(crate) fn list(folder: &Path) -> io::Result<Listing> {
    let levels = files_in(folder)?.into_iter().filter(|path| is_level(path)).collect();
    Ok(Listing { folders: folders_in(folder)?, levels })
}

pub(crate) fn folders_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.filter_map(|entry| Some(entry.ok()?.path()));
    let mut folders: Vec<PathBuf> = entries.filter(|path| path.is_dir() && !name(path).starts_with('.')).collect();
    folders.sort();
    Ok(folders)
}

/// A level file with a typo in it is still one.
fn is_level(path: &Path) -> bool {
    Input::file(path).and_then(|input| Reader::only_level(input, None)).is_ok()
        || (name(path).ends_with(".ron") && fs::read_to_string(path).is_ok_and(|text| text.contains("floors:")))
}

pub(crate) fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Each name as its place in the pack, such as `03-`, and the rest. A number that does not fit the order, as in
/// `2024-05-01` or `12-rooms`, is part of the name.
fn split_places(levels: &[PathBuf]) -> Vec<(String, String)> {
    let mut last = 0;
    // A pack that has grown past 99 levels, or shrunk, has places of another width than it would be given now.
    let digits_of = |path: &PathBuf| leading_digits(&name(path));
    let is_of_one_width = levels.len() > 1 && levels.iter().all(|path| digits_of(path) == digits_of(&levels[0]));
    let split = |(position, path): (usize, &PathBuf)| {
        let mut place = name(path);
        let fits = place.split_once('-').and_then(|(digits, rest)| {
            let number: usize = digits.parse().ok()?;
            // Deleting or duplicating a level leaves a gap or a repeat.
            let follows = digits.starts_with('0') || (last > 0 && (last..=last + 3).contains(&number));
            let is_place = number == position || (follows && !rest.starts_with(|c: char| c.is_ascii_digit()));
            let has_usual_width = [2, place_width(levels.len())].contains(&digits.len())
                || (digits.len() == 3 && (is_of_one_width || number == position));
            (is_place && has_usual_width).then_some((number, digits.len() + 1))
        });
        last = fits.map_or(last, |(number, _)| number);
        let rest = place.split_off(fits.map_or(0, |(_, length)| length));
        (place, rest)
    };
    (1..).zip(levels).map(split).collect()
}

pub(super) fn place_width(levels: usize) -> usize {
    levels.to_string().len().max(2)
}

/// The levels of the folder that holds `path`, and which of them it is.
fn pack_around(path: &Path) -> io::Result<(Vec<PathBuf>, Option<usize>)> {
    let levels = list(path.parent().unwrap_or(path))?.levels;
    let position = levels.iter().position(|level| level == path);
    Ok((levels, position))
}

fn sibling(path: &Path, stem: &str) -> PathBuf {
    let extension = path.extension().filter(|_| !path.is_dir()).map(|end| format!(".{}", end.to_string_lossy()));
    path.with_file_name(format!("{stem}{}", extension.unwrap_or_default()))
}

fn taken(path: &Path) -> io::Error {
    io::Error::new(io::ErrorKind::AlreadyExists, say::notices::name_is_taken(name(path)).to_string())
}

/// Moves a file with its backup.
fn relocate(from: &Path, to: &Path) -> io::Result<()> {
    if from == to {
        return Ok(());
    } else if to.symlink_metadata().is_ok() {
        return Err(taken(to));
    }
    retry(|| fs::rename(from, to))?;
    if !with_suffix(to, ".bak").exists() {
        let _ = fs::rename(with_suffix(from, ".bak"), with_suffix(to, ".bak"));
    }
    Ok(())
}

/// What gives a level or a folder a new name. A level keeps its place in its pack.
pub(crate) fn plan_rename(path: &Path, new_name: &str) -> io::Result<Vec<Renaming>> {
    let (levels, position) = pack_around(path)?;
    let place = position.map(|position| split_places(&levels).swap_remove(position).0).unwrap_or_default();
    let name = if path.is_dir() { folder_name_for(new_name) } else { file_stem_for(new_name) };
    Ok(vec![(path.into(), sibling(path, &format!("{place}{name}")))])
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

/// What moves a level `by` places. A pack is played in the order of its file names, so they are numbered to match.
pub(crate) fn plan_move(path: &Path, by: isize) -> io::Result<Vec<Renaming>> {
    let (levels, position) = pack_around(path)?;
    let Some(position) = position else { return Ok(Vec::new()) };
    let mut order: Vec<_> = levels.iter().zip(split_places(&levels)).collect();
    let moved = order.remove(position);
    order.insert(position.saturating_add_signed(by).min(order.len()), moved);
    let width = place_width(levels.len());
    let numbered = (1..)
        .zip(order)
        .map(|(number, (path, (_, rest)))| (path.clone(), path.with_file_name(format!("{number:0width$}-{rest}"))));
    Ok(numbered.filter(|(from, to)| from != to).collect())
}

/// Where a file called `file_name` goes to be the last of a pack. One whose levels are not numbered stays so.
pub(crate) fn last_in(pack: &Path, file_name: &str) -> PathBuf {
    let levels = list(pack).unwrap_or_default().levels;
    let split = split_places(&levels);
    let width = split.last().map_or(2, |(place, _)| place.trim_end_matches('-').len());
    let places = split.iter().map(|(place, _)| place.trim_end_matches('-').parse::<usize>().ok());
    let next = places.collect::<Option<Vec<_>>>().map(|numbers| numbers.last().map_or(1, |last| last + 1));
    free_name(&pack.join(next.map_or(file_name.into(), |number| format!("{number:0width$}-{file_name}"))))
}

/// The name of a level's file, without its place in its pack.
pub(crate) fn name_without_place(path: &Path) -> io::Result<String> {
    let (levels, position) = pack_around(path)?;
    Ok(position.map_or_else(|| name(path), |position| split_places(&levels).swap_remove(position).1))
}

/// Where case is ignored, as on Windows and macOS, `maze` is found though the folder lists only `Maze`.
fn is_name_for(path: &Path, file: &Path) -> bool {
    let is_listed = || {
        let mut entries = path.parent().into_iter().flat_map(fs::read_dir).flatten().flatten();
        entries.any(|entry| Some(entry.file_name().as_os_str()) == path.file_name())
    };
    path == file
        || (path.parent() == file.parent() && name(path).to_lowercase() == name(file).to_lowercase() && !is_listed())
}

/// Renames nothing if another file is in the way.
pub(crate) fn rename_all(plan: &[Renaming]) -> io::Result<()> {
    let stays =
        |path: &PathBuf| path.symlink_metadata().is_ok() && plan.iter().all(|(from, _)| !is_name_for(path, from));
    if let Some((_, to)) = plan.iter().find(|(_, to)| stays(to)) {
        return Err(taken(to));
    }
    // Two files may be about to trade names, so one whose new name is taken waits under a spare one.
    let mut waiting = Vec::new();
    for (from, to) in plan {
        let now = if from != to && to.exists() { free_name(to) } else { to.clone() };
        relocate(from, &now)?;
        waiting.push((now, to));
    }
    waiting.into_iter().try_for_each(|(now, to)| relocate(&now, to))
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
        .map_err(|error| io::Error::new(error.kind(), say::notices::no_file_manager(folder.display()).to_string()))?;
    std::thread::spawn(move || child.wait());
    Ok(())
}

pub(crate) fn stem(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().replace(COLON, ":"))
}

/// The files of a folder in the order of their names, without hidden files, backups and those that Windows adds.
pub(super) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_the_systems = ["desktop.ini", "thumbs.db"].iter().any(|own| name.eq_ignore_ascii_case(own));
        if path.is_file() && !name.starts_with('.') && !name.ends_with(".bak") && !is_the_systems {
            files.push(path);
        }
    }
    files.sort_by_cached_key(|path| (with_leading_number_padded(&name(path)), path.clone()));
    Ok(files)
}

fn leading_digits(name: &str) -> usize {
    name.bytes().take_while(u8::is_ascii_digit).count()
}

/// So that `100-` comes after `99-`.
fn with_leading_number_padded(name: &str) -> String {
    let digits = leading_digits(name);
    if digits == 0 { name.into() } else { format!("{:0>20}{}", &name[..digits], &name[digits..]) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each level's own name is that of its first file.
    fn folder_with(names: &[&str]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for name in names {
            fs::write(folder.path().join(name), format!(r#"Level(name: "{name}", floors: [["SE"]])"#)).unwrap();
        }
        folder
    }

    /// Each level as `name=first name`.
    fn contents(folder: &Path) -> Vec<String> {
        let first_name = |path| Reader::only_level(Input::file(path).unwrap(), None).unwrap().name;
        list(folder).unwrap().levels.iter().map(|path| format!("{}={}", name(path), first_name(path))).collect()
    }

    fn after_moving_the_first_down(names: &[&str]) -> Vec<String> {
        let folder = folder_with(names);
        rename_all(&plan_move(&folder.path().join(names[0]), 1).unwrap()).unwrap();
        contents(folder.path())
    }

    fn rename(path: &Path, new_name: &str) -> io::Result<()> {
        rename_all(&plan_rename(path, new_name)?)
    }

    #[test]
    fn a_name_may_change_only_its_case_unless_that_is_another_files() {
        let folder = tempfile::tempdir().unwrap();
        let [upper, lower] = ["Maze.ron", "maze.ron"].map(|name| folder.path().join(name));
        fs::write(&upper, "first").unwrap();
        assert!(is_name_for(&lower, &upper));
        rename(&upper, "maze").unwrap();
        assert_eq!(files_in(folder.path()).unwrap(), std::slice::from_ref(&lower));
        if !upper.exists() {
            fs::write(&upper, "second").unwrap();
            assert!(rename(&upper, "maze").is_err() && fs::read(&lower).unwrap() == b"first");
        }
    }

    #[test]
    fn files_that_trade_places_keep_their_contents() {
        assert_eq!(
            after_moving_the_first_down(&["01-a.ron", "02-a.ron", "b.ron"]),
            ["01-a.ron=02-a.ron", "02-a.ron=01-a.ron", "03-b.ron=b.ron"]
        );
    }

    #[test]
    fn a_number_that_is_not_a_place_stays_in_the_name() {
        assert_eq!(
            after_moving_the_first_down(&["05-01-may.ron", "007-spy.ron", "12-rooms.ron", "2024-05-01.ron"]),
            [
                "01-007-spy.ron=007-spy.ron",
                "02-05-01-may.ron=05-01-may.ron",
                "03-12-rooms.ron=12-rooms.ron",
                "04-2024-05-01.ron=2024-05-01.ron"
            ]
        );
        assert_eq!(
            after_moving_the_first_down(&["01-2024-05.ron", "09-b.ron", "11-c.ron"]),
            ["01-b.ron=09-b.ron", "02-2024-05.ron=01-2024-05.ron", "03-c.ron=11-c.ron"]
        );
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

    #[test]
    fn the_hundredth_level_comes_last_and_no_place_is_doubled_as_a_pack_grows_and_shrinks() {
        let names: Vec<String> = (1..100).map(|number| format!("{number:02}-a.ron")).collect();
        let folder = folder_with(&names.iter().map(String::as_str).collect::<Vec<_>>());
        let levels = || list(folder.path()).unwrap().levels;
        let hundredth = last_in(folder.path(), "a.ron");
        fs::copy(&levels()[0], &hundredth).unwrap();
        assert_eq!(levels().last(), Some(&hundredth));
        for (length, first) in [(100, "001-a.ron"), (99, "01-a.ron")] {
            rename_all(&plan_move(&levels()[0], 1).unwrap()).unwrap();
            assert!(levels().iter().all(|path| name(path).len() == first.len()), "{:?}", levels());
            assert_eq!((levels().len(), name(&levels()[0]).as_str()), (length, first));
            delete(&levels()[0]).unwrap();
        }
    }
}
