//! The words on an exported picture.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, Painter, Rect};

use crate::{
    app::{
        art::palette::*,
        flood::{Playback, number_cells, paint_slide},
        labels::Labels,
        route::{Following, RouteTube, Strip, Tube, label_route, meaning_of, verdict_colour},
        scene::{ChosenBackground, SceneView},
        state::{SearchStatus, Solution},
        widgets::{PanelHost, bold, paint_fitted, regular},
    },
    cli::Background,
    formats::printable,
    say,
    search::Algorithm,
    store::shown_name,
};

const HEIGHT: f32 = 62.0;
const PADDING: egui::Vec2 = egui::vec2(18.0, 7.0);
/// For the name and the verdict, beside a strip.
const WORDS_WIDTH: f32 = 330.0;

/// A film keeps the verdict back until its search has found it.
#[derive(Resource, Default)]
pub(super) struct AnswerWithheld(pub bool);

/// What the words are about.
#[derive(SystemParam)]
pub(super) struct Captioned<'w> {
    playback: Option<Res<'w, Playback>>,
    following: Option<Res<'w, Following>>,
    tube: Res<'w, RouteTube>,
    solution: Res<'w, Solution>,
    withheld: Res<'w, AnswerWithheld>,
}

pub(super) fn show_caption(
    mut host: PanelHost,
    scene: SceneView,
    captioned: Captioned,
    background: Res<ChosenBackground>,
) -> Result {
    let ui = &host.open("caption")?;
    let screen = ui.max_rect();
    let name = printable(&shown_name(scene.shown.level()));
    let following = captioned.following.as_deref();
    let playback = captioned.playback.as_deref();
    let search = playback.filter(|_| following.is_none());
    let tube = captioned.tube.get();
    if let Some(playback) = search.filter(|playback| playback.showing.is_flat()) {
        host.cover_scene();
        if background.0 != Some(Background::Transparent) {
            ui.painter().rect_filled(screen.expand(2.0), 0, WELL);
        }
        paint_slide(ui, screen.shrink(12.0), &name, playback, &scene.shown, scene.plan.floor);
        return Ok(());
    }

    let strip = match following {
        Some(following) => Some(Strip::of(following, tube)),
        None => tube.map(Strip::under_tube),
    };
    let strip_width = screen.width() - WORDS_WIDTH;
    let height = strip.as_ref().map_or(HEIGHT, |strip| (strip.height(strip_width) + 10.0).max(HEIGHT));
    let (free, bar) = screen.split_top_bottom_at_y(screen.bottom() - height);
    host.leave_free(ui, free, &[]);
    if let Some(playback) = search {
        number_cells(ui, &scene, playback);
    }
    let mut labels = Labels::over_scene(ui, &scene, &[]);
    labels.add_bearings(&scene, search.map_or(say::common::you(), Playback::lantern_name));
    if tube.is_some() {
        label_route(&mut labels, &scene, tube);
    }
    labels.add_floor_in_view(&scene);
    labels.paint();

    ui.painter().rect_filled(bar, 0, CARD);
    let mut words = Rect::from_center_size(bar.center(), egui::vec2(bar.width(), HEIGHT));
    // The last minute of a flood is the answer.
    let mut moment = search
        .filter(|playback| playback.flood() > 0.0 && !(playback.showing.answer_hidden && playback.is_over()))
        .map(Playback::moment);
    if let Some(strip) = strip.filter(|_| following.is_some() || scene.tube_drawn() == 1.0) {
        let plot = bar.with_min_x(bar.right() - strip_width).shrink2(egui::vec2(0.0, 5.0));
        strip.show(ui, plot, None, &mut Vec::new());
        words.max.x = plot.left();
        moment = following.map(|following| say::common::minute(following.minute()));
    }
    let answer = if captioned.withheld.0 { SearchStatus::Hidden } else { captioned.solution.status() };
    let name = if tube.is_some_and(Tube::is_simplified) && scene.tube_drawn() > 0.0 {
        say::export::simplified(name)
    } else {
        name
    };
    paint_caption(ui.painter(), words, &name, playback, answer, None);
    if let Some(moment) = moment {
        ui.painter().text(words.shrink2(PADDING).right_top(), Align2::RIGHT_TOP, moment, bold(15.0), TEXT);
    }
    Ok(())
}

/// Any search but breadth-first is named, with what it found, since that need not be the verdict.
fn rival_on_show(playback: &Playback) -> Option<(String, Color32)> {
    let search = playback.search().filter(|search| search.algorithm != Algorithm::BreadthFirst)?;
    let (result, colour) = if playback.showing.answer_hidden {
        (say::common::how_many_minutes().into(), TEXT)
    } else {
        playback.result_of(search)
    };
    Some((say::search::gives(search.algorithm, result), colour))
}

/// `ink` replaces the colours, for paper.
pub(super) fn paint_caption(
    painter: &Painter,
    place: Rect,
    name: &str,
    playback: Option<&Playback>,
    answer: SearchStatus,
    ink: Option<Color32>,
) {
    let is_hidden = playback.is_some_and(|playback| playback.showing.answer_hidden);
    let (words, colour) = match answer {
        SearchStatus::Found(_) if let Some(rival) = playback.and_then(rival_on_show) => rival,
        SearchStatus::Found(verdict) if !is_hidden => (verdict.to_string(), verdict_colour(verdict)),
        _ => (say::common::how_many_minutes_escape().into(), TEXT),
    };
    let mut name = printable(name);
    if let SearchStatus::Found(verdict) = answer
        && words == verdict.to_string()
        && let Some(meaning) = meaning_of(verdict)
    {
        name = format!("{name}  ·  {meaning}");
    }
    let inner = place.shrink2(PADDING);
    paint_fitted(painter, inner, Align2::LEFT_BOTTOM, &words, bold(24.0), ink.unwrap_or(colour));
    painter.with_clip_rect(inner).text(inner.left_top(), Align2::LEFT_TOP, name, regular(13.0), ink.unwrap_or(MUTED));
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
