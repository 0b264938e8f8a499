//! The words on an exported picture.

use bevy::prelude::*;
use bevy_egui::{
    egui,
    egui::{Align2, Color32, Painter, Rect},
};

use crate::{
    app::{
        art::palette::*,
        flood::{Playback, paint_over_water, paint_slide},
        labels::Labels,
        route::{Following, route_strip, verdict_colour},
        scene::SceneView,
        state::{SearchStatus, Solution},
        widgets::{PanelHost, bold, regular},
    },
    formats::printable,
    search::Algorithm,
};

const HEIGHT: f32 = 62.0;

pub(super) fn show_caption(
    mut host: PanelHost,
    scene: SceneView,
    playback: Option<Res<Playback>>,
    following: Option<Res<Following>>,
    solution: Res<Solution>,
) -> Result {
    let ui = &host.open("caption")?;
    let screen = ui.max_rect();
    let name = printable(&scene.shown.level().name);
    if let Some(playback) = playback.as_ref().filter(|playback| following.is_none() && playback.showing.is_flat()) {
        host.cover_scene();
        ui.painter().rect_filled(screen.expand(2.0), 0, WELL);
        paint_slide(ui, screen.shrink(12.0), &name, playback, &scene.shown, scene.plan.floor);
        return Ok(());
    }
    let (free, strip) =
        screen.split_top_bottom_at_y(screen.bottom() - if following.is_some() { HEIGHT + 16.0 } else { HEIGHT });
    host.leave_free(ui, free, &[]);
    let mut lantern_name = "You";
    if let Some(playback) = playback.as_ref()
        && following.is_none()
    {
        paint_over_water(ui, &scene, playback);
        lantern_name = playback.lantern_name();
    }
    let mut labels = Labels::over_scene(ui, &scene, &[]);
    labels.add_bearings(&scene, lantern_name);
    labels.add_floor_in_view(&scene);
    labels.paint();
    ui.painter().rect_filled(strip, 0, CARD);
    match (following, playback) {
        (Some(following), playback) => {
            let (words, plot) = strip.shrink2(egui::vec2(12.0, 5.0)).split_left_right_at_x(strip.left() + 250.0);
            let minute = format!("Minute {} of {}", following.minute(), following.minutes());
            let name = playback.and_then(|playback| rival_on_show(&playback)).map_or(name, |(words, _)| words);
            let painter = ui.painter().with_clip_rect(words);
            painter.text(words.left_top() + egui::vec2(0.0, 8.0), Align2::LEFT_TOP, name, regular(13.0), MUTED);
            painter.text(words.left_bottom() - egui::vec2(0.0, 8.0), Align2::LEFT_BOTTOM, minute, bold(24.0), PLAYER);
            let _ = route_strip(ui.painter(), plot, &following);
        }
        (None, Some(playback)) => paint_caption(ui.painter(), strip, &name, &playback, solution.status(), None),
        (None, None) => {}
    }
    Ok(())
}

/// Any search but breadth-first is named, with what it found, since that need not be the verdict.
fn rival_on_show(playback: &Playback) -> Option<(String, Color32)> {
    let search = playback.search().filter(|search| search.algorithm != Algorithm::BreadthFirst)?;
    let (result, colour) =
        if playback.showing.answer_hidden { ("how many minutes?".into(), TEXT) } else { playback.result_of(search) };
    Some((format!("{}: {result}", search.algorithm.name()), colour))
}

/// `ink` replaces the colours, for paper.
pub(super) fn paint_caption(
    painter: &Painter,
    strip: Rect,
    name: &str,
    playback: &Playback,
    answer: SearchStatus,
    ink: Option<Color32>,
) {
    let (words, colour) = match answer {
        _ if let Some(rival) = rival_on_show(playback) => rival,
        SearchStatus::Found(verdict) if !playback.showing.answer_hidden => {
            (verdict.to_string(), verdict_colour(verdict))
        }
        _ => ("How many minutes to escape?".into(), TEXT),
    };
    let inner = strip.shrink2(egui::vec2(18.0, 7.0));
    painter.text(inner.left_bottom(), Align2::LEFT_BOTTOM, words, bold(24.0), ink.unwrap_or(colour));
    painter.text(inner.left_top(), Align2::LEFT_TOP, printable(name), regular(13.0), ink.unwrap_or(MUTED));
    // The last minute of the flood is the answer.
    if playback.flood() > 0.0 && !(playback.showing.answer_hidden && playback.is_over()) {
        painter.text(inner.right_top(), Align2::RIGHT_TOP, playback.moment(), bold(15.0), ink.unwrap_or(TEXT));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::flood::Showing, dungeon::testing::dungeon};

    #[test]
    fn a_picture_of_depth_first_names_it_and_the_route_that_is_drawn() {
        let caption = |algorithm| rival_on_show(&Playback::of(&dungeon("S./E."), Showing { algorithm, ..default() }));
        assert_eq!(caption(Algorithm::DepthFirst).unwrap().0, "Depth-first: 3 minutes, but 1 would do");
        assert_eq!(caption(Algorithm::BreadthFirst), None);
    }
}
