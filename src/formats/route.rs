//! A route as a program prints it: letters, words, or the cells that it passes.

use super::Diagnostic;
use crate::dungeon::{Cell, Direction, Size};

/// A longer text is no route that anyone would study.
const MOST_BYTES: usize = 1 << 22;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PrintedRoute {
    pub moves: Vec<Direction>,
    /// The cell that it goes to after those, if no move leads there.
    pub leap: Option<[i64; 3]>,
}

/// Nothing if the text does not look like a route, and so may be a maze.
pub(crate) fn read_route(text: &str, size: Size, start: Cell) -> Option<Result<PrintedRoute, Diagnostic>> {
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']).filter(|_| text.len() <= MOST_BYTES);
    // A label such as "Path:" goes, and so does the answer that is printed with the route.
    let is_label = |words: &str| words.matches('(').count() == words.matches(')').count();
    let unlabelled = lines
        .map(|line| line.rsplit_once(':').filter(|(label, _)| is_label(label)).map_or(line, |(_, rest)| rest).trim());
    let is_answer = |line: &str| line.starts_with("Escaped in") || line.parse::<i64>().is_ok();
    let text = Vec::from_iter(unlabelled.filter(|line| !is_answer(line))).join("\n");
    if text.contains(|c: char| c.is_ascii_digit()) { from_cells(&text, size, start) } else { from_names(&text, size) }
}

/// Up, down, left and right on a page, as north, south, west and east.
pub(crate) fn on_the_page(letters: &str) -> String {
    let compass = |letter: char| match letter.to_ascii_uppercase() {
        'U' => 'N',
        'D' => 'S',
        'L' => 'W',
        'R' => 'E',
        other => other,
    };
    letters.chars().map(compass).collect()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;->→=()[]{}'\"".contains(c)
}

fn from_names(text: &str, size: Size) -> Option<Result<PrintedRoute, Diagnostic>> {
    const WORDS: [&str; 8] = ["NORTH", "EAST", "SOUTH", "WEST", "UP", "DOWN", "LEFT", "RIGHT"];
    let text = text.to_uppercase();
    let words = text.split(is_separator).map(|word| if WORDS.contains(&word) { &word[..1] } else { word });
    let letters: String = words.map(|word| if word == "WAIT" { "P" } else { word }).collect();
    if letters.is_empty() || !letters.chars().all(|letter| "NESWUDPLR".contains(letter)) {
        return None;
    }
    let is_of_the_page = size.floors() == 1 && !letters.contains(['N', 'E', 'S', 'W']);
    let moves = Direction::read_all(&if is_of_the_page { on_the_page(&letters) } else { letters }).map_err(|_| {
        Diagnostic::error(
            "this route has left or right, so it is in doubt whether its up means north or the floor above",
            "print N, E, S, W, U and D",
        )
    });
    Some(moves.map(|moves| PrintedRoute { moves, leap: None }))
}

fn from_cells(text: &str, size: Size, start: Cell) -> Option<Result<PrintedRoute, Diagnostic>> {
    let text = text.replace("->", "→");
    let is_plainly_a_route = text.contains(['(', '→']);
    let groups = text.split(|c| "()[]{}→;\n".contains(c));
    let groups =
        groups.flat_map(|group| group.splitn(if group.matches(',').count() > 2 { usize::MAX } else { 1 }, ' '));
    let numbers = |group: &str| -> Option<Vec<i64>> {
        group.split([',', ' ', '\t']).filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
    };
    let groups: Vec<Vec<i64>> = groups.map(numbers).collect::<Option<_>>()?;
    let cell = |numbers: &Vec<i64>| match numbers[..] {
        [row, column] if size.floors() == 1 => Some([0, row, column]),
        _ => numbers[..].try_into().ok(),
    };
    let mut cells: Vec<[i64; 3]> =
        groups.iter().filter(|numbers| !numbers.is_empty()).map(cell).collect::<Option<_>>()?;
    let could_be_a_maze = !is_plainly_a_route && cells.iter().flatten().all(|number| (0..=1).contains(number));
    if cells.len() < 2 || could_be_a_maze {
        return None;
    }
    let first = start.to_array().map(i64::from);
    let way = |from: [i64; 3], to: [i64; 3]| {
        let leads_there =
            |way: &Direction| (0..3).all(|axis| from[axis].checked_add(way.offset()[axis].into()) == Some(to[axis]));
        Direction::WITH_WAIT.into_iter().find(leads_there)
    };
    // Following each cell's parent gives a route backward, and often leaves out the start.
    if cells[0] != first && (cells[cells.len() - 1] == first || way(first, cells[0]).is_none()) {
        cells.reverse();
    }
    if way(first, cells[0]).is_none() {
        let cause = format!("neither end of this route is at the start, {start}");
        return Some(Err(Diagnostic::error(cause, "print floor, row and column, each counted from 0")));
    } else if cells[0] != first {
        cells.insert(0, first);
    }
    let moves = Vec::from_iter(cells.array_windows().map_while(|&[from, to]| way(from, to)));
    Some(Ok(PrintedRoute { leap: cells.get(moves.len() + 1).copied(), moves }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::CellLimit;

    fn read(text: &str, floors: u64) -> Option<String> {
        let route = read_route(text, Size::new([floors, 5, 5], CellLimit::Window).unwrap(), Cell::new(0, 1, 1))?;
        let told = |route: PrintedRoute| Direction::spell(&route.moves) + if route.leap.is_some() { "!" } else { "" };
        Some(route.map_or_else(|error| error.cause, told))
    }

    #[test]
    fn a_route_is_read_however_a_program_printed_it() {
        for text in [
            "EES",
            "\u{feff}Escaped in 3 minute(s).\r\ne e s\r\n",
            "3\nPath: east -> east -> south",
            "['R', 'R', 'D']",
            "right, right, down",
            "[(1, 1), (1, 2), (1, 3), (2, 3)]",
            "[[0,1,1],[0,1,2],[0,1,3],[0,2,3]]",
            "1,1 1,2 1,3 2,3",
            "1 2\n1 3\n2 3",
            "(2,3) -> (1,3) -> (1,2) -> (1,1)",
            "(2,3) (1,3) (1,2)",
        ] {
            assert_eq!(read(text, 1).as_deref(), Some("EES"), "{text}");
        }
        assert_eq!(read("up down", 2).as_deref(), Some("UD"));
        assert_eq!(read("(1,1) (1,2) (2,3) (2,4)", 1).as_deref(), Some("E!"));
    }

    #[test]
    fn a_maze_is_no_route_and_a_doubtful_route_is_refused() {
        for text in ["S.E", "1 1 2\nSE", "[[1,1],[1,0]]", "0 1 1\n0 0 1", "Level(floors: [[\"SE\"]])", "", "7", "hello"]
        {
            assert_eq!(read(text, 1), None, "{text}");
        }
        assert!(read("RRU", 2).unwrap().contains("doubt") && read("(2,2) (2,3)", 1).unwrap().contains("0,1,1"));
    }
}
