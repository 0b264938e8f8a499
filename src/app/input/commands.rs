//! The commands that have keys, and their default keys.

use crate::{
    app::state::Action::{self, *},
    draft::{FloorEdit, Reshaping, Tool::*},
    dungeon::{Direction::*, Key, Portal, Tile},
    game::{EditRequest as Edit, Mode, Navigation, PlayRequest as Play},
    say,
    search::Algorithm::{AStar, BreadthFirst, DepthFirst, EveryPath},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Everywhere,
    In(Mode),
}

/// It gives the words in the language in use.
type Label = fn() -> &'static str;

pub(crate) struct Command {
    pub scope: Scope,
    /// Its name in the settings file, which never changes.
    pub name: &'static str,
    pub action: Action,
    pub label: Label,
    /// Its default keys, with a space between them.
    pub keys: &'static str,
}

impl Command {
    /// Waiting has its use until an escape and the review after it, so they can share a key.
    pub fn is_live(&self, has_escaped: bool) -> bool {
        self.action != Action::Play(if has_escaped { Play::Move(Wait) } else { Play::Review })
    }
}

const fn command(scope: Scope, name: &'static str, action: Action, label: Label, keys: &'static str) -> Command {
    Command { scope, name, action, label, keys }
}

const fn play(name: &'static str, request: Play, label: Label, keys: &'static str) -> Command {
    command(Scope::In(Mode::Play), name, Action::Play(request), label, keys)
}

const fn edit(name: &'static str, request: Edit, label: Label, keys: &'static str) -> Command {
    command(EDIT, name, Action::Edit(request), label, keys)
}

const ALL: Scope = Scope::Everywhere;
const WATCH: Scope = Scope::In(Mode::Watch);
const EDIT: Scope = Scope::In(Mode::Edit);

#[rustfmt::skip]
pub(super) const COMMANDS: &[Command] = &[
    play("play.forward", Play::Move(North), say::keys::forward, "W Up"),
    play("play.left", Play::Move(West), say::keys::left, "A Left"),
    play("play.back", Play::Move(South), say::keys::back, "S Down"),
    play("play.right", Play::Move(East), say::keys::right, "D Right"),
    play("play.up", Play::Move(Up), say::keys::up_a_floor, "E PageUp"),
    play("play.down", Play::Move(Down), say::keys::down_a_floor, "Q PageDown"),
    play("play.wait", Play::Move(Wait), say::keys::wait_a_minute, "Space P"),
    play("play.undo", Play::Undo, say::keys::undo, "Z Ctrl+Z"),
    play("play.redo", Play::Redo, say::keys::redo, "Y Ctrl+Y"),
    play("play.restart", Play::Restart, say::keys::restart, "R"),
    play("play.route", Play::ToggleRoute, say::keys::toggle_route, "O"),
    command(Scope::In(Mode::Play), "play.follow", Follow, say::keys::follow_the_route, "T"),
    play("play.hint", Play::Hint, say::keys::hint, "H"),
    command(Scope::In(Mode::Play), "play.sections", LookThrough, say::keys::look_into_shafts, "X"),
    play("play.copy-run", Play::CopyRun, say::keys::copy_my_run, "Ctrl+C"),
    play("play.dark", Play::ToggleDark, say::keys::play_in_the_dark, "L"),
    command(Scope::In(Mode::Play), "play.map", Go(Navigation::Map), say::keys::campaign_map, "M"),
    play("play.review", Play::Review, say::keys::review_an_escape, "Space"),
    play("play.skip", Play::Skip, say::keys::skip_this_level, "N"),
    play("play.next", Play::Onward, say::keys::next_level, "Enter"),

    edit("edit.forward", Edit::Cursor(North), say::keys::cursor_forward, "Up"),
    edit("edit.left", Edit::Cursor(West), say::keys::cursor_left, "Left"),
    edit("edit.back", Edit::Cursor(South), say::keys::cursor_back, "Down"),
    edit("edit.right", Edit::Cursor(East), say::keys::cursor_right, "Right"),
    edit("edit.up", Edit::Cursor(Up), say::keys::up_a_floor, "E PageUp"),
    edit("edit.down", Edit::Cursor(Down), say::keys::down_a_floor, "Q PageDown"),
    edit("edit.toggle", Edit::ToggleRock, say::keys::rock_or_air, "Space"),
    edit("edit.use", Edit::UseTool, say::keys::use_the_tool, "Enter"),
    edit("edit.clear", Edit::Clear, say::keys::erase, "Delete Backspace"),
    command(EDIT, "edit.plan", TogglePlan, say::keys::floor_plan, "P"),
    command(EDIT, "edit.play-from-cursor", PlayFromCursor, say::keys::play_from_the_cursor, "F6"),
    command(EDIT, "edit.play-from-minute", PlayFromMinute, say::keys::play_from_this_minute, "F7"),
    command(EDIT, "edit.route-back", Step(-1), say::keys::minute_back, "Z"),
    command(EDIT, "edit.route-on", Step(1), say::keys::minute_on, "C"),
    edit("edit.copy-code", Edit::CopyCode, say::keys::copy_code, "Ctrl+Shift+C"),
    edit("edit.undo", Edit::Undo, say::keys::undo, "Ctrl+Z"),
    edit("edit.redo", Edit::Redo, say::keys::redo, "Ctrl+Y Ctrl+Shift+Z"),
    edit("edit.save", Edit::Save, say::keys::save, "Ctrl+S"),
    edit("edit.save-as", Edit::SaveAs, say::keys::save_as, "Ctrl+Shift+S"),
    edit("edit.select-all", Edit::SelectAll, say::keys::select_the_floor, "Ctrl+A"),
    edit("edit.copy", Edit::Copy, say::keys::copy, "Ctrl+C"),
    edit("edit.cut", Edit::Cut, say::keys::cut, "Ctrl+X"),
    edit("edit.nudge-forward", Edit::Nudge(North), say::keys::selection_forward, "Shift+Up"),
    edit("edit.nudge-left", Edit::Nudge(West), say::keys::selection_left, "Shift+Left"),
    edit("edit.nudge-back", Edit::Nudge(South), say::keys::selection_back, "Shift+Down"),
    edit("edit.nudge-right", Edit::Nudge(East), say::keys::selection_right, "Shift+Right"),
    edit("edit.nudge-up", Edit::Nudge(Up), say::keys::selection_up, "Shift+PageUp"),
    edit("edit.nudge-down", Edit::Nudge(Down), say::keys::selection_down, "Shift+PageDown"),
    edit("edit.flip-columns", Edit::Reshape(Reshaping::FlipEastWest), say::keys::flip_east_and_west, "J"),
    edit("edit.flip-rows", Edit::Reshape(Reshaping::FlipNorthSouth), say::keys::flip_north_and_south, "K"),
    edit("edit.rotate", Edit::Reshape(Reshaping::Rotate), say::keys::rotate, "T"),
    edit("edit.add-floor", Edit::Floor(FloorEdit::Add), say::keys::add_a_floor, "N"),
    edit("edit.reach-less", Edit::Reach(-1), say::keys::through_fewer_floors, ";"),
    edit("edit.reach-more", Edit::Reach(1), say::keys::through_more_floors, "'"),
    edit("edit.brush", Edit::Tool(Brush), say::keys::brush, "B"),
    edit("edit.erase", Edit::Tool(Erase), say::keys::erase_tool, "X"),
    edit("edit.line", Edit::Tool(Line), say::keys::line, "L"),
    edit("edit.rectangle", Edit::Tool(Rectangle), say::keys::rectangle, "R"),
    edit("edit.box", Edit::Tool(Box), say::keys::box_tool, "U"),
    edit("edit.fill", Edit::Tool(Fill), say::keys::fill, "G"),
    edit("edit.shaft", Edit::Tool(Shaft), say::keys::shaft, "H"),
    edit("edit.pick", Edit::Tool(Pick), say::keys::pick, "I"),
    edit("edit.select", Edit::Tool(Select), say::keys::select, "M"),
    edit("edit.orbit", Edit::Tool(Orbit), say::keys::orbit, "O"),
    edit("edit.rock", Edit::TileKind(Tile::Rock), say::keys::rock, "1"),
    edit("edit.air", Edit::TileKind(Tile::Air), say::keys::air, "2"),
    edit("edit.start", Edit::TileKind(Tile::Start), say::keys::start, "3"),
    edit("edit.exit", Edit::TileKind(Tile::Exit), say::keys::exit, "4"),
    edit("edit.key", Edit::TileKind(Tile::Key(Key::ALL[0])), say::keys::key, "5"),
    edit("edit.door", Edit::TileKind(Tile::Door(Key::ALL[0])), say::keys::door, "6"),
    edit("edit.portal", Edit::TileKind(Tile::Portal(Portal::FIRST)), say::keys::portal, "7"),
    edit("edit.current", Edit::TileKind(Tile::Current(East)), say::keys::current, "8"),
    edit("edit.pit", Edit::TileKind(Tile::Pit), say::keys::pit, "9"),
    edit("edit.minotaur", Edit::TileKind(Tile::Minotaur), say::keys::minotaur, "0"),
    edit("edit.boulder", Edit::TileKind(Tile::Boulder), say::keys::boulder, "W"),
    edit("edit.gate", Edit::TileKind(Tile::Gate { starts_open: false }), say::keys::gate, "A"),
    edit("edit.lever", Edit::TileKind(Tile::Lever), say::keys::lever, "S"),
    edit("edit.plate", Edit::TileKind(Tile::Plate), say::keys::plate, "D"),

    command(WATCH, "watch.play", PlayPause, say::keys::play_or_pause, "Space"),
    command(WATCH, "watch.back", Step(-1), say::keys::step_back, "Left PageUp"),
    command(WATCH, "watch.on", Step(1), say::keys::step_on, "Right PageDown"),
    command(WATCH, "watch.start", ToStart, say::keys::to_the_start, "Home"),
    command(WATCH, "watch.end", ToEnd, say::keys::to_the_end, "End"),
    command(WATCH, "watch.faster", Speed(1), say::keys::faster, "Up"),
    command(WATCH, "watch.slower", Speed(-1), say::keys::slower, "Down"),
    command(WATCH, "watch.unit", ToggleUnit, say::keys::minutes_or_cells, "U"),
    command(WATCH, "watch.numbers", ToggleNumbers, say::keys::minutes_on_the_cells, "N"),
    command(WATCH, "watch.all-routes", ToggleAllRoutes, say::keys::all_shortest_routes, "A"),
    command(WATCH, "watch.answer", ToggleAnswer, say::keys::hide_the_answer, "H"),
    command(WATCH, "watch.compare", ToggleCompare, say::keys::compare_four_searches, "C"),
    command(WATCH, "watch.breadth-first", Algorithm(BreadthFirst), say::keys::breadth_first, "1"),
    command(WATCH, "watch.depth-first", Algorithm(DepthFirst), say::keys::depth_first, "2"),
    command(WATCH, "watch.every-path", Algorithm(EveryPath), say::keys::every_path, "3"),
    command(WATCH, "watch.a-star", Algorithm(AStar), say::keys::a_star, "4"),
    command(WATCH, "watch.race", Race, say::keys::race, "R"),
    command(WATCH, "watch.follow", Follow, say::keys::follow_the_route, "T"),
    command(WATCH, "watch.water", ToggleWater, say::keys::toggle_water, "W"),
    command(WATCH, "watch.present", TogglePresenting, say::keys::present, "P"),
    command(WATCH, "watch.your-turn", ToggleQuiz, say::keys::your_turn, "Y"),
    command(WATCH, "watch.next", Go(Navigation::WatchNext(1)), say::keys::next_lesson_or_level, "Enter"),
    command(WATCH, "watch.previous", Go(Navigation::WatchNext(-1)), say::keys::the_one_before, "Backspace"),
    command(WATCH, "watch.export", Export, say::keys::export, "X"),

    command(ALL, "view", NextView, say::keys::next_view, "V"),
    command(ALL, "floor-below", FloorBelow, say::keys::show_the_floor_below, "["),
    command(ALL, "floor-above", FloorAbove, say::keys::show_the_floor_above, "]"),
    command(ALL, "turn-left", TurnLeft, say::keys::turn_left, ","),
    command(ALL, "turn-right", TurnRight, say::keys::turn_right, "."),
    command(ALL, "zoom-in", ZoomIn, say::keys::zoom_in, "+ Num+"),
    command(ALL, "zoom-out", ZoomOut, say::keys::zoom_out, "- Num-"),
    command(ALL, "frame", Frame, say::keys::show_all, "F"),
    command(ALL, "help", Help, say::keys::help, "F1"),
    command(ALL, "edit", Go(Navigation::Switch(Mode::Edit)), say::keys::edit_this_level, "F2"),
    command(ALL, "watch", Go(Navigation::Switch(Mode::Watch)), say::keys::watch_its_search, "F3"),
    command(ALL, "play", Go(Navigation::Switch(Mode::Play)), say::keys::play_this_level, "F5"),
    command(ALL, "new", Go(Navigation::New), say::keys::new_level, "Ctrl+N"),
    command(ALL, "open", Go(Navigation::OpenFile), say::keys::open_a_file, "Ctrl+O"),
    command(ALL, "paste", Paste, say::keys::paste, "Ctrl+V"),
    command(ALL, "random", Random, say::keys::random_dungeon, "Ctrl+G"),
    command(ALL, "menu", Go(Navigation::Menu), say::keys::menu, "Esc"),
];
