//! Reading and writing levels, a file a format.

mod code;
mod diagnostic;
mod drawing;
mod drawn_text;
mod found;
mod input;
mod judge;
mod matrix;
mod movingai;
mod options;
mod other_programs;
mod picture;
mod reader;
mod ron_level;
mod room_walls;
mod route;
mod rows;
mod sniff;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
mod text_layer;
mod vox;
mod wording;
mod write;

pub(crate) use code::{Bundle, CodeWriter, holds_code, run_code, share_code};
pub(crate) use diagnostic::{Diagnostic, Place, Severity};
pub(crate) use drawing::{Drawing, Symbol};
pub(crate) use found::Found;
use found::Marks;
pub(crate) use input::{Input, code_given_as};
pub(crate) use options::ReadOptions;
pub(crate) use picture::PictureOptions;
use reader::Source;
pub(crate) use reader::{Format, Original, Reader};
pub(crate) use route::{PrintedRoute, on_the_page, read_route};
pub(crate) use wording::{capitalised, count, describe_io, printable};
pub(crate) use write::{JUDGE_END, JudgeDungeon, MatrixMaze, has_comments, ron_text, write_ron};
