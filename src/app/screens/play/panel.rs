//! The panel beside the dungeon: the verdict, the player's minutes, the controls and the maps.

use bevy::prelude::*;
use bevy_egui::egui::{self, Sense, Ui};

use super::{outcome, signposts};
use crate::{
    app::{
        base::palette::*,
        model::{Action, Answer, Solution},
        ui::{
            Atlas, Button, Controls, Gesture, Labels, ScreenHost, ScreenLayout, bold, caption, gestures, hover, icon,
            icon_and_words, regular, remark, share, symbols, text, title, verdict,
        },
        view::Orbit,
    },
    dungeon::{Direction, Tile},
    formats::{count, printable},
    game::{Attempt, Mode, Onward, PlayRequest, Purpose},
};

pub(super) fn show_play(
    mut screen: ScreenHost,
    labels: Labels,
    (solution, orbit): (Res<Solution>, Res<Orbit>),
) -> Result {
    let (Some(attempt), onward) = (&screen.game.open().attempt, screen.game.onward()) else { return Ok(()) };
    let ui = &mut screen.host.open("play")?;
    let layout = ScreenLayout::new(ui.max_rect());
    let has_escaped = attempt.run.escaped().is_some();
    let free = if has_escaped { layout.free.with_max_y(layout.free.bottom() - outcome::HEIGHT) } else { layout.free };
    screen.host.leave_free(ui, free);
    let mut controls = Controls::new(&screen.bindings, Some(Mode::Play));
    let (run, view) = (&attempt.run, screen.viewpoint.view);

    if !run.is_over() && screen.viewpoint.floor == run.state().cell.floor {
        signposts::show(ui, &labels, run, &controls, |direction| orbit.relative(view, direction));
    }
    labels.show(ui, screen.shown.size(), "You");
    layout.toolbar(ui, Some(view), &mut controls);
    layout.hints(ui, &hints(&controls, run.dungeon().has_minotaur()));
    layout.panel(ui, |ui| {
        summary(
            ui,
            &screen.game.open().title(),
            attempt,
            solution.answer(),
            onward == Onward::NextLevel,
            &mut controls,
        );
        let state = labels.actors.state;
        let (shown, traces, floor, facing) =
            (&*screen.shown, &*screen.traces, screen.viewpoint.floor, screen.eye.heading());
        Atlas { shown, traces, floor, state, facing, playback: None }.show(ui, &mut controls.asked);
    });
    // The scene of being caught comes before its card.
    if !labels.actors.is_moving() && (run.fatal_move().is_none() || labels.actors.gauges.doomed > 0.8) {
        outcome::show(ui, layout.free, attempt, solution.guide(), onward, &mut controls);
    }
    let walkable = |point| {
        labels
            .cell_under(point, screen.shown.size())
            .filter(|&cell| !run.is_over() && run.way_to(cell).is_some_and(|moves| !moves.is_empty()))
    };
    if hover(ui, free).and_then(walkable).is_some() {
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    for gesture in gestures(ui, "scene", free) {
        match gesture {
            Gesture::Release(grip) if !grip.dragged => {
                controls.asked.extend(walkable(grip.at).map(PlayRequest::WalkTo).map(Action::Play))
            }
            other => other.steer().into_iter().for_each(|steer| screen.commands.trigger(steer)),
        }
    }
    controls.apply(&mut screen.commands);
    Ok(())
}

fn hints(controls: &Controls, can_wait: bool) -> Vec<(Vec<String>, &'static str)> {
    use Direction::*;
    let keys = |actions: &[Action]| controls.keys(actions);
    let mut hints = vec![
        (keys(&[North, West, South, East].map(PlayRequest::Move).map(Action::Play)), "move"),
        (keys(&[Action::Play(PlayRequest::Move(Up))]), "up"),
        (keys(&[Action::Play(PlayRequest::Move(Down))]), "down"),
        (keys(&[Action::TurnLeft, Action::TurnRight]), "or drag to turn"),
        (vec!["Click".into()], "walk"),
        (keys(&[Action::FloorBelow, Action::FloorAbove]), "look at a floor"),
        (keys(&[Action::Frame]), "frame"),
    ];
    hints.splice(3..3, can_wait.then(|| (keys(&[Action::Play(PlayRequest::Move(Wait))]), "wait")));
    hints
}

fn summary(ui: &mut Ui, name: &str, attempt: &Attempt, answer: Answer, can_skip: bool, controls: &mut Controls) {
    let run = &attempt.run;
    ui.spacing_mut().item_spacing.y = 3.0;
    title(ui, name);
    let notes = &run.dungeon().level().notes;
    if let Some(line) = notes.lines().next() {
        remark(ui, printable(line).chars().take(160).collect::<String>());
    }
    if attempt.knows_idea {
        let idea = printable(&run.dungeon().level().hint).chars().take(300).collect::<String>();
        ui.add(egui::Label::new(icon_and_words(icon::LIGHTBULB, &idea, regular(12.5), ROUTE)).wrap());
    }
    ui.add_space(7.0);
    caption(ui, "Shortest escape");
    verdict(ui, answer);
    ui.add_space(5.0);
    caption(
        ui,
        if attempt.purpose == Purpose::Replay {
            "Replay"
        } else if attempt.assisted {
            "You, assisted"
        } else {
            "You"
        },
    );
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
    let (has_moved, is_out) = (run.minutes() > 0 || run.is_over(), run.escaped().is_some());
    let buttons = [
        (icon::PATH, "Route", Action::Play(PlayRequest::ToggleRoute), true),
        (icon::LIGHTBULB, "Hint", Action::Play(PlayRequest::Hint), !is_out),
        (icon::SKIP_FORWARD, "Skip", Action::Play(PlayRequest::Skip), can_skip && !is_out),
        (icon::ARROW_U_UP_LEFT, "Undo", Action::Play(PlayRequest::Undo), has_moved),
        (icon::ARROW_U_UP_RIGHT, "Redo", Action::Play(PlayRequest::Redo), run.next_redo().is_some()),
        (icon::ARROW_COUNTER_CLOCKWISE, "Restart", Action::Play(PlayRequest::Restart), has_moved),
    ];
    ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
    for line in buttons.chunks(3) {
        ui.horizontal(|ui| {
            let width = share(ui, 3);
            for &(glyph, label, action, enabled) in line {
                // The key matters more than the icon.
                let button = Button::new(if width < 94.0 { "" } else { glyph }, label)
                    .lit(action == Action::Play(PlayRequest::ToggleRoute) && attempt.route_shown, ROUTE);
                controls.button_if(ui, enabled, button.width(width), action);
            }
        });
    }
    if run.dungeon().has_minotaur() {
        let is_fatal = !run.is_over() && run.dungeon().step(run.state(), Direction::Wait).is_err();
        let button = if is_fatal {
            Button::new(icon::SKULL, "Wait, and be caught")
        } else {
            Button::new(icon::HOURGLASS, "Wait a minute")
        };
        controls.button_if(
            ui,
            !run.is_over(),
            button.lit(is_fatal, DANGER).width(ui.available_width()),
            Action::Play(PlayRequest::Move(Direction::Wait)),
        );
    }
    ui.add_space(6.0);
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{
            input::Bindings,
            model::{ShownLevel, Traces},
            ui::testing::harness,
        },
        dungeon::testing::dungeon,
        search::Verdict,
    };

    #[test]
    fn the_panel_gives_the_name_the_verdict_the_minutes_and_a_map_a_floor() {
        let mut attempt = Attempt::new(dungeon("S..|..E"), Purpose::Play);
        attempt.run.step(Direction::East).unwrap();
        let shown = ShownLevel::new(attempt.run.dungeon().level().clone());
        let (bindings, traces) = (Bindings::default(), Traces::default());
        let mut harness = harness(Vec::new(), |ui, asked: &mut Vec<Action>| {
            let mut controls = Controls::new(&bindings, Some(Mode::Play));
            ScreenLayout::new(ui.max_rect()).panel(ui, |ui| {
                summary(ui, "Two floors", &attempt, Answer::Found(Verdict(Some(3))), false, &mut controls);
                Atlas { shown: &shown, traces: &traces, floor: 0, state: None, facing: 0.0, playback: None }
                    .show(ui, &mut controls.asked);
            });
            asked.extend(controls.asked);
        });
        for label in ["Two floors", "Escaped in 3 minute(s).", "1 minute so far", "Route", "Undo", "Redo", "Floor 1"] {
            harness.get_by_label(label).click();
            harness.run();
        }
        assert_eq!(
            harness.state(),
            &[Action::Play(PlayRequest::ToggleRoute), Action::Play(PlayRequest::Undo), Action::ShowFloor(1)]
        );
    }
}
