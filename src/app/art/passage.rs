//! What dresses a passage from within, for first person.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    model::{Model, at, scaled, turned},
    palette::ThemePalette,
    rng::ArtRng,
    scenery::Scenery,
    stone::facing,
};
use crate::dungeon::{Cell, Direction, Level, Tile};

pub(crate) fn dress_passage(model: &mut Model, level: &Level, cell: Cell) {
    let is_rock = |side: Direction| level.grid.tile_near(cell, side.offset()) == Tile::Rock;
    let scenery = Scenery::of(level.theme());
    for wall in Direction::COMPASS.into_iter().filter(|&wall| is_rock(wall)) {
        let rng = &mut ArtRng::of([cell.column * 4 + wall as u32, cell.row, cell.floor]);
        let on_wall = facing(wall.opposite());
        // A lamp shows where a passage ends or turns.
        if !is_rock(wall.opposite()) && is_rock(Direction::Up) && rng.happens(0.55) {
            model.posed(on_wall * at(0.0, 0.5, -0.5), |model| build_lamp(model, ThemePalette::of(level.theme())));
        } else if rng.happens(0.6) && is_rock(Direction::Up) {
            // It lies close to the wall, or it would loom at the edge of the view.
            let pose = on_wall * at(0.0, 0.98, -0.5) * scaled(0.75, 0.7, 0.35);
            model.posed(pose, |model| rng.pick(scenery.hanging).build(model, rng));
        }
        if rng.happens(0.75) && is_rock(Direction::Down) && level.grid.tile(cell) == Tile::Air {
            let pose = on_wall * at(rng.about(0.3), 0.0, -0.45) * turned(rng.about(0.6)) * scaled(0.36, 0.42, 0.3);
            model.posed(pose, |model| rng.pick(scenery.small).build(model, rng));
        }
    }
}

/// A pointed niche with a light in it, on a wall that faces +z.
fn build_lamp<'m, 'a>(
    model: &'m mut Model<'a>,
    ThemePalette { accent, wall, ground, .. }: ThemePalette,
) -> &'m mut Model<'a> {
    let niche =
        [[-0.075, -0.04], [0.075, -0.04], [0.075, 0.16], [0.045, 0.22], [0.0, 0.26], [-0.045, 0.22], [-0.075, 0.16]];
    let frame = wall.lerp_to_gamma(ground, 0.35);
    model.glow(accent, 1.6).sheet(&niche, 0.004).paint(frame).hoop(&niche, 0.03);
    model.block([0.0, 0.11, 0.0], [0.006, 0.15, 0.012]).block([0.0, 0.1, 0.0], [0.075, 0.006, 0.012]);
    model.block([0.0, -0.06, 0.0], [0.11, 0.016, 0.035])
}

/// A footing, a cornice and a pilaster on each wall, by which its cells can be counted.
pub(crate) fn build_mouldings(model: &mut Model, level: &Level, cell: Cell) {
    let is_rock = |side: Direction| level.grid.tile_near(cell, side.offset()) == Tile::Rock;
    let ThemePalette { wall, ground, .. } = ThemePalette::of(level.theme());
    for side in Direction::COMPASS.into_iter().filter(|&side| is_rock(side)) {
        model.posed(facing(side.opposite()) * at(0.0, 0.0, -0.5), |model| {
            model
                .paint(wall.lerp_to_gamma(ground, 0.2))
                .mirrored(|model| model.block([0.485, 0.5, 0.0], [0.035, 0.5, 0.022]));
            for (_, height) in
                [(Direction::Down, 0.03), (Direction::Up, 0.96)].into_iter().filter(|&(way, _)| is_rock(way))
            {
                model.block([0.0, height, 0.0], [0.5, 0.04, 0.032]);
            }
            model
        });
    }
}

/// Arches between the cells of a corridor, and beams between those of a room. None is beside a way up, which it would hide.
pub(crate) fn build_arches(model: &mut Model, level: &Level, cell: Cell) {
    let is_rock = |cell, side: Direction| level.grid.tile_near(cell, side.offset()) == Tile::Rock;
    let both = |onward| level.size().neighbour(cell, onward).into_iter().chain([cell]);
    let is_roofed =
        |&onward: &Direction| !is_rock(cell, onward) && both(onward).all(|cell| is_rock(cell, Direction::Up));
    for onward in [Direction::South, Direction::East].into_iter().filter(is_roofed) {
        if !both(onward).any(|cell| is_rock(cell, onward.turned(1)) && is_rock(cell, onward.turned(3))) {
            let ThemePalette { wall, ground, .. } = ThemePalette::of(level.theme());
            model.paint(wall.lerp_to_gamma(ground, 0.2));
            model.posed(facing(onward), |model| model.block([0.0, 0.98, 0.5], [0.5, 0.035, 0.035]));
        } else {
            let scenery = Scenery::of(level.theme());
            let rng = &mut ArtRng::of([cell.row, cell.column, onward as u32]);
            model.posed(facing(onward) * at(0.0, 0.0, 0.5), |model| {
                for turn in [0.0, PI] {
                    let foot = turned(turn) * at(*rng.pick(&[-0.46, 0.46]), 0.0, 0.13) * scaled(0.24, 0.34, 0.24);
                    model.posed(foot, |model| rng.pick(scenery.small).build(model, rng));
                }
                build_arch(model, ThemePalette::of(level.theme()))
            });
        }
    }
}

fn build_arch<'m, 'a>(model: &'m mut Model<'a>, ThemePalette { wall, ground, .. }: ThemePalette) -> &'m mut Model<'a> {
    // Neighbours differ in thickness, or their faces would flicker where they overlap.
    let stones =
        [(0.24, 0.07), (0.38, 0.082)].map(|(paleness, thickness)| (wall.lerp_to_gamma(ground, paleness), thickness));
    let curve = [[0.5, 0.1], [0.5, 0.36], [0.5, 0.62], [0.46, 0.78], [0.36, 0.91], [0.2, 0.99], [0.0, 1.02]];
    model.mirrored(|model| {
        for (&[from, to], &(stone, thickness)) in curve.array_windows().zip(stones.iter().cycle()) {
            model.paint(stone).bar(Vec2::from(from).extend(0.0), Vec2::from(to).extend(0.0), thickness);
        }
        model
            .paint(stones[1].0)
            .block([0.5, 0.05, 0.0], [0.062, 0.05, 0.06])
            .block([0.5, 0.62, 0.0], [0.064, 0.02, 0.06])
    })
}
