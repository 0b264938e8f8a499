//! `undercroft generate`: levels to order.

use std::{num::NonZeroU64, ops::RangeInclusive, path::PathBuf};

use super::{
    Failure, Meter, report,
    writing::{Target, write_levels},
};
use crate::{
    dungeon::{CellLimit, Exits, Kind, Level, Size},
    formats::Bundle,
    generate::{self, PIECES, PuzzleOrder, Request, Style, Unmet, fresh_seed, make_puzzle, parse_minutes, parse_size},
    search::{Grade, Progress},
};

const USUAL_SIZE: [u64; 3] = [5, 21, 21];

#[derive(clap::Args)]
pub(crate) struct Generate {
    /// Floors x rows x columns [default: 5x21x21, or a small size for a puzzle]
    #[arg(long, value_parser = parse_size)]
    size: Option<[u64; 3]>,
    /// The same seed gives the same level; without one, a seed is chosen and printed
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    /// maze, caves, rooms or puzzle
    #[arg(long, default_value = "maze", value_parser = parse_style)]
    style: Sort,
    /// A puzzle's grade [default: medium]
    #[arg(long, value_enum, ignore_case = true)]
    difficulty: Option<Grade>,
    /// A puzzle's pieces: any of minotaur, boulders, levers, plates, keys, portals, currents and pits
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parse_piece)]
    pieces: Vec<Kind>,
    /// How long the shortest escape takes, both ends included
    #[arg(long, value_name = "60..80", value_parser = parse_minutes)]
    minutes: Option<RangeInclusive<u32>>,
    /// How many keys must be fetched, up to 4
    #[arg(long, value_name = "N", default_value_t = 0)]
    keys: usize,
    /// Leave no way out
    #[arg(long, conflicts_with = "minutes")]
    trapped: bool,
    /// How many dungeons; more than one needs --to judge, matrix or code
    #[arg(long, value_name = "N", default_value = "1")]
    count: NonZeroU64,
    /// The format to write
    #[arg(long, value_enum, default_value = "ron")]
    to: Target,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Carved(Style),
    Puzzle,
}

fn parse_style(text: &str) -> Result<Sort, &'static str> {
    let carved = Style::ALL.into_iter().find(|style| style.name().eq_ignore_ascii_case(text)).map(Sort::Carved);
    carved.or(text.eq_ignore_ascii_case("puzzle").then_some(Sort::Puzzle)).ok_or("use maze, caves, rooms or puzzle")
}

/// In the singular or the plural.
fn parse_piece(text: &str) -> Result<Kind, String> {
    let is_named = |kind: &Kind| kind.name().trim_end_matches('s') == text.trim().to_lowercase().trim_end_matches('s');
    PIECES.into_iter().find(is_named).ok_or_else(|| format!("use {}", PIECES.map(Kind::name).join(", ")))
}

impl Generate {
    fn clash(&self) -> Option<&'static str> {
        let is_puzzle = self.style == Sort::Puzzle;
        let clashes = [
            (is_puzzle && self.trapped, "a puzzle has a way out, so it cannot be --trapped"),
            (
                is_puzzle && (matches!(self.to, Target::Judge | Target::Matrix) || self.count.get() > 1),
                "a puzzle is written alone, as RON or a code",
            ),
            (
                !is_puzzle && (self.difficulty.is_some() || !self.pieces.is_empty()),
                "--difficulty and --pieces need --style puzzle",
            ),
            (
                self.count.get() > 1 && self.to == Target::Ron,
                "a RON file holds one level, so --count above 1 needs --to judge, matrix or code",
            ),
        ];
        clashes.into_iter().find(|&(clashes, _)| clashes).map(|(_, words)| words)
    }
}

pub(crate) fn generate(args: &Generate) -> Result<(), Failure> {
    args.clash().map_or(Ok(()), |words| Err(Failure::Usage(words)))?;
    let size = Size::new(args.size.unwrap_or(USUAL_SIZE), CellLimit::CommandLine)
        .map_err(|error| Failure::plain(error, "change --size"))?;
    let seed = args.seed.clone().unwrap_or_else(|| {
        let seed = fresh_seed();
        report(&format!("seed: {seed}"));
        seed
    });
    let keys = args.keys;
    let trapped = args.trapped;
    let meter = Meter::new("Digging");
    let make = |number: u64| -> Result<Level, Unmet> {
        let seed = seed.clone();
        let minutes = args.minutes.clone();
        let Sort::Carved(style) = args.style else {
            let grade = args.difficulty.unwrap_or(Grade::Medium);
            let pieces = args.pieces.iter().copied().collect();
            let order = PuzzleOrder { seed, grade, pieces, keys, size: args.size.map(|_| size), minutes };
            return meter.follow(|progress| make_puzzle(&order, progress));
        };
        if number > 0 {
            meter.set(number as f32 / args.count.get() as f32);
        }
        let exits = if args.to == Target::Matrix { Exits::Border } else { Exits::Marked };
        generate::generate(&Request { size, seed, style, minutes, keys, trapped, exits }, number, &Progress::default())
    };
    write_levels(args.to, Bundle::default(), args.output.as_deref(), |write| {
        (0..args.count.get()).try_for_each(|number| {
            write(&make(number).map_err(|unmet| Failure::plain(&unmet, unmet.mend()))?, "the generated level")
        })
    })
}
