//! A route from the side: the floor at each minute, the story along it, and another run beneath.

mod axis;
mod lane;
mod story;
mod tries;

use bevy_egui::egui::{Rangef, Rect, Stroke, Ui};

use self::lane::Lane;
use super::{Following, OtherRun, Profile, Telling, Tube};
use crate::{
    app::{
        art::palette::{PLAYER, ROUTE, TEXT, along_route},
        state::Action,
        widgets::scrub_track,
    },
    say,
};

pub(crate) use self::axis::Axis;

/// In points, for the dead ends under a route.
const DEAD_ENDS_HEIGHT: f32 = 26.0;

pub(crate) struct Strip<'a> {
    route: &'a Profile,
    telling: Option<&'a Telling>,
    other: Option<&'a OtherRun>,
    /// Where the lantern is: on the other run, if there is one.
    lantern: Option<f64>,
    /// With one the strip has its colours, and otherwise the one colour of the route's line.
    pub tube: Option<&'a Tube>,
}

impl<'a> Strip<'a> {
    pub fn under_tube(tube: &'a Tube) -> Self {
        Self { route: &tube.profile, telling: None, other: None, lantern: None, tube: Some(tube) }
    }

    pub fn of(following: &'a Following, tube: Option<&'a Tube>) -> Self {
        Self {
            route: &following.profile,
            telling: following.telling(),
            other: following.other(),
            lantern: Some(following.at()),
            tube,
        }
    }

    /// A mistake is shown at its own mark, and needs no lane.
    fn second_lane(&self) -> Option<&'a OtherRun> {
        self.other.filter(|other| other.dead_end().is_none())
    }

    fn has_dead_ends(&self) -> bool {
        self.second_lane().is_none() && self.telling.is_some_and(|telling| !telling.story.dead_ends.is_empty())
    }

    fn words_height(&self, width: f32) -> f32 {
        self.telling.map_or(0.0, |telling| story::words_height(&telling.stops, width))
    }

    pub fn height(&self, width: f32) -> f32 {
        let under = match self.second_lane() {
            Some(other) => Lane::height(&other.profile) + other.sent.as_ref().map_or(0.0, tries::height),
            None if self.has_dead_ends() => DEAD_ENDS_HEIGHT,
            None => 0.0,
        };
        self.words_height(width) + Lane::height(self.route) + under + Axis::HEIGHT
    }

    fn axis(&self, rect: Rect) -> Axis {
        let other_minutes = self.other.map_or(0, OtherRun::minutes);
        let tries = self.other.iter().flat_map(|other| &other.sent).flat_map(|sent| &sent.history.tries);
        Axis::new(rect, tries.map(|each| each.moves).fold(self.route.minutes().max(other_minutes), usize::max) as f64)
    }

    /// The route's minute that the pointer is over.
    pub fn minute_under_pointer(&self, ui: &Ui, rect: Rect) -> Option<usize> {
        let pointer = ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(rect))?;
        Some((self.axis(rect).at(pointer.x) as usize).min(self.route.minutes()))
    }

    /// `lit` is a minute of the route that is pointed at, here or on the tube.
    pub fn show(&self, ui: &Ui, rect: Rect, lit: Option<usize>, asked: &mut Vec<Action>) {
        let axis = self.axis(rect);
        let painter = ui.painter();
        let top = rect.top() + self.words_height(rect.width());
        let lane = Lane::new(self.route, axis, top);
        let second = self.second_lane().map(|other| (other, Lane::new(&other.profile, axis, lane.bottom())));

        if self.lantern.is_some() {
            let scrubbed =
                scrub_track(ui, rect.with_min_y(top), say::route::floor_each_minute()).interact_pointer_pos();
            if let Some(pointer) = scrubbed {
                let is_on_route = second.is_none() || pointer.y < lane.bottom();
                if is_on_route && self.other.is_some_and(|other| other.aside.is_some()) {
                    asked.push(Action::ShowAside(None));
                }
                asked.push(Action::Seek(axis.at(pointer.x) as u32));
            }
        }

        axis.paint_minutes(painter, rect.bottom());
        if let Some(telling) = self.telling.filter(|_| self.has_dead_ends()) {
            let chosen = self.other.and_then(OtherRun::dead_end);
            story::show_dead_ends(ui, &telling.story.dead_ends, chosen, &lane, asked);
        }
        let minutes = self.route.minutes().max(1) as f32;
        let colour_at = |minute: usize| if self.tube.is_some() { along_route(minute as f32 / minutes) } else { ROUTE };
        lane.paint(painter, second.as_ref().map(|_| say::route::shortest()), colour_at);
        if let Some((other, lane)) = &second {
            lane.paint(painter, Some(other.name()), |_| PLAYER);
        }
        if let Some(telling) = self.telling {
            let focus = lit.or(self.lantern.map(|at| at as usize)).unwrap_or(0);
            story::show_stops(ui, rect.with_max_y(top), telling, &lane, focus, self.other, asked);
        }

        let lanes = Rangef::new(top + 2.0, rect.bottom() - Axis::HEIGHT);
        if let Some(minute) = lit {
            painter.vline(axis.x(minute as f64), lanes, Stroke::new(1.0, TEXT.gamma_multiply(0.5)));
            painter.circle(lane.point(minute as f64), 6.0, colour_at(minute), Stroke::new(2.0, TEXT));
        }
        if let Some(at) = self.lantern {
            painter.vline(axis.x(at), lanes, Stroke::new(1.5, PLAYER));
            second.as_ref().map_or(&lane, |(_, lane)| lane).paint_lantern(painter, at);
        }
        if let Some((other, lane)) = &second {
            lane.paint_troubles(painter, other);
            if let Some(sent) = &other.sent {
                tries::show(ui, sent, lane, asked);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Pos2, vec2};
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{state::Aside, widgets::testing::harness},
        dungeon::{Direction, testing::dungeon},
        itinerary::DeadEnd,
    };

    fn click(picture: &str, label: &str) -> Vec<Action> {
        let following = Following::told(&dungeon(picture));
        let mut harness = harness(Vec::new(), |ui, asked: &mut Vec<Action>| {
            let strip = Strip::of(&following, None);
            strip.show(ui, Rect::from_min_size(Pos2::ZERO, vec2(900.0, strip.height(900.0))), None, asked);
        });
        harness.get_by_label(label).click();
        harness.run();
        harness.state().clone()
    }

    #[test]
    fn a_click_on_the_strip_goes_to_that_minute() {
        assert_eq!(click("S..#|##.#|##.E", "The floor at each minute").last(), Some(&Action::Seek(2)));
    }

    #[test]
    fn a_click_on_a_dead_end_asks_for_the_mistake() {
        let mistake = Aside::DeadEnd(DeadEnd { minute: 1, mistake: Direction::East });
        assert_eq!(click("S@_.#/#..+E", "Dead end: east at minute 2"), [Action::ShowAside(Some(mistake))]);
    }

    #[test]
    fn a_milestone_that_can_be_skipped_says_so_and_a_click_asks_for_that_escape() {
        assert_eq!(click("SaAE", "Take the key: in every escape"), [Action::ShowAside(None), Action::Seek(1)]);
        let skipping = Action::ShowAside(Some(Aside::Bypass(0)));
        assert_eq!(click("SaAE/....", "Take the key: can be skipped: 5 min"), [skipping]);
    }
}
