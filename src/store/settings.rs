//! What the user has chosen, and which files they have used.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::stored::Versioned;
use crate::dungeon::Direction;

const MOST_RECENT: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Quality {
    /// High on a graphics card, for as long as that keeps up.
    #[default]
    Automatic,
    Low,
    High,
}

/// Where the window was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Placement {
    /// In points, when it is not maximised.
    pub size: [u32; 2],
    /// In pixels of the desktop, on the systems that tell it.
    pub position: Option<[i32; 2]>,
    pub maximised: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub version: u32,
    /// In percent.
    pub interface_scale: u16,
    /// In percent.
    pub volume: u8,
    /// In percent, once it has been chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub music: Option<u8>,
    pub reduced_motion: bool,
    pub fullscreen: bool,
    /// Play shows only what the lantern has seen.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub dark: bool,
    /// The frames and keys around the lantern stay after the first levels.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub always_show_moves: bool,
    /// The letters of the climbs whose keys have been used, and so need no more teaching.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub learnt_moves: BTreeSet<char>,
    pub quality: Quality,
    /// Its code, once one has been chosen. Until then it is the system's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<Placement>,
    /// The keys of each command that has been rebound, by the command's name.
    pub keys: BTreeMap<String, Vec<String>>,
    /// Files and folders, the latest first.
    pub recent: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            interface_scale: 100,
            volume: 70,
            music: None,
            reduced_motion: false,
            fullscreen: false,
            dark: false,
            always_show_moves: false,
            learnt_moves: BTreeSet::new(),
            quality: Quality::Automatic,
            language: None,
            window: None,
            keys: BTreeMap::new(),
            recent: Vec::new(),
        }
    }
}

impl Versioned for Settings {
    const VERSION: u32 = 1;
}

/// One change. Applied to the file as it is now, it leaves alone what another window has set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    InterfaceScale(u16),
    Volume(u8),
    Music(u8),
    ReducedMotion(bool),
    Fullscreen(bool),
    Dark(bool),
    AlwaysShowMoves(bool),
    LearntMove(Direction),
    Quality(Quality),
    Language(&'static str),
    Window(Placement),
    /// A command's name, and its keys.
    Keys(&'static str, Vec<String>),
    DefaultKeys,
}

impl Settings {
    /// Whoever turned the sound down before there was music gets none louder.
    pub fn music(&self) -> u8 {
        self.music.unwrap_or(self.volume.min(50))
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::InterfaceScale(percent) => self.interface_scale = percent,
            Setting::Volume(percent) => (self.music, self.volume) = (Some(self.music()), percent),
            Setting::Music(percent) => self.music = Some(percent),
            Setting::ReducedMotion(on) => self.reduced_motion = on,
            Setting::Fullscreen(on) => self.fullscreen = on,
            Setting::Dark(on) => self.dark = on,
            Setting::AlwaysShowMoves(on) => self.always_show_moves = on,
            Setting::LearntMove(direction) => {
                self.learnt_moves.insert(direction.letter());
            }
            Setting::Quality(quality) => self.quality = quality,
            Setting::Language(code) => self.language = Some(code.into()),
            Setting::Window(placement) => self.window = Some(placement),
            Setting::Keys(command, keys) => drop(self.keys.insert(command.into(), keys)),
            Setting::DefaultKeys => self.keys.clear(),
        }
    }

    /// A path that is not Unicode cannot be stored as text, and is not remembered.
    pub fn remember(&mut self, path: &Path) {
        let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some()) else { return };
        self.recent.retain(|recent| *recent != path);
        self.recent.insert(0, path);
        self.recent.truncate(MOST_RECENT);
    }
}
