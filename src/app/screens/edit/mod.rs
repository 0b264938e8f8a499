//! Building a level.

mod canvas;
mod panel;
mod plan;
mod toolbox;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        base::{Activity, Job, Phase},
        model::{
            Action, CurrentGame, Editing, Mark, NewLevel, ShownLevel, Solution, Trace, Traces, Viewpoint, in_mode,
            showing,
        },
        ui::Layer,
        view::{Orbit, Spotlight},
    },
    dungeon::{Cell, Fault},
    game::{EditRequest, Mode, Request},
    search::{Problem, problems},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditorView>()
        .add_systems(Update, (follow_floor, list_problems).in_set(Phase::Solve).run_if(in_mode(Mode::Edit)))
        .add_systems(Update, (trace_draft.run_if(in_mode(Mode::Edit)), spotlight_cursor).in_set(Phase::Present))
        .add_systems(EguiPrimaryContextPass, panel::show_editor.in_set(Layer::Screen).run_if(showing(Mode::Edit)))
        .add_observer(apply_action)
        .add_observer(|_: On<NewLevel>, mut view: ResMut<EditorView>| *view = EditorView::default());
}

/// What the editor shows of the draft.
#[derive(Resource, Default)]
struct EditorView {
    plan: Option<plan::Plan>,
    tab: panel::Tab,
    problems: Vec<Problem>,
    /// The revision of the level that the problems are, or will be, those of.
    checked: Option<u64>,
    checking: Option<Job<Vec<Problem>>>,
}

/// The cursor stays on the floor that is shown.
fn follow_floor(game: Res<CurrentGame>, viewpoint: Res<Viewpoint>, mut commands: Commands) {
    let cursor = game.open().tools.cursor();
    if cursor.floor != viewpoint.floor {
        commands.trigger(Request::Edit(vec![EditRequest::Point(Cell { floor: viewpoint.floor, ..cursor })]));
    }
}

fn apply_action(
    action: On<Action>,
    mut view: ResMut<EditorView>,
    (game, viewpoint, orbit): (Res<CurrentGame>, Res<Viewpoint>, Res<Orbit>),
    mut commands: Commands,
) {
    if game.showing() != Some(Mode::Edit) {
        return;
    }
    // The plan is always north up.
    let leads = |direction| if view.plan.is_some() { direction } else { orbit.relative(viewpoint.view, direction) };
    match *action {
        Action::Edit(request) => {
            let request = match request {
                EditRequest::Cursor(direction) => EditRequest::Cursor(leads(direction)),
                EditRequest::Nudge(direction) => EditRequest::Nudge(leads(direction)),
                other => other,
            };
            follow_floor(game, viewpoint, commands.reborrow());
            commands.trigger(Request::Edit(vec![request]));
        }
        Action::TogglePlan => view.plan = view.plan.is_none().then(plan::Plan::default),
        Action::ShowView(_) => view.plan = None,
        _ => {}
    }
    view.plan.iter_mut().for_each(|plan| plan.obey(*action));
}

fn list_problems(mut view: ResMut<EditorView>, shown: Res<ShownLevel>, mut activity: ResMut<Activity>) {
    if view.checked.replace(shown.revision()) != Some(shown.revision()) {
        let level = shown.level().clone();
        view.checking = Some(Job::start(move |progress| problems(&level, progress)));
    }
    if view.checking.is_some() {
        activity.work_is_pending();
        if let Some(found) = Job::finish(&mut view.checking) {
            view.problems = found;
        }
    }
}

fn spotlight_cursor(game: Res<CurrentGame>, mut spotlight: ResMut<Spotlight>, mut editing: ResMut<Editing>) {
    if editing.set_if_neq(Editing(game.mode() == Mode::Edit)) || editing.0 {
        spotlight.set_if_neq(Spotlight(editing.0.then(|| game.open().tools.cursor())));
    }
}

fn trace_draft(view: Res<EditorView>, solution: Res<Solution>, mut traces: ResMut<Traces>) {
    // Another screen may have drawn its own since.
    if solution.is_changed() || traces.is_changed() {
        traces.paths = solution
            .guide()
            .map(|guide| Trace::shortest_route(guide, guide.dungeon().start()).by_stretch(guide.dungeon()))
            .unwrap_or_default();
    }
    let rocks = view
        .problems
        .iter()
        .find_map(|problem| if let Problem::RocksToDig(rocks) = problem { Some(rocks) } else { None });
    let faults = view.problems.iter().filter(|problem| problem.is_fault()).filter_map(|problem| match problem {
        Problem::Fault(Fault::Hanging(_, cell)) => Some(Mark::fault(*cell, Some("Would fall at once".into()))),
        _ => Some(Mark::fault(problem.cell()?, None)),
    });
    let marks = rocks.into_iter().flat_map(|rocks| Mark::rocks_to_dig(rocks)).chain(faults);
    let marks: Vec<Mark> = marks.filter(|_| view.checking.is_none()).collect();
    if traces.marks != marks {
        traces.marks = marks;
    }
}
