//! The line of keys along the bottom of the editor.

use bevy_egui::egui::{self, Rect, Ui};

use crate::{
    app::{
        art::palette::MUTED,
        state::Action,
        widgets::{Controls, card, key_cap, key_cap_size, regular, text},
    },
    dungeon::Direction,
    game::{EditRequest, Navigation, OpenLevel},
    say,
};

/// As many of the hints as fit, each as its keys and a few words.
pub(super) fn show(ui: &mut Ui, strip: Rect, open: &OpenLevel, controls: &Controls) {
    const BETWEEN: f32 = 14.0;
    let mut width = 24.0 - BETWEEN;
    let mut fitting = Vec::new();
    for (keys, words) in hints(open, controls).into_iter().filter(|(keys, _)| !keys.is_empty()) {
        let caps: f32 = keys.iter().map(|key| key_cap_size(ui.painter(), key).x + 3.0).sum();
        let needed = caps + ui.painter().layout_no_wrap(words.into(), regular(12.5), MUTED).size().x + 5.0 + BETWEEN;
        if width + needed > strip.width() {
            break;
        }
        width += needed;
        fitting.push((keys, words));
    }
    card(ui, Rect::from_center_size(strip.center(), egui::vec2(width, strip.height())), 0.0, |ui| {
        ui.horizontal_centered(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.add_space(12.0);
            for (keys, words) in fitting {
                for key in &keys {
                    key_cap(ui, key);
                }
                ui.add_space(2.0);
                ui.add(egui::Label::new(text(words, regular(12.5), MUTED)).extend());
                ui.add_space(BETWEEN);
            }
        });
    });
}

fn hints(open: &OpenLevel, controls: &Controls) -> Vec<(Vec<String>, &'static str)> {
    use Direction::*;
    let tools = &open.tools;
    let said = |word: &str| vec![word.to_owned()];
    if tools.is_pasting() || (tools.is_in_stroke() && tools.tool().takes_two_cells()) {
        return vec![
            (controls.keys(&[Action::Edit(EditRequest::UseTool)]), say::edit::to_finish()),
            (controls.keys(&[Action::Go(Navigation::Menu)]), say::edit::to_cancel()),
        ];
    }
    vec![
        (said(say::edit::click()), say::edit::to_paint()),
        (said(say::edit::right_click()), say::edit::to_dig()),
        (controls.keys(&[Down, Up].map(EditRequest::Cursor).map(Action::Edit)), say::edit::to_change_floor()),
        (said("Alt"), say::edit::to_turn()),
        (
            controls.keys(&[West, North, South, East].map(EditRequest::Cursor).map(Action::Edit)),
            say::edit::to_move_cursor(),
        ),
        (controls.keys(&[Action::Edit(EditRequest::UseTool)]), say::edit::to_use_tool()),
        (controls.keys(&[Action::Edit(EditRequest::ToggleRock)]), say::edit::to_toggle()),
    ]
}
