//! What the code around a maze says of its ends, where no plain name gives them.

use super::{
    named::{COMPUTED, Role},
    neighbours::is_working_name,
    scalars::{Pair, scalar_pairs},
    tokens::{Token, Tokens},
    whole_number,
};
use crate::{
    dungeon::{Level, Tile, TypedCell},
    formats::{Found, found::NamedCell},
};

/// Fills in the ends that `found` lacks, and lists the other cells that the code holds.
pub(super) fn follow_clues(code: &str, maze_label: &str, found: &mut Found) {
    let tokens: Vec<Token> = Tokens::new(code, 0).map(|(_, token)| token).collect();
    let calls = calls_with_maze(&tokens, maze_label);
    let pairs = scalar_pairs(&tokens);
    let is_x_the_row = x_is_the_row(&tokens, &pairs, &found.level);
    let of_role = |wanted: fn(Role) -> bool| {
        let mut pairs = pairs.iter().filter(|pair| wanted(pair.role)).collect::<Vec<_>>();
        pairs.sort_by_key(|pair| pair.numbers.is_none());
        pairs.into_iter().map(|pair| cell_of(pair, is_x_the_row)).next()
    };
    let clue = |cell| NamedCell { cell, gives_way: true, place: None };
    let agreed = |cells: Vec<TypedCell>| match cells.first()? {
        first if cells.iter().all(|cell| cell == first) => Some(Ok(*first)),
        _ => Some(Err("differs from one call to the next")),
    };
    if found.entrance.is_none() {
        let of_calls = agreed(calls.iter().filter_map(|call| call.start).collect());
        let of_pairs = of_role(Role::is_start).filter(|cell| *cell != Err(COMPUTED));
        found.entrance = of_calls.or(of_pairs).map(clue);
    }
    if found.exits.is_empty() {
        let of_calls = agreed(calls.iter().filter_map(|call| call.exit).collect());
        found.exits.extend(of_calls.or(of_role(|role| role == Role::Exit)).map(clue));
    }
    if found.may_count_from_one {
        return;
    }
    let mut others = held_cells(&tokens);
    for pair in pairs.into_iter().filter(|pair| pair.role == Role::Code && !is_no_place(&pair.name)) {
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
    let ends = pairs.iter().filter(|pair| pair.is_x_and_y && pair.role != Role::Code);
    let cells: Vec<TypedCell> = ends.filter_map(|pair| TypedCell::from_numbers(pair.numbers.as_deref()?)).collect();
    let fits_with_x_first = cells.iter().all(|&cell| is_open(level, cell));
    let fits_with_y_first = cells.iter().all(|&cell| is_open(level, transposed(cell)));
    by_indexing.or((fits_with_x_first != fits_with_y_first).then_some(fits_with_x_first))
}

struct Call {
    start: Option<TypedCell>,
    exit: Option<TypedCell>,
}

/// Each call that takes the maze and two cells, as brackets, names or four numbers. One cell alone is the start.
fn calls_with_maze(tokens: &[Token], maze_label: &str) -> Vec<Call> {
    let names: Vec<Token> = Tokens::new(maze_label, 0).map(|(_, token)| token).collect();
    let mut calls = Vec::new();
    for (index, window) in tokens.array_windows().enumerate() {
        let [Token::Word(function), Token::Open('(')] = window else { continue };
        let Some(arguments) = arguments(&tokens[index + 1..]) else { continue };
        let is_maze = |argument: &&[Token]| matches!(argument, [name @ Token::Word(_)] if names.contains(name));
        let (mazes, rest): (Vec<&[Token]>, Vec<&[Token]>) = arguments.into_iter().partition(is_maze);
        if mazes.is_empty() || !may_search(function) {
            continue;
        }
        let numbers: Option<Vec<i64>> = rest.iter().map(|argument| number(argument)).collect();
        let is_named = |argument: &[Token], wanted: fn(Role) -> bool| matches!(argument, [Token::Word(name)] if wanted(Role::of(name)));
        calls.push(match (&rest[..], numbers.as_deref()) {
            (_, Some(numbers)) if numbers.len() == 4 => {
                Call { start: TypedCell::from_numbers(&numbers[..2]), exit: TypedCell::from_numbers(&numbers[2..]) }
            }
            ([start], _) => Call { start: cell_in(start), exit: None },
            ([start, exit, ..], _) if cell_in(start).is_some() || is_named(start, Role::is_start) => {
                Call { start: cell_in(start), exit: cell_in(exit) }
            }
            _ => continue,
        });
    }
    calls
}

/// Code also hands the maze and some cells to what draws, tests or changes it.
fn may_search(function: &str) -> bool {
    const OTHERS: [&str; 11] =
        ["draw", "print", "plot", "show", "render", "valid", "neighbo", "inside", "set", "carve", "fill"];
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

fn number(tokens: &[Token]) -> Option<i64> {
    if let [Token::Word(word)] = tokens { whole_number(word) } else { None }
}

fn cell_at(tokens: &[Token]) -> Option<TypedCell> {
    let numbers: Vec<i64> = arguments(tokens)?.into_iter().map(number).collect::<Option<_>>()?;
    TypedCell::from_numbers(&numbers)
}

/// The cell that an argument is, as in `(6, 8)` or `new int[]{6, 8}`.
fn cell_in(argument: &[Token]) -> Option<TypedCell> {
    let open = argument.iter().rposition(|token| matches!(token, Token::Open(_)))?;
    let is_alone =
        argument[..open].iter().all(|token| matches!(token, Token::Word(_) | Token::Open('[') | Token::Close(']')));
    let is_in_a_list = matches!(argument, [Token::Open(_), Token::Open(_), ..]);
    if is_alone && !is_in_a_list { cell_at(&argument[open..]) } else { None }
}

/// Direction tables, sizes and the cells that a search keeps are no exits.
fn is_no_place(name: &str) -> bool {
    const STEMS: [&str; 14] = [
        "size", "shape", "dim", "width", "range", "lim", "color", "colour", "up", "down", "left", "right", "time",
        "nearest",
    ];
    let name = name.to_lowercase();
    is_working_name(&name)
        || name.split('_').any(|word| STEMS.iter().any(|stem| word.starts_with(stem) || word.ends_with("size")))
}

/// Each cell in brackets that a variable or an argument holds, with the nearest name. Cells in prose are held by nothing.
fn held_cells(tokens: &[Token]) -> Vec<(String, TypedCell)> {
    let mut held: Vec<(usize, TypedCell)> = Vec::new();
    let mut holder = None;
    // For each open bracket, the holder outside it.
    let mut outer: Vec<Option<usize>> = Vec::new();
    for (index, token) in tokens.iter().enumerate().skip(1) {
        let before = tokens[index - 1];
        match (before, token) {
            (Token::Word(_), Token::Mark('=')) | (Token::Quoted(_), Token::Mark(':')) => holder = Some(index - 1),
            (Token::Close(']'), Token::Mark('=')) => {
                holder = tokens[..index]
                    .iter()
                    .rposition(|token| matches!(token, Token::Open('[')))
                    .and_then(|open| open.checked_sub(1))
            }
            (_, Token::Open(bracket)) => {
                let is_after_a_name = matches!(before, Token::Word(name) if !makes_a_cell(name));
                let is_index = *bracket == '[' && matches!(before, Token::Close(_));
                if let Some(holder) = holder
                    && !is_after_a_name
                    && !is_index
                {
                    held.extend(cell_at(&tokens[index..]).map(|cell| (holder, cell)));
                }
                outer.push(holder);
                if is_after_a_name && *bracket == '(' && (holder.is_none() || outer.len() > 1) {
                    // `visited.add(…)` goes by `visited`.
                    let is_method = index > 2 && tokens[index - 2] == Token::Mark('.');
                    let object = (is_method && matches!(tokens[index - 3], Token::Word(name) if is_no_place(name)))
                        .then(|| index - 3);
                    holder = object.or(Some(index - 1));
                }
            }
            (_, Token::Close(_)) => holder = outer.pop().flatten().filter(|_| !outer.is_empty()),
            // Two words in a row begin the next statement.
            (Token::Word(first), Token::Word(_)) if outer.is_empty() && first != "new" => holder = None,
            _ => {}
        }
    }
    let is_negative = |cell: &TypedCell| cell.row < 0 || cell.column < 0 || cell.floor.is_some_and(|floor| floor < 0);
    let is_unit = |cell: &TypedCell| cell.row.abs().max(cell.column.abs()) <= 1;
    let has_directions = held.iter().any(|(_, cell)| is_negative(cell));
    let mut cells = Vec::new();
    for group in held.chunk_by(|a, b| a.0 == b.0) {
        let (Token::Word(name) | Token::Quoted(name)) = tokens[group[0].0] else { continue };
        let are_steps = group.iter().all(|(_, cell)| is_unit(cell)) && (group.len() > 1 || has_directions);
        let is_table = are_steps || group.iter().any(|(_, cell)| is_negative(cell));
        if !is_table && !is_no_place(name) && !Role::of(name).is_start() {
            cells.extend(group.iter().map(|&(_, cell)| (name.to_owned(), cell)));
        }
    }
    cells
}

fn makes_a_cell(name: &str) -> bool {
    ["point", "cell", "pair", "pos", "node", "coord", "vec"].iter().any(|kind| name.to_lowercase().contains(kind))
}
