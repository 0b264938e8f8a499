//! Applies the editor's keys, buttons and strokes to the draft.

use super::{EditRequest, Effect, Game, Mode, Notice, OpenLevel};
use crate::{
    draft::{Blank, Region, Tool},
    dungeon::{Cell, Fault, Grid, MOST_BOULDERS, SizeError, Tile},
    formats::{Bundle, share_code},
    say::{self, Message, Said, list_of_pieces},
    store::Origin,
};

/// The tile whose lack is the fault.
pub(crate) fn missing_tile(fault: Fault) -> Option<Tile> {
    match fault {
        Fault::NoStart => Some(Tile::Start),
        Fault::NoExit => Some(Tile::Exit),
        _ => None,
    }
}

pub(super) fn why_unplayable(fault: Fault) -> Message {
    match fault {
        Fault::NoStart => say::notices::place_the_start(),
        Fault::NoExit => say::notices::place_the_exit(),
        _ => say::notices::cannot_be_played(fault),
    }
}

/// The pieces that `before` has more of than `after`.
fn cut_off(before: &Grid, after: &Grid) -> Option<Message> {
    let mut kept = [0usize; 256];
    for (_, tile) in after.features() {
        kept[usize::from(tile.symbol())] += 1;
    }
    list_of_pieces(before.features().map(|(_, tile)| tile).filter(|tile| {
        let left = &mut kept[usize::from(tile.symbol())];
        std::mem::replace(left, left.saturating_sub(1)) == 0
    }))
}

impl Game {
    pub(super) fn begin_editing(&mut self, fault: Option<Fault>, from: Mode) {
        if let Some(tile) = fault.and_then(missing_tile) {
            self.open.tools.choose_tile(tile);
        }
        match self.open.origin {
            _ if from == Mode::Edit || self.open.draft.can_undo() => {}
            Origin::BuiltIn => self.notify(Notice::info(say::notices::editing_a_copy())),
            Origin::Loose if self.open.played_as.is_some() => self.open.draft.mark_unsaved(),
            _ => {}
        }
        self.check_file();
    }

    pub(super) fn edit(&mut self, request: EditRequest) {
        let lacks = |open: &OpenLevel, fault| open.tools.tile == Tile::Start && open.dungeon().err() == Some(fault);
        let cursor = self.open.tools.cursor();
        let lacked_a_start = lacks(&self.open, Fault::NoStart);
        let may_shrink =
            matches!(request, EditRequest::Resize { .. } | EditRequest::SetSize(_) | EditRequest::Floor(_));
        let before = may_shrink.then(|| self.open.draft.level().grid.clone());
        match request {
            EditRequest::Save => return self.save(None),
            EditRequest::SaveAs => return self.save_as(None),
            EditRequest::CopyCode => {
                self.copy_code(share_code(Bundle::new(&self.open.named_level().name, false), [self.open.draft.level()]))
            }
            EditRequest::Copy | EditRequest::Cut => self.copy(request == EditRequest::Cut),
            EditRequest::Export { judge, to_file } => self.export(judge, to_file),
            _ => {
                if let Err(refusal) = self.open.apply(request) {
                    self.notify(Notice::info(refusal));
                }
            }
        }
        self.open.tools.keep_within(self.open.draft.level().size());
        if let Some(lost) = before.and_then(|before| cut_off(&before, &self.open.draft.level().grid)) {
            self.notify(Notice::warning(say::notices::cut_off(lost)));
        }
        if lacked_a_start && lacks(&self.open, Fault::NoExit) {
            self.open.tools.choose_tile(Tile::Exit);
            self.notify(Notice::warning(why_unplayable(Fault::NoExit)));
        }
        if self.open.tools.cursor() != cursor && !matches!(request, EditRequest::Point(_)) {
            self.effects.push(Effect::CursorMoved(self.open.tools.cursor()));
        }
    }
}

impl OpenLevel {
    /// Fails with the reason for refusing.
    fn apply(&mut self, request: EditRequest) -> Result<(), Message> {
        use EditRequest as Edit;
        let Self { draft, tools, .. } = self;
        let size = draft.level().size();
        let cursor = tools.cursor();
        let not_done = |error: SizeError| error.said();
        let lets_go = matches!(request, Edit::UseTool) || (matches!(request, Edit::Release) && tools.is_in_stroke());
        if lets_go && tools.would_add_a_boulder_too_many(&draft.level().grid) {
            tools.cancel();
            return Err(say::notices::too_many_boulders(MOST_BOULDERS));
        }
        match request {
            Edit::Cursor(direction) => tools.point(draft, size.neighbour(cursor, direction).unwrap_or(cursor)),
            Edit::Point(cell) if size.contains(cell) => tools.point(draft, cell),
            Edit::JumpTo(cell) if size.contains(cell) => {
                tools.cancel();
                tools.point(draft, cell);
            }
            Edit::Press { erasing } => tools.press(draft, erasing),
            Edit::Release => tools.release(draft),
            Edit::Tool(tool) => tools.choose_tool(tool),
            Edit::TileKind(tile) => tools.choose_kind(tile),
            Edit::Tile(tile) => tools.choose_tile(tile),
            Edit::Reach(by) => {
                tools.floors = tools.floors.min(size.floors()).saturating_add_signed(by).clamp(1, size.floors())
            }
            Edit::ToggleRock => tools.toggle_rock(draft),
            Edit::UseTool if tools.is_in_stroke() => tools.release(draft),
            Edit::UseTool => {
                tools.press(draft, false);
                if !tools.tool().takes_two_cells() || tools.is_pasting() {
                    tools.release(draft);
                }
            }
            Edit::Clear => tools.clear(draft, Tile::Air),
            Edit::SelectAll => {
                tools.choose_tool(Tool::Select);
                let last = Cell::new(cursor.floor, size.rows() - 1, size.columns() - 1);
                tools.selection = Some(Region::between(Cell::new(cursor.floor, 0, 0), last));
            }
            Edit::Nudge(direction) => tools.nudge(draft, direction),
            Edit::Reshape(_) if tools.selection.is_none() && !tools.is_pasting() => {
                Err(say::notices::select_something_first())?
            }
            Edit::Reshape(how) => tools.reshape(draft, how).then_some(()).ok_or(say::notices::would_not_fit())?,
            Edit::Floor(edit) => {
                let floor = draft.edit_floor(cursor.floor, edit).map_err(not_done)?;
                tools.cancel();
                tools.point(draft, Cell { floor, ..cursor });
            }
            Edit::Resize { axis, at_far_end, grow } => {
                tools.cancel();
                draft.resize(axis, at_far_end, grow).map_err(not_done)?;
            }
            Edit::SetSize(size) => {
                tools.cancel();
                draft.set_size(size);
            }
            Edit::BeginAgain(blank, size) => {
                tools.cancel();
                draft.replace_tiles(blank.grid(size));
                tools.choose_tile(if blank == Blank::Rock { Tile::Air } else { Tile::Rock });
            }
            Edit::Set(cell, tile) if size.contains(cell) => {
                tools.cancel();
                tools.point(draft, cell);
                tools.clear(draft, tile);
            }
            Edit::EndStep if !tools.is_in_stroke() => draft.end_step(),
            Edit::Undo => draft.undo(),
            Edit::Redo => draft.redo(),
            _ => {}
        }
        Ok(())
    }
}
