//! `undercroft grade` on real processes. The programs are lines of shell around `undercroft solve`.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use crate::command_line::printed;

const UNDERCROFT: &str = env!("CARGO_BIN_EXE_undercroft");

fn command(folder: &Path, flags: &str, script: &str) -> Command {
    let mut command = Command::new(UNDERCROFT);
    command.current_dir(folder).arg("grade").args(flags.split_whitespace());
    command.args(["--", "sh", "-c", script, UNDERCROFT]);
    command
}

/// The exit status and standard output. In `script`, `$0` is this program.
fn grade(folder: &Path, flags: &str, script: &str) -> (i32, String) {
    let output = command(folder, flags, script).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// Waits for each process that wrote its id to `pids` to be gone, or to be only waiting for its parent to notice.
fn assert_all_ended(folder: &Path) {
    for pid in fs::read_to_string(folder.join("pids")).unwrap().lines() {
        let has_ended = || fs::read_to_string(format!("/proc/{pid}/stat")).map_or(true, |stat| stat.contains(") Z "));
        assert!(
            (0..500).any(|_| has_ended() || {
                sleep(Duration::from_millis(20));
                false
            }),
            "{pid} still runs"
        );
    }
}

#[test]
fn right_programs_pass_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, script) in
        [("-o failing", "$0 solve"), ("--seed b", "$0 solve --number"), ("--problem nearest-exit", "$0 solve --number")]
    {
        let (status, out) = grade(folder.path(), flags, script);
        assert!(status == 0 && out.starts_with("Passed"), "{flags}: {out}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_wrong_answer_comes_with_its_input_both_outputs_and_a_command_that_opens_it() {
    let folder = tempfile::tempdir().unwrap();
    let (status, out) = grade(folder.path(), "-o failing.in", "$0 solve | tr -d '!'");
    let input = fs::read_to_string(folder.path().join("failing.in")).unwrap();
    assert_eq!(
        (status, printed("solve", &input).as_str(), input.matches(['S', 'E', '#', '.']).count()),
        (3, "Trapped!\n", 3)
    );
    for part in [&input, "Expected:\nTrapped!\n", "Actual:\nTrapped\n", "undercroft watch failing.in\n"] {
        assert!(out.contains(part), "{part} is not in {out}");
    }
    let (_, out) = grade(folder.path(), "--problem nearest-exit", "$0 solve --number | sed s/-1/0/");
    assert_eq!(printed(&format!("solve {}", out.split_whitespace().last().unwrap()), ""), "Trapped!\n");
}

#[test]
fn a_crash_and_a_flood_of_output_are_told_apart() {
    let folder = tempfile::tempdir().unwrap();
    for (script, words) in [
        ("$0 solve; echo oops >&2; exit 7", ["crashed", "oops"]),
        ("yes tracing | head -c 1500000 >&2; echo oops >&2; exit 7", ["crashed", "oops"]),
        ("yes", ["printing", "(and more)"]),
    ] {
        let (status, out) = grade(folder.path(), "", script);
        assert!(status == 3 && words.iter().all(|word| out.contains(word)) && out.len() < 1000, "{out}");
    }
}

#[test]
fn a_program_that_hangs_is_stopped_with_all_that_it_started() {
    let folder = tempfile::tempdir().unwrap();
    let (status, out) = grade(folder.path(), "", "sleep 600 & echo $! >>pids; wait");
    assert!(status == 3 && out.contains("not finished"), "{out}");
    assert_all_ended(folder.path());
}

#[test]
fn stopping_the_grader_stops_the_program() {
    let folder = tempfile::tempdir().unwrap();
    let script = "sleep 600 & echo $! >>pids; kill -TERM $PPID; wait";
    let status = command(folder.path(), "", script).stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
    assert_eq!(status.code(), Some(1));
    assert_all_ended(folder.path());
}

#[test]
fn a_program_that_cannot_be_started_is_not_called_wrong() {
    let (status, out, err) = crate::command_line::undercroft("grade -- ./no-such-program", "");
    assert!(status == 1 && out.is_empty() && err.contains("cannot run ./no-such-program"), "{err}");
}
