//! The play screen: the scene, and the few things that float in its corners.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Rect, Ui};

use super::{
    arrival::Arrival,
    card::show_run,
    corner_buttons::{CORNER_HEIGHT, CORNER_WIDTH, corner_buttons},
    outcome::{EscapeFacts, onward_button, outcome_card, show_outcome},
    overlay::RunFacts,
    pointer::{PointedWay, use_pointer},
    sent::show_sent_run,
    signs::Signs,
};
use crate::{
    app::{
        labels::Labels,
        route::{Following, Strip, label_route, light_minute},
        scene::{SceneView, Spotlight},
        screens::hud::{
            ScreenHost, Timeline, corner_map, level_card, maze_slider, menu_button, mode_switch, toolbar, view_switch,
        },
        state::{Action, View},
        widgets::{Button, Controls, GAP},
    },
    dungeon::Cell,
    game::{Game, Mode, PlayRequest},
    say,
};

/// What the screen remembers from frame to frame, within one level.
#[derive(Default)]
pub(super) struct PlayMemory {
    revision: u64,
    /// The lowest that the card has reached. The scene keeps clear of that, so as not to shift when words go.
    card_bottom: f32,
    /// The boulder that is being dragged.
    held: Option<Cell>,
}

/// What the pointer tells the scene.
#[derive(SystemParam)]
pub(super) struct Pointing<'w> {
    spotlight: ResMut<'w, Spotlight>,
    way: ResMut<'w, PointedWay>,
}

pub(super) fn show_play(
    mut screen: ScreenHost,
    scene: SceneView,
    facts: Res<RunFacts>,
    review: Option<Res<Following>>,
    arrival: Option<Res<Arrival>>,
    mut pointing: Pointing,
    mut memory: Local<PlayMemory>,
) -> Result {
    let game = &screen.game;
    let Some(attempt) = &game.open().attempt else { return Ok(()) };
    let ui = &mut screen.host.open("play")?;
    let mut controls = Controls::new(&screen.bindings, Some(Mode::Play));
    let view = screen.viewpoint.view;
    let tube = screen.tube.get();

    let mut floating = vec![toolbar(ui, |ui| {
        menu_button(ui, &mut controls);
        if !game.is_only_played() {
            mode_switch(ui, Mode::Play, &mut controls);
            view_switch(ui, View::all_in(Mode::Play, false), Some(view), &mut controls);
        }
    })];
    let card = level_card(ui, &game.open().title(), screen.solution.status(), |ui| {
        let is_teaching = game.is_in_campaign() && game.shows_every_move();
        match review.as_ref().and_then(|review| review.other()?.sent.as_ref()) {
            Some(sent) => show_sent_run(ui, sent, &attempt.run, &mut controls),
            None => show_run(ui, attempt, &facts, is_teaching, &scene, &mut controls),
        }
        maze_slider(ui, &scene, tube, &mut controls);
    });
    floating.push(memory.card_at_its_tallest(card, scene.shown.revision()));
    let strip = match &review {
        Some(review) => Some(Strip::of(review, tube)),
        None => tube.map(Strip::under_tube),
    };
    // A review has the whole width, since no move is made in it.
    let room = ui.max_rect().shrink2(egui::vec2(if review.is_some() { GAP } else { CORNER_WIDTH }, GAP));
    let timeline = strip.as_ref().map(|strip| Timeline::new(ui, room, review.is_some(), |width| strip.height(width)));
    floating.extend(timeline.as_ref().map(|timeline| timeline.rect));
    let lowest = timeline.as_ref().map_or(ui.max_rect().bottom(), |timeline| timeline.rect.top() + GAP / 2.0);
    let map = corner_map(ui, &scene, card, lowest.min(ui.max_rect().bottom() - CORNER_HEIGHT), None);
    floating.extend(map);
    match timeline.as_ref().zip(review.as_deref()) {
        Some((timeline, review)) => review_buttons(ui, timeline, review, game, &mut controls),
        None => floating.extend(corner_buttons(ui, attempt, &facts, &mut controls)),
    }
    let lit = timeline
        .zip(strip)
        .and_then(|(timeline, strip)| timeline.show_strip(ui, &strip, &scene, &floating, &mut controls.asked));
    let signs = Signs::new(attempt, &facts, game, &controls, |pressed| scene.orbit.relative(view, pressed));
    if scene.hides_next_cell() {
        floating.extend(signs.show_line(ui, lowest, scene.plan.is_inside));
    }
    floating.extend(show_ending_card(ui, lowest, &screen, &scene, &facts, &mut controls));

    let pointer = use_pointer(ui, &scene, &floating, attempt, &mut memory.held);
    pointing.spotlight.set_if_neq(Spotlight(pointer.over));
    if let Some(arrival) = arrival {
        arrival.paint(ui, card);
    } else {
        let mut labels = Labels::over_scene(ui, &scene, &floating);
        labels.show_sections(&scene, pointer.over.filter(|_| pointer.is_resting));
        light_minute(&mut labels, &scene, tube, lit);
        if !scene.hides_next_cell() {
            signs.label_cells(&mut labels, &scene);
        }
        pointer.explain(&scene, &mut labels);
        labels.add_bearings(&scene, if attempt.history.is_some() { say::play::player() } else { say::common::you() });
        label_route(&mut labels, &scene, tube);
        if map.is_none() {
            labels.add_floor_in_view(&scene);
        }
        labels.paint();
    }

    screen.host.leave_free(ui, ui.max_rect(), &floating);
    pointer.apply(attempt, &mut pointing.way, &mut screen.commands);
    controls.apply(&mut screen.commands);
    Ok(())
}

fn review_buttons(ui: &mut Ui, timeline: &Timeline, review: &Following, game: &Game, controls: &mut Controls) {
    let mut right_end = timeline.right_end(ui);
    // A pasted route has a card of its own to leave by.
    if game.open().attempt.as_ref().is_some_and(|attempt| attempt.pasted.is_none()) {
        onward_button(&mut right_end, game.onward(), controls);
        controls.button(&mut right_end, Button::new("", say::common::close()), Action::Play(PlayRequest::Review));
    } else if review.other().is_some_and(|other| other.sent.is_some()) {
        let label = if game.examined_from() == Some(Mode::Edit) {
            say::common::back_to_editing()
        } else {
            say::common::close()
        };
        controls.button(&mut right_end, Button::new("", label), Action::Play(PlayRequest::Onward));
    }
    timeline.follow(ui, right_end, review, controls);
}

/// The card of an escape, a fate, a lost position or a pasted route. Returns what it covers.
fn show_ending_card(
    ui: &Ui,
    lowest: f32,
    screen: &ScreenHost,
    scene: &SceneView,
    facts: &RunFacts,
    controls: &mut Controls,
) -> Option<Rect> {
    let attempt = screen.game.open().attempt.as_ref()?;
    if attempt.reviewing {
        let diagnosis = facts.diagnosis.as_ref()?;
        return Some(outcome_card(ui, lowest, diagnosis.colour(), |ui| diagnosis.show(ui, controls)));
    }
    let gauges = scene.actors.gauges;
    // The lantern's leaving, and the scene of its being caught, come before their cards.
    let is_acted_out = gauges.escaped > 0.55 || gauges.doomed > 0.8;
    if attempt.run.is_over() && (scene.actors.is_moving() || !is_acted_out) {
        return None;
    }

    let escape = EscapeFacts {
        shortest: screen.solution.exit_distances().and_then(|exit_distances| exit_distances.verdict().minutes()),
        onward: screen.game.onward(),
        is_daily: screen.game.daily().is_some(),
        left: gauges.escaped,
    };
    show_outcome(ui, lowest, attempt, facts.undos_to_offer, escape, controls)
}

impl PlayMemory {
    fn card_at_its_tallest(&mut self, card: Rect, revision: u64) -> Rect {
        if self.revision != revision {
            *self = Self { revision, ..default() };
        }
        self.card_bottom = self.card_bottom.max(card.bottom());
        card.with_max_y(self.card_bottom)
    }
}
