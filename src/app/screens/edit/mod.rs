//! Building a level.

mod canvas;
mod findings;
mod forms;
mod insight;
mod last_edit;
mod overlay;
mod panel;
mod plan;
mod scrub;
mod toolbox;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use insight::Insight;
use last_edit::LastEdit;
use scrub::Scrub;

use crate::{
    app::{
        base::Phase,
        model::{
            Action, CurrentGame, Editing, Mark, NewLevel, ShownLevel, Solution, Traces, Viewpoint, in_mode, showing,
        },
        ui::Layer,
        view::{Orbit, Spotlight},
    },
    dungeon::{Cell, Fault},
    game::{EditRequest, Mode, Navigation, Notice, Request},
    search::Problem,
};

pub(super) fn plugin(app: &mut App) {
    let follow_solution = (last_edit::follow_solution, scrub::follow_route, trace_draft).chain();
    app.init_resource::<EditorView>()
        .init_resource::<Insight>()
        .init_resource::<LastEdit>()
        .init_resource::<Scrub>()
        .add_systems(Update, (follow_floor, insight::follow_draft).in_set(Phase::Solve).run_if(in_mode(Mode::Edit)))
        .add_systems(Update, (follow_solution.run_if(in_mode(Mode::Edit)), spotlight_cursor).in_set(Phase::Present))
        .add_systems(Update, scrub::rewind.run_if(not(in_mode(Mode::Edit))))
        .add_systems(EguiPrimaryContextPass, panel::show_editor.in_set(Layer::Screen).run_if(showing(Mode::Edit)))
        .add_observer(apply_action)
        .add_observer(scrub_or_playtest)
        .add_observer(forget_level);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Insight,
    Suggest,
    Size,
    Details,
}

/// What the editor shows of the draft.
#[derive(Resource, Default)]
struct EditorView {
    plan: Option<plan::Plan>,
    tab: Tab,
    typed_size: forms::TypedSize,
}

fn forget_level(
    _: On<NewLevel>,
    mut view: ResMut<EditorView>,
    mut insight: ResMut<Insight>,
    mut last_edit: ResMut<LastEdit>,
) {
    (*view, *insight, *last_edit) = default();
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

fn scrub_or_playtest(
    action: On<Action>,
    mut scrub: ResMut<Scrub>,
    (game, shown): (Res<CurrentGame>, Res<ShownLevel>),
    mut commands: Commands,
) {
    let cursor = game.open().tools.cursor();
    match (*action, shown.dungeon()) {
        _ if game.showing() != Some(Mode::Edit) => {}
        (Action::Step(by), _) => scrub.step(by),
        (Action::Seek(minute), _) => scrub.seek(minute as usize),
        (Action::PlayFromCursor | Action::PlayFromMinute, Ok(dungeon)) => {
            let state = scrub.state(dungeon);
            match dungeon.set_down(state, if *action == Action::PlayFromCursor { cursor } else { state.cell }) {
                Some(state) => commands.trigger(Request::Playtest(state)),
                None => commands.trigger(Notice::info(
                    "A run cannot begin in rock, on an exit, or where something heavy is or would fall.",
                )),
            }
        }
        // That says what is missing.
        (Action::PlayFromCursor | Action::PlayFromMinute, Err(_)) => {
            commands.trigger(Request::Go(Navigation::Switch(Mode::Play)))
        }
        _ => {}
    }
}

fn spotlight_cursor(game: Res<CurrentGame>, mut spotlight: ResMut<Spotlight>, mut editing: ResMut<Editing>) {
    if editing.set_if_neq(Editing(game.mode() == Mode::Edit)) || editing.0 {
        spotlight.set_if_neq(Spotlight(editing.0.then(|| game.open().tools.cursor())));
    }
}

fn trace_draft((insight, scrub): (Res<Insight>, Res<Scrub>), solution: Res<Solution>, mut traces: ResMut<Traces>) {
    // Another screen may have drawn its own since.
    if solution.is_changed() || scrub.is_changed() || traces.is_changed() {
        traces.paths = solution.guide().map(|guide| scrub.traces(guide)).unwrap_or_default();
    }
    let problems = insight.soundness.fresh().map_or(&[][..], |found| &found.problems);
    let rocks =
        problems.iter().find_map(|problem| if let Problem::RocksToDig(rocks) = problem { Some(rocks) } else { None });
    let faults = problems.iter().filter(|problem| problem.is_fault()).filter_map(|problem| match problem {
        Problem::Fault(Fault::Hanging(_, cell)) => Some(Mark::fault(*cell, Some("Would fall at once".into()))),
        _ => Some(Mark::fault(problem.cell()?, None)),
    });
    let marks = rocks.into_iter().flat_map(|rocks| Mark::rocks_to_dig(rocks)).chain(faults).collect::<Vec<_>>();
    if traces.marks != marks {
        traces.marks = marks;
    }
}
