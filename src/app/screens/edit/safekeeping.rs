//! Guards the draft from outside: keeps its recovery copy, and notices when another program changes its file.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::{Editing, open, saving::shown, when_work_is_safe};
use crate::{
    app::{
        input::Keyboard,
        profile::Profile,
        rest::Activity,
        screens::{Mode, Screen, showing},
        ui::{dialog::Dialog, notices::Notice},
    },
    draft::Draft,
    formats::describe_io,
    store::{LevelFile, Origin, Orphan, Pack, Recovery, Unsaved},
};

const LOOK_EVERY: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let recovery = Recovery::new(&app.world().resource::<Profile>().home.recovery());
    let (in_a_panic, report_panic) = (recovery.clone(), std::panic::take_hook());
    std::panic::set_hook(Box::new(move |panic| {
        report_panic(panic);
        in_a_panic.flush_after_panic();
    }));
    app.insert_resource(RenderErrorHandler(quit_with_the_draft_safe))
        .insert_resource(RecoveryCopy { recovery, of: None, failure_told: false })
        .init_resource::<Lookout>()
        .add_systems(Startup, post_lookout)
        .add_systems(Update, (follow_file.run_if(showing(Mode::Edit)), offer_later))
        .add_systems(Last, keep_copy);
}

#[derive(Resource)]
struct RecoveryCopy {
    recovery: Recovery,
    /// The version of the draft that it holds.
    of: Option<u64>,
    failure_told: bool,
}

fn keep_copy(
    mut copy: ResMut<RecoveryCopy>,
    editing: Option<Res<Editing>>,
    exits: MessageReader<AppExit>,
    mut commands: Commands,
) {
    let editing = editing.filter(|editing| editing.draft.has_unsaved_work());
    let version = editing.as_ref().map(|editing| editing.draft.version());
    if std::mem::replace(&mut copy.of, version) != version {
        copy.recovery.keep(editing.map(|editing| editing.unsaved()));
    }
    if !exits.is_empty() {
        copy.recovery.flush();
    }
    if let Some(error) = copy.recovery.take_failure()
        && !std::mem::replace(&mut copy.failure_told, true)
    {
        commands
            .trigger(Notice::warning(format!("No recovery copy can be written: {}. Save often.", describe_io(&error))));
    }
}

fn quit_with_the_draft_safe(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    error!("the graphics device failed: {}", error.description);
    world.resource::<RecoveryCopy>().recovery.flush();
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

impl Editing {
    fn unsaved(&self) -> Unsaved {
        Unsaved { level: self.draft.level().clone(), file: self.file.as_ref().map(|file| file.path().into()) }
    }
}

pub(super) fn forget_copy(world: &mut World) {
    let mut copy = world.resource_mut::<RecoveryCopy>();
    copy.of = None;
    copy.recovery.keep(None);
}

/// Work from an earlier run that has yet to be offered.
#[derive(Resource)]
struct Waiting;

/// Offers the draft of a window that did not close properly, now or else when the menu is next opened.
pub(crate) fn offer_recovery(world: &mut World, now: bool) {
    let Some(orphan) = Orphan::newest(&world.resource::<Profile>().home.recovery()) else { return };
    if !now {
        world.insert_resource(Waiting);
        return world.trigger(Notice::warning("Unsaved work from last time was found. Open the menu to recover it."));
    }
    let Unsaved { level, file } = orphan.unsaved.clone();
    let title = Pack::single(level.clone(), file.clone().map_or(Origin::Loose, Origin::Own)).name;
    let message = format!("“{title}”, {}, had changes that were not saved when Undercroft last closed.", level.size());
    let question =
        Dialog::question("Recover unsaved work?", message).choices(&["Recover", "Discard"], |world, choice| {
            if choice == 1 {
                // One that cannot be removed would be offered for ever.
                let removed = orphan.discard().is_ok();
                return if removed {
                    offer_recovery(world, true)
                };
            }
            when_work_is_safe(world, move |world| {
                let mut file = file.as_deref().map(LevelFile::at);
                // Whatever is in the file now is what the next save backs up.
                file.iter_mut().for_each(|file| drop(file.read()));
                let editing = Editing::new(Draft::unsaved(level), file);
                let (unsaved, recovery) = (editing.unsaved(), world.resource::<RecoveryCopy>().recovery.clone());
                open(world, editing);
                // The old copy goes only once this window has its own.
                recovery.keep(Some(unsaved));
                if recovery.flush() {
                    let _ = orphan.discard();
                }
            });
        });
    world.trigger(question.or("Not now"));
}

fn offer_later(_: If<Res<Waiting>>, screen: Res<Screen>, mut commands: Commands) {
    if screen.menu_open {
        commands.remove_resource::<Waiting>();
        commands.queue(|world: &mut World| offer_recovery(world, true));
    }
}

/// A thread that watches the draft's file, so that the window can rest meanwhile.
#[derive(Resource, Clone, Default)]
struct Lookout {
    path: Arc<Mutex<Option<PathBuf>>>,
    touched: Arc<AtomicBool>,
}

fn post_lookout(lookout: Res<Lookout>, event_loop: Res<EventLoopProxyWrapper>) {
    let (lookout, event_loop) = (lookout.clone(), (**event_loop).clone());
    std::thread::spawn(move || {
        let mut last = None;
        loop {
            std::thread::sleep(LOOK_EVERY);
            let path = lookout.path.lock().unwrap_or_else(PoisonError::into_inner).clone();
            let stamp = path.and_then(|path| path.metadata().ok()).map(|about| (about.len(), about.modified().ok()));
            if std::mem::replace(&mut last, stamp) != stamp {
                lookout.touched.store(true, Ordering::Relaxed);
                let _ = event_loop.send_event(WinitUserEvent::WakeUp);
            }
        }
    });
}

fn follow_file(
    mut editing: If<ResMut<Editing>>,
    (lookout, keyboard): (Res<Lookout>, Res<Keyboard>),
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    *lookout.path.lock().unwrap_or_else(PoisonError::into_inner) = editing.file.as_ref().map(|file| file.path().into());
    if *keyboard == Keyboard::Dialog || !lookout.touched.swap(false, Ordering::Relaxed) {
        return;
    }
    let Some(file) = editing.file.as_ref().filter(|file| file.has_changed()) else { return };
    activity.work_is_pending();
    if editing.draft.has_unsaved_work() {
        let message = format!(
            "Another program has changed {}, and you have unsaved edits. Undo brings yours back after a reload.",
            shown(file)
        );
        commands.trigger(Dialog::question("The file has changed", message).choice("Reload", reload).or("Keep mine"));
    } else {
        editing.bench.cancel();
        commands.queue(reload);
    }
}

fn reload(world: &mut World) {
    let Some(mut editing) = world.get_resource_mut::<Editing>() else { return };
    let Some(mut file) = editing.file.clone() else { return };
    let notice = match file.read() {
        Ok(level) => {
            editing.draft.replace(level);
            editing.draft.mark_saved();
            Notice::info(format!("Reloaded {}, which another program changed.", shown(editing.file.insert(file))))
        }
        Err(error) => {
            Notice::warning(format!("{} has changed but cannot be read, so your draft is kept: {error}", shown(&file)))
        }
    };
    world.trigger(notice);
}
