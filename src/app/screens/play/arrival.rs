//! Arriving in a new place: for a moment there is only the place and its name, and then the level comes into view.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui};

use crate::{
    app::{
        art::palette::{TEXT, ThemePalette, WELL},
        engine::{Activity, Motion, Phase},
        scene::Orbit,
        sound::Sound,
        state::{Action, CurrentGame},
        widgets::{bold, paint_fitted, regular},
    },
    dungeon::Theme,
    game::Effect,
    say::{self, Said},
};

/// In seconds: for the name to come, for it to stand, and for the level to take its place.
const FADING_IN: f32 = 0.7;
const STANDING: f32 = 2.2;
const LEAVING: f32 = 0.9;
const BAND_HEIGHT: f32 = 150.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_or_end).add_observer(hurry).add_systems(Update, advance.in_set(Phase::Present));
}

#[derive(Resource)]
pub(super) struct Arrival {
    theme: Theme,
    seconds: f32,
}

fn begin_or_end(effect: On<Effect>, game: Res<CurrentGame>, mut orbit: ResMut<Orbit>, mut commands: Commands) {
    match *effect {
        Effect::Arrived => {
            commands.insert_resource(Arrival { theme: game.level().theme(), seconds: 0.0 });
            commands.trigger(Sound::Arrive);
        }
        Effect::ModeEntered(_) => {
            commands.remove_resource::<Arrival>();
            orbit.offstage = 0.0;
        }
        _ => {}
    }
}

/// Whoever presses a key is ready to play.
fn hurry(_: On<Action>, mut arrival: If<ResMut<Arrival>>) {
    arrival.seconds = arrival.seconds.max(FADING_IN + STANDING + LEAVING / 2.0);
}

fn advance(
    mut arrival: If<ResMut<Arrival>>,
    motion: Res<Motion>,
    mut orbit: ResMut<Orbit>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    arrival.seconds += motion.seconds;
    let left = 1.0 - arrival.leaving();
    let away = if motion.reduced { left.floor() } else { left * left };
    // The way leads down to every place but the tower.
    orbit.offstage = if arrival.theme == Theme::Tower { -away } else { away };
    activity.work_is_pending();
    if left == 0.0 {
        commands.remove_resource::<Arrival>();
    }
}

impl Arrival {
    fn leaving(&self) -> f32 {
        ((self.seconds - FADING_IN - STANDING) / LEAVING).clamp(0.0, 1.0)
    }

    /// Across the middle of the window, or lower where the level's `card` reaches that far.
    pub fn paint(&self, ui: &Ui, card: egui::Rect) {
        let opacity = (self.seconds / FADING_IN).min(1.0 - 2.0 * self.leaving()).clamp(0.0, 1.0);
        let name = &self.theme.words();
        let accent = ThemePalette::of(self.theme).accent;
        let screen = ui.max_rect();
        let top = (screen.center().y - BAND_HEIGHT / 2.0).max(card.bottom());
        let band = screen.with_min_y(top).with_max_y(top + BAND_HEIGHT);
        let painter = ui.painter();
        painter.rect_filled(band, 0, WELL.gamma_multiply(0.6 * opacity));
        let words = band.shrink2(egui::vec2(24.0, 24.0));
        paint_fitted(painter, words, Align2::CENTER_TOP, name, bold(54.0), accent.gamma_multiply(opacity));
        paint_fitted(
            painter,
            words,
            Align2::CENTER_BOTTOM,
            first_impression(self.theme),
            regular(18.0),
            TEXT.gamma_multiply(opacity),
        );
    }
}

fn first_impression(theme: Theme) -> &'static str {
    match theme {
        Theme::Sandstone => say::campaign::in_the_cellars(),
        Theme::Moss => say::campaign::in_the_vault(),
        Theme::Frost => say::campaign::in_the_aqueduct(),
        Theme::Ember => say::campaign::in_the_forge(),
        Theme::Labyrinth => say::campaign::in_the_labyrinth(),
        Theme::Tower => say::campaign::in_the_tower(),
    }
}
