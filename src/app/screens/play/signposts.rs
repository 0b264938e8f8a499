//! Shows, around the lantern, the key that leads to each cell that can be entered, or a skull where that would be fatal.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Ui};

use super::{
    close_ups,
    signs::{line_of_keys, paint_list, paint_pointing_sign, paint_sign},
};
use crate::{
    app::{
        base::palette::*,
        model::{Action, View, is_bare, only_leads_back},
        ui::{Controls, Labels, bold, icon, icon_and_words, symbols},
        view::is_small,
    },
    dungeon::{Direction, Stop},
    game::PlayRequest,
    run::Run,
};

/// In a line of keys, the arrows to the left and the right point outward.
const LISTED_ORDER: [Direction; 6] =
    [Direction::West, Direction::North, Direction::South, Direction::East, Direction::Up, Direction::Down];

/// `leads` gives the way that each movement key leads from where the camera is.
pub(super) fn show(
    ui: &Ui,
    labels: &Labels,
    run: &Run,
    (hinted, shows_route): (Option<Direction>, bool),
    controls: &Controls,
    leads: impl Fn(Direction) -> Direction,
) {
    let (painter, here, view) = (labels.painter(ui), labels.actors.lantern.position, labels.viewpoint.view);
    let (scale, free) = (labels.eye.scale_at(labels.layout.to_world(here)), labels.eye.viewport.free);
    // These views cannot show every cell around the lantern.
    let is_closed_in = view == View::FirstPerson
        || (view == View::Whole && (scale <= 22.0 || !is_small(&labels.shown.in_the_light().grid)));
    let has_close_up = view != View::FirstPerson && scale <= 26.0 && !is_small(&labels.shown.in_the_light().grid);
    // On the cells around the lantern, the keys would hide the route.
    let gathers_keys = !is_closed_in && shows_route && hinted.is_some();
    let (mut listed, mut around, mut gathered) = (Vec::new(), Vec::new(), Vec::new());
    for pressed in LISTED_ORDER.into_iter().filter(|_| !labels.actors.is_moving()) {
        let direction = leads(pressed);
        let is_fatal = match run.dungeon().step(run.state(), direction) {
            Err(Stop::Refused(_)) => continue,
            Ok(next) if only_leads_back(run.dungeon(), next.cell, direction) => continue,
            made => made.is_err(),
        };
        let Some(key) = controls.key(Action::Play(PlayRequest::Move(pressed))) else { continue };
        let [floors, rows, columns] = direction.offset();
        let (glyph, words) = if floors > 0 { (icon::ARROW_FAT_UP, "up") } else { (icon::ARROW_FAT_DOWN, "down") };
        let sign_colour = match hinted == Some(direction) {
            _ if is_fatal => DANGER,
            true => ROUTE,
            false => TEXT,
        };
        // Among small cells a larger letter would hide its cell.
        let emphasis = if hinted == Some(direction) && scale > 40.0 { 2.5 } else { 0.0 };
        let lettering = |words: &str, size: f32| {
            let glyph = if is_fatal {
                icon::SKULL
            } else if floors == 0 {
                ""
            } else {
                glyph
            };
            icon_and_words(glyph, words, bold(size + emphasis), sign_colour)
        };
        let sign = |at: Option<Pos2>, words: &str, size| {
            at.into_iter().for_each(|at| _ = paint_sign(&painter, at, lettering(words, size), sign_colour))
        };
        let (there, up) = (here + ivec3(columns, floors, rows).as_vec3(), floors as f32);
        let way = match pressed {
            _ if floors != 0 => format!("{words} to floor {}", there.y),
            _ if view != View::FirstPerson => direction.name().into(),
            Direction::North => "ahead".into(),
            Direction::South => "behind".into(),
            Direction::West => "left".into(),
            _ => "right".into(),
        };
        listed.push((key.clone(), if is_fatal { way + " (fatal)" } else { way }, sign_colour));

        let entered = run.dungeon().size().neighbour(run.state().cell, direction);
        if let Some(landing) = entered
            && floors != 0
            && (is_closed_in || view == View::Slice)
        {
            let title = lettering(&format!("{key} to floor {}", landing.floor), 12.0 - emphasis);
            let place = if floors > 0 { 0 } else { 1 + u8::from(has_close_up) };
            close_ups::show(ui, labels, place, landing, title, "You come out here");
        }
        if floors == 0 {
            around.push((direction, lettering(if is_fatal { "" } else { &key }, 10.5 - emphasis), sign_colour));
        }
        if gathers_keys && !is_fatal {
            let arrow = [icon::ARROW_UP, icon::ARROW_RIGHT, icon::ARROW_DOWN, icon::ARROW_LEFT].get(pressed as usize);
            gathered.push(match arrow {
                Some(arrow) => (*arrow, key.clone(), sign_colour),
                None => (glyph, format!("{key} {words}"), sign_colour),
            });
        }
        match view {
            View::FirstPerson if floors != 0 => sign(
                Some(free.center() - egui::vec2(0.0, up * (free.height() / 2.0 - 72.0))),
                &format!("{key}  to go {words}"),
                if hinted.is_some_and(|way| way != direction) { 12.0 } else { 16.0 },
            ),
            View::FirstPerson => {
                let (place, words) = match pressed {
                    Direction::North => (egui::vec2(0.055, 0.17), format!("↑ {key}")),
                    Direction::West => (egui::vec2(-0.26, 0.24), format!("← {key}")),
                    Direction::East => (egui::vec2(0.26, 0.24), format!("{key} →")),
                    _ if hinted == Some(direction) => (egui::vec2(-0.12, 0.32), format!("↓ {key} behind you")),
                    _ => continue,
                };
                sign(Some(free.center() + place * free.size()), &words, 15.0)
            }
            // Where cells are specks, the moves are a cross of keys around the lantern.
            View::Whole if scale <= 22.0 => {
                let way = if floors == 0 { symbols::heading(pressed) * 24.0 } else { egui::vec2(62.0, -up * 11.0) };
                let words = if floors == 0 { key.clone() } else { format!("{key} {words}") };
                sign(labels.on_screen(here, 0.0).map(|at| at + way), &words, 10.5)
            }
            // It stands where the move comes out.
            View::Exploded if floors != 0 && labels.layout.floors().contains(&(there.y as u32)) => {
                let words = format!("{key} {words}");
                match entered.filter(|_| hinted == Some(direction)) {
                    // The route goes on from there, and a caption keeps off it.
                    Some(landing) => labels.caption(&painter, landing, lettering(&words, 11.0), sign_colour),
                    None => sign(
                        labels.on_screen(there, 0.0).map(|at| at + egui::vec2(0.0, scale * 0.36 + 3.0)),
                        &words,
                        11.0,
                    ),
                }
            }
            _ if gathers_keys && !is_fatal => {}
            _ if floors != 0 => {
                let words = lettering(&format!("{key} {words} to floor {}", there.y), 11.0);
                labels.caption(&painter, run.state().cell, words, sign_colour)
            }
            _ if scale > 22.0 => {
                let is_clear = entered.is_none_or(|cell| is_bare(run.dungeon(), &run.state(), cell));
                let is_lit = hinted == Some(direction);
                if let Some((lantern, middle)) = labels.on_screen(here, 0.05).zip(labels.on_screen(there, 0.05)) {
                    let at = place_for_key(pressed, [lantern, middle], scale, is_clear && !is_lit);
                    let words = if is_fatal { lettering("", 15.0) } else { lettering(&key, 11.0 * labels.zoom()) };
                    paint_pointing_sign(&painter, at, words, sign_colour, (middle - lantern).normalized());
                }
            }
            _ => {}
        }
    }
    if has_close_up {
        let (cell, title) = (run.state().cell, icon_and_words("", "Around you", bold(12.0), PLAYER));
        let sheet = close_ups::show(ui, labels, 1, cell, title, &format!("Floor {}", cell.floor));
        for (way, words, colour) in around {
            if let Some(next) = run.dungeon().size().neighbour(cell, way) {
                paint_sign(&painter, sheet.square(next).center(), words, colour);
            }
        }
    }
    if is_closed_in {
        paint_list(&painter, free.center_bottom() - egui::vec2(0.0, 22.0), &listed);
    }
    let must_wait = run.dungeon().moves(run.state()).map(|(way, _)| way).eq([Direction::Wait]);
    if (must_wait || hinted == Some(Direction::Wait))
        && !labels.actors.is_moving()
        && let Some(key) = controls.key(Action::Play(PlayRequest::Move(Direction::Wait)))
    {
        let (verb, size, colour) =
            if hinted == Some(Direction::Wait) { ("wait first", 15.0, ROUTE) } else { ("wait", 11.0, TEXT) };
        let words = icon_and_words(icon::HOURGLASS, &format!("{key} {verb}"), bold(size), colour);
        match view {
            View::FirstPerson => _ = paint_sign(&painter, free.center(), words, colour),
            _ if gathers_keys => gathered.push((icon::HOURGLASS, format!("{key} wait"), colour)),
            _ => labels.caption(&painter, run.state().cell, words, colour),
        }
    }
    // A later stretch is not walked from here.
    if !gathered.is_empty() && labels.traces.stretches_ahead().next().is_none_or(|(bold, _)| bold.index == 0) {
        labels.caption(&painter, run.state().cell, line_of_keys(gathered), ROUTE);
    }
}

/// Where the key stands for the cell whose middle is at `cell`. Unless that `is_free`, the key keeps to its edge.
fn place_for_key(pressed: Direction, [lantern, cell]: [Pos2; 2], scale: f32, is_free: bool) -> Pos2 {
    match pressed {
        // The lantern hides the middle of the cell behind it.
        Direction::North => cell + egui::vec2((scale * 0.16 + 5.0).copysign(cell.x - lantern.x), -0.1 * scale),
        _ if is_free => lantern.lerp(cell, 0.85),
        Direction::South => lantern.lerp(cell, 0.7) + egui::Vec2::X * (0.22 * scale + 8.0),
        _ => lantern.lerp(cell, 0.62) + egui::Vec2::Y * (0.1 * scale + 7.0),
    }
}
