//! Failing politely, resting, and standing up to a monkey.

use std::{os::unix::fs::PermissionsExt, thread::sleep, time::Duration};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::desktop::*;

#[test]
fn with_no_display_or_no_adapter_there_is_one_plain_message_and_solve_still_works() {
    let desktop = Desktop::new();
    desktop.write("level.in", "1 1 2\nSE\n");
    let no_driver = desktop.path("none.json").display().to_string();
    let cases: [(&[(&str, &str)], &str); 2] = [
        (&[("DISPLAY", "")], "no display"),
        (&[("VK_ICD_FILENAMES", &no_driver), ("VK_DRIVER_FILES", &no_driver)], "no graphics adapter"),
    ];
    for (broken, cause) in cases {
        let output = desktop.command(&[]).envs(broken.iter().copied()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && message.lines().count() == 2 && message.contains(cause),
            "{message}"
        );
        assert!(
            desktop.command(&["solve", "level.in"]).envs(broken.iter().copied()).output().unwrap().status.success()
        );
    }
}

#[test]
fn a_failure_with_no_terminal_is_shown_in_a_dialog_and_kept_in_a_file() {
    let desktop = Desktop::new();
    std::fs::create_dir(desktop.path("bin")).unwrap();
    desktop
        .write("bin/zenity", "#!/bin/sh\nif [ \"$1\" = --version ]; then echo 3.44.0; else echo \"$@\" >shown; fi\n");
    std::fs::set_permissions(desktop.path("bin/zenity"), PermissionsExt::from_mode(0o755)).unwrap();
    let no_driver = desktop.path("none.json");
    let mut command = desktop.command(&[]);
    command.env("PATH", desktop.path("bin")).env("VK_ICD_FILENAMES", &no_driver).env("VK_DRIVER_FILES", &no_driver);
    assert_eq!(command.output().unwrap().status.code(), Some(1));
    for told in [desktop.read("shown"), desktop.read("home/last-error.txt")] {
        assert!(told.contains("no graphics adapter") && told.contains("Vulkan driver"), "{told}");
    }
}

#[test]
fn a_quiet_start_comes_to_rest_and_wakes_for_a_key() {
    let mut desktop = Desktop::new();
    desktop.write("level.in", "1 1 2\nSE\n");
    desktop.start(&["level.in"]);
    // A main thread that is never switched to is drawing nothing.
    desktop.wait_for("the window to rest", |desktop| {
        let before = desktop.status("voluntary_ctxt_switches:");
        sleep(Duration::from_secs(1));
        desktop.status("voluntary_ctxt_switches:") == before
    });
    desktop.keys("d");
    desktop.wait_for_output("Escaped in 1 minute(s).\n");
    assert_eq!(desktop.read("err"), "");
}

#[test]
fn switching_levels_does_not_grow_the_memory() {
    let mut desktop = Desktop::new();
    std::fs::create_dir(desktop.path("pack")).unwrap();
    let dungeons = desktop.run(&["generate", "--seed", "soak", "--size", "3x21x21", "--count", "200", "--to", "judge"]);
    desktop.write("pack/levels.in", &dungeons.replace("0 0 0", "1 1 2\nSE"));
    desktop.start(&["pack"]);
    let mut after = Vec::new();
    for round in 1..=4 {
        desktop.xdotool("key --delay 8 --repeat 50 --repeat-delay 8 n");
        let number = format!("{} - Undercroft", 50 * round + 1);
        desktop.wait_for(&number, |desktop| desktop.title().ends_with(&number));
        after.push(desktop.status("VmRSS:"));
    }
    desktop.keys("d");
    desktop.wait_for_output("Escaped in 1 minute(s).\n");
    // The entities of the last hundred levels alone would take over 40 MB.
    assert!(after[3] < after[1] + 20_000, "{after:?} kB");
}

/// `UNDERCROFT_SOAK` sets the number of inputs, for a long run.
#[test]
fn random_keys_and_clicks_neither_crash_it_nor_lose_the_draft() {
    const KEYS: &str = "w a s d e q z y r o h n v f c x u p b l g i m j k t 1 2 3 4 5 6 7 8 9 space Return Escape Tab Up Down Left \
        Right Home End Delete comma period plus minus bracketleft bracketright F1 F2 F2 F3 F5 ctrl+z ctrl+y ctrl+a ctrl+c \
        ctrl+v ctrl+x ctrl+n ctrl+g shift+Up shift+Left";
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let inputs: u32 = std::env::var("UNDERCROFT_SOAK").map_or(400, |count| count.parse().unwrap());
    let mut dice = ChaCha8Rng::seed_from_u64(inputs.into());
    let mut below = |bound: usize| dice.next_u32() as usize % bound;
    let mut desktop = Desktop::new();
    desktop.write("level.ron", r#"Level(floors: [["S..a.", ".#1#.", "..A.E"], [".o#>.", "1....", "....."]])"#);
    let original = desktop.read("level.ron");
    desktop.start(&["level.ron"]);
    for _ in 0..inputs / 10 {
        let script: Vec<String> = (0..10)
            .map(|_| match (below(12), below(WIDTH), below(HEIGHT)) {
                // The buttons of a file dialog lie in the middle, and could reach files outside the test's folder.
                (0..3, x, y) if !(280..1000).contains(&x) || y < 110 => {
                    format!("mousemove {x} {y} click --delay 1 {}", [1, 1, 3, 4, 5][below(5)])
                }
                (3, x, y) => {
                    format!("mousemove {} {y} mousedown 1 mousemove {x} {} mouseup 1", 60 + x % 200, below(HEIGHT))
                }
                _ => format!("key {}", keys[below(keys.len())]),
            })
            .collect();
        for input in &script {
            desktop.xdotool(input);
        }
        if let Some(status) = desktop.ending() {
            // Quit is a button too. It leaves nothing to recover.
            assert!(status.success() && desktop.recovered_level().is_none(), "{status} after {script:?}");
            assert_eq!(desktop.read("err"), "");
            desktop.start(&["level.ron"]);
        }
    }
    // Wherever it has got to, the recovery copy of an edit made now is the draft, as a save then shows.
    desktop.keys("Escape Escape Escape F3");
    desktop.wait_for("Watch", |desktop| desktop.title().starts_with("Watch"));
    desktop.keys("F2");
    desktop.wait_for("the editor", |desktop| desktop.title().starts_with("Edit"));
    // A recovery copy is written a moment after its edit.
    sleep(Duration::from_secs(1));
    let before = desktop.recovered_level();
    desktop.keys("n");
    desktop.wait_for("the edit to be kept", |desktop| desktop.recovered_level() != before);
    let kept = desktop.recovered_level();
    desktop.keys("ctrl+shift+s");
    assert_eq!(Some(desktop.accept_file_dialog()), kept);
    assert_eq!(desktop.read("err"), "");
    assert!(
        desktop.read("level.ron") == original
            || desktop.run(&["convert", "level.ron", "--to", "ron"]).starts_with("Level(")
    );
}
