//! Each piece as the player is told of it: a picture, a name and a rule.

use bevy_egui::egui::{self, Color32, Painter, Rect, Sense, TextureHandle, TextureOptions, Ui};

use super::{bold, regular, text};
use crate::{
    app::{
        base::palette::{MUTED, TEXT},
        ui::WHOLE_TEXTURE,
        view::Portrait,
    },
    dungeon::Tile,
};

/// Its name, its rule in a few words, and its rule in full.
pub fn describe(piece: Portrait) -> [&'static str; 3] {
    let (Portrait::Of(tile) | Portrait::Bare(tile)) = piece else {
        return match piece {
            Portrait::WayUp => {
                ["Way up", "Leads up a floor", "Leads to the hole straight above it, on the next floor."]
            }
            _ => [
                "Hole",
                "Leads down a floor",
                "You never fall, but heavy things do, unless a shut gate or another heavy thing is below.",
            ],
        };
    };
    match tile {
        Tile::Rock => ["Rock", "Cannot be entered", "Cannot be entered."],
        Tile::Air => ["Air", "Open ground", "Air over air is a way up and down."],
        Tile::Start => ["Start", "You", "You are the lantern. Each move takes a minute."],
        Tile::Exit => ["Exit", "The way out", "Step onto it to escape. Nothing heavy can enter it."],
        Tile::Key(_) => ["Key", "Opens its door", "Picked up on entering, and kept."],
        Tile::Door(_) => [
            "Door",
            "Needs its key. Only you fit",
            "Opens to the key with its symbol. Nothing heavy can enter it, even then.",
        ],
        Tile::Portal(_) => [
            "Portal",
            "To its twin. Only you fit",
            "Puts you on the twin with its number, in the same minute. Nothing heavy can enter it.",
        ],
        Tile::Current(_) => [
            "Current",
            "Carries you, and only you",
            "Carries you the way it flows, a minute a cell. Where there is a minotaur you take each step yourself. Heavy things ignore it.",
        ],
        Tile::Pit => {
            ["Pit", "Only leads down", "Entered from any side, and left only downward. To heavy things it is a hole."]
        }
        Tile::Minotaur => [
            "Minotaur",
            "Two steps, east–west first",
            "He sleeps until you are on his floor. Then he takes two steps for each of yours: toward you east or west if he can, otherwise north or south. He is heavy: he falls down shafts and never climbs. Hoofprints show where he goes if you wait.",
        ],
        Tile::Boulder => [
            "Boulder",
            "Push it, or drop it",
            "Walk into it to push it, one at a time and never up or down. It falls down shafts.",
        ],
        Tile::Gate { .. } => [
            "Gate",
            "All swap at once",
            "Some start shut and some open, and they always swap together. A gate never shuts on anything, and a shut one bears weight.",
        ],
        Tile::Lever => ["Lever", "Swaps the gates", "Stepping onto it swaps the gates. Heavy things do not pull it."],
        Tile::Plate => [
            "Plate",
            "Hold all down: gates move",
            "The gates are swapped for as long as every plate has you or something heavy on it. That cancels a thrown lever.",
        ],
    }
}

pub fn paint_portrait(painter: &Painter, rect: Rect, piece: Portrait, opacity: f32) {
    // The graphics device cannot take a texture with no pixels.
    let (context, side) = (painter.ctx(), (rect.width() * painter.pixels_per_point()).round().max(1.0) as usize);
    let id = egui::Id::new((piece, side));
    let texture = context.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let made = context.load_texture("piece", piece.picture(side), TextureOptions::LINEAR);
        context.data_mut(|data| data.insert_temp(id, made.clone()));
        made
    });
    let place = Rect::from_min_size(rect.min.round(), rect.size());
    painter.image(texture.id(), place, WHOLE_TEXTURE, Color32::WHITE.gamma_multiply(opacity));
}

/// A picture of this many points, with the piece's name and some words beside it.
pub fn piece_line(ui: &mut Ui, piece: Portrait, side: f32, words: &str) -> egui::Response {
    let line = ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(side * 0.12, 1.0);
        let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(side), Sense::hover());
        paint_portrait(ui.painter(), rect, piece, 1.0);
        ui.vertical(|ui| {
            ui.add_space((side - if words.is_empty() { 14.0 } else { 32.0 }) / 2.0);
            ui.add(
                egui::Label::new(text(describe(piece)[0], bold(if words.is_empty() { 12.0 } else { 13.0 }), TEXT))
                    .extend(),
            );
            if !words.is_empty() {
                ui.add(egui::Label::new(text(words, regular(12.0), MUTED)).wrap());
            }
        });
    });
    line.response
}
