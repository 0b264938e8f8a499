//! The command line's grammar.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::{check::Check, generate::Generate, solve::Solve};
use crate::formats::ReadOptions;

/// A 3D maze game, level editor and shortest-route visualiser.
///
/// With no command it opens the game; with a file, it plays that level.
#[derive(Parser)]
#[command(name = "undercroft", version, args_conflicts_with_subcommands = true)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: LevelArgs,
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
    /// Make a level to order
    Generate(Generate),
}

#[derive(Subcommand)]
pub(crate) enum WindowCommand {
    /// Play a level, or a folder of them
    Play(LevelArgs),
    /// Build a level
    Edit(LevelArgs),
}

#[derive(Args)]
pub(crate) struct LevelArgs {
    /// A level in any format
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub read: ReadOptions,
}
