//! The layout of the editor, which has a side panel and a strip along the bottom.

use bevy_egui::{
    egui,
    egui::{Rect, Ui},
};

use super::toolbar::{TOOLBAR_HEIGHT, menu_button, mode_switch, toolbar, view_switch};
use crate::{
    app::{
        state::View,
        widgets::{Controls, GAP, card},
    },
    game::Screen,
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct PanelLayout {
    toolbar: Rect,
    pub panel: Rect,
    pub bottom_strip: Rect,
    pub free: Rect,
}

impl PanelLayout {
    pub fn new(screen: Rect) -> Self {
        const MARGIN: f32 = 9.0;
        let width = (screen.width() * 0.2 + 76.0).clamp(256.0, 380.0).round();
        let inside = screen.shrink(MARGIN);
        let panel = inside.with_min_x(inside.right() - width);
        let beside = inside.with_max_x(panel.left() - 2.0 * MARGIN);
        let toolbar = beside.with_min_x(screen.left() + GAP).with_max_y(screen.top() + GAP + TOOLBAR_HEIGHT);
        let bottom_strip = beside.with_min_y(beside.bottom() - 30.0);
        let free = Rect::from_x_y_ranges(screen.left()..=panel.left() - MARGIN, toolbar.bottom()..=bottom_strip.top());
        Self { toolbar, panel, bottom_strip, free }
    }

    /// Takes a strip off the top of the free space, for a second line of buttons.
    pub fn take_strip(&mut self) -> Rect {
        let top = self.toolbar.bottom() + 6.0;
        let strip = Rect::from_x_y_ranges(self.toolbar.x_range(), egui::Rangef::new(top, top + 30.0));
        self.free.min.y = strip.bottom();
        strip
    }

    pub fn panel<R>(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        card(ui, self.panel, if self.panel.width() < 300.0 { 12.0 } else { 16.0 }, contents)
    }

    pub fn toolbar(&self, ui: &mut Ui, screen: Screen, view: Option<View>, controls: &mut Controls) {
        toolbar(ui, |ui| {
            menu_button(ui, controls);
            mode_switch(ui, screen.mode(), controls);
            view_switch(ui, View::all_in(screen.mode(), false), view, controls);
        });
    }
}
