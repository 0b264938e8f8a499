//! The form that orders a puzzle or a maze from the generator.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, DragValue, TextEdit, Ui},
};

use super::generating::GenerateRequest;
use crate::{
    app::{
        art::{
            Portrait, paint_portrait,
            palette::{DANGER, PLAYER},
        },
        state::{Action, CurrentGame},
        widgets::{Layer, buttons, caption, choose, heading, icon, modal, remark, share, swatch},
    },
    dungeon::{CellLimit, Key, Kind, MAX_SIDE, Size, SizeError},
    game,
    generate::{PIECES, PuzzleOrder, Request, Style, fresh_seed},
    say::{self, Said},
    search::Grade,
    store::Setting,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GenerateForm>()
        .add_systems(
            EguiPrimaryContextPass,
            show_form.in_set(Layer::Dialogs).run_if(|form: Res<GenerateForm>| form.open),
        )
        .add_observer(open_form);
}

fn open_form(action: On<Action>, mut form: ResMut<GenerateForm>, game: Res<CurrentGame>) {
    if *action == Action::Random && !std::mem::replace(&mut form.open, true) && game.showing() == Some(game::Mode::Edit)
    {
        form.sides = game.level().size().sides();
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Preset {
    Puzzle(Grade),
    Maze(Style),
}

#[derive(Resource)]
struct GenerateForm {
    open: bool,
    preset: Preset,
    pieces: BTreeSet<Kind>,
    sides: [u32; 3],
    seed: String,
    timed: bool,
    minutes: [u32; 2],
    keys: usize,
    trapped: bool,
}

impl Default for GenerateForm {
    fn default() -> Self {
        Self {
            open: false,
            preset: Preset::Puzzle(Grade::Easy),
            pieces: BTreeSet::new(),
            sides: [3, 13, 17],
            seed: String::new(),
            timed: false,
            minutes: [30, 50],
            keys: 0,
            trapped: false,
        }
    }
}

impl GenerateForm {
    fn size(&self) -> Result<Size, SizeError> {
        Size::new(self.sides.map(u64::from), CellLimit::Window)
    }

    fn order(&self) -> Option<GenerateRequest> {
        let seed = Some(self.seed.trim().to_owned()).filter(|seed| !seed.is_empty()).unwrap_or_else(fresh_seed);
        let [least, most] = self.minutes;
        Some(match self.preset {
            Preset::Puzzle(grade) => {
                GenerateRequest::Puzzle(PuzzleOrder { pieces: self.pieces.clone(), ..PuzzleOrder::new(seed, grade) })
            }
            Preset::Maze(style) => GenerateRequest::Maze(Request {
                exits: default(),
                size: self.size().ok()?,
                seed,
                style,
                minutes: (self.timed && !self.trapped).then(|| least.min(most)..=most.max(least)),
                keys: self.keys,
                trapped: self.trapped,
            }),
        })
    }

    fn show(&mut self, ui: &mut Ui) {
        caption(ui, say::generate::a_small_puzzle());
        choose(ui, &mut self.preset, &Grade::ALL.map(|grade| (Preset::Puzzle(grade), grade.words())));
        caption(ui, say::generate::or_a_maze());
        choose(ui, &mut self.preset, &Style::ALL.map(|style| (Preset::Maze(style), style.words())));
        ui.separator();
        // Both are as tall, so that the presets stay under the pointer.
        ui.allocate_ui(egui::vec2(ui.available_width(), 168.0), |ui| {
            ui.set_min_height(168.0);
            if matches!(self.preset, Preset::Puzzle(_)) { self.choose_pieces(ui) } else { self.describe_maze(ui) }
        });
        ui.horizontal(|ui| {
            ui.label(say::generate::seed());
            ui.add(TextEdit::singleline(&mut self.seed).hint_text(say::generate::new_seed()));
        });
    }

    fn choose_pieces(&mut self, ui: &mut Ui) {
        remark(ui, say::generate::choose_pieces());
        let width = share(ui, 4);
        for line in PIECES.chunks(4) {
            ui.horizontal(|ui| {
                for &kind in line {
                    let picture = |painter: &egui::Painter, rect: egui::Rect, _| {
                        paint_portrait(painter, rect.expand(10.0), Portrait::Bare(kind.example()), 1.0)
                    };
                    if swatch(ui, width, &kind.words(), None, self.pieces.contains(&kind), picture).clicked()
                        && !self.pieces.remove(&kind)
                    {
                        self.pieces.insert(kind);
                    }
                }
            });
        }
    }

    fn describe_maze(&mut self, ui: &mut Ui) {
        choose(
            ui,
            &mut self.sides,
            &[
                ([2, 9, 11], say::generate::small()),
                ([3, 13, 17], say::generate::medium()),
                ([5, 21, 21], say::generate::large()),
            ],
        );
        egui::Grid::new("order").num_columns(2).spacing([14.0, 8.0]).show(ui, |ui| {
            ui.label(say::common::size());
            ui.horizontal(|ui| {
                for (side, name) in self.sides.iter_mut().zip([
                    say::generate::floors(),
                    say::generate::rows(),
                    say::generate::columns(),
                ]) {
                    ui.add(DragValue::new(side).range(1..=MAX_SIDE).speed(0.1).prefix(name));
                }
            });
            ui.end_row();
            ui.add_enabled(!self.trapped, egui::Checkbox::new(&mut self.timed, say::generate::minutes()));
            ui.add_enabled_ui(self.timed && !self.trapped, |ui| {
                ui.horizontal(|ui| {
                    for (end, word) in self.minutes.iter_mut().zip([say::generate::from(), say::generate::to()]) {
                        ui.add(DragValue::new(end).range(1..=1_000_000).speed(0.3).prefix(word));
                    }
                });
            });
            ui.end_row();
            ui.label(say::generate::keys());
            ui.add(egui::Slider::new(&mut self.keys, 0..=Key::ALL.len()));
            ui.end_row();
        });
        ui.checkbox(&mut self.trapped, say::generate::trapped());
        if let Err(error) = self.size() {
            ui.colored_label(DANGER, error.words());
        }
    }
}

fn show_form(
    mut contexts: EguiContexts,
    mut form: ResMut<GenerateForm>,
    game: Res<CurrentGame>,
    mut commands: Commands,
) -> Result {
    let (choice, dismissed) = modal(contexts.ctx_mut()?, "random", PLAYER, 440.0, |ui| {
        heading(ui, icon::DICE_FIVE, say::common::random_dungeon(), PLAYER);
        form.show(ui);
        let mut dark = game.settings().dark;
        if ui.checkbox(&mut dark, say::generate::dark()).changed() {
            commands.trigger(game::Request::Set(Setting::Dark(dark)));
        }
        buttons(ui, &[say::common::generate(), say::common::cancel()])
    });
    let order = (choice == Some(0)).then(|| form.order()).flatten();
    form.open = !(dismissed || choice == Some(1) || order.is_some());
    if let Some(order) = order {
        commands.trigger(order);
    }
    Ok(())
}
