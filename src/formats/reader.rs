//! The one way in: any input, in any format, as a stream of levels.

use std::sync::Arc;

use super::{
    Diagnostic, Found, Input, ReadOptions, code, count,
    drawn_text::{self, Mazes},
    judge::Judge,
    matrix::{read_bare, read_literals},
    movingai,
    picture::{Picture, PictureOptions},
    ron_level,
    sniff::{Shape, sniff},
    text,
    text_layer::{Document, LONGEST_DRAWING, Lines},
    vox,
};
use crate::dungeon::{CellLimit, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Ron,
    Judge,
    Matrix,
    Text,
    #[value(alias = "picture")]
    Png,
    Vox,
    Movingai,
    Code,
}

/// What each format gives the reader.
pub(super) trait Source: Send {
    fn next_level(&mut self, warnings: &mut Vec<Diagnostic>) -> Result<Option<Found>, Diagnostic>;
}

/// A format that is read whole.
impl Source for std::vec::IntoIter<Found> {
    fn next_level(&mut self, _: &mut Vec<Diagnostic>) -> Result<Option<Found>, Diagnostic> {
        Ok(self.next())
    }
}

/// What a level was read from, for a window to show beside it.
#[derive(Clone, Debug)]
pub(crate) enum Original {
    /// The beginning of the text.
    Text(Arc<str>),
    Picture(Arc<Picture>, PictureOptions),
}

/// Yields each level of an input, and ends after the first error.
pub(crate) struct Reader {
    format: Format,
    pack_name: String,
    /// A level that has been read from the source already.
    first: Option<Found>,
    source: Option<Box<dyn Source>>,
    options: ReadOptions,
    warnings: Vec<Diagnostic>,
    /// Kept only within a window's limit.
    pub original: Option<Original>,
    /// Someone can be asked about a doubtful legend, so its best guess is given and not refused.
    pub may_guess: bool,
}

impl Reader {
    pub fn new(input: Input, options: &ReadOptions) -> Result<Self, Diagnostic> {
        const LONGEST_SHOWN: usize = 1 << 15;
        options.legend.check()?;
        let (limit, typed) = (options.limit, input.typed);
        let (mut warnings, mut pack_name, mut original) = (Vec::new(), String::new(), None);
        let mut lines = Lines::new(input);
        let shape = sniff(&mut lines, options.format)?;
        if shape != Shape::Judge {
            lines.limit_length(limit)?;
        }
        if limit == CellLimit::Window && !matches!(shape, Shape::Picture | Shape::Vox) {
            let head = lines.peek(1)?;
            original = Some(Original::Text(Document::decode(head[..head.len().min(LONGEST_SHOWN)].into()).text.into()));
        }
        let one = |found: Found| Box::new(vec![found].into_iter());
        let mut first = None;
        let (format, source): (_, Box<dyn Source>) = match shape {
            Shape::Judge => (Format::Judge, Box::new(Judge::new(lines.without_restart(), limit, typed))),
            Shape::Ron => (Format::Ron, one(ron_level::read(lines, limit, &mut warnings)?)),
            Shape::Vox => (Format::Vox, one(vox::read(lines.without_restart(), limit, &mut warnings)?)),
            Shape::MovingAi => (Format::Movingai, one(movingai::read(lines.without_restart(), limit, &mut warnings)?)),
            Shape::Picture => {
                let picture = Picture::decode(lines, limit)?;
                let (found, way) = picture.read(options, &mut warnings)?;
                original = (limit == CellLimit::Window).then(|| Original::Picture(picture.into(), way));
                (Format::Png, one(found))
            }
            Shape::Code => {
                let levels;
                (pack_name, levels) = code::read(&Document::read(&mut lines)?)?;
                (Format::Code, Box::new(levels.into_iter()))
            }
            Shape::Literals | Shape::BareRows | Shape::Text | Shape::Unknown(_) => {
                let mazes = read_symbols(shape, lines, options, &mut warnings)?;
                first = Some(mazes.first);
                (mazes.format, mazes.rest)
            }
        };
        if options.legend.is_given() && !matches!(format, Format::Text | Format::Matrix) {
            warnings.push(Diagnostic::warning(
                "this format has its own symbols, so the legend in the flags is not used",
                "",
            ));
        }
        Ok(Self {
            format,
            pack_name,
            first,
            source: Some(source),
            options: options.clone(),
            warnings,
            original,
            may_guess: false,
        })
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// The name that the input gives its levels, if it gives one.
    pub fn pack_name(&self) -> Option<&str> {
        Some(self.pack_name.trim()).filter(|name| !name.is_empty())
    }

    /// The warnings since the last call.
    pub fn take_warnings(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.warnings)
    }

    /// The first level of an input, finished or not, within a window's limit.
    pub fn only_level(input: Input, format: Option<Format>) -> Result<Level, Diagnostic> {
        let options = ReadOptions { format, ..ReadOptions::default() }.for_window();
        Self::new(input, &options)?.read_next()?.map(|found| found.level).ok_or_else(Self::no_dungeon)
    }

    pub fn no_dungeon() -> Diagnostic {
        Diagnostic::error("there is no dungeon in it", "add one before the closing 0 0 0")
    }

    fn read_next(&mut self) -> Result<Option<Found>, Diagnostic> {
        let Some(mut source) = self.source.take() else { return Ok(None) };
        let wanted = self.options.pick.map_or(1, usize::from);
        for passed in 0..wanted {
            match self.first.take().map_or_else(|| source.next_level(&mut self.warnings), |first| Ok(Some(first)))? {
                Some(mut found) if passed + 1 == wanted => {
                    if let Some(drawing) = &found.drawing {
                        drawing.doubt.clone().filter(|_| !self.may_guess).map_or(Ok(()), Err)?;
                        self.warnings.extend(drawing.note().filter(|_| drawing.doubt.is_none()).map(Diagnostic::note));
                    }
                    self.options.apply(&mut found, &mut self.warnings)?;
                    self.source = self.options.pick.is_none().then_some(source);
                    return Ok(Some(found));
                }
                Some(_) => {}
                None if self.options.pick.is_none() => break,
                None => {
                    let cause = format!("there is no dungeon {wanted}: the input has {}", count(passed, "dungeon"));
                    return Err(Diagnostic::error(cause, "--pick counts from 1"));
                }
            }
        }
        Ok(None)
    }
}

/// Reads text or a matrix plainly. Only what that refuses, or leaves without one start, is read as a drawing.
fn read_symbols(
    shape: Shape,
    mut lines: Lines,
    options: &ReadOptions,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Mazes, Diagnostic> {
    let no_maze = |place| {
        let mend = "use a RON level, a share code, the judge format, a matrix, a picture, or rows of #, ., S and E; --format names a format that is not recognised";
        Diagnostic::error("no dungeon found", mend).at(place)
    };
    let mut literals = None;
    let format = if shape == Shape::Text { Format::Text } else { Format::Matrix };
    let plain = match shape {
        Shape::Literals => {
            let first = literals.insert(read_literals(&mut lines, options.limit)?).next_level(warnings);
            let mend = "write the maze as rows in a list, as in [[1,0],[0,0]]";
            first.and_then(|first| first.ok_or_else(|| Diagnostic::error("no dungeon found among the brackets", mend)))
        }
        Shape::BareRows => read_bare(&mut lines, options.limit, warnings),
        Shape::Unknown(place) => Err(no_maze(place)),
        _ => text::read(&mut lines, options.limit, warnings),
    };
    let must_be_drawn = plain.is_err() || options.legend.is_given();
    let may_be_drawn = match &plain {
        Ok(found) => must_be_drawn || (options.start.is_none() && !found.has_one_start()),
        Err(error) => !error.is_limit,
    };
    let document = match literals.as_ref().map(|literals| &literals.document.text) {
        _ if !may_be_drawn => None,
        Some(text) => (text.len() <= LONGEST_DRAWING).then(|| Document::new(text.clone())),
        None => lines.drawing(),
    };
    let mut own = Vec::new();
    match document.map_or(Ok(None), |document| drawn_text::read(document, options, &mut own)) {
        Ok(Some(mazes)) if must_be_drawn || mazes.first.has_one_start() => {
            *warnings = own;
            Ok(mazes)
        }
        Err(error) if must_be_drawn => Err(error),
        _ if options.legend.is_given() => Err(plain
            .err()
            .unwrap_or_else(|| Diagnostic::error("no rows were found to give this legend to", "leave out its flags"))),
        _ => {
            let rest =
                literals.map_or_else(|| Box::new(Vec::new().into_iter()) as Box<dyn Source>, |rest| Box::new(rest));
            Ok(Mazes { format, first: plain?, rest })
        }
    }
}

impl Iterator for Reader {
    type Item = Result<Found, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_next().transpose()
    }
}
