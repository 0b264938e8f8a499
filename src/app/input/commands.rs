//! The commands that have keys, and their default keys.

use super::Action::{self, *};
use crate::{
    app::screens::Mode,
    draft::{FloorEdit, Reshaping, Tool::*},
    dungeon::{Direction::*, Key, Portal, Tile},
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

const fn command(scope: Scope, name: &'static str, action: Action, label: &'static str, keys: &'static str) -> Command {
    Command { scope, name, action, label, keys }
}

const ALL: Scope = Scope::Everywhere;
const PLAY: Scope = Scope::In(Mode::Play);
const WATCH: Scope = Scope::In(Mode::Watch);
const EDIT: Scope = Scope::In(Mode::Edit);

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    command(PLAY, "play.forward", Move(North), "Forward", "W Up"),
    command(PLAY, "play.left", Move(West), "Left", "A Left"),
    command(PLAY, "play.back", Move(South), "Back", "S Down"),
    command(PLAY, "play.right", Move(East), "Right", "D Right"),
    command(PLAY, "play.up", Move(Up), "Up a floor", "E PageUp"),
    command(PLAY, "play.down", Move(Down), "Down a floor", "Q PageDown"),
    command(PLAY, "play.undo", Undo, "Undo", "Z Ctrl+Z"),
    command(PLAY, "play.redo", Redo, "Redo", "Y Ctrl+Y"),
    command(PLAY, "play.restart", Restart, "Restart", "R"),
    command(PLAY, "play.route", ToggleRoute, "Show or hide the route", "O"),
    command(PLAY, "play.hint", Hint, "Hint", "H"),
    command(PLAY, "play.review", Review, "Review an escape", "Space"),
    command(PLAY, "play.skip", Skip, "Skip this level", "N"),
    command(PLAY, "play.next", NextLevel, "Next level", "Enter"),

    command(EDIT, "edit.forward", Cursor(North), "Cursor forward", "Up"),
    command(EDIT, "edit.left", Cursor(West), "Cursor left", "Left"),
    command(EDIT, "edit.back", Cursor(South), "Cursor back", "Down"),
    command(EDIT, "edit.right", Cursor(East), "Cursor right", "Right"),
    command(EDIT, "edit.up", Cursor(Up), "Up a floor", "E PageUp"),
    command(EDIT, "edit.down", Cursor(Down), "Down a floor", "Q PageDown"),
    command(EDIT, "edit.toggle", ToggleRock, "Rock or air", "Space"),
    command(EDIT, "edit.use", UseTool, "Use the tool", "Enter"),
    command(EDIT, "edit.clear", Clear, "Erase", "Delete Backspace"),
    command(EDIT, "edit.plan", TogglePlan, "Floor plan", "P"),
    command(EDIT, "edit.undo", Undo, "Undo", "Ctrl+Z"),
    command(EDIT, "edit.redo", Redo, "Redo", "Ctrl+Y Ctrl+Shift+Z"),
    command(EDIT, "edit.save", Save, "Save", "Ctrl+S"),
    command(EDIT, "edit.save-as", SaveAs, "Save as", "Ctrl+Shift+S"),
    command(EDIT, "edit.select-all", SelectAll, "Select the floor", "Ctrl+A"),
    command(EDIT, "edit.copy", Copy, "Copy", "Ctrl+C"),
    command(EDIT, "edit.cut", Cut, "Cut", "Ctrl+X"),
    command(EDIT, "edit.nudge-forward", Nudge(North), "Selection forward", "Shift+Up"),
    command(EDIT, "edit.nudge-left", Nudge(West), "Selection left", "Shift+Left"),
    command(EDIT, "edit.nudge-back", Nudge(South), "Selection back", "Shift+Down"),
    command(EDIT, "edit.nudge-right", Nudge(East), "Selection right", "Shift+Right"),
    command(EDIT, "edit.nudge-up", Nudge(Up), "Selection up", "Shift+PageUp"),
    command(EDIT, "edit.nudge-down", Nudge(Down), "Selection down", "Shift+PageDown"),
    command(EDIT, "edit.flip-columns", Reshape(Reshaping::FlipEastWest), "Flip east and west", "J"),
    command(EDIT, "edit.flip-rows", Reshape(Reshaping::FlipNorthSouth), "Flip north and south", "K"),
    command(EDIT, "edit.rotate", Reshape(Reshaping::Rotate), "Rotate", "T"),
    command(EDIT, "edit.add-floor", Floor(FloorEdit::Add), "Add a floor", "N"),
    command(EDIT, "edit.reach-less", Reach(-1), "Through fewer floors", ";"),
    command(EDIT, "edit.reach-more", Reach(1), "Through more floors", "'"),
    command(EDIT, "edit.brush", Tool(Brush), "Brush", "B"),
    command(EDIT, "edit.erase", Tool(Erase), "Erase tool", "X"),
    command(EDIT, "edit.line", Tool(Line), "Line", "L"),
    command(EDIT, "edit.rectangle", Tool(Rectangle), "Rectangle", "R"),
    command(EDIT, "edit.box", Tool(Box), "Box", "U"),
    command(EDIT, "edit.fill", Tool(Fill), "Fill", "G"),
    command(EDIT, "edit.shaft", Tool(Shaft), "Shaft", "H"),
    command(EDIT, "edit.pick", Tool(Pick), "Pick", "I"),
    command(EDIT, "edit.select", Tool(Select), "Select", "M"),
    command(EDIT, "edit.orbit", Tool(Orbit), "Orbit", "O"),
    command(EDIT, "edit.rock", TileKind(Tile::Rock), "Rock", "1"),
    command(EDIT, "edit.air", TileKind(Tile::Air), "Air", "2"),
    command(EDIT, "edit.start", TileKind(Tile::Start), "Start", "3"),
    command(EDIT, "edit.exit", TileKind(Tile::Exit), "Exit", "4"),
    command(EDIT, "edit.key", TileKind(Tile::Key(Key::ALL[0])), "Key", "5"),
    command(EDIT, "edit.door", TileKind(Tile::Door(Key::ALL[0])), "Door", "6"),
    command(EDIT, "edit.portal", TileKind(Tile::Portal(Portal::FIRST)), "Portal", "7"),
    command(EDIT, "edit.current", TileKind(Tile::Current(East)), "Current", "8"),
    command(EDIT, "edit.pit", TileKind(Tile::Pit), "Pit", "9"),

    command(WATCH, "watch.play", PlayPause, "Play or pause", "Space"),
    command(WATCH, "watch.back", Step(-1), "Step back", "Left"),
    command(WATCH, "watch.on", Step(1), "Step on", "Right"),
    command(WATCH, "watch.start", ToStart, "To the start", "Home"),
    command(WATCH, "watch.end", ToEnd, "To the end", "End"),
    command(WATCH, "watch.faster", Speed(1), "Faster", "Up"),
    command(WATCH, "watch.slower", Speed(-1), "Slower", "Down"),
    command(WATCH, "watch.unit", ToggleUnit, "Minutes or cells", "U"),
    command(WATCH, "watch.numbers", ToggleNumbers, "Distances as numbers", "N"),
    command(WATCH, "watch.all-routes", ToggleAllRoutes, "All shortest routes", "A"),
    command(WATCH, "watch.answer", ToggleAnswer, "Hide the answer", "H"),
    command(WATCH, "watch.compare", ToggleCompare, "Compare algorithms", "C"),
    command(WATCH, "watch.export", ExportPicture, "Export", "X"),

    command(ALL, "view", NextView, "Next view", "V"),
    command(ALL, "floor-below", FloorBelow, "Show the floor below", "["),
    command(ALL, "floor-above", FloorAbove, "Show the floor above", "]"),
    command(ALL, "turn-left", TurnLeft, "Turn left", ","),
    command(ALL, "turn-right", TurnRight, "Turn right", "."),
    command(ALL, "zoom-in", ZoomIn, "Zoom in", "+ Num+"),
    command(ALL, "zoom-out", ZoomOut, "Zoom out", "- Num-"),
    command(ALL, "frame", Frame, "Frame the level", "F"),
    command(ALL, "help", Help, "Help", "F1"),
    command(ALL, "edit", Switch(Mode::Edit), "Edit this level", "F2"),
    command(ALL, "watch", Switch(Mode::Watch), "Watch its search", "F3"),
    command(ALL, "play", Switch(Mode::Play), "Play this level", "F5"),
    command(ALL, "new", New, "New level", "Ctrl+N"),
    command(ALL, "open", Open, "Open a file", "Ctrl+O"),
    command(ALL, "paste", Paste, "Paste a maze", "Ctrl+V"),
    command(ALL, "random", Random, "Random dungeon", "Ctrl+G"),
    command(ALL, "menu", Menu, "Menu", "Esc"),
];
