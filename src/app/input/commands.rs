//! The commands that have keys, and their default keys.

use crate::{
    app::state::{Action, Action::*},
    draft::{FloorEdit, Reshaping, Tool::*},
    dungeon::{Direction::*, Key, Portal, Tile},
    game::{EditRequest as Edit, Mode, Navigation, PlayRequest as Play},
    search::Algorithm::{AStar, BreadthFirst, DepthFirst, EveryPath},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Everywhere,
    In(Mode),
}

pub(crate) struct Command {
    pub scope: Scope,
    /// Its name in the settings file, which never changes.
    pub name: &'static str,
    pub action: Action,
    pub label: &'static str,
    /// Its default keys, with a space between them.
    pub keys: &'static str,
}

impl Command {
    /// Waiting has its use until an escape and the review after it, so they can share a key.
    pub fn is_live(&self, has_escaped: bool) -> bool {
        self.action != Action::Play(if has_escaped { Play::Move(Wait) } else { Play::Review })
    }
}

const fn command(scope: Scope, name: &'static str, action: Action, label: &'static str, keys: &'static str) -> Command {
    Command { scope, name, action, label, keys }
}

const fn play(name: &'static str, request: Play, label: &'static str, keys: &'static str) -> Command {
    command(Scope::In(Mode::Play), name, Action::Play(request), label, keys)
}

const fn edit(name: &'static str, request: Edit, label: &'static str, keys: &'static str) -> Command {
    command(EDIT, name, Action::Edit(request), label, keys)
}

const ALL: Scope = Scope::Everywhere;
const WATCH: Scope = Scope::In(Mode::Watch);
const EDIT: Scope = Scope::In(Mode::Edit);

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    play("play.forward", Play::Move(North), "Forward", "W Up"),
    play("play.left", Play::Move(West), "Left", "A Left"),
    play("play.back", Play::Move(South), "Back", "S Down"),
    play("play.right", Play::Move(East), "Right", "D Right"),
    play("play.up", Play::Move(Up), "Up a floor", "E PageUp"),
    play("play.down", Play::Move(Down), "Down a floor", "Q PageDown"),
    play("play.wait", Play::Move(Wait), "Wait a minute", "Space P"),
    play("play.undo", Play::Undo, "Undo", "Z Ctrl+Z"),
    play("play.redo", Play::Redo, "Redo", "Y Ctrl+Y"),
    play("play.restart", Play::Restart, "Restart", "R"),
    play("play.route", Play::ToggleRoute, "Show or hide the route", "O"),
    command(Scope::In(Mode::Play), "play.follow", Follow, "Follow the route", "T"),
    play("play.hint", Play::Hint, "Hint", "H"),
    command(Scope::In(Mode::Play), "play.sections", LookThrough, "Hold: look into the shafts", "X"),
        play("play.copy-run", Play::CopyRun, "Copy my run", "Ctrl+C"),
    play("play.dark", Play::ToggleDark, "Play in the dark", "L"),
    command(Scope::In(Mode::Play), "play.map", Go(Navigation::Map), "The campaign's map", "M"),
    play("play.review", Play::Review, "Review an escape", "Space"),
    play("play.skip", Play::Skip, "Skip this level", "N"),
    play("play.next", Play::Onward, "Next level", "Enter"),

    edit("edit.forward", Edit::Cursor(North), "Cursor forward", "Up"),
    edit("edit.left", Edit::Cursor(West), "Cursor left", "Left"),
    edit("edit.back", Edit::Cursor(South), "Cursor back", "Down"),
    edit("edit.right", Edit::Cursor(East), "Cursor right", "Right"),
    edit("edit.up", Edit::Cursor(Up), "Up a floor", "E PageUp"),
    edit("edit.down", Edit::Cursor(Down), "Down a floor", "Q PageDown"),
    edit("edit.toggle", Edit::ToggleRock, "Rock or air", "Space"),
    edit("edit.use", Edit::UseTool, "Use the tool", "Enter"),
    edit("edit.clear", Edit::Clear, "Erase", "Delete Backspace"),
    command(EDIT, "edit.plan", TogglePlan, "Floor plan", "P"),
    command(EDIT, "edit.play-from-cursor", PlayFromCursor, "Play from the cursor", "F6"),
    command(EDIT, "edit.play-from-minute", PlayFromMinute, "Play from this minute", "F7"),
    command(EDIT, "edit.route-back", Step(-1), "A minute back on the route", "Z"),
    command(EDIT, "edit.route-on", Step(1), "A minute on along the route", "C"),
    edit("edit.copy-code", Edit::CopyCode, "Copy code", "Ctrl+Shift+C"),
    edit("edit.undo", Edit::Undo, "Undo", "Ctrl+Z"),
    edit("edit.redo", Edit::Redo, "Redo", "Ctrl+Y Ctrl+Shift+Z"),
    edit("edit.save", Edit::Save, "Save", "Ctrl+S"),
    edit("edit.save-as", Edit::SaveAs, "Save as", "Ctrl+Shift+S"),
    edit("edit.select-all", Edit::SelectAll, "Select the floor", "Ctrl+A"),
    edit("edit.copy", Edit::Copy, "Copy", "Ctrl+C"),
    edit("edit.cut", Edit::Cut, "Cut", "Ctrl+X"),
    edit("edit.nudge-forward", Edit::Nudge(North), "Selection forward", "Shift+Up"),
    edit("edit.nudge-left", Edit::Nudge(West), "Selection left", "Shift+Left"),
    edit("edit.nudge-back", Edit::Nudge(South), "Selection back", "Shift+Down"),
    edit("edit.nudge-right", Edit::Nudge(East), "Selection right", "Shift+Right"),
    edit("edit.nudge-up", Edit::Nudge(Up), "Selection up", "Shift+PageUp"),
    edit("edit.nudge-down", Edit::Nudge(Down), "Selection down", "Shift+PageDown"),
    edit("edit.flip-columns", Edit::Reshape(Reshaping::FlipEastWest), "Flip east and west", "J"),
    edit("edit.flip-rows", Edit::Reshape(Reshaping::FlipNorthSouth), "Flip north and south", "K"),
    edit("edit.rotate", Edit::Reshape(Reshaping::Rotate), "Rotate", "T"),
    edit("edit.add-floor", Edit::Floor(FloorEdit::Add), "Add a floor", "N"),
    edit("edit.reach-less", Edit::Reach(-1), "Through fewer floors", ";"),
    edit("edit.reach-more", Edit::Reach(1), "Through more floors", "'"),
    edit("edit.brush", Edit::Tool(Brush), "Brush", "B"),
    edit("edit.erase", Edit::Tool(Erase), "Erase tool", "X"),
    edit("edit.line", Edit::Tool(Line), "Line", "L"),
    edit("edit.rectangle", Edit::Tool(Rectangle), "Rectangle", "R"),
    edit("edit.box", Edit::Tool(Box), "Box", "U"),
    edit("edit.fill", Edit::Tool(Fill), "Fill", "G"),
    edit("edit.shaft", Edit::Tool(Shaft), "Shaft", "H"),
    edit("edit.pick", Edit::Tool(Pick), "Pick", "I"),
    edit("edit.select", Edit::Tool(Select), "Select", "M"),
    edit("edit.orbit", Edit::Tool(Orbit), "Orbit", "O"),
    edit("edit.rock", Edit::TileKind(Tile::Rock), "Rock", "1"),
    edit("edit.air", Edit::TileKind(Tile::Air), "Air", "2"),
    edit("edit.start", Edit::TileKind(Tile::Start), "Start", "3"),
    edit("edit.exit", Edit::TileKind(Tile::Exit), "Exit", "4"),
    edit("edit.key", Edit::TileKind(Tile::Key(Key::ALL[0])), "Key", "5"),
    edit("edit.door", Edit::TileKind(Tile::Door(Key::ALL[0])), "Door", "6"),
    edit("edit.portal", Edit::TileKind(Tile::Portal(Portal::FIRST)), "Portal", "7"),
    edit("edit.current", Edit::TileKind(Tile::Current(East)), "Current", "8"),
    edit("edit.pit", Edit::TileKind(Tile::Pit), "Pit", "9"),
    edit("edit.minotaur", Edit::TileKind(Tile::Minotaur), "Minotaur", "0"),
    edit("edit.boulder", Edit::TileKind(Tile::Boulder), "Boulder", "W"),
    edit("edit.gate", Edit::TileKind(Tile::Gate { starts_open: false }), "Gate", "A"),
    edit("edit.lever", Edit::TileKind(Tile::Lever), "Lever", "S"),
    edit("edit.plate", Edit::TileKind(Tile::Plate), "Plate", "D"),

    command(WATCH, "watch.play", PlayPause, "Play or pause", "Space"),
    command(WATCH, "watch.back", Step(-1), "Step back", "Left PageUp"),
    command(WATCH, "watch.on", Step(1), "Step on", "Right PageDown"),
    command(WATCH, "watch.start", ToStart, "To the start", "Home"),
    command(WATCH, "watch.end", ToEnd, "To the end", "End"),
    command(WATCH, "watch.faster", Speed(1), "Faster", "Up"),
    command(WATCH, "watch.slower", Speed(-1), "Slower", "Down"),
    command(WATCH, "watch.unit", ToggleUnit, "Minutes or cells", "U"),
    command(WATCH, "watch.numbers", ToggleNumbers, "Distances as numbers", "N"),
    command(WATCH, "watch.all-routes", ToggleAllRoutes, "All shortest routes", "A"),
    command(WATCH, "watch.answer", ToggleAnswer, "Hide the answer", "H"),
    command(WATCH, "watch.compare", ToggleCompare, "Compare algorithms", "C"),
    command(WATCH, "watch.breadth-first", Algorithm(BreadthFirst), "Breadth-first", "1"),
    command(WATCH, "watch.depth-first", Algorithm(DepthFirst), "Depth-first", "2"),
    command(WATCH, "watch.every-path", Algorithm(EveryPath), "Every path", "3"),
    command(WATCH, "watch.a-star", Algorithm(AStar), "A*", "4"),
    command(WATCH, "watch.race", Race, "Race all four", "R"),
    command(WATCH, "watch.follow", Follow, "Follow the route", "T"),
    command(WATCH, "watch.water", ToggleWater, "Show or hide the water", "W"),
    command(WATCH, "watch.present", TogglePresenting, "Present", "P"),
    command(WATCH, "watch.your-turn", ToggleQuiz, "Your turn", "Y"),
    command(WATCH, "watch.next", Go(Navigation::WatchNext(1)), "Next lesson or level", "Enter"),
    command(WATCH, "watch.previous", Go(Navigation::WatchNext(-1)), "The one before", "Backspace"),
    command(WATCH, "watch.export", Export, "Export", "X"),

    command(ALL, "view", NextView, "Next view", "V"),
    command(ALL, "floor-below", FloorBelow, "Show the floor below", "["),
    command(ALL, "floor-above", FloorAbove, "Show the floor above", "]"),
    command(ALL, "turn-left", TurnLeft, "Turn left", ","),
    command(ALL, "turn-right", TurnRight, "Turn right", "."),
    command(ALL, "zoom-in", ZoomIn, "Zoom in", "+ Num+"),
    command(ALL, "zoom-out", ZoomOut, "Zoom out", "- Num-"),
    command(ALL, "frame", Frame, "Show all of the level", "F"),
    command(ALL, "help", Help, "Help", "F1"),
    command(ALL, "edit", Go(Navigation::Switch(Mode::Edit)), "Edit this level", "F2"),
    command(ALL, "watch", Go(Navigation::Switch(Mode::Watch)), "Watch its search", "F3"),
    command(ALL, "play", Go(Navigation::Switch(Mode::Play)), "Play this level", "F5"),
    command(ALL, "new", Go(Navigation::New), "New level", "Ctrl+N"),
    command(ALL, "open", Go(Navigation::OpenFile), "Open a file", "Ctrl+O"),
    command(ALL, "paste", Paste, "Paste a maze or a code", "Ctrl+V"),
    command(ALL, "random", Random, "Random dungeon", "Ctrl+G"),
    command(ALL, "menu", Go(Navigation::Menu), "Menu", "Esc"),
];
