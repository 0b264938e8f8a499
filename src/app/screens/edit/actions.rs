//! Applies the editor's keys and buttons to the draft.

use bevy::prelude::*;

use super::{Editing, plan::Plan};
use crate::{
    app::{
        camera::Orbit,
        input::Action,
        screens::{Mode, Screen},
        stage::Viewpoint,
        ui::notices::Notice,
    },
    draft::{Region, Tool},
    dungeon::{Cell, Tile},
};

pub(super) fn apply_action(
    action: On<Action>,
    mut editing: If<ResMut<Editing>>,
    (mut viewpoint, mut orbit, screen): (ResMut<Viewpoint>, ResMut<Orbit>, Res<Screen>),
    mut commands: Commands,
) {
    if screen.active() != Some(Mode::Edit) {
        return;
    }
    editing.settle(viewpoint.floor);
    let Editing { draft, bench, plan, .. } = &mut **editing;
    let (size, cursor) = (draft.level().size(), bench.cursor());
    // The plan is always north up.
    let leads = |direction| if plan.is_some() { direction } else { orbit.relative(viewpoint.view, direction) };
    let mut refusal = None;
    match *action {
        Action::Cursor(direction) => bench.point(draft, size.neighbour(cursor, leads(direction)).unwrap_or(cursor)),
        Action::JumpTo(cell) if size.contains(cell) => {
            bench.cancel();
            bench.point(draft, cell);
        }
        Action::Tool(tool) => bench.choose_tool(tool),
        Action::TileKind(tile) => bench.choose_kind(tile),
        Action::Tile(tile) => bench.choose_tile(tile),
        Action::Reach(by) => {
            bench.floors = bench.floors.min(size.floors()).saturating_add_signed(by).clamp(1, size.floors())
        }
        Action::ToggleRock => bench.toggle_rock(draft),
        Action::UseTool if bench.is_in_stroke() => bench.release(draft),
        Action::UseTool => {
            bench.press(draft, false);
            if !bench.tool().takes_two_cells() || bench.is_pasting() {
                bench.release(draft);
            }
        }
        Action::Clear => bench.clear(draft, Tile::Air),
        Action::SelectAll => {
            bench.choose_tool(Tool::Select);
            bench.selection = Some(Region::between(
                Cell::new(cursor.floor, 0, 0),
                Cell::new(cursor.floor, size.rows() - 1, size.columns() - 1),
            ));
        }
        Action::Nudge(direction) => bench.nudge(draft, leads(direction)),
        Action::Reshape(_) if bench.selection.is_none() && !bench.is_pasting() => {
            refusal = Some("Select something first.".into())
        }
        Action::Reshape(how) => {
            refusal = (!bench.reshape(draft, how)).then(|| "Turned, it would not fit in the level.".into())
        }
        Action::Floor(edit) => match draft.edit_floor(cursor.floor, edit) {
            Ok(floor) => {
                bench.cancel();
                bench.point(draft, Cell { floor, ..cursor });
            }
            Err(error) => refusal = Some(format!("Not done: {error}.")),
        },
        Action::Resize { axis, at_far_end, grow } => {
            bench.cancel();
            refusal = draft.resize(axis, at_far_end, grow).err().map(|error| format!("Not done: {error}."));
        }
        Action::Undo => draft.undo(),
        Action::Redo => draft.redo(),
        Action::TogglePlan => *plan = if plan.is_some() { None } else { Some(Plan::default()) },
        Action::ShowView(_) => *plan = None,
        _ => {}
    }
    if let Some(plan) = plan {
        plan.obey(*action, bench.cursor());
    }
    if bench.cursor() != cursor {
        orbit.follow(Some(bench.cursor()));
        viewpoint.set_if_neq(Viewpoint { floor: bench.cursor().floor, ..*viewpoint });
    }
    if let Some(refusal) = refusal {
        commands.trigger(Notice::info(refusal));
    }
}
