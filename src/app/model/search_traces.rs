//! The paths and marks that a search puts on show.

use std::sync::{Arc, Weak};

use bevy::prelude::*;

use super::{Following, Mark, MarkStyle, Playback, Solution, Trace, TraceStyle, Traces};
use crate::{
    app::base::{Phase, palette},
    search::Exploration,
};

/// The way to the cell in hand is drawn only this far back.
const MOST_POINTED_LEGS: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, trace_search.in_set(Phase::Present).run_if(not(resource_exists::<Following>)));
}

/// The route of a search, which takes too long to walk back in every frame.
#[derive(Default)]
struct FoundRoute(Weak<Exploration>, Option<Trace>);

impl FoundRoute {
    fn of(&mut self, search: &Arc<Exploration>) -> Option<&Trace> {
        if !self.0.ptr_eq(&Arc::downgrade(search)) {
            let trace = |exit| Trace::new(TraceStyle::Found, palette::ROUTE, search.state(0).cell, search.way_to(exit));
            *self = Self(Arc::downgrade(search), search.escape().map(trace));
        }
        self.1.as_ref()
    }
}

fn trace_search(
    (playback, solution): (If<Res<Playback>>, Res<Solution>),
    (mut found, mut shortest): (Local<FoundRoute>, Local<Option<Trace>>),
    mut traces: ResMut<Traces>,
) {
    shortest.take_if(|_| solution.is_changed());
    let mut shown = pointed_out(&playback).unwrap_or_default();
    if !playback.showing.answer_hidden {
        let guide = solution.guide().filter(|guide| playback.lacks_route(guide));
        shown.paths.extend(guide.map(|guide| {
            shortest.get_or_insert_with(|| Trace::shortest_route(guide, guide.dungeon().start())).clone()
        }));
        shown.paths.extend(playback.search().and_then(|search| found.of(search)).cloned());
        shown.marks.extend(why_trapped(&playback).into_iter().flatten());
    }
    traces.set_if_neq(shown);
}

fn pointed_out(playback: &Playback) -> Option<Traces> {
    let (search, mut shown) = (playback.search()?, Traces::default());
    if let Some(step) = playback.pointed_step() {
        let back = Vec::from_iter(search.steps_back_from(step).take(MOST_POINTED_LEGS + 1));
        let (&first, rest) = back.split_last()?;
        let moves = rest.iter().rev().map(|&step| (search.visit(step).direction, search.state(step)));
        shown.paths.push(Trace::new(TraceStyle::Way, palette::TEXT, search.state(first).cell, moves));
    } else if let Some(minute) = playback.minute_of_many() {
        let figure = |(cell, tile)| Mark::new(cell, MarkStyle::Figure(tile), palette::tile(tile));
        shown.marks.extend(search.whereabouts(minute).into_iter().map(figure));
    }
    Some(shown)
}

fn why_trapped(playback: &Playback) -> Option<impl Iterator<Item = Mark>> {
    let found =
        &playback.study().filter(|study| playback.is_over() && study.explanation.minutes.is_none())?.explanation;
    let doors = found.shut_doors.iter().map(|&(cell, _)| Mark::fault(cell, Some("Stayed shut".into())));
    Some(Mark::rocks_to_dig(found.dig.as_deref().unwrap_or_default()).chain(doors))
}
