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
        base::{Activity, Job, palette::ROUTE},
        model::{Action, CurrentGame, Playback, Shot, Showing, Viewpoint},
        ui::{Button, FileChooser, Layer, choose_from, heading, icon, modal},
        view::Orbit,
    },
    dungeon::Level,
    formats::{describe_io, ron_text},
    game::{Choices, FilePrompt, Notice, Reply},
    store::{file_stem_for, level_folder::free_name},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_export.in_set(Layer::Dialogs)).add_observer(
        |action: On<Action>, mut commands: Commands| {
            if *action == Action::ExportPicture {
                commands.insert_resource(Export::Choosing);
            }
        },
    );
}

#[derive(Resource)]
enum Export {
    Choosing,
    Naming(Shot, FilePrompt),
    Running(Rendering),
    Failed(String),
}

fn show_export(
    mut contexts: EguiContexts,
    (mut export, mut chooser): (If<ResMut<Export>>, ResMut<FileChooser>),
    (game, playback, viewpoint, orbit): (Res<CurrentGame>, Option<Res<Playback>>, Res<Viewpoint>, Res<Orbit>),
    (mut activity, mut commands): (ResMut<Activity>, Commands),
) -> Result {
    let context = contexts.ctx_mut()?;
    let next = match &mut **export {
        Export::Choosing => {
            let message = "A picture of the view as it is now, a film of the flood up to here (or all of it), or a light sheet of every floor to print. A hidden answer stays hidden.";
            let labels = vec!["Picture", "GIF film", "Plan to print", "Cancel"];
            let Some(choice) = choose_from(context, &Choices { labels, ..Choices::question("Export", message) }) else {
                return Ok(());
            };
            [("png", false), ("gif", false), ("png", true)].get(choice).zip(playback).map(
                |(&(extension, plan), playback)| {
                    let mut showing = Showing { unacted: plan, ..playback.showing };
                    if extension == "gif" && (showing.at == 0.0 || playback.playing) {
                        showing.at = f64::INFINITY;
                    }
                    let folder =
                        directories::UserDirs::new().and_then(|folders| folders.picture_dir().map(PathBuf::from));
                    let path =
                        folder.unwrap_or_else(|| game.home().pictures()).join(file_stem_for(&game.open().title()));
                    let prompt = FilePrompt::Save("Export", free_name(&path.with_extension(extension)));
                    Export::Naming(Shot { showing, viewpoint: *viewpoint, camera: orbit.pose(), plan }, prompt)
                },
            )
        }
        Export::Naming(shot, prompt) => match chooser.show(context, prompt) {
            None => return Ok(()),
            Some(Reply::Path(path)) => {
                let started = Rendering::start(Level { name: game.open().title(), ..game.level().clone() }, shot, path);
                Some(started.map_or_else(|error| Export::Failed(describe_io(&error)), Export::Running))
            }
            Some(_) => None,
        },
        Export::Running(rendering) => {
            activity.work_is_pending();
            let Some(outcome) = rendering.show(context) else { return Ok(()) };
            outcome.map(|notice| commands.trigger(notice)).err().map(Export::Failed)
        }
        Export::Failed(report) => {
            let error =
                Choices { labels: vec!["Close"], ..Choices::error("Nothing was exported", "").report(report.clone()) };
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

struct Rendering {
    path: PathBuf,
    process: Child,
    percent: Arc<AtomicU32>,
    /// Ends with the process, and gives what it had to say.
    talk: Option<Job<String>>,
}

impl Rendering {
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

    /// Returns how it ended, once it has.
    fn show(&mut self, context: &egui::Context) -> Option<Result<Notice, String>> {
        let (pressed, dismissed) = modal(context, "export", ROUTE, 380.0, |ui| {
            heading(ui, icon::EXPORT, "Exporting", ROUTE);
            ui.add(egui::ProgressBar::new(self.percent.load(Relaxed) as f32 / 100.0).show_percentage());
            ui.add(Button::new("", "Cancel").key(Some("Esc".into()))).clicked()
        });
        match Job::finish(&mut self.talk) {
            Some(_) if self.process.wait().is_ok_and(|status| status.success()) => {
                Some(Ok(Notice::done(format!("Exported {}", self.path.display()))))
            }
            Some(said) => Some(Err(said)),
            None => (pressed || dismissed).then(|| Ok(Notice::info("The export was cancelled."))),
        }
    }
}

impl Drop for Rendering {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
