//! The game as a resource. Whoever wants something of it triggers a `Request`.

use bevy::{
    ecs::event::GlobalTrigger,
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
};

use super::ShownLevel;
use crate::{
    game::{Game, Mode, Notice, Request},
    store::Home,
};

pub(crate) fn plugin(app: &mut App) {
    let game = Game::new(Home::find());
    let (recovery, report_panic) = (game.recovery(), std::panic::take_hook());
    std::panic::set_hook(Box::new(move |panic| {
        report_panic(panic);
        recovery.flush_after_panic();
    }));
    app.insert_resource(ShownLevel::new(game.level().clone()))
        .insert_resource(CurrentGame(game))
        .insert_resource(RenderErrorHandler(quit_with_the_work_safe))
        .add_systems(Last, |exits: MessageReader<AppExit>, mut commands: Commands| {
            commands.trigger(if exits.is_empty() { Request::Tick } else { Request::Flush })
        });
}

/// Only the system that carries out its effects changes it.
#[derive(Resource, Deref)]
pub(crate) struct CurrentGame(pub Game);

/// Cmd+Q and logging off send no request to close. All that runs is this.
impl Drop for CurrentGame {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.0.handle(Request::Flush);
        }
    }
}

impl Event for Request {
    type Trigger<'a> = GlobalTrigger;
}

impl Event for Notice {
    type Trigger<'a> = GlobalTrigger;
}

pub(crate) fn showing(mode: Mode) -> impl Fn(Res<CurrentGame>) -> bool + Clone {
    move |game| game.showing() == Some(mode)
}

/// True also while the menu lies over the mode.
pub(crate) fn in_mode(mode: Mode) -> impl Fn(Res<CurrentGame>) -> bool + Clone {
    move |game| game.mode() == mode
}

fn quit_with_the_work_safe(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    error!("the graphics device failed: {}", error.description);
    world.trigger(Request::Flush);
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dungeon::Direction,
        game::{Navigation, PlayRequest},
    };

    #[test]
    fn a_run_is_kept_when_the_program_ends_unasked() {
        let folder = tempfile::tempdir().unwrap();
        let home = || Home::at(folder.path().into());
        let mut game = CurrentGame(Game::new(home()));
        game.0.handle(Request::Go(Navigation::Campaign));
        for way in Direction::COMPASS {
            game.0.handle(Request::Play(PlayRequest::Move(way)));
        }
        let minutes = game.run().unwrap().minutes() as usize;
        drop(game);
        assert!(minutes > 0);
        assert_eq!(Game::new(home()).progress().paused.as_ref().map(|run| run.moves.len()), Some(minutes));
    }
}
