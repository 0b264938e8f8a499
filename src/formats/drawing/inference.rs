//! The words for all that is inferred.

use std::fmt;

use super::Symbol;
use crate::dungeon::{Size, Tile};

#[derive(Clone, Debug)]
pub(crate) enum Inference {
    /// The cubes, and the picture's rows and columns.
    Picture(Size, Size),
    LightWalls,
    WallsBetweenCells(Size),
    Halved(Size),
    RoomDigits(Size),
    EndsAsXy,
    Straightened,
    Header(String),
    Numbering,
    Brackets(Size),
    Legend(Vec<(Symbol, Tile)>),
    Openings,
}

impl Inference {
    pub fn legend(mut entries: Vec<(Symbol, Tile)>) -> Self {
        let is_news = |&(symbol, tile): &(Symbol, Tile)| {
            !matches!((symbol, tile), (Symbol::Wall, Tile::Rock) | (Symbol::Gap, Tile::Air))
        };
        entries.retain(is_news);
        entries.sort_by_key(|(_, tile)| {
            [Tile::Rock, Tile::Air, Tile::Start].iter().position(|own| own == tile).unwrap_or(3)
        });
        Self::Legend(entries)
    }
}

impl fmt::Display for Inference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Cubes go by rows and columns as everywhere, and a picture by width and height.
        let sides = |size: &Size| format!("{}×{}", size.rows(), size.columns());
        match self {
            Self::Picture(cubes, pixels) => {
                write!(f, "{} cubes from a {}×{} picture", sides(cubes), pixels.columns(), pixels.rows())
            }
            Self::LightWalls => f.write_str("the light lines are its walls"),
            Self::WallsBetweenCells(cubes) => write!(f, "{} cubes from walls drawn between cells", sides(cubes)),
            Self::Halved(cubes) => write!(f, "{} cubes from two characters each", sides(cubes)),
            Self::RoomDigits(cubes) => write!(f, "{} cubes from a digit for the walls of each room", sides(cubes)),
            Self::EndsAsXy => f.write_str("its ends are rooms, as x,y"),
            Self::Straightened => f.write_str("it was tilted, and is straightened"),
            Self::Header(line) => write!(f, "`{line}` is the size"),
            Self::Numbering => f.write_str("the numbering of its rows or columns is left out"),
            Self::Brackets(cubes) => write!(f, "{} cubes from rows in brackets", sides(cubes)),
            Self::Openings => f.write_str("the first gap in its border is the start"),
            Self::Legend(entries) if entries.first() == Some(&(Symbol::Gap, Tile::Rock)) => {
                f.write_str("rock and air are swapped")
            }
            Self::Legend(entries) => entries.iter().enumerate().try_for_each(|(number, (symbol, tile))| {
                let article = if matches!(tile, Tile::Start | Tile::Exit) { "the " } else { "" };
                let (before, verb) = if number == 0 { ("", " is") } else { (", ", "") };
                write!(f, "{before}{symbol}{verb} {article}{}", tile.name())
            }),
        }
    }
}
