//! The shapes of things, built in code. The scene makes entities of them, and the panels pictures.

mod backdrop;
mod canvas;
mod flat;
mod landmark;
mod lantern;
mod luck;
mod mechanisms;
mod mesh;
mod minotaur;
mod model;
mod ornaments;
mod passage;
mod pieces;
mod plinth;
mod portrait;
mod scenery;
mod stone;

pub(crate) use backdrop::{BACKDROP_ASPECT, paint_backdrop};
pub(super) use canvas::Canvas;
pub(super) use flat::{Decal, Glow, add_decal, add_glow};
pub(super) use landmark::{build_landmark, landmark_cell};
pub(super) use lantern::{Mood, build_face, build_lantern};
pub(super) use luck::Luck;
pub(super) use mechanisms::build_boulder;
pub(super) use mesh::{CORNERS, Shape, Vertex, box_face, coloured, vertex_layout};
pub(super) use minotaur::{build_hunter, build_sleeper};
pub(super) use model::{Model, Stance, at, modelled, polygon, scaled};
pub(super) use passage::{build_arches, build_mouldings, dress_passage};
pub(crate) use pieces::ways;
pub(super) use pieces::{barring, build_ladder, build_open_pit, build_plug, build_tile, build_ways, piece_size};
pub(super) use plinth::{STONES_ALONG_PLINTH, build_plinth};
pub(crate) use portrait::Portrait;
pub(super) use portrait::build_piece;
pub(super) use scenery::Motes;
pub(super) use stone::{Block, Finish, WALL_DEPTH, build_cut, build_edge, build_gloom, build_spur, facing};
pub(crate) use stone::{WALL_HEIGHT, is_blank};
