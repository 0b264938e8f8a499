use std::{collections::BTreeSet, fs};

use super::*;
use crate::{
    dungeon::{Cell, Direction, Dungeon, Event, Kind, Level, Overlay, Theme, Tile, testing::replay},
    formats::{Bundle, share_code},
    itinerary::Story,
    search::{ExitDistances, Finding, Grade, Progress, Rating, findings, problems, shortest_escape},
    store::fingerprint,
};

/// A line a level: its fingerprint, then its name.
const FIRST_RELEASE: &str = include_str!("../../../tests/stored-v1/shipped-levels.txt");

fn shipped() -> impl Iterator<Item = Level> {
    built_in_packs().into_iter().flat_map(|pack| pack.entries).map(|entry| entry.level)
}

/// Each level with whether it is a side room, chapter by chapter.
fn chapters() -> Vec<Vec<(Level, bool)>> {
    let chapter = |(pack, side_rooms): (Pack, Vec<bool>)| {
        pack.entries.into_iter().map(|entry| entry.level).zip(side_rooms).collect()
    };
    built_in_packs().into_iter().zip(side_rooms()).map(chapter).collect()
}

fn campaign() -> impl Iterator<Item = Level> {
    chapters().into_iter().flatten().map(|(level, _)| level)
}

fn descent() -> impl Iterator<Item = Level> {
    campaign().filter(|level| level.theme() != Theme::Tower)
}

fn is_new(level: &Level) -> bool {
    !FIRST_RELEASE.contains(&fingerprint(level))
}

fn dungeon(level: &Level) -> Dungeon {
    Dungeon::new(level.clone()).unwrap()
}

fn rating(level: &Level) -> Rating {
    Rating::of(&dungeon(level), &Progress::default()).unwrap().unwrap()
}

#[test]
fn every_file_in_levels_is_shipped_and_no_two_share_a_name_or_their_tiles() {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("levels")).unwrap();
    let files: usize = folders.map(|folder| fs::read_dir(folder.unwrap().path()).unwrap().count()).sum();
    assert_eq!(BTreeSet::from_iter(shipped().map(|level| level.name)).len(), files);
    assert_eq!(BTreeSet::from_iter(shipped().map(|level| fingerprint(&level))).len(), files);
}

#[test]
fn every_level_of_the_first_release_is_still_shipped_with_its_tiles() {
    assert_eq!([FIRST_RELEASE.lines().count(), shipped().filter(|level| !is_new(level)).count()], [30, 30]);
}

#[test]
fn every_shipped_level_is_solved_and_replayed() {
    for level in shipped() {
        let dungeon = dungeon(&level);
        match shortest_escape(&dungeon, &Progress::default()).unwrap() {
            Some(escape) => assert_eq!(replay(&dungeon, dungeon.start(), &escape.route).cell, escape.exit),
            None => assert_eq!(level.name, "Sealed In"),
        }
    }
}

#[test]
fn the_descent_has_48_new_levels_of_which_36_are_easy_20_medium_and_8_hard_or_above() {
    let ratings = Vec::from_iter(descent().filter(is_new).map(|level| (rating(&level), level.name)));
    assert!(ratings.len() >= 48);
    for (grade, least) in Grade::ALL.into_iter().zip([36, 20, 8]) {
        assert!(ratings.iter().filter(|(rating, _)| rating.grade() >= Some(grade)).count() >= least, "{grade:?}");
    }
    for (rating, name) in ratings.iter().filter(|(rating, _)| rating.grade().is_some()) {
        assert!(rating.is_lean(), "{name}: {rating:?}");
    }
}

#[test]
fn each_chapter_is_one_place_and_the_descents_hardest_levels_are_side_rooms() {
    let chapters = chapters();
    assert_eq!(Vec::from_iter(chapters.iter().map(|levels| levels[0].0.theme())), Theme::ALL);
    let finale = descent().last().unwrap().name;
    let (tower, descent) = chapters.split_last().unwrap();
    assert!(tower.iter().all(|(level, is_side_room)| level.theme() == Theme::Tower && !is_side_room));
    for levels in descent {
        assert!(!levels[0].1 && levels.iter().any(|&(_, is_side_room)| is_side_room));
        for (level, is_side_room) in levels {
            let grade = rating(level).grade();
            assert_eq!(level.theme, levels[0].0.theme, "{}", level.name);
            assert!(
                if *is_side_room {
                    grade >= Some(Grade::Medium)
                } else {
                    grade < Some(Grade::Hard) || level.name == finale
                },
                "{}",
                level.name
            );
        }
    }
}

#[test]
fn every_level_of_the_campaign_has_a_caption_and_no_warning_and_each_new_one_a_hint() {
    for (number, level) in campaign().enumerate() {
        assert_eq!(problems(&level, &Progress::default()), [], "{}", level.name);
        assert!(!level.notes.is_empty() && level.hint.is_empty() != is_new(&level), "{}", level.name);
        assert_eq!(level.route == Overlay::Shown, number < 2, "{}", level.name);
    }
}

#[test]
fn any_six_levels_of_the_campaign_in_a_row_make_a_code_of_under_2000_characters() {
    for six in Vec::from_iter(campaign()).windows(6) {
        let length = share_code(Bundle::new("Six", true), six).unwrap().len();
        assert!(length < 2000, "{length} from {}", six[0].name);
    }
}

#[test]
fn a_kind_of_piece_first_appears_in_a_short_level_and_a_puzzle_comes_early() {
    let mut known = BTreeSet::new();
    for level in campaign() {
        // A door needs its key, and a plate its gate.
        let new = level
            .kinds()
            .into_iter()
            .filter(|&kind| known.insert(kind) && !matches!(kind, Kind::Doors | Kind::Gates))
            .count();
        assert!(
            new == 0 || (new == 1 && rating(&level).grade().is_none() && rating(&level).minutes <= 20),
            "{}",
            level.name
        );
    }
    let before_a_puzzle = campaign().map(|level| rating(&level)).take_while(|rating| rating.grade().is_none());
    assert!(before_a_puzzle.map(|rating| rating.minutes).sum::<u32>() <= 40);
}

/// The upper cell of each shaft that nothing passes through, or rests in, on a shortest route.
fn unused_shafts(level: &Level) -> Vec<Cell> {
    let (exit_distances, grid) = (ExitDistances::new(dungeon(level), &Progress::default()).unwrap(), &level.grid);
    let (dungeon, mut used) = (exit_distances.dungeon(), BTreeSet::new());
    let mut state = dungeon.start();
    for (direction, next) in exit_distances.route(state) {
        used.extend(dungeon.heavy_things(state).map(|(cell, _)| cell));
        for (event, _) in dungeon.events(state, direction) {
            match event {
                Event::Walked { from, to, .. } if matches!(direction, Direction::Up | Direction::Down) => {
                    used.extend([from.max(to)])
                }
                Event::Fell { from: cell, .. } | Event::Stepped { to: cell, .. } => used.extend([cell]),
                _ => {}
            }
        }
        state = next;
    }
    let is_shaft = |&cell: &Cell| grid.tile(cell) != Tile::Rock && grid.tile_near(cell, [-1, 0, 0]) != Tile::Rock;
    level.size().all_cells().filter(is_shaft).filter(|cell| !used.contains(cell)).collect()
}

#[test]
fn nearly_all_new_levels_use_height_and_none_has_more_than_one_shaft_that_is_only_a_trap() {
    let levels = Vec::from_iter(campaign().filter(is_new));
    assert!(levels.iter().filter(|level| level.size().floors() > 1).count() * 8 >= levels.len() * 7);
    for level in levels {
        assert!(unused_shafts(&level).len() <= 1, "{}: {:?}", level.name, unused_shafts(&level));
    }
}

/// The floors that the player or something heavy is on in the course of a shortest escape.
fn floors_used(exit_distances: &ExitDistances) -> usize {
    let dungeon = exit_distances.dungeon();
    let states = exit_distances.route(dungeon.start()).map(|(_, state)| state).chain([dungeon.start()]);
    let cells = states.flat_map(|state| dungeon.heavy_things(state).map(|(cell, _)| cell).chain([state.cell]));
    cells.map(Cell::floor).collect::<BTreeSet<u32>>().len()
}

#[test]
fn the_towers_levels_need_their_height_and_no_escape_skips_a_milestone() {
    let progress = &Progress::default();
    let mut floors = Vec::new();
    let mut short = 0;
    for level in campaign().filter(|level| level.theme() == Theme::Tower) {
        let exit_distances = ExitDistances::new(dungeon(&level), progress).unwrap();
        let milestones = Story::of(&exit_distances, progress).milestones;
        assert!(
            milestones.len() >= 2 && milestones.iter().all(|each| each.bypass.is_none()),
            "{}: {milestones:?}",
            level.name
        );
        let has_idle_piece =
            findings(exit_distances.dungeon(), progress).iter().any(|finding| matches!(finding, Finding::Idle { .. }));
        assert!((3..=5).contains(&floors_used(&exit_distances)) && !has_idle_piece, "{}", level.name);
        floors.push(floors_used(&exit_distances));
        short += usize::from(exit_distances.verdict().minutes() < Some(35));
    }
    assert!(floors.len() >= 12 && floors.iter().filter(|&&floors| floors >= 4).count() >= 6, "{floors:?}");
    assert!(short * 4 >= floors.len() * 3);
}

#[test]
fn a_hint_names_only_pieces_that_are_on_the_board() {
    let never_on_it = [
        "wedge", "trapdoor", "shelf", "shield", "stall", "stream", "cellar", "chamber", "well", "shaft", "doorway",
        "errand",
    ];
    for level in campaign() {
        let words: Vec<String> =
            level.hint.split(|letter: char| !letter.is_alphabetic()).map(str::to_lowercase).collect();
        let names = |thing: &str| words.iter().any(|word| word.strip_suffix('s').unwrap_or(word) == thing);
        let on_the_board: Vec<String> = level.grid.features().map(|(_, tile)| tile.name()).collect();
        for piece in ["boulder", "gate", "lever", "plate", "key", "door", "portal", "current", "pit", "minotaur"] {
            assert!(!names(piece) || on_the_board.iter().any(|name| name.contains(piece)), "{}: {piece}", level.name);
        }
        assert!(!never_on_it.into_iter().any(names), "{}", level.name);
    }
}
