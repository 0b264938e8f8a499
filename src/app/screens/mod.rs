//! The screens, and the ways between them.

mod edit;
mod menu;
mod paste;
mod play;
mod random;
mod watch;

use bevy::{prelude::*, window::WindowCloseRequested};
pub(super) use edit::{begin_new_level, offer_recovery, when_work_is_safe};
pub(super) use menu::show_level_list;

use super::{
    Phase,
    input::Action,
    library::{Choice, Current},
    stage::{NewLevel, Stage, View, Viewpoint},
    ui::{self, icon, notices::Notice},
};
use crate::dungeon::Level;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .add_plugins((ui::dialog::plugin, ui::files::plugin, ui::help::plugin, ui::notices::plugin))
        .add_plugins((menu::plugin, play::plugin, edit::plugin, watch::plugin, paste::plugin, random::plugin))
        .add_systems(Update, quit_on_close.in_set(Phase::Input))
        .add_observer(|asked: On<Enter>, mut commands: Commands| {
            let (choice, mode) = (asked.0.clone(), asked.1);
            commands.queue(move |world: &mut World| when_work_is_safe(world, move |world| enter(world, choice, mode)));
        })
        .add_observer(|action: On<Action>, mut commands: Commands| {
            let action = *action;
            commands.queue(move |world: &mut World| navigate(world, action));
        });
}

/// What is being done with the level on the stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mode {
    #[default]
    Play,
    Edit,
    Watch,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Play, Self::Edit, Self::Watch];

    pub fn name(self) -> &'static str {
        ["Play", "Edit", "Watch"][self as usize]
    }

    pub fn views(self) -> &'static [View] {
        match self {
            Self::Play => &[View::Slice, View::Exploded, View::Whole, View::FirstPerson],
            Self::Edit => &[View::Slice, View::Exploded],
            Self::Watch => &[View::Slice, View::Exploded, View::Whole],
        }
    }

    pub fn icon(self) -> &'static str {
        [icon::PLAY, icon::HAMMER, icon::WAVES][self as usize]
    }
}

/// A plain resource and not a Bevy state, so that a key can change it for the next key of the same frame.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Screen {
    pub mode: Mode,
    /// The menu lies over the mode, which waits behind it.
    pub menu_open: bool,
    /// Nothing has been chosen yet, and the level on the stage is only there to be looked at.
    pub at_title: bool,
}

impl Screen {
    pub fn active(self) -> Option<Mode> {
        (!self.menu_open).then_some(self.mode)
    }
}

fn showing(mode: Mode) -> impl Fn(Res<Screen>) -> bool + Clone {
    move |screen| screen.active() == Some(mode)
}

/// True also while the menu lies over the mode.
fn in_mode(mode: Mode) -> impl Fn(Res<Screen>) -> bool + Clone {
    move |screen| screen.mode == mode
}

/// Asks for a level, once any unsaved work is dealt with.
#[derive(Event)]
pub(super) struct Enter(pub Choice, pub Mode);

/// Puts a different level on the stage. The caller has seen to unsaved work.
pub(super) fn enter(world: &mut World, choice: Choice, mode: Mode) {
    play::abandon(world);
    edit::close(world);
    let mut stage = world.resource_mut::<Stage>();
    stage.show(choice.entry().level.clone());
    let floor = stage.dungeon().map_or(0, |dungeon| dungeon.start().cell.floor);
    world.resource_mut::<Viewpoint>().floor = floor;
    world.insert_resource(Current(choice));
    world.trigger(NewLevel);
    switch(world, mode);
}

/// Does something else with the same level. One that is unfinished can only be edited.
fn switch(world: &mut World, mode: Mode) {
    watch::leave(world);
    if mode != Mode::Play {
        play::look_behind_the_scenes(world);
    }
    if mode != Mode::Edit {
        edit::hand_over(world);
        let level = world.resource::<Current>().entry().level.clone();
        restage(world, level);
    }
    let dungeon = world.resource::<Stage>().dungeon().cloned().map_err(|faults| faults[0]);
    let mode = match (mode, dungeon) {
        (Mode::Play, Ok(dungeon)) => {
            play::arrive(world, dungeon);
            mode
        }
        (Mode::Watch, Ok(dungeon)) => {
            watch::arrive(world, &dungeon);
            mode
        }
        (_, dungeon) => {
            edit::arrive(world);
            if let (Err(fault), true) = (dungeon, mode != Mode::Edit) {
                world.trigger(Notice::warning(edit::ask_for(fault)));
            }
            Mode::Edit
        }
    };
    show(world, mode);
}

/// Shows another version of the same level.
fn restage(world: &mut World, level: Level) {
    if *world.resource::<Stage>().level() != level {
        world.resource_mut::<Stage>().show(level);
    }
}

fn navigate(world: &mut World, action: Action) {
    let screen = *world.resource::<Screen>();
    match action {
        Action::Menu if screen.active() == Some(Mode::Edit) && edit::cancel(world) => {}
        Action::Menu if screen.menu_open && menu::go_back(world) => {}
        Action::Menu if screen.menu_open => show(world, screen.mode),
        Action::Menu => world.resource_mut::<Screen>().menu_open = true,
        Action::Switch(mode) if mode == screen.mode => show(world, mode),
        Action::Switch(mode) => switch(world, mode),
        Action::NextView => {
            let (views, shown) = (screen.mode.views(), world.resource::<Viewpoint>().view);
            let next = views.iter().skip_while(|&&view| view != shown).nth(1);
            world.trigger(Action::ShowView(*next.unwrap_or(&View::Slice)));
        }
        Action::New => when_work_is_safe(world, |world| begin_new_level(world, None)),
        Action::Quit => when_work_is_safe(world, |world| {
            play::abandon(world);
            edit::close(world);
            world.write_message(AppExit::Success);
        }),
        _ => {}
    }
}

fn show(world: &mut World, mode: Mode) {
    world.insert_resource(Screen { mode, menu_open: false, at_title: false });
}

fn quit_on_close(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    if requests.read().count() > 0 {
        commands.trigger(Action::Quit);
    }
}
