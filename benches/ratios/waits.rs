//! The waits that a player feels: for the first picture, for the next level, and in the worst frame.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use crate::{Outcome, RUNS, UNDERCROFT, median, output};

const TRAPPED: &str =
    r######"Level(theme: "ember", floors: [["S....", "..###", "..#E."], [".....", "#####", "#####"]])"######;
const OPEN: &str =
    r######"Level(theme: "moss", floors: [["S....", "####.", "E...."], ["#####", "#####", "#####"]])"######;

/// The virtual display, as `scripts/bench` has it in a file. It sees any release from outside.
struct Screen(PathBuf);

impl Screen {
    /// Whether the route's cyan is to be seen between the menu and the verdict's card.
    fn shows_a_route(&self) -> Outcome<bool> {
        let dump = fs::read(&self.0)?;
        let pixels = dump[dump.len() - 1280 * 720 * 4..].as_chunks::<4>().0;
        let scene = pixels.chunks(1280).step_by(2).flat_map(|row| &row[320..940]);
        Ok(scene.filter(|&&[blue, green, red, _]| red < 110 && green > 190 && blue > 235).count() > 100)
    }

    /// In milliseconds since `began`.
    fn wait_for_route(&self, is_wanted: bool, began: Instant) -> Outcome<f64> {
        while self.shows_a_route()? != is_wanted {
            if began.elapsed() > Duration::from_secs(30) {
                return Err("the picture never came".into());
            }
            sleep(Duration::from_millis(8));
        }
        Ok(began.elapsed().as_secs_f64() * 1e3)
    }
}

struct Window(Child);

impl Window {
    fn open(program: &Path, arguments: &[&Path], home: &Path) -> Outcome<Self> {
        Ok(Self(Command::new(program).args(arguments).env("UNDERCROFT_HOME", home).stdout(Stdio::null()).spawn()?))
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// To the title, to a level, and from one level to the next.
fn time_waits(program: &Path, pack: &Path, screen: &Screen) -> Outcome<[f64; 3]> {
    let home = tempfile::tempdir()?;
    let first_picture = |arguments: &[&Path]| {
        screen.wait_for_route(false, Instant::now())?;
        let began = Instant::now();
        let _window = Window::open(program, arguments, home.path())?;
        screen.wait_for_route(true, began)
    };
    let title = first_picture(&[])?;
    let level = first_picture(&[&pack.join("2.ron")])?;
    let _window = Window::open(program, &[pack], home.path())?;
    sleep(Duration::from_secs_f64(level / 1e3 + 1.5));
    output(Command::new("xdotool").args(["search", "--name", "Undercroft", "windowfocus", "--sync"]))?;
    sleep(Duration::from_millis(300));
    let began = Instant::now();
    output(Command::new("xdotool").args(["key", "n"]))?;
    Ok([title, level, screen.wait_for_route(true, began)?])
}

/// `UNDERCROFT_BASELINE` names another build, to be run in turn with this one.
pub fn starts(folder: &Path) -> Outcome {
    let screen = Screen(std::env::var_os("SCREEN_FILE").ok_or("run this through scripts/bench")?.into());
    let pack = folder.join("two");
    fs::create_dir(&pack)?;
    fs::write(pack.join("1.ron"), TRAPPED)?;
    fs::write(pack.join("2.ron"), OPEN)?;
    let baseline = std::env::var_os("UNDERCROFT_BASELINE").map(PathBuf::from);
    let mut own = Vec::new();
    let mut other = Vec::new();
    for _ in 0..RUNS {
        own.push(time_waits(Path::new(UNDERCROFT), &pack, &screen)?);
        if let Some(baseline) = &baseline {
            other.push(time_waits(baseline, &pack, &screen)?);
        }
    }
    println!("\n| Wait | ms | The baseline, ms | Times the baseline |\n|---|---|---|---|");
    for (wait, name) in ["To the title", "To a level", "To the next level"].into_iter().enumerate() {
        let median_of = |runs: &[[f64; 3]]| median(runs.iter().map(|run| run[wait]).collect());
        let own = median_of(&own);
        let other = if other.is_empty() { f64::NAN } else { median_of(&other) };
        println!("| {name} | {own:.0} | {other:.0} | {:.2}× |", own / other);
    }
    Ok(())
}

pub fn worst_frames(folder: &Path) -> Outcome {
    let home = folder.join("home");
    let pack = home.join("levels");
    fs::create_dir_all(&pack)?;
    fs::write(pack.join("0.ron"), include_str!("../../levels/classics/7-dead-weight.ron"))?;
    for number in 1..1000 {
        let maze = ["generate", "--size", "3x11x11", "--seed", &number.to_string()];
        fs::write(pack.join(format!("{number}.ron")), output(Command::new(UNDERCROFT).args(maze))?)?;
    }
    let printed =
        output(Command::new(UNDERCROFT).args(["timedemo", "--worst-frames"]).arg(&pack).env("UNDERCROFT_HOME", home))?;
    // An escape prints its verdict first.
    let report: serde_json::Value =
        serde_json::from_str(String::from_utf8(printed)?.lines().last().unwrap_or_default())?;
    println!("\n| Worst frame | The game's own work, ms | With drawing, ms |\n|---|---|---|");
    for part in ["Play", "Edit", "Pack", "MyLevels"] {
        println!("| {part} | {} | {} |", report[part][0], report[part][1]);
    }
    Ok(())
}
