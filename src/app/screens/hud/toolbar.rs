//! The top left corner of every screen: the menu button, and the switches for the mode and the view.

use bevy_egui::egui::{self, Rect, Ui};

use crate::{
    app::{
        art::palette::*,
        state::{Action, View},
        widgets::{Button, Controls, GAP, icon, strip},
    },
    game::{Mode, Navigation},
    say,
};

pub(super) const TOOLBAR_HEIGHT: f32 = 36.0;

/// Lays out some buttons from the corner, and returns what they cover.
pub(crate) fn toolbar(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) -> Rect {
    let inside = ui.max_rect().shrink(GAP);
    let mut line = strip(ui, inside.with_max_y(inside.top() + TOOLBAR_HEIGHT), false);
    line.spacing_mut().item_spacing.x = 8.0;
    contents(&mut line);
    line.min_rect()
}

pub(crate) fn menu_button(ui: &mut Ui, controls: &mut Controls) {
    round_button(ui, icon::LIST, say::common::menu(), controls);
}

/// The button in the corner, which does what Esc does.
pub(crate) fn round_button(ui: &mut Ui, glyph: &str, name: &str, controls: &mut Controls) {
    let button = Button::new(glyph, name).icon_only(true).floating(TOOLBAR_HEIGHT).width(TOOLBAR_HEIGHT);
    controls.button(ui, button, Action::Go(Navigation::Menu));
}

pub(crate) fn back_button(ui: &mut Ui, controls: &mut Controls) {
    controls.button(
        ui,
        Button::new(icon::ARROW_LEFT, say::common::back()).floating(TOOLBAR_HEIGHT),
        Action::Go(Navigation::Menu),
    );
}

pub(crate) fn mode_switch(ui: &mut Ui, current: Mode, controls: &mut Controls) {
    egui::Frame::new().fill(CARD).corner_radius(18).inner_margin(3).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for mode in Mode::ALL {
            let action = Action::Go(Navigation::Switch(mode));
            let purpose = match mode {
                Mode::Play => say::hud::play_this_level(),
                Mode::Edit => say::common::edit_this_level(),
                Mode::Watch => say::hud::watch_the_search(),
            };
            let key = controls.key(action).map(|key| format!("  ({key})")).unwrap_or_default();
            let button = Button::new("", mode.name()).lit(mode == current, PLAYER).floating(TOOLBAR_HEIGHT - 6.0);
            if ui.add(button.width(62.0)).on_hover_text(format!("{purpose}{key}")).clicked() {
                controls.asked.push(action);
            }
        }
    });
}

/// `current` is none while something else stands in the scene's place.
pub(crate) fn view_switch(ui: &mut Ui, all: &[View], current: Option<View>, controls: &mut Controls) {
    let name = current.map_or(say::hud::view(), View::name);
    let button =
        ui.add(Button::new(icon::EYE, name).floating(TOOLBAR_HEIGHT)).on_hover_text(say::hud::choose_the_view());
    egui::Popup::menu(&button).gap(4.0).show(|ui| {
        ui.set_width(170.0);
        let next = current.map(|view| view.next_among(all));
        for &view in all {
            let key = controls.key(Action::NextView).filter(|_| Some(view) == next);
            let line = Button::new("", view.name()).key(key).lit(Some(view) == current, PLAYER).row(ui, 30.0);
            controls.button(ui, line, Action::ShowView(view));
        }
    });
}
