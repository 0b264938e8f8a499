//! A thread that watches the open level's file, so that the window can idle meanwhile.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::{prelude::*, winit::EventLoopProxyWrapper};

use crate::{
    app::{
        engine::{Activity, Phase, waker},
        input::Keyboard,
        state::CurrentGame,
    },
    game::Request,
    store::stamp,
};

const LOOK_EVERY: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileWatcher>()
        .add_systems(Startup, start_watching)
        .add_systems(Update, report_touch.in_set(Phase::Input));
}

/// The path, and whether it has been touched.
#[derive(Resource, Clone, Default)]
struct FileWatcher(Arc<Mutex<(Option<PathBuf>, bool)>>);

impl FileWatcher {
    fn lock(&self) -> MutexGuard<'_, (Option<PathBuf>, bool)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn start_watching(watcher: Res<FileWatcher>, event_loop: Res<EventLoopProxyWrapper>) {
    let watcher = watcher.clone();
    let wake = waker(&event_loop);
    let mut last = None;
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(LOOK_EVERY);
            let path = watcher.lock().0.clone();
            let now = path.and_then(|path| stamp(&path));
            if std::mem::replace(&mut last, now) != now {
                watcher.lock().1 = true;
                wake();
            }
        }
    });
}

fn report_touch(
    watcher: Res<FileWatcher>,
    game: Res<CurrentGame>,
    keyboard: Res<Keyboard>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    let (path, touched) = &mut *watcher.lock();
    *path = game.open().file().map(|file| file.path.clone());
    if *keyboard != Keyboard::Dialog && std::mem::take(touched) {
        activity.work_is_pending();
        commands.trigger(Request::CheckFile);
    }
}
