use super::*;
use crate::{dungeon::Cell, store::Setting};

const SAVE_FIRST: &str = "Save your level before quitting?";

#[test]
fn a_generated_or_pasted_level_is_a_new_unsaved_one() {
    let makers: [fn(&mut Window); 2] =
        [|window| window.send(Request::Generated(level("S..E"))), |window| window.paste("S..E")];
    for make in makers {
        let mut window = Window::on("mine.ron", "S.E", Mode::Edit);
        make(&mut window);
        assert!(window.game.open().has_unsaved_work());
        window.edit(EditRequest::Save);
        window.name_file("other.ron");
        assert_eq!([window.stored("mine.ron"), window.stored("other.ron")], ["S.E", "S..E"]);
    }
}

#[test]
fn a_pasted_level_is_asked_about_before_it_is_left() {
    let mut window = Window::new();
    window.paste("S..E");
    window.switch(Mode::Edit);
    window.go(Navigation::Quit);
    assert!(window.asks() == SAVE_FIRST && !window.effects.contains(&Effect::Quit));
}

#[test]
fn a_random_dungeon_is_work_once_the_editor_has_it() {
    let mut window = Window::new();
    window.send(Request::Generated(level("S.E")));
    window.send(Request::Generated(level("S..E")));
    assert_eq!(window.shown(), "S..E");
    window.switch(Mode::Edit);
    window.go(Navigation::Quit);
    assert_eq!(window.asks().as_str(), SAVE_FIRST);
}

#[test]
fn an_outside_edit_with_a_typo_is_told_of_and_not_overwritten_unasked() {
    const TYPO: &str = r#"Level(floors: [["S....E"]"#;
    let mut window = Window::on("a.ron", "S..E", Mode::Play);
    window.write("a.ron", TYPO);
    window.switch(Mode::Edit);
    assert!(window.was_told("cannot be read"));
    window.paint();
    window.edit(EditRequest::Save);
    assert_eq!(
        (window.asks().as_str(), fs::read_to_string(window.path("a.ron")).unwrap().as_str()),
        ("The file has changed", TYPO)
    );
    window.choose("Save anyway");
    assert_eq!(
        (window.stored("a.ron"), fs::read_to_string(window.path("a.ron.bak")).unwrap().as_str()),
        ("S#.E".into(), TYPO)
    );
}

#[test]
fn an_outside_edit_is_reloaded_or_asked_about_once() {
    let mut window = Window::on("a.ron", "S..E", Mode::Edit);
    window.write_level("a.ron", "S...E");
    window.send(Request::CheckFile);
    assert_eq!(window.shown(), "S...E");
    window.paint();
    window.write_level("a.ron", "SE");
    window.send(Request::CheckFile);
    window.choose("Keep mine");
    window.send(Request::CheckFile);
    assert_eq!((window.asks().as_str(), window.shown().as_str()), ("", "S#..E"));
    window.edit(EditRequest::Save);
    assert_eq!(window.asks().as_str(), "The file has changed");
}

#[test]
fn a_level_whose_file_was_deleted_is_unsaved() {
    for mode in Mode::ALL {
        let mut window = Window::on("a.ron", "S.E", mode);
        fs::remove_file(window.path("a.ron")).unwrap();
        window.go(Navigation::Quit);
        window.choose("Save");
        assert_eq!((window.stored("a.ron").as_str(), window.effects.last()), ("S.E", Some(&Effect::Quit)));
    }
}

#[test]
fn a_save_that_fails_or_is_cancelled_goes_nowhere() {
    let mut window = Window::on("a.ron", "S..E", Mode::Edit);
    fs::create_dir(window.path("a.ron.bak")).unwrap();
    window.paint();
    window.go(Navigation::New);
    window.choose("Save");
    window.choose("Save as…");
    window.send(Request::Answer(Reply::Cancel));
    assert_eq!([window.shown(), window.stored("a.ron")], ["S#.E", "S..E"]);
}

#[test]
fn reopening_the_file_that_was_just_saved_opens_what_was_saved() {
    let mut window = Window::on("a.ron", "S..E", Mode::Edit);
    window.paint();
    window.open("a.ron", Mode::Edit);
    window.choose("Save");
    assert_eq!(window.shown(), "S#.E");
}

#[test]
fn dragging_the_start_in_watch_leaves_the_level_alone() {
    let mut window = Window::on("a.ron", "S..E", Mode::Watch);
    window.send(Request::WhatIf(Some(level(".S.E"))));
    assert_eq!((window.shown().as_str(), window.game.open().has_unsaved_work()), (".S.E", false));
    window.effects.clear();
    window.switch(Mode::Edit);
    assert_eq!((window.shown().as_str(), &window.effects[0]), ("S..E", &Effect::LevelChanged));
}

#[test]
fn a_level_with_no_ends_asks_for_its_start_and_then_its_exit() {
    let mut window = Window::on("a.ron", "...", Mode::Play);
    window.send(Request::Edit(vec![
        EditRequest::UseTool,
        EditRequest::Point(Cell::new(0, 0, 2)),
        EditRequest::UseTool,
    ]));
    assert_eq!((window.shown().as_str(), window.game.mode()), ("S.E", Mode::Edit));
}

#[test]
fn a_setting_changed_in_one_window_leaves_those_of_another() {
    let mut first = Window::new();
    let mut second = first.second();
    first.send(Request::Set(Setting::Volume(30)));
    first.send(Request::Set(Setting::Keys("play.undo", vec!["U".into()])));
    second.send(Request::Set(Setting::Keys("play.hint", vec!["J".into()])));
    second.send(Request::Set(Setting::ReducedMotion(true)));
    let stored = first.second().game.settings().clone();
    assert_eq!((stored.volume, stored.keys.len(), stored.reduced_motion), (30, 2, true));
}
