//! `undercroft generate`: levels to order.

use std::{num::NonZeroU64, ops::RangeInclusive, path::PathBuf};

use super::{
    Failure, Meter, report,
    writing::{Target, write_levels},
};
use crate::{
    dungeon::{CellLimit, Size},
    generate::{self, Request, Style, fresh_seed, parse_minutes, parse_size},
    search::Progress,
};

#[derive(clap::Args)]
pub(crate) struct Generate {
    /// Floors x rows x columns
    #[arg(long, default_value = "5x21x21", value_parser = parse_size)]
    size: [u64; 3],
    /// The same seed gives the same level; without one, a seed is chosen and printed
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    /// maze, caves or rooms
    #[arg(long, default_value = "maze", value_parser = parse_style)]
    style: Style,
    /// How long the shortest escape takes, both ends included
    #[arg(long, value_name = "60..80", value_parser = parse_minutes)]
    minutes: Option<RangeInclusive<u32>>,
    /// How many keys must be fetched, up to 4
    #[arg(long, value_name = "N", default_value_t = 0)]
    keys: usize,
    /// Leave no way out
    #[arg(long, conflicts_with = "minutes")]
    trapped: bool,
    /// How many dungeons; more than one needs --to judge
    #[arg(long, value_name = "N", default_value = "1")]
    count: NonZeroU64,
    /// The format to write
    #[arg(long, value_enum, default_value = "ron")]
    to: Target,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

fn parse_style(text: &str) -> Result<Style, &'static str> {
    Style::ALL.into_iter().find(|style| style.name().eq_ignore_ascii_case(text)).ok_or("use maze, caves or rooms")
}

pub(crate) fn generate(args: &Generate) -> Result<(), Failure> {
    if args.count.get() > 1 && args.to != Target::Judge {
        return Err(Failure::Usage("a RON file holds one level, so --count above 1 needs --to judge"));
    }
    let size = Size::new(args.size, CellLimit::CommandLine).map_err(|error| Failure::plain(error, "change --size"))?;
    let seed = args.seed.clone().unwrap_or_else(|| {
        let seed = fresh_seed();
        report(&format!("seed: {seed}"));
        seed
    });
    let Generate { style, keys, trapped, .. } = *args;
    let request = Request { size, seed, style, minutes: args.minutes.clone(), keys, trapped };
    let meter = Meter::new("Digging");
    write_levels(args.to, args.output.as_deref(), |write| {
        (0..args.count.get()).try_for_each(|number| {
            if number > 0 {
                meter.set(number as f32 / args.count.get() as f32);
            }
            let level = generate::generate(&request, number, &Progress::default());
            write(&level.map_err(|unmet| Failure::plain(&unmet, unmet.mend()))?, "the generated level")
        })
    })
}
