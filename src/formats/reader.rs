//! The one way in: any input, in any format, as a stream of levels.

use std::sync::Arc;

use super::{
    Diagnostic, Found, Input, ReadOptions, code, count,
    drawing::Symbol,
    judge::Judge,
    movingai,
    picture::{Picture, PictureOptions},
    ron_level,
    sniff::{Sniffed, sniff},
    symbols,
    text_layer::{Document, Lines, STRAY_BYTE, not_utf8},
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
        let mut reader = Self {
            format: Format::Text,
            pack_name: String::new(),
            first: None,
            source: None,
            options: options.clone(),
            warnings: Vec::new(),
            original: None,
            may_guess: false,
        };
        reader.open(input).map_err(blame_stray_bytes)?;
        if options.legend.is_given() && !matches!(reader.format, Format::Text | Format::Matrix) {
            let cause = "this format has its own symbols, so the legend in the flags is not used";
            reader.warnings.push(Diagnostic::warning(cause, ""));
        }
        Ok(reader)
    }

    fn open(&mut self, input: Input) -> Result<(), Diagnostic> {
        const LONGEST_SHOWN: usize = 1 << 15;
        let limit = self.options.limit;
        let is_typed = input.typed;
        let mut lines = Lines::new(input);
        let sniffed = sniff(&mut lines, self.options.format)?;
        if sniffed != Sniffed::Judge {
            lines.limit_length(limit)?;
        }
        if limit == CellLimit::Window && !matches!(sniffed, Sniffed::Picture | Sniffed::Vox) {
            let head = lines.peek(1)?;
            let head = Document::decode(head[..head.len().min(LONGEST_SHOWN)].into());
            self.original = Some(Original::Text(head.text.into()));
        }
        let warnings = &mut self.warnings;
        let one = |found: Found| Box::new(vec![found].into_iter());
        let (format, source): (_, Box<dyn Source>) = match sniffed {
            Sniffed::Picture => {
                let picture = Picture::decode(lines, limit)?;
                let (found, way) = picture.read(&self.options, warnings)?;
                self.original = (limit == CellLimit::Window).then(|| Original::Picture(picture.into(), way));
                (Format::Png, one(found))
            }
            Sniffed::Vox => (Format::Vox, one(vox::read(lines.without_restart(), limit, warnings)?)),
            Sniffed::Code => {
                let (pack_name, levels) = code::read(&Document::read(&mut lines)?)?;
                self.pack_name = pack_name;
                (Format::Code, Box::new(levels.into_iter()))
            }
            Sniffed::MovingAi => (Format::Movingai, one(movingai::read(lines.without_restart(), limit, warnings)?)),
            Sniffed::Judge => (Format::Judge, Box::new(Judge::new(lines.without_restart(), limit, is_typed))),
            Sniffed::Ron => (Format::Ron, one(ron_level::read(lines, limit, warnings)?)),
            Sniffed::Symbols(layout) => {
                let mazes = symbols::read(layout, lines, &self.options, warnings)?;
                self.first = Some(mazes.first);
                (mazes.format, mazes.rest)
            }
        };
        self.format = format;
        self.source = Some(source);
        Ok(())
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
        let mut picked = None;
        for passed in 0..wanted {
            picked = match self.first.take() {
                Some(first) => Some(first),
                None => source.next_level(&mut self.warnings).map_err(blame_stray_bytes)?,
            };
            if picked.is_none() && self.options.pick.is_some() {
                let cause = format!("there is no dungeon {wanted}: the input has {}", count(passed, "dungeon"));
                return Err(Diagnostic::error(cause, "--pick counts from 1"));
            }
        }
        let Some(mut found) = picked else { return Ok(None) };
        self.check_drawing(&found)?;
        self.options.apply(&mut found, &mut self.warnings)?;
        if self.options.pick.is_none() {
            self.source = Some(source);
        }
        Ok(Some(found))
    }

    /// Refuses a doubtful legend, and otherwise notes what was inferred.
    fn check_drawing(&mut self, found: &Found) -> Result<(), Diagnostic> {
        let Some(drawing) = &found.drawing else { return Ok(()) };
        if drawing.legend().iter().any(|&(symbol, _)| symbol == Symbol::Written(STRAY_BYTE)) {
            return Err(not_utf8().at(found.place_of(None)));
        }
        match &drawing.doubt {
            Some(doubt) if !self.may_guess => return Err(doubt.clone()),
            Some(_) => {}
            None => self.warnings.extend(drawing.note().map(Diagnostic::note)),
        }
        Ok(())
    }
}

/// Where a byte that is not UTF-8 stands in the line at fault, that is the cause to name.
fn blame_stray_bytes(error: Diagnostic) -> Diagnostic {
    match &error.place {
        Some(place) if !error.is_limit && place.is_near(STRAY_BYTE) => not_utf8().at(*place.clone()),
        _ => error,
    }
}

impl Iterator for Reader {
    type Item = Result<Found, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_next().transpose()
    }
}
