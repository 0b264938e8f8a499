//! The colours and symbols that the scene and the panels share.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Vec2, vec2};

use crate::{
    app::state::{MarkKind, PathStyle},
    dungeon::{Key, Theme, Tile},
    run::Medal,
};

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const TEXT: Color32 = Color32::from_rgb(244, 238, 226);
pub const MUTED: Color32 = Color32::from_rgb(150, 160, 184);
pub const CARD: Color32 = Color32::from_rgb(17, 22, 35);
pub const WELL: Color32 = Color32::from_rgb(10, 13, 22);
pub const RAISED: Color32 = Color32::from_rgb(33, 41, 61);
pub const HOVERED: Color32 = Color32::from_rgb(47, 58, 85);
pub const LINE: Color32 = Color32::from_rgb(42, 51, 74);

pub const PLAYER: Color32 = rgb(0xF0A830);
pub const ROUTE: Color32 = rgb(0x2FD4FF);
/// What follows the bold segment of a route.
pub const ROUTE_LATER: Color32 = rgb(0x1C9CE8);
pub const EXIT: Color32 = rgb(0x3DFF70);
pub const DANGER: Color32 = Color32::from_rgb(255, 122, 112);
pub const MECHANISM: Color32 = rgb(0x3D6CFF);
pub const MINOTAUR: Color32 = rgb(0xD04036);
pub const BOULDER: Color32 = rgb(0xA8B0C4);
pub const UP: Color32 = Color32::from_rgb(226, 236, 250);
pub const DOWN: Color32 = Color32::from_rgb(176, 150, 255);
pub const ABOVE: Color32 = Color32::from_rgb(205, 222, 255);

pub const ALL_ROUTES: Color32 = Color32::from_rgb(255, 220, 124);

/// The colour of water that has come `share` of its way; the same ramp as in `water.wgsl`.
pub fn water(share: f32) -> Color32 {
    let [near, middle, far] =
        [[88, 70, 226], [30, 124, 228], [18, 176, 160]].map(|[red, green, blue]| Color32::from_rgb(red, green, blue));
    near.lerp_to_gamma(middle, (share * 2.0).clamp(0.0, 1.0)).lerp_to_gamma(far, (share * 2.0 - 1.0).clamp(0.0, 1.0))
}

/// Colour is time: from the start's amber, round the hues, to the exit's green.
pub fn along_route(share: f32) -> Color32 {
    const STOPS: [Color32; 7] = [PLAYER, rgb(0xFF7460), rgb(0xF564B4), rgb(0xB478FF), rgb(0x6490FF), ROUTE, EXIT];
    let place = share.clamp(0.0, 1.0) * (STOPS.len() - 1) as f32;
    let before = (place as usize).min(STOPS.len() - 2);
    STOPS[before].lerp_to_gamma(STOPS[before + 1], place - before as f32)
}

pub fn medal(medal: Medal) -> Color32 {
    match medal {
        Medal::Bronze => rgb(0xDE9260),
        Medal::Silver => rgb(0xCED8E8),
        Medal::Gold => rgb(0xFFD040),
    }
}

pub fn mark_colour(kind: MarkKind) -> Color32 {
    match kind {
        MarkKind::Fault | MarkKind::WrongTurn | MarkKind::OutOfReach => DANGER,
        MarkKind::Waypoint | MarkKind::NextStep(_) => ROUTE,
        MarkKind::OpenStep | MarkKind::Destination => PLAYER,
        MarkKind::Fatal | MarkKind::Hoofprints(_) | MarkKind::MinotaurStops => MINOTAUR,
        MarkKind::Front => rgb(0xD8F6FF),
    }
}

pub fn path_colour(style: PathStyle) -> Color32 {
    match style {
        PathStyle::Route | PathStyle::Found => ROUTE,
        PathStyle::DeadEnd => DANGER,
        PathStyle::Pointed => TEXT,
        PathStyle::Offered | PathStyle::Travelled | PathStyle::Beside | PathStyle::Trail => PLAYER,
    }
}

pub fn key(key: Key) -> Color32 {
    const COLOURS: [[u8; 3]; 4] = [[255, 104, 128], [250, 226, 74], [186, 134, 255], [255, 146, 56]];
    let [red, green, blue] = COLOURS[key.index()];
    Color32::from_rgb(red, green, blue)
}

/// The water that carries a key, darker than the key so that it still shows.
pub fn wave(carried: Key) -> Color32 {
    key(carried).lerp_to_gamma(WELL, 0.38)
}

/// The outline that a key and its door share, within a circle of radius 1: a ring, a triangle, a square, a star.
pub fn key_symbol(key: Key) -> Vec<Vec2> {
    let (corners, first, inner): (u8, f32, f32) =
        [(12, 0.0, 0.92), (3, 0.0, 1.15), (4, 0.125, 1.1), (8, 0.0, 0.45)][key.index()];
    let outer = if inner < 0.5 { 1.25 } else { inner };
    (0..corners)
        .map(|corner| {
            let angle = (f32::from(corner) / f32::from(corners) + first) * TAU;
            vec2(angle.sin(), -angle.cos()) * if corner % 2 == 0 { outer } else { inner }
        })
        .collect()
}

pub fn tile(tile: Tile) -> Color32 {
    match tile {
        Tile::Rock => ThemePalette::of(Theme::default()).wall,
        Tile::Air => ThemePalette::of(Theme::default()).ground,
        Tile::Start => PLAYER,
        Tile::Exit => EXIT,
        Tile::Key(which) | Tile::Door(which) => key(which),
        Tile::Portal(portal) => {
            rgb([0xF070E8, 0x9C8CFF, 0xA8C830, 0x40D8C0, 0xFF9878, 0xF0F0FF, 0xC08850, 0xC8F0FF, 0xD04890]
                [portal.index()])
        }
        Tile::Minotaur => MINOTAUR,
        Tile::Boulder => BOULDER,
        Tile::Gate { .. } | Tile::Lever | Tile::Plate => MECHANISM,
        Tile::Current(_) => Color32::from_rgb(110, 170, 255),
        Tile::Pit => Color32::from_rgb(255, 104, 72),
    }
}

/// A place's colours: bright ground, darker rock, and a sky in a hue that the rock does not share.
#[derive(Clone, Copy)]
pub struct ThemePalette {
    pub accent: Color32,
    pub ground: Color32,
    pub wall: Color32,
    /// What the dark comes to: under a floor, and far down a passage.
    pub shade: Color32,
    /// Above the puzzle, behind it and below it.
    pub sky: [Color32; 3],
    /// What fills some joints of the stone: moss, frost or lava.
    pub seam: Color32,
}

impl ThemePalette {
    pub fn of(theme: Theme) -> Self {
        let colours = match theme {
            Theme::Sandstone => [0xD8B890, 0xF4E6C8, 0x644458, 0x1C1424, 0x0C1438, 0x5C8CD0, 0x28183C, 0x2A2018],
            Theme::Moss => [0xA8DC78, 0xF6E8CC, 0x4C6C84, 0x0C1A22, 0x1E4636, 0x64C0B8, 0x1C2860, 0x3C7430],
            Theme::Frost => [0xB4CCFF, 0xE8F2FC, 0x304878, 0x10163A, 0x1C2064, 0xF8B8A8, 0x3C3C88, 0xA8CCF8],
            Theme::Ember => [0xFF9068, 0xF0E6D0, 0x404666, 0x1C0E1A, 0x30102E, 0x9C382C, 0xFF8028, 0xFF5A1C],
            Theme::Labyrinth => [0xD0A8F8, 0xF2E8D4, 0x2E5E64, 0x140E20, 0x1A1038, 0xA068C8, 0x241440, 0xC8A450],
            Theme::Tower => [0xFFE0A8, 0xFAF2DE, 0x8A6C58, 0x2C2434, 0x1C4488, 0x78B8EC, 0x4C6C98, 0x5C8840],
        };
        let [accent, ground, wall, shade, above, behind, below, seam] = colours.map(rgb);
        Self { accent, ground, wall, shade, sky: [above, behind, below], seam }
    }

    /// What a passage fades into, in first person.
    pub fn gloom(&self) -> Color32 {
        self.shade.lerp_to_gamma(self.sky[1], 0.15)
    }
}
