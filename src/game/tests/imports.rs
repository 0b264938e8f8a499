//! Mazes from other programs, on their way in.

use super::*;
use crate::dungeon::Cell;

const DRAWING: &str = "XXXXX\nXA BX\nX   X\nXXXXX\n";
const READ: &str = "#####/#S.E#/#...#/#####";

#[test]
fn an_inferred_maze_waits_to_be_seen_unless_the_command_line_names_it() {
    let mut window = Window::on("first.ron", "SE", Mode::Play);
    window.write("drawn.txt", DRAWING);
    window.open("drawn.txt", Mode::Play);
    assert_eq!(window.shown(), "SE");
    let Import { loaded, reading, mode, is_open: false } = window.game.take_import().unwrap() else {
        panic!("it is open")
    };
    window.send(Request::Open(Ok(loaded.read_as(&reading)), mode));
    assert_eq!((window.shown().as_str(), window.game.open().has_unsaved_work()), (READ, false));

    let mut second = window.second();
    second.start(Some("drawn.txt"), Mode::Play);
    assert_eq!((second.shown().as_str(), second.game.showing()), (READ, Some(Mode::Play)));
    assert!(second.game.take_import().unwrap().is_open);
}

#[test]
fn a_corrected_maze_is_unsaved_work_and_its_file_stays_as_it_is() {
    let mut window = Window::on("first.ron", "SE", Mode::Play);
    window.write("drawn.txt", DRAWING);
    window.open("drawn.txt", Mode::Play);
    let Import { loaded, mut reading, mode, .. } = window.game.take_import().unwrap();
    reading.place(Cell::new(0, 2, 3), false);
    window.send(Request::Open(Ok(loaded.read_as(&reading)), mode));
    assert_eq!((window.shown().as_str(), window.game.open().has_unsaved_work()), ("#####/#S..#/#..E#/#####", true));
    assert_eq!(window.stored("drawn.txt"), READ);
}

#[test]
fn a_legend_in_doubt_is_asked_about_even_from_the_command_line() {
    let mut window = Window::new();
    window.write("doubt.txt", "Sxxx\nooox\nxxoE\n");
    window.start(Some("doubt.txt"), Mode::Play);
    let import = window.game.take_import().unwrap();
    assert!(!import.is_open && import.reading.doubt().is_some() && window.game.is_at_title());
}
