//! Has the generator make a level off the main thread, and shows how far it has got.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    app::{
        art::palette::{DANGER, PLAYER},
        engine::{Activity, Job},
        state::Action,
        widgets::{Layer, buttons, cancel_button, heading, icon, modal, remark},
    },
    dungeon::Level,
    game::{self, Notice},
    generate::{Daily, PuzzleOrder, Request, Unmet, fresh_seed, generate, make_puzzle},
    say::{self, Said},
    search::Progress,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Generating>()
        .add_systems(EguiPrimaryContextPass, show_progress.in_set(Layer::Dialogs))
        .add_observer(begin)
        .add_observer(|action: On<Action>, mut commands: Commands| {
            if *action == Action::Daily {
                commands.trigger(GenerateRequest::Daily(Daily::today()));
            }
        });
}

#[derive(Event, Clone, Debug)]
pub(crate) enum GenerateRequest {
    Maze(Request),
    Puzzle(PuzzleOrder),
    Daily(Daily),
    /// The last maze or puzzle again, from a new seed.
    Another,
}

#[derive(Resource, Default)]
struct Generating {
    last: Option<GenerateRequest>,
    /// The heading, and whether the work can say how much of it is done.
    doing: (String, bool),
    job: Option<Job<Result<Level, Unmet>>>,
    refusal: Option<Unmet>,
}

fn begin(order: On<GenerateRequest>, mut generating: ResMut<Generating>) {
    let order = match (order.clone(), generating.last.clone()) {
        (GenerateRequest::Another, Some(GenerateRequest::Maze(request))) => {
            GenerateRequest::Maze(Request { seed: fresh_seed(), ..request })
        }
        (GenerateRequest::Another, Some(GenerateRequest::Puzzle(order))) => {
            GenerateRequest::Puzzle(PuzzleOrder { seed: fresh_seed(), ..order })
        }
        (other, _) => other,
    };
    let (doing, job) = match order.clone() {
        GenerateRequest::Maze(request) => {
            let name = say::generate::maze_name(request.style, &request.seed);
            (
                (say::generate::digging().into(), false),
                Job::start(move |progress: &Progress| Ok(Level { name, ..generate(&request, 0, progress)? })),
            )
        }
        GenerateRequest::Puzzle(order) => (
            (say::generate::making_a_puzzle(order.grade), true),
            Job::start(move |progress| {
                Ok(Level {
                    name: say::generate::puzzle_name(order.grade, &order.seed),
                    ..make_puzzle(&order, progress)?
                })
            }),
        ),
        GenerateRequest::Daily(daily) => {
            ((say::generate::making_the_daily().into(), true), Job::start(move |progress| daily.make(progress)))
        }
        GenerateRequest::Another => return,
    };
    let last = if matches!(order, GenerateRequest::Daily(_)) { generating.last.take() } else { Some(order) };
    *generating = Generating { last, doing, job: Some(job), refusal: None };
}

fn show_progress(
    mut contexts: EguiContexts,
    mut generating: ResMut<Generating>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> Result {
    match Job::finish(&mut generating.job) {
        Some(Ok(Ok(level))) => commands.trigger(game::Request::Generated(level)),
        Some(Ok(Err(unmet))) => generating.refusal = Some(unmet),
        Some(Err(panic)) => commands.trigger(Notice::warning(panic.said())),
        None => {}
    }
    let context = contexts.ctx_mut()?;
    if let Some(job) = &generating.job {
        activity.work_is_pending();
        let (cancelled, dismissed) = modal(context, "generating", PLAYER, 360.0, |ui| {
            heading(ui, icon::DICE_FIVE, &generating.doing.0, PLAYER);
            if generating.doing.1 {
                ui.add(egui::ProgressBar::new(job.progress().share_done()).desired_height(8.0).fill(PLAYER));
                remark(ui, say::generate::trying_rooms());
            }
            cancel_button(ui)
        });
        generating.job.take_if(|_| cancelled || dismissed);
    } else if let Some(unmet) = &generating.refusal {
        let (choice, dismissed) = modal(context, "unmet", DANGER, 400.0, |ui| {
            heading(ui, icon::WARNING, say::generate::cannot_be_made(), DANGER);
            ui.label(unmet.words());
            buttons(
                ui,
                &[say::generate::ask_for_something_else(), say::generate::try_a_new_seed(), say::common::close()],
            )
        });
        generating.refusal.take_if(|_| dismissed || choice.is_some());
        match choice {
            Some(0) => commands.trigger(Action::Random),
            Some(1) => commands.trigger(GenerateRequest::Another),
            _ => {}
        }
    }
    Ok(())
}
