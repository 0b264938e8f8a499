//! The screens, and the ways between them.

mod menu;
mod play;

use bevy::prelude::*;

use super::{
    input::Action,
    library::{Choice, Current},
    stage::{NewLevel, Stage, Viewpoint},
    ui::{self, icon},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .add_plugins((ui::dialog::plugin, ui::files::plugin, ui::help::plugin, ui::notices::plugin))
        .add_plugins((menu::plugin, play::plugin))
        .add_observer(enter)
        .add_observer(navigate);
}

/// What is being done with the level on the stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mode {
    #[default]
    Play,
}

impl Mode {
    pub const ALL: [Self; 1] = [Self::Play];

    pub fn name(self) -> &'static str {
        ["Play"][self as usize]
    }

    pub fn icon(self) -> &'static str {
        [icon::PLAY][self as usize]
    }

    pub fn action(self) -> Action {
        [Action::Play][self as usize]
    }
}

/// A plain resource and not a Bevy state, so that a key can change it for the next key of the same frame.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Screen {
    pub mode: Mode,
    /// The menu lies over the mode, which waits behind it.
    pub menu_open: bool,
}

impl Screen {
    pub fn active(self) -> Option<Mode> {
        (!self.menu_open).then_some(self.mode)
    }
}

fn showing(mode: Mode) -> impl Fn(Res<Screen>) -> bool + Clone {
    move |screen| screen.active() == Some(mode)
}

/// Puts a level on the stage.
#[derive(Event)]
pub(super) struct Enter(pub Choice, pub Mode);

fn enter(
    enter: On<Enter>,
    (mut stage, mut viewpoint): (ResMut<Stage>, ResMut<Viewpoint>),
    (mut screen, mut current): (ResMut<Screen>, ResMut<Current>),
    mut commands: Commands,
) {
    let Enter(choice, mode) = &*enter;
    stage.show(choice.entry().level.clone());
    viewpoint.floor = stage.dungeon().map_or(0, |dungeon| dungeon.start().cell.floor);
    current.0 = choice.clone();
    *screen = Screen { mode: *mode, menu_open: false };
    commands.trigger(NewLevel);
}

fn navigate(action: On<Action>, mut screen: ResMut<Screen>, mut exit: MessageWriter<AppExit>) {
    match *action {
        Action::Menu => screen.menu_open = !screen.menu_open,
        Action::Play => *screen = Screen { mode: Mode::Play, menu_open: false },
        Action::Quit => drop(exit.write(AppExit::Success)),
        _ => {}
    }
}
