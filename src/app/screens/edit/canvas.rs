//! Drawing on the level with the pointer, in 3D or on the plan, and the preview of what a click will do.

use bevy::prelude::*;
use bevy_egui::{
    egui,
    egui::{Color32, CursorIcon, Painter, PointerButton, Pos2, Rect, Shape, Stroke, Ui},
};

use crate::{
    app::{
        art::{
            WALL_HEIGHT, palette,
            palette::{PLAYER, TEXT, WELL},
        },
        maps::{FloorMap, symbols},
        scene::{SceneView, Steer, ground_of},
        widgets::{Gesture, Grip, gestures, hover},
    },
    draft::{Region, Tool},
    dungeon::{Cell, Grid, Tile},
    game::{EditRequest, OpenLevel},
};

/// A fill of a vast floor is previewed only this far.
const MOST_PREVIEWED: usize = 1500;

/// What the level is drawn on.
pub(super) enum Canvas<'a, 'w> {
    Scene(&'a SceneView<'w>),
    /// A map for each floor on show.
    Plan(&'a [FloorMap]),
}

impl Canvas<'_, '_> {
    /// The cell nearest to a point, and whether the point is really on it.
    fn cell_at(&self, point: Pos2, floor: u32) -> Option<(Cell, bool)> {
        match self {
            Self::Plan(maps) => {
                maps.iter().find(|map| map.floor == floor).map(|map| (map.cell_near(point), map.rect.contains(point)))
            }
            Self::Scene(scene) => scene.cell_at(point, floor),
        }
    }

    /// Where every floor is on show, the pointer chooses the floor too.
    fn cell_under(&self, point: Pos2, floor: u32) -> Option<Cell> {
        match self {
            Self::Scene(scene) if scene.plan.shows_every_floor => scene.cell_under(point),
            Self::Plan(maps) => maps.iter().find(|map| map.rect.contains(point)).map(|map| map.cell_near(point)),
            Self::Scene(_) => self.cell_at(point, floor).filter(|&(_, exact)| exact).map(|(cell, _)| cell),
        }
    }

    /// The corners of a cell, if it is on show.
    pub fn square(&self, cell: Cell, lift: f32) -> Option<Vec<Pos2>> {
        let is_hidden = matches!(self, Self::Scene(scene) if !scene.is_on_show(cell));
        if is_hidden { None } else { self.corners(cell, cell, lift) }
    }

    /// The place for a symbol, between the corners of a cell.
    pub fn within(corners: &[Pos2]) -> Rect {
        Rect::from_center_size(
            corners[0].lerp(corners[2], 0.5),
            egui::Vec2::splat(corners[0].distance(corners[1]) * 0.7),
        )
    }

    /// The corners of a block of cells on the floor of `low`, `lift` above the ground.
    fn corners(&self, low: Cell, high: Cell, lift: f32) -> Option<Vec<Pos2>> {
        match self {
            Self::Plan(maps) => {
                let map = maps.iter().find(|map| map.floor == low.floor)?;
                let rect = map.square(low).union(map.square(high)).intersect(map.rect);
                rect.is_positive()
                    .then(|| vec![rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()])
            }
            Self::Scene(scene) => {
                let low = ground_of(low) - vec3(0.5, 0.0, 0.5);
                let high = ground_of(high) + vec3(0.5, 0.0, 0.5);
                let corners = [[low.x, low.z], [high.x, low.z], [high.x, high.z], [low.x, high.z]];
                corners.into_iter().map(|[x, z]| scene.on_screen(vec3(x, low.y, z), lift)).collect()
            }
        }
    }

    fn outline(&self, painter: &Painter, region: Region, floor: u32, lift: f32, colour: Color32) {
        let on = |floor, lift| self.corners(Cell { floor, ..region.low }, region.high, lift);
        let spanned = region.low.floor..=region.high.floor;
        let is_a_plan = matches!(self, Self::Plan(_));
        for corners in spanned.filter(|&each| each == floor || is_a_plan).filter_map(|floor| on(floor, lift)) {
            painter.add(Shape::closed_line(corners.clone(), Stroke::new(4.0, WELL.gamma_multiply(0.7))));
            painter.add(Shape::closed_line(corners, Stroke::new(2.0, colour)));
        }
        // A block through several floors is a wire box.
        if let Some((bottom, top)) = on(region.low.floor, 0.0)
            .zip(on(region.high.floor, WALL_HEIGHT))
            .filter(|_| region.sides()[0] > 1 && !is_a_plan)
        {
            let thin = Stroke::new(1.2, colour.gamma_multiply(0.8));
            painter.extend(bottom.iter().zip(&top).map(|(&from, &to)| Shape::line_segment([from, to], thin)));
            painter.extend([bottom, top].map(|corners| Shape::closed_line(corners, thin)));
        }
    }
}

/// The middle button, Alt and Shift keep the pointer for the camera, as the Orbit tool does.
fn paints(grip: Grip, tool: Tool) -> bool {
    tool != Tool::Orbit && grip.button != PointerButton::Middle && !grip.modifiers.alt && !grip.modifiers.shift
}

/// Returns what the pointer asks of the draft, and of the camera.
pub(super) fn use_pointer(ui: &Ui, free: Rect, canvas: &Canvas, open: &OpenLevel) -> (Vec<EditRequest>, Vec<Steer>) {
    let tools = &open.tools;
    let mut floor = tools.cursor().floor;
    let on_level = |point| canvas.cell_under(point, tools.cursor().floor);
    // A stroke that the keyboard began is left to it.
    let held_id = egui::Id::new("stroke");
    let mut held = ui.data(|data| data.get_temp(held_id)).unwrap_or(false) && tools.is_in_stroke();
    let mut strokes = Vec::new();
    let mut steers = Vec::new();
    for gesture in gestures(ui, free, &[]) {
        match gesture {
            Gesture::Press(grip) if paints(grip, tools.tool()) => {
                if let Some(cell) = on_level(grip.at) {
                    strokes.extend([
                        EditRequest::Point(cell),
                        EditRequest::Press { erasing: grip.button == PointerButton::Secondary },
                    ]);
                    held = true;
                    floor = cell.floor;
                }
            }
            Gesture::Drag(grip, _) if held => {
                strokes.extend(canvas.cell_at(grip.at, floor).map(|(cell, _)| EditRequest::Point(cell)))
            }
            Gesture::Release(_) if std::mem::take(&mut held) => strokes.push(EditRequest::Release),
            other => steers.extend(other.steer()),
        }
    }
    ui.data_mut(|data| data.insert_temp(held_id, held));
    // A window that opens under a resting pointer is told of it too, which must not move the cursor.
    let pointer_id = egui::Id::new("pointer");
    let pointer = ui.ctx().pointer_hover_pos();
    let has_moved = ui
        .data(|data| data.get_temp::<Option<Pos2>>(pointer_id))
        .flatten()
        .is_some_and(|before| Some(before) != pointer);
    ui.data_mut(|data| data.insert_temp(pointer_id, pointer));
    if let Some(cell) = hover(ui, free, &[]).and_then(on_level) {
        ui.ctx().set_cursor_icon(if tools.tool() == Tool::Orbit { CursorIcon::Grab } else { CursorIcon::Crosshair });
        if !held && has_moved {
            strokes.push(EditRequest::Point(cell));
        }
    }
    (strokes, steers)
}

pub(super) fn top_of(grid: &Grid, cell: Cell) -> f32 {
    if grid.tile(cell) == Tile::Rock { WALL_HEIGHT } else { 0.0 }
}

pub(super) fn preview(painter: &Painter, canvas: &Canvas, open: &OpenLevel) {
    let tools = &open.tools;
    let grid = &open.draft.level().grid;
    let cursor = tools.cursor();
    // To move a selection copies it, so of a vast one only the outline moves.
    if tools.tool() == Tool::Select
        && tools.selection.is_some_and(|chosen| chosen.cells().nth(MOST_PREVIEWED * 64).is_some())
    {
        return;
    }
    // The next pair is in hand as soon as one is complete, and must not hide the portal just placed.
    let hides_a_portal =
        |cell, tile| matches!([grid.tile(cell), tile], [Tile::Portal(_), Tile::Portal(_)]) && !tools.is_in_stroke();
    let changes = tools.effect(grid).take(MOST_PREVIEWED * 8).filter(|&(cell, tile)| {
        (cell.floor == cursor.floor || matches!(canvas, Canvas::Plan(_)))
            && grid.tile(cell) != tile
            && !hides_a_portal(cell, tile)
    });
    for (cell, tile) in changes.take(MOST_PREVIEWED) {
        let lift = if tile == Tile::Rock { WALL_HEIGHT } else { top_of(grid, cell) };
        let Some(corners) = canvas.corners(cell, cell, lift) else { continue };
        let square = Canvas::within(&corners);
        let fill =
            if tile == Tile::Rock { palette::tile(tile).gamma_multiply(0.35) } else { WELL.gamma_multiply(0.45) };
        painter.add(Shape::convex_polygon(corners, fill, Stroke::NONE));
        symbols::tile(painter, square, tile);
    }
}

pub(super) fn outline_cursor(painter: &Painter, canvas: &Canvas, open: &OpenLevel) {
    let tools = &open.tools;
    let grid = &open.draft.level().grid;
    let cursor = open.tools.cursor();
    if let Some(selection) = tools.selection {
        canvas.outline(painter, selection, cursor.floor, WALL_HEIGHT, PLAYER);
    }
    if let Some(region) = tools.region(grid.size()).filter(|region| region.low != region.high) {
        canvas.outline(painter, region, cursor.floor, WALL_HEIGHT, TEXT);
    } else if tools.tool() != Tool::Orbit {
        canvas.outline(painter, Region::between(cursor, cursor), cursor.floor, top_of(grid, cursor), TEXT);
    }
}
