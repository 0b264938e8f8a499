//! A level being edited: its history, and the tools that change it.

mod bench;
mod change;
mod clip;
mod history;
mod shapes;
#[cfg(test)]
mod tests;

pub(crate) use bench::{Bench, Reshaping, Tool};
pub(crate) use change::Axis;
pub(crate) use clip::Clip;
pub(crate) use history::{Draft, FloorEdit};
pub(crate) use shapes::Region;
