//! Finds the mazes in pasted code, and gives each its entrance and exit.

use std::collections::VecDeque;

use super::{
    named::{Role, assigned_cells},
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

enum Item {
    Maze(Box<Found>),
    Cell(Role, NamedCell),
}

/// The entrance and the exit of one maze.
#[derive(Default)]
pub(crate) struct Ends([Option<NamedCell>; 2]);

impl Ends {
    /// Takes the cell, unless it contradicts one that is there. One that `gives_way` contradicts nothing.
    fn add(&mut self, role: Role, named: &NamedCell) -> bool {
        let slot = &mut self.0[usize::from(role == Role::Exit)];
        match slot {
            Some(_) if named.gives_way => {}
            Some(held) if !held.gives_way => return false,
            _ => *slot = Some(named.clone()),
        }
        true
    }

    /// Takes the cells that a line beside the rows names, and says whether it names any.
    pub fn add_line(&mut self, line: &Line) -> Result<bool, Diagnostic> {
        let (mut items, mut any) = (Literals::new(Document::new(line.text.to_string()), NoMaze), false);
        while let Some(Item::Cell(role, named)) = items.next_item(Role::Entrance, &mut Vec::new())? {
            if !self.add(role, &NamedCell { place: Some(line.start()), ..named }) {
                let mend = "give one of each, as start = [0,0] and exit = [2,2]";
                return Err(Diagnostic::error("a second entrance or exit", mend).at(line.start()));
            }
            any = true;
        }
        Ok(any)
    }

    pub fn give_to(self, found: &mut Found) {
        let doubt = found.may_count_from_one.then_some("may be counted from 1, as MATLAB does, or from 0");
        [found.entrance, found.exit] =
            self.0.map(|named| named.map(|named| NamedCell { cell: doubt.map_or(named.cell, Err), ..named }));
    }
}

pub(crate) struct Literals<M> {
    pub document: Document,
    mazes: M,
    offset: usize,
    /// Items that have been found and not yet taken.
    waiting: VecDeque<Result<Item, Diagnostic>>,
    any_maze: bool,
}

impl<M: MazeReader> Literals<M> {
    pub fn new(document: Document, mazes: M) -> Self {
        Self { document, mazes, offset: 0, waiting: VecDeque::new(), any_maze: false }
    }

    /// `role` is that of a cell that no name comes before.
    fn next_item(&mut self, mut role: Role, warnings: &mut Vec<Diagnostic>) -> Result<Option<Item>, Diagnostic> {
        let text = &self.document.text;
        let (mut tokens, mut is_assigned) = (Tokens::new(text, self.offset), false);
        while self.waiting.is_empty()
            && let Some((offset, token)) = tokens.next()
        {
            let mut ahead = Tokens::new(text, offset);
            let placed = |named| NamedCell { place: Some(self.document.place(offset)), ..named };
            match token {
                Token::Word("new" | "int" | "vec" | "Point") if role != Role::Code => {}
                Token::Word(_) if let Some((line, cells)) = statement(text, offset) => {
                    tokens.offset = offset + line;
                    self.waiting.extend(cells.into_iter().map(|(role, named)| Ok(Item::Cell(role, placed(named)))));
                }
                Token::Word(name) | Token::Quoted(name) => {
                    role = Role::of(name);
                    let mut after = tokens.map(|(_, token)| token);
                    is_assigned =
                        matches!(after.next(), Some(Token::Mark('=' | ':'))) && after.next() != Some(Token::Mark('='));
                }
                Token::Open(bracket) => {
                    let maze =
                        if bracket == '(' { None } else { self.mazes.read(&self.document, &mut ahead, warnings)? };
                    if let Some(found) = maze {
                        self.waiting.push_back(Ok(Item::Maze(Box::new(found))));
                    } else if ahead.offset == offset
                        && let Some(named) = role.bracketed_cell(&mut ahead, is_assigned)
                    {
                        self.waiting.push_back(Ok(Item::Cell(role, placed(named))));
                    }
                    tokens.offset = tokens.offset.max(ahead.offset);
                }
                _ => {}
            }
        }
        self.offset = tokens.offset;
        self.waiting.pop_front().transpose()
    }
}

/// The length of the line that begins at `offset`, if it does, and the cells that it assigns.
fn statement(text: &str, offset: usize) -> Option<(usize, Vec<(Role, NamedCell)>)> {
    let before = text[..offset].trim_end_matches([' ', '\t']);
    let line = (before.is_empty() || before.ends_with('\n')).then(|| text[offset..].lines().next())??;
    Some((line.len(), assigned_cells(line)?))
}

impl<M: MazeReader> Source for Literals<M> {
    fn next_level(&mut self, warnings: &mut Vec<Diagnostic>) -> Result<Option<Found>, Diagnostic> {
        let (mut maze, mut ends) = (None, Ends::default());
        loop {
            let unnamed = if maze.is_some() { Role::Entrance } else { Role::Code };
            match self.next_item(unnamed, warnings).transpose() {
                None => break,
                Some(Ok(Item::Maze(found))) if maze.is_none() => maze = Some(*found),
                Some(Ok(Item::Cell(role, named))) if ends.add(role, &named) => {}
                Some(Ok(Item::Cell(role, named))) if maze.is_none() => {
                    ends.0[usize::from(role == Role::Exit)] = Some(named)
                }
                Some(Err(error)) if maze.is_none() => return Err(error),
                Some(item) => {
                    self.waiting.push_front(item);
                    break;
                }
            }
        }
        let Some(mut found) = maze else {
            return match ends.0.into_iter().flatten().find(|named| self.any_maze && !named.gives_way) {
                Some(NamedCell { place, .. }) => Err(Diagnostic::error(
                    "this cell belongs to no maze",
                    "give each maze one entrance, and name an exit: exit = [2,2]",
                )
                .at(place)),
                None => Ok(None),
            };
        };
        self.any_maze = true;
        ends.give_to(&mut found);
        Ok(Some(found))
    }
}
