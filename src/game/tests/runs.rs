use super::*;
use crate::store::fingerprint;

const FIRST_LIGHT: &str = "EESSEENNEESS";

fn in_the_campaign() -> Window {
    let mut window = Window::new();
    window.go(Navigation::Campaign);
    window
}

#[test]
fn each_level_keeps_its_own_run_and_resumes_it_however_it_is_opened() {
    let mut window = Window::on("a.ron", "S...E", Mode::Play);
    window.walk("EE");
    window.go(Navigation::Campaign);
    window.walk("E");
    window.crash();
    window.start(Some("a.ron"), Mode::Play);
    assert!(window.moves() == "EE" && window.was_told("2 minutes in"));
    window.go(Navigation::Campaign);
    assert_eq!(window.moves(), "E");
    window.open("a.ron", Mode::Play);
    window.walk("E");
    window.crash();
    window.go(Navigation::Continue);
    assert_eq!([window.shown(), window.moves()], ["S...E", "EEE"]);
}

#[test]
fn the_first_releases_run_goes_on_and_survives_a_move_elsewhere() {
    let mut window = Window::new();
    window.write("home/progress.ron", include_str!("../../../tests/stored-v1/progress.ron"));
    window.crash();
    window.go(Navigation::Continue);
    window.go(Navigation::Campaign);
    window.walk("E");
    window.crash();
    window.paste(".S.E");
    assert!(window.moves() == "WE" && window.game.open().attempt.as_ref().unwrap().assisted);
    assert!(window.game.progress().has_escaped(&fingerprint(&level(".S.E"))));
    assert!(fs::read_to_string(window.path("home/progress.ron")).unwrap().contains("version: 2"));
}

#[test]
fn an_edit_that_is_undone_leaves_a_run_that_earns_its_medal() {
    let mut window = in_the_campaign();
    window.switch(Mode::Edit);
    window.paint();
    window.edit(EditRequest::Undo);
    window.switch(Mode::Play);
    window.walk(FIRST_LIGHT);
    let award = window.second().game.progress().award(&fingerprint(window.game.level()), 12);
    assert_eq!((award.map(|award| award.assisted), window.game.onward()), (Some(true), Onward::NextLevel));
}

#[test]
fn a_playtest_leaves_the_kept_run_alone_and_leads_back_to_the_editor() {
    let mut window = Window::on("a.ron", "S..E", Mode::Play);
    window.walk("E");
    window.open("a.ron", Mode::Edit);
    window.switch(Mode::Play);
    window.walk("EEE");
    window.play(PlayRequest::Onward);
    assert_eq!(window.game.showing(), Some(Mode::Edit));
    window.open("a.ron", Mode::Play);
    assert!(window.moves() == "E" && !window.game.progress().has_escaped(&fingerprint(window.game.level())));
}

#[test]
fn the_review_ends_on_every_way_out_of_it() {
    let ways_out: [fn(&mut Window); 4] = [
        |window| window.play(PlayRequest::Onward),
        |window| window.play(PlayRequest::Undo),
        |window| window.go(Navigation::Level(window.listed()[0])),
        |window| window.switch(Mode::Watch),
    ];
    for way_out in ways_out {
        let mut window = in_the_campaign();
        window.walk(FIRST_LIGHT);
        window.play(PlayRequest::Review);
        assert_eq!(window.effects.last(), Some(&Effect::Reviewing(true)));
        way_out(&mut window);
        assert!(window.effects.contains(&Effect::Reviewing(false)));
    }
}

#[test]
fn restarting_forgets_the_run_and_its_help() {
    let mut window = in_the_campaign();
    window.walk("E");
    window.play(PlayRequest::Hint);
    window.play(PlayRequest::Restart);
    assert!(!window.game.open().attempt.as_ref().unwrap().assisted);
    window.crash();
    assert_eq!(window.game.latest_run(), None);
}

#[test]
fn the_menu_and_a_question_keep_moves_from_the_run() {
    let mut window = in_the_campaign();
    for cover in [Navigation::Menu, Navigation::OpenFile] {
        window.go(cover);
        window.walk("E");
        window.switch(Mode::Play);
    }
    assert_eq!(window.moves(), "");
}

#[test]
fn a_replay_neither_resumes_nor_replaces_the_kept_run_and_earns_no_medal() {
    let mut window = Window::on("a.ron", "S..E", Mode::Play);
    window.walk("E");
    window.crash();
    let loaded = Loaded::from_path(&window.path("a.ron"), &ReadOptions::default()).unwrap();
    window.send(Request::Replay(loaded, Direction::read_all("EWEEE").unwrap()));
    (0..9).for_each(|_| window.play(PlayRequest::Advance));
    assert_eq!((window.moves().as_str(), window.game.onward()), ("EWEEE", Onward::Menu));
    window.crash();
    window.start(Some("a.ron"), Mode::Play);
    assert!(window.moves() == "E" && !window.game.progress().has_escaped(&fingerprint(window.game.level())));
}

#[test]
fn a_run_with_waits_is_kept_up_to_its_fatal_move() {
    let mut window = Window::on("a.ron", "ES...M", Mode::Play);
    window.walk("PP");
    assert!(window.game.open().attempt.as_ref().unwrap().run.fatal_move().is_some());
    window.crash();
    window.go(Navigation::Continue);
    window.walk("W");
    assert_eq!(window.moves(), "PW");
}

#[test]
fn a_pasted_route_is_reviewed_up_to_its_first_bad_move_and_the_own_run_then_goes_on() {
    let mut window = Window::on("hall.ron", "S../#.E", Mode::Play);
    window.walk("E");
    let rock = Remainder::Refused(Direction::North, crate::dungeon::Refusal::Rock);
    for (text, moves, remainder) in [
        ("EENS", "EE", rock),
        ("(0,0) (0,1) (1,2)", "E", Remainder::Leap([0, 1, 2])),
        ("ESEWW", "ESE", Remainder::Surplus(2)),
        ("EWEES", "EWEES", Remainder::Nothing),
    ] {
        window.send(Request::Paste(Some(text.into())));
        window.walk("W");
        let attempt = window.game.open().attempt.as_ref().unwrap();
        assert_eq!((window.moves().as_str(), attempt.pasted, attempt.reviewing), (moves, Some(remainder), true));
    }
    window.play(PlayRequest::Onward);
    let attempt = window.game.open().attempt.as_ref().unwrap();
    assert_eq!((window.moves().as_str(), attempt.purpose, attempt.assisted), ("E", Purpose::Play, true));
}

#[test]
fn the_lessons_open_in_watch_and_follow_one_another() {
    let mut window = Window::new();
    window.go(Navigation::Lessons);
    let first = window.game.lesson();
    assert!(first.is_some() && window.game.neighbour(-1).is_none());
    window.go(Navigation::WatchNext(1));
    assert!(window.game.showing() == Some(Mode::Watch) && ![None, first].contains(&window.game.lesson()));
}

#[test]
fn the_second_releases_runs_all_go_on_and_leave_the_progress_file() {
    let mut window = Window::new();
    window.write("home/progress.ron", include_str!("../../../tests/stored-v2/progress.ron"));
    window.crash();
    assert!(!fs::read_to_string(window.path("home/progress.ron")).unwrap().contains("moves"));
    window.crash();
    window.go(Navigation::Continue);
    assert_eq!([window.shown(), window.moves()], ["S...E", "EE"]);
    assert!(window.game.open().attempt.as_ref().unwrap().assisted);
    window.go(Navigation::Level(window.game.campaign()[0].place));
    assert_eq!(window.moves(), "EES");
    assert!(window.game.progress().has_escaped(&fingerprint(&level("SE"))));
}

#[test]
fn a_stored_run_goes_on_with_its_restart_and_its_hint() {
    let mut window = Window::new();
    let folder = format!("home/runs/{}", fingerprint(&level("S...E")));
    window.write(&format!("{folder}/run.ron"), include_str!("../../../tests/stored-run-1/run.ron"));
    window.write(&format!("{folder}/level.ron"), include_str!("../../../tests/stored-run-1/level.ron"));
    window.crash();
    window.go(Navigation::Continue);
    let mut after_undo = || {
        window.play(PlayRequest::Undo);
        (window.moves(), window.game.open().attempt.as_ref().unwrap().assisted)
    };
    assert_eq!([after_undo(), after_undo()], [(String::new(), false), ("EE".into(), true)]);
}

#[test]
fn a_second_window_keeps_its_run_beside_the_first_ones() {
    let mut first = Window::on("a.ron", "S....E", Mode::Play);
    let mut second = first.second();
    second.start(Some("a.ron"), Mode::Play);
    first.walk("EEWEE");
    first.crash();
    second.walk("E");
    second.crash();
    first.start(Some("a.ron"), Mode::Play);
    assert_eq!(first.moves(), "EEWEE");
}

#[test]
fn a_kept_run_holds_every_action() {
    let mut window = Window::on("a.ron", "S....E", Mode::Play);
    window.walk("EE");
    for request in [PlayRequest::Undo, PlayRequest::Hint, PlayRequest::Restart, PlayRequest::Undo, PlayRequest::Redo] {
        window.play(request);
    }
    window.crash();
    assert_eq!(window.game.latest_run().unwrap().actions, "EEzhrbE");
}
