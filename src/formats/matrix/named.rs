//! The entrance and the exit, as code names them.

use super::{
    tokens::{Token, Tokens},
    whole_number,
};
use crate::{dungeon::TypedCell, formats::found::NamedCell};

/// No cell takes more tokens than this to write, and no list of exits more than the second.
const LONGEST: usize = 96;
const LONGEST_LIST: usize = 4096;
pub(super) const COMPUTED: &str = "is computed by the code, which is not run";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NameRole {
    Entrance,
    /// By a name that code also uses for other things.
    Source,
    Exit,
    /// Some other name came first, so the numbers are part of the code.
    Code,
}

impl NameRole {
    /// A name counts by its stem: `start`, `startPos` and `the_end_cell`, but not `end_time`.
    pub fn of(name: &str) -> Self {
        const BEFORE: [&str; 5] = ["my", "the", "maze", "grid", "player"];
        const AFTER: [&str; 12] = [
            "pos",
            "position",
            "cell",
            "point",
            "pt",
            "node",
            "loc",
            "location",
            "coord",
            "coords",
            "coordinates",
            "state",
        ];
        let whole = name.to_lowercase().replace(['_', ' '], "");
        let stem = BEFORE.iter().find_map(|word| whole.strip_prefix(word)).unwrap_or(&whole);
        match AFTER.iter().find_map(|word| stem.strip_suffix(word)).unwrap_or(stem) {
            "entrance" | "entry" | "start" if ["entrance", "entry", "start"].contains(&whole.as_str()) => {
                Self::Entrance
            }
            "entrance" | "entry" | "start" | "starting" | "src" | "source" | "begin" | "origin" => Self::Source,
            "exit" | "end" | "ending" | "goal" | "destination" | "dest" | "dst" | "target" | "finish" => Self::Exit,
            _ => Self::Code,
        }
    }

    pub fn is_start(self) -> bool {
        matches!(self, Self::Entrance | Self::Source)
    }

    /// Whether a name is that of several exits, as `goals` and `exit_list` are.
    pub fn names_exits(name: &str) -> bool {
        let name = name.to_lowercase();
        ["s", "list", "set"]
            .iter()
            .any(|ending| name.strip_suffix(ending).is_some_and(|one| Self::of(one) == Self::Exit))
    }

    /// The cell that `value` gives a name of this role, if it gives one.
    fn cell(self, value: &[Token], is_assigned: bool) -> Option<NamedCell> {
        let parts = match value {
            [Token::Open(_), inner @ .., Token::Close(_)] if closes_last(value) => split(inner),
            _ => split(value),
        };
        let number = |part: &&[Token]| match part {
            [Token::Word(word) | Token::Quoted(word)] => whole_number(word),
            _ => None,
        };
        let parts = by_keys(&parts).unwrap_or(parts);
        let is_expression = |part: &&[Token]| {
            matches!(part.first(), Some(Token::Word(_)))
                && !part.iter().any(|token| matches!(token, Token::Mark(':' | '=')))
        };
        let numbers: Option<Vec<i64>> = match value {
            _ if self == Self::Code => return None,
            // A numeric library prints no commas.
            [Token::Open(_), inner @ .., Token::Close(_)] if parts.len() == 1 => {
                inner.chunks(1).map(|part| number(&part)).collect()
            }
            _ => parts.iter().map(number).collect(),
        };
        let is_computed =
            self == Self::Exit && is_assigned && (2..=3).contains(&parts.len()) && parts.iter().all(is_expression);
        let cell = match numbers {
            Some(numbers) => Ok(TypedCell::from_numbers(&numbers)?),
            None => is_computed.then_some(Err(COMPUTED))?,
        };
        Some(NamedCell { cell, gives_way: self == Self::Source || cell.is_err(), place: None })
    }

    /// The cell in the bracket that `tokens` is at, which it then passes.
    pub fn bracketed_cell(self, tokens: &mut Tokens, is_assigned: bool) -> Option<NamedCell> {
        if self == Self::Code {
            return None;
        }
        let mut ahead = *tokens;
        let cell = self.cell(&bracket(&mut ahead, LONGEST)?, is_assigned)?;
        *tokens = ahead;
        Some(cell)
    }
}

/// The exits in the list that `tokens` is at, which it then passes. A list of one cell's numbers is that cell.
pub(super) fn listed_exits(tokens: &mut Tokens) -> Option<Vec<NamedCell>> {
    let mut ahead = *tokens;
    let list = bracket(&mut ahead, LONGEST_LIST)?;
    let items = split(&list[1..list.len() - 1]);
    let cells: Vec<NamedCell> = if items.iter().all(|item| matches!(item.first(), Some(Token::Open(_)))) {
        items.into_iter().map(|item| NameRole::Exit.cell(item, true)).collect::<Option<_>>()?
    } else {
        vec![NameRole::Exit.cell(&list, false)?]
    };
    if cells.is_empty() {
        return None;
    }
    *tokens = ahead;
    Some(cells)
}

/// The tokens from an opening bracket to its twin, unless there are too many.
fn bracket<'a>(tokens: &mut Tokens<'a>, longest: usize) -> Option<Vec<Token<'a>>> {
    let mut value = Vec::new();
    let mut depth = 0;
    for (_, token) in tokens.take(longest) {
        value.push(token);
        match token {
            Token::Open(_) => depth += 1,
            Token::Close(_) if depth <= 1 => return Some(value),
            Token::Close(_) => depth -= 1,
            _ => {}
        }
    }
    None
}

/// The cells of a line such as `start, goal = (0, 0), (4, 4)` or `target = 4, 4`.
pub(super) fn assigned_cells(line: &str) -> Option<Vec<(NameRole, NamedCell)>> {
    let tokens: Vec<Token> = Tokens::new(line, 0).map(|(_, token)| token).take(LONGEST).collect();
    let (names, values) = tokens.split_at(tokens.iter().position(|&token| token == Token::Mark('='))?);
    let values = values[1..].strip_suffix(&[Token::Mark(';')]).unwrap_or(&values[1..]);
    let role = |name: &&[Token]| if let [Token::Word(name)] = name { Some(NameRole::of(name)) } else { None };
    let roles: Vec<NameRole> = split(names).iter().map(role).collect::<Option<_>>()?;
    let values = match (roles.len(), split(values)) {
        (1, parts) if parts.len() > 1 => vec![values],
        (names @ 2.., parts) if names == parts.len() && depths(values).last() == Some(0) => parts,
        _ => return None,
    };
    let holds_a_maze = values.iter().any(|value| matches!(value, [Token::Open(_), Token::Open(_), ..]));
    let cells = roles.into_iter().zip(values).filter_map(|(role, value)| Some((role, role.cell(value, true)?)));
    Some(Vec::from_iter(cells)).filter(|cells| !cells.is_empty() && !holds_a_maze)
}

/// How many brackets are open after each token.
fn depths(tokens: &[Token]) -> impl Iterator<Item = i32> {
    tokens.iter().scan(0, |depth, token| {
        *depth += i32::from(matches!(token, Token::Open(_))) - i32::from(matches!(token, Token::Close(_)));
        Some(*depth)
    })
}

fn closes_last(tokens: &[Token]) -> bool {
    depths(tokens).position(|depth| depth == 0) == Some(tokens.len() - 1)
}

/// At the commas outside any bracket.
fn split<'a>(tokens: &'a [Token<'a>]) -> Vec<&'a [Token<'a>]> {
    let mut depths = depths(tokens);
    tokens
        .split(|&token| depths.next() == Some(0) && token == Token::Mark(','))
        .filter(|part| !part.is_empty())
        .collect()
}

/// The values of `{"col": 2, "row": 1}`, in the order of a cell.
fn by_keys<'a>(parts: &[&'a [Token<'a>]]) -> Option<Vec<&'a [Token<'a>]>> {
    let value = |keys: &[&str]| {
        parts.iter().find_map(|part| match part {
            [Token::Word(key) | Token::Quoted(key), Token::Mark(':'), value @ ..] if keys.contains(key) => Some(value),
            _ => None,
        })
    };
    Some(value(&["floor"]).into_iter().chain([value(&["row"])?, value(&["col", "column"])?]).collect())
}
