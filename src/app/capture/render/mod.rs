//! `undercroft render`: the same scene, drawn to a picture or a film with no display.

mod caption;
mod encode;
mod offscreen;
mod plan;

use std::{io::Write, path::Path};

use bevy::prelude::*;
use offscreen::OffscreenRenderer;

use crate::{
    app::model::{Pose, Shot, Showing, View, Viewpoint},
    cli::{Failure, Meter, Render, RenderView, read_dungeon},
    dungeon::AtExit,
    search::StateSpace,
    store::{SafeFile, stem, write_safely},
};

/// How many pictures a film has at most, before the last is held.
const MOST_FRAMES: f64 = 90.0;

pub(crate) fn render(args: Render) -> Result<(), Failure> {
    let film = match args.output.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "png" || extension == "gif" => extension == "gif",
        _ => return Err(Failure::Usage("the name given to -o must end in .png or .gif")),
    };
    let dungeon = read_dungeon(&args.file, &args.read.clone().for_window())?;
    if dungeon.has_heavy_things() {
        StateSpace::new(dungeon.clone(), AtExit::End, &default()).map_err(Failure::of_level(&args.file))?;
    }
    // Better to hear now than after a long film.
    SafeFile::create(&args.output).map_err(Failure::cannot_write(&args.output))?;

    let shot = match &args.shot {
        Some(shot) => ron::from_str(shot).map_err(|_| Failure::Usage("--shot is for the window's own use"))?,
        None => {
            let view = match args.view {
                Some(RenderView::Slice) => View::Slice,
                Some(RenderView::Whole) => View::Whole,
                Some(RenderView::Exploded) => View::Exploded,
                Some(RenderView::Plan) | None => View::best_for_water(dungeon.size()),
            };
            // A finished flood would give the answer away.
            let at = args.minute.map_or(if args.no_answer && !film { 0.0 } else { f64::INFINITY }, f64::from);
            let showing = Showing {
                at,
                answer_hidden: args.no_answer,
                numbers: view == View::Slice || (view == View::Exploded && dungeon.size().floors() == 1),
                unacted: !film || args.view == Some(RenderView::Plan),
                ..default()
            };
            let viewpoint = Viewpoint { view, floor: dungeon.start().cell.floor };
            Shot { showing, viewpoint, camera: Pose::everything(), plan: args.view == Some(RenderView::Plan) }
        }
    };
    let mut level = dungeon.level().clone();
    if level.name.trim().is_empty() && args.file != Path::new("-") {
        level.name = stem(&args.file);
    }
    let mut renderer = OffscreenRenderer::new(level, shot, args.size)?;
    let last = renderer.picture()?;
    let bytes = if film {
        let meter = Meter::new("Rendering");
        renderer.film(&last, MOST_FRAMES, |share| {
            meter.set(share);
            if args.shot.is_some() {
                let _ = writeln!(std::io::stdout(), "{:.0}", share * 100.0);
            }
        })?
    } else {
        encode::png(&last).map_err(Failure::cannot_write(&args.output))?
    };
    write_safely(&args.output, &bytes).map_err(Failure::cannot_write(&args.output))
}
