//! The clipboard, and exporting the draft.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{Editing, saving::suggested_path};
use crate::{
    app::{
        input::Action,
        ui::{dialog::Dialog, files::FileChooser, notices::Notice},
    },
    draft::Clip,
    dungeon::{Dungeon, Level, Tile},
    formats::{Diagnostic, Input, JudgeDungeon, Reader, describe_io, ron_text},
    store::{LevelFile, Overwrite, write_safely},
};

/// Marks a block on the clipboard, which another window then pastes as a block and not as a whole level.
const BLOCK: &str = "// A block of an Undercroft level\n";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|action: On<Action>, mut commands: Commands| match *action {
        Action::Copy => commands.queue(|world: &mut World| copy(world, false)),
        Action::Cut => commands.queue(|world: &mut World| copy(world, true)),
        Action::Export { judge, to_file } => commands.queue(move |world: &mut World| export(world, judge, to_file)),
        _ => {}
    });
}

/// The block copied last, for where there is no system clipboard.
#[derive(Resource)]
struct Copied(Clip);

/// Copies the selection, or with none the whole level.
fn copy(world: &mut World, cut: bool) {
    let Some(editing) = world.get_resource_mut::<Editing>().map(Mut::into_inner) else { return };
    let Some(clip) = editing.bench.copy(&editing.draft) else {
        return if !cut {
            export(world, false, false)
        };
    };
    if cut {
        editing.bench.clear(&mut editing.draft, Tile::Rock);
    }
    world.resource_mut::<EguiClipboard>().set_text(&format!("{BLOCK}{}", ron_text(&Level::new(clip.0.clone()))));
    world.trigger(Notice::done(format!("Copied a block of {}", clip.0.size())));
    world.insert_resource(Copied(clip));
}

/// Takes up the block on the clipboard. Returns false if it holds something else.
pub(in crate::app::screens) fn paste_block(world: &mut World, clipboard: Option<&str>) -> bool {
    let read = |text: &str| Reader::only_level(Input::memory(text), None).ok();
    let clip = match clipboard {
        Some(text) => {
            Some(text).filter(|text| text.starts_with(BLOCK.trim_end())).and_then(read).map(|level| Clip(level.grid))
        }
        None => world.get_resource::<Copied>().map(|copied| copied.0.clone()),
    };
    let Some((clip, editing)) = clip.zip(world.get_resource_mut::<Editing>().map(Mut::into_inner)) else {
        return false;
    };
    if !editing.bench.paste(clip, editing.draft.level().size()) {
        world.trigger(Notice::info("That block is larger than the level. Extend the level first."));
    }
    true
}

fn as_judge_text(level: &Level) -> Result<(String, Vec<Diagnostic>), Diagnostic> {
    Dungeon::new(level.clone()).map_err(|faults| Diagnostic::error(faults[0], "mend that first"))?;
    JudgeDungeon::new(level).map(|dungeon| (dungeon.whole_file(), dungeon.warnings))
}

fn export(world: &mut World, judge: bool, to_file: bool) {
    let Some(editing) = world.get_resource::<Editing>() else { return };
    let level = editing.draft.level();
    let suggestion = suggested_path(world, editing, if judge { "in" } else { "ron" });
    let (text, warnings) = match if judge { as_judge_text(level) } else { Ok((ron_text(level), Vec::new())) } {
        Ok(made) => made,
        Err(error) => {
            return world.trigger(Dialog::error("It cannot be written as judge text", error.to_string()).or("Close"));
        }
    };
    warnings.iter().for_each(|warning| world.trigger(Notice::warning(warning.to_string())));
    if !to_file {
        world.resource_mut::<EguiClipboard>().set_text(&text);
        return world.trigger(Notice::done("Copied the whole level. A friend can paste it into Undercroft."));
    }
    world.resource_mut::<FileChooser>().save_file("Export the level", &suggestion, move |world, path| {
        let outcome = match LevelFile::at(&path).overwrite() {
            Overwrite::Imported if !judge => {
                Err("That file is a maze in another format, so it is not replaced with RON".into())
            }
            _ => write_safely(&path, text.as_bytes()).map_err(|error| describe_io(&error)),
        };
        match outcome {
            Ok(()) => world.trigger(Notice::done(format!("Exported {}", path.display()))),
            Err(reason) => world.trigger(Dialog::error("The level was not exported", reason + ".").or("Close")),
        }
    });
}
