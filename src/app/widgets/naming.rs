//! The dialog of a level's first save, which asks for its name and its pack.

use bevy_egui::egui::{self, Context, TextEdit, Ui};

use super::{Button, buttons, caption, heading, icon, modal};
use crate::{
    app::art::palette::PLAYER,
    game::{NamePrompt, Reply},
    say,
};

/// `typed` holds the prompt as the user has changed it, and is empty until the dialog has been shown.
pub(crate) fn ask_for_name(context: &Context, prompt: &NamePrompt, typed: &mut Option<NamePrompt>) -> Option<Reply> {
    let is_new = typed.is_none();
    let NamePrompt { name, pack, packs } = typed.get_or_insert_with(|| prompt.clone());
    let (chosen, is_dismissed) = modal(context, "name", PLAYER, 440.0, |ui| {
        heading(ui, icon::FLOPPY_DISK, say::files::save_in_my_levels(), PLAYER);
        // A dialog is laid out unseen before it is first shown, and nothing in it can keep the focus then.
        let wants_focus = is_new || ui.data(|data| data.get_temp(ui.id())) == Some(true);
        ui.data_mut(|data| data.insert_temp(ui.id(), wants_focus && (is_new || ui.is_sizing_pass())));
        if wants_focus {
            ui.memory_mut(|memory| memory.request_focus(egui::Id::new(say::common::name())));
        }
        text_box(ui, say::common::name(), name, say::common::untitled());
        text_box(ui, say::files::pack(), pack, say::files::no_pack());
        egui::ScrollArea::vertical().max_height(110.0).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for each in packs.iter() {
                    if ui.add(Button::new("", each).lit(each == pack, PLAYER)).clicked() {
                        *pack = if each == pack { String::new() } else { each.clone() };
                    }
                }
            });
        });
        buttons(ui, &[say::common::save(), say::files::somewhere_else(), say::common::cancel()])
    });
    match chosen {
        Some(0) => Some(Reply::Name { name: name.clone(), pack: pack.clone() }),
        Some(1) => Some(Reply::Choice(0)),
        _ => (chosen.is_some() || is_dismissed).then_some(Reply::Cancel),
    }
}

fn text_box(ui: &mut Ui, label: &str, text: &mut String, hint: &str) {
    caption(ui, label);
    ui.add(
        TextEdit::singleline(text)
            .id(egui::Id::new(label))
            .hint_text(hint)
            .desired_width(f32::INFINITY)
            .margin(egui::Margin::symmetric(8, 5)),
    );
}
