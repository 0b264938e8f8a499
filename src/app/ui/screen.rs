//! What surrounds the scene on every screen: the toolbar, the line of key hints, and the place for a panel.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts,
    egui::{self, Rect, Ui},
};

use super::{Button, Controls, Gesture, card, gestures, icon, key_cap, key_cap_size, regular, root, strip, text};
use crate::{
    app::{
        base::palette::{MUTED, PLAYER, TEXT},
        input::Bindings,
        model::{Action, CurrentGame, ShownLevel, Traces, View, Viewpoint},
        view::{Eye, SceneHidden, Viewport},
    },
    game::{Mode, Navigation},
};

/// What anything that draws panels needs.
#[derive(SystemParam)]
pub struct PanelHost<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    viewport: ResMut<'w, Viewport>,
    hidden: ResMut<'w, SceneHidden>,
    pub shown: Res<'w, ShownLevel>,
}

impl PanelHost<'_, '_> {
    pub fn open(&mut self, name: &str) -> Result<Ui> {
        Ok(root(self.contexts.ctx_mut()?, name))
    }

    /// Leaves the scene out, because the panels cover it.
    pub fn cover_scene(&mut self) {
        self.hidden.set_if_neq(SceneHidden(true));
    }

    /// Tells the camera what the panels leave free.
    pub fn leave_free(&mut self, ui: &Ui, free: Rect) {
        self.hidden.set_if_neq(SceneHidden(false));
        if free.width() > 1.0 && free.height() > 1.0 {
            self.viewport.set_if_neq(Viewport { screen: ui.max_rect(), free, pixels_per_point: ui.pixels_per_point() });
        }
    }
}

/// What a screen that someone is using needs as well.
#[derive(SystemParam)]
pub struct ScreenHost<'w, 's> {
    pub host: PanelHost<'w, 's>,
    pub commands: Commands<'w, 's>,
    pub game: Res<'w, CurrentGame>,
    pub bindings: Res<'w, Bindings>,
    pub shown: Res<'w, ShownLevel>,
    pub viewpoint: Res<'w, Viewpoint>,
    pub traces: Res<'w, Traces>,
    pub eye: Res<'w, Eye>,
}

impl ScreenHost<'_, '_> {
    /// Hands this frame's drags and scrolls in `free` to the camera.
    pub fn steer(&mut self, ui: &Ui, free: Rect) {
        gestures(ui, "scene", free)
            .into_iter()
            .filter_map(Gesture::steer)
            .for_each(|steer| self.commands.trigger(steer));
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ScreenLayout {
    pub toolbar: Rect,
    pub panel: Rect,
    pub hints: Rect,
    pub free: Rect,
}

impl ScreenLayout {
    pub fn new(screen: Rect) -> Self {
        Self::with_panel(screen, (screen.width() * 0.2 + 76.0).clamp(256.0, 380.0).round())
    }

    /// For play, where the dungeon matters more than the panel.
    pub fn slim(screen: Rect) -> Self {
        Self::with_panel(screen, (screen.width() * 0.07 + 152.0).clamp(212.0, 290.0).round())
    }

    fn with_panel(screen: Rect, width: f32) -> Self {
        const MARGIN: f32 = 9.0;
        let inside = screen.shrink(MARGIN);
        let panel = inside.with_min_x(inside.right() - width);
        let beside = inside.with_max_x(panel.left() - 2.0 * MARGIN);
        let toolbar = beside.with_max_y(beside.top() + 30.0);
        let hints = beside.with_min_y(beside.bottom() - 30.0);
        let free = Rect::from_x_y_ranges(screen.left()..=panel.left() - MARGIN, toolbar.bottom()..=hints.top());
        Self { toolbar, panel, hints, free }
    }

    /// Takes a strip off the top of the free space, for a second line of buttons.
    pub fn take_strip(&mut self) -> Rect {
        let strip = self.toolbar.translate(egui::vec2(0.0, self.toolbar.height() + 6.0));
        self.free.min.y = strip.bottom();
        strip
    }

    pub fn panel<R>(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        card(ui, self.panel, if self.panel.width() < 300.0 { 12.0 } else { 16.0 }, contents)
    }

    pub fn toolbar(&self, ui: &mut Ui, shown: Option<View>, controls: &mut Controls) {
        let views = View::all_in(controls.mode.unwrap_or_default());
        let narrow = self.toolbar.width() < 510.0 + 100.0 * views.len() as f32;
        let mut left = strip(ui, self.toolbar, false);
        controls.button(
            &mut left,
            Button::new(icon::LIST, "Menu").icon_only(self.toolbar.width() < 520.0),
            Action::Go(Navigation::Menu),
        );
        left.add_space(6.0);
        for mode in Mode::ALL {
            let button = Button::new([icon::PLAY, icon::HAMMER, icon::WAVES][mode as usize], mode.name())
                .lit(controls.mode == Some(mode), PLAYER);
            controls.button(
                &mut left,
                if self.toolbar.width() < 640.0 { button.width(70.0) } else { button },
                Action::Go(Navigation::Switch(mode)),
            );
        }

        self.views(ui, views, shown, narrow, controls);
    }

    /// The right end of the toolbar.
    pub fn views(&self, ui: &mut Ui, views: &[View], shown: Option<View>, narrow: bool, controls: &mut Controls) {
        let mut right = strip(ui, self.toolbar, true);
        controls.button(&mut right, Button::new(icon::QUESTION, "Help").icon_only(true), Action::Help);
        right.add_space(6.0);
        for &view in views.iter().rev() {
            let next_key = controls.key(Action::NextView).filter(|_| Some(view) == shown || narrow);
            let button = Button::new(view_icon(view), view.name())
                .key(next_key)
                .lit(Some(view) == shown, TEXT)
                .icon_only(narrow);
            controls.button(&mut right, button, Action::ShowView(view));
        }
    }

    /// As many of the hints as fit, each as its keys and a few words.
    pub fn hints(&self, ui: &mut Ui, hints: &[(Vec<String>, &str)]) {
        const BETWEEN: f32 = 14.0;
        let width_of = |(keys, words): &(Vec<String>, &str)| {
            let caps: f32 = keys.iter().map(|key| key_cap_size(ui.painter(), key).x + 3.0).sum();
            caps + ui.painter().layout_no_wrap((*words).into(), regular(12.5), MUTED).size().x + 5.0 + BETWEEN
        };
        let mut width = 24.0 - BETWEEN;
        let fitting: Vec<_> = hints
            .iter()
            .filter(|(keys, _)| !keys.is_empty())
            .take_while(|hint| {
                (width + width_of(hint) <= self.hints.width()).then(|| width += width_of(hint)).is_some()
            })
            .collect();
        card(ui, Rect::from_center_size(self.hints.center(), egui::vec2(width, self.hints.height())), 0.0, |ui| {
            ui.horizontal_centered(|ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                ui.add_space(12.0);
                for (keys, words) in fitting {
                    keys.iter().for_each(|key| key_cap(ui, key));
                    ui.add_space(2.0);
                    ui.add(egui::Label::new(text(*words, regular(12.5), MUTED)).extend());
                    ui.add_space(BETWEEN);
                }
            });
        });
    }
}

fn view_icon(view: View) -> &'static str {
    match view {
        View::Slice => icon::SQUARE_HALF_BOTTOM,
        View::Exploded => icon::STACK,
        View::Whole => icon::CUBE_TRANSPARENT,
        View::FirstPerson => icon::EYE,
    }
}
