use proptest::prelude::*;

use super::*;
use crate::dungeon::{
    Cell, Direction, Level, Tile,
    testing::{level, picture, puzzle_dungeons, seeded},
};

const TOOLS: [Tool; 9] = [
    Tool::Brush,
    Tool::Erase,
    Tool::Line,
    Tool::Rectangle,
    Tool::Box,
    Tool::Fill,
    Tool::Shaft,
    Tool::Pick,
    Tool::Select,
];

struct Editor {
    draft: Draft,
    tools: ToolState,
}

impl Editor {
    fn new(level: Level) -> Self {
        Self { draft: Draft::new(level), tools: ToolState::new(Cell::default()) }
    }

    fn with(picture: &str, tool: Tool, symbol: u8) -> Self {
        let mut editor = Self::new(level(picture));
        editor.tools.choose_tool(tool);
        editor.tools.tile = Tile::from_symbol(symbol).unwrap();
        editor
    }

    fn drag(&mut self, from: [u32; 3], to: [u32; 3]) -> String {
        let [from, to] = [from, to].map(|[floor, row, column]| Cell::new(floor, row, column));
        self.tools.point(&mut self.draft, from);
        self.tools.press(&mut self.draft, false);
        self.tools.point(&mut self.draft, to);
        self.tools.release(&mut self.draft);
        self.picture()
    }

    fn picture(&self) -> String {
        picture(self.draft.level())
    }

    /// Does something or other, chosen by numbers.
    fn fiddle(&mut self, [what, a, b]: [usize; 3]) {
        let Self { draft, tools } = self;
        let size = draft.level().size();
        match what % 16 {
            0 => tools.choose_tool(TOOLS[a % TOOLS.len()]),
            1 => tools.choose_kind(Tile::from_symbol(b"#.SEaA1>oM@+L_"[a % 14]).unwrap()),
            2 => tools.press(draft, a % 4 == 0),
            3 | 4 => tools.point(draft, size.cell(a % size.cells())),
            5 => tools.release(draft),
            6 => drop(draft.resize([Axis::Floors, Axis::Rows, Axis::Columns][a % 3], b % 2 == 0, b % 4 < 2)),
            7 => {
                let edits =
                    [FloorEdit::Add, FloorEdit::Duplicate, FloorEdit::Delete, FloorEdit::Raise, FloorEdit::Lower];
                let _ = draft.edit_floor(tools.cursor().floor, edits[a % 5]);
            }
            8 => drop(
                tools.reshape(draft, [Reshaping::Rotate, Reshaping::FlipEastWest, Reshaping::FlipNorthSouth][a % 3]),
            ),
            9 => tools.nudge(draft, Direction::ALL[a % 6]),
            10 => drop(tools.copy(draft).map(|clip| tools.paste(clip, size))),
            11 => draft.describe(&Level { name: a.to_string(), ..draft.level().clone() }),
            12 if a % 4 == 0 => draft.replace(level("S.#/..E")),
            12 => tools.toggle_rock(draft),
            13 => draft.undo(),
            14 => draft.redo(),
            _ => {
                tools.selection = Some(Region::between(size.cell(a % size.cells()), size.cell(b % size.cells())))
                    .filter(|_| !tools.is_pasting())
            }
        }
        tools.keep_within(draft.level().size());
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_edits_undone_give_the_first_level_and_redone_the_last(
        dungeon in puzzle_dungeons([3, 5, 5]),
        edits in prop::collection::vec([0..1000usize, 0..1000usize, 0..1000usize], 0..80),
    ) {
        let mut editor = Editor::new(dungeon.level().clone());
        edits.into_iter().for_each(|edit| editor.fiddle(edit));
        let (last, mut steps) = (editor.draft.level().clone(), 0);
        prop_assert!(last.grid.find(Tile::Start).count() <= 1);
        while editor.draft.can_undo() {
            editor.draft.undo();
            steps += 1;
        }
        prop_assert_eq!(editor.draft.level(), dungeon.level());
        prop_assert!(!editor.draft.has_unsaved_work());
        (0..steps).for_each(|_| editor.draft.redo());
        prop_assert_eq!(editor.draft.level(), &last);
    }
}

#[test]
fn a_fast_stroke_leaves_no_gap_and_is_one_step() {
    let mut editor = Editor::with("###/###", Tool::Brush, b'.');
    assert_eq!(editor.drag([0, 0, 0], [0, 1, 2]), "..#/#..");
    editor.draft.undo();
    assert_eq!((editor.picture().as_str(), editor.draft.can_undo()), ("###/###", false));
}

#[test]
fn each_tool_covers_its_shape() {
    assert_eq!(Editor::with("...|...", Tool::Line, b'#').drag([0, 0, 0], [0, 0, 1]), "##.|...");
    assert_eq!(Editor::with(".../...|.../...", Tool::Rectangle, b'#').drag([0, 1, 1], [0, 0, 0]), "##./##.|.../...");
    assert_eq!(Editor::with("...|...|...", Tool::Box, b'#').drag([0, 0, 1], [0, 0, 2]), ".##|.##|...");
    assert_eq!(Editor::with("..#.|....", Tool::Fill, b'o').drag([0, 0, 0], [0, 0, 0]), "oo#.|....");
    assert_eq!(Editor::with("#|#|E", Tool::Shaft, b'#').drag([2, 0, 0], [2, 0, 0]), "#|.|E");
    assert_eq!(Editor::with("S#E", Tool::Erase, b'#').drag([0, 0, 1], [0, 0, 2]), "S..");
}

#[test]
fn there_is_one_start_and_one_minotaur_and_portals_are_handed_out_in_pairs() {
    assert_eq!(Editor::with("M..", Tool::Brush, b'M').drag([0, 0, 1], [0, 0, 2]), "..M");
    assert_eq!(Editor::with("S..", Tool::Brush, b'S').drag([0, 0, 1], [0, 0, 2]), "..S");
    let mut editor = Editor::with("....", Tool::Brush, b'1');
    assert_eq!([0, 1, 2].map(|column| editor.drag([0, 0, column], [0, 0, column]))[2], "112.");
}

#[test]
fn a_selection_is_moved_turned_flipped_and_pasted_with_its_currents() {
    let mut editor = Editor::with("a>../..../....", Tool::Select, b'#');
    editor.drag([0, 0, 0], [0, 0, 1]);
    assert_eq!(editor.drag([0, 0, 0], [0, 1, 3]), "##../..a>/....");
    assert!(editor.tools.reshape(&mut editor.draft, Reshaping::Rotate));
    assert_eq!(editor.picture(), "##../..a#/..v.");
    let clip = editor.tools.copy(&editor.draft).unwrap();
    assert!(editor.tools.paste(clip, editor.draft.level().size()));
    assert!(editor.tools.reshape(&mut editor.draft, Reshaping::FlipNorthSouth));
    assert_eq!(editor.drag([0, 2, 0], [0, 2, 0]), "##../^.a#/a.v.");
}

#[test]
fn floors_are_added_copied_moved_and_deleted() {
    let after = |edit| {
        let mut draft = Draft::new(level("S.|.E"));
        draft.edit_floor(0, edit).map(|floor| (picture(draft.level()), floor)).unwrap()
    };
    assert_eq!(after(FloorEdit::Add), ("S.|##|.E".into(), 1));
    assert_eq!(after(FloorEdit::Duplicate), ("S.|..|.E".into(), 1));
    assert_eq!(after(FloorEdit::Raise), (".E|S.".into(), 1));
    assert_eq!(after(FloorEdit::Delete), (".E".into(), 0));
}

#[test]
fn a_level_is_resized_from_any_side_but_not_to_nothing() {
    let mut draft = Draft::new(level("S./.E"));
    draft.resize(Axis::Columns, false, true).unwrap();
    draft.resize(Axis::Rows, true, false).unwrap();
    assert_eq!(picture(draft.level()), "#S.");
    assert!(draft.resize(Axis::Rows, true, false).is_err());
}

#[test]
fn work_is_unsaved_until_saved_or_undone() {
    let mut editor = Editor::with("...", Tool::Brush, b'#');
    editor.drag([0; 3], [0; 3]);
    editor.draft.mark_saved();
    editor.draft.undo();
    assert!(editor.draft.has_unsaved_work());
    editor.draft.redo();
    assert!(!editor.draft.has_unsaved_work());
}
