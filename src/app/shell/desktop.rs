//! The window's life on a desktop: its size and place, and monitors that go away.

use std::time::{Duration, Instant};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor, WindowEvent, WindowMode},
    winit::WINIT_WINDOWS,
};

use crate::{
    app::{engine::Activity, state::CurrentGame, widgets::LEAST_ROOM},
    game::Request,
    store::{Placement, Setting},
};

/// In points. A screen needs this much more than the window, for a title bar and a task bar or dock.
const FURNITURE: Vec2 = vec2(0.0, 96.0);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(outlive_the_monitor).add_systems(Startup, place_window).add_systems(Update, remember_place);
}

/// Bevy despawns a window with the monitor that it is on, as when a laptop's lid is closed.
fn outlive_the_monitor(tied: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(tied.entity).try_remove::<OnMonitor>();
}

struct MonitorArea {
    /// Its place on the desktop.
    pixels: IRect,
    pixels_a_point: f32,
}

/// The first screen is the one to open on, unless the window was left on another that is still there.
fn fitted(wanted: Placement, screens: &[MonitorArea]) -> Placement {
    let is_on =
        |screen: &&MonitorArea| wanted.position.is_some_and(|corner| screen.pixels.contains(IVec2::from(corner) + 48));
    let own = screens.iter().find(is_on);
    let Some(screen) = own.or(screens.first()) else { return wanted };
    let room = screen.pixels.size().as_vec2() / screen.pixels_a_point;
    let size = UVec2::from(wanted.size).as_vec2().max(LEAST_ROOM);
    // Only the desktop knows how much of a screen is free, so where it is close the desktop decides.
    let maximised = wanted.maximised || (size + FURNITURE).cmpgt(room).any();
    Placement { size: size.min(room).as_uvec2().into(), position: own.and(wanted.position), maximised }
}

fn place_window(
    mut window: Single<&mut Window>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    game: Res<CurrentGame>,
) {
    let mut monitors = Vec::from_iter(monitors);
    monitors.sort_by_key(|&(_, is_primary)| !is_primary);
    let screen = |(monitor, _): &(&Monitor, bool)| {
        let corner = monitor.physical_position;
        let pixels = IRect::from_corners(corner, corner + monitor.physical_size().as_ivec2());
        MonitorArea { pixels, pixels_a_point: monitor.scale_factor as f32 }
    };
    let first = Placement { size: window.size().as_uvec2().into(), position: None, maximised: false };
    let placement = fitted(game.settings().window.unwrap_or(first), &Vec::from_iter(monitors.iter().map(screen)));
    if placement.size != first.size {
        window.resolution.set(placement.size[0] as f32, placement.size[1] as f32);
    }
    if let Some(corner) = placement.position {
        window.position.set(corner.into());
    }
    if placement.maximised {
        window.set_maximized(true);
    }
}

#[derive(Default)]
struct PlaceTracker {
    /// When the window will count as at rest.
    due: Option<Instant>,
    settled: Option<Placement>,
}

/// Stores a change once the window has come to rest. Where it settles at the start is no change.
fn remember_place(
    mut events: MessageReader<WindowEvent>,
    window: Single<(Entity, &Window)>,
    game: Res<CurrentGame>,
    mut activity: ResMut<Activity>,
    mut tracker: Local<PlaceTracker>,
    mut commands: Commands,
    _: NonSendMarker,
) {
    const REST: Duration = Duration::from_millis(600);
    let PlaceTracker { due, settled } = &mut *tracker;
    let changes =
        events.read().filter(|event| matches!(event, WindowEvent::WindowMoved(_) | WindowEvent::WindowResized(_)));
    if changes.count() > 0 || (due.is_none() && settled.is_none()) {
        *due = Some(Instant::now() + REST);
    }
    if due.is_some() {
        activity.stay_awake();
    }
    let (entity, window) = *window;
    if due.take_if(|due| *due <= Instant::now()).is_none() {
        return;
    }
    let now = WINIT_WINDOWS.with_borrow(|windows| {
        let own = windows.get_window(entity).filter(|own| own.is_minimized() != Some(true))?;
        let position = own.outer_position().ok().map(Into::into);
        Some(Placement { size: window.size().as_uvec2().into(), position, maximised: own.is_maximized() })
    });
    let Some(now) = now else { return };
    if let Some(before) = settled.replace(now).filter(|&before| before != now && window.mode == WindowMode::Windowed) {
        let restored = game.settings().window.unwrap_or(before);
        commands.trigger(Request::Set(Setting::Window(if now.maximised {
            Placement { maximised: true, ..restored }
        } else {
            now
        })));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: Placement = Placement { size: [1280, 720], position: None, maximised: false };

    fn screen(left: i32, [width, height]: [i32; 2], pixels_a_point: f32) -> MonitorArea {
        MonitorArea { pixels: IRect::new(left, 0, left + width, height), pixels_a_point }
    }

    #[test]
    fn the_first_window_fits_a_laptop() {
        let full = Placement { maximised: true, ..FIRST };
        assert_eq!(fitted(FIRST, &[screen(0, [1920, 1080], 1.0)]), FIRST);
        assert_eq!(fitted(FIRST, &[screen(0, [1366, 768], 1.0)]), full);
        assert_eq!(fitted(FIRST, &[screen(0, [1920, 1080], 1.5)]), full);
        assert_eq!(fitted(FIRST, &[screen(0, [1920, 1080], 2.0)]), Placement { size: [960, 540], ..full });
    }

    #[test]
    fn a_window_goes_back_to_its_monitor_only_if_that_is_still_there() {
        let left = Placement { size: [2000, 1200], position: Some([2000, 40]), maximised: false };
        let screens = [screen(0, [1920, 1080], 1.0), screen(1920, [2560, 1440], 1.0)];
        assert_eq!(fitted(left, &screens), left);
        assert_eq!(fitted(left, &screens[..1]), Placement { size: [1920, 1080], position: None, maximised: true });
    }

    #[test]
    fn a_window_outlives_its_monitor() {
        let mut world = World::new();
        world.add_observer(outlive_the_monitor);
        let monitor = world.spawn_empty().id();
        let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
        world.flush();
        world.despawn(monitor);
        assert!(world.get::<Window>(window).is_some());
    }
}
