//! Scrubbing through the shortest route, or through the moves that get a player stuck, and playing on from there.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Ui};

use super::insight::Insight;
use crate::{
    app::{
        base::palette::{DANGER, MUTED, ROUTE, TEXT},
        model::{Action, Excerpt, Moment, Solution, Trace, TraceStyle},
        ui::{Button, Controls, card, icon, regular, strip, text},
        view::Actors,
    },
    dungeon::{Direction, Dungeon, State},
    search::{Finding, Guide},
};

pub(super) const HEIGHT: f32 = 40.0;
const MOST_MINUTES: usize = 50_000;

#[derive(Resource, Default)]
pub(super) struct Scrub {
    /// Each move, with the state that it leads to.
    way: Vec<(Direction, State)>,
    /// The moves to a dead end, while they are followed in place of the route.
    dead_end: Option<Vec<Direction>>,
    minute: usize,
    /// The minute that the scene shows.
    posed: usize,
}

impl Scrub {
    fn along(guide: &Guide, dead_end: Option<Vec<Direction>>) -> Self {
        let (dungeon, mut state) = (guide.dungeon(), guide.dungeon().start());
        let Some(moves) = &dead_end else {
            return Self { way: guide.route(state).take(MOST_MINUTES).collect(), ..default() };
        };
        let make = |&direction: &Direction| {
            state = dungeon.step(state, direction).ok()?;
            Some((direction, state))
        };
        let way: Vec<_> = moves.iter().map_while(make).collect();
        Self { minute: way.len(), way, dead_end, posed: 0 }
    }

    pub fn seek(&mut self, minute: usize) {
        self.minute = minute.min(self.way.len());
    }

    pub fn step(&mut self, by: i32) {
        self.seek(self.minute.saturating_add_signed(by as isize));
    }

    pub fn minute(&self) -> usize {
        self.minute
    }

    fn state_at(&self, dungeon: &Dungeon, minute: usize) -> State {
        minute.checked_sub(1).map_or(dungeon.start(), |last| self.way[last].1)
    }

    pub fn state(&self, dungeon: &Dungeon) -> State {
        self.state_at(dungeon, self.minute)
    }

    /// The way on from this minute, or all the way to the dead end.
    pub fn traces(&self, guide: &Guide) -> Vec<Trace> {
        let dungeon = guide.dungeon();
        match self.dead_end {
            Some(_) => vec![Trace::new(TraceStyle::Route, DANGER, dungeon.start().cell, self.way.iter().copied())],
            None => {
                let mut parts = Trace::route_ahead(guide, self.state(dungeon), usize::MAX);
                Excerpt::Whole.style(&mut parts);
                parts
            }
        }
    }
}

pub(super) fn follow_route(
    mut scrub: ResMut<Scrub>,
    (solution, insight): (Res<Solution>, Res<Insight>),
    mut actors: ResMut<Actors>,
    mut commands: Commands,
) {
    let dead_end = if let Some(Finding::Stuck { moves, .. }) = insight.pinned() { Some(moves) } else { None };
    if solution.is_changed() || scrub.dead_end.as_ref() != dead_end {
        // An edit has put everything back already.
        let posed = if solution.is_changed() { 0 } else { usize::MAX };
        *scrub =
            solution.guide().map_or_else(default, |guide| Scrub { posed, ..Scrub::along(guide, dead_end.cloned()) });
    }
    let Some(dungeon) = solution.guide().map(Guide::dungeon).filter(|_| scrub.posed != scrub.minute) else { return };
    let step = scrub.minute.checked_sub(1).filter(|&before| before == scrub.posed);
    let state = scrub.state_at(dungeon, step.unwrap_or(scrub.minute));
    actors.pose(dungeon, Moment { state, moving: None, is_one_of_many: false });
    step.into_iter().for_each(|minute| actors.make_move(dungeon, state, scrub.way[minute].0));
    commands.trigger(Action::ShowFloor(scrub.state(dungeon).cell.floor));
    scrub.posed = scrub.minute;
}

/// Another mode puts the pieces where it wants them.
pub(super) fn rewind(mut scrub: ResMut<Scrub>) {
    if scrub.minute > 0 {
        (scrub.minute, scrub.posed) = (0, 0);
    }
}

pub(super) fn show(ui: &mut Ui, rect: Rect, scrub: &Scrub, controls: &mut Controls) {
    let (narrow, last) = (rect.width() < 700.0, scrub.way.len());
    card(ui, rect, 5.0, |ui| {
        let right = &mut strip(ui, ui.max_rect(), true);
        controls.button(
            right,
            Button::new(icon::CROSSHAIR, "Play from the cursor").icon_only(narrow),
            Action::PlayFromCursor,
        );
        let from_minute = Button::new(icon::PLAY, "Play from this minute").icon_only(rect.width() < 820.0);
        controls.button_if(
            right,
            scrub.minute > 0 && (scrub.minute < last || scrub.dead_end.is_some()),
            from_minute,
            Action::PlayFromMinute,
        );

        let left = &mut strip(ui, ui.max_rect().with_max_x(right.min_rect().left() - 8.0), false);
        let (name, colour) = if scrub.dead_end.is_some() { ("Dead end", DANGER) } else { ("Route", ROUTE) };
        left.add_space(5.0);
        left.label(text(name, regular(12.5), if last > 0 { colour } else { MUTED }));
        for (glyph, label, by, possible) in [
            (icon::CARET_LEFT, "A minute back", -1, scrub.minute > 0),
            (icon::CARET_RIGHT, "A minute on", 1, scrub.minute < last),
        ] {
            controls.button_if(left, possible, Button::new(glyph, label).icon_only(true).width(26.0), Action::Step(by));
        }
        let mut minute = scrub.minute;
        left.spacing_mut().slider_width =
            (left.available_width() - 58.0 - 15.0 * last.to_string().len() as f32).max(30.0);
        left.visuals_mut().selection.bg_fill = colour;
        let slider =
            egui::Slider::new(&mut minute, 0..=last.max(1)).show_value(false).trailing_fill(true).smart_aim(false);
        // With the focus it would keep the arrows from the cursor.
        let track = left.add_enabled(last > 0, slider);
        track.surrender_focus();
        // The slider misses a tap that begins and ends within one frame.
        let tap = left.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked()));
        if let Some(at) = tap.filter(|_| track.contains_pointer() && minute == scrub.minute && !track.drag_stopped()) {
            minute = egui::remap_clamp(at.x, track.rect.x_range(), 0.0..=last as f32).round() as usize;
        }
        controls.asked.extend((minute != scrub.minute).then_some(Action::Seek(minute as u32)));
        let more = if last == MOST_MINUTES { "+" } else { "" };
        left.add(egui::Label::new(text(format!("{minute} of {last}{more} min"), regular(12.5), TEXT)).extend());
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::{Direction::*, testing::dungeon};

    #[test]
    fn a_minute_of_the_route_has_the_dungeon_as_it_then_stands_and_a_dead_end_opens_at_its_end() {
        let guide = Guide::new(dungeon("S@../##E#"), &default()).unwrap();
        let boulder =
            |scrub: &Scrub| guide.dungeon().heavy_things(scrub.state(guide.dungeon())).next().unwrap().0.column;
        let mut scrub = Scrub::along(&guide, None);
        let after = [-1, 1, 1, 9].map(|by| {
            scrub.step(by);
            (scrub.minute(), boulder(&scrub))
        });
        assert_eq!(after, [(0, 1), (1, 2), (2, 3), (3, 3)]);
        assert_eq!(boulder(&Scrub::along(&guide, Some(vec![East]))), 2);
    }
}
