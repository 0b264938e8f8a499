//! The title screen, with a live dungeon beside it, and its pages.

mod attract;
mod file_row;
mod levels;
mod map;
mod map_layout;
mod my_levels;
mod settings;
mod summary;

use crate::{
    app::{
        base::palette::*,
        input::Rebinding,
        model::{Action, CurrentGame, Solution},
        ui::{
            Button, Controls, GAP, Layer, ScreenHost, bold, caption, card, icon, paint_portrait, place_name, remark,
            root, text, title, verdict,
        },
        view::Portrait,
    },
    dungeon::Tile,
    formats::printable,
    game::{FileRequest, Game, Mode, Navigation, Page, Request},
};
use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Rect, ScrollArea, Ui},
};

pub(super) fn plugin(app: &mut App) {
    let on = |wanted: Page| move |game: Res<CurrentGame>| game.menu() == Some(wanted);
    let pages = (
        map::show_map.run_if(on(Page::Campaign)),
        levels::show_levels.run_if(on(Page::Levels)),
        my_levels::show_my_levels.run_if(on(Page::MyLevels)),
        settings::show_settings.run_if(on(Page::Settings)),
    );
    app.add_plugins(attract::plugin)
        .add_systems(Update, stop_rebinding.run_if(not(on(Page::Settings))))
        .add_systems(EguiPrimaryContextPass, (show_menu, pages).chain().in_set(Layer::Screen));
}

fn stop_rebinding(mut rebinding: ResMut<Rebinding>) {
    *rebinding = Rebinding::default();
}

/// The card of buttons, and the space beside it.
fn split(screen: Rect) -> (Rect, Rect) {
    let buttons =
        screen.shrink(GAP).with_max_x(screen.left() + (screen.width() * 0.14 + 120.0).clamp(224.0, 320.0).round());
    (buttons, screen.shrink(GAP).with_min_x(buttons.right() + GAP))
}

/// A page's card, under its title.
fn page_card(context: &egui::Context, name: &str, contents: impl FnOnce(&mut Ui)) {
    let ui = &mut root(context, name);
    card(ui, split(ui.max_rect()).1, 18.0, |ui| {
        ui.label(text(name, bold(20.0), TEXT));
        contents(ui);
    });
}

fn show_menu(mut screen: ScreenHost, solution: Res<Solution>) -> Result {
    let Some(page) = screen.game.menu() else { return Ok(()) };
    let ui = &mut screen.host.open("menu")?;
    let (column, beside) = split(ui.max_rect());
    if page == Page::Dungeon {
        let footer = Rect::from_center_size(
            beside.center_bottom() - egui::vec2(0.0, 26.0),
            egui::vec2(beside.width().min(480.0), 52.0),
        );
        let free = ui.max_rect().with_min_x(column.right()).with_max_y(footer.top());
        screen.host.leave_free(ui, free);
        screen.steer(ui, free);
        card(ui, footer, 9.0, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.columns(2, |columns| {
                place_name(&mut columns[0], screen.shown.level().theme());
                title(&mut columns[0], &screen.game.open().title());
                caption(&mut columns[1], "Shortest escape");
                verdict(&mut columns[1], solution.answer(), 15.0);
            });
        });
    } else {
        screen.host.cover_scene();
    }
    let mut controls = Controls::new(&screen.bindings, None);
    card(ui, column, 16.0, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| buttons(ui, page, &screen.game, &mut controls))
    });
    controls.apply(&mut screen.commands);
    Ok(())
}

fn buttons(ui: &mut Ui, page: Page, game: &Game, controls: &mut Controls) {
    let roomy = ui.available_height() > 640.0;
    let (tall, short, gap) = if roomy { (36.0, 30.0, 5.0) } else { (32.0, 28.0, 3.0) };
    ui.spacing_mut().item_spacing.y = if roomy { 6.0 } else { 4.0 };
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(28.0), egui::Sense::hover());
        paint_portrait(
            ui.painter(),
            rect.expand(10.0).translate(egui::vec2(0.0, 3.0)),
            Portrait::Bare(Tile::Start),
            1.0,
        );
        ui.label(text("Undercroft", bold(if roomy { 31.0 } else { 23.0 }), PLAYER));
    });
    remark(ui, "A move takes a minute.");
    ui.add_space(gap);

    let resume = match &game.progress().paused {
        _ if !game.is_at_title() => Some(("Continue".to_owned(), Action::Go(Navigation::Menu))),
        Some(paused) => Some((format!("Continue: {}", printable(&paused.title)), Action::Go(Navigation::Continue))),
        None => None,
    };
    let resume = resume.map(|(label, action)| {
        controls.button(ui, Button::new(icon::ARROW_RIGHT, &label).lit(true, PLAYER).row(ui, tall), action)
    });
    let play = controls.button(
        ui,
        Button::new(icon::PLAY, "Play the campaign")
            .lit(resume.is_none() || page == Page::Campaign, if page == Page::Campaign { ROUTE } else { PLAYER })
            .row(ui, tall),
        Action::Go(Navigation::Campaign),
    );
    controls.button(ui, Button::new(icon::CALENDAR_DOT, "Daily puzzle").row(ui, tall), Action::Daily);
    let wants_focus = page == Page::Dungeon || ui.input(|input| input.key_pressed(egui::Key::ArrowDown));
    if wants_focus && ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none()) {
        resume.unwrap_or(play).request_focus();
    }
    let build = if game.mode() == Mode::Edit {
        ("Back to your level", Action::Go(Navigation::Switch(Mode::Edit)))
    } else {
        ("Build a new level", Action::Go(Navigation::New))
    };
    controls.button(ui, Button::new(icon::HAMMER, build.0).row(ui, tall), build.1);
    controls.button(
        ui,
        Button::new(icon::WAVES, "Watch the search").row(ui, tall),
        Action::Go(Navigation::Switch(Mode::Watch)),
    );
    controls.button(
        ui,
        Button::new(icon::CHALKBOARD_TEACHER, "Lessons in searching").row(ui, tall),
        Action::Go(Navigation::Lessons),
    );
    ui.add_space(gap);

    if game.received().is_some() {
        let keep = ui.add(Button::new(icon::DOWNLOAD_SIMPLE, "Keep in My levels").lit(true, EXIT).row(ui, short));
        controls.requests.extend(keep.clicked().then_some(Request::Files(FileRequest::KeepReceived)));
    }
    for (which, glyph, label) in [
        (Page::Levels, icon::SQUARES_FOUR, "More levels"),
        (Page::MyLevels, icon::FOLDER_USER, "My levels"),
        (Page::Settings, icon::GEAR_SIX, "Settings"),
    ] {
        let action = Action::Go(Navigation::Page(if page == which { Page::Dungeon } else { which }));
        controls.button(ui, Button::new(glyph, label).lit(page == which, ROUTE).row(ui, short), action);
    }
    ui.add_space(gap);
    for (glyph, label, action) in [
        (icon::DICE_FIVE, "Random dungeon", Action::Random),
        (icon::FOLDER_OPEN, "Open…", Action::Go(Navigation::OpenFile)),
        (icon::CLIPBOARD_TEXT, "Paste a maze or code", Action::Paste),
        (icon::QUESTION, "Help", Action::Help),
        (icon::SIGN_OUT, "Quit", Action::Go(Navigation::Quit)),
    ] {
        controls.button(ui, Button::new(glyph, label).row(ui, short), action);
    }
}
