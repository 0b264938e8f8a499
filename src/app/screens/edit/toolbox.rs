//! The tools, the tiles, and the choices that go with the one in hand.

use bevy_egui::egui::{self, Align2, Sense, Ui, WidgetInfo, WidgetType};

use crate::{
    app::{
        art::{
            Portrait, paint_portrait,
            palette::{MUTED, PLAYER},
        },
        labels::{PieceWords, describe},
        maps::symbols,
        state::Action,
        widgets::{Button, Controls, icon, icons, paint_plate, regular, share, swatch, text},
    },
    draft::{Reshaping, Tool, ToolState},
    dungeon::{Direction, Key, Portal, Tile},
    formats::count,
    game::EditRequest,
    say::{self, Said},
};

/// Each with its icon and its name.
fn all_tools() -> [(Tool, &'static str, &'static str); 10] {
    [
        (Tool::Brush, icon::PAINT_BRUSH, say::edit::brush()),
        (Tool::Erase, icon::ERASER, say::edit::erase()),
        (Tool::Line, icon::LINE_SEGMENT, say::edit::line()),
        (Tool::Rectangle, icon::RECTANGLE, say::edit::rectangle()),
        (Tool::Box, icon::CUBE, say::edit::box_tool()),
        (Tool::Fill, icon::PAINT_BUCKET, say::edit::fill()),
        (Tool::Shaft, icon::LADDER_SIMPLE, say::edit::shaft()),
        (Tool::Pick, icon::EYEDROPPER, say::edit::pick()),
        (Tool::Select, icon::SELECTION, say::edit::select()),
        (Tool::Orbit, icon::ARROWS_OUT_CARDINAL, say::edit::orbit()),
    ]
}

const KINDS: [Tile; 14] = [
    Tile::Rock,
    Tile::Air,
    Tile::Start,
    Tile::Exit,
    Tile::Key(Key::ALL[0]),
    Tile::Door(Key::ALL[0]),
    Tile::Portal(Portal::FIRST),
    Tile::Current(Direction::East),
    Tile::Pit,
    Tile::Minotaur,
    Tile::Boulder,
    Tile::Gate { starts_open: false },
    Tile::Lever,
    Tile::Plate,
];

pub(super) fn show(ui: &mut Ui, tools: &ToolState, controls: &mut Controls) {
    ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
    let width = share(ui, 5);
    for line in all_tools().chunks(5) {
        ui.horizontal(|ui| {
            for &(tool, glyph, label) in line {
                let action = Action::Edit(EditRequest::Tool(tool));
                let picture = |painter: &egui::Painter, rect: egui::Rect, colour| {
                    painter.text(rect.center(), Align2::CENTER_CENTER, glyph, icons(19.0), colour);
                };
                let response = swatch(ui, width, label, controls.key(action), tools.tool() == tool, picture);
                if response.on_hover_text(advice_for(tool)).clicked() {
                    controls.asked.push(action);
                }
            }
        });
    }
    ui.add_space(4.0);
    for line in KINDS.chunks(5) {
        ui.horizontal(|ui| {
            for &kind in line {
                let PieceWords { name: label, rule, .. } = describe(Portrait::Of(kind));
                let in_hand = std::mem::discriminant(&kind) == std::mem::discriminant(&tools.tile);
                let action = Action::Edit(EditRequest::TileKind(kind));
                let tile = if in_hand { tools.tile } else { kind };
                let response = swatch(ui, width, &label, controls.key(action), in_hand, |painter, rect, _| {
                    paint_tile(painter, rect, tile)
                });
                if response.on_hover_text(rule).clicked() {
                    controls.asked.push(if in_hand { Action::Edit(EditRequest::Tile(tile)) } else { action });
                }
            }
        });
    }
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), 30.0),
        egui::Layout::left_to_right(egui::Align::Center),
        |ui| {
            ui.set_min_height(30.0);
            choices(ui, tools, controls);
        },
    );
}

fn paint_tile(painter: &egui::Painter, rect: egui::Rect, tile: Tile) {
    paint_portrait(painter, rect.expand(6.0), Portrait::Of(tile), 1.0);
}

fn choices(ui: &mut Ui, tools: &ToolState, controls: &mut Controls) {
    let varieties: Vec<Tile> = match tools.tile {
        _ if matches!(tools.tool(), Tool::Erase | Tool::Pick | Tool::Orbit) => Vec::new(),
        Tile::Key(_) => Key::ALL.map(Tile::Key).into(),
        Tile::Door(_) => Key::ALL.map(Tile::Door).into(),
        Tile::Portal(_) => Portal::all().map(Tile::Portal).collect(),
        Tile::Current(_) => Direction::COMPASS.map(Tile::Current).into(),
        Tile::Gate { .. } => [false, true].map(|starts_open| Tile::Gate { starts_open }).into(),
        _ => Vec::new(),
    };
    if tools.selection.is_some() || tools.is_pasting() {
        let width = share(ui, 6);
        for (glyph, label, action) in [
            (
                icon::FLIP_HORIZONTAL,
                say::edit::flip_east_and_west(),
                Action::Edit(EditRequest::Reshape(Reshaping::FlipEastWest)),
            ),
            (
                icon::FLIP_VERTICAL,
                say::edit::flip_north_and_south(),
                Action::Edit(EditRequest::Reshape(Reshaping::FlipNorthSouth)),
            ),
            (icon::ARROW_CLOCKWISE, say::edit::rotate(), Action::Edit(EditRequest::Reshape(Reshaping::Rotate))),
            (icon::COPY, say::edit::copy(), Action::Edit(EditRequest::Copy)),
            (icon::SCISSORS, say::edit::cut(), Action::Edit(EditRequest::Cut)),
            (icon::CLIPBOARD, say::edit::paste(), Action::Paste),
        ] {
            controls.button(ui, Button::new(glyph, label).icon_only(true).width(width), action);
        }
    } else if tools.tool().spans_floors() {
        controls.button(
            ui,
            Button::new(icon::MINUS, say::edit::through_fewer_floors()).icon_only(true),
            Action::Edit(EditRequest::Reach(-1)),
        );
        controls.button(
            ui,
            Button::new(icon::PLUS, say::edit::through_more_floors()).icon_only(true),
            Action::Edit(EditRequest::Reach(1)),
        );
        ui.label(say::edit::through_floors(count(tools.floors, say::edit::to_change_floor())));
    } else if varieties.is_empty() {
        ui.add(egui::Label::new(text(advice_for(tools.tool()), regular(12.0), MUTED)).wrap());
    } else {
        let width = share(ui, varieties.len().max(5) as u8);
        for tile in varieties {
            let (rect, response) = ui.allocate_exact_size(egui::vec2(width, 30.0), Sense::click());
            response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, tile == tools.tile, tile.words()));
            paint_plate(ui.painter(), rect, (tile == tools.tile).then_some(PLAYER), &response);
            symbols::tile(ui.painter(), egui::Rect::from_center_size(rect.center(), egui::Vec2::splat(20.0)), tile);
            if response.on_hover_text(tile.words()).clicked() {
                controls.asked.push(Action::Edit(EditRequest::Tile(tile)));
            }
        }
    }
}

fn advice_for(tool: Tool) -> &'static str {
    match tool {
        Tool::Brush => say::edit::about_brush(),
        Tool::Erase => say::edit::about_erase(),
        Tool::Line => say::edit::about_line(),
        Tool::Rectangle => say::edit::about_rectangle(),
        Tool::Box => say::edit::about_box(),
        Tool::Fill => say::edit::about_fill(),
        Tool::Shaft => say::edit::about_shaft(),
        Tool::Pick => say::edit::about_pick(),
        Tool::Select => say::edit::about_select(),
        Tool::Orbit => say::edit::about_orbit(),
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{input::Bindings, widgets::testing::harness},
        dungeon::Cell,
        game::Mode,
    };

    #[test]
    fn a_tool_a_kind_of_tile_and_its_variety_are_each_one_click() {
        let bindings = Bindings::default();
        let mut tools = ToolState::new(Cell::default());
        tools.tile = Tile::Key(Key::ALL[0]);
        let mut harness =
            harness(Controls::new(&bindings, Some(Mode::Edit)), |ui, controls| show(ui, &tools, controls));
        for label in ["Shaft", "Pit", "Key c"] {
            harness.get_by_label(label).click();
            harness.run();
        }
        assert_eq!(
            harness.state().asked,
            [
                Action::Edit(EditRequest::Tool(Tool::Shaft)),
                Action::Edit(EditRequest::TileKind(Tile::Pit)),
                Action::Edit(EditRequest::Tile(Tile::Key(Key::ALL[2])))
            ]
        );
    }
}
