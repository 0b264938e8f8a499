//! Builds a grid from rows as they are read, when no header gives its size.

use super::{Diagnostic, Found, Marks, Place, count};
use crate::dungeon::{CellLimit, Exits, Grid, Level, MAX_SIDE, Size, SizeError, Tile};

pub(super) struct Rows {
    limit: CellLimit,
    symbols: Vec<u8>,
    marks: Marks,
    floors: usize,
    /// The first floor's rows and the first row's cells, once they have ended.
    rows: Option<usize>,
    columns: Option<usize>,
    /// How far the floor and the row being read have come.
    row: usize,
    column: usize,
}

impl Rows {
    pub fn new(limit: CellLimit) -> Self {
        let marks = Marks::default();
        Self { limit, symbols: Vec::new(), marks, floors: 0, rows: None, columns: None, row: 0, column: 0 }
    }

    pub fn cells(&self) -> usize {
        self.symbols.len()
    }

    pub fn floor_is_open(&self) -> bool {
        self.row > 0
    }

    pub fn columns(&self) -> Option<usize> {
        self.columns
    }

    pub fn push(&mut self, tile: Tile, place: impl FnOnce() -> Option<Place>) {
        self.marks.note(self.symbols.len(), tile, place);
        self.column += 1;
        // A row that is too long is refused when it ends; until then it only needs counting.
        if self.symbols.len() < self.limit.cells() {
            self.symbols.push(tile.symbol());
        }
    }

    /// Adds the symbols of tiles whose places in the file are not needed.
    pub fn push_plain(&mut self, symbols: &[u8]) {
        self.column += symbols.len();
        if self.symbols.len() + symbols.len() <= self.limit.cells() {
            self.symbols.extend(symbols);
        }
    }

    /// Refuses a row that has not ended, if it is too long already.
    pub fn check_row(&self) -> Result<(), Diagnostic> {
        if self.column > MAX_SIDE as usize { Err(SizeError::Side.into()) } else { Ok(()) }
    }

    pub fn end_row(&mut self) -> Result<(), Diagnostic> {
        self.check_row()?;
        let length = std::mem::take(&mut self.column);
        let columns = *self.columns.get_or_insert(length);
        if length != columns {
            return Err(uneven_row(length, columns));
        }
        self.row += 1;
        if let Some(rows) = self.rows.filter(|&rows| self.row > rows) {
            return Err(uneven_floor(self.floors, "more rows", rows));
        }
        self.size(self.floors + 1, self.rows.unwrap_or(self.row)).map(drop)
    }

    pub fn end_floor(&mut self) -> Result<(), Diagnostic> {
        let height = std::mem::take(&mut self.row);
        let rows = *self.rows.get_or_insert(height);
        if height != rows {
            return Err(uneven_floor(self.floors, &count(height, "row"), rows));
        }
        self.floors += 1;
        self.size(self.floors, rows).map(drop)
    }

    /// The level, with only its marked exits.
    pub fn finish(self, origin: Place) -> Result<Found, Diagnostic> {
        let size = self.size(self.floors, self.rows.unwrap_or(0)).map_err(|error| error.at(origin.clone()))?;
        Ok(Found::new(Level::new(Grid::from_symbols(size, self.symbols)), Some(origin), self.marks))
    }

    /// The level, with border exits unless it marks one of its own.
    pub fn finish_as_maze(self, origin: Place) -> Result<Found, Diagnostic> {
        let mut found = self.finish(origin)?;
        if found.level.grid.find(Tile::Exit).next().is_none() {
            found.level.exits = Exits::Border;
        }
        Ok(found)
    }

    fn size(&self, floors: usize, rows: usize) -> Result<Size, Diagnostic> {
        Ok(Size::new([floors, rows, self.columns.unwrap_or(0)].map(|side| side as u64), self.limit)?)
    }
}

pub(super) fn uneven_row(length: usize, columns: usize) -> Diagnostic {
    Diagnostic::error(
        format!("this row has {}, but the first row has {columns}", count(length, "cell")),
        "make every row the same length",
    )
}

pub(super) fn too_deep() -> Diagnostic {
    Diagnostic::limit(
        "the brackets nest past the limit of three deep",
        "write a maze as rows in floors, and close every row",
    )
}

pub(super) fn uneven_floor(floor: usize, has: &str, rows: usize) -> Diagnostic {
    Diagnostic::error(
        format!("floor {floor} has {has}, but floor 0 has {}", count(rows, "row")),
        "give every floor the same number of rows, and leave blank lines only between floors",
    )
}

impl From<SizeError> for Diagnostic {
    fn from(error: SizeError) -> Self {
        match error {
            SizeError::Empty => Self::error(error, "add a row of cells"),
            SizeError::Cells(CellLimit::Window) => {
                Self::limit(error, "use a smaller level, or solve this one on the command line")
            }
            SizeError::Side | SizeError::Cells(_) => Self::limit(error, "use a smaller level"),
        }
    }
}

pub(super) fn plain_tile(c: char) -> Option<Tile> {
    u8::try_from(c.to_ascii_uppercase()).ok().and_then(Tile::from_symbol).filter(|tile| tile.is_plain())
}

pub(super) fn unknown_plain_tile(c: char) -> Diagnostic {
    Diagnostic::error(
        format!("{c:?} is not a tile of this format"),
        "use # for rock, . for air, S for the start and E for an exit; the other tiles need a RON level",
    )
}
