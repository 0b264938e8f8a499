//! The card along the bottom of the screen: a line of buttons over a strip or a plot.

use bevy_egui::egui::{self, Rect, Ui};

use crate::{
    app::{
        art::palette::{CARD, MUTED, PLAYER},
        route::{Following, Strip, minute_under_pointer},
        scene::SceneView,
        state::Action,
        widgets::{Controls, bold, hover, regular, speed_buttons, strip, text, transport},
    },
    say,
};

const PADDING: f32 = 9.0;
const BUTTONS_HEIGHT: f32 = 30.0;
/// In a narrower card, in points, buttons give up their words and the speed is left to its keys.
const NARROW: f32 = 880.0;

pub(crate) struct Timeline {
    pub rect: Rect,
    buttons: Rect,
    pub plot: Rect,
}

impl Timeline {
    /// Paints its background at the foot of `room`. `plot_height` is asked with the plot's width.
    pub fn new(ui: &Ui, room: Rect, has_buttons: bool, plot_height: impl FnOnce(f32) -> f32) -> Self {
        let inside = room.shrink(PADDING);
        let plot = inside.with_min_y(inside.bottom() - plot_height(inside.width()));
        let buttons = Rect::from_x_y_ranges(inside.x_range(), plot.top() - 6.0 - BUTTONS_HEIGHT..=plot.top() - 6.0);
        let rect = if has_buttons { plot.union(buttons) } else { plot }.expand(PADDING);
        ui.painter().rect_filled(rect, 14, CARD);
        Self { rect, buttons, plot }
    }

    pub fn is_narrow(&self) -> bool {
        self.rect.width() < NARROW
    }

    /// For the screen's own buttons, from the right.
    pub fn right_end(&self, ui: &mut Ui) -> Ui {
        strip(ui, self.buttons, true)
    }

    /// The buttons that every timeline has, up to those at its right end. Returns the rest of their line.
    pub fn transport(&self, ui: &mut Ui, mut right_end: Ui, playing: bool, speed: i32, controls: &mut Controls) -> Ui {
        if !self.is_narrow() {
            right_end.add_space(8.0);
            speed_buttons(&mut right_end, speed, controls);
        }
        let mut left = strip(ui, self.buttons.with_max_x(right_end.min_rect().left() - 6.0), false);
        transport(&mut left, playing, if self.is_narrow() { 34.0 } else { 116.0 }, controls);
        left.add_space(8.0);
        left.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        left
    }

    /// The transport of a route that is followed, with its minute and what it is then about.
    pub fn follow(&self, ui: &mut Ui, right_end: Ui, following: &Following, controls: &mut Controls) {
        let mut rest = self.transport(ui, right_end, following.playing, following.speed, controls);
        rest.label(text(say::common::minute(following.minute()), bold(14.0), PLAYER));
        if let Some(telling) = following.telling()
            && following.other().is_none()
            && let Some(aim) = telling.aim_at(following.moves_made())
        {
            rest.add_space(6.0);
            rest.label(text(say::play::next_goal(aim.to_string()), regular(13.5), MUTED));
        }
    }

    /// Returns the minute that is pointed at, here or on the tube, which lies under the `floating` panels.
    pub fn show_strip(
        &self,
        ui: &Ui,
        route: &Strip,
        scene: &SceneView,
        floating: &[Rect],
        asked: &mut Vec<Action>,
    ) -> Option<usize> {
        let is_dragging = ui.input(|input| input.pointer.any_down());
        let lit = route.tube.filter(|_| !is_dragging).and_then(|tube| {
            let on_the_tube = || minute_under_pointer(hover(ui, ui.max_rect(), floating)?, scene, tube);
            route.minute_under_pointer(ui, self.plot).or_else(on_the_tube)
        });
        route.show(ui, self.plot, lit, asked);
        lit
    }
}
