//! `undercroft render`, with no display.

use std::{fs, io::Cursor, path::Path};

use assert_cmd::Command;

/// The forge has no blue in its backdrop, which would count as water.
const LEVEL: &str =
    "Level(theme: \"ember\", floors: [[\"S....\", \"####.\", \".....\"], [\"#####\", \"#####\", \"E####\"]])";
const WIDTH: usize = 640;
const HEIGHT: usize = 400;

type Picture = Vec<[u8; 3]>;

fn command(folder: &Path, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_undercroft"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").current_dir(folder).write_stdin(LEVEL);
    command.args(["render", "-", "--size", &format!("{WIDTH}x{HEIGHT}")]).args(flags.split_whitespace());
    command
}

fn render(name: &str, flags: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    command(folder.path(), &format!("-o {name} {flags}")).assert().success().stdout("");
    fs::read(folder.path().join(name)).unwrap()
}

fn png(flags: &str) -> Picture {
    let mut reader = png::Decoder::new(Cursor::new(render("out.png", flags))).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!([frame.width, frame.height], [WIDTH, HEIGHT].map(|side| side as u32));
    bytes.as_chunks().0.into()
}

fn is_near(pixel: [u8; 3], colour: [u8; 3], within: u8) -> bool {
    pixel.iter().zip(colour).all(|(own, wanted)| own.abs_diff(wanted) <= within)
}

/// The pixels of water and of the route in the scene, and those of the verdict in the caption.
fn contents(picture: &Picture) -> [usize; 3] {
    let (scene, caption) = picture.split_at(WIDTH * (HEIGHT - 50));
    let count = |pixels: &[[u8; 3]], test: fn([u8; 3]) -> bool| pixels.iter().filter(|&&pixel| test(pixel)).count();
    let is_water = |[red, green, blue]: [u8; 3]| green < 150 && blue > 150 && blue.saturating_sub(red) > 100;
    // The rim of fresh water is a paler cyan than the route.
    let is_cyan = |pixel| is_near(pixel, [47, 212, 255], 24);
    [count(scene, is_water), count(scene, is_cyan), count(caption, is_cyan)]
}

#[test]
fn a_picture_shows_the_water_the_route_and_the_verdict_unless_the_answer_is_hidden() {
    let [water, route, verdict] = contents(&png(""));
    assert!(water > 1000 && route > 100 && verdict > 100, "{water} {route} {verdict}");
    let [early_water, route, verdict] = contents(&png("--no-answer --minute 4"));
    assert!((100..water).contains(&early_water) && route == 0 && verdict == 0, "{early_water} {route} {verdict}");
}

#[test]
fn the_plan_is_a_light_sheet_with_rock_on_it() {
    let sheet = png("--view plan --no-answer");
    let count = |colour| sheet.iter().filter(|&&pixel| pixel == colour).count();
    assert!(count([255; 3]) > sheet.len() / 2 && count([166, 170, 180]) > 10_000);
}

#[test]
fn in_a_film_the_water_spreads_and_then_the_route_appears() {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut film = options.read_info(Cursor::new(render("out.gif", ""))).unwrap();
    let (mut picture, mut seen) = (vec![[0; 3]; WIDTH * HEIGHT], Vec::new());
    while let Some(frame) = film.read_next_frame().unwrap() {
        for (shown, &[red, green, blue, alpha]) in picture.iter_mut().zip(frame.buffer.as_chunks().0) {
            *shown = if alpha > 0 { [red, green, blue] } else { *shown };
        }
        seen.push(contents(&picture));
    }
    let [first, middle, last] = [0, seen.len() / 2, seen.len() - 1].map(|frame| seen[frame]);
    assert!(seen.len() > 20 && first[0] + 500 < middle[0], "{seen:?}");
    assert!(middle[1] < 20 && last[1] > 100 && first[2] > 100, "{seen:?}");
}

#[test]
fn a_render_that_cannot_be_written_says_so_and_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let output = command(folder.path(), "-o missing/out.png").assert().code(1).get_output().clone();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write missing/out.png"));
    command(folder.path(), "-o out.jpg").assert().code(2);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_followed_route_fills_its_strip_and_a_comparison_shows_four_routes() {
    let travelled = |minute: u32| {
        let picture = png(&format!("--follow --view first-person --minute {minute}"));
        picture[WIDTH * (HEIGHT - 60)..]
            .chunks(WIDTH)
            .flat_map(|row| &row[210..])
            .filter(|&&pixel| is_near(pixel, [240, 168, 48], 40))
            .count()
    };
    assert!(travelled(9) > travelled(0) + 150);
    let mut routes = [0; 4];
    for (index, _) in png("--view compare").iter().enumerate().filter(|&(_, &pixel)| pixel == [47, 212, 255]) {
        routes[index / WIDTH * 2 / HEIGHT * 2 + index % WIDTH * 2 / WIDTH] += 1;
    }
    assert!(routes.iter().all(|&pixels| pixels > 1000), "{routes:?}");
}
