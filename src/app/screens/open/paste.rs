//! Paste a maze: a text box that is read as it is typed in, with any error marked in place.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, FontId, ScrollArea, TextEdit, TextFormat, Ui, text::LayoutJob},
};

use crate::{
    app::{
        art::palette::*,
        state::{CurrentGame, NewLevel},
        widgets::{Layer, buttons, heading, icon, modal, remark, tinted},
    },
    formats::{Diagnostic, capitalised},
    game::Request,
    say,
    store::{Loaded, Unplayable},
};

/// A text box lays out all of its text each time, so more than this is opened without being shown.
const MOST_SHOWN: usize = 200_000;

pub(super) fn plugin(app: &mut App) {
    // It waits behind a question, so that what was typed is still there if that is cancelled.
    let may_show = |game: Res<CurrentGame>| game.prompt().is_none();
    app.add_systems(EguiPrimaryContextPass, show_paste_box.in_set(Layer::Dialogs).run_if(may_show))
        .add_observer(|_: On<NewLevel>, mut commands: Commands| commands.remove_resource::<PasteBox>());
}

#[derive(Resource)]
pub(crate) struct PasteBox {
    text: String,
    read: Result<Loaded, Diagnostic>,
}

impl PasteBox {
    pub fn new(text: String) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Self { read: Loaded::pasted(&text), text }
    }

    /// The line and the column.
    fn error_place(&self) -> Option<[usize; 2]> {
        let error = self.read.as_ref().map_or_else(Some, |loaded| loaded.fault.as_ref()?.faulty_tile.as_ref());
        error?.place.as_ref().map(|place| [place.line, place.column])
    }

    /// Returns the button pressed: 0 to open and 1 to cancel.
    fn show(&mut self, ui: &mut Ui, is_route: bool) -> Option<usize> {
        heading(ui, icon::CLIPBOARD_TEXT, say::open::paste_a_maze(), PLAYER);
        remark(ui, say::open::what_to_paste());
        let place = self.error_place().filter(|_| !is_route);
        if self.text.len() > MOST_SHOWN {
            ui.label(say::open::too_long_to_show(self.text.lines().count()));
        } else {
            let mut layouter =
                |ui: &Ui, text: &dyn egui::TextBuffer, _: f32| ui.painter().layout_job(marked(text.as_str(), place));
            let height = (ui.ctx().viewport_rect().height() - 290.0).min(340.0);
            let changed = ScrollArea::both().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                let text_box = TextEdit::multiline(&mut self.text)
                    .code_editor()
                    .lock_focus(false)
                    .layouter(&mut layouter)
                    .hint_text("S..\n#.#\n#.E");
                ui.add(text_box.min_size(egui::vec2(ui.available_width(), height))).changed()
            });
            if changed.inner {
                self.read = Loaded::pasted(&self.text);
            }
        }
        match &self.read {
            _ if is_route => ui.colored_label(EXIT, say::open::a_route()),
            Err(_) if self.text.trim().is_empty() => ui.colored_label(MUTED, say::open::paste_here()),
            Ok(Loaded { reading: Some(reading), .. }) if let Some(doubt) = reading.doubt() => {
                ui.colored_label(PLAYER, say::open::in_doubt(capitalised(&doubt.cause)))
            }
            Err(error) | Ok(Loaded { fault: Some(Unplayable { faulty_tile: Some(error), .. }), .. }) => {
                ui.colored_label(DANGER, error.to_string())
            }
            Ok(Loaded { pack, warnings, .. }) => {
                let found = say::open::found(pack.entries.len(), pack.entries[0].level.size());
                ui.colored_label(
                    if warnings.is_empty() { EXIT } else { PLAYER },
                    say::common::sentences(found, warnings.first().cloned().unwrap_or_default()),
                )
            }
        };
        buttons(ui, &[say::common::open(), say::common::cancel()])
            .filter(|&choice| choice == 1 || is_route || self.read.is_ok())
    }
}

/// The text with the line of an error tinted, and its character more strongly.
fn marked(text: &str, place: Option<[usize; 2]>) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut add = |part: &str, background| {
        job.append(part, 0.0, TextFormat { background, ..TextFormat::simple(FontId::monospace(13.0), TEXT) })
    };
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        match place.filter(|&[faulty, _]| faulty == number) {
            None => add(line, egui::Color32::TRANSPARENT),
            Some([_, column]) => {
                let offset =
                    |column: usize| line.char_indices().nth(column - 1).map_or(line.len(), |(offset, _)| offset);
                let from = offset(column);
                let to = offset(column + 1);
                for (part, strength) in [(&line[..from], 0.28), (&line[from..to], 0.9), (&line[to..], 0.28)] {
                    add(part, tinted(DANGER, strength));
                }
            }
        }
    }
    add("", egui::Color32::TRANSPARENT);
    job
}

fn show_paste_box(
    mut contexts: EguiContexts,
    mut paste: If<ResMut<PasteBox>>,
    game: Res<CurrentGame>,
    mut commands: Commands,
) -> Result {
    let is_route = paste.text.len() <= MOST_SHOWN && game.route_in(&paste.text).is_some();
    match (modal(contexts.ctx_mut()?, "paste", PLAYER, 620.0, |ui| paste.show(ui, is_route)), &paste.read) {
        ((Some(0), _), _) if is_route => {
            commands.trigger(Request::Paste(Some(paste.text.clone())));
            commands.remove_resource::<PasteBox>();
        }
        ((Some(0), _), Ok(loaded)) => commands.trigger(Request::Open(Ok(loaded.clone()), game.mode_to_open_in())),
        ((None, false), _) => {}
        _ => commands.remove_resource::<PasteBox>(),
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::app::widgets::testing::harness;

    /// The text that is tinted as the error's line, and as its character.
    fn marks(paste: &PasteBox) -> [String; 2] {
        let job = marked(&paste.text, paste.error_place());
        [0.28, 0.9].map(|strength| {
            let sections = job.sections.iter().filter(|section| section.format.background == tinted(DANGER, strength));
            sections.map(|section| &job.text[section.byte_range.start.0..section.byte_range.end.0]).collect()
        })
    }

    #[test]
    fn an_error_is_marked_in_place_and_goes_when_it_is_mended() {
        let mut harness =
            harness(PasteBox::new("1 1 3\r\nS?".into()), |ui, paste| assert_eq!(paste.show(ui, false), None));
        assert_eq!(marks(harness.state()), ["S", "?"]);
        harness.get_by_label_contains("line 2, column 2");
        harness.get_by_role(egui::accesskit::Role::MultilineTextInput).click();
        harness.run();
        harness.key_press(egui::Key::Backspace);
        harness.get_by_role(egui::accesskit::Role::MultilineTextInput).type_text(".E");
        harness.run();
        assert_eq!(marks(harness.state()), ["", ""]);
        harness.get_by_label_contains("1 dungeon, 1×1×3");
    }

    #[test]
    fn a_tile_that_makes_the_level_unplayable_is_marked_but_a_missing_start_is_not() {
        assert_eq!(marks(&PasteBox::new("S.#\n#SE".into())), ["#E", "S"]);
        assert_eq!(marks(&PasteBox::new("..#\n#.E".into())), ["", ""]);
    }
}
