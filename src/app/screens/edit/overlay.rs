//! Findings and suggestions, drawn on the cells that they are about.

use bevy_egui::egui::{Color32, Painter, Shape, Stroke, pos2};

use super::{
    canvas::{Canvas, top_of},
    findings::{PointedFinding, colour_of},
    insight::Insight,
    last_edit::Difference,
};
use crate::{
    app::{
        art::palette::*,
        labels::{Label, LabelSide, Labels},
        maps::symbols,
    },
    dungeon::{Cell, Grid, Tile},
    itinerary::Step,
    say::{self, Said},
    search::Finding,
};

const MOST_TINTED: usize = 3000;
/// More labels than this would hide the level, so they wait until their line is pointed at.
const MOST_LABELS: usize = 6;

pub(super) struct FindingsPainter<'a, 'b, 'w> {
    pub painter: &'a Painter,
    pub canvas: &'a Canvas<'b, 'w>,
    pub grid: &'a Grid,
    pub labels: &'a mut Labels,
}

fn label_of(finding: &Finding) -> Option<String> {
    Some(match finding {
        Finding::Idle { .. } => say::insight::idle_label().into(),
        Finding::DecidesBypass { opens_it: true, .. } => say::insight::bypass_label().into(),
        Finding::Matters { without: Some(minutes), .. } => say::insight::minutes_label(minutes),
        Finding::Matters { without: None, .. } => say::insight::trapped_label().into(),
        Finding::PitsOverRock(_) => say::insight::over_rock().into(),
        Finding::Stuck { .. } => say::insight::stuck().into(),
        Finding::Shafts { are_taken: false, .. } => say::insight::unused_shaft().into(),
        _ => return None,
    })
}

impl FindingsPainter<'_, '_, '_> {
    fn tint(&self, cells: &[Cell], colour: Color32, strength: f32) {
        let squares = cells.iter().filter_map(|&cell| self.canvas.square(cell, top_of(self.grid, cell)));
        for corners in squares.take(MOST_TINTED) {
            let middle = corners[0].lerp(corners[2], 0.5);
            let inset = corners.into_iter().map(|corner| corner.lerp(middle, 0.1)).collect();
            self.painter.add(Shape::convex_polygon(inset, colour.gamma_multiply(strength), Stroke::new(1.8, colour)));
        }
    }

    /// Under the first of some cells that is on show.
    fn label(&mut self, cells: &[Cell], words: &str, colour: Color32) {
        if let Some(corners) = cells.iter().find_map(|&cell| self.canvas.square(cell, top_of(self.grid, cell))) {
            let lowest = corners.iter().map(|corner| corner.y).fold(f32::MIN, f32::max);
            let foot = pos2(corners[0].x.midpoint(corners[2].x), lowest - 8.0);
            self.labels.add(Label::new(foot, "", words, colour).on_side(LabelSide::Below));
        }
    }

    /// Doubts are always shown, and any other finding while it is pointed at or pinned.
    pub fn findings(&mut self, insight: &Insight, pointed: PointedFinding) {
        let Some(found) = insight.soundness.fresh() else { return };
        let chosen = pointed.and_then(|number| found.findings.get(number)).or(insight.pinned_finding());
        let doubts = found.findings.iter().filter(|finding| finding.is_doubt() && chosen.is_none());
        let shown: Vec<&Finding> = chosen.into_iter().chain(doubts).collect();
        let colour = |finding: &Finding| match finding {
            Finding::Stuck { .. } => DANGER,
            _ if finding.is_doubt() => colour_of(finding),
            _ => ROUTE,
        };
        for &finding in &shown {
            match finding {
                Finding::Routes { .. } => self.ties(insight),
                Finding::Unused { detours, never } => {
                    self.tint(detours, DOWN, 0.4);
                    self.tint(never, DANGER, 0.4);
                }
                _ => self.tint(&finding.cells(), colour(finding), if chosen.is_some() { 0.35 } else { 0.12 }),
            }
        }
        let labelled = shown.into_iter().filter_map(|finding| Some((finding, label_of(finding)?)));
        for (finding, words) in labelled.take(MOST_LABELS) {
            self.label(&finding.cells(), &words, colour(finding));
        }
    }

    /// The other ways that are as short, and where each leaves the route.
    fn ties(&mut self, insight: &Insight) {
        let Some(Some(idea)) = insight.idea.fresh() else { return };
        for tie in &idea.ties {
            self.tint(&Vec::from_iter(tie.steps().iter().map(Step::to)), ALL_ROUTES, 0.3);
        }
        for tie in idea.ties.iter().take(MOST_LABELS) {
            self.label(&[tie.state_at(0).cell], say::insight::they_part_here(), ALL_ROUTES);
        }
    }

    pub(crate) fn shortcut(&mut self, last_edit: &Difference) {
        let mut cells: Vec<Cell> = last_edit.shortcut.iter().flat_map(Step::ends).collect();
        cells.sort();
        cells.dedup();
        self.tint(&cells, DANGER, 0.35);
        self.label(&cells[cells.len() / 2..], say::insight::shortcut(), DANGER);
    }

    pub fn suggestions(&mut self, insight: &Insight, pointed: PointedFinding) {
        let Some(Some(Ok(found))) = insight.advice.fresh() else { return };
        for (number, suggestion) in
            found.changes.iter().enumerate().filter(|&(number, _)| pointed.is_none_or(|only| only == number))
        {
            let cell = [suggestion.cell];
            self.tint(&cell, ALL_ROUTES, 0.3);
            if let Some(corners) = self.canvas.square(cell[0], top_of(self.grid, cell[0])) {
                symbols::tile(self.painter, Canvas::within(&corners), suggestion.tile);
            }
            let words = match (suggestion.was, suggestion.tile) {
                _ if pointed.is_none() => (number + 1).to_string(),
                (Tile::Rock, _) => say::insight::dig_label().into(),
                (_, Tile::Air) => say::insight::remove_label().into(),
                (_, tile) => tile.words(),
            };
            self.label(&cell, &words, ALL_ROUTES);
        }
    }
}
