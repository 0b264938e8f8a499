//! Finds the array literals of cells in pasted code, each with its entrance.

use super::{
    cell,
    shape::{Shape, next_in_literal},
    tokens::{Token, Tokens},
    unknown_cell, whole_number, word_cell,
};
use crate::{
    dungeon::{CellLimit, TypedCell},
    formats::{
        Diagnostic, Found, Source,
        found::NamedCell,
        measure,
        rows::Rows,
        text_layer::{Document, Lines, plain_chars},
    },
};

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
    /// Why the document stops short of the input's end.
    refusal: Option<Diagnostic>,
}

impl Literals {
    pub fn read(lines: Lines, limit: CellLimit) -> Result<Self, Diagnostic> {
        let (document, refusal) = measure::literals(lines, limit)?;
        Ok(Self { document, limit, offset: 0, held: None, any_maze: false, refusal })
    }

    /// `unnamed` is the role of a cell that no name comes before.
    fn next_item(&mut self, unnamed: Role, warnings: &mut Vec<Diagnostic>) -> Result<Option<Item>, Diagnostic> {
        if let Some(held) = self.held.take() {
            return held.map(Some);
        }
        let mut tokens = Tokens::new(&self.document.text, self.offset);
        let item = next_item(&self.document, &mut tokens, unnamed, self.limit, warnings);
        self.offset = tokens.offset;
        item.transpose().or_else(|| self.refusal.take().map(Err)).transpose()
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
                if let Some(shape) = Shape::of(ahead).filter(|_| bracket != '(') {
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
    let row_depth = shape.row_depth();
    if row_depth > 3 {
        return Err(misnested(start));
    }
    let mut rows = Rows::new(limit);
    let mut open: Vec<usize> = Vec::new();
    let mut after_comma = false;
    loop {
        let Some((offset, token)) = next_in_literal(tokens) else {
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
