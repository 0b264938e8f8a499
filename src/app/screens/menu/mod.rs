//! The title screen, with a live dungeon beside it, and its pages.

mod levels;
mod my_levels;
mod settings;
mod thumbnail;

use crate::{formats::printable, store::PausedRun};
use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Rect, ScrollArea, Ui},
};

use super::{Mode, Screen};
use crate::app::{
    input::{Action, Rebinding},
    library::Current,
    palette::*,
    profile::Profile,
    solution::Solution,
    ui::{
        Layer,
        buttons::Button,
        chrome::Desk,
        controls::Controls,
        icon,
        labels::Labels,
        theme::{GAP, bold, icons},
        widgets::{card, remark, root, text, title, verdict},
    },
};

pub(super) fn plugin(app: &mut App) {
    let on = |wanted: Page| move |page: Res<Page>| *page == wanted;
    let pages = (
        levels::show_levels.run_if(on(Page::Levels)),
        my_levels::show_my_levels.run_if(on(Page::MyLevels)),
        settings::show_settings.run_if(on(Page::Settings)),
    );
    app.init_resource::<Page>()
        .init_resource::<levels::Verdicts>()
        .add_systems(
            Update,
            (
                forget_page.run_if(|screen: Res<Screen>| !screen.menu_open),
                stop_rebinding.run_if(not(on(Page::Settings))),
            ),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (show_menu, pages).chain().in_set(Layer::Screen).run_if(|screen: Res<Screen>| screen.menu_open),
        );
}

/// What lies beside the menu's buttons.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Dungeon,
    Levels,
    MyLevels,
    Settings,
}

fn forget_page(mut page: ResMut<Page>) {
    page.set_if_neq(Page::Dungeon);
}

fn stop_rebinding(mut rebinding: ResMut<Rebinding>) {
    *rebinding = Rebinding::default();
}

/// Closes the page. Returns whether one was open.
pub(super) fn go_back(world: &mut World) -> bool {
    std::mem::take(&mut *world.resource_mut::<Page>()) != Page::Dungeon
}

pub(crate) fn show_level_list(world: &mut World) {
    world.resource_mut::<Screen>().menu_open = true;
    world.insert_resource(Page::Levels);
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

fn show_menu(
    mut desk: Desk,
    labels: Labels,
    mut page: ResMut<Page>,
    (profile, current, solution, screen): (Res<Profile>, Res<Current>, Res<Solution>, Res<Screen>),
) -> Result {
    let ui = &mut desk.stand.open("menu")?;
    let (column, beside) = split(ui.max_rect());
    if *page == Page::Dungeon {
        let caption = Rect::from_center_size(
            beside.center_bottom() - egui::vec2(0.0, 38.0),
            egui::vec2(beside.width().min(380.0), 76.0),
        );
        let free = ui.max_rect().with_min_x(column.right()).with_max_y(caption.top());
        desk.stand.leave_free(ui, free);
        labels.show(ui, desk.stage.size(), "Start");
        desk.steer(ui, free);
        card(ui, caption, 10.0, |ui| {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                title(ui, &current.entry().title);
                verdict(ui, solution.answer());
            });
        });
    } else {
        desk.stand.cover_scene();
    }
    let mut controls = Controls::new(&desk.bindings, None);
    card(ui, column, 16.0, |ui| {
        ScrollArea::vertical()
            .auto_shrink(false)
            .show(ui, |ui| buttons(ui, &mut page, *screen, profile.progress.get().paused.as_ref(), &mut controls))
    });
    controls.apply(&mut desk.commands);
    Ok(())
}

fn buttons(ui: &mut Ui, page: &mut Page, screen: Screen, paused: Option<&PausedRun>, controls: &mut Controls) {
    let roomy = ui.available_height() > 640.0;
    let (tall, short, gap) = if roomy { (42.0, 33.0, 10.0) } else { (34.0, 29.0, 4.0) };
    ui.spacing_mut().item_spacing.y = if roomy { 6.0 } else { 4.0 };
    ui.horizontal(|ui| {
        ui.label(text(icon::LAMP_PENDANT, icons(26.0), PLAYER));
        ui.label(text("Undercroft", bold(23.0), PLAYER));
    });
    remark(ui, "A move takes a minute.");
    ui.add_space(gap);

    let resume = match paused {
        _ if !screen.at_title => Some(("Continue".to_owned(), Action::Menu)),
        Some(paused) => Some((format!("Continue: {}", printable(&paused.title)), Action::Continue)),
        None => None,
    };
    let resume = resume.map(|(label, action)| {
        controls.button(ui, Button::new(icon::ARROW_RIGHT, &label).lit(true, PLAYER).row(ui, tall), action)
    });
    let play = controls.button(
        ui,
        Button::new(icon::PLAY, "Play the campaign").lit(resume.is_none(), PLAYER).row(ui, tall),
        Action::Campaign,
    );
    let wants_focus = *page == Page::Dungeon || ui.input(|input| input.key_pressed(egui::Key::ArrowDown));
    if wants_focus && ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none()) {
        resume.unwrap_or(play).request_focus();
    }
    let build = if screen.mode == Mode::Edit {
        ("Back to your level", Action::Switch(Mode::Edit))
    } else {
        ("Build a new level", Action::New)
    };
    controls.button(ui, Button::new(icon::HAMMER, build.0).row(ui, tall), build.1);
    controls.button(ui, Button::new(icon::WAVES, "Watch the search").row(ui, tall), Action::Switch(Mode::Watch));
    ui.add_space(gap);

    for (which, glyph, label) in [
        (Page::Levels, icon::SQUARES_FOUR, "Levels"),
        (Page::MyLevels, icon::FOLDER_USER, "My levels"),
        (Page::Settings, icon::GEAR_SIX, "Settings"),
    ] {
        if ui.add(Button::new(glyph, label).lit(*page == which, ROUTE).row(ui, short)).clicked() {
            *page = if *page == which { Page::Dungeon } else { which };
        }
    }
    ui.add_space(gap);
    for (glyph, label, action) in [
        (icon::DICE_FIVE, "Random dungeon", Action::Random),
        (icon::FOLDER_OPEN, "Open…", Action::Open),
        (icon::CLIPBOARD_TEXT, "Paste a maze", Action::Paste),
        (icon::QUESTION, "Help", Action::Help),
        (icon::SIGN_OUT, "Quit", Action::Quit),
    ] {
        controls.button(ui, Button::new(glyph, label).row(ui, short), action);
    }
}
