//! The sheet of keys and symbols.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align, Layout, ScrollArea, Sense, Ui},
};

use super::{Layer, buttons, caption, heading, icon, key_cap, modal, remark, symbols};
use crate::{
    app::{
        base::palette::{self, TEXT},
        input::{Bindings, Scope},
        model::{Action, CurrentGame},
    },
    dungeon::Tile,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<HelpOpen>()
        .add_systems(EguiPrimaryContextPass, show_help.in_set(Layer::Dialogs).run_if(|open: Res<HelpOpen>| open.0))
        .add_observer(|action: On<Action>, mut open: ResMut<HelpOpen>| open.0 |= *action == Action::Help);
}

#[derive(Resource, Default)]
struct HelpOpen(bool);

fn show_help(
    mut contexts: EguiContexts,
    mut open: ResMut<HelpOpen>,
    bindings: Res<Bindings>,
    game: Res<CurrentGame>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let (closed, dismissed) = modal(context, "help", TEXT, 860.0, |ui| {
        heading(ui, icon::QUESTION, "How it works", TEXT);
        remark(
            ui,
            "Each move takes a minute: north, south, east, west, up or down. Drag to turn, Shift-drag to pan, scroll or pinch to zoom.",
        );
        ScrollArea::vertical().max_height(context.viewport_rect().height() - 210.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(24.0, 2.0);
            ui.spacing_mut().interact_size.y = 21.0;
            ui.columns(3, |columns| {
                keys(&mut columns[0], game.mode().name(), Scope::In(game.mode()), &bindings);
                keys(&mut columns[1], "Everywhere", Scope::Everywhere, &bindings);
                legend(&mut columns[2]);
            });
        });
        buttons(ui, &["Close"]).is_some() || ui.input(|input| input.key_pressed(egui::Key::F1))
    });
    open.0 = !closed && !dismissed;
    Ok(())
}

fn keys(ui: &mut Ui, title: &str, scope: Scope, bindings: &Bindings) {
    caption(ui, title);
    ui.spacing_mut().item_spacing.x = 3.0;
    for (command, chords) in bindings.iter().filter(|(command, _)| command.scope == scope) {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                chords.iter().rev().for_each(|chord| key_cap(ui, &chord.to_string()));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(egui::Label::new(command.label).truncate())
                });
            });
        });
    }
}

fn legend(ui: &mut Ui) {
    caption(ui, "In the dungeon");
    ui.spacing_mut().item_spacing = egui::vec2(8.0, 5.0);
    let mut line = |words: &str, paint: &dyn Fn(&egui::Painter, egui::Rect)| {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(26.0), Sense::hover());
            ui.painter().rect_filled(rect, 4, palette::tile(Tile::Air).gamma_multiply(0.7));
            paint(ui.painter(), rect);
            ui.add(egui::Label::new(words).wrap());
        });
    };
    line("You, the lantern", &|painter, rect| symbols::player(painter, rect, None));
    line("Ladder: a way up", &|painter, rect| symbols::ways(painter, rect, [true, false], palette::UP));
    line("Hole: a way down", &|painter, rect| symbols::ways(painter, rect, [false, true], palette::UP));
    for (symbol, words) in [
        (b'E', "Exit"),
        (b'b', "Key: picked up and kept"),
        (b'B', "Door: needs its key"),
        (b'1', "Portal: leads to its twin"),
        (b'>', "Current: left one way only"),
        (b'o', "Pit: left only downward"),
    ] {
        line(words, &|painter, rect| {
            Tile::from_symbol(symbol).into_iter().for_each(|tile| symbols::tile(painter, rect, tile))
        });
    }
}
