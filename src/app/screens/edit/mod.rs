//! Building a level.

mod canvas;
mod findings;
mod forms;
mod idea;
mod insight;
mod key_strip;
mod last_edit;
mod line;
mod overlay;
mod panel;
mod plan;
mod scrub;
mod suggestions;
mod toolbox;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::{insight::Insight, last_edit::LastEdit, scrub::Scrub};
use crate::{
    app::{
        engine::Phase,
        scene::{Orbit, Spotlight},
        state::{
            Action, CurrentGame, LevelShown, Mark, MarkKind, NewLevel, SceneOverlay, ShownLevel, View, Viewpoint,
            mode_has_scene, on_screen,
        },
        widgets::Layer,
    },
    dungeon::{Cell, Fault},
    game::{EditRequest, Mode, Navigation, Notice, Request, Screen},
    say,
    search::Problem,
};

pub(super) fn plugin(app: &mut App) {
    let follow_solution = (last_edit::follow_solution, scrub::follow_route, overlay_draft, spotlight_cursor).chain();
    app.init_resource::<EditorView>()
        .init_resource::<Insight>()
        .init_resource::<LastEdit>()
        .init_resource::<Scrub>()
        .add_systems(
            Update,
            (follow_floor, stack_beside_the_plan, insight::follow_draft)
                .in_set(Phase::Solve)
                .run_if(mode_has_scene(Mode::Edit)),
        )
        .add_systems(Update, follow_solution.in_set(Phase::Present).run_if(mode_has_scene(Mode::Edit)))
        .add_observer(|_: On<LevelShown>, mut scrub: ResMut<Scrub>| *scrub = default())
        .add_observer(scrub::rewind)
        .add_systems(EguiPrimaryContextPass, panel::show_editor.in_set(Layer::Screen).run_if(on_screen(Screen::Edit)))
        .add_observer(apply_action)
        .add_observer(scrub_or_playtest)
        .add_observer(forget_level);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum EditorTab {
    #[default]
    Insight,
    Suggest,
    Size,
    Details,
}

/// What the editor shows of the draft.
#[derive(Resource, Default)]
struct EditorView {
    plan: Option<plan::PlanView>,
    tab: EditorTab,
    typed_size: forms::TypedSize,
    hides_route: bool,
    /// In points, as it was last drawn. The tabs above it get the rest of the panel.
    toolbox_height: f32,
}

/// A level of so many floors opens on the plan.
const FLOORS_FOR_THE_PLAN: u32 = 3;

fn forget_level(
    _: On<NewLevel>,
    mut view: ResMut<EditorView>,
    mut insight: ResMut<Insight>,
    mut last_edit: ResMut<LastEdit>,
    game: Res<CurrentGame>,
) {
    (*view, *insight, *last_edit) = default();
    view.plan = (game.level().size().floors() >= FLOORS_FOR_THE_PLAN).then(plan::PlanView::default);
}

/// The cursor stays on the floor that is shown.
fn follow_floor(game: Res<CurrentGame>, viewpoint: Res<Viewpoint>, mut commands: Commands) {
    let cursor = game.open().tools.cursor();
    if cursor.floor != viewpoint.floor {
        commands.trigger(Request::Edit(vec![EditRequest::Point(Cell { floor: viewpoint.floor, ..cursor })]));
    }
}

/// The small scene is there to show how the floors lie.
fn stack_beside_the_plan(view: Res<EditorView>, mut viewpoint: ResMut<Viewpoint>) {
    if view.plan.is_some() && viewpoint.view != View::Exploded {
        viewpoint.view = View::Exploded;
    }
}

fn apply_action(
    action: On<Action>,
    mut view: ResMut<EditorView>,
    game: Res<CurrentGame>,
    viewpoint: Res<Viewpoint>,
    orbit: Res<Orbit>,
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
        Action::TogglePlan => view.plan = view.plan.is_none().then(plan::PlanView::default),
        Action::ShowView(_) => view.plan = None,
        _ => {}
    }
    if let Some(plan) = &mut view.plan {
        plan.obey(*action);
    }
}

fn scrub_or_playtest(
    action: On<Action>,
    mut scrub: ResMut<Scrub>,
    game: Res<CurrentGame>,
    shown: Res<ShownLevel>,
    mut commands: Commands,
) {
    let cursor = game.open().tools.cursor();
    match (*action, shown.dungeon()) {
        _ if game.showing() != Some(Mode::Edit) => {}
        (Action::Step(by), _) => scrub.step(by),
        (Action::Seek(minute), _) => scrub.seek(minute as usize),
        (Action::PlayFromCursor | Action::PlayFromMinute, Ok(dungeon)) => {
            let state = scrub.state().unwrap_or(dungeon.start());
            match dungeon.set_down(state, if *action == Action::PlayFromCursor { cursor } else { state.cell }) {
                Some(state) => commands.trigger(Request::Playtest(state)),
                None => commands.trigger(Notice::info(say::edit::cannot_begin_here())),
            }
        }
        // That says what is missing.
        (Action::PlayFromCursor | Action::PlayFromMinute, Err(_)) => {
            commands.trigger(Request::Go(Navigation::Switch(Mode::Play)))
        }
        _ => {}
    }
}

fn spotlight_cursor(game: Res<CurrentGame>, mut spotlight: ResMut<Spotlight>) {
    spotlight.set_if_neq(Spotlight(Some(game.open().tools.cursor())));
}

fn overlay_draft(
    insight: Res<Insight>,
    scrub: Res<Scrub>,
    view: Res<EditorView>,
    mut was_hidden: Local<bool>,
    mut overlay: ResMut<SceneOverlay>,
) {
    let is_hidden = view.hides_route && scrub.is_on_the_route();
    if std::mem::replace(&mut *was_hidden, is_hidden) != is_hidden || scrub.is_changed() {
        overlay.paths = if is_hidden { Vec::new() } else { scrub.path().into_iter().collect() };
    }
    let mut marks = Vec::new();
    for problem in insight.soundness.fresh().map_or(&[][..], |found| &found.problems) {
        match *problem {
            Problem::RocksToDig(ref rocks) => marks.extend(Mark::rocks_to_dig(rocks)),
            Problem::Fault(Fault::Hanging(_, cell)) => {
                marks.push(Mark::labelled(cell, MarkKind::Fault, say::marks::would_fall_at_once()))
            }
            _ if problem.is_fault() => marks.extend(problem.cell().map(|cell| Mark::new(cell, MarkKind::Fault))),
            _ => marks.extend(problem.cell().map(|cell| Mark::new(cell, MarkKind::Waypoint))),
        }
    }
    if overlay.marks != marks {
        overlay.marks = marks;
    }
}
