//! Floors seen from above, north up.

mod atlas;
mod sheet;
pub mod symbols;

pub use atlas::Atlas;
pub use sheet::{Ink, Sheet};
