use super::*;
use crate::{draft::Blank, dungeon::Cell, store::fingerprint};

#[test]
fn a_playtest_begins_with_the_dungeon_as_it_then_stands_and_leaves_the_draft_alone() {
    let mut window = Window::on("a.ron", "aS@../##A##/##.E#", Mode::Edit);
    let dungeon = window.game.open().dungeon().unwrap();
    let moves = Direction::read_all("WEE").unwrap();
    let state = moves.into_iter().fold(dungeon.start(), |state, way| dungeon.step(state, way).unwrap());
    window.send(Request::Playtest(state));
    window.walk("SS");
    window.play(PlayRequest::Restart);
    assert_eq!(window.game.open().attempt.as_ref().unwrap().run.state(), state);
    window.walk("SS");
    window.switch(Mode::Edit);
    assert_eq!(window.game.open().tools.cursor(), Cell::new(0, 2, 2));
    assert_eq!((window.shown().as_str(), window.game.open().has_unsaved_work()), ("aS@../##A##/##.E#", false));
    window.switch(Mode::Play);
    assert_eq!(window.game.open().attempt.as_ref().unwrap().run.state(), dungeon.start());
}

#[test]
fn a_playtest_from_beside_the_exit_earns_no_medal() {
    let mut window = Window::on("a.ron", "S...E", Mode::Play);
    window.switch(Mode::Edit);
    let dungeon = window.game.open().dungeon().unwrap();
    window.send(Request::Playtest(dungeon.set_down(dungeon.start(), Cell::new(0, 0, 3)).unwrap()));
    window.walk("E");
    assert_eq!(window.game.onward(), Onward::Editor);
    assert!(!window.game.progress().has_escaped(&fingerprint(window.game.level())));
}

#[test]
fn nobody_is_set_down_in_rock_on_an_exit_or_on_a_boulder() {
    let dungeon = crate::dungeon::testing::dungeon("S#E@.");
    let is_free = |cell| dungeon.set_down(dungeon.start(), cell).is_some();
    assert_eq!(Vec::from_iter(dungeon.size().all_cells().map(is_free)), [true, false, false, false, true]);
}

#[test]
fn a_shrink_names_what_it_cuts_off_and_is_one_step() {
    let mut window = Window::on("a.ron", "S.aE", Mode::Edit);
    window.edit(EditRequest::SetSize(level("..../....").size()));
    assert_eq!((window.shown().as_str(), window.was_told("cut off")), ("S.aE/####", false));
    window.edit(EditRequest::SetSize(level("..").size()));
    assert!(window.was_told("Cut off: Key a, Exit."));
    window.edit(EditRequest::Undo);
    assert_eq!(window.shown(), "S.aE/####");
}

#[test]
fn a_level_is_begun_again_from_rock_or_a_room_at_its_own_size() {
    let mut window = Window::on("a.ron", "S.aE|....", Mode::Edit);
    for (blank, picture) in [(Blank::Rock, "####|####"), (Blank::Room, "S..E|####")] {
        window.edit(EditRequest::BeginAgain(blank, window.game.level().size()));
        assert_eq!(window.shown(), picture);
    }
}

#[test]
fn the_fifth_boulder_is_refused_and_the_four_stay() {
    let mut window = Window::on("a.ron", "S.@@@@E", Mode::Edit);
    for request in
        [EditRequest::Tile(crate::dungeon::Tile::Boulder), EditRequest::Cursor(Direction::East), EditRequest::UseTool]
    {
        window.edit(request);
    }
    assert!(window.was_told("at most 4 boulders"));
    assert_eq!(window.shown(), "S.@@@@E");
}
