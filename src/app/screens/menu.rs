//! The title screen: the list of levels, with a live dungeon beside it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, ScrollArea, UiBuilder},
};

use super::{Enter, Mode, Screen};
use crate::app::{
    input::Action,
    library::{Choice, Current, Library},
    palette::*,
    solution::Solution,
    ui::{
        Layer,
        chrome::Desk,
        controls::Controls,
        gestures::gestures,
        icon,
        labels::Labels,
        theme::{GAP, bold},
        widgets::{Button, caption, card, remark, text, title, verdict},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_menu.in_set(Layer::Screen).run_if(|screen: Res<Screen>| screen.menu_open),
    );
}

fn show_menu(
    mut desk: Desk,
    labels: Labels,
    library: Res<Library>,
    current: Res<Current>,
    solution: Res<Solution>,
) -> Result {
    let ui = &mut desk.open("menu")?;
    let screen = ui.max_rect();
    let panel = screen.shrink(GAP).with_max_x(screen.left() + 300.0);
    let free = screen.with_min_x(panel.right()).with_max_y(screen.bottom() - 84.0);
    desk.leave_free(ui, free);
    labels.show(ui, desk.stage.size());

    let mut controls = Controls::new(&desk.bindings, None);
    card(ui, panel, 16.0, |ui| {
        ui.label(text("Undercroft", bold(22.0), PLAYER));
        remark(ui, "Find the way out of a dungeon of cubes.");
        controls.button(ui, Button::new(icon::PLAY, "Play").lit(true, PLAYER).row(ui, 34.0), Action::Play);
        controls.button(ui, Button::new(icon::FOLDER_OPEN, "Open…").row(ui, 34.0), Action::Open);
        controls.button(ui, Button::new(icon::SIGN_OUT, "Quit").row(ui, 34.0), Action::Quit);
        ScrollArea::vertical().show(ui, |ui| {
            for pack in library.opened.iter().chain(&library.packs) {
                ui.add_space(8.0);
                caption(ui, &pack.name);
                for (index, entry) in pack.entries.iter().enumerate() {
                    if ui.add(Button::new("", &entry.title).row(ui, 30.0)).clicked() {
                        desk.commands.trigger(Enter(Choice { pack: pack.clone(), index }, Mode::Play));
                    }
                }
            }
        });
    });
    let under = egui::Rect::from_min_max(free.left_bottom(), screen.max);
    ui.scope_builder(UiBuilder::new().max_rect(under).layout(egui::Layout::top_down(egui::Align::Center)), |ui| {
        title(ui, &current.entry().title);
        verdict(ui, solution.answer());
    });
    controls.apply(&mut desk.commands);
    gestures(ui, "scene", free)
        .into_iter()
        .filter_map(|gesture| gesture.steer())
        .for_each(|steer| desk.commands.trigger(steer));
    Ok(())
}
