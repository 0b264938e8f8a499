//! The command line's grammar.

use std::{path::PathBuf, str::FromStr};

use clap::{Args, Parser, Subcommand};

use super::{
    Failure, check::Check, convert::Convert, generate::Generate, grade::GradeArgs, rate::Rate, replay::Replay,
    solve::Solve,
};
use crate::{
    dungeon::{Direction, Size},
    formats::{ReadOptions, on_the_page},
};

/// A 3D maze game, level editor and shortest-route visualiser.
///
/// With no command it opens the game; with a file, it plays that level.
#[derive(Parser)]
#[command(name = "undercroft", version, args_conflicts_with_subcommands = true)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: Play,
}

impl Arguments {
    pub fn into_command(self) -> Command {
        self.command.unwrap_or(Command::Window(WindowCommand::Play(self.play)))
    }
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(flatten)]
    Window(WindowCommand),
    /// Print the verdict of each dungeon
    Solve(Solve),
    /// List every fault and warning of each level
    Check(Check),
    /// Say how hard each level is, what each piece is worth, and where a player can get stuck
    Rate(Rate),
    /// Say what a route does
    Replay(Replay),
    /// Try your own solution to a classic problem, and see the smallest input that it fails on
    Grade(GradeArgs),
    /// Write a level of any format as RON, judge text, a matrix or a share code
    Convert(Convert),
    /// Make a level to order
    Generate(Generate),
}

#[derive(Subcommand)]
pub(crate) enum WindowCommand {
    /// Play a level, or a folder of them
    Play(Play),
    /// Build a level
    Edit(LevelArgs),
    /// Watch the search for the shortest route
    Watch {
        #[command(flatten)]
        level: LevelArgs,
        /// Show your program's answer beside the right one; -1 is trapped
        #[arg(long, value_name = "N", requires = "file", allow_negative_numbers = true)]
        yours: Option<i64>,
    },
    /// Draw the search as a PNG or a GIF, with no display
    Render(Render),
    /// Measure how long a frame takes
    #[command(mut_arg("file", |file| file.required(true)))]
    Timedemo {
        #[command(flatten)]
        level: LevelArgs,
        #[command(flatten)]
        timing: Timing,
    },
}

#[derive(Args)]
#[group(multiple = false)]
pub(crate) struct Timing {
    /// `panels` leaves the 3D scene out, as a baseline
    #[arg(long, value_enum, default_value = "slice")]
    pub view: TimedView,
    /// Time the verdict after a change of level instead, in each mode
    #[arg(long)]
    pub verdicts: bool,
    /// Play, edit and browse a pack instead, and give the worst frame of each
    #[arg(long)]
    pub worst_frames: bool,
}

#[derive(Args)]
pub(crate) struct LevelArgs {
    /// A level in any format
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub read: ReadOptions,
}

#[derive(Args)]
#[group(skip)]
pub(crate) struct Play {
    /// Show these moves being made. They earn no medal, and leave the level's own run alone
    #[arg(long, requires = "file")]
    pub moves: Option<Moves>,
    #[command(flatten)]
    pub level: LevelArgs,
}

#[derive(Clone)]
pub(crate) struct Moves {
    directions: Vec<Direction>,
    /// They were given as up, down, left and right.
    are_on_the_page: bool,
}

impl Moves {
    pub fn in_level_of(&self, size: Size) -> Result<&[Direction], Failure> {
        if self.are_on_the_page && size.floors() > 1 {
            return Err(Failure::Usage(
                "L and R are directions on a page, and this level has several floors: use N, E, S, W, U and D",
            ));
        }
        Ok(&self.directions)
    }
}

impl FromStr for Moves {
    type Err = String;

    fn from_str(letters: &str) -> Result<Self, String> {
        let upper = letters.to_uppercase();
        let are_on_the_page = upper.contains(['L', 'R']) && !upper.contains(['N', 'E', 'S', 'W']);
        let directions = Direction::read_all(&if are_on_the_page { on_the_page(letters) } else { letters.into() })?;
        Ok(Self { directions, are_on_the_page })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum RenderView {
    Slice,
    Whole,
    Exploded,
    /// A light sheet of all floors, to print
    Plan,
    /// The four searches side by side
    Compare,
    /// With --follow
    FirstPerson,
}

/// What lies behind the dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
pub(crate) enum Background {
    /// The scenery of the level's place
    Place,
    /// One dark colour
    Plain,
    /// Transparent, in a PNG
    #[value(name = "none")]
    Transparent,
}

#[derive(Args)]
pub(crate) struct Render {
    /// A level in any format; - is standard input
    pub file: PathBuf,
    /// A .png for a picture, or a .gif for a film of the flood
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// By default, the view that shows this level best
    #[arg(long, value_enum)]
    pub view: Option<RenderView>,
    /// By default `plain` for a route in the whole view, and otherwise `place`
    #[arg(long, value_enum)]
    pub background: Option<Background>,
    /// In pixels
    #[arg(long, default_value = "1280x720", value_parser = parse_picture_size)]
    pub size: [u32; 2],
    /// Show the lantern following the route, in place of the flood
    #[arg(long, conflicts_with = "no_answer")]
    pub follow: bool,
    /// Stop the flood or the route at this minute
    #[arg(long, value_name = "N")]
    pub minute: Option<u32>,
    /// Leave out the verdict and the route
    #[arg(long)]
    pub no_answer: bool,
    /// The window's own view, when it is the one that asks
    #[arg(long, hide = true)]
    pub shot: Option<String>,
    #[command(flatten)]
    pub read: ReadOptions,
}

/// In pixels a side.
pub(crate) const LARGEST_PICTURE: u32 = 4096;

fn parse_picture_size(text: &str) -> Result<[u32; 2], &'static str> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (64..=LARGEST_PICTURE).contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or("write a size as width x height, such as 1280x720, each from 64 to 4096")
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum TimedView {
    Panels,
    Slice,
    Exploded,
    Whole,
    FirstPerson,
}
