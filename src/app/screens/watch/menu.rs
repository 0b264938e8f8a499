//! The one menu, which has all that the screen leaves out.

use bevy_egui::egui::{self, Ui};

use crate::{
    app::{
        art::palette::ROUTE,
        flood::Playback,
        state::Action,
        widgets::{Button, Controls, icon},
    },
    say,
};

const LINE_HEIGHT: f32 = 26.0;

pub(super) fn show(
    ui: &mut Ui,
    playback: &Playback,
    is_following: bool,
    shows_facts: &mut bool,
    controls: &mut Controls,
) {
    let button = ui.add(Button::new(icon::DOTS_THREE, say::watch::more()));
    egui::Popup::menu(&button).align(egui::RectAlign::TOP_END).gap(6.0).show(|ui| {
        ui.set_width(230.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        let showing = playback.showing;
        let mut line = |ui: &mut Ui, label, is_lit, action| {
            controls.button(ui, Button::new("", label).lit(is_lit, ROUTE).row(ui, LINE_HEIGHT), action);
        };
        if is_following {
            line(ui, say::watch::watch_the_search(), false, Action::ShowSearch);
        } else {
            line(ui, say::watch::water(), !showing.water_hidden, Action::ToggleWater);
            line(ui, say::watch::minutes_on_the_cells(), showing.numbers, Action::ToggleNumbers);
            line(ui, say::watch::all_shortest_routes(), showing.all_routes, Action::ToggleAllRoutes);
            line(ui, say::watch::one_cell_at_a_time(), showing.by_step, Action::ToggleUnit);
        }
        line(ui, say::watch::hide_the_answer(), showing.answer_hidden, Action::ToggleAnswer);
        ui.separator();
        line(ui, say::watch::compare_four_searches(), playback.comparing, Action::ToggleCompare);
        if ui
            .add(Button::new("", say::watch::count_routes_and_exits()).lit(*shows_facts, ROUTE).row(ui, LINE_HEIGHT))
            .clicked()
        {
            *shows_facts ^= true;
        }
        line(ui, say::watch::present_to_a_class(), false, Action::TogglePresenting);
        line(ui, say::common::export(), false, Action::Export);
    });
}
