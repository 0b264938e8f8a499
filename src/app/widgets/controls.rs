//! Collects what the user asks of a panel, for one system to apply.

use bevy::prelude::Commands;
use bevy_egui::egui::{Response, Ui};

use super::buttons::Button;
use crate::{
    app::{input::Bindings, state::Action},
    game::{Mode, Request},
};

pub(crate) struct Controls<'a> {
    bindings: &'a Bindings,
    mode: Option<Mode>,
    pub asked: Vec<Action>,
    /// For the game directly.
    pub requests: Vec<Request>,
}

impl<'a> Controls<'a> {
    pub fn new(bindings: &'a Bindings, mode: Option<Mode>) -> Self {
        Self { bindings, mode, asked: Vec::new(), requests: Vec::new() }
    }

    pub fn key(&self, action: Action) -> Option<String> {
        self.bindings.key(self.mode, action)
    }

    /// The keys of some actions, for a line of hints.
    pub fn keys(&self, actions: &[Action]) -> Vec<String> {
        actions.iter().filter_map(|&action| self.key(action)).collect()
    }

    /// A button that shows its action's key, and asks for the action when pressed.
    pub fn button(&mut self, ui: &mut Ui, button: Button, action: Action) -> Response {
        self.button_if(ui, true, button, action)
    }

    pub fn button_if(&mut self, ui: &mut Ui, enabled: bool, button: Button, action: Action) -> Response {
        let response = ui.add_enabled(enabled, button.key(self.key(action)));
        if response.clicked() {
            self.asked.push(action);
        }
        response
    }

    pub fn apply(self, commands: &mut Commands) {
        for request in self.requests {
            commands.trigger(request);
        }
        for action in self.asked {
            commands.trigger(action);
        }
    }
}
