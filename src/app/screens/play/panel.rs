//! The panel beside the dungeon: the verdict, the player's minutes, the controls and the maps.

use bevy::prelude::*;
use bevy_egui::egui::{self, Sense, Ui};

use super::{
    Playing,
    outcome::{self, Onward},
    signposts,
};
use crate::{
    app::{
        camera::Orbit,
        input::Action,
        library::{Current, Library},
        palette::*,
        screens::{Mode, edit::Editing},
        solution::{Answer, Solution},
        ui::{
            buttons::Button,
            chrome::{Chrome, Desk},
            controls::Controls,
            gestures::{Gesture, gestures, hover},
            icon,
            labels::Labels,
            map::{Atlas, symbols},
            theme::bold,
            widgets::{caption, remark, share, text, title, verdict},
        },
    },
    dungeon::{Direction, Tile},
    formats::{count, printable},
};

pub(super) fn show_play(
    mut desk: Desk,
    labels: Labels,
    playing: If<Res<Playing>>,
    (solution, orbit): (Res<Solution>, Res<Orbit>),
    (library, current, editing): (Res<Library>, Res<Current>, Option<Res<Editing>>),
) -> Result {
    let ui = &mut desk.stand.open("play")?;
    let chrome = Chrome::new(ui.max_rect());
    let has_escaped = playing.run.escaped().is_some();
    let free = if has_escaped { chrome.free.with_max_y(chrome.free.bottom() - outcome::HEIGHT) } else { chrome.free };
    desk.stand.leave_free(ui, free);
    let onward = match library.after(&current) {
        _ if editing.is_some() => Onward::Editor,
        _ if library.is_finale(&current) => Onward::Ending,
        Some(_) => Onward::NextLevel,
        None => Onward::Menu,
    };
    let mut controls = Controls::new(&desk.bindings, Some(Mode::Play));
    let (run, view) = (&playing.run, desk.viewpoint.view);

    if !has_escaped && desk.viewpoint.floor == run.state().cell.floor {
        signposts::show(ui, &labels, run, &controls, |direction| orbit.relative(view, direction));
    }
    labels.show(ui, desk.stage.size(), "You");
    chrome.toolbar(ui, Some(view), &mut controls);
    chrome.hints(ui, &hints(&controls));
    chrome.panel(ui, |ui| {
        summary(ui, &current.entry().title, &playing, solution.answer(), onward == Onward::NextLevel, &mut controls);
        let player = Some(run.state().cell);
        let (stage, traces, floor, facing) = (&*desk.stage, &*desk.traces, desk.viewpoint.floor, desk.eye.heading());
        Atlas { stage, traces, floor, player, facing, playback: None }.show(ui, &mut controls.asked);
    });
    if let Some(guide) = solution.guide().filter(|_| !labels.lantern.is_moving()) {
        outcome::show(ui, chrome.free, &playing, guide, onward, &mut controls);
    }
    let walkable =
        |point| labels.cell_under(point, desk.stage.size()).filter(|&cell| !has_escaped && run.way_to(cell).is_some());
    if hover(ui, free).and_then(walkable).is_some() {
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    for gesture in gestures(ui, "scene", free) {
        match gesture {
            Gesture::Release(grip) if !grip.dragged => controls.asked.extend(walkable(grip.at).map(Action::WalkTo)),
            other => other.steer().into_iter().for_each(|steer| desk.commands.trigger(steer)),
        }
    }
    controls.apply(&mut desk.commands);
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
        (vec!["Click".into()], "walk"),
        (keys(&[Action::FloorBelow, Action::FloorAbove]), "look at a floor"),
        (keys(&[Action::Frame]), "frame"),
    ]
}

fn summary(ui: &mut Ui, name: &str, playing: &Playing, answer: Answer, can_skip: bool, controls: &mut Controls) {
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
    caption(ui, if playing.assisted { "You, assisted" } else { "You" });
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
    let (has_moved, is_out) = (run.minutes() > 0, run.escaped().is_some());
    let buttons = [
        (icon::PATH, "Route", Action::ToggleRoute, true),
        (icon::LIGHTBULB, "Hint", Action::Hint, !is_out),
        (icon::SKIP_FORWARD, "Skip", Action::Skip, can_skip && !is_out),
        (icon::ARROW_U_UP_LEFT, "Undo", Action::Undo, has_moved),
        (icon::ARROW_U_UP_RIGHT, "Redo", Action::Redo, run.next_redo().is_some()),
        (icon::ARROW_COUNTER_CLOCKWISE, "Restart", Action::Restart, has_moved),
    ];
    ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
    for line in buttons.chunks(3) {
        ui.horizontal(|ui| {
            let width = share(ui, 3);
            for &(glyph, label, action, enabled) in line {
                // The key matters more than the icon.
                let button = Button::new(if width < 94.0 { "" } else { glyph }, label)
                    .lit(action == Action::ToggleRoute && playing.route_shown, ROUTE);
                controls.button_if(ui, enabled, button.width(width), action);
            }
        });
    }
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
        let (stage, playing) =
            (Stage::new(run.dungeon().level().clone()), Playing { run, ..Playing::new(dungeon("S..|..E")) });
        let (bindings, traces) = (Bindings::default(), Traces::default());
        let mut harness = harness(Vec::new(), |ui, asked: &mut Vec<Action>| {
            let mut controls = Controls::new(&bindings, Some(Mode::Play));
            Chrome::new(ui.max_rect()).panel(ui, |ui| {
                summary(ui, "Two floors", &playing, Answer::Found(Verdict(Some(3))), false, &mut controls);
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
