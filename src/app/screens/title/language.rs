//! The choice of language, on the title and in the settings.

use bevy_egui::egui::Ui;

use crate::{app::widgets::choose, say::Language, store::Setting};

/// Each is named in itself, for someone who cannot read the one in use.
pub(super) fn choose_language(ui: &mut Ui) -> Option<Setting> {
    let mut code = Language::current().code;
    let mut has_changed = false;
    for line in Language::all().chunks(3) {
        has_changed |=
            choose(ui, &mut code, &Vec::from_iter(line.iter().map(|language| (language.code, language.name()))));
    }
    has_changed.then_some(Setting::Language(code))
}
