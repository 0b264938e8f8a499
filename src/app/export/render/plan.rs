//! The plan: every floor on one light sheet, to print.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32};

use super::{
    caption::paint_caption,
    paper::{CellPlaces, LEAST_SCALE_FOR_CORNERS, PAPER, PEN, paint_frame, paint_symbols},
    worksheet::paint_worksheet,
};
use crate::{
    app::{
        flood::Playback,
        maps::PlanPage,
        scene::ChosenBackground,
        state::{SceneOverlay, ShownLevel, Solution},
        widgets::{PanelHost, bold, paint_fitted, regular},
    },
    cli::{Background, Failure, LARGEST_PICTURE},
    dungeon::{Cell, Size},
    say,
    store::shown_name,
};

const ROUTE_INK: Color32 = Color32::from_rgb(0, 104, 200);

/// Refuses a plan whose cells could not be told apart, before any work is done on it.
pub(super) fn check_legible(size: Size, pixels: [u32; 2]) -> Result<(), Failure> {
    if PlanPage::is_legible(size, pixels) {
        return Ok(());
    }
    let [width, height] = pixels;
    let least = PlanPage::LEAST_PIXELS_A_CELL;
    let cause = format!("in {width}×{height} pixels a cell of this plan would be under {least} pixels wide");
    let mend = match [1024, 2048, LARGEST_PICTURE].into_iter().find(|&side| PlanPage::is_legible(size, [side; 2])) {
        Some(side) => format!("choose a larger size: --size {side}x{side} will do"),
        None => "no size will hold every floor, so take a picture of the slice".into(),
    };
    Err(Failure::plain(cause, &mend))
}

pub(super) fn show_plan(
    mut host: PanelHost,
    shown: Res<ShownLevel>,
    playback: Res<Playback>,
    solution: Res<Solution>,
    overlay: Res<SceneOverlay>,
    background: Res<ChosenBackground>,
) -> Result {
    let ui = &host.open("plan")?;
    host.cover_scene();
    if background.0 != Some(Background::Transparent) {
        ui.painter().rect_filled(ui.max_rect().expand(2.0), 0, Color32::WHITE);
    }
    if playback.showing.answer_hidden {
        paint_worksheet(ui, &shown);
    } else {
        paint_answers(ui, &shown, &playback, &solution, &overlay);
    }
    Ok(())
}

fn paint_answers(ui: &egui::Ui, shown: &ShownLevel, playback: &Playback, solution: &Solution, overlay: &SceneOverlay) {
    let painter = ui.painter();
    let page = PlanPage::new(shown.size(), ui.max_rect(), PlanPage::ONE_LINE_FOOTER);
    paint_caption(painter, page.heading, &shown_name(shown.level()), Some(playback), solution.status(), Some(PEN));
    if playback.flood() > 0.0 && !playback.is_over() {
        let corner = page.heading.right_top() + egui::vec2(-18.0, 7.0);
        painter.text(corner, Align2::RIGHT_TOP, playback.moment(), bold(15.0), PEN);
    }
    let has_numbers = page.spread.scale >= 16.0;
    let mut key = vec![say::export::key_start(), say::export::key_exit(), say::export::key_tint()];
    if shown.size().floors() > 1 {
        key.extend([say::export::key_ladder(), say::export::key_hole(), say::export::key_ring()]);
    }
    key.extend(has_numbers.then_some(say::export::key_numbers()));
    paint_fitted(painter, page.footer, Align2::LEFT_BOTTOM, &key.join("   "), regular(11.5), PEN);

    let minutes_at = playback.minutes_at();
    let colour_of = |cell| match playback.search().and_then(|search| playback.wash(search, cell)) {
        Some(water) if playback.flood() > 0.0 => Color32::WHITE.lerp_to_gamma(water, 0.22),
        _ => PAPER.colour(shown.level(), cell),
    };
    for mut map in page.spread.maps(page.room, Cell::default()) {
        map.has_symbols_in_corners = map.scale >= LEAST_SCALE_FOR_CORNERS;
        map.fill(ui, ("plan", map.floor), playback.version(), colour_of);
        paint_frame(painter, &map, shown, page.is_numbered);
        map.overlay(&map.painter(ui), overlay, playback.reveal(), |_| ROUTE_INK);
        paint_symbols(painter, &map, shown);
        for cell in map.cells().filter(|_| has_numbers) {
            if let Some(minutes) = minutes_at(cell)
                && let Some(place) = CellPlaces::of(map.square(cell), shown, cell).number
            {
                let size = (place.height() * 0.85).min(26.0).round();
                paint_fitted(painter, place, Align2::CENTER_CENTER, &minutes.to_string(), regular(size), PEN);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::CellLimit;

    #[test]
    fn a_plan_that_could_not_be_read_is_refused() {
        let fits = |sides, pixels| check_legible(Size::new(sides, CellLimit::Window).unwrap(), pixels).is_ok();
        assert!(fits([30; 3], [1280, 720]) && fits([1, 1001, 1001], [4096; 2]));
        assert!(
            !fits([1, 1001, 1001], [1280, 720]) && !fits([255; 3], [4096; 2]) && !fits([16_384, 1, 1], [1280, 720])
        );
    }
}
