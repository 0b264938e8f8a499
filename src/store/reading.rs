//! How a maze from another program was read, and the user's corrections to that.

use crate::{
    dungeon::{Cell, Exits, Level, Tile},
    formats::{Diagnostic, Drawing, Found, Original, PictureOptions, Symbol},
};

#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub original: Option<Original>,
    drawing: Drawing,
    level: Level,
    /// Making it takes a pass over every cube, and a window asks for it each frame.
    note: Option<String>,
    /// Ends that the legend does not give, and that outlast a change to it.
    start: Option<Cell>,
    exits: Vec<Cell>,
    /// How many corrections have been made.
    pub changes: u32,
}

impl Reading {
    pub(super) fn new(found: &Found, original: Option<Original>) -> Self {
        let level = found.level.clone();
        let drawing = found.drawing.as_deref().cloned().unwrap_or_else(|| Drawing::of_level(&level));
        let drawn = drawing.level();
        let named = |tile| level.grid.find(tile).filter(|&cell| drawn.grid.tile(cell) != tile).collect::<Vec<Cell>>();
        Self {
            original,
            note: drawing.note(),
            start: named(Tile::Start).pop(),
            exits: named(Tile::Exit),
            drawing,
            level,
            changes: 0,
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn legend(&self) -> Vec<(Symbol, Tile)> {
        self.drawing.legend()
    }

    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// Why the legend is only a guess, until the user has changed it.
    pub fn doubt(&self) -> Option<&Diagnostic> {
        self.drawing.doubt.as_ref()
    }

    /// How its picture is read, if it is one.
    pub fn way(&self) -> Option<PictureOptions> {
        if let Some(Original::Picture(_, way)) = self.original { Some(way) } else { None }
    }

    pub fn read_picture(&mut self, wanted: PictureOptions) -> Result<(), Diagnostic> {
        if let Some(Original::Picture(picture, way)) = &mut self.original {
            self.drawing = picture.drawing(wanted)?;
            *way = wanted;
            self.start = None;
            self.exits = Vec::new();
            self.redraw();
        }
        Ok(())
    }

    /// A picture's grid is looked for again, since it is found from the walls.
    pub fn swap_rock_and_air(&mut self) -> Result<(), Diagnostic> {
        match self.way() {
            Some(way) => return self.read_picture(PictureOptions { light_walls: !way.light_walls, ..way }),
            None => self.drawing.swap_rock_and_air(),
        }
        self.drawing.doubt = None;
        self.redraw();
        Ok(())
    }

    pub fn set_meaning(&mut self, symbol: Symbol, tile: Tile) {
        self.start.take_if(|_| tile == Tile::Start);
        self.exits.retain(|_| tile != Tile::Exit);
        self.drawing.set_meaning(symbol, tile);
        self.drawing.doubt = None;
        self.redraw();
    }

    /// Makes this cell the start, or else the only exit.
    pub fn place(&mut self, cell: Cell, is_start: bool) {
        self.start.take_if(|start| *start == cell);
        self.exits.retain(|&exit| exit != cell);
        if is_start {
            self.start = Some(cell)
        } else {
            self.exits = vec![cell]
        }
        self.redraw();
    }

    fn redraw(&mut self) {
        let mut level = self.drawing.level();
        for (tile, cells) in [(Tile::Start, self.start.as_slice()), (Tile::Exit, &self.exits)] {
            let replaced: Vec<Cell> = level.grid.find(tile).filter(|_| !cells.is_empty()).collect();
            for cell in replaced {
                level.grid.set(cell, Tile::Air);
            }
            for &cell in cells.iter() {
                level.grid.set(cell, tile);
            }
        }
        if !self.exits.is_empty() {
            level.exits = Exits::Marked;
        }
        self.level = level;
        self.note = self.drawing.note();
        self.changes += 1;
    }
}
