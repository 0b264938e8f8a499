//! The pointer on the water: what is known of the cell under it, and dragging the start or an exit.

use bevy_egui::egui::{self, CursorIcon, Pos2, Rect, Ui};

use super::what_if::{can_be_dragged, with_tile_moved};
use crate::{
    app::{
        art::palette::*,
        flood::Playback,
        scene::{SceneView, Steer},
        state::{PathOverlay, Solution},
        widgets::{Gesture, bold, floating, gestures, hover, text},
    },
    dungeon::{Cell, Level, State, Tile},
    say,
};

#[derive(Default)]
pub(super) struct Pointed {
    pub hovered: Option<Cell>,
    pub steers: Vec<Steer>,
    /// The level with its start or an exit dragged somewhere else.
    pub changed: Option<Level>,
}

/// `held` is the cell of the start or exit that is being dragged.
pub(super) fn use_pointer(
    ui: &Ui,
    floating: &[Rect],
    scene: &SceneView,
    level: &Level,
    held: &mut Option<Cell>,
) -> Pointed {
    let mut pointed = Pointed::default();
    // In the whole view a point of the screen lies over a cell of every floor.
    let cell_at = |point: Pos2| scene.cell_under(point).filter(|_| !scene.plan.draws_air || level.size().floors() == 1);
    let is_handle = |cell: &Cell| can_be_dragged(level, *cell);
    // A key may have opened another level in the middle of a drag.
    held.take_if(|cell| !is_handle(cell));
    for gesture in gestures(ui, ui.max_rect(), floating) {
        match (gesture, *held) {
            (Gesture::Press(grip), _) => {
                *held = cell_at(grip.at).filter(is_handle).filter(|_| grip.button == egui::PointerButton::Primary)
            }
            (Gesture::Release(_), _) => *held = None,
            (Gesture::Drag(grip, _), Some(from)) => {
                let now = pointed.changed.as_ref().unwrap_or(level);
                if let Some(to) = cell_at(grip.at)
                    && let Some(level) = with_tile_moved(now, from, to)
                {
                    *held = Some(to);
                    pointed.changed = Some(level);
                }
            }
            (other, _) => pointed.steers.extend(other.steer()),
        }
    }
    let under = hover(ui, ui.max_rect(), floating).and_then(cell_at);
    if held.is_some() || under.as_ref().is_some_and(is_handle) {
        ui.ctx().set_cursor_icon(if held.is_some() { CursorIcon::Grabbing } else { CursorIcon::Grab });
    }
    pointed.hovered =
        under.filter(|&cell| level.grid.tile(cell) != Tile::Rock && !ui.input(|input| input.pointer.any_down()));
    pointed
}

fn describe(cell: Cell, playback: &Playback, solution: &Solution, route: Option<&PathOverlay>) -> Option<Vec<String>> {
    let distances = &playback.study()?.distances;
    let exit_distances = solution.exit_distances()?;
    let arrival = distances.first_arrival(cell);
    let mut lines = Vec::new();
    if playback.showing.answer_hidden && playback.wet(playback.search()?, cell).is_empty() {
        return Some(vec![say::watch::still_dry().into()]);
    }
    lines.push(arrival.map_or(say::watch::out_of_reach().into(), |(minutes, _)| say::watch::from_the_start(minutes)));
    if !playback.showing.answer_hidden {
        if distances.dungeon().has_heavy_things() || distances.dungeon().layers() > 1 {
            // The minutes to the exit depend on how the pieces stand, so only the route's own are sure.
            lines.extend(route.and_then(|route| route_on_cell(cell, route)));
        } else {
            let left = exit_distances.minutes_left(State::at(cell));
            lines.push(left.map_or(say::watch::no_way_to_an_exit().into(), say::watch::to_the_exit));
        }
    }
    let flood = &playback.study()?.searches[0];
    let came = flood.visits_to(cell).first().filter(|&&step| step > 0).map(|&step| flood.visit(step).direction);
    lines.extend(came.map(say::watch::water_came_in));
    if distances.dungeon().has_moving_parts() && playback.pointed_step().is_some() {
        lines.push(say::watch::pieces_as_then().into());
    }
    if matches!(distances.dungeon().level().grid.tile(cell), Tile::Start | Tile::Exit) {
        lines.push(say::watch::drag_it().into());
    }
    Some(lines)
}

fn route_on_cell(cell: Cell, route: &PathOverlay) -> Option<String> {
    const MOST_LISTED: usize = 5;
    let minutes = (0..=route.steps().len()).filter(|&minute| route.itinerary.state_at(minute).cell == cell);
    let listed: Vec<String> = minutes.take(MOST_LISTED).map(|minute| minute.to_string()).collect();
    (!listed.is_empty()).then(|| say::watch::on_the_route(listed.join(say::common::comma())))
}

/// It stands on `corner`, where it covers few cells.
pub(super) fn tooltip(ui: &Ui, corner: Pos2, playback: &Playback, solution: &Solution, route: Option<&PathOverlay>) {
    let Some(cell) = playback.hovered else { return };
    let Some(lines) = describe(cell, playback, solution, route) else { return };
    let area = egui::Area::new("cell".into()).order(egui::Order::Tooltip).interactable(false).fade_in(false);
    area.pivot(egui::Align2::LEFT_BOTTOM).fixed_pos(corner - egui::vec2(0.0, 8.0)).show(ui.ctx(), |ui| {
        floating(TEXT).inner_margin(12).show(ui, |ui| {
            ui.set_width(230.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(text(say::watch::cell(cell.floor, cell.row, cell.column), bold(13.0), TEXT));
            for line in lines {
                ui.add(egui::Label::new(egui::RichText::new(line).color(MUTED)).extend());
            }
        });
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::flood::Showing, dungeon::testing::dungeon};

    #[test]
    fn a_cell_tells_its_minutes_unless_they_would_give_the_answer_away() {
        let level = dungeon("S...E");
        let told = |answer_hidden, column| {
            describe(
                Cell::new(0, 0, column),
                &Playback::of(&level, Showing { at: 1.0, answer_hidden, ..Showing::default() }),
                &Solution::of(&level),
                None,
            )
            .unwrap()
        };
        assert_eq!(
            told(false, 1),
            ["1 minute from the start", "3 minutes to the exit", "The water came in heading east"]
        );
        assert_eq!((told(true, 1).len(), told(true, 4)), (2, vec!["Still dry".to_owned()]));
    }

    #[test]
    fn no_cell_of_a_puzzles_route_is_said_to_have_no_way_out() {
        let level = dungeon("#######/#...ME#/##.#..#/####..#/#.S...#/#######");
        let playback = Playback::of(&level, Showing { at: f64::INFINITY, ..Showing::default() });
        let route = PathOverlay::ahead(playback.found_route().unwrap());
        for step in route.steps() {
            let lines = describe(step.to(), &playback, &Solution::of(&level), Some(&route)).unwrap();
            assert!(lines[1].starts_with("On the route at minute"), "{lines:?}");
        }
    }
}
