//! Watching the search.

mod compare;
mod facts;
mod inspect;
mod panel;
mod present;
mod timeline;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        engine::{Activity, Motion, Phase},
        flood::{Playback, Showing},
        state::{Action, CurrentGame, CurrentScreen, on_screen},
        widgets::Layer,
    },
    game::{Effect, Mode, Screen},
    search::Algorithm,
};

/// The seconds for which the finished route is left in view, before the lantern sets out.
const ADMIRING: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    let is_presenting = |playback: Option<Res<Playback>>| playback.is_some_and(|playback| playback.showing.presenting);
    let screens = (panel::show_watch.run_if(not(is_presenting)), present::show_presenting.run_if(is_presenting));
    app.add_systems(EguiPrimaryContextPass, screens.in_set(Layer::Screen).run_if(on_screen(Screen::Watch)))
        .add_systems(
            Update,
            (follow_after_flood, keep_floor_in_hand).in_set(Phase::Present).run_if(on_screen(Screen::Watch)),
        )
        .add_observer(apply_action)
        .add_observer(enter_or_leave);
}

fn enter_or_leave(
    effect: On<Effect>,
    game: Res<CurrentGame>,
    playback: Option<Res<Playback>>,
    mut last_watched: Local<Showing>,
    mut commands: Commands,
) {
    let Effect::ModeEntered(mode) = *effect else { return };
    if let Some(playback) = &playback {
        *last_watched = playback.showing;
        commands.remove_resource::<Playback>();
    }
    if mode != Mode::Watch {
        return;
    }
    // A hidden answer stays hidden from level to level, so that a class never catches a glimpse of it.
    let answer_hidden = last_watched.answer_hidden;
    let presenting = (playback.is_some() && last_watched.presenting) || game.lesson().is_some();
    let algorithm = game.lesson().map_or(Some(default()), |lesson| lesson.algorithm);
    let showing = Showing {
        algorithm: algorithm.unwrap_or_default(),
        racing: algorithm.is_none(),
        by_step: presenting,
        answer_hidden,
        presenting,
        ..default()
    };
    commands.insert_resource(Playback::new(showing, !answer_hidden && !presenting));
}

/// When the flood has played to its end by itself, and nothing more is asked for.
fn follow_after_flood(
    mut playback: If<ResMut<Playback>>,
    motion: Res<Motion>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    let Showing { by_step, answer_hidden, .. } = playback.showing;
    let has_route = playback.search().is_some_and(|search| search.escape().is_some());
    let waited = playback.since_the_end.take().filter(|_| has_route && !by_step && !answer_hidden && !motion.reduced);
    match waited.map(|waited| waited + motion.seconds) {
        Some(ADMIRING..) => commands.trigger(Action::Follow),
        Some(waited) => {
            playback.since_the_end = Some(waited);
            activity.work_is_pending();
        }
        None => {}
    }
}

/// While presenting, the floor in view goes with the cell in hand, and can still be changed.
fn keep_floor_in_hand(playback: If<Res<Playback>>, mut floor: Local<Option<u32>>, mut commands: Commands) {
    let search = playback.search().filter(|_| playback.showing.presenting && !playback.showing.racing);
    let now = search.map(|search| search.state(playback.flood() as usize).cell.floor);
    if std::mem::replace(&mut *floor, now) != now
        && let Some(floor) = now
    {
        commands.trigger(Action::ShowFloor(floor));
    }
}

fn apply_action(action: On<Action>, mut playback: If<ResMut<Playback>>, screen: Res<CurrentScreen>) {
    if screen.0 == Screen::Watch {
        obey(&mut playback, *action);
    }
}

fn obey(playback: &mut Playback, action: Action) {
    let position = playback.position();
    let Showing { presenting, racing, .. } = playback.showing;
    playback.since_the_end.take_if(|_| !matches!(action, Action::Hover(_)));
    let mut stop_at = |at: f64| {
        playback.playing = false;
        playback.seek(at);
    };
    match action {
        Action::Step(by) if presenting && !racing => {
            playback.playing = false;
            playback.step_beat(by > 0);
        }
        Action::Step(by) if by > 0 => stop_at(position.floor() + 1.0),
        Action::Step(_) => stop_at(position.ceil() - 1.0),
        Action::ToStart => stop_at(0.0),
        Action::ToEnd => stop_at(f64::INFINITY),
        Action::Seek(at) => stop_at(at.into()),
        Action::Hover(cell) => playback.hovered = cell,
        Action::PlayPause => {
            playback.playing ^= true;
            if playback.playing && playback.showing.at.is_infinite() {
                playback.seek(0.0);
            }
        }
        Action::Speed(by) => playback.speed = (playback.speed + by).clamp(-3, 4),
        Action::ToggleUnit if !presenting => {
            let by_step = !playback.showing.by_step;
            playback.showing.algorithm = Algorithm::BreadthFirst;
            playback.showing.racing = false;
            playback.comparing = false;
            playback.count_steps(by_step);
        }
        Action::ToggleCompare if playback.comparing && !presenting => {
            playback.showing.algorithm = Algorithm::BreadthFirst;
            playback.showing.racing = false;
            playback.comparing = false;
            playback.count_steps(false);
        }
        Action::ToggleCompare | Action::Race => compare(playback, None),
        Action::Algorithm(algorithm) => compare(playback, Some(algorithm)),
        Action::TogglePresenting => {
            playback.count_steps(true);
            playback.showing.presenting = !presenting;
            playback.playing = false;
        }
        Action::ToggleWater => playback.showing.water_hidden ^= true,
        Action::ToggleNumbers => playback.showing.numbers ^= true,
        Action::ToggleAllRoutes => playback.showing.all_routes ^= true,
        Action::ToggleAnswer => playback.showing.answer_hidden ^= true,
        _ => {}
    }
}

/// One search, or all four. It begins again, unless the timeline was at its end.
fn compare(playback: &mut Playback, algorithm: Option<Algorithm>) {
    let at = if playback.showing.at.is_finite() { 0.0 } else { f64::INFINITY };
    let racing = algorithm.is_none();
    let algorithm = algorithm.unwrap_or_default();
    playback.showing = Showing { algorithm, racing, by_step: true, at, ..playback.showing };
    playback.comparing = true;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn the_timeline_steps_by_whole_minutes_and_stops_at_its_ends() {
        let mut playback = Playback::of(&dungeon("S...E"), Showing { at: 1.5, ..default() });
        let mut after = |action| {
            obey(&mut playback, action);
            playback.position()
        };
        let actions = [
            Action::Step(1),
            Action::Step(-1),
            Action::ToEnd,
            Action::Step(1),
            Action::Step(-1),
            Action::ToStart,
            Action::Step(-1),
        ];
        assert_eq!(actions.map(&mut after), [2.0, 1.0, 5.0, 5.0, 4.0, 0.0, 0.0]);
    }
}
