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
    let middle = [300, 200, 980, 520];
    desktop.wait_for("the error", |desktop| desktop.count(middle, is_danger) > 100);
    assert!(desktop.read("err").contains("bad.ron:1:19"));
    desktop.keys("Escape");
    desktop.wait_for("the level behind it", |desktop| {
        desktop.count(middle, is_danger) == 0 && desktop.count(middle, is_route) > 0
    });
}

#[test]
fn a_medal_and_an_unfinished_run_survive_a_restart() {
    let is_gold = |pixel| pixel == [255, 208, 64];
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.keys("Return");
    desktop.wait_for("the first level", |desktop| desktop.count([940, 600, 1260, 700], is_card) > 10_000);
    desktop.keys("d d s s d d w w d d s s");
    desktop.wait_for_output("Escaped in 12 minute(s).\n");
    desktop.keys("Return d s s");
    desktop.wait_for("the run to be kept", |desktop| desktop.read("home/progress.ron").contains(r#""ESS""#));

    desktop.start(&[]);
    assert_eq!(desktop.count(EVERYWHERE, is_gold), 0);
    desktop.keys("Return");
    desktop.wait_for("the second level", |desktop| desktop.count([940, 600, 1260, 700], is_card) > 10_000);
    desktop.keys("m");
    desktop.wait_for("the medal on the map", |desktop| desktop.count([320, 180, 520, 280], is_gold) > 100);

    desktop.start(&[]);
    desktop.keys("Return");
    desktop.wait_for("the second level", |desktop| desktop.count([940, 600, 1260, 700], is_card) > 10_000);
    desktop.keys("d e d d q w w d d s s");
    desktop.wait_for_output("Escaped in 14 minute(s).\n");
}

#[test]
fn being_caught_holds_the_run_until_it_is_undone_and_space_waits_and_then_reviews() {
    const CARD: [usize; 4] = [250, 540, 700, 670];
    let mut desktop = Desktop::new();
    desktop.write("level.ron", r#"Level(floors: [["E.S......M"]])"#);
    desktop.start(&["level.ron"]);
    desktop.keys("space space space space a a");
    desktop.wait_for("the card", |desktop| desktop.count(CARD, is_danger) > 100);
    desktop.keys("z z z a a");
    desktop.wait_for_output("Escaped in 3 minute(s).\n");
    desktop.keys("space");
    desktop.wait_for("the wrong turn", |desktop| desktop.count([0, 110, 920, 520], is_danger) > 30);
}

#[test]
fn moves_given_on_the_command_line_are_shown_and_leave_no_trace() {
    let mut desktop = Desktop::new();
    desktop.write("level.ron", r##"Level(floors: [["S@_#", "#.+E"]])"##);
    desktop.start(&["play", "level.ron", "--moves", "ESEE"]);
    desktop.wait_for_output("Escaped in 4 minute(s).\n");
    assert_eq!(desktop.read("home/progress.ron"), "");
}

#[test]
fn the_dark_hides_the_exit_until_the_lantern_has_seen_it() {
    let is_exit = |[red, green, blue]: [u8; 3]| red < 120 && green > 220 && blue < 160;
    const BOARD: [usize; 4] = [0, 110, 1020, 660];
    let mut desktop = Desktop::new();
    desktop.write("level.ron", r###"Level(route: Hidden, floors: [["S..", "##.", "E.."]])"###);
    desktop.start(&["level.ron"]);
    desktop.wait_for("the exit", |desktop| desktop.count(BOARD, is_exit) > 200);
    desktop.keys("l");
    desktop.wait_for("the dark", |desktop| desktop.count(BOARD, is_exit) == 0);
    desktop.keys("d d s s");
    desktop.wait_for("the exit to be seen", |desktop| desktop.count(BOARD, is_exit) > 200);
}

#[test]
fn moves_typed_straight_after_closing_a_dialog_are_not_lost() {
    let mut desktop = Desktop::new();
    desktop.write("level.ron", r#"Level(floors: [["S..E"]])"#);
    desktop.start(&["level.ron"]);
    desktop.keys("F1");
    desktop.wait_for_dialog(true);
    desktop.xdotool("key --delay 0 Return d d d");
    desktop.wait_for_output("Escaped in 3 minute(s).\n");
}
