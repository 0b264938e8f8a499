//! Pictures with grid lines, walls in several colours, a tilt, or no ends. Each mend that is offered is followed.

use image::{ImageFormat, Rgb, RgbImage, imageops};

use super::{
    mazes::Maze,
    options::with_flags,
    pictures::{BLACK, BLUE, GREEN, PLAIN, RED, Style, WHITE, assert_reads, saved},
    *,
};
use crate::{
    dungeon::Dungeon,
    search::{Progress, shortest_escape},
};

/// The row and column of each cube of the maze's route, between its ends.
fn route(maze: &Maze) -> Vec<[u32; 2]> {
    let dungeon = crate::dungeon::testing::dungeon(&maze.picture());
    let mut state = dungeon.start();
    let moves = shortest_escape(&dungeon, &Progress::default()).unwrap().unwrap().route;
    let step = |&way| {
        state = dungeon.step(state, way).unwrap();
        [state.cell.row, state.cell.column]
    };
    moves[..moves.len() - 1].iter().map(step).collect()
}

#[test]
fn tiles_are_read_whatever_their_grid_lines_and_with_a_route_on_them() {
    for seed in 0..24 {
        let maze = Maze::new(seed, true);
        let line = [BLACK, [190; 3], WHITE][seed as usize % 3];
        let painted = [WHITE, [230, 230, 90], BLUE, WHITE][seed as usize % 4];
        let side = 12 + seed as u32;
        let (route, outer_line) = (route(&maze), seed as u32 % 2);
        let [width, height] =
            [maze.cubes[0].len(), maze.cubes.len()].map(|tiles| tiles as u32 * side + 2 * outer_line - 1);
        let image = RgbImage::from_fn(width, height, |x, y| {
            let [x, y] = [x, y].map(|at| at + 1 - outer_line);
            if x % side == 0 || y % side == 0 {
                return Rgb(line);
            }
            Rgb(match maze.cubes[(y / side) as usize][(x / side) as usize] {
                '#' => [40; 3],
                'S' => GREEN,
                'E' => RED,
                _ if route.contains(&[y / side, x / side]) => painted,
                _ => WHITE,
            })
        });
        assert_reads(&image, ImageFormat::Png, &maze, (seed, line, painted));
    }
}

#[test]
fn inner_walls_may_be_in_several_colours() {
    for seed in 0..16 {
        let maze = Maze::new(seed, false);
        let style = if seed % 2 == 0 { PLAIN } else { Style { wall: 8, passage: 8, ..PLAIN } };
        let mut image = style.paint(&maze);
        let (width, height) = image.dimensions();
        let inset = style.margin + style.wall;
        for (x, y, pixel) in image.enumerate_pixels_mut() {
            let is_inner = (inset..width - inset).contains(&x) && (inset..height - inset).contains(&y);
            if is_inner && pixel.0 == BLACK {
                let room = (x - style.margin) / (style.wall + style.passage);
                pixel.0 = [BLUE, BLACK, RED, [130, 0, 130]][room as usize / 2 % 4];
            }
        }
        assert_reads(&image, ImageFormat::Png, &maze, seed);
    }
}

#[test]
fn a_tilted_scan_is_straightened() {
    for (seed, degrees) in (0..).zip([0.7f32, -1.5, 2.0, -4.0, 7.0]) {
        let maze = Maze::new(seed, false);
        let level = Style { wall: 4, passage: 24, margin: 50, ..PLAIN }.paint(&maze);
        let (sin, cos) = degrees.to_radians().sin_cos();
        let middle = [level.width(), level.height()].map(|side| side as f32 / 2.0);
        let tilted = RgbImage::from_fn(level.width(), level.height(), |x, y| {
            let [x, y] = [x as f32 - middle[0], y as f32 - middle[1]];
            imageops::interpolate_bilinear(&level, middle[0] + x * cos - y * sin, middle[1] + x * sin + y * cos)
                .unwrap_or(Rgb(WHITE))
        });
        assert_reads(&tilted, ImageFormat::Png, &maze, degrees);
    }
}

fn advice(file: &[u8]) -> String {
    let mut reader = Reader::new(Input::memory(file), &ReadOptions::default()).unwrap();
    reader.next().unwrap().unwrap().dungeon().unwrap_err().mend
}

#[test]
fn the_advice_for_a_shut_border_gives_the_ends_in_cubes() {
    let maze = Maze::new(3, true);
    let file = saved(&PLAIN.paint(&maze), ImageFormat::Png);
    let advice = advice(&file);
    let level = with_flags(file, &advice[advice.find("--cubes").unwrap()..]).unwrap().0;
    let without_ends = |picture: String| picture.replace(['S', 'E'], ".");
    assert_eq!(without_ends(picture(&level)), without_ends(maze.picture()));
    assert!(Dungeon::new(level).is_ok());
}

#[test]
fn the_paper_round_a_ring_is_neither_its_start_nor_a_way_to_the_border() {
    let ring = RgbImage::from_fn(101, 101, |x, y| {
        let radius = (x as f32 - 50.0).hypot(y as f32 - 50.0);
        Rgb(if (40.0..43.0).contains(&radius) && !(x > 50 && y.abs_diff(50) < 5) { BLACK } else { WHITE })
    });
    let file = saved(&ring, ImageFormat::Png);
    assert!(advice(&file).contains("--start row,column --exit row,column"));
    assert!(Dungeon::new(with_flags(file.as_slice(), "--exit border").unwrap().0).is_err());
    let dungeon = Dungeon::new(with_flags(file, "--start 50,91 --exit 50,50").unwrap().0).unwrap();
    assert_eq!(shortest_escape(&dungeon, &Progress::default()).unwrap().unwrap().route.len(), 41);
}
