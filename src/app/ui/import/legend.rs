//! Each symbol of a drawing, with a choice of what it means.

use bevy_egui::egui::{ComboBox, RichText, ScrollArea, Ui};

use crate::{
    app::base::palette::*,
    dungeon::Tile,
    formats::{Symbol, printable},
    store::Reading,
};

pub(super) fn show(ui: &mut Ui, reading: &mut Reading) {
    let mut entries = reading.legend();
    entries.retain(|(symbol, ..)| matches!(symbol, Symbol::Written(_) | Symbol::Empty));
    if entries.is_empty() {
        return;
    }
    ScrollArea::horizontal().id_salt("legend").show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            for (number, (symbol, _, meaning)) in entries.into_iter().enumerate() {
                match symbol {
                    Symbol::Written(c @ '!'..) => ui.label(
                        RichText::new(printable(&format!(" {c} ")))
                            .monospace()
                            .size(16.0)
                            .color(TEXT)
                            .background_color(WELL),
                    ),
                    other => ui.label(other.to_string()),
                };
                ui.colored_label(MUTED, "is");
                ComboBox::from_id_salt(("meaning", number)).width(62.0).selected_text(meaning.name()).show_ui(
                    ui,
                    |ui| {
                        for tile in [Tile::Rock, Tile::Air, Tile::Start, Tile::Exit] {
                            if ui.selectable_label(tile == meaning, tile.name()).clicked() {
                                reading.set_meaning(symbol, tile);
                            }
                        }
                    },
                );
                ui.add_space(14.0);
            }
        });
    });
}
