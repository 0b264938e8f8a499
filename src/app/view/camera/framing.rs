//! How far away the camera stands to fit the dungeon in the free part of the screen.

use bevy::prelude::*;

use crate::{
    app::{
        model::View,
        view::layout::{EXPLODED_SIDE, Layout, WALL_HEIGHT},
    },
    dungeon::Size,
};

/// The points that a cell takes where the camera follows the player, and the most that it takes in a tiny level.
const CELL_SIZES: [f32; 2] = [42.0, 96.0];

/// A floor is shown whole if that leaves a cell this many points.
const LEAST_TO_FIT: f32 = 23.0;

/// The slice of a larger floor shows only this many rows and columns; the whole view shows the rest.
const SLICE_SIDE: f32 = 144.0;

/// The angle down and the angle round at which each view starts: facing north, turned a little to show depth.
pub(super) fn resting_angles(view: View) -> Vec2 {
    match view {
        View::Slice => vec2(0.17, 0.96),
        View::Exploded => vec2(0.3, 0.5),
        View::Whole => vec2(0.55, 0.5),
        View::FirstPerson => vec2(0.0, 0.16),
    }
}

pub(super) fn rotation(angles: Vec2) -> Quat {
    Quat::from_euler(EulerRot::YXZ, -angles.x, -angles.y, 0.0)
}

/// The part of each floor that is on show, around `followed`, as columns and rows.
pub(super) fn region(view: View, size: Size, followed: Vec2) -> [Vec2; 2] {
    let extent = uvec2(size.columns(), size.rows()).as_vec2();
    let most = match view {
        View::Slice => SLICE_SIDE,
        View::Exploded => EXPLODED_SIDE as f32,
        View::Whole | View::FirstPerson => return [Vec2::ZERO, extent],
    };
    // It moves in whole patches, which the scene builds in.
    let low = (((followed - most / 2.0) / 16.0).round() * 16.0)
        .clamp(Vec2::ZERO, (((extent - most) / 16.0).ceil() * 16.0).max(Vec2::ZERO));
    [low, (low + most).min(extent)]
}

/// The corners of what is worth seeing, in the world.
pub(super) fn bounds(view: View, layout: Layout, [from, to]: [Vec2; 2]) -> [Vec3; 2] {
    let (low, high) = match view {
        View::Slice => (layout.cut - (0.6 + layout.cut * 0.5).min(1.3), layout.cut + WALL_HEIGHT + 0.4),
        _ => (layout.lowest * layout.spacing - 0.3, layout.highest * layout.spacing + 0.9),
    };
    [vec3(from.x - 0.2, low, from.y - 0.2), vec3(to.x + 0.2, high, to.y + 0.2)]
}

/// The distance at which all of `bounds` fits within `room` points, seen from `angles`.
pub(super) fn distance_to_fit([low, high]: [Vec3; 2], angles: Vec2, room: Vec2, focal_length: f32) -> f32 {
    let to_view = rotation(angles).inverse();
    (0..8)
        .map(|corner| {
            let signs =
                Vec3::select(BVec3::new(corner & 1 == 0, corner & 2 == 0, corner & 4 == 0), Vec3::ONE, Vec3::NEG_ONE);
            let view = to_view * (signs * (high - low) / 2.0);
            view.z + (view.xy().abs() * focal_length / (room / 2.0)).max_element()
        })
        .fold(focal_length / CELL_SIZES[1], f32::max)
}

/// A floor too large to read at once is shown in part, around the player.
pub(super) fn resting_distance(view: View, fit: f32, focal_length: f32) -> f32 {
    match view {
        View::Slice if focal_length / fit < LEAST_TO_FIT => focal_length / CELL_SIZES[0],
        _ => fit,
    }
}
