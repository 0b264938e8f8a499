//! Building a level.

mod actions;
mod canvas;
mod panel;
mod plan;
mod safekeeping;
mod saving;
mod sharing;
mod toolbox;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub(crate) use safekeeping::offer_recovery;
pub(crate) use saving::when_work_is_safe;
pub(super) use sharing::paste_block;

use super::{Mode, Screen, enter, in_mode, play, restage, showing};
use crate::{
    app::{
        Phase,
        job::Job,
        library::{Choice, Current},
        rest::Activity,
        scene::{Lantern, Spotlight},
        solution::Solution,
        stage::{NewLevel, Stage, View, Viewpoint},
        traces::{Mark, Trace, Traces},
        ui::{Layer, notices::Notice},
    },
    draft::{Bench, Draft},
    dungeon::{Cell, Fault, Level, State, Tile},
    search::{Problem, problems},
    store::{LevelFile, Origin, Pack},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((safekeeping::plugin, sharing::plugin, saving::plugin))
        .add_systems(Update, stage_draft.after(Phase::Input).before(Phase::Solve).run_if(in_mode(Mode::Edit)))
        .add_systems(Update, spotlight_cursor.after(stage_draft).before(Phase::Solve))
        .add_systems(Update, trace_draft.in_set(Phase::Present).run_if(in_mode(Mode::Edit)))
        .add_systems(EguiPrimaryContextPass, panel::show_editor.in_set(Layer::Screen).run_if(showing(Mode::Edit)))
        .add_observer(actions::apply_action);
}

/// The draft. It stays while it is played or watched, until another level is entered.
#[derive(Resource)]
pub(super) struct Editing {
    draft: Draft,
    bench: Bench,
    /// Where Save writes. A built-in or imported level has none, and so opens as a copy.
    file: Option<LevelFile>,
    /// What it was opened from, which names it until it has a name or a file.
    origin: Origin,
    /// Opened from a run, to which it gives way again if it is never edited.
    borrowed: bool,
    plan: Option<plan::Plan>,
    tab: panel::Tab,
    /// The version of the draft that is on the stage.
    staged: Option<u64>,
    problems: Vec<Problem>,
    checking: Option<Job<Vec<Problem>>>,
}

impl Editing {
    fn new(draft: Draft, file: Option<LevelFile>) -> Self {
        let cursor = draft.level().grid.find(Tile::Start).next().unwrap_or_default();
        let (bench, tab, problems) = (Bench::new(cursor), panel::Tab::default(), Vec::new());
        Self {
            draft,
            bench,
            file,
            origin: Origin::Loose,
            borrowed: false,
            plan: None,
            tab,
            staged: None,
            problems,
            checking: None,
        }
    }

    /// Whether it is a level of its own, and not just a look at the one being played.
    pub fn is_its_own(&self) -> bool {
        !self.borrowed || self.draft.can_undo() || self.draft.can_redo()
    }

    fn as_choice(&self) -> Choice {
        let origin = self.file.as_ref().map_or_else(|| self.origin.clone(), |file| Origin::Own(file.path().into()));
        Choice { pack: Arc::new(Pack::single(self.draft.level().clone(), origin)), index: 0 }
    }

    /// Keeps the cursor inside the level and on the floor shown.
    fn settle(&mut self, floor: u32) {
        let size = self.draft.level().size();
        self.bench.keep_within(size);
        let cursor = Cell { floor: floor.min(size.floors() - 1), ..self.bench.cursor() };
        if cursor != self.bench.cursor() {
            self.bench.point(&mut self.draft, cursor);
        }
    }

    /// Follows the draft's file if it, or its folder, is among those moved from one path to another.
    pub fn follow_moves(&mut self, moves: &[(PathBuf, PathBuf)]) {
        let Some(file) = &mut self.file else { return };
        let within = |(from, to): &(PathBuf, PathBuf)| {
            Some(to.join(file.path().strip_prefix(from).ok()?).components().collect::<PathBuf>())
        };
        if let Some(path) = moves.iter().find_map(within) {
            file.moved_to(path);
        }
    }
}

/// Opens a draft in place of whatever was on the stage.
fn open(world: &mut World, editing: Editing) {
    enter(world, editing.as_choice(), Mode::Edit);
    world.insert_resource(editing);
    arrive(world);
}

/// `path` is where it will be saved, if that is known.
pub(crate) fn begin_new_level(world: &mut World, path: Option<&Path>) {
    if let Ok(level) = Draft::blank_level() {
        open(world, Editing::new(Draft::new(level), path.map(LevelFile::at)));
    }
}

/// Goes back to the draft, or opens the current level as one.
pub(super) fn arrive(world: &mut World) {
    if !world.contains_resource::<Editing>() {
        let entry = world.resource::<Current>().entry().clone();
        let mut file = if let Origin::Own(path) = &entry.origin { Some(LevelFile::at(path)) } else { None };
        // The file may have changed since it was opened.
        let level =
            file.as_mut().filter(|file| file.path().exists()).and_then(|file| file.read().ok()).unwrap_or(entry.level);
        if entry.origin == Origin::BuiltIn {
            world.trigger(Notice::info("This is a copy. The built-in level stays as it is."));
        }
        let borrowed = play::is_under_way(world);
        world.insert_resource(Editing {
            borrowed,
            origin: Some(entry.origin).filter(|origin| *origin != Origin::BuiltIn).unwrap_or(Origin::Loose),
            ..Editing::new(Draft::new(level), file)
        });
    }
    let mut editing = world.resource_mut::<Editing>();
    editing.staged = None;
    // The button was let go on another screen.
    if editing.bench.is_in_stroke() {
        editing.bench.cancel();
    }
    let (level, floor) = (editing.draft.level().clone(), editing.bench.cursor().floor);
    restage(world, level);
    let lacking = world.resource::<Stage>().dungeon().err().and_then(|faults| missing_tile(faults[0]));
    lacking.into_iter().for_each(|tile| world.resource_mut::<Editing>().bench.choose_tile(tile));
    world.insert_resource(Viewpoint { view: View::Slice, floor });
}

/// Makes the draft the level to play or watch.
pub(super) fn hand_over(world: &mut World) {
    let Some(editing) = world.get_resource::<Editing>() else { return };
    let choice = editing.as_choice();
    if !editing.is_its_own() && choice.entry().level == world.resource::<Current>().entry().level {
        close(world);
    } else {
        play::abandon(world);
        world.insert_resource(Current(choice));
    }
}

pub(super) fn close(world: &mut World) {
    if world.remove_resource::<Editing>().is_some() {
        safekeeping::forget_copy(world);
    }
}

/// Drops the stroke or selection in hand. Returns whether there was one.
pub(super) fn cancel(world: &mut World) -> bool {
    world.get_resource_mut::<Editing>().is_some_and(|mut editing| editing.bench.cancel())
}

/// Puts a whole other level into the draft, as one step that can be undone.
pub(super) fn replace_draft(world: &mut World, level: Level) {
    let Some(mut editing) = world.get_resource_mut::<Editing>() else { return };
    editing.draft.replace(level.clone());
    editing.bench = Bench::new(level.grid.find(Tile::Start).next().unwrap_or_default());
    arrive(world);
    world.trigger(NewLevel);
}

fn missing_tile(fault: Fault) -> Option<Tile> {
    match fault {
        Fault::NoStart => Some(Tile::Start),
        Fault::NoExit => Some(Tile::Exit),
        _ => None,
    }
}

/// What to tell someone who wanted to play an unfinished level.
pub(super) fn ask_for(fault: Fault) -> String {
    match missing_tile(fault) {
        Some(tile) => format!("This level has no {0} yet. Click a cell to place the {0}.", tile.name()),
        None => format!("This level cannot be played yet: {fault}."),
    }
}

/// The scene, the verdict and the problems follow every stroke.
fn stage_draft(
    mut editing: If<ResMut<Editing>>,
    (mut stage, mut viewpoint, mut lantern): (ResMut<Stage>, ResMut<Viewpoint>, ResMut<Lantern>),
    (mut activity, mut current): (ResMut<Activity>, ResMut<Current>),
    mut commands: Commands,
) {
    editing.settle(viewpoint.floor);
    viewpoint.set_if_neq(Viewpoint { floor: editing.bench.cursor().floor, ..*viewpoint });
    let version = editing.draft.version();
    if editing.staged.replace(version) != Some(version) {
        let level = editing.draft.level().clone();
        lantern.place(level.grid.find(Tile::Start).next().map(|cell| State { cell, keys: default() }));
        let first_fault = |stage: &Stage| stage.dungeon().err().map(|faults| faults[0]);
        let lacked_a_start = first_fault(&stage) == Some(Fault::NoStart);
        stage.show(level.clone());
        if lacked_a_start && first_fault(&stage) == Some(Fault::NoExit) && editing.bench.tile == Tile::Start {
            editing.bench.choose_tile(Tile::Exit);
            commands.trigger(Notice::warning(ask_for(Fault::NoExit)));
        }
        if editing.draft.can_undo() {
            current.0 = editing.as_choice();
        }
        editing.checking = Some(Job::start(move |progress| problems(&level, progress)));
    }
    if editing.checking.is_some() {
        activity.work_is_pending();
        if let Some(found) = Job::finish(&mut editing.checking) {
            editing.problems = found;
        }
    }
}

fn spotlight_cursor(editing: Option<Res<Editing>>, screen: Res<Screen>, mut spotlight: ResMut<Spotlight>) {
    let cursor = editing.filter(|_| screen.mode == Mode::Edit).map(|editing| editing.bench.cursor());
    spotlight.set_if_neq(Spotlight(cursor));
}

fn trace_draft(editing: If<Res<Editing>>, solution: Res<Solution>, mut traces: ResMut<Traces>) {
    if solution.is_changed() {
        traces.paths =
            solution.guide().map(|guide| Trace::shortest_route(guide, guide.dungeon().start())).into_iter().collect();
    }
    let rocks = editing
        .problems
        .iter()
        .find_map(|problem| if let Problem::RocksToDig(rocks) = problem { Some(rocks) } else { None });
    let marks: Vec<Mark> =
        rocks.into_iter().filter(|_| editing.checking.is_none()).flat_map(|rocks| Mark::rocks_to_dig(rocks)).collect();
    if traces.marks != marks {
        traces.marks = marks;
    }
}
