use std::fs;

use assert_cmd::Command;

const TWO_DUNGEONS: &str = "2 1 2\nS.\n\n#E\n\n1 1 3\nS#E\n\n0 0 0\n";

/// The exit status, standard output and standard error.
pub fn undercroft(args: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_undercroft"));
    let output = command.args(args.split_whitespace()).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[track_caller]
pub fn printed(args: &str, input: &str) -> String {
    let (status, out, err) = undercroft(args, input);
    assert_eq!((status, err.as_str()), (0, ""));
    out
}

#[test]
fn solve_prints_a_verdict_a_dungeon() {
    assert_eq!(printed("solve", TWO_DUNGEONS), "Escaped in 2 minute(s).\nTrapped!\n");
    assert_eq!(printed("solve --number -", TWO_DUNGEONS), "2\n-1\n");
    assert_eq!(printed("solve --route", TWO_DUNGEONS), "Escaped in 2 minute(s).\nEU\nTrapped!\n");
}

#[test]
fn solve_prints_a_json_object_a_line() {
    assert_eq!(
        printed("solve --json", TWO_DUNGEONS),
        concat!(
            r#"{"minutes":2,"route":"EU","start":[0,0,0],"exit":[1,0,1]}"#,
            "\n",
            r#"{"minutes":null,"route":null,"start":[0,0,0],"exit":null}"#,
            "\n"
        )
    );
}

#[test]
fn the_entrance_of_a_matrix_is_not_its_exit() {
    assert_eq!(printed("solve --number --start 1,0", "[[1,1,1],[0,0,0],[1,1,1]]"), "2\n");
    assert_eq!(printed("solve --number --start 0,0", "[[0,1]]"), "-1\n");
}

#[test]
fn a_bad_dungeon_is_reported_after_the_verdicts_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cases.in");
    fs::write(&file, "1 1 2\nSE\n1 1 3\nS?E\n").unwrap();
    let (status, out, err) = undercroft(&format!("solve {}", file.display()), "");
    assert_eq!((status, out.as_str()), (1, "Escaped in 1 minute(s).\n"));
    assert!(err.contains("cases.in:4:2") && err.contains("S?E") && err.contains("help:"), "{err}");
}

#[test]
fn wrong_usage_has_status_2() {
    for args in ["solve --start north", "solve --nonsense", "solve --pick 0"] {
        assert_eq!(undercroft(args, "").0, 2, "{args}");
    }
}

#[test]
fn check_lists_problems_and_fails_only_on_faults() {
    assert_eq!(printed("check -", "1 1 2\nSE"), "");
    assert_eq!(
        printed("check -", r#"(floors: [["SE.A"]])"#).lines().next(),
        Some("<stdin>:1:16: warning: door A at 0,0,3 has no key")
    );
    let (status, out, _) = undercroft("check -", r#"(floors: [["S1"]])"#);
    assert_eq!((status, out.matches("fault:").count()), (1, 2));
}

#[test]
fn generate_prints_the_seed_that_it_chose_and_that_seed_gives_the_level_again() {
    let (_, level, seed) = undercroft("generate --size 2x9x9 --minutes 12..12", "");
    assert_eq!(
        printed(&format!("generate --size 2x9x9 --minutes 12 --seed {}", seed.trim_start_matches("seed: ")), ""),
        level
    );
    assert_eq!(printed("solve --number", &level), "12\n");
}

#[test]
fn generate_writes_a_contest_test_file() {
    let file = printed("generate --seed a --size 3x9x9 --style rooms --trapped --count 3 --to judge", "");
    assert_eq!((printed("solve --number", &file).as_str(), file.ends_with("\n0 0 0\n")), ("-1\n-1\n-1\n", true));
    for clashing in ["--count 2", "--trapped --minutes 9"] {
        assert_eq!(undercroft(&format!("generate {clashing}"), "").0, 2);
    }
    assert!(undercroft("generate --seed a --size 1x31x31 --to judge", "").2.contains("over 30"));
}

#[test]
fn a_refused_request_or_a_failed_write_leaves_the_old_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "old").unwrap();
    let path = file.path().display();
    for (flags, cause) in [
        (format!("--size 1x5x5 --minutes 22..24 -o {path}"), "22 to 24 minutes"),
        (format!("--keys 1 --to judge -o {path}"), "judge format has no"),
        (format!("-o {path}/level.ron"), "cannot write"),
    ] {
        let (status, _, err) = undercroft(&format!("generate --seed a {flags}"), "");
        assert!(status == 1 && err.contains(cause), "{err}");
        assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    }
}

#[test]
fn explain_gives_the_routes_the_reach_the_exits_and_the_dig() {
    let input = "1 2 4\nS.#E\n.E##\n1 1 3\nS#E\n";
    let objects: Vec<serde_json::Value> =
        printed("solve --explain --json", input).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let fields = |object: &serde_json::Value| {
        ["shortest_routes", "reachable", "exits", "dig"].map(|field| object[field].to_string())
    };
    assert_eq!(
        fields(&objects[0]),
        [r#""2""#, "4", r#"[{"cell":[0,0,3],"minutes":null},{"cell":[0,1,1],"minutes":2}]"#, "null"]
    );
    assert_eq!(fields(&objects[1]), [r#""0""#, "1", r#"[{"cell":[0,0,2],"minutes":null}]"#, "[[0,0,1]]"]);
    assert_eq!(
        printed("solve --explain --pick 2", input),
        "Trapped!\n  shortest routes: 0\n  reachable cells: 1\n  exit 0,0,2: out of reach\n  dig: 0,0,1\n"
    );
}

#[test]
fn convert_keeps_the_verdict_and_refuses_to_lose_anything() {
    let judge = printed("convert - --to judge --start 1,1", "[[1,1,1],[1,0,0],[1,1,1]]");
    assert_eq!(judge, "1 3 3\n###\n#SE\n###\n\n0 0 0\n");
    assert_eq!(printed("solve --number", &printed("convert - --to ron", &judge)), "1\n");
    for (args, input, cause) in
        [("convert - --to judge", r#"(floors: [["SaE"]])"#, "no key a"), ("convert - --to ron", TWO_DUNGEONS, "--pick")]
    {
        let (status, out, err) = undercroft(args, input);
        assert!(status == 1 && out.is_empty() && err.contains(cause), "{err}");
    }
}

#[test]
fn each_dungeon_is_answered_before_the_next_is_sent_and_a_closed_pipe_ends_quietly() {
    use std::{
        io::{BufRead, BufReader, Write},
        process::Stdio,
    };
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_undercroft"));
    let mut solver = command
        .args(["solve", "--number"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut answer) = (solver.stdin.take().unwrap(), String::new());
    input.write_all(b"1 1 3\nS.E\n").unwrap();
    BufReader::new(solver.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "2\n");
    input.write_all(b"1 1 2\nSE\n").unwrap();
    drop(input);
    let output = solver.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(unix)]
#[test]
fn a_long_stream_needs_no_temporary_folder() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |input: String| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_undercroft"));
        command.args(["solve", "--number"]).env("TMPDIR", folder.path().join("missing")).write_stdin(input).assert()
    };
    let rows = format!("SE{}\n{}", "#".repeat(4094), format!("{}\n", "#".repeat(4096)).repeat(4199));
    solve(format!("1 4200 4096\n{rows}")).success().stdout("1\n");
    solve(rows).success().stdout("1\n");
}

#[test]
fn replay_makes_the_moves_that_stand_in_a_run_code_and_solve_reads_it_as_its_level() {
    let message = format!("How was this? {}", include_str!("../stored-run-code-1/code.txt"));
    assert_eq!(
        printed("replay --json -", &message),
        "{\"outcome\":\"escaped\",\"moves\":5,\"cell\":[0,1,4],\"shortest\":5}\n"
    );
    assert_eq!(printed("solve --number -", &message), "5\n");
    assert_eq!(undercroft("replay -", "S.E\n").0, 2);
}

#[test]
fn replay_says_what_a_route_does() {
    let level = r#"Level(floors: [["E.S....M"]])"#;
    for (moves, outcome, made, column) in [
        ("ww", "escaped", 2, 0),
        ("WWE", "escaped", 2, 0),
        ("P", "inside", 1, 2),
        ("WN", "refused", 1, 1),
        ("PEW", "caught", 1, 2),
    ] {
        let expected =
            format!("{{\"outcome\":\"{outcome}\",\"moves\":{made},\"cell\":[0,0,{column}],\"shortest\":2}}\n");
        assert_eq!(printed(&format!("replay --json - {moves}"), level), expected);
    }
    assert!(printed("replay - PE", level).starts_with("Move 2 (E) from 0,0,2 is fatal"));
    assert_eq!(undercroft("replay - WX", level).0, 2);
    assert!(printed("replay - rdl", "#S.\n#E.\n").starts_with("Escaped in 3"));
    assert_eq!(undercroft("replay - RU", r#"Level(floors: [["S."], [".E"]])"#).0, 2);
}

#[test]
fn a_level_past_the_limit_on_states_is_refused_and_never_called_a_trap() {
    let level = format!(
        "Level(floors: [{:?}])",
        ["S........", ".@.@.@.@.", ".........", ".........", ".........", ".........", "........#", ".......#E"]
    );
    let (status, out, err) = undercroft("solve", &level);
    assert!((status, out.as_str()) == (1, "") && err.contains("2^22"), "{err}");
    assert!(undercroft::Level::read_all(&level).is_err_and(|error| error.to_string().contains("2^22")));
}

#[test]
fn rate_as_json_gives_the_milestones_and_the_dead_ends() {
    let json = |level| serde_json::from_str::<serde_json::Value>(&printed("rate --json -", level)).unwrap();
    let puzzle = json(r##"Level(floors: [["S@_.#", "#..+E"]])"##);
    assert_eq!(puzzle["milestones"].to_string(), r#"{"boulder on plate 0,0,2":null}"#);
    assert_eq!(puzzle["dead_ends"].to_string(), r#"[{"after":1,"move":"E"}]"#);
    assert!(puzzle["minutes"] == 5 && puzzle["route"] == "ESEEE" && puzzle["legs"].is_u64(), "{puzzle}");
    let maze = json(r#"Level(floors: [["SaAE", "...."]])"#);
    assert!(maze["milestones"]["key a"] == 5 && maze["grade"].is_null(), "{maze}");
    let trapped = json("1 1 3\nS#E\n");
    assert!(trapped["minutes"].is_null() && trapped["milestones"] == serde_json::json!({}), "{trapped}");
}

#[test]
fn rate_gives_the_measures_and_goes_on_past_a_bad_file() {
    let (status, out, err) = undercroft("rate no-such-file -", r#"Level(floors: [["aSAE#@", "1#1###"]])"#);
    let figures = "  grade     below Easy\n  minutes   4\n  legs      2\n";
    assert!(status == 1 && err.contains("no-such-file") && out.starts_with(&format!("<stdin>\n{figures}")), "{out}");
    assert!(
        out.contains("  idle      boulders, portals\n  doubt     ") && out.contains("portal 1 does not matter"),
        "{out}"
    );
    assert_eq!(printed("rate -", "1 1 3\nS#E\n"), "<stdin>\n  Trapped!\n");
}

#[test]
fn a_generated_puzzle_meets_its_grade_and_its_flags_need_its_style() {
    let puzzle = printed("generate --style puzzle --difficulty easy --pieces minotaur,key --seed 7", "");
    assert!(printed("rate -", &puzzle).contains("grade     Easy") && puzzle.contains("route: Hidden"));
    for args in [
        "--difficulty hard",
        "--style puzzle --trapped",
        "--style puzzle --to judge",
        "--style puzzle --pieces dragons",
    ] {
        assert_eq!(undercroft(&format!("generate {args}"), "").0, 2, "{args}");
    }
}

#[test]
fn check_and_rate_print_the_same_findings() {
    let stranding = r#"Level(floors: [["E.S.>>."]])"#;
    let (status, out, doubts) = undercroft("check -", stranding);
    assert_eq!((status, out.as_str(), doubts.lines().count()), (0, "", 2));
    assert!(doubts.starts_with("<stdin>:1:7: doubt: stuck for good at 0,0,4, after the moves EE\n"), "{doubts}");
    let words = |line: &str| line.replace(':', "").split_whitespace().collect::<Vec<_>>().join(" ");
    let rated = Vec::from_iter(printed("rate -", stranding).lines().skip(4).map(words));
    let checked = undercroft("check --notes -", stranding).2.replace("<stdin>:1:7", "");
    assert_eq!(Vec::from_iter(checked.lines().map(words)), rated);
}

#[test]
fn a_code_is_read_from_an_argument_or_a_message_and_one_cut_short_is_refused() {
    let code = printed("convert - --to code", TWO_DUNGEONS);
    assert_eq!(printed(&format!("solve --number {code}"), ""), "2\n-1\n");
    assert_eq!(printed("solve --number", &format!("Two for you: {}! Enjoy", code.trim())), "2\n-1\n");
    let (status, _, err) = undercroft("solve", &code[..code.len() - 9]);
    assert!(status == 1 && err.contains("cut short"), "{err}");
}

#[test]
fn the_code_of_a_maze_of_4_by_11_by_11_is_under_400_characters() {
    for (style, seed) in ["maze", "caves", "rooms"].into_iter().flat_map(|style| [1, 2, 3].map(|seed| (style, seed))) {
        let code = printed(&format!("generate --size 4x11x11 --style {style} --seed {seed} --to code"), "");
        assert!(code.trim().len() < 400, "{style} {seed}: {code}");
    }
}

#[test]
fn a_matrix_is_written_as_the_nearest_exit_problem_has_it() {
    assert_eq!(printed("convert - --to matrix", "S#\n..\n"), "{\"maze\":[[0,1],[0,0]],\"entrance\":[0,0]}\n");
    let (status, marked, warning) = undercroft("convert - --to matrix", TWO_DUNGEONS);
    assert!(status == 0 && warning.contains("--exit border"), "{warning}");
    assert_eq!(printed("solve --number", &marked), "2\n-1\n");
    for (flags, answer) in
        [("--minutes 30..30", "30\n"), ("--trapped", "-1\n"), ("--size 1x15x15 --style caves --minutes 7..7", "7\n")]
    {
        let mazes = printed(&format!("generate --to matrix --seed a --count 2 {flags}"), "");
        assert_eq!((mazes.contains('E'), printed("solve --number", &mazes)), (false, answer.repeat(2)), "{flags}");
    }
}

#[test]
fn a_maze_with_nothing_that_moves_gets_no_grade() {
    let rated = printed("rate -", r#"Level(floors: [["aS.AE"]])"#);
    assert!(rated.contains("grade     none") && rated.contains("minutes   5") && !rated.contains("legs"), "{rated}");
}
