//! Writes levels to a file or to standard output, for `generate` and `convert`.

use std::{
    io::{self, BufWriter, Write},
    path::Path,
};

use super::{Failure, Meter, report};
use crate::{
    dungeon::Level,
    formats::{Bundle, CodeWriter, JUDGE_END, JudgeDungeon, write_ron},
    store::SafeFile,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Target {
    Ron,
    Judge,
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
    let (mut warned, mut code) = (Vec::new(), CodeWriter::new(bundle));
    produce(&mut |level, name| {
        let dungeon = match target {
            Target::Ron => return Meter::aside(|| write_ron(out, level).and_then(|()| out.flush())).map_err(failed),
            Target::Code => return code.add(level).map_err(Failure::in_file(name)),
            Target::Judge => JudgeDungeon::new(level).map_err(Failure::in_file(name))?,
        };
        for warning in &dungeon.warnings {
            if !warned.contains(warning) {
                report(&warning.render(name));
                warned.push(warning.clone());
            }
        }
        Meter::aside(|| dungeon.write(out).and_then(|()| out.flush())).map_err(failed)
    })?;
    let ending = match target {
        Target::Ron => String::new(),
        Target::Judge => JUDGE_END.into(),
        Target::Code => code.finish().map_err(|error| Failure::plain(error.cause, &error.mend))? + "\n",
    };
    out.write_all(ending.as_bytes()).map_err(failed)?;
    out.flush().and_then(|()| file.map_or(Ok(()), SafeFile::commit)).map_err(failed)
}
