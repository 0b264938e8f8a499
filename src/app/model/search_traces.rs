//! The paths and marks that a search puts on show.

use bevy::prelude::*;

use super::{Following, Mark, MarkStyle, Playback, Trace, TraceStyle, Traces};
use crate::app::base::{Phase, palette};

/// The way to the cell in hand is drawn only this far back.
const MOST_LEGS: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, trace_search.in_set(Phase::Present).run_if(not(resource_exists::<Following>)));
}

fn trace_search(playback: If<Res<Playback>>, mut traces: ResMut<Traces>) {
    traces.set_if_neq(traces_of(&playback).unwrap_or_default());
}

fn traces_of(playback: &Playback) -> Option<Traces> {
    let (study, search, mut shown) = (playback.study()?, playback.search()?, Traces::default());
    let way = |style, colour, step| Trace::new(style, colour, search.state(0).cell, search.way_to(step).into_iter());
    if let Some(step) = playback.pointed_step() {
        let mut trace = way(TraceStyle::Way, palette::TEXT, step);
        trace.legs.drain(..trace.legs.len().saturating_sub(MOST_LEGS));
        shown.paths.push(trace);
    } else if let Some(minute) = playback.minute_of_many() {
        let figure = |(cell, tile)| Mark::new(cell, MarkStyle::Figure(tile), palette::tile(tile));
        shown.marks.extend(search.whereabouts(minute).into_iter().map(figure));
    }
    if playback.showing.answer_hidden {
        return Some(shown);
    }
    shown.paths.extend(search.escape().map(|step| way(TraceStyle::Found, palette::ROUTE, step)));
    if playback.is_over() && study.explanation.minutes.is_none() {
        shown.marks.extend(Mark::rocks_to_dig(study.explanation.dig.as_deref().unwrap_or_default()));
        shown.marks.extend(
            study.explanation.shut_doors.iter().map(|&(cell, _)| Mark::fault(cell, Some("Stayed shut".into()))),
        );
    }
    Some(shown)
}
