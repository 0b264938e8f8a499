//! What is wrong with a route that was pasted in.

use bevy_egui::egui::{Color32, Ui};

use crate::{
    app::{
        art::palette::*,
        state::{Action, Mark, MarkKind},
        widgets::{Button, Controls, heading, icon},
    },
    dungeon::{Cell, Direction, Fate},
    game::{Attempt, PlayRequest, Remainder},
    run::wrong_turns,
    say::{self, Message, Said},
    search::ExitDistances,
};

pub(super) struct Diagnosis {
    title: Message,
    words: Message,
    /// The one that the title speaks of comes first.
    pub marks: Vec<Mark>,
}

impl Diagnosis {
    pub fn of(attempt: &Attempt, exit_distances: &ExitDistances) -> Self {
        let run = &attempt.run;
        let mut marks = Vec::new();
        let here = run.state().cell;
        let next = run.minutes() + 1;
        let size = run.dungeon().size();
        let in_words = |cell: Cell| say::marks::place(cell.floor, cell.row, cell.column);
        let place = &in_words(here);
        let mut blame = |way: Option<Direction>, label: Message| {
            let cell = way.and_then(|way| size.neighbour(here, way)).filter(|cell| cell.floor == here.floor);
            marks.push(Mark::labelled(cell.unwrap_or(here), MarkKind::Fault, label));
        };
        let bad_move = match (attempt.pasted, run.fatal_move()) {
            (Some(Remainder::Refused(way, refusal)), _) => {
                blame(Some(way), say::marks::move_going(next, way));
                let why = if size.neighbour(here, way).is_some() { refusal.said() } else { say::marks::outside() };
                Some((say::marks::cannot_be_made(next), say::marks::refused(way, place, why)))
            }
            (Some(Remainder::Leap([floor, row, column])), _) => {
                blame(None, say::marks::move_jumps(next));
                Some((say::marks::cannot_be_made(next), say::marks::leap(here, say::names::cell(floor, row, column))))
            }
            (_, Some((way, fate))) => {
                blame(Some(way), say::marks::numbered_move(next));
                let words = if fate == Fate::Caught { say::marks::caught() } else { say::marks::crushed() };
                Some((say::marks::move_is_fatal(next), words))
            }
            _ => None,
        };
        let turn = wrong_turns(run, exit_distances).first().copied();
        let best = exit_distances.verdict().minutes();
        marks.extend(
            turn.map(|turn| Mark::labelled(turn.cell, MarkKind::WrongTurn, say::marks::wrong_turn_label(turn.number))),
        );
        let ending = match (run.escaped(), exit_distances.minutes_left(run.state()), best) {
            (Some(_), _, Some(best)) => say::marks::escapes_slowly(run.minutes(), best),
            (_, Some(left), _) => say::marks::ends_near_an_exit(place, left),
            _ if exit_distances.knows(run.state()) => say::marks::ends_trapped(place),
            _ => say::marks::ends(place),
        };
        let (title, words) = match (bad_move, turn, attempt.pasted) {
            (Some(told), ..) => told,
            (_, Some(turn), _) => {
                let way = run.moves()[turn.number - 1];
                (say::marks::wrong_turn(turn.number), say::marks::leaves_the_route(way, in_words(turn.cell), ending))
            }
            (.., Some(Remainder::Surplus(moves))) => {
                marks.push(Mark::labelled(here, MarkKind::Fault, say::marks::already_out()));
                (say::marks::past_the_exit(), say::marks::surplus(run.minutes(), moves))
            }
            _ if run.escaped().is_some() => (say::marks::shortest(), say::marks::escapes(run.minutes())),
            _ => {
                marks.push(Mark::labelled(here, MarkKind::Fault, say::marks::stops_here()));
                (say::marks::stops_short(), ending)
            }
        };
        // Two labels would hide what they point at.
        for mark in marks.iter_mut().skip(1) {
            mark.label = None;
        }
        Self { title, words, marks }
    }

    pub fn colour(&self) -> Color32 {
        if self.marks.is_empty() { EXIT } else { DANGER }
    }

    pub fn show(&self, ui: &mut Ui, controls: &mut Controls) {
        heading(
            ui,
            if self.marks.is_empty() { icon::CHECK_CIRCLE } else { icon::WARNING },
            &self.title.to_string(),
            self.colour(),
        );
        ui.label(self.words.to_string());
        ui.horizontal_wrapped(|ui| {
            controls.button(
                ui,
                Button::new("", say::common::back()).lit(true, PLAYER),
                Action::Play(PlayRequest::Onward),
            );
            if let Some(mark) = self.marks.first() {
                controls.button(
                    ui,
                    Button::new(icon::MAGNIFYING_GLASS, say::play::look_closer()),
                    Action::LookAt(mark.cell),
                );
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dungeon::{Refusal, testing::dungeon},
        game::Purpose,
        run::Run,
    };

    #[test]
    fn the_first_bad_move_is_told_and_marked_or_else_the_first_wrong_turn() {
        let level = dungeon(".S.#/##.E");
        let exit_distances = ExitDistances::new(level.clone(), &Default::default()).unwrap();
        let told = |moves, remainder| {
            let run = Run::replay(level.clone(), moves).unwrap();
            let mut attempt = Attempt::new(level.clone(), Purpose::Replay);
            attempt.run = run;
            attempt.pasted = Some(remainder);
            let Diagnosis { title, marks, .. } = Diagnosis::of(&attempt, &exit_distances);
            (title.to_string(), Vec::from_iter(marks.iter().map(|mark| mark.cell.column)))
        };
        assert_eq!(
            told("WEE", Remainder::Refused(Direction::East, Refusal::Rock)),
            ("Move 4 cannot be made".into(), vec![3, 1])
        );
        assert_eq!(told("EWESE", Remainder::Nothing), ("Move 2 is a wrong turn".into(), vec![2]));
        assert_eq!(told("ES", Remainder::Nothing), ("The route stops short".into(), vec![2]));
        assert_eq!(told("ESE", Remainder::Nothing), ("This is a shortest route".into(), vec![]));
    }
}
