//! A level being edited: its history, and the tools that change it.

mod change;
mod clip;
mod history;
mod shapes;
#[cfg(test)]
mod tests;
mod tool_state;

pub(crate) use change::Axis;
pub(crate) use clip::Clip;
pub(crate) use history::{Blank, Draft, FloorEdit};
pub(crate) use shapes::Region;
pub(crate) use tool_state::{Reshaping, Tool, ToolState};
