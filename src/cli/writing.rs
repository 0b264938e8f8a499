//! Writes levels to a file or to standard output, for `generate` and `convert`.

use std::{
    io::{self, BufWriter, Write},
    path::Path,
};

use super::{Failure, Meter, report};
use crate::{
    dungeon::Level,
    formats::{Bundle, CodeWriter, Diagnostic, JUDGE_END, JudgeDungeon, MatrixMaze, write_ron},
    store::SafeFile,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Target {
    Ron,
    Judge,
    /// A line of JSON a maze, for the nearest-exit problem
    Matrix,
    /// One word that holds a level or a pack
    Code,
}

/// Runs `produce`, which hands over levels with a name to report them by.
/// If anything fails, a file at `output` is left as it was.
pub(super) fn write_levels(
    target: Target,
    bundle: Bundle,
    output: Option<&Path>,
    produce: impl FnOnce(&mut dyn FnMut(&Level, &str) -> Result<(), Failure>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let output = output.filter(|&path| path != Path::new("-"));
    let failed = |error: io::Error| match output {
        Some(path) => Failure::cannot_write(path)(error),
        None => error.into(),
    };
    let mut file = output.map(SafeFile::create).transpose().map_err(failed)?;
    let mut stdout = BufWriter::new(io::stdout().lock());
    let out: &mut dyn Write = file.as_mut().map_or(&mut stdout, |file| file);
    let mut warned = Vec::new();
    let mut code = CodeWriter::new(bundle);
    produce(&mut |level, name| {
        let mut warn = |warnings: &[Diagnostic]| {
            for warning in warnings {
                if !warned.contains(warning) {
                    report(&warning.render(name));
                    warned.push(warning.clone());
                }
            }
        };
        let mut print = |write: &dyn Fn(&mut dyn Write) -> io::Result<()>| {
            Meter::aside(|| write(out).and_then(|()| out.flush())).map_err(failed)
        };
        match target {
            Target::Ron => print(&|out| write_ron(out, level)),
            Target::Code => code.add(level).map_err(Failure::in_file(name)),
            Target::Judge => {
                let dungeon = JudgeDungeon::new(level).map_err(Failure::in_file(name))?;
                warn(&dungeon.warnings);
                print(&|out| dungeon.write(out))
            }
            Target::Matrix => {
                let maze = MatrixMaze::new(level).map_err(Failure::in_file(name))?;
                warn(&maze.warnings);
                print(&|out| maze.write(out))
            }
        }
    })?;
    let ending = match target {
        Target::Ron | Target::Matrix => String::new(),
        Target::Judge => JUDGE_END.into(),
        Target::Code => code.finish().map_err(|error| Failure::plain(error.cause, &error.mend))? + "\n",
    };
    out.write_all(ending.as_bytes()).map_err(failed)?;
    out.flush().and_then(|()| file.map_or(Ok(()), SafeFile::commit)).map_err(failed)
}
