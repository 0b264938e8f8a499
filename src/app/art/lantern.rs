//! The player: a flame with a face, in a lantern that is open at the front.

use std::f32::consts::FRAC_PI_2;

use bevy::{math::Affine3A, prelude::*};

use super::{
    model::{Model, Stance, at, pitched, polygon, rolled, scaled, turned},
    palette::{PLAYER, rgb},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Wincing,
    Afraid,
    Joyful,
}

impl Mood {
    pub const ALL: [Self; 4] = [Self::Calm, Self::Wincing, Self::Afraid, Self::Joyful];
}

/// It leans back, so that its roof does not hide its face.
fn hovering() -> Affine3A {
    at(0.0, 0.14, 0.08) * pitched(-0.32) * scaled(1.16, 1.08, 1.1)
}

pub(crate) fn build_lantern(model: &mut Model) {
    model.stance = Stance::Floating;
    model.posed(hovering(), |model| {
        let iron = rgb(0x4A2412);
        model.paint(iron).lathe(4, &[[0.0, -0.05], [0.36, -0.05], [0.36, 0.02], [0.0, 0.02]]);
        model.glow(PLAYER, 0.35).lathe(4, &[[0.31, 0.01], [0.24, 0.07], [0.29, 0.11], [0.0, 0.11]]);
        model.paint(iron).lathe(4, &[[0.0, 0.66], [0.43, 0.66], [0.44, 0.7]]);
        model.paint(iron).lathe(4, &[[0.44, 0.7], [0.39, 0.725]]);
        model.paint(rgb(0xD88018)).lathe(4, &[[0.39, 0.725], [0.17, 0.85]]);
        model.paint(rgb(0x8A4414)).lathe(4, &[[0.17, 0.85], [0.08, 0.87], [0.06, 0.93], [0.0, 0.93]]).paint(PLAYER);
        model.posed(at(0.0, 1.0, 0.0), |model| model.hoop(&polygon(6, 0.075), 0.035));
        for (quarter, panel) in [(0.0, None), (1.0, Some(0x8A380C)), (2.0, Some(0x4E1C0A)), (3.0, Some(0x6E2A0C))] {
            model.posed(turned(quarter * FRAC_PI_2), |model| {
                model.paint(iron).bar(vec3(0.2, 0.1, 0.2), vec3(0.265, 0.66, 0.265), 0.06);
                if let Some(colour) = panel {
                    let corners =
                        [vec3(-0.2, 0.1, 0.2), vec3(-0.27, 0.67, 0.27), vec3(0.27, 0.67, 0.27), vec3(0.2, 0.1, 0.2)];
                    model.glow(rgb(colour), 1.0).face(&corners);
                    model.glow(rgb(0xFFC050), 0.7).face(&[corners[3], corners[2], corners[1], corners[0]]);
                }
                model
            });
        }
        #[rustfmt::skip]
        let flame = [
            [0.0, 0.0], [0.12, 0.02], [0.19, 0.1], [0.2, 0.22], [0.15, 0.42], [0.09, 0.33], [0.0, 0.54],
            [-0.08, 0.34], [-0.15, 0.44], [-0.2, 0.22], [-0.19, 0.1], [-0.12, 0.02],
        ];
        for (colour, shine, size, z) in
            [(0xFF8A14, 1.5, 1.06, 0.15), (0xFFD23C, 1.0, 0.94, 0.16), (0xFFEEA0, 1.0, 0.72, 0.17)]
        {
            model.posed(at(0.0, 0.12, z) * scaled(size, size, 1.0), |model| {
                model.glow(rgb(colour), shine).sheet(&flame, 0.0)
            });
        }
        model
    });
}

pub(crate) fn build_face(model: &mut Model, mood: Mood) {
    model.stance = Stance::Floating;
    let ink = rgb(0x3A1608);
    let dot = |model: &mut Model, [x, y, z]: [f32; 3], wide, tall| {
        model.posed(at(x, y, z) * scaled(wide, tall, 1.0), |model| model.sheet(&polygon(8, 1.0), 0.0));
    };
    let line = |model: &mut Model, points: &[[f32; 2]]| {
        for &[from, to] in points.array_windows() {
            model.bar(Vec2::from(from).extend(0.0), Vec2::from(to).extend(0.0), 0.024);
        }
    };
    model.posed(hovering() * at(0.0, 0.3, 0.2), |model| {
        model.mirrored(|model| {
            dot(model.glow(rgb(0xFF8A5C), 1.0), [0.135, -0.055, -0.005], 0.032, 0.02);
            match mood {
                Mood::Calm => {
                    dot(model.glow(ink, 1.0), [0.078, 0.01, 0.0], 0.034, 0.052);
                    dot(model.glow(rgb(0xFFFFFF), 1.0), [0.07, 0.03, 0.005], 0.012, 0.014);
                }
                Mood::Wincing => line(model.glow(ink, 1.0), &[[0.115, 0.05], [0.05, 0.01], [0.115, -0.02]]),
                Mood::Afraid => {
                    dot(model.glow(ink, 1.0), [0.08, 0.02, 0.0], 0.058, 0.07);
                    dot(model.glow(rgb(0xFFFFFF), 1.0), [0.08, 0.02, 0.005], 0.044, 0.056);
                    dot(model.glow(ink, 1.0), [0.075, 0.02, 0.01], 0.018, 0.022);
                }
                Mood::Joyful => line(model.glow(ink, 1.0), &[[0.04, 0.0], [0.08, 0.045], [0.12, 0.0]]),
            }
            model
        });
        model.glow(ink, 1.0);
        let smile = [[0.045, 0.0], [-0.045, 0.0], [-0.025, -0.04], [0.025, -0.04]];
        match mood {
            Mood::Calm => model.posed(at(0.0, -0.065, 0.0), |model| model.sheet(&smile, 0.0)),
            Mood::Joyful => model.posed(at(0.0, -0.05, 0.0) * scaled(1.5, 1.9, 1.0), |model| model.sheet(&smile, 0.0)),
            Mood::Afraid | Mood::Wincing => {
                model.posed(at(0.0, -0.115, 0.0) * rolled(3.0), |model| model.sheet(&smile, 0.0))
            }
        }
    });
}
