//! The panel beside the dungeon: the verdict, the player's minutes, the controls and the maps.

use bevy::prelude::*;
use bevy_egui::egui::{self, Sense, Ui};

use super::{Playing, outcome, signposts};
use crate::{
    app::{
        camera::Orbit,
        input::Action,
        library::Current,
        palette::*,
        screens::Mode,
        solution::{Answer, Solution},
        ui::{
            chrome::{Chrome, Desk},
            controls::Controls,
            icon,
            labels::Labels,
            map::{Atlas, symbols},
            theme::bold,
            widgets::{Button, caption, remark, share, text, title, verdict},
        },
    },
    dungeon::{Direction, Tile},
    formats::{count, printable},
};

pub(super) fn show_play(
    mut desk: Desk,
    labels: Labels,
    playing: If<Res<Playing>>,
    (solution, current, orbit): (Res<Solution>, Res<Current>, Res<Orbit>),
) -> Result {
    let ui = &mut desk.stand.open("play")?;
    let chrome = Chrome::new(ui.max_rect());
    desk.stand.leave_free(ui, chrome.free);
    let mut controls = Controls::new(&desk.bindings, Some(Mode::Play));
    let (run, view) = (&playing.run, desk.viewpoint.view);

    if run.escaped().is_none() && desk.viewpoint.floor == run.state().cell.floor {
        signposts::show(ui, &labels, run, &controls, |direction| orbit.relative(view, direction));
    }
    labels.show(ui, desk.stage.size(), "You");
    chrome.toolbar(ui, Some(view), &mut controls);
    chrome.hints(ui, &hints(&controls));
    chrome.panel(ui, |ui| {
        summary(ui, &current.entry().title, &playing, solution.answer(), &mut controls);
        let player = Some(run.state().cell);
        let (stage, traces, floor, facing) = (&*desk.stage, &*desk.traces, desk.viewpoint.floor, desk.eye.heading());
        Atlas { stage, traces, floor, player, facing, playback: None }.show(ui, &mut controls.asked);
    });
    if let Some(guide) = solution.guide().filter(|_| !labels.lantern.is_moving()) {
        outcome::show(ui, chrome.free, run, guide, current.next().is_some(), &mut controls);
    }
    controls.apply(&mut desk.commands);
    desk.steer(ui, chrome.free);
    Ok(())
}

fn hints(controls: &Controls) -> Vec<(Vec<String>, &'static str)> {
    use Direction::*;
    let keys = |actions: &[Action]| controls.keys(actions);
    vec![
        (keys(&[North, West, South, East].map(Action::Move)), "move"),
        (keys(&[Action::Move(Up)]), "up"),
        (keys(&[Action::Move(Down)]), "down"),
        (keys(&[Action::TurnLeft, Action::TurnRight]), "or drag to turn"),
        (keys(&[Action::FloorBelow, Action::FloorAbove]), "look at a floor"),
        (keys(&[Action::Frame]), "frame"),
    ]
}

fn summary(ui: &mut Ui, name: &str, playing: &Playing, answer: Answer, controls: &mut Controls) {
    let run = &playing.run;
    ui.spacing_mut().item_spacing.y = 3.0;
    title(ui, name);
    let notes = &run.dungeon().level().notes;
    if let Some(line) = notes.lines().next() {
        remark(ui, printable(line).chars().take(160).collect::<String>());
    }
    ui.add_space(7.0);
    caption(ui, "Shortest escape");
    verdict(ui, answer);
    ui.add_space(5.0);
    caption(ui, "You");
    ui.horizontal(|ui| {
        let minutes = count(run.minutes(), "minute");
        ui.label(text(
            if run.escaped().is_some() { format!("Out in {minutes}") } else { format!("{minutes} so far") },
            bold(17.0),
            PLAYER,
        ));
        for key in run.state().keys.iter() {
            let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(22.0), Sense::hover());
            symbols::tile(ui.painter(), rect, Tile::Key(key));
        }
    });
    ui.add_space(5.0);
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.horizontal(|ui| {
        let width = share(ui, 2);
        controls.button(
            ui,
            Button::new(icon::PATH, "Route").lit(playing.route_shown, ROUTE).width(width),
            Action::ToggleRoute,
        );
        controls.button_if(
            ui,
            run.minutes() > 0,
            Button::new(icon::ARROW_COUNTER_CLOCKWISE, "Restart").width(width),
            Action::Restart,
        );
    });
    ui.horizontal(|ui| {
        let width = share(ui, 2);
        controls.button_if(
            ui,
            run.minutes() > 0,
            Button::new(icon::ARROW_U_UP_LEFT, "Undo").width(width),
            Action::Undo,
        );
        controls.button_if(
            ui,
            run.next_redo().is_some(),
            Button::new(icon::ARROW_U_UP_RIGHT, "Redo").width(width),
            Action::Redo,
        );
    });
    ui.add_space(6.0);
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{input::Bindings, stage::Stage, traces::Traces, ui::testing::harness},
        dungeon::testing::dungeon,
        run::Run,
        search::Verdict,
    };

    #[test]
    fn the_panel_gives_the_name_the_verdict_the_minutes_and_a_map_a_floor() {
        let mut run = Run::new(dungeon("S..|..E"));
        run.step(Direction::East).unwrap();
        let (stage, playing) = (Stage::new(run.dungeon().level().clone()), Playing { run, route_shown: true });
        let (bindings, traces) = (Bindings::default(), Traces::default());
        let mut harness = harness(Vec::new(), |ui, asked: &mut Vec<Action>| {
            let mut controls = Controls::new(&bindings, Some(Mode::Play));
            Chrome::new(ui.max_rect()).panel(ui, |ui| {
                summary(ui, "Two floors", &playing, Answer::Found(Verdict(Some(3))), &mut controls);
                Atlas { stage: &stage, traces: &traces, floor: 0, player: None, facing: 0.0, playback: None }
                    .show(ui, &mut controls.asked);
            });
            asked.extend(controls.asked);
        });
        for label in ["Two floors", "Escaped in 3 minute(s).", "1 minute so far", "Route", "Undo", "Redo", "Floor 1"] {
            harness.get_by_label(label).click();
            harness.run();
        }
        assert_eq!(harness.state(), &[Action::ToggleRoute, Action::Undo, Action::ShowFloor(1)]);
    }
}
