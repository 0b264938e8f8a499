//! Runs a program on an input, within bounds, and ends whatever it has started.

use std::{
    ffi::OsString,
    fs,
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
    process::ExitStatus,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::consts::signal;

use super::Solver;

pub(crate) const MOST_OUTPUT: usize = 1 << 20;
/// How long a pipe may stay open after the program's end, held by something that got away.
const LAST_WORDS: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    PrintedTooMuch,
}

#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub ending: Ending,
    pub output: String,
    /// The beginning and the end of all else that it printed.
    pub errors: String,
}

pub(crate) struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    folder: Option<PathBuf>,
    /// Its output is what it writes to this file. What it prints then counts with its errors.
    answers: Option<PathBuf>,
    interrupted: Arc<AtomicBool>,
}

impl Program {
    /// The program gets a process group of its own, which Ctrl+C does not reach, so that is caught here and passed on.
    pub fn new(name: OsString, arguments: Vec<OsString>) -> io::Result<Self> {
        let interrupted = Arc::default();
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        #[cfg(unix)]
        signal_hook::flag::register(signal::SIGHUP, Arc::clone(&interrupted))?;
        #[cfg(windows)]
        signal_hook::flag::register(signal::SIGBREAK, Arc::clone(&interrupted))?;
        Ok(Self { name, arguments, folder: None, answers: None, interrupted })
    }

    pub(super) fn in_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    pub(super) fn answering_in(self, file: PathBuf) -> Self {
        Self { answers: Some(file), ..self }
    }

    fn start(&self, input: &str, output: io::PipeWriter, errors: io::PipeWriter) -> io::Result<Running> {
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes()).and_then(|()| file.rewind())?;
        if let Some(answers) = &self.answers {
            fs::write(answers, "")?;
        }
        let output = if self.answers.is_some() { errors.try_clone()? } else { output };
        let mut command = CommandWrap::with_new(&self.name, |command| {
            command.args(&self.arguments).stdin(file).stdout(output).stderr(errors);
            if let Some(folder) = &self.folder {
                command.current_dir(folder);
            }
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Running)
    }
}

/// Only the program itself is waited for. On Windows, each look at its whole job would use up a message that a later wait
/// then blocks for.
struct Running(Box<dyn ChildWrapper>);

impl Drop for Running {
    fn drop(&mut self) {
        // It fails if all have ended already.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

/// Sends all that a pipe holds, up to one byte past the bound, in pieces. With `keeps_end` the rest is read too, and
/// its end is sent last.
fn listen(pipe: io::PipeReader, keeps_end: bool) -> mpsc::Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut kept = pipe.take(MOST_OUTPUT as u64 + 1);
        let mut piece = [0; 8192];
        while let length @ 1.. = kept.read(&mut piece).ok()? {
            sender.send(piece[..length].to_vec()).ok()?;
        }
        let mut end = Vec::new();
        while keeps_end && let length @ 1.. = kept.get_mut().read(&mut piece).ok()? {
            end.drain(..end.len().saturating_sub(piece.len()));
            end.extend(&piece[..length]);
        }
        sender.send(end).ok()
    });
    receiver
}

fn rest(pieces: &mpsc::Receiver<Vec<u8>>) -> impl Iterator<Item = u8> {
    let deadline = Instant::now() + LAST_WORDS;
    std::iter::from_fn(move || pieces.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()).flatten()
}

impl Solver for Program {
    fn run(&mut self, input: &str, limit: Duration) -> io::Result<Outcome> {
        let (output_reader, output_writer) = io::pipe()?;
        let (errors_reader, errors_writer) = io::pipe()?;
        let mut running = self.start(input, output_writer, errors_writer)?;
        let began = Instant::now();
        let printed = listen(output_reader, false);
        let errors = listen(errors_reader, true);
        let mut output = Vec::new();
        let ending = loop {
            output.extend(printed.try_iter().flatten());
            match running.0.inner_mut().try_wait()? {
                _ if self.interrupted.load(Relaxed) => return Err(io::ErrorKind::Interrupted.into()),
                Some(status) if status.success() => break Ending::Finished,
                Some(status) => break Ending::Crashed(status),
                None if output.len() > MOST_OUTPUT => break Ending::PrintedTooMuch,
                None if began.elapsed() > limit => break Ending::TimedOut,
                None => std::thread::sleep(Duration::from_millis(1)),
            }
        };
        drop(running);
        output.extend(rest(&printed));
        if let Some(answers) = &self.answers {
            fs::File::open(answers)?.take(MOST_OUTPUT as u64 + 1).read_to_end(&mut output)?;
        }
        Ok(Outcome {
            ending: if output.len() > MOST_OUTPUT { Ending::PrintedTooMuch } else { ending },
            output: String::from_utf8_lossy(&output).into(),
            errors: String::from_utf8_lossy(&Vec::from_iter(rest(&errors))).into(),
        })
    }
}
