//! Who has the keyboard, and what a key asks of the game.

use bevy::prelude::*;
use bevy_egui::input::ModifierKeysState;

use super::bindings::{Bindings, Chord};
use crate::{
    app::state::{Action, CurrentGame},
    game::{Effect, Mode, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bindings>()
        .init_resource::<Keyboard>()
        .init_resource::<Rebinding>()
        .add_observer(yield_to_question);
}

/// Who has the keyboard. The panels say so each frame.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Keyboard {
    #[default]
    Game,
    /// A button or slider has the focus.
    Widget,
    TextBox,
    Dialog,
}

/// While the settings wait for a key, the next one goes here and not to the game.
#[derive(Resource, Default)]
pub(crate) struct Rebinding {
    /// The command's name, and which of its keys.
    pub slot: Option<(&'static str, usize)>,
    pub pressed: Option<Chord>,
}

impl Rebinding {
    /// Esc ends the wait, and binds nothing.
    pub fn take(&mut self, chord: Chord) {
        if chord.0 == "Esc" {
            self.slot = None;
        } else {
            self.pressed = Some(chord);
        }
    }
}

fn yield_to_question(effect: On<Effect>, mut keyboard: ResMut<Keyboard>) {
    if *effect == Effect::Ask {
        *keyboard = Keyboard::Dialog;
    }
}

pub(super) fn action_of(chord: &Chord, held: &ModifierKeysState, world: &World) -> Option<Action> {
    let reaches_the_game = match *world.resource::<Keyboard>() {
        Keyboard::Game => true,
        Keyboard::Widget => !chord.works_widgets(),
        Keyboard::TextBox => chord.passes_text_boxes(),
        Keyboard::Dialog => false,
    };
    let belongs_to_the_desktop = (held.alt || held.win) && !held.to_egui_modifiers().command;
    if !reaches_the_game || belongs_to_the_desktop {
        return None;
    }
    let game = world.resource::<CurrentGame>();
    let in_mode = |mode| world.resource::<Bindings>().action(mode, game.has_escaped(), chord);
    match game.screen() {
        Screen::Menu(page, mode) => {
            let of_play = in_mode(Some(Mode::Play)).filter(|action| action.works_on(page, mode));
            of_play.or_else(|| in_mode(None))
        }
        screen => in_mode(keys_of(screen)),
    }
}

/// The mode whose keys count. A route is followed with the keys of Watch.
pub(crate) fn keys_of(screen: Screen) -> Option<Mode> {
    match screen {
        Screen::Menu(..) => None,
        Screen::Follow => Some(Mode::Watch),
        _ => Some(screen.mode()),
    }
}
