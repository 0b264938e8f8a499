//! The play screen: what lies over the dungeon, the panel beside it, and the pointer on it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Ui, UiBuilder};

use super::{
    cards::{self, ButtonFacts},
    directions::{self, RouteChoice},
    outcome::{self, EscapeFacts},
    pasted::Diagnosis,
    signposts,
};
use crate::{
    app::{
        model::{Action, Excerpt, Piece, Solution, View},
        ui::{
            Atlas, Controls, Gesture, Labels, ScreenHost, ScreenLayout, card, choose, describe, gestures, hover,
            paint_portrait,
        },
        view::{Layout, Orbit, Portrait, Spotlight},
    },
    dungeon::{Cell, Direction, Key, Tile},
    game::{Attempt, Mode, Navigation, Notice, PlayRequest, Purpose},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tab {
    Pieces,
    Maps,
    Moves,
}

/// What takes a pass over the whole run to know, kept until the run or its solution changes.
#[derive(Default)]
pub(super) struct Findings {
    undos: Option<u32>,
    diagnosis: Option<Diagnosis>,
    /// A cell that was pointed at, and whether a click would walk toward it.
    pointed: Option<(Cell, bool)>,
}

pub(super) fn show_play(
    mut screen: ScreenHost,
    labels: Labels,
    (solution, orbit, mut spotlight): (Res<Solution>, Res<Orbit>, ResMut<Spotlight>),
    mut tabs_chosen: Local<[[Option<Tab>; 2]; 2]>,
    mut findings: Local<Findings>,
    mut route_choice: ResMut<RouteChoice>,
) -> Result {
    let Some(attempt) = &screen.game.open().attempt else { return Ok(()) };
    if screen.game.is_changed() || solution.is_changed() {
        let diagnosis =
            solution.guide().filter(|_| attempt.pasted.is_some()).map(|guide| Diagnosis::of(attempt, guide));
        *findings = Findings { undos: outcome::undos_to_offer(attempt, solution.guide()), diagnosis, pointed: None };
    }
    let ui = &mut screen.host.open("play")?;
    let layout = ScreenLayout::slim(ui.max_rect());
    let (run, view, gauges) = (&attempt.run, screen.viewpoint.view, labels.actors.gauges);
    // The lantern's leaving, and the scene of its being caught, come before their cards.
    let is_told = !labels.actors.is_moving() && (!run.is_over() || gauges.escaped > 0.55 || gauges.doomed > 0.8);
    let is_stopped = run.is_over() || attempt.pasted.is_some();
    let has_card = if is_stopped { is_told } else { findings.undos.is_some() };
    let free = if has_card { layout.free.with_max_y(layout.free.bottom() - outcome::HEIGHT) } else { layout.free };
    screen.host.leave_free(ui, free);
    let mut controls = Controls::new(&screen.bindings, Some(Mode::Play));

    let size = screen.shown.size();
    let on_route_card = hover(ui, free).and_then(|point| labels.excerpt_pictured_at(point));
    let cell_under = |point| labels.cell_under(point, size).filter(|_| !is_stopped && on_route_card.is_none());
    let pointed = hover(ui, free).and_then(cell_under);
    spotlight.set_if_neq(Spotlight(pointed));
    match pointed.and_then(|cell| screen.shown.pieces_at(cell, labels.actors.state).last()) {
        Some(Piece(tile, _)) if tile != Tile::Start => {
            let [name, brief, _] = describe(Portrait::Of(tile));
            layout.hints(ui, &[(vec![name.into()], brief), (controls.keys(&[Action::Help]), "for its rule")]);
        }
        _ if attempt.pasted.is_some() => {}
        _ => layout
            .hints(ui, &hints(&controls, attempt, screen.shown.is_dark(), view, labels.eye.surroundings.is_some())),
    }
    labels.show_bearings(ui);
    if !is_stopped && labels.layout.floors().contains(&run.state().cell.floor) {
        let next = solution.guide().and_then(|guide| guide.next_move(run.state())).map(|(way, _)| way);
        let hinted = next.filter(|_| attempt.hinted || attempt.route_shown);
        signposts::show(ui, &labels, run, (hinted, attempt.route_shown), &controls, |direction| {
            orbit.relative(view, direction)
        });
    }
    labels.show_notes(ui, "You");
    labels.offer_whole_route(ui, route_choice.keeps_whole);
    layout.toolbar(ui, Some(view), &mut controls);

    let panel = &mut ui.new_child(UiBuilder::new().max_rect(layout.panel));
    panel.spacing_mut().item_spacing = egui::Vec2::splat(5.0);
    cards::level(panel, &screen.game.open().title(), attempt);
    let slots = cards::times(panel, attempt, solution.answer());
    if attempt.pasted.is_none() {
        cards::buttons(panel, attempt, ButtonFacts::of(&screen.game), &mut controls);
    }
    let sees_all =
        view == View::Exploded && Layout::of(*screen.viewpoint, size).floors().count() == size.floors() as usize;
    card(panel, panel.available_rect_before_wrap(), 9.0, |ui| {
        let route = solution.guide().filter(|_| attempt.route_shown && !is_stopped);
        let chosen = &mut tabs_chosen[usize::from(sees_all)][usize::from(route.is_some())];
        let usual = if route.is_some() && run.dungeon().has_moving_parts() { Tab::Moves } else { Tab::Pieces };
        let mut tab = chosen.unwrap_or(if sees_all { usual } else { Tab::Maps });
        let tabs = [(Tab::Pieces, "Pieces"), (Tab::Maps, "Maps"), (Tab::Moves, "Moves")];
        if choose(ui, &mut tab, &tabs[..2 + usize::from(route.is_some())]) {
            *chosen = Some(tab);
        }
        let (shown, traces, floor, facing) =
            (&*screen.shown, &*screen.traces, screen.viewpoint.floor, screen.eye.heading());
        let mut pointed = None;
        match tab {
            Tab::Pieces => cards::pieces(ui, shown),
            Tab::Maps => Atlas { shown, traces, floor, state: labels.actors.state, facing, playback: None }
                .show(ui, &mut controls.asked),
            Tab::Moves => route.into_iter().for_each(|guide| {
                pointed = directions::show(ui, guide, run.state(), route_choice.excerpt().bold_stretch())
            }),
        }
        route_choice.set_if_neq(RouteChoice { pointed: pointed.or(on_route_card), ..*route_choice });
    });
    fly_keys(ui, &labels, slots);
    if let Some(diagnosis) = findings.diagnosis.as_ref().filter(|_| is_told) {
        outcome::card(ui, layout.free, diagnosis.colour(), |ui| diagnosis.show(ui, &mut controls));
    } else if is_told && attempt.pasted.is_none() {
        let facts =
            EscapeFacts { onward: screen.game.onward(), is_daily: screen.game.daily().is_some(), left: gauges.escaped };
        outcome::show(ui, layout.free, attempt, solution.guide(), findings.undos, facts, &mut controls);
    }

    if findings.pointed.map(|(cell, _)| cell) != pointed {
        findings.pointed = pointed.map(|cell| (cell, attempt.way_to(cell).is_some_and(|moves| !moves.is_empty())));
    }
    if matches!(findings.pointed, Some((_, true))) || on_route_card == Some(Excerpt::Whole) {
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    for gesture in gestures(ui, "scene", free) {
        match gesture {
            Gesture::Release(grip) if !grip.dragged && on_route_card == Some(Excerpt::Whole) => {
                route_choice.keeps_whole ^= true
            }
            Gesture::Release(grip) if !grip.dragged => {
                let is_elsewhere = |&cell: &Cell| {
                    cell != run.state().cell && screen.shown.in_the_light().grid.tile(cell) != Tile::Rock
                };
                let Some(cell) = cell_under(grip.at).filter(is_elsewhere) else { continue };
                match attempt.way_to(cell).map(|moves| moves.len()) {
                    None => screen.commands.trigger(Notice::info(
                        "No open way leads there on this floor, or over ground you have been on.",
                    )),
                    Some(0) => screen.commands.trigger(Notice::info("The first step that way would be fatal.")),
                    Some(_) => controls.asked.push(Action::Play(PlayRequest::WalkTo(cell))),
                }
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

fn hints(
    controls: &Controls,
    attempt: &Attempt,
    is_dark: bool,
    view: View,
    is_cut: bool,
) -> Vec<(Vec<String>, &'static str)> {
    use Direction::*;
    let keys = |actions: &[Action]| controls.keys(actions);
    let mut hints = vec![
        (
            keys(&[North, West, South, East].map(PlayRequest::Move).map(Action::Play)),
            if view == View::FirstPerson { "move, as you face" } else { "move" },
        ),
        (keys(&[Action::Play(PlayRequest::Move(Up))]), "up"),
        (keys(&[Action::Play(PlayRequest::Move(Down))]), "down"),
        (keys(&[Action::TurnLeft, Action::TurnRight]), if controls.is_on_pad() { "turn" } else { "or drag to turn" }),
        (Vec::from_iter((!controls.is_on_pad()).then(|| "Click".into())), "walk"),
        (keys(&[Action::FloorBelow, Action::FloorAbove]), "look at a floor"),
    ];
    let (place, words) = if is_cut { (3, "show the rest of these floors") } else { (hints.len(), "frame") };
    hints.insert(place, (keys(&[Action::Frame]), words));
    let (can_wait, is_playtest) = (attempt.run.dungeon().has_minotaur(), attempt.purpose == Purpose::Playtest);
    hints
        .splice(3..3, is_playtest.then(|| (keys(&[Action::Go(Navigation::Switch(Mode::Edit))]), "back to the editor")));
    hints.splice(3..3, can_wait.then(|| (keys(&[Action::Play(PlayRequest::Move(Wait))]), "wait")));
    hints.splice(3..3, (is_dark && view != View::Whole).then(|| (vec!["• • •".into()], "leads on, unseen")));
    hints
}
