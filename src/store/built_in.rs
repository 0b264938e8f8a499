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

/// How many of the packs, from the first, are the campaign.
pub(crate) const CHAPTERS: usize = 4;

const SHIPPED: &[Shipped] = &[
    pack!(
        "The Cellars",
        "1-the-cellars",
        [
            "1-first-light",
            "2-the-ladder",
            "3-the-blue-thread",
            "4-away-from-the-light",
            "5-two-minutes",
            "6-nearest-daylight"
        ]
    ),
    pack!(
        "The Overgrown Vaults",
        "2-the-overgrown-vaults",
        [
            "1-the-red-ring",
            "2-worth-the-walk",
            "3-fools-gold",
            "4-one-opens-another",
            "5-either-door",
            "6-the-round-of-keys"
        ]
    ),
    pack!(
        "The Frozen Aqueduct",
        "3-the-frozen-aqueduct",
        ["1-downstream", "2-mind-the-gap", "3-no-way-back", "4-the-whirlpool", "5-the-long-fall", "6-sluice-gates"]
    ),
    pack!(
        "The Ember Deeps",
        "4-the-ember-deeps",
        [
            "1-through-the-ring",
            "2-in-the-way",
            "3-switchboard",
            "4-the-far-portal",
            "5-down-and-round",
            "6-the-undercroft"
        ]
    ),
    pack!(
        "Classics",
        "classics",
        [
            "1-lamplighters-hall",
            "2-dungeon-master",
            "3-sealed-in",
            "4-nearest-exit",
            "5-hollow-hill",
            "6-thirty-cubed",
            "7-dead-weight"
        ]
    ),
];

pub(crate) fn built_in_packs() -> Vec<Pack> {
    let entry = |&(_, text): &(&str, &str)| {
        let found = Reader::new(Input::memory(text), &ReadOptions::default()).ok()?.next()?.ok()?;
        Some(Entry { title: found.level.name.clone(), level: found.level, origin: Origin::BuiltIn })
    };
    SHIPPED
        .iter()
        .map(|&(name, _, files)| Pack {
            name: name.into(),
            path: None,
            entries: files.iter().filter_map(entry).collect(),
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;
    use crate::{
        dungeon::{Direction, Dungeon, Level, Overlay, Tile, testing::replay},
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
            match shortest_escape(&dungeon, &Progress::default()).unwrap() {
                Some(escape) => assert_eq!(replay(&dungeon, dungeon.start(), &escape.route).cell, escape.exit),
                None => assert_eq!(entry.title, "Sealed In"),
            }
        }
    }

    fn campaign() -> Vec<Level> {
        built_in_packs().into_iter().take(CHAPTERS).flat_map(|pack| pack.entries).map(|entry| entry.level).collect()
    }

    fn route(level: &Level) -> Option<Vec<Direction>> {
        shortest_escape(&Dungeon::new(level.clone()).unwrap(), &Progress::default()).unwrap().map(|escape| escape.route)
    }

    #[test]
    fn the_campaign_has_24_sound_levels_and_most_go_both_up_and_down() {
        let levels = campaign();
        assert!(levels.len() >= 24);
        for level in &levels {
            assert!(!level.name.is_empty() && !level.notes.is_empty());
            assert_eq!(crate::search::problems(level, &Progress::default()), [], "{}", level.name);
        }
        let up_and_down = |level: &&Level| {
            route(level).is_some_and(|route| route.contains(&Direction::Up) && route.contains(&Direction::Down))
        };
        assert!(levels.iter().filter(up_and_down).count() >= 16);
    }

    /// Tiles that are there to tempt.
    const DECOYS: [(&str, &str); 4] =
        [("Fool's Gold", "bB"), ("Either Door", "aA"), ("Switchboard", "4"), ("The Far Portal", "1")];

    #[test]
    fn a_level_needs_each_of_its_tiles_and_none_of_its_decoys() {
        // The currents of a level count as one tile, whichever way they flow.
        let kind = |tile| if let Tile::Current(_) = tile { Tile::Current(Direction::East) } else { tile };
        for level in campaign() {
            let decoys = DECOYS.iter().find(|(name, _)| *name == level.name).map_or("", |(_, decoys)| decoys);
            for (_, tile) in level.grid.features().filter(|(_, tile)| !tile.is_plain()) {
                let mut without = level.clone();
                level
                    .grid
                    .features()
                    .filter(|&(_, other)| kind(other) == kind(tile))
                    .for_each(|(cell, _)| without.grid.set(cell, Tile::Air));
                let needed = route(&without).map(|route| route.len()) != route(&level).map(|route| route.len());
                let is_decoy = decoys.contains(char::from(tile.symbol()));
                // Without a decoy door, its short cut may well be the shortest.
                assert!(
                    needed != is_decoy || (is_decoy && matches!(tile, Tile::Door(_))),
                    "{}: {}",
                    level.name,
                    tile.name()
                );
            }
        }
    }

    #[test]
    fn the_route_is_shown_only_in_the_first_three_levels_and_where_a_tile_is_new() {
        let mut known = std::collections::HashSet::new();
        for (number, level) in campaign().into_iter().enumerate() {
            let new_kinds =
                level.grid.features().filter(|(_, tile)| known.insert(std::mem::discriminant(tile))).count();
            assert_eq!(level.route == Overlay::Shown, number < 3 || new_kinds > 0, "{}", level.name);
        }
    }
}
