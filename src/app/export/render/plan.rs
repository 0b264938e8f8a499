//! The plan: every floor on one light sheet, to print.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Stroke, StrokeKind};

use super::caption::paint_caption;
use crate::{
    app::{
        art::palette::PLAYER,
        flood::Playback,
        maps::{Ink, PlanPage},
        scene::ChosenBackground,
        state::{SceneOverlay, ShownLevel, Solution},
        widgets::{PanelHost, bold, regular},
    },
    cli::{Background, Failure, LARGEST_PICTURE},
    dungeon::{Cell, Size, Tile},
};

const PEN: Color32 = Color32::from_rgb(22, 28, 44);
const ROUTE_INK: Color32 = Color32::from_rgb(0, 104, 200);
const PAPER: Ink = Ink { rock: Color32::from_rgb(166, 170, 180), air: Color32::WHITE };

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
    let shown = &*shown;
    let size = shown.size();
    let PlanPage { heading, rest, room, spread } = PlanPage::new(size, ui.max_rect());
    if background.0 != Some(Background::Transparent) {
        ui.painter().rect_filled(ui.max_rect().expand(2.0), 0, Color32::WHITE);
    }
    paint_caption(ui.painter(), heading, &shown.level().name, Some(&playback), solution.status(), Some(PEN));
    if playback.flood() > 0.0 && !playback.is_over() {
        ui.painter().text(
            heading.right_top() + egui::vec2(-18.0, 7.0),
            Align2::RIGHT_TOP,
            playback.moment(),
            bold(15.0),
            PEN,
        );
    }
    let key = [
        (7.0, "S start   E exit"),
        (5.0, "ladder: a way up   dark square: a way down"),
        (0.0, "ring: the route changes floor   tint: searched"),
        (16.0, "numbers: minutes from the start"),
    ];
    let key =
        Vec::from_iter(key.into_iter().filter(|&(least, _)| spread.scale >= least).map(|(_, words)| words)).join("   ");
    ui.painter().text(rest.left_bottom() + egui::vec2(18.0, -8.0), Align2::LEFT_BOTTOM, key, regular(11.5), PEN);
    let minutes_at = playback.minutes_at();
    for map in spread.maps(room.translate(egui::vec2(-7.0, -6.0)), Cell::default()) {
        let floor = map.floor;
        let water = |cell| playback.wash(playback.search()?, cell).filter(|_| playback.flood() > 0.0);
        let colour_of = |cell| {
            water(cell).map_or(PAPER.colour(shown.level(), cell), |colour| Color32::WHITE.lerp_to_gamma(colour, 0.22))
        };
        map.fill(ui, ("plan", floor), playback.version(), colour_of);
        let painter = map.painter(ui);
        map.rule(&painter, PEN.gamma_multiply(0.3));
        painter.rect_stroke(map.rect, 0, Stroke::new(1.5, PEN), StrokeKind::Outside);
        map.mark_ways(&painter, shown, None, PEN);
        map.mark_pieces(&painter, shown, None);
        map.overlay(&painter, &overlay, playback.reveal(), |_| ROUTE_INK);
        for cell in map.cells().filter(|_| map.scale >= 7.0) {
            let square = map.square(cell);
            if shown.level().grid.tile(cell) == Tile::Start {
                painter.circle_filled(square.center(), map.scale * 0.42, PLAYER);
                painter.text(square.center(), Align2::CENTER_CENTER, "S", bold((map.scale * 0.62).round()), PEN);
            } else if let Some(minutes) = minutes_at(cell)
                && map.scale >= 16.0
            {
                let number = painter.layout_no_wrap(
                    minutes.to_string(),
                    regular((map.scale * 0.32).min(map.scale * 0.12 + 12.0).round().max(8.0)),
                    PEN,
                );
                painter.rect_filled(
                    Rect::from_min_size(square.min + egui::vec2(1.0, 1.0), number.size()),
                    2,
                    Color32::WHITE.gamma_multiply(0.8),
                );
                painter.galley(square.min + egui::vec2(1.0, 1.0), number, PEN);
            }
        }
        ui.painter().text(
            map.rect.left_top() - egui::vec2(0.0, 3.0),
            Align2::LEFT_BOTTOM,
            floor_title(shown, floor),
            bold(12.0),
            PEN,
        );
    }
    Ok(())
}

/// On a small map the start and the exit are easily missed.
fn floor_title(shown: &ShownLevel, floor: u32) -> String {
    let has_start = shown.dungeon().is_ok_and(|dungeon| dungeon.start().cell.floor == floor);
    let has_exit = matches!(shown.exits(), [only] if only.floor == floor);
    format!("Floor {floor}{}{}", if has_start { ", start" } else { "" }, if has_exit { ", exit" } else { "" })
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
