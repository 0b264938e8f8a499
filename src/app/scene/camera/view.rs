//! Between the world and the screen, for labels, picking and culling.

use bevy::prelude::*;
use bevy_egui::{
    egui,
    egui::{Pos2, pos2},
};

use crate::app::scene::stacking::NamePlaces;

/// The window as the panels see it, in points.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub screen: egui::Rect,
    /// What the panels leave free. The dungeon is framed in this.
    pub free: egui::Rect,
    pub pixels_per_point: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        let screen = egui::Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 720.0));
        Self { screen, free: screen, pixels_per_point: 1.0 }
    }
}

#[derive(Resource, Clone, Copy, Debug, Default)]
pub(crate) struct CameraView {
    pub position: Vec3,
    pub rotation: Quat,
    /// What it looks at, which lies in the middle of the free part of the screen.
    pub focus: Vec3,
    /// The corners, as columns and rows, of the part of each floor that is on show.
    pub region: [Vec2; 2],
    /// Where floors are too large to read at once, the corners of the part around the player to which they are cut.
    pub surroundings: Option<[Vec2; 2]>,
    pub names: NamePlaces,
    /// The floor runs on well beyond the screen.
    pub is_close: bool,
    /// Some of the floor lies beyond the screen or is cut away, before anyone zooms.
    pub is_cropped: bool,
    /// It no longer faces the way that it began.
    pub is_turned: bool,
    /// In points.
    pub focal_length: f32,
    pub viewport: Viewport,
}

impl CameraView {
    /// With x to the right, y down and z ahead.
    fn to_view(self, world: Vec3) -> Vec3 {
        self.rotation.inverse() * (world - self.position) * vec3(1.0, -1.0, -1.0)
    }

    /// Whether it shows only the player's surroundings.
    pub fn is_near(&self) -> bool {
        self.is_close || self.surroundings.is_some()
    }

    /// Whether a point of the grid is in the part of its floor that is drawn.
    pub fn keeps(&self, grid: Vec3) -> bool {
        self.surroundings.is_none_or(|[low, high]| Rect::from_corners(low, high).contains(grid.xz()))
    }

    pub fn to_screen(self, world: Vec3) -> Option<Pos2> {
        let view = self.to_view(world);
        (view.z > 0.05).then(|| self.viewport.free.center() + egui::vec2(view.x, view.y) * self.focal_length / view.z)
    }

    /// A place on screen, or for what is behind the eye a place far off in its direction.
    pub fn toward(self, world: Vec3) -> Pos2 {
        let view = self.to_view(world);
        // Up the screen means ahead, so nothing behind is shown that way.
        let way = vec2(view.x, view.y.max(0.0)).normalize_or(Vec2::Y) * 1e4;
        self.to_screen(world).unwrap_or(self.viewport.free.center() + egui::vec2(way.x, way.y))
    }

    /// The size on screen of one unit at `world`.
    pub fn scale_at(self, world: Vec3) -> f32 {
        self.focal_length / self.to_view(world).z.max(0.05)
    }

    /// Whether any of a sphere may be on screen.
    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        let view = self.to_view(centre);
        let edges = self.viewport.screen.translate(-self.viewport.free.center().to_vec2()) / self.focal_length;
        let beyond = |across: f32, slope: f32| (across - slope * view.z) / slope.hypot(1.0) > radius;
        !(beyond(view.x, edges.max.x)
            || beyond(-view.x, -edges.min.x)
            || beyond(view.y, edges.max.y)
            || beyond(-view.y, -edges.min.y))
    }

    /// Where the line of sight through a point of the screen meets the level plane at `height`.
    pub fn to_plane(self, point: Pos2, height: f32) -> Option<Vec3> {
        let across = (point - self.viewport.free.center()) / self.focal_length;
        let sight = self.rotation * vec3(across.x, -across.y, -1.0);
        let distance = (height - self.position.y) / sight.y;
        (distance.is_finite() && distance > 0.0).then(|| self.position + sight * distance)
    }

    /// The angle from north to where it faces, clockwise seen from above.
    pub fn heading(self) -> f32 {
        -self.rotation.to_euler(EulerRot::YXZ).0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_on_the_ground_is_found_again_from_the_screen() {
        let rotation = Quat::from_euler(EulerRot::YXZ, -0.3, -0.9, 0.0);
        let eye = CameraView { position: rotation * Vec3::Z * 20.0, rotation, focal_length: 900.0, ..default() };
        let point = vec3(3.0, 0.0, -2.0);
        assert!(eye.to_plane(eye.to_screen(point).unwrap(), 0.0).unwrap().distance(point) < 1e-3);
        assert!((eye.heading() - 0.3).abs() < 1e-5);
        assert!(eye.sees(point, 0.1) && !eye.sees(vec3(90.0, 0.0, 0.0), 1.0));
    }

    #[test]
    fn what_is_behind_the_eye_is_pointed_to_the_way_that_it_lies() {
        let way = |pitch: f32, world: Vec3| {
            let eye = CameraView {
                rotation: Quat::from_rotation_x(pitch),
                position: Vec3::Y * 10.0,
                focal_length: 900.0,
                ..default()
            };
            (eye.toward(world) - eye.viewport.free.center()).normalized()
        };
        let far_south = way(-0.9, vec3(20.0, 0.0, 200.0));
        assert!(far_south.y > 0.95 && far_south.x > 0.0, "{far_south}");
        assert_eq!(way(0.0, vec3(-3.0, 11.0, 9.0)), -egui::Vec2::X);
    }
}
