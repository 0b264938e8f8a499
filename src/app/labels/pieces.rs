//! Each piece as the player is told of it: a picture, a name and a rule.

use bevy_egui::{
    egui,
    egui::{Sense, Ui},
};

use crate::{
    app::{
        art::{
            Portrait, paint_portrait,
            palette::{MUTED, TEXT},
        },
        widgets::{bold, regular, text},
    },
    dungeon::Tile,
};

pub(crate) struct PieceWords {
    pub name: &'static str,
    /// Its rule in a few words, to follow its name.
    pub brief: &'static str,
    pub rule: &'static str,
}

pub(crate) fn describe(piece: Portrait) -> PieceWords {
    let [name, brief, rule] = match piece {
        Portrait::WayUp => ["Ladder", "leads up a floor", "Leads to the hole straight above it, on the next floor."],
        Portrait::WayDown => [
            "Hole",
            "leads down a floor",
            "You never fall, but heavy things do, unless a shut gate or another heavy thing is below. That then shows in the hole.",
        ],
        Portrait::Of(tile) | Portrait::Bare(tile) => words_for(tile),
    };
    PieceWords { name, brief, rule }
}

fn words_for(tile: Tile) -> [&'static str; 3] {
    match tile {
        Tile::Rock => ["Rock", "cannot be entered", "Cannot be entered."],
        Tile::Air => ["Air", "open ground", "Air over air is a way up and down."],
        Tile::Start => ["Start", "where you begin", "You are the lantern. Each move takes a minute."],
        Tile::Exit => ["Exit", "the way out", "Step onto it to escape. Nothing heavy can enter it."],
        Tile::Key(_) => ["Key", "opens the door with its symbol", "Step onto it to pick it up. You keep it."],
        Tile::Door(_) => [
            "Door",
            "needs its key, and stops heavy things",
            "Opens to the key with its symbol. Nothing heavy can enter it, even then.",
        ],
        Tile::Portal(_) => [
            "Portal",
            "sends you to the one with its number",
            "Puts you on the other portal with its number, in the same minute. Nothing heavy can enter it.",
        ],
        Tile::Current(_) => [
            "Current",
            "carries you the way it flows",
            "Carries you the way it flows, a minute a cell. Where there is a minotaur you take each step yourself. Heavy things ignore it.",
        ],
        Tile::Pit => [
            "Pit",
            "can be left only downward",
            "Entered from any side, and left only downward. To heavy things it is a hole.",
        ],
        Tile::Minotaur => [
            "Minotaur",
            "two steps for each of yours, east or west first",
            "On your floor he takes two steps for each of yours: toward you east or west if he can, otherwise north or south. He falls down holes and never climbs. Hoofprints show where he goes if you wait.",
        ],
        Tile::Boulder => [
            "Boulder",
            "walk into it, or drag it, to push it",
            "Walk into it, or drag it, to push it. It cannot be pulled, and it falls down holes.",
        ],
        Tile::Gate { .. } => [
            "Gate",
            "worked by a lever or by plates",
            "Some start shut and some open, and they all swap together, before anything falls. A gate never shuts on anything, and a shut one bears weight.",
        ],
        Tile::Lever => {
            ["Lever", "step on it to swap the gates", "Stepping onto it swaps the gates. Heavy things do not pull it."]
        }
        Tile::Plate => [
            "Plate",
            "swaps the gates while every plate has a weight on it",
            "The gates swap for as long as every plate has you or something heavy on it.",
        ],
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
