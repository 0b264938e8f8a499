//! Reads the keyboard in order, so that no tap is lost however long a frame takes.

use std::time::{Duration, Instant};

use bevy::{
    ecs::message::MessageCursor,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::{Action, Bindings, bindings::Chord};
use crate::app::{Phase, rest::Activity, screens::Screen};

const FIRST_REPEAT: Duration = Duration::from_millis(260);
const REPEAT: Duration = Duration::from_millis(130);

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

#[derive(Default)]
struct Held {
    modifiers: Vec<KeyCode>,
    repeating: Option<(KeyCode, Action, Instant)>,
}

impl Held {
    fn any(&self, keys: &[KeyCode]) -> bool {
        self.modifiers.iter().any(|held| keys.contains(held))
    }
}

const CONTROL: [KeyCode; 2] = if cfg!(target_os = "macos") {
    [KeyCode::SuperLeft, KeyCode::SuperRight]
} else {
    [KeyCode::ControlLeft, KeyCode::ControlRight]
};
const SHIFT: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
/// Chords with these belong to the desktop.
const OTHER_MODIFIERS: [KeyCode; 3] = [KeyCode::AltLeft, KeyCode::SuperLeft, KeyCode::SuperRight];

/// Each action is applied before the next key is looked up, since it may change the screen or turn the camera.
fn read_keys(world: &mut World, mut cursor: Local<MessageCursor<WindowEvent>>, mut held: Local<Held>) {
    let events: Vec<WindowEvent> = cursor.read(world.resource::<Messages<WindowEvent>>()).cloned().collect();
    let mut pressed_now = false;
    for event in events {
        match event {
            WindowEvent::KeyboardFocusLost(_) => *held = Held::default(),
            WindowEvent::KeyboardInput(key) if key.repeat => {}
            WindowEvent::KeyboardInput(key) if !key.state.is_pressed() => {
                held.modifiers.retain(|&modifier| modifier != key.key_code);
                held.repeating.take_if(|(code, ..)| *code == key.key_code);
            }
            WindowEvent::KeyboardInput(key)
                if [&CONTROL[..], &SHIFT, &OTHER_MODIFIERS].concat().contains(&key.key_code) =>
            {
                held.modifiers.push(key.key_code);
            }
            WindowEvent::KeyboardInput(key) => {
                let Some(action) = action_of(&key, &held, world) else { continue };
                held.repeating = action.repeats().then(|| (key.key_code, action, Instant::now() + FIRST_REPEAT));
                pressed_now = true;
                world.trigger(action);
                world.flush();
            }
            _ => {}
        }
    }
    if *world.resource::<Keyboard>() == Keyboard::Dialog {
        held.repeating = None;
    }
    if let Some((_, action, due)) = &mut held.repeating {
        world.resource_mut::<Activity>().work_is_pending();
        if !pressed_now && *due <= Instant::now() {
            *due = (*due + REPEAT).max(Instant::now());
            world.trigger(*action);
        }
    }
}

fn action_of(key: &KeyboardInput, held: &Held, world: &mut World) -> Option<Action> {
    let letter = if let Key::Character(text) = &key.logical_key { text.chars().next() } else { None };
    let control = held.any(&CONTROL);
    let chord = Chord::pressed(key.key_code, letter, control, held.any(&SHIFT))?;
    if world.resource::<Rebinding>().slot.is_some() {
        world.resource_mut::<Rebinding>().pressed = Some(chord);
        return None;
    }
    let reaches_the_game = match *world.resource::<Keyboard>() {
        Keyboard::Game => true,
        Keyboard::Widget => !chord.works_widgets(),
        Keyboard::TextBox => chord.passes_text_boxes(),
        Keyboard::Dialog => false,
    };
    let ours = reaches_the_game && (control || !held.any(&OTHER_MODIFIERS));
    world.resource::<Bindings>().action(world.resource::<Screen>().active(), &chord).filter(|_| ours)
}
