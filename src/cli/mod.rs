//! The commands that need no window.

mod args;
mod check;
mod convert;
mod generate;
mod grade;
mod in_order;
mod meter;
mod output;
mod rate;
mod reading;
mod replay;
mod solve;
mod writing;

pub(crate) use args::{
    Arguments, Background, Command, LARGEST_PICTURE, LevelArgs, Moves, Render, RenderView, TimedView, WindowCommand,
};
pub(crate) use check::check;
pub(crate) use convert::convert;
pub(crate) use generate::generate;
pub(crate) use grade::grade;
pub(crate) use meter::Meter;
pub(crate) use output::{Failure, finish, report};
pub(crate) use rate::rate;
pub(crate) use reading::read_dungeon;
pub(crate) use replay::replay;
pub(crate) use solve::solve;
