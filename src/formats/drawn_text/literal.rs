//! An array literal of any symbols: characters, digits or strings, or MATLAB's rows between semicolons.

use super::{
    Read,
    cells::{sheet_of, symbol},
    found,
};
use crate::{
    dungeon::Size,
    formats::{
        Diagnostic, Found, ReadOptions,
        drawing::{Inference, Sheet, StatedLegend, Symbol},
        matrix::{MazeReader, Shape, Token, Tokens, is_table_of_directions, next_in_literal},
        text_layer::{Document, Line},
    },
};

pub(super) struct AnyCells(pub ReadOptions);

/// The floors of a literal, with rows that are either strings or lists.
#[derive(Default)]
struct Contents<'a> {
    strings: Vec<Vec<Line<'a>>>,
    lists: Vec<Vec<Vec<Symbol>>>,
    /// MATLAB counts cells from 1.
    is_matlab: bool,
}

impl MazeReader for AnyCells {
    fn read(
        &self,
        document: &Document,
        tokens: &mut Tokens,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Option<Found>, Diagnostic> {
        let start = *tokens;
        let mut ahead = *tokens;
        let contents = contents(document, &mut ahead, &self.0.legend).unwrap_or_default();
        let read = if contents.lists.is_empty() && !contents.strings.is_empty() {
            sheet_of(&contents.strings, &self.0, warnings)?
        } else {
            self.sheet_of_lists(&contents.lists).filter(|_| contents.strings.is_empty())
        };
        let Some(mut read) = read else {
            let is_other_code = Shape::of(start).is_none() || is_table_of_directions(tokens);
            let broken =
                Diagnostic::error("these brackets do not hold rows of the same length", "write a symbol to each cell");
            return if is_other_code { Ok(None) } else { Err(broken.at(document.place(start.offset))) };
        };
        if read.steps.is_empty() {
            read.steps.push(Inference::Brackets(read.sheet.size));
        }
        *tokens = ahead;
        let written = &document.text[start.offset..ahead.offset];
        let place_of = |symbol: Option<char>| {
            Some(document.place(start.offset + symbol.and_then(|c| written.find(c)).unwrap_or(0)))
        };
        let mut found = found(read, place_of, &self.0, warnings);
        found.may_count_from_one = contents.is_matlab;
        Ok(Some(found))
    }
}

impl AnyCells {
    fn sheet_of_lists(&self, floors: &[Vec<Vec<Symbol>>]) -> Option<Read> {
        let rows = floors.first()?.len();
        let columns = floors[0].first()?.len();
        let is_even = floors.iter().all(|floor| floor.len() == rows && floor.iter().all(|row| row.len() == columns));
        let size =
            Size::new([floors.len(), rows, columns].map(|side| side as u64), self.0.limit).ok().filter(|_| is_even)?;
        let sheet = Sheet::new(size, floors.iter().flatten().flatten().copied())
            .filter(|sheet| sheet.is_like_a_maze() || (self.0.legend.is_given() && rows > 1))?;
        Some(Read { sheet, steps: Vec::new(), is_matrix: true })
    }
}

fn contents<'a>(document: &'a Document, tokens: &mut Tokens<'_>, legend: &StatedLegend) -> Option<Contents<'a>> {
    let mut all = Contents::default();
    let mut strings = Vec::new();
    let mut lists = Vec::new();
    let mut row = Vec::new();
    let mut depth = 0;
    let mut after_comma = false;
    let mut end_of_last = tokens.offset;
    loop {
        let (offset, token) = next_in_literal(tokens)?;
        let is_on_a_new_line = document.text[std::mem::replace(&mut end_of_last, tokens.offset)..offset].contains('\n');
        if depth == 1 && !row.is_empty() && (token == Token::Mark(';') || (is_on_a_new_line && !after_comma)) {
            lists.push(std::mem::take(&mut row));
            all.is_matlab = true;
        }
        match token {
            Token::Open('[' | '{') if depth < 3 && row.is_empty() => depth += 1,
            Token::Close(_) => {
                let ends_a_floor = row.is_empty() || depth == 1;
                lists.extend((!row.is_empty()).then(|| std::mem::take(&mut row)));
                if ends_a_floor {
                    all.lists.extend((!lists.is_empty()).then(|| std::mem::take(&mut lists)));
                    all.strings.extend((!strings.is_empty()).then(|| std::mem::take(&mut strings)));
                }
                depth -= 1;
                if depth == 0 {
                    return Some(all);
                }
            }
            Token::Mark(',') if after_comma => return None,
            Token::Mark(',' | ';') => {}
            Token::Quoted(text) if text.chars().nth(1).is_some() && !(depth > 1 && legend.names(text)) => {
                let text = &document.text[document.offset_of(text)?..][..text.len()];
                strings.push(Line { number: document.place(offset).line, text: text.into() });
            }
            Token::Word(word) | Token::Quoted(word) => row.push(symbol(word, legend)?),
            Token::Mark(c @ ('#' | '.' | '+')) => row.push(Symbol::Written(c)),
            Token::Open(_) | Token::Mark(_) => return None,
        }
        after_comma = token == Token::Mark(',');
    }
}
