//! The Insight tab: the level's milestones, what the last stroke did, its problems, and the other findings.

use bevy_egui::egui::{self, Color32, Ui};

use super::{
    insight::{Insight, Pinned},
    last_edit::Difference,
    line::{ICON_AT, line},
};
use crate::{
    app::{
        art::{Portrait, palette::*},
        engine::JobPanicked,
        labels::describe,
        maps::symbols,
        state::Action,
        widgets::{Controls, icon, remark},
    },
    game::{EditRequest, missing_tile},
    say::{self, Said},
    search::{Finding, Problem},
};

/// The line under the pointer, by its place among the findings or the suggestions.
pub(super) type PointedFinding = Option<usize>;

pub(super) fn colour_of(finding: &Finding) -> Color32 {
    match finding {
        Finding::Stuck { .. } | Finding::DecidesBypass { .. } if finding.is_doubt() => DANGER,
        _ if finding.is_doubt() => PLAYER,
        _ => MUTED,
    }
}

/// The icon and the words of a finding that is worth a builder's attention. Its cells say where it is. With no icon,
/// the piece itself is drawn.
fn in_words(finding: &Finding) -> Option<(&'static str, String)> {
    let name = |tile| describe(Portrait::Of(tile)).name;
    Some(match *finding {
        Finding::Idle { tile, .. } => (icon::WARNING, say::insight::idle(name(tile))),
        Finding::DecidesBypass { tile, opens_it: true, .. } => ("", say::insight::opens_bypass(name(tile))),
        Finding::DecidesBypass { tile, .. } => ("", say::insight::closes_bypass(name(tile))),
        Finding::Matters { tile, without: Some(minutes), .. } => {
            ("", say::insight::minutes_without(name(tile), minutes))
        }
        Finding::Matters { tile, without: None, .. } => ("", say::insight::trapped_without(name(tile))),
        Finding::Unweighed { tile, .. } => ("", say::insight::too_open_without(name(tile))),
        Finding::PitsOverRock(_) => (icon::WARNING, say::insight::pit_over_rock().into()),
        Finding::Stuck { .. } => (icon::PROHIBIT, say::insight::can_get_stuck().into()),
        Finding::Routes { ref count, .. } if count != "1" => (icon::PATH, say::insight::equal_routes(count)),
        Finding::Unused { ref detours, ref never } if never.is_empty() => {
            (icon::SQUARES_FOUR, say::insight::unused_cells(detours.len()))
        }
        Finding::Unused { ref detours, ref never } => {
            (icon::SQUARES_FOUR, say::insight::unused_and_useless_cells(detours.len() + never.len(), never.len()))
        }
        Finding::Shafts { ref ends, .. } if finding.is_doubt() => {
            (icon::LADDER_SIMPLE, say::insight::unused_shafts(ends.len()))
        }
        Finding::Routes { .. } | Finding::Shafts { .. } | Finding::Lost { .. } => return None,
        Finding::TooManyPieces => (icon::INFO, say::insight::too_many_pieces().into()),
        Finding::TooManyCells | Finding::TooManyStates => (icon::INFO, say::insight::too_large().into()),
    })
}

pub(super) fn show_insight(
    ui: &mut Ui,
    insight: &mut Insight,
    last_edit: Option<&Difference>,
    controls: &mut Controls,
) -> PointedFinding {
    ui.spacing_mut().item_spacing.y = 2.0;
    if insight.has_failed() {
        ui.colored_label(DANGER, JobPanicked.words());
    }
    call_out(ui, insight, last_edit, controls);
    ui.multiply_opacity(if insight.soundness.fresh().is_some() { 1.0 } else { 0.5 });
    show_milestones(ui, insight, controls);
    for problem in insight.problems() {
        problem_line(ui, problem, controls);
    }
    let found = insight.soundness.answer.as_ref()?;
    let mut pointed = None;
    for (number, finding) in found.findings.iter().enumerate() {
        let Some((glyph, words)) = in_words(finding) else { continue };
        let is_pinned = insight.pinned == Some(Pinned::Finding(number));
        let response = line(ui, glyph, colour_of(finding), [&words, ""], is_pinned);
        if let Finding::Matters { tile, .. } | Finding::Unweighed { tile, .. } | Finding::DecidesBypass { tile, .. } =
            *finding
        {
            let place = egui::Rect::from_center_size(response.rect.min + ICON_AT, egui::Vec2::splat(18.0));
            symbols::tile(ui.painter(), place, tile);
        }
        pointed = pointed.or(response.hovered().then_some(number));
        if response.clicked() {
            insight.pinned = (!is_pinned).then_some(Pinned::Finding(number));
            controls.asked.extend(finding.cells().first().map(|&cell| Action::Edit(EditRequest::JumpTo(cell))));
        }
    }
    if found.findings.len() < 6 && !found.findings.iter().any(|finding| matches!(finding, Finding::Shafts { .. })) {
        ui.add_space(4.0);
        remark(ui, say::insight::about_shafts());
    }
    pointed
}

/// What the last stroke did, if that is more than a few minutes. A loss can be undone from here.
fn call_out(ui: &mut Ui, insight: &Insight, last_edit: Option<&Difference>, controls: &mut Controls) {
    let news = insight.news();
    let (glyph, words) = match (last_edit.filter(|edit| edit.is_sharp_drop()), news) {
        (Some(&Difference { minutes: [Some(before), Some(after)], .. }), _) => {
            (icon::SCISSORS, say::insight::route_was_cut(before, after))
        }
        (_, [only]) => (icon::FLAG, only.words.to_string()),
        (_, [first, rest @ ..]) => (icon::FLAG, say::insight::more_news(&first.words, rest.len())),
        (_, []) => return,
    };
    let mut milestones = insight.idea.fresh().into_iter().flatten().flat_map(|idea| &idea.story.milestones);
    let can_be_closed = milestones.any(|each| each.bypass.is_some());
    if glyph == icon::FLAG && !news[0].is_a_loss {
        line(ui, glyph, EXIT, [&words, ""], false);
    } else if line(
        ui,
        glyph,
        DANGER,
        [&words, if can_be_closed { say::insight::undo_or_suggest() } else { say::insight::click_to_undo_it() }],
        false,
    )
    .clicked()
    {
        controls.asked.push(Action::Edit(EditRequest::Undo));
    }
}

/// A click goes to a milestone's minute, or plays the escape that skips it.
fn show_milestones(ui: &mut Ui, insight: &mut Insight, controls: &mut Controls) {
    let Some(Some(idea)) = &insight.idea.answer else { return };
    let played = if let Some(Pinned::Bypass(number)) = insight.pinned { Some(number) } else { None };
    let Some(number) = idea.show(ui, played) else { return };
    let achievement = &idea.story.milestones[number];
    if achievement.bypass.is_some() {
        insight.pinned = (played != Some(number)).then_some(Pinned::Bypass(number));
    } else {
        insight.pinned = None;
        controls.asked.push(Action::Seek(achievement.minute as u32));
    }
}

fn problem_line(ui: &mut Ui, problem: &Problem, controls: &mut Controls) {
    let (glyph, colour) = if problem.is_fault() { (icon::X_CIRCLE, DANGER) } else { (icon::WARNING, PLAYER) };
    let missing = if let Problem::Fault(fault) = problem { missing_tile(*fault) } else { None };
    let mend = problem.cell().map(EditRequest::JumpTo).or(missing.map(EditRequest::Tile)).map(Action::Edit);
    let words = problem.words();
    if line(ui, glyph, colour, [&words, ""], false).clicked() {
        controls.asked.extend(mend);
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{input::Bindings, screens::edit::suggestions::show_suggestions, widgets::testing::harness},
        dungeon::{Cell, Tile, testing::level},
        game::Mode,
    };

    /// What clicking some lines of both tabs asks for, and what is then pinned.
    fn clicking(picture: &str, lines: &[&str]) -> (Vec<Action>, Option<Finding>) {
        let bindings = Bindings::default();
        let mut insight = Insight::default();
        insight.wants_suggestions = true;
        while !insight.follow(&level(picture), false) {}
        let mut harness = harness((Controls::new(&bindings, Some(Mode::Edit)), insight), |ui, (controls, insight)| {
            show_suggestions(ui, insight, controls);
            show_insight(ui, insight, None, controls);
        });
        for words in lines {
            harness.get_by_label_contains(words).click();
            harness.run();
        }
        (harness.state().0.asked.clone(), harness.state().1.pinned_finding().cloned())
    }

    #[test]
    fn a_problem_jumps_to_its_cell_or_hands_over_the_missing_tile() {
        assert_eq!(
            clicking("S.1", &["no twin", "no exit"]).0,
            [Action::Edit(EditRequest::JumpTo(Cell::new(0, 0, 2))), Action::Edit(EditRequest::Tile(Tile::Exit))]
        );
    }

    #[test]
    fn a_click_pins_a_finding_and_applies_a_suggestion() {
        assert!(matches!(clicking("ES>.", &["stuck for good"]).1, Some(Finding::Stuck { .. })));
        let wall = Action::Edit(EditRequest::Set(Cell::new(0, 0, 1), Tile::Rock));
        assert_eq!(clicking("S.E/.#./...", &["Wall this up"]).0, [wall]);
    }
}
