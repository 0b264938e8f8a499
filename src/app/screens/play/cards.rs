//! The cards of the panel beside the dungeon.

use std::collections::BTreeMap;

use bevy_egui::egui::{self, Pos2, Rect, ScrollArea, Sense, Ui};

use crate::{
    app::{
        base::palette::*,
        model::{Action, Answer, ShownLevel},
        ui::{
            Button, Controls, bold, caption, describe, fitted, icon, icon_and_words, piece_line, place_name, regular,
            remark, section, share, text, verdict,
        },
        view::{Portrait, ways},
    },
    dungeon::{Direction, Key, Kind, Tile},
    formats::{count, printable},
    game::{Attempt, Game, Navigation, Page, PlayRequest, Purpose},
};

/// A longer escape is shown as one bar.
const MOST_PIPS: u32 = 40;

/// In a window so short, what can be spared gives way to the tabs.
fn is_short(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < 560.0
}

pub(super) fn level(ui: &mut Ui, name: &str, attempt: &Attempt) {
    let (level, shortened) =
        (attempt.run.dungeon().level(), |words: &str| printable(words).chars().take(160).collect::<String>());
    section(ui, |ui| {
        if !is_short(ui) {
            place_name(ui, level.theme());
        }
        ui.add(
            egui::Label::new(text(name, bold(if name.chars().count() > 16 { 16.0 } else { 20.0 }), TEXT)).truncate(),
        );
        if attempt.knows_idea {
            ui.add(
                egui::Label::new(icon_and_words(icon::LIGHTBULB, &shortened(&level.hint), regular(12.5), ROUTE)).wrap(),
            );
        } else if let Some(line) = level.notes.lines().next().filter(|_| !is_short(ui)) {
            remark(ui, shortened(line));
        }
    });
}

/// Returns where each of the level's keys belongs once it is picked up.
pub(super) fn times(ui: &mut Ui, attempt: &Attempt, answer: Answer) -> Vec<(Key, Pos2)> {
    let run = &attempt.run;
    section(ui, |ui| {
        let who = match attempt.purpose {
            _ if attempt.pasted.is_some() => "The pasted route",
            Purpose::Play => "You",
            Purpose::Playtest => "Playtest",
            Purpose::Replay => "Replay",
        };
        caption(ui, &format!("{who}{}", if attempt.assisted { ", assisted" } else { "" }));
        let minutes = count(run.minutes(), "minute");
        fitted(
            ui,
            if run.escaped().is_some() { format!("Out in {minutes}") } else { format!("{minutes} so far") },
            20.0,
            PLAYER,
        );
        if let Answer::Found(verdict) = answer {
            verdict.minutes().into_iter().for_each(|shortest| pips(ui, run.minutes(), shortest));
        }
        let keys: Vec<Key> = run.dungeon().keys().iter().collect();
        let (line, _) =
            ui.allocate_exact_size(egui::vec2(0.0, if keys.is_empty() { 0.0 } else { 28.0 }), Sense::hover());
        ui.separator();
        caption(ui, "Shortest escape");
        if attempt.purpose == Purpose::Play && matches!(answer, Answer::Found(verdict) if verdict.minutes().is_some()) {
            ui.label(text("Gold is for matching the solver:", regular(11.5), MUTED));
        }
        verdict(ui, answer, 13.0);
        keys.into_iter()
            .zip(0u8..)
            .map(|(key, place)| (key, line.left_center() + egui::vec2(14.0 + 36.0 * f32::from(place), 5.0)))
            .collect()
    })
}

/// One for each minute of the shortest escape, lit as they are spent.
fn pips(ui: &mut Ui, spent: u32, shortest: u32) {
    let (bar, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 6.0), Sense::hover());
    let part = |from: f32, to: f32| {
        Rect::from_x_y_ranges(bar.lerp_inside([from, 0.0]).x..=bar.lerp_inside([to, 0.0]).x, bar.y_range())
    };
    let (dim, lit) =
        (CARD.lerp_to_gamma(ROUTE, 0.25), if spent > shortest { CARD.lerp_to_gamma(PLAYER, 0.5) } else { PLAYER });
    if shortest > MOST_PIPS {
        ui.painter().rect_filled(bar, 3, dim);
        ui.painter().rect_filled(part(0.0, (spent as f32 / shortest as f32).min(1.0)), 3, lit);
        return;
    }
    for pip in 0..shortest {
        let rect = part(pip as f32 / shortest as f32, (pip + 1) as f32 / shortest as f32).shrink2(egui::vec2(1.0, 0.0));
        ui.painter().rect_filled(rect, 3, if pip < spent { lit } else { dim });
    }
}

/// What the buttons need to know beyond the run.
#[derive(Clone, Copy, Default)]
pub(super) struct ButtonFacts {
    can_skip: bool,
    is_dark: bool,
    is_in_campaign: bool,
}

impl ButtonFacts {
    pub fn of(game: &Game) -> Self {
        Self {
            can_skip: game.next_level().is_some(),
            is_dark: game.settings().dark,
            is_in_campaign: game.is_in_campaign(),
        }
    }
}

pub(super) fn buttons(ui: &mut Ui, attempt: &Attempt, around: ButtonFacts, controls: &mut Controls) {
    let run = &attempt.run;
    let (has_moved, is_out, width) = (run.minutes() > 0 || run.is_over(), run.escaped().is_some(), share(ui, 2));
    let play = |label, request, enabled, lit| (label, Action::Play(request), enabled, lit);
    let mut buttons = vec![
        play("Undo", PlayRequest::Undo, has_moved, false),
        play("Redo", PlayRequest::Redo, run.next_redo().is_some(), false),
        play("Route", PlayRequest::ToggleRoute, true, attempt.route_shown),
        play("Hint", PlayRequest::Hint, !is_out, false),
        play("Restart", PlayRequest::Restart, has_moved, false),
        play("In the dark", PlayRequest::ToggleDark, true, around.is_dark),
    ];
    if around.can_skip || around.is_in_campaign {
        buttons.push(play("Skip", PlayRequest::Skip, around.can_skip && !is_out, false));
    }
    buttons.extend(around.is_in_campaign.then_some((
        "Campaign",
        Action::Go(Navigation::Page(Page::Campaign)),
        true,
        false,
    )));
    for line in buttons.chunks(2) {
        ui.horizontal(|ui| {
            for &(label, action, enabled, lit) in line {
                controls.button_if(
                    ui,
                    enabled,
                    Button::new("", label).lit(lit, ROUTE).row(ui, 26.0).width(width),
                    action,
                );
            }
        });
    }
    let (can_follow, can_wait) = (attempt.route_shown || is_out, run.dungeon().has_minotaur());
    if !can_follow && !can_wait {
        return;
    }
    let is_fatal = !run.is_over() && run.dungeon().step(run.state(), Direction::Wait).is_err();
    let ([follow, wait], width) = match is_fatal {
        _ if can_follow && can_wait => (["Follow", "Wait"], width),
        true => (["Follow the route", "Wait, and be caught"], ui.available_width()),
        false => (["Follow the route", "Wait a minute"], ui.available_width()),
    };
    ui.horizontal(|ui| {
        if can_follow {
            controls.button(ui, Button::new(icon::FOOTPRINTS, follow).row(ui, 26.0).width(width), Action::Follow);
        }
        if can_wait {
            let button = Button::new(if is_fatal { icon::SKULL } else { "" }, wait).lit(is_fatal, DANGER);
            let action = Action::Play(PlayRequest::Move(Direction::Wait));
            controls.button_if(ui, !run.is_over(), button.row(ui, 26.0).width(width), action);
        }
    });
}

/// One of each kind that the level has, the strangest first.
fn kinds(shown: &ShownLevel) -> Vec<Portrait> {
    let (size, grid) = (shown.size(), &shown.level().grid);
    let first_of_each: BTreeMap<Kind, Tile> =
        shown.listed_pieces().iter().rev().filter_map(|&(_, tile)| Some((Kind::of(tile)?, tile))).collect();
    let has_shafts = size.floors() > 1 && (size.cells() > 1 << 12 || size.all_cells().any(|cell| ways(grid, cell)[1]));
    let shafts = [Portrait::WayDown, Portrait::WayUp].into_iter().filter(|_| has_shafts);
    first_of_each.into_values().map(Portrait::Of).chain(shafts).chain([Portrait::Of(Tile::Exit)]).collect()
}

pub(super) fn pieces(ui: &mut Ui, shown: &ShownLevel) {
    ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let (mut kinds, lines) = (kinds(shown), (ui.available_height() / 35.0) as usize);
        // Shafts and the exit are in every level, and give up their lines first.
        if kinds
            .iter()
            .skip(lines)
            .all(|piece| matches!(piece, Portrait::WayUp | Portrait::WayDown | Portrait::Of(Tile::Exit)))
        {
            kinds.truncate(lines.max(1));
        }
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        // Too many for a line each go two abreast, and keep their words for the pointer.
        let across = if kinds.len() > lines { 2 } else { 1 };
        let side = (ui.available_height() / kinds.len().div_ceil(across) as f32)
            .floor()
            .clamp(34.0, if across == 1 { 56.0 } else { 44.0 });
        ui.columns(across, |columns| {
            for (number, piece) in kinds.into_iter().enumerate() {
                let [_, brief, rule] = describe(piece);
                piece_line(&mut columns[number % across], piece, side, if across == 1 { brief } else { "" })
                    .on_hover_text(rule);
            }
        });
    });
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{
            input::Bindings,
            model::Traces,
            ui::{Atlas, ScreenLayout, testing::harness},
        },
        dungeon::testing::{self, dungeon},
        game::Mode,
        run::Run,
        search::Verdict,
    };

    #[test]
    fn the_panel_gives_the_name_the_verdict_the_minutes_and_a_map_a_floor() {
        let mut attempt = Attempt::new(dungeon("S..|..E"), Purpose::Play);
        attempt.run.step(Direction::East).unwrap();
        let shown = ShownLevel::new(attempt.run.dungeon().level().clone());
        let (bindings, traces) = (Bindings::default(), Traces::default());
        let mut harness = harness(Vec::new(), |ui, asked: &mut Vec<Action>| {
            let mut controls = Controls::new(&bindings, Some(Mode::Play));
            ScreenLayout::slim(ui.max_rect()).panel(ui, |ui| {
                level(ui, "Two floors", &attempt);
                times(ui, &attempt, Answer::Found(Verdict(Some(3))));
                buttons(ui, &attempt, ButtonFacts::default(), &mut controls);
                Atlas { shown: &shown, traces: &traces, floor: 0, state: None, facing: 0.0, playback: None }
                    .show(ui, &mut controls.asked);
            });
            asked.extend(controls.asked);
        });
        for label in ["Two floors", "Escaped in 3 minute(s).", "1 minute so far", "Route", "Undo", "Redo", "Floor 1"] {
            harness.get_by_label(label).click();
            harness.run();
        }
        assert_eq!(
            harness.state(),
            &[Action::Play(PlayRequest::ToggleRoute), Action::Play(PlayRequest::Undo), Action::ShowFloor(1)]
        );
    }

    #[test]
    fn a_run_of_20003_minutes_fits_its_card() {
        let mut attempt = Attempt::new(dungeon("S..E"), Purpose::Play);
        attempt.run = Run::replay(dungeon("S..E"), &("EW".repeat(10_000) + "EEE")).unwrap();
        let narrowest = ScreenLayout::slim(Rect::from_min_size(Pos2::ZERO, egui::vec2(640.0, 480.0))).panel;
        let harness = harness((), |ui, ()| {
            times(
                &mut ui.new_child(egui::UiBuilder::new().max_rect(narrowest)),
                &attempt,
                Answer::Found(Verdict(Some(20_003))),
            );
        });
        for words in ["Out in 20003 minutes", "Escaped in 20003 minute(s)."] {
            assert!(narrowest.shrink(8.0).contains_rect(harness.get_by_label(words).rect()), "{words}");
        }
    }

    #[test]
    fn the_panel_names_each_kind_of_piece_that_the_level_has_and_no_other() {
        let names = |picture| {
            Vec::from_iter(kinds(&ShownLevel::new(testing::level(picture))).into_iter().map(|piece| describe(piece)[0]))
        };
        assert_eq!(names("Sab-+LE"), ["Lever", "Gate", "Key", "Exit"]);
        assert_eq!(names("S#|.E"), ["Hole", "Way up", "Exit"]);
    }
}
