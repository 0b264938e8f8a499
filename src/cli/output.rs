//! How a command reads its inputs, reports, and ends.

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use crate::formats::{Diagnostic, Input, describe_io};

pub(crate) enum Failure {
    /// A message that is ready to print.
    Message(String),
    /// Whoever was reading the output has gone, which is no fault.
    ClosedPipe,
}

impl Failure {
    pub fn in_file(file: &str) -> impl Fn(Diagnostic) -> Self {
        move |error| Self::Message(error.render(file))
    }

    pub fn plain(cause: impl std::fmt::Display, mend: &str) -> Self {
        Self::Message(format!("error: {cause}\nhelp: {mend}"))
    }
}

/// A failed write to standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        Self::plain(format!("cannot write the output: {}", describe_io(&error)), "check where it is sent")
    }
}

/// Writes to standard error, where a failure has nowhere left to be reported.
pub(crate) fn report(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub(crate) fn finish(result: Result<(), Failure>) -> ExitCode {
    match result {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Message(message)) => {
            report(&message);
            ExitCode::FAILURE
        }
    }
}

/// Opens a file, or standard input for `-`, and gives the name to report it by.
pub(super) fn open(path: &Path) -> Result<(Input, String), Failure> {
    if path == Path::new("-") {
        let input = Input::stdin();
        if input.typed {
            let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
            report(&format!(
                "Waiting for a maze on standard input. Type or paste one and press {end}, or name a file."
            ));
        }
        return Ok((input, "<stdin>".into()));
    }
    let name = path.display().to_string();
    let input = Input::file(path).map_err(Failure::in_file(&name))?;
    Ok((input, name))
}
