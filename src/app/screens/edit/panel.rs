//! The editor's screen: the file buttons, the floors, and the panel with the verdict, tools and problems.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, ScrollArea, Sense, TextEdit, Ui, UiBuilder};

use super::{
    EditorView,
    canvas::{Canvas, preview, use_pointer},
    toolbox,
};
use crate::{
    app::{
        base::palette::*,
        model::{Action, Solution},
        ui::{
            Button, Controls, GAP, Labels, ScreenHost, ScreenLayout, bold, caption, choose, icon, icon_and_words,
            paint_plate, place_name, regular, remark, share, strip, text, verdict,
        },
    },
    draft::{Axis, FloorEdit},
    dungeon::{Direction, Exits, Level, Overlay, Size, Theme},
    game::{EditRequest, Mode, Navigation, OpenLevel, Request, missing_tile},
    search::Problem,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Problems,
    Size,
    Details,
}

pub(super) fn show_editor(
    mut screen: ScreenHost,
    labels: Labels,
    mut view: ResMut<EditorView>,
    solution: Res<Solution>,
) -> Result {
    let (open, view) = (screen.game.open(), &mut *view);
    let ui = &mut screen.host.open("edit")?;
    let mut layout = ScreenLayout::new(ui.max_rect());
    let file_strip = layout.take_strip();
    let floor_strip = Rect::from_x_y_ranges(GAP..=GAP + 34.0, layout.free.top() + 10.0..=layout.free.bottom() - 10.0);
    let free = layout.free.with_min_x(floor_strip.right());
    let (cursor, mut controls) = (open.tools.cursor(), Controls::new(&screen.bindings, Some(Mode::Edit)));

    let sheet = view.plan.as_mut().map(|plan| plan.show(ui, free, &screen.shown, &screen.traces, cursor));
    let canvas = sheet.as_ref().map_or(Canvas::Scene(&labels), Canvas::Plan);
    let (strokes, steers) = use_pointer(ui, free, &canvas, open);
    controls.requests.extend((!strokes.is_empty()).then_some(Request::Edit(strokes)));
    preview(&ui.painter().with_clip_rect(free), &canvas, open);
    if let Some(plan) = &mut view.plan {
        steers.into_iter().for_each(|steer| plan.steer(steer));
        screen.host.cover_scene();
    } else {
        steers.into_iter().for_each(|steer| screen.commands.trigger(steer));
        screen.host.leave_free(ui, free);
        labels.show(ui, "Start");
    }

    layout.toolbar(ui, Some(screen.viewpoint.view).filter(|_| view.plan.is_none()), &mut controls);
    file_buttons(ui, file_strip, open, view.plan.is_some(), &mut controls);
    floor_buttons(ui, floor_strip, cursor.floor, open.draft.level().size(), &mut controls);
    layout.hints(ui, &hints(open, &controls));
    layout.panel(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            heading(ui, open);
            ui.add_space(3.0);
            caption(ui, "Shortest escape");
            ui.add_space(-6.0);
            verdict(ui, solution.answer(), 20.0);
            toolbox::show(ui, &open.tools, &mut controls);
            tabs(ui, open, view, &mut controls);
        });
    });
    controls.apply(&mut screen.commands);
    Ok(())
}

fn hints(open: &OpenLevel, controls: &Controls) -> Vec<(Vec<String>, &'static str)> {
    use Direction::*;
    let (tools, said) = (&open.tools, |word: &str| vec![word.to_owned()]);
    if tools.is_pasting() || (tools.is_in_stroke() && tools.tool().takes_two_cells()) {
        return vec![
            (controls.keys(&[Action::Edit(EditRequest::UseTool)]), "or let go to finish"),
            (controls.keys(&[Action::Go(Navigation::Menu)]), "cancel"),
        ];
    }
    vec![
        (said("Click"), "paint"),
        (said("Right"), "dig"),
        (controls.keys(&[Down, Up].map(EditRequest::Cursor).map(Action::Edit)), "floor"),
        (said("Alt"), "drag to turn"),
        (controls.keys(&[West, North, South, East].map(EditRequest::Cursor).map(Action::Edit)), "cursor"),
        (controls.keys(&[Action::Edit(EditRequest::UseTool)]), "use tool"),
        (controls.keys(&[Action::Edit(EditRequest::ToggleRock)]), "rock or air"),
    ]
}

fn file_buttons(ui: &mut Ui, rect: Rect, open: &OpenLevel, has_plan: bool, controls: &mut Controls) {
    let (narrow, draft) = (rect.width() < 880.0, &open.draft);
    let ui = &mut strip(ui, rect, false);
    controls.button(
        ui,
        Button::new(icon::FLOPPY_DISK, "Save").lit(open.has_unsaved_work(), EXIT),
        Action::Edit(EditRequest::Save),
    );
    let menu = ui.add(Button::new(icon::CARET_DOWN, "File"));
    egui::Popup::menu(&menu).width(230.0).show(|ui| {
        ui.set_width(230.0);
        for (glyph, label, action) in [
            (icon::FILE_PLUS, "New level", Action::Go(Navigation::New)),
            (icon::FOLDER_OPEN, "Open…", Action::Go(Navigation::OpenFile)),
            (icon::FLOPPY_DISK_BACK, "Save as…", Action::Edit(EditRequest::SaveAs)),
            (icon::CLIPBOARD_TEXT, "Paste a maze…", Action::Paste),
            (icon::COPY, "Copy as RON", Action::Edit(EditRequest::Export { judge: false, to_file: false })),
            (icon::COPY, "Copy as judge text", Action::Edit(EditRequest::Export { judge: true, to_file: false })),
            (icon::EXPORT, "Export RON…", Action::Edit(EditRequest::Export { judge: false, to_file: true })),
            (icon::EXPORT, "Export judge text…", Action::Edit(EditRequest::Export { judge: true, to_file: true })),
        ] {
            controls.button(ui, Button::new(glyph, label).row(ui, 28.0), action);
        }
    });
    ui.add_space(6.0);
    controls.button_if(
        ui,
        draft.can_undo(),
        Button::new(icon::ARROW_U_UP_LEFT, "Undo").icon_only(narrow),
        Action::Edit(EditRequest::Undo),
    );
    controls.button_if(
        ui,
        draft.can_redo(),
        Button::new(icon::ARROW_U_UP_RIGHT, "Redo").icon_only(narrow),
        Action::Edit(EditRequest::Redo),
    );
    ui.add_space(6.0);
    controls.button(ui, Button::new(icon::DICE_FIVE, "Generate").icon_only(rect.width() < 560.0), Action::Random);
    let ui = &mut strip(ui, rect, true);
    controls.button(
        ui,
        Button::new(icon::GRID_NINE, "Plan").lit(has_plan, TEXT).icon_only(rect.width() < 420.0),
        Action::TogglePlan,
    );
}

/// A button a floor, the highest on top, under one that adds a floor.
fn floor_buttons(ui: &mut Ui, rect: Rect, floor: u32, size: Size, controls: &mut Controls) {
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    ui.spacing_mut().item_spacing.y = 4.0;
    controls.button(
        ui,
        Button::new(icon::PLUS, "Add a floor above this one").icon_only(true).width(rect.width()),
        Action::Edit(EditRequest::Floor(FloorEdit::Add)),
    );
    let shown = ((rect.height() / 34.0) as u32).saturating_sub(1).clamp(1, 9).min(size.floors());
    let lowest = floor.saturating_sub(shown / 2).min(size.floors() - shown);
    for number in (lowest..lowest + shown).rev() {
        controls.button(
            ui,
            Button::new("", &number.to_string()).lit(number == floor, PLAYER).width(rect.width()),
            Action::ShowFloor(number),
        );
    }
}

fn heading(ui: &mut Ui, open: &OpenLevel) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.add(egui::Label::new(text(open.title(), bold(15.0), TEXT)).truncate());
    let place = match open.file() {
        _ if open.has_unsaved_work() => "Not saved".into(),
        Some(file) => file.name(),
        None => "No file yet".into(),
    };
    let status = format!("{place}  ·  cell {}", open.tools.cursor());
    ui.add(egui::Label::new(text(status, regular(11.5), MUTED)).truncate());
    ui.spacing_mut().item_spacing.y = 6.0;
}

fn tabs(ui: &mut Ui, open: &OpenLevel, view: &mut EditorView, controls: &mut Controls) {
    ui.add_space(2.0);
    let problems =
        if view.problems.is_empty() { "Problems".into() } else { format!("Problems {}", view.problems.len()) };
    choose(ui, &mut view.tab, &[(Tab::Problems, &problems), (Tab::Size, "Size"), (Tab::Details, "Details")]);
    ui.add_space(2.0);
    match view.tab {
        Tab::Problems => problem_list(ui, &view.problems, controls),
        Tab::Size => size_form(ui, open.draft.level().size(), open.tools.cursor().floor, controls),
        Tab::Details => {
            let mut level = open.draft.level().clone();
            // What is typed into one box in one go is one step.
            controls.requests.extend(details_form(ui, &mut level).then(|| Request::Edit(vec![EditRequest::EndStep])));
            controls.requests.extend((level != *open.draft.level()).then_some(Request::Describe(level)));
        }
    }
}

fn problem_list(ui: &mut Ui, problems: &[Problem], controls: &mut Controls) {
    if problems.is_empty() {
        ui.label(icon_and_words(icon::CHECK_CIRCLE, "No problems", regular(13.0), EXIT));
        remark(ui, "Air above air is a way up. Dig a shaft, then go up a floor and dig on from its top.");
    }
    for problem in problems {
        let (glyph, colour) = if problem.is_fault() { (icon::X_CIRCLE, DANGER) } else { (icon::WARNING, PLAYER) };
        let words = problem.to_string();
        let mut job =
            icon_and_words(glyph, &format!("{}{}", words[..1].to_uppercase(), &words[1..]), regular(12.5), colour);
        job.wrap.max_width = ui.available_width() - 16.0;
        let galley = ui.painter().layout_job(job);
        let (rect, response) =
            ui.allocate_exact_size(egui::vec2(ui.available_width(), galley.size().y + 10.0), Sense::click());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &words));
        paint_plate(ui.painter(), rect, None, &response);
        ui.painter().galley(rect.min + egui::vec2(8.0, 5.0), galley, colour);
        let missing = if let Problem::Fault(fault) = problem { missing_tile(*fault) } else { None };
        controls.asked.extend(
            problem
                .cell()
                .map(EditRequest::JumpTo)
                .map(Action::Edit)
                .or(missing.map(EditRequest::Tile).map(Action::Edit))
                .filter(|_| response.clicked()),
        );
    }
}

fn size_form(ui: &mut Ui, size: Size, floor: u32, controls: &mut Controls) {
    caption(ui, &format!("Floor {floor}"));
    ui.horizontal(|ui| {
        let width = share(ui, 5);
        for (glyph, label, edit, possible) in [
            (icon::PLUS, "Add a floor above", FloorEdit::Add, true),
            (icon::COPY, "Duplicate this floor", FloorEdit::Duplicate, true),
            (icon::ARROW_LINE_UP, "Move this floor up", FloorEdit::Raise, floor + 1 < size.floors()),
            (icon::ARROW_LINE_DOWN, "Move this floor down", FloorEdit::Lower, floor > 0),
            (icon::TRASH, "Delete this floor", FloorEdit::Delete, size.floors() > 1),
        ] {
            controls.button_if(
                ui,
                possible,
                Button::new(glyph, label).icon_only(true).width(width),
                Action::Edit(EditRequest::Floor(edit)),
            );
        }
    });
    caption(ui, &format!("Size {size}"));
    for (axis, sides) in
        [(Axis::Rows, ["North", "South"]), (Axis::Columns, ["West", "East"]), (Axis::Floors, ["Bottom", "Top"])]
    {
        ui.columns(2, |columns| {
            for ((ui, side), at_far_end) in columns.iter_mut().zip(sides).zip([false, true]) {
                ui.horizontal(|ui| {
                    for (glyph, verb, grow) in [(icon::MINUS, "Trim", false), (icon::PLUS, "Extend", true)] {
                        let label = format!("{verb} the {}", side.to_lowercase());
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
fn details_form(ui: &mut Ui, level: &mut Level) -> bool {
    let boxes = [
        TextEdit::singleline(&mut level.name).hint_text("Name"),
        TextEdit::singleline(&mut level.author).hint_text("Author"),
        TextEdit::multiline(&mut level.notes).hint_text("Notes: the first line is shown in play").desired_rows(2),
        TextEdit::multiline(&mut level.hint).hint_text("Hint: the level's idea, in a sentence").desired_rows(2),
    ];
    let responses =
        boxes.map(|text_box| ui.add(text_box.desired_width(f32::INFINITY).margin(egui::Margin::symmetric(8, 5))));
    let mut theme = level.theme();
    place_name(ui, theme);
    if choose(
        ui,
        &mut theme,
        &[
            (Theme::Sandstone, "Cellar"),
            (Theme::Moss, "Vault"),
            (Theme::Frost, "Frost"),
            (Theme::Ember, "Forge"),
            (Theme::Labyrinth, "Lair"),
        ],
    ) {
        level.theme = theme.name().into();
    }
    let (mut border, mut hidden) = (level.exits == Exits::Border, level.route == Overlay::Hidden);
    ui.checkbox(&mut border, "Open border cells are exits");
    ui.checkbox(&mut hidden, "Play starts with the route hidden");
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
        app::{input::Bindings, ui::testing::harness},
        dungeon::{Cell, Tile, testing::level},
        search::{Progress, problems},
    };

    #[test]
    fn a_problem_jumps_to_its_cell_or_hands_over_the_missing_tile() {
        let (bindings, found) = (Bindings::default(), problems(&level("S.1"), &Progress::default()));
        let mut harness =
            harness(Controls::new(&bindings, Some(Mode::Edit)), |ui, controls| problem_list(ui, &found, controls));
        for words in ["no twin", "no exit"] {
            harness.get_by_label_contains(words).click();
            harness.run();
        }
        assert_eq!(
            harness.state().asked,
            [Action::Edit(EditRequest::JumpTo(Cell::new(0, 0, 2))), Action::Edit(EditRequest::Tile(Tile::Exit))]
        );
    }
}
