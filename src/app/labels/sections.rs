//! A shaft cut open and seen from the side, with all that is in it at its true height.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Align2, Rect, Stroke, pos2, vec2};

use super::Labels;
use crate::{
    app::{
        art::{
            Portrait, paint_portrait,
            palette::{CARD, MUTED, PLAYER, ThemePalette, WELL},
        },
        scene::SceneView,
        state::Piece,
        widgets::{GAP, regular},
    },
    dungeon::{Cell, Grid, Tile},
    say,
};

/// In points: a cell of a section, the walls beside it, and the floors' names.
const CELL: egui::Vec2 = vec2(46.0, 42.0);
const WALL: f32 = 13.0;
const NAMES_WIDTH: f32 = 54.0;
const PADDING: f32 = 10.0;
/// Of a deeper shaft only the floors near the cell are shown.
const REACH: u32 = 4;
const MOST_SHAFTS: usize = 8;

/// An upright run of open cells.
#[derive(Clone, Debug, PartialEq)]
struct Shaft {
    /// Any of them.
    cell: Cell,
    floors: RangeInclusive<u32>,
}

impl Shaft {
    fn through(grid: &Grid, cell: Cell) -> Option<Self> {
        let length = |way: i32| {
            (1..=REACH as i32).take_while(|floors| grid.tile_near(cell, [way * floors, 0, 0]) != Tile::Rock).count()
                as u32
        };
        let floors = cell.floor - length(-1)..=cell.floor + length(1);
        (grid.tile(cell) != Tile::Rock && floors.start() != floors.end()).then_some(Self { cell, floors })
    }

    fn top(&self) -> Cell {
        Cell { floor: *self.floors.end(), ..self.cell }
    }
}

/// Those nearest to the player.
fn shafts_near(grid: &Grid, player: Cell) -> Vec<Shaft> {
    const SIGHT: i32 = 8;
    let mut shafts: Vec<Shaft> = Vec::new();
    for floors in -(REACH as i32)..=REACH as i32 {
        for rows in -SIGHT..=SIGHT {
            let cells = (-SIGHT..=SIGHT).filter_map(|columns| grid.size().offset(player, [floors, rows, columns]));
            shafts.extend(
                cells.filter(|&cell| !grid.is_open_below(cell)).filter_map(|bottom| Shaft::through(grid, bottom)),
            );
        }
    }
    shafts.sort_by_key(|shaft| shaft.cell.distance(player));
    shafts.truncate(MOST_SHAFTS);
    shafts
}

impl Labels {
    /// Shows every shaft while the key for that is held, and otherwise the one that is `pointed` at.
    pub fn show_sections(&mut self, scene: &SceneView, pointed: Option<Cell>) {
        // In a cave nearly every cell is part of a shaft.
        if !scene.plan.draws_cubes || scene.shown.is_crowded() {
            return;
        }
        let grid = &scene.shown.level().grid;
        let free = scene.camera.viewport.free.shrink(GAP);
        if scene.look_through.0 {
            let mut shafts = shafts_near(grid, scene.actors.state.unwrap_or_default().cell);
            let across = |shaft: &Shaft| scene.cell_on_screen(shaft.top(), 0.0).map_or(0.0, |at| at.x);
            shafts.sort_by(|a, b| across(a).total_cmp(&across(b)));
            self.paint_sections(scene, &shafts, |size| Align2::LEFT_CENTER.align_size_within_rect(size, free));
        } else if let Some(shaft) = pointed.and_then(|cell| Shaft::through(grid, cell))
            && let Some(at) = scene.cell_on_screen(shaft.cell, 0.0)
        {
            // It stands a few cells off, toward the nearer edge of the screen.
            let side = if at.x > free.center().x { 1.0 } else { -1.0 };
            self.paint_sections(scene, &[shaft], |size| {
                let middle = at + vec2(side * (2.6 * scene.scale() + size.x / 2.0), 0.0);
                Rect::from_center_size(middle.min(free.max - size / 2.0).max(free.min + size / 2.0), size)
            });
        }
    }

    /// `place` is given the size of the card.
    fn paint_sections(&mut self, scene: &SceneView, shafts: &[Shaft], place: impl FnOnce(egui::Vec2) -> Rect) {
        let Some(lowest) = shafts.iter().map(|shaft| *shaft.floors.start()).min() else { return };
        let highest = shafts.iter().map(|shaft| *shaft.floors.end()).fold(lowest, u32::max);
        let pitch = CELL.x + 2.0 * WALL + 8.0;
        let inner = vec2(NAMES_WIDTH + pitch * shafts.len() as f32 - 8.0, CELL.y * (highest - lowest + 1) as f32 + 6.0);
        let card = place(inner + egui::Vec2::splat(2.0 * PADDING));
        let square = |number: usize, floor: u32| {
            let corner = vec2(NAMES_WIDTH + WALL + pitch * number as f32, CELL.y * (highest - floor) as f32);
            Rect::from_min_size(card.min + egui::Vec2::splat(PADDING) + corner, CELL)
        };
        // It is drawn over the scene's labels and the cards.
        let painter = self.painter.ctx().layer_painter(egui::LayerId::new(egui::Order::Foreground, "sections".into()));
        painter.rect_filled(card, 12, CARD);
        for floor in lowest..=highest {
            let at = pos2(card.left() + PADDING, square(0, floor).center().y);
            painter.text(at, Align2::LEFT_CENTER, say::common::floor(floor), regular(11.5), MUTED);
        }
        for (number, shaft) in shafts.iter().enumerate() {
            for floor in shaft.floors.clone() {
                paint_cell(&painter, square(number, floor), scene, Cell { floor, ..shaft.cell });
            }
            if let Some(hole) =
                scene.cell_on_screen(shaft.top(), 0.0).filter(|&hole| shafts.len() > 1 && !card.contains(hole))
            {
                let top = square(number, *shaft.floors.end()).center_top();
                let over = pos2(top.x, card.top() - 4.0 * (shafts.len() - number) as f32);
                painter.line(vec![top, over, pos2(card.right(), over.y), hole], Stroke::new(1.2, PLAYER));
                painter.circle_filled(hole, 3.0, PLAYER);
            }
        }
        self.kept_clear.push(card);
    }
}

/// Beside it is a ledge where its floor leads on, and otherwise a wall.
fn paint_cell(painter: &egui::Painter, square: Rect, scene: &SceneView, cell: Cell) {
    let grid = &scene.shown.level().grid;
    let ThemePalette { wall, ground, .. } = ThemePalette::of(scene.shown.level().theme());
    let leads_on = grid.size().beside(cell).any(|near| grid.tile(near) != Tile::Rock);
    let with_walls = square.expand2(vec2(WALL, 0.0));
    let ledge = with_walls.with_min_y(square.bottom() - 4.0);
    let air = WELL.lerp_to_gamma(ground, 0.14);
    painter.rect_filled(with_walls, 0, if leads_on { air } else { wall });
    if leads_on {
        painter.rect_filled(ledge, 0, ground);
    }
    painter.rect_filled(square, 0, air);
    if !grid.is_open_below(cell) {
        painter.rect_filled(ledge, 0, ground);
    }
    let state = scene.actors.state_in_view();
    let pieces = scene.shown.pieces_at(cell, state).map(|Piece(tile, _)| tile).filter(|&tile| tile != Tile::Start);
    let lantern = state.filter(|state| state.cell == cell).map(|_| Tile::Start);
    for tile in pieces.chain(lantern) {
        // A boulder fills its cell, so that what rests on it is seen to.
        let side = if tile == Tile::Boulder { 92.0 } else { 72.0 };
        paint_portrait(
            painter,
            Rect::from_center_size(square.center() + vec2(0.0, 3.0), egui::Vec2::splat(side)),
            Portrait::Bare(tile),
            1.0,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::level;

    #[test]
    fn a_shaft_is_all_the_open_cells_above_and_below_and_each_is_listed_once() {
        let grid = level("S.#|#..|#.E|###").grid;
        let floors = |column| Shaft::through(&grid, Cell::new(1, 0, column)).map(|shaft| shaft.floors);
        assert_eq!([0, 1, 2].map(floors), [None, Some(0..=2), Some(1..=2)]);
        assert_eq!(shafts_near(&grid, Cell::default()).len(), 2);
    }
}
