//! Scrubbing through the shortest route, or a dead end or an escape that skips a milestone, and playing on from there.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Ui};

use super::insight::Insight;
use crate::{
    app::{
        art::palette::{DANGER, MUTED, ROUTE, TEXT},
        engine::{Activity, Motion},
        scene::{Actors, Moment},
        state::{Action, PathOverlay, PathStyle, Solution},
        widgets::{Button, Controls, card, icon, regular, strip, text},
    },
    dungeon::{Direction, State},
    game::Effect,
    itinerary::Itinerary,
    say,
    search::{ExitDistances, Finding},
};

pub(super) const HEIGHT: f32 = 40.0;
const MOST_MINUTES: usize = 50_000;

/// A bypass plays by itself, at this many seconds a move.
const PACE: f32 = 0.3;

/// Moves that are followed in place of the route.
#[derive(Clone, PartialEq)]
enum Detour {
    DeadEnd(Vec<Direction>),
    Bypass(Vec<Direction>),
}

#[derive(Resource, Default)]
pub(super) struct Scrub {
    /// There is none until the draft has been solved.
    way: Option<Itinerary>,
    detour: Option<Detour>,
    minute: usize,
    /// The minute that the scene shows, unless it shows one of another way.
    posed: Option<usize>,
    /// While it plays by itself, the seconds to its next move.
    next_move_in: Option<f32>,
    /// A minute of the route that was asked for while a detour was on show.
    sought: Option<usize>,
}

impl Scrub {
    /// A dead end opens at its end.
    fn along(exit_distances: &ExitDistances, detour: Option<Detour>) -> Self {
        let start = exit_distances.dungeon().start();
        let way = match &detour {
            Some(Detour::DeadEnd(moves) | Detour::Bypass(moves)) => {
                Itinerary::new(exit_distances.dungeon(), start, moves.iter().copied())
            }
            None => Itinerary::shortest(exit_distances, start, MOST_MINUTES),
        };
        let minute = if matches!(detour, Some(Detour::DeadEnd(_))) { way.minutes() } else { 0 };
        let next_move_in = matches!(detour, Some(Detour::Bypass(_))).then_some(2.0 * PACE);
        Self { way: Some(way), detour, minute, posed: None, next_move_in, sought: None }
    }

    pub fn is_on_the_route(&self) -> bool {
        self.detour.is_none()
    }

    fn minutes(&self) -> usize {
        self.way.as_ref().map_or(0, Itinerary::minutes)
    }

    pub fn seek(&mut self, minute: usize) {
        self.minute = minute.min(self.minutes());
        self.next_move_in = None;
        self.sought = Some(minute);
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
        Some(match self.detour {
            Some(Detour::DeadEnd(_)) => PathOverlay::new(PathStyle::DeadEnd, way.between(0, way.minutes())),
            Some(Detour::Bypass(_)) => PathOverlay::new(PathStyle::DeadEnd, way.between(self.minute, way.minutes())),
            None => PathOverlay::ahead(way.between(self.minute, self.minute + PathOverlay::MOST_STEPS_AHEAD)),
        })
    }
}

pub(super) fn follow_route(
    mut scrub: ResMut<Scrub>,
    solution: Res<Solution>,
    insight: Res<Insight>,
    mut actors: ResMut<Actors>,
    motion: Res<Motion>,
    mut activity: ResMut<Activity>,

    mut commands: Commands,
) {
    let Some(exit_distances) = solution.exit_distances() else { return };
    let detour = match insight.pinned_finding() {
        Some(Finding::Stuck { moves, .. }) => Some(Detour::DeadEnd(moves.clone())),
        _ => insight.pinned_bypass().cloned().map(Detour::Bypass),
    };
    let sought = scrub.bypass_change_detection().sought.take();
    if scrub.way.is_none() {
        // The pieces stand at the start already, and the floor in view stays the builder's.
        *scrub = Scrub { posed: Some(0), ..Scrub::along(exit_distances, detour) };
    } else if scrub.detour != detour {
        *scrub = Scrub::along(exit_distances, detour);
        if let Some(minute) = sought {
            scrub.seek(minute);
        }
    }
    if let Some(seconds) = scrub.next_move_in {
        activity.work_is_pending();
        let is_due = seconds <= 0.0 && !actors.is_moving();
        scrub.minute += usize::from(is_due);
        scrub.next_move_in =
            (scrub.minute < scrub.minutes()).then_some(if is_due { PACE } else { seconds - motion.seconds });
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
            Button::new(icon::CROSSHAIR, say::edit::play_from_the_cursor()).icon_only(narrow),
            Action::PlayFromCursor,
        );
        let from_minute = Button::new(icon::PLAY, say::edit::play_from_this_minute()).icon_only(rect.width() < 820.0);
        controls.button_if(
            right,
            scrub.minute > 0 && (scrub.minute < last || matches!(scrub.detour, Some(Detour::DeadEnd(_)))),
            from_minute,
            Action::PlayFromMinute,
        );

        let left = &mut strip(ui, ui.max_rect().with_max_x(right.min_rect().left() - 8.0), false);
        let (name, colour) = match scrub.detour {
            Some(Detour::DeadEnd(_)) => (say::edit::dead_end(), DANGER),
            Some(Detour::Bypass(_)) => (say::common::a_way_round(), DANGER),
            None => (say::common::route(), ROUTE),
        };
        left.add_space(5.0);
        left.label(text(name, regular(12.5), if last > 0 { colour } else { MUTED }));
        for (glyph, label, by, possible) in [
            (icon::CARET_LEFT, say::edit::a_minute_back(), -1, scrub.minute > 0),
            (icon::CARET_RIGHT, say::edit::a_minute_on(), 1, scrub.minute < last),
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
        let whole = if last == MOST_MINUTES { format!("{last}+") } else { last.to_string() };
        left.add(egui::Label::new(text(say::edit::minute_of(minute, whole), regular(12.5), TEXT)).extend());
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::{Direction::*, testing::dungeon};

    #[test]
    fn a_minute_of_the_route_has_the_dungeon_as_it_then_stands_and_a_dead_end_opens_at_its_end() {
        let exit_distances = ExitDistances::new(dungeon("S@../##E#"), &default()).unwrap();
        let boulder =
            |scrub: &Scrub| exit_distances.dungeon().heavy_things(scrub.state().unwrap()).next().unwrap().0.column;
        let mut scrub = Scrub::along(&exit_distances, None);
        let after = [-1, 1, 1, 9].map(|by| {
            scrub.step(by);
            (scrub.minute(), boulder(&scrub))
        });
        assert_eq!(after, [(0, 1), (1, 2), (2, 3), (3, 3)]);
        assert_eq!(boulder(&Scrub::along(&exit_distances, Some(Detour::DeadEnd(vec![East])))), 2);
    }
}
