//! `undercroft timedemo --worst-frames`: plays, edits and browses a pack, and gives the worst frame of each.

use std::{io::Write, time::Instant};

use bevy::prelude::*;
use bevy_egui::{EguiInput, egui};

use crate::{
    app::{
        engine::{Activity, Phase},
        state::{CurrentGame, Solution},
    },
    dungeon::Tile,
    game::{EditRequest, Mode, Navigation, Page, PlayRequest, Request},
    itinerary::Itinerary,
};

const FRAMES: usize = 150;
/// These come first in each part, and are not timed. They open its screen and compile its shaders.
const OPENING_FRAMES: usize = 15;
const FRAMES_AN_ACTION: usize = 3;

#[derive(Clone, Copy, Debug)]
enum Part {
    Play,
    Edit,
    Pack,
    MyLevels,
}

const PARTS: [Part; 4] = [Part::Play, Part::Edit, Part::Pack, Part::MyLevels];

#[derive(Resource, Default)]
struct WorstFrames {
    frame: usize,
    began: Option<Instant>,
    /// In milliseconds, for each part: the game's own work in a frame, and that with the drawing.
    own: [f64; 4],
    whole: [f64; 4],
}

impl WorstFrames {
    /// The number of the part that the frame counts for.
    fn timed_part(&self) -> Option<usize> {
        (self.frame % FRAMES >= OPENING_FRAMES).then_some(self.frame / FRAMES)
    }

    fn elapsed(&self) -> f64 {
        self.began.map_or(0.0, |began| began.elapsed().as_secs_f64() * 1e3)
    }
}

pub(crate) fn add_to(app: &mut App) {
    app.init_resource::<WorstFrames>()
        .add_systems(First, begin_frame)
        .add_systems(Update, act.in_set(Phase::Input))
        .add_systems(Last, end_own_work);
}

fn begin_frame(mut timing: ResMut<WorstFrames>, mut activity: ResMut<Activity>, mut exit: MessageWriter<AppExit>) {
    activity.stay_awake();
    if let Some(part) = timing.timed_part() {
        timing.whole[part] = timing.whole[part].max(timing.elapsed());
    }
    timing.began = Some(Instant::now());
    timing.frame += 1;
    if timing.frame == FRAMES * PARTS.len() {
        let worst = (0..PARTS.len())
            .map(|part| format!(r#""{:?}":[{:.1},{:.1}]"#, PARTS[part], timing.own[part], timing.whole[part]));
        let _ = writeln!(std::io::stdout(), "{{{}}}", Vec::from_iter(worst).join(","));
        exit.write(AppExit::Success);
    }
}

fn end_own_work(mut timing: ResMut<WorstFrames>) {
    if let Some(part) = timing.timed_part() {
        timing.own[part] = timing.own[part].max(timing.elapsed());
    }
}

fn act(
    timing: Res<WorstFrames>,
    game: Res<CurrentGame>,
    solution: Res<Solution>,
    mut input: Single<&mut EguiInput>,
    mut commands: Commands,
) {
    let Some(&part) = PARTS.get(timing.frame / FRAMES) else { return };
    if timing.frame % FRAMES == 1 {
        return commands.trigger(Request::Go(match part {
            Part::Play => Navigation::Switch(Mode::Play),
            Part::Edit => Navigation::Switch(Mode::Edit),
            Part::Pack => Navigation::Page(Page::Levels),
            Part::MyLevels => Navigation::Page(Page::MyLevels),
        }));
    }
    if timing.timed_part().is_none() || !timing.frame.is_multiple_of(FRAMES_AN_ACTION) {
        return;
    }
    match part {
        Part::Play => {
            let Some((exit_distances, run)) = solution.exit_distances().zip(game.run()) else { return };
            let next = Itinerary::shortest(exit_distances, run.state(), 1).moves().next();
            commands.trigger(Request::Play(next.map_or(PlayRequest::Restart, PlayRequest::Move)));
        }
        Part::Edit => {
            let grid = &game.level().grid;
            let cell = grid.size().cell(timing.frame * 7 % grid.size().cells());
            let stroke = match grid.tile(cell) {
                _ if game.open().draft.can_undo() => EditRequest::Undo,
                Tile::Rock => EditRequest::Set(cell, Tile::Air),
                _ => EditRequest::Set(cell, Tile::Rock),
            };
            commands.trigger(Request::Edit(vec![stroke]));
        }
        Part::Pack | Part::MyLevels => input.events.extend([
            egui::Event::PointerMoved(egui::pos2(500.0, 400.0)),
            egui::Event::MouseWheel {
                unit: egui::MouseWheelUnit::Point,
                delta: egui::vec2(0.0, -400.0),
                phase: egui::TouchPhase::Move,
                modifiers: default(),
            },
        ]),
    }
}
