//! The ways that a level comes in: from a file, by pasting, from another program's maze, or from the generator.

mod generating;
mod import;
pub(crate) mod loading;
mod paste;
mod random;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use self::{generating::GenerateRequest, import::ImportCheck, loading::Loading, paste::PasteBox};
use crate::{
    app::state::{Action, CurrentGame},
    game::{Effect, Request},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((loading::plugin, paste::plugin, import::plugin, random::plugin, generating::plugin))
        .add_observer(carry_out)
        .add_observer(paste_clipboard);
}

fn carry_out(effect: On<Effect>, mut game: ResMut<CurrentGame>, mut loading: ResMut<Loading>, mut commands: Commands) {
    match &*effect {
        Effect::Load(path, mode) => loading.start(path.clone(), *mode),
        Effect::MakeAnother => commands.trigger(GenerateRequest::Another),
        Effect::ShowPasteBox(text) => commands.insert_resource(PasteBox::new(text.clone())),
        Effect::ShowImport => {
            commands.remove_resource::<PasteBox>();
            if let Some(import) = game.0.take_import() {
                commands.insert_resource(ImportCheck::new(import));
            }
        }
        _ => {}
    }
}

fn paste_clipboard(
    action: On<Action>,
    game: Res<CurrentGame>,
    mut clipboard: ResMut<EguiClipboard>,
    mut loading: ResMut<Loading>,
    mut commands: Commands,
) {
    if *action != Action::Paste {
        return;
    }
    let text = clipboard.get_text();
    // A browser copies a picture's address along with it, and a spreadsheet a picture along with its cells.
    let may_be_picture = text.as_ref().is_none_or(|text| text.is_empty() || text.starts_with("http"));
    if !(may_be_picture && loading.paste_picture(game.mode_to_open_in())) {
        commands.trigger(Request::Paste(text));
    }
}
