//! The cells that code hands to its search, as in `bfs(maze, (0, 0), (6, 8))`.

use super::{
    named::{COMPUTED, NameRole},
    tokens::{Token, Tokens},
    whole_number,
};
use crate::dungeon::TypedCell;

pub(super) struct Call {
    pub function: String,
    pub takes_maze: bool,
    pub start: Option<TypedCell>,
    pub exit: Option<Result<TypedCell, &'static str>>,
}

/// Each call whose arguments, apart from the maze, begin with a start: in brackets, by name or as two numbers.
pub(super) fn calls(tokens: &[Token], maze_label: &str) -> Vec<Call> {
    let maze_names: Vec<Token> = Tokens::new(maze_label, 0).map(|(_, token)| token).collect();
    let mut calls = Vec::new();
    for (index, window) in tokens.array_windows().enumerate() {
        let [Token::Word(function), Token::Open('(')] = window else { continue };
        let Some(arguments) = arguments(&tokens[index + 1..]) else { continue };
        let is_maze = |argument: &&[Token]| matches!(argument, [name @ Token::Word(_)] if maze_names.contains(name));
        let (mazes, others): (Vec<&[Token]>, Vec<&[Token]>) = arguments.into_iter().partition(is_maze);
        let (start, rest) = match &others[..] {
            _ if !may_search(function) => continue,
            // With no maze among them, cells in brackets may as well be a table of directions.
            _ if mazes.is_empty() && others.iter().any(|argument| argument.len() > 1) => continue,
            [[Token::Word(name)], rest @ ..] if NameRole::of(name).is_start() => (None, rest),
            [first, rest @ ..] if let Some(cell) = cell_in(first) => (Some(cell), rest),
            [row, column, rest @ ..]
                if rest.len() == 2
                    && let Some(cell) = cell_of(&[row, column]) =>
            {
                (Some(cell), rest)
            }
            _ => continue,
        };
        let exit = match rest {
            [first, ..] if let Some(cell) = cell_in(first) => Some(Ok(cell)),
            [_, _] if let Some(cell) = cell_of(rest) => Some(Ok(cell)),
            [first @ [Token::Open('('), ..]] if self::arguments(first).is_some_and(|parts| parts.len() > 1) => {
                Some(Err(COMPUTED))
            }
            _ => None,
        };
        calls.push(Call { function: (*function).into(), takes_maze: !mazes.is_empty(), start, exit });
    }
    calls
}

/// Code also hands the maze and some cells to what draws, tests or changes it.
fn may_search(function: &str) -> bool {
    const OTHERS: [&str; 12] =
        ["draw", "print", "plot", "show", "render", "valid", "neighbo", "inside", "set", "carve", "fill", "push"];
    let function = function.to_lowercase();
    !OTHERS.iter().any(|other| function.contains(other))
}

/// What stands between the commas of the bracket that `tokens` begins with.
fn arguments<'a>(tokens: &'a [Token<'a>]) -> Option<Vec<&'a [Token<'a>]>> {
    const LONGEST: usize = 96;
    let mut parts = Vec::new();
    let mut depth = 0;
    let mut begin = 1;
    for (index, token) in tokens.iter().enumerate().take(LONGEST) {
        match token {
            Token::Open(_) => depth += 1,
            Token::Close(_) | Token::Mark(',') if depth == 1 => {
                parts.push(tokens.get(begin..index)?);
                begin = index + 1;
                if *token != Token::Mark(',') {
                    return Some(parts);
                }
            }
            Token::Close(_) => depth -= 1,
            _ => {}
        }
    }
    None
}

fn cell_of(parts: &[&[Token]]) -> Option<TypedCell> {
    let number = |part: &&[Token]| if let [Token::Word(word)] = part { whole_number(word) } else { None };
    TypedCell::from_numbers(&parts.iter().map(number).collect::<Option<Vec<i64>>>()?)
}

/// The cell in the bracket that `tokens` begins with.
pub(super) fn cell_at(tokens: &[Token]) -> Option<TypedCell> {
    cell_of(&arguments(tokens)?)
}

/// The cell that an argument is, as in `(6, 8)` or `new int[]{6, 8}`.
fn cell_in(argument: &[Token]) -> Option<TypedCell> {
    let open = argument.iter().rposition(|token| matches!(token, Token::Open(_)))?;
    let is_alone =
        argument[..open].iter().all(|token| matches!(token, Token::Word(_) | Token::Open('[') | Token::Close(']')));
    let is_in_a_list = matches!(argument, [Token::Open(_), Token::Open(_), ..]);
    if is_alone && !is_in_a_list { cell_at(&argument[open..]) } else { None }
}
