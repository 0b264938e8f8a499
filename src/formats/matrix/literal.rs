//! An array literal of cells.

use super::{
    cell,
    items::{Literals, MazeReader},
    shape::{Shape, next_in_literal},
    tokens::{Token, Tokens},
    unknown_cell, word_cell,
};
use crate::{
    dungeon::CellLimit,
    formats::{
        Diagnostic, Found, Source,
        rows::{Rows, too_deep},
        text_layer::{Document, Lines, plain_chars},
    },
};

/// Reads literals whose cells are written as the tiles' own symbols, or as 0 and 1.
pub(crate) struct PlainCells(CellLimit);

pub(crate) fn read_literals(lines: &mut Lines, limit: CellLimit) -> Result<Literals<PlainCells>, Diagnostic> {
    let document = Document::read_within_limits(lines, |head| {
        let mut literals = Literals::new(head, PlainCells(limit));
        while literals.next_level(&mut Vec::new())?.is_some() {}
        Ok(())
    })?;
    Ok(Literals::new(document, PlainCells(limit)))
}

impl MazeReader for PlainCells {
    fn read(
        &self,
        document: &Document,
        tokens: &mut Tokens,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Option<Found>, Diagnostic> {
        let start = *tokens;
        let Some(shape) = Shape::of(start) else { return Ok(None) };
        let origin = document.place(start.offset);
        match read_cells(document, tokens, shape, self.0) {
            Ok(rows) => {
                let mut found = rows.finish_as_maze(origin)?;
                found.is_binary = document.text[start.offset..tokens.offset].chars().take(4096).any(|c| c == '1');
                Ok(Some(found))
            }
            Err(error) => {
                *tokens = start;
                if !is_table_of_directions(tokens) {
                    return Err(if error.is_limit { error.at(origin) } else { error });
                }
                warnings
                    .push(Diagnostic::warning("skipped a table of directions", "remove it to silence this").at(origin));
                Ok(None)
            }
        }
    }
}

/// Whether the literal that starts here is rows of two or three of −1, 0 and 1, with −1 twice or more.
pub(crate) fn is_table_of_directions(tokens: &mut Tokens) -> bool {
    let mut depth = 0;
    let mut negatives = 0;
    let mut in_row = 0;
    for (_, token) in tokens {
        match token {
            Token::Open(_) => (depth, in_row) = (depth + 1, 0),
            Token::Close(_) if depth == 1 => return negatives >= 2,
            Token::Close(_) => depth -= 1,
            Token::Word(word @ ("-1" | "0" | "1")) if in_row < 3 => {
                in_row += 1;
                negatives += usize::from(word == "-1");
            }
            Token::Mark(',') => {}
            _ => return false,
        }
    }
    false
}

fn read_cells(document: &Document, tokens: &mut Tokens, shape: Shape, limit: CellLimit) -> Result<Rows, Diagnostic> {
    let start = tokens.offset;
    let at = |offset: usize| move |error: Diagnostic| error.at(document.place(offset));
    let misnested = |offset| {
        at(offset)(Diagnostic::error(
            "the brackets do not nest as rows in floors",
            "write a maze two deep, [[0,1],[1,0]], or three deep for several floors, and close every row",
        ))
    };
    let row_depth = shape.row_depth();
    if row_depth > 3 {
        return Err(too_deep());
    }
    let mut rows = Rows::new(limit);
    let mut open: Vec<usize> = Vec::new();
    let mut after_comma = false;
    loop {
        let Some((offset, token)) = next_in_literal(tokens) else {
            rows.check_row()?;
            let unclosed =
                Diagnostic::error("this bracket is never closed", "the text may be cut short: paste all of it");
            return Err(at(open.pop().unwrap_or(start))(unclosed));
        };
        let is_comma = matches!(token, Token::Mark(',' | ';'));
        if is_comma && after_comma {
            return Err(at(offset)(Diagnostic::error("a cell is missing between two commas", "write 0 or 1 there")));
        }
        after_comma = is_comma;
        let mut push = |tile: Option<_>, written: &str, offset| {
            rows.push(tile.ok_or_else(|| at(offset)(unknown_cell(written)))?, || Some(document.place(offset)));
            Ok::<_, Diagnostic>(())
        };
        match token {
            _ if is_comma => {}
            Token::Open(_) if open.len() < shape.depth => open.push(offset),
            Token::Close(_) => {
                let depth = open.len();
                let opened_at = open.pop().unwrap_or(start);
                if depth == row_depth {
                    rows.end_row().map_err(at(opened_at))?;
                } else if depth == row_depth - 1 {
                    rows.end_floor().map_err(at(opened_at))?;
                }
                if open.is_empty() {
                    return Ok(rows);
                }
            }
            Token::Open(_) if open.len() >= 3 || matches!(tokens.peek(), Some(Token::Open(_))) => {
                return Err(too_deep());
            }
            Token::Open(_) => return Err(misnested(offset)),
            _ if open.len() != shape.depth => return Err(misnested(offset)),
            Token::Quoted(row) if shape.rows_are_strings => {
                let row_start = document.offset_of(row).unwrap_or(offset);
                for (within, c) in plain_chars(row) {
                    push(cell(c), c.encode_utf8(&mut [0; 4]), row_start + within)?;
                }
                rows.end_row().map_err(at(offset))?;
            }
            _ if shape.rows_are_strings => return Err(misnested(offset)),
            Token::Quoted(" ") => push(cell('.'), " ", offset)?,
            Token::Word(word) | Token::Quoted(word) => push(word_cell(word), word, offset)?,
            Token::Mark(c) => push(cell(c), c.encode_utf8(&mut [0; 4]), offset)?,
        }
    }
}
