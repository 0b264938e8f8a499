//! `undercroft convert`: any format to RON or to the judge's.

use std::path::PathBuf;

use super::{
    Failure,
    output::for_each_level,
    writing::{Target, write_levels},
};
use crate::formats::{Diagnostic, ReadOptions, Reader};

#[derive(clap::Args)]
pub(crate) struct Convert {
    /// A level in any format; - is standard input
    file: PathBuf,
    /// The format to write
    #[arg(long, value_enum)]
    to: Target,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    read: ReadOptions,
}

pub(crate) fn convert(args: &Convert) -> Result<(), Failure> {
    write_levels(args.to, args.output.as_deref(), |write| {
        // RON takes one level, finished or not. It is held back until it is known to be the only one.
        let mut only = None;
        for_each_level(&args.file, &args.read, |found, name| match args.to {
            Target::Judge => write(found.dungeon().map_err(Failure::in_file(name))?.level(), name),
            Target::Ron if only.is_some() => {
                let error =
                    Diagnostic::error("a RON file holds one level, and here is a second", "choose one with --pick N");
                Err(Failure::in_file(name)(error.at(found.place_of(None))))
            }
            Target::Ron => {
                only = Some(found.level);
                Ok(())
            }
        })?;
        match only {
            None if args.to == Target::Ron => {
                Err(Failure::in_file(&args.file.display().to_string())(Reader::no_dungeon()))
            }
            level => level.map_or(Ok(()), |level| write(&level, "")),
        }
    })
}
