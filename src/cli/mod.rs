//! The commands that need no window.

mod args;
mod check;
mod generate;
mod output;
mod solve;
mod writing;

pub(crate) use args::{Arguments, Command, LevelArgs, WindowCommand};
pub(crate) use check::check;
pub(crate) use generate::generate;
pub(crate) use output::{Failure, finish, report};
pub(crate) use solve::solve;
