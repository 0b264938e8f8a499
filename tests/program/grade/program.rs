//! `grade -- PROGRAM`. The programs are lines of Python around `undercroft solve`.

use std::{fs, path::Path, thread::sleep, time::Duration};

use super::{Graded, UNDERCROFT, grade_in};
use crate::command_line::printed;

const PRELUDE: &str = "
import os, subprocess, sys, time
def solve(*flags):
    return subprocess.run([sys.argv[1], 'solve', *flags], stdout=subprocess.PIPE, text=True).stdout
def start_a_child():
    ticks = 'import time\\nwhile True: open(\"ticks\", \"a\").write(\".\"); time.sleep(0.01)'
    subprocess.Popen([sys.executable, '-c', ticks])
    while not os.path.exists('ticks'): time.sleep(0.01)
";

fn grade(folder: &Path, flags: &str, script: &str) -> Graded {
    let python = if cfg!(windows) { "python" } else { "python3" };
    Graded::by(grade_in(folder, flags).args(["--", python, "-c", &format!("{PRELUDE}{script}"), UNDERCROFT]))
}

/// A child that lives adds to its file a hundred times a second.
fn assert_all_ended(folder: &Path) {
    let ticks = || {
        sleep(Duration::from_millis(300));
        fs::read(folder.join("ticks")).unwrap().len()
    };
    assert_eq!(ticks(), ticks());
}

#[test]
fn right_programs_pass_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    grade(folder.path(), "-o failing", "print(solve())").assert_right();
    grade(folder.path(), "--seed b", "print(solve('--number'))").assert_right();
    grade(folder.path(), "--problem nearest-exit", "print(solve('--number'))").assert_right();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_wrong_answer_comes_with_its_input_both_outputs_and_a_command_that_opens_it() {
    let folder = tempfile::tempdir().unwrap();
    let graded = grade(folder.path(), "-o failing.in", "print(solve().replace('!', ''), end='')");
    graded.assert_wrong("compare the words");
    let input = fs::read_to_string(folder.path().join("failing.in")).unwrap();
    assert_eq!((printed("solve", &input).as_str(), input.matches(['S', 'E', '#', '.']).count()), ("Trapped!\n", 3));
    for part in [&input, "Expected:\nTrapped!\n", "Actual:\nTrapped\n", "undercroft watch failing.in\n"] {
        assert!(graded.out.contains(part), "{part} is not in {}", graded.out);
    }

    let graded = grade(folder.path(), "--problem nearest-exit", "print(solve('--number').replace('-1', '0'))");
    graded.assert_wrong("Yours is 0, and -1 is right");
    let code = graded.out.lines().find_map(|line| line.strip_prefix("undercroft watch --yours 0 ")).unwrap();
    assert_eq!(printed(&format!("solve {code}"), ""), "Trapped!\n");
}

#[test]
fn a_program_that_ignores_its_input_is_pointed_to_source_and_an_extra_line_is_quoted() {
    let folder = tempfile::tempdir().unwrap();
    for (script, words) in [("pass", "prints nothing"), ("print(1)", "the same")] {
        let graded = grade(folder.path(), "", script);
        graded.assert_wrong(words);
        graded.assert_wrong("--source");
    }
    grade(folder.path(), "", "print('Size?'); print(solve())").assert_wrong("an extra line of output: Size?");
}

#[test]
fn a_large_input_is_summed_up_and_left_in_a_file_that_was_not_there() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("failing.txt"), "mine").unwrap();
    let script = "for line in solve('--number').split(): print(min(int(line), 4000))";
    let graded = grade(folder.path(), "", script);
    graded.assert_wrong("Yours is 4000");
    assert!(graded.out.contains("It is in failing-2.txt") && graded.out.lines().count() < 20, "{}", graded.out);
    let input = fs::read_to_string(folder.path().join("failing-2.txt")).unwrap();
    assert!(printed("solve --number", &input).trim().parse::<u32>().unwrap() > 4000);
    assert_eq!(fs::read_to_string(folder.path().join("failing.txt")).unwrap(), "mine");
}

#[test]
fn a_crash_and_a_flood_of_output_are_told_apart() {
    let folder = tempfile::tempdir().unwrap();
    for (script, verdict, quoted) in [
        ("print(solve()); sys.exit('oops')", "crashed", "oops"),
        ("sys.stderr.write('tracing\\n' * 200000); sys.exit('oops')", "crashed", "oops"),
        ("while True: print('y\\n' * 1000)", "printing", "(and more)"),
    ] {
        let graded = grade(folder.path(), "", script);
        graded.assert_wrong(verdict);
        assert!(graded.out.contains(quoted) && graded.out.len() < 1000, "{}", graded.out);
    }
}

#[test]
fn a_program_that_hangs_is_stopped_with_all_that_it_started() {
    let folder = tempfile::tempdir().unwrap();
    grade(folder.path(), "", "start_a_child(); time.sleep(600)").assert_wrong("not finished");
    assert_all_ended(folder.path());
}

/// Windows has no signal that one program can send to another alone.
#[cfg(unix)]
#[test]
fn stopping_the_grader_stops_the_program() {
    let folder = tempfile::tempdir().unwrap();
    let graded = grade(folder.path(), "", "start_a_child(); os.kill(os.getppid(), 15); time.sleep(600)");
    assert_eq!((graded.status, graded.err.trim()), (1, "Stopped."));
    assert_all_ended(folder.path());
}

#[test]
fn a_program_that_cannot_be_started_is_not_called_wrong() {
    let (status, out, err) = crate::command_line::undercroft("grade -- ./no-such-program", "");
    assert!(status == 1 && out.is_empty() && err.contains("cannot run ./no-such-program"), "{err}");
}
