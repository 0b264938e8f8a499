//! The commands that need no window.

mod args;
mod output;
mod solve;

pub(crate) use args::{Arguments, Command, LevelArgs, WindowCommand};
pub(crate) use output::{Failure, finish, report};
pub(crate) use solve::solve;
