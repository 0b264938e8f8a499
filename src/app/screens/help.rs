//! The help: what each piece does, and every key.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align, Layout, ScrollArea, Ui},
};

use crate::{
    app::{
        art::{Portrait, palette::TEXT},
        input::{Bindings, Scope, buttons_in},
        labels::{describe, piece_line},
        state::{Action, CurrentGame},
        widgets::{Layer, buttons, caption, choose, heading, icon, key_cap, modal, remark},
    },
    dungeon::Tile,
    game::Mode,
    say,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<HelpOpen>()
        .add_systems(EguiPrimaryContextPass, show_help.in_set(Layer::Dialogs).run_if(|open: Res<HelpOpen>| open.0))
        .add_observer(|action: On<Action>, mut open: ResMut<HelpOpen>| open.0 |= *action == Action::Help);
}

#[derive(Resource, Default)]
struct HelpOpen(bool);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum HelpTab {
    #[default]
    Pieces,
    Keys,
    Gamepad,
}

fn show_help(
    mut contexts: EguiContexts,
    mut open: ResMut<HelpOpen>,
    bindings: Res<Bindings>,
    game: Res<CurrentGame>,
    mut tab: Local<HelpTab>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let (closed, dismissed) = modal(context, "help", TEXT, 860.0, |ui| {
        heading(ui, icon::QUESTION, say::help::how_it_works(), TEXT);
        remark(ui, say::help::basics());
        choose(
            ui,
            &mut *tab,
            &[
                (HelpTab::Pieces, say::help::pieces()),
                (HelpTab::Keys, say::help::keys()),
                (HelpTab::Gamepad, say::help::gamepad()),
            ],
        );
        let height = (context.viewport_rect().height() - 240.0).min(440.0);
        ScrollArea::vertical()
            .id_salt(*tab as u8)
            .min_scrolled_height(height)
            .max_height(height)
            .auto_shrink(false)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing = egui::vec2(24.0, 2.0);
                ui.spacing_mut().interact_size.y = 21.0;
                match *tab {
                    HelpTab::Pieces => pieces(ui),
                    HelpTab::Keys => ui.columns(2, |columns| {
                        keys(&mut columns[0], game.mode().name(), Scope::In(game.mode()), &bindings);
                        keys(&mut columns[1], say::common::everywhere(), Scope::Everywhere, &bindings);
                    }),
                    HelpTab::Gamepad => ui.columns(2, |columns| {
                        for (ui, mode) in columns.iter_mut().zip([Mode::Play, Mode::Watch]) {
                            caption(ui, mode.name());
                            for (button, label) in buttons_in(mode) {
                                line(ui, label, &[button.into()]);
                            }
                        }
                        remark(&mut columns[1], say::help::gamepad_note());
                    }),
                }
            });
        buttons(ui, &[say::common::close()]).is_some() || ui.input(|input| input.key_pressed(egui::Key::F1))
    });
    open.0 = !closed && !dismissed;
    Ok(())
}

fn keys(ui: &mut Ui, title: &str, scope: Scope, bindings: &Bindings) {
    caption(ui, title);
    for (command, chords) in bindings.iter().filter(|(command, _)| command.scope == scope) {
        line(ui, (command.label)(), &Vec::from_iter(chords.iter().map(|chord| bindings.label(chord))));
    }
}

fn line(ui: &mut Ui, label: &str, keys: &[String]) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for key in keys.iter().rev() {
                key_cap(ui, key);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(egui::Label::new(label).truncate()));
        });
    });
}

fn pieces(ui: &mut Ui) {
    let of = |symbols: &[u8]| Vec::from_iter(symbols.iter().copied().filter_map(Tile::from_symbol).map(Portrait::Of));
    let ways = vec![Portrait::WayDown, Portrait::WayUp];
    let all = [of(b"SE"), ways, of(b"oaA1>L_+@M")].concat();
    let across = if ui.available_width() > 700.0 { 3 } else { 2 };
    ui.columns(across, |columns| {
        for (ui, list) in columns.iter_mut().zip(all.chunks(all.len().div_ceil(across))) {
            for &piece in list {
                piece_line(ui, piece, 60.0, describe(piece).rule);
                ui.add_space(6.0);
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::app::widgets::testing::harness;

    #[test]
    fn every_piece_is_explained() {
        let harness = harness((), |ui, ()| pieces(ui));
        for tile in (0..=255).filter_map(Tile::from_symbol).filter(|tile| !matches!(tile, Tile::Rock | Tile::Air)) {
            harness.get_by_label(describe(Portrait::Of(tile)).rule);
        }
    }
}
