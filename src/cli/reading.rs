//! How a command reads its inputs.

use super::{Failure, Meter, report};
use crate::{
    dungeon::Dungeon,
    formats::{Diagnostic, Found, Input, ReadOptions, Reader, code_given_as},
};
use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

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
    if let Some(code) = code_given_as(path) {
        return Ok((Input::memory(code), "<code>".into()));
    }
    let name = path.display().to_string();
    let input = Input::file(path).map_err(Failure::in_file(&name))?;
    Ok((input, name))
}

/// Each level of an input, with the warnings that came before it. The last item may have only warnings.
pub(super) fn levels(mut reader: Reader) -> impl Iterator<Item = (Vec<Diagnostic>, Option<Result<Found, Diagnostic>>)> {
    std::iter::from_fn(move || {
        let found = reader.next();
        let warnings = reader.take_warnings();
        (found.is_some() || !warnings.is_empty()).then_some((warnings, found))
    })
}

/// Hands each level of an input to `each` with the input's name, reporting warnings as they come.
pub(super) fn for_each_level(
    path: &Path,
    options: &ReadOptions,
    mut each: impl FnMut(Found, &str) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (input, name) = open(path)?;
    let _meter = (!input.typed).then(|| Meter::new("Working"));
    for (warnings, found) in levels(Reader::new(input, options).map_err(Failure::in_file(&name))?) {
        for warning in warnings.iter() {
            report(&warning.render(&name));
        }
        found.map_or(Ok(()), |found| each(found.map_err(Failure::in_file(&name))?, &name))?;
    }
    Ok(())
}

/// Likewise for several inputs, of which a bad one is reported and does not stop the rest.
pub(super) fn for_each_level_of_all(
    paths: &[PathBuf],
    options: &ReadOptions,
    mut each: impl FnMut(Found, &str) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut result = Ok(());
    for path in paths {
        match for_each_level(path, options, &mut each) {
            Err(Failure::Message(message)) => {
                report(&message);
                result = Err(Failure::Reported);
            }
            other => other?,
        }
    }
    result
}

pub(crate) fn read_dungeon(path: &Path, options: &ReadOptions) -> Result<Dungeon, Failure> {
    read_run(path, options).map(|(dungeon, _)| dungeon)
}

/// The same, with the letters of its actions if it came in a run code.
pub(super) fn read_run(path: &Path, options: &ReadOptions) -> Result<(Dungeon, Option<String>), Failure> {
    let mut read = Err(Failure::in_file(&path.display().to_string())(Reader::no_dungeon()));
    let options = ReadOptions { pick: options.pick.or(Some(NonZeroUsize::MIN)), ..options.clone() };
    for_each_level(path, &options, |found, name| {
        read = found.dungeon().map(|dungeon| (dungeon, found.actions)).map_err(Failure::in_file(name));
        Ok(())
    })?;
    read
}
