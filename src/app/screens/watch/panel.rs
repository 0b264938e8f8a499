//! The watch screen: the panel, the timeline, and what is drawn over the water.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{compare, facts, inspect, timeline};
use crate::{
    app::{
        art::palette::*,
        flood::{Playback, paint_over_water, paint_race},
        labels::Labels,
        maps::Minimap,
        route::{label_route, show_verdict},
        scene::SceneView,
        screens::hud::{PanelLayout, ScreenHost},
        state::{Action, SearchStatus},
        widgets::{Button, Controls, choose, fitted, share, title},
    },
    dungeon::Cell,
    game::{Mode, Request, Screen},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum WatchTab {
    #[default]
    Maps,
    Facts,
    Compare,
}

#[derive(Default)]
pub(super) struct Memory {
    tab: WatchTab,
    held: Option<Cell>,
}

pub(super) fn show_watch(
    mut screen: ScreenHost,
    scene: SceneView,
    playback: If<Res<Playback>>,

    mut memory: Local<Memory>,
) -> Result {
    let ui = &mut screen.host.open("watch")?;
    let layout = PanelLayout::new(ui.max_rect());
    let timeline_rect = layout.bottom_strip.with_min_y(layout.bottom_strip.bottom() - timeline::height(&playback));
    let free = layout.free.with_max_y(timeline_rect.top());
    screen.host.leave_free(ui, free, &[]);
    let mut controls = Controls::new(&screen.bindings, Some(Mode::Watch));
    let is_racing = playback.showing.racing;
    if is_racing {
        screen.host.cover_scene();
        ui.painter().rect_filled(ui.max_rect().expand(2.0), 0, WELL);
        paint_race(ui, free.shrink(6.0), &playback, &screen.shown, screen.viewpoint.floor);
    } else {
        paint_over_water(ui, &scene, &playback);
        let mut labels = Labels::over_scene(ui, &scene, &[]);
        labels.add_bearings(&scene, playback.lantern_name());
        label_route(&mut labels, &scene);
        labels.add_floor_in_view(&scene);
        labels.paint();
        let pointed = inspect::use_pointer(ui, free, &scene, screen.shown.level(), &mut memory.held);
        if pointed.hovered != playback.hovered {
            controls.asked.push(Action::Hover(pointed.hovered));
        }
        controls.requests.extend(pointed.changed.map(Request::WhatIf));
        for steer in pointed.steers {
            screen.commands.trigger(steer);
        }
        inspect::tooltip(ui, layout.panel, &playback, &screen.solution);
    }

    layout.toolbar(ui, Screen::Watch, (!is_racing).then_some(screen.viewpoint.view), &mut controls);
    let scrubbed = timeline::show(ui, timeline_rect, &playback, &mut controls);
    controls.asked.extend(scrubbed.map(|at| Action::Seek(at as u32)));
    layout.panel(ui, |ui| {
        summary(ui, &screen.game.open().title(), &playback, screen.solution.status(), &mut controls);
        let mut tab = if playback.comparing { WatchTab::Compare } else { memory.tab };
        choose(ui, &mut tab, &[(WatchTab::Maps, "Maps"), (WatchTab::Facts, "Facts"), (WatchTab::Compare, "Compare")]);
        if (tab == WatchTab::Compare) != playback.comparing {
            controls.asked.push(Action::ToggleCompare);
        }
        ui.add_space(4.0);

        match tab {
            WatchTab::Compare => return compare::show(ui, &playback, &mut controls),
            WatchTab::Facts => facts::show(ui, &playback, &mut controls.asked),
            WatchTab::Maps => {
                Minimap { water: Some(playback.map_layer()), ..Minimap::of(&scene) }.show(ui, &mut controls.asked)
            }
        }
        memory.tab = tab;
    });
    controls.apply(&mut screen.commands);
    Ok(())
}

fn summary(ui: &mut Ui, name: &str, playback: &Playback, answer: SearchStatus, controls: &mut Controls) {
    let showing = playback.showing;
    ui.spacing_mut().item_spacing = bevy_egui::egui::vec2(4.0, 4.0);
    title(ui, name);
    match answer {
        _ if showing.answer_hidden => fitted(ui, "How many minutes?".into(), 24.0, TEXT),
        answer => show_verdict(ui, answer, 24.0),
    }
    facts::headline(ui, playback);
    let buttons = [
        ("Follow route", false, Action::Follow),
        ("Present", false, Action::TogglePresenting),
        ("Numbers", showing.numbers, Action::ToggleNumbers),
        ("All routes", showing.all_routes, Action::ToggleAllRoutes),
        ("Water", !showing.water_hidden, Action::ToggleWater),
        ("Hide answer", showing.answer_hidden, Action::ToggleAnswer),
        ("Export…", false, Action::Export),
    ];
    // A low window has room for only four of them while the searches are compared.
    let is_cramped = playback.comparing && ui.max_rect().height() < 520.0;
    let kept = |&(.., action): &(_, _, Action)| {
        !is_cramped
            || matches!(action, Action::Follow | Action::TogglePresenting | Action::ToggleNumbers | Action::Export)
    };
    for line in Vec::from_iter(buttons.into_iter().filter(kept)).chunks(2) {
        ui.horizontal(|ui| {
            let width = share(ui, line.len() as u8);
            for &(label, is_lit, action) in line {
                controls.button(ui, Button::new("", label).lit(is_lit, ROUTE).height(25.0).width(width), action);
            }
        });
    }
    ui.add_space(4.0);
}
