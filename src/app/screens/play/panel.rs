//! The play screen: what lies over the dungeon, the panel beside it, and the pointer on it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Ui, UiBuilder};

use super::{cards, outcome, signposts};
use crate::{
    app::{
        model::{Action, Solution, View},
        ui::{
            Atlas, Controls, Gesture, Labels, ScreenHost, ScreenLayout, card, choose, gestures, hover, paint_portrait,
        },
        view::{Layout, Orbit, Portrait, Spotlight},
    },
    dungeon::{Direction, Key, Tile},
    game::{Mode, Onward, PlayRequest},
};

pub(super) fn show_play(
    mut screen: ScreenHost,
    labels: Labels,
    (solution, orbit, mut spotlight): (Res<Solution>, Res<Orbit>, ResMut<Spotlight>),
    mut maps_chosen: Local<[Option<bool>; 2]>,
) -> Result {
    let (Some(attempt), onward) = (&screen.game.open().attempt, screen.game.onward()) else { return Ok(()) };
    let ui = &mut screen.host.open("play")?;
    let layout = ScreenLayout::slim(ui.max_rect());
    let (run, view, gauges) = (&attempt.run, screen.viewpoint.view, labels.actors.gauges);
    // The lantern's leaving, and the scene of its being caught, come before their cards.
    let is_told = !labels.actors.is_moving() && (!run.is_over() || gauges.escaped > 0.55 || gauges.doomed > 0.8);
    let free = if run.is_over() && is_told {
        layout.free.with_max_y(layout.free.bottom() - outcome::HEIGHT)
    } else {
        layout.free
    };
    screen.host.leave_free(ui, free);
    let mut controls = Controls::new(&screen.bindings, Some(Mode::Play));

    labels.show(ui, "You");
    if !run.is_over() && labels.layout.floors().contains(&run.state().cell.floor) {
        signposts::show(ui, &labels, run, &controls, |direction| orbit.relative(view, direction));
    }
    layout.toolbar(ui, Some(view), &mut controls);
    layout.hints(ui, &hints(&controls, run.dungeon().has_minotaur()));

    let panel = &mut ui.new_child(UiBuilder::new().max_rect(layout.panel));
    panel.spacing_mut().item_spacing = egui::Vec2::splat(5.0);
    cards::level(panel, &screen.game.open().title(), attempt);
    let slots = cards::times(panel, attempt, solution.answer());
    cards::buttons(panel, attempt, onward == Onward::NextLevel, &mut controls);
    let size = screen.shown.size();
    let sees_all =
        view == View::Exploded && Layout::of(*screen.viewpoint, size).floors().count() == size.floors() as usize;
    card(panel, panel.available_rect_before_wrap(), 9.0, |ui| {
        let chosen = &mut maps_chosen[usize::from(sees_all)];
        let mut maps = chosen.unwrap_or(!sees_all);
        if choose(ui, &mut maps, &[(false, "In this place"), (true, "Maps")]) {
            *chosen = Some(maps);
        }
        if !maps {
            return cards::pieces(ui, &screen.shown);
        }
        let (shown, traces, floor, facing) =
            (&*screen.shown, &*screen.traces, screen.viewpoint.floor, screen.eye.heading());
        Atlas { shown, traces, floor, state: labels.actors.state, facing, playback: None }
            .show(ui, &mut controls.asked);
    });
    fly_keys(ui, &labels, slots);
    if is_told {
        outcome::show(ui, layout.free, attempt, solution.guide(), (onward, gauges.escaped), &mut controls);
    }

    let cell_under = |point| labels.cell_under(point, size).filter(|_| !run.is_over());
    let walkable = |point| cell_under(point).filter(|&cell| run.way_to(cell).is_some_and(|moves| !moves.is_empty()));
    spotlight.set_if_neq(Spotlight(hover(ui, free).and_then(cell_under)));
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

/// Each key that is held lies in its slot, or is on its way there from the lantern.
fn fly_keys(ui: &Ui, labels: &Labels, slots: Vec<(Key, egui::Pos2)>) {
    let from = labels.on_screen(labels.actors.lantern.position, 0.6).unwrap_or(labels.eye.viewport.free.center());
    for (key, slot) in slots {
        let flown = labels.actors.gauges.keys[key.index()];
        let eased = flown * flown * flown;
        let at = from.lerp(slot, eased) - egui::vec2(0.0, 240.0 * flown * (1.0 - eased) * (1.0 - flown).sqrt());
        for (at, opacity) in [(slot, 0.3), (at, f32::from(flown > 0.0))] {
            paint_portrait(
                ui.painter(),
                Rect::from_center_size(at, egui::Vec2::splat(52.0)),
                Portrait::Bare(Tile::Key(key)),
                opacity,
            );
        }
    }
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
