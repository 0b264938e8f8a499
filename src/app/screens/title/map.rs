//! The campaign's map: each level as a small model, on a way that descends through five places, under the tower.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align, Align2, Color32, Mesh, Painter, Pos2, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, WidgetType, epaint::CubicBezierShape, pos2,
};

use super::{
    map_layout::{CAPTION, MapLayout},
    summary::{LazyTexture, Summaries},
};
use crate::{
    app::{
        art::{BACKDROP_ASPECT, Portrait, WHOLE_TEXTURE, paint_backdrop, paint_medal, paint_portrait, palette::*},
        engine::Activity,
        scene::diorama,
        screens::hud::{ScreenHost, back_button, toolbar},
        state::Action,
        widgets::{Controls, bold, icon, icon_and_words, icons, regular},
    },
    dungeon::{Theme, Tile},
    game::{Game, Navigation, Standing, Stop},
    say::{self, Said},
    store::shown_notes,
};

#[derive(Default)]
pub(super) struct MapPictures {
    levels: Summaries,
    backdrops: HashMap<Theme, LazyTexture>,
    /// The frame in which the map was last shown.
    shown_in: Option<u64>,
}

pub(super) fn show_map(
    mut screen: ScreenHost,
    mut pictures: Local<MapPictures>,
    mut activity: ResMut<Activity>,
) -> Result {
    let ui = &mut screen.host.open("map")?;
    screen.host.cover_scene();
    let context = &ui.ctx().clone();
    let game = &screen.game;
    let mut controls = Controls::new(&screen.bindings, None);
    pictures.levels.refresh(game, context, &mut activity);
    for backdrop in pictures.backdrops.values_mut() {
        backdrop.refresh(context, &mut activity);
    }
    let frame = context.cumulative_frame_nr();
    let has_just_opened = pictures.shown_in.replace(frame).is_none_or(|last| last + 1 < frame);
    let stops = game.campaign();
    let in_hand = game.stop_in_hand();
    let chapters = Vec::from_iter(stops.chunk_by(|a, b| a.place.shares_pack_with(b.place)));
    let side_rooms = Vec::from_iter(chapters.iter().map(|stops| stops.iter().map(|stop| stop.is_side_room).collect()));

    let window = ui.max_rect();
    ui.scope(|ui| {
        ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
        ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
            let mut layout = MapLayout::new(&side_rooms, ui.available_width());
            layout.raise_last_chapter(stops.iter().filter(|stop| game.library().is_in_tower(stop.place)).count());
            let (all, _) = ui.allocate_exact_size(layout.size(ui.available_width()), Sense::hover());
            for (number, (stops, &band)) in (1..).zip(chapters.iter().zip(&layout.chapters)) {
                let band = Rect::from_x_y_ranges(0.0..=all.width(), band).translate(all.min.to_vec2());
                paint_chapter(ui, band, number, stops, game, &mut pictures.backdrops);
            }
            for (number, (stop, from)) in stops.iter().zip(layout.spots.iter().map(|spot| spot.1)).enumerate() {
                let ends = from.map(|from| [from, number].map(|end| layout.middle(end) + all.min.to_vec2()));
                if let Some(ends) = ends {
                    paint_way(ui.painter(), ends, stop);
                }
            }
            let mut number = 0;
            for (stop, (spot, from)) in stops.iter().zip(&layout.spots) {
                let is_in_hand = Some(stop.place) == in_hand;
                // The tower counts its own levels.
                number = if from.is_none() { 1 } else { number + usize::from(!stop.is_side_room) };
                let response =
                    level(ui, spot.translate(all.min.to_vec2()), number, stop, is_in_hand, game, &mut pictures.levels);
                if is_in_hand && has_just_opened {
                    response.request_focus();
                    // The chapter's name stays in view, unless the level lies too far below it.
                    let chapter = layout.chapters.iter().find(|band| band.contains(spot.center().y));
                    match chapter {
                        Some(band) if spot.bottom() - band.min < window.height() => {
                            let top = Rect::from_min_size(all.min + egui::vec2(0.0, band.min), egui::Vec2::ZERO);
                            ui.scroll_to_rect(top, Some(Align::Min));
                        }
                        _ => response.scroll_to_me(Some(Align::Center)),
                    }
                } else if response.gained_focus() {
                    response.scroll_to_me(None);
                } else if response.clicked() {
                    controls.asked.push(Action::Go(Navigation::Level(stop.place)));
                }
            }
        });
    });
    toolbar(&mut ui.new_child(egui::UiBuilder::new().max_rect(window)), |ui| back_button(ui, &mut controls));
    controls.apply(&mut screen.commands);
    Ok(())
}

fn paint_chapter(
    ui: &Ui,
    band: Rect,
    number: u8,
    stops: &[Stop],
    game: &Game,
    backdrops: &mut HashMap<Theme, LazyTexture>,
) {
    if !ui.is_rect_visible(band) {
        return;
    }
    let Some(entry) = game.library().entry(stops[0].place) else { return };
    let painter = ui.painter();
    let theme = entry.level.theme();
    let is_reached = stops.iter().any(|stop| stop.standing != Standing::Locked);
    if let Some(texture) =
        &backdrops.entry(theme).or_insert_with(|| LazyTexture::new(move || paint_backdrop(theme, 600))).texture
    {
        let part = band.size() / egui::vec2(BACKDROP_ASPECT, 1.0);
        let cropped = Rect::from_center_size(WHOLE_TEXTURE.center(), part / part.max_elem());
        painter.image(texture.id(), band, cropped, Color32::from_gray(if is_reached { 190 } else { 105 }));
    }
    // Each place sinks into the rock that parts it from the next.
    for (edge, inward) in [(band.top(), 70.0), (band.bottom(), -46.0)] {
        let mut fade = Mesh::default();
        for (y, colour) in [(edge, WELL), (edge + inward, Color32::TRANSPARENT)] {
            for x in [band.left(), band.right()] {
                fade.colored_vertex(pos2(x, y), colour);
            }
        }
        fade.indices.extend([0, 1, 2, 1, 2, 3]);
        painter.add(fade);
    }
    let name = &theme.words();
    let accent = ThemePalette::of(theme).accent;
    let escaped = stops.iter().filter(|stop| stop.standing == Standing::Escaped).count();
    painter.text(band.center_top() + egui::vec2(0.0, 12.0), Align2::CENTER_TOP, name, bold(22.0), accent);
    let words = say::campaign::chapter(number, escaped, stops.len());
    painter.text(band.center_top() + egui::vec2(0.0, 40.0), Align2::CENTER_TOP, words, regular(12.0), TEXT);
}

/// Stepping stones, which are lit as far as the way is open.
fn paint_way(painter: &Painter, [from, to]: [Pos2; 2], stop: &Stop) {
    let sag = egui::vec2(0.0, if from.y == to.y { 14.0 } else { 0.0 });
    let curve = CubicBezierShape::from_points_stroke(
        [from, from.lerp(to, 0.33) + sag, from.lerp(to, 0.67) + sag, to],
        false,
        Color32::TRANSPARENT,
        Stroke::NONE,
    );
    let lit = if stop.is_side_room { DANGER } else { PLAYER };
    let colour = if stop.standing == Standing::Locked { MUTED.gamma_multiply(0.45) } else { lit };
    let stones = (from.distance(to) / 11.0) as u16;
    for stone in (0..stones).map(|stone| curve.sample(f32::from(stone) / f32::from(stones))) {
        painter.circle(
            stone,
            if stop.is_side_room { 2.0 } else { 3.0 },
            colour,
            Stroke::new(1.0, WELL.gamma_multiply(0.6)),
        );
    }
}

/// `number` counts the levels on the way.
fn level(
    ui: &Ui,
    spot: Rect,
    number: usize,
    stop: &Stop,
    is_in_hand: bool,
    game: &Game,
    summaries: &mut Summaries,
) -> Response {
    let is_locked = stop.standing == Standing::Locked;
    let response =
        ui.interact(spot, egui::Id::new(stop.place), if is_locked { Sense::hover() } else { Sense::click() });
    if !ui.is_rect_visible(spot) {
        return response;
    }
    let Some(entry) = game.library().entry(stop.place) else { return response };
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, !is_locked, entry.shown_title()));
    let painter = ui.painter();
    let summary = summaries.of(stop.place, &entry.level, diorama);
    let is_pointed_at = !is_locked && (response.hovered() || response.has_focus());
    let picture = spot.with_max_y(spot.bottom() - CAPTION);
    if let Some(texture) = &summary.picture.texture {
        let tint = if is_locked { Color32::from_rgb(34, 38, 56) } else { Color32::WHITE };
        painter.image(
            texture.id(),
            picture.scale_from_center(if is_pointed_at { 1.06 } else { 1.0 }),
            WHOLE_TEXTURE,
            tint,
        );
    }
    if is_locked {
        painter.text(picture.center(), Align2::CENTER_CENTER, icon::LOCK_SIMPLE, icons(22.0), MUTED);
        let why = if stop.is_side_room {
            say::campaign::side_room_is_locked()
        } else if game.library().is_in_tower(stop.place) && number == 1 {
            say::campaign::tower_is_locked()
        } else {
            say::campaign::level_is_locked()
        };
        return response.on_hover_text(why);
    }

    let plate = Rect::from_center_size(
        spot.center_bottom() - egui::vec2(0.0, CAPTION / 2.0),
        egui::vec2(spot.width().min(196.0), 40.0),
    );
    let accent = if stop.is_side_room { DANGER } else { PLAYER };
    let outline = if is_pointed_at {
        Stroke::new(2.0, if response.has_focus() { TEXT } else { MUTED })
    } else {
        Stroke::new(1.0, if stop.standing == Standing::Open { accent } else { LINE })
    };
    painter.rect(plate, 20, CARD, outline, StrokeKind::Inside);
    let badge = plate.left_center() + egui::vec2(21.0, 0.0);
    match summary.award(game).flatten() {
        Some(award) => paint_medal(painter, badge, 14.0, Some(award)),
        None if is_in_hand => paint_portrait(
            painter,
            Rect::from_center_size(badge + egui::vec2(0.0, 1.0), egui::Vec2::splat(60.0)),
            Portrait::Bare(Tile::Start),
            1.0,
        ),
        None => drop(painter.text(
            badge,
            Align2::CENTER_CENTER,
            if stop.is_side_room { icon::FIRE } else { icon::PLAY },
            icons(17.0),
            accent,
        )),
    }
    let [(shortest, _), (best, _)] = summary.times(game);
    let under = match stop.standing {
        Standing::Escaped => best.clone(),
        _ if stop.is_side_room => say::campaign::side_room().into(),
        _ => shortest.clone(),
    };
    let title = if stop.is_side_room { entry.shown_title() } else { format!("{number}. {}", entry.shown_title()) };
    for (words, font, colour, y) in [(&title, bold(12.5), TEXT, 5.0), (&under, regular(11.0), MUTED, 21.0)] {
        let mut job = icon_and_words("", words, font, colour);
        job.wrap = egui::text::TextWrapping::truncate_at_width(plate.width() - 46.0);
        painter.galley(plate.min + egui::vec2(40.0, y), painter.layout_job(job), colour);
    }
    response
        .on_hover_cursor(egui::CursorIcon::PointingHand)
        .on_hover_text(format!("{}\n{shortest}  ·  {best}", shown_notes(&entry.level)))
}
