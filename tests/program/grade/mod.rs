//! `undercroft grade` on real processes. They are Python and C++, so that these tests run on every system.

mod program;
mod source;

use std::{path::Path, process::Command};

const UNDERCROFT: &str = env!("CARGO_BIN_EXE_undercroft");

struct Graded {
    status: i32,
    out: String,
    err: String,
}

impl Graded {
    fn by(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The verdict and its cause.
    fn ending(&self) -> &str {
        self.out.rsplit("\n\n").next().unwrap()
    }

    #[track_caller]
    fn assert_wrong(&self, words: &str) {
        assert!(self.status == 3 && self.ending().contains(words), "{}{}", self.err, self.out);
    }

    #[track_caller]
    fn assert_right(&self) {
        assert!(self.status == 0 && self.out.starts_with("Passed"), "{}{}", self.err, self.out);
    }
}

fn grade_in(folder: &Path, flags: &str) -> Command {
    let mut command = Command::new(UNDERCROFT);
    command.current_dir(folder).arg("grade").args(flags.split_whitespace());
    command
}
