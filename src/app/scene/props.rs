//! What stands or lies in a cell, gathered into one shape for each look.

use bevy::prelude::*;

use super::layout::{ground_of, toward};
use crate::{
    app::art::{
        Decal, Glow, MeshData, Model, add_decal, add_glow, at, barring, build_ladder, build_tile, build_ways, facing,
        palette, palette::rgb, polygon, ways,
    },
    dungeon::{Cell, Direction, Grid, Tile},
};

/// The solid parts and the flat parts of some props.
#[derive(Default)]
pub(super) struct Props {
    pub solid: MeshData,
    pub flat: MeshData,
}

impl Props {
    pub fn add_tile(&mut self, grid: &Grid, cell: Cell) {
        build_tile(&mut Model::new(&mut self.solid, ground_of(cell)), grid.tile(cell), barring(grid, cell));
    }

    /// A whole border can be open, so these have no arch.
    pub fn add_border_exit(&mut self, cell: Cell) {
        add_decal(&mut self.flat, ground_of(cell), Decal::BorderExit, palette::EXIT, Vec2::Y);
    }

    /// For first person, where ways up and down are real gaps: a lit rim around each, and a ladder if there is a wall for it.
    pub fn add_openings(&mut self, grid: &Grid, cell: Cell) {
        let model = &mut Model::new(&mut self.solid, ground_of(cell));
        let own = ways(grid, cell);
        for (way, height) in [0.985, 0.005].into_iter().enumerate().filter(|&(way, _)| own[way]) {
            // Openings side by side are one gap, with one rim.
            let ends_here =
                |&side: &Direction| grid.size().neighbour(cell, side).is_none_or(|next| !ways(grid, next)[way]);
            for side in Direction::COMPASS.into_iter().filter(ends_here) {
                let edge = toward(side) * 0.48 + Vec3::Y * height;
                let along = toward(side.turned(1)) * 0.48;
                model.glow(rgb(0xF0D8A0), 1.2).bar(edge - along, edge + along, 0.03);
            }
        }
        let wall = Direction::COMPASS.into_iter().find(|side| grid.tile_near(cell, side.offset()) == Tile::Rock);
        if let Some(wall) = wall
            && own[0]
        {
            let pose = facing(wall) * at(0.0, 0.0, 0.45);
            model.posed(pose, |model| build_ladder(model.paint(rgb(0xB07A3C)), 6));
        }
    }

    /// A halo round each flame.
    pub fn halos(&self) -> MeshData {
        let mut halos = MeshData::default();
        for flame in self.solid.lights(1.75) {
            let size = vec3(0.85, flame.offset.y + flame.extra.y / 2.0, 0.4);
            add_glow(&mut halos, flame.anchor.xyz(), Glow::Halo, flame.colour(), size);
        }
        halos
    }

    pub fn add_ways(&mut self, grid: &Grid, cell: Cell) {
        let model = &mut Model::new(&mut self.solid, ground_of(cell));
        if grid.tile_near(cell, [1, 0, 0]) == Tile::Pit {
            // Where the pit lands.
            model
                .glow(palette::tile(Tile::Pit), 1.0)
                .lathe(12, &[[0.3, 0.006], [0.22, 0.006]])
                .mat(&polygon(12, 0.08), 0.006);
        }
        build_ways(model, ways(grid, cell), grid.tile(cell));
    }
}
