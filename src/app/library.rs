//! The levels at hand, and the ways to open more: the command line, a dialog, or a file dropped on the window.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    Phase,
    input::Action,
    job::Job,
    rest::Activity,
    screens::{Enter, Mode, Screen},
    stage::Stage,
    ui::{
        dialog::{Ask, Dialog},
        files::FileChooser,
        notices::Notice,
    },
};
use crate::{
    cli::{LevelArgs, report},
    formats::ReadOptions,
    store::{Entry, Loaded, Pack, built_in_packs},
};

pub(super) fn plugin(app: &mut App) {
    let library = Library { packs: built_in_packs().into_iter().map(Arc::new).collect(), opened: None };
    let current = Choice { pack: library.packs[0].clone(), index: 0 };
    app.insert_resource(Stage::new(current.entry().level.clone()))
        .insert_resource(Current(current))
        .insert_resource(library)
        .init_resource::<Loading>()
        .add_systems(PostStartup, open_first_level)
        .add_systems(Update, (open_dropped_files, finish_loading).chain().in_set(Phase::Input))
        .add_observer(choose_file)
        .add_observer(start_loading);
}

#[derive(Resource)]
pub(super) struct Library {
    pub packs: Vec<Arc<Pack>>,
    /// The file or folder opened last.
    pub opened: Option<Arc<Pack>>,
}

/// One level of a pack.
#[derive(Clone)]
pub(super) struct Choice {
    pub pack: Arc<Pack>,
    pub index: usize,
}

impl Choice {
    pub fn entry(&self) -> &Entry {
        &self.pack.entries[self.index]
    }

    pub fn next(&self) -> Option<Self> {
        (self.index + 1 < self.pack.entries.len()).then(|| Self { pack: self.pack.clone(), index: self.index + 1 })
    }
}

/// The level last entered.
#[derive(Resource, Deref)]
pub(super) struct Current(pub Choice);

/// What the command line asked for. It is read before the window opens, so that the first key already counts.
#[derive(Resource)]
pub(super) struct FirstLevel {
    loaded: Option<Result<Loaded, String>>,
    mode: Mode,
}

impl FirstLevel {
    pub fn read(args: LevelArgs, mode: Mode) -> Self {
        let loaded = args.file.map(|path| Loaded::from_path(&path, &args.read.for_window()));
        if let Some(Err(error) | Ok(Loaded { fault: Some(error), .. })) = &loaded {
            report(error);
        }
        Self { loaded, mode }
    }
}

fn open_first_level(world: &mut World) {
    let Some(FirstLevel { loaded, mode }) = world.remove_resource() else { return };
    let built_in = world.resource::<Current>().0.clone();
    world.trigger(Enter(built_in, Mode::Play));
    world.flush();
    world.resource_mut::<Screen>().menu_open = true;
    if let Some(loaded) = loaded {
        take_in(world, loaded, mode);
    }
}

#[derive(Event)]
pub(super) struct OpenPath(pub PathBuf);

#[derive(Resource, Default)]
struct Loading(Option<Job<Result<Loaded, String>>>);

fn choose_file(action: On<Action>, mut chooser: ResMut<FileChooser>) {
    if *action == Action::Open {
        chooser.open_file(|world, path| world.trigger(OpenPath(path)));
    }
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(OpenPath(path_buf.clone()));
        }
    }
}

fn start_loading(open: On<OpenPath>, mut loading: ResMut<Loading>) {
    let path = open.0.clone();
    loading.0 = Some(Job::start(move |_| Loaded::from_path(&path, &ReadOptions::default().for_window())));
}

fn finish_loading(mut loading: ResMut<Loading>, mut activity: ResMut<Activity>, mut commands: Commands) {
    if loading.0.is_none() {
        return;
    }
    activity.work_is_pending();
    match Job::finish(&mut loading.0) {
        Some(loaded) => commands.queue(|world: &mut World| take_in(world, loaded, Mode::Play)),
        None => commands.trigger(Notice::info("Reading the file…")),
    }
}

/// A bad file leaves the current level alone.
fn take_in(world: &mut World, loaded: Result<Loaded, String>, mode: Mode) {
    match loaded {
        Err(error) | Ok(Loaded { fault: Some(error), .. }) => world.trigger(cannot_open(error)),
        Ok(Loaded { pack, warnings, .. }) => {
            let pack = Arc::new(pack);
            world.resource_mut::<Library>().opened = Some(pack.clone());
            world.trigger(Enter(Choice { pack, index: 0 }, mode));
            warnings.into_iter().for_each(|warning| world.trigger(Notice::warning(warning)));
        }
    }
    world.flush();
}

fn cannot_open(report: String) -> Ask {
    Dialog::error("That cannot be opened", "").report(report).or("Close")
}
