//! The tool in hand and what it does to the draft. The pointer and the keyboard both work through this.

use super::{
    Clip, Draft, Region,
    shapes::{line, same_tiles},
};
use crate::dungeon::{Cell, Direction, Grid, Key, MOST_BOULDERS, Portal, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Brush,
    Erase,
    Line,
    Rectangle,
    Box,
    Fill,
    Shaft,
    Pick,
    Select,
    /// Leaves the pointer to the camera.
    Orbit,
}

impl Tool {
    /// Whether it runs from one cell to another.
    pub fn takes_two_cells(self) -> bool {
        matches!(self, Self::Line | Self::Rectangle | Self::Box | Self::Select)
    }

    pub fn spans_floors(self) -> bool {
        matches!(self, Self::Box | Self::Shaft | Self::Select)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reshaping {
    FlipEastWest,
    FlipNorthSouth,
    /// A quarter, clockwise.
    Rotate,
}

#[derive(Clone, Copy, Debug)]
struct Stroke {
    from: Cell,
    erasing: bool,
    /// The selection that is being dragged.
    moving: Option<Region>,
}

type Tiles<'a> = Box<dyn Iterator<Item = (Cell, Tile)> + 'a>;

#[derive(Debug)]
pub(crate) struct ToolState {
    tool: Tool,
    pub tile: Tile,
    /// How many floors a box, a shaft or a selection reaches through.
    pub floors: u32,
    cursor: Cell,
    stroke: Option<Stroke>,
    pub selection: Option<Region>,
    /// A pasted block, which follows the cursor until it is put down.
    floating: Option<Clip>,
}

impl ToolState {
    pub fn new(cursor: Cell) -> Self {
        Self { tool: Tool::Brush, tile: Tile::Rock, floors: 1, cursor, stroke: None, selection: None, floating: None }
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn is_in_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn is_pasting(&self) -> bool {
        self.floating.is_some()
    }

    pub fn choose_tool(&mut self, tool: Tool) {
        self.cancel();
        self.floors = if tool == Tool::Select { 1 } else { 2 };
        self.tool = tool;
    }

    /// Choosing the kind of tile that is already in hand gives its next variety.
    pub fn choose_kind(&mut self, tile: Tile) {
        let next_key = |key: Key| Key::ALL[(key.index() + 1) % Key::ALL.len()];
        self.choose_tile(match (self.tile, tile) {
            (Tile::Key(key), Tile::Key(_)) => Tile::Key(next_key(key)),
            (Tile::Door(key), Tile::Door(_)) => Tile::Door(next_key(key)),
            (Tile::Key(key), Tile::Door(_)) => Tile::Door(key),
            (Tile::Door(key), Tile::Key(_)) => Tile::Key(key),
            (Tile::Current(flow), Tile::Current(_)) => Tile::Current(flow.turned(1)),
            (Tile::Portal(portal), Tile::Portal(_)) => Portal::all().nth(portal.index() + 1).map_or(tile, Tile::Portal),
            (Tile::Gate { starts_open }, Tile::Gate { .. }) => Tile::Gate { starts_open: !starts_open },
            _ => tile,
        });
    }

    /// Also takes up the brush, if the tool in hand paints no tile.
    pub fn choose_tile(&mut self, tile: Tile) {
        self.tile = tile;
        if matches!(self.tool, Tool::Erase | Tool::Shaft | Tool::Pick | Tool::Select | Tool::Orbit) {
            self.choose_tool(Tool::Brush);
        }
    }

    /// Drops the stroke, the paste and the selection. Returns whether there was any.
    pub fn cancel(&mut self) -> bool {
        self.stroke.take().is_some() | self.floating.take().is_some() | self.selection.take().is_some()
    }

    /// Forgets whatever lies outside a level that has changed size.
    pub fn keep_within(&mut self, size: Size) {
        let last = size.last_cell();
        self.cursor = Region::between(self.cursor, last).low;
        self.selection.take_if(|region| !size.contains(region.high));
        self.stroke.take_if(|stroke| {
            !size.contains(stroke.from) || stroke.moving.is_some_and(|region| !size.contains(region.high))
        });
    }

    pub fn press(&mut self, draft: &mut Draft, erasing: bool) {
        draft.end_step();
        let moving =
            self.selection.filter(|region| self.tool == Tool::Select && !erasing && region.contains(self.cursor));
        self.stroke = Some(Stroke { from: self.cursor, erasing, moving });
        self.brush(draft, self.cursor);
    }

    /// Moves the cursor, painting the way there if the brush is down.
    pub fn point(&mut self, draft: &mut Draft, cell: Cell) {
        let from = std::mem::replace(&mut self.cursor, cell);
        self.brush(draft, Cell { floor: cell.floor, ..from });
    }

    fn brush(&self, draft: &mut Draft, from: Cell) {
        if self.stroke.is_some() && self.paints_as_it_goes() {
            draft.paint(line(from, self.cursor).map(|cell| (cell, self.ink())));
        }
    }

    pub fn release(&mut self, draft: &mut Draft) {
        let Some(stroke) = self.stroke else { return };
        let grid = draft.level().grid.clone();
        let region = self.region(grid.size());
        if self.floating.is_none() || !stroke.erasing {
            draft.paint(self.effect(&grid));
        }
        draft.end_step();
        self.stroke = None;
        if self.floating.take().is_some() || self.tool == Tool::Select {
            self.selection = region.filter(|_| !stroke.erasing);
        } else if self.tool == Tool::Pick {
            self.choose_tile(grid.tile(self.cursor));
        } else if matches!(self.tile, Tile::Portal(_)) && draft.level().grid.find(self.tile).nth(1).is_some() {
            let unpaired = |&tile: &Tile| draft.level().grid.find(tile).nth(1).is_none();
            self.tile = Portal::all().map(Tile::Portal).find(unpaired).unwrap_or(self.tile);
        }
    }

    fn ink(&self) -> Tile {
        let erasing = self.stroke.is_some_and(|stroke| stroke.erasing);
        if erasing || self.tool == Tool::Erase { Tile::Air } else { self.tile }
    }

    /// Starts, keys, portals and heavy things are put down one at a time, wherever the stroke ends.
    fn ink_is_single(&self) -> bool {
        matches!(self.ink(), Tile::Start | Tile::Key(_) | Tile::Portal(_) | Tile::Minotaur | Tile::Boulder)
    }

    fn paints_as_it_goes(&self) -> bool {
        matches!(self.tool, Tool::Brush | Tool::Erase) && self.floating.is_none() && !self.ink_is_single()
    }

    /// The block that is being pasted, dragged or spanned.
    pub fn region(&self, size: Size) -> Option<Region> {
        let at = self.cursor.to_array().map(i64::from);
        if let Some(clip) = &self.floating {
            let [_, rows, columns] = clip.0.size().sides().map(i64::from);
            return clip.fit([at[0], at[1] - rows / 2, at[2] - columns / 2], size);
        }
        let from = self.stroke.map_or(self.cursor, |stroke| stroke.from);
        if let Some(moving) = self.stroke.and_then(|stroke| stroke.moving) {
            return Some(moving.shifted([0, 1, 2].map(|axis| at[axis] - i64::from(from.to_array()[axis])), size));
        }
        let mut region = Region::between(if self.tool == Tool::Shaft { self.cursor } else { from }, self.cursor);
        if self.tool.spans_floors() && region.low.floor == region.high.floor {
            // Upward, or downward as far as there is no room above.
            region.high.floor = (region.low.floor + self.floors.max(1) - 1).min(size.floors() - 1);
            region.low.floor = region.low.floor.min((region.high.floor + 1).saturating_sub(self.floors));
        } else if self.tool == Tool::Rectangle {
            region.low.floor = self.cursor.floor;
            region.high.floor = self.cursor.floor;
        }
        (self.tool.spans_floors() || self.tool == Tool::Rectangle).then_some(region)
    }

    /// What letting go now, or a click, would do. The preview shows exactly this.
    pub fn effect<'a>(&self, grid: &'a Grid) -> Tiles<'a> {
        let region = self.region(grid.size());
        let ink = self.ink();
        let cursor = self.cursor;
        let inked =
            |cells: Box<dyn Iterator<Item = Cell> + 'a>| -> Tiles<'a> { Box::new(cells.map(move |cell| (cell, ink))) };
        let spanned = region.into_iter().flat_map(Region::cells);
        if let Some(clip) = self.floating.clone() {
            return Box::new(region.into_iter().flat_map(move |region| clip.tiles_in(region)));
        }
        match (self.tool, self.stroke) {
            (Tool::Select, Some(Stroke { moving: Some(from), .. })) => Box::new(
                Clip::copy(grid, from).zip(region).into_iter().flat_map(move |(clip, to)| relocation(&clip, from, to)),
            ),
            (Tool::Select | Tool::Pick | Tool::Orbit, _) => Box::new(std::iter::empty()),
            (Tool::Shaft, stroke) => {
                let (from, to) = if stroke.is_some_and(|stroke| stroke.erasing) {
                    (Tile::Air, Tile::Rock)
                } else {
                    (Tile::Rock, Tile::Air)
                };
                Box::new(spanned.filter(move |&cell| grid.tile(cell) == from).map(move |cell| (cell, to)))
            }
            _ if self.ink_is_single() => inked(Box::new([cursor].into_iter())),
            (Tool::Line, Some(stroke)) => inked(Box::new(line(stroke.from, cursor))),
            (Tool::Rectangle | Tool::Box, _) => inked(Box::new(spanned)),
            (Tool::Fill, _) => inked(Box::new(same_tiles(grid, cursor))),
            (Tool::Brush | Tool::Erase | Tool::Line, _) => inked(Box::new([cursor].into_iter())),
        }
    }

    pub fn would_add_a_boulder_too_many(&self, grid: &Grid) -> bool {
        let adds_one = |(cell, tile)| tile == Tile::Boulder && grid.tile(cell) != tile;
        self.ink() == Tile::Boulder
            && self.tool != Tool::Select
            && self.effect(grid).any(adds_one)
            && grid.find(Tile::Boulder).count() >= MOST_BOULDERS
    }

    pub fn toggle_rock(&self, draft: &mut Draft) {
        let tile = if draft.level().grid.tile(self.cursor) == Tile::Rock { Tile::Air } else { Tile::Rock };
        paint_step(draft, [(self.cursor, tile)]);
    }

    /// Fills the selection, or else the cell under the cursor.
    pub fn clear(&self, draft: &mut Draft, tile: Tile) {
        paint_step(
            draft,
            self.selection.unwrap_or(Region::between(self.cursor, self.cursor)).cells().map(|cell| (cell, tile)),
        );
    }

    pub fn copy(&self, draft: &Draft) -> Option<Clip> {
        Clip::copy(&draft.level().grid, self.selection?)
    }

    /// Returns false if the block is larger than the level.
    pub fn paste(&mut self, clip: Clip, size: Size) -> bool {
        self.choose_tool(Tool::Select);
        self.floating = clip.fit([0; 3], size).map(|_| clip);
        self.floating.is_some()
    }

    pub fn nudge(&mut self, draft: &mut Draft, direction: Direction) {
        if let Some((clip, from)) = self.copy(draft).zip(self.selection) {
            self.relocate(draft, &clip, from, from.shifted(direction.offset().map(i64::from), draft.level().size()));
        }
    }

    /// Flips or turns the paste, or else the selection. Returns false if there is neither, or it would not fit.
    pub fn reshape(&mut self, draft: &mut Draft, how: Reshaping) -> bool {
        let size = draft.level().size();
        let Some(clip) = self.floating.clone().or_else(|| self.copy(draft)).and_then(|clip| clip.reshaped(how)) else {
            return false;
        };
        let corner = self.selection.map_or([0; 3], |region| region.low.to_array().map(i64::from));
        match (clip.fit(corner, size), self.selection) {
            (None, _) => return false,
            (Some(to), Some(from)) => self.relocate(draft, &clip, from, to),
            (Some(_), None) => self.floating = Some(clip),
        }
        true
    }

    fn relocate(&mut self, draft: &mut Draft, clip: &Clip, from: Region, to: Region) {
        paint_step(draft, relocation(clip, from, to));
        self.selection = Some(to);
    }
}

fn paint_step(draft: &mut Draft, tiles: impl IntoIterator<Item = (Cell, Tile)>) {
    draft.end_step();
    draft.paint(tiles);
    draft.end_step();
}

/// Puts a block down at `to`, and leaves rock wherever it no longer is.
fn relocation(clip: &Clip, from: Region, to: Region) -> impl Iterator<Item = (Cell, Tile)> + use<> {
    from.cells().filter(move |&cell| !to.contains(cell)).map(|cell| (cell, Tile::Rock)).chain(clip.tiles_in(to))
}
