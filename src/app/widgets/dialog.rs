//! The parts that dialogs are made of.

use bevy_egui::egui::{self, Align, Color32, Context, Layout, ScrollArea, Ui, accesskit::Role};

use super::{
    buttons::Button,
    icon,
    parts::{floating, icon_and_words, name_for_screen_readers},
    theme::bold,
};
use crate::{
    app::art::palette::*,
    game::Choices,
    say::{self, Message},
};

/// What answers a dialog, on the keyboard or on a gamepad.
#[derive(Clone, Copy)]
pub(crate) struct DialogKeys {
    pub accept: &'static str,
    pub cancel: &'static str,
}

impl DialogKeys {
    pub fn set(context: &Context, on_pad: bool) {
        context.data_mut(|data| data.insert_temp("on pad".into(), on_pad));
    }

    pub fn of(ui: &Ui) -> Self {
        let on_pad = ui.data(|data| data.get_temp("on pad".into())) == Some(true);
        if on_pad { Self { accept: "A", cancel: "B" } } else { Self { accept: "Enter", cancel: "Esc" } }
    }
}

/// Returns the choice made.
pub(crate) fn choose_from(context: &Context, choices: &Choices) -> Option<usize> {
    let width = if choices.report.is_empty() { 440.0 } else { 660.0 };
    let (glyph, accent) = if choices.is_error { (icon::WARNING, DANGER) } else { (icon::QUESTION, PLAYER) };
    let (chosen, dismissed) = modal(context, "dialog", accent, width, |ui| {
        heading(ui, glyph, &choices.title.to_string(), accent);
        if choices.message != Message::default() {
            ui.label(choices.message.to_string());
        }
        if !choices.report.is_empty() {
            report(ui, &choices.report);
        }
        ui.add_space(6.0);
        buttons(ui, &Vec::from_iter(choices.labels.iter().map(Message::to_string)))
    });
    chosen.or(dismissed.then_some(choices.labels.len() - 1))
}

/// A card in the middle that takes all input. Also says whether Esc was pressed.
pub(crate) fn modal<R>(
    context: &Context,
    name: &str,
    accent: Color32,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> (R, bool) {
    let id = egui::Id::new(name);
    // The key that opened it must not also answer it.
    let pass = context.cumulative_frame_nr();
    let last_shown: Option<u64> = context.data_mut(|data| data.get_temp(id));
    context.data_mut(|data| data.insert_temp(id, pass));
    if last_shown.is_none_or(|last| last + 1 < pass) {
        context.input_mut(|input| {
            input.events.retain(|event| !matches!(event, egui::Event::Key { .. } | egui::Event::Text(_)))
        });
        context.memory_mut(egui::Memory::stop_text_input);
    }
    let shown = egui::Modal::new(id)
        .frame(floating(accent).inner_margin(20))
        .backdrop_color(WELL.gamma_multiply(0.72))
        .show(context, |ui| {
            ui.set_width(width.min(context.viewport_rect().width() - 72.0));
            ui.spacing_mut().item_spacing.y = 8.0;
            contents(ui)
        });
    let escape = shown.is_top_modal
        && !shown.any_popup_open
        && context.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape));
    (shown.inner, escape)
}

/// In a dialog, it also names that to a screen reader.
pub(crate) fn heading(ui: &mut Ui, icon: &str, words: &str, colour: Color32) {
    if ui.layer_id().order == egui::Order::Foreground {
        name_for_screen_readers(ui, Role::Dialog, words);
    }
    let label = ui.add(egui::Label::new(icon_and_words(icon, words, bold(17.0), colour)).wrap());
    label.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, words));
}

fn report(ui: &mut Ui, report: &str) {
    egui::Frame::new().fill(WELL).corner_radius(8).inner_margin(10).show(ui, |ui| {
        ScrollArea::vertical().max_height(240.0).auto_shrink([false, true]).show(ui, |ui| {
            ui.add(egui::Label::new(egui::RichText::new(report).monospace()).wrap().selectable(true));
        });
    });
}

/// Returns whether it was pressed.
pub(crate) fn cancel_button(ui: &mut Ui) -> bool {
    ui.add(Button::new("", say::common::cancel()).key(Some(DialogKeys::of(ui).cancel.into()))).clicked()
}

/// A dialog's line of buttons. Enter presses the first unless something else has the focus.
pub(crate) fn buttons(ui: &mut Ui, labels: &[impl AsRef<str>]) -> Option<usize> {
    let enter = ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(egui::Key::Enter));
    let mut chosen = enter.then_some(0);
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), 30.0),
        Layout::left_to_right(Align::Center).with_main_wrap(true),
        |ui| {
            for (number, label) in labels.iter().enumerate() {
                let DialogKeys { accept, cancel } = DialogKeys::of(ui);
                let key = if number == 0 { Some(accept) } else { (number + 1 == labels.len()).then_some(cancel) };
                if ui.add(Button::new("", label.as_ref()).key(key.map(String::from)).lit(number == 0, PLAYER)).clicked()
                {
                    chosen = Some(number);
                }
            }
        },
    );
    chosen
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::app::widgets::testing::harness;

    #[test]
    fn a_question_is_answered_by_a_click_by_enter_or_by_esc() {
        let choices = Choices {
            labels: ["Save", "Discard", "Cancel"].map(Message::from).into(),
            ..Choices::question("Save?".into(), "")
        };
        let mut harness =
            harness(Vec::new(), |ui, answers: &mut Vec<usize>| answers.extend(choose_from(ui.ctx(), &choices)));
        harness.get_by_role_and_label(Role::Dialog, "Save?");
        harness.key_press(egui::Key::Enter);
        harness.key_press(egui::Key::Escape);
        harness.run();
        harness.get_by_label("Discard").click();
        harness.run();
        assert_eq!(harness.state(), &[0, 2, 1]);
    }
}
