//! Breadth-first search, and what is read off it.

mod both;
mod count;
mod dig;
mod distances;
mod escape;
mod exit_distances;
mod explain;
mod exploration;
mod graph;
mod insight;
mod lower_bound;
#[cfg(test)]
pub(crate) mod plain_rules;
mod problems;
mod progress;
mod quiz;
mod rating;
mod reached;
mod snapshot;
mod space;
mod survey;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use dig::fewest_rocks;
pub(crate) use distances::Distances;
pub use escape::Verdict;
pub(crate) use escape::{Escape, shortest_escape, verdict, verdict_at_once};
pub(crate) use exit_distances::ExitDistances;
pub(crate) use explain::Explanation;
pub(crate) use exploration::{Algorithm, Exploration};
pub(crate) use graph::MoveGraph;
pub(crate) use insight::{Finding, MOST_STATES_TO_ADVISE, changed, findings, suggestions, weigh_pieces};
pub(crate) use problems::{Problem, problems};
pub(crate) use progress::Progress;
pub(crate) use quiz::{Ask, Guess, Mistake, Quiz, Remark};
pub(crate) use rating::{Grade, Rating, TooLargeToRate, Walker, idle_kinds, peeks};
pub(crate) use snapshot::{Beat, CellEntry, Role, Snapshot};
pub(crate) use space::StateSpace;
pub(crate) use survey::Survey;
