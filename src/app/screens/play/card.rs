//! The player's part of the level's card: their minutes and keys, the route's switch, and what is new on this level.

use bevy_egui::egui::{self, Align, Layout, Pos2, Rect, Sense, Ui};

use super::overlay::RunFacts;
use crate::{
    app::{
        art::{Portrait, paint_portrait, palette::*},
        labels::{describe, piece_line},
        scene::{Gauges, SceneView},
        state::Action,
        widgets::{Controls, bold, fitted, icon, icon_and_words, regular, remark, switch, text},
    },
    dungeon::{Key, Kind, Tile},
    formats::printable,
    game::{Attempt, PlayRequest, Purpose},
    say,
    store::{shown_hint, shown_notes},
};

/// A level's own words are cut to this many letters, so that the card stays small.
const MOST_LETTERS: usize = 160;

pub(super) fn show_run(
    ui: &mut Ui,
    attempt: &Attempt,
    facts: &RunFacts,
    is_teaching: bool,
    scene: &SceneView,
    controls: &mut Controls,
) {
    minutes_and_switch(ui, attempt, controls);
    let lantern = scene.on_screen(scene.actors.lantern.position, 0.6).unwrap_or(scene.camera.viewport.free.center());
    keys(ui, attempt, scene.actors.gauges, lantern);
    explanation(ui, attempt, &facts.new_kinds, is_teaching);
    if let Some(goal) = facts.goal {
        ui.add_space(6.0);
        let words = say::play::next_goal(goal);
        ui.add(egui::Label::new(icon_and_words(icon::FLAG, &words, bold(13.0), ROUTE)).wrap());
    }
}

fn minutes_and_switch(ui: &mut Ui, attempt: &Attempt, controls: &mut Controls) {
    let who = match attempt.purpose {
        _ if attempt.pasted.is_some() => say::play::pasted(),
        Purpose::Play if attempt.assisted => say::play::with_help(),
        Purpose::Play => say::play::your_time(),
        Purpose::Playtest => say::play::test(),
        Purpose::Replay => say::play::replay(),
    };
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 24.0), Layout::right_to_left(Align::Center), |ui| {
        let action = Action::Play(PlayRequest::ToggleRoute);
        if attempt.pasted.is_none()
            && switch(ui, say::common::route(), controls.key(action), attempt.route_shown, ROUTE).clicked()
        {
            controls.asked.push(action);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.label(text(who, regular(12.5), MUTED));
            fitted(ui, say::common::minutes(attempt.run.minutes()), 16.0, PLAYER);
        });
    });
}

/// A slot for each of the level's keys. One that is held lies in its slot, or is on its way there from the lantern.
fn keys(ui: &mut Ui, attempt: &Attempt, gauges: Gauges, lantern: Pos2) {
    let keys: Vec<Key> = attempt.run.dungeon().keys().iter().collect();
    if keys.is_empty() {
        return;
    }
    let (line, _) = ui.allocate_exact_size(egui::vec2(0.0, 30.0), Sense::hover());
    let painter = ui.ctx().layer_painter(ui.layer_id());
    for (place, key) in (0u8..).zip(keys) {
        let slot = line.left_center() + egui::vec2(14.0 + 36.0 * f32::from(place), 6.0);
        let flown = gauges.keys[key.index()];
        let eased = flown * flown * flown;
        let arc = egui::vec2(0.0, 240.0 * flown * (1.0 - eased) * (1.0 - flown).sqrt());
        let paint = |at, opacity| {
            let place = Rect::from_center_size(at, egui::Vec2::splat(52.0));
            paint_portrait(&painter, place, Portrait::Bare(Tile::Key(key)), opacity);
        };
        paint(slot, 0.3);
        if flown > 0.0 {
            paint(lantern.lerp(slot, eased) - arc, 1.0);
        }
    }
}

/// The nudge once it has been asked for, or else the pieces that it brings, or else its notes. Those go
/// with the first move, unless they teach the game.
fn explanation(ui: &mut Ui, attempt: &Attempt, new_kinds: &[Kind], is_teaching: bool) {
    let level = attempt.run.dungeon().level();
    let shortened = |words: &str| printable(words).chars().take(MOST_LETTERS).collect::<String>();
    let divide = |ui: &mut Ui| ui.add(egui::Separator::default().spacing(14.0));
    if attempt.is_nudged {
        divide(ui);
        ui.add(
            egui::Label::new(icon_and_words(icon::LIGHTBULB, &shortened(&shown_hint(level)), regular(13.0), TEXT))
                .wrap(),
        );
    } else if !new_kinds.is_empty() {
        divide(ui);
        for kind in new_kinds {
            let piece = Portrait::Of(kind.example());
            piece_line(ui, piece, 44.0, describe(piece).rule);
        }
    } else if let Some(line) = shown_notes(level).lines().next()
        && (is_teaching || !attempt.run.has_begun())
    {
        divide(ui);
        remark(ui, shortened(line));
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{input::Bindings, screens::hud::level_card, state::SearchStatus, widgets::testing::harness},
        dungeon::{
            Dungeon, Level,
            testing::{dungeon, level},
        },
        game::Mode,
        run::Run,
        search::Verdict,
    };

    #[test]
    fn the_card_has_the_name_the_verdict_the_minutes_and_the_routes_switch_and_a_long_run_fits_it() {
        let mut attempt = Attempt::new(dungeon("S..E"), Purpose::Play);
        attempt.run = Run::replay(dungeon("S..E"), &"EW".repeat(10_000)).unwrap();
        let bindings = Bindings::default();
        let mut harness = harness((Rect::NOTHING, Vec::new()), |ui, (card, asked)| {
            let mut controls = Controls::new(&bindings, Some(Mode::Play));
            let narrowest = Rect::from_min_size(Pos2::ZERO, egui::vec2(640.0, 480.0));
            let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(narrowest));
            *card = level_card(ui, "Hall", SearchStatus::Found(Verdict(Some(20_003))), |ui| {
                minutes_and_switch(ui, &attempt, &mut controls);
            });
            asked.extend(controls.asked);
        });
        for words in ["Hall", "Escaped in 20003 minute(s).", "20000 minutes", "Route"] {
            assert!(harness.state().0.shrink(8.0).contains_rect(harness.get_by_label(words).rect()), "{words}");
        }
        assert_eq!(harness.state().0.width(), 250.0);
        harness.get_by_label("Route").click();
        harness.run();
        assert_eq!(harness.state().1, [Action::Play(PlayRequest::ToggleRoute)]);
    }

    #[test]
    fn a_levels_notes_go_with_the_first_move_and_a_new_piece_stays_explained() {
        let cellar = Dungeon::new(Level { notes: "Cold brick.".into(), ..level("S@../##E#") }).unwrap();
        let says = |moves, new_kinds: &[Kind], words| {
            let mut attempt = Attempt::new(cellar.clone(), Purpose::Play);
            attempt.run = Run::replay(cellar.clone(), moves).unwrap();
            harness((), |ui, ()| explanation(ui, &attempt, new_kinds, false)).query_by_label(words).is_some()
        };
        assert!(says("", &[], "Cold brick.") && !says("E", &[], "Cold brick."));
        assert!(says("E", &[Kind::Boulders], "Boulder") && !says("E", &[], "Boulder"));
    }
}
