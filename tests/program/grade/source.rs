//! `grade --source`, on files as students save them.

use std::fs;

use super::{Graded, grade_in};

const PYTHON: &str = include_str!("../../solutions/solution.py");
const CPP: &str = include_str!("../../solutions/solution.cpp");

fn grade(name: &str, source: impl AsRef<[u8]>) -> Graded {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    Graded::by(grade_in(folder.path(), "--source").arg(name))
}

#[test]
fn a_python_class_passes_in_either_notation_whatever_it_prints_and_however_it_is_saved() {
    grade("my solution.py", format!("\u{feff}{}", PYTHON.replace('\n', "\r\n"))).assert_right();
    let in_digits = PYTHON.replace("== \".\"", "== 0").replace("= \"+\"", "= 1");
    let graded = grade("a.PY", [b"# \xef\xf3\xf2\xfc '.' '+'\n", in_digits.as_bytes(), b"print(input())\n"].concat());
    graded.assert_right();
    assert!(graded.err.contains("0 for an open cell"), "{}", graded.err);
}

#[test]
fn a_wrong_python_class_is_shown_its_arguments_and_told_why() {
    let graded = grade("a.py", PYTHON.replace("popleft", "pop"));
    graded.assert_wrong("not the shortest");
    assert!(graded.out.contains("maze = [[\"") && graded.out.contains("It also printed:\nlooking"), "{}", graded.out);
    let graded = grade("a.py", PYTHON.replace("r < rows", "r <= rows"));
    graded.assert_wrong("crashed");
    assert!(graded.out.contains("IndexError") && !graded.out.contains("driver.py"), "{}", graded.out);
}

#[test]
fn a_cpp_class_and_a_bare_function_of_numbers_pass_and_a_wrong_one_does_not() {
    grade("a.cpp", CPP).assert_right();
    let bare = CPP.replace("class Solution {\npublic:", "").replace("\n};", "\nint main() {}");
    grade("a.cc", bare.replace("char", "int").replace("'.'", "0").replace("'+'", "1")).assert_right();
    grade("a.cpp", CPP.replace("entrance[1], 0}", "entrance[1], 1}")).assert_wrong("Count the moves");
}

#[test]
fn a_whole_program_is_taken_for_dungeon_master() {
    let graded = grade("a.py", "if __name__ == '__main__': print('Escaped in', len(input()), 'minute(s).')");
    assert!(graded.status == 3 && graded.out.starts_with("Input:\n1 1 2\nSE"), "{}", graded.out);
}

#[test]
fn a_file_that_cannot_be_built_is_not_called_wrong() {
    for (name, source, words) in [
        ("a.py", "\ndef nearestExit(:", "line 2"),
        ("a.cpp", "\nint main() { return nothing; }", ".cpp:2"),
        ("a.txt", "", "which language"),
    ] {
        let graded = grade(name, source);
        assert!(graded.status == 1 && graded.out.is_empty() && graded.err.contains(words), "{}", graded.err);
    }
}

#[test]
fn a_missing_tool_is_named_and_the_source_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("A.java"), "class A {}").unwrap();
    let graded = Graded::by(grade_in(folder.path(), "--source A.java").env("PATH", folder.path()));
    assert!(graded.status == 1 && graded.err.contains("javac is not installed"), "{}", graded.err);
    assert_eq!(Graded::by(&mut grade_in(folder.path(), "--source A.java -o ./A.java")).status, 2);
}
