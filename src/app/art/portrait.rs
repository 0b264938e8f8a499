//! A piece by itself on one tile, as a picture for the panels.

use bevy::prelude::*;
use bevy_egui::{
    egui,
    egui::{Color32, ColorImage, Painter, TextureHandle, TextureOptions},
};

use super::{
    lantern::{Mood, build_face, build_lantern},
    mechanisms::build_boulder,
    mesh::MeshData,
    minotaur::build_hunter,
    model::{Model, Stance, at, pitched, scaled, turned},
    palette::rgb,
    pieces::{build_tile, build_ways},
    rasteriser::Rasteriser,
};
use crate::dungeon::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Portrait {
    /// The start is the lantern.
    Of(Tile),
    /// The same with no tile under it.
    Bare(Tile),
    WayUp,
    WayDown,
}

/// A tile with whatever starts on it.
pub(crate) fn build_piece(model: &mut Model, tile: Tile) {
    match tile {
        Tile::Start => {
            build_lantern(model);
            build_face(model, Mood::Calm);
        }
        Tile::Minotaur => build_hunter(model),
        Tile::Boulder => drop(model.posed(at(0.0, 0.38, 0.0), build_boulder)),
        _ => build_tile(model, tile, Stance::Facing),
    }
}

impl Portrait {
    /// A square picture of this many pixels a side.
    pub fn picture(self, side: usize) -> ColorImage {
        let mut shape = MeshData::default();
        let mut canvas = Rasteriser::new([side; 2], 3);
        let model = &mut Model::new(&mut shape, Vec3::ZERO);
        if !matches!(self, Self::Bare(_)) {
            model.paint(rgb(0x526A78)).block([0.0, -0.13, 0.0], [0.48, 0.12, 0.48]);
            model.glow(rgb(0xEADFC4), 0.6).block([0.0, -0.01, 0.0], [0.48, 0.01, 0.48]);
        }
        match self {
            Self::Of(Tile::Rock) => drop(model.paint(rgb(0x6A8494)).block([0.0, 0.16, 0.0], [0.48, 0.17, 0.48])),
            Self::Of(tile) | Self::Bare(tile) => build_piece(model, tile),
            Self::WayUp | Self::WayDown => build_ways(model, [self == Self::WayUp, self == Self::WayDown], Tile::Air),
        }
        let scale = side as f32 / 1.72;
        let view = scaled(scale, scale, scale) * at(0.0, -0.3, 0.0) * pitched(0.6) * turned(0.2);
        canvas.draw(
            &shape,
            view,
            f32::from(matches!(
                self,
                Self::Of(Tile::Gate { starts_open: true }) | Self::Bare(Tile::Gate { starts_open: true })
            )),
        );
        canvas.into_image()
    }
}

pub(crate) fn paint_portrait(painter: &Painter, rect: egui::Rect, piece: Portrait, opacity: f32) {
    // The graphics device cannot take a texture with no pixels.
    let context = painter.ctx();
    let side = (rect.width() * painter.pixels_per_point()).round().max(1.0) as usize;
    let id = egui::Id::new((piece, side));
    let texture = context.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let made = context.load_texture("piece", piece.picture(side), TextureOptions::LINEAR);
        context.data_mut(|data| data.insert_temp(id, made.clone()));
        made
    });
    let place = egui::Rect::from_min_size(rect.min.round(), rect.size());
    painter.image(texture.id(), place, WHOLE_TEXTURE, Color32::WHITE.gamma_multiply(opacity));
}

pub(crate) const WHOLE_TEXTURE: egui::Rect = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_pieces_look_alike() {
        let tiles = (0..=255).filter_map(Tile::from_symbol).map(Portrait::Of);
        let pictures: Vec<_> =
            tiles.chain([Portrait::WayUp, Portrait::WayDown]).map(|piece| (piece, piece.picture(48))).collect();
        for (number, (piece, picture)) in pictures.iter().enumerate() {
            for (other, its) in &pictures[..number] {
                let differing = picture.pixels.iter().zip(&its.pixels).filter(|(own, other)| own != other).count();
                assert!(differing > 60, "{piece:?} and {other:?} differ in {differing} pixels");
            }
        }
    }
}
