//! The buttons that every timeline has.

use bevy_egui::egui::{self, Ui};

use super::{buttons::Button, controls::Controls, icon, parts::text, theme::regular};
use crate::{
    app::{
        art::palette::{MUTED, ROUTE},
        state::Action,
    },
    say,
};

pub(crate) fn transport(ui: &mut Ui, playing: bool, width: f32, controls: &mut Controls) {
    let play = if playing {
        Button::new(icon::PAUSE, say::present::pause())
    } else {
        Button::new(icon::PLAY, say::present::play())
    };
    controls.button(ui, play.lit(true, ROUTE).icon_only(width < 60.0).width(width), Action::PlayPause);
    for (glyph, label, action) in [
        (icon::SKIP_BACK, say::present::to_the_start(), Action::ToStart),
        (icon::CARET_LEFT, say::present::step_back(), Action::Step(-1)),
        (icon::CARET_RIGHT, say::present::step_on(), Action::Step(1)),
        (icon::SKIP_FORWARD, say::present::to_the_end(), Action::ToEnd),
    ] {
        controls.button(ui, Button::new(glyph, label).icon_only(true).width(28.0), action);
    }
}

/// For a `Ui` that fills from the right. `speed` is in doublings.
pub(crate) fn speed_buttons(ui: &mut Ui, speed: i32, controls: &mut Controls) {
    controls.button(
        ui,
        Button::new(icon::FAST_FORWARD, say::present::faster()).icon_only(true).width(28.0),
        Action::Speed(1),
    );
    let times = 1 << speed.unsigned_abs();
    ui.label(text(if speed < 0 { format!("1/{times}") } else { format!("{times}×") }, regular(12.5), MUTED));
    controls.button(
        ui,
        Button::new(icon::REWIND, say::present::slower()).icon_only(true).width(28.0),
        Action::Speed(-1),
    );
}

/// A stretch of the screen that is dragged along to move through time.
pub(crate) fn scrub_track(ui: &Ui, rect: egui::Rect, label: &str) -> egui::Response {
    let response = ui.interact(rect, egui::Id::new(label), egui::Sense::CLICK | egui::Sense::DRAG);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Slider, true, label));
    response.on_hover_cursor(egui::CursorIcon::ResizeHorizontal)
}
