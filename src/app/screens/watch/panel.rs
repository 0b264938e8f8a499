//! The watch screen: the panel, the timeline, and what is drawn over the water.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{compare, facts, inspect, timeline};
use crate::{
    app::{
        base::palette::*,
        model::{Action, Answer, Playback, Solution},
        ui::{Atlas, Button, Controls, Labels, ScreenHost, ScreenLayout, choose, fitted, icon, share, title, verdict},
    },
    dungeon::Cell,
    game::{Mode, Request},
    search::StateSpace,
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
    let timeline_rect = layout.hints.with_min_y(layout.hints.bottom() - timeline::HEIGHT);
    let free = layout.free.with_max_y(timeline_rect.top());
    screen.host.leave_free(ui, free);
    labels.number_cells(ui, &playback);
    labels.show(ui, playback.lantern_name());

    let pointed = inspect::use_pointer(ui, free, &labels, screen.shown.level(), &mut memory.held);
    let mut controls = Controls::new(&screen.bindings, Some(Mode::Watch));
    controls.asked.extend((pointed.hovered != playback.hovered).then_some(Action::Hover(pointed.hovered)));
    controls.requests.extend(pointed.changed.map(Request::WhatIf));
    pointed.steers.into_iter().for_each(|steer| screen.commands.trigger(steer));
    inspect::tooltip(ui, &playback, &solution);

    layout.toolbar(ui, Some(screen.viewpoint.view), &mut controls);
    let scrubbed = timeline::show(ui, timeline_rect, &playback, &mut controls);
    controls.asked.extend(scrubbed.map(|at| Action::Seek(at as u32)));
    layout.panel(ui, |ui| {
        let states = screen.shown.dungeon().map_or(1, StateSpace::most_in);
        let answer =
            playback.states_studied().map_or(solution.answer(), |done| Answer::Searching(done as f32 / states as f32));
        summary(ui, &screen.game.open().title(), &playback, answer, &mut controls);
        let mut tab = if playback.comparing { Tab::Compare } else { memory.tab };
        choose(ui, &mut tab, &[(Tab::Maps, "Maps"), (Tab::Facts, "Facts"), (Tab::Compare, "Compare")]);
        controls.asked.extend(((tab == Tab::Compare) != playback.comparing).then_some(Action::ToggleCompare));
        ui.add_space(4.0);
        let (shown, floor) = (&*screen.shown, screen.viewpoint.floor);
        match tab {
            Tab::Compare => return compare::show(ui, &playback, shown, floor, &mut controls.asked),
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
    ui.horizontal(|ui| {
        let width = share(ui, 2);
        controls.button(
            ui,
            Button::new(icon::HASH, "Numbers").lit(showing.numbers, ROUTE).width(width),
            Action::ToggleNumbers,
        );
        controls.button(
            ui,
            Button::new(icon::GIT_FORK, "All routes").lit(showing.all_routes, ALL_ROUTES).width(width),
            Action::ToggleAllRoutes,
        );
    });
    ui.horizontal(|ui| {
        let width = share(ui, 2);
        controls.button(
            ui,
            Button::new(icon::EYE_SLASH, "Hide answer").lit(showing.answer_hidden, PLAYER).width(width),
            Action::ToggleAnswer,
        );
        controls.button(ui, Button::new(icon::EXPORT, "Export…").width(width), Action::ExportPicture);
    });
    ui.add_space(4.0);
}
