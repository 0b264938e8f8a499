//! Finds the mazes in pasted code, and gives each its entrance and exit.

use std::{cell::OnceCell, collections::VecDeque, ops::Range};

use super::{
    Shape,
    clues::follow_clues,
    named::{NameRole, assigned_cells, listed_exits},
    neighbours::{Likelihood, label_before, pass_array},
    tokens::{Token, Tokens},
};
use crate::formats::{
    Diagnostic, Found, Source,
    found::NamedCell,
    text_layer::{Document, Line},
};

/// Reads the maze that begins at a bracket, if one does, and moves the tokens past whatever it has read.
pub(crate) trait MazeReader: Send {
    fn read(
        &self,
        document: &Document,
        tokens: &mut Tokens,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Option<Found>, Diagnostic>;
}

/// For a line that stands beside the rows of a maze.
struct NoMaze;

impl MazeReader for NoMaze {
    fn read(&self, _: &Document, _: &mut Tokens, _: &mut Vec<Diagnostic>) -> Result<Option<Found>, Diagnostic> {
        Ok(None)
    }
}

/// No more code than this is searched for clues, before or after a maze.
const LONGEST_CODE: usize = 1 << 18;

enum Item {
    /// With the text that it was read from.
    Maze(Box<Found>, Range<usize>),
    /// One cell, or a list of exits.
    Cells(NameRole, Vec<NamedCell>),
}

/// The entrance and the exits of one maze.
#[derive(Default)]
pub(crate) struct Ends {
    entrance: Vec<NamedCell>,
    exits: Vec<NamedCell>,
    /// What stands around the maze, and what leads up to it.
    code: String,
    maze_label: String,
}

impl Ends {
    fn slot(&mut self, role: NameRole) -> &mut Vec<NamedCell> {
        if role == NameRole::Exit { &mut self.exits } else { &mut self.entrance }
    }

    /// Takes the cells, unless they contradict those that are there. One that `gives_way` contradicts nothing.
    fn add(&mut self, role: NameRole, cells: &[NamedCell]) -> bool {
        let slot = self.slot(role);
        match slot.first() {
            Some(_) if cells.iter().all(|cell| cell.gives_way) => {}
            Some(held) if !held.gives_way => return false,
            _ => *slot = cells.to_vec(),
        }
        true
    }

    /// Takes the cells that a line beside the rows names, and says whether it names any.
    pub fn add_line(&mut self, line: &Line) -> Result<bool, Diagnostic> {
        if self.code.len() < LONGEST_CODE {
            self.code += &line.text;
            self.code += "\n";
        }
        let mut items = Literals::new(Document::new(line.text.to_string()), NoMaze);
        let mut names_any = false;
        while let Some(Item::Cells(role, mut cells)) = items.next_item(NameRole::Entrance, &mut Vec::new())? {
            for cell in &mut cells {
                cell.place = Some(line.start());
            }
            if !self.add(role, &cells) {
                let mend = "give one of each, as start = [0,0] and exit = [2,2]";
                return Err(Diagnostic::error("a second entrance or exit", mend).at(line.start()));
            }
            names_any = true;
        }
        Ok(names_any)
    }

    pub fn give_to(mut self, found: &mut Found) {
        found.entrance = self.entrance.pop();
        found.exits = self.exits;
        follow_clues(&self.code, &self.maze_label, found);
        if found.may_count_from_one {
            for named in found.entrance.iter_mut().chain(&mut found.exits) {
                named.cell = Err("may be counted from 1, as MATLAB does, or from 0");
            }
        }
    }
}

pub(crate) struct Literals<M> {
    pub document: Document,
    mazes: M,
    offset: usize,
    /// Items that have been found and not yet taken.
    waiting: VecDeque<Result<Item, Diagnostic>>,
    any_maze: bool,
    /// It takes a pass over the whole text, and is seldom needed.
    likeliest: OnceCell<Likelihood>,
}

impl<M: MazeReader> Literals<M> {
    pub fn new(document: Document, mazes: M) -> Self {
        Self { document, mazes, offset: 0, waiting: VecDeque::new(), any_maze: false, likeliest: OnceCell::new() }
    }

    /// `role` is that of a cell that no name comes before.
    fn next_item(&mut self, mut role: NameRole, warnings: &mut Vec<Diagnostic>) -> Result<Option<Item>, Diagnostic> {
        let text = &self.document.text;
        let mut tokens = Tokens::new(text, self.offset);
        let mut is_assigned = false;
        let mut expects_exits = false;
        while self.waiting.is_empty()
            && let Some((offset, token)) = tokens.next()
        {
            let mut ahead = Tokens::new(text, offset);
            let placed = |role, cells: Vec<NamedCell>| {
                let place = Some(self.document.place(offset));
                Ok(Item::Cells(
                    role,
                    cells.into_iter().map(|cell| NamedCell { place: place.clone(), ..cell }).collect(),
                ))
            };
            match token {
                Token::Word("new" | "int" | "vec" | "Point" | "make_pair" | "set")
                    if role != NameRole::Code || expects_exits => {}
                Token::Word(_) if let Some((line, cells)) = statement(text, offset) => {
                    tokens.offset = offset + line;
                    self.waiting.extend(cells.into_iter().map(|(role, named)| placed(role, vec![named])));
                }
                Token::Word(name) | Token::Quoted(name) => {
                    let mut after = tokens.map(|(_, token)| token);
                    let next = after.next();
                    is_assigned =
                        matches!(next, Some(Token::Mark('=' | ':'))) && after.next() != Some(Token::Mark('='));
                    // A name that is an argument says nothing of the argument after it.
                    role = if next == Some(Token::Mark(',')) { NameRole::Code } else { NameRole::of(name) };
                    expects_exits = is_assigned && NameRole::names_exits(name);
                }
                Token::Open(bracket) => {
                    let holds_tuples = role == NameRole::Exit && is_assigned && tokens.peek() == Some(Token::Open('('));
                    if (expects_exits || holds_tuples)
                        && let Some(exits) = listed_exits(&mut ahead)
                    {
                        self.waiting.push_back(placed(NameRole::Exit, exits));
                    } else if bracket != '('
                        && let Some(found) = self.read_maze(&mut ahead, warnings)?
                    {
                        self.waiting.push_back(Ok(Item::Maze(Box::new(found), offset..ahead.offset)));
                    } else if ahead.offset == offset
                        && let Some(named) = role.bracketed_cell(&mut ahead, is_assigned)
                    {
                        self.waiting.push_back(placed(role, vec![named]));
                    }
                    tokens.offset = tokens.offset.max(ahead.offset);
                }
                _ => {}
            }
        }
        self.offset = tokens.offset;
        self.waiting.pop_front().transpose()
    }

    /// Passes over an array that the code computes, or that stands beside a likelier maze and is named for working
    /// data or cannot be read.
    fn read_maze(&self, tokens: &mut Tokens, warnings: &mut Vec<Diagnostic>) -> Result<Option<Found>, Diagnostic> {
        let start = *tokens;
        let mut own_warnings = Vec::new();
        let read = self.mazes.read(&self.document, tokens, &mut own_warnings);
        let is_sure = match &read {
            Ok(None) => {
                warnings.append(&mut own_warnings);
                return read;
            }
            Ok(Some(found)) => found.drawing.as_ref().is_none_or(|drawing| drawing.doubt.is_none()),
            Err(error) => error.is_limit,
        };
        let label = label_before(&self.document.text, start.offset);
        let likelihood = Likelihood::of(label);
        let is_suspect = likelihood == Likelihood::Working || !is_sure;
        let mut end = start;
        if is_suspect && Shape::of(start).is_some() {
            let is_computed = pass_array(&mut end);
            let likeliest = || *self.likeliest.get_or_init(|| Likelihood::best_in(&self.document.text));
            if is_computed || (!label.is_empty() && likelihood < likeliest()) {
                let skipped = Diagnostic::warning("skipped an array that is not the maze", "remove it to silence this");
                warnings.push(skipped.at(self.document.place(start.offset)));
                *tokens = end;
                return Ok(None);
            }
        }
        warnings.append(&mut own_warnings);
        read
    }

    /// The code after a maze is its own, up to the next. The first maze also has what comes before it.
    fn code_around(&self, maze: &Range<usize>) -> String {
        let text = &self.document.text;
        let end = match self.waiting.front() {
            Some(Ok(Item::Maze(_, next))) => next.start,
            _ => self.offset,
        };
        let begin = if self.any_maze { maze.start } else { maze.start.saturating_sub(LONGEST_CODE) };
        let before = &text[text.ceil_char_boundary(begin)..maze.start];
        let after = &text[maze.end..text.floor_char_boundary(end.clamp(maze.end, maze.end + LONGEST_CODE))];
        format!("{before}[]{after}")
    }
}

/// The length of the line that begins at `offset`, if it does, and the cells that it assigns.
fn statement(text: &str, offset: usize) -> Option<(usize, Vec<(NameRole, NamedCell)>)> {
    let before = text[..offset].trim_end_matches([' ', '\t']);
    let line = (before.is_empty() || before.ends_with('\n')).then(|| text[offset..].lines().next())??;
    Some((line.len(), assigned_cells(line)?))
}

impl<M: MazeReader> Source for Literals<M> {
    fn next_level(&mut self, warnings: &mut Vec<Diagnostic>) -> Result<Option<Found>, Diagnostic> {
        let mut maze = None;
        let mut ends = Ends::default();
        loop {
            let unnamed = if maze.is_some() { NameRole::Entrance } else { NameRole::Code };
            match self.next_item(unnamed, warnings).transpose() {
                None => break,
                Some(Ok(Item::Maze(found, span))) if maze.is_none() => maze = Some((*found, span)),
                Some(Ok(Item::Cells(role, cells))) if ends.add(role, &cells) => {}
                Some(Ok(Item::Cells(role, cells))) if maze.is_none() => *ends.slot(role) = cells,
                Some(Err(error)) if maze.is_none() => return Err(error),
                Some(item) => {
                    self.waiting.push_front(item);
                    break;
                }
            }
        }
        let Some((mut found, span)) = maze else {
            return match ends.entrance.into_iter().chain(ends.exits).find(|named| self.any_maze && !named.gives_way) {
                Some(NamedCell { place, .. }) => Err(Diagnostic::error(
                    "this cell belongs to no maze",
                    "give each maze one entrance, and name an exit: exit = [2,2]",
                )
                .at(place)),
                None => Ok(None),
            };
        };
        ends.code = self.code_around(&span);
        ends.maze_label = label_before(&self.document.text, span.start).into();
        self.any_maze = true;
        ends.give_to(&mut found);
        Ok(Some(found))
    }
}
