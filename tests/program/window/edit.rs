use std::fs;

use super::desktop::*;

const ROOM: &str = r#"Level(floors: [["S.E", "..."]])"#;

impl Desktop {
    /// Waits for the editor's plan of `new.ron`, which is there once a save is.
    pub fn wait_for_plan(&self) {
        self.keys("ctrl+s");
        self.wait_for_minutes("new.ron", "8");
    }

    #[track_caller]
    pub fn wait_for_minutes(&self, file: &str, minutes: &str) {
        self.wait_for(minutes, |desktop| desktop.run(&["solve", "--number", file]).trim() == minutes);
    }
}

#[test]
fn a_level_is_built_with_mouse_and_keys_then_saved_played_and_undone() {
    let mut desktop = Desktop::new();
    desktop.start(&["edit", "new.ron"]);
    desktop.wait_for_plan();
    // A wall right across the room, and a door in it.
    desktop.xdotool("mousemove 218 429 mousedown 1 mousemove 218 555 mouseup 1");

    desktop.keys("ctrl+s");
    desktop.wait_for_minutes("new.ron", "-1");
    // From the wall's foot, by keys alone: a door in the middle, a shaft by the start, and a key at its top.
    desktop.keys("Up Up Up 6 Return Left Left Left h Return e 5 Return ctrl+s");
    desktop.wait_for_minutes("new.ron", "10");

    desktop.keys("F5 d e q d d d d d d d");
    desktop.wait_for_output("Escaped in 10 minute(s).\n");
    desktop.keys("F2 ctrl+z ctrl+z ctrl+z ctrl+z ctrl+s");
    desktop.wait_for_minutes("new.ron", "8");
    assert_eq!(desktop.run(&["solve", "--number", "new.ron.bak"]), "10\n");
}

#[test]
fn a_playtest_begins_at_the_cursor_or_at_a_minute_of_the_route() {
    let mut desktop = Desktop::new();
    desktop.write("hall.ron", r#"Level(floors: [["aS.A..E"]])"#);
    desktop.start(&["edit", "hall.ron"]);
    desktop.keys("Right Right Right Right F6 d");
    desktop.wait_for_output("Escaped in 1 minute(s).\n");
    desktop.keys("F2");
    desktop.wait_for_screen("Edit: hall");
    desktop.keys("c c c F7 d d d d");
    desktop.wait_for_output("Escaped in 1 minute(s).\nEscaped in 4 minute(s).\n");
}

#[test]
fn a_draft_that_was_never_saved_is_recovered_after_sigkill() {
    let mut desktop = Desktop::new();
    desktop.start(&["edit"]);
    desktop.keys("Right space");
    desktop
        .wait_for("the recovery copy", |desktop| desktop.recovered_level().is_some_and(|level| level.contains("#.S#")));
    desktop.start(&[]);
    desktop.keys("Return F5 w d d s d d d d d d");
    desktop.wait_for_output("Escaped in 10 minute(s).\n");
}

#[test]
fn a_failed_save_keeps_the_file_and_the_draft() {
    let mut desktop = Desktop::new();
    desktop.write("room.ron", ROOM);
    fs::create_dir(desktop.path("room.ron.bak")).unwrap();
    desktop.start(&["edit", "room.ron"]);
    desktop.keys("Right space ctrl+s Escape F3");
    desktop.wait_for_screen("Watch: room");
    assert_eq!(desktop.read("room.ron"), ROOM);

    // Starting anew asks first, and Enter saves.
    fs::remove_dir(desktop.path("room.ron.bak")).unwrap();
    desktop.keys("F2 ctrl+n Return");
    desktop.wait_for_minutes("room.ron", "4");
    desktop.wait_for("the recovery copy to go", |desktop| desktop.recovered_level().is_none());
}

#[test]
fn a_file_changed_by_another_program_is_reloaded() {
    let mut desktop = Desktop::new();
    desktop.write("room.ron", ROOM);
    desktop.start(&["edit", "room.ron"]);
    desktop.write("room.ron", r#"Level(name: "Changed", floors: [["SE"]])"#);
    desktop.wait_for_screen("Edit: Changed");
    desktop.keys("F5 d");
    desktop.wait_for_output("Escaped in 1 minute(s).\n");
}

#[test]
fn keys_meant_for_the_file_dialog_do_not_reach_the_level_behind_it() {
    let mut desktop = Desktop::new();
    desktop.write("room.ron", ROOM);
    desktop.start(&["edit", "room.ron"]);
    desktop.keys("ctrl+o Down r Escape Right space ctrl+s");
    desktop.wait_for_minutes("room.ron", "4");
}

#[test]
fn a_generated_level_is_saved_beside_the_open_file_and_not_over_it() {
    let mut desktop = Desktop::new();
    desktop.write("room.ron", ROOM);
    desktop.start(&["edit", "room.ron"]);
    desktop.keys("ctrl+g Return");
    desktop.wait_for("the recovery copy", |desktop| desktop.recovered_level().is_some());
    let generated = desktop.recovered_level();
    desktop.keys("ctrl+s");
    assert_eq!((Some(desktop.accept_file_dialog()), desktop.read("room.ron").as_str()), (generated, ROOM));
}
