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
fn a_worksheet_is_a_light_sheet_with_rock_on_it_and_nothing_of_the_search() {
    let sheet = png("--view plan --no-answer");
    assert!(sheet == png("--view plan --no-answer --minute 4"));
    let count = |colour| sheet.iter().filter(|&&pixel| pixel == colour).count();
    assert!(count([255; 3]) > sheet.len() / 2 && count([166, 170, 180]) > 10_000);
}

/// The contents of each of its pictures.
fn film(flags: &str) -> Vec<[usize; 3]> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut film = options.read_info(Cursor::new(render("out.gif", flags))).unwrap();
    let (mut picture, mut seen) = (vec![[0; 3]; WIDTH * HEIGHT], Vec::new());
    while let Some(frame) = film.read_next_frame().unwrap() {
        for (shown, &[red, green, blue, alpha]) in picture.iter_mut().zip(frame.buffer.as_chunks().0) {
            *shown = if alpha > 0 { [red, green, blue] } else { *shown };
        }
        seen.push(contents(&picture));
    }
    seen
}

#[test]
fn in_a_film_the_water_spreads_and_then_the_route_and_the_verdict_appear() {
    let seen = film("");
    let [first, middle, last] = [0, seen.len() / 2, seen.len() - 1].map(|frame| seen[frame]);
    assert!(seen.len() > 20 && first[0] + 500 < middle[0], "{seen:?}");
    assert!(middle[1] < 20 && last[1] > 100, "{seen:?}");
    assert!(first[2] == 0 && middle[2] == 0 && last[2] > 100, "the verdict comes last: {seen:?}");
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
fn a_film_of_the_route_opens_on_the_dungeon_alone() {
    let seen = film("--follow --minute 1");
    assert!(seen[0][1..] == [0, 0] && seen[1][1] > 100 && seen[1][2] > 100, "{seen:?}");
}

#[test]
fn the_whole_view_draws_the_route_in_the_colours_of_time_on_a_plain_background() {
    let picture = png("--view whole");
    let count = |colour| picture[..WIDTH * (HEIGHT - 60)].iter().filter(|&&pixel| is_near(pixel, colour, 14)).count();
    let [plain, pink, violet] = [[10, 13, 22], [245, 100, 180], [180, 120, 255]].map(count);
    assert!(plain > picture.len() / 2 && pink > 50 && violet > 50, "{plain} {pink} {violet}");
    // The corner that is furthest from the exit's glow.
    let corner = WIDTH - 1;
    assert_ne!(png("--view whole --background place")[corner], picture[corner]);
    assert_eq!(png("--background plain")[corner], picture[corner]);
}

#[test]
fn with_no_background_a_picture_is_transparent_around_the_dungeon_and_a_film_is_refused() {
    let picture = image::load_from_memory(&render("out.png", "--background none")).unwrap().into_rgba8();
    let with_alpha = |alpha| picture.pixels().filter(|pixel| pixel[3] == alpha).count();
    assert!(
        picture.get_pixel(0, 0)[3] == 0 && with_alpha(0) > WIDTH * HEIGHT / 2 && with_alpha(255) > WIDTH * HEIGHT / 5
    );
    let folder = tempfile::tempdir().unwrap();
    command(folder.path(), "-o out.gif --background none").assert().code(2);
}

#[test]
fn a_line_takes_the_same_share_of_a_picture_twice_the_size() {
    let share_of_route = |width: u32, height: u32| {
        let folder = tempfile::tempdir().unwrap();
        let mut render = Command::new(env!("CARGO_BIN_EXE_undercroft"));
        render.args([
            "render",
            "-",
            "-o",
            "out.png",
            "--follow",
            "--minute",
            "0",
            "--size",
            &format!("{width}x{height}"),
        ]);
        render.current_dir(&folder).write_stdin(LEVEL).assert().success();
        let picture = image::open(folder.path().join("out.png")).unwrap().into_rgb8();
        let scene = picture.pixels().take((width * height * 5 / 6) as usize);
        scene.filter(|pixel| is_near(pixel.0, [47, 212, 255], 60)).count() as f32 / (width * height) as f32
    };
    let ratio = share_of_route(2560, 1440) / share_of_route(1280, 720);
    assert!((0.85..1.2).contains(&ratio), "{ratio}");
}

#[test]
fn the_lantern_moves_along_its_strip_and_a_comparison_shows_four_routes() {
    let lantern = |minute: u32| {
        let picture = png(&format!("--follow --view first-person --minute {minute}"));
        let strip = picture.chunks(WIDTH).skip(HEIGHT - 40);
        strip.filter_map(|row| row.iter().position(|&pixel| is_near(pixel, [240, 168, 48], 10))).min().unwrap()
    };
    assert!(lantern(9) > lantern(0) + 150);
    let mut routes = [0; 4];
    for (index, _) in png("--view compare").iter().enumerate().filter(|&(_, &pixel)| pixel == [47, 212, 255]) {
        routes[index / WIDTH * 2 / HEIGHT * 2 + index % WIDTH * 2 / WIDTH] += 1;
    }
    assert!(routes.iter().all(|&pixels| pixels > 1000), "{routes:?}");
}
