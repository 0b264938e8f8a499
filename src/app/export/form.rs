//! What to export, and how large.

use bevy_egui::egui::Context;

use super::shot::{Content, Shot};
use crate::{
    app::{
        art::palette::{DANGER, ROUTE},
        flood::{Playback, Showing},
        maps::PlanPage,
        route::Following,
        scene::Pose,
        state::{MazeFade, Viewpoint},
        widgets::{buttons, cancel_button, caption, choose, heading, icon, modal, remark},
    },
    cli::Background,
    dungeon::Size,
    say,
    search::Algorithm,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ExportKind {
    Picture,
    SearchFilm,
    RouteFilm,
    Comparison,
    Plan,
    Worksheet,
}

impl ExportKind {
    fn name(self) -> &'static str {
        match self {
            Self::Picture => say::export::picture(),
            Self::SearchFilm => say::export::search_film(),
            Self::RouteFilm => say::export::route_film(),
            Self::Comparison => say::export::comparison(),
            Self::Plan => say::export::plan(),
            Self::Worksheet => say::export::worksheet(),
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Picture => say::export::about_picture(),
            Self::SearchFilm => say::export::about_search_film(),
            Self::RouteFilm => say::export::about_route_film(),
            Self::Comparison => say::export::about_comparison(),
            Self::Plan => say::export::about_plan(),
            Self::Worksheet => say::export::about_worksheet(),
        }
    }

    /// A film cannot be transparent, and a plan or a comparison is a sheet with no scene.
    fn backgrounds(self) -> Vec<(Background, &'static str)> {
        let all = [
            (Background::Place, say::export::scenery()),
            (Background::Plain, say::export::plain()),
            (Background::Transparent, say::export::transparent()),
        ];
        match self {
            Self::Picture => all.into(),
            Self::SearchFilm | Self::RouteFilm => all[..2].into(),
            Self::Comparison | Self::Plan | Self::Worksheet => Vec::new(),
        }
    }

    /// The first is the usual one.
    fn sizes(self) -> [([u32; 2], &'static str); 3] {
        match self {
            Self::Picture | Self::Comparison => {
                [([1280, 720], "1280×720"), ([1920, 1080], "1920×1080"), ([3840, 2160], "3840×2160")]
            }
            Self::SearchFilm | Self::RouteFilm => {
                [([854, 480], "854×480"), ([1280, 720], "1280×720"), ([1920, 1080], "1920×1080")]
            }
            Self::Plan | Self::Worksheet => {
                [([2480, 3508], "A4"), ([2550, 3300], "US Letter"), ([1920, 1080], "1920×1080")]
            }
        }
    }
}

pub(super) struct ExportForm {
    kind: ExportKind,
    size: usize,
    background: Background,
    kinds: Vec<ExportKind>,
    level: Size,
    showing: Option<Showing>,
    /// The minute that a route has been followed to.
    followed: Option<f64>,
}

impl ExportForm {
    pub fn new(
        level: Size,
        playback: Option<&Playback>,
        following: Option<&Following>,
        background: Background,
    ) -> Self {
        use ExportKind::*;
        let has_route = playback.is_some_and(|playback| {
            !playback.showing.answer_hidden && playback.search().is_some_and(|search| search.escape().is_some())
        });
        let mut kinds = if following.is_some() && playback.is_none() {
            vec![RouteFilm, Picture]
        } else {
            vec![Picture, SearchFilm, RouteFilm, Comparison, Plan, Worksheet]
        };
        kinds.retain(|&kind| kind != RouteFilm || has_route || following.is_some());
        kinds.retain(|&kind| kind != Plan || !playback.is_some_and(|playback| playback.showing.answer_hidden));
        let showing = playback.map(|playback| Showing {
            at: if playback.playing || following.is_some() { f64::INFINITY } else { playback.showing.at },
            ..playback.showing
        });
        Self { kind: kinds[0], size: 0, background, kinds, level, showing, followed: following.map(Following::at) }
    }

    /// Returns whether to go on, once that is decided.
    pub fn show(&mut self, context: &Context) -> Option<bool> {
        let (pressed, dismissed) = modal(context, "export form", ROUTE, 600.0, |ui| {
            heading(ui, icon::EXPORT, say::export::export(), ROUTE);
            if choose(ui, &mut self.kind, &Vec::from_iter(self.kinds.iter().map(|&kind| (kind, kind.name())))) {
                self.size = 0;
                if self.background == Background::Transparent {
                    self.background = Background::Plain;
                }
            }
            let is_hidden = self.showing.is_some_and(|showing| showing.answer_hidden);
            remark(ui, self.kind.description());
            if is_hidden {
                remark(ui, say::export::the_answer_stays_hidden());
            }
            caption(ui, say::common::size());
            choose(
                ui,
                &mut self.size,
                &Vec::from_iter(self.kind.sizes().map(|(_, name)| name).into_iter().enumerate()),
            );
            if !self.kind.backgrounds().is_empty() {
                caption(ui, say::export::background());
                choose(ui, &mut self.background, &self.kind.backgrounds());
            }
            ui.add_space(6.0);
            if matches!(self.kind, ExportKind::Plan | ExportKind::Worksheet)
                && !PlanPage::is_legible(self.level, self.pixels())
            {
                ui.colored_label(DANGER, say::export::cells_are_too_small());
                return cancel_button(ui).then_some(false);
            }
            buttons(ui, &[say::common::export(), say::common::cancel()]).map(|button| button == 0)
        });
        pressed.or(dismissed.then_some(false))
    }

    pub fn extension(&self) -> &'static str {
        if matches!(self.kind, ExportKind::SearchFilm | ExportKind::RouteFilm) { "gif" } else { "png" }
    }

    pub fn pixels(&self) -> [u32; 2] {
        let [width, height] = self.kind.sizes()[self.size].0;
        let scale = |pixels| PlanPage::pixels_a_cell(self.level, pixels);
        let is_turned = height > width && scale([height, width]) > scale([width, height]);
        if is_turned { [height, width] } else { [width, height] }
    }

    pub fn shot(&self, viewpoint: Viewpoint, camera: Pose, fade: MazeFade) -> Shot {
        let mut shot = Shot {
            showing: self.showing,
            viewpoint,
            camera,
            fade,
            background: Some(self.background),
            content: Content::Search,
        };
        let in_the_scene = self.showing.map(|showing| Showing {
            racing: false,
            presenting: false,
            reads_route_back: false,
            ..showing
        });
        match (self.kind, self.followed) {
            (ExportKind::Picture, None) => {}
            (ExportKind::Picture, Some(minute)) => shot.content = Content::Route(minute),
            (ExportKind::RouteFilm, Some(_)) => shot.content = Content::Route(f64::INFINITY),
            (ExportKind::RouteFilm, None) => {
                shot.showing = in_the_scene;
                shot.camera.framed = false;
                shot.content = Content::Route(f64::INFINITY);
            }
            (ExportKind::SearchFilm, _) => {
                if let Some(showing) = &mut shot.showing
                    && showing.at == 0.0
                {
                    showing.at = f64::INFINITY;
                }
            }
            (ExportKind::Comparison, _) => {
                let finished = |showing: Showing| if showing.racing { showing.at } else { f64::INFINITY };
                let algorithm = Algorithm::BreadthFirst;
                shot.showing = self.showing.map(|showing| Showing {
                    racing: true,
                    by_step: true,
                    algorithm,
                    at: finished(showing),
                    left_out: if showing.racing { showing.left_out } else { [false; 4] },
                    ..showing
                });
            }
            (ExportKind::Plan | ExportKind::Worksheet, _) => {
                let answer_hidden = self.kind == ExportKind::Worksheet;
                // A search that has not begun is no answer sheet.
                let at = |showing: Showing| if showing.at == 0.0 { f64::INFINITY } else { showing.at };
                shot.showing = in_the_scene.map(|showing| Showing { answer_hidden, at: at(showing), ..showing });
                shot.content = Content::Plan;
            }
        }
        shot
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::widgets::testing::harness,
        dungeon::{CellLimit, testing::dungeon},
    };

    /// The pixels of a plan on US Letter, if one is offered.
    fn plan_of(sides: [u64; 3]) -> Option<[u32; 2]> {
        let form = ExportForm::new(Size::new(sides, CellLimit::Window).unwrap(), None, None, Background::Place);
        let mut harness = harness(form, |ui, form: &mut ExportForm| assert_eq!(form.show(ui.ctx()), None));
        for label in ["Plan", "US Letter"] {
            harness.get_by_label(label).click();
            harness.run();
        }
        harness.query_by_label("Export…").map(|_| harness.state().pixels())
    }

    #[test]
    fn a_plan_takes_the_page_that_was_chosen_turned_to_suit_the_level_unless_it_could_not_be_read() {
        assert_eq!([[1, 1, 60], [1, 50, 1], [255; 3]].map(plan_of), [Some([3300, 2550]), Some([2550, 3300]), None]);
    }

    #[test]
    fn a_hidden_answer_has_no_route_film() {
        let offers = |answer_hidden| {
            let playback = Playback::of(&dungeon("SE"), Showing { answer_hidden, ..Showing::default() });
            ExportForm::new(dungeon("SE").size(), Some(&playback), None, Background::Place)
                .kinds
                .contains(&ExportKind::RouteFilm)
        };
        assert_eq!([false, true].map(offers), [true, false]);
    }
}
