//! The cells that variables and arguments hold under names that say nothing. Direction tables, sizes and the lists that
//! a search keeps are left out, and so are cells in prose.

use super::{calls::cell_at, named::NameRole, neighbours::is_working_name, tokens::Token, whole_number};
use crate::dungeon::TypedCell;

struct Held {
    /// The index of the name that holds it.
    holder: usize,
    cell: TypedCell,
    /// It is one of a collection, and not the whole value.
    is_listed: bool,
}

/// Each with the name that holds it.
pub(super) fn held_cells(tokens: &[Token]) -> Vec<(String, TypedCell)> {
    let held = bracketed_cells(tokens);
    let is_negative = |held: &Held| held.cell.row.min(held.cell.column).min(held.cell.floor.unwrap_or(0)) < 0;
    let is_unit = |held: &Held| [held.cell.row, held.cell.column].iter().all(|number| (-1..=1).contains(number));
    let has_directions = held.iter().any(is_negative);
    let mut cells = marked_cells(tokens);
    for group in held.chunk_by(|a, b| a.holder == b.holder) {
        let (Token::Word(name) | Token::Quoted(name)) = tokens[group[0].holder] else { continue };
        let is_working = is_working_name(&name.to_lowercase());
        let are_steps = group.iter().all(is_unit) && (group.len() > 1 || has_directions || is_working);
        let is_table = are_steps || group.iter().any(is_negative) || (is_working && group[0].is_listed);
        // The nearest-exit problem's function takes only an entrance.
        let is_start = NameRole::of(name).is_start() || name.to_lowercase().starts_with("nearest");
        if !is_table && !is_start && !is_measure(name) {
            cells.extend(group.iter().map(|held| (name.to_owned(), held.cell)));
        }
    }
    cells
}

pub(super) fn is_measure(name: &str) -> bool {
    const STEMS: [&str; 9] = ["size", "shape", "dim", "width", "range", "lim", "color", "colour", "time"];
    let name = name.to_lowercase();
    STEMS.iter().any(|stem| name.contains(stem))
}

/// As in `maze[6][8] = 9`.
fn marked_cells(tokens: &[Token]) -> Vec<(String, TypedCell)> {
    use Token::{Close, Mark, Open, Quoted, Word};
    let marked = |window: &[Token; 9]| match *window {
        [
            Word(name),
            Open('['),
            Word(row),
            Close(_),
            Open('['),
            Word(column),
            Close(_),
            Mark('='),
            Word(mark) | Quoted(mark),
        ] if !["0", "1"].contains(&mark) && !is_working_name(&name.to_lowercase()) => {
            Some((name.to_owned(), TypedCell::from_numbers(&[whole_number(row)?, whole_number(column)?])?))
        }
        _ => None,
    };
    tokens.array_windows().filter_map(marked).collect()
}

fn bracketed_cells(tokens: &[Token]) -> Vec<Held> {
    let mut held = Vec::new();
    let mut holder = None;
    // For each open bracket, the holder outside it, and whether it opens a collection.
    let mut open: Vec<(Option<usize>, bool)> = Vec::new();
    for (index, token) in tokens.iter().enumerate().skip(1) {
        match (&tokens[..index], token) {
            ([.., Token::Word(_)], Token::Mark('=')) | ([.., Token::Quoted(_)], Token::Mark(':')) => {
                holder = Some(index - 1)
            }
            ([.., Token::Close(']')], Token::Mark('=')) => {
                let subscript = tokens[..index].iter().rev().take(32).position(|token| *token == Token::Open('['));
                holder = subscript.and_then(|back| (index - back).checked_sub(2));
            }
            (before @ [.., last], Token::Open(bracket)) => {
                let is_after_a_name = matches!(last, Token::Word(name) if !makes_a_cell(name));
                let is_subscript = *bracket == '[' && matches!(last, Token::Close(_));
                if let Some(holder) = holder
                    && !is_after_a_name
                    && !is_subscript
                    && let Some(cell) = cell_at(&tokens[index..])
                {
                    held.push(Held {
                        holder,
                        cell,
                        is_listed: open.last().is_some_and(|&(_, is_collection)| is_collection),
                    });
                }
                let is_call = is_after_a_name && *bracket == '(';
                // `visited.add(…)` goes by `visited`.
                let adds_to_a_list = is_call
                    && matches!(before, [.., Token::Word(object), Token::Mark('.'), _] if is_working_name(&object.to_lowercase()));
                open.push((holder, !is_call || adds_to_a_list));
                if adds_to_a_list {
                    holder = Some(index - 3);
                } else if is_call && (holder.is_none() || open.len() > 1) {
                    holder = Some(index - 1);
                }
            }
            (_, Token::Close(_)) => {
                let outside = open.pop().and_then(|(outside, _)| outside);
                holder = if open.is_empty() { None } else { outside };
            }
            // Two words in a row begin the next statement.
            ([.., Token::Word(first)], Token::Word(_)) if open.is_empty() && *first != "new" => holder = None,
            _ => {}
        }
    }
    held
}

fn makes_a_cell(name: &str) -> bool {
    ["point", "cell", "pair", "pos", "node", "coord", "vec"].iter().any(|kind| name.to_lowercase().contains(kind))
}
