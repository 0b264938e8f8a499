//! Keeps escapes and the unfinished run, and picks that run up again.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::Playing;
use crate::{
    app::{
        input::Action,
        library::{Choice, Current, Library},
        profile::Profile,
        screens::{Mode, edit::Editing, enter, show_level_list, when_work_is_safe},
        ui::notices::Notice,
    },
    dungeon::Direction,
    formats::{ReadOptions, ron_text},
    run::Run,
    store::{Loaded, Origin, PausedRun, fingerprint},
};

/// How long a move waits to be written, so that a quick walk is one write.
const DELAY: Duration = Duration::from_millis(700);
/// A larger level that is in no file is not kept for Continue.
const MOST_CELLS_KEPT: usize = 1 << 18;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, keep_when_due).add_observer(|action: On<Action>, mut commands: Commands| match *action {
        Action::Continue => commands.queue(|world: &mut World| when_work_is_safe(world, resume)),
        Action::Campaign => commands.queue(|world: &mut World| when_work_is_safe(world, play_campaign)),
        _ => {}
    });
}

fn keep_when_due(playing: If<Res<Playing>>, exits: MessageReader<AppExit>, mut commands: Commands) {
    if playing.unkept_since.is_some_and(|since| since.elapsed() > DELAY || !exits.is_empty()) {
        commands.queue(keep);
    }
}

impl Playing {
    pub(super) fn mark_unkept(&mut self) {
        self.unkept_since.get_or_insert_with(Instant::now);
    }
}

/// Writes the run as an escape, or as the one to continue. A draft's runs are not kept.
pub(super) fn keep(world: &mut World) {
    let is_due = world
        .get_resource_mut::<Playing>()
        .is_some_and(|mut playing| playing.bypass_change_detection().unkept_since.take().is_some());
    if !is_due || world.get_resource::<Editing>().is_some_and(Editing::is_its_own) {
        return;
    }
    let (Playing { run, assisted, .. }, choice) = (world.resource::<Playing>(), world.resource::<Current>());
    let (run, assisted, level) = (run.clone(), *assisted, run.dungeon().level());
    let keeps_text = choice.entry().origin != Origin::BuiltIn && level.size().cells() <= MOST_CELLS_KEPT;
    let paused = (run.minutes() > 0).then(|| PausedRun {
        title: choice.entry().title.clone(),
        fingerprint: fingerprint(level),
        path: choice.pack.path.clone().filter(|path| path.to_str().is_some()),
        level: keeps_text.then(|| ron_text(level)),
        moves: Direction::spell(run.moves()),
        assisted,
    });
    world.resource_mut::<Profile>().progress.update(|progress| match run.escaped() {
        Some(_) => progress.record(&run, assisted),
        None if paused.is_some() => progress.paused = paused,
        // A run that is back at its start forgets only its own level's.
        None => drop(progress.paused.take_if(|kept| kept.fingerprint == fingerprint(run.dungeon().level()))),
    });
}

fn find(world: &mut World, paused: &PausedRun) -> Option<Choice> {
    let built_in =
        world.resource::<Library>().built_in().find(|choice| fingerprint(&choice.entry().level) == paused.fingerprint);
    let in_pack = |loaded: Loaded| {
        let index = loaded.pack.entries.iter().position(|entry| fingerprint(&entry.level) == paused.fingerprint)?;
        Some(Choice { pack: Arc::new(loaded.pack), index })
    };
    built_in.or_else(|| {
        let from_file = paused
            .path
            .as_ref()
            .and_then(|path| in_pack(Loaded::from_path(path, &ReadOptions::default().for_window()).ok()?));
        let choice = from_file.or_else(|| in_pack(Loaded::from_text(paused.level.as_ref()?).ok()?))?;
        world.resource_mut::<Library>().opened = Some(choice.pack.clone());
        Some(choice)
    })
}

fn resume(world: &mut World) {
    let Some(paused) = world.resource::<Profile>().progress.get().paused.clone() else { return };
    let Some(choice) = find(world, &paused) else {
        return world
            .trigger(Notice::warning(format!("“{}” has changed or moved, so that run cannot go on.", paused.title)));
    };
    enter(world, choice, Mode::Play);
    let Some(mut playing) = world.get_resource_mut::<Playing>() else { return };
    let dungeon = playing.run.dungeon().clone();
    if let Some(run) = Run::replay(dungeon.clone(), &paused.moves) {
        (playing.run, playing.assisted) = (run, paused.assisted);
        super::arrive(world, dungeon);
    }
}

/// Plays the first level of the campaign that has not been escaped.
fn play_campaign(world: &mut World) {
    let (library, progress) = (world.resource::<Library>(), world.resource::<Profile>().progress.get());
    let next = library.campaign().find(|choice| !progress.has_escaped(&fingerprint(&choice.entry().level)));
    match next {
        Some(choice) => enter(world, choice, Mode::Play),
        None => show_level_list(world),
    }
}
