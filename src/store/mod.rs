//! Where levels come from and go to.

mod built_in;
mod pack;

pub(crate) use built_in::built_in_packs;
pub(crate) use pack::{Entry, Loaded, Origin, Pack};
