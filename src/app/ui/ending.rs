//! The end of the campaign.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{Layer, bold, buttons, icon, icons, modal, paint_medal, text};
use crate::{
    app::{
        base::palette::{self, MUTED, PLAYER, TEXT},
        model::Action,
    },
    dungeon::{Dungeon, Level},
    game::{Game, Navigation, Page},
    run::Medal,
    search::{Progress, verdict},
    store::{Award, fingerprint},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_ending.in_set(Layer::Dialogs));
}

/// The award for each level of the campaign.
#[derive(Resource)]
pub struct Ending(Vec<Option<Award>>);

impl Ending {
    pub fn of(game: &Game) -> Self {
        let award = |level: &Level| {
            let best = verdict(&Dungeon::new(level.clone()).ok()?, &Progress::default()).ok()?.minutes()?;
            game.progress().award(&fingerprint(level), best)
        };
        Self(game.library().campaign().map(|(_, entry)| award(&entry.level)).collect())
    }
}

fn show_ending(mut contexts: EguiContexts, ending: If<Res<Ending>>, mut commands: Commands) -> Result {
    let awards = &ending.0.0;
    let won = |medal| awards.iter().flatten().filter(|award| award.medal == medal).count();
    let (choice, dismissed) = modal(contexts.ctx_mut()?, "ending", PLAYER, 440.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.label(text(icon::SUN_HORIZON, icons(54.0), palette::medal(Medal::Gold)));
            ui.label(text("Daylight", bold(24.0), TEXT));
            ui.label(
                "You climb the last step, and the lantern goes pale in the morning. The undercroft is behind you.",
            );
            for line in awards.chunks(12) {
                let (rect, _) =
                    ui.allocate_exact_size(egui::vec2(line.len() as f32 * 32.0, 28.0), egui::Sense::hover());
                (0u8..).zip(line).for_each(|(place, &award)| {
                    paint_medal(
                        ui.painter(),
                        rect.left_center() + egui::vec2(16.0 + f32::from(place) * 32.0, 0.0),
                        13.0,
                        award,
                    )
                });
            }
            ui.colored_label(
                MUTED,
                format!(
                    "{} gold, {} silver and {} bronze, of {} levels.",
                    won(Medal::Gold),
                    won(Medal::Silver),
                    won(Medal::Bronze),
                    awards.len()
                ),
            );
        });
        buttons(ui, &["See the levels", "Build your own", "Stay a while"])
    });
    if dismissed || choice.is_some() {
        commands.remove_resource::<Ending>();
    }
    match choice {
        Some(0) => commands.trigger(Action::Go(Navigation::Page(Page::Levels))),
        Some(1) => commands.trigger(Action::Go(Navigation::New)),
        _ => {}
    }
    Ok(())
}
