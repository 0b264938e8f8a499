//! The labels that say where things are, where the picture alone cannot.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Rect};

use super::{
    Label, Labels,
    compass::{COMPASS_SIZE, paint_compass},
    placer::LabelSide,
};
use crate::{
    app::{
        art::{Portrait, WALL_HEIGHT, paint_portrait, palette::*},
        scene::{SceneView, ground_of},
        widgets::{GAP, icon},
    },
    dungeon::Tile,
    say::{self, Message},
};

/// More labelled marks than this would hide the level.
const MOST_MARKS: usize = 24;

impl Labels {
    /// All that every screen has. The lantern is called `player`.
    pub fn add_bearings(&mut self, scene: &SceneView, player: &str) {
        self.show_stand_ins(scene);
        self.show_compass(scene);
        self.name_marks(scene);
        // The sections of shafts go by the floors' names.
        if scene.plan.names_floors || (scene.plan.stacks_floors && scene.look_through.0) {
            self.name_stacked_floors(scene);
        }
        // A tube names its own ends.
        if scene.tube_drawn() == 0.0 {
            self.point_to_exit(scene);
            self.name_player(scene, player);
        }
    }

    /// For a screen that has no map to say which floor is in view.
    pub fn add_floor_in_view(&mut self, scene: &SceneView) {
        if !scene.plan.shows_every_floor && !scene.plan.names_floors {
            let words = say::common::floor(scene.plan.floor);
            let corner = self.painter.clip_rect().center_top();
            self.add(Label::new(corner, icon::STACK_SIMPLE, &words, TEXT).standing(LabelSide::Below));
        }
    }

    /// Pictures in place of what the scene cannot draw large enough.
    fn show_stand_ins(&mut self, scene: &SceneView) {
        let free = scene.camera.viewport.free;
        if scene.plan.is_inside {
            // The lantern is held out at the edge of the view, where its light comes from.
            let side = (free.height() / 120.0).round() * 48.0;
            let middle = egui::pos2(free.lerp_inside([0.74, 1.0]).x, free.bottom() - 0.2 * side);
            self.show_stand_in(middle, side, Tile::Start);
        } else if scene.plan.draws_air && scene.has_tiny_cells() {
            if let Some(at) = scene.beacons.0.first().and_then(|beacon| scene.on_screen(beacon.drawn_at, 0.4)) {
                self.show_stand_in(at, 40.0, Tile::Exit);
            }
            if let Some(at) = scene.actors.state.and(scene.on_screen(scene.actors.lantern.position, 0.4)) {
                self.show_stand_in(at, 36.0, Tile::Start);
            }
        }
    }

    pub fn show_stand_in(&mut self, middle: Pos2, side: f32, tile: Tile) {
        let place = Rect::from_center_size(middle, egui::Vec2::splat(side));
        paint_portrait(&self.painter, place, Portrait::Bare(tile), 1.0);
        self.kept_clear.push(place.scale_from_center(0.6));
    }

    fn show_compass(&mut self, scene: &SceneView) {
        if scene.camera.is_turned {
            let free = scene.camera.viewport.free;
            // It lies under the menu button.
            let corner = egui::pos2(free.left() + GAP, free.top().max(48.0) + GAP);
            let place = Rect::from_min_size(corner, egui::Vec2::splat(COMPASS_SIZE));
            paint_compass(&self.painter, place, scene.camera.heading());
            self.kept_clear.push(place);
        }
    }

    fn name_marks(&mut self, scene: &SceneView) {
        let labelled = scene.overlay.marks.iter().filter(|mark| mark.label.is_some() && scene.is_on_show(mark.cell));
        for mark in labelled.take(MOST_MARKS) {
            if let Some(words) = &mark.label.as_ref().map(Message::to_string)
                && let Some(at) = scene.cell_on_screen(mark.cell, WALL_HEIGHT + 0.2)
            {
                self.add(Label::new(at, "", words, mark_colour(mark.kind)));
            }
        }
    }

    fn name_stacked_floors(&mut self, scene: &SceneView) {
        let is_staggered = scene.layout.storeys.step.xz().length() > 0.1;
        let (side, way) = if is_staggered {
            (LabelSide::Below, egui::vec2(0.0, 0.9))
        } else {
            (LabelSide::Left, egui::vec2(-0.55, 0.0))
        };
        for (floor, places) in scene.plan.floors().zip(scene.camera.names) {
            let colour = if floor == scene.plan.floor { TEXT } else { MUTED };
            for place in places.into_iter().flatten() {
                let beside =
                    scene.on_screen(vec3(place.x, floor as f32, place.y), 0.0).map(|at| at + way * scene.scale());
                // A name that was brought in from beyond the edge would stand by the wrong floor.
                if let Some(beside) = beside.filter(|&beside| self.painter.clip_rect().contains(beside)) {
                    self.add(Label::new(beside, "", &say::common::floor(floor), colour).standing(side));
                }
            }
        }
    }

    /// An exit in plain sight speaks for itself.
    fn point_to_exit(&mut self, scene: &SceneView) {
        let Some(beacon) = scene.beacons.0.first() else { return };
        let lift = if scene.plan.is_inside { 1.2 } else { 0.5 };
        let at = scene.camera.toward(scene.layout.to_world(beacon.drawn_at) + Vec3::Y * lift);
        let is_near = ground_of(beacon.exit).distance(scene.actors.lantern.position) <= 2.5;
        let is_hidden = (scene.plan.is_inside || scene.plan.is_block) && !is_near;
        let is_out_of_view = !scene.is_on_show(beacon.exit) || !self.painter.clip_rect().contains(at);
        let is_reached = scene.actors.state.is_some_and(|state| state.cell == beacon.exit);
        if (is_hidden || is_out_of_view) && !is_reached {
            let seen_from = if scene.plan.draws_air { beacon.exit.floor } else { scene.plan.floor };
            self.add(Label::new(at, icon::DOOR_OPEN, &exit_in_words(beacon.exit.floor, seen_from), EXIT));
        }
    }

    /// The lantern speaks for itself unless it is a speck, or its floor is not on show.
    fn name_player(&mut self, scene: &SceneView, name: &str) {
        if scene.plan.is_inside {
            return;
        }
        let Some(state) = scene.actors.state else { return };
        let is_elsewhere = !scene.plan.floors().contains(&state.cell.floor);
        let words = match is_elsewhere {
            true => say::hud::name_and_floor(name, state.cell.floor),
            false if scene.has_tiny_cells() => name.into(),
            false => return,
        };
        if let Some(at) = scene.on_screen(scene.actors.lantern.position, 0.9) {
            self.add(Label::new(at, "", &words, PLAYER));
        }
    }
}

/// Where the exit is, seen from a floor.
pub(crate) fn exit_in_words(exit: u32, from: u32) -> String {
    let floors = exit.abs_diff(from);
    match exit.cmp(&from) {
        std::cmp::Ordering::Greater => say::hud::exit_above(floors),
        std::cmp::Ordering::Less => say::hud::exit_below(floors),
        std::cmp::Ordering::Equal => say::common::exit().into(),
    }
}
