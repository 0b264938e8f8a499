//! The menu: the title, the pause page, and the pages that they lead to.

mod attract;
mod dawn;
mod ending;
mod entries;
mod file_row;
mod folder_survey;
mod landscape;
mod language;
mod levels;
mod map;
mod map_layout;
mod my_levels;
mod settings;
mod summary;
mod summit;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Rect, ScrollArea, Ui, accesskit::Role},
};

use self::entries::{MenuEntry, entries_of, entry_name};
use super::hud::{ScreenHost, back_button, level_card, steer_camera, toolbar};
use crate::{
    app::{
        art::{Portrait, paint_portrait, palette::*},
        input::Rebinding,
        state::{Action, CurrentScreen, on_page},
        widgets::{Button, Controls, GAP, Layer, bold, card, fitted, name_for_screen_readers, text},
    },
    dungeon::Tile,
    game::{Game, Mode, Navigation, Page, Request, Screen},
    say,
};

const ROW_HEIGHT: f32 = 42.0;
/// The height that a column of entries needs beside its rows.
const HEADING_AND_MARGINS: f32 = 86.0;

pub(super) fn plugin(app: &mut App) {
    let pages = (
        show_entries,
        map::show_map.run_if(on_page(Page::Campaign)),
        levels::show_levels.run_if(on_page(Page::Levels)),
        my_levels::show_my_levels.run_if(on_page(Page::MyLevels)),
        settings::show_settings.run_if(on_page(Page::Settings)),
    );
    app.add_plugins((attract::plugin, ending::plugin))
        .add_systems(Update, stop_rebinding.run_if(not(on_page(Page::Settings))))
        .add_systems(EguiPrimaryContextPass, pages.in_set(Layer::Screen))
        .add_observer(resume_and_act);
}

fn stop_rebinding(mut rebinding: ResMut<Rebinding>) {
    *rebinding = Rebinding::default();
}

/// What the pause page offers of the run is done back in the run.
fn resume_and_act(action: On<Action>, screen: Res<CurrentScreen>, mut commands: Commands) {
    if screen.0 == Screen::Menu(Page::Pause, Mode::Play) && action.resumes_play() {
        commands.trigger(Request::Go(Navigation::Menu));
        commands.trigger(*action);
    }
}

/// A page that has the whole window, under its name and the way back.
fn show_page(screen: &mut ScreenHost, name: &str, contents: impl FnOnce(&mut Ui, &Game, &mut Controls)) -> Result {
    let ui = &mut screen.host.open(name)?;
    screen.host.cover_scene();
    let mut controls = Controls::new(&screen.bindings, None);
    let heading = toolbar(ui, |ui| {
        back_button(ui, &mut controls);
        ui.label(text(name, bold(20.0), TEXT));
    });
    let rest = ui.max_rect().shrink(GAP).with_min_y(heading.bottom() + GAP);
    card(ui, rest, 18.0, |ui| {
        name_for_screen_readers(ui, Role::Pane, name);
        contents(ui, &screen.game, &mut controls)
    });
    controls.apply(&mut screen.commands);
    Ok(())
}

/// A page that is a column of entries, with the dungeon beside it.
fn show_entries(mut screen: ScreenHost) -> Result {
    let Screen::Menu(page, _) = screen.game.screen() else { return Ok(()) };
    let Some(entries) = entries_of(page, &screen.game, screen.viewpoint.view) else { return Ok(()) };
    let ui = &mut screen.host.open("menu")?;
    let window = ui.max_rect();
    let width = (window.width() * 0.12 + 130.0).clamp(224.0, 320.0).round();
    let mut column = window.shrink(GAP).with_max_x(window.left() + width);
    let row = ROW_HEIGHT + ui.spacing().item_spacing.y;
    let rows = entries.len() + usize::from(page == Page::Title);
    column.set_height(column.height().min(HEADING_AND_MARGINS + row * rows as f32));
    let mut controls = Controls::new(&screen.bindings, (page == Page::Pause).then_some(Mode::Play));
    card(ui, column, 16.0, |ui| {
        ScrollArea::vertical().id_salt(format!("{page:?}")).auto_shrink(false).show(ui, |ui| {
            heading_of(ui, page);
            ui.push_id(format!("{page:?}"), |ui| list(ui, entries, rows, &mut controls));
            if page == Page::Title {
                ui.add_space(8.0);
                controls.requests.extend(language::choose_language(ui).map(Request::Set));
            }
        })
    });
    let level = level_card(ui, &screen.game.open().title(), screen.solution.status(), |_| {});
    let free = window.with_min_x(column.right());
    screen.host.leave_free(ui, free, &[level]);
    steer_camera(ui, free, &[level], &mut screen.commands);
    controls.apply(&mut screen.commands);
    Ok(())
}

fn heading_of(ui: &mut Ui, page: Page) {
    let name = match page {
        Page::Pause => say::menu::paused(),
        Page::WaysTo(mode) => entry_name(mode),
        _ => "Undercroft",
    };
    name_for_screen_readers(ui, Role::Menu, name);
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(28.0), egui::Sense::hover());
        let place: Rect = rect.expand(10.0).translate(egui::vec2(0.0, 3.0));
        paint_portrait(ui.painter(), place, Portrait::Bare(Tile::Start), 1.0);
        fitted(ui, name.into(), 30.0, PLAYER);
    });
    ui.add_space(10.0);
}

/// The first entry is lit and has the focus, so that Enter takes it.
fn list(ui: &mut Ui, entries: Vec<MenuEntry>, rows: usize, controls: &mut Controls) {
    let height = (ui.available_height() / rows as f32 - ui.spacing().item_spacing.y).clamp(26.0, ROW_HEIGHT).floor();
    for (number, entry) in entries.into_iter().enumerate() {
        let button = Button::new(entry.glyph, &entry.label).lit(number == 0, PLAYER).row(ui, height);
        let response = controls.button(ui, button, entry.action);
        if number == 0 && ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none()) {
            response.request_focus();
        }
    }
}
