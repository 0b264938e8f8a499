//! Finds the blocks of rows in a text, among titles, headers and remarks.

use std::collections::HashMap;

use super::strokes::is_stroke;
use crate::formats::{
    Diagnostic, Place,
    drawing::StatedLegend,
    matrix::{Ends, is_bare_row},
    text_layer::{Document, Line, Prose, integers, is_row_of_tiles},
};

/// The rows of one maze.
#[derive(Default)]
pub(super) struct Block<'a> {
    pub header: Option<(Line<'a>, Vec<i64>)>,
    pub floors: Vec<Vec<Line<'a>>>,
}

impl<'a> Block<'a> {
    pub fn of_floor(floor: Vec<Line<'a>>) -> Self {
        Self { header: None, floors: vec![floor] }
    }

    /// Whether its header is the number of its parts, which may be floors or mazes.
    pub fn has_its_count(&self) -> bool {
        self.floors.len() > 1 && self.header.as_ref().is_some_and(|(_, numbers)| *numbers == [self.floors.len() as i64])
    }

    pub fn place_of(&self, symbol: Option<char>) -> Option<Place> {
        let rows = || self.floors.iter().flatten();
        let first = rows().find_map(|line| Some(line.place(line.visible().find(|&(_, c)| Some(c) == symbol)?.0)));
        first.or_else(|| rows().next().map(Line::start))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Blank,
    Header,
    Row,
    Other,
}

/// The blocks, and the ends that lines beside them name.
pub(super) fn blocks<'a>(
    document: &'a Document,
    stated: &StatedLegend,
    warnings: &mut Vec<Diagnostic>,
) -> Result<(Vec<Block<'a>>, Ends), Diagnostic> {
    const MOST_LINES: usize = 1 << 18;
    let lines: Vec<Line> = (1..)
        .zip(document.text.lines())
        .take(MOST_LINES + 1)
        .map(|(number, text)| Line { number, text: text.into() })
        .collect();
    let mut blocks = Vec::<Block>::new();
    let mut ends = Ends::default();
    let mut prose = Prose::default();
    let kinds = kinds(&lines, stated);
    if lines.len() > MOST_LINES || !kinds.contains(&Kind::Row) {
        return Ok((blocks, ends));
    }
    let mut before = Kind::Blank;
    for (line, kind) in lines.into_iter().zip(kinds) {
        match kind {
            Kind::Blank => {}
            Kind::Header => {
                blocks.push(Block { header: integers(&line).map(|numbers| (line, numbers)), floors: Vec::new() })
            }
            Kind::Other if ends.add_line(&line)? => {}
            Kind::Other => prose.skip(&line),
            Kind::Row => {
                blocks.extend(blocks.is_empty().then(Block::default));
                let last = blocks.len() - 1;
                match blocks[last].floors.last_mut().filter(|_| before == Kind::Row) {
                    Some(floor) => floor.push(line),
                    None => blocks[last].floors.push(vec![line]),
                }
            }
        }
        before = kind;
    }
    warnings.extend(prose.warning());
    Ok((without_counts(blocks)?, ends))
}

/// Takes away a number of mazes at the top, and the zeros that end them.
fn without_counts(mut blocks: Vec<Block>) -> Result<Vec<Block>, Diagnostic> {
    let numbers = |block: &Block| block.header.as_ref().map(|(_, numbers)| numbers.clone()).unwrap_or_default();
    blocks.pop_if(|last| last.floors.is_empty() && numbers(last).iter().all(|&number| number == 0));
    if let [first, rest @ ..] = &blocks[..]
        && first.floors.is_empty()
        && numbers(first) == [rest.len() as i64]
    {
        blocks.remove(0);
    }
    match blocks.iter().find(|block| block.floors.is_empty()).and_then(|block| block.header.as_ref()) {
        Some((line, _)) => {
            let cause = "this is neither the number of mazes nor the size of one under it";
            Err(Diagnostic::error(cause, "correct it, or add what is missing").at(line.start()))
        }
        None => Ok(blocks),
    }
}

/// Rows are mostly made of the text's two commonest symbols, and so is whatever lies among them.
/// A remark among them leaves all in doubt.
fn kinds(lines: &[Line], stated: &StatedLegend) -> Vec<Kind> {
    let mut ground = ground(lines, stated);
    // A line of posts may have no wall in it.
    ground.extend(lines.iter().any(|line| line.text.contains("o-")).then_some('o'));
    let is_row = |line: &Line| {
        let mut own = 0;
        let mut all = 0;
        for c in cells(line) {
            own += usize::from(ground.contains(&c) || is_stroke(c));
            all += 1;
        }
        let is_all_separators = all == 0 && line.text.contains([',', ';']);
        let has_stated_word = line.text.split([',', ';', ' ', '\t']).any(|word| word.len() > 1 && stated.names(word))
            && !line.text.contains('=');
        own * 2 > all || has_stated_word || is_all_separators || is_row_of_tiles(line) || integers(line).is_some()
    };
    let shape =
        |line: &Line| (line.plain().trim().chars().count(), line.plain().trim().contains([' ', ',', '\t', ';']));
    let mut kinds = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let beside = || [index.checked_sub(1), Some(index + 1)].into_iter().filter_map(|index| lines.get(index?));
        let stands_out = || shape(line).0 <= 2 || beside().all(|near| shape(near) != shape(line));
        let names_a_cell = || Ends::default().add_line(line).unwrap_or(true) && stands_out();
        kinds.push(match integers(line) {
            _ if line.is_blank() => Kind::Blank,
            // Zeros end the mazes only where they would be too short for a row.
            Some(numbers)
                if numbers == [0; 3]
                    && kinds.contains(&Kind::Header)
                    && lines[index + 1..].iter().all(Line::is_blank)
                    && lines[..index]
                        .iter()
                        .rfind(|line| !line.is_blank())
                        .is_some_and(|row| cells(row).count() != 3) =>
            {
                Kind::Header
            }
            Some(numbers)
                if (1..=2).contains(&numbers.len())
                    && line.visible().count() < 12
                    && !line.text.contains([',', '\t'])
                    && stands_out() =>
            {
                Kind::Header
            }
            Some(numbers) if numbers.len() == 3 && is_size_over_digits(&numbers, &lines[index + 1..], stated) => {
                Kind::Header
            }
            _ if is_row(line) && !names_a_cell() => Kind::Row,
            _ => Kind::Other,
        });
    }
    // A line between rows, or as long as the row that it touches, is one too. Dropping it would change the maze.
    let mut first = 0;
    let is_ground = |c| ground.contains(&c) || is_stroke(c) || "01#.".contains(c);
    for paragraph in kinds.clone().split(|kind| matches!(kind, Kind::Blank | Kind::Header)) {
        let is_row = |kind: &Kind| *kind == Kind::Row;
        if let (Some(top), Some(bottom)) = (paragraph.iter().position(is_row), paragraph.iter().rposition(is_row)) {
            let is_alike = |index: usize, row: usize| {
                let [line, row] = [index, row].map(|index| &lines[first + index]);
                shape(line).0 == shape(row).0 && cells(line).any(is_ground) && !line.text.contains('=')
            };
            let top = (0..top).rev().take_while(|&index| is_alike(index, top)).last().unwrap_or(top);
            let bottom =
                (bottom + 1..paragraph.len()).take_while(|&index| is_alike(index, bottom)).last().unwrap_or(bottom);
            let is_remark =
                |index: usize| paragraph[index] == Kind::Other && !cells(&lines[first + index]).any(is_ground);
            if (top..=bottom).any(|index| is_remark(index) && cells(&lines[first + index]).count() > 2) {
                return Vec::new();
            }
            kinds[first + top..=first + bottom].fill(Kind::Row);
        }
        first += paragraph.len() + 1;
    }
    kinds
}

/// Whether three numbers are the sides of the rows of 0 and 1 that follow.
fn is_size_over_digits(numbers: &[i64], after: &[Line], stated: &StatedLegend) -> bool {
    let is_stated = |number: &i64| stated.names(&number.to_string());
    let are_cells = numbers.iter().all(|number| (0..=3).contains(number)) && numbers.iter().any(|&number| number < 2);
    match after.iter().find(|line| !line.is_blank()) {
        Some(next) => !are_cells && !numbers.iter().all(is_stated) && is_bare_row(next),
        None => false,
    }
}

/// The characters of a line, less those that only stand between cells.
fn cells(line: &Line) -> impl Iterator<Item = char> {
    line.visible().map(|(_, c)| c).filter(|c| !",;[]{}'\"".contains(*c))
}

/// The stated symbols, and the two commonest in the lines that have as few different ones as a maze.
fn ground(lines: &[Line], stated: &StatedLegend) -> Vec<char> {
    const MOST_DIFFERENT: usize = 5;
    let mut counts = HashMap::new();
    for line in lines.iter().filter(|line| !line.text.contains("```")) {
        let mut own: Vec<(char, usize)> = Vec::new();
        for c in cells(line) {
            match own.iter().position(|&(seen, _)| seen == c) {
                Some(index) => own[index].1 += 1,
                None if own.len() > MOST_DIFFERENT => break,
                None => own.push((c, 1)),
            }
        }
        if own.len() <= MOST_DIFFERENT {
            for (c, times) in own {
                *counts.entry(c).or_insert(0) += times;
            }
        }
    }
    let mut counts: Vec<(usize, char)> = counts.into_iter().map(|(c, times)| (times, c)).collect();
    counts.sort_unstable();
    // Where spaces are air there is only one, and the next commonest is a mark or a letter of the title.
    let most = counts.last().map_or(0, |&(times, _)| times);
    let commonest = counts.into_iter().rev().take(2).filter(|&(times, _)| times > 2 && times * 20 >= most);
    commonest.map(|(_, c)| c).chain(stated.characters().map(|(c, _)| c)).collect()
}
