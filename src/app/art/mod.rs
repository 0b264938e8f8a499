//! The colours of each place, and the shapes of things, built in code. The scene makes entities of them, and the
//! panels pictures.

mod backdrop;
#[cfg(test)]
mod colour_blindness;
mod flat;
mod landmark;
mod lantern;
mod mechanisms;
mod medal;
mod mesh;
mod minotaur;
mod model;
mod ornaments;
pub(crate) mod palette;
mod passage;
mod pieces;

mod portrait;
mod rasteriser;
mod rng;
mod scenery;
mod stone;

pub(crate) use self::{
    backdrop::{BACKDROP_ASPECT, paint_backdrop},
    flat::{Decal, Glow, add_decal, add_glow},
    landmark::{build_landmark, landmark_cell},
    lantern::{Mood, build_face, build_lantern},
    mechanisms::build_boulder,
    medal::paint_medal,
    mesh::{CORNERS, MeshData, Vertex, box_face, coloured, vertex_layout},
    minotaur::{build_hunter, build_sleeper},
    model::{Model, Stance, at, modelled, polygon, scaled},
    passage::{build_arches, build_mouldings, dress_passage},
    pieces::{
        PLUG_HEIGHT, barring, build_ladder, build_open_pit, build_plug, build_tile, build_ways, piece_size, ways,
    },
    portrait::{Portrait, WHOLE_TEXTURE, build_piece, paint_portrait},
    rasteriser::Rasteriser,
    rng::ArtRng,
    scenery::Motes,
    stone::{Block, Finish, WALL_DEPTH, WALL_HEIGHT, build_cut, build_edge, build_gloom, facing, is_blank},
};
