//! The nearest-exit problem's matrix, as an array literal or as bare rows.

mod bare;
mod calls;
mod clues;
mod held;
mod items;
mod literal;
mod named;
mod neighbours;
mod scalars;
mod shape;
mod tokens;

pub(super) use bare::{empty_columns, is_bare_row, read_bare};
pub(super) use items::{Ends, Literals, MazeReader};
pub(super) use literal::{is_table_of_directions, read_literals};
pub(super) use shape::{Shape, next_in_literal, opens_literal};
pub(super) use tokens::{Token, Tokens};

use super::Diagnostic;
use crate::dungeon::Tile;

pub(super) fn cell(c: char) -> Option<Tile> {
    match c {
        '1' | '+' => Some(Tile::Rock),
        '0' => Some(Tile::Air),
        _ => super::rows::plain_tile(c),
    }
}

/// A whole number, however it is written: numeric libraries and spreadsheets give `1.`, `1.0` and `1.0e+00`.
pub(super) fn whole_number(word: &str) -> Option<i64> {
    let written_as_a_fraction =
        || word.parse::<f64>().ok().filter(|number| number.fract() == 0.0).map(|number| number as i64);
    word.parse().ok().or_else(written_as_a_fraction)
}

/// The tile that a whole word stands for.
fn word_cell(word: &str) -> Option<Tile> {
    let mut chars = word.chars();
    match (chars.next()?, chars.next()) {
        (only, None) => cell(only),
        ('0'..='9', _) if word.contains(['.', '+']) => {
            [Tile::Air, Tile::Rock].get(usize::try_from(whole_number(word)?).ok()?).copied()
        }
        _ => None,
    }
}

fn unknown_cell(word: &str) -> Diagnostic {
    let word: String = word.chars().take(20).collect();
    Diagnostic::error(
        format!("`{word}` is not a cell"),
        "use 1, + or # for rock, 0 or . for air, S for the start and E for an exit, or say what it is with --rock, --air, --start-mark or --exit-mark",
    )
}
