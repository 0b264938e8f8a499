//! Rock as it is seen from outside: a bevelled block with its dressing, and the edge of a floor.

use std::f32::consts::FRAC_PI_2;

use bevy::{math::Affine3A, prelude::*};
use bevy_egui::egui::Color32;

use super::{
    model::{Driver, Model, at, scaled, turned},
    palette::ThemePalette,
    pieces::ways,
    rng::ArtRng,
    scenery::Scenery,
};
use crate::dungeon::{Cell, Direction, Grid, Level, Size, Theme, Tile};

/// About how high walls are, and how far they hang below the ground.
pub(crate) const WALL_HEIGHT: f32 = 0.26;
pub(crate) const WALL_DEPTH: f32 = 0.68;
const SHOULDER: f32 = 0.18;
const VARIETIES: u8 = 12;

/// Rock that shares a side with no open cell of its floor. It is cut away, and so is all beyond the level.
/// Rock between two walls stays, or it would leave a hole in a wall, and two rooms would look like two floors.
pub(crate) fn is_blank(grid: &Grid, cell: Cell) -> bool {
    let is_by_air =
        |cell: Cell| Direction::COMPASS.iter().any(|side| grid.tile_near(cell, side.offset()) != Tile::Rock);
    let has_wall =
        |side: Direction, far| grid.size().offset(cell, side.offset().map(|by| by * far)).is_some_and(is_by_air);
    let lies_between = |side: Direction| has_wall(side, 1) && has_wall(side, -1);
    let is_walled_in = || Direction::COMPASS.into_iter().all(|side| has_wall(side, 1) || has_wall(side, 2));
    grid.tile(cell) == Tile::Rock
        && !(is_by_air(cell) || lies_between(Direction::North) || lies_between(Direction::East) || is_walled_in())
}

/// Ground that the lantern has not yet lit, where a passage leads on into the dark.
pub(crate) fn build_gloom(model: &mut Model, theme: Theme) {
    let ThemePalette { ground, shade, .. } = ThemePalette::of(theme);
    model.paint(shade.lerp_to_gamma(ground, 0.2)).block([0.0, -0.1, 0.0], [0.5, 0.1, 0.5]);
    for x in [-0.2, 0.0, 0.2] {
        model.glow(shade.lerp_to_gamma(ground, 0.7), 1.0).block([x, 0.0, 0.0], [0.045, 0.006, 0.055]);
    }
}

/// Turns +z toward a side.
pub(crate) fn facing(side: Direction) -> Affine3A {
    turned(f32::from(2 - side as i8) * FRAC_PI_2)
}

/// How much work a rock gets. The more there are of them, the less.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Finish {
    Rich,
    /// Few have anything on them, which would be noise over a whole screen.
    Sparse,
    /// The same, with a third of the triangles.
    Rough,
}

impl Finish {
    pub fn of(size: Size) -> Self {
        match size.floor_cells() {
            ..=500 => Self::Rich,
            501..=1024 => Self::Sparse,
            _ => Self::Rough,
        }
    }
}

/// All that decides the shape of a rock, so that equal ones can share a mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Block {
    variety: u8,
    /// For north, east, south and west.
    sides: [Side; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Side {
    Hidden,
    OverGround,
    OverNothing,
}

impl Block {
    pub fn at(grid: &Grid, cell: Cell) -> Self {
        let side = |side| match grid.size().neighbour(cell, side).filter(|&next| !is_blank(grid, next)) {
            None => Side::OverNothing,
            Some(next) if grid.tile(next) == Tile::Rock => Side::Hidden,
            Some(_) => Side::OverGround,
        };
        Self {
            variety: ArtRng::of(cell.to_array()).within(0.0..VARIETIES.into()) as u8,
            sides: Direction::COMPASS.map(side),
        }
    }

    /// With nothing against some of its sides.
    pub fn bare_toward(self, is_bare: impl Fn(Direction) -> bool) -> Self {
        let side = |way: Direction| if is_bare(way) { Side::OverNothing } else { self.sides[way as usize] };
        Self { sides: Direction::COMPASS.map(side), ..self }
    }

    fn top(self) -> f32 {
        WALL_HEIGHT + 0.06 - 0.024 * f32::from(self.variety % 4)
    }

    pub fn build(self, model: &mut Model, theme: Theme, finish: Finish) {
        let fine = finish != Finish::Rough;
        let rng = &mut ArtRng::of([self.variety.into(), 0, 0]);
        let colours = ThemePalette::of(theme);
        let rock = colours.wall.lerp_to_gamma(Color32::BLACK, rng.within(0.0..0.2));
        // Each corner is knocked off by its own amount.
        let chips = [(); 4].map(|()| if fine { rng.within(0.04..0.15) } else { 0.0 });
        let ring = |half: f32, chipped: f32, height| {
            let corners = (0u8..).zip(chips).flat_map(|(corner, chip)| {
                let turn = turned(f32::from(corner) * FRAC_PI_2);
                let short = half - chip * chipped;
                [vec3(short, height, half), vec3(half, height, short)]
                    .into_iter()
                    .take(1 + usize::from(fine))
                    .map(move |point| turn.transform_point3(point))
            });
            corners.collect::<Vec<_>>()
        };
        let top = ring(0.425, 1.0, self.top());
        let shoulder = ring(if fine { 0.475 } else { 0.5 }, 0.6, SHOULDER);
        if fine {
            // A dark joint parts it from its neighbours.
            model.paint(rock.lerp_to_gamma(colours.shade, 0.75)).skin(&[ring(0.5, 0.0, SHOULDER), shoulder.clone()]);
        }
        model.paint(rock.lerp_to_gamma(Color32::WHITE, 0.1)).skin(&[shoulder, top.clone()]);
        model.paint(rock).face(&top);
        let tops = Scenery::of(theme).tops;
        if finish == Finish::Rich || self.variety < VARIETIES / 3 {
            let pose = at(0.0, self.top(), 0.0) * turned(f32::from(self.variety) * FRAC_PI_2);
            let kinds = if finish == Finish::Rich { tops.len() } else { 1 };
            model.posed(pose, |model| tops[usize::from(self.variety) % kinds].build(model, rng));
        }
        for (direction, side) in Direction::COMPASS.into_iter().zip(self.sides) {
            let deepest = -WALL_DEPTH * (1.0 - 0.16 * f32::from(self.variety % 3));
            let courses: &[f32] = match side {
                Side::Hidden => &[],
                Side::OverGround => &[SHOULDER, 0.0],
                Side::OverNothing => &[SHOULDER, -0.18, deepest],
            };
            if fine && side == Side::Hidden && self.sides[direction.turned(1) as usize] == Side::Hidden {
                // It stops the gap that the cut corners of its two neighbours would leave.
                let stopper = [[-0.16, -0.45], [0.16, -0.45], [0.16, SHOULDER], [-0.16, SHOULDER]];
                model
                    .posed(facing(direction) * turned(-0.78), |model| model.paint(colours.shade).sheet(&stopper, 0.69));
            }
            let rock = if side == Side::OverNothing { rock.lerp_to_gamma(Color32::WHITE, 0.06) } else { rock };
            model.posed(facing(direction), |model| {
                if side != Side::OverNothing || !fine {
                    return masonry(model, rng, rock, colours, courses, fine);
                }
                // With its corners cut, each rock of a rim is seen to be one.
                for (turn, x) in [(0.78, 0.45), (-0.78, -0.45)] {
                    let edge =
                        [[-0.072, deepest + 0.03], [0.072, deepest + 0.03], [0.072, SHOULDER], [-0.072, SHOULDER]];
                    model.posed(at(x, 0.0, 0.45) * turned(turn), |model| {
                        model.paint(rock.lerp_to_gamma(colours.shade, 0.3)).sheet(&edge, 0.0)
                    });
                }
                model.posed(scaled(0.8, 1.0, 1.0), |model| masonry(model, rng, rock, colours, courses, fine))
            });
        }
    }

    /// What stands on it and hangs from it, which its cell decides.
    pub fn dress(self, model: &mut Model, level: &Level, cell: Cell, richness: f32) {
        let scenery = Scenery::of(level.theme());
        let rng = &mut ArtRng::of([cell.column, cell.row, !cell.floor]);
        let outward: Vec<Direction> =
            Direction::COMPASS.into_iter().filter(|&side| self.sides[side as usize] == Side::OverNothing).collect();
        for &side in &outward {
            if rng.happens(0.42 * richness) {
                model.posed(facing(side) * at(0.0, SHOULDER, 0.5), |model| rng.pick(scenery.hanging).build(model, rng));
            }
        }
        // Nothing stands in front of a piece or a shaft, as the level is first seen.
        let matters = |behind| {
            !matches!(level.grid.tile(behind), Tile::Rock | Tile::Air) || ways(&level.grid, behind) != [false; 2]
        };
        if level.size().neighbour(cell, Direction::North).is_some_and(matters) {
            return;
        }
        let top = at(0.0, self.top(), 0.0);
        let inward = Direction::COMPASS
            .into_iter()
            .filter(|&side| self.sides[side as usize] == Side::OverGround)
            .collect::<Vec<_>>();
        if let [inward] = inward[..]
            && outward.contains(&inward.opposite())
            && (inward == Direction::North
                || (1..4).all(|rows| level.grid.tile_near(cell, [0, -rows, 0]) == Tile::Rock))
            && !level.size().neighbour(cell, Direction::South).is_some_and(matters)
            && rng.happens(0.36 * richness)
        {
            // It shrinks when it would stand between the camera and the ground.
            let spin = turned(rng.about(0.6));
            let ornament = *rng.pick(scenery.tall);
            let size = *rng.pick(&[1.05, 1.15, 1.2, 1.6]);
            model.posed(top, |model| {
                model.driven(
                    Driver::Seen(inward.opposite()),
                    scaled(0.62 / size, 0.56 / size, 0.62 / size),
                    0.0,
                    |model| model.posed(spin * scaled(size, size, size), |model| ornament.build(model, rng)),
                )
            });
        } else if rng.happens(0.17 * richness) {
            let pose = top * turned(rng.about(3.0)) * scaled(0.95, 0.9, 0.95);
            model.posed(pose, |model| rng.pick(scenery.small).build(model, rng));
        }
    }
}

/// Bricks on the +z side, between heights from the top down. Below the ground they take the colour of the depths.
fn masonry<'m, 'a>(
    model: &'m mut Model<'a>,
    rng: &mut ArtRng,
    rock: Color32,
    colours: ThemePalette,
    courses: &[f32],
    fine: bool,
) -> &'m mut Model<'a> {
    let depths = colours.shade.lerp_to_gamma(colours.sky[2], 0.6);
    let panel =
        |[left, right]: [f32; 2], [top, bottom]: [f32; 2]| [[left, bottom], [right, bottom], [right, top], [left, top]];
    if let [top, .., bottom] = *courses
        && fine
    {
        model
            .paint(rock.lerp_to_gamma(colours.shade, 0.7))
            .sheet(&panel([-0.5, 0.5], [top, if bottom < 0.0 { bottom + 0.04 } else { -0.02 }]), 0.496);
        if bottom < 0.0 && rng.happens(0.55) {
            let x = rng.about(0.2);
            let lean = rng.about(0.3);
            let vein = [0.0, 0.3, 0.45, 0.75, 1.0]
                .map(|down| [x + lean * down + rng.about(0.12), top.lerp(bottom + 0.04, down)]);
            for &[[high_x, high], [low_x, low]] in vein.array_windows() {
                let corners = [[low_x - 0.03, low], [low_x + 0.03, low], [high_x + 0.03, high], [high_x - 0.03, high]];
                model.glow(colours.seam, 1.15).sheet(&corners, 0.502);
            }
        }
    }
    let mortar = if fine { 0.014 } else { 0.0 };
    for (number, &[top, bottom]) in courses.array_windows().enumerate() {
        let joint = if number % 2 == 0 { -0.17 } else { 0.2 } + rng.about(0.1);
        let joints: &[f32] = if fine { &[-0.5, joint, 0.5] } else { &[-0.5, 0.5] };
        for &[left, right] in joints.array_windows() {
            let brick =
                rock.lerp_to_gamma(colours.shade, rng.within(0.0..0.2)).lerp_to_gamma(depths, (-bottom).max(0.0) * 0.5);
            model.paint(brick).sheet(&panel([left + mortar, right - mortar], [top, bottom + 2.0 * mortar]), 0.5);
        }
    }
    model
}

/// Where open ground meets the level's own edge: its thickness, and a rail unless that edge is a way out.
pub(crate) fn build_edge(model: &mut Model, level: &Level, cell: Cell) {
    let colours = ThemePalette::of(level.theme());
    let rng = &mut ArtRng::of(cell.to_array());
    for side in Direction::COMPASS.into_iter().filter(|&side| level.size().neighbour(cell, side).is_none()) {
        model.posed(facing(side), |model| {
            masonry(model, rng, colours.wall, colours, &[0.0, -0.18, -0.36], true);
            if !level.is_exit(cell) || level.grid.tile(cell) == Tile::Exit {
                model.paint(colours.wall).block([0.0, 0.035, 0.53], [0.56, 0.075, 0.045]);
            }
            model
        });
    }
}

/// The side of a cell where its floor is cut off.
pub(crate) fn build_cut(model: &mut Model, level: &Level, cell: Cell, side: Direction) {
    let colours = ThemePalette::of(level.theme());
    let rng = &mut ArtRng::of(cell.to_array());
    if !is_blank(&level.grid, cell) {
        let top = if level.grid.tile(cell) == Tile::Rock { SHOULDER } else { 0.0 };
        let courses = [top, -0.2, -WALL_DEPTH * rng.within(0.7..1.0)];
        model.posed(facing(side), |model| masonry(model, rng, colours.wall, colours, &courses, true));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    #[test]
    fn only_rock_beside_an_open_cell_of_its_own_floor_is_left_standing() {
        let grid = level("####/#S##/####|####/###E/####").grid;
        let standing = |cell: Cell| if is_blank(&grid, cell) { ' ' } else { char::from(grid.tile(cell).symbol()) };
        assert_eq!(grid.size().all_cells().map(standing).collect::<String>(), " #  #S#  #     #  #E   #");
    }

    #[test]
    fn a_wall_three_thick_is_left_whole_and_a_thicker_one_is_not() {
        let grid = level("S###.####E").grid;
        let blank: Vec<u32> =
            grid.size().all_cells().filter(|&cell| is_blank(&grid, cell)).map(|cell| cell.column).collect();
        assert_eq!(blank, [6, 7]);
    }

    #[test]
    fn an_outer_wall_has_no_gap_where_an_inner_one_meets_it() {
        let grid = level("#####/#S#E#").grid;
        assert_eq!([0, 2].map(|column| is_blank(&grid, Cell::new(0, 0, column))), [true, false]);
    }
}
