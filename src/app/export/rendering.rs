//! Runs `undercroft render` as a process of its own, so the window never freezes, and cancelling leaves nothing behind.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use bevy_egui::egui;

use super::shot::Shot;
use crate::{
    app::{
        art::palette::ROUTE,
        engine::Job,
        widgets::{cancel_button, heading, icon, modal},
    },
    dungeon::Level,
    formats::ron_text,
    game::Notice,
    say::{self, Language, Said},
};

pub(super) struct Rendering {
    path: PathBuf,
    process: Child,
    percent: Arc<AtomicU32>,
    /// Ends with the process, and gives what it had to say.
    complaint: Option<Job<String>>,
}

impl Rendering {
    pub fn start(level: Level, shot: &Shot, [width, height]: [u32; 2], path: PathBuf) -> io::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["render", "-", "--size", &format!("{width}x{height}")]);
        command.args(["--shot", &ron::to_string(shot).map_err(io::Error::other)?, "-o"]).arg(&path);
        command.env("UNDERCROFT_LANGUAGE", Language::current().code);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let input = process.stdin.take();
        let progress = process.stdout.take();
        let errors = process.stderr.take();
        let percent = Arc::new(AtomicU32::new(0));
        let reported = percent.clone();
        std::thread::spawn(move || {
            // If this fails the process has ended, and says why.
            let _ = input.map(|mut input| input.write_all(ron_text(&level).as_bytes()));
            let lines =
                progress.into_iter().flat_map(|progress| BufReader::new(progress).lines().map_while(Result::ok));
            for now in lines.filter_map(|line| line.parse().ok()) {
                reported.store(now, Relaxed);
            }
        });
        let complaint = Job::unhurried(move |_| {
            let mut said = String::new();
            let _ = errors.map(|mut errors| errors.read_to_string(&mut said));
            said
        });
        Ok(Self { path, process, percent, complaint: Some(complaint) })
    }

    /// Returns how it ended, once it has.
    pub fn show(&mut self, context: &egui::Context) -> Option<Result<Notice, String>> {
        let (pressed, dismissed) = modal(context, "export", ROUTE, 380.0, |ui| {
            heading(ui, icon::EXPORT, say::export::exporting(), ROUTE);
            match self.percent.load(Relaxed) {
                0 => ui.add(egui::Spinner::new()),
                percent => ui.add(egui::ProgressBar::new(percent as f32 / 100.0).show_percentage()),
            };
            cancel_button(ui)
        });
        match Job::finish(&mut self.complaint) {
            Some(_) if self.process.wait().is_ok_and(|status| status.success()) => {
                Some(Ok(Notice::done(say::notices::exported(self.path.display()))))
            }
            Some(said) => Some(Err(said.unwrap_or_else(|panic| panic.words()))),
            None => (pressed || dismissed).then(|| Ok(Notice::info(say::export::cancelled()))),
        }
    }
}

impl Drop for Rendering {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
