//! The cubes that a maze was read as, with their shortest route. A click chooses a cell, and the wheel enlarges them.

use bevy_egui::egui::{self, Align2, Color32, Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2};

use crate::{
    app::{
        base::palette::*,
        ui::{Button, Sheet, bold, icon},
    },
    dungeon::{Cell, Dungeon, Fault, Level, Size, Tile},
    formats::{capitalised, count},
    search::{Progress, shortest_escape},
    store::Reading,
};

const ROCK: Color32 = rgb(0x2A3349);
const AIR: Color32 = rgb(0xD9D2C0);

enum Outcome {
    Unplayable(Fault),
    /// It is too large to search between two frames.
    Unsearched,
    Trapped,
    /// The cells of a shortest route, from the start.
    Escaped(Vec<Cell>),
}

impl Outcome {
    fn of(level: &Level) -> Self {
        const LARGEST_SEARCHED: usize = 1 << 22;
        let dungeon = match Dungeon::new(level.clone()) {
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

pub(super) struct Cubes {
    outcome: Outcome,
    /// The level that the outcome is for: which import it is, and after how many corrections.
    version: (u64, u32),
    focus: Cell,
    zoom: f32,
    sheet: Option<Sheet>,
}

impl Cubes {
    pub fn new(level: &Level) -> Self {
        let (size, version) = (level.size(), (crate::dungeon::fnv1a(level.grid.symbols()), 0));
        let floor = level.grid.find(Tile::Start).next().map_or(0, |start| start.floor);
        Self {
            outcome: Outcome::of(level),
            version,
            focus: Cell::new(floor, size.rows() / 2, size.columns() / 2),
            zoom: 1.0,
            sheet: None,
        }
    }

    pub fn is_playable(&self) -> bool {
        !matches!(self.outcome, Outcome::Unplayable(_))
    }

    pub fn lacks_an_end(&self) -> bool {
        matches!(self.outcome, Outcome::Unplayable(Fault::NoStart | Fault::NoExit))
    }

    pub fn verdict(&self) -> (String, Color32) {
        match &self.outcome {
            Outcome::Unplayable(Fault::NoStart) => ("Click the start on the cubes.".into(), PLAYER),
            Outcome::Unplayable(Fault::NoExit) => ("Click the exit on the cubes.".into(), PLAYER),
            Outcome::Unplayable(fault) => (format!("{}.", capitalised(&fault.to_string())), DANGER),
            Outcome::Unsearched => (String::new(), MUTED),
            Outcome::Trapped => ("Read like this, it has no way out.".into(), DANGER),
            Outcome::Escaped(cells) => {
                (format!("Read like this, the shortest way out takes {}.", count(cells.len() - 1, "minute")), EXIT)
            }
        }
    }

    pub fn choose_floor(&mut self, ui: &mut Ui, size: Size) {
        if size.floors() > 1 {
            ui.add_space(14.0);
            let down = ui.add(Button::new(icon::CARET_DOWN, "Down")).clicked();
            ui.add(egui::DragValue::new(&mut self.focus.floor).range(0..=size.floors() - 1).prefix("Floor "));
            let up = ui.add(Button::new(icon::CARET_UP, "Up")).clicked();
            self.focus.floor = (self.focus.floor + u32::from(up)).saturating_sub(down.into()).min(size.floors() - 1);
        }
    }

    /// Gives the cell that was clicked to place this tile on.
    pub fn show(&mut self, ui: &Ui, pane: Rect, reading: &Reading, placing: Option<Tile>) -> Option<Cell> {
        let (level, size, room) = (reading.level(), reading.level().size(), pane.shrink(8.0));
        if std::mem::replace(&mut self.version.1, reading.changes) != reading.changes {
            self.outcome = Outcome::of(level);
        }
        let fitted = Sheet::scale_to_fit(size, room.size());
        let sheet = Sheet::new(size, self.focus, room, fitted * self.zoom);
        ui.painter().rect_filled(pane, 8.0, WELL);
        sheet.fill(ui, "import", self.version, |cell| match level.grid.tile(cell) {
            Tile::Rock => ROCK,
            _ if level.is_exit(cell) => EXIT.lerp_to_gamma(AIR, 0.4),
            _ => AIR,
        });
        let painter = ui.painter().with_clip_rect(pane);
        sheet.rule(&painter, Color32::from_black_alpha(28));
        self.paint_route_and_ends(&painter, &sheet, level);
        let tile = placing?;
        let response = ui.interact(sheet.rect, ui.id().with("cubes"), Sense::CLICK);
        let pointed = response.hover_pos().map(|point| (point, sheet.cell_near(point)));
        let sheet = self.sheet.insert(sheet);
        let (point, under) = pointed?;
        let turned = ui.input(|input| input.smooth_scroll_delta.y);
        if turned != 0.0 {
            self.zoom = (self.zoom * (turned / 150.0).exp()).clamp(1.0, (24.0 / fitted).max(1.0));
            // The cell under the pointer stays there.
            let beside = (room.center() - point) / (fitted * self.zoom);
            let [row, column] =
                [under.row as f32 + beside.y, under.column as f32 + beside.x].map(|at| at.round().max(0.0) as u32);
            self.focus = Cell::new(under.floor, row, column);
        }
        let cell = if sheet.scale < 5.0 { air_near(level, under) } else { under };
        let outline = Stroke::new(2.0, if tile == Tile::Start { PLAYER } else { EXIT });
        painter.rect_stroke(at_least(sheet.square(cell), 8.0), 2.0, outline, StrokeKind::Outside);
        let response = if fitted < 8.0 && self.zoom == 1.0 {
            response.on_hover_text_at_pointer("The wheel enlarges it")
        } else {
            response
        };
        response.clicked().then_some(cell)
    }

    fn paint_route_and_ends(&self, painter: &Painter, sheet: &Sheet, level: &Level) {
        const MOST_DRAWN: usize = 20_000;
        if let Outcome::Escaped(cells) = &self.outcome {
            let stroke = Stroke::new((sheet.scale * 0.3).clamp(1.5, 5.0), rgb(0x0E8FC4));
            for stretch in cells.split(|&cell| !sheet.shows(cell)).filter(|stretch| stretch.len() > 1) {
                let points =
                    stretch.iter().step_by(cells.len().div_ceil(MOST_DRAWN)).map(|&cell| sheet.square(cell).center());
                painter.line(points.collect(), stroke);
            }
        }
        for (cell, tile) in level.grid.features().filter(|&(cell, _)| sheet.shows(cell)).take(256) {
            let square = at_least(sheet.square(cell), 13.0);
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
        self.sheet.as_ref().unwrap().square(cell).center()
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
