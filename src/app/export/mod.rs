//! Pictures, films and plans: the dialog that orders one from the window, and `render`, which draws it.

mod form;
pub(super) mod render;
mod rendering;
mod shot;

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use self::{form::ExportForm, rendering::Rendering, shot::Shot};
use crate::{
    app::{
        engine::Activity,
        flood::Playback,
        route::Following,
        scene::{ChosenBackground, Orbit},
        state::{Action, CurrentGame, MazeFade, ViewPlan, Viewpoint},
        widgets::{FileChooser, Layer, choose_from},
    },
    formats::describe_io,
    game::{Choices, FilePrompt, Reply},
    say,
    store::{file_stem_for, level_folder::free_name},
};

#[cfg(test)]
pub(crate) use self::render::draw_to_memory;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileChooser>()
        .add_systems(EguiPrimaryContextPass, show_export.in_set(Layer::Dialogs))
        .add_observer(begin);
}

fn begin(
    action: On<Action>,
    game: Res<CurrentGame>,
    playback: Option<Res<Playback>>,
    following: Option<Res<Following>>,
    plan: Res<ViewPlan>,
    mut commands: Commands,
) {
    if *action == Action::Export {
        commands.insert_resource(Export::Choosing(ExportForm::new(
            game.level().size(),
            playback.as_deref(),
            following.as_deref(),
            ChosenBackground::default().in_view(&plan),
        )));
    }
}

#[derive(Resource)]
enum Export {
    Choosing(ExportForm),
    Naming(Shot, [u32; 2], FilePrompt),
    Running(Rendering),
    Failed(String),
}

/// How the user has chosen to look at the level.
#[derive(SystemParam)]
struct CameraChoice<'w> {
    viewpoint: Res<'w, Viewpoint>,
    orbit: Res<'w, Orbit>,
    fade: Res<'w, MazeFade>,
}

fn show_export(
    mut contexts: EguiContexts,
    mut export: If<ResMut<Export>>,
    mut chooser: ResMut<FileChooser>,
    game: Res<CurrentGame>,
    camera: CameraChoice,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> Result {
    let context = contexts.ctx_mut()?;
    let next = match &mut **export {
        Export::Choosing(form) => {
            let Some(goes_on) = form.show(context) else { return Ok(()) };
            goes_on.then(|| {
                let folder = directories::UserDirs::new().and_then(|folders| folders.picture_dir().map(PathBuf::from));
                let path = folder.unwrap_or_else(|| game.home().pictures()).join(file_stem_for(&game.open().title()));
                let prompt =
                    FilePrompt::Save(say::questions::export(), free_name(&path.with_extension(form.extension())));
                Export::Naming(form.shot(*camera.viewpoint, camera.orbit.pose(), *camera.fade), form.pixels(), prompt)
            })
        }
        Export::Naming(shot, pixels, prompt) => match chooser.show(context, prompt) {
            None => return Ok(()),
            Some(Reply::Path(path)) => {
                let started = Rendering::start(game.open().named_level(), shot, *pixels, path);
                Some(started.map_or_else(|error| Export::Failed(describe_io(&error)), Export::Running))
            }
            Some(_) => None,
        },
        Export::Running(rendering) => {
            activity.work_is_pending();
            let Some(outcome) = rendering.show(context) else { return Ok(()) };
            match outcome {
                Ok(notice) => {
                    commands.trigger(notice);
                    None
                }
                Err(report) => Some(Export::Failed(report)),
            }
        }
        Export::Failed(report) => {
            let error = Choices {
                labels: vec![say::questions::close()],
                ..Choices::error(say::questions::nothing_exported(), "").report(report.clone())
            };
            let Some(_) = choose_from(context, &error) else { return Ok(()) };
            None
        }
    };
    match next {
        Some(next) => **export = next,
        None => commands.remove_resource::<Export>(),
    }
    Ok(())
}
