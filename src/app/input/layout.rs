//! What is printed on the keys, which the game knows only by their positions.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{
    bindings::{Bindings, name_of},
    devices::DeviceInput,
};

/// Each key that a layout may move, by its name, in the order of the keyboard's rows.
const NAMES: &str = "-+QWERTYUIOP[]ASDFGHJKL;'`\\ZXCVBNM,./";
/// Their codes, which the PC's hardware and Linux share.
#[cfg(any(windows, target_os = "linux"))]
fn scan_codes() -> impl Iterator<Item = u8> {
    (12..=13).chain(16..=27).chain(30..=41).chain(43..=53)
}
/// US, German, French and Russian.
const KNOWN: [&str; 4] = [
    NAMES,
    "ß´QWERTZUIOPÜ+ASDFGHJKLÖÄ^#YXCVBNM,.-",
    ")=AZERTYUIOP^$QSDFGHJKLMÙ²*WXCVBN,;:!",
    "-+ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЁ\\ЯЧСМИТЬБЮ.",
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_layout.after(bevy_egui::EguiInputSet::InitReading));
}

/// The legend of each of [`NAMES`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct KeyboardLayout(Vec<char>);

impl Default for KeyboardLayout {
    fn default() -> Self {
        Self(NAMES.chars().collect())
    }
}

/// The place of a key among [`NAMES`].
fn place(name: &str) -> Option<usize> {
    NAMES.find(name).filter(|_| name.len() == 1)
}

/// As a key cap has it. The key that types `=` is used for its `+`.
fn legend(place: usize, typed: char) -> char {
    let mut capital = typed.to_uppercase();
    match (capital.next(), capital.next()) {
        (Some('='), _) if Some(place) == NAMES.find('+') => '+',
        (Some(only), None) => only,
        _ => typed,
    }
}

impl KeyboardLayout {
    /// A letter with Ctrl is that letter wherever it lies, if the layout has it.
    pub fn legend_of(&self, name: &str, with_control: bool) -> Option<char> {
        let is_by_letter = with_control && name.chars().any(|c| c.is_ascii_alphabetic() && self.0.contains(&c));
        place(name).filter(|_| !is_by_letter).map(|place| self.0[place])
    }

    /// The key and its legend, if what it has typed contradicts this layout.
    fn surprise(&self, key: &KeyboardInput) -> Option<(usize, char)> {
        let typed = match &key.logical_key {
            Key::Character(text) => text.chars().next(),
            &Key::Dead(accent) => accent,
            _ => None,
        };
        let place = place(&name_of(key.key_code)?)?;
        Some((place, legend(place, typed?))).filter(|&(place, legend)| self.0[place] != legend)
    }

    /// One key is enough to tell the known layouts apart. Any other is learnt key by key.
    fn learn(&mut self, place: usize, legend: char) {
        let fits =
            |known: &&str| known.chars().zip(0..).any(|(own, at)| at == place && self::legend(at, own) == legend);
        if let Some(known) = KNOWN.into_iter().find(fits) {
            self.0 = known.chars().zip(0..).map(|(own, at)| self::legend(at, own)).collect();
        }
        self.0[place] = legend;
    }

    #[cfg(any(windows, target_os = "linux"))]
    fn from_typed(typed: impl Iterator<Item = Option<char>>) -> Self {
        Self(typed.zip(NAMES.chars()).zip(0..).map(|((typed, name), at)| legend(at, typed.unwrap_or(name))).collect())
    }

    /// Under Wayland its X server has the same map, if it runs one.
    #[cfg(target_os = "linux")]
    fn of_system() -> Option<Self> {
        use x11rb::protocol::{
            xkb::{ConnectionExt as _, ID},
            xproto::ConnectionExt as _,
        };
        use xkeysym::Keysym;
        const FIRST_CODE: u8 = 8;
        let (server, _) = x11rb::connect(None).ok()?;
        server.xkb_use_extension(1, 0).ok()?.reply().ok()?;
        let group = u8::from(server.xkb_get_state(ID::USE_CORE_KBD.into()).ok()?.reply().ok()?.group);
        let map = server.get_keyboard_mapping(FIRST_CODE, 64).ok()?.reply().ok()?;
        // The core map has only the first two layouts.
        let first = (group < 2).then_some(2 * usize::from(group))?;
        let typed = |code: u8| match Keysym::new(
            *map.keysyms.get(usize::from(code) * usize::from(map.keysyms_per_keycode) + first)?,
        ) {
            Keysym::dead_circumflex => Some('^'),
            Keysym::dead_acute => Some('´'),
            Keysym::dead_grave => Some('`'),
            Keysym::dead_diaeresis => Some('¨'),
            Keysym::dead_tilde => Some('~'),
            other => other.key_char(),
        };
        Some(Self::from_typed(scan_codes().map(typed)))
    }

    #[cfg(windows)]
    fn of_system() -> Option<Self> {
        use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
            GetKeyboardLayout, MAPVK_VSC_TO_VK, MapVirtualKeyExW, ToUnicodeEx,
        };
        const KEEP_DEAD_KEY_STATE: u32 = 4;
        let typed = |code: u8| {
            let none_held = [0; 256];
            let mut text = [0; 4];
            // SAFETY: both buffers are as long as the call is told, or documented to need.
            let length = unsafe {
                let layout = GetKeyboardLayout(0);
                let key = MapVirtualKeyExW(code.into(), MAPVK_VSC_TO_VK, layout);
                ToUnicodeEx(key, code.into(), none_held.as_ptr(), text.as_mut_ptr(), 4, KEEP_DEAD_KEY_STATE, layout)
            };
            char::from_u32(text[0].into()).filter(|_| length != 0)
        };
        Some(Self::from_typed(scan_codes().map(typed)))
    }

    #[cfg(not(any(windows, target_os = "linux")))]
    fn of_system() -> Option<Self> {
        None
    }
}

/// Asks the system when the window gets the focus, when a modifier is let go, as it is after a switch of layout,
/// and when a key types what was not expected.
fn follow_layout(
    mut inputs: MessageReader<DeviceInput>,
    mut bindings: ResMut<Bindings>,
    mut has_begun: Local<bool>,
    _: bevy::ecs::system::NonSendMarker,
) {
    let mut may_have_changed = !std::mem::replace(&mut *has_begun, true);
    for input in inputs.read() {
        match input {
            DeviceInput::Focused(is_focused) => may_have_changed |= is_focused,
            DeviceInput::Key(key, _) if !key.state.is_pressed() => {
                may_have_changed |= matches!(key.key_code, KeyCode::AltLeft | KeyCode::SuperLeft | KeyCode::CapsLock);
            }
            DeviceInput::Key(key, held) if !(held.shift || held.ctrl || held.alt || held.win) => {
                if let Some((place, legend)) = bindings.layout.surprise(key) {
                    bindings.layout.learn(place, legend);
                    may_have_changed = true;
                }
            }
            DeviceInput::Key(..) | DeviceInput::Pointer(_) => {}
        }
    }
    if let Some(layout) = may_have_changed.then(KeyboardLayout::of_system).flatten() {
        bindings.layout = layout;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::input::bindings::Chord;

    #[test]
    fn one_key_tells_a_known_layout_and_every_hint_follows() {
        for (position, typed, expected) in [
            ("Z", 'z', "W A Z + Ctrl+Z Shift+↑"),
            ("Z", 'y', "W A Y ´ Ctrl+Z Shift+↑"),
            ("W", 'z', "Z Q W + Ctrl+Z Shift+↑"),
            ("D", 'в', "Ц Ф Я + Ctrl+Я Shift+↑"),
            ("W", 'ω', "Ω A Z + Ctrl+Z Shift+↑"),
        ] {
            let mut bindings = Bindings::default();
            let place = place(position).unwrap();
            bindings.layout.learn(place, legend(place, typed));
            let shown = ["W", "A", "Z", "+", "Ctrl+Z", "Shift+Up"].map(|name| bindings.label(&Chord(name.into())));
            assert_eq!(shown.join(" ").replace("Cmd", "Ctrl"), expected);
        }
        assert!(KNOWN.iter().all(|known| known.chars().count() == NAMES.len()));
    }
}
