//! The settings page.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, ScrollArea, Ui},
};

use super::page_card;
use crate::{
    app::{
        input::{Bindings, Chord, Rebinding, Scope},
        palette::{DANGER, PLAYER},
        profile::Profile,
        sound::Sound,
        ui::{
            buttons::{Button, choose},
            icon,
            theme::regular,
            widgets::{caption, icon_and_words, remark},
        },
    },
    store::{Quality, Settings},
};

pub(super) fn show_settings(
    mut contexts: EguiContexts,
    mut profile: ResMut<Profile>,
    mut rebinding: ResMut<Rebinding>,
    bindings: Res<Bindings>,
    mut commands: Commands,
) -> Result {
    let mut settings = profile.settings.get().clone();
    page_card(contexts.ctx_mut()?, "Settings", |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(ui.available_width().min(620.0));
            general(ui, &mut settings);
            keys(ui, &mut settings, &bindings, &mut rebinding);
        });
    });
    if settings.volume != profile.settings.get().volume {
        commands.trigger(Sound::Key);
    }
    if settings != *profile.settings.get() {
        profile.settings.update(|stored| *stored = Settings { recent: std::mem::take(&mut stored.recent), ..settings });
    }
    Ok(())
}

fn general(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, "Interface scale");
    choose(
        ui,
        &mut settings.interface_scale,
        &[(85, "85%"), (100, "100%"), (125, "125%"), (150, "150%"), (200, "200%")],
    );
    caption(ui, "Volume");
    choose(ui, &mut settings.volume, &[(0, "Off"), (30, "30%"), (50, "50%"), (70, "70%"), (100, "100%")]);
    caption(ui, "Graphics");
    choose(
        ui,
        &mut settings.quality,
        &[(Quality::Automatic, "By the adapter"), (Quality::Low, "Low"), (Quality::High, "High")],
    );
    remark(ui, "High smooths every edge, which is slow without a graphics card.");
    ui.checkbox(&mut settings.fullscreen, "Fullscreen");
    ui.checkbox(&mut settings.reduced_motion, "Reduced motion: nothing glides or moves by itself");
}

fn keys(ui: &mut Ui, settings: &mut Settings, bindings: &Bindings, rebinding: &mut Rebinding) {
    ui.add_space(10.0);
    ui.horizontal(|ui| {
        if ui
            .add_enabled(!settings.keys.is_empty(), Button::new(icon::ARROW_COUNTER_CLOCKWISE, "Reset all keys"))
            .clicked()
        {
            settings.keys.clear();
        }
        remark(ui, "Choose a key to change it.");
    });
    let mut scope = None;
    for (command, chords) in bindings.iter() {
        if scope.replace(command.scope) != Some(command.scope) {
            ui.add_space(6.0);
            caption(ui, if let Scope::In(mode) = command.scope { mode.name() } else { "Everywhere" });
        }
        let mut rebound = |slot: usize, chord: Option<Chord>| {
            let mut names: Vec<String> = chords.iter().map(|chord| chord.0.clone()).collect();
            names.splice(slot.min(names.len())..(slot + 1).min(names.len()), chord.map(|chord| chord.0));
            settings.keys.insert(command.name.into(), names);
        };
        ui.horizontal(|ui| {
            ui.allocate_ui(egui::vec2(ui.available_width() - 270.0, 30.0), |ui| {
                ui.set_min_width(ui.available_width());
                ui.add(egui::Label::new(command.label).truncate());
            });
            for slot in 0..2 {
                let waiting = rebinding.slot == Some((command.name, slot));
                let clashes = chords.get(slot).is_some_and(|chord| bindings.rival(command, chord).is_some());
                let label = if waiting {
                    "Press a key…".into()
                } else {
                    chords.get(slot).map_or("–".into(), Chord::to_string)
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
            if ui.add_enabled(chords.len() > 1, Button::new(icon::X, "Remove the second key").icon_only(true)).clicked()
            {
                rebound(1, None);
            }
        });
        for (chord, rival) in chords.iter().filter_map(|chord| Some((chord, bindings.rival(command, chord)?))) {
            ui.label(icon_and_words(
                icon::WARNING,
                &format!("{chord} is also “{}”", rival.label),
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
    use crate::app::ui::testing::harness;

    #[test]
    fn a_key_is_rebound_and_its_conflict_is_shown() {
        let mut harness = harness((Settings::default(), Rebinding::default()), |ui, (settings, rebinding)| {
            keys(ui, settings, &Bindings::with(&settings.keys), rebinding);
        });
        assert!(harness.query_by_label_contains("is also").is_none());
        harness.get_by_label("W").click();
        harness.run();
        harness.state_mut().1.pressed = Some(Chord("V".into()));
        harness.run_steps(3);
        assert_eq!(harness.state().0.keys["play.forward"], ["V", "Up"]);
        harness.get_by_label_contains("V is also “Next view”");
    }
}
