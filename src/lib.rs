//! Reads, solves and generates Undercroft's 3D mazes.
//!
//! ```
//! use undercroft::Level;
//!
//! let levels = Level::read_all(r##"Level(floors: [["S..", "#.."], ["#.#", "#E#"]])"##)?;
//! let solution = levels[0].solve();
//! assert_eq!(solution.verdict().to_string(), "Escaped in 3 minute(s).");
//! assert_eq!(solution.route().map(<[_]>::len), Some(3));
//! # Ok::<(), undercroft::Error>(())
//! ```
//!
//! Turn off the default feature `app` to use the library without the game engine.

#![warn(missing_docs)]
// What only the window uses is checked for dead code in the build that has the window.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

mod api;
#[cfg(feature = "app")]
mod app;
#[doc(hidden)]
pub mod benchmark;
mod cli;
mod draft;
mod dungeon;
mod formats;
mod game;
mod generate;
mod grade;
#[cfg(test)]
mod import_order;
mod itinerary;
mod run;
mod say;
mod search;
mod store;

use std::process::ExitCode;

pub use api::{Error, Generator, Level, Solution};
use clap::Parser;
use cli::{Arguments, Command};
pub use dungeon::{Cell, Direction};
pub use generate::Style;
pub use search::Verdict;

/// The program. It is not part of the library's promise.
#[doc(hidden)]
pub fn main() -> ExitCode {
    cli::finish(match Arguments::parse_from(wild::args_os()).into_command() {
        Command::Solve(args) => cli::solve(&args),
        Command::Check(args) => cli::check(&args),
        Command::Rate(args) => cli::rate(&args),
        Command::Replay(args) => cli::replay(&args),
        Command::Grade(args) => cli::grade(&args),
        Command::Convert(args) => cli::convert(&args),
        Command::Generate(args) => cli::generate(&args),
        #[cfg(feature = "app")]
        Command::Window(command) => app::run(command),
        #[cfg(not(feature = "app"))]
        Command::Window(_) => Err(cli::Failure::plain(
            "this build of Undercroft has no window",
            "build it with the default features, or see `undercroft --help` for the commands that need none",
        )),
    })
}
