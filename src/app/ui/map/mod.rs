//! Floors seen from above, north up.

mod atlas;
mod page;
mod sheet;
mod spread;
pub mod symbols;

pub use atlas::Atlas;
pub use page::{Page, magnification};
pub use sheet::{Ink, Sheet};
pub use spread::Spread;
