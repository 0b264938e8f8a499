//! The model of each thing that stands in a dungeon.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    mesh::{CORNERS, Shape},
    model::{Decal, Model, Movement, add_decal, polygon},
};
use crate::{
    app::{
        base::palette::{self, key_symbol},
        view::layout::{ground_of, toward},
    },
    dungeon::{Cell, Direction, Grid, Key, Portal, Tile},
};

const IRON: Color32 = Color32::from_rgb(74, 66, 66);

/// The solid parts and the flat parts of some props.
#[derive(Default)]
pub(super) struct Props {
    pub solid: Shape,
    pub flat: Shape,
}

impl Props {
    pub fn add_tile(&mut self, anchor: Vec3, tile: Tile) {
        let colour = palette::tile(tile);
        let mut decal = |decal, forward| add_decal(&mut self.flat, anchor, decal, colour, forward);
        let model = &mut Model::new(&mut self.solid, anchor);
        model.paint(colour, 0.45);
        match tile {
            Tile::Rock | Tile::Air => {}
            Tile::Start => decal(Decal::Start, Vec2::Y),
            Tile::Exit => decal(Decal::Exit, Vec2::Y),
            Tile::Pit => decal(Decal::Pit, Vec2::Y),
            Tile::Current(flow) => decal(Decal::Current, toward(flow).xz()),
            Tile::Key(key) => build_key(model, key),
            Tile::Door(key) => build_door(model, key),
            Tile::Portal(portal) => {
                decal(Decal::Portal, Vec2::Y);
                build_portal(model, portal);
            }
        }
    }

    /// For first person, where ways up and down are real gaps: a lit rim around each, and a ladder if there is a wall for it.
    pub fn add_openings(&mut self, grid: &Grid, cell: Cell) {
        let model = &mut Model::new(&mut self.solid, ground_of(cell));
        let own = ways(grid, cell);
        for (way, (colour, height)) in
            [(palette::UP, 0.96), (palette::DOWN, 0.012)].into_iter().enumerate().filter(|&(way, _)| own[way])
        {
            // Openings side by side are one gap, with one rim.
            let ends_here =
                |&side: &Direction| grid.size().neighbour(cell, side).is_none_or(|next| !ways(grid, next)[way]);
            for side in Direction::COMPASS.into_iter().filter(ends_here) {
                let (edge, along) = (toward(side) * 0.48 + Vec3::Y * height, toward(side.turned(1)) * 0.48);
                model.paint(colour, 0.8).bar(edge - along, edge + along, 0.018);
            }
        }
        let wall = Direction::COMPASS.into_iter().position(|side| grid.tile_near(cell, side.offset()) == Tile::Rock);
        if let Some(wall) = wall.filter(|_| own[0]) {
            let turn = Quat::from_rotation_y(wall as f32 * -std::f32::consts::FRAC_PI_2);
            model.pose =
                Transform::from_rotation(turn) * Transform::from_xyz(0.0, 0.0, -0.33).with_scale(vec3(0.8, 1.1, 0.36));
            build_ladder(model);
        }
    }

    /// A ladder where a cell leads up, and a hole where it leads down.
    pub fn add_ways(&mut self, grid: &Grid, cell: Cell) {
        let [up, down] = ways(grid, cell);
        if up {
            let model = &mut Model::new(&mut self.solid, ground_of(cell));
            model.movement = Movement::Facing;
            build_ladder(model);
        }
        if down {
            add_decal(&mut self.flat, ground_of(cell), Decal::Hole, palette::DOWN, Vec2::Y);
        }
    }
}

/// Whether a cell is marked as a way up, and as a way down. Currents and pits are left their own way only.
pub(crate) fn ways(grid: &Grid, cell: Cell) -> [bool; 2] {
    let free = !matches!(grid.tile(cell), Tile::Rock | Tile::Current(_) | Tile::Pit);
    [1, -1].map(|floors| free && grid.tile_near(cell, [floors, 0, 0]) != Tile::Rock)
}

fn build_ladder(model: &mut Model) {
    let rail = |x: f32, up: f32| vec3(x, up * 0.98, -0.24 - up * 0.18);
    model.paint(palette::UP, 0.15);
    for x in [-0.17, 0.17] {
        model.bar(rail(x, 0.0), rail(x, 1.0), 0.05);
    }
    for up in [0.2, 0.42, 0.64, 0.86] {
        model.bar(rail(-0.17, up), rail(0.17, up), 0.042);
    }
}

pub(super) fn build_lantern(model: &mut Model) {
    model.movement = Movement::Hover;
    model.pose = Transform::from_xyz(0.0, 0.22, 0.0).with_scale(Vec3::splat(1.3));
    model.paint(Color32::from_rgb(255, 246, 200), 1.0).lathe(6, &[[0.13, 0.06], [0.19, 0.34], [0.11, 0.44]]);
    model.paint(Color32::from_rgb(176, 104, 36), 0.3);
    model.lathe(6, &[[0.0, 0.0], [0.11, 0.0], [0.16, 0.04], [0.13, 0.07]]);
    model.lathe(6, &[[0.12, 0.43], [0.125, 0.45], [0.05, 0.5], [0.04, 0.53], [0.0, 0.53]]);
    model.paint(Color32::from_rgb(110, 60, 20), 0.2);
    for corner in polygon(6, 1.0) {
        let at = |radius: f32, height| vec3(corner.y * radius, height, corner.x * radius);
        model.bar(at(0.135, 0.06), at(0.195, 0.34), 0.018).bar(at(0.195, 0.34), at(0.115, 0.44), 0.018);
    }
    model.pose = model.pose * Transform::from_xyz(0.0, 0.59, 0.0).with_rotation(Quat::from_rotation_x(1.57));
    model.paint(palette::PLAYER, 0.5).outline(&polygon(8, 0.07), 0.0, 0.022);
}

fn symbol(key: Key, radius: f32, centre: Vec2) -> Vec<Vec2> {
    key_symbol(key).into_iter().map(|point| vec2(point.x, point.y) * radius + centre).collect()
}

fn build_key(model: &mut Model, key: Key) {
    model.movement = Movement::Key(key);
    model.pose = Transform::from_xyz(0.0, 0.42, 0.0).with_rotation(Quat::from_rotation_x(0.6));
    model.outline(&symbol(key, 0.17, vec2(-0.19, 0.0)), 0.0, 0.07).bar(Vec3::X * -0.04, Vec3::X * 0.37, 0.07);
    for x in [0.22, 0.36] {
        model.bar(vec3(x, 0.0, 0.0), vec3(x, 0.0, 0.14), 0.065);
    }
}

/// A cage, which looks right whichever sides of its cell are open.
fn build_door(model: &mut Model, key: Key) {
    const TOP: f32 = 0.55;
    model.movement = Movement::Door(key);
    let corners = CORNERS.map(|corner| corner * 0.42);
    model.outline(&corners, TOP, 0.08).outline(&symbol(key, 0.22, Vec2::ZERO), TOP + 0.03, 0.07);
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        for along in [0.0, 0.25, 0.5, 0.75] {
            let post = from.lerp(*to, along);
            model.bar(vec3(post.x, 0.0, post.y), vec3(post.x, TOP, post.y), 0.05);
        }
    }
    let colour = model.colour;
    model.pose = Transform::from_rotation(Quat::from_rotation_y(std::f32::consts::FRAC_PI_4));
    model
        .paint(IRON.lerp_to_gamma(colour, 0.12), 0.0)
        .lathe(4, &[[0.0, TOP - 0.04], [0.56, TOP - 0.04], [0.56, TOP], [0.0, TOP]]);
}

fn build_portal(model: &mut Model, portal: Portal) {
    model.movement = Movement::Spin;
    for &[from, to] in polygon(12, 0.41).as_chunks().0 {
        model.bar(vec3(from.x, 0.1, from.y), vec3(to.x, 0.22, to.y), 0.06);
    }
    // Each digit as a line through a grid two points wide and three tall, numbered in reading order.
    const DIGITS: [&[u8]; Portal::COUNT] = [
        &[1, 5],
        &[0, 1, 3, 2, 4, 5],
        &[0, 1, 3, 2, 3, 5, 4],
        &[0, 2, 3, 1, 5],
        &[1, 0, 2, 3, 5, 4],
        &[1, 0, 4, 5, 3, 2],
        &[0, 1, 5],
        &[2, 0, 1, 5, 4, 2, 3],
        &[3, 2, 0, 1, 5, 4],
    ];
    let shift = if portal.index() == 0 { -0.09 } else { 0.0 };
    let point =
        |number: u8| vec3(f32::from(number % 2) * 0.18 - 0.09 + shift, 0.0, f32::from(number / 2) * 0.16 - 0.16);
    model.movement = Movement::Facing;
    model.pose =
        Transform::from_xyz(0.0, 0.42, 0.0).with_rotation(Quat::from_rotation_x(0.6)).with_scale(Vec3::splat(1.25));
    model.paint(palette::TEXT, 1.0);
    for &[from, to] in DIGITS[portal.index()].array_windows() {
        model.bar(point(from), point(to), 0.055);
    }
}
