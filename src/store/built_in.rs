//! The levels in `levels/`, compiled into the program.

use super::{Entry, Origin, Pack};
use crate::formats::{Input, ReadOptions, Reader};

/// Each pack's name, its folder, and the names and contents of its files.
type Shipped = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

macro_rules! pack {
    ($name:literal, $folder:literal, [$($file:literal),* $(,)?]) => {
        ($name, $folder, &[$(($file, include_str!(concat!("../../levels/", $folder, "/", $file, ".ron")))),*])
    };
}

const SHIPPED: &[Shipped] = &[pack!(
    "Classics",
    "classics",
    ["1-lamplighters-hall", "2-dungeon-master", "3-sealed-in", "4-nearest-exit", "5-hollow-hill", "6-thirty-cubed"]
)];

pub(crate) fn built_in_packs() -> Vec<Pack> {
    let entry = |&(_, text): &(&str, &str)| {
        let found = Reader::new(Input::memory(text), &ReadOptions::default()).ok()?.next()?.ok()?;
        Some(Entry { title: found.level.name.clone(), level: found.level, origin: Origin::BuiltIn })
    };
    SHIPPED
        .iter()
        .map(|&(name, _, files)| Pack { name: name.into(), entries: files.iter().filter_map(entry).collect() })
        .collect()
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;
    use crate::{
        dungeon::{Dungeon, testing::replay},
        search::{Progress, shortest_escape},
    };

    #[test]
    fn every_file_in_levels_is_shipped_in_the_order_of_its_name() {
        let levels = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
        assert_eq!(fs::read_dir(&levels).unwrap().count(), SHIPPED.len());
        for (&(_, folder, files), pack) in SHIPPED.iter().zip(built_in_packs()) {
            let mut on_disk: Vec<_> =
                fs::read_dir(levels.join(folder)).unwrap().map(|file| file.unwrap().file_name()).collect();
            on_disk.sort();
            assert_eq!(
                on_disk,
                files.iter().map(|(name, _)| format!("{name}.ron").into()).collect::<Vec<std::ffi::OsString>>()
            );
            assert_eq!(pack.entries.len(), files.len(), "a level of {folder} cannot be read");
        }
    }

    #[test]
    fn every_shipped_level_is_solved_and_replayed() {
        for entry in built_in_packs().into_iter().flat_map(|pack| pack.entries) {
            let dungeon = Dungeon::new(entry.level).unwrap();
            match shortest_escape(&dungeon, &Progress::default()) {
                Some(escape) => assert_eq!(replay(&dungeon, dungeon.start(), &escape.route).cell, escape.exit),
                None => assert_eq!(entry.title, "Sealed In"),
            }
        }
    }
}
