//! The settings page.

use bevy::prelude::*;
use bevy_egui::egui::{self, ScrollArea, Ui};

use super::show_page;
use crate::{
    app::{
        art::palette::{DANGER, PLAYER},
        input::{Bindings, Chord, Rebinding, Scope},
        screens::hud::ScreenHost,
        sound::Sound,
        widgets::{Button, caption, choose, icon, icon_and_words, regular, remark},
    },
    game::Request,
    say,
    store::{Quality, Setting, Settings},
};

pub(super) fn show_settings(
    mut screen: ScreenHost,
    mut rebinding: ResMut<Rebinding>,
    bindings: Res<Bindings>,
) -> Result {
    let mut changes = Vec::new();
    show_page(&mut screen, say::common::settings(), |ui, game, _| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(ui.available_width().min(620.0));
            general(ui, game.settings(), &mut changes);
            keys(ui, game.settings(), &bindings, &mut rebinding, &mut changes);
        });
    })?;
    for change in changes {
        let is_volume = matches!(change, Setting::Volume(_));
        screen.commands.trigger(Request::Set(change));
        if is_volume {
            screen.commands.trigger(Sound::Key);
        }
    }
    Ok(())
}

fn general(ui: &mut Ui, settings: &Settings, changes: &mut Vec<Setting>) {
    let Settings { mut interface_scale, mut volume, mut quality, mut fullscreen, mut reduced_motion, .. } = *settings;
    caption(ui, say::settings::language());
    changes.extend(super::language::choose_language(ui));
    caption(ui, say::settings::interface_scale());
    let scales = [(85, "85%"), (100, "100%"), (125, "125%"), (150, "150%"), (200, "200%")];
    if choose(ui, &mut interface_scale, &scales) {
        changes.push(Setting::InterfaceScale(interface_scale));
    }
    caption(ui, say::settings::sounds());
    let volumes = [(0, say::settings::off()), (30, "30%"), (50, "50%"), (70, "70%"), (100, "100%")];
    if choose(ui, &mut volume, &volumes) {
        changes.push(Setting::Volume(volume));
    }
    caption(ui, say::settings::music());
    let mut music = settings.music();
    if choose(ui, &mut music, &volumes) {
        changes.push(Setting::Music(music));
    }
    caption(ui, say::settings::graphics());
    let qualities = [
        (Quality::Automatic, say::settings::automatic()),
        (Quality::Low, say::settings::low()),
        (Quality::High, say::settings::high()),
    ];
    if choose(ui, &mut quality, &qualities) {
        changes.push(Setting::Quality(quality));
    }
    remark(ui, say::settings::about_graphics());
    if ui.checkbox(&mut fullscreen, say::settings::fullscreen()).changed() {
        changes.push(Setting::Fullscreen(fullscreen));
    }
    let mut always_show_moves = settings.always_show_moves;
    if ui.checkbox(&mut always_show_moves, say::settings::always_show_moves()).changed() {
        changes.push(Setting::AlwaysShowMoves(always_show_moves));
    }
    let calm = ui.checkbox(&mut reduced_motion, say::settings::reduced_motion());
    if calm.changed() {
        changes.push(Setting::ReducedMotion(reduced_motion));
    }
}

fn keys(ui: &mut Ui, settings: &Settings, bindings: &Bindings, rebinding: &mut Rebinding, changes: &mut Vec<Setting>) {
    ui.add_space(10.0);
    ui.horizontal(|ui| {
        if ui
            .add_enabled(
                !settings.keys.is_empty(),
                Button::new(icon::ARROW_COUNTER_CLOCKWISE, say::settings::reset_all_keys()),
            )
            .clicked()
        {
            changes.push(Setting::DefaultKeys);
        }
        remark(ui, say::settings::how_to_rebind());
    });
    let mut scope = None;
    for (command, chords) in bindings.iter() {
        if scope.replace(command.scope) != Some(command.scope) {
            ui.add_space(6.0);
            caption(ui, if let Scope::In(mode) = command.scope { mode.name() } else { say::common::everywhere() });
        }
        let mut rebound = |slot: usize, chord: Option<Chord>| {
            let mut names: Vec<String> = chords.iter().map(|chord| chord.0.clone()).collect();
            names.splice(slot.min(names.len())..(slot + 1).min(names.len()), chord.map(|chord| chord.0));
            changes.push(Setting::Keys(command.name, names));
        };
        ui.horizontal(|ui| {
            ui.allocate_ui(egui::vec2(ui.available_width() - 270.0, 30.0), |ui| {
                ui.set_min_width(ui.available_width());
                ui.add(egui::Label::new((command.label)()).truncate());
            });
            for slot in 0..2 {
                let waiting = rebinding.slot == Some((command.name, slot));
                let clashes = chords.get(slot).is_some_and(|chord| bindings.rival(command, chord).is_some());
                let label = if waiting {
                    say::settings::press_a_key().into()
                } else {
                    chords.get(slot).map_or("–".into(), |chord| bindings.label(chord))
                };
                if ui
                    .add(
                        Button::new("", &label)
                            .lit(waiting || clashes, if waiting { PLAYER } else { DANGER })
                            .width(108.0),
                    )
                    .clicked()
                    && rebinding.pressed.is_none()
                {
                    rebinding.slot = (!waiting).then_some((command.name, slot));
                }
                if let Some(chord) = rebinding.pressed.take_if(|_| waiting) {
                    rebinding.slot = None;
                    rebound(slot, Some(chord));
                }
            }
            if ui
                .add_enabled(
                    chords.len() > 1,
                    Button::new(icon::X, say::settings::remove_the_second_key()).icon_only(true),
                )
                .clicked()
            {
                rebound(1, None);
            }
        });
        for (chord, rival) in chords.iter().filter_map(|chord| Some((chord, bindings.rival(command, chord)?))) {
            ui.label(icon_and_words(
                icon::WARNING,
                &say::settings::clash(bindings.label(chord), (rival.label)()),
                regular(12.0),
                DANGER,
            ));
        }
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::app::widgets::testing::harness;

    /// The keys page after W was clicked and `key` pressed.
    fn after_pressing(key: &str) -> egui_kittest::Harness<'static, (Settings, Rebinding)> {
        let mut harness = harness((Settings::default(), Rebinding::default()), |ui, (settings, rebinding)| {
            let mut changes = Vec::new();
            keys(ui, settings, &Bindings::with(&settings.keys), rebinding, &mut changes);
            for change in changes {
                settings.set(change);
            }
        });
        assert!(harness.query_by_label_contains("is also").is_none());
        harness.get_all_by_label("W").next().unwrap().click();
        harness.run();
        harness.state_mut().1.take(Chord(key.into()));
        harness.run_steps(3);
        harness
    }

    #[test]
    fn a_key_is_rebound_and_its_conflict_is_shown() {
        let harness = after_pressing("V");
        assert_eq!(harness.state().0.keys["play.forward"], ["V", "Up"]);
        harness.get_by_label_contains("V is also “Next view”");
    }

    #[test]
    fn esc_ends_the_wait_for_a_key_and_binds_nothing() {
        let (settings, rebinding) = after_pressing("Esc").into_state();
        assert_eq!((settings, rebinding.slot), (Settings::default(), None));
    }
}
