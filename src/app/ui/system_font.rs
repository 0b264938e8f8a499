//! Borrows a font from the system when a text needs one, as a name in Chinese does.

use std::{collections::HashSet, fs, path::PathBuf, process::Command};

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{
        self, FontData, FontFamily, LayerId,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    },
};

use super::{Layer, bold};
use crate::app::base::Activity;

/// Where fontconfig cannot be asked.
const WELL_KNOWN: [&str; 6] = [
    "/System/Library/Fonts/Hiragino Sans GB.ttc",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "C:\\Windows\\Fonts\\msyh.ttc",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
];
/// Each is megabytes, and a hostile name could ask for every script.
const MOST_SEARCHES: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, borrow_font.after(Layer::Dialogs));
}

/// The part of Unicode that a letter is from, if it lies beyond Latin, Greek and Cyrillic, which the program's own font has.
fn foreign_script(c: char) -> Option<u32> {
    match u32::from(c) {
        code if !c.is_alphabetic() || code < 0x530 || (0x1d00..0x2200).contains(&code) => None,
        0x3400..=0x9fff => Some(0x34),
        0xac00..=0xd7ff => Some(0xac),
        code => Some(code >> 8),
    }
}

#[derive(Default)]
struct Borrowed {
    scripts: HashSet<u32>,
    files: HashSet<PathBuf>,
}

/// Looks at what was really drawn, so no text can be missed.
fn borrow_font(mut contexts: EguiContexts, mut borrowed: Local<Borrowed>, mut activity: ResMut<Activity>) -> Result {
    let context = contexts.ctx_mut()?;
    let layers: Vec<LayerId> = context.memory(|memory| memory.layer_ids().chain([LayerId::background()]).collect());
    let wanted = context.graphics(|graphics| {
        let shapes = layers.iter().filter_map(|&layer| graphics.get(layer)).flat_map(|list| list.all_entries());
        let texts =
            shapes.filter_map(
                |entry| if let egui::Shape::Text(text) = &entry.shape { Some(text.galley.text()) } else { None },
            );
        let mut letters = texts.filter(|text| !text.is_ascii()).flat_map(str::chars);
        letters.find(|&c| {
            borrowed.scripts.len() < MOST_SEARCHES
                && foreign_script(c).is_some_and(|script| borrowed.scripts.insert(script))
        })
    });
    let Some((path, bytes)) = wanted.and_then(font_with).filter(|(path, _)| borrowed.files.insert(path.clone())) else {
        return Ok(());
    };
    let families = [FontFamily::Proportional, FontFamily::Monospace, bold(1.0).family]
        .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    context.add_font(FontInsert::new(&path.to_string_lossy(), FontData::from_owned(bytes), families.into()));
    activity.work_is_pending();
    Ok(())
}

fn font_with(letter: char) -> Option<(PathBuf, Vec<u8>)> {
    let asked =
        Command::new("fc-match").args(["--format=%{file}", &format!("sans:charset={:x}", u32::from(letter))]).output();
    let matched = asked.ok().and_then(|output| String::from_utf8(output.stdout).ok());
    matched.iter().map(String::as_str).chain(WELL_KNOWN).find_map(|path| {
        let is_outline_font =
            |bytes: &Vec<u8>| [b"ttcf", b"OTTO", b"\0\x01\0\0"].iter().any(|magic| bytes.starts_with(*magic));
        Some((path.into(), fs::read(path).ok().filter(is_outline_font)?))
    })
}
