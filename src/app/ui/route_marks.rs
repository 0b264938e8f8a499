//! Words along a route, which tell what a line alone would not.

use std::collections::BTreeMap;

use bevy_egui::egui::{Align2, Id, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::{Labels, bearings::paint_badge, bold, captions::keep_clear, icon_and_words, regular};
use crate::app::{
    base::palette::{CARD, LATER, ROUTE, TEXT, WELL},
    model::{Leg, MOST_NUMBERED, Stretch, Trace, TraceStyle, View, is_bare},
    view::{MOST_LEGS_IN_WHOLE, ground_of, is_small},
};
use crate::{
    dungeon::{Cell, Direction, Tile},
    formats::count,
};

const MOST_MINUTE_MARKS: usize = 5;
/// The points that the key to the stretches gives to its words, and to each number.
const KEY_WORDS: f32 = 96.0;
const KEY_PITCH: f32 = 24.0;

/// Where each later stretch's number stands in the scene.
type Pins = Vec<(Rect, usize)>;

/// The number of a stretch, on a disc.
pub fn paint_stretch_number(painter: &Painter, centre: Pos2, index: usize, is_bold: bool) {
    paint_disc(painter, centre, (index + 1).to_string(), is_bold);
}

fn paint_disc(painter: &Painter, centre: Pos2, numbers: String, is_bold: bool) -> Rect {
    let [disc, rim, ink] = if is_bold { [ROUTE, WELL, WELL] } else { [CARD, LATER, ROUTE] };
    let numbers = painter.layout_no_wrap(numbers, bold(11.5), ink);
    let rect = Rect::from_center_size(centre, vec2((numbers.size().x + 10.0).max(18.0), 18.0));
    painter.rect(rect, 9, disc, Stroke::new(1.5, rim), StrokeKind::Middle);
    painter.galley(centre - numbers.size() / 2.0, numbers, ink);
    rect
}

/// A stretch's number and errand, with what its line cannot show: a wait before it, and the `next` coming back along it.
fn caption_of(stretch: Stretch, path: &Trace, next: Option<&Trace>) -> String {
    let (number, errand) = (stretch.index + 1, stretch.errand.words());
    let last_move = path.legs.iter().rfind(|leg| leg.from != leg.to).map(Leg::ends);
    let turns_back = next.and_then(|next| next.legs.first()).is_some_and(|leg| Some(leg.ends()) == last_move);
    let after = if turns_back { ", and turn back" } else { "" };
    match &path.legs[..] {
        [first, _, ..] if first.direction == Direction::Wait => {
            format!("{number}  Then {}{after}", errand.to_lowercase())
        }
        _ => format!("{number}  {errand}{after}"),
    }
}

impl Labels<'_> {
    fn paths(&self, style: TraceStyle) -> impl Iterator<Item = &Trace> {
        self.traces.paths.iter().filter(move |trace| trace.style == style)
    }

    /// Round minutes along a long route, each with its floor.
    pub(super) fn mark_minutes(&self, painter: &Painter) {
        // A later stretch does not begin at minute 0.
        for route in
            self.paths(TraceStyle::Route).filter(|route| route.stretch.is_none_or(|stretch| stretch.index == 0))
        {
            let drawn = route.legs.len().min(MOST_LEGS_IN_WHOLE);
            let mut round = (0..7).flat_map(|power| [10, 20, 50].map(|first| first * 10usize.pow(power)));
            let every = round.find(|every| drawn / every <= MOST_MINUTE_MARKS).unwrap_or(usize::MAX);
            let mut taken = Vec::from_iter(self.on_screen(self.actors.lantern.position, 0.9));
            for minute in (0..drawn.saturating_sub(every / 2)).step_by(every).skip(1) {
                let cell = route.legs[minute].from;
                let is_clear = |at: &Pos2| taken.iter().all(|other| ((*other - *at) * vec2(0.5, 1.0)).length() > 55.0);
                if let Some(at) = self.on_screen(ground_of(cell), 0.1).filter(is_clear) {
                    painter.circle(at, 4.5, ROUTE, Stroke::new(1.5, WELL));
                    let words = format!("in {minute} min, floor {}", cell.floor);
                    self.small_caption(painter, cell, &words, ROUTE);
                    taken.push(at);
                }
            }
            if let Some(at) = route.legs.get(drawn).and_then(|leg| self.on_screen(ground_of(leg.from), 0.1)) {
                paint_badge(painter, at - vec2(0.0, 12.0), "It goes on from here", ROUTE);
            }
        }
    }

    /// The route's next climb: the moves before it, where it begins, and where it leads.
    fn next_climb(&self) -> Option<(usize, Cell, String)> {
        let mut legs = self.traces.route_legs().take(200).enumerate().skip_while(|(_, leg)| leg.keeps_its_floor());
        let (before, climb) = legs.next()?;
        let end = legs.map(|(_, leg)| leg).take_while(|leg| !leg.keeps_its_floor()).last().unwrap_or(climb).to.floor;
        Some((before, climb.from, format!("{} to floor {end}", if end > climb.from.floor { "up" } else { "down" })))
    }

    /// Where only the surroundings are on show, the route ends at its climb, so that says where it goes on.
    pub(super) fn name_next_climb(&self, painter: &Painter) {
        let Some((before, cell, words)) = self.next_climb() else { return };
        if self.viewpoint.view == View::FirstPerson && before > 0 {
            self.paint_corner_card(painter, format!("Route: {}, then {words}", count(before, "move")), None);
        } else if self.actors.lantern.position.distance(ground_of(cell)) > 1.5 {
            self.small_caption(painter, cell, &format!("Then {words}"), ROUTE);
        }
    }

    pub(super) fn name_waits(&self, painter: &Painter) {
        let mut legs = self.traces.route_legs().take(20).skip_while(|leg| leg.direction == Direction::Wait);
        if let Some(wait) = legs.find(|leg| leg.direction == Direction::Wait) {
            self.small_caption(painter, wait.from, "wait here", ROUTE);
        }
    }

    /// Says what the bold stretch is for, where it ends, and numbers the ends of those after it.
    pub(super) fn number_stretches(&self, painter: &Painter) {
        let Some((dungeon, state)) = self.shown.dungeon().ok().zip(self.actors.state) else { return };
        let on_show = self.traces.stretches_on_show();
        let Some(((first, path), later)) = on_show.split_first().filter(|_| self.stretches().next().is_some()) else {
            return;
        };
        for (cell, tile) in first.outcome(dungeon) {
            self.show_outcome(painter, cell, tile);
            if tile == Tile::Minotaur {
                self.small_caption(painter, cell, "he will end up here", ROUTE);
            }
        }
        let lantern = self.on_screen(ground_of(state.cell), 0.0).map_or(0.0, |at| at.x);
        let mut by_cell = BTreeMap::<Cell, Vec<usize>>::new();
        later.iter().for_each(|(stretch, _)| by_cell.entry(stretch.to.cell).or_default().push(stretch.index));
        let mut pins = Pins::new();
        for (cell, indices) in by_cell.into_iter().filter(|&(cell, _)| self.is_on_show(cell)) {
            let Some(middle) = self.on_screen(ground_of(cell), 0.05) else { continue };
            // It stands at the foot of whatever is there, and clear of the keys around the lantern.
            let is_taken = !is_bare(dungeon, &state, cell) || cell.distance(state.cell) <= 1;
            let outward = if middle.x > lantern + 1.0 { 0.26 } else { -0.26 };
            let at = middle + vec2(outward, 0.24) * self.eye.scale_at(self.eye.focus) * f32::from(is_taken);
            let numbers = Vec::from_iter(indices.iter().map(|index| (index + 1).to_string()));
            let pin = paint_disc(painter, at, numbers.join(", "), false);
            keep_clear(painter, pin);
            pins.push((pin, indices[0]));
        }
        // A pin goes once it is pointed at, so its place is remembered.
        if first.index == 0 {
            painter.ctx().data_mut(|data| data.insert_temp(Id::NULL, pins));
        }
        let words = caption_of(*first, path, self.stretches().nth(first.index + 1).map(|(_, next)| next));
        self.caption(painter, first.to.cell, icon_and_words("", &words, bold(12.5), ROUTE), ROUTE);
    }

    /// In order, and none unless the route is parted.
    fn stretches(&self) -> impl Iterator<Item = (Stretch, &Trace)> {
        let is_parted = self.traces.stretches().nth(1).is_some();
        self.traces.stretches().take(MOST_NUMBERED).filter(move |_| is_parted)
    }

    fn corner_card(&self, width: f32) -> Rect {
        Align2::LEFT_BOTTOM.anchor_size(self.eye.viewport.free.left_bottom() + vec2(9.0, -6.0), vec2(width, 30.0))
    }

    fn paint_corner_card(&self, painter: &Painter, words: String, width: Option<f32>) {
        let words = painter.layout_no_wrap(words, regular(12.0), TEXT);
        // Words alone are shown where the list of moves lies along the bottom.
        let above_the_list = || self.corner_card(words.size().x + 18.0).translate(vec2(0.0, -34.0));
        let card = width.map_or_else(above_the_list, |width| self.corner_card(width));
        painter.rect_filled(card, 8, CARD);
        painter.galley(card.left_center() + vec2(9.0, -words.size().y / 2.0), words, TEXT);
    }

    fn place_in_key(&self, index: usize) -> Pos2 {
        self.corner_card(0.0).left_center() + vec2(KEY_WORDS + KEY_PITCH * (index as f32 + 0.5), 0.0)
    }

    /// The stretch whose number, in the key or in the scene, is under a point.
    pub fn stretch_numbered_at(&self, ui: &Ui, point: Pos2) -> Option<usize> {
        let pins = ui.data(|data| data.get_temp::<Pins>(Id::NULL)).unwrap_or_default();
        let is_under = |&index: &usize| {
            (self.place_in_key(index) - point).abs().max_elem() <= KEY_PITCH / 2.0
                || pins.iter().any(|&(pin, its)| its == index && pin.contains(point))
        };
        self.stretches()
            .map(|(stretch, _)| stretch.index)
            .filter(|_| self.viewpoint.view != View::FirstPerson)
            .find(is_under)
    }

    /// Says which of the stretches is the bold one, or that not all of a route is drawn.
    pub(super) fn explain_lines(&self, painter: &Painter, is_whole: bool) {
        let is_block = is_whole && !is_small(&self.shown.in_the_light().grid);
        let longest = self.traces.paths.iter().map(|path| path.legs.len()).max().unwrap_or(0);
        let count = self.stretches().count();
        let paint_card = |words, width| self.paint_corner_card(painter, words, width);
        if is_whole && longest > MOST_LEGS_IN_WHOLE {
            paint_card(format!("Only the first {MOST_LEGS_IN_WHOLE} moves"), None);
        } else if is_block && count == 0 && self.paths(TraceStyle::Route).any(Trace::is_winding) {
            paint_card("Bold: the general course. Thin: every turn".into(), None);
        } else if let Some((bold_one, _)) = self.stretches().find(|(_, stretch)| stretch.style == TraceStyle::Route) {
            let words = format!("Route, {} of {}", bold_one.index + 1, self.traces.stretches().count());
            paint_card(words, Some(KEY_WORDS + KEY_PITCH * count as f32 + 4.0));
            for index in 0..count {
                paint_stretch_number(painter, self.place_in_key(index), index, index == bold_one.index);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dungeon::testing::dungeon, search::Guide};

    #[test]
    fn a_caption_says_when_the_route_turns_back() {
        let caption = |picture| {
            let guide = Guide::new(dungeon(picture), &Default::default()).unwrap();
            let mut paths = Trace::route_ahead(&guide, guide.dungeon().start(), usize::MAX);
            let first = paths.pop().unwrap();
            caption_of(first.stretch.unwrap(), &first, paths.last())
        };
        assert_eq!(["SL+E", "L.S+E"].map(caption), ["1  Throw the lever", "1  Throw the lever, and turn back"]);
    }
}
