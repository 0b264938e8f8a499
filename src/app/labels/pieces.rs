//! Each piece as the player is told of it: a picture, a name and a rule.

use bevy_egui::egui::{self, Sense, Ui};

use crate::{
    app::{
        art::{
            Portrait, paint_portrait,
            palette::{MUTED, TEXT},
        },
        widgets::{bold, regular, text},
    },
    dungeon::{Kind, Tile},
    say::{self, Said},
};

pub(crate) struct PieceWords {
    pub name: String,
    /// Its rule in a few words, to follow its name.
    pub brief: &'static str,
    pub rule: &'static str,
}

pub(crate) fn describe(piece: Portrait) -> PieceWords {
    let [brief, rule] = match piece {
        Portrait::WayUp => [say::pieces::ladder_brief(), say::pieces::ladder_rule()],
        Portrait::WayDown => [say::pieces::hole_brief(), say::pieces::hole_rule()],
        Portrait::Of(tile) | Portrait::Bare(tile) => words_for(tile),
    };
    let name = match piece {
        Portrait::WayUp => say::names::ladder(),
        Portrait::WayDown => say::names::hole(),
        Portrait::Of(tile) | Portrait::Bare(tile) => Kind::of(tile).map_or(tile.said(), |kind| kind.said()),
    };
    PieceWords { name: name.to_string(), brief, rule }
}

fn words_for(tile: Tile) -> [&'static str; 2] {
    match tile {
        Tile::Rock => [say::pieces::rock_brief(), say::pieces::rock_rule()],
        Tile::Air => [say::pieces::air_brief(), say::pieces::air_rule()],
        Tile::Start => [say::pieces::start_brief(), say::pieces::start_rule()],
        Tile::Exit => [say::pieces::exit_brief(), say::pieces::exit_rule()],
        Tile::Key(_) => [say::pieces::key_brief(), say::pieces::key_rule()],
        Tile::Door(_) => [say::pieces::door_brief(), say::pieces::door_rule()],
        Tile::Portal(_) => [say::pieces::portal_brief(), say::pieces::portal_rule()],
        Tile::Current(_) => [say::pieces::current_brief(), say::pieces::current_rule()],
        Tile::Pit => [say::pieces::pit_brief(), say::pieces::pit_rule()],
        Tile::Minotaur => [say::pieces::minotaur_brief(), say::pieces::minotaur_rule()],
        Tile::Boulder => [say::pieces::boulder_brief(), say::pieces::boulder_rule()],
        Tile::Gate { .. } => [say::pieces::gate_brief(), say::pieces::gate_rule()],
        Tile::Lever => [say::pieces::lever_brief(), say::pieces::lever_rule()],
        Tile::Plate => [say::pieces::plate_brief(), say::pieces::plate_rule()],
    }
}

/// A picture of this many points, with the piece's name and some words beside it.
pub(crate) fn piece_line(ui: &mut Ui, piece: Portrait, side: f32, words: &str) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(side * 0.12, 1.0);
        let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(side), Sense::hover());
        paint_portrait(ui.painter(), rect, piece, 1.0);
        ui.vertical(|ui| {
            ui.add(egui::Label::new(text(describe(piece).name, bold(13.0), TEXT)).extend());
            ui.add(egui::Label::new(text(words, regular(12.0), MUTED)).wrap());
        });
    });
}
