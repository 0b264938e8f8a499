//! The paths and marks that a search puts on show.

use std::sync::{Arc, Weak};

use bevy::prelude::*;

use super::playback::{Playback, Study, is_search_on_show};
use crate::{
    app::{
        engine::Phase,
        state::{Mark, MarkKind, PathOverlay, PathStyle, SceneOverlay, Solution},
    },
    itinerary::Itinerary,
    say,
    search::Exploration,
};

/// The way to the cell in hand is drawn only this far back.
const MOST_POINTED_STEPS: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, overlay_search.in_set(Phase::Present).run_if(is_search_on_show));
}

/// The routes that take too long to work out in every frame.
#[derive(Default)]
struct KeptRoutes {
    search: Weak<Exploration>,
    found: Option<PathOverlay>,
    shortest: Option<PathOverlay>,
}

fn overlay_search(
    playback: If<Res<Playback>>,
    solution: Res<Solution>,
    mut kept: Local<KeptRoutes>,
    mut overlay: ResMut<SceneOverlay>,
) {
    if solution.is_changed() {
        kept.shortest = None;
    }
    let search = playback.search().map(Arc::downgrade).unwrap_or_default();
    if !kept.search.ptr_eq(&search) {
        kept.search = search;
        kept.found = playback.found_route().map(|route| PathOverlay::new(PathStyle::Found, route));
        if playback.search().is_some_and(|search| search.dungeon().has_moving_parts()) {
            kept.found = kept.found.take().map(PathOverlay::untangled);
        }
    }
    let mut shown = pointed_out(&playback).unwrap_or_default();
    if !playback.showing.answer_hidden {
        shown.whole_route = match solution.exit_distances() {
            Some(exit_distances) if playback.lacks_route(exit_distances) => {
                Some(kept.shortest.get_or_insert_with(|| PathOverlay::shortest(exit_distances)).clone())
            }
            _ => kept.found.clone(),
        };
        shown.whole_route.take_if(|route| route.steps().is_empty());
        shown.paths.extend(shown.whole_route.clone());
        shown.marks.extend(why_trapped(&playback));
    }
    overlay.set_if_neq(shown);
}

fn pointed_out(playback: &Playback) -> Option<SceneOverlay> {
    let search = playback.search()?;
    let mut shown = SceneOverlay::default();
    if let Some(step) = playback.pointed_step() {
        let back: Vec<usize> = search.steps_back_from(step).take(MOST_POINTED_STEPS + 1).collect();
        let (&first, rest) = back.split_last()?;
        let moves = rest.iter().rev().map(|&step| search.visit(step).direction);
        let way = Itinerary::new(search.dungeon(), search.state(first), moves);
        shown.paths.push(PathOverlay::new(PathStyle::Pointed, way));
    } else if let Some(minute) = playback.minute_among_positions()
        && !playback.showing.water_hidden
    {
        // The search goes on over cells that are wet already, where no new water could show it.
        shown.marks.extend(search.cells_at(minute).into_iter().map(|cell| Mark::new(cell, MarkKind::Front)));
    }
    Some(shown)
}

fn why_trapped(playback: &Playback) -> Vec<Mark> {
    let trapped = playback.study().filter(|study| playback.is_over() && study.explanation.minutes.is_none());
    let Some(Study { explanation, .. }) = trapped else { return Vec::new() };
    let mut marks = Mark::rocks_to_dig(explanation.dig.as_deref().unwrap_or_default());
    for &(door, _) in &explanation.shut_doors {
        marks.push(Mark::labelled(door, MarkKind::Fault, say::marks::stayed_shut()));
    }
    marks
}
