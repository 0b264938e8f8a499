use super::*;

pub(super) fn names(window: &Window, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(window.path(folder)).unwrap();
    let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn on_a_pack(folder: &str) -> Window {
    let mut window = Window::new();
    window.write_level(&format!("{folder}/2024-06-01-maze.ron"), "S..E");
    window.write_level(&format!("{folder}/b.ron"), "S...E");
    window.write(&format!("{folder}/2024-05-01-notes.txt"), "Buy milk");
    window.start(Some(folder), Mode::Play);
    window
}

#[test]
fn only_levels_are_renumbered_with_their_whole_names_and_another_folder_is_asked_about() {
    let mut window = on_a_pack("mine");
    let before = names(&window, "mine");
    window.send(Request::Files(FileRequest::Move(window.path("mine/2024-06-01-maze.ron"), 1)));
    assert_eq!(names(&window, "mine"), before);
    assert!(window.choices().unwrap().report.contains("b.ron  ->  01-b.ron"));
    window.choose("Rename");
    assert_eq!(names(&window, "mine"), ["01-b.ron", "02-2024-06-01-maze.ron", "2024-05-01-notes.txt"]);
}

#[test]
fn the_open_level_and_its_pack_follow_their_files() {
    let mut window = on_a_pack("home/levels/pack");
    window.send(Request::Files(FileRequest::Move(window.path("home/levels/pack/b.ron"), -1)));
    window.send(Request::Files(FileRequest::Rename(window.path("home/levels/pack"), "Caves".into())));
    assert_eq!(
        (window.game.onward(), &window.game.settings().recent[0]),
        (Onward::Menu, &window.path("home/levels/Caves"))
    );
    window.switch(Mode::Edit);
    window.paint();
    window.edit(EditRequest::Save);
    assert_eq!(window.stored("home/levels/Caves/02-2024-06-01-maze.ron"), "S#.E");
}

#[test]
fn a_packs_level_is_played_as_it_was_last_saved_here_or_elsewhere() {
    let mut window = on_a_pack("mine");
    window.switch(Mode::Edit);
    window.paint();
    window.edit(EditRequest::Save);
    window.write_level("mine/b.ron", "SE");
    assert_eq!(picture(&window.game.library().entry(window.listed()[0]).unwrap().level), "S#.E");
    for (place, expected) in window.listed().into_iter().zip(["S#.E", "SE"]) {
        window.go(Navigation::Level(place));
        assert_eq!(window.shown(), expected);
    }
}

#[test]
fn a_deleted_level_leaves_its_pack_and_is_unsaved_while_it_is_open() {
    let mut window = on_a_pack("mine");
    window.send(Request::Files(FileRequest::Delete(window.path("mine/2024-06-01-maze.ron"))));
    window.choose("Delete");
    assert!(window.game.open().has_unsaved_work() && window.game.onward() == Onward::Menu);
    assert_eq!(names(&window, "mine"), ["2024-05-01-notes.txt", "b.ron"]);
}

#[test]
fn a_level_is_moved_to_the_end_of_a_pack_and_dragged_past_others() {
    let mut window = Window::on("home/levels/c.ron", "SE", Mode::Play);
    window.send(Request::Files(FileRequest::NewPack(window.path("home/levels"), "../Ann's Pack?".into())));
    window.write_level("home/levels/Ann's Pack/01-a.ron", "S.E");
    window.write_level("home/levels/Ann's Pack/02-b.ron", "S..E");
    let pack = window.path("home/levels/Ann's Pack");
    window.send(Request::Files(FileRequest::MoveInto(window.path("home/levels/c.ron"), pack.clone())));
    window.send(Request::Files(FileRequest::Move(pack.join("03-c.ron"), -2)));
    assert_eq!(names(&window, "home/levels/Ann's Pack"), ["01-c.ron", "02-a.ron", "03-b.ron"]);
    assert_eq!(window.game.open().file().unwrap().path, pack.join("01-c.ron"));
}

#[test]
fn a_level_begun_in_a_pack_is_saved_there_and_so_is_the_next() {
    let mut window = Window::new();
    window.write_level("home/levels/pack/01-a.ron", "SE");
    window.send(Request::Files(FileRequest::NewLevel(window.path("home/levels/pack"))));
    for file in ["02-deep-water.ron", "03-deep-water.ron"] {
        window.edit(EditRequest::Save);
        let Some(Prompt::Name(NamePrompt { pack, .. })) = window.game.prompt().cloned() else { panic!() };
        window.send(Request::Answer(Reply::Name { name: "Deep Water".into(), pack }));
        assert_eq!(read_level(&window.path("home/levels/pack").join(file)).unwrap().name, "Deep Water");
        window.go(Navigation::New);
    }
}
