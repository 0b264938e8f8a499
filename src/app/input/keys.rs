//! Reads the keyboard in order, so that no tap is lost however long a frame takes.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use bevy::{
    ecs::message::MessageCursor,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::input::ModifierKeysState;

use super::{Bindings, bindings::Chord, modifiers::Keystroke};
use crate::{
    app::{
        base::{Activity, Phase},
        model::{Action, CurrentGame, Following},
    },
    game::Mode,
};

pub(super) const FIRST_REPEAT: Duration = Duration::from_millis(260);
pub(super) const REPEAT: Duration = Duration::from_millis(130);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Bindings>()
        .init_resource::<Keyboard>()
        .init_resource::<Rebinding>()
        .add_systems(Update, read_keys.in_set(Phase::Input));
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

/// The key that is held, what it repeats, and when next.
type Repeating = Option<(KeyCode, Action, Instant)>;

/// Keys that have not been acted on. Those that follow a dialog's Enter or Esc wait while it closes.
#[derive(Default)]
struct Backlog {
    strokes: VecDeque<Keystroke>,
    frames_to_wait: u8,
}

impl Backlog {
    const FRAMES_TO_CLOSE: u8 = 4;

    fn next(&mut self, keyboard: Keyboard) -> Option<Keystroke> {
        let closes = |stroke: &Keystroke| matches!(stroke, Keystroke::Key(key, _) if key.state.is_pressed() && matches!(key.logical_key, Key::Enter | Key::Escape));
        if self.frames_to_wait > 0 {
            // Another dialog may have followed, and taken these.
            self.strokes.retain(|stroke| !closes(stroke));
            if keyboard == Keyboard::Dialog {
                return None;
            }
        }
        let stroke = self.strokes.pop_front();
        self.frames_to_wait =
            if keyboard == Keyboard::Dialog && stroke.as_ref().is_some_and(closes) { Self::FRAMES_TO_CLOSE } else { 0 };
        stroke
    }
}

/// Each action is applied before the next key is looked up, since it may change the screen or turn the camera.
fn read_keys(
    world: &mut World,
    mut cursor: Local<MessageCursor<Keystroke>>,
    mut repeating: Local<Repeating>,
    mut backlog: Local<Backlog>,
) {
    backlog.strokes.extend(cursor.read(world.resource::<Messages<Keystroke>>()).cloned());
    backlog.frames_to_wait = backlog.frames_to_wait.saturating_sub(1);
    let mut pressed_now = false;
    while let Some(stroke) = backlog.next(*world.resource::<Keyboard>()) {
        match stroke {
            Keystroke::Focused(_) => *repeating = None,
            Keystroke::Key(key, _) if key.repeat => {}
            Keystroke::Key(key, _) if !key.state.is_pressed() => {
                repeating.take_if(|(code, ..)| *code == key.key_code);
            }
            Keystroke::Key(key, held) => {
                let Some(action) = action_of(&key, &held, world) else { continue };
                *repeating = action.repeats().then(|| (key.key_code, action, Instant::now() + FIRST_REPEAT));
                pressed_now = true;
                world.trigger(action);
                world.flush();
            }
        }
    }
    if *world.resource::<Keyboard>() == Keyboard::Dialog {
        *repeating = None;
    }
    if let Some((_, action, due)) = &mut *repeating {
        world.resource_mut::<Activity>().work_is_pending();
        if !pressed_now && *due <= Instant::now() {
            *due = (*due + REPEAT).max(Instant::now());
            world.trigger(*action);
        }
    }
}

fn action_of(key: &KeyboardInput, held: &ModifierKeysState, world: &mut World) -> Option<Action> {
    let letter = if let Key::Character(text) = &key.logical_key { text.chars().next() } else { None };
    let control = held.to_egui_modifiers().command;
    let chord = Chord::pressed(key.key_code, letter, control, held.shift)?;
    let chord = world.resource_mut::<Rebinding>().intercept(chord)?;
    let reaches_the_game = match *world.resource::<Keyboard>() {
        Keyboard::Game => true,
        Keyboard::Widget => !chord.works_widgets(),
        Keyboard::TextBox => chord.passes_text_boxes(),
        Keyboard::Dialog => false,
    };
    // Chords with Alt or Super belong to the desktop.
    let ours = reaches_the_game && (control || !(held.alt || held.win));
    let (mode, has_escaped) = situation(world);
    world.resource::<Bindings>().action(mode, has_escaped, &chord).filter(|_| ours)
}

/// The mode whose keys count, and whether its run has ended in an escape.
pub(super) fn situation(world: &World) -> (Option<Mode>, bool) {
    let game = world.resource::<CurrentGame>();
    let has_escaped = game.open().attempt.as_ref().is_some_and(|attempt| attempt.run.escaped().is_some());
    // A route is followed with the keys of Watch, wherever it was begun.
    (game.showing().map(|mode| if world.contains_resource::<Following>() { Mode::Watch } else { mode }), has_escaped)
}

impl Rebinding {
    /// Gives the key back unless one is being waited for. Esc ends the wait, and binds nothing.
    pub fn intercept(&mut self, chord: Chord) -> Option<Chord> {
        match self.slot {
            None => return Some(chord),
            Some(_) if chord.0 == "Esc" => self.slot = None,
            Some(_) => self.pressed = Some(chord),
        }
        None
    }
}
