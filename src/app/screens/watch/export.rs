//! Exports from the window. Each runs `undercroft render` as a process of its own, so the window never
//! freezes, and cancelling leaves nothing behind.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    app::{
        camera::Orbit,
        input::Action,
        job::Job,
        library::Current,
        palette::ROUTE,
        playback::Playback,
        profile::Profile,
        render::Shot,
        rest::Activity,
        stage::{Stage, Viewpoint},
        ui::{
            Layer,
            buttons::Button,
            dialog::{Ask, Dialog, heading, modal},
            files::FileChooser,
            icon,
            notices::Notice,
        },
    },
    dungeon::Level,
    formats::{describe_io, ron_text},
    store::{file_stem_for, shelf::free_name},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, follow_export.in_set(Layer::Dialogs)).add_observer(|action: On<Action>, mut commands: Commands| {
        if *action == Action::ExportPicture {
            let message = "A picture of the view as it is now, a film of the flood up to here (or all of it), or a light sheet of every floor to print. A hidden answer stays hidden.";
            commands.trigger(Dialog::question("Export", message).choices(&["Picture", "GIF film", "Plan to print"], choose_file).or("Cancel"));
        }
    });
}

fn choose_file(world: &mut World, choice: usize) {
    let (extension, plan) = [("png", false), ("gif", false), ("png", true)][choice];
    let Some(playback) = world.get_resource::<Playback>() else { return };
    let mut showing = playback.showing;
    if extension == "gif" && (showing.at == 0.0 || playback.playing) {
        showing.at = f64::INFINITY;
    }
    let shot =
        Shot { showing, viewpoint: *world.resource::<Viewpoint>(), camera: world.resource::<Orbit>().pose(), plan };
    let name = world.resource::<Current>().entry().title.clone();
    let folder = directories::UserDirs::new().and_then(|folders| folders.picture_dir().map(PathBuf::from));
    let folder = folder.unwrap_or_else(|| world.resource::<Profile>().home.pictures());
    let suggestion = free_name(&folder.join(file_stem_for(&name)).with_extension(extension));
    let level = Level { name, ..world.resource::<Stage>().level().clone() };
    world.resource_mut::<FileChooser>().save_file("Export", &suggestion, move |world, path| {
        match Export::start(level, &shot, path) {
            Ok(export) => world.insert_resource(export),
            Err(error) => world.trigger(failed(describe_io(&error))),
        }
    });
}

fn failed(reason: String) -> Ask {
    Dialog::error("Nothing was exported", "").report(reason).or("Close")
}

#[derive(Resource)]
struct Export {
    path: PathBuf,
    process: Child,
    percent: Arc<AtomicU32>,
    /// Ends with the process, and gives what it had to say.
    talk: Option<Job<String>>,
}

impl Export {
    fn start(level: Level, shot: &Shot, path: PathBuf) -> io::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["render", "-", "--shot", &ron::to_string(shot).map_err(io::Error::other)?, "-o"]).arg(&path);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (input, progress, errors) = (process.stdin.take(), process.stdout.take(), process.stderr.take());
        let percent = Arc::new(AtomicU32::new(0));
        let reported = percent.clone();
        std::thread::spawn(move || {
            // If this fails the process has ended, and says why.
            let _ = input.map(|mut input| input.write_all(ron_text(&level).as_bytes()));
            let lines =
                progress.into_iter().flat_map(|progress| BufReader::new(progress).lines().map_while(Result::ok));
            lines.filter_map(|line| line.parse().ok()).for_each(|now| reported.store(now, Relaxed));
        });
        let talk = Job::start(move |_| {
            let mut said = String::new();
            let _ = errors.map(|mut errors| errors.read_to_string(&mut said));
            said
        });
        Ok(Self { path, process, percent, talk: Some(talk) })
    }
}

impl Drop for Export {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn follow_export(
    mut contexts: EguiContexts,
    mut export: If<ResMut<Export>>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> Result {
    activity.work_is_pending();
    let (pressed, dismissed) = modal(contexts.ctx_mut()?, "export", ROUTE, 380.0, |ui| {
        heading(ui, icon::EXPORT, "Exporting", ROUTE);
        ui.add(egui::ProgressBar::new(export.percent.load(Relaxed) as f32 / 100.0).show_percentage());
        ui.add(Button::new("", "Cancel").key(Some("Esc".into()))).clicked()
    });
    match Job::finish(&mut export.talk) {
        Some(_) if export.process.wait().is_ok_and(|status| status.success()) => {
            commands.trigger(Notice::done(format!("Exported {}", export.path.display())))
        }
        Some(said) => commands.trigger(failed(said)),
        None if pressed || dismissed => commands.trigger(Notice::info("The export was cancelled.")),
        None => return Ok(()),
    }
    commands.remove_resource::<Export>();
    Ok(())
}
