//! The shortest route in words, a line to a stretch.

use bevy::prelude::*;
use bevy_egui::egui::{self, ScrollArea, Sense, Shape, Ui};

use crate::{
    app::{
        base::palette::{MUTED, RAISED, TEXT},
        model::{Errand, Excerpt, MOST_NUMBERED, Stretch},
        ui::{bold, paint_stretch_number, regular, remark, text},
    },
    dungeon::{Direction, Dungeon, State, Tile},
    formats::count,
    search::Guide,
};

/// The lines are made every frame, so only the beginning of a long route is told.
const MOST_MOVES: usize = 200;

/// The first lines, each with its errand in a puzzle, and the minutes that are left after them.
fn lines(guide: &Guide, from: State) -> (Vec<(Option<Errand>, String)>, u32) {
    let (dungeon, moves) = (guide.dungeon(), Vec::from_iter(guide.route(from).take(MOST_MOVES)));
    let mut parts: Vec<(Option<Errand>, usize)> = if dungeon.has_moving_parts() {
        Stretch::all(dungeon, from, &moves).map(|(stretch, moves)| (Some(stretch.errand), moves.len())).collect()
    } else {
        // In a plain maze a line ends with its climb.
        let climbs = |&(way, _): &(Direction, State)| matches!(way, Direction::Up | Direction::Down);
        moves.chunk_by(|last, next| !climbs(last) || climbs(next)).map(|moves| (None, moves.len())).collect()
    };
    parts.truncate(MOST_NUMBERED);
    let befores = std::iter::once(from).chain(moves.iter().map(|&(_, after)| after));
    let mut steps = befores.zip(&moves).map(|(before, &(way, after))| Step::new(dungeon, before, way, after));
    let lines = parts.iter().map(|&(errand, moves)| (errand, line(&Vec::from_iter(steps.by_ref().take(moves)))));
    let minutes_told: usize = parts.iter().map(|&(_, moves)| moves).sum();
    (lines.collect(), guide.minutes_left(from).unwrap_or(0) - minutes_told as u32)
}

fn line(steps: &[Step]) -> String {
    let runs = steps.chunk_by(|last, next| last.verb == next.verb && last.goal.is_none());
    Vec::from_iter(runs.filter_map(|run| Some(run.last()?.told(run.len())))).join(", ")
}

struct Step {
    verb: String,
    /// What it reaches that is worth naming.
    goal: Option<&'static str>,
}

impl Step {
    fn new(dungeon: &Dungeon, before: State, way: Direction, after: State) -> Self {
        if way == Direction::Wait {
            return Self { verb: "wait".into(), goal: None };
        }
        let goal = match dungeon.level().grid.tile(after.cell) {
            _ if dungeon.level().is_exit(after.cell) => Some("exit"),
            Tile::Key(key) if !before.keys.has(key) => Some("key"),
            Tile::Lever => Some("lever"),
            Tile::Portal(_) => Some("portal"),
            _ => None,
        };
        let manner = match dungeon.forced_move(before) {
            Some(_) => "be carried ",
            None if dungeon.holds_boulder(&before, after.cell) => "push ",
            None => "",
        };
        Self { verb: format!("{manner}{}", way.name()), goal }
    }

    fn told(&self, times: usize) -> String {
        let times = if times > 1 { format!("\u{a0}×{times}") } else { String::new() };
        format!("{}{times}{}", self.verb, self.goal.map(|goal| format!(" to the {goal}")).unwrap_or_default())
    }
}

/// What the player has asked to see of a parted route.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct RouteChoice {
    /// By pointing at a line of the moves, or at the route's card.
    pub pointed: Option<Excerpt>,
    pub keeps_whole: bool,
}

impl RouteChoice {
    pub fn excerpt(self) -> Excerpt {
        self.pointed.unwrap_or(if self.keeps_whole { Excerpt::Whole } else { Excerpt::From(0) })
    }
}

/// Returns the stretch whose line is under the pointer.
pub(super) fn show(ui: &mut Ui, guide: &Guide, from: State, bold_one: usize) -> Option<Excerpt> {
    let ((lines, minutes_left), is_parted) = (lines(guide, from), guide.dungeon().has_moving_parts());
    let (mut pointed, is_tangled) = (None, is_parted && lines.len() > 2);
    ScrollArea::vertical().id_salt("directions").auto_shrink(false).show(ui, |ui| {
        if lines.is_empty() {
            remark(ui, "There is no route from here.");
        }
        ui.spacing_mut().interact_size.y = 17.0;
        for (index, (errand, line)) in lines.into_iter().enumerate() {
            let plate = ui.painter().add(Shape::Noop);
            let row = ui.horizontal_top(|ui| {
                let (badge, _) = ui.allocate_exact_size(egui::Vec2::splat(18.0), Sense::hover());
                paint_stretch_number(ui.painter(), badge.center(), index, index == bold_one);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
                    if let Some(errand) = errand {
                        ui.label(text(errand.words(), bold(12.5), TEXT));
                    }
                    let colour = if index == bold_one { TEXT } else { MUTED };
                    ui.add(egui::Label::new(text(line, regular(12.0), colour)).wrap());
                });
            });
            let row = row.response.rect.with_max_x(ui.max_rect().right()).expand2(egui::vec2(0.0, 2.5));
            if is_parted && ui.rect_contains_pointer(row) {
                ui.painter().set(plate, Shape::rect_filled(row, 6, RAISED));
                pointed = Some(Excerpt::From(index));
            }
        }
        if minutes_left > 0 {
            remark(ui, format!("Then {} more.", count(minutes_left, "minute")));
        } else if is_tangled {
            remark(ui, "Point at a line to see its stretch.");
        }
    });
    pointed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    fn told(picture: &str) -> (String, u32) {
        let guide = Guide::new(dungeon(picture), &Default::default()).unwrap();
        let (lines, left) = lines(&guide, guide.dungeon().start());
        (Vec::from_iter(lines.into_iter().map(|(_, line)| line)).join(" | ").replace('\u{a0}', " "), left)
    }

    #[test]
    fn a_puzzle_is_told_a_stretch_to_a_line_with_what_each_is_for() {
        assert_eq!(told("L.S+E"), ("west ×2 to the lever | east ×4 to the exit".into(), 0));
        assert_eq!(told("S@../##E#").0, "push east ×2 | south to the exit");
        assert_eq!(told("a.SA1#1E").0, "west ×2 to the key, east ×4 to the portal, east to the exit");
        assert_eq!(told("S>>.E").0, "east, be carried east ×2, east to the exit");
        assert_eq!(told("S#E"), (String::new(), 0));
    }

    #[test]
    fn a_maze_is_told_a_climb_to_a_line_and_a_long_one_only_in_part() {
        assert_eq!(told("S.#|#.#|#.E").0, "east, up ×2 | east to the exit");
        assert_eq!(told(&format!("S{}E", ".".repeat(249))), ("east ×200".into(), 50));
    }
}
