//! Holds the pieces, the route and the ground apart for people who see fewer colours.

use bevy::{color::color_difference::EuclideanDistance, prelude::*};
use bevy_egui::egui::{Color32, Rgba};

use super::{
    Portrait,
    palette::{ROUTE, ThemePalette, WELL, along_route},
};
use crate::dungeon::{Direction, Key, Portal, Theme, Tile};

/// The rows of a matrix on linear light, at full severity. From Machado, Oliveira and Fernandes (2009).
const VISIONS: [(&str, [[f32; 3]; 3]); 3] = [
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];
/// In Oklab. That is some five times the least difference that can be noticed.
const PLAINLY_APART: f32 = 0.1;
/// In pixels: about a cell, in a small level.
const SIDE: usize = 64;
/// Of a piece's pixels. A symbol on a door, or a portal's number, is about this much of it.
const LEAST_SHARE_APART: f32 = 0.05;

fn seen(colour: Color32, vision: [[f32; 3]; 3]) -> Oklaba {
    let light = Vec3::from_slice(&Rgba::from(colour).to_array());
    LinearRgba::from_vec3(Vec3::from(vision.map(|row| Vec3::from(row).dot(light))).saturate()).into()
}

fn pieces() -> Vec<Tile> {
    let mut tiles = vec![Tile::Start, Tile::Exit, Tile::Minotaur, Tile::Boulder, Tile::Lever, Tile::Plate, Tile::Pit];
    tiles.extend([false, true].map(|starts_open| Tile::Gate { starts_open }));
    tiles.extend(Key::ALL.into_iter().flat_map(|key| [Tile::Key(key), Tile::Door(key)]));
    tiles.extend(Direction::COMPASS.map(Tile::Current));
    tiles.extend(Portal::all().map(Tile::Portal));
    tiles
}

#[test]
fn each_piece_differs_from_every_other_and_from_the_ground_in_colour_or_by_shape() {
    let tiles = [vec![Tile::Air], pieces()].concat();
    let pictures = Vec::from_iter(tiles.iter().map(|&tile| Portrait::Bare(tile).picture(SIDE).pixels));
    let mut alike = Vec::new();
    for (vision_name, vision) in VISIONS {
        for theme in Theme::ALL {
            let ground = ThemePalette::of(theme).ground;
            let on_the_ground =
                |picture: &Vec<Color32>| Vec::from_iter(picture.iter().map(|&pixel| seen(ground.blend(pixel), vision)));
            let views = Vec::from_iter(pictures.iter().map(on_the_ground));
            for one in 0..tiles.len() {
                for other in 0..one {
                    let covered =
                        pictures[one].iter().zip(&pictures[other]).filter(|(a, b)| a.a().max(b.a()) > 0).count();
                    let apart =
                        views[one].iter().zip(&views[other]).filter(|(a, b)| a.distance(b) > PLAINLY_APART).count();
                    let share = apart as f32 / covered as f32;
                    if share < LEAST_SHARE_APART {
                        alike.push(format!(
                            "{vision_name}, {theme:?}: {:?} and {:?}, {share:.3}",
                            tiles[one], tiles[other]
                        ));
                    }
                }
            }
        }
    }
    assert_eq!(alike, [""; 0]);
}

#[test]
fn the_route_the_ground_and_the_rock_of_each_place_stay_apart() {
    for (vision_name, vision) in VISIONS {
        let are_apart = |one, other| seen(one, vision).distance(&seen(other, vision)) > PLAINLY_APART;
        for theme in Theme::ALL {
            let ThemePalette { ground, wall, .. } = ThemePalette::of(theme);
            assert!(are_apart(ground, wall) && are_apart(ROUTE, wall), "{vision_name}, {theme:?}");
            // On the ground the route has a dark rim.
            assert!(are_apart(ROUTE, WELL) && are_apart(WELL, ground), "{vision_name}, {theme:?}");
        }
        assert!((0..=20).all(|part| are_apart(along_route(part as f32 / 20.0), WELL)), "{vision_name}");
    }
}
