//! Deals each input to the game or to the panels, in the order in which it came.
//!
//! The game acts on a key at once, and the panels only at the end of the frame. So a key waits whenever what came
//! before it has not yet had its effect. Typing ahead then does just what typing slowly would.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use bevy::{
    ecs::message::MessageCursor,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::{EguiClipboard, EguiContext, EguiInput, PrimaryEguiContext, egui, input::ModifierKeysState};

use super::{
    bindings::Chord,
    devices::DeviceInput,
    keys::{Keyboard, Rebinding, action_of},
    typing::panel_events,
};
use crate::{
    app::{
        engine::{Activity, Phase},
        state::{Action, CurrentGame, CurrentScreen, ShownLevel, View, Viewpoint},
    },
    game::Screen,
};

pub(super) const FIRST_REPEAT: Duration = Duration::from_millis(260);
pub(super) const REPEAT: Duration = Duration::from_millis(130);
/// egui takes this long to show a page or a dialog and give it the focus, or to report that one has gone.
const FRAMES_FOR_A_DIALOG: u8 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, deal_input.in_set(Phase::Input));
}

struct InputQueue {
    waiting: VecDeque<DeviceInput>,
    /// No key is dealt until these have passed.
    frames_to_wait: u8,
    /// The panels have been given something in this frame, so no key goes to the game until the next.
    panels_are_behind: bool,
    held: Option<HeldKey>,
    /// That of the level on show in the last frame.
    revision: u64,
}

impl Default for InputQueue {
    /// The window opens on a page or a question as often as not.
    fn default() -> Self {
        Self {
            waiting: VecDeque::new(),
            frames_to_wait: FRAMES_FOR_A_DIALOG,
            panels_are_behind: false,
            held: None,
            revision: 0,
        }
    }
}

struct HeldKey {
    code: KeyCode,
    action: Action,
    repeats_at: Instant,
}

fn deal_input(world: &mut World, mut cursor: Local<MessageCursor<DeviceInput>>, mut queue: Local<InputQueue>) {
    for input in cursor.read(world.resource::<Messages<DeviceInput>>()) {
        // Repeats that piled up would run on after their key was let go.
        let is_surplus = matches!(input, DeviceInput::Key(key, _) if key.repeat) && !queue.waiting.is_empty();
        if !is_surplus {
            queue.waiting.push_back(input.clone());
        }
    }
    queue.frames_to_wait = queue.frames_to_wait.saturating_sub(1);
    // A dialog that has made a level closes by itself, with no key to wait after.
    let revision = world.resource::<ShownLevel>().revision();
    if std::mem::replace(&mut queue.revision, revision) != revision && *world.resource::<Keyboard>() == Keyboard::Dialog
    {
        queue.frames_to_wait = FRAMES_FOR_A_DIALOG;
    }
    queue.panels_are_behind = false;
    while let Some(input) = queue.waiting.front().cloned()
        && queue.deal(input, world)
    {
        queue.waiting.pop_front();
    }
    queue.repeat_held_key(world);
    if !queue.waiting.is_empty() || queue.held.is_some() {
        world.resource_mut::<Activity>().work_is_pending();
    }
}

impl InputQueue {
    /// Returns false if the input has to wait.
    fn deal(&mut self, input: DeviceInput, world: &mut World) -> bool {
        match input {
            // A button that is let go in another window is never reported, so the panels end a drag on this.
            DeviceInput::Focused(is_focused) => {
                self.held = None;
                give_to_panels(world, [egui::Event::WindowFocused(is_focused)]);
            }
            DeviceInput::Pointer(event) => {
                if matches!(event, egui::Event::PointerButton { pressed: false, .. }) {
                    self.frames_to_wait = FRAMES_FOR_A_DIALOG;
                }
                self.panels_are_behind = true;
                give_to_panels(world, [event]);
            }
            DeviceInput::Key(key, modifiers) if !key.state.is_pressed() => {
                self.held.take_if(|held| held.code == key.key_code);
                type_into_panels(world, &key, &modifiers);
            }
            DeviceInput::Key(..) if self.frames_to_wait > 0 => return false,
            DeviceInput::Key(key, modifiers) => return self.press(&key, &modifiers, world),
        }
        true
    }

    fn press(&mut self, key: &KeyboardInput, modifiers: &ModifierKeysState, world: &mut World) -> bool {
        let chord = Chord::of(key, modifiers);
        if world.resource::<Rebinding>().slot.is_some() {
            if let Some(chord) = chord
                && !key.repeat
            {
                world.resource_mut::<Rebinding>().take(chord);
                self.frames_to_wait = 1;
            }
            return true;
        }
        match chord.and_then(|chord| action_of(&chord, modifiers, world)) {
            // The game repeats a held key at its own pace.
            Some(_) if key.repeat => {}
            Some(_) if self.panels_are_behind => return false,
            Some(action) => {
                let repeats_at = Instant::now() + FIRST_REPEAT;
                self.act(action, world);
                self.held = action.repeats().then_some(HeldKey { code: key.key_code, action, repeats_at });
            }
            None => {
                self.frames_to_wait = frames_for_panels_to_take(&key.logical_key, is_typing(world));
                self.panels_are_behind = true;
                type_into_panels(world, key, modifiers);
            }
        }
        true
    }

    fn act(&mut self, action: Action, world: &mut World) {
        let before = what_is_on_show(world);
        world.trigger(action);
        world.flush();
        let is_on_a_page = matches!(world.resource::<CurrentScreen>().0, Screen::Menu(..));
        let panels_have_keyboard = *world.resource::<Keyboard>() != Keyboard::Game;
        let is_asking = world.resource::<CurrentGame>().prompt().is_some();
        if action.may_open_a_dialog() || is_asking || is_on_a_page || panels_have_keyboard {
            self.frames_to_wait = FRAMES_FOR_A_DIALOG;
        } else if what_is_on_show(world) != before {
            // In one frame a small level is solved, and the camera knows which way it faces.
            self.frames_to_wait = 1;
        }
    }

    fn repeat_held_key(&mut self, world: &mut World) {
        if *world.resource::<Keyboard>() == Keyboard::Dialog {
            self.held = None;
        }
        let now = Instant::now();
        // The key may have been let go already, further back in the queue.
        if let Some(held) = &mut self.held
            && held.repeats_at <= now
            && self.waiting.is_empty()
        {
            held.repeats_at = (held.repeats_at + REPEAT).max(now);
            world.trigger(held.action);
            world.flush();
        }
    }
}

fn what_is_on_show(world: &World) -> (Screen, u64, View) {
    (world.resource::<CurrentScreen>().0, world.resource::<ShownLevel>().revision(), world.resource::<Viewpoint>().view)
}

/// How long it may be until the panels have settled who has the keyboard after a key.
fn frames_for_panels_to_take(key: &Key, is_typing: bool) -> u8 {
    match key {
        Key::Enter | Key::Escape | Key::F1 => FRAMES_FOR_A_DIALOG,
        Key::Tab => 2,
        Key::Shift | Key::Control | Key::Alt | Key::Super => 0,
        _ if is_typing => 0,
        Key::Space => FRAMES_FOR_A_DIALOG,
        _ => 1,
    }
}

fn is_typing(world: &mut World) -> bool {
    let mut panels = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    panels.single_mut(world).is_ok_and(|mut panels| panels.get_mut().text_edit_focused())
}

fn type_into_panels(world: &mut World, key: &KeyboardInput, modifiers: &ModifierKeysState) {
    let events = panel_events(key, modifiers, || world.resource_mut::<EguiClipboard>().get_text());
    give_to_panels(world, events);
}

fn give_to_panels(world: &mut World, events: impl IntoIterator<Item = egui::Event>) {
    if let Ok(mut input) = world.query_filtered::<&mut EguiInput, With<PrimaryEguiContext>>().single_mut(world) {
        input.events.extend(events);
    }
}
