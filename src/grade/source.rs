//! Builds a student's source file in a temporary folder, as a program that can be graded.

use std::{
    ffi::OsString,
    fs,
    io::{self, Read},
    path::Path,
    time::Duration,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use tempfile::TempDir;

use super::{
    ClassicProblem, Ending, Language, Program, Solver,
    language::BUILT,
    problem::Notation,
    samples::{Samples, answers_to},
};

const BUILD_LIMIT: Duration = Duration::from_secs(120);
const LARGEST_SOURCE: u64 = 1 << 20;
const FUNCTION_NAMES: [&str; 2] = ["nearestExit", "nearest_exit"];

pub(crate) struct BuiltSource {
    pub problem: ClassicProblem,
    pub program: Program,
    /// The cells that a bare function is given. A whole program has none.
    pub notation: Option<Notation>,
    /// It is removed when this is dropped.
    pub folder: TempDir,
}

#[derive(Debug)]
pub(crate) enum SourceError {
    UnknownLanguage,
    Unreadable(io::Error),
    /// With the tool's name.
    MissingTool(String, Language),
    /// With what the compiler said.
    DoesNotCompile(String),
    Other(io::Error),
}

pub(crate) fn build_source(path: &Path, problem: Option<ClassicProblem>) -> Result<BuiltSource, SourceError> {
    let language = Language::of(path).ok_or(SourceError::UnknownLanguage)?;
    let source = read(path).map_err(SourceError::Unreadable)?;
    let function =
        FUNCTION_NAMES.into_iter().find(|name| source.contains(name) && problem != Some(ClassicProblem::Dungeon));
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let recipe = language.recipe(&extension, &source, function);

    let folder = tempfile::tempdir().map_err(SourceError::Other)?;
    for (name, text) in &recipe.files {
        write(&folder.path().join(name), text).map_err(SourceError::Other)?;
    }
    let program = |words: &[String]| {
        // A name that is not a full path would be looked for among the installed tools.
        let name = if words[0] == BUILT { folder.path().join(BUILT).into() } else { OsString::from(&words[0]) };
        Ok(Program::new(name, words[1..].iter().map(OsString::from).collect())?.in_folder(folder.path()))
    };
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => SourceError::MissingTool(recipe.build[0].clone(), language),
        _ => SourceError::Other(error),
    };
    let built =
        program(&recipe.build).and_then(|mut compiler: Program| compiler.run("", BUILD_LIMIT)).map_err(failed)?;
    if built.ending != Ending::Finished {
        return Err(SourceError::DoesNotCompile(built.errors + &built.output));
    }
    if function.is_none() {
        let program = program(&recipe.run).map_err(failed)?;
        return Ok(BuiltSource {
            problem: problem.unwrap_or(ClassicProblem::Dungeon),
            program,
            notation: None,
            folder,
        });
    }

    let calling_with = |notation: Notation| {
        let words = [recipe.run.clone(), vec![notation.name().into(), "answers".into()]].concat();
        Ok(program(&words)?.answering_in(folder.path().join("answers")))
    };
    let notation = notation_of(calling_with).map_err(failed)?;
    let program = calling_with(notation).map_err(failed)?;
    Ok(BuiltSource { problem: ClassicProblem::NearestExit, program, notation: Some(notation), folder })
}

/// Bytes that are not UTF-8 can only be in comments and messages, where they do no harm.
fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    let mut decoder =
        DecodeReaderBytesBuilder::new().strip_bom(true).build(fs::File::open(path)?).take(LARGEST_SOURCE + 1);
    if decoder.read_to_end(&mut bytes)? as u64 > LARGEST_SOURCE {
        return Err(io::Error::other("it is over 1 MB"));
    }
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, text)
}

/// In the wrong notation a function sees only walls or none, so it gives mazes of one size one answer. Its comments and
/// its types would be a worse guide.
fn notation_of(calling_with: impl Fn(Notation) -> io::Result<Program>) -> io::Result<Notation> {
    let samples = Samples::of(ClassicProblem::NearestExit);
    let tells_walls = |notation| -> io::Result<Option<bool>> {
        let answers = answers_to(&mut calling_with(notation)?, ClassicProblem::NearestExit, &samples.alike)?;
        Ok(answers.map(|answers| answers.iter().any(|answer| *answer != answers[0])))
    };
    let with_symbols = tells_walls(Notation::Symbols)?;
    if with_symbols == Some(true) {
        return Ok(Notation::Symbols);
    }
    Ok(match (with_symbols, tells_walls(Notation::Digits)?) {
        // A wrong function may fail outright, and only where it sees a way.
        (_, Some(true)) | (Some(false), None) => Notation::Digits,
        _ => Notation::Symbols,
    })
}
