//! The editor's screen: the file buttons, the floors, and the panel with the verdict, tools and tabs.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, ScrollArea, Ui, UiBuilder};

use super::{
    EditorTab, EditorView,
    canvas::{Canvas, outline_cursor, preview, use_pointer},
    findings::{self, PointedFinding},
    forms::{details_form, size_form},
    insight::Insight,
    last_edit::{Difference, LastEdit},
    overlay::FindingsPainter,
    scrub::{self, Scrub},
    suggestions, toolbox,
};
use crate::{
    app::{
        art::palette::*,
        labels::Labels,
        route::{label_route, show_verdict},
        scene::SceneView,
        screens::hud::{PanelLayout, ScreenHost, steer_camera},
        state::{Action, EditorScenery, SearchStatus},
        widgets::{Button, Controls, GAP, bold, caption, choose, icon, paint_fitted, regular, strip, text},
    },
    draft::FloorEdit,
    dungeon::Size,
    game::{EditRequest, Mode, Navigation, OpenLevel, Request, Screen},
    say::{self, Said},
};

/// In points. In less than this the plan has no scene beside it.
const WIDTH_FOR_BOTH: f32 = 640.0;
const SHARE_OF_THE_PLAN: f32 = 0.7;
/// In a window too low for this and the toolbox, the whole panel scrolls.
const LEAST_TABS_HEIGHT: f32 = 150.0;

pub(super) fn show_editor(
    mut screen: ScreenHost,
    scene: SceneView,
    mut view: ResMut<EditorView>,
    mut insight: ResMut<Insight>,
    last_edit: Res<LastEdit>,
    scrub: Res<Scrub>,
    mut scenery: ResMut<EditorScenery>,
) -> Result {
    let open = screen.game.open();
    let view = &mut *view;
    let ui = &mut screen.host.open("edit")?;
    let mut layout = PanelLayout::new(ui.max_rect());
    let file_strip = layout.take_strip();
    let scrub_strip =
        layout.bottom_strip.with_min_y(layout.bottom_strip.bottom() - scrub::HEIGHT).translate(egui::vec2(0.0, -35.0));
    layout.free.max.y = scrub_strip.top();
    let floor_strip = Rect::from_x_y_ranges(GAP..=GAP + 34.0, layout.free.top() + 10.0..=layout.free.bottom() - 10.0);
    let mut free = layout.free.with_min_x(floor_strip.right());
    let mut beside_the_plan = None;
    if view.plan.is_some() && free.width() >= WIDTH_FOR_BOTH {
        let (for_the_plan, for_the_scene) = free.split_left_right_at_fraction(SHARE_OF_THE_PLAN);
        ui.painter().rect_filled(ui.max_rect().expand(2.0).with_max_x(for_the_plan.right()), 0, WELL);
        free = for_the_plan;
        beside_the_plan = Some(for_the_scene);
    }
    let cursor = open.tools.cursor();
    let mut controls = Controls::new(&screen.bindings, Some(Mode::Edit));

    let scrubbed = scene.actors.state.filter(|_| scrub.minute() > 0);
    let maps = view.plan.as_mut().map(|plan| plan.show(ui, free, &screen.shown, scrubbed, &scene.overlay, cursor));
    let canvas = maps.as_deref().map_or(Canvas::Scene(&scene), Canvas::Plan);
    let (strokes, steers) = use_pointer(ui, free, &canvas, open);
    let pointed_floor = strokes
        .iter()
        .rev()
        .find_map(|stroke| if let EditRequest::Point(cell) = stroke { Some(cell.floor) } else { None });
    controls.asked.extend(pointed_floor.filter(|&floor| floor != cursor.floor).map(Action::ShowFloor));
    if !strokes.is_empty() {
        controls.requests.push(Request::Edit(strokes));
    }
    let painter = &ui.painter().with_clip_rect(free);
    // Left behind by the pointer, the tile in hand would pass for one that was placed.
    let is_aimed = ui.ctx().pointer_hover_pos().is_none_or(|pointer| free.contains(pointer));
    if is_aimed || open.tools.is_in_stroke() || open.tools.is_pasting() {
        preview(painter, &canvas, open);
    }
    outline_cursor(painter, &canvas, open);
    let mut labels =
        if view.plan.is_some() { Labels::new(painter.clone()) } else { Labels::over_scene(ui, &scene, &[]) };
    if let Some(plan) = &mut view.plan {
        for steer in steers {
            plan.steer(steer);
        }
        match beside_the_plan {
            Some(room) => {
                outline_cursor(&ui.painter().with_clip_rect(room), &Canvas::Scene(&scene), open);
                steer_camera(ui, room, &[], &mut screen.commands);
                screen.host.leave_free(ui, room, &[]);
            }
            None => screen.host.cover_scene(),
        }
    } else {
        for steer in steers {
            screen.commands.trigger(steer);
        }
        screen.host.leave_free(ui, free, &[]);
        labels.add_bearings(&scene, if scrub.minute() > 0 { say::common::you() } else { say::common::start() });
        label_route(&mut labels, &scene, None);
    }

    layout.toolbar(ui, Screen::Edit, view.plan.is_none().then_some(screen.viewpoint.view), &mut controls);
    file_buttons(ui, file_strip, open, &mut controls);
    view_buttons(ui, file_strip, view, &mut scenery.0, &mut controls);
    floor_buttons(ui, floor_strip, cursor.floor, open.draft.level().size(), &mut controls);
    super::key_strip::show(ui, layout.bottom_strip, open, &controls);
    scrub::show(ui, scrub_strip, &scrub, &mut controls);
    let last_edit = last_edit.difference.as_ref().filter(|_| screen.solution.exit_distances().is_some());
    let pointed = layout.panel(ui, |ui| {
        let panel_height = ui.available_height();
        let contents = |ui: &mut Ui| {
            heading(ui, open, &insight);
            ui.add_space(3.0);
            shortest_escape(ui, screen.solution.status(), last_edit, &insight);
            let height = (panel_height - ui.min_rect().height() - view.toolbox_height - 16.0).max(LEAST_TABS_HEIGHT);
            let size = egui::vec2(ui.available_width(), height);
            let pointed = ui.allocate_ui(size, |ui| tabs(ui, open, view, &mut insight, last_edit, &mut controls)).inner;
            view.toolbox_height = ui.scope(|ui| toolbox::show(ui, &open.tools, &mut controls)).response.rect.height();
            pointed
        };
        ScrollArea::vertical().auto_shrink(false).show(ui, contents).inner
    });
    let mut overlay = FindingsPainter { painter, canvas: &canvas, grid: &open.draft.level().grid, labels: &mut labels };
    if view.tab == EditorTab::Suggest {
        overlay.suggestions(&insight, pointed);
    } else {
        if let Some(edit) = last_edit
            && pointed.is_none()
            && insight.pinned.is_none()
        {
            overlay.shortcut(edit);
        }
        overlay.findings(&insight, pointed);
    }
    labels.paint();
    controls.apply(&mut screen.commands);
    Ok(())
}

fn file_buttons(ui: &mut Ui, rect: Rect, open: &OpenLevel, controls: &mut Controls) {
    let draft = &open.draft;
    let ui = &mut strip(ui, rect, false);
    controls.button(
        ui,
        Button::new(icon::FLOPPY_DISK, say::common::save())
            .lit(open.has_unsaved_work(), EXIT)
            .icon_only(rect.width() < 460.0),
        Action::Edit(EditRequest::Save),
    );
    let menu = ui.add(Button::new(icon::CARET_DOWN, say::edit::file()));
    egui::Popup::menu(&menu).width(230.0).show(|ui| {
        ui.set_width(230.0);
        for (glyph, label, action) in [
            (icon::FILE_PLUS, say::common::new_level(), Action::Go(Navigation::New)),
            (icon::FOLDER_OPEN, say::common::open_a_file(), Action::Go(Navigation::OpenFile)),
            (icon::FLOPPY_DISK_BACK, say::edit::save_as(), Action::Edit(EditRequest::SaveAs)),
            (icon::CLIPBOARD_TEXT, say::edit::paste_a_maze(), Action::Paste),
            (icon::SHARE_NETWORK, say::common::copy_code(), Action::Edit(EditRequest::CopyCode)),
            (icon::COPY, say::edit::copy_as_ron(), Action::Edit(EditRequest::Export { judge: false, to_file: false })),
            (
                icon::COPY,
                say::edit::copy_as_judge_text(),
                Action::Edit(EditRequest::Export { judge: true, to_file: false }),
            ),
            (icon::EXPORT, say::edit::export_ron(), Action::Edit(EditRequest::Export { judge: false, to_file: true })),
            (
                icon::EXPORT,
                say::edit::export_judge_text(),
                Action::Edit(EditRequest::Export { judge: true, to_file: true }),
            ),
        ] {
            controls.button(ui, Button::new(glyph, label).row(ui, 28.0), action);
        }
    });
    ui.add_space(6.0);
    controls.button_if(
        ui,
        draft.can_undo(),
        Button::new(icon::ARROW_U_UP_LEFT, say::common::undo()).icon_only(true),
        Action::Edit(EditRequest::Undo),
    );
    controls.button_if(
        ui,
        draft.can_redo(),
        Button::new(icon::ARROW_U_UP_RIGHT, say::common::redo()).icon_only(true),
        Action::Edit(EditRequest::Redo),
    );
    ui.add_space(6.0);
    controls.button(
        ui,
        Button::new(icon::DICE_FIVE, say::edit::generate()).icon_only(rect.width() < 620.0),
        Action::Random,
    );
}

fn view_buttons(ui: &mut Ui, rect: Rect, view: &mut EditorView, has_scenery: &mut bool, controls: &mut Controls) {
    let is_narrow = rect.width() < 800.0;
    let ui = &mut strip(ui, rect, true);
    let plan =
        Button::new(icon::GRID_NINE, say::edit::plan()).lit(view.plan.is_some(), TEXT).icon_only(rect.width() < 620.0);
    controls.button(ui, plan, Action::TogglePlan);
    *has_scenery ^=
        ui.add(Button::new(icon::TREE, say::edit::scenery()).lit(*has_scenery, TEXT).icon_only(is_narrow)).clicked();
    view.hides_route ^= ui
        .add(Button::new(icon::PATH, say::common::route()).lit(!view.hides_route, ROUTE).icon_only(is_narrow))
        .clicked();
}

/// A button a floor, the highest on top, under one that adds a floor.
fn floor_buttons(ui: &mut Ui, rect: Rect, floor: u32, size: Size, controls: &mut Controls) {
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    ui.spacing_mut().item_spacing.y = 4.0;
    controls.button(
        ui,
        Button::new(icon::PLUS, say::edit::add_a_floor_above()).icon_only(true).width(rect.width()),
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

fn heading(ui: &mut Ui, open: &OpenLevel, insight: &Insight) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.add(egui::Label::new(text(open.title(), bold(15.0), TEXT)).truncate());
    let place: String = match open.file() {
        _ if open.has_unsaved_work() => say::edit::not_saved().into(),
        Some(file) => file.name(),
        None => say::edit::no_file_yet().into(),
    };
    let grade = match insight.rating.fresh() {
        Some(Ok(Some(rating))) => format!("  ·  {}", rating.grade().words()),
        Some(Err(_)) => format!("  ·  {}", say::common::too_large_to_grade()),
        _ => String::new(),
    };
    let status = place + &grade;
    ui.add(egui::Label::new(text(status, regular(11.5), MUTED)).truncate());
    ui.spacing_mut().item_spacing.y = 6.0;
}

/// The verdict, under what the last edit did to it.
fn shortest_escape(ui: &mut Ui, answer: SearchStatus, last_edit: Option<&Difference>, insight: &Insight) {
    let heading = caption(ui, say::common::shortest_route()).rect;
    if let Some(edit) = last_edit {
        let (what, colour) = match (edit.minutes, insight.news().first()) {
            _ if edit.is_sharp_drop() => (edit.words(), DANGER),
            (_, Some(news)) if news.is_a_loss => (say::edit::weakened().into(), DANGER),
            ([before, after], Some(_)) if before == after => (say::edit::strengthened().into(), EXIT),
            ([before, after], None) if before == after => (edit.words(), MUTED),
            _ => (edit.words(), PLAYER),
        };
        let room = heading.with_max_x(ui.max_rect().right()).with_min_x(heading.right() + 8.0);
        paint_fitted(ui.painter(), room, egui::Align2::RIGHT_BOTTOM, &say::edit::last_edit(what), bold(11.5), colour);
    }
    ui.add_space(-6.0);
    show_verdict(ui, answer, 20.0);
}

fn tabs(
    ui: &mut Ui,
    open: &OpenLevel,
    view: &mut EditorView,
    insight: &mut Insight,
    last_edit: Option<&Difference>,
    controls: &mut Controls,
) -> PointedFinding {
    let doubts = insight.soundness.answer.iter().flat_map(|found| &found.findings).filter(|finding| finding.is_doubt());
    let milestones = insight.idea.answer.iter().flatten().flat_map(|idea| &idea.story.milestones);
    let can_be_skipped = milestones.filter(|each| each.bypass.is_some());
    let first = match insight.problems().len() + doubts.count() + can_be_skipped.count() {
        0 => say::edit::insight().into(),
        count => say::edit::insight_with_count(count),
    };
    choose(
        ui,
        &mut view.tab,
        &[
            (EditorTab::Insight, first.as_str()),
            (EditorTab::Suggest, say::edit::suggest()),
            (EditorTab::Size, say::common::size()),
            (EditorTab::Details, say::edit::details()),
        ],
    );
    insight.wants_suggestions = view.tab == EditorTab::Suggest;
    insight.pinned.take_if(|_| view.tab != EditorTab::Insight);
    ui.add_space(2.0);
    let contents = |ui: &mut Ui| match view.tab {
        EditorTab::Insight => findings::show_insight(ui, insight, last_edit, controls),
        EditorTab::Suggest => suggestions::show_suggestions(ui, insight, controls),
        EditorTab::Size => {
            size_form(ui, &open.draft.level().grid, open.tools.cursor().floor, &mut view.typed_size, controls);
            None
        }
        EditorTab::Details => {
            let mut level = open.draft.level().clone();
            // What is typed into one box in one go is one step.
            if details_form(ui, &mut level) {
                controls.requests.push(Request::Edit(vec![EditRequest::EndStep]));
            }
            if level != *open.draft.level() {
                controls.requests.push(Request::Describe(level));
            }
            None
        }
    };
    ScrollArea::vertical().id_salt("tab").auto_shrink(false).show(ui, contents).inner
}
