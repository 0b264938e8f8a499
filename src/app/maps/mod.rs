//! Floors seen from above, north up.

mod floor_map;
mod layout;
mod minimap;
mod page;
pub(crate) mod symbols;

pub(crate) use self::{
    floor_map::{FloorMap, Ink},
    layout::FloorMapLayout,
    minimap::{MAP_TITLE_HEIGHT, Minimap, WaterLayer},
    page::{PlanPage, magnification},
};
