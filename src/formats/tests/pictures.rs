//! Mazes painted at random, in the ways that generators and screenshots leave them, and read back.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage, imageops};
use rand::RngExt;

use super::{mazes::Maze, options::with_flags, *};

const SEEDS: std::ops::Range<u64> = 0..20;
pub(super) const BLACK: [u8; 3] = [0; 3];
pub(super) const WHITE: [u8; 3] = [255; 3];
pub(super) const RED: [u8; 3] = [230, 20, 20];
pub(super) const GREEN: [u8; 3] = [20, 170, 40];
pub(super) const BLUE: [u8; 3] = [20, 40, 220];

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub wall: u32,
    pub passage: u32,
    pub margin: u32,
    /// Of rock, air, the start and the exit.
    pub colours: [[u8; 3]; 4],
}

pub(super) const PLAIN: Style = Style { wall: 2, passage: 12, margin: 9, colours: [BLACK, WHITE, WHITE, WHITE] };

impl Style {
    pub fn paint(self, maze: &Maze) -> RgbImage {
        let widths = |cubes: usize| {
            (0..cubes).flat_map(move |cube| vec![Some(cube); [self.wall, self.passage][cube % 2] as usize])
        };
        let margin = || vec![None; self.margin as usize];
        let [rows, columns] =
            [maze.cubes.len(), maze.cubes[0].len()].map(|cubes| [margin(), widths(cubes).collect(), margin()].concat());
        RgbImage::from_fn(columns.len() as u32, rows.len() as u32, |x, y| {
            let cube = rows[y as usize].zip(columns[x as usize]).map_or('.', |(row, column)| maze.cubes[row][column]);
            Rgb(self.colours["#.SE".find(cube).unwrap()])
        })
    }
}

pub(super) fn saved(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn reading(image: &RgbImage, flags: &str) -> (Level, String) {
    let (level, said) = with_flags(saved(image, ImageFormat::Png), flags).unwrap();
    (level, Vec::from_iter(said.iter().map(Diagnostic::to_string)).join("\n"))
}

#[track_caller]
pub(super) fn assert_reads(image: &RgbImage, format: ImageFormat, maze: &Maze, how: impl std::fmt::Debug) {
    let read = picture(&with_flags(saved(image, format), "").unwrap().0);
    assert!(read == maze.picture(), "{how:?} as {format:?} gave {:.200}\nfor {}", read, maze.picture());
}

#[test]
fn any_widths_of_wall_passage_and_margin_give_the_same_cubes() {
    for seed in 0..150 {
        let mut maze = Maze::new(seed, false);
        let (wall, passage, margin) =
            (maze.dice.random_range(1..8), maze.dice.random_range(1..18), maze.dice.random_range(0..20));
        let style = Style { wall, passage: if seed % 4 == 0 { wall } else { passage }, margin, ..PLAIN };
        let format = [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Gif][seed as usize % 3];
        assert_reads(&style.paint(&maze), format, &maze, style);
    }
}

#[test]
fn scaling_and_compression_change_nothing() {
    for seed in 0..60 {
        let mut maze = Maze::new(seed, seed % 2 == 0);
        let (wall, passage) = [(2, 14), (3, 10), (8, 8)][seed as usize % 3];
        let colours = if seed % 2 == 0 { [BLACK, WHITE, GREEN, RED] } else { PLAIN.colours };
        let (style, scale) = (Style { wall, passage, colours, ..PLAIN }, maze.dice.random_range(0.7..1.6));
        let image = style.paint(&maze);
        let [width, height] = [image.width(), image.height()].map(|side| (side as f32 * scale) as u32);
        let image = imageops::resize(&image, width, height, imageops::Triangle);
        for format in [ImageFormat::Png, ImageFormat::Jpeg] {
            assert_reads(&image, format, &maze, (seed, style, scale));
        }
    }
}

#[test]
fn green_starts_or_else_red_whatever_the_colour_of_the_walls() {
    let (navy, cream) = ([10, 20, 110], [255, 240, 170]);
    for maze in SEEDS.map(|seed| Maze::new(seed, true)) {
        for colours in [
            [BLACK, WHITE, GREEN, RED],
            [BLACK, WHITE, RED, BLUE],
            [navy, cream, GREEN, RED],
            [[90; 3], WHITE, GREEN, BLUE],
        ] {
            for (wall, passage, margin) in [(1, 1, 0), (1, 1, 3), (2, 9, 5), (5, 5, 0)] {
                let style = Style { wall, passage, margin, colours };
                assert_reads(&style.paint(&maze), ImageFormat::Png, &maze, style);
            }
        }
    }
}

#[test]
fn a_caption_pale_walls_and_light_walls_are_allowed_for() {
    for maze in SEEDS.map(|seed| Maze::new(seed, false)) {
        let mut captioned = Style { margin: 20, ..PLAIN }.paint(&maze);
        (10..70).filter(|x| x % 7 < 4).for_each(|x| (3..11).for_each(|y| captioned.put_pixel(x, y, Rgb(BLACK))));
        assert_reads(&captioned, ImageFormat::Png, &maze, "a caption");
        for colours in [[[170; 3], WHITE, WHITE, WHITE], [WHITE, BLACK, BLACK, BLACK]] {
            assert_reads(&Style { colours, ..PLAIN }.paint(&maze), ImageFormat::Png, &maze, colours);
        }
    }
}

#[test]
fn a_flag_that_counts_pixels_keeps_every_pixel_and_says_what_that_means() {
    let maze = Maze::new(1, false);
    for (style, words) in [(PLAIN, "drawn on a grid"), (Style { wall: 1, passage: 1, ..PLAIN }, "margin")] {
        let image = style.paint(&maze);
        for flags in ["--pixels", "--start 0,0", "--exit 1,1"] {
            let (level, said) = reading(&image, flags);
            assert_eq!(level.size().sides(), [1, image.height(), image.width()]);
            assert!(said.contains(words), "{said}");
        }
    }
}

#[test]
fn with_a_mark_outside_the_walls_nothing_is_cropped() {
    let maze = Maze::new(2, true);
    let mut image = Style { wall: 1, passage: 1, margin: 3, colours: [BLACK, WHITE, WHITE, RED] }.paint(&maze);
    image.put_pixel(1, 1, Rgb(GREEN));
    let (level, said) = reading(&image, "");
    assert_eq!(level.size().sides(), [1, image.height(), image.width()]);
    assert!(said.contains("outside the walls"), "{said}");
}

#[test]
fn rings_are_on_no_grid_and_are_read_by_pixels_with_a_warning() {
    let rings = RgbImage::from_fn(120, 120, |x, y| {
        Rgb(if (x as f32 - 60.0).hypot(y as f32 - 60.0) as u32 % 12 < 3 { BLACK } else { WHITE })
    });
    let (level, said) = reading(&rings, "");
    assert_eq!(level.size().sides(), [1, 120, 120]);
    assert!(said.contains("no grid"), "{said}");
}

#[test]
fn a_picture_that_is_cut_short_is_refused_in_every_format() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp, ImageFormat::Gif] {
        let file = saved(&PLAIN.paint(&Maze::new(3, false)), format);
        assert!(with_flags(&file[..file.len() * 2 / 3], "").unwrap_err().contains("cut short"), "{format:?}");
    }
}
