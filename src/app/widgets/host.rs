//! Where the panels are drawn, and what they tell the scene of the room that they leave.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts,
    egui::{Rect, Ui},
};

use super::parts::root;
use crate::app::scene::{FloatingPanels, SceneHidden, Viewport};

/// A card that lay over the screen in the last frame, and is not the screen's own. The scene keeps clear of it too.
#[derive(Resource, Default)]
pub(crate) struct AsideCard(pub Option<Rect>);

#[derive(SystemParam)]
pub(crate) struct PanelHost<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    viewport: ResMut<'w, Viewport>,
    floating: ResMut<'w, FloatingPanels>,
    aside: ResMut<'w, AsideCard>,
    hidden: ResMut<'w, SceneHidden>,
}

impl PanelHost<'_, '_> {
    pub fn open(&mut self, name: &str) -> Result<Ui> {
        Ok(root(self.contexts.ctx_mut()?, name))
    }

    /// Leaves the scene out, because the panels cover it.
    pub fn cover_scene(&mut self) {
        self.hidden.set_if_neq(SceneHidden(true));
        self.floating.0.clear();
    }

    /// The same, with some panels that notices are to keep off.
    pub fn cover_scene_with(&mut self, ui: &Ui, panels: &[Rect]) {
        self.leave_free(ui, ui.max_rect(), panels);
        self.hidden.0 = true;
    }

    /// Gives the scene the part of the window that is `free`, with some panels `floating` over it.
    pub fn leave_free(&mut self, ui: &Ui, free: Rect, floating: &[Rect]) {
        self.hidden.set_if_neq(SceneHidden(false));
        self.floating.set_if_neq(FloatingPanels(floating.iter().copied().chain(self.aside.0.take()).collect()));
        if free.width() > 1.0 && free.height() > 1.0 {
            self.viewport.set_if_neq(Viewport { screen: ui.max_rect(), free, pixels_per_point: ui.pixels_per_point() });
        }
    }
}
