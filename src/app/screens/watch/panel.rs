//! The watch screen: the scene, the card with the verdict, and the timeline of the search or of the route.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, UiBuilder};

use super::{compare, facts, inspect, menu, plot, story};
use crate::{
    app::{
        art::palette::{DANGER, TEXT, WELL, along_route, water},
        flood::{Playback, number_cells, paint_race},
        labels::Labels,
        route::{Following, Strip, label_route, light_minute},
        scene::SceneView,
        screens::hud::{
            ScreenHost, Timeline, corner_map, level_card, maze_slider, menu_button, mode_switch, round_button,
            steer_camera, toolbar, view_switch,
        },
        state::{Action, SearchStatus, View},
        widgets::{Button, Controls, GAP, bold, card, fitted, hover, icon, text},
    },
    dungeon::Cell,
    game::{Mode, Request},
    say,
};

#[derive(Default)]
pub(super) struct Memory {
    shows_facts: bool,
    /// The start or the exit that is being dragged.
    held: Option<Cell>,
}

pub(super) fn show_watch(
    mut screen: ScreenHost,
    scene: SceneView,
    playback: If<Res<Playback>>,
    following: Option<Res<Following>>,
    mut memory: Local<Memory>,
) -> Result {
    let ui = &mut screen.host.open("watch")?;
    let mut controls = Controls::new(&screen.bindings, Some(Mode::Watch));
    let following = following.as_deref();
    let is_racing = playback.showing.racing;
    let tube = screen.tube.get().filter(|_| !is_racing);
    if is_racing {
        ui.painter().rect_filled(ui.max_rect().expand(2.0), 0, WELL);
    } else if following.is_none() {
        number_cells(ui, &scene, &playback);
    }

    let corner = toolbar(ui, |ui| {
        if following.and_then(story::way_back).is_some() {
            round_button(ui, icon::ARROW_LEFT, say::common::back(), &mut controls);
        } else {
            menu_button(ui, &mut controls);
        }
        mode_switch(ui, Mode::Watch, &mut controls);
        let views = View::all_in(Mode::Watch, following.is_some());
        view_switch(ui, views, (!is_racing).then_some(screen.viewpoint.view), &mut controls);
    });
    let status = if playback.showing.answer_hidden { SearchStatus::Hidden } else { screen.solution.status() };
    let mut listed_piece = None;
    let card = level_card(ui, &screen.game.open().title(), status, |ui| {
        match screen.game.open().claimed_answer() {
            Some(-1) => fitted(ui, say::watch::your_program_is_trapped().into(), 17.0, DANGER),
            Some(answer) => fitted(ui, say::watch::your_program(answer), 17.0, DANGER),
            None => {}
        }
        match following {
            Some(following) => listed_piece = story::tell(ui, following, &playback, &mut controls),
            None => facts::headline(ui, &playback),
        }
        maze_slider(ui, &scene, tube, &mut controls);
    });
    let strip = match following {
        Some(following) => Some(Strip::of(following, tube)),
        None => tube.filter(|_| !playback.showing.by_step).map(Strip::under_tube),
    };
    let height = |width| strip.as_ref().map_or(plot::height(&playback), |strip| strip.height(width));
    let timeline = Timeline::new(ui, ui.max_rect().shrink(GAP), true, height);
    let mut floating = vec![corner, card, timeline.rect];
    show_buttons(ui, &timeline, &playback, following, &mut memory.shows_facts, &mut controls);
    let under_card = Rect::from_x_y_ranges(card.x_range(), card.bottom() + 8.0..=timeline.rect.top() - 8.0);
    let side_card = show_side_card(ui, under_card, &playback, memory.shows_facts, &mut controls);
    let map = || corner_map(ui, &scene, card, timeline.rect.top(), following.is_none().then(|| playback.map_layer()));
    floating.extend(side_card.or_else(map));
    let lit = show_plot(ui, &timeline, strip.as_ref(), &playback, &scene, &floating, &mut controls);

    if is_racing {
        let room = Rect::from_x_y_ranges(ui.max_rect().left()..=card.left(), corner.bottom()..=timeline.rect.top());
        paint_race(ui, room.shrink(8.0), &playback, &screen.shown, screen.viewpoint.floor);
        screen.host.cover_scene_with(ui, &floating);
    } else {
        let mut labels = Labels::over_scene(ui, &scene, &floating);
        light_minute(&mut labels, &scene, tube, lit);
        if let Some(following) = following {
            let pointed = hover(ui, ui.max_rect(), &floating).and_then(|pointer| scene.cell_under(pointer));
            labels.show_sections(&scene, pointed.filter(|_| !following.playing));
            if let Some(cell) = pointed.or(listed_piece) {
                story::label_piece(&mut labels, &scene, following, cell);
            }
            steer_camera(ui, ui.max_rect(), &floating, &mut screen.commands);
        } else {
            let pointed = inspect::use_pointer(ui, &floating, &scene, screen.shown.level(), &mut memory.held);
            if pointed.hovered != playback.hovered {
                controls.asked.push(Action::Hover(pointed.hovered));
            }
            controls.requests.extend(pointed.changed.map(|level| Request::WhatIf(Some(level))));
            for steer in pointed.steers {
                screen.commands.trigger(steer);
            }
            inspect::tooltip(
                ui,
                timeline.rect.left_top(),
                &playback,
                &screen.solution,
                scene.overlay.whole_route.as_ref(),
            );
        }
        labels.add_bearings(&scene, if following.is_some() { say::common::you() } else { playback.lantern_name() });
        label_route(&mut labels, &scene, tube);
        labels.add_floor_in_view(&scene);
        labels.paint();
        screen.host.leave_free(ui, ui.max_rect(), &floating);
    }
    controls.apply(&mut screen.commands);
    Ok(())
}

fn show_buttons(
    ui: &mut Ui,
    timeline: &Timeline,
    playback: &Playback,
    following: Option<&Following>,
    shows_facts: &mut bool,
    controls: &mut Controls,
) {
    let mut right_end = timeline.right_end(ui);
    menu::show(&mut right_end, playback, following.is_some(), shows_facts, controls);
    if let Some(following) = following {
        return timeline.follow(ui, right_end, following, controls);
    }
    if !playback.showing.answer_hidden && playback.search().is_some_and(|search| search.escape().is_some()) {
        controls.button(&mut right_end, Button::new("", say::common::follow_the_route()), Action::Follow);
    }
    let mut rest = timeline.transport(ui, right_end, playback.playing, playback.speed, controls);
    rest.label(text(playback.moment(), bold(14.0), TEXT));
}

/// The table of the four searches, or the facts. Returns what it covers.
fn show_side_card(
    ui: &mut Ui,
    room: Rect,
    playback: &Playback,
    shows_facts: bool,
    controls: &mut Controls,
) -> Option<Rect> {
    const TALLEST: f32 = 232.0;
    let place = room.with_max_y(room.bottom().min(room.top() + TALLEST));
    if playback.comparing {
        card(ui, place, 12.0, |ui| compare::show(ui, playback, controls));
    } else if shows_facts {
        card(ui, place, 12.0, |ui| facts::show(ui, playback, &mut controls.asked));
    } else {
        return None;
    }
    Some(place)
}

/// Under a tube, the search's plot gives way to the route's strip as the route draws itself. Returns the minute that is
/// pointed at.
fn show_plot(
    ui: &mut Ui,
    timeline: &Timeline,
    strip: Option<&Strip>,
    playback: &Playback,
    scene: &SceneView,
    floating: &[Rect],
    controls: &mut Controls,
) -> Option<usize> {
    let drawn = if scene.plan.shows_search { scene.tube_drawn() } else { 1.0 };
    let strip = strip.filter(|_| drawn > 0.0);
    let edge = timeline.plot.lerp_inside([if strip.is_some() { 1.0 - drawn } else { 1.0 }, 0.0]).x;
    let mut part = |clip: Rect| {
        let mut part = ui.new_child(UiBuilder::new());
        part.set_clip_rect(clip);
        part
    };
    if scene.plan.shows_search {
        let whole = part(timeline.rect);
        let colour_at = if scene.plan.draws_air { along_route } else { water };
        controls.asked.extend(plot::show(&whole, timeline.plot, edge, playback, colour_at));
    }
    let right = part(timeline.rect.with_min_x(edge));
    timeline.show_strip(&right, strip?, scene, floating, &mut controls.asked)
}
