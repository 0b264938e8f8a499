//! How a command reports, and ends.

use super::Meter;
use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use crate::{
    dungeon::Fault,
    formats::{Diagnostic, describe_io, printable},
};

pub(crate) enum Failure {
    /// A message that is ready to print.
    Message(String),
    /// Flags that do not go together.
    Usage(&'static str),
    /// Whoever was reading the output has gone, which is no fault.
    ClosedPipe,
    /// What is wrong has been said already.
    Reported,
    /// `grade` has shown how.
    ProgramIsWrong,
}

impl Failure {
    pub fn in_file(file: &str) -> impl Fn(Diagnostic) -> Self {
        move |error| Self::Message(error.render(file))
    }

    /// For a fault that only a search finds.
    pub fn of_level(path: &Path) -> impl Fn(Fault) -> Self {
        move |fault| Self::in_file(&path.display().to_string())(Diagnostic::error(fault, fault.mend()))
    }

    pub fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| {
            let cause = format!("cannot write {}: {}", printable(&path.display().to_string()), describe_io(&error));
            Self::plain(cause, "check that the folder exists, can be written and has room")
        }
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
    let _ = Meter::aside(|| writeln!(io::stderr(), "{message}"));
}

pub(crate) fn finish(result: Result<(), Failure>) -> ExitCode {
    match result {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::ProgramIsWrong) => ExitCode::from(3),
        Err(Failure::Usage(message)) => {
            report(&format!("error: {message}"));
            ExitCode::from(2)
        }
        Err(Failure::Message(message)) => {
            report(&message);
            ExitCode::FAILURE
        }
    }
}
