//! The cubes that a maze was read as, with their shortest route. A click chooses a cell, and the wheel enlarges them.

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2};

use crate::{
    app::{
        art::palette::*,
        maps::FloorMap,
        widgets::{Button, bold, icon, regular},
    },
    dungeon::{Cell, Dungeon, Fault, Level, Size, Tile, fnv1a},
    say::{self, Said},
    search::{Progress, shortest_escape},
    store::Reading,
};

const ROCK: Color32 = rgb(0x2A3349);
const AIR: Color32 = rgb(0xD9D2C0);

enum ImportVerdict {
    Unplayable(Fault),
    /// It is too large to search between two frames.
    Unsearched,
    Trapped,
    /// The cells of a shortest route, from the start.
    Escaped(Vec<Cell>),
}

impl ImportVerdict {
    fn of(level: &Level) -> Self {
        const LARGEST_SEARCHED: usize = 1 << 22;
        let dungeon = match Dungeon::new(level.clone()) {
            Ok(_)
                if !level.size().border_cells().chain(level.grid.find(Tile::Exit)).any(|cell| level.is_exit(cell)) =>
            {
                return Self::Unplayable(Fault::NoExit);
            }
            Ok(dungeon) if level.size().cells() <= LARGEST_SEARCHED => dungeon,
            Ok(_) => return Self::Unsearched,
            Err(faults) => return Self::Unplayable(faults[0]),
        };
        let Ok(Some(escape)) = shortest_escape(&dungeon, &Progress::default()) else { return Self::Trapped };
        let mut moves = escape.route.into_iter();
        Self::Escaped(
            std::iter::successors(Some(dungeon.start().cell), |&cell| level.size().neighbour(cell, moves.next()?))
                .collect(),
        )
    }
}

pub(super) struct CubePreview {
    outcome: ImportVerdict,
    /// The level that the outcome is for: which import it is, and after how many corrections.
    version: (u64, u32),
    floor: u32,
    /// The column and the row in the middle of the pane.
    middle: Vec2,
    zoom: f32,
    /// Where the pointer was when the wheel began to turn, and the place among the cubes that was under it.
    anchor: Option<(Pos2, Vec2)>,
    map: Option<FloorMap>,
}

impl CubePreview {
    pub fn new(level: &Level) -> Self {
        let version = (fnv1a(level.grid.symbols()), 0);
        let floor = level.grid.find(Tile::Start).next().map_or(0, |start| start.floor);
        Self {
            outcome: ImportVerdict::of(level),
            version,
            floor,
            middle: Vec2::ZERO,
            anchor: None,
            zoom: 1.0,
            map: None,
        }
    }

    pub fn is_playable(&self) -> bool {
        !matches!(self.outcome, ImportVerdict::Unplayable(_))
    }

    pub fn lacks_an_end(&self) -> bool {
        matches!(self.outcome, ImportVerdict::Unplayable(Fault::NoStart | Fault::NoExit))
    }

    pub fn verdict(&self) -> (String, Color32) {
        match &self.outcome {
            ImportVerdict::Unplayable(Fault::NoStart) => (say::open::click_the_start().into(), PLAYER),
            ImportVerdict::Unplayable(Fault::NoExit) => (say::open::click_the_exit().into(), PLAYER),
            ImportVerdict::Unplayable(fault) => (fault.words(), DANGER),
            ImportVerdict::Unsearched => (String::new(), MUTED),
            ImportVerdict::Trapped => (say::open::read_as_trapped().into(), DANGER),
            ImportVerdict::Escaped(cells) => (say::open::read_as_escaped(cells.len() - 1), EXIT),
        }
    }

    pub fn choose_floor(&mut self, ui: &mut Ui, size: Size) {
        if size.floors() > 1 {
            ui.add_space(14.0);
            let down = ui.add(Button::new(icon::CARET_DOWN, say::open::down())).clicked();
            ui.add(
                egui::DragValue::new(&mut self.floor)
                    .range(0..=size.floors() - 1)
                    .custom_formatter(|floor, _| say::open::floor_of(floor as u32, size.floors() - 1)),
            );
            let up = ui.add(Button::new(icon::CARET_UP, say::open::up())).clicked();
            self.floor = (self.floor + u32::from(up)).saturating_sub(down.into()).min(size.floors() - 1);
        }
    }

    /// Gives the cell that was clicked to place this tile on.
    pub fn show(&mut self, ui: &Ui, pane: Rect, reading: &Reading, placing: Option<Tile>) -> Option<Cell> {
        let level = reading.level();
        let size = reading.level().size();
        let room = pane.shrink(8.0);
        if std::mem::replace(&mut self.version.1, reading.changes) != reading.changes {
            self.outcome = ImportVerdict::of(level);
        }
        let fitted = FloorMap::scale_to_fit(size, room.size());
        let map = FloorMap::new(
            size,
            Cell::new(self.floor, self.middle.y as u32, self.middle.x as u32),
            room,
            fitted * self.zoom,
        );
        ui.painter().rect_filled(pane, 8.0, WELL);
        map.fill(ui, "import", self.version, |cell| match level.grid.tile(cell) {
            Tile::Rock => ROCK,
            _ if level.is_exit(cell) => EXIT.lerp_to_gamma(AIR, 0.4),
            _ => AIR,
        });
        let painter = ui.painter().with_clip_rect(pane);
        map.rule(&painter, Color32::from_black_alpha(28));
        self.paint_route_and_ends(&painter, &map, level);
        let tile = placing?;
        let response = ui.interact(pane, ui.id().with("cubes"), Sense::CLICK | Sense::DRAG);
        self.steer(ui, &response, &map, size, fitted);
        let under = response
            .hover_pos()
            .filter(|&point| map.rect.expand(6.0).contains(point))
            .map(|point| map.cell_near(point));
        let cell = under.map(|under| if map.scale < 5.0 { air_near(level, under) } else { under });
        if let Some(cell) = cell {
            let outline = Stroke::new(2.0, if tile == Tile::Start { PLAYER } else { EXIT });
            painter.rect_stroke(at_least(map.square(cell), 8.0), 2.0, outline, StrokeKind::Outside);
        }
        if fitted < 8.0 {
            let place = cell.map(|cell| say::open::row_and_column(cell.row, cell.column)).unwrap_or_default();
            ui.painter().text(
                pane.right_top(),
                Align2::RIGHT_BOTTOM,
                say::common::sentences(place, say::open::how_to_zoom()),
                regular(11.5),
                TEXT,
            );
        }
        self.map = Some(map);
        cell.filter(|_| response.clicked())
    }

    fn steer(&mut self, ui: &Ui, response: &egui::Response, map: &FloorMap, size: Size, fitted: f32) {
        let sides = Vec2::new(size.columns() as f32, size.rows() as f32);
        let turned = ui.input(|input| input.smooth_scroll_delta.y);
        self.middle -= response.drag_delta() / map.scale;
        if let Some(point) = response.hover_pos()
            && turned != 0.0
        {
            let corner = Vec2::new(map.columns.start as f32, map.rows.start as f32);
            self.anchor.take_if(|(began, _)| began.distance(point) > 3.0);
            let (_, place) = *self.anchor.get_or_insert((point, corner + (point - map.rect.min) / map.scale));
            self.zoom = (self.zoom * (turned / 150.0).exp()).clamp(1.0, (24.0 / fitted).max(1.0));
            self.middle = place + (response.rect.center() - point) / (fitted * self.zoom);
        }
        let half = (response.rect.shrink(8.0).size() / (2.0 * fitted * self.zoom)).min(sides / 2.0) - Vec2::ONE;
        self.middle = self.middle.clamp(half, sides - half);
    }

    fn paint_route_and_ends(&self, painter: &Painter, map: &FloorMap, level: &Level) {
        const MOST_DRAWN: usize = 20_000;
        if let ImportVerdict::Escaped(cells) = &self.outcome {
            let stroke = Stroke::new((map.scale * 0.3).clamp(1.5, 5.0), rgb(0x0E8FC4));
            for stretch in cells.split(|&cell| !map.shows(cell)).filter(|stretch| stretch.len() > 1) {
                let points =
                    stretch.iter().step_by(cells.len().div_ceil(MOST_DRAWN)).map(|&cell| map.square(cell).center());
                painter.line(points.collect(), stroke);
            }
        }
        for (cell, tile) in level.grid.features().filter(|&(cell, _)| map.shows(cell)).take(256) {
            let square = at_least(map.square(cell), 13.0);
            let colour = if tile == Tile::Start { PLAYER } else { EXIT };
            painter.rect(square, 3.0, colour, Stroke::new(1.5, WELL), StrokeKind::Inside);
            painter.text(
                square.center(),
                Align2::CENTER_CENTER,
                char::from(tile.symbol()),
                bold((square.height() * 0.7).round()),
                WELL,
            );
        }
    }

    #[cfg(test)]
    pub fn middle_of(&self, cell: Cell) -> egui::Pos2 {
        self.map.as_ref().unwrap().square(cell).center()
    }
}

fn at_least(square: Rect, side: f32) -> Rect {
    Rect::from_center_size(square.center(), square.size().max(Vec2::splat(side)))
}

/// Where cells are too small to aim at, a click that just misses a passage still means it.
fn air_near(level: &Level, cell: Cell) -> Cell {
    let around =
        (-2..=2).flat_map(|row| (-2..=2).filter_map(move |column| level.size().offset(cell, [0, row, column])));
    around.filter(|&near| level.grid.tile(near) != Tile::Rock).min_by_key(|&near| near.distance(cell)).unwrap_or(cell)
}
