//! The end of the descent, and the end of the tower.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{dawn::paint_dawn, summit::paint_summit};
use crate::{
    app::{
        art::{
            paint_medal,
            palette::{PLAYER, TEXT},
        },
        engine::{Activity, Job, Motion},
        state::{Action, CurrentGame},
        widgets::{Layer, bold, buttons, floating, remark, text},
    },
    dungeon::{Dungeon, Level, Theme},
    game::{Effect, Game, Navigation, Page},
    run::Medal,
    say,
    search::{Progress, verdict},
    store::{Award, fingerprint},
};

const SECONDS_TO_RISE: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin).add_systems(EguiPrimaryContextPass, show_ending.in_set(Layer::Dialogs));
}

#[derive(Resource)]
pub(crate) struct EndingScene {
    is_of_the_tower: bool,
    /// One for each level that led here.
    awards: Vec<Option<Award>>,
    /// A medal needs its level solved, and there are dozens.
    counting: Option<Job<Vec<Option<Award>>>>,
    seconds: f32,
}

impl EndingScene {
    pub fn of(game: &Game) -> Self {
        let progress = game.progress().clone();
        let award = move |level: Level| {
            let fingerprint = fingerprint(&level);
            progress.award(&fingerprint, verdict(&Dungeon::new(level).ok()?, &Progress::default()).ok()?.minutes()?)
        };
        let is_of_the_tower = game.level().theme() == Theme::Tower;
        let levels =
            game.library().campaign().filter(|&(place, _)| game.library().is_in_tower(place) == is_of_the_tower);
        let levels = Vec::from_iter(levels.map(|(_, entry)| entry.level.clone()));
        let counting = Some(Job::unhurried(move |_| levels.into_iter().map(award).collect()));
        Self { is_of_the_tower, awards: Vec::new(), counting, seconds: 0.0 }
    }
}

fn begin(effect: On<Effect>, game: Res<CurrentGame>, mut commands: Commands) {
    if *effect == Effect::CampaignEnded {
        commands.insert_resource(EndingScene::of(&game));
    }
}

fn show_ending(
    mut contexts: EguiContexts,
    mut ending: If<ResMut<EndingScene>>,
    motion: Res<Motion>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> Result {
    ending.seconds += motion.seconds;
    let share = if motion.reduced { 1.0 } else { (ending.seconds / SECONDS_TO_RISE).min(1.0) };
    if let Some(Ok(awards)) = Job::finish(&mut ending.counting) {
        ending.awards = awards;
    }
    if share < 1.0 || ending.counting.is_some() {
        activity.work_is_pending();
    }
    let context = contexts.ctx_mut()?;
    let id = egui::Id::new("ending");
    let screen = context.viewport_rect();
    let area = egui::Modal::default_area(id).anchor(egui::Align2::CENTER_BOTTOM, [0.0, -16.0]);
    let shown = egui::Modal::new(id).area(area).frame(egui::Frame::NONE).show(context, |ui| {
        let painter = ui.ctx().layer_painter(ui.layer_id());
        let (name, words) = if ending.is_of_the_tower {
            paint_summit(&painter, screen, share * (2.0 - share), motion.clock);
            (say::campaign::beacon(), say::campaign::tower_ending())
        } else {
            paint_dawn(&painter, screen, share * (2.0 - share), motion.clock);
            (say::campaign::daylight(), say::campaign::ending())
        };
        let title = TEXT.gamma_multiply((share * 3.0 - 1.0).clamp(0.0, 1.0));
        painter.text(screen.lerp_inside([0.5, 0.12]), egui::Align2::CENTER_CENTER, name, bold(56.0), title);
        ui.set_opacity((share * 4.0 - 2.0).clamp(0.0, 1.0));
        let card = floating(PLAYER).show(ui, |ui| {
            ui.set_width((screen.width() - 72.0).min(640.0));
            ui.label(text(words, bold(15.0), TEXT));
            if !ending.awards.is_empty() {
                tally(ui, &ending.awards);
            }
            buttons(
                ui,
                &[
                    say::campaign::back_to_the_map(),
                    say::common::daily_puzzle(),
                    say::campaign::build_your_own(),
                    say::campaign::stay_a_while(),
                ],
            )
        });
        // The key that led here must not also answer it.
        card.inner.filter(|_| ending.seconds > if motion.reduced { 0.3 } else { SECONDS_TO_RISE / 2.0 })
    });
    if shown.inner.is_some() || context.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape)) {
        commands.remove_resource::<EndingScene>();
    }
    let actions = [Action::Go(Navigation::Page(Page::Campaign)), Action::Daily, Action::Go(Navigation::New)];
    if let Some(&action) = shown.inner.and_then(|choice| actions.get(choice)) {
        commands.trigger(action);
    }
    Ok(())
}

fn tally(ui: &mut egui::Ui, awards: &[Option<Award>]) {
    const STEP: f32 = 20.5;

    for line in
        awards.chunks(awards.len().div_ceil((awards.len() as f32 * STEP / ui.available_width()).ceil() as usize))
    {
        let (rect, _) = ui.allocate_exact_size(egui::vec2(line.len() as f32 * STEP, 16.0), egui::Sense::hover());
        for (place, &award) in (0u8..).zip(line) {
            paint_medal(
                ui.painter(),
                rect.left_center() + egui::vec2((f32::from(place) + 0.5) * STEP, 0.0),
                9.0,
                award,
            );
        }
    }
    let [gold, silver, bronze] = [Medal::Gold, Medal::Silver, Medal::Bronze]
        .map(|medal| awards.iter().flatten().filter(|award| award.medal == medal).count());
    let left = match awards.len() - gold - silver - bronze {
        0 => say::campaign::all_escaped().into(),
        rooms => say::campaign::still_unescaped(rooms),
    };
    remark(ui, say::common::sentences(say::campaign::medals(gold, silver, bronze), left));
}
