//! The form that orders a dungeon from the generator.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, DragValue, TextEdit, Ui},
};

use super::{Layer, buttons, choose, heading, icon, modal};
use crate::{
    app::{
        base::{
            Activity, Job,
            palette::{DANGER, MUTED, PLAYER},
        },
        model::Action,
    },
    dungeon::{CellLimit, Key, Level, MAX_SIDE, Size},
    game,
    generate::{Request, Style, fresh_seed, generate},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Order>()
        .add_systems(EguiPrimaryContextPass, show_form.in_set(Layer::Dialogs).run_if(|order: Res<Order>| order.open))
        .add_observer(|action: On<Action>, mut order: ResMut<Order>| order.open |= *action == Action::Random);
}

#[derive(Resource)]
struct Order {
    open: bool,
    sides: [u32; 3],
    style: Style,
    seed: String,
    timed: bool,
    minutes: [u32; 2],
    keys: usize,
    trapped: bool,
    refusal: Option<String>,
    job: Option<Job<Result<Level, String>>>,
}

impl Default for Order {
    fn default() -> Self {
        let (seed, style) = (String::new(), Style::Maze);
        Self {
            open: false,
            sides: [3, 13, 17],
            style,
            seed,
            timed: false,
            minutes: [30, 50],
            keys: 0,
            trapped: false,
            refusal: None,
            job: None,
        }
    }
}

impl Order {
    fn request(&self) -> Result<Request, String> {
        let [least, most] = self.minutes;
        Ok(Request {
            size: Size::new(self.sides.map(u64::from), CellLimit::Window).map_err(|error| error.to_string())?,
            seed: Some(self.seed.trim().to_owned()).filter(|seed| !seed.is_empty()).unwrap_or_else(fresh_seed),
            style: self.style,
            minutes: (self.timed && !self.trapped).then(|| least.min(most)..=most.max(least)),
            keys: self.keys,
            trapped: self.trapped,
        })
    }

    fn form(&mut self, ui: &mut Ui) {
        choose(ui, &mut self.style, &Style::ALL.map(|style| (style, style.name())));
        egui::Grid::new("order").num_columns(2).spacing([14.0, 8.0]).show(ui, |ui| {
            ui.label("Size");
            ui.horizontal(|ui| {
                for (side, unit) in self.sides.iter_mut().zip([" floors", " rows", " columns"]) {
                    ui.add(DragValue::new(side).range(1..=MAX_SIDE).speed(0.1).suffix(unit));
                }
            });
            ui.end_row();
            ui.add_enabled(!self.trapped, egui::Checkbox::new(&mut self.timed, "Minutes"));
            ui.add_enabled_ui(self.timed && !self.trapped, |ui| {
                ui.horizontal(|ui| {
                    for (end, word) in self.minutes.iter_mut().zip(["from ", "to "]) {
                        ui.add(DragValue::new(end).range(1..=1_000_000).speed(0.3).prefix(word));
                    }
                });
            });
            ui.end_row();
            ui.label("Keys");
            ui.add(egui::Slider::new(&mut self.keys, 0..=Key::ALL.len()));
            ui.end_row();
            ui.label("Seed");
            ui.add(TextEdit::singleline(&mut self.seed).hint_text("Leave empty for a new one"));
            ui.end_row();
        });
        ui.checkbox(&mut self.trapped, "Trapped: leave no way out");
    }
}

fn show_form(
    mut contexts: EguiContexts,
    mut order: ResMut<Order>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> Result {
    let (choice, dismissed) = modal(contexts.ctx_mut()?, "random", PLAYER, 400.0, |ui| {
        heading(ui, icon::DICE_FIVE, "Random dungeon", PLAYER);
        order.form(ui);
        match &order.refusal {
            _ if order.job.is_some() => drop(ui.colored_label(MUTED, "Digging…")),
            Some(refusal) => drop(ui.colored_label(DANGER, format!("That cannot be made: {refusal}."))),
            None => {}
        }
        buttons(ui, &["Generate", "Cancel"])
    });
    if dismissed || choice == Some(1) {
        (order.open, order.job, order.refusal) = (false, None, None);
    } else if choice == Some(0) {
        let request = order.request();
        order.job = Some(Job::start(move |progress| {
            let request = request?;
            generate(&request, 0, progress).map_err(|unmet| format!("{unmet} ({})", unmet.mend()))
        }));
    }
    if order.job.is_some() {
        activity.work_is_pending();
    }
    match Job::finish(&mut order.job) {
        Some(Ok(level)) => {
            (order.open, order.refusal) = (false, None);
            commands.trigger(game::Request::Generated(level));
        }
        Some(Err(refusal)) => order.refusal = Some(refusal),
        None => {}
    }
    Ok(())
}
