//! Cells that code keeps as separate numbers, as in `end_row, end_col = 6, 8` or `endX = 8; endY = 6`.

use super::{named::NameRole, tokens::Token, whole_number};

/// Code with more of these is not looked at any further.
const MOST_ASSIGNMENTS: usize = 2000;

pub(super) struct Pair {
    pub name: String,
    pub role: NameRole,
    /// In the order of a cell, or with x before y. There are none if the code computes one.
    pub numbers: Option<Vec<i64>>,
    pub is_x_and_y: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Axis {
    Floor,
    Row,
    Column,
    X,
    Y,
}

const AXES: [(&str, Axis); 10] = [
    ("floor", Axis::Floor),
    ("row", Axis::Row),
    ("column", Axis::Column),
    ("col", Axis::Column),
    ("r", Axis::Row),
    ("c", Axis::Column),
    ("i", Axis::Row),
    ("j", Axis::Column),
    ("x", Axis::X),
    ("y", Axis::Y),
];

struct Coordinate {
    stem: String,
    axis: Axis,
    value: Option<i64>,
}

pub(super) fn scalar_pairs(tokens: &[Token]) -> Vec<Pair> {
    let mut coordinates = Vec::new();
    let mut pairs = Vec::new();
    // The name before the last brace, to which the keys of `end = {x: 8, y: 6}` belong.
    let mut object = "";
    let mut assignments = 0;
    for (index, token) in tokens.iter().enumerate() {
        let before = &tokens[..index];
        let after = &tokens[index + 1..];
        match (before, token) {
            ([.., Token::Word(name) | Token::Quoted(name), Token::Mark('=' | ':')], Token::Open('{')) => object = name,
            (_, Token::Close('}')) => object = "",
            ([.., Token::Word(_) | Token::Quoted(_)], Token::Mark('=' | ':'))
                if after.first() != Some(&Token::Mark('=')) && assignments < MOST_ASSIGNMENTS =>
            {
                assignments += 1;
                let names = names_ending(before);
                let values = values_beginning(after, names.len());
                let owner = if let [.., Token::Word(owner), Token::Mark('.'), _] = before { owner } else { object };
                let known = coordinates.len();
                coordinates
                    .extend(names.iter().zip(&values).filter_map(|(name, &value)| coordinate(name, owner, value)));
                // Python needs no brackets round a cell.
                let values =
                    if names.len() == 1 && *token == Token::Mark('=') && after.first() != Some(&Token::Open('(')) {
                        values_beginning(after, 2)
                    } else {
                        values
                    };
                if values.len() == 2
                    && coordinates.len() < known + 2
                    && names.iter().all(|name| !NameRole::of(name).is_start())
                {
                    let numbers = values.into_iter().collect();
                    pairs.push(Pair { name: names.join(", "), role: NameRole::Code, numbers, is_x_and_y: false });
                }
            }
            _ => {}
        }
    }
    for first in &coordinates {
        let value_of = |axis| {
            let alike = coordinates.iter().filter(|other| other.stem == first.stem && other.axis == axis);
            alike.map(|other| other.value).min_by_key(Option::is_none)
        };
        let second = match first.axis {
            Axis::Row => value_of(Axis::Column),
            Axis::X => value_of(Axis::Y),
            _ => None,
        };
        let Some(second) = second else { continue };
        let numbers = value_of(Axis::Floor).into_iter().chain([first.value, second]).collect();
        let role = role_of(&first.stem);
        // A stem as short as `e` or `t` is also used for the cells that a search passes.
        if first.stem != "d" && (first.stem.len() > 1 || (first.value.is_some() && second.is_some())) {
            pairs.push(Pair { name: first.stem.clone(), role, numbers, is_x_and_y: first.axis == Axis::X });
        }
    }
    pairs
}

fn role_of(stem: &str) -> NameRole {
    match stem {
        "s" => NameRole::Source,
        "e" | "g" => NameRole::Exit,
        _ => NameRole::of(stem),
    }
}

fn coordinate(name: &str, owner: &str, value: Option<i64>) -> Option<Coordinate> {
    let name = name.to_lowercase().replace('_', "");
    let by_suffix = AXES.iter().find_map(|&(word, axis)| Some((name.strip_suffix(word)?, axis)));
    let by_prefix = || AXES.iter().find_map(|&(word, axis)| Some((name.strip_prefix(word)?, axis)));
    let (stem, axis) = by_suffix.or_else(by_prefix)?;
    let stem = if stem.is_empty() { owner } else { stem };
    Some(Coordinate { stem: stem.into(), axis, value })
}

/// The names of `a, b =`. In `a = b, c =` only the last is one.
fn names_ending<'a>(mut tokens: &[Token<'a>]) -> Vec<&'a str> {
    const MOST: usize = 6;
    let mut names = Vec::new();
    while let [rest @ .., Token::Word(name) | Token::Quoted(name)] = tokens
        && whole_number(name).is_none()
        && (names.is_empty() || !matches!(rest.last(), Some(Token::Mark('=' | ':'))))
    {
        names.insert(0, *name);
        match rest {
            [rest @ .., Token::Mark(',')] if names.len() < MOST => tokens = rest,
            _ => break,
        }
    }
    names
}

/// So many values, each a number or else computed.
fn values_beginning(tokens: &[Token], count: usize) -> Vec<Option<i64>> {
    let mut rest = if count > 1 { tokens.strip_prefix(&[Token::Open('(')]).unwrap_or(tokens) } else { tokens };
    let mut values = Vec::new();
    while values.len() < count
        && let [Token::Word(word), after @ ..] = rest
        && let Some(value) = whole_number(word)
        && !matches!(after.first(), Some(Token::Mark('+' | '*' | '/')))
        && !matches!(after.first(), Some(Token::Word(next)) if next.starts_with('-'))
    {
        values.push(Some(value));
        rest = after.strip_prefix(&[Token::Mark(',')]).unwrap_or(&[]);
    }
    values.resize(count, None);
    values
}
