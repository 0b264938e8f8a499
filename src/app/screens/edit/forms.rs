//! The Size and Details tabs.

use bevy_egui::egui::{self, DragValue, TextEdit, Ui};

use crate::{
    app::{
        art::palette::{DANGER, PLAYER},
        state::Action,
        widgets::{Button, Controls, caption, choose, icon, regular, share, text},
    },
    draft::{Axis, Blank, FloorEdit},
    dungeon::{CellLimit, Exits, Grid, Level, MAX_SIDE, Overlay, Size, Theme},
    game::EditRequest,
    say::{self, Message, Said, list_of_pieces},
};

#[derive(Default)]
pub(super) struct TypedSize {
    /// The level's size when the typing began, and what has been typed.
    sides: Option<(Size, [u32; 3])>,
    /// The pieces that a size would cut off a grid.
    lost: Option<(Size, Grid, Option<Message>)>,
}

impl TypedSize {
    fn lost_by(&mut self, size: Size, grid: &Grid) -> Option<&Message> {
        self.lost.take_if(|(of, from, _)| (*of, &*from) != (size, grid));
        let outside = grid.features().filter(|&(cell, _)| !size.contains(cell)).map(|(_, tile)| tile);
        self.lost.get_or_insert_with(|| (size, grid.clone(), list_of_pieces(outside))).2.as_ref()
    }
}

/// Returns the size that is typed, if there can be such a level.
fn type_size(ui: &mut Ui, grid: &Grid, typed: &mut TypedSize, controls: &mut Controls) -> Option<Size> {
    typed.sides.take_if(|(then, _)| *then != grid.size());
    let (_, sides) = typed.sides.get_or_insert((grid.size(), grid.size().sides()));
    let wanted = ui.horizontal(|ui| {
        let width = share(ui, 4);
        let mut is_entered = false;
        for side in &mut *sides {
            let has_left =
                ui.add_sized([width, 30.0], DragValue::new(side).range(1..=MAX_SIDE).speed(0.05)).lost_focus();
            is_entered |= has_left && ui.input(|input| input.key_pressed(egui::Key::Enter));
        }
        let wanted = Size::new(sides.map(u64::from), CellLimit::Window);
        let new = wanted.ok().filter(|&size| size != grid.size());
        controls.asked.extend(new.filter(|_| is_entered).map(|size| Action::Edit(EditRequest::SetSize(size))));
        let button = Button::new("", say::edit::resize()).lit(new.is_some(), PLAYER).width(width);
        controls.button_if(ui, new.is_some(), button, Action::Edit(EditRequest::SetSize(new.unwrap_or(grid.size()))));
        wanted
    });
    let objection = match wanted.inner {
        Ok(size) if size == grid.size() => None,
        Ok(size) => typed.lost_by(size, grid).map(say::edit::would_cut_off),
        Err(error) => Some(error.words()),
    };
    if let Some(words) = objection {
        ui.label(text(words, regular(12.0), DANGER));
    }
    wanted.inner.ok()
}

pub(super) fn size_form(ui: &mut Ui, grid: &Grid, floor: u32, typed: &mut TypedSize, controls: &mut Controls) {
    let size = grid.size();
    ui.spacing_mut().item_spacing.y = 3.0;
    caption(ui, say::edit::sides());
    let wanted = type_size(ui, grid, typed, controls).unwrap_or(size);
    caption(ui, say::edit::begin_again_from());
    ui.horizontal(|ui| {
        let width = share(ui, 2);
        for (glyph, label, blank) in [
            (icon::CUBE, say::edit::solid_rock(), Blank::Rock),
            (icon::SQUARE, say::edit::an_empty_room(), Blank::Room),
        ] {
            controls.button(
                ui,
                Button::new(glyph, label).width(width),
                Action::Edit(EditRequest::BeginAgain(blank, wanted)),
            );
        }
    });
    caption(ui, &say::common::floor(floor));
    ui.horizontal(|ui| {
        let width = share(ui, 5);
        for (glyph, label, edit, possible) in [
            (icon::PLUS, say::edit::add_a_floor_above(), FloorEdit::Add, true),
            (icon::COPY, say::edit::duplicate_this_floor(), FloorEdit::Duplicate, true),
            (icon::ARROW_LINE_UP, say::edit::move_this_floor_up(), FloorEdit::Raise, floor + 1 < size.floors()),
            (icon::ARROW_LINE_DOWN, say::edit::move_this_floor_down(), FloorEdit::Lower, floor > 0),
            (icon::TRASH, say::edit::delete_this_floor(), FloorEdit::Delete, size.floors() > 1),
        ] {
            controls.button_if(
                ui,
                possible,
                Button::new(glyph, label).icon_only(true).width(width),
                Action::Edit(EditRequest::Floor(edit)),
            );
        }
    });
    caption(ui, say::edit::trim_or_extend());
    for (axis, sides) in [
        (Axis::Rows, [say::edit::north_side(), say::edit::south_side()]),
        (Axis::Columns, [say::edit::west_side(), say::edit::east_side()]),
        (Axis::Floors, [say::edit::bottom(), say::edit::top()]),
    ] {
        ui.columns(2, |columns| {
            for ((ui, side), at_far_end) in columns.iter_mut().zip(sides).zip([false, true]) {
                ui.horizontal(|ui| {
                    for (glyph, verb, grow) in
                        [(icon::MINUS, say::edit::trim(), false), (icon::PLUS, say::edit::extend(), true)]
                    {
                        let label = say::common::named(verb, side);
                        controls.button(
                            ui,
                            Button::new(glyph, &label).icon_only(true).width(26.0),
                            Action::Edit(EditRequest::Resize { axis, at_far_end, grow }),
                        );
                    }
                    ui.label(side);
                });
            }
        });
    }
}

/// Returns whether the user has turned to another box or choice.
pub(super) fn details_form(ui: &mut Ui, level: &mut Level) -> bool {
    let boxes = [
        TextEdit::singleline(&mut level.name).hint_text(say::common::name()),
        TextEdit::singleline(&mut level.author).hint_text(say::edit::author()),
        TextEdit::multiline(&mut level.notes).hint_text(say::edit::notes()).desired_rows(2),
        TextEdit::multiline(&mut level.hint).hint_text(say::edit::hint()).desired_rows(2),
    ];
    let responses =
        boxes.map(|text_box| ui.add(text_box.desired_width(f32::INFINITY).margin(egui::Margin::symmetric(8, 5))));
    let mut theme = level.theme();
    caption(ui, say::edit::theme());
    let themes = [
        (Theme::Sandstone, say::edit::cellar()),
        (Theme::Moss, say::edit::vault()),
        (Theme::Frost, say::edit::frost()),
        (Theme::Ember, say::edit::forge()),
        (Theme::Labyrinth, say::edit::lair()),
        (Theme::Tower, say::edit::tower()),
    ];
    for line in themes.chunks(3) {
        if choose(ui, &mut theme, line) {
            level.theme = theme.name().into();
        }
    }
    let mut border = level.exits == Exits::Border;
    let mut hidden = level.route == Overlay::Hidden;
    ui.checkbox(&mut border, say::edit::border_exits());
    ui.checkbox(&mut hidden, say::edit::route_starts_hidden());
    level.exits = if border { Exits::Border } else { Exits::Marked };
    level.route = if hidden { Overlay::Hidden } else { Overlay::Shown };
    ui.input(|input| input.pointer.any_click())
        || responses.iter().any(|response| response.gained_focus() || response.lost_focus())
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{input::Bindings, widgets::testing::harness},
        dungeon::testing::level,
        game::Mode,
    };

    #[test]
    fn a_typed_size_says_what_it_would_cut_off_before_it_is_taken() {
        let bindings = Bindings::default();
        let grid = level("S.aE").grid;
        let mut typed = TypedSize { sides: Some((grid.size(), [1, 1, 2])), lost: None };
        let mut harness = harness(Controls::new(&bindings, Some(Mode::Edit)), |ui, controls| {
            type_size(ui, &grid, &mut typed, controls);
        });
        harness.get_by_label("That would cut off: Key a, Exit.");
        harness.get_by_label("Resize").click();
        harness.run();
        assert_eq!(harness.state().asked, [Action::Edit(EditRequest::SetSize(level("S.").size()))]);
    }
}
