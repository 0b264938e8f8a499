//! Other layouts, remapped modifiers, and the focus going elsewhere. Keys are given by their X codes, as positions.

use super::desktop::*;

#[test]
fn a_layout_switch_leaves_no_modifier_stuck_and_caps_lock_can_be_ctrl() {
    let mut desktop = Desktop::new();
    desktop.write("room.ron", r#"Level(floors: [["S.E", "..."]])"#);
    desktop.start(&["room.ron"]);
    desktop.set_layout("us,de -option grp:alt_shift_toggle -option ctrl:nocaps");
    desktop.xdotool("keydown 64 keydown 50 keyup 64 keyup 50 key 40 key 40");
    desktop.wait_for_output("Escaped in 2 minute(s).\n");
    desktop.set_layout("us -option ctrl:nocaps");
    desktop.xdotool("key F2 key Right key space keydown 66 key 39 keyup 66");
    desktop.wait_for("the save", |desktop| desktop.path("room.ron.bak").exists());
}

#[test]
fn a_brush_stops_when_the_focus_goes() {
    let mut desktop = Desktop::new();
    desktop.start(&["edit", "new.ron"]);
    desktop.wait_for_plan();
    desktop.xdotool("mousemove 218 429 mousedown 1 mousemove 218 450");
    desktop.xdotool("search --maxdepth 0 --name .* windowfocus --sync");
    // This much more would be a wall right across the room.
    desktop.xdotool("mousemove 218 555 search --name Undercroft windowfocus --sync mouseup 1");
    desktop.keys("ctrl+s");
    desktop.wait_for("the save", |desktop| desktop.path("new.ron.bak").exists());
    assert_eq!(desktop.run(&["solve", "--number", "new.ron"]), "8\n");
}
