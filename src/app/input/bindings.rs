//! Which keys ask for which action.

use std::collections::BTreeMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::input::ModifierKeysState;

use super::{
    commands::{COMMANDS, Command, Scope},
    gamepad,
    layout::KeyboardLayout,
};
use crate::{app::state::Action, game::Mode, say};

/// A key with its modifiers, by the project's own name for it: `W`, `PageUp`, `Ctrl+Shift+Z`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chord(pub String);

impl Chord {
    pub fn of(key: &KeyboardInput, held: &ModifierKeysState) -> Option<Self> {
        let letter = if let Key::Character(text) = &key.logical_key { text.chars().next() } else { None };
        Self::pressed(key.key_code, letter, held.to_egui_modifiers().command, held.shift)
    }

    /// A bare key goes by its position, so that it works on any layout. A Ctrl chord goes by its letter.
    fn pressed(position: KeyCode, letter: Option<char>, control: bool, shift: bool) -> Option<Self> {
        let name = match letter.filter(|letter| control && letter.is_ascii_alphabetic()) {
            Some(letter) => letter.to_ascii_uppercase().to_string(),
            None => name_of(position)?,
        };
        Some(Self(format!("{}{}{name}", if control { "Ctrl+" } else { "" }, if shift { "Shift+" } else { "" })))
    }

    /// Whether it still reaches the game while text is being typed.
    pub fn passes_text_boxes(&self) -> bool {
        ["Ctrl+S", "Ctrl+Shift+S", "Ctrl+O", "Ctrl+N"].contains(&self.0.as_str())
            || (self.0.starts_with('F') && self.0.len() > 1)
    }

    /// Whether a focused button or slider has its own use for it.
    pub fn works_widgets(&self) -> bool {
        ["Space", "Enter", "Up", "Down", "Left", "Right"].contains(&self.0.as_str())
    }
}

pub(super) fn name_of(key: KeyCode) -> Option<String> {
    use KeyCode::*;
    #[rustfmt::skip]
    const NAMES: &[(KeyCode, &str)] = &[
        (KeyA, "A"), (KeyB, "B"), (KeyC, "C"), (KeyD, "D"), (KeyE, "E"), (KeyF, "F"), (KeyG, "G"), (KeyH, "H"),
        (KeyI, "I"), (KeyJ, "J"), (KeyK, "K"), (KeyL, "L"), (KeyM, "M"), (KeyN, "N"), (KeyO, "O"), (KeyP, "P"),
        (KeyQ, "Q"), (KeyR, "R"), (KeyS, "S"), (KeyT, "T"), (KeyU, "U"), (KeyV, "V"), (KeyW, "W"), (KeyX, "X"),
        (KeyY, "Y"), (KeyZ, "Z"), (Digit0, "0"), (Digit1, "1"), (Digit2, "2"), (Digit3, "3"), (Digit4, "4"),
        (Digit5, "5"), (Digit6, "6"), (Digit7, "7"), (Digit8, "8"), (Digit9, "9"), (F1, "F1"), (F2, "F2"),
        (F3, "F3"), (F4, "F4"), (F5, "F5"), (F6, "F6"), (F7, "F7"), (F8, "F8"), (F9, "F9"), (F10, "F10"),
        (F11, "F11"), (F12, "F12"), (ArrowUp, "Up"), (ArrowDown, "Down"), (ArrowLeft, "Left"), (ArrowRight, "Right"),
        (PageUp, "PageUp"), (PageDown, "PageDown"), (Home, "Home"), (End, "End"), (Insert, "Insert"),
        (Delete, "Delete"), (Backspace, "Backspace"), (Space, "Space"), (Enter, "Enter"), (NumpadEnter, "Enter"),
        (Escape, "Esc"), (Comma, ","), (Period, "."), (BracketLeft, "["), (BracketRight, "]"), (Equal, "+"),
        (Minus, "-"), (Semicolon, ";"), (Quote, "'"), (Slash, "/"), (Backslash, "\\"), (Backquote, "`"),
        (NumpadAdd, "Num+"), (NumpadSubtract, "Num-"), (Numpad0, "Num0"), (Numpad1, "Num1"), (Numpad2, "Num2"),
        (Numpad3, "Num3"), (Numpad4, "Num4"), (Numpad5, "Num5"), (Numpad6, "Num6"), (Numpad7, "Num7"),
        (Numpad8, "Num8"), (Numpad9, "Num9"),
    ];
    NAMES.iter().find(|&&(known, _)| known == key).map(|&(_, name)| name.to_owned())
}

#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bindings {
    /// Those of each of [`COMMANDS`], and whether the user chose them.
    keys: Vec<(Vec<Chord>, bool)>,
    pub(super) layout: KeyboardLayout,
    /// A gamepad was used last, so hints show its buttons.
    pub on_pad: bool,
}

impl Default for Bindings {
    fn default() -> Self {
        Self::with(&BTreeMap::new())
    }
}

impl Bindings {
    /// The default keys, but for the commands that are named in `rebound`.
    pub fn with(rebound: &BTreeMap<String, Vec<String>>) -> Self {
        let keys = |command: &Command| {
            rebound.get(command.name).cloned().unwrap_or_else(|| command.keys.split(' ').map(String::from).collect())
        };
        let keys = COMMANDS
            .iter()
            .map(|command| (keys(command).into_iter().map(Chord).collect(), rebound.contains_key(command.name)));
        Self { keys: keys.collect(), layout: KeyboardLayout::default(), on_pad: false }
    }

    pub fn rebind(&mut self, rebound: &BTreeMap<String, Vec<String>>) {
        self.keys = Self::with(rebound).keys;
    }

    /// A chord as the user's keyboard has it.
    pub fn label(&self, chord: &Chord) -> String {
        let (control, rest) = chord.0.strip_prefix("Ctrl+").map_or((false, chord.0.as_str()), |rest| (true, rest));
        let (shift, name) = rest.strip_prefix("Shift+").map_or(("", rest), |name| ("Shift+", name));
        let legend = self.layout.legend_of(name, control).map(String::from);
        let key = legend.as_deref().unwrap_or(match name {
            "Space" => say::keys::space_bar(),
            "PageUp" => "PgUp",
            "PageDown" => "PgDn",
            "Up" => "↑",
            "Down" => "↓",
            "Left" => "←",
            "Right" => "→",
            other => other,
        });
        let command = if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" };
        format!("{}{shift}{key}", if control { command } else { "" })
    }

    /// Another command that the same key asks for on the same screen.
    pub fn rival(&self, of: &Command, chord: &Chord) -> Option<&'static Command> {
        let meets = |other: &Command| {
            (other.scope == of.scope || [other.scope, of.scope].contains(&Scope::Everywhere))
                && [false, true].into_iter().any(|has_escaped| of.is_live(has_escaped) && other.is_live(has_escaped))
        };
        self.iter()
            .find(|(other, keys)| other.name != of.name && meets(other) && keys.contains(chord))
            .map(|(other, _)| other)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Command, &[Chord])> {
        COMMANDS.iter().zip(self.keys.iter().map(|(keys, _)| keys.as_slice()))
    }

    /// Those that the user chose come first, so they win over a default key.
    fn in_mode(&self, mode: Option<Mode>) -> impl Iterator<Item = (&'static Command, &[Chord])> {
        let tier = move |wanted| {
            self.iter().zip(&self.keys).filter(move |(_, (_, chosen))| *chosen == wanted).map(|(binding, _)| binding)
        };
        tier(true).chain(tier(false)).filter(move |(command, _)| {
            command.scope == Scope::Everywhere || Some(command.scope) == mode.map(Scope::In)
        })
    }

    /// Shift alone is ignored where it means nothing, as when it is needed to type `+`.
    pub fn action(&self, mode: Option<Mode>, has_escaped: bool, chord: &Chord) -> Option<Action> {
        let exactly = |chord: &Chord| {
            self.in_mode(mode).find(|(command, keys)| command.is_live(has_escaped) && keys.contains(chord))
        };
        exactly(chord)
            .or_else(|| exactly(&Chord(chord.0.strip_prefix("Shift+")?.into())))
            .map(|(command, _)| command.action)
    }

    /// Whether one of the keys that are `down` asks for an action.
    pub fn is_held(&self, mode: Mode, action: Action, down: &ButtonInput<KeyCode>) -> bool {
        let mut chords = down.get_pressed().filter_map(|&key| name_of(key)).map(Chord);
        chords.any(|chord| self.action(Some(mode), false, &chord) == Some(action))
    }

    /// The key to show beside a control: the first that no other command has taken.
    pub fn key(&self, mode: Option<Mode>, action: Action) -> Option<String> {
        if self.on_pad {
            return gamepad::label_for(mode, action).map(Into::into);
        }
        let (command, keys) = self.in_mode(mode).find(|(command, _)| command.action == action)?;
        keys.iter()
            .find(|chord| self.action(mode, !command.is_live(false), chord) == Some(action))
            .map(|chord| self.label(chord))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dungeon::Direction::{North, Up, Wait},
        game::PlayRequest,
    };

    fn action(position: KeyCode, letter: char, control: bool, shift: bool) -> Option<Action> {
        Bindings::default().action(Some(Mode::Play), false, &Chord::pressed(position, Some(letter), control, shift)?)
    }

    #[test]
    fn no_default_keys_conflict_and_no_two_commands_share_a_name() {
        let bindings = Bindings::default();
        for (command, chords) in bindings.iter() {
            assert!(chords.iter().all(|chord| bindings.rival(command, chord).is_none()), "{}", command.name);
            assert_eq!(COMMANDS.iter().filter(|other| other.name == command.name).count(), 1);
        }
    }

    #[test]
    fn bare_keys_go_by_position_and_chords_by_letter() {
        // On a French keyboard, Z is where W is on an English one.
        assert_eq!(action(KeyCode::KeyW, 'z', false, false), Some(Action::Play(PlayRequest::Move(North))));
        assert_eq!(action(KeyCode::KeyW, 'z', true, false), Some(Action::Play(PlayRequest::Undo)));
        assert_eq!(action(KeyCode::KeyZ, 'я', true, false), Some(Action::Play(PlayRequest::Undo)));
        assert_eq!(action(KeyCode::KeyZ, 'Z', true, true), None);
        assert_eq!(action(KeyCode::Equal, '+', false, true), Some(Action::ZoomIn));
    }

    #[test]
    fn space_waits_and_then_reviews_unless_the_user_gave_it_to_something_else() {
        let space = |bindings: &Bindings| {
            [false, true].map(|has_escaped| bindings.action(Some(Mode::Play), has_escaped, &Chord("Space".into())))
        };
        let [wait, review, up] =
            [PlayRequest::Move(Wait), PlayRequest::Review, PlayRequest::Move(Up)].map(Action::Play);
        assert_eq!(space(&Bindings::default()), [Some(wait), Some(review)]);
        for (name, action) in [("play.up", up), ("frame", Action::Frame)] {
            let stored = Bindings::with(&[(name.into(), vec!["Space".into()])].into());
            assert_eq!((space(&stored), stored.key(Some(Mode::Play), wait)), ([Some(action); 2], Some("P".into())));
        }
    }
}
