//! Finds the array literals of cells in pasted code, each with its entrance.

use super::{
    cell,
    tokens::{Token, Tokens},
    unknown_cell, whole_number, word_cell,
};
use crate::{
    dungeon::{CellLimit, SizeError, TypedCell},
    formats::{
        Diagnostic, Found, Source,
        found::NamedCell,
        rows::Rows,
        text_layer::{Document, plain_chars},
    },
};

/// Whether a line of a file shows that it holds array literals.
pub(crate) fn opens_literal(line: &str) -> bool {
    let mut last = None;
    for (offset, token) in Tokens::new(line, 0) {
        if matches!(token, Token::Open('[' | '{')) && shape(Tokens::new(line, offset)).is_some() {
            return true;
        }
        last = Some(token);
    }
    matches!(last, Some(Token::Open('[' | '{')))
}

#[derive(Clone, Copy)]
struct Shape {
    /// Brackets around the innermost items.
    depth: usize,
    /// The innermost items are whole rows, as in `["S.", "#E"]`.
    rows_are_strings: bool,
}

/// The shape of the literal that starts here, if it starts like a maze.
fn shape(mut tokens: Tokens) -> Option<Shape> {
    const DEEPEST_LOOKED_AT: usize = 8;
    let mut depth = 0;
    let first = loop {
        skip_constructor(&mut tokens);
        match tokens.next()?.1 {
            Token::Open('[' | '{') if depth < DEEPEST_LOOKED_AT => depth += 1,
            Token::Open('[' | '{') => return Some(Shape { depth, rows_are_strings: false }),
            token => break token,
        }
    };
    let rows_are_strings = match first {
        _ if matches!(tokens.peek(), Some(Token::Mark(':' | '=') | Token::Open(_))) => return None,
        Token::Quoted(text) if plain_chars(text).nth(1).is_some() => {
            plain_chars(text).all(|(_, c)| cell(c).is_some()).then_some(true).or((depth > 1).then_some(true))?
        }
        Token::Quoted(_) | Token::Mark('#' | '.' | '+') => false,
        Token::Word(word) if word_cell(word).is_some() || word.parse::<f64>().is_ok() => false,
        Token::Word(word) if ["true", "false", "null", "none"].contains(&word.to_lowercase().as_str()) => false,
        _ => return None,
    };
    (depth + usize::from(rows_are_strings) >= 2).then_some(Shape { depth, rows_are_strings })
}

/// Passes over Java's `new char[]` and Rust's `vec!` before an inner bracket.
fn skip_constructor(tokens: &mut Tokens) {
    match tokens.peek() {
        Some(Token::Word("new")) => {
            while let Some(Token::Word(_) | Token::Open('[') | Token::Close(']')) = tokens.peek() {
                tokens.next();
            }
        }
        Some(Token::Word("vec")) => drop(tokens.nth(1)),
        _ => {}
    }
}

/// The cell `[1, 2]`, `{1, 2}` or `(1, 2)`, read from just after the opening bracket.
fn coordinates(tokens: &mut Tokens) -> Option<TypedCell> {
    let mut numbers = Vec::new();
    while numbers.len() <= 3 {
        match tokens.next()?.1 {
            Token::Word(word) | Token::Quoted(word) => numbers.push(whole_number(word)?),
            Token::Mark(',') => {}
            Token::Close(_) => return TypedCell::from_numbers(&numbers),
            _ => return None,
        }
    }
    None
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Entrance,
    Exit,
    /// Some other name came first, so the numbers are part of the code.
    Code,
}

fn role_of(name: &str) -> Role {
    match name.to_lowercase().as_str() {
        "entrance" | "entry" | "start" => Role::Entrance,
        "exit" | "end" | "goal" | "destination" => Role::Exit,
        _ => Role::Code,
    }
}

pub(super) enum Item {
    Maze(Box<Found>),
    Entrance(NamedCell),
    Exit(NamedCell),
}

pub(crate) struct Literals {
    document: Document,
    limit: CellLimit,
    offset: usize,
    /// An item that turned out to belong to the next maze.
    held: Option<Result<Item, Diagnostic>>,
    any_maze: bool,
}

impl Literals {
    pub fn new(document: Document, limit: CellLimit) -> Self {
        Self { document, limit, offset: 0, held: None, any_maze: false }
    }

    /// `unnamed` is the role of a cell that no name comes before.
    fn next_item(&mut self, unnamed: Role, warnings: &mut Vec<Diagnostic>) -> Result<Option<Item>, Diagnostic> {
        if let Some(held) = self.held.take() {
            return held.map(Some);
        }
        let mut tokens = Tokens::new(&self.document.text, self.offset);
        let item = next_item(&self.document, &mut tokens, unnamed, self.limit, warnings);
        self.offset = tokens.offset;
        item
    }
}

/// The entrances and exits that a line after bare rows gives.
pub(super) fn named_cells(line: &str) -> Vec<Item> {
    let document = Document::new(line.to_owned());
    let mut tokens = Tokens::new(&document.text, 0);
    let next = || next_item(&document, &mut tokens, Role::Entrance, CellLimit::Window, &mut Vec::new()).ok()?;
    std::iter::from_fn(next).take_while(|item| !matches!(item, Item::Maze(_))).collect()
}

fn next_item<'a>(
    document: &'a Document,
    tokens: &mut Tokens<'a>,
    mut role: Role,
    limit: CellLimit,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Option<Item>, Diagnostic> {
    while let Some((offset, token)) = tokens.next() {
        match token {
            Token::Word("new" | "int" | "vec" | "Point") if role != Role::Code => {}
            Token::Word(name) | Token::Quoted(name) => role = role_of(name),
            Token::Open(bracket) => {
                let mut ahead = Tokens::new(&document.text, offset);
                if let Some(shape) = shape(ahead).filter(|_| bracket != '(') {
                    *tokens = ahead;
                    if let Some(found) = read_maze(document, tokens, shape, limit, warnings)? {
                        return Ok(Some(Item::Maze(Box::new(found))));
                    }
                    continue;
                }
                ahead.next();
                let Some(cell) = coordinates(&mut ahead).filter(|_| role != Role::Code) else { continue };
                *tokens = ahead;
                let named = NamedCell { cell, place: Some(document.place(offset)) };
                return Ok(Some(if role == Role::Exit { Item::Exit(named) } else { Item::Entrance(named) }));
            }
            _ => {}
        }
    }
    Ok(None)
}

/// Reads one literal. A table with negative numbers, such as the usual list of directions, is skipped.
fn read_maze(
    document: &Document,
    tokens: &mut Tokens,
    shape: Shape,
    limit: CellLimit,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Option<Found>, Diagnostic> {
    let start = *tokens;
    let origin = document.place(start.offset);
    if has_too_many_items(&document.text.as_bytes()[start.offset..], limit) {
        return Err(Diagnostic::from(SizeError::Cells(limit)).at(origin));
    }
    match read_cells(document, tokens, shape, limit) {
        Ok(rows) => rows.finish_as_maze(origin).map(Some),
        Err(error) => {
            *tokens = start;
            if !is_table_of_directions(tokens) {
                return Err(error);
            }
            warnings.push(Diagnostic::warning("skipped a table of directions", "remove it to silence this").at(origin));
            Ok(None)
        }
    }
}

/// Counts the commas of the literal that `text` starts with, which is far quicker than reading its cells.
/// A row may end in a comma of its own, so each closing bracket takes one back.
fn has_too_many_items(text: &[u8], limit: CellLimit) -> bool {
    let (mut depth, mut items) = (0, 0);
    for block in text.chunks(128).take_while(|_| text.len() > 2 * limit.cells()) {
        let count = |[a, b]: [u8; 2]| {
            i64::from(block.iter().map(|&byte| u8::from((byte == a) | (byte == b))).fold(0, u8::wrapping_add))
        };
        depth += count(*b"[{") - count(*b"]}");
        items += count(*b",,") - count(*b"]}");
        if depth <= 0 || items > limit.cells() as i64 {
            return depth > 0;
        }
    }
    false
}

/// Whether the literal that starts here is rows of two or three of −1, 0 and 1, with −1 twice or more.
fn is_table_of_directions(tokens: &mut Tokens) -> bool {
    let (mut depth, mut negatives, mut in_row) = (0, 0, 0);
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
    // How many brackets are open inside a row, whether it is written with brackets or as a string.
    let row_depth = shape.depth + usize::from(shape.rows_are_strings);
    if row_depth > 3 {
        return Err(misnested(start));
    }
    let mut rows = Rows::new(limit);
    let mut open: Vec<usize> = Vec::new();
    let mut after_comma = false;
    loop {
        skip_constructor(tokens);
        let Some((offset, token)) = tokens.next() else {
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

impl Source for Literals {
    fn next_level(&mut self, warnings: &mut Vec<Diagnostic>) -> Result<Option<Found>, Diagnostic> {
        let (mut maze, mut entrance, mut exit) = (None, None, None);
        loop {
            let unnamed = if maze.is_some() { Role::Entrance } else { Role::Code };
            match self.next_item(unnamed, warnings).transpose() {
                None => break,
                Some(Ok(Item::Maze(found))) if maze.is_none() => maze = Some(*found),
                Some(Ok(Item::Entrance(cell))) if entrance.is_none() || maze.is_none() => entrance = Some(cell),
                Some(Ok(Item::Exit(cell))) if exit.is_none() || maze.is_none() => exit = Some(cell),
                Some(Err(error)) if maze.is_none() => return Err(error),
                Some(item) => {
                    self.held = Some(item);
                    break;
                }
            }
        }
        let Some(mut found) = maze else {
            return match entrance.or(exit) {
                _ if !self.any_maze => Err(Diagnostic::error(
                    "no dungeon found among the brackets",
                    "write the maze as rows in a list, as in [[1,0],[0,0]]",
                )),
                Some(NamedCell { place, .. }) => Err(Diagnostic::error(
                    "this cell belongs to no maze",
                    "give each maze one entrance, and name an exit: exit = [2,2]",
                )
                .at(place)),
                None => Ok(None),
            };
        };
        self.any_maze = true;
        (found.entrance, found.exit) = (entrance, exit);
        Ok(Some(found))
    }
}
