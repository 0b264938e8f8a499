//! What is wrong with a route that was pasted in.

use bevy_egui::egui::{Color32, Ui};

use crate::{
    app::{
        art::palette::*,
        state::{Action, Mark, MarkKind},
        widgets::{Button, Controls, heading, icon},
    },
    dungeon::{Cell, Direction, Fate},
    formats::count,
    game::{Attempt, PlayRequest, Remainder},
    run::wrong_turns,
    search::Guide,
};

pub(super) struct Diagnosis {
    title: String,
    words: String,
    /// The one that the title speaks of comes first.
    pub marks: Vec<Mark>,
}

impl Diagnosis {
    pub fn of(attempt: &Attempt, guide: &Guide) -> Self {
        let run = &attempt.run;
        let mut marks = Vec::new();
        let here = run.state().cell;
        let next = run.minutes() + 1;
        let size = run.dungeon().size();
        let in_words = |cell: Cell| format!("floor {}, row {}, column {}", cell.floor, cell.row, cell.column);
        let place = in_words(here);
        let mut blame = |way: Option<Direction>, label: String| {
            let cell = way.and_then(|way| size.neighbour(here, way)).filter(|cell| cell.floor == here.floor);
            marks.push(Mark::labelled(cell.unwrap_or(here), MarkKind::Fault, label));
        };
        let bad_move = match (attempt.pasted, run.fatal_move()) {
            (Some(Remainder::Refused(way, refusal)), _) => {
                blame(Some(way), format!("Move {next}: {}", way.name()));
                let obstacle = if size.neighbour(here, way).is_some() {
                    "There is rock in the way."
                } else {
                    "That is outside the dungeon."
                };
                Some((
                    format!("Move {next} cannot be made"),
                    format!("It goes {} from {place}. {}", way.name(), refusal.reason().unwrap_or(obstacle.into())),
                ))
            }
            (Some(Remainder::Leap([floor, row, column])), _) => {
                blame(None, format!("Move {next} jumps"));
                Some((
                    format!("Move {next} cannot be made"),
                    format!("It jumps from {here} to {floor},{row},{column}, which is not next to it."),
                ))
            }
            (_, Some((way, fate))) => {
                blame(Some(way), format!("Move {next}"));
                let words =
                    if fate == Fate::Caught { "The minotaur catches you." } else { "Something heavy falls on you." };
                Some((format!("Move {next} is fatal"), words.into()))
            }
            _ => None,
        };
        let turn = wrong_turns(run, guide).first().copied();
        let best = guide.verdict().minutes();
        marks.extend(
            turn.map(|turn| {
                Mark::labelled(turn.cell, MarkKind::WrongTurn, format!("Move {}: wrong turn", turn.number))
            }),
        );
        let ending = match (run.escaped(), guide.minutes_left(run.state()), best) {
            (Some(_), _, Some(best)) => {
                format!("It escapes in {}; the shortest takes {best}.", count(run.minutes(), "minute"))
            }
            (_, Some(left), _) => format!("It ends at {place}, {} from an exit.", count(left, "minute")),
            _ if guide.knows(run.state()) => format!("It ends at {place}, and there is no way out from there."),
            _ => format!("It ends at {place}."),
        };
        let (title, words) = match (bad_move, turn, attempt.pasted) {
            (Some(told), ..) => told,
            (_, Some(turn), _) => {
                let way = run.moves()[turn.number - 1].name();
                (
                    format!("Move {} is a wrong turn", turn.number),
                    format!("Going {way} from {} leaves every shortest route. {ending}", in_words(turn.cell)),
                )
            }
            (.., Some(Remainder::Surplus(moves))) => {
                marks.push(Mark::labelled(here, MarkKind::Fault, "Already out"));
                (
                    "The route goes on past the exit".into(),
                    format!("It is out after {}, and has {} more.", count(run.minutes(), "move"), moves),
                )
            }
            _ if run.escaped().is_some() => {
                ("This is a shortest route".into(), format!("It escapes in {}.", count(run.minutes(), "minute")))
            }
            _ => {
                marks.push(Mark::labelled(here, MarkKind::Fault, "Stops here"));
                ("The route stops short".into(), ending)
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
        heading(ui, if self.marks.is_empty() { icon::CHECK_CIRCLE } else { icon::WARNING }, &self.title, self.colour());
        ui.label(&self.words);
        ui.horizontal_wrapped(|ui| {
            controls.button(ui, Button::new("", "Back").lit(true, PLAYER), Action::Play(PlayRequest::Onward));
            if let Some(mark) = self.marks.first() {
                controls.button(ui, Button::new(icon::MAGNIFYING_GLASS, "Look closer"), Action::LookAt(mark.cell));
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
        let guide = Guide::new(level.clone(), &Default::default()).unwrap();
        let told = |moves, remainder| {
            let run = Run::replay(level.clone(), moves).unwrap();
            let mut attempt = Attempt::new(level.clone(), Purpose::Replay);
            attempt.run = run;
            attempt.pasted = Some(remainder);
            let Diagnosis { title, marks, .. } = Diagnosis::of(&attempt, &guide);
            (title, Vec::from_iter(marks.iter().map(|mark| mark.cell.column)))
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
