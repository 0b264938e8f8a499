//! A virtual display with the program on it.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread::sleep,
    time::{Duration, Instant},
};

use serde::Deserialize;
use tempfile::TempDir;

/// Only a guard against hanging: no test measures speed.
const PATIENCE: Duration = Duration::from_secs(60);
pub const WIDTH: usize = 1280;
pub const HEIGHT: usize = 720;

/// Software rendering takes every core, so windows take turns.
static TURN: Mutex<()> = Mutex::new(());

pub struct Desktop {
    pub folder: TempDir,
    display: String,
    server: Child,
    program: Option<Child>,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new() -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-nolisten",
                "tcp",
                "-screen",
                "0",
                &format!("{WIDTH}x{HEIGHT}x24"),
                "-fbdir",
            ])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is missing: run scripts/test, which installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { folder, display: format!(":{}", number.trim()), server, program: None, _turn: turn }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// Starts the program, with its output in the files `out` and `err`, and waits until it has named its window.
    pub fn start(&mut self, args: &[&str]) {
        self.kill();
        self.wait_for("the last window to go", |desktop| desktop.title().is_empty());
        let mut command = self.command(args);
        command.stdout(File::create(self.path("out")).unwrap()).stderr(File::create(self.path("err")).unwrap());
        self.program = Some(command.spawn().unwrap());
        self.wait_for("the window", |desktop| desktop.title().ends_with(" - Undercroft"));
        // The search fails if some other window closes while it looks.
        self.wait_for("the focus", |desktop| desktop.try_xdotool("search --name Undercroft windowfocus --sync"));
    }

    /// How the program ended, if it has.
    pub fn ending(&mut self) -> Option<ExitStatus> {
        self.program.as_mut()?.try_wait().unwrap()
    }

    /// The number on one line of the program's status under `/proc`.
    pub fn status(&self, field: &str) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.program.as_ref().unwrap().id())).unwrap();
        status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse().ok()).unwrap()
    }

    /// The text of each level's first unfinished run.
    pub fn kept_runs(&self) -> String {
        let levels = fs::read_dir(self.path("home/runs")).into_iter().flatten().flatten();
        levels.filter_map(|level| fs::read_to_string(level.path().join("run.ron")).ok()).collect()
    }

    /// The text of the level in the recovery copy.
    pub fn recovered_level(&self) -> Option<String> {
        #[derive(Deserialize)]
        struct Recovery {
            level: String,
        }
        let files = fs::read_dir(self.path("home/recovery")).ok()?.map(|file| file.unwrap().path());
        let copy = files.filter(|path| path.extension().is_some_and(|end| end == "ron")).max()?;
        Some(ron::from_str::<Recovery>(&fs::read_to_string(copy).ok()?).unwrap().level)
    }

    /// The window's title, which names the screen and the level. It is empty while there is no window.
    pub fn title(&self) -> String {
        let mut search = Command::new("xdotool");
        search.args(["search", "--name", "Undercroft", "getwindowname"]).env("DISPLAY", &self.display);
        String::from_utf8(search.output().unwrap().stdout).unwrap().trim().into()
    }

    #[track_caller]
    pub fn wait_for_screen(&self, name: &str) {
        self.wait_for(name, |desktop| desktop.title() == format!("{name} - Undercroft"));
    }

    /// Saves a level under the name that is suggested, and returns what was written.
    #[track_caller]
    pub fn accept_file_dialog(&self) -> String {
        #[derive(Deserialize)]
        struct Settings {
            recent: Vec<PathBuf>,
        }
        let latest = || ron::from_str::<Settings>(&self.read("home/settings.ron")).ok()?.recent.into_iter().next();
        let before = latest();

        self.keys("Return");
        self.wait_for("the save", |_| latest() != before);
        fs::read_to_string(latest().unwrap()).unwrap()
    }

    /// The program, set to use this display and to keep its files in this folder.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_undercroft"));
        command
            .args(args)
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("UNDERCROFT_LANGUAGE", "en")
            .env("UNDERCROFT_HOME", self.path("home"));
        // With no PATH it cannot start a file manager.
        command.env("HOME", self.folder.path()).env("XDG_RUNTIME_DIR", self.folder.path()).env("PATH", "");
        for inherited in ["WAYLAND_DISPLAY", "XDG_CONFIG_HOME", "RUST_LOG"] {
            command.env_remove(inherited);
        }
        command
    }

    /// Ends the program with SIGKILL.
    pub fn kill(&mut self) {
        if let Some(mut program) = self.program.take() {
            program.kill().unwrap();
            program.wait().unwrap();
        }
    }

    fn try_xdotool(&self, script: &str) -> bool {
        Command::new("xdotool")
            .args(script.split_whitespace())
            .env("DISPLAY", &self.display)
            .status()
            .unwrap()
            .success()
    }

    pub fn xdotool(&self, script: &str) {
        assert!(self.try_xdotool(script), "xdotool {script}");
    }

    pub fn set_layout(&self, arguments: &str) {
        let set = Command::new("setxkbmap").args(arguments.split_whitespace()).env("DISPLAY", &self.display).status();
        assert!(set.unwrap().success(), "setxkbmap {arguments}");
    }

    /// Taps keys faster than frames are drawn. The program takes them in order, so no test waits for a dialog to open.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 8 {keys}"));
    }

    /// Runs a command that needs no window in the same folder, and returns what it printed.
    pub fn run(&self, args: &[&str]) -> String {
        String::from_utf8(self.command(args).output().unwrap().stdout).unwrap()
    }

    /// For a test whose subject is the picture itself. Counts the pixels of `[left, top, right, bottom]` that pass a test of their red, green and blue.
    pub fn count(&self, [left, top, right, bottom]: [usize; 4], test: impl Fn([u8; 3]) -> bool) -> usize {
        let dump = fs::read(self.path("Xvfb_screen0")).unwrap();
        let pixels = dump[dump.len() - WIDTH * HEIGHT * 4..].as_chunks::<4>().0;
        let rows = pixels.chunks(WIDTH).take(bottom).skip(top);
        rows.flat_map(|row| &row[left..right]).filter(|&&[blue, green, red, _]| test([red, green, blue])).count()
    }

    #[track_caller]
    pub fn wait_for(&self, what: &str, mut happened: impl FnMut(&Self) -> bool) {
        let began = Instant::now();
        while !happened(self) {
            assert!(
                began.elapsed() < PATIENCE,
                "gave up waiting for {what}\ntitle: {}\nout: {}\nerr: {}",
                self.title(),
                self.read("out"),
                self.read("err")
            );
            sleep(Duration::from_millis(100));
        }
    }

    #[track_caller]
    pub fn wait_for_output(&self, expected: &str) {
        self.wait_for(expected, |desktop| desktop.read("out").len() >= expected.len());
        assert_eq!(self.read("out"), expected);
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.kill();
        // SIGTERM lets the server remove its socket.
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.server.id())]).status();
        let _ = self.server.wait();
    }
}

/// What the panels leave free.
pub const SCENE: [usize; 4] = [0, 60, 920, 600];

pub fn is_route([red, green, blue]: [u8; 3]) -> bool {
    red < 110 && green > 190 && blue > 235
}
