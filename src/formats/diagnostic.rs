//! Errors and warnings about a file: where, what, and how to mend it.

use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::wording::{describe_io, printable};

/// How many characters of a long line are shown on each side of the fault.
const CONTEXT: usize = 48;

/// A position in a text file, with the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
    before: String,
    after: String,
}

impl Place {
    /// The place between `before` and `after`, which may run on past its line.
    pub fn between(before: &str, after: &str, line: usize, column: usize) -> Self {
        let is_in_line = |&(_, c): &(usize, char)| c != '\n';
        let first =
            before.char_indices().rev().take_while(is_in_line).take(CONTEXT).last().map_or(before.len(), |(at, _)| at);
        let end =
            after.char_indices().take_while(is_in_line).take(CONTEXT).last().map_or(0, |(at, c)| at + c.len_utf8());
        let [before, after] = [&before[first..], &after[..end]].map(printable);
        Self { line, column, before, after }
    }

    /// Whether the text around it holds this character.
    pub fn is_near(&self, c: char) -> bool {
        self.before.contains(c) || self.after.contains(c)
    }

    /// The place at byte `offset` of the text of one line.
    pub fn in_line(text: &str, line: usize, offset: usize) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        Self::between(before, after, line, before.chars().count() + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
    /// Says how a maze was read.
    Note,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnostic {
    pub severity: Severity,
    pub cause: String,
    pub mend: String,
    pub place: Option<Box<Place>>,
    /// The input is too large, so neither reading on nor reading it another way can help.
    pub is_limit: bool,
}

impl Diagnostic {
    pub fn error(cause: impl fmt::Display, mend: impl Into<String>) -> Self {
        let cause = printable(&cause.to_string());
        Self { severity: Severity::Error, cause, mend: mend.into(), place: None, is_limit: false }
    }

    pub fn limit(cause: impl fmt::Display, mend: impl Into<String>) -> Self {
        Self { is_limit: true, ..Self::error(cause, mend) }
    }

    pub fn note(cause: impl fmt::Display) -> Self {
        Self { severity: Severity::Note, ..Self::error(cause, "") }
    }

    pub fn warning(cause: impl fmt::Display, mend: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(cause, mend) }
    }

    pub fn unreadable(error: &io::Error) -> Self {
        let mend = match error.kind() {
            io::ErrorKind::NotFound => "check the name and the folder",
            io::ErrorKind::IsADirectory => "name a file inside the folder",
            _ => "check that the file can be opened",
        };
        Self::error(format!("cannot be read: {}", describe_io(error)), mend)
    }

    pub fn at(self, place: impl Into<Option<Place>>) -> Self {
        Self { place: place.into().map(Box::new), ..self }
    }

    /// The full report, in the style of a compiler's.
    pub fn render(&self, file: &str) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let mut origin = Origin::path(printable(file));
        let mut snippet = None;
        if let Some(place) = &self.place {
            origin = origin.line(place.line).char_column(place.column);
            let from = place.before.len();
            let to = from + place.after.chars().next().map_or(1, char::len_utf8);
            let source = Snippet::source(format!("{}{} ", place.before, place.after));
            snippet = Some(source.line_start(place.line).annotation(AnnotationKind::Primary.span(from..to)));
        }
        let report = Group::with_title(level.primary_title(&self.cause))
            .element(origin)
            .elements(snippet)
            .elements((!self.mend.is_empty()).then(|| Level::HELP.message(printable(&self.mend))));
        // The snippet has no path of its own, because clipping the line would shift its column.
        let text = Renderer::plain().render(&[report]);
        let mut lines: Vec<&str> = text.lines().map(str::trim_end).collect();
        lines.retain(|line| line.trim_start() != ":::");
        lines.join("\n")
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        f.write_str(&self.cause)?;
        if self.mend.is_empty() { Ok(()) } else { write!(f, " ({})", self.mend) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_gives_file_line_column_cause_and_mend() {
        let report = Diagnostic::error("bad tile", "use a dot").at(Place::in_line("迷#?#", 7, 4)).render("a.ron");
        for part in ["a.ron:7:3", "迷#?#", "bad tile", "use a dot"] {
            assert!(report.contains(part), "{report}");
        }
    }

    #[test]
    fn a_long_line_is_clipped_but_keeps_its_column() {
        let line = "#".repeat(5_000);
        let report = Diagnostic::error("bad", "").at(Place::in_line(&line, 1, 3_000)).render("a");
        assert!(report.contains("a:1:3001") && report.len() < 400, "{report}");
    }

    #[test]
    fn a_line_break_in_a_name_shows_as_a_space() {
        assert_eq!(printable("Two\nlines"), "Two lines");
    }

    #[test]
    fn nothing_from_a_file_acts_on_the_terminal() {
        let escape = "\u{1b}]0;title\u{7}\u{9b}2J";
        let report = Diagnostic::error(escape, escape).at(Place::in_line(escape, 1, 0)).render(escape);
        assert!(report.chars().all(|c| c == '\n' || !c.is_control()), "{report:?}");
    }
}
