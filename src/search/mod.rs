//! Breadth-first search, and what is read off it.

mod escape;
mod flood;
mod guide;
#[cfg(test)]
mod tests;

pub use escape::Verdict;
pub(crate) use escape::{Escape, shortest_escape};
pub(crate) use flood::Progress;
pub(crate) use guide::Guide;
