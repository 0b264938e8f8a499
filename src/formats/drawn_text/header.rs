//! The numbers over a block of rows.

use super::{Read, blocks::Block};
use crate::formats::{Diagnostic, count, drawing::Inference};

/// Under a header of three numbers, no blank line need stand between the floors.
pub(super) fn part_floors(block: &mut Block) -> Result<(), Diagnostic> {
    let (Some((line, numbers)), [rows]) = (&block.header, &mut block.floors[..]) else { return Ok(()) };
    let [first, second, third] = numbers[..] else { return Ok(()) };
    let columns = rows[0].visible().filter(|(_, c)| !",;".contains(*c)).count() as i64;
    let rows_of_a_floor = |[floors, each, width]: [i64; 3]| {
        (width == columns && each > 0 && floors.checked_mul(each) == Some(rows.len() as i64)).then_some(each as usize)
    };
    let each = match [[first, second, third], [third, first, second]].map(rows_of_a_floor) {
        [Some(one), Some(other)] if one != other => {
            let cause = "either the first or the last of these numbers may count the floors";
            return Err(Diagnostic::error(cause, "put a blank line between the floors").at(line.start()));
        }
        [Some(each), _] | [_, Some(each)] => each,
        [None, None] => return Ok(()),
    };
    let mut rest = std::mem::take(rows).into_iter().peekable();
    block.floors.clear();
    while rest.peek().is_some() {
        block.floors.push(rest.by_ref().take(each).collect());
    }
    Ok(())
}

/// A header may count cubes or rooms, with the sides in any order.
pub(super) fn check(block: &Block, read: &mut Read, warnings: &mut Vec<Diagnostic>) -> Result<(), Diagnostic> {
    let Some((line, numbers)) = &block.header else { return Ok(()) };
    let [floors, rows, columns] = read.sheet.size.sides().map(i64::from);
    let sorted = |mut sides: Vec<i64>| {
        sides.sort_unstable();
        sides
    };
    let fits = |rows: i64, columns: i64| match numbers[..] {
        [side] => side == rows || side == columns || (side == floors && floors > 1),
        [_, _] => sorted(numbers.clone()) == sorted(vec![rows, columns]),
        _ => sorted(numbers.clone()) == sorted(vec![floors, rows, columns]),
    };
    if fits(rows, columns) || fits((rows - 1) / 2, (columns - 1) / 2) {
        read.steps.insert(0, Inference::Header(line.plain().trim().into()));
    } else if floors == 1 && numbers.len() == 1 {
        // One number that is neither side says nothing of rows that may be missing.
        let cause = "skipped this number, which is not the size of the maze";
        warnings.push(Diagnostic::warning(cause, "remove it to silence this").at(line.start()));
    } else {
        let shape = format!("{} of {}", count(rows, "row"), count(columns, "cell"));
        let shape = if floors > 1 { format!("{floors} floors, each {shape}") } else { shape };
        let cause = format!("the maze under this header has {shape}");
        return Err(Diagnostic::error(cause, "correct the header or the rows").at(line.start()));
    }
    Ok(())
}
