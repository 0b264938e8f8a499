//! The shapes of things, built in code. The scene makes entities of them, and the panels pictures.

mod canvas;
mod flat;
mod lantern;
mod mechanisms;
mod mesh;
mod minotaur;
mod model;
mod pieces;
mod portrait;

pub(super) use flat::{Decal, Glow, add_decal, add_glow};
pub(super) use lantern::{Mood, build_face, build_lantern};
pub(super) use mechanisms::build_boulder;
pub(super) use mesh::{CORNERS, Shape, Vertex, box_face, coloured, vertex_layout};
pub(super) use minotaur::{build_hunter, build_sleeper};
pub(super) use model::{Model, Stance};
pub(super) use pieces::{build_ladder, build_tile, build_ways};
pub(crate) use portrait::Portrait;
