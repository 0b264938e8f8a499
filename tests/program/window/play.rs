use super::desktop::*;

const LEVEL: &str = r####"Level(floors: [["S..", "##.", "..."], ["###", "###", "E##"]])"####;

#[test]
fn a_level_is_played_with_real_keys_and_the_route_comes_and_goes() {
    let mut desktop = Desktop::new();
    desktop.write("level.ron", LEVEL);
    desktop.start(&["level.ron"]);
    desktop.wait_for("the route", |desktop| desktop.count(SCENE, is_route) > 500);
    desktop.keys("o");
    desktop.wait_for("the route to vanish", |desktop| desktop.count(SCENE, is_route) == 0);
    desktop.keys("o");
    desktop.wait_for("the route to return", |desktop| desktop.count(SCENE, is_route) > 500);

    // Two bumps and an undone move cost nothing; going back and forth costs two minutes.
    desktop.keys("w s d z d a d Right s Down a a e");
    desktop.wait_for_output("Escaped in 9 minute(s).\n");

    // After a quarter turn to the right, forward is east.
    desktop.keys("r period w w d d s s Prior");
    desktop.wait_for_output("Escaped in 9 minute(s).\nEscaped in 7 minute(s).\n");
}

#[test]
fn a_held_key_repeats() {
    let mut desktop = Desktop::new();
    desktop.write("level.ron", r#"Level(floors: [["S......E"]])"#);
    desktop.start(&["play", "level.ron"]);
    desktop.xdotool("keydown d");
    desktop.wait_for_output("Escaped in 7 minute(s).\n");
}

#[test]
fn a_bad_file_shows_its_error_in_the_window() {
    let mut desktop = Desktop::new();
    desktop.write("bad.ron", r#"Level(floors: [["S?E"]])"#);
    desktop.start(&["bad.ron"]);
    assert!(desktop.read("err").contains("bad.ron:1:19"));
    // The error has the keyboard until it is closed, so the first key is lost on it.
    desktop.keys("F2 Escape F3");
    desktop.wait_for("the level behind it", |desktop| desktop.title().starts_with("Watch: "));
}

#[test]
fn a_medal_and_an_unfinished_run_survive_a_restart() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.keys("Return d d s s d d w w d d s s");
    desktop.wait_for_output("Escaped in 12 minute(s).\n");
    desktop.keys("Return d s s");
    desktop.wait_for("the run to be kept", |desktop| desktop.kept_runs().contains(r#""ESS""#));

    desktop.start(&[]);
    desktop.keys("Return");
    desktop.wait_for_screen("Play: The Ladder");
    for close in ["m", "Escape"] {
        desktop.keys("m");
        desktop.wait_for_screen("Campaign map");
        desktop.keys(close);
        desktop.wait_for_screen("Play: The Ladder");
    }
    desktop.keys("d e d d q w w d d s s");
    desktop.wait_for_output("Escaped in 14 minute(s).\n");
    desktop.wait_for("both medals", |desktop| desktop.read("home/progress.ron").matches("alone: Some").count() == 2);
}

#[test]
fn being_caught_holds_the_run_until_it_is_undone_and_space_waits() {
    let mut desktop = Desktop::new();
    desktop.write("level.ron", r#"Level(floors: [["E.S......M"]])"#);
    desktop.start(&["level.ron"]);
    desktop.keys("space space space space a a z z z a a");
    desktop.wait_for_output("Escaped in 3 minute(s).\n");
}

#[test]
fn a_hidden_route_is_followed_only_after_a_yes_and_a_restart_can_be_undone() {
    let mut desktop = Desktop::new();
    desktop.write("level.ron", r#"Level(route: Hidden, floors: [["S..E"]])"#);
    desktop.start(&["level.ron"]);
    desktop.keys("t Escape d h d r z d");
    desktop.wait_for_output("Escaped in 3 minute(s).\n");

    desktop.write("other.ron", r#"Level(route: Hidden, floors: [["S...E"]])"#);
    desktop.start(&["other.ron"]);
    desktop.keys("t Return");
    desktop.wait_for_screen("Follow: other");
}

#[test]
fn the_switch_in_the_corner_leads_to_the_search_the_editor_and_back() {
    let mut desktop = Desktop::new();
    desktop.write("level.ron", LEVEL);
    desktop.start(&["level.ron"]);
    for (x, screen) in [(198, "Watch: level"), (142, "Edit: level"), (86, "Play: level")] {
        desktop.wait_for(screen, |desktop| {
            desktop.xdotool(&format!("mousemove {x} 30 click 1"));
            desktop.title().starts_with(screen)
        });
    }
}

#[test]
fn keys_that_share_a_frame_with_a_change_of_level_act_on_the_new_one() {
    let mut desktop = Desktop::new();
    std::fs::create_dir(desktop.path("pack")).unwrap();
    let hall = format!("S{}\n{}{}E", ".".repeat(19), format!("{}\n", ".".repeat(20)).repeat(18), ".".repeat(19));
    desktop.write("pack/1.in", "1 1 2\nSE");
    desktop.write("pack/2.in", &format!("1 20 20\n{hall}"));
    desktop.write("pack/3.ron", r#"Level(floors: [["S.......@..", ".########E."]])"#);
    desktop.write("pack/4.ron", r#"Level(name: "Last", floors: [["S.E"]])"#);
    desktop.start(&["pack"]);
    desktop.xdotool("key --delay 0 n h n n t");
    desktop.wait_for_screen("Follow: Last");
    desktop.xdotool("key --delay 0 Escape d d");
    desktop.wait_for_output("Escaped in 2 minute(s).\n");
    assert_eq!(desktop.read("err"), "");
}

#[test]
fn moves_given_on_the_command_line_are_shown_and_leave_no_trace() {
    let mut desktop = Desktop::new();
    desktop.write("level.ron", r##"Level(floors: [["S@_#", "#.+E"]])"##);
    desktop.start(&["play", "level.ron", "--moves", "ESEE"]);
    desktop.wait_for_output("Escaped in 4 minute(s).\n");
    assert_eq!(desktop.read("home/progress.ron") + &desktop.kept_runs(), "");
}

#[test]
fn the_dark_hides_the_exit_until_the_lantern_has_seen_it() {
    let is_exit = |[red, green, blue]: [u8; 3]| red < 120 && green > 220 && blue < 160;

    let mut desktop = Desktop::new();
    desktop.write("level.ron", r###"Level(route: Hidden, floors: [["S..", "##.", "E.."]])"###);
    desktop.start(&["level.ron"]);
    desktop.wait_for("the exit", |desktop| desktop.count(SCENE, is_exit) > 200);
    desktop.keys("l");
    desktop.wait_for("the dark", |desktop| desktop.count(SCENE, is_exit) == 0);
    desktop.keys("d d s s");
    desktop.wait_for("the exit to be seen", |desktop| desktop.count(SCENE, is_exit) > 200);
}

#[test]
fn moves_typed_straight_after_closing_a_dialog_are_not_lost() {
    let mut desktop = Desktop::new();
    desktop.write("level.ron", r#"Level(floors: [["S..E"]])"#);
    desktop.start(&["level.ron"]);
    desktop.xdotool("key --delay 0 F1 Return d d d");
    desktop.wait_for_output("Escaped in 3 minute(s).\n");
}
