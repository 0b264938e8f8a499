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
