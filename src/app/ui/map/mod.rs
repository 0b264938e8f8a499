//! Floors seen from above, north up.

mod atlas;
mod sheet;
mod spread;
pub mod symbols;

pub use atlas::Atlas;
pub use sheet::{Ink, Sheet};
pub use spread::Spread;
