//! Borrows a font from the system when a text needs one, as a name in Chinese does.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass, egui,
    egui::{
        FontData, FontFamily, LayerId,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    },
};
use fontdb::{Database, FaceInfo};
use skrifa::MetadataProvider;

use super::{Layer, theme::bold};
use crate::app::engine::{Activity, Job};

/// Each is megabytes, and a hostile name could ask for every script.
const MOST_SEARCHES: usize = 12;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, borrow_font.after(Layer::Dialogs));
}

/// Whether a letter lies beyond Latin, Greek and Cyrillic, which the program's own font has.
fn is_foreign(letter: char) -> bool {
    let code = u32::from(letter);
    letter.is_alphabetic() && code >= 0x530 && !(0x1d00..0x2200).contains(&code)
}

#[derive(Default)]
struct Borrowed {
    /// Each letter is looked for by itself. A Korean or a Japanese font has only some of the Chinese ones.
    looked_for: HashSet<char>,
    search: Option<Job<Option<(String, FontData)>>>,
}

/// Looks at what was really drawn, so no text can be missed.
fn borrow_font(mut contexts: EguiContexts, mut borrowed: Local<Borrowed>, mut activity: ResMut<Activity>) -> Result {
    let context = contexts.ctx_mut()?;
    let layers: Vec<LayerId> = context.memory(|memory| memory.layer_ids().chain([LayerId::background()]).collect());
    let drawn: Vec<char> = context.graphics(|graphics| {
        let shapes = layers.iter().filter_map(|&layer| graphics.get(layer)).flat_map(|list| list.all_entries());
        let texts =
            shapes.filter_map(
                |entry| if let egui::Shape::Text(text) = &entry.shape { Some(text.galley.text()) } else { None },
            );
        texts.filter(|text| !text.is_ascii()).flat_map(str::chars).filter(|&letter| is_foreign(letter)).collect()
    });
    let is_missing = |letter: &char| {
        !borrowed.looked_for.contains(letter) && !context.fonts_mut(|fonts| fonts.has_glyph(&bold(12.0), *letter))
    };
    if borrowed.search.is_none()
        && borrowed.looked_for.len() < MOST_SEARCHES
        && let Some(letter) = drawn.into_iter().find(is_missing)
    {
        borrowed.looked_for.insert(letter);
        borrowed.search = Some(Job::unhurried(move |_| {
            let mut fonts = Database::new();
            fonts.load_system_fonts();
            font_with(letter, &fonts)
        }));
    }
    if borrowed.search.is_some() {
        activity.work_is_pending();
    }
    let Some((name, font)) = Job::finish(&mut borrowed.search).and_then(Result::ok).flatten() else { return Ok(()) };
    let families = [FontFamily::Proportional, FontFamily::Monospace, bold(1.0).family]
        .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    context.add_font(FontInsert::new(&name, font, families.into()));
    Ok(())
}

/// The name and the data of the plainest font that has an outline for the letter.
fn font_with(letter: char, fonts: &Database) -> Option<(String, FontData)> {
    let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
    faces.sort_by_key(|face| {
        (
            face.style != fontdb::Style::Normal,
            face.weight.0.abs_diff(400),
            face.post_script_name.contains("Serif"),
            face.monospaced,
        )
    });
    faces.into_iter().find_map(|face| {
        let with_letter = |bytes: &[u8], index| {
            let font = skrifa::FontRef::from_index(bytes, index).ok()?;
            // Apple's font of last resort claims every letter, and draws a box for it.
            font.outline_glyphs()
                .get(font.charmap().map(letter)?)
                .filter(|_| !face.post_script_name.contains("LastResort"))?;
            Some((face.post_script_name.clone(), FontData { index, ..FontData::from_owned(bytes.into()) }))
        };
        fonts.with_face_data(face.id, with_letter)?
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_that_is_borrowed_has_the_letter() {
        let mut fonts = Database::new();
        fonts.load_font_data(egui_phosphor::Variant::Regular.font_data().font.into());
        fonts.load_font_data(egui::FontDefinitions::default().font_data["Hack"].font.to_vec());
        assert_eq!(font_with('Ա', &fonts).map(|(name, _)| name).as_deref(), Some("Hack-Regular"));
        assert!(font_with('迷', &fonts).is_none());
    }
}
