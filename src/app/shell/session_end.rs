//! Logging off sends a signal, which would end the program before its last save.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use bevy::{prelude::*, winit::EventLoopProxyWrapper};
use signal_hook::{
    consts::{SIGHUP, SIGTERM},
    iterator::Signals,
    low_level::emulate_default_handler,
};

use crate::{app::engine::waker, game::Request};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, listen).add_systems(Last, save_and_stop);
}

#[derive(Resource)]
struct Received(Arc<OnceLock<i32>>);

fn listen(proxy: Res<EventLoopProxyWrapper>, mut commands: Commands) {
    const PATIENCE: Duration = Duration::from_secs(3);
    let Ok(mut signals) = Signals::new([SIGTERM, SIGHUP]) else { return };
    let received = Arc::new(OnceLock::new());
    let wake = waker(&proxy);
    commands.insert_resource(Received(received.clone()));
    std::thread::spawn(move || {
        let signal = *received.get_or_init(|| signals.forever().next().unwrap_or(SIGTERM));
        wake();
        std::thread::sleep(PATIENCE);
        emulate_default_handler(signal)
    });
}

fn save_and_stop(received: If<Res<Received>>, mut commands: Commands) {
    if let Some(&signal) = received.0.0.get() {
        commands.trigger(Request::Flush);
        commands.queue(move |_: &mut World| drop(emulate_default_handler(signal)));
    }
}
