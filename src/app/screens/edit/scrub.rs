//! Scrubbing through the shortest route, or through the moves that get a player stuck, and playing on from there.

use bevy::prelude::*;
use bevy_egui::{
    egui,
    egui::{Rect, Ui},
};

use super::insight::Insight;
use crate::{
    app::{
        art::palette::{DANGER, MUTED, ROUTE, TEXT},
        scene::{Actors, Moment},
        state::{Action, PathOverlay, PathStyle, Solution},
        widgets::{Button, Controls, card, icon, regular, strip, text},
    },
    dungeon::{Direction, State},
    game::Effect,
    itinerary::Itinerary,
    search::{Finding, Guide},
};

pub(super) const HEIGHT: f32 = 40.0;
const MOST_MINUTES: usize = 50_000;

#[derive(Resource, Default)]
pub(super) struct Scrub {
    /// There is none until the draft has been solved.
    way: Option<Itinerary>,
    /// The moves to a dead end, while they are followed in place of the route.
    dead_end: Option<Vec<Direction>>,
    minute: usize,
    /// The minute that the scene shows, unless it shows one of another way.
    posed: Option<usize>,
}

impl Scrub {
    /// A route opens at its start, and a dead end at its end.
    fn along(guide: &Guide, dead_end: Option<Vec<Direction>>) -> Self {
        let start = guide.dungeon().start();
        let way = match &dead_end {
            Some(moves) => Itinerary::new(guide.dungeon(), start, moves.iter().copied()),
            None => Itinerary::shortest(guide, start, MOST_MINUTES),
        };
        let minute = if dead_end.is_some() { way.minutes() } else { 0 };
        Self { way: Some(way), dead_end, minute, posed: None }
    }

    fn minutes(&self) -> usize {
        self.way.as_ref().map_or(0, Itinerary::minutes)
    }

    pub fn seek(&mut self, minute: usize) {
        self.minute = minute.min(self.minutes());
    }

    pub fn step(&mut self, by: i32) {
        self.seek(self.minute.saturating_add_signed(by as isize));
    }

    pub fn minute(&self) -> usize {
        self.minute
    }

    pub fn state(&self) -> Option<State> {
        Some(self.way.as_ref()?.state_at(self.minute))
    }

    /// The way on from this minute, or all the way to the dead end.
    pub fn path(&self) -> Option<PathOverlay> {
        let way = self.way.as_ref()?;
        Some(match self.dead_end {
            Some(_) => PathOverlay::new(PathStyle::DeadEnd, way.between(0, way.minutes())),
            None => PathOverlay::ahead(way.between(self.minute, self.minute + PathOverlay::MOST_STEPS_AHEAD)),
        })
    }
}

pub(super) fn follow_route(
    mut scrub: ResMut<Scrub>,
    solution: Res<Solution>,
    insight: Res<Insight>,
    mut actors: ResMut<Actors>,
    mut commands: Commands,
) {
    let Some(guide) = solution.guide() else { return };
    let dead_end = if let Some(Finding::Stuck { moves, .. }) = insight.pinned() { Some(moves) } else { None };
    if scrub.way.is_none() {
        // The pieces stand at the start already, and the floor in view stays the builder's.
        *scrub = Scrub { posed: Some(0), ..Scrub::along(guide, dead_end.cloned()) };
    } else if scrub.dead_end.as_ref() != dead_end {
        *scrub = Scrub::along(guide, dead_end.cloned());
    }
    let minute = scrub.minute;
    if scrub.posed == Some(minute) {
        return;
    }
    let Some(way) = scrub.way.as_ref() else { return };
    // One step on is acted out, and anything else is a jump.
    let from = scrub.posed.filter(|&posed| posed + 1 == minute).unwrap_or(minute);
    actors.pose(way.dungeon(), Moment { state: way.state_at(from), moving: None });
    if from < minute {
        actors.make_move(way.dungeon(), way.state_at(from), way.steps()[from].direction);
    }
    commands.trigger(Action::ShowFloor(way.state_at(minute).cell.floor));
    scrub.posed = Some(minute);
}

/// Entering any mode puts the pieces back.
pub(super) fn rewind(effect: On<Effect>, mut scrub: ResMut<Scrub>) {
    if matches!(*effect, Effect::ModeEntered(_)) {
        scrub.minute = 0;
        scrub.posed = Some(0);
    }
}

pub(super) fn show(ui: &mut Ui, rect: Rect, scrub: &Scrub, controls: &mut Controls) {
    let narrow = rect.width() < 700.0;
    let last = scrub.minutes();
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
        if let Some(at) = tap
            && track.contains_pointer()
            && minute == scrub.minute
            && !track.drag_stopped()
        {
            minute = egui::remap_clamp(at.x, track.rect.x_range(), 0.0..=last as f32).round() as usize;
        }
        if minute != scrub.minute {
            controls.asked.push(Action::Seek(minute as u32));
        }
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
        let boulder = |scrub: &Scrub| guide.dungeon().heavy_things(scrub.state().unwrap()).next().unwrap().0.column;
        let mut scrub = Scrub::along(&guide, None);
        let after = [-1, 1, 1, 9].map(|by| {
            scrub.step(by);
            (scrub.minute(), boulder(&scrub))
        });
        assert_eq!(after, [(0, 1), (1, 2), (2, 3), (3, 3)]);
        assert_eq!(boulder(&Scrub::along(&guide, Some(vec![East]))), 2);
    }
}
