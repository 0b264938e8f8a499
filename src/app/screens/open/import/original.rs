//! The text or the picture that a maze was read from, fitted to a pane.

use bevy_egui::{
    egui,
    egui::{Align2, Color32, ColorImage, FontId, Rect, TextureHandle, TextureOptions, Ui, vec2},
};

use crate::{
    app::art::{WHOLE_TEXTURE, palette::*},
    formats::{Original, printable},
};

#[derive(Default)]
pub(super) struct OriginalPane {
    texture: Option<TextureHandle>,
}

impl OriginalPane {
    pub fn show(&mut self, ui: &Ui, pane: Rect, original: &Original) {
        let painter = ui.painter().with_clip_rect(pane);
        painter.rect_filled(pane, 8.0, WELL);
        let room = pane.shrink(8.0);
        match original {
            Original::Picture(picture, _) => {
                let Some(image) = &picture.preview else { return };
                let texture = self.texture.get_or_insert_with(|| {
                    let pixels =
                        ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], image);
                    // Enlarged, a small picture stays sharp, and a larger one keeps the width of its lines.
                    let magnification =
                        if image.width() < 100 { egui::TextureFilter::Nearest } else { egui::TextureFilter::Linear };
                    ui.ctx().load_texture(
                        "original",
                        pixels,
                        TextureOptions { magnification, ..TextureOptions::LINEAR },
                    )
                });
                let size = texture.size_vec2();
                let rect = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
                painter.rect_filled(rect, 0.0, Color32::WHITE);
                painter.image(texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
            }
            Original::Text(text) => {
                // On paper, so that walls are dark on both sides.
                painter.rect_filled(room, 4.0, TEXT);
                // Of a text that would be too small to make out, the top left corner shows.
                const SMALLEST: f32 = 4.0;
                let most = room.size() / vec2(0.6, 1.16) / SMALLEST;
                let line =
                    |line: &str| printable(&line.replace('\t', " ").chars().take(most.x as usize).collect::<String>());
                let lines: Vec<String> = text.trim_matches('\n').lines().take(most.y as usize).map(line).collect();
                let extent = vec2(
                    lines.iter().map(|line| line.chars().count()).max().unwrap_or(1) as f32 * 0.61,
                    lines.len() as f32 * 1.17,
                );
                let size = (room.size() / extent).min_elem().clamp(SMALLEST, 26.0).floor();
                painter.text(room.center(), Align2::CENTER_CENTER, lines.join("\n"), FontId::monospace(size), WELL);
            }
        }
    }
}
