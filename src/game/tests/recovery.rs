use super::*;

/// Killed with an unsaved edit to `a.ron`.
fn crashed() -> Window {
    let mut window = Window::on("a.ron", "S..E", Mode::Edit);
    window.paint();
    window.crash();
    window
}

#[test]
fn a_recovered_draft_saves_without_a_question_over_the_file_that_it_came_from() {
    let mut window = crashed();
    window.start(None, Mode::Play);
    window.choose("Recover");
    window.edit(EditRequest::Save);
    window.send(Request::Flush);
    assert_eq!(window.stored("a.ron"), "S#.E");
    assert_eq!(fs::read_dir(window.path("home/recovery")).unwrap().count(), 0);
}

#[test]
fn a_recovered_draft_asks_before_it_replaces_a_newer_file() {
    let mut window = crashed();
    window.start(Some("a.ron"), Mode::Edit);
    window.edit(EditRequest::Cursor(Direction::East));
    window.paint();
    window.edit(EditRequest::Save);
    window.go(Navigation::Menu);
    let (offer, year) = (&window.choices().unwrap().message, jiff::ZonedDateTime::now().year().to_string());
    assert!(
        [window.path("a.ron").to_str().unwrap(), &year, "newer work"]
            .iter()
            .all(|part| offer.to_string().contains(part)),
        "{offer}"
    );
    window.choose("Recover");
    window.edit(EditRequest::Save);
    assert_eq!([window.asks(), window.shown(), window.stored("a.ron")], ["The file has changed", "S#.E", "S.#E"]);
}

#[test]
fn a_copy_from_the_first_release_cannot_tell_what_its_file_held_and_asks() {
    let mut window = Window::new();
    window.write_level("a.ron", "S..E");
    let copy = include_str!("../../../tests/stored-v1/recovery.ron");
    window.write(
        "home/recovery/draft-1-1.ron",
        &copy.replace("\"/levels/mine.ron\"", &format!("{:?}", window.path("a.ron"))),
    );
    window.start(None, Mode::Play);
    window.choose("Recover");
    window.edit(EditRequest::Save);
    assert_eq!([window.asks(), window.shown(), window.stored("a.ron")], ["The file has changed", "S.1", "S..E"]);
}

#[test]
fn a_truncated_copy_is_set_aside_with_a_notice_and_a_newer_one_is_left() {
    let mut window = Window::new();
    window.write("home/recovery/draft-1-1.ron", "(version: 1, file: None, level: \"Level(");
    window.write("home/recovery/draft-2-1.ron", "(version: 99)");
    window.crash();
    window.start(None, Mode::Play);
    assert!(window.was_told("draft-1-1.ron.damaged-1") && window.was_told("newer release"));
    assert!(
        ["draft-1-1.ron.damaged-1", "draft-2-1.ron"]
            .iter()
            .all(|name| window.path("home/recovery").join(name).exists())
    );
}

#[test]
fn what_a_killed_write_left_in_the_home_folder_goes_at_the_next_start() {
    let mut window = Window::new();
    window.write("home/levels/.undercroft-Ab12Cd.unfinished", "Level(");
    window.crash();
    assert_eq!(fs::read_dir(window.path("home/levels")).unwrap().count(), 0);
}

#[test]
fn not_now_keeps_the_copy_and_discard_removes_it() {
    let mut window = crashed();
    for answer in ["Not now", "Discard"] {
        window.start(None, Mode::Play);
        window.choose(answer);
        window.crash();
    }
    window.start(None, Mode::Play);
    assert_eq!(window.asks(), "");
}

#[test]
fn a_pasted_maze_is_unsaved_work_only_once_it_is_edited() {
    for (is_edited, asked) in [(false, ""), (true, "Recover unsaved work?")] {
        let mut window = Window::new();
        window.paste("S.E/...");
        window.switch(Mode::Edit);
        if is_edited {
            window.paint();
        }
        window.crash();
        window.start(None, Mode::Play);
        assert_eq!(window.asks(), asked);
    }
}
