//! What tells where things are without covering a cell: the floor's name, the way to the exit, and the compass.

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use super::{bold, captions::under_captions, describe, icon, icon_and_words, icons, paint_portrait, regular, tinted};
use crate::{
    app::{base::palette::*, view::Portrait},
    dungeon::Tile,
    formats::count,
};

/// Where the exit is, seen from a floor.
fn exit_words(exit: u32, from: u32) -> (&'static str, String) {
    let floors = count(exit.abs_diff(from), "floor");
    match exit.cmp(&from) {
        std::cmp::Ordering::Greater => (icon::ARROW_FAT_UP, format!("Exit, {floors} up")),
        std::cmp::Ordering::Less => (icon::ARROW_FAT_DOWN, format!("Exit, {floors} down")),
        std::cmp::Ordering::Equal => (icon::DOOR_OPEN, "Exit, this floor".into()),
    }
}

/// `way` is to the east and the south.
fn bearing_words(way: egui::Vec2) -> &'static str {
    let eighths = (way.angle() / std::f32::consts::FRAC_PI_4).round().rem_euclid(8.0);
    ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"][eighths as usize]
}

fn floor_words(floor: u32, floors: u32) -> String {
    match (floors - 1 - floor, floor) {
        (0, 0) => "the only one".into(),
        (0, _) => "the top".into(),
        (_, 0) => "the bottom".into(),
        (above, below) => format!("{above} above, {below} below"),
    }
}

/// The floor in view and the exit's, in a corner.
pub(super) fn paint_floor_card(
    painter: &Painter,
    corner: Pos2,
    floor: u32,
    floors: u32,
    exit: Option<u32>,
    to_exit: Option<egui::Vec2>,
) {
    let mut job = icon_and_words(icon::STACK_SIMPLE, &format!("Floor {floor}"), bold(14.0), TEXT);
    let format =
        |font, colour| egui::TextFormat { valign: egui::Align::Center, ..egui::TextFormat::simple(font, colour) };
    job.append(&floor_words(floor, floors), 6.0, format(regular(12.0), MUTED));
    if let Some((glyph, words)) = exit.map(|exit| exit_words(exit, floor)) {
        job.append(glyph, 14.0, format(icons(15.0), EXIT));
        let bearing = to_exit.map(|way| format!(", to the {}", bearing_words(way))).unwrap_or_default();
        job.append(&(words + &bearing), 4.0, format(bold(12.5), EXIT));
    }
    let galley = painter.layout_job(job);
    let rect = Rect::from_min_size(corner + vec2(10.0, 5.0), galley.size());
    painter.rect_filled(rect.expand2(vec2(10.0, 5.0)), 8, CARD);
    painter.galley(rect.min, galley, TEXT);
}

/// The pieces of the other floors, each with how far up it is. Returns where the next card may begin.
pub(super) fn paint_elsewhere(painter: &Painter, corner: Pos2, mut pieces: Vec<(Tile, i32)>) -> f32 {
    const MOST: usize = 6;
    /// With more, the card would be too wide for their names.
    const MOST_NAMED: usize = 3;
    pieces.sort_by_key(|&(tile, up)| (tile != Tile::Minotaur, up.abs(), up, tile.symbol()));
    pieces.dedup();
    let title = match pieces.len() {
        0 => "Other floors: no keys, and nothing that moves",
        1..=MOST => "Other floors:",
        _ => "Other floors, the nearest:",
    };
    let plate = painter.add(Shape::Noop);
    let mut right = painter.text(corner + vec2(10.0, 13.0), Align2::LEFT_CENTER, title, regular(12.0), TEXT).right();
    for &(tile, up) in pieces.iter().take(MOST) {
        let at = egui::pos2(right + 20.0, corner.y + 13.0);
        paint_portrait(painter, Rect::from_center_size(at, egui::Vec2::splat(36.0)), Portrait::Bare(tile), 1.0);
        let words = match pieces.len() {
            ..=MOST_NAMED => {
                format!("{}, {} {}", describe(Portrait::Of(tile))[0], up.abs(), if up > 0 { "up" } else { "down" })
            }
            _ => format!("{}{}", if up > 0 { "↑" } else { "↓" }, up.abs()),
        };
        right = painter.text(at + vec2(14.0, 0.0), Align2::LEFT_CENTER, words, bold(12.0), TEXT).right();
    }
    painter
        .set(plate, Shape::rect_filled(Rect::from_min_max(corner, egui::pos2(right + 10.0, corner.y + 26.0)), 8, CARD));
    right + 16.0
}

/// What the ground of a cave says, where the ways up and down are too many to build.
pub(super) fn paint_cave_key(painter: &Painter, corner: Pos2, Stonework { ground, shade, .. }: Stonework) {
    painter.rect_filled(Rect::from_min_size(corner, vec2(178.0, 26.0)), 8, CARD);
    let [up, down] = [18.0, 94.0].map(|across| corner + vec2(across, 13.0));
    for (tile, words) in [(up, "Way up"), (down, "Way down")] {
        painter.rect_filled(Rect::from_center_size(tile, vec2(17.0, 17.0)), 2, ground);
        painter.text(tile + vec2(14.0, 0.0), Align2::LEFT_CENTER, words, regular(12.0), TEXT);
    }
    let rails = [-3.0, 3.0].map(|x| [vec2(x, -6.5), vec2(x, 6.5)]);
    for ends in rails.into_iter().chain([-4.0, 0.0, 4.0].map(|y| [vec2(-3.0, y), vec2(3.0, y)])) {
        painter.line_segment(ends.map(|end| up + end), Stroke::new(1.3, rgb(0xA07030)));
    }
    painter.circle_filled(down, 4.0, shade);
}

/// A label over `point`. If that is out of sight, the label waits at the edge and points the way.
pub fn tag(painter: &Painter, point: Pos2, icon: &str, words: &str, colour: Color32) {
    let galley = painter.layout_job(icon_and_words(icon, words, bold(12.5), colour));
    let size = egui::vec2(galley.size().x + 18.0, 24.0);
    let area = painter.clip_rect();
    let room = area.shrink2(size / 2.0 + egui::Vec2::splat(18.0));
    if !room.is_positive() {
        return;
    }
    let mut centre = room.clamp(point - egui::vec2(0.0, size.y / 2.0 + 9.0));
    // The top corners hold the floor's name and the compass.
    if centre.x - size.x / 2.0 < area.left() + 340.0 || centre.x + size.x / 2.0 > area.right() - 76.0 {
        centre.y = centre.y.max(area.top() + 92.0);
    }
    let rect = Rect::from_center_size(centre, size);
    let way = (point - centre).normalized();
    let edge = centre + way * ((size / 2.0) / way.abs()).min_elem();
    if !rect.contains(point) {
        painter.add(Shape::convex_polygon(
            vec![edge + way * 9.0, edge - way.rot90() * 6.0 - way * 3.0, edge + way.rot90() * 6.0 - way * 3.0],
            colour,
            Stroke::NONE,
        ));
    }
    painter.rect(rect, 12, tinted(colour, 0.1), Stroke::new(1.2, colour), StrokeKind::Inside);
    painter.galley(centre - galley.size() / 2.0, galley, colour);
}

/// A few small words on a dark ground.
pub fn paint_badge(painter: &Painter, centre: Pos2, words: &str, colour: Color32) {
    let galley = painter.layout_no_wrap(words.into(), bold(11.0), colour);
    let rect = Rect::from_center_size(centre, (galley.size() + vec2(10.0, 3.0)).max(vec2(17.0, 17.0)));
    let rect = under_captions(painter, rect);
    painter.rect(rect, 9, CARD, Stroke::new(1.0, colour.gamma_multiply(0.7)), egui::StrokeKind::Inside);
    painter.galley(rect.center() - galley.size() / 2.0, galley, colour);
}

/// The name of one floor of a stack, which ends at `at`.
pub(super) fn paint_floor_name(painter: &Painter, at: Pos2, floor: u32, colour: Color32) -> Rect {
    let galley = painter.layout_no_wrap(format!("Floor {floor}"), bold(12.5), colour);
    let rect = Align2::RIGHT_CENTER.anchor_size(at, galley.size() + vec2(12.0, 6.0));
    let rect = rect.translate(vec2((painter.clip_rect().left() + 4.0 - rect.left()).max(0.0), 0.0));
    painter.rect_filled(rect, 9, CARD);
    painter.galley(rect.center() - galley.size() / 2.0, galley, colour);
    rect
}

/// An arrow at the edge of the view, toward an exit that lies beyond it. One in view gets a sign if it `is_hidden`.
pub(super) fn point_to_exit(painter: &Painter, exit: Pos2, is_hidden: bool) {
    // The floor's card, a cave's key and the compass lie along the top, and the list of moves along the bottom.
    let room = painter.clip_rect().shrink2(vec2(32.0, 64.0)).with_min_y(painter.clip_rect().top() + 96.0);
    let way = exit - room.center();
    let sign = |at| {
        painter.circle(at, 13.0, CARD, Stroke::new(1.5, EXIT));
        painter.text(at, Align2::CENTER_CENTER, icon::DOOR_OPEN, icons(16.0), EXIT);
    };
    if is_hidden && room.contains(exit) {
        sign(exit);
    } else if room.is_positive() && (is_hidden || !painter.clip_rect().contains(exit)) {
        let at = room.center() + way * (room.size() / 2.0 / way.abs()).min_elem();
        let (ahead, aside) = (way.normalized(), way.normalized().rot90() * 8.0);
        painter.add(Shape::convex_polygon(
            vec![at + ahead * 23.0, at + ahead * 10.0 - aside, at + ahead * 10.0 + aside],
            EXIT,
            Stroke::new(1.0, WELL),
        ));
        sign(at);
    }
}

/// `to_exit` is to the east and the south.
pub(super) fn paint_compass(painter: &Painter, centre: Pos2, heading: f32, to_exit: Option<egui::Vec2>) {
    painter.circle(centre, 25.0, CARD.gamma_multiply(0.85), Stroke::new(1.0, LINE));
    let toward = |quarters: f32| egui::Vec2::angled((quarters - 1.0) * std::f32::consts::FRAC_PI_2 - heading);
    // A W for west would be taken for the key.
    painter.text(centre + toward(0.0) * 17.5, Align2::CENTER_CENTER, "N", bold(11.0), TEXT);
    for quarters in [1.0, 2.0, 3.0] {
        painter.circle_filled(centre + toward(quarters) * 18.5, 1.5, MUTED);
    }
    for (quarters, colour) in [(0.0, TEXT), (2.0, HOVERED)] {
        let points =
            [(0.0, 10.5), (1.0, 3.5), (3.0, 3.5)].map(|(turn, length)| centre + toward(quarters + turn) * length);
        painter.add(Shape::convex_polygon(points.into(), colour, Stroke::NONE));
    }
    if let Some(way) = to_exit {
        let at = centre + egui::Vec2::angled(way.angle() - heading) * 33.0;
        painter.circle(at, 8.0, CARD, Stroke::new(1.2, EXIT));
        painter.text(at, Align2::CENTER_CENTER, icon::DOOR_OPEN, icons(11.0), EXIT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bearing_is_the_nearest_of_eight() {
        let ways = [vec2(9.0, -1.0), vec2(-5.0, 6.0), vec2(0.0, -2.0), vec2(-9.0, -0.1)];
        assert_eq!(ways.map(bearing_words), ["east", "south-west", "north", "west"]);
    }

    #[test]
    fn a_floor_is_placed_in_plain_words() {
        let words = [(0, 1), (0, 3), (1, 4), (2, 3)].map(|(floor, floors)| floor_words(floor, floors));
        assert_eq!(words, ["the only one", "the bottom", "2 above, 1 below", "the top"]);
    }
}
