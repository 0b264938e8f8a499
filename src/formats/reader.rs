//! The one way in: any input, in any format, as a stream of levels.

use crate::dungeon::Level;

use super::{
    Diagnostic, Found, Input, ReadOptions, code, count,
    judge::Judge,
    matrix::{Literals, read_bare},
    movingai, picture, ron_level,
    sniff::{Shape, sniff},
    text,
    text_layer::{Document, Lines},
    vox,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Ron,
    Judge,
    Matrix,
    Text,
    Png,
    Vox,
    Movingai,
    Code,
}

/// What each format gives the reader.
pub(super) trait Source: Send {
    fn next_level(&mut self, warnings: &mut Vec<Diagnostic>) -> Result<Option<Found>, Diagnostic>;
}

/// A format that holds one level.
impl Source for Option<Found> {
    fn next_level(&mut self, _: &mut Vec<Diagnostic>) -> Result<Option<Found>, Diagnostic> {
        Ok(self.take())
    }
}

/// A format that is read whole.
impl Source for std::vec::IntoIter<Found> {
    fn next_level(&mut self, _: &mut Vec<Diagnostic>) -> Result<Option<Found>, Diagnostic> {
        Ok(self.next())
    }
}

/// Yields each level of an input, and ends after the first error.
pub(crate) struct Reader {
    format: Format,
    pack_name: String,
    source: Option<Box<dyn Source>>,
    options: ReadOptions,
    warnings: Vec<Diagnostic>,
}

impl Reader {
    pub fn new(input: Input, options: &ReadOptions) -> Result<Self, Diagnostic> {
        let limit = options.limit;
        let (mut warnings, mut pack_name) = (Vec::new(), String::new());
        let typed = input.typed;
        let mut lines = Lines::new(input);
        let shape = sniff(&mut lines, options.format)?;
        if shape != Shape::Judge {
            lines.limit_length(limit)?;
        }
        let one = |found: Found| Box::new(Some(found));
        let (format, source): (_, Box<dyn Source>) = match shape {
            Shape::Judge => (Format::Judge, Box::new(Judge::new(lines.without_restart(), limit, typed))),
            Shape::Ron => (Format::Ron, one(ron_level::read(lines, limit, &mut warnings)?)),
            Shape::Literals => (Format::Matrix, Box::new(Literals::read(lines, limit)?)),
            Shape::BareRows => (Format::Matrix, one(read_bare(lines, limit, &mut warnings)?)),
            Shape::Text => (Format::Text, one(text::read(lines, limit, &mut warnings)?)),
            Shape::Png => (Format::Png, one(picture::read(lines, limit)?)),
            Shape::Vox => (Format::Vox, one(vox::read(lines, limit, &mut warnings)?)),
            Shape::MovingAi => (Format::Movingai, one(movingai::read(lines.without_restart(), limit, &mut warnings)?)),
            Shape::Code => {
                let levels;
                (pack_name, levels) = code::read(&Document::read(lines)?)?;
                (Format::Code, Box::new(levels.into_iter()))
            }
        };
        Ok(Self { format, pack_name, source: Some(source), options: options.clone(), warnings })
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
            match source.next_level(&mut self.warnings)? {
                Some(mut found) if passed + 1 == wanted => {
                    self.options.apply(&mut found, self.format, &mut self.warnings)?;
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

impl Iterator for Reader {
    type Item = Result<Found, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_next().transpose()
    }
}
