//! The watch screen: the panel, the timeline, and what is drawn over the water.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{compare, facts, inspect, timeline};
use crate::{
    app::{
        base::palette::*,
        model::{Action, Answer, Playback, Solution},
        ui::{
            Atlas, Button, Controls, Labels, ScreenHost, ScreenLayout, choose, fitted, paint_race, share, title,
            verdict,
        },
    },
    dungeon::Cell,
    game::{Mode, Request},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Maps,
    Facts,
    Compare,
}

#[derive(Default)]
pub(super) struct Memory {
    tab: Tab,
    held: Option<Cell>,
}

pub(super) fn show_watch(
    mut screen: ScreenHost,
    labels: Labels,
    playback: If<Res<Playback>>,
    solution: Res<Solution>,
    mut memory: Local<Memory>,
) -> Result {
    let ui = &mut screen.host.open("watch")?;
    let layout = ScreenLayout::new(ui.max_rect());
    let timeline_rect = layout.hints.with_min_y(layout.hints.bottom() - timeline::height(&playback));
    let free = layout.free.with_max_y(timeline_rect.top());
    screen.host.leave_free(ui, free);
    let mut controls = Controls::new(&screen.bindings, Some(Mode::Watch));
    let is_racing = playback.showing.racing;
    if is_racing {
        screen.host.cover_scene();
        ui.painter().rect_filled(ui.max_rect().expand(2.0), 0, WELL);
        paint_race(ui, free.shrink(6.0), &playback, &screen.shown, screen.viewpoint.floor);
    } else {
        labels.number_cells(ui, &playback);
        labels.show(ui, playback.lantern_name());
        let pointed = inspect::use_pointer(ui, free, &labels, screen.shown.level(), &mut memory.held);
        controls.asked.extend((pointed.hovered != playback.hovered).then_some(Action::Hover(pointed.hovered)));
        controls.requests.extend(pointed.changed.map(Request::WhatIf));
        pointed.steers.into_iter().for_each(|steer| screen.commands.trigger(steer));
        inspect::tooltip(ui, layout.panel, &playback, &solution);
    }

    layout.toolbar(ui, Some(screen.viewpoint.view).filter(|_| !is_racing), &mut controls);
    let scrubbed = timeline::show(ui, timeline_rect, &playback, &mut controls);
    controls.asked.extend(scrubbed.map(|at| Action::Seek(at as u32)));
    layout.panel(ui, |ui| {
        summary(ui, &screen.game.open().title(), &playback, solution.answer(), &mut controls);
        let mut tab = if playback.comparing { Tab::Compare } else { memory.tab };
        choose(ui, &mut tab, &[(Tab::Maps, "Maps"), (Tab::Facts, "Facts"), (Tab::Compare, "Compare")]);
        controls.asked.extend(((tab == Tab::Compare) != playback.comparing).then_some(Action::ToggleCompare));
        ui.add_space(4.0);
        let (shown, floor) = (&*screen.shown, screen.viewpoint.floor);
        match tab {
            Tab::Compare => return compare::show(ui, &playback, &mut controls),
            Tab::Facts => facts::show(ui, &playback, &mut controls.asked),
            Tab::Maps => {
                let state = labels.actors.state;
                Atlas {
                    shown,
                    traces: &screen.traces,
                    floor,
                    state,
                    facing: screen.eye.heading(),
                    playback: Some(&playback),
                }
                .show(ui, &mut controls.asked);
            }
        }
        memory.tab = tab;
    });
    controls.apply(&mut screen.commands);
    Ok(())
}

fn summary(ui: &mut Ui, name: &str, playback: &Playback, answer: Answer, controls: &mut Controls) {
    let showing = playback.showing;
    ui.spacing_mut().item_spacing = bevy_egui::egui::vec2(4.0, 4.0);
    title(ui, name);
    match answer {
        _ if showing.answer_hidden => fitted(ui, "How many minutes?".into(), 24.0, TEXT),
        answer => verdict(ui, answer, 24.0),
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
