//! Reads the files that are to be opened: from the command line, a dialog, a drop on the window, or a copied picture.

use std::path::PathBuf;

use bevy::prelude::*;
use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};

use crate::{
    app::{
        engine::{Activity, Job, Phase},
        state::CurrentGame,
    },
    cli::{Failure, LevelArgs, Moves, report},
    dungeon::Direction,
    formats::{ReadOptions, code_given_as},
    game::{Mode, Notice, Request, Tone},
    say::{self, Said},
    store::Loaded,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Loading>()
        .add_systems(PostStartup, open_first_level)
        .add_systems(Update, (load_dropped_files, finish_loading).chain().in_set(Phase::Input));
}

/// What the command line asked for. It is read before the window opens, so that the first key already counts.
#[derive(Resource)]
pub(crate) struct FirstLevel {
    path: Option<PathBuf>,
    loaded: Option<Result<Loaded, String>>,
    mode: Mode,
    /// The moves to show being made.
    moves: Option<Vec<Direction>>,
    /// The answer that a student's program gave.
    claimed: Option<i64>,
}

impl FirstLevel {
    pub fn read(args: LevelArgs, mode: Mode, moves: Option<Moves>, claimed: Option<i64>) -> Result<Self, Failure> {
        let to_be_made = |path: &&PathBuf| mode == Mode::Edit && !path.exists() && code_given_as(path).is_none();
        let loaded = args
            .file
            .as_ref()
            .filter(|path| !to_be_made(path))
            .map(|path| Loaded::from_path(path, &args.read.for_window()));
        match &loaded {
            Some(Err(error)) => report(error),
            Some(Ok(Loaded { fault: Some(fault), .. })) if mode != Mode::Edit => report(&fault.report),
            _ => {}
        }
        let moves = match (moves, &loaded) {
            (Some(moves), Some(Ok(loaded))) => Some(moves.in_level_of(loaded.pack.entries[0].level.size())?.to_vec()),
            _ => None,
        };
        Ok(Self { path: args.file, loaded, mode, moves, claimed })
    }

    pub fn is_playable(&self) -> bool {
        matches!(self.loaded, Some(Ok(Loaded { fault: None, .. })))
    }
}

fn open_first_level(world: &mut World) {
    let Some(FirstLevel { path, loaded, mode, moves, claimed }) = world.remove_resource() else { return };
    world.trigger(match (loaded, moves) {
        (Some(Ok(loaded)), Some(moves)) if loaded.fault.is_none() => Request::Replay(loaded, moves),
        (loaded, _) => Request::Start(path, loaded, mode),
    });
    if let Some(answer) = claimed {
        world.trigger(Request::Claim(answer));
    }
}

#[derive(Resource, Default)]
pub(super) struct Loading(Option<Job<Request>>);

impl Loading {
    pub fn start(&mut self, path: PathBuf, mode: Mode) {
        self.0 = Some(Job::unhurried(move |_| {
            Request::Open(Loaded::from_path(&path, &ReadOptions::default().for_window()), mode)
        }));
    }

    /// Says whether there is a picture on the clipboard.
    pub fn paste_picture(&mut self, mode: Mode) -> bool {
        let Ok(picture) = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_image()) else {
            return false;
        };
        self.0 = Some(Job::unhurried(move |_| {
            let mut file = Vec::new();
            let written = PngEncoder::new(&mut file).write_image(
                &picture.bytes,
                picture.width as u32,
                picture.height as u32,
                ExtendedColorType::Rgba8,
            );
            let loaded = written
                .map_err(|error| error.to_string())
                .and_then(|()| Loaded::pasted(file).map_err(|error| error.render("the pasted picture")));
            Request::Open(loaded, mode)
        }));
        true
    }
}

fn load_dropped_files(mut drops: MessageReader<FileDragAndDrop>, game: Res<CurrentGame>, mut loading: ResMut<Loading>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            loading.start(path_buf.clone(), game.mode_to_open_in());
        }
    }
}

fn finish_loading(mut loading: ResMut<Loading>, mut activity: ResMut<Activity>, mut commands: Commands) {
    if loading.0.is_some() {
        activity.work_is_pending();
        match Job::finish(&mut loading.0) {
            Some(Ok(request)) => commands.trigger(request),
            Some(Err(panic)) => commands.trigger(Notice::warning(panic.said())),
            None => commands.trigger(Notice::new(Tone::Busy, say::open::reading_the_file())),
        }
    }
}
