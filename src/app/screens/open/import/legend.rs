//! Each symbol of a drawing with its meaning, and a choice of meaning for one of them.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        art::palette::*,
        widgets::{Button, remark},
    },
    dungeon::Tile,
    formats::{Symbol, printable},
    say::{self, Said},
    store::Reading,
};

pub(super) fn show(ui: &mut Ui, reading: &mut Reading, chosen: &mut Option<Symbol>) {
    let mut entries = reading.legend();
    entries.retain(|(symbol, ..)| matches!(symbol, Symbol::Written(_) | Symbol::Word(_) | Symbol::Empty));
    let Some(&(rarest, ..)) = entries.last() else { return };
    let name = |symbol| printable(&Symbol::to_string(&symbol).replace('`', " "));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.set_row_height(30.0);
        for &(symbol, meaning) in &entries {
            let label = format!("{} = {}", name(symbol), meaning.words());
            if ui.add(Button::new("", &label).lit(symbol == chosen.unwrap_or(rarest), ROUTE)).clicked() {
                *chosen = Some(symbol);
            }
        }
        ui.add_space(14.0);
        let symbol = chosen.unwrap_or(rarest);
        remark(ui, say::open::make_symbol(name(symbol)));
        for tile in [Tile::Rock, Tile::Air, Tile::Start, Tile::Exit] {
            let is_so = entries.contains(&(symbol, tile));
            if ui.add(Button::new("", &tile.words()).lit(is_so, ROUTE)).clicked() {
                reading.set_meaning(symbol, tile);
            }
        }
    });
}
