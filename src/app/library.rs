//! The levels at hand, and the ways to open more: the command line, a dialog, or a file dropped on the window.

use std::{path::PathBuf, sync::Arc};

use bevy::{diagnostic::FrameCount, prelude::*};

use super::{
    Phase,
    input::Action,
    job::Job,
    profile::Profile,
    rest::Activity,
    screens::{Mode, Screen, begin_new_level, enter, offer_recovery, show_level_list, when_work_is_safe},
    stage::Stage,
    ui::{dialog::Dialog, files::FileChooser, notices::Notice},
};
use crate::{
    cli::{LevelArgs, report},
    formats::ReadOptions,
    store::{CHAPTERS, Entry, Loaded, Pack, built_in_packs},
};

pub(super) fn plugin(app: &mut App) {
    let library = Library { packs: built_in_packs().into_iter().map(Arc::new).collect(), opened: None };
    // The title screen shows a route, so its level is not one of the campaign's.
    let current = Choice { pack: library.packs[CHAPTERS].clone(), index: 0 };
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

    fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.pack, &other.pack) && self.index == other.index
    }
}

impl Library {
    pub fn built_in(&self) -> impl Iterator<Item = Choice> {
        self.packs.iter().flat_map(|pack| (0..pack.entries.len()).map(|index| Choice { pack: pack.clone(), index }))
    }

    pub fn campaign(&self) -> impl Iterator<Item = Choice> {
        self.built_in().take(self.packs[..CHAPTERS].iter().map(|pack| pack.entries.len()).sum())
    }

    /// The next level of the pack, or of the campaign's next chapter.
    pub fn after(&self, choice: &Choice) -> Option<Choice> {
        let in_pack = (choice.index + 1 < choice.pack.entries.len())
            .then(|| Choice { index: choice.index + 1, ..choice.clone() });
        in_pack.or_else(|| self.campaign().skip_while(|level| !level.is(choice)).nth(1))
    }

    pub fn is_finale(&self, choice: &Choice) -> bool {
        self.campaign().last().is_some_and(|last| last.is(choice))
    }
}

/// The level last entered.
#[derive(Resource, Deref)]
pub(super) struct Current(pub Choice);

/// What the command line asked for. It is read before the window opens, so that the first key already counts.
#[derive(Resource)]
pub(super) struct FirstLevel {
    path: Option<PathBuf>,
    loaded: Option<Result<Loaded, String>>,
    mode: Mode,
}

impl FirstLevel {
    pub fn read(args: LevelArgs, mode: Mode) -> Self {
        let to_be_made = |path: &&PathBuf| mode == Mode::Edit && !path.exists();
        let loaded = args
            .file
            .as_ref()
            .filter(|path| !to_be_made(path))
            .map(|path| Loaded::from_path(path, &args.read.for_window()));
        match &loaded {
            Some(Err(error)) => report(error),
            Some(Ok(Loaded { fault: Some(fault), .. })) if mode != Mode::Edit => report(&fault.report),
            _ => {}
        }
        Self { path: args.file, loaded, mode }
    }

    pub fn is_playable(&self) -> bool {
        matches!(self.loaded, Some(Ok(Loaded { fault: None, .. })))
    }
}

fn open_first_level(world: &mut World) {
    let Some(FirstLevel { path, loaded, mode }) = world.remove_resource() else { return };
    let built_in = world.resource::<Current>().0.clone();
    enter(world, built_in, Mode::Play);
    world.insert_resource(Screen { mode: Mode::Play, menu_open: true, at_title: true });
    // With a file named, keys count at once, so no question may come first.
    let may_ask = path.is_none();
    match loaded {
        Some(loaded) => take_in(world, loaded, path, mode),
        None if mode == Mode::Edit => begin_new_level(world, path.as_deref()),
        None if mode == Mode::Watch => world.trigger(Action::Switch(mode)),
        None => {}
    }
    offer_recovery(world, may_ask);
}

#[derive(Event)]
pub(super) struct OpenPath(pub PathBuf, pub Mode);

#[derive(Resource, Default)]
struct Loading(Option<Job<Finished>>);

/// What was read, from where, and what for.
type Finished = (Result<Loaded, String>, PathBuf, Mode);

fn choose_file(action: On<Action>, mut chooser: ResMut<FileChooser>, screen: Res<Screen>) {
    let mode = screen.active().unwrap_or_default();
    match *action {
        Action::Open => chooser.open_file(move |world, path| world.trigger(OpenPath(path, mode))),
        Action::OpenFolder => chooser.open_folder(|world, path| world.trigger(OpenPath(path, Mode::Play))),
        _ => {}
    }
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, screen: Res<Screen>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(OpenPath(path_buf.clone(), screen.active().unwrap_or_default()));
        }
    }
}

fn start_loading(open: On<OpenPath>, mut loading: ResMut<Loading>) {
    let (path, mode) = (open.0.clone(), open.1);
    loading.0 = Some(Job::start(move |_| (Loaded::from_path(&path, &ReadOptions::default().for_window()), path, mode)));
}

fn finish_loading(mut loading: ResMut<Loading>, mut activity: ResMut<Activity>, mut commands: Commands) {
    if loading.0.is_none() {
        return;
    }
    activity.work_is_pending();
    match Job::finish(&mut loading.0) {
        Some((loaded, path, mode)) => commands.queue(move |world: &mut World| take_in(world, loaded, Some(path), mode)),
        None => commands.trigger(Notice::busy("Reading the file…")),
    }
}

/// A bad file leaves the current level alone. One that only lacks its start or exit goes to the editor.
pub(super) fn take_in(world: &mut World, loaded: Result<Loaded, String>, path: Option<PathBuf>, mode: Mode) {
    let cannot_open = |report| Dialog::error("That cannot be opened", "").report(report);
    let Loaded { pack, warnings, fault } = match loaded {
        Ok(loaded) => loaded,
        Err(report) => return world.trigger(cannot_open(report).or("Close")),
    };
    let chosen_in_a_window = world.resource::<FrameCount>().0 > 0;
    let open = move |world: &mut World| {
        when_work_is_safe(world, move |world| {
            let pack = Arc::new(pack);
            if let Some(path) = path {
                world.resource_mut::<Profile>().settings.update(|settings| settings.remember(&path));
            }
            world.resource_mut::<Library>().opened = Some(pack.clone());
            let many = pack.entries.len() > 1;
            enter(world, Choice { pack, index: 0 }, mode);
            if many && chosen_in_a_window {
                show_level_list(world);
            } else if many {
                world.trigger(Notice::info("There are more levels here: the menu lists them."));
            }
            warnings.into_iter().for_each(|warning| world.trigger(Notice::warning(warning)));
        });
    };
    match fault.filter(|fault| mode != Mode::Edit && !fault.only_lacks_ends) {
        Some(fault) => world.trigger(cannot_open(fault.report).choice("Mend it in the editor", open).or("Close")),
        None => open(world),
    }
}
