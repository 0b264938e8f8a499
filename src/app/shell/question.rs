//! Shows the game's question, and says who has the keyboard.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::{
    app::{
        input::Keyboard,
        state::CurrentGame,
        widgets::{FileChooser, Layer, ask_for_name, choose_from},
    },
    game::{NamePrompt, Prompt, Reply, Request},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileChooser>().add_systems(
        EguiPrimaryContextPass,
        (show_question.in_set(Layer::Dialogs), claim_keyboard.after(Layer::Dialogs)),
    );
}

fn show_question(
    mut contexts: EguiContexts,
    game: Res<CurrentGame>,
    mut chooser: ResMut<FileChooser>,
    mut typed: Local<Option<NamePrompt>>,
    mut commands: Commands,
) -> Result {
    let context = contexts.ctx_mut()?;
    let reply = match game.prompt() {
        Some(Prompt::Choices(choices)) => choose_from(context, choices).map(Reply::Choice),
        Some(Prompt::File(prompt)) => chooser.show(context, prompt),
        Some(Prompt::Name(prompt)) => ask_for_name(context, prompt, &mut typed),
        None => None,
    };
    if reply.is_some() || !matches!(game.prompt(), Some(Prompt::Name(_))) {
        *typed = None;
    }
    if let Some(reply) = reply {
        commands.trigger(Request::Answer(reply));
    }
    Ok(())
}

fn claim_keyboard(
    mut contexts: EguiContexts,
    mut keyboard: ResMut<Keyboard>,
    game: Res<CurrentGame>,
    mut chooser: ResMut<FileChooser>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let is_modal = context.memory(|memory| memory.top_modal_layer().is_some()) || context.any_popup_open();
    *keyboard = if chooser.end_pass() || game.prompt().is_some() || is_modal {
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
