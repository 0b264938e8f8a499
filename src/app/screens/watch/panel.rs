//! The watch screen: the panel, the timeline, and what is drawn over the water.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{compare, facts, inspect, timeline};
use crate::{
    app::{
        input::Action,
        library::Current,
        palette::*,
        playback::Playback,
        screens::Mode,
        solution::{Answer, Solution},
        stage::Stage,
        ui::{
            buttons::{Button, choose},
            chrome::{Chrome, Desk},
            controls::Controls,
            icon,
            labels::Labels,
            map::Atlas,
            widgets::{fitted, share, title, verdict},
        },
    },
    dungeon::Cell,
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
    mut desk: Desk,
    labels: Labels,
    mut playback: If<ResMut<Playback>>,
    (solution, current): (Res<Solution>, Res<Current>),
    mut memory: Local<Memory>,
) -> Result {
    let ui = &mut desk.stand.open("watch")?;
    let chrome = Chrome::new(ui.max_rect());
    let timeline_rect = chrome.hints.with_min_y(chrome.hints.bottom() - timeline::HEIGHT);
    let free = chrome.free.with_max_y(timeline_rect.top());
    desk.stand.leave_free(ui, free);
    labels.number_cells(ui, &playback);
    labels.show(ui, desk.stage.size(), "Start");

    let pointed = inspect::use_pointer(ui, free, &labels, desk.stage.level(), &mut memory.held);
    playback.hovered = pointed.hovered;
    pointed.steers.into_iter().for_each(|steer| desk.commands.trigger(steer));
    if let Some(level) = pointed.changed {
        desk.commands.queue(|world: &mut World| world.resource_mut::<Stage>().show(level));
    }
    inspect::tooltip(ui, &playback, &solution);

    let mut controls = Controls::new(&desk.bindings, Some(Mode::Watch));
    chrome.toolbar(ui, Some(desk.viewpoint.view), &mut controls);
    if let Some(at) = timeline::show(ui, timeline_rect, &playback, &mut controls) {
        playback.playing = false;
        playback.seek(at);
    }
    chrome.panel(ui, |ui| {
        let states = desk.stage.dungeon().map_or(1, |dungeon| dungeon.state_count());
        let answer =
            playback.states_studied().map_or(solution.answer(), |done| Answer::Searching(done as f32 / states as f32));
        summary(ui, &current.entry().title, &playback, answer, &mut controls);
        let mut tab = if playback.comparing { Tab::Compare } else { memory.tab };
        choose(ui, &mut tab, &[(Tab::Maps, "Maps"), (Tab::Facts, "Facts"), (Tab::Compare, "Compare")]);
        controls.asked.extend(((tab == Tab::Compare) != playback.comparing).then_some(Action::ToggleCompare));
        ui.add_space(4.0);
        let (stage, floor) = (&*desk.stage, desk.viewpoint.floor);
        match tab {
            Tab::Compare => return compare::show(ui, &playback, stage, floor, &mut controls.asked),
            Tab::Facts => facts::show(ui, &playback, &mut controls.asked),
            Tab::Maps => {
                let player = labels.lantern.state.map(|state| state.cell);
                Atlas {
                    stage,
                    traces: &desk.traces,
                    floor,
                    player,
                    facing: desk.eye.heading(),
                    playback: Some(&playback),
                }
                .show(ui, &mut controls.asked);
            }
        }
        memory.tab = tab;
    });
    controls.apply(&mut desk.commands);
    Ok(())
}

fn summary(ui: &mut Ui, name: &str, playback: &Playback, answer: Answer, controls: &mut Controls) {
    let showing = playback.showing;
    ui.spacing_mut().item_spacing = bevy_egui::egui::vec2(4.0, 4.0);
    title(ui, name);
    match answer {
        _ if showing.answer_hidden => fitted(ui, "How many minutes?".into(), 24.0, TEXT),
        answer => verdict(ui, answer),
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
