//! What the code around a maze says of its ends, where no plain name gives them.

use super::{
    calls::calls,
    held::{held_cells, is_measure},
    named::{COMPUTED, NameRole},
    scalars::{Pair, scalar_pairs},
    tokens::{Token, Tokens},
};
use crate::{
    dungeon::{Level, Tile, TypedCell},
    formats::{Found, found::NamedCell},
};

/// Fills in the ends that `found` lacks, and lists the other cells that the code holds.
pub(super) fn follow_clues(code: &str, maze_label: &str, found: &mut Found) {
    let tokens: Vec<Token> = Tokens::new(code, 0).map(|(_, token)| token).collect();
    let (with_maze, other_calls): (Vec<_>, Vec<_>) =
        calls(&tokens, maze_label).into_iter().partition(|call| call.takes_maze);
    let pairs = scalar_pairs(&tokens);
    let is_x_the_row = x_is_the_row(&tokens, &pairs, &found.level);
    let of_role = |wanted: fn(NameRole) -> bool| {
        let mut pairs = pairs.iter().filter(|pair| wanted(pair.role)).collect::<Vec<_>>();
        pairs.sort_by_key(|pair| pair.numbers.is_none());
        pairs.into_iter().map(|pair| cell_of(pair, is_x_the_row)).next()
    };
    let clue = |cell| NamedCell { cell, gives_way: true, place: None };
    let agreed = |cells: Vec<Result<TypedCell, &'static str>>| match cells.first()? {
        first if cells.iter().all(|cell| cell == first) => Some(*first),
        _ => Some(Err("differs from one call to the next")),
    };
    if found.entrance.is_none() {
        let of_calls = agreed(with_maze.iter().filter_map(|call| call.start.map(Ok)).collect());
        let of_pairs = of_role(NameRole::is_start).filter(|cell| *cell != Err(COMPUTED));
        found.entrance = of_calls.or(of_pairs).map(clue);
    }
    if found.exits.is_empty() {
        let of_calls = agreed(with_maze.iter().filter_map(|call| call.exit).collect());
        let of_pairs = of_role(|role| role == NameRole::Exit);
        // A call may only put together the numbers that were given names before it.
        let exit = if of_calls == Some(Err(COMPUTED)) { of_pairs.or(of_calls) } else { of_calls.or(of_pairs) };
        found.exits.extend(exit.map(clue));
    }
    if found.may_count_from_one {
        return;
    }
    let mut others = held_cells(&tokens);
    others.extend(other_calls.into_iter().filter_map(|call| Some((call.function, call.exit?.ok()?))));
    for pair in pairs.into_iter().filter(|pair| pair.role == NameRole::Code && !is_measure(&pair.name)) {
        // Two numbers this small are counters, or what stands for rock and air.
        let numbers = pair.numbers.filter(|numbers| numbers.iter().any(|&number| number > 1));
        others.extend(numbers.and_then(|numbers| TypedCell::from_numbers(&numbers)).map(|cell| (pair.name, cell)));
    }
    let entrance = found.entrance.as_ref().and_then(|named| named.cell.ok());
    others.retain(|&(_, cell)| {
        Some(cell) != entrance && (is_open(&found.level, cell) || is_open(&found.level, transposed(cell)))
    });
    found.other_cells = others;
}

fn transposed(cell: TypedCell) -> TypedCell {
    TypedCell { row: cell.column, column: cell.row, ..cell }
}

fn is_open(level: &Level, cell: TypedCell) -> bool {
    cell.within(level.size()).is_some_and(|cell| level.grid.tile(cell) != Tile::Rock)
}

fn cell_of(pair: &Pair, is_x_the_row: Option<bool>) -> Result<TypedCell, &'static str> {
    let cell = pair.numbers.as_deref().and_then(TypedCell::from_numbers).ok_or(COMPUTED)?;
    match is_x_the_row {
        _ if !pair.is_x_and_y || cell.row == cell.column => Ok(cell),
        Some(true) => Ok(cell),
        Some(false) => Ok(transposed(cell)),
        None => Err("is given as x and y, either of which could be the row"),
    }
}

/// Goes by how the code indexes the maze, or else by which order alone puts the ends on open cells.
fn x_is_the_row(tokens: &[Token], pairs: &[Pair], level: &Level) -> Option<bool> {
    let axis = |name: &str| ['x', 'y'].into_iter().find(|&axis| name.to_lowercase().ends_with(axis));
    let by_indexing = tokens.array_windows().find_map(|window| match window {
        [Token::Word(first), Token::Close(']'), Token::Open('['), Token::Word(second)] => {
            (axis(first)? != axis(second)?).then(|| axis(first) == Some('x'))
        }
        _ => None,
    });
    let ends = pairs.iter().filter(|pair| pair.is_x_and_y && pair.role != NameRole::Code);
    let cells: Vec<TypedCell> = ends.filter_map(|pair| TypedCell::from_numbers(pair.numbers.as_deref()?)).collect();
    let fits_with_x_first = cells.iter().all(|&cell| is_open(level, cell));
    let fits_with_y_first = cells.iter().all(|&cell| is_open(level, transposed(cell)));
    by_indexing.or((fits_with_x_first != fits_with_y_first).then_some(fits_with_x_first))
}
