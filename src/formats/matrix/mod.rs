//! The nearest-exit problem's matrix, as an array literal or as bare rows.

mod bare;
mod literal;
mod tokens;

pub(super) use bare::{is_bare_row, read_bare};
pub(super) use literal::{Literals, opens_literal};

use super::Diagnostic;
use crate::dungeon::Tile;

fn cell(c: char) -> Option<Tile> {
    match c {
        '1' | '+' => Some(Tile::Rock),
        '0' => Some(Tile::Air),
        _ => super::judge::plain_tile(c),
    }
}

/// The tile that a whole word stands for. Numeric libraries and spreadsheets write `1.` and `1.0`.
fn word_cell(word: &str) -> Option<Tile> {
    let mut chars = word.chars();
    let (first, rest) = (chars.next()?, chars.as_str());
    let zero_fraction =
        first.is_ascii_digit() && rest.strip_prefix('.').is_some_and(|zeros| zeros.bytes().all(|byte| byte == b'0'));
    cell(first).filter(|_| rest.is_empty() || zero_fraction)
}

fn unknown_cell(word: &str) -> Diagnostic {
    let word: String = word.chars().take(20).collect();
    Diagnostic::error(
        format!("`{word}` is not a cell"),
        "use 1, + or # for rock, 0 or . for air, S for the start and E for an exit",
    )
}
