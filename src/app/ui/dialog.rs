//! Messages and questions that wait for an answer.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align, Color32, Context, Layout, ScrollArea, Ui},
};

use super::{
    Layer,
    buttons::Button,
    files::FileChooser,
    icon,
    theme::bold,
    widgets::{floating, icon_and_words},
};
use crate::app::{input::Keyboard, palette::*};

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>()
        .add_systems(EguiPrimaryContextPass, (show_dialog.in_set(Layer::Dialogs), claim_keyboard.after(Layer::Dialogs)))
        .add_observer(|mut asked: On<Ask>, mut dialogs: ResMut<Dialogs>, mut keyboard: ResMut<Keyboard>| {
            let is_new = |asked: &Dialog| {
                dialogs.0.iter().all(|waiting| waiting.message != asked.message || waiting.report != asked.report)
            };
            let asked = asked.0.take().filter(is_new);
            dialogs.0.extend(asked);
            *keyboard = Keyboard::Dialog;
        });
}

type Outcome = Box<dyn FnOnce(&mut World, usize) + Send + Sync>;

pub struct Dialog {
    accent: Color32,
    title: String,
    message: String,
    /// Shown as it is, in a fixed-width font.
    report: String,
    /// Enter takes the first, and Esc the last.
    labels: Vec<&'static str>,
    /// Gets the number of any choice but the last, which does nothing.
    outcome: Option<Outcome>,
}

/// Puts a dialog in line to be shown.
#[derive(Event)]
pub struct Ask(Option<Dialog>);

impl Dialog {
    pub fn question(title: impl Into<String>, message: impl Into<String>) -> Self {
        Self {
            accent: PLAYER,
            title: title.into(),
            message: message.into(),
            report: String::new(),
            labels: Vec::new(),
            outcome: None,
        }
    }

    pub fn error(title: impl Into<String>, message: impl Into<String>) -> Self {
        Self { accent: DANGER, ..Self::question(title, message) }
    }

    pub fn report(self, report: String) -> Self {
        Self { report, ..self }
    }

    pub fn choices(
        self,
        labels: &[&'static str],
        outcome: impl FnOnce(&mut World, usize) + Send + Sync + 'static,
    ) -> Self {
        Self { labels: labels.into(), outcome: Some(Box::new(outcome)), ..self }
    }

    pub fn choice(self, label: &'static str, outcome: impl FnOnce(&mut World) + Send + Sync + 'static) -> Self {
        self.choices(&[label], |world, _| outcome(world))
    }

    /// Adds the choice that does nothing.
    pub fn or(mut self, label: &'static str) -> Ask {
        self.labels.push(label);
        Ask(Some(self))
    }

    /// Returns the choice made.
    fn show(&self, context: &Context) -> Option<usize> {
        let width = if self.report.is_empty() { 440.0 } else { 660.0 };
        let glyph = if self.accent == DANGER { icon::WARNING } else { icon::QUESTION };
        let (chosen, dismissed) = modal(context, "dialog", self.accent, width, |ui| {
            heading(ui, glyph, &self.title, self.accent);
            if !self.message.is_empty() {
                ui.label(&self.message);
            }
            if !self.report.is_empty() {
                report(ui, &self.report);
            }
            ui.add_space(6.0);
            buttons(ui, &self.labels)
        });
        chosen.or(dismissed.then_some(self.labels.len() - 1))
    }
}

/// A card in the middle that takes all input. Also says whether Esc was pressed.
pub fn modal<R>(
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

pub fn heading(ui: &mut Ui, icon: &str, words: &str, colour: Color32) {
    ui.add(egui::Label::new(icon_and_words(icon, words, bold(17.0), colour)).wrap());
}

fn report(ui: &mut Ui, report: &str) {
    egui::Frame::new().fill(WELL).corner_radius(8).inner_margin(10).show(ui, |ui| {
        ScrollArea::vertical().max_height(240.0).auto_shrink([false, true]).show(ui, |ui| {
            ui.add(egui::Label::new(egui::RichText::new(report).monospace()).wrap().selectable(true));
        });
    });
}

/// A dialog's line of buttons. Enter presses the first unless something else has the focus.
pub fn buttons(ui: &mut Ui, labels: &[&str]) -> Option<usize> {
    let enter = ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(egui::Key::Enter));
    let mut chosen = enter.then_some(0);
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 30.0), Layout::left_to_right(Align::Center), |ui| {
        for (number, label) in labels.iter().enumerate() {
            let key = if number == 0 { Some("Enter") } else { (number + 1 == labels.len()).then_some("Esc") };
            if ui.add(Button::new("", label).key(key.map(String::from)).lit(number == 0, PLAYER)).clicked() {
                chosen = Some(number);
            }
        }
    });
    chosen
}

#[derive(Resource, Default)]
struct Dialogs(VecDeque<Dialog>);

fn show_dialog(mut contexts: EguiContexts, mut dialogs: ResMut<Dialogs>, mut commands: Commands) -> Result {
    let context = contexts.ctx_mut()?;
    if let Some(choice) = dialogs.0.front().and_then(|dialog| dialog.show(context))
        && let Some(Dialog { labels, outcome: Some(outcome), .. }) = dialogs.0.pop_front()
        && choice + 1 < labels.len()
    {
        commands.queue(move |world: &mut World| outcome(world, choice));
    }
    Ok(())
}

fn claim_keyboard(
    mut contexts: EguiContexts,
    mut keyboard: ResMut<Keyboard>,
    (dialogs, files): (Res<Dialogs>, Res<FileChooser>),
) -> Result {
    let context = contexts.ctx_mut()?;
    *keyboard = if !dialogs.0.is_empty()
        || files.is_open()
        || context.memory(|memory| memory.top_modal_layer().is_some())
        || context.any_popup_open()
    {
        Keyboard::Dialog
    } else if context.text_edit_focused() {
        Keyboard::TextBox
    } else if context.egui_wants_keyboard_input() {
        Keyboard::Widget
    } else {
        Keyboard::Game
    };
    Ok(())
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::app::ui::testing::harness;

    #[test]
    fn a_question_is_answered_by_a_click_by_enter_or_by_esc() {
        let Ask(Some(dialog)) = Dialog::question("Save?", "").choices(&["Save", "Discard"], |_, _| {}).or("Cancel")
        else {
            panic!()
        };
        let mut harness = harness(Vec::new(), |ui, answers: &mut Vec<usize>| answers.extend(dialog.show(ui.ctx())));
        harness.key_press(egui::Key::Enter);
        harness.key_press(egui::Key::Escape);
        harness.run();
        harness.get_by_label("Discard").click();
        harness.run();
        assert_eq!(harness.state(), &[0, 2, 1]);
    }
}
