//! A maze as another program drew it: a sheet of symbols, one to a cube, and the legend that gives them meanings.

mod fold;
mod inference;
mod legend;
mod openings;
mod sheet;

pub(super) use fold::{Band, Lattice};
pub(super) use inference::Inference;
pub(crate) use legend::StatedLegend;
pub(super) use openings::Openings;
pub(super) use sheet::Sheet;
pub(crate) use sheet::Symbol;

use super::{Diagnostic, Place};
use crate::dungeon::{Exits, Grid, Level, Tile};

#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    sheet: Sheet,
    /// The meaning of each of the sheet's symbols.
    legend: Vec<Tile>,
    openings: Openings,
    /// How the sheet was come by.
    steps: Vec<Inference>,
    /// The legend is only a guess, for this reason.
    pub doubt: Option<Diagnostic>,
}

pub(super) fn swapped(tile: Tile) -> Tile {
    match tile {
        Tile::Rock => Tile::Air,
        Tile::Air => Tile::Rock,
        other => other,
    }
}

impl Drawing {
    pub(super) fn new(
        sheet: Sheet,
        stated: &StatedLegend,
        openings: Openings,
        steps: Vec<Inference>,
        place_of: impl Fn(Option<char>) -> Option<Place>,
    ) -> Self {
        let (legend, doubt) = stated.settle(&sheet);
        let doubt = doubt.map(|(symbol, doubt)| doubt.at(place_of(symbol)));
        Self { sheet, legend, openings, steps, doubt }
    }

    /// A level's own rock, air and ends, so that they can be given other meanings too.
    pub fn of_level(level: &Level) -> Self {
        let sheet = Sheet::of_tiles(&level.grid);
        let legend = sheet.symbols().iter().map(|&symbol| symbol.usual_meaning().unwrap_or(Tile::Air)).collect();
        let openings = if level.exits == Exits::Border { Openings::AreExits } else { Openings::MeanNothing };
        Self { sheet, legend, openings, steps: Vec::new(), doubt: None }
    }

    pub fn level(&self) -> Level {
        let mut level = Level::new(Grid::from_symbols(self.sheet.size, self.sheet.tiles(&self.legend)));
        self.openings.place_ends(&mut level, &self.legend);
        level
    }

    /// Each symbol with its meaning. The commonest comes first.
    pub fn legend(&self) -> Vec<(Symbol, Tile)> {
        let entry = |index: usize| (self.sheet.symbols()[index], self.legend[index]);
        self.sheet.by_count().into_iter().map(entry).collect()
    }

    pub fn set_meaning(&mut self, symbol: Symbol, tile: Tile) {
        if let Some(index) = self.sheet.index_of(symbol) {
            self.legend[index] = tile;
        }
    }

    pub fn swap_rock_and_air(&mut self) {
        for tile in self.legend.iter_mut() {
            *tile = swapped(*tile);
        }
    }

    pub(super) fn has_coins(&self) -> bool {
        self.sheet.index_of(legend::COIN).is_some_and(|coin| self.legend[coin] == Tile::Air) && self.doubt.is_none()
    }

    /// What was inferred, if anything was.
    pub fn note(&self) -> Option<String> {
        let legend = Some(Inference::legend(self.legend())).filter(|_| self.has_another_legend());
        let has_ends = self.legend.iter().any(|tile| matches!(tile, Tile::Start | Tile::Exit));
        let runs_between_openings = !has_ends
            && (self.openings == Openings::TwoAreEnds || !self.steps.is_empty())
            && self.level().grid.find(Tile::Start).next().is_some();
        let all = self.steps.iter().cloned().chain(legend).chain(runs_between_openings.then_some(Inference::Openings));
        Some(Vec::from_iter(all.map(|step| step.to_string())).join("; ")).filter(|note| !note.is_empty())
    }

    fn has_another_legend(&self) -> bool {
        let is_other = |(symbol, &tile): (&Symbol, &Tile)| {
            symbol.usual_meaning() != Some(tile) || matches!(symbol, Symbol::Mark { .. })
        };
        self.sheet.symbols().iter().zip(&self.legend).any(is_other)
    }
}
