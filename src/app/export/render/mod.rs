//! `undercroft render`: the same scene, drawn to a picture or a film with no display.

mod caption;
mod encode;
mod film;
mod offscreen;
mod paper;
mod plan;
mod worksheet;

use std::{io::Write, path::Path};

use bevy::prelude::*;

use self::offscreen::OffscreenRenderer;
use super::shot::{Content, Shot};
use crate::{
    app::{
        flood::Showing,
        scene::{Pose, usual_view},
        state::{MazeFade, View, Viewpoint},
    },
    cli::{Background, Failure, Meter, Render, RenderView, read_dungeon},
    dungeon::Dungeon,
    game::Mode,
    search::verdict,
    store::{SafeFile, stem, write_safely},
};

#[cfg(test)]
pub(crate) use self::offscreen::draw_to_memory;

pub(crate) fn render(args: Render) -> Result<(), Failure> {
    let film = match args.output.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "png" || extension == "gif" => extension == "gif",
        _ => return Err(Failure::Usage("the name given to -o must end in .png or .gif")),
    };
    match args.view {
        Some(RenderView::Plan | RenderView::Compare) if args.follow => {
            return Err(Failure::Usage("--follow needs a view of the dungeon itself"));
        }
        Some(RenderView::FirstPerson) if !args.follow => {
            return Err(Failure::Usage("--view first-person needs --follow"));
        }
        _ => {}
    }
    if film && args.background == Some(Background::Transparent) {
        return Err(Failure::Usage("--background none needs a .png"));
    }
    let dungeon = read_dungeon(&args.file, &args.read.clone().for_window())?;
    if dungeon.has_heavy_things() {
        verdict(&dungeon, &default()).map_err(Failure::of_level(&args.file))?;
    }
    // Better to hear now than after a long film.
    SafeFile::create(&args.output).map_err(Failure::cannot_write(&args.output))?;

    let shot = match &args.shot {
        Some(shot) => ron::from_str(shot).map_err(|_| Failure::Usage("--shot is for the window's own use"))?,
        None => shot_for(&args, &dungeon, film),
    };
    let mut level = dungeon.level().clone();
    if level.name.trim().is_empty() && args.file != Path::new("-") {
        level.name = stem(&args.file);
    }
    let content = shot.content;
    let is_transparent = shot.background == Some(Background::Transparent);
    if content == Content::Plan {
        plan::check_legible(level.size(), args.size)?;
    }
    let meter = Meter::new("Rendering");
    let report = |share: f32| {
        meter.set(share);
        if args.shot.is_some() {
            let _ = writeln!(std::io::stdout(), "{:.0}", share * 100.0);
        }
    };
    let mut renderer = OffscreenRenderer::new(level, shot, args.size, report)?;
    if let Content::Route(minute) = content {
        let none =
            || Failure::plain("the level has no route to follow, or one of over a million moves", "leave out --follow");
        renderer.follow(minute).ok_or_else(none)?;
    }
    let bytes = if film {
        renderer.film(content, report)?
    } else {
        encode::png(&renderer.picture()?, is_transparent).map_err(Failure::cannot_write(&args.output))?
    };
    write_safely(&args.output, &bytes).map_err(Failure::cannot_write(&args.output))
}

fn shot_for(args: &Render, dungeon: &Dungeon, film: bool) -> Shot {
    let view = match (args.view, usual_view(dungeon.level(), Mode::Watch, &default())) {
        (Some(RenderView::Slice), _) => View::Slice,
        (Some(RenderView::Whole), _) => View::Whole,
        (Some(RenderView::Exploded), _) => View::Exploded,
        (Some(RenderView::FirstPerson), _) => View::FirstPerson,

        (_, best) => best,
    };
    // A finished flood would give the answer away.
    let at = args.minute.map_or(if args.no_answer && !film { 0.0 } else { f64::INFINITY }, f64::from);
    let racing = args.view == Some(RenderView::Compare);
    let showing = Showing {
        at,
        answer_hidden: args.no_answer,
        numbers: view == View::Slice || (view == View::Exploded && dungeon.size().floors() == 1),
        racing,
        by_step: racing,
        ..default()
    };
    let content = match args.view {
        Some(RenderView::Plan) => Content::Plan,
        _ if args.follow => Content::Route(at),
        // Where the dungeon moves, a line says little.
        _ if film && dungeon.has_moving_parts() && at.is_infinite() && !args.no_answer && !racing => {
            Content::SearchThenRoute
        }
        _ => Content::Search,
    };
    Shot {
        showing: (!args.follow).then_some(showing),
        viewpoint: Viewpoint { view, floor: dungeon.start().cell.floor },
        camera: if args.follow { Pose::default() } else { Pose::everything() },
        fade: MazeFade::FOR_WATCHING,
        background: args.background,
        content,
    }
}
