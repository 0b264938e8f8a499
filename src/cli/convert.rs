//! `undercroft convert`: any format to RON, judge text, a matrix or a share code.

use std::path::{Path, PathBuf};

use super::{
    Failure,
    reading::for_each_level,
    writing::{Target, write_levels},
};
use crate::{
    formats::{Bundle, Diagnostic, Found, ReadOptions, Reader, code_given_as},
    store::{level_folder, stem},
};

#[derive(clap::Args)]
pub(crate) struct Convert {
    /// A level in any format, or a folder of them; - is standard input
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

fn files_and_name(path: &Path) -> Result<(Vec<PathBuf>, String), Failure> {
    if !path.is_dir() {
        let is_nameless = path == Path::new("-") || code_given_as(path).is_some();
        return Ok((vec![path.into()], if is_nameless { String::new() } else { stem(path) }));
    }
    let in_folder = Failure::in_file(path.to_str().unwrap_or("the folder"));
    match level_folder::list(path).map_err(|error| in_folder(Diagnostic::unreadable(&error)))?.levels {
        files if files.is_empty() => {
            Err(in_folder(Diagnostic::error("the folder holds no level", "name a folder of level files")))
        }
        files => Ok((files, stem(&path.canonicalize().unwrap_or(path.into())))),
    }
}

pub(crate) fn convert(args: &Convert) -> Result<(), Failure> {
    let (files, pack_name) = files_and_name(&args.file)?;
    write_levels(args.to, Bundle::new(&pack_name, args.file.is_dir()), args.output.as_deref(), |write| {
        // RON takes one level, finished or not. It is held back until it is known to be the only one.
        let mut only = None;
        let mut take = |found: Found, name: &str| match args.to {
            Target::Code => write(&found.level, name),
            Target::Judge | Target::Matrix => write(found.dungeon().map_err(Failure::in_file(name))?.level(), name),
            Target::Ron if only.is_some() => {
                let error =
                    Diagnostic::error("a RON file holds one level, and here is a second", "choose one with --pick N");
                Err(Failure::in_file(name)(error.at(found.place_of(None))))
            }
            Target::Ron => {
                only = Some(found.level);
                Ok(())
            }
        };
        files.iter().try_for_each(|file| for_each_level(file, &args.read, &mut take))?;
        match only {
            None if args.to == Target::Ron => {
                Err(Failure::in_file(&args.file.display().to_string())(Reader::no_dungeon()))
            }
            level => level.map_or(Ok(()), |level| write(&level, "")),
        }
    })
}
