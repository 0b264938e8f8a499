//! Every release must open the files in `tests/stored-v1` whole. Neither they nor these tests may change.

use std::{fs, path::PathBuf};

use super::*;
use crate::{
    dungeon::{
        Exits, Level, Overlay,
        testing::{level, picture},
    },
    run::Medal,
};

/// A copy, since opening a file may set it aside or lock it.
fn copy_of(name: &str) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join(name);
    fs::copy(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/stored-v1").join(name), &copy).unwrap();
    (folder, copy)
}

#[test]
fn a_level_opens_whole() {
    let (_folder, path) = copy_of("level.ron");
    let read = LevelFile::at(&path).read().unwrap();
    assert_eq!(
        [&read.name, &read.author, &read.notes, &read.theme],
        ["Every \"tile\" 迷宫", "Undercroft", "Two\nlines", "frost"]
    );
    assert_eq!((read.exits, read.route), (Exits::Border, Overlay::Hidden));
    assert_eq!(picture(&read), "#########/#Sabcd12#/#ABCD^>v#/#########|#########/#12<o..E#/####.####/####.####");
}

#[test]
fn settings_open_whole() {
    let (_folder, path) = copy_of("settings.ron");
    let settings = Stored::<Settings>::load(path).get().clone();
    assert_eq!((settings.interface_scale, settings.volume, settings.quality), (125, 30, Quality::High));
    assert!(settings.reduced_motion && settings.fullscreen);
    assert_eq!(settings.keys["play.forward"], ["I", "Up"]);
    assert_eq!(settings.recent, [PathBuf::from("/levels/mine.ron")]);
}

#[test]
fn progress_opens_whole() {
    let (_folder, path) = copy_of("progress.ron");
    let progress = Stored::<PlayerProgress>::load(path).get().clone();
    let corridor = fingerprint(&level(".S.E"));
    assert_eq!(progress.award(&corridor, 2), Some(Award { medal: Medal::Gold, assisted: true }));
    assert_eq!(progress.award(&corridor, 4), Some(Award { medal: Medal::Gold, assisted: false }));
    let path = Some("/levels/pack".into());
    let text = Some(r#"Level(floors: [[".S.E"]])"#.into());
    let paused = PausedRun {
        title: "Corridor".into(),
        fingerprint: corridor,
        path,
        level: text,
        moves: "WE".into(),
        assisted: true,
    };
    assert_eq!(progress.paused, Some(paused));
}

#[test]
fn a_recovery_copy_opens_whole() {
    let (folder, _) = copy_of("recovery.ron");
    let expected =
        Unsaved { level: Level { name: "Unfinished".into(), ..level("S.1") }, file: Some("/levels/mine.ron".into()) };
    assert_eq!(Orphan::newest(folder.path()).unwrap().unsaved, expected);
}
