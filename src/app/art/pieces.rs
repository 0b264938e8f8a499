//! The model of each tile that stays in its cell, and the marks of the ways up and down.

use std::{
    cmp::Ordering,
    f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU},
};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    mechanisms::{build_gate, build_lever, build_plate},
    model::{Driver, Model, Stance, at, pitched, polygon, rolled, scaled, turned},
    palette::{self, EXIT, ThemePalette, WELL, key_symbol, rgb},
};
use crate::dungeon::{Cell, Direction, Grid, Key, Portal, Theme, Tile};

/// A hole lies a little away from the camera, or the wall in front would hide half of it.
const HOLE_SETBACK: f32 = 0.09;
/// How far something heavy shows above the hole that it fills, and so how high the next rests on it.
pub(crate) const PLUG_HEIGHT: f32 = 0.22;

/// How the door or gate in a cell stands: across its passage, or facing the camera where there is no one passage.
pub(crate) fn barring(grid: &Grid, cell: Cell) -> Stance {
    let openings = |way: Direction| {
        [way, way.opposite()].into_iter().filter(|side| grid.tile_near(cell, side.offset()) != Tile::Rock).count()
    };
    match openings(Direction::North).cmp(&openings(Direction::East)) {
        Ordering::Greater => Stance::BarringNorthSouth,
        Ordering::Less => Stance::BarringEastWest,
        Ordering::Equal => Stance::Facing,
    }
}

/// What is heavy moves about, and is no part of its cell.
pub(crate) fn build_tile(model: &mut Model, tile: Tile, barring: Stance) {
    let colour = palette::tile(tile);
    match tile {
        Tile::Rock | Tile::Air | Tile::Minotaur | Tile::Boulder => {}
        Tile::Start => drop(model.glow(colour, 0.6).lathe(16, &[[0.43, 0.004], [0.39, 0.004]])),
        Tile::Exit => build_exit(model),
        Tile::Pit => build_pit(model, colour),
        Tile::Current(flow) => build_current(model, flow, colour),
        Tile::Key(key) => build_key(model, key, colour),
        Tile::Door(key) => build_door(model, key, colour, barring),
        Tile::Portal(portal) => build_portal(model, portal, colour),
        Tile::Gate { starts_open } => build_gate(model, starts_open, barring),
        Tile::Lever => build_lever(model),
        Tile::Plate => build_plate(model),
    }
}

/// A pale octagon with a short ladder for a way up, and for a way down a lit hole with the top of a ladder in it.
/// The ladder makes room for a piece.
pub(crate) fn build_ways(model: &mut Model, [up, down]: [bool; 2], tile: Tile) {
    model.stance = Stance::Turning;
    if up {
        model.glow(rgb(0xC9A55E), 1.0).mat(&polygon(8, 0.43), 0.006);
        model.glow(rgb(0xFFFCF0), 1.0).mat(&polygon(8, 0.39), 0.008);
        let place = if !matches!(tile, Tile::Air | Tile::Start | Tile::Minotaur | Tile::Boulder) {
            at(-0.3, 0.0, 0.12) * scaled(0.85, 0.92, 0.9)
        } else if down {
            // The ladder in the hole goes on up.
            at(0.0, 0.0, -0.25 - HOLE_SETBACK)
        } else {
            at(0.0, 0.0, 0.08)
        };
        // It would be lost among the bars of a gate.
        if !matches!(tile, Tile::Gate { .. } | Tile::Door(_)) {
            model.posed(place * pitched(-0.25) * scaled(0.72, 0.88, 0.8), |model| {
                build_ladder(model.paint(rgb(0x9A6428)), 5)
            });
        }
    }
    if down {
        // The far wall of the shaft is painted on.
        // It is wider under a piece, so that it shows around it.
        let radius = if up {
            0.33
        } else if tile.is_plain() {
            0.38
        } else {
            0.46
        };
        for (layer, colour) in
            (0u8..).zip([0xC9A55E, 0x806A58, 0x483C48]).map(|(layer, colour)| (f32::from(layer), colour))
        {
            let pose = at(0.0, 0.0, radius * 0.14 * layer - HOLE_SETBACK)
                * scaled(1.0 - 0.05 * layer, 1.0, 1.0 - 0.15 * layer);
            model.posed(pose, |model| model.glow(rgb(colour), 1.0).mat(&polygon(8, radius), 0.01 + 0.002 * layer));
        }
        model.posed(at(0.0, 0.0, -HOLE_SETBACK), |model| {
            // The part that is down the hole is painted on too.
            model
                .glow(rgb(0xD8A458), 1.0)
                .mirrored(|model| model.block([0.125, 0.016, -0.04], [0.024, 0.002, radius * 0.66]));
            for z in [-0.17, -0.02, 0.13] {
                model.block([0.0, 0.016, z], [0.125, 0.002, 0.022]);
            }
            if up {
                return model;
            }
            model
                .paint(rgb(0x9A6428))
                .mirrored(|model| model.block([0.125, 0.09, -radius * 0.76], [0.024, 0.09, 0.022]));
            model.block([0.0, 0.08, -radius * 0.76], [0.125, 0.018, 0.016])
        });
    }
}

/// What shows in a hole of the thing that fills it from below: the bars of a gate, horns, or the crown of a boulder.
pub(crate) fn build_plug(model: &mut Model, tile: Tile) {
    model.stance = Stance::Turning;
    model.posed(at(0.0, 0.02, -HOLE_SETBACK), |model| {
        // A dark gap all round shows that it is down the hole, and no second gate, boulder or minotaur.
        model.glow(rgb(0x181420), 1.0).mat(&polygon(8, if tile.is_heavy() { 0.37 } else { 0.42 }), 0.004);
        if !tile.is_heavy() {
            // A round grating lies flat, where upright bars would pass for a fence. It is wider than a boulder.
            model.glow(palette::MECHANISM, 0.7).lathe(8, &[[0.5, 0.0], [0.5, 0.03], [0.41, 0.03], [0.41, 0.0]]);
            for (across, half_length) in [(-0.22, 0.36), (0.0, 0.43), (0.22, 0.36)] {
                for angle in [-FRAC_PI_4, FRAC_PI_4] {
                    model.posed(turned(angle), |model| model.block([across, 0.014, 0.0], [0.028, 0.008, half_length]));
                }
            }
            return model;
        }
        if tile == Tile::Boulder {
            return model
                .paint(palette::BOULDER.lerp_to_gamma(palette::WELL, 0.25))
                .lathe(9, &[[0.3, 0.0], [0.24, 0.1], [0.13, 0.18], [0.0, PLUG_HEIGHT]]);
        }
        model.paint(palette::MINOTAUR).lathe(7, &[[0.27, 0.0], [0.22, 0.12], [0.0, PLUG_HEIGHT]]);
        model.mirrored(|model| {
            model.glow(rgb(0xFFF8E4), 1.0).ball([0.1, 0.09, 0.2], [0.065, 0.055, 0.04]);
            model.glow(palette::WELL, 1.0).ball([0.09, 0.1, 0.235], [0.03, 0.03, 0.02])
        });
        let horn =
            [[0.17, 0.07, 0.1, 0.075], [0.39, 0.11, 0.14, 0.068], [0.5, 0.26, 0.16, 0.048], [0.46, 0.48, 0.16, 0.0]];
        model.mirrored(|model| model.glow(rgb(0xFFF8E4), 0.3).limb(5, &horn))
    });
}

/// One unit tall.
pub(crate) fn build_ladder<'m, 'a>(model: &'m mut Model<'a>, rungs: u8) -> &'m mut Model<'a> {
    for rung in 0..rungs {
        model.block(
            [0.0, (f32::from(rung) + 0.6) / (f32::from(rungs) + 0.2), 0.0],
            [0.17, 0.12 / f32::from(rungs), 0.02],
        );
    }
    model.mirrored(|model| model.block([0.18, 0.5, 0.0], [0.032, 0.5, 0.03]))
}

fn build_exit(model: &mut Model) {
    const ARCH: [[f32; 2]; 5] = [[0.36, 0.0], [0.36, 0.36], [0.35, 0.66], [0.23, 0.93], [0.0, 1.1]];
    model.glow(rgb(0x6CE890), 1.0).mat(&polygon(4, 0.62), 0.005);
    model.stance = Stance::Facing;
    model.posed(at(0.0, 0.0, -0.04) * scaled(0.95, 0.9, 1.0), |model| {
        model.mirrored(|model| {
            for (number, &[from, to]) in ARCH.array_windows().enumerate() {
                model.glow(rgb([0xC8D4B8, 0xF0F4DC][number % 2]), 0.4);
                model.bar(Vec2::from(from).extend(0.0), Vec2::from(to).extend(0.0), 0.15 + 0.012 * (number % 2) as f32);
            }
            for (colour, size, z) in
                [(0x0C9C3C, 1.0, 0.0), (0x24E85C, 0.78, 0.01), (0x6CFF94, 0.56, 0.02), (0xD8FFE0, 0.32, 0.03)]
            {
                let half = Vec::from_iter(
                    [[0.0, 0.0]].into_iter().chain(ARCH).map(|[x, y]| [x * size, y * (0.3 + size * 0.7)]),
                );
                model.glow(rgb(colour), if size > 0.7 { 1.15 } else { 1.0 }).sheet(&half, z);
            }
            model
        });
        model.glow(rgb(0x1C9C48), 0.3).block([0.0, 0.035, 0.13], [0.28, 0.035, 0.1]);
        model.stance = Stance::Floating;
        for (angle, length) in [(0.0, 0.13), (0.6, 0.08), (-0.6, 0.08), (1.15, 0.08), (-1.15, 0.08)] {
            model.posed(at(0.0, 0.6, 0.1) * rolled(angle) * at(0.0, 0.66, 0.0), |model| {
                model.glow(EXIT, 1.6).lathe(4, &[[0.0, -length], [length * 0.6, 0.0], [0.0, length]])
            });
        }
        model
    });
}

fn symbol(key: Key, radius: f32) -> Vec<[f32; 2]> {
    key_symbol(key).into_iter().map(|point| [point.x * radius, -point.y * radius]).collect()
}

fn build_key(model: &mut Model, key: Key, colour: Color32) {
    // What floats is marked on the ground too, or it would seem to be in the cell behind.
    model.driven(Driver::Key(key), scaled(0.0, 0.0, 0.0), 0.0, |model| {
        model.glow(colour.lerp_to_gamma(WELL, 0.2), 1.0).lathe(12, &[[0.3, 0.012], [0.23, 0.012]])
    });
    model.stance = Stance::Floating;
    model.driven(Driver::Key(key), at(0.0, 0.5, 0.0) * scaled(0.0, 0.0, 0.0), 0.0, |model| {
        // A dark copy behind it keeps it clear over pale ground.
        for (colour, z, thickness) in [(colour.lerp_to_gamma(WELL, 0.65), -0.05, 0.125), (colour, 0.0, 0.08)] {
            model.posed(at(0.0, 0.42, z + 0.06) * pitched(-0.5) * scaled(0.88, 0.88, 0.88), |model| {
                model.glow(colour, 0.55).posed(at(0.17, 0.17, 0.0), |model| model.hoop(&symbol(key, 0.16), thickness));
                let shaft = |along: f32, out: f32| vec3(out - along, -out - along, 0.0);
                model.bar(shaft(-0.05, 0.0), shaft(0.3, 0.0), thickness);
                model.bar(shaft(0.29, 0.0), shaft(0.29, 0.1), thickness).bar(
                    shaft(0.17, 0.0),
                    shaft(0.17, 0.08),
                    thickness,
                )
            });
        }
        model
    });
}

fn build_door(model: &mut Model, key: Key, colour: Color32, stance: Stance) {
    const ARCH: [[f32; 2]; 6] = [[0.42, 0.03], [0.42, 0.36], [0.42, 0.68], [0.35, 0.9], [0.2, 1.04], [0.0, 1.09]];
    // The edge and the height of each plank of one leaf.
    const PLANKS: [[f32; 2]; 4] = [[0.0, 1.06], [0.13, 1.04], [0.26, 0.96], [0.39, 0.76]];
    model.stance = stance;
    model.mirrored(|model| {
        for (number, &[from, to]) in ARCH.array_windows().enumerate() {
            model.paint(rgb([0xB8B0C8, 0x8C84A0][number % 2]));
            model.bar(Vec2::from(from).extend(0.0), Vec2::from(to).extend(0.0), 0.12 + 0.014 * (number % 2) as f32);
        }
        model.driven(Driver::Key(key), at(0.37, 0.0, 0.0) * turned(1.45) * at(-0.37, 0.0, 0.0), 0.0, |model| {
            for (number, &[[left, high], [right, low]]) in PLANKS.array_windows().enumerate() {
                let plank = [[left + 0.006, 0.0], [right, 0.0], [right, low], [left + 0.006, high]];
                model.glow(colour.lerp_to_gamma(WELL, [0.42, 0.52][number % 2]), 0.3).sheet(&plank, 0.02);
                model.posed(scaled(1.0, 1.0, -1.0), |model| model.sheet(&plank, 0.02));
            }
            model.paint(WELL).block([0.2, 0.14, 0.0], [0.18, 0.022, 0.03]).block([0.2, 0.8, 0.0], [0.16, 0.022, 0.03])
        })
    });
    // Behind the leaves is a grille with a ring in it that only the lantern fits through.
    model.paint(rgb(0x30344C)).posed(at(0.0, 0.46, 0.0), |model| {
        model.hoop(&polygon(10, 0.25), 0.036);
        for spoke in (0..8u8).map(|spoke| Vec2::from_angle(f32::from(spoke) * TAU / 8.0)) {
            let reach = (0.4 / spoke.x.abs()).min(if spoke.y > 0.0 { 0.56 } else { 0.44 / spoke.y.abs() });
            model.bar((spoke * 0.25).extend(0.0), (spoke * reach).extend(0.0), 0.034);
        }
        model
    });
    model.posed(at(0.0, 0.47, 0.06), |model| {
        model.driven(Driver::Key(key), at(0.0, 0.62, 0.04) * scaled(0.45, 0.45, 0.45), 0.5, |model| {
            model.glow(colour.lerp_to_gamma(Color32::WHITE, 0.35), 1.0).hoop(&symbol(key, 0.2), 0.07)
        })
    });
}

fn build_portal(model: &mut Model, portal: Portal, colour: Color32) {
    // Each digit as a line through a grid two points wide and three tall, numbered in reading order.
    const DIGITS: [&[u8]; Portal::COUNT] = [
        &[2, 1, 5],
        &[0, 1, 3, 2, 4, 5],
        &[0, 1, 3, 2, 3, 5, 4],
        &[0, 2, 3, 1, 5],
        &[1, 0, 2, 3, 5, 4],
        &[1, 0, 4, 5, 3, 2],
        &[0, 1, 5],
        &[2, 0, 1, 5, 4, 2, 3],
        &[3, 2, 0, 1, 5, 4],
    ];
    let dark = colour.lerp_to_gamma(WELL, 0.8);
    model.glow(colour.lerp_to_gamma(WELL, 0.3), 1.0).lathe(12, &[[0.43, 0.012], [0.34, 0.012]]);
    model.stance = Stance::Spinning;
    for stone in 0..6u8 {
        model.posed(turned(f32::from(stone) * TAU / 6.0) * at(0.4, 0.08, 0.0), |model| {
            model.glow(colour, 0.5).lathe(4, &[[0.0, -0.06], [0.055, 0.0], [0.0, 0.1]])
        });
    }
    model.stance = Stance::Floating;
    model.posed(at(0.0, 0.45, 0.04) * pitched(-0.4), |model| {
        let outline = polygon([12, 6, 5][portal.index() % 3], 0.38);
        model
            .paint(rgb(0xB8B0C8).lerp_to_gamma(colour, 0.2))
            .hoop(&outline, 0.085)
            .glow(colour, 1.0)
            .sheet(&outline, 0.0);
        // A whirl of light, which darkens toward the number.
        for arm in 0..5u8 {
            let blade = [[0.3, 0.0], [0.26, 0.17], [0.1, 0.22], [-0.1, 0.17], [0.14, 0.12]];
            model.posed(rolled(f32::from(arm) * TAU / 5.0), |model| {
                model.glow(colour.lerp_to_gamma(Color32::WHITE, 0.6), 1.2).sheet(&blade, 0.004);
                model.posed(rolled(0.6) * scaled(0.95, 0.95, 1.0), |model| {
                    model.glow(colour.lerp_to_gamma(dark, 0.6), 1.0).sheet(&blade, 0.008)
                })
            });
        }
        model.glow(dark, 1.0).sheet(&polygon(10, 0.19), 0.012);
        let shift = if portal.index() == 0 { -0.09 } else { -0.06 };
        let point =
            |number: u8| vec3(f32::from(number % 2) * 0.12 + shift, 0.115 - f32::from(number / 2) * 0.115, 0.03);
        for &[from, to] in DIGITS[portal.index()].array_windows() {
            model.glow(palette::TEXT, 1.0).bar(point(from), point(to), 0.048);
        }
        model
    });
}

fn build_current(model: &mut Model, flow: Direction, colour: Color32) {
    model.posed(turned(flow as u8 as f32 * -FRAC_PI_2), |model| {
        // It is as pale as ground, or among blue rock it would pass for a wall.
        model.glow(colour.lerp_to_gamma(rgb(0xD8FCFF), 0.7), 1.0).mat(&polygon(4, 0.68), 0.004);
        model.stance = Stance::Flowing;
        for ahead in [-0.16, 0.12, 0.4] {
            let wing = [[0.0, ahead], [0.0, ahead - 0.13], [0.32, ahead - 0.3], [0.32, ahead - 0.19]];
            model.glow(colour.lerp_to_gamma(WELL, 0.25), 1.0).mirrored(|model| model.mat(&wing, 0.008));
        }
        model
    });
}

/// A hole with teeth that turn, so that it is not taken for a plain way down.
fn build_pit(model: &mut Model, colour: Color32) {
    model.glow(colour, 0.8).mat(&polygon(12, 0.46), 0.006).glow(rgb(0x120810), 1.0).mat(&polygon(12, 0.39), 0.008);
    build_teeth(model, colour);
}

/// For first person, where the drop is a real one: a toothed throat set into the floor.
pub(crate) fn build_open_pit(model: &mut Model, theme: Theme) {
    let colour = palette::tile(Tile::Pit);
    let ThemePalette { wall, ground, .. } = ThemePalette::of(theme);
    let round = |step: u8| Vec2::from_angle(f32::from(step) * TAU / 16.0);
    let ring =
        |reach: fn(Vec2) -> f32| Vec::from_iter((0..16).map(round).map(|way| vec3(way.x, 0.0, -way.y) * reach(way)));
    model
        .paint(wall.lerp_to_gamma(ground, 0.35) * rgb(0xD0A488))
        .skin(&[ring(|way| 0.5 / way.abs().max_element()), ring(|_| 0.4)]);
    model.glow(colour, 1.2).lathe(16, &[[0.44, 0.004], [0.4, 0.004], [0.39, -0.04]]);
    model.glow(colour.lerp_to_gamma(WELL, 0.8), 1.0).lathe(16, &[[0.39, -0.04], [0.34, -0.4]]);
    model.posed(at(0.0, -0.1, 0.0), |model| {
        build_teeth(model, colour);
        model
    });
}

fn build_teeth(model: &mut Model, colour: Color32) {
    model.stance = Stance::Spinning;
    for tooth in 0..7u8 {
        model.posed(turned(f32::from(tooth) * TAU / 7.0), |model| {
            model.glow(colour, 0.8).mat(&[[-0.1, 0.39], [0.1, 0.14], [0.1, 0.39]], 0.012)
        });
    }
}

/// Tall pieces side by side are smaller, so that each hides less of the other. So is a plate over a hole.
pub(crate) fn piece_size(grid: &Grid, cell: Cell) -> f32 {
    let is_tall = |tile| matches!(tile, Tile::Exit | Tile::Door(_) | Tile::Gate { .. } | Tile::Portal(_));
    let mut beside = Direction::COMPASS.into_iter().map(|side| grid.tile_near(cell, side.offset()));
    if grid.tile(cell) == Tile::Plate && ways(grid, cell)[1] {
        0.55
    } else if is_tall(grid.tile(cell)) && beside.any(|tile| is_tall(tile) || tile == Tile::Start) {
        if grid.tile(cell) == Tile::Exit { 0.92 } else { 0.78 }
    } else {
        1.0
    }
}

/// Whether a cell is marked as a way up, and as a way down. Currents and pits are left their own way only, and a pit
/// overhead only leads back.
pub(crate) fn ways(grid: &Grid, cell: Cell) -> [bool; 2] {
    let free = !matches!(grid.tile(cell), Tile::Rock | Tile::Current(_) | Tile::Pit);
    let [above, below] = [1, -1].map(|floors| grid.tile_near(cell, [floors, 0, 0]));
    [free && !matches!(above, Tile::Rock | Tile::Pit), free && below != Tile::Rock]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    #[test]
    fn a_door_stands_across_its_passage_and_faces_the_camera_at_a_corner() {
        let stance = |picture| barring(&level(picture).grid, Cell::new(0, 1, 1));
        assert_eq!(
            ["#.#/#A#/#.#", "###/.A./###", "#.#/.A./###", "#.#/#A./###"].map(stance),
            [Stance::BarringNorthSouth, Stance::BarringEastWest, Stance::BarringEastWest, Stance::Facing]
        );
    }

    #[test]
    fn no_way_up_is_marked_under_a_pit() {
        let grid = level("..|o.").grid;
        assert_eq!([0, 1].map(|column| ways(&grid, Cell::new(0, 0, column))), [[false; 2], [true, false]]);
    }

    #[test]
    fn a_tall_piece_is_smaller_only_beside_another_or_the_start() {
        let grid = level("SA.aB.+E").grid;
        let is_smaller = |cell| if piece_size(&grid, cell) < 1.0 { '*' } else { ' ' };
        assert_eq!(grid.size().all_cells().map(is_smaller).collect::<String>(), " *    **");
    }
}
