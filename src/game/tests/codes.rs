use super::{files::names, *};

fn copied(window: &Window) -> String {
    let copy = |effect: &Effect| if let Effect::Copy(text) = effect { Some(text.clone()) } else { None };
    window.effects.iter().rev().find_map(copy).unwrap()
}

fn code_of_a_pack() -> String {
    let mut sender = Window::new();
    for (file, name, picture) in [("1.ron", "../Up", "S.E"), ("2.ron", "Same", "SE"), ("3.ron", "Same", "S..E")] {
        sender.write(&format!("gift/{file}"), &ron_text(&Level { name: name.into(), ..level(picture) }));
    }
    sender.send(Request::Files(FileRequest::CopyCode(sender.path("gift"))));
    copied(&sender)
}

#[test]
fn a_pack_in_a_message_is_kept_in_order_and_replaces_nothing() {
    let mut friend = Window::new();
    friend.write_level("home/levels/gift/mine.ron", "ES");
    friend.send(Request::Paste(Some(format!("Try this: {} and tell me", code_of_a_pack()))));
    assert_eq!(friend.asks(), "Update your pack?");
    friend.choose("Keep both");
    assert_eq!(names(&friend, "home/levels"), ["gift", "gift-2"]);
    assert_eq!(names(&friend, "home/levels/gift-2"), ["01-up.ron", "02-same.ron", "03-same.ron"]);
    assert_eq!(friend.stored("home/levels/gift-2/03-same.ron"), "S..E");
    assert_eq!(friend.game.open().file().unwrap().path, friend.path("home/levels/gift-2/01-up.ron"));
}

#[test]
fn a_level_that_is_not_kept_at_once_is_played_and_can_be_kept_later() {
    let mut sender = Window::on("hall.ron", "S.E", Mode::Edit);
    sender.edit(EditRequest::CopyCode);
    let mut friend = Window::new();
    friend.send(Request::Paste(Some(copied(&sender))));
    friend.choose("Not now");
    friend.walk("E");
    assert!(friend.moves() == "E" && !friend.path("home/levels/hall.ron").exists());
    friend.send(Request::Files(FileRequest::KeepReceived));
    assert!(friend.stored("home/levels/hall.ron") == "S.E" && friend.game.received().is_none());
}

#[test]
fn a_code_asks_before_it_replaces_unsaved_work() {
    let mut window = Window::on("a.ron", "S..E", Mode::Edit);
    window.paint();
    window.send(Request::Paste(Some(code_of_a_pack())));
    window.send(Request::Answer(Reply::Cancel));
    assert!(window.shown() == "S#.E" && window.game.received().is_none());
}

#[test]
fn a_pack_of_one_level_arrives_as_a_pack() {
    let mut window = Window::new();
    window.write("For Ann/a.ron", r#"Level(name: "Hall", floors: [["SE"]])"#);
    for (sent, kept) in [("For Ann", "For Ann/01-hall.ron"), ("For Ann/a.ron", "hall.ron")] {
        window.send(Request::Files(FileRequest::CopyCode(window.path(sent))));
        window.send(Request::Paste(Some(copied(&window))));
        window.choose("Keep");
        assert_eq!(window.stored(&format!("home/levels/{kept}")), "SE");
    }
}

#[test]
fn a_level_named_only_by_its_file_arrives_under_that_name() {
    let mut window = Window::new();
    ["gift/01-Warm Up.ron", "gift/02-Four Keys.ron"].into_iter().for_each(|file| window.write_level(file, "SE"));
    window.send(Request::Files(FileRequest::CopyCode(window.path("gift"))));
    window.send(Request::Paste(Some(copied(&window))));
    let names = Vec::from_iter(window.game.received().unwrap().entries.iter().map(|entry| &entry.level.name));
    assert_eq!(names, ["Warm Up", "Four Keys"]);
}

#[test]
fn a_pack_that_is_played_from_my_levels_begins_at_once() {
    let mut window = Window::new();
    window.write("home/levels/two.in", "1 1 2\nSE\n1 1 2\nES\n");
    window.send(Request::Go(Navigation::Page(Page::MyLevels)));
    window.send(Request::Files(FileRequest::Open(window.path("home/levels"), Mode::Play)));
    assert_eq!(window.game.showing(), Some(Mode::Play));
}

#[test]
fn a_packs_code_holds_the_open_levels_unsaved_edits() {
    let mut window = Window::on("pack/a.ron", "S.E/...", Mode::Edit);
    window.write_level("pack/b.ron", "SE");
    window.paint();
    window.send(Request::Files(FileRequest::CopyCode(window.path("pack"))));
    let Some(Effect::Copy(code)) = window.effects.last() else { panic!("no code was copied") };
    let shared = Loaded::pasted(code).unwrap().pack.entries;
    assert_eq!(Vec::from_iter(shared.iter().map(|entry| picture(&entry.level))), ["S#E/...", "SE"]);
}

#[test]
fn a_maze_that_is_generated_in_the_editor_hides_its_route() {
    let mut window = Window::on("a.ron", "SE", Mode::Edit);
    window.send(Request::Generated(level("S.E")));
    assert_eq!(window.game.level().route, crate::dungeon::Overlay::Hidden);
}

/// The last thing that was put on the clipboard.
fn last_copied(window: &Window) -> String {
    let copied = |effect: &Effect| if let Effect::Copy(text) = effect { Some(text.clone()) } else { None };
    window.effects.iter().rev().find_map(copied).unwrap()
}

#[test]
fn a_run_comes_back_on_its_own_level_and_leaves_the_draft_as_it_is() {
    let mut player = Window::on("sent.ron", "S@_.#/#..+E", Mode::Play);
    player.walk("EE");
    player.play(PlayRequest::Undo);
    player.play(PlayRequest::Hint);
    player.walk("S");
    player.play(PlayRequest::CopyRun);

    let mut maker = Window::on("draft.ron", "S..E", Mode::Edit);
    maker.paint();
    maker.send(Request::Paste(Some(format!("I gave up: {} sorry", last_copied(&player)))));
    let history = maker.game.open().attempt.as_ref().unwrap().history.clone().unwrap();
    assert_eq!(
        (maker.shown(), maker.moves(), maker.game.open().title()),
        ("S@_.#/#..+E".into(), "ES".into(), "sent".into())
    );
    assert_eq!((history.tries.len(), Vec::from_iter(history.hints())), (2, vec![1]));
    assert!(maker.game.prompt().is_none());

    maker.play(PlayRequest::Onward);
    assert_eq!((maker.game.showing(), maker.shown()), (Some(Mode::Edit), "S#.E".into()));
    maker.edit(EditRequest::Undo);
    assert_eq!(maker.shown(), "S..E");
}

#[test]
fn a_plain_route_pasted_into_the_editor_is_reviewed() {
    let mut window = Window::on("draft.ron", "S..E", Mode::Edit);
    window.send(Request::Paste(Some("EEE".into())));
    assert_eq!((window.game.showing(), window.moves()), (Some(Mode::Play), "EEE".into()));
    window.play(PlayRequest::Onward);
    assert_eq!(window.game.showing(), Some(Mode::Edit));
}

#[test]
fn a_small_puzzle_and_200_actions_make_a_code_of_under_600_characters() {
    let puzzle = crate::store::built_in_packs()[5].entries[6].level.clone();
    let letters: String = (0..200u32)
        .map(|number| b"NESWUDPz"[(number.wrapping_mul(2_654_435_761).rotate_left(number) >> 7) as usize % 8] as char)
        .collect();
    let length = crate::formats::run_code(&puzzle, &letters).unwrap().len();
    assert!(length < 600, "{length}");
}

#[test]
fn a_newer_code_of_a_pack_updates_it_and_the_earlier_version_is_put_aside() {
    let mut window = Window::new();
    for (picture, answer) in [("S.E", "Keep"), ("S..E", "Update")] {
        let code = crate::formats::share_code(
            crate::formats::Bundle::new("Maps: one", true),
            [&Level { name: "Hall".into(), ..level(picture) }],
        );
        window.send(Request::Paste(Some(code.unwrap())));
        window.choose(answer);
    }
    let only_level = |folder: &str| {
        let packs = crate::store::level_folder::list(&window.path(folder)).unwrap().folders;
        let pack = Loaded::from_path(&packs[0], &ReadOptions::default()).unwrap().pack;
        (packs.len(), pack.name, picture(&pack.entries[0].level))
    };
    assert_eq!(only_level("home/levels"), (1, "Maps: one".into(), "S..E".into()));
    assert_eq!(only_level("home/levels/.earlier"), (1, "Maps: one".into(), "S.E".into()));
}
