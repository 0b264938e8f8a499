//! The map symbol of each thing, drawn to fill a cell's square.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::{
    app::{art::palette::*, state::Piece, widgets::bold},
    dungeon::{Direction, Key, Tile},
};

pub(crate) fn heading(direction: Direction) -> Vec2 {
    let [_, rows, columns] = direction.offset();
    vec2(columns as f32, rows as f32)
}

pub(crate) fn arrowhead(painter: &Painter, centre: Pos2, way: Vec2, size: f32, colour: Color32) {
    let points =
        [way, -way * 0.7 - way.rot90() * 0.85, -way * 0.7 + way.rot90() * 0.85].map(|point| centre + point * size);
    painter.add(Shape::convex_polygon(points.into(), colour, Stroke::NONE));
}

/// A ladder for a way up, and a hole for a way down.
pub(crate) fn ways(painter: &Painter, cell: Rect, [up, down]: [bool; 2], ladder: Color32) {
    let size = cell.width();
    let line = (size / 14.0).max(1.0);
    if down {
        painter.rect(cell.shrink(size * 0.14), 0, Color32::BLACK, Stroke::new(line, DOWN), StrokeKind::Inside);
    }
    if up {
        let half = if down { vec2(0.13, 0.26) } else { vec2(0.19, 0.38) } * size;
        let stroke = Stroke::new(line, if down { UP } else { ladder });
        let centre = cell.center();
        for side in [-1.0, 1.0] {
            painter.vline(centre.x + side * half.x, centre.y - half.y..=centre.y + half.y, stroke);
        }
        let rungs: &[f32] = if half.y > 5.0 { &[-0.58, 0.0, 0.58] } else { &[-0.4, 0.4] };
        for rung in rungs {
            painter.hline(centre.x - half.x..=centre.x + half.x, centre.y + rung * half.y, stroke);
        }
    }
}

pub(crate) fn key_outline(painter: &Painter, centre: Pos2, radius: f32, key: Key, stroke: Stroke) {
    painter.add(Shape::closed_line(key_symbol(key).into_iter().map(|point| centre + point * radius).collect(), stroke));
}

pub(crate) fn tile(painter: &Painter, cell: Rect, tile: Tile) {
    piece(painter, cell, Piece(tile, false));
}

pub(crate) fn piece(painter: &Painter, cell: Rect, Piece(tile, active): Piece) {
    let centre = cell.center();
    let size = cell.width();
    let colour = crate::app::art::palette::tile(tile);
    let stroke = Stroke::new((size / 11.0).max(1.0), colour);
    let at = |x: f32, y: f32| centre + vec2(x, y) * size;
    let pale = Stroke { color: colour.lerp_to_gamma(Color32::WHITE, 0.4), ..stroke };
    match tile {
        Tile::Minotaur => {
            for side in [-1.0, 1.0] {
                let horn = vec![at(side * 0.14, -0.08), at(side * 0.38, -0.18), at(side * 0.36, -0.44)];
                painter.line(horn.clone(), Stroke::new(stroke.width * 1.4 + 1.6, WELL));
                painter.line(horn, Stroke::new(stroke.width * 1.4, TEXT));
            }
            painter.circle(at(0.0, 0.1), size * 0.3, colour, Stroke::new(1.0, WELL));
            for side in [-1.0, 1.0] {
                painter.line_segment([at(side * 0.06, 0.1), at(side * 0.19, 0.02)], Stroke { color: TEXT, ..stroke });
            }
        }
        Tile::Boulder => drop(painter.circle(centre, size * 0.36, colour, Stroke::new(1.0, WELL))),
        Tile::Gate { starts_open } => {
            painter.line(
                vec![at(-0.38, 0.42), at(-0.38, -0.38), at(0.38, -0.38), at(0.38, 0.42)],
                Stroke { width: stroke.width * 1.4, ..pale },
            );
            for along in [-0.13, 0.13].into_iter().filter(|_| !starts_open) {
                painter.line_segment([at(along, -0.38), at(along, 0.42)], pale);
                painter.line_segment([at(-0.38, along + 0.04), at(0.38, along + 0.04)], pale);
            }
        }
        Tile::Lever => {
            let knob = at(if active { -0.22 } else { 0.22 }, -0.24);
            painter.line_segment([at(0.0, 0.25), knob], Stroke { color: TEXT, ..stroke });
            painter.rect_filled(Rect::from_two_pos(at(-0.3, 0.2), at(0.3, 0.4)), size * 0.08, colour);
            painter.circle_filled(knob, size * 0.16, if active { TEXT } else { pale.color });
        }
        Tile::Plate => {
            painter.rect_filled(
                cell.shrink(size * if active { 0.02 } else { 0.14 }),
                1,
                if active { pale.color } else { colour },
            );
            painter.add(Shape::closed_line(
                vec![at(0.0, -0.2), at(0.2, 0.0), at(0.0, 0.2), at(-0.2, 0.0)],
                Stroke { color: TEXT, ..stroke },
            ));
        }
        Tile::Door(_) if active => {
            for side in [-0.42, 0.42] {
                painter.line_segment([at(side, -0.42), at(side, 0.42)], Stroke { width: stroke.width * 1.5, ..stroke });
            }
        }
        Tile::Rock | Tile::Air => {}
        Tile::Start => drop(painter.circle_stroke(centre, size * 0.3, stroke)),
        Tile::Exit => {
            painter.rect_filled(cell.shrink(size * 0.06), size * 0.15, colour);
            if size >= 11.0 {
                painter.text(centre, Align2::CENTER_CENTER, "E", bold((size * 0.66).round()), WELL);
            }
        }
        Tile::Key(key) => {
            key_outline(painter, centre - vec2(size * 0.16, 0.0), size * 0.21, key, stroke);
            painter.line(
                [[0.04, 0.0], [0.4, 0.0], [0.4, 0.22]].map(|point| centre + Vec2::from(point) * size).into(),
                stroke,
            );
        }
        Tile::Door(key) => {
            painter.rect_filled(cell.shrink(size * 0.04), size * 0.08, colour);
            key_outline(painter, centre, size * 0.26, key, Stroke { color: WELL, ..stroke });
        }
        Tile::Portal(portal) => {
            painter.circle(centre, size * 0.4, WELL, stroke);
            painter.text(centre, Align2::CENTER_CENTER, portal.digit(), bold((size * 0.58).round().max(4.0)), TEXT);
        }
        Tile::Current(flow) => {
            let way = heading(flow) * size;
            for ahead in [0.0, 0.28] {
                let tip = centre + way * ahead;
                painter.line(vec![tip - (way + way.rot90()) * 0.26, tip, tip - (way - way.rot90()) * 0.26], stroke);
            }
        }
        Tile::Pit => {
            painter.circle(centre, size * 0.36, Color32::BLACK, stroke);
            for arm in [vec2(0.14, 0.14), vec2(0.14, -0.14)] {
                painter.line_segment([centre - arm * size, centre + arm * size], stroke);
            }
        }
    }
}

/// The lantern, with a wedge toward where the camera faces.
pub(crate) fn player(painter: &Painter, cell: Rect, facing: Option<f32>) {
    let centre = cell.center();
    let radius = (cell.width() * 0.33).max(3.5);
    if let Some(facing) = facing {
        let edge =
            |turn: f32| centre + Vec2::angled(facing + turn - std::f32::consts::FRAC_PI_2) * (radius * 2.0 + 9.0);
        let mut wedge = bevy_egui::egui::Mesh::default();
        wedge.colored_vertex(centre, PLAYER.gamma_multiply(0.9));
        for (corner, turn) in (1..).zip([-0.55, 0.0, 0.55]) {
            wedge.colored_vertex(edge(turn), PLAYER.gamma_multiply(0.08));
            if corner > 1 {
                wedge.add_triangle(0, corner - 1, corner);
            }
        }
        painter.add(wedge);
    }
    painter.circle(centre, radius, PLAYER, Stroke::new(1.2, WELL));
}
