//! A maze from another program beside the cubes that it was read as, with the means to correct that reading.

mod cubes;
mod legend;
mod original;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Rect, Sense, Ui, vec2},
};

use self::{cubes::CubePreview, original::OriginalPane};
use crate::{
    app::{
        art::palette::*,
        scene::Viewport,
        state::{CurrentGame, NewLevel},
        widgets::{AsideCard, Button, GAP, Layer, buttons, caption, floating, heading, icon, icons, modal, remark},
    },
    dungeon::Tile,
    formats::{Diagnostic, PictureOptions, Symbol, capitalised},
    game::{Import, Request},
    say,
};

pub(super) fn plugin(app: &mut App) {
    let may_show = |game: Res<CurrentGame>| game.prompt().is_none();
    app.add_systems(EguiPrimaryContextPass, show_import.in_set(Layer::Dialogs).run_if(may_show))
        .add_observer(|_: On<NewLevel>, mut commands: Commands| commands.remove_resource::<ImportCheck>())
        .add_observer(|request: On<Request>, check: Option<Res<ImportCheck>>, mut commands: Commands| {
            let is_under_way = matches!(*request, Request::Play(_) | Request::Go(_));
            if is_under_way && check.is_some_and(|check| check.is_aside) {
                commands.remove_resource::<ImportCheck>();
            }
        });
}

#[derive(Resource)]
pub(crate) struct ImportCheck {
    import: Import,
    /// Only a card in a corner, which takes no keys.
    is_aside: bool,
    original: OriginalPane,
    cubes: CubePreview,
    /// What a click places: the start, or else the exit.
    places_start: bool,
    /// The symbol whose meaning is being chosen.
    symbol: Option<Symbol>,
    refusal: Option<Diagnostic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ImportChoice {
    Open,
    Cancel,
}

impl ImportCheck {
    pub fn new(import: Import) -> Self {
        let cubes = CubePreview::new(import.reading.level());
        let places_start = !has(&import, Tile::Start) || has(&import, Tile::Exit);
        Self {
            is_aside: import.is_open,
            import,
            original: OriginalPane::default(),
            cubes,
            places_start,
            symbol: None,
            refusal: None,
        }
    }

    /// The original and the cubes, side by side.
    fn panes(&mut self, ui: &mut Ui, height: f32) {
        const BETWEEN: f32 = 26.0;
        let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let reading = &mut self.import.reading;
        let mut right = whole;
        if let Some(original) = &reading.original {
            let pane = vec2((whole.width() - BETWEEN) / 2.0, height);
            right = Rect::from_min_size(whole.right_top() - vec2(pane.x, 0.0), pane);
            self.original.show(ui, Rect::from_min_size(whole.min, pane), original);
            ui.painter().text(whole.center(), Align2::CENTER_CENTER, icon::ARROW_RIGHT, icons(16.0), MUTED);
        }
        let placing = (!self.is_aside).then_some(if self.places_start { Tile::Start } else { Tile::Exit });
        if let Some(cell) = self.cubes.show(ui, right, reading, placing) {
            reading.place(cell, self.places_start);
            self.places_start = false;
        }
    }

    fn words(&self) -> String {
        let size = self.import.reading.level().size();
        match self.import.reading.note() {
            Some(note) => format!("{}.", capitalised(note).replace('`', "\u{2009}")),
            None => say::open::size_in_cubes(size),
        }
    }

    fn card(&mut self, ui: &mut Ui) -> Option<ImportChoice> {
        caption(ui, say::open::how_it_was_read());
        self.panes(ui, 88.0);
        remark(ui, self.words());
        ui.horizontal(|ui| {
            let label = if self.cubes.lacks_an_end() { say::open::place_the_ends() } else { say::open::correct_it() };
            self.is_aside = !ui.add(Button::new(icon::PENCIL_SIMPLE, label)).clicked();
            ui.add(Button::new("", say::common::close())).clicked().then_some(ImportChoice::Cancel)
        })
        .inner
    }

    fn dialog(&mut self, ui: &mut Ui) -> Option<ImportChoice> {
        let entries = &self.import.loaded.pack.entries;
        heading(ui, icon::SWAP, &say::open::how_this_was_read(&entries[0].title), PLAYER);
        let more = (entries.len() > 1).then(|| say::open::first_of(entries.len()));
        match self.refusal.as_ref().or(self.import.reading.doubt()) {
            Some(doubt) => {
                let advice = if self.refusal.is_some() { "" } else { say::open::a_guess() };
                let cause = format!("{}.", capitalised(&doubt.cause).replace('`', "\u{2009}"));
                ui.colored_label(PLAYER, say::common::sentences(cause, advice))
            }
            None => remark(ui, say::common::sentences(self.words(), more.unwrap_or_default())),
        };
        self.panes(ui, (ui.ctx().viewport_rect().height() - 290.0).clamp(110.0, 440.0));
        ui.horizontal_wrapped(|ui| self.tools(ui));
        legend::show(ui, &mut self.import.reading, &mut self.symbol);
        let (verdict, colour) = self.cubes.verdict();
        ui.horizontal(|ui| {
            let room = vec2(270.0, 30.0);
            let open = if self.cubes.is_playable() { say::common::open() } else { say::open::edit_it() };
            let chosen = ui.allocate_ui(room, |ui| buttons(ui, &[open, say::common::cancel()])).inner;
            ui.colored_label(colour, verdict);
            chosen.map(|choice| [ImportChoice::Open, ImportChoice::Cancel][choice])
        })
        .inner
    }

    fn tools(&mut self, ui: &mut Ui) {
        let reading = &mut self.import.reading;
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.set_row_height(30.0);
        remark(ui, say::open::click_places());
        for (is_start, label, colour) in [(true, say::common::start(), PLAYER), (false, say::common::exit(), EXIT)] {
            if ui.add(Button::new("", label).lit(self.places_start == is_start, colour)).clicked() {
                self.places_start = is_start;
            }
        }
        ui.add_space(14.0);
        if ui.add(Button::new(icon::CIRCLE_HALF, say::open::swap_rock_and_air())).clicked() {
            self.refusal = reading.swap_rock_and_air().err();
        }
        if let Some(way) = reading.way()
            && ui.add(Button::new(icon::GRID_FOUR, say::open::ignore_its_grid()).lit(way.by_pixels, PLAYER)).clicked()
        {
            self.refusal = reading.read_picture(PictureOptions { by_pixels: !way.by_pixels, ..way }).err();
        }
        self.cubes.choose_floor(ui, reading.level().size());
    }
}

fn has(import: &Import, tile: Tile) -> bool {
    import.reading.level().grid.find(tile).next().is_some()
}

/// The points at the bottom of the window that the card leaves to the buttons of Play.
const ABOVE_CORNER_BUTTONS: f32 = 108.0;

fn show_import(
    mut contexts: EguiContexts,
    mut check: If<ResMut<ImportCheck>>,
    viewport: Res<Viewport>,
    mut aside: ResMut<AsideCard>,
    mut commands: Commands,
) -> Result {
    let context = contexts.ctx_mut()?;
    let answer = if check.is_aside {
        let corner = egui::Area::new("import card".into())
            .pivot(Align2::RIGHT_BOTTOM)
            .fixed_pos(egui::pos2(viewport.free.right(), viewport.screen.bottom()) - vec2(GAP, ABOVE_CORNER_BUTTONS));
        let card = |ui: &mut Ui| {
            ui.set_width(216.0);
            check.card(ui)
        };
        let shown = corner.show(context, |ui| floating(LINE).inner_margin(12).show(ui, card).inner);
        aside.0 = Some(shown.response.rect);
        shown.inner
    } else {
        let (answer, dismissed) = modal(context, "import", PLAYER, 980.0, |ui| check.dialog(ui));
        answer.or(dismissed.then_some(ImportChoice::Cancel))
    };
    let Import { loaded, reading, mode, is_open } = &check.import;
    match answer {
        // It goes when the level opens, so that a question on the way can be cancelled with nothing lost.
        Some(ImportChoice::Open) if !is_open || reading.changes > 0 => {
            commands.trigger(Request::Open(Ok(loaded.clone().read_as(reading)), *mode))
        }
        Some(_) => commands.remove_resource::<ImportCheck>(),
        None => {}
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use egui_kittest::{Harness, kittest::Queryable};

    use super::*;
    use crate::{app::widgets::testing::harness, dungeon::testing::picture, game::Mode, store::Loaded};

    fn dialog_for(text: &str) -> Harness<'static, ImportCheck> {
        let mut loaded = Loaded::pasted(text).unwrap();
        let reading = *loaded.reading.take().unwrap();
        harness(ImportCheck::new(Import { loaded, reading, mode: Mode::Play, is_open: false }), |ui, check| {
            assert_eq!(check.dialog(ui), None)
        })
    }

    fn press(harness: &mut Harness<ImportCheck>, label: &str) {
        harness.get_by_label(label).click();
        harness.run();
    }

    #[test]
    fn a_doubtful_legend_is_put_right_and_the_verdict_follows() {
        let mut harness = dialog_for("Sxxx\nooox\nxxoE");
        harness.get_by_label_contains("could be the rock");
        assert_eq!(picture(harness.state().import.reading.level()), "S###/...#/##.E");
        press(&mut harness, "Swap rock and air");
        assert_eq!(picture(harness.state().import.reading.level()), "S.../###./..#E");
        harness.get_by_label_contains("5 minutes");
    }

    #[test]
    fn a_symbol_is_given_another_meaning() {
        let mut harness = dialog_for("wwwww\nw@f$w\nwfffw\nwwwww");
        for label in ["Exit", " @  = Air", "Start"] {
            // The legend's buttons come after those that choose what a click places.
            harness.get_all_by_label(label).last().unwrap().click();
            harness.run();
        }
        assert_eq!(picture(harness.state().import.reading.level()), "#####/#S.E#/#...#/#####");
    }

    #[test]
    fn a_matrix_that_seems_to_mean_the_opposite_can_be_swapped() {
        let mut harness = dialog_for("S 1 1\n1 0 1\n0 1 E");
        press(&mut harness, "Swap rock and air");
        harness.get_by_label_contains("4 minutes");
    }

    #[test]
    fn two_clicks_place_the_start_and_then_the_exit() {
        let mut harness = dialog_for("#####\n#...#\n#####");
        harness.get_by_label_contains("Click the start");
        for column in [1, 3] {
            let pos = harness.state().cubes.middle_of(crate::dungeon::Cell::new(0, 1, column));
            harness.hover_at(pos);
            for pressed in [true, false] {
                harness.event(egui::Event::PointerButton {
                    pos,
                    button: egui::PointerButton::Primary,
                    pressed,
                    modifiers: default(),
                });
            }
            harness.run();
        }
        assert_eq!(picture(harness.state().import.reading.level()), "#####/#S.E#/#####");
    }
}
